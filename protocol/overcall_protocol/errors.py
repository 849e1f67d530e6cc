"""The root of every error that is the input's fault rather than the program's."""


class OvercallError(ValueError):
    """A refusal with a stable `code` and a message that is fit to show to a person."""

    code: str = "bad_request"


def quoted(text: object, limit: int = 40) -> str:
    """Quote somebody's input for an error message: short, and with control characters escaped."""
    shown = str(text)
    return repr(shown if len(shown) <= limit else shown[:limit] + "...")

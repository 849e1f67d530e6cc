"""Boards in a second format, which the reader of a file's own format would pass over as prose."""

import re

from overcall_protocol.formats.problems import RecordWarning

_LINK_TO_DEAL = re.compile(
    r"handviewer(?:\.html?)?\?(?:[^\s?]{0,300}?[&;])?(?:[nesw]=s|lin=[a-z]{2}%7C)", re.IGNORECASE
)
_LIN_DEAL = re.compile(r"\bmd\|[0-4]?S[AKQJT0-9]{0,14}H", re.IGNORECASE)


def stray_boards(prose: str, line: int) -> list[RecordWarning]:
    """A warning for each line of some text between boards that has a deal in LIN or in a link."""
    message = "a board is left out: it is not in the format of the rest, so give it a file of its own"
    return [
        RecordWarning(number, message, skipped=True)
        for number, text in enumerate(prose.split("\n"), line)
        if _LINK_TO_DEAL.search(text) or _LIN_DEAL.search(text)
    ]

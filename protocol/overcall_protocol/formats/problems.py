"""What can be wrong with a file of hand records: the whole of it, or one place in it."""

from collections.abc import Callable
from dataclasses import dataclass

from overcall_protocol.errors import OvercallError


class FormatError(OvercallError):
    """The input cannot be read at all, or has no board in it."""

    code = "bad_hand_record"


class TooLargeError(FormatError):
    """The input has more bytes or more boards than the reader was told to take."""

    code = "too_large"


@dataclass(frozen=True, slots=True)
class RecordWarning:
    """A fault that reading went past. The message has no control characters, whatever the file had."""

    line: int
    message: str
    skipped: bool = False
    """Whether a whole board was left out."""
    signed: bool = False
    """Whether it is about a board that carries a transcript."""
    of_deal: bool = True
    """Whether it may bear on which cards are dealt, and not only on what was bid, played or scored."""

    def __str__(self) -> str:
        return f"line {self.line}: {self.message}"


Warn = Callable[[RecordWarning], None]

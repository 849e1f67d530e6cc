"""What a lesson's file says of a board besides its cards. It holds the answers, and so is secret."""

from pydantic import Field

from overcall_protocol.rules import Seat
from overcall_protocol.wire.engine import Meaning
from overcall_protocol.wire.notation import Message


class Question(Message):
    """A call or an opening lead that the file asks of the pupil. `position` counts calls, and then cards."""

    position: int
    answers: tuple[str, ...]
    prompt: str = ""
    """What the pupil reads before answering. It may explain the question before."""
    nudge: str = ""
    """If there is one, it follows a first wrong answer, and the pupil tries again."""
    feedback: str = ""
    """What follows the answer to the last question, if it can be read with the other hands still hidden."""


class Teaching(Message):
    student: Seat | None = None
    calls: tuple[str, ...] = ()
    """The file's auction, which may stop early."""
    meanings: dict[int, Meaning] = Field(default_factory=dict)
    """The file's notes on its calls."""
    cards: tuple[str, ...] = ()
    contract: str | None = None
    declarer: Seat | None = None
    questions: tuple[Question, ...] = ()
    commentary: str = ""
    """The whole of it, for when the board is over."""

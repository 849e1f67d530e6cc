"""What a lesson adds to a table's view, and to a finished board. A position counts calls, and then cards."""

from pydantic import Field

from overcall_protocol.rules import Seat
from overcall_protocol.wire.notation import Message


class Attempt(Message):
    """A call or a card that a pupil chose. The same position has several if they tried again."""

    position: int
    player: str = Field(description="The pupil's id.")
    move: str
    file: tuple[str, ...] = Field(
        default=(), description="What the file accepts there. Empty if it has nothing, or play has left it."
    )


class Difference(Attempt):
    """An attempt that is not the file's choice, or not the bot's."""

    bot: str | None = Field(default=None, description="The bot's choice, if it is another.")


class BoardNotes(Message):
    """What the lesson's file says of a board, and what the pupils chose on it."""

    commentary: str = ""
    calls: tuple[str, ...] = ()
    cards: tuple[str, ...] = ()
    contract: str | None = None
    declarer: Seat | None = None
    attempts: tuple[Attempt, ...] = ()


class TableLesson(Message):
    """A table's part in a lesson, as one viewer may know it."""

    waits: bool = Field(description="The teacher deals the next board.")
    has_questions: bool = Field(default=False, description="The file asks the viewer some on this board.")
    prompt: str = Field(default="", description="What the pupil may read of the commentary so far.")
    answered: Attempt | None = Field(
        default=None, description="Their last answer to the file. It has no `file` if they are to try again."
    )
    notes: BoardNotes | None = Field(default=None, description="Once the board is over.")

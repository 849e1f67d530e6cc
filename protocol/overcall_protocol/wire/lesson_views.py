"""What is shown of a lesson as a whole: to everybody in its event's view, and in replies to its teacher."""

from typing import Literal

from pydantic import Field

from overcall_protocol.rules import Seat, Vulnerability
from overcall_protocol.wire.lesson_notes import Attempt, BoardNotes
from overcall_protocol.wire.notation import Message
from overcall_protocol.wire.views import Outcome, Person

Place = Literal["pupil", "partner", "left", "right"]
"""A seat, by where it is from the pupil's seat, which can change from board to board."""
PupilSeat = Literal["file", "N", "E", "S", "W", "declarer", "leader"]
Start = Literal["file", "auction", "lead"]


class ClassRules(Message):
    """How a lesson's boards are played. The first two hold from each table's next deal."""

    seat: PupilSeat = Field(default="file", description="Where pupils sit. South, if the file does not say.")
    start: Start = Field(
        default="file",
        description="At the file's questions, if any; at the first call; or at the opening lead.",
    )
    together: bool = Field(default=False, description="Only the teacher deals the next board.")


class PupilView(Person):
    table: int
    place: Place


class ShownHands(Message):
    """Hands that the teacher shows to everybody, as they were dealt."""

    board: int
    dealer: Seat
    vulnerable: Vulnerability
    hands: dict[Seat, str]


class LessonView(Message):
    homework: bool = Field(description="It is a kept lesson, which each pupil plays alone at any time.")
    notes: str
    rules: ClassRules
    boards: tuple[int, ...] = Field(description="Empty before the start, unless there is a file.")
    with_contract: int = Field(description="On how many of them pupils can start at the lead.")
    with_questions: int
    pupils: tuple[PupilView, ...] = Field(description="Empty in homework, where pupils do not meet.")
    board: int | None = Field(description="The one that the teacher last gave the class, or else the first.")
    orders: int = Field(description="How many `set_board` and `step_back` there have been.")
    shown: ShownHands | None


class LessonBoard(Message):
    """One of a lesson's boards, whole, for its teacher."""

    board: int
    dealer: Seat
    vulnerable: Vulnerability
    deal: str
    seat: Seat = Field(description="The pupil's, by the present rules.")
    notes: BoardNotes


class LessonResult(Message):
    """A board as one table played it. A board that was played again has another."""

    board: int
    review: str = Field(description="The id of the finished board.")
    pupils: dict[Seat, Person]
    contract: str | None
    declarer: Seat | None
    outcome: Outcome
    finished_at: float
    compared: tuple[Attempt, ...] = Field(description="The attempts at which the file has a choice.")


class LessonResults(Message):
    pupils: tuple[Person, ...] = Field(description="Everybody who has had a seat, or for a pupil only they.")
    results: tuple[LessonResult, ...] = Field(description="Oldest first.")

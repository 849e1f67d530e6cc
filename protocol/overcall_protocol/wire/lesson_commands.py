"""What a client may send about a lesson. Any other event refuses these."""

from typing import Annotated, Literal

from pydantic import ConfigDict, Field

from overcall_protocol.wire.commands import Command, Count, Identifier
from overcall_protocol.wire.event_commands import EventCommand, Number, OrganiserCommand
from overcall_protocol.wire.lesson_views import ClassRules, Place
from overcall_protocol.wire.notation import SeatField
from overcall_protocol.wire.words import Notes, Title


class ListLessons(Command):
    """The lessons that the sender has kept, newest first."""

    type: Literal["list_lessons"] = "list_lessons"


class LessonCommand(EventCommand):
    """A command for the lesson that the connection follows."""


class GetLessonResults(LessonCommand):
    """The boards that have been finished: every table's for a teacher, and their own for a pupil."""

    type: Literal["get_lesson_results"] = "get_lesson_results"


class TeacherCommand(LessonCommand, OrganiserCommand):
    """One that only the lesson's directors may give."""


class GetLessonBoard(TeacherCommand):
    """One board's deal, auction and commentary, whether or not it has been played."""

    type: Literal["get_lesson_board"] = "get_lesson_board"
    board: Number


class SetLesson(ClassRules, TeacherCommand):
    """Change how the lesson is played, also while it runs. What is left out stays as it is."""

    model_config = ConfigDict(extra="forbid")

    type: Literal["set_lesson"] = "set_lesson"
    hints: bool = True
    title: Title = ""
    notes: Notes = ""


class SeatPupil(TeacherCommand):
    """Move a pupil to a place that a bot has, or with no `table` to a table of their own."""

    type: Literal["seat_pupil"] = "seat_pupil"
    player: Identifier
    table: Number | None = None
    place: Place = "partner"


class ShowHands(TeacherCommand):
    """Show these hands of a board to everybody, in place of any that were shown. None hides them."""

    type: Literal["show_hands"] = "show_hands"
    board: Number
    seats: Annotated[tuple[SeatField, ...], Field(max_length=4)]


class ClassOrder(TeacherCommand):
    """An order for every table, or for one."""

    table: Number | None = None
    orders: Count | None = Field(default=None, description="Refuse unless `lesson.orders` is still this.")


class SetBoard(ClassOrder):
    """Deal this board afresh, whatever is being played. The boards after it follow."""

    type: Literal["set_board"] = "set_board"
    board: Number


class StepBack(ClassOrder):
    """Take back the last call or card that a pupil chose, with all that followed it."""

    type: Literal["step_back"] = "step_back"


class KeepLesson(TeacherCommand):
    """Keep the deals, notes, card and rules under a name. The reply's `event` is the homework."""

    type: Literal["keep_lesson"] = "keep_lesson"
    title: Annotated[Title, Field(min_length=1)]


class TeachLesson(TeacherCommand):
    """Open a new class with the same deals, notes, card and rules. The reply has its `event`."""

    type: Literal["teach_lesson"] = "teach_lesson"

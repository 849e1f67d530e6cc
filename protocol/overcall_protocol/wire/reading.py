"""From a client's frame to its command, or to the reason why it is none."""

import re
from typing import Annotated, get_args

from pydantic import ConfigDict, Field, TypeAdapter, ValidationError

from overcall_protocol.errors import OvercallError, quoted
from overcall_protocol.wire import club_commands as club
from overcall_protocol.wire import commands as cmd
from overcall_protocol.wire import directing_commands as directing
from overcall_protocol.wire import event_commands as event
from overcall_protocol.wire import lesson_commands as lesson
from overcall_protocol.wire import practice
from overcall_protocol.wire.complaints import complaint
from overcall_protocol.wire.notation import MalformedError, read_object

FRAME_LIMIT = 2**21
NESTING_LIMIT = 16
VALUES_LIMIT = 256

AnyCommand = (
    cmd.Hello
    | cmd.ListTables
    | cmd.ListBoards
    | cmd.ListSystems
    | cmd.AddSystem
    | cmd.RemoveSystem
    | cmd.CreateTable
    | cmd.Join
    | cmd.Leave
    | cmd.Sit
    | cmd.Stand
    | cmd.StepAway
    | cmd.ComeBack
    | cmd.Ready
    | cmd.Chat
    | cmd.SetSystem
    | cmd.AddBot
    | cmd.SetLevel
    | cmd.RemoveBot
    | cmd.InviteProgram
    | cmd.RemoveProgram
    | cmd.RemovePlayer
    | cmd.LetIn
    | cmd.PassHost
    | cmd.Configure
    | cmd.Abandon
    | cmd.Prepare
    | cmd.Commit
    | cmd.Seed
    | cmd.MakeCall
    | cmd.PlayCard
    | cmd.MakeClaim
    | cmd.AskUndo
    | cmd.Answer
    | cmd.Withdraw
    | cmd.TakeOver
    | cmd.PlayOn
    | cmd.SkipPlay
    | cmd.Alert
    | cmd.Explain
    | cmd.Hint
    | practice.OrderDeals
    | practice.StopOrder
    | practice.PlayAgain
    | practice.DealAgain
    | event.CreateEvent
    | event.JoinEvent
    | event.PartEvent
    | event.ListEvents
    | event.Enter
    | event.DropOut
    | event.EventCommit
    | event.EventSeed
    | event.GetTraveller
    | event.GetCard
    | event.GetRecords
    | event.ConfigureEvent
    | event.PrepareEvent
    | event.Admit
    | event.TurnAway
    | event.StartEvent
    | event.Announce
    | event.Pause
    | event.Resume
    | event.AddTime
    | event.EndRound
    | event.EndEvent
    | event.Substitute
    | event.Watch
    | lesson.ListLessons
    | lesson.GetLessonResults
    | lesson.GetLessonBoard
    | lesson.SetLesson
    | lesson.SeatPupil
    | lesson.ShowHands
    | lesson.SetBoard
    | lesson.StepBack
    | lesson.KeepLesson
    | lesson.TeachLesson
    | event.UseDevice
    | event.RescheduleEvent
    | event.RepeatSettings
    | event.AddDirector
    | event.RemoveDirector
    | event.HandOver
    | event.ListContacts
    | directing.CallDirector
    | directing.CancelCall
    | directing.TellDirector
    | directing.Ask
    | directing.Reply
    | directing.PlayLate
    | directing.GoToTable
    | directing.LeaveTable
    | directing.Talk
    | directing.Adjust
    | directing.TakeBack
    | directing.RuleClaim
    | directing.CancelBoard
    | directing.Penalise
    | directing.Reverse
    | directing.SeatLatePair
    | directing.SetHandicap
    | club.SignIn
    | club.GetCalendar
    | club.ListPastEvents
    | club.GetLadder
    | club.ListMembers
    | club.GetMember
    | club.ListResults
    | club.Revoke
    | club.IssueLinks
    | club.ScheduleEvent
    | club.ChangeSeries
    | club.ConfigureClub
    | club.ImportMembers
    | club.AddMember
    | club.ChangeMember
    | club.EraseMember
    | club.EraseBefore
)
COMMANDS: TypeAdapter[AnyCommand] = TypeAdapter(
    Annotated[AnyCommand, Field(discriminator="type")], config=ConfigDict(defer_build=True)
)
COMMAND_TYPES = tuple(command.model_fields["type"].default for command in get_args(AnyCommand))


class BadCommandError(OvercallError):
    """The frame is JSON, but no command. `command_id` is its id, and `field` the one at fault, if known."""

    def __init__(
        self, code: str, message: str, command_id: str | int | None, field: str | None = None
    ) -> None:
        super().__init__(message)
        self.code = code
        self.command_id = command_id
        self.field = field


# A string need not be closed, so that no part of a frame is scanned twice.
_STRUCTURE = re.compile(r'"(?:[^"\\]++|\\.)*+"?|[][{},]', re.DOTALL)
_SHORT_FRAME = 512


def check_shape(frame: str | bytes) -> None:
    """Raise MalformedError for JSON so deep or so wide that finding its faults would hold up the server."""
    depth = values = 0
    text = frame if isinstance(frame, str) else frame.decode("latin-1")
    for marks, found in enumerate(_STRUCTURE.finditer(text)):
        mark = text[found.start()]
        depth += (mark in "[{") - (mark in "]}")
        values += mark in "[{,"
        if depth > NESTING_LIMIT:
            raise MalformedError(f"the JSON is nested more than {NESTING_LIMIT} deep")
        if values > VALUES_LIMIT or marks > 4 * VALUES_LIMIT:
            raise MalformedError(f"the JSON has more than {VALUES_LIMIT} values")


def read_command(frame: str | bytes) -> AnyCommand:
    """Parse a frame, or raise MalformedError or BadCommandError."""
    if len(frame) > _SHORT_FRAME:
        check_shape(frame)
    try:
        return COMMANDS.validate_json(frame)
    except ValidationError as error:
        check_shape(frame)
        fields = read_object(frame)
        given, kind = fields.get("id"), fields.get("type")
        usable = type(given) is int or (isinstance(given, str) and re.fullmatch(cmd.COMMAND_ID, given))
        command_id = given if usable else None
        if kind not in COMMAND_TYPES:
            message = "a message needs a type" if kind is None else f"there is no message {quoted(kind)}"
            raise BadCommandError("unknown_message", message, command_id) from None
        message, field = complaint(error)
        raise BadCommandError("bad_message", message, command_id, field) from None

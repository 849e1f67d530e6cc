"""Who may send each command, and who may fetch each route. What is not listed here is refused.

A rule is about the club. What it lets through may still be refused by a table or an event, as when somebody
who is not the host manages a table, or somebody who does not direct an event pauses it.
"""

from typing import Literal, NamedTuple

from overcall_protocol.wire import club_commands as club
from overcall_protocol.wire import commands as cmd
from overcall_protocol.wire import directing_commands as directing
from overcall_protocol.wire import event_commands as event
from overcall_protocol.wire import lesson_commands as lesson
from overcall_protocol.wire import practice
from overcall_server.duplicate.actor import Actor
from overcall_server.refusals import RefusedError

Need = Literal["nothing", "look", "play", "member", "director", "manager"]
"""`look` and `play` are had by every member, and by guests as the club's setting says."""
Subject = Literal["club", "event", "table", "board"]


class Rule(NamedTuple):
    need: Need
    subject: Subject = "club"
    """With any but `club`, the rule holds only if that thing is a club's event, or a part of one."""

    def require(self, actor: Actor) -> None:
        """Raises RefusedError."""
        if self.need in ("director", "manager") and actor.role:
            if not (actor.role == "manager" or (self.need == "director" and actor.may_direct)):
                whom = "managers" if self.need == "manager" else "directors and managers"
                raise RefusedError("not_allowed", f"only the club's {whom} can do that")
        elif actor.role is None and self.need not in ("nothing", *_OPEN_TO_GUESTS[actor.access]):
            raise RefusedError(
                "members_only", "that is for the club's members; sign in with your link or code"
            )


_OPEN_TO_GUESTS = {"none": (), "look": ("look",), "play": ("look", "play")}

ANYBODY = Rule("nothing")
AT_THE_TABLE = ANYBODY
"""It goes to the table that the connection has joined, and `join` has the rule. A change ends that stay."""
LOOKS_AT_THE_CLUB, MEMBER, DIRECTOR, MANAGER = Rule("look"), Rule("member"), Rule("director"), Rule("manager")
LOOKS_AT_THE_EVENT, PLAYS_IN_THE_EVENT = Rule("look", "event"), Rule("play", "event")
DIRECTS_THE_EVENT = Rule("director", "event")
"""Whether it is this event that they direct is for the event to say, in `duplicate/legal.py`."""

_COMMANDS: list[tuple[Rule, tuple[type[cmd.Command], ...]]] = [
    (ANYBODY, (cmd.Hello, club.SignIn, cmd.CreateTable, event.CreateEvent, event.PartEvent)),
    (
        ANYBODY,
        (cmd.ListTables, cmd.ListBoards, event.ListEvents, cmd.ListSystems, cmd.AddSystem, cmd.RemoveSystem),
    ),
    (ANYBODY, (practice.OrderDeals, practice.StopOrder)),
    (Rule("look", "board"), (practice.PlayAgain,)),
    (AT_THE_TABLE, (practice.DealAgain,)),
    (Rule("play", "table"), (cmd.Join,)),
    (
        AT_THE_TABLE,
        (cmd.Leave, cmd.Sit, cmd.Stand, cmd.StepAway, cmd.ComeBack, cmd.Ready, cmd.Chat, cmd.SetSystem),
    ),
    (
        AT_THE_TABLE,
        (cmd.AddBot, cmd.SetLevel, cmd.RemoveBot, cmd.InviteProgram, cmd.RemoveProgram, cmd.Prepare),
    ),
    (
        AT_THE_TABLE,
        (cmd.RemovePlayer, cmd.LetIn, cmd.PassHost, cmd.Configure, cmd.Abandon, cmd.Commit, cmd.Seed),
    ),
    (AT_THE_TABLE, (cmd.MakeCall, cmd.PlayCard, cmd.MakeClaim, cmd.AskUndo, cmd.Answer, cmd.Withdraw)),
    (AT_THE_TABLE, (cmd.TakeOver, cmd.PlayOn, cmd.SkipPlay, cmd.Alert, cmd.Explain, cmd.Hint)),
    (
        LOOKS_AT_THE_EVENT,
        (event.JoinEvent, event.GetTraveller, event.GetCard, event.GetRecords, event.DropOut),
    ),
    (PLAYS_IN_THE_EVENT, (event.Enter, event.EventCommit, event.EventSeed)),
    (Rule("member", "event"), (event.UseDevice,)),
    (
        DIRECTS_THE_EVENT,
        (event.ConfigureEvent, event.PrepareEvent, event.Admit, event.TurnAway, event.StartEvent),
    ),
    (
        DIRECTS_THE_EVENT,
        (event.Announce, event.Pause, event.Resume, event.AddTime, event.EndRound, event.EndEvent),
    ),
    (
        DIRECTS_THE_EVENT,
        (event.Substitute, event.Watch, event.RescheduleEvent, event.RepeatSettings),
    ),
    (DIRECTS_THE_EVENT, (event.AddDirector, event.RemoveDirector, event.HandOver, event.ListContacts)),
    (PLAYS_IN_THE_EVENT, (directing.CallDirector, directing.CancelCall, directing.TellDirector)),
    (PLAYS_IN_THE_EVENT, (directing.Ask, directing.Reply, directing.PlayLate)),
    (DIRECTS_THE_EVENT, (directing.GoToTable, directing.LeaveTable, directing.Talk, directing.SeatLatePair)),
    (DIRECTS_THE_EVENT, (directing.Adjust, directing.TakeBack, directing.RuleClaim, directing.CancelBoard)),
    (DIRECTS_THE_EVENT, (directing.Penalise, directing.Reverse, directing.SetHandicap)),
    (LOOKS_AT_THE_CLUB, (club.GetCalendar, club.ListPastEvents, club.GetLadder)),
    (ANYBODY, (lesson.ListLessons,)),
    (PLAYS_IN_THE_EVENT, (lesson.GetLessonResults,)),
    (
        DIRECTS_THE_EVENT,
        (lesson.SetLesson, lesson.SeatPupil, lesson.ShowHands, lesson.SetBoard, lesson.StepBack),
    ),
    (DIRECTS_THE_EVENT, (lesson.GetLessonBoard, lesson.KeepLesson, lesson.TeachLesson)),
    # Each of these is about the sender. About another member, it is for a manager.
    (MEMBER, (club.GetMember, club.ListResults, club.Revoke, club.IssueLinks)),
    (MEMBER, (club.ListMembers,)),
    (DIRECTOR, (club.ScheduleEvent, club.ChangeSeries)),
    (MANAGER, (club.ConfigureClub, club.ImportMembers, club.AddMember, club.ChangeMember)),
    (MANAGER, (club.EraseMember, club.EraseBefore)),
]
COMMANDS = {command: rule for rule, commands in _COMMANDS for command in commands}

_ROUTES: list[tuple[Rule, str, tuple[str, ...]]] = [
    # `/metrics` has a rule of its own, by address.
    (ANYBODY, "", ("/healthz", "/metrics", "/identity", "/identity/{key}")),
    (ANYBODY, "/api", ("/server", "/schema", "/audit", "/qr", "/cards/{system}", "/conventions")),
    (
        Rule("look", "board"),
        "/api/boards/{board}",
        ("", "/transcript", "/analysis", "/meanings", "/differences", "/pbn", "/lin"),
    ),
    (Rule("look", "board"), "/api/boards/{board}/reasons", ("/{position}", "/play/{position}")),
    (Rule("look", "board"), "/api/boards/{board}", ("/bots", "/bots/reasons/{position}", "/odds/{side}")),
    (ANYBODY, "/api", ("/cards/{system}/topics",)),
    (Rule("look", "table"), "/api/tables/{table}", ("/boards", "/pbn", "/lin")),
    (
        LOOKS_AT_THE_EVENT,
        "/api/events/{event}",
        ("", "/boards/{board}", "/pairs/{pair}", "/log", "/transcript"),
    ),
    (
        LOOKS_AT_THE_EVENT,
        "/api/events/{event}",
        ("/pbn", "/deals.pbn", "/standings.csv", "/results.csv", "/print"),
    ),
    # It has the membership numbers only for those who oversee the event.
    (LOOKS_AT_THE_EVENT, "/api/events/{event}", ("/usebio.xml",)),
    (LOOKS_AT_THE_CLUB, "/api", ("/calendar.ics",)),
    (MEMBER, "/api", ("/members/me",)),
]
ROUTES = {prefix + ending: rule for rule, prefix, endings in _ROUTES for ending in endings}
"""The browser client's own files are not among these. They are the same for everybody, and hold no data."""


def no_rule() -> RefusedError:
    return RefusedError("not_allowed", "the server has no rule for who may ask for that")


def rule_for(command: cmd.Command, sender: str) -> Rule:
    """Raises RefusedError."""
    if (rule := COMMANDS.get(type(command))) is None:
        raise no_rule()
    if isinstance(command, club.OwnCommand) and command.member not in (None, sender):
        return MANAGER
    return MANAGER if isinstance(command, club.IssueLinks) and set(command.members) - {sender} else rule

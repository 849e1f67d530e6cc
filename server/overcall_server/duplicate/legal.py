"""Which of an event's commands are open to whom. The view offers these, and `decide` refuses the rest."""

from functools import cache

from overcall_protocol.wire import directing_commands as directing
from overcall_protocol.wire import event_commands as cmd
from overcall_protocol.wire import lesson_commands as lesson
from overcall_protocol.wire.event_views import Stage
from overcall_server.duplicate.actor import Actor
from overcall_server.duplicate.devices import other_device
from overcall_server.duplicate.directing import late_pairs
from overcall_server.duplicate.directing.questions import questions_of
from overcall_server.duplicate.state import Event
from overcall_server.refusals import RefusedError

_UNDER_WAY: tuple[Stage, ...] = ("round", "break")
_UNFINISHED: tuple[Stage, ...] = ("entry", "dealing", *_UNDER_WAY)
_BEGUN: tuple[Stage, ...] = (*_UNDER_WAY, "finished")
_FROM_A_SEAT: dict[type[cmd.EventCommand], tuple[Stage, ...]] = {
    **dict.fromkeys((directing.CallDirector, directing.CancelCall, directing.TellDirector), _BEGUN),
    **dict.fromkeys((directing.Ask, directing.Reply), ("round",)),
}
_NOT_FOR_ONE: dict[type[cmd.EventCommand], tuple[Stage, ...]] = {
    **dict.fromkeys((directing.GoToTable, directing.LeaveTable, directing.Talk), _BEGUN),
    **dict.fromkeys((directing.TakeBack, directing.RuleClaim, directing.CancelBoard), ("round",)),
    **dict.fromkeys((directing.Penalise, directing.Reverse), _BEGUN),
    **dict.fromkeys((directing.PlayLate, directing.SeatLatePair), _UNDER_WAY),
    directing.SetHandicap: ("entry",),
}
_OF_A_LESSON: dict[type[cmd.EventCommand], tuple[Stage, ...]] = {
    **dict.fromkeys((lesson.SetLesson, lesson.SeatPupil), ("entry", "round")),
    **dict.fromkeys((lesson.ShowHands, lesson.SetBoard, lesson.StepBack), ("round",)),
    **dict.fromkeys((lesson.GetLessonBoard, lesson.KeepLesson, lesson.TeachLesson), ("entry", *_BEGUN)),
    lesson.GetLessonResults: _BEGUN,
}
_IN_HOMEWORK = {
    *(cmd.Enter, cmd.DropOut, cmd.EndEvent, lesson.SetLesson, lesson.GetLessonResults),
    *(lesson.GetLessonBoard, lesson.KeepLesson, lesson.TeachLesson),
}
_IN_A_CLASS = {
    *_IN_HOMEWORK,
    *_OF_A_LESSON,
    *(cmd.ConfigureEvent, cmd.PrepareEvent, cmd.Admit, cmd.TurnAway, cmd.StartEvent, cmd.Announce),
    *(cmd.Pause, cmd.Resume, cmd.Watch, cmd.UseDevice, cmd.RescheduleEvent, cmd.RepeatSettings),
    *(cmd.AddDirector, cmd.RemoveDirector, cmd.HandOver, cmd.ListContacts),
    *(directing.CallDirector, directing.CancelCall, directing.TellDirector),
    *(directing.GoToTable, directing.LeaveTable, directing.Talk),
}
_STAGES: dict[type[cmd.EventCommand], tuple[Stage, ...]] = {
    cmd.Enter: _UNFINISHED,
    cmd.DropOut: _UNFINISHED,
    cmd.ConfigureEvent: ("entry",),
    cmd.PrepareEvent: ("entry",),
    cmd.Admit: _UNFINISHED,
    cmd.TurnAway: _UNFINISHED,
    cmd.StartEvent: ("entry",),
    cmd.Announce: (*_UNFINISHED, "finished"),
    cmd.Pause: _UNDER_WAY,
    cmd.Resume: _UNDER_WAY,
    cmd.AddTime: _UNDER_WAY,
    cmd.EndRound: _UNDER_WAY,
    cmd.EndEvent: ("entry", *_UNDER_WAY),
    cmd.Substitute: _UNDER_WAY,
    directing.Adjust: _BEGUN,
    cmd.Watch: ("round",),
    cmd.UseDevice: ("dealing", *_UNDER_WAY),
    cmd.RescheduleEvent: ("entry",),
    cmd.RepeatSettings: ("entry",),
    cmd.AddDirector: (*_UNFINISHED, "finished"),
    cmd.RemoveDirector: (*_UNFINISHED, "finished"),
    cmd.HandOver: (*_UNFINISHED, "finished"),
    cmd.ListContacts: (*_UNFINISHED, "finished", "cancelled"),
    **_FROM_A_SEAT,
    **_NOT_FOR_ONE,
    **_OF_A_LESSON,
}
_WHERE_IT_STANDS: dict[Stage, str] = {
    "entry": "the event has not started yet",
    "dealing": "the event's boards are being dealt",
    "round": "the event has started",
    "break": "the event is between rounds",
    "finished": "the event is over",
    "cancelled": "the event was cancelled",
}


def open_commands(event: Event, viewer: Actor) -> tuple[str, ...]:
    candidates = _candidates(event.stage, event.is_overseen_by(viewer))
    names = [name for kind, name in candidates if not refusal(event, viewer, kind)]
    if (seeding := event.seeding) and (slot := seeding.invitation_of(viewer.id)):
        names += ["event_commit"] * seeding.owes_commitment(slot) + ["event_seed"] * seeding.owes_seed(slot)
    return tuple(names)


@cache
def _candidates(stage: Stage, oversees: bool) -> list[tuple[type[cmd.EventCommand], str]]:
    """The commands that are worth asking about, with their names. Every follower's frame asks."""
    kinds = (kind for kind in _STAGES if oversees or not issubclass(kind, cmd.OrganiserCommand))
    return [(kind, kind.model_fields["type"].default) for kind in kinds if stage in _STAGES[kind]]


def refusal(event: Event, viewer: Actor, kind: type[cmd.EventCommand]) -> RefusedError | None:
    """Why this person cannot give such a command now, whatever its fields."""
    if issubclass(kind, cmd.OrganiserCommand):
        entitled = event.is_overseen_by if issubclass(kind, cmd.OversightCommand) else event.is_directed_by
        if not entitled(viewer):
            return RefusedError("not_organiser", "only those who direct the event can do that")
    if kind in _OF_A_LESSON and not event.is_lesson:
        return RefusedError("not_a_lesson", "that is only for an event that was marked as a lesson")
    if event.is_lesson and kind not in (_IN_HOMEWORK if event.is_homework else _IN_A_CLASS):
        return RefusedError(
            "not_now", f"that has no place in {'homework' if event.is_homework else 'a lesson'}"
        )
    if kind is cmd.Enter and event.club and viewer.access != "play":
        return RefusedError("members_only", "only the club's members can play in its events")
    if event.stage not in _STAGES[kind]:
        return RefusedError("not_now", _WHERE_IT_STANDS[event.stage])
    if kind is cmd.DropOut and viewer.id not in event.entrants:
        return RefusedError("not_entered", "you have not entered this event")
    if kind is cmd.Watch and (viewer.id in event.places or event.exposed.get(viewer.id)):
        return RefusedError("hand_seen", "you are one of the players, so you cannot watch the other tables")
    if kind is cmd.Watch and event.may_be_a_player(viewer):
        return RefusedError(
            "other_device",
            "one of the players could have signed this device in as you; use the device that you signed in "
            "first, or sign that one out on your own page",
        )
    if kind in _FROM_A_SEAT and (event.slot_of(viewer.id) is None or event.late_booking(viewer.id)):
        return RefusedError("not_seated", "you have no seat at any of the event's tables")
    of_directing = kind in _FROM_A_SEAT or kind in _NOT_FOR_ONE
    obstacle = _directing_obstacle(event, viewer, kind) if of_directing else _obstacle(event, viewer, kind)
    return RefusedError("not_now", obstacle) if obstacle else None


def _obstacle(event: Event, viewer: Actor, kind: type[cmd.EventCommand]) -> str | None:
    playing = viewer.id in event.places and not event.is_lesson
    dealing = event.stage == "dealing" and _WHERE_IT_STANDS["dealing"]
    outside_the_club = not event.club and "this is not one of the club's events"
    is_repeated = event.schedule and event.schedule.week is not None
    obstacles = {
        cmd.Enter: (playing and "you have your place, and only the organiser can change it now")
        or (viewer.id in event.kept and dealing),
        cmd.DropOut: playing and dealing,
        cmd.UseDevice: not other_device(event, viewer) and "your cards are going to no other device",
        cmd.RescheduleEvent: outside_the_club,
        cmd.ListContacts: outside_the_club,
        cmd.RepeatSettings: not is_repeated and "this event does not repeat",
        cmd.AddDirector: event.solo and "a duplicate for one has no other director",
        cmd.HandOver: event.solo and "a duplicate for one has no other director",
        cmd.Pause: (event.paused and "the event is paused already") or (event.curtailed and "it is ending"),
        cmd.Resume: not event.paused and "the event is not paused",
        cmd.AddTime: event.clock.deadline is None and "no clock is running",
        cmd.EndRound: event.time_up and "time is up already",
        cmd.EndEvent: event.curtailed and "the event is ending already",
    }
    obstacle = obstacles.get(kind)
    return obstacle if isinstance(obstacle, str) else None


def _directing_obstacle(event: Event, viewer: Actor, kind: type[cmd.EventCommand]) -> str | None:
    state, slot = event.directing, event.slot_of(viewer.id)
    call = state.calls.get(slot.table) if slot else None
    if event.solo and kind is not directing.Ask:
        return "a duplicate for one has no director"
    match kind:
        case directing.CallDirector if call and call.caller:
            return "the director has been called already"
        case directing.CancelCall if not (call and call.caller and call.caller.id == viewer.id):
            return "you have not called the director"
        case directing.TellDirector if not (call or (slot and state.directors_at(slot.table))):
            return "call the director first"
        case directing.Reply if not any(
            slot and each.asked is slot.seat for each in questions_of(event, viewer.id)
        ):
            return "nobody has asked you a question"
        case directing.GoToTable if not event.tables:
            return "the event has had no tables"
        case directing.LeaveTable | directing.Talk if viewer.id not in state.visits:
            return "go to a table first"
        case directing.PlayLate:
            return late_pairs.why_not_by_themselves(event, viewer.id)
    return None

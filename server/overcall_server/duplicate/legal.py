"""Which of an event's commands are open to whom. The view offers these, and `decide` refuses the rest."""

from overcall_protocol.wire import event_commands as cmd
from overcall_protocol.wire.event_views import Stage
from overcall_server.duplicate.actor import Actor
from overcall_server.duplicate.devices import other_device
from overcall_server.duplicate.state import Event
from overcall_server.refusals import RefusedError

_UNDER_WAY: tuple[Stage, ...] = ("round", "break")
_UNFINISHED: tuple[Stage, ...] = ("entry", "dealing", *_UNDER_WAY)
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
    cmd.Adjust: (*_UNDER_WAY, "finished"),
    cmd.Watch: ("round",),
    cmd.UseDevice: ("dealing", *_UNDER_WAY),
    cmd.RescheduleEvent: ("entry",),
    cmd.RepeatSettings: ("entry",),
    cmd.AddDirector: (*_UNFINISHED, "finished"),
    cmd.RemoveDirector: (*_UNFINISHED, "finished"),
    cmd.HandOver: (*_UNFINISHED, "finished"),
    cmd.ListContacts: (*_UNFINISHED, "finished", "cancelled"),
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
    names = [kind.model_fields["type"].default for kind in _STAGES if not refusal(event, viewer, kind)]
    if (seeding := event.seeding) and (slot := seeding.invitation_of(viewer.id)):
        names += ["event_commit"] * seeding.owes_commitment(slot) + ["event_seed"] * seeding.owes_seed(slot)
    return tuple(names)


def refusal(event: Event, viewer: Actor, kind: type[cmd.EventCommand]) -> RefusedError | None:
    """Why this person cannot give such a command now, whatever its fields."""
    if issubclass(kind, cmd.OrganiserCommand):
        entitled = event.is_overseen_by if issubclass(kind, cmd.OversightCommand) else event.is_directed_by
        if not entitled(viewer):
            return RefusedError("not_organiser", "only those who direct the event can do that")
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
    obstacle = _obstacle(event, viewer, kind)
    return RefusedError("not_now", obstacle) if obstacle else None


def _obstacle(event: Event, viewer: Actor, kind: type[cmd.EventCommand]) -> str | None:
    playing, dealing = viewer.id in event.places, event.stage == "dealing" and _WHERE_IT_STANDS["dealing"]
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
        cmd.Adjust: event.published and not event.published.results and "no board has been revealed yet",
    }
    obstacle = obstacles.get(kind)
    return obstacle if isinstance(obstacle, str) else None

"""Which of an event's commands are open to whom. The view offers these, and `decide` refuses the rest."""

from overcall_protocol.wire import event_commands as cmd
from overcall_protocol.wire.event_views import Stage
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
}
_WHERE_IT_STANDS: dict[Stage, str] = {
    "entry": "the event has not started yet",
    "dealing": "the event's boards are being dealt",
    "round": "the event has started",
    "break": "the event is between rounds",
    "finished": "the event is over",
    "cancelled": "the event was cancelled",
}


def open_commands(event: Event, viewer: str) -> tuple[str, ...]:
    names = [kind.model_fields["type"].default for kind in _STAGES if not refusal(event, viewer, kind)]
    if (seeding := event.seeding) and (slot := seeding.invitation_of(viewer)):
        names += ["event_commit"] * seeding.owes_commitment(slot) + ["event_seed"] * seeding.owes_seed(slot)
    return tuple(names)


def refusal(event: Event, viewer: str, kind: type[cmd.EventCommand]) -> RefusedError | None:
    """Why this person cannot give such a command now, whatever its fields."""
    if issubclass(kind, cmd.OrganiserCommand) and viewer != event.organiser.id:
        return RefusedError("not_organiser", "only the event's organiser can do that")
    if event.stage not in _STAGES[kind]:
        return RefusedError("not_now", _WHERE_IT_STANDS[event.stage])
    if kind is cmd.DropOut and viewer not in event.entrants:
        return RefusedError("not_entered", "you have not entered this event")
    if kind is cmd.Watch and event.exposed.get(viewer):
        return RefusedError(
            "hand_seen", "you have a part in this round, so you cannot watch its other tables"
        )
    obstacle = _obstacle(event, viewer, kind)
    return RefusedError("not_now", obstacle) if obstacle else None


def _obstacle(event: Event, viewer: str, kind: type[cmd.EventCommand]) -> str | None:
    playing = viewer in event.places
    obstacles = {
        cmd.Enter: playing and "you have your place, and only the organiser can change it now",
        cmd.DropOut: playing and event.stage == "dealing" and _WHERE_IT_STANDS["dealing"],
        cmd.Pause: (event.paused and "the event is paused already") or (event.curtailed and "it is ending"),
        cmd.Resume: not event.paused and "the event is not paused",
        cmd.AddTime: event.clock.deadline is None and "no clock is running",
        cmd.EndRound: event.time_up and "time is up already",
        cmd.EndEvent: event.curtailed and "the event is ending already",
        cmd.Adjust: event.published and not event.published.results and "no board has been revealed yet",
    }
    obstacle = obstacles.get(kind)
    return obstacle if isinstance(obstacle, str) else None

"""Decisions about a round as a whole: each table's time, ending it early, and who may watch it."""

from collections.abc import Iterator

from overcall_protocol.wire import event_commands as cmd
from overcall_server.duplicate import event_facts
from overcall_server.duplicate.actor import Actor
from overcall_server.duplicate.devices import require_device
from overcall_server.duplicate.directing.calls import require_table
from overcall_server.duplicate.state import Event
from overcall_server.refusals import RefusedError


def deadlines(event: Event, deadline: float) -> dict[int, float]:
    """When time runs out at each table that still has some, if the round's runs out at `deadline`."""
    directing = event.directing
    return {
        table: deadline + directing.extra_seconds(event.round_number, table) + directing.still_to_allow(table)
        for table in range(1, len(event.tables) + 1)
        if table not in directing.timed_out
    }


def time_runs_out(event: Event, deadline: float, now: float) -> event_facts.EventFact:
    ends = deadlines(event, deadline)
    due = tuple(table for table, end in ends.items() if end <= now)
    return (
        event_facts.TimeUp(by_organiser=False)
        if len(due) == len(ends)
        else event_facts.TablesTimeUp(tables=due)
    )


def end_round(event: Event, command: cmd.EndRound) -> Iterator[event_facts.EventFact]:
    if command.round not in (None, event.round_number):
        raise RefusedError("stale", f"the event has moved on to round {event.round_number}")
    yield from _unpaused(event)
    yield event_facts.TimeUp(by_organiser=True) if event.stage == "round" else event_facts.BreakCut()


def end_event(event: Event) -> Iterator[event_facts.EventFact]:
    if event.stage == "entry":
        yield event_facts.Closed()
        return
    yield from _unpaused(event)
    if event.stage == "round" and not event.time_up:
        yield event_facts.TimeUp(by_organiser=True)
    yield event_facts.Curtailed()


def _unpaused(event: Event) -> Iterator[event_facts.EventFact]:
    if event.paused:
        yield event_facts.Resumed()


def watch(event: Event, actor: Actor, command: cmd.Watch) -> Iterator[event_facts.EventFact]:
    require_table(event, command.table)
    require_device(event, actor)
    if actor.id not in event.exposed:
        yield event_facts.Watched()

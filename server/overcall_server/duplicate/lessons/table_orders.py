"""What a lesson wants of its tables."""

from collections.abc import Iterator

from overcall_server.duplicate.state import Event
from overcall_server.tables.machine import lesson_table, table_facts
from overcall_server.tables.machine.event_table import Orders, obey
from overcall_server.tables.machine.state import Table


def directions(event: Event, table: Table) -> Iterator[table_facts.TableFact]:
    """A refused claim always plays on in a lesson, so no table is told that a director is present."""
    sitting, room = table.sitting, event.classroom
    assert sitting is not None
    assert sitting.lesson is not None
    number = sitting.assigned.table
    options = table.options.model_copy(update=event.options.model_dump(include={"hints", "title"}))
    if options != table.options:
        yield table_facts.Configured(options=options)
    if room.rules != sitting.lesson.rules:
        yield table_facts.RulesSet(rules=room.rules)
    seats = {seat.after(sitting.lesson.turned): player for seat, player in event.seated_at(number).items()}
    watchers = [each for each in event.all_directors if each.id in event.exposed]
    is_over = event.stage == "finished"
    yield from obey(table, Orders(seats, event.paused, is_over, watchers, revealed=()))
    first = max(room.orders_before[number - 1], max(sitting.obeyed, default=-1) + 1)
    waiting = [each.order for each in room.orders[first:] if each.table in (None, number)]
    if waiting and not is_over:
        yield lesson_table.obeyed(table, waiting)

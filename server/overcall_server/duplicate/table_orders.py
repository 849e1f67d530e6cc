"""What an event wants of its tables: how each is opened for a round, and its orders from then on."""

from collections.abc import Iterator

from overcall_protocol.rules import Side
from overcall_protocol.wire.engine import Systems
from overcall_protocol.wire.views import Options
from overcall_server.duplicate.lessons import table_orders as lessons
from overcall_server.duplicate.state import Event
from overcall_server.duplicate.waiting import rests
from overcall_server.tables.machine import table_facts
from overcall_server.tables.machine.event_table import Orders, obey
from overcall_server.tables.machine.state import Table

_SHARED_OPTIONS = {
    "hints",
    "undo",
    "hide_partner_meanings",
    "pace_ms",
    "rest_seconds",
    "idle_seconds",
    "away_seconds",
}


def opening(event: Event, number: int) -> Iterator[table_facts.TableFact]:
    """The first facts of a table of the round that has just been opened."""
    assert event.pack is not None
    played, pairing = event.round, event.round.pairings[number - 1]
    pairs = {side: event.pairs[pairing.pair_at(side) - 1] for side in Side}
    boards, dealt = event.boards_at(number), [event.pack.boards[board] for board in played.boards]
    if event.is_lesson:
        # A pupil who comes late begins with the board that the class was last given.
        boards = [board for board in boards if board >= (event.classroom.board or 0)]
    else:
        dealt = [board.model_copy(update={"teaching": None}) for board in dealt]
    options = Options(
        title=event.options.title,
        scoring="matchpoints" if event.options.form == "matchpoints" else "imps",
        boards=None if event.is_lesson else len(boards),
        bots_yield=False,
        # Only a director can watch, who may have seen uploaded deals already.
        spectators_see_all=bool(event.prepared),
        **event.options.model_dump(include=_SHARED_OPTIONS),
    )
    yield table_facts.Assigned(
        event=event.id,
        organiser=event.organiser.id,
        round=played.number,
        table=number,
        ns=pairing.ns,
        ew=pairing.ew,
        set_id=event.pack.set_id,
        lock=event.pack.lock,
        boards=tuple(dealt),
        options=options,
        systems=Systems(ns=pairs[Side.NS].system, ew=pairs[Side.EW].system),
        links={side: pair.link for side, pair in pairs.items() if pair.link},
        skipped=len(played.boards) - len(boards),
        attended=_is_attended(event),
        lesson=event.classroom.rules if event.is_lesson else None,
    )
    for seat, player in event.seats_at(played, number).items():
        yield table_facts.Sat(seat=seat, player=player)
    if event.paused:
        yield table_facts.Paused()


def directions(event: Event, table: Table, deserted: bool = False) -> Iterator[table_facts.TableFact]:
    """The facts that bring one of the event's tables, of any round, into line with it."""
    if event.is_lesson:
        return lessons.directions(event, table)
    sitting, revealed = table.sitting, event.public.results.keys()
    assert sitting is not None
    if event.stage == "round" and table.id in event.tables:
        watchers = [each for each in event.all_directors if event.exposed.get(each.id, ()) is None]
        number, directing = sitting.assigned.table, event.directing
        pairing, ordered = event.round.pairings[number - 1], directing.orders.get(number)
        orders = Orders(
            event.seats_at(event.round, number),
            event.paused or rests(table, deserted),
            event.is_time_up_at(number),
            watchers,
            revealed,
            attended=_is_attended(event),
            held=directing.is_held(number),
            order=ordered.order if ordered else None,
            pairs={side: event.pairs[pairing.pair_at(side) - 1] for side in sitting.changeovers},
        )
    else:
        orders = Orders(table.seats, False, sitting.time_up, (), revealed, sitting.attended, sitting.held)
    return obey(table, orders)


def _is_attended(event: Event) -> bool:
    """The records of version 1 have no ruling on a claim, so there a refused one always plays on."""
    return event.directing.attended and event.public.terms.version > 1 and not event.is_lesson

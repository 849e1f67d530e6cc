"""What an event learns from a table for its directors: the answer to an order, a dispute, a changeover."""

from collections.abc import Iterator

from overcall_protocol.rules import Side
from overcall_server.duplicate import event_facts
from overcall_server.duplicate.directing import board_rulings, late_pairs
from overcall_server.duplicate.state import Event
from overcall_server.tables.machine.state import Obedience, Table


def news_of(event: Event, table: Table) -> Iterator[event_facts.EventFact]:
    sitting, directing = table.sitting, event.directing
    assert sitting is not None
    number = sitting.assigned.table
    if event.stage != "round" or table.id not in event.tables or number in event.lost_tables:
        return
    ordered = directing.orders.get(number)
    if ordered and ordered.order.number in sitting.obeyed:
        yield from _settled(event, ordered, sitting.obeyed[ordered.order.number])
    disputed = table.board.game.board.number if table.board and table.board.dispute else None
    if disputed != (directing.calls[number].claim if number in directing.calls else None):
        yield event_facts.Disputing(table=number, board=disputed)
    for side, pair in zip(Side, (sitting.assigned.ns, sitting.assigned.ew), strict=True):
        if pair in directing.waiting and side not in sitting.changeovers:
            yield event_facts.LateSettled(pair=pair)


def loss_of(event: Event, number: int) -> Iterator[event_facts.EventFact]:
    """The same for a table that cannot be read, and so will never answer."""
    if ordered := event.directing.orders.get(number):
        yield from _settled(event, ordered, None)
    if (call := event.directing.calls.get(number)) and call.claim:
        yield event_facts.Disputing(table=number, board=None)


def _settled(
    event: Event, ordered: event_facts.Ordered, answer: Obedience | None
) -> Iterator[event_facts.EventFact]:
    if ordered.order.action == "make_room":
        booked = list(late_pairs.room_made(event, ordered, answer))
        has_a_board = any(isinstance(fact, event_facts.LateBooked) for fact in booked)
        yield from (event_facts.OrderSettled(table=ordered.table, done=has_a_board), *booked)
    elif answer and answer.done:
        yield event_facts.OrderSettled(table=ordered.table, done=True, reopened=answer.board)
        yield from board_rulings.carried_out(event, ordered, answer)
    else:
        yield event_facts.OrderSettled(table=ordered.table, done=False)

"""The rulings that a table carries out: a take-back, a decided claim and a cancelled board.

The event stores an order, the table obeys it or finds that it has moved on, and the event collects that
answer and makes the ruling. Meanwhile no board is revealed, so a result that is taken back never gets out.
"""

from collections.abc import Iterator, Mapping
from itertools import takewhile

from overcall_protocol.dealing.rulings import Adjustment, Reversal, RuledClaim, TakeBack
from overcall_protocol.duplicate.scoring import Averages
from overcall_protocol.wire import directing_commands as cmd
from overcall_protocol.wire.directing_views import RulingKind
from overcall_server.duplicate import event_facts
from overcall_server.duplicate.actor import Actor
from overcall_server.duplicate.directing import knowledge
from overcall_server.duplicate.directing.rulings import require_board
from overcall_server.duplicate.directing.signing import require_version_2, ruled, ruled_on
from overcall_server.duplicate.state import Event
from overcall_server.refusals import RefusedError
from overcall_server.tables.machine import orders
from overcall_server.tables.machine.state import Obedience, Table
from overcall_server.tables.machine.table_facts import Order

TableRuling = cmd.TakeBack | cmd.RuleClaim | cmd.CancelBoard


def rule_at_table(
    event: Event, director: Actor, command: TableRuling, tables: Mapping[str, Table]
) -> Iterator[event_facts.EventFact]:
    require_version_2(event)
    require_board(event, command.board, command.table)
    yield from knowledge.look_at(event, director, command.board, command.table)
    given = command.model_dump(include={"board", "step", "kept", "tricks"})
    action = "cancel" if isinstance(command, cmd.CancelBoard) else command.type
    order = Order(number=event.seq, action=action, player=director.person, text=command.reason, **given)
    require_no_order(event, command.table)
    if cause := obstacle(event, command.table, order, tables):
        raise RefusedError("stale" if "moved on" in cause else "not_now", cause)
    board = tables[event.tables[command.table - 1]].board
    if order.tricks is not None and board and board.dispute and board.game.play:
        board.game.play.check_claim(board.dispute.seat, order.tricks)
    percentages = (command.ns, command.ew) if isinstance(command, cmd.CancelBoard) else (50, 50)
    yield event_facts.Ordered(table=command.table, order=order, percentages=percentages)


def require_no_order(event: Event, table: int) -> None:
    if table in event.directing.orders:
        raise RefusedError("not_now", f"table {table} is carrying out another ruling; try again in a moment")


def obstacle(event: Event, number: int, order: Order, tables: Mapping[str, Table]) -> str | None:
    """Why a table could not carry out an order, as far as the event can tell."""
    if order.board in event.public.results:
        return f"board {order.board} has been revealed; give a score instead"
    table = tables.get(event.tables[number - 1])
    if table is None or number in event.lost_tables:
        return f"the record of table {number} cannot be read"
    if event.is_time_up_at(number):
        return f"time is up at table {number}; give a score instead"
    return orders.obstacle(table, order) or knowledge.why_result_must_stand(event, order.board, number)


def carried_out(
    event: Event, ordered: event_facts.Ordered, done: Obedience
) -> Iterator[event_facts.EventFact]:
    """The rulings that follow from an order which its table has carried out."""
    order, where = ordered.order, (ruled_on(event), 1, done.board, ordered.table)
    by = order.player, order.text, order.number
    if ordered.reverses:
        yield ruled(event, "reverse", Reversal(ruled_on(event), 1, ordered.reverses), *by)
    if order.action == "cancel":
        yield ruled(event, "cancel_board", Adjustment(*where, Averages(*ordered.percentages)), *by)
    elif order.tricks is not None:
        yield ruled(event, "rule_claim", RuledClaim(*where, order.tricks), *by)
    elif done.before and done.after:
        game, moves = done.before.game, map(orders.moves_of, (done.before.game, done.after.game))
        kept = sum(1 for _ in takewhile(lambda both: both[0] == both[1], zip(*moves, strict=False)))
        what: RulingKind = "put_back" if ordered.reverses else "take_back"
        draft = TakeBack(*where, game.auction.calls, game.cards, kept)
        yield ruled(event, "play_on" if order.action == "rule_claim" else what, draft, *by)

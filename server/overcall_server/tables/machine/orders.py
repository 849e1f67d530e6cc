"""What a director's order does at an event's table.

| Action | Does |
|---|---|
| `take_back` | Keeps the first `kept` calls and cards of the board on the table, even one that has ended |
| `rule_claim` | Ends a disputed claim with `tricks`, or with none has the table play on |
| `cancel` | Abandons the board that is being played, or marks one that is still to come |
| `put_back` | Restores the board as it was before the order that it `undoes` |
| `make_room` | Sets the first board that has not been dealt aside for a late pair, on one `side` |
| `set_board` | In a lesson, has that `board` dealt at once, and then those after it |

The event decides on an order by the table as it last saw it. So the table asks `obstacle` again, and records
that the order came too late if it has moved on.
"""

from dataclasses import replace
from typing import Any

from overcall_protocol.rules import Claim, Game
from overcall_server.tables.machine import table_facts
from overcall_server.tables.machine.scores import with_score
from overcall_server.tables.machine.state import (
    Changeover,
    EventTable,
    Obedience,
    Table,
    TableBoard,
    Visibility,
    changed,
)
from overcall_server.tables.machine.table_facts import Order


def moves_of(game: Game) -> tuple[object, ...]:
    return *game.auction.calls, *game.cards


def most_kept(table: Table) -> int | None:
    """The most calls and cards that a take-back could keep. With all of them, it drops only a claim."""
    board = table.board
    if board is None or board.abandoned or not board.sealed or _sitting(table).time_up:
        return None
    most = len(moves_of(board.game)) - (not (board.game.claim or board.dispute or board.request))
    return most if most >= 0 else None


def cancellable(table: Table) -> list[int]:
    sitting, live = _sitting(table), table.live_board
    to_come = [] if sitting.time_up else [each.number for each in table.prepared]
    return [
        *([live.game.board.number] if live else []),
        *(each for each in to_come if each not in sitting.cancelled),
    ]


def obstacle(table: Table, order: Order) -> str | None:
    """Why the order cannot be carried out now, in words."""
    sitting, board = _sitting(table), _board_of(table, order.board)
    is_to_come = any(each.number == order.board for each in table.prepared)
    if order.action == "cancel":
        over = f"board {order.board} is over or cancelled there; give a score instead"
        return None if order.board in cancellable(table) else over
    if sitting.time_up:
        return "time is up at that table"
    if order.action == "make_room":
        return None if table.prepared else "that table has begun its last board"
    if order.action == "put_back" and is_to_come:
        return None
    if board is None or not board.sealed:
        return f"board {order.board} is not on that table" + ("" if is_to_come else "; give a score instead")
    if order.step not in (None, board.step):
        return "the board has moved on since you chose that"
    if order.action == "rule_claim":
        return None if board.dispute else "no claim is disputed there"
    if order.action == "take_back" and ((most := most_kept(table)) is None or order.kept > most):
        return "there is nothing to take back from that point"
    return None


def obeyed(table: Table, order: Order, *, time_up: bool) -> table_facts.Obeyed:
    """The fact for an order. `time_up` says that the round's time is being called in the same change."""
    done = not (time_up or obstacle(table, order))
    board = table.prepared[0].number if done and order.action == "make_room" else order.board
    return table_facts.Obeyed(order=order, done=done, board=board)


def order_changes(table: Table, fact: table_facts.Obeyed) -> dict[str, Any]:
    """How the fact changes the table. A board that it leaves over, or cancelled, is ended by the next."""
    order, sitting = fact.order, _sitting(table)
    if order.action == "set_board":
        return _board_set(sitting, fact)
    before = _board_of(table, fact.board) if fact.done else None
    after = before and _board_after(before, order, sitting)
    changes: dict[str, Any] = {"board": after} if after else {}
    if fact.done and order.action == "make_room":
        sitting = replace(sitting, changeovers={**sitting.changeovers, order.side: Changeover(fact.board)})
    elif fact.done and order.action == "cancel":
        sitting = replace(sitting, cancelled=sitting.cancelled | {fact.board})
    elif fact.done and order.action == "put_back":
        sitting = replace(sitting, cancelled=sitting.cancelled - {fact.board})
    if before and before.ended_at is not None:
        sitting = replace(sitting, results=sitting.results[:-1])
        changes |= with_score(table, before, _sitting(table).results[-1].players, -1)
        changes["ready"] = frozenset()
    done = Obedience(fact.done, fact.board, before, after)
    return changes | {"sitting": replace(sitting, obeyed={**sitting.obeyed, order.number: done})}


def _board_set(sitting: EventTable, fact: table_facts.Obeyed) -> dict[str, Any]:
    lesson = sitting.lesson and replace(sitting.lesson, deals_now=True)
    obeyed = {**sitting.obeyed, fact.order.number: Obedience(True, fact.board)}
    prepared = tuple(each for each in sitting.assigned.boards if each.number >= fact.board)
    return {"prepared": prepared, "sitting": replace(sitting, lesson=lesson, obeyed=obeyed)}


def _board_after(board: TableBoard, order: Order, sitting: EventTable) -> TableBoard:
    game, step = board.game, board.step + 1
    if order.action == "take_back":
        earlier = _reopened(board, rewound(board, order.kept))
        # A lesson's board is in the archive from its end, so what is played from here on needs another id.
        return (
            changed(earlier, id=f"{board.id.partition('_')[0]}_{order.number}")
            if board.is_public
            else earlier
        )
    if order.action == "put_back":
        return _reopened(board, sitting.obeyed[order.undoes].before or rewound(board, 0))
    if order.action == "rule_claim" and board.dispute and order.tricks is not None:
        game = game.after_claim(Claim(board.dispute.seat, order.tricks))
    return changed(board, game=game, dispute=None, step=step)


def rewound(board: TableBoard, kept: int) -> TableBoard:
    """The board with only its first calls and cards."""
    game = board.game
    calls, cards = game.auction.calls[:kept], game.cards[: max(kept - len(game.auction.calls), 0)]
    earlier = Game.of(game.board, game.deal, calls, cards)
    taker = board.taker if earlier.play else None
    made = {"calls": board.calls[:kept], "script": board.script and board.script.back_to(kept)}
    return changed(board, game=earlier, taker=taker, request=None, dispute=None, **made)


def _reopened(board: TableBoard, earlier: TableBoard) -> TableBoard:
    """The earlier position, in play again. Hands that were faced since then are picked up."""
    visibility = Visibility(seat_held=board.visibility.seat_held, kibitzers=board.visibility.kibitzers)
    dispute = earlier.dispute and replace(earlier.dispute, agreed=frozenset())
    live = {"stall": None, "ended_at": None, "abandoned": None}
    return changed(earlier, step=board.step + 1, visibility=visibility, dispute=dispute, **live)


def _board_of(table: Table, number: int) -> TableBoard | None:
    return table.board if table.board and table.board.game.board.number == number else None


def _sitting(table: Table) -> EventTable:
    assert table.sitting is not None
    return table.sitting

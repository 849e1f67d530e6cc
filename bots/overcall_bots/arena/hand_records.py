"""A match's boards as hand records, with the engines' own explanations."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from overcall_bots.arena.players import Player
from overcall_bots.arena.tables import BoardResult
from overcall_protocol.formats import HandRecord
from overcall_protocol.rules import SEATS, Game, Side
from overcall_protocol.wire.engine import Scoring


def hand_records(
    results: Iterable[BoardResult], first: Player, second: Player, scoring: Scoring
) -> Iterator[HandRecord]:
    """Each board in the open room and then in the closed. An unplayed contract has its solved tricks."""
    for result in results:
        for room, table, ns, ew in (
            ("Open", result.open, first, second),
            ("Closed", result.closed, second, first),
        ):
            game = Game.of(result.board, result.deal, table.calls, table.cards)
            record = HandRecord.from_game(
                game,
                players=[(ns if seat.side is Side.NS else ew).at(seat).name for seat in SEATS],
                notes=table.notes,
                event="Overcall arena",
                scoring="IMP" if scoring == "imps" else "MP",
                tags=[("Room", room)],
            )
            yield replace(record, tricks=table.tricks if table.contract else None, score_ns=table.score_ns)

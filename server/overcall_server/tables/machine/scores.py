"""A table's running scores."""

from collections.abc import Mapping
from typing import Any

from overcall_protocol.rules import Seat, Side
from overcall_protocol.wire.views import OwnScore, Player, Tally
from overcall_server.tables.machine.state import Table, TableBoard


def with_score(
    table: Table, board: TableBoard, players: Mapping[Seat, Player], times: int = 1
) -> dict[str, Any]:
    """The table's `tally` and `scores` with an ended board counted in, or with `times` -1 counted out."""
    score = board.game.score_ns or 0
    points = {Side.NS: times * max(score, 0), Side.EW: times * max(-score, 0)}
    scores = dict(table.scores)
    for seat, player in players.items():
        if player.bot is None:
            own = scores.get(player.id, OwnScore())
            scores[player.id] = OwnScore(
                we=own.we + points[seat.side], they=own.they + points[seat.side.other]
            )
    counts = {"abandoned": times} if board.abandoned else {"ns": points[Side.NS], "ew": points[Side.EW]}
    return {"tally": added(table.tally, boards=times, **counts), "scores": scores}


def added(tally: Tally, **amounts: int) -> Tally:
    return tally.model_copy(update={name: getattr(tally, name) + more for name, more in amounts.items()})

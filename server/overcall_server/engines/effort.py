"""How hard a bot may think about a move, given how long it has waited and how many wait behind it."""

import math
import time
from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from overcall_server.engines.shares import Lane, Share

_SECONDS_TO_ANSWER = {Lane.PLAY: 3.0, Lane.AWAITED: 3.0, Lane.BOTS: 10.0}
# A move that can be given the first of these gets no more effort than `fast`, and the second, all of it.
_LEAST_SECONDS, _AMPLE_SECONDS = 0.03, 0.5
# However late a move is, it has time for the least effort. With none it would be played by habit alone.
_SHORTEST_DEADLINE_MS = 500


@dataclass(frozen=True, slots=True)
class Move:
    """A bot's turn, which may take more than one job. Its `share` can change while it waits."""

    share: Callable[[], Share]
    due_at: float = field(default_factory=time.monotonic)


def effort_for(seconds_left: float, waiting: int, slots: int) -> float:
    """From 0 to 1: the effort that each of the jobs `waiting` could have too, within the time left."""
    seconds = seconds_left * min(slots / (waiting + 1), 1)
    steps = math.log(max(seconds / _LEAST_SECONDS, 1)) / math.log(_AMPLE_SECONDS / _LEAST_SECONDS)
    return min(round(steps, 2), 1.0)


def with_time_left(request: Mapping[str, Any], seconds: float) -> dict[str, Any]:
    """The request, with its deadline brought forward if only so many seconds are left."""
    left = max(round(1000 * seconds), _SHORTEST_DEADLINE_MS)
    return {**request, "deadline_ms": min(request["deadline_ms"], left)}


class Pacer:
    """Sets the deadline and the effort of each move as an engine takes it, and counts what was given up."""

    def __init__(self) -> None:
        self.moves: Counter[tuple[Lane, str]] = Counter()
        """Calls and cards, by lane and by their effort: `full`, `reduced` or `least`."""
        self.given_up: dict[Lane, float] = dict.fromkeys(_SECONDS_TO_ANSWER, 0.0)
        """The sum of what their efforts fell short of 1."""
        self.late: Counter[Lane] = Counter()

    def paced(
        self, request: Mapping[str, Any], move: Move, lane: Lane, waiting: int, slots: int
    ) -> dict[str, Any]:
        left = _seconds_left(move, lane)
        effort = effort_for(left, waiting, slots) if request["level"] == "strong" else 1.0
        return with_time_left(request, left) | {"effort": effort}

    def note_answer(self, request: Mapping[str, Any], move: Move, lane: Lane) -> None:
        """Count a request from `paced` that has been answered."""
        if request["kind"] == "decide":
            effort = request["effort"]
            self.moves[lane, "full" if effort == 1 else "reduced" if effort else "least"] += 1
            self.given_up[lane] += 1 - effort
            self.late[lane] += _seconds_left(move, lane) < 0


def _seconds_left(move: Move, lane: Lane) -> float:
    return move.due_at + _SECONDS_TO_ANSWER[lane] - time.monotonic()

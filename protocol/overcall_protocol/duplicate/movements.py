"""From the size and length of an event to its pairings. All tables play the same boards in a round."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache

from overcall_protocol.duplicate.terms import MOVEMENT_NAMES, Form, Movement, Pairing, Round, Terms
from overcall_protocol.errors import OvercallError

FEWEST_TABLES, MOST_TABLES = 2, 40
MOST_BOARDS = 100

_Meetings = list[tuple[int, int]]


@dataclass(frozen=True, slots=True)
class Plan:
    """An event's size and movement. Team events, and only they, are a `round_robin`, with even pairs."""

    form: Form
    movement: Movement
    pairs: int
    rounds: int
    boards_per_round: int

    def __str__(self) -> str:
        rounds, boards = _count(self.rounds, "round"), _count(self.boards_per_round, "board")
        return f"a {MOVEMENT_NAMES[self.movement]} with {rounds} of {boards}"

    @property
    def tables(self) -> int:
        return self.pairs // 4 * 2 if self.form == "teams" else self.pairs // 2

    @property
    def boards(self) -> int:
        return self.rounds * self.boards_per_round

    @property
    def most_rounds(self) -> int:
        """The most rounds that can be played before somebody meets the same opponents again."""
        if self.movement == "mitchell":
            return self.pairs - self.tables
        rivals = self.pairs // 2 if self.form == "teams" else self.pairs
        return rivals + rivals % 2 - 1


class MovementError(OvercallError):
    """The plan cannot be played. `nearest` is the closest one that can."""

    code = "bad_movement"

    def __init__(self, cause: str, nearest: Plan) -> None:
        super().__init__(cause)
        self.nearest = nearest


def check(plan: Plan, most_boards: int = MOST_BOARDS) -> None:
    """Raises MovementError unless the plan can be played with so many boards."""
    if cause := _fault(plan, most_boards):
        nearest = _nearest(plan, most_boards)
        size = "" if nearest.pairs == plan.pairs else f" for {_field(nearest)}"
        raise MovementError(f"{cause}; the nearest that works is {nearest}{size}", nearest)


def arrange(plan: Plan, boards: Sequence[int] = range(1, MOST_BOARDS + 1)) -> Terms:
    """The terms of a plan, on the first of these boards. Raises MovementError."""
    check(plan, len(boards))
    meet = {"mitchell": _mitchell, "howell": _howell, "round_robin": _matches}[plan.movement]
    each = plan.boards_per_round
    rounds = (
        Round(
            turn + 1,
            tuple(boards[turn * each : (turn + 1) * each]),
            tuple(Pairing(table, *pairs) for table, pairs in enumerate(meet(plan, turn), 1)),
        )
        for turn in range(plan.rounds)
    )
    return Terms(plan.form, plan.movement, plan.pairs, tuple(rounds))


def _fault(plan: Plan, most_boards: int) -> str | None:
    if (plan.form == "teams") != (plan.movement == "round_robin"):
        return "teams play a round robin, and pairs a Mitchell or a Howell"
    if plan.form == "teams" and plan.pairs % 2:
        return f"{plan.pairs} pairs do not make whole teams"
    if not FEWEST_TABLES <= plan.tables <= MOST_TABLES:
        return f"an event has {FEWEST_TABLES} to {MOST_TABLES} tables, not {plan.tables}"
    if plan.rounds < 1 or plan.boards_per_round < 1:
        return "an event needs a round, and a round needs a board"
    if plan.rounds > plan.most_rounds:
        most = _count(plan.most_rounds, "round")
        name = MOVEMENT_NAMES[plan.movement]
        return f"in a {name}, {_field(plan)} can play only {most} without meeting again"
    if plan.boards > most_boards:
        return f"that needs {plan.boards} boards, and there can be only {most_boards}"
    return None


def _nearest(plan: Plan, most_boards: int) -> Plan:
    """The closest playable plan: by the evening's length, then its rounds, and last its movement."""
    wanted_rounds = max(plan.rounds, 1)
    wanted_boards = wanted_rounds * max(plan.boards_per_round, 1)

    def distance(other: Plan) -> float:
        length = abs(other.boards - wanted_boards) / wanted_boards
        rounds = abs(other.rounds - wanted_rounds) / wanted_rounds
        return 1.5 * length + rounds + 0.3 * (other.movement != plan.movement)

    return min(_playable(plan, most_boards), key=distance)


def _playable(plan: Plan, most_boards: int) -> Iterator[Plan]:
    unit = 2 if plan.form == "teams" else 1
    pairs = min(max(plan.pairs + plan.pairs % unit, 2 * FEWEST_TABLES), 2 * MOST_TABLES + unit)
    movements: tuple[Movement, ...] = ("round_robin",) if plan.form == "teams" else ("mitchell", "howell")
    for movement in movements:
        shape = replace(plan, movement=movement, pairs=pairs)
        for rounds in range(1, shape.most_rounds + 1):
            for boards in range(1, most_boards // rounds + 1):
                yield replace(shape, rounds=rounds, boards_per_round=boards)


def _mitchell(plan: Plan, turn: int) -> _Meetings:
    """A Mitchell round: East-West move up a table. An extra pair adds a resting place to the ring."""
    tables, ring = plan.tables, plan.pairs - plan.tables
    return [(table + 1, tables + 1 + (table - turn) % ring) for table in range(tables)]


def _howell(plan: Plan, turn: int) -> _Meetings:
    return _circle(plan.pairs, turn)


def _matches(plan: Plan, turn: int) -> _Meetings:
    matches = _circle(plan.pairs // 2, turn)
    return [room for one, other in matches for room in ((2 * one - 1, 2 * other), (2 * other - 1, 2 * one))]


def _circle(rivals: int, turn: int) -> _Meetings:
    """A round by the circle method: all but one go round a ring. If that one is missing, its rival rests."""
    ring = rivals + rivals % 2 - 1
    ahead = _ahead_sits_north(ring)
    meetings = [] if rivals % 2 else [(rivals, turn + 1)]
    for gap in range(1, ring // 2 + 1):
        step = gap if gap in ahead else -gap
        meetings.append(((turn + step) % ring + 1, (turn - step) % ring + 1))
    return meetings


@cache
def _ahead_sits_north(ring: int) -> frozenset[int]:
    """Directions such that any two pairs hold the same cards, and so are compared, about equally often.

    The squares do that exactly on some rings. From them, one table at a time is turned while that helps.
    """
    gaps = range(1, ring // 2 + 1)

    def imbalance(ahead: frozenset[int]) -> int:
        north = sum(1 << (gap if gap in ahead else ring - gap) for gap in gaps)
        twice = north | north << ring
        return sum((north & twice >> shift).bit_count() ** 2 for shift in gaps)

    best = frozenset(gap * gap % ring for gap in gaps).intersection(gaps)
    while True:
        turned = min((best ^ {gap} for gap in gaps), key=imbalance, default=best)
        if imbalance(turned) >= imbalance(best):
            return best
        best = turned


def _field(plan: Plan) -> str:
    return _count(plan.pairs // 2, "team") if plan.form == "teams" else _count(plan.pairs, "pair")


def _count(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"

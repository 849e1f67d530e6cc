"""An event's terms: its form of scoring and its whole movement. A lock holds the hash of their text."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from overcall_protocol.rules import Side

Form = Literal["matchpoints", "cross_imps", "teams"]
Movement = Literal["mitchell", "howell", "round_robin"]
Field = Literal["ns", "ew", "all"]
"""Those who are ranked together."""
MOVEMENT_NAMES: dict[Movement, str] = {
    "mitchell": "Mitchell",
    "howell": "Howell",
    "round_robin": "round robin",
}


@dataclass(frozen=True, slots=True)
class Pairing:
    table: int
    ns: int
    ew: int

    def pair_at(self, side: Side) -> int:
        return self.ns if side is Side.NS else self.ew


@dataclass(frozen=True, slots=True)
class Round:
    """One round: every table plays these boards, in this order. A pair that is at no table sits out."""

    number: int
    boards: tuple[int, ...]
    pairings: tuple[Pairing, ...]

    @property
    def pairs(self) -> list[int]:
        """The pairs that play in this round."""
        return [pairing.pair_at(side) for pairing in self.pairings for side in Side]

    @property
    def matches(self) -> list[tuple[Pairing, Pairing]]:
        """In a team event, the two tables of each match."""
        return list(zip(self.pairings[::2], self.pairings[1::2], strict=True))

    def place_of(self, pair: int) -> tuple[Pairing, Side] | None:
        for pairing in self.pairings:
            if pair in (pairing.ns, pairing.ew):
                return pairing, Side.NS if pair == pairing.ns else Side.EW
        return None


@dataclass(frozen=True)
class Terms:
    """An event's form and movement. Pairs count from 1. In teams, tables 1 and 2 play a match, and so on."""

    form: Form
    movement: Movement
    pairs: int
    rounds: tuple[Round, ...]

    @cached_property
    def text(self) -> str:
        return "".join(f"{line}\n" for line in self._lines())

    def _lines(self) -> Iterator[str]:
        yield "overcall/1 terms"
        yield f"form {self.form}"
        yield f"movement {self.movement}"
        yield f"pairs {self.pairs}"
        for each in self.rounds:
            yield f"round {each.number} {' '.join(map(str, each.boards))}"
            yield from (f"table {pairing.table} {pairing.ns} {pairing.ew}" for pairing in each.pairings)

    @property
    def tables(self) -> int:
        return len(self.rounds[0].pairings)

    @cached_property
    def round_of(self) -> dict[int, Round]:
        """The round of each board, in the order of play."""
        return {board: each for each in self.rounds for board in each.boards}

    @cached_property
    def first_places(self) -> dict[int, tuple[int, Side]]:
        """Where a lock seats each pair, in its order: as in round 1, then those who rest, one a table."""
        places = {
            pairing.pair_at(side): (pairing.table, side)
            for pairing in self.rounds[0].pairings
            for side in Side
        }
        resting = [pair for pair in range(1, self.pairs + 1) if pair not in places]
        return places | {pair: (table, Side.NS) for table, pair in enumerate(resting, self.tables + 1)}

    def field_of(self, pair: int) -> Field:
        if self.movement != "mitchell":
            return "all"
        return "ns" if pair <= self.tables else "ew"


def team_of(pair: int) -> int:
    """A pair's team. Team 1 is pair 1, who sit North-South throughout, and pair 2, who sit East-West."""
    return (pair + 1) // 2

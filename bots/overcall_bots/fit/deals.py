"""The deals that judgement is fitted on, with their double-dummy tricks."""

import lzma
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import NamedTuple

import numpy as np

from overcall_bots.bidding.hand import ranks_of
from overcall_bots.play.solver import solve_table
from overcall_protocol.dealing import deal_from_seeds
from overcall_protocol.rules import SEATS, Deal

TRICKS_FILE = Path(__file__).with_name("tricks.xz")
"""The tricks of the first deals, twenty bytes each, which saves hours of solving."""


class Solved(NamedTuple):
    """By seat: the hand as `evaluate` takes it, and its tricks as declarer in each strain."""

    hands: tuple[tuple[int, ...], ...]
    tricks: tuple[tuple[int, ...], ...]

    def varied(self, rng: np.random.Generator) -> "Solved":
        """The seats turned and the suits swapped, which needs no solving."""
        turn, suits = int(rng.integers(4)), rng.permutation(4).tolist()
        seats = [(seat + turn) % 4 for seat in range(4)]
        return Solved(
            tuple(tuple(self.hands[seat][suit] for suit in suits) for seat in seats),
            tuple(tuple(self.tricks[seat][strain] for strain in (*suits, 4)) for seat in seats),
        )


def fit_deal(number: int) -> Deal:
    """Deal `number`, from 1."""
    return deal_from_seeds("overcall fit", "1", number)


def solve(number: int) -> bytes:
    """A deal's tricks, for North to West, from clubs to notrump."""
    table = solve_table(fit_deal(number))
    return bytes(tricks for seat in SEATS for tricks in table[seat])


def known_tricks() -> list[bytes]:
    data = lzma.decompress(TRICKS_FILE.read_bytes())
    return [data[start : start + 20] for start in range(0, len(data), 20)]


def solved_deals(
    count: int | None = None, spread: Callable[[Callable[[int], bytes], range], Iterable[bytes]] = map
) -> list[Solved]:
    """The first deals; by default all whose tricks are known. `spread` solves any others."""
    tables = known_tricks()[:count]
    tables += spread(solve, range(len(tables) + 1, (count or 0) + 1))
    return [
        Solved(
            tuple(map(ranks_of, fit_deal(number).hands)),
            tuple(tuple(table[5 * seat : 5 * seat + 5]) for seat in range(4)),
        )
        for number, table in enumerate(tables, 1)
    ]

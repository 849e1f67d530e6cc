"""The deals that judgement is fitted on: some with their double-dummy tricks, and any number without."""

import lzma
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import NamedTuple

import numpy as np

from overcall_bots.arrays import Ints
from overcall_bots.bidding.reading.hand import ranks_of
from overcall_bots.play.solver import solve_table
from overcall_protocol.dealing import deal_from_seeds
from overcall_protocol.rules import SEATS, Deal

TRICKS_FILE = Path(__file__).with_name("tricks.xz")
"""The tricks of the first deals, twenty bytes each, which saves hours of solving."""
HELD_BACK = 25
"""One solved deal in this many is left out of the estimate from four hands, to measure it."""


class Solved(NamedTuple):
    """By deal and seat: the hand as `evaluate` takes it, and its tricks as declarer in each strain."""

    hands: Ints
    tricks: Ints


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
) -> Solved:
    """The first deals; by default all whose tricks are known. `spread` solves any others."""
    tables = known_tricks()[:count]
    tables += spread(solve, range(len(tables) + 1, (count or 0) + 1))
    hands = [list(map(ranks_of, fit_deal(number).hands)) for number in range(1, len(tables) + 1)]
    return Solved(np.array(hands), np.array(list(map(list, tables))).reshape(-1, 4, 5))

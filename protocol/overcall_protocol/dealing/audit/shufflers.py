"""The server's shuffler, and faulty ones to hold beside it. Each starts every deal from a sorted pack."""

import re
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from itertools import chain, product

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from overcall_protocol.dealing.records import sha256_hex
from overcall_protocol.dealing.shuffle import FRESH_PACK, shuffled_pack
from overcall_protocol.errors import OvercallError, quoted
from overcall_protocol.rules import Card

Packs = NDArray[np.uint8]
"""A pack a row, from the top. A card is its place in the sorted pack."""

Shuffle = Callable[[Packs, Generator], Packs]

_CARD_NUMBERS = {card: number for number, card in enumerate(FRESH_PACK)}
MOST_DEALS = 1_000_000
MOST_REPEATS = 1_000
BATCH = 2_000


def sorted_packs(count: int) -> Packs:
    return np.tile(np.arange(52, dtype=np.uint8), (count, 1))


def numbered(runs: Iterable[Iterable[Card]]) -> Packs:
    """All these cards in turn, 52 to a row."""
    numbers = bytes(map(_CARD_NUMBERS.__getitem__, chain.from_iterable(runs)))
    return np.frombuffer(numbers, np.uint8).reshape(-1, 52)


def shuffled(shuffler: str, deals: int, seed: int) -> Iterator[Packs]:
    """That many packs, a batch at a time. Raises OvercallError for an unknown shuffler or a bad number."""
    shuffle, repeats = _named(shuffler)
    if not 1 <= deals <= MOST_DEALS:
        raise OvercallError(f"the number of deals must be from 1 to {MOST_DEALS:,}")
    rng = generator(seed)
    for done in range(0, deals, BATCH):
        packs = sorted_packs(min(BATCH, deals - done))
        for _ in range(repeats):
            packs = shuffle(packs, rng)
        yield packs


def generator(seed: int) -> Generator:
    """A random generator for any whole number as seed, though numpy itself takes no negative one."""
    return np.random.default_rng(int(sha256_hex(str(seed)), 16))


def fair(packs: Packs, rng: Generator) -> Packs:
    """Shuffle by the server's own code, with new seeds for each board as at a casual table."""
    seeds = rng.bytes(64 * len(packs)).hex()
    orders = numbered(
        shuffled_pack(seeds[at : at + 64], seeds[at + 64 : at + 128], board)
        for board, at in enumerate(range(0, len(seeds), 128), 1)
    )
    return np.take_along_axis(packs, orders, axis=1)


@cache
def hand_orders() -> Packs:
    """The 51 × 51 equally likely hand shuffles: two cuts, and the three parts restacked in reverse."""
    cuts = map(sorted, product(range(1, 52), repeat=2))
    return np.array([[*range(b, 52), *range(a, b), *range(a)] for a, b in cuts], dtype=np.uint8)


def hand(packs: Packs, rng: Generator) -> Packs:
    return np.take_along_axis(packs, rng.choice(hand_orders(), len(packs)), axis=1)


def riffle(packs: Packs, rng: Generator) -> Packs:
    """Gilbert-Shannon-Reeds: a coin for each place says which half of the cut pack it is filled from."""
    places = np.argsort(rng.integers(2, size=packs.shape, dtype=np.uint8), axis=1, kind="stable")
    riffled = np.empty_like(packs)
    np.put_along_axis(riffled, places, packs, axis=1)
    return riffled


def _cut(packs: Packs, rng: Generator) -> Packs:
    return np.take_along_axis(packs, (np.arange(52) + rng.integers(52, size=(len(packs), 1))) % 52, axis=1)


def _swapped(packs: Packs, swaps: Iterator[tuple[int, NDArray[np.int64]]]) -> Packs:
    packs, rows = packs.copy(), np.arange(len(packs))
    for place, others in swaps:
        packs[rows, place], packs[rows, others] = packs[rows, others], packs[rows, place]
    return packs


def _sattolo(packs: Packs, rng: Generator) -> Packs:
    return _swapped(packs, ((place, rng.integers(place, size=len(packs))) for place in range(51, 0, -1)))


def _swap_any(packs: Packs, rng: Generator) -> Packs:
    return _swapped(packs, ((place, rng.integers(52, size=len(packs))) for place in range(52)))


def _byte_modulo(packs: Packs, rng: Generator) -> Packs:
    """The server's removal, but with one byte for each pick, which 52 does not divide."""
    picks = rng.integers(256, size=packs.shape) % np.arange(52, 0, -1)
    # Going backwards, each pick becomes a place in the pack as it was before the earlier card left.
    for place in range(50, -1, -1):
        picks[:, place + 1 :] += picks[:, place + 1 :] >= picks[:, [place]]
    return np.take_along_axis(packs, picks, axis=1)


_ONCE: dict[str, Shuffle] = {
    "fair": fair,
    "cut": _cut,
    "sattolo": _sattolo,
    "swap-any": _swap_any,
    "byte-modulo": _byte_modulo,
}
_REPEATED: dict[str, Shuffle] = {"hand": hand, "riffle": riffle}


def _named(shuffler: str) -> tuple[Shuffle, int]:
    name, colon, repeats = shuffler.strip().lower().partition(":")
    if name in _ONCE and not colon:
        return _ONCE[name], 1
    if name not in _REPEATED:
        known = ", ".join([*_ONCE, *(f"{name}:N" for name in _REPEATED)])
        raise OvercallError(f"{quoted(shuffler)} is not a shuffler; use one of {known}")
    if not re.fullmatch("[0-9]{1,9}", repeats) or not 1 <= int(repeats) <= MOST_REPEATS:
        raise OvercallError(f"{name} needs its repeats, from 1 to {MOST_REPEATS}, like {name}:7")
    return _REPEATED[name], int(repeats)

"""What a seat has shown: the set of shapes and point counts that it can still hold.

A set is an integer with a bit for each of the 560 shapes at each count of high-card points, so
promises intersect, alternatives unite and denials subtract exactly, each in one operation.
"""

from collections.abc import Mapping
from functools import cache, lru_cache, reduce
from itertools import product
from math import comb
from typing import NamedTuple

import numpy as np

from overcall_bots.arrays import Flags, Floats
from overcall_bots.bidding.features import HCP, NO_CEILING, POINTS, Alternative
from overcall_bots.bidding.hand import ADDED_TO_HCP, SHAPE_SLOTS, SHAPE_VALUES, SHAPES

COUNTS = 32
"""The last count stands for 31 points or more."""
MOST_HCP = 37
_POINTS = np.arange(COUNTS)
_BY_SHAPE = {slot: SHAPE_VALUES[:, slot] for slot in SHAPE_SLOTS}
_HAS_LENGTH = (np.array(SHAPES)[:, :, None] == np.arange(14)).reshape(len(SHAPES), -1).astype(float)


def _frequencies() -> Floats:
    """How often each shape is dealt with each count."""
    ways = np.zeros((14, 11))
    for held in product((0, 1), repeat=4):
        for small in range(10):
            ways[sum(held) + small, np.dot(held, (4, 3, 2, 1))] += comb(9, small)
    full = np.array([reduce(np.convolve, ways[list(shape)]) for shape in SHAPES])
    full[:, COUNTS - 1] = full[:, COUNTS - 1 :].sum(axis=1)
    return np.asarray(full[:, :COUNTS] / full.sum())


def _packed(cells: Flags) -> int:
    return int.from_bytes(np.packbits(cells, axis=None, bitorder="little").tobytes(), "little")


def unpacked(cells: int) -> Flags:
    """A set as a table, by the place in `SHAPES` and then by the count."""
    packed = np.frombuffer(cells.to_bytes(_FREQUENCY.size // 8, "little"), np.uint8)
    return np.unpackbits(packed, bitorder="little").reshape(_FREQUENCY.shape).view(np.bool_)


_FREQUENCY = _frequencies()
ANY_HAND = _packed(_FREQUENCY > 0)


@cache
def _cells_up_to(slot: int, most: int) -> int:
    return _packed(_BY_SHAPE[slot][:, None] + _POINTS * (slot in ADDED_TO_HCP) <= most) & ANY_HAND


@lru_cache(maxsize=1024)
def cells_between(slot: int, low: float, high: float) -> int:
    """The hands on which a feature that shape and points settle is in this range."""
    below, most = (min(max(round(edge), -14), 45) for edge in (low - 1, high))
    return _cells_up_to(slot, most) ^ _cells_up_to(slot, min(below, most))


@lru_cache(maxsize=2048)
def cells_of(alternatives: tuple[Alternative, ...]) -> tuple[int, int]:
    """The hands that may fit a meaning, and those that surely do, whatever their honours are."""
    possible = certain = 0
    for alternative in alternatives:
        may = must = ANY_HAND
        for clause in alternative:
            settled = [cells_between(*test[:3]) for test in clause if test.slot in _BY_SHAPE]
            union = reduce(int.__or__, settled, 0)
            must &= union
            if len(settled) == len(clause):
                may &= union
        possible |= may
        certain |= must
    return possible, certain


class Outline(NamedTuple):
    """The bounds and the averages of a set of hands. Suits go from clubs up."""

    hcp: tuple[int, int]
    shortest: tuple[int, ...]
    longest: tuple[int, ...]
    least_points: int
    mean_hcp: float
    spread_hcp: float
    mean_lengths: tuple[float, ...]


@lru_cache(maxsize=2048)
def outline(cells: int) -> Outline:
    """Summarise a set, which must not be empty."""
    weights = _FREQUENCY * unpacked(cells)
    by_count = np.einsum("ij->j", weights)
    by_length = np.einsum("i,ij->j", np.einsum("ij->i", weights), _HAS_LENGTH).reshape(4, 14)
    total = by_count.sum()
    counts = by_count.nonzero()[0]
    low, high = int(counts[0]), int(counts[-1])
    # Rounded, so that a threshold falls the same way whatever order the machine adds in.
    mean = round(float(by_count @ _POINTS / total), 6)
    variance = float(by_count @ (_POINTS - mean) ** 2 / total)
    held = by_length > 0
    least = low
    while not cells & cells_between(POINTS, 0, least):
        least += 1
    return Outline(
        (low, MOST_HCP if high == COUNTS - 1 else high),
        tuple(held.argmax(axis=1).tolist()),
        tuple((13 - held[:, ::-1].argmax(axis=1)).tolist()),
        least,
        mean,
        variance**0.5,
        tuple((by_length @ _POINTS[:14] / total).round(6).tolist()),
    )


class Picture(NamedTuple):
    """All that one seat has promised and denied."""

    cells: int
    outline: Outline
    floors: Mapping[int, float]
    """By slot, the least that it has promised of what the set cannot hold, such as aces."""

    @property
    def least_points(self) -> int:
        return max(self.outline.least_points, int(self.floors.get(POINTS, 0)))

    def narrowed(self, promised: int, denied: int, floors: Mapping[int, float]) -> "Picture":
        """The picture after one more call.

        People contradict themselves. Then the denial is dropped; failing that, the earlier count
        of points; failing that, all that went before.
        """
        both = self.cells & promised
        cells = both ^ (both & denied) or both
        kept = self.floors
        if not cells:
            cells, kept = _shapes_of(self.cells) & promised or promised or self.cells, {}
        if floors:
            kept = {**kept, **{slot: max(low, kept.get(slot, 0)) for slot, low in floors.items()}}
        return Picture(cells, self.outline if cells == self.cells else outline(cells), kept)


def _shapes_of(cells: int) -> int:
    rows = np.frombuffer(cells.to_bytes(_FREQUENCY.size // 8, "little"), np.uint32)
    return _packed(np.repeat(rows > 0, COUNTS)) & cells_between(HCP, 0, NO_CEILING)


UNKNOWN = Picture(ANY_HAND, outline(ANY_HAND), {})

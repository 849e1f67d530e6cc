"""Sets of hands, told apart by their shape and their high-card points.

A set is an integer with a bit for each of the 560 shapes at each count of points, so promises intersect,
alternatives unite and denials subtract exactly, each in one operation.
"""

from functools import cache, lru_cache, reduce
from itertools import product
from math import comb
from typing import NamedTuple

import numpy as np

from overcall_bots.arrays import Flags, Floats
from overcall_bots.bidding.reading.hand import ADDED_TO_HCP, SHAPE_SLOTS, SHAPE_VALUES, SHAPES
from overcall_bots.bidding.system.features import POINTS, Alternative

COUNTS = 32
"""The last count stands for 31 points or more."""
MOST_HCP = 37
_COUNTS = np.arange(COUNTS)
_BY_SHAPE = {slot: SHAPE_VALUES[:, slot] for slot in SHAPE_SLOTS}
_HAS_LENGTH = (np.array(SHAPES)[:, :, None] == np.arange(14)).reshape(len(SHAPES), -1).astype(float)
_ADDS = (_BY_SHAPE[POINTS] == np.arange(4)[:, None]).astype(float)
"""For 0 to 3 points for length, the shapes that have so many."""
_POINTS = (np.arange(4)[:, None] + _COUNTS).ravel()
_ONES = np.ones(COUNTS)


def _frequencies() -> Floats:
    """How often each shape is dealt with each count."""
    ways = np.zeros((14, 11))
    for held in product((0, 1), repeat=4):
        for small in range(10):
            ways[sum(held) + small, np.dot(held, (4, 3, 2, 1))] += comb(9, small)
    full = np.array([reduce(np.convolve, ways[list(shape)]) for shape in SHAPES])
    full[:, COUNTS - 1] = full[:, COUNTS - 1 :].sum(axis=1)
    return np.ascontiguousarray(full[:, :COUNTS] / full.sum())


def _packed(cells: Flags) -> int:
    return int.from_bytes(np.packbits(cells, axis=None, bitorder="little").tobytes(), "little")


def unpacked(cells: int) -> Flags:
    """A set as a table, by the place in `SHAPES` and then by the count."""
    packed = np.frombuffer(cells.to_bytes(_FREQUENCY.size // 8, "little"), np.uint8)
    return np.unpackbits(packed, bitorder="little").reshape(_FREQUENCY.shape).view(np.bool_)


_FREQUENCY = _frequencies()
ANY_HAND = _packed(_FREQUENCY > 0)
_ABOVE_LEAST, _BELOW_MOST = (_packed((_FREQUENCY > 0) & (edge != _COUNTS)) for edge in (0, COUNTS - 1))


@cache
def _cells_up_to(slot: int, most: int) -> int:
    return _packed(_BY_SHAPE[slot][:, None] + _COUNTS * (slot in ADDED_TO_HCP) <= most) & ANY_HAND


@lru_cache(maxsize=1024)
def cells_between(slot: int, low: float, high: float) -> int:
    """The hands on which a feature that shape and points settle is in this range."""
    below, most = (min(max(round(edge), -14), 45) for edge in (low - 1, high))
    return _cells_up_to(slot, most) ^ _cells_up_to(slot, min(below, most))


def cells_of(alternatives: tuple[Alternative, ...]) -> tuple[int, int]:
    """The hands that may fit a meaning, and those that surely do, whatever their honours are."""
    possible = certain = 0
    for alternative in alternatives:
        may, sure = ANY_HAND, True
        for clause in alternative:
            if all(test.slot in _BY_SHAPE for test in clause):
                may &= reduce(int.__or__, (cells_between(*test[:3]) for test in clause))
            else:
                sure = False
        possible |= may
        if sure:
            certain |= may
    return possible, certain


def widened(cells: int, points: int) -> int:
    """The hands of the set, and those of the same shapes that are within so many points of one."""
    for _ in range(points):
        cells |= (cells << 1 & _ABOVE_LEAST) | (cells >> 1 & _BELOW_MOST)
    return cells


def without(cells: int, others: int) -> int:
    return cells ^ (cells & others)


def range_of(cells: int, slot: int) -> tuple[int, int]:
    """The least and the greatest value in the set of a feature that shape and points settle."""
    shapes, counts = unpacked(cells).nonzero()
    values = _BY_SHAPE[slot][shapes] + counts * (slot in ADDED_TO_HCP)
    return int(values.min()), int(values.max())


class Outline(NamedTuple):
    """The bounds and the averages of a set of hands. Suits go from clubs up."""

    frequency: float
    """The part of all hands that are in the set."""
    hcp: tuple[int, int]
    points: tuple[int, int]
    shortest: tuple[int, ...]
    longest: tuple[int, ...]
    mean_hcp: float
    variance: float
    mean_points: float
    mean_lengths: tuple[float, ...]


@lru_cache(maxsize=4096)
def outline(cells: int) -> Outline:
    """Summarise a set, which must not be empty."""
    weights = _FREQUENCY * unpacked(cells)
    by_added = _ADDS @ weights
    by_count = by_added.sum(axis=0)
    by_length = ((weights @ _ONES) @ _HAS_LENGTH).reshape(4, 14)
    total = float(by_count.sum())
    counts, points = by_count.nonzero()[0], _POINTS[by_added.ravel() > 0]
    # Rounded, so that a threshold falls the same way whatever order the machine adds in.
    mean = round(float(by_count @ _COUNTS) / total, 6)
    held = by_length > 0
    return Outline(
        total,
        (int(counts[0]), MOST_HCP if counts[-1] == COUNTS - 1 else int(counts[-1])),
        (int(points.min()), int(points.max())),
        tuple(held.argmax(axis=1).tolist()),
        tuple((13 - held[:, ::-1].argmax(axis=1)).tolist()),
        mean,
        float(by_count @ (_COUNTS - mean) ** 2) / total,
        round(float(by_added.ravel() @ _POINTS) / total, 6),
        tuple((by_length @ _COUNTS[:14] / total).round(6).tolist()),
    )

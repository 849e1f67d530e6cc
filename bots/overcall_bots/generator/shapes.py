"""Drawing the four shapes before the cards, so that rare shapes and fits cost no more than common ones.

The deals with given shapes number a constant divided by the factorials of all sixteen lengths. So each
side's pairs of shapes can be weighed apart, and the sides meet only in how many cards of each suit they hold.
"""

from collections.abc import Sequence
from math import factorial

import numpy as np

from overcall_bots.arrays import Flags, Floats, Ints
from overcall_bots.generator.conditions import LENGTHS, Conditions, Part
from overcall_bots.generator.shuffle import Sizes, fractions, words_of
from overcall_protocol.wire.orders import OrderError

_MOST_PARTS, _MOST_PAIRED_NODES = 40, 60
"""A node about two hands has a value for each of 313,600 pairs of shapes. Any more are left to the sieve."""
_BASE = 27
_KEYS = LENGTHS[:, :3] @ np.array([_BASE**2, _BASE, 1])
_WHOLE_PACK = 13 * (_BASE**2 + _BASE + 1)
_FACTORIALS = np.array([float(factorial(count)) for count in range(14)])


class Shapes:
    """The shapes that meet an order's `parts` about lengths. Raises OrderError if there are none."""

    def __init__(self, conditions: Conditions) -> None:
        held = np.bitwise_count(words_of(np.array(conditions.predealt, np.uint64))).astype(np.int64)
        lacking = LENGTHS - held[:, None]
        ways = _FACTORIALS[np.maximum(lacking, 0)]
        weights = (lacking >= 0).all(axis=2) / (ways[..., 0] * ways[..., 1] * ways[..., 2] * ways[..., 3])
        self._keys = _KEYS[:, None] + _KEYS
        self._weights = [np.outer(weights[side], weights[side + 2]) for side in (0, 1)]
        self._allowed = _allowed_pairs(conditions)
        self.parts = list(self._allowed)
        self.chance = self._total(self.parts) / self._total([]) if self.parts else 1.0
        """The share of all deals that have such shapes."""
        if not self.chance:
            raise self._impossible(any(conditions.predealt))
        self._draws: tuple[Floats, list[_Pairs]] | None = None

    def draw(self, count: int, source: np.random.PCG64) -> Sizes:
        """Lengths by seat, deal and suit, each set of four shapes as often as there are deals with it."""
        if self._draws is None:
            sides = self._sides(self.parts)
            self._draws = np.cumsum(self._splits(sides)), [_Pairs(side, self._keys) for side in sides]
        edges, pairs = self._draws
        keys = np.searchsorted(edges, fractions(source, count) * edges[-1], "right")
        (north, south), (east, west) = pairs[0].draw(keys, source), pairs[1].draw(_WHOLE_PACK - keys, source)
        return LENGTHS.take([north, east, south, west], axis=0)

    def _sides(self, parts: Sequence[Part]) -> list[Floats]:
        sides = [weights.copy() for weights in self._weights]
        for side, allowed in map(self._allowed.__getitem__, parts):
            sides[side] *= allowed
        return sides

    def _splits(self, sides: list[Floats]) -> Floats:
        """The weight of each way to split the suits between the sides, by North-South's key."""
        ours, theirs = (np.bincount(self._keys.ravel(), side.ravel())[: _WHOLE_PACK + 1] for side in sides)
        # Keys add up digit by digit only if neither side has more than the thirteen cards of a suit.
        digits = np.arange(_WHOLE_PACK + 1)[:, None] // _BASE ** np.arange(3) % _BASE
        return np.asarray(ours * theirs[::-1] * (digits <= 13).all(axis=1))

    def _total(self, parts: Sequence[Part]) -> float:
        return float(np.cumsum(self._splits(self._sides(parts)))[-1])

    def _impossible(self, predealt: bool) -> OrderError:
        """Names parts that cannot all be met, and of which none can be spared."""
        clash = self.parts
        for part in reversed(self.parts):
            if not self._total(fewer := [each for each in clash if each != part]):
                clash = fewer
        *others, last = clash
        company = [each.words for each in others] + ["the predealt cards"] * predealt
        beside = f" together with {' and '.join(company)}" if company else ""
        return OrderError("impossible", f"no deal can meet {last.words}{beside}", last.words, last.line)


class _Pairs:
    """One side's pairs of shapes, in groups that hold the same number of each suit."""

    def __init__(self, weights: Floats, keys: Ints) -> None:
        pairs = weights.ravel().nonzero()[0]
        self._pairs = pairs[keys.ravel()[pairs].astype(np.uint16).argsort(kind="stable")]
        keys, weights = keys.ravel()[self._pairs], weights.ravel()[self._pairs]
        sizes = np.bincount(keys)
        self._edges = np.cumsum(weights / np.bincount(keys, weights)[keys])
        self._groups, self._last = np.cumsum(sizes > 0) - 1, np.cumsum(sizes) - 1
        self._first = self._last - sizes + 1

    def draw(self, keys: Ints, source: np.random.PCG64) -> tuple[Ints, Ints]:
        places = np.searchsorted(self._edges, self._groups[keys] + fractions(source, len(keys)), "right")
        return np.divmod(self._pairs[np.clip(places, self._first[keys], self._last[keys])], len(LENGTHS))


def _allowed_pairs(conditions: Conditions) -> dict[Part, tuple[int, Flags]]:
    """For the parts that ask only for the lengths of one side: that side, and the pairs that meet them."""
    lengths = {0: LENGTHS[:, None], 1: LENGTHS[:, None], 2: LENGTHS[None], 3: LENGTHS[None]}
    found = {}
    for part in [part for part in conditions.parts if not conditions.needs_cards[part.node]][:_MOST_PARTS]:
        seats, nodes = conditions.seats[part.node], conditions.behind([part.node])
        if len(seats) <= 1 or (seats in ({0, 2}, {1, 3}) and len(nodes) <= _MOST_PAIRED_NODES):
            found[part] = min(seats, default=0) % 2, conditions.evaluate(nodes, lengths, {})[part.node] != 0
    return found

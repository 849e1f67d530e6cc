"""The terms of several meanings, laid out so that many hands are measured against them all at once."""

from collections.abc import Iterable
from functools import lru_cache

import numpy as np

from overcall_bots.arrays import Floats
from overcall_bots.bidding.features import HCP, NO_CEILING, NO_FLOOR, Alternative, Test
from overcall_bots.bidding.meaning import Option

_ALWAYS: Alternative = ((Test(HCP, NO_FLOOR, NO_CEILING, 0),),)
# A crisp edge is a slope too steep for any value to fall on.
_CRISP = 1e-9
_POINTS_A_CARD = 3


class TermArrays:
    """Values have a row for each hand and a column for each of `slots`; results, one for each meaning."""

    def __init__(self, meanings: tuple[tuple[Alternative, ...], ...]) -> None:
        tests: list[Test] = []
        clauses: list[int] = []
        alternatives: list[int] = []
        firsts = []
        for meaning in meanings:
            firsts.append(len(alternatives))
            for alternative in meaning:
                alternatives.append(len(clauses))
                for clause in alternative or _ALWAYS:
                    clauses.append(len(tests))
                    tests += clause
        slots, self._low, self._high, self._soft = np.array(tests, float).reshape(-1, 4).T
        self.slots = slots.astype(np.int64)
        self.last_slot = max((test.slot for test in tests), default=0)
        self._clauses, self._alternatives, self._meanings = (
            np.array(starts, np.int64) for starts in (clauses, alternatives, firsts)
        )
        self._middle = np.where(self._soft, 0.5, 0.0)
        self._width = np.maximum(2 * self._soft, _CRISP)

    def term_degrees(self, values: Floats) -> Floats:
        """The degree of each term by itself."""
        slopes: Floats = self._middle + self._margins(values) / self._width
        return np.minimum(np.maximum(slopes, 0), 1)

    def degrees(self, term_degrees: Floats) -> Floats:
        """How well the hand fits, from 0 to 1: clauses multiply, and the best alternative counts."""
        clauses = np.maximum.reduceat(term_degrees, self._clauses, axis=1)
        alternatives = np.multiply.reduceat(clauses, self._alternatives, axis=1)
        return np.maximum.reduceat(alternatives, self._meanings, axis=1)

    def distances(self, values: Floats) -> Floats:
        """How far the hand is from fitting, in points; a missing card counts as three."""
        steps = np.where(self._soft, self._soft, 1 / _POINTS_A_CARD)
        clauses = np.minimum.reduceat(
            np.maximum(0.5 - self._margins(values), 0) / steps, self._clauses, axis=1
        )
        alternatives = np.add.reduceat(clauses, self._alternatives, axis=1)
        return np.minimum.reduceat(alternatives, self._meanings, axis=1)

    def _margins(self, values: Floats) -> Floats:
        margins: Floats = np.minimum(values - self._low, self._high - values) + 0.5
        return margins


def terms_of(options: Iterable[Option]) -> TermArrays:
    return _terms(tuple(option.alternatives for option in options))


_terms = lru_cache(maxsize=1024)(TermArrays)

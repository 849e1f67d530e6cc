"""The terms of several meanings, laid out so that many hands are measured against them all at once."""

from collections.abc import Iterable
from functools import lru_cache

import numpy as np

from overcall_bots.arrays import Floats
from overcall_bots.bidding.reading.hand import ADDED_TO_HCP
from overcall_bots.bidding.system.features import (
    HCP,
    NO_CEILING,
    NO_FLOOR,
    SLOT,
    SLOTS,
    Alternative,
    Clause,
    Test,
)

FINE_SLOTS = sorted(ADDED_TO_HCP)
"""The counts of points. A hand's values end with one more column for each, which has its fitted strength."""
COLUMNS = len(SLOTS) + len(FINE_SLOTS)
FIRST_ESTIMATED = SLOT["expected-level", ()]
"""The features from this slot on need the trick estimate."""

_ALWAYS: Alternative = ((Test(HCP, NO_FLOOR, NO_CEILING, 0),),)
# A crisp edge is a slope too steep for any value to fall on.
_CRISP = 1e-9
_POINTS_A_CARD = 3


def column_of(test: Test) -> int:
    """Where a hand's value for a test is. A crisp range of points takes the plain count."""
    return len(SLOTS) + FINE_SLOTS.index(test.slot) if test.soft and test.slot in ADDED_TO_HCP else test.slot


def term_table(alternatives: tuple[Alternative, ...]) -> bytes:
    """The figures of each term of one meaning, packed for `TermArrays`."""
    return b"".join(
        [
            _clause_table(clause, 1 if place else 2 if number else 3)
            for number, alternative in enumerate(alternatives)
            for place, clause in enumerate(alternative or _ALWAYS)
        ]
    )


@lru_cache(maxsize=8192)
def _clause_table(clause: Clause, opens: int) -> bytes:
    """`opens` is 1 for any clause, 2 for the first of an alternative, and 3 for the first of a meaning."""
    rows: list[tuple[float, ...]] = []
    for rank, test in enumerate(clause):
        slope = (0.5, 1 / (2 * test.soft), 1 / test.soft) if test.soft else (0, 1 / _CRISP, _POINTS_A_CARD)
        edges, estimated = (test.low - 0.5, test.high + 0.5), test.slot >= FIRST_ESTIMATED
        rows.append((column_of(test), *edges, *slope, 0 if rank else opens, estimated))
    return np.array(rows, float).tobytes()


class TermArrays:
    """The terms of one meaning or more, each given by its `term_table`.

    Values have a row for each hand and `COLUMNS` columns. Results have a column for each meaning.
    """

    def __init__(self, tables: Iterable[bytes]) -> None:
        table = np.frombuffer(b"".join(tables)).reshape(-1, 8).T
        columns, self._low, self._high, self._middle, self._slope, self._cost, opens, estimated = table
        self._columns = columns.astype(np.intp)
        self._estimated = estimated.nonzero()[0]
        self._clauses = opens.nonzero()[0]
        opens = opens[self._clauses]
        self._alternatives = (opens > 1).nonzero()[0]
        self._meanings = (opens[self._alternatives] > 2).nonzero()[0]

    @property
    def need_estimate(self) -> bool:
        return len(self._estimated) > 0

    def degrees(self, values: Floats, guess: float | None = None) -> Floats:
        """How well each hand fits, from 0 to 1: clauses multiply, and the best alternative counts.

        `guess` is the degree of each term that needs the trick estimate, if `values` lacks that.
        """
        terms = self._middle + self._margins(values) * self._slope
        np.minimum(np.maximum(terms, 0, out=terms), 1, out=terms)
        if guess is not None:
            terms[:, self._estimated] = guess
        clauses = np.maximum.reduceat(terms, self._clauses, axis=1)
        alternatives = np.multiply.reduceat(clauses, self._alternatives, axis=1)
        return np.maximum.reduceat(alternatives, self._meanings, axis=1)

    def distances(self, values: Floats) -> Floats:
        """How far each hand is from fitting, in points. A missing card counts as three."""
        terms = np.maximum(0.5 - self._margins(values), 0) * self._cost
        clauses = np.minimum.reduceat(terms, self._clauses, axis=1)
        alternatives = np.add.reduceat(clauses, self._alternatives, axis=1)
        return np.minimum.reduceat(alternatives, self._meanings, axis=1)

    def _margins(self, values: Floats) -> Floats:
        held = values.take(self._columns, axis=1)
        margins: Floats = np.minimum(held - self._low, self._high - held)
        return margins

"""A hand's strength as a continuous function of its cards and of the fit, so that a good 14 is not a bad one.

Each holding adds a fitted amount to the whole count of points. The amount depends on its sure, likely and
possible tricks and on its honours, on whether it is trumps, and on what partner has shown in the suit.
"""

from functools import lru_cache

import numpy as np

from overcall_bots.arrays import Floats, Ints
from overcall_bots.bidding.reading.hand import HOLDING_INPUTS
from overcall_bots.bidding.reading.terms import FINE_SLOTS
from overcall_bots.bidding.system.features import SLOTS

NOTRUMP, TRUMPS, SIDE = range(3)
"""What a suit can be to a contract."""
UNKNOWN, LONG, SHORT = range(3)
"""What partner can have shown in it."""
INPUTS = (*HOLDING_INPUTS, "always")
HOLDINGS = np.column_stack([*HOLDING_INPUTS.values(), np.ones(8192)])
WEIGHTS = 3, 3, len(INPUTS)
_TRUST = np.array([0.7 if SLOTS[slot][0] == "support" else 0.4 for slot in FINE_SLOTS])
"""The part of the fitted amount that counts. Partner has been promised the plain count, and relies on it."""
_MOST = 1.5
_COLUMNS = np.array([1 + SLOTS[slot][1][0] if SLOTS[slot][1] else 0 for slot in FINE_SLOTS])


@lru_cache(maxsize=2)
def _amounts(weights: bytes) -> Floats:
    """What each holding adds, by what its suit is to the contract and by what partner has shown in it."""
    amounts: Floats = np.frombuffer(weights).reshape(WEIGHTS) @ HOLDINGS.T
    return amounts


def added_points(ranks: Ints, facing: Ints, weights: Floats) -> Floats:
    """What each hand's cards add to each count of `FINE_SLOTS`. `facing` is partner's kind of each suit."""
    amounts = _amounts(weights.tobytes())[:, facing, ranks]
    totals = amounts.sum(axis=2, keepdims=True)
    by_strain = np.concatenate([totals[NOTRUMP], totals[SIDE] - amounts[SIDE] + amounts[TRUMPS]], axis=1)
    # A hand with a singleton or a void is valued for its longest suit, until the strain is known.
    lengths = np.bitwise_count(ranks)
    shapely = (lengths.min(axis=1) <= 1).nonzero()[0]
    if len(shapely):
        by_strain[shapely, 0] = by_strain[shapely, 4 - lengths[shapely, ::-1].argmax(axis=1)]
    added: Floats = (_MOST * np.tanh(by_strain[:, _COLUMNS] * (_TRUST / _MOST))).round(6)
    return added

"""What hands are worth before anyone has called.

Bidding works on any number of hands at once, a row for each, since lookahead and the sampler ask what
hundreds of them would call. A bot's own hand is the case of one row.
"""

from collections.abc import Sequence
from functools import lru_cache
from itertools import permutations, product
from typing import NamedTuple

import numpy as np

from overcall_bots.arrays import Flags, Floats, Ints, Masks
from overcall_bots.bidding.system.codes import SUITS
from overcall_bots.bidding.system.features import HAND_SLOTS, SLOT, SLOTS
from overcall_protocol.rules import Hand

Shape = tuple[int, ...]
"""Four lengths, from clubs up."""

SHAPES = tuple((*three, 13 - sum(three)) for three in product(range(14), repeat=3) if sum(three) <= 13)
ORDERS = np.array(list(permutations((3, 2, 1, 0))))
"""The suits from best to worst, for each priority code less one."""
PLACES = ORDERS.argsort(axis=1)
"""Each suit's place in those orders."""
LONG_SUIT = 6
ADDED_TO_HCP = frozenset(
    slot for slot, (name, _) in enumerate(SLOTS) if name in ("hcp", "points", "opening-count", "support")
)


class Evaluation(NamedTuple):
    """The figures of some hands. Suits go from clubs up."""

    ranks: Ints
    """For each suit, a bit for each card from the two up."""
    shape: Ints
    suit_hcp: Ints
    hcp: Ints
    sure: Ints
    likely: Ints
    possible: Ints
    long_suit: Flags
    priority: Ints
    """From 1 to 24."""
    values: Floats
    """One for each hand slot."""

    @property
    def size(self) -> int:
        return len(self.hcp)

    def take(self, rows: Ints) -> "Evaluation":
        return Evaluation._make([figures[rows] for figures in self])


def shape_values(shape: Shape) -> dict[int, int]:
    """By slot, the features that the shape settles. For a strength, what it adds to the high cards."""
    longest, second, _, shortest = sorted(shape, reverse=True)
    values = {
        SLOT["hcp", ()]: 0,
        SLOT["points", ()]: min(sum(max(length - 4, 0) for length in shape), 3),
        SLOT["opening-count", ()]: longest + second,
        SLOT["shortest", ()]: shortest,
        SLOT["balanced", ()]: int(shortest >= 2 and longest + second <= 8 and longest <= 5),
        SLOT["semi-balanced", ()]: int(shortest >= 2 and longest <= 6),
        SLOT["long-suit", ()]: int(longest >= LONG_SUIT),
    }
    for suit, length in enumerate(shape):
        ruffs = sum(max(3 - shape[side], 0) for side in SUITS if side != suit)
        values[SLOT["length", (suit,)]] = length
        values[SLOT["support", (suit,)]] = min(ruffs, 4) if length >= 3 else 0
        values[SLOT["longest", (suit,)]] = int(length == longest)
        values[SLOT["top", (suit,)]] = int(length == longest and longest not in shape[suit + 1 :])
    for one, other in permutations(SUITS, 2):
        values[SLOT["longer", (one, other)]] = shape[one] - shape[other]
    return values


def _by_shape() -> tuple[list[int], Floats, Ints]:
    settled = [shape_values(shape) for shape in SHAPES]
    slots, values = list(settled[0]), np.zeros((len(SHAPES), HAND_SLOTS))
    values[:, slots] = [[each[slot] for slot in slots] for each in settled]
    numbers = np.zeros(14**3, np.int64)
    numbers[np.array(SHAPES) @ _SHAPE_KEY] = np.arange(len(SHAPES))
    return slots, values, numbers


def _by_holding() -> tuple[Ints, Floats, dict[str, Floats]]:
    """For each of the 8,192 holdings in a suit: its counts, its features, and the fitted parts' inputs."""
    ranks = np.arange(8192)
    length = np.bitwise_count(ranks).astype(np.int64)
    ace, king, queen, jack, ten = (ranks >> place & 1 for place in (12, 11, 10, 9, 8))
    # An honour is likely to win only with enough cards to guard it, or a higher one beside it.
    likely = (
        king * (length >= 2)
        + queen * (length >= 3 - (ace | king))
        + jack * (length >= 4 - (ace | king | queen))
    )
    stopper = ace | king * (length >= 2) | queen * (length >= 3) | jack * (length >= 4)
    hcp, tops = 4 * ace + 3 * king + 2 * queen + jack, ace + king + queen
    counts = length, hcp, ace, king, likely, np.maximum(length - 3, 0)
    features = hcp + ten, tops + jack + ten, tops, king, stopper, ace | king | (length <= 1), king, queen
    inputs = {
        "length": (length - 3.25) / 1.5,
        "void": length == 0,
        "singleton": length == 1,
        "doubleton": length == 2,
        "sure": ace,
        "king": king,
        "queen": queen,
        "jack": jack,
        "spots": (2 * ten + (ranks >> 7 & 1)) / 2,
        "likely": likely / 2,
        "possible": np.maximum(length - 3, 0) / 2,
        "stopper": stopper,
        "honours in length": hcp * np.clip(length - 3, -2, 2) / 8,
    }
    named = {name: np.asarray(column, float) for name, column in inputs.items()}
    return np.column_stack(counts), np.column_stack(features).astype(float), named


def _added_by_counts() -> Floats:
    """What each of a hand's totals, in the order of a holding's counts, adds to each feature."""
    added = np.zeros((6, HAND_SLOTS))
    added[1, list(ADDED_TO_HCP)] = 1
    keycards = [SLOT["keycards", (suit,)] for suit in SUITS]
    added[2, [SLOT["aces", ()], SLOT["sure", ()], _TRICKS, *keycards]] = 1
    added[3, SLOT["kings", ()]] = added[4, SLOT["likely", ()]] = 1
    added[5, [SLOT["possible", ()], _TRICKS]] = 1
    return added


_SHAPE_KEY = np.array([14 * 14, 14, 1, 0])
_TRICKS, _BEST, _LONG = SLOT["tricks", ()], SLOT["best", (0,)], SLOT["long-suit", ()]
_SUIT_FEATURES = ("quality", "honours", "top-honours", "keycards", "stopper", "control", "king", "queen")
_SUIT_SLOTS = np.array([[SLOT[name, (suit,)] for name in _SUIT_FEATURES] for suit in SUITS])
_SUIT_SHIFTS = np.arange(4, dtype=np.uint64) * np.uint64(16) + np.uint64(2)
_ORDER_KEY = np.array([64, 16, 4, 1])
_PRIORITIES = np.zeros(256, np.int64)
_PRIORITIES[ORDERS @ _ORDER_KEY] = np.arange(1, 25)
SHAPE_SLOTS, SHAPE_VALUES, _SHAPE_NUMBERS = _by_shape()
_COUNTS, _FEATURES, HOLDING_INPUTS = _by_holding()
_ADDED = _added_by_counts()


def shape_numbers(shapes: Ints) -> Ints:
    """Each shape's place in `SHAPES`."""
    numbers: Ints = _SHAPE_NUMBERS[shapes @ _SHAPE_KEY]
    return numbers


def evaluate(ranks: Ints | Sequence[Sequence[int]]) -> Evaluation:
    """Each row of `ranks` is a hand: for each suit from clubs up, a bit for each card from the two up."""
    ranks = np.asarray(ranks)
    counts = _COUNTS[ranks]
    shape, suit_hcp, totals = counts[..., 0], counts[..., 1], counts.sum(axis=1)
    _, hcp, sure, _, likely, possible = totals.T
    order = (-64 * shape - 4 * suit_hcp - np.arange(4)).argsort(axis=1)
    values = SHAPE_VALUES[shape_numbers(shape)] + totals @ _ADDED
    values[:, _SUIT_SLOTS] += _FEATURES[ranks]
    values[:, _TRICKS] += likely * 2 / 3
    values[np.arange(len(ranks)), _BEST + order[:, 0]] = 1
    priority = _PRIORITIES[order @ _ORDER_KEY]
    return Evaluation(
        ranks, shape, suit_hcp, hcp, sure, likely, possible, values[:, _LONG] > 0, priority, values
    )


def ranks_of(hand: Hand) -> tuple[int, ...]:
    """The hand as `evaluate` takes it."""
    ranks = [0, 0, 0, 0]
    for suit, rank in hand.cards:
        ranks[suit] |= 1 << rank - 2
    return tuple(ranks)


def ranks_in(masks: Masks) -> Ints:
    """Each mask as the four suits that `evaluate` takes."""
    return (masks[..., None] >> _SUIT_SHIFTS & np.uint64(0x1FFF)).astype(np.int64)


@lru_cache(maxsize=64)
def evaluate_one(hand: Hand) -> Evaluation:
    return evaluate([ranks_of(hand)])

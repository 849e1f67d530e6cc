"""What a hand is worth before anyone has called."""

from functools import lru_cache
from itertools import permutations
from typing import NamedTuple

from overcall_bots.bidding.codes import SUITS
from overcall_bots.bidding.features import HAND_SLOTS, SLOT, SLOTS
from overcall_protocol.rules import Hand

Shape = tuple[int, ...]
"""Four lengths, from clubs up."""
PRIORITIES = tuple(permutations((3, 2, 1, 0)))
"""The order of the suits for each priority code, from 1."""
LONG_SUIT = 6


class Holding(NamedTuple):
    """One suit of a hand."""

    length: int
    hcp: int
    ace: int
    king: int
    queen: int
    jack: int
    ten: int
    likely: int
    possible: int
    stopper: int


@lru_cache(maxsize=8192)
def _holding(ranks: int) -> Holding:
    length = ranks.bit_count()
    ace, king, queen, jack, ten = (ranks >> place & 1 for place in (12, 11, 10, 9, 8))
    # An honour is likely to win only with enough cards to guard it, or a higher one beside it.
    likely = (
        (king and length >= 2)
        + (queen and length >= 3 - (ace or king))
        + (jack and length >= 4 - (ace or king or queen))
    )
    stopper = ace or (king and length >= 2) or (queen and length >= 3) or (jack and length >= 4)
    hcp = 4 * ace + 3 * king + 2 * queen + jack
    return Holding(length, hcp, ace, king, queen, jack, ten, likely, max(length - 3, 0), int(stopper))


@lru_cache(maxsize=560)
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


ADDED_TO_HCP = frozenset(
    slot for slot, (name, _) in enumerate(SLOTS) if name in ("hcp", "points", "opening-count", "support")
)


class Evaluation:
    """A hand's figures. `values` has one for each hand slot; the inputs feed the trick estimate."""

    def __init__(self, ranks: tuple[int, ...]) -> None:
        """`ranks` has a bit for each card of each suit, from clubs up and from the two up."""
        suits = self.suits = tuple(map(_holding, ranks))
        self.shape = tuple(suit.length for suit in suits)
        self.hcp = sum(suit.hcp for suit in suits)
        self.sure = sum(suit.ace for suit in suits)
        self.likely = sum(suit.likely for suit in suits)
        self.possible = sum(suit.possible for suit in suits)
        self.long_suit = max(self.shape) >= LONG_SUIT
        order = sorted(SUITS, key=lambda suit: (suits[suit].length, suits[suit].hcp, suit), reverse=True)
        self.order = tuple(order)
        self.priority = PRIORITIES.index(self.order) + 1
        self.values = self._values()
        self.suit_inputs = tuple(map(_suit_inputs, suits))

    @property
    def inputs(self) -> tuple[float, ...]:
        return (
            (self.hcp - 10) / 4,
            self.sure - 1,
            (self.likely - 2) / 2,
            (self.possible - 2) / 2,
            self.long_suit,
        )

    def _values(self) -> list[float]:
        values = [0.0] * HAND_SLOTS
        for slot, value in shape_values(self.shape).items():
            values[slot] = value + self.hcp if slot in ADDED_TO_HCP else value
        values[SLOT["aces", ()]] = values[SLOT["sure", ()]] = self.sure
        values[SLOT["kings", ()]] = sum(suit.king for suit in self.suits)
        values[SLOT["likely", ()]] = self.likely
        values[SLOT["possible", ()]] = self.possible
        values[SLOT["tricks", ()]] = self.sure + self.likely * 2 / 3 + self.possible
        values[SLOT["best", (PRIORITIES[self.priority - 1][0],)]] = 1
        for number, suit in enumerate(self.suits):
            key = (number,)
            values[SLOT["quality", key]] = suit.hcp + suit.ten
            values[SLOT["honours", key]] = suit.ace + suit.king + suit.queen + suit.jack + suit.ten
            values[SLOT["top-honours", key]] = suit.ace + suit.king + suit.queen
            values[SLOT["keycards", key]] = self.sure + suit.king
            values[SLOT["stopper", key]] = suit.stopper
            values[SLOT["control", key]] = int(suit.ace or suit.king or suit.length <= 1)
        return values


@lru_cache(maxsize=1024)
def _suit_inputs(suit: Holding) -> tuple[float, ...]:
    return (
        (suit.length - 3.25) / 1.5,
        max(2 - suit.length, 0),
        suit.ace,
        suit.king,
        suit.queen,
        (2 * suit.jack + suit.ten) / 3,
        suit.likely / 2,
        suit.stopper,
    )


def ranks_of(hand: Hand) -> tuple[int, ...]:
    """The hand as `Evaluation` takes it."""
    ranks = [0, 0, 0, 0]
    for suit, rank in hand.cards:
        ranks[suit] |= 1 << rank - 2
    return tuple(ranks)


@lru_cache(maxsize=64)
def evaluate(hand: Hand) -> Evaluation:
    return Evaluation(ranks_of(hand))

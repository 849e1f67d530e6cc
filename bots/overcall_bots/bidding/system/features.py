"""The words that a system file may use of a hand or an auction, and the degree of a term."""

from itertools import permutations
from typing import Literal, NamedTuple

from overcall_bots.bidding.system.codes import SUITS

NO_FLOOR, NO_CEILING = -99, 999


class Feature(NamedTuple):
    """A word that a term can use, with the number of suits that it takes and the width of its soft edge.

    A `hand` feature needs only the cards, and a `view` one the auction too. An `auction` feature needs no
    cards, and a `call` one needs only the row's call and suits.
    """

    source: Literal["hand", "view", "auction", "call"]
    suits: int = 0
    soft: float = 0.0
    flag: bool = False


FEATURES = {
    "hcp": Feature("hand", soft=1),
    "points": Feature("hand", soft=1),
    "opening-count": Feature("hand", soft=1),
    "aces": Feature("hand"),
    "kings": Feature("hand"),
    "sure": Feature("hand"),
    "likely": Feature("hand"),
    "possible": Feature("hand"),
    "tricks": Feature("hand", soft=0.5),
    "shortest": Feature("hand"),
    "balanced": Feature("hand", flag=True),
    "semi-balanced": Feature("hand", flag=True),
    "long-suit": Feature("hand", flag=True),
    "length": Feature("hand", 1),
    "support": Feature("hand", 1, soft=1),
    "quality": Feature("hand", 1, soft=1),
    "honours": Feature("hand", 1),
    "top-honours": Feature("hand", 1),
    "keycards": Feature("hand", 1),
    "stopper": Feature("hand", 1, flag=True),
    "control": Feature("hand", 1, flag=True),
    "king": Feature("hand", 1, flag=True),
    "queen": Feature("hand", 1, flag=True),
    "longest": Feature("hand", 1, flag=True),
    "top": Feature("hand", 1, flag=True),
    "best": Feature("hand", 1, flag=True),
    "longer": Feature("hand", 2),
    "first": Feature("view", 1, flag=True),
    "defending": Feature("view", flag=True),
    "expected-level": Feature("view"),
    "game-chance": Feature("view", 1, soft=5),
    "slam-chance": Feature("view", 1, soft=5),
    "grand-chance": Feature("view", 1, soft=5),
    "level": Feature("call"),
    "skips": Feature("call"),
    "part-score": Feature("call", flag=True),
    "major": Feature("call", 1, flag=True),
    "minor": Feature("call", 1, flag=True),
    "above": Feature("call", 2, flag=True),
    **dict.fromkeys(
        (
            *("vulnerable", "they-vulnerable", "passed", "partner-passed", "opener", "responder"),
            *("ours", "partners-bid", "notrump", "game", "doubled", "balancing", "artificial", "over"),
            *("forced", "game-forced", "invited", "signed-off", "limited", "partner-limited", "captain"),
            *("fit", "suit-agreed", "major-agreed", "their-fit", "our-hand", "forcing-pass"),
            *("penalty-doubles", "preempted", "partner-balanced", "slam-try"),
        ),
        Feature("auction", flag=True),
    ),
    **dict.fromkeys(
        (
            *("seat", "skipped", "cooperation", "competition", "own-calls", "standing-level"),
            *("partner-points", "partner-aces", "partner-suits", "notrump-top"),
        ),
        Feature("auction"),
    ),
    **dict.fromkeys(
        (
            *("standing", "new", "wanted", "opposing", "trumps", "agreed"),
            *("own-suit", "partner-suit", "partner-last", "cued"),
        ),
        Feature("auction", 1, flag=True),
    ),
    "partner": Feature("auction", 1),
    "shown": Feature("auction", 1),
}
CONDITIONS = frozenset(name for name, feature in FEATURES.items() if feature.source in ("call", "auction"))
"""The features that need no cards."""
STRENGTHS = ("hcp", "points", "support")
COUNTABLE = (*STRENGTHS, "length", "aces", "kings", "keycards")
RELATIVE = {
    "together": (*COUNTABLE, "stopper", "control", "king", "queen"),
    "extra": COUNTABLE,
    "expected": (*STRENGTHS, "length"),
    "at-best": (*STRENGTHS, "length"),
}
"""The words that count a term with what has been shown, and the features that each can go with."""

SLOTS: tuple[tuple[str, tuple[int, ...]], ...] = tuple(
    (name, suits)
    for source in ("hand", "view")
    for name, feature in FEATURES.items()
    if feature.source == source
    for suits in permutations(SUITS, feature.suits)
)
"""Each feature with each choice of suits. A hand's values are listed in this order."""
SLOT = {key: slot for slot, key in enumerate(SLOTS)}
HAND_SLOTS = sum(FEATURES[name].source == "hand" for name, _ in SLOTS)
HCP, POINTS, ACES = SLOT["hcp", ()], SLOT["points", ()], SLOT["aces", ()]
LENGTH, SUPPORT, STOPPER = (SLOT[name, (0,)] for name in ("length", "support", "stopper"))
"""The slot for clubs; the other suits follow it."""


class Test(NamedTuple):
    """A term with its suits and its range settled. The degree is a half just outside the range."""

    slot: int
    low: float
    high: float
    soft: float

    def margin(self, value: float) -> float:
        """How far the value is inside the range; negative outside it."""
        return min(value - self.low, self.high - value) + 0.5

    def trapezoid(self) -> tuple[float | None, ...]:
        """Where the degree leaves 0, reaches 1, leaves 1 and reaches 0. An open side is None."""
        outer, inner = (0.5 + self.soft, 0.5 - self.soft) if self.soft else (0, 0)
        rising = (None, None) if self.low <= NO_FLOOR else (self.low - outer, self.low - inner)
        falling = (None, None) if self.high >= NO_CEILING else (self.high + inner, self.high + outer)
        return (*rising, *falling)


Clause = tuple[Test, ...]
"""Tests joined by `or`: the greatest degree counts."""
Alternative = tuple[Clause, ...]
"""Clauses that must all hold: their degrees multiply."""

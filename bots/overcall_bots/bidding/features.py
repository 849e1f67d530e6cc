"""The words that a system file may use of a hand or an auction, and the degree of a term."""

from itertools import permutations
from typing import Literal, NamedTuple

from overcall_bots.bidding.codes import SUITS

NO_FLOOR, NO_CEILING = -99, 999


class Feature(NamedTuple):
    """A `hand` feature needs only the cards, a `view` one the auction too, an `auction` one no cards."""

    source: Literal["hand", "view", "auction"]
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
    "vulnerable": Feature("auction", flag=True),
    "they-vulnerable": Feature("auction", flag=True),
    "passed": Feature("auction", flag=True),
    "partner-passed": Feature("auction", flag=True),
    "balancing": Feature("auction", flag=True),
    "game-forced": Feature("auction", flag=True),
    "fit": Feature("auction", flag=True),
    "over": Feature("auction", flag=True),
    "skipped": Feature("auction"),
    "seat": Feature("auction"),
    "level": Feature("auction"),
    "cooperation": Feature("auction"),
    "competition": Feature("auction"),
    "own-calls": Feature("auction"),
    "partner-points": Feature("auction"),
    "partner-aces": Feature("auction"),
    "skips": Feature("auction"),
    "artificial": Feature("auction", flag=True),
    "standing": Feature("auction", 1, flag=True),
    "partner": Feature("auction", 1),
    "shown": Feature("auction", 1),
    "new": Feature("auction", 1, flag=True),
    "wanted": Feature("auction", 1, flag=True),
    "trumps": Feature("auction", 1, flag=True),
    "major": Feature("auction", 1, flag=True),
    "minor": Feature("auction", 1, flag=True),
    "above": Feature("auction", 2, flag=True),
}
STRENGTHS = ("hcp", "points", "support")
COUNTABLE = (*STRENGTHS, "length", "aces", "kings", "keycards")
"""What `together` and `extra` can go with."""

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

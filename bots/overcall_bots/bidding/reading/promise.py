"""What one seat's calls say of its hand: a crisp promise, and a fuzzy belief.

The promise serves rows, explanations and `shows`. The belief serves judgement and the sampler. It is a
fuzzy set, held as two nested sets: the hands as agreed, and those with which a player might stretch.
"""

from collections.abc import Mapping
from typing import NamedTuple

from overcall_bots.bidding.reading.hand_sets import (
    ANY_HAND,
    Outline,
    cells_between,
    outline,
    widened,
    without,
)
from overcall_bots.bidding.system.features import HCP, POINTS

_STRETCH = 2
"""The points by which a player may be outside the range of a call."""
STRETCHED = 0.04
"""The degree of a hand that needs a stretch. One that is as agreed has 1."""
_MOST_DOUBT = 0.6
_LEAST_LEFT = 0.12
"""A denial is dropped if it would leave less than this part of the hands that the call's own words allow.

Such a call is one that the bot hardly ever makes, so it says more of the player than of the hand.
"""
_WIDENINGS = (2, 2, 4, 8, 16)


class Belief(NamedTuple):
    """The averages of a fuzzy set of hands. `doubt` is the chance that the hand is not as agreed."""

    mean_hcp: float
    spread_hcp: float
    mean_lengths: tuple[float, ...]
    doubt: float


class Promise(NamedTuple):
    """All that one seat has promised and denied."""

    cells: int
    outline: Outline
    floors: Mapping[int, float]
    """By slot, the least that it has promised of what a set cannot hold, such as aces."""
    stretched: int
    """The hands of `cells`, and all others that are within a stretch of every call."""

    @property
    def least_points(self) -> int:
        return max(self.outline.points[0], int(self.floors.get(POINTS, 0)))

    def belief(self, degree: float = STRETCHED) -> Belief:
        """Each of the two sets is averaged by itself, and then they are mixed by their chances."""
        agreed, wide = self.outline, outline(self.stretched)
        doubt = min(
            degree * wide.frequency / ((1 - degree) * agreed.frequency + degree * wide.frequency), _MOST_DOUBT
        )
        gap = wide.mean_hcp - agreed.mean_hcp
        variance = agreed.variance + doubt * (wide.variance - agreed.variance + (1 - doubt) * gap * gap)
        lengths = zip(agreed.mean_lengths, wide.mean_lengths, strict=True)
        return Belief(
            agreed.mean_hcp + doubt * gap,
            max(variance, 0) ** 0.5,
            tuple([one + doubt * (other - one) for one, other in lengths]),
            doubt,
        )

    def after(self, promised: int, denied: int, floors: Mapping[int, float]) -> "Promise":
        """The promise after a call that shows the hands of `promised`, but for those of `denied`."""
        both, kept = self.cells & promised, self.floors
        stretched = self.stretched & widened(promised, _STRETCH)
        if not both:
            # A seat that contradicts itself is not believed to be any stronger than it has said.
            cells = self._reconciled(promised)
            stretched |= widened(cells, _STRETCH)
            floors = {slot: low for slot, low in floors.items() if slot != POINTS}
        elif (cells := without(both, denied)) != both:
            if cells and outline(cells).frequency >= _LEAST_LEFT * outline(both).frequency:
                stretched &= widened(ANY_HAND ^ denied, 1)
            else:
                cells = both
        if floors:
            kept = {**kept, **{slot: max(low, kept.get(slot, 0)) for slot, low in floors.items()}}
        return Promise(cells, self.outline if cells == self.cells else outline(cells), kept, stretched)

    def _reconciled(self, promised: int) -> int:
        """The hands within the earlier range of points that come nearest to a call that none of them fits.

        They have a shape that was promised before if one will do, and otherwise one that the call shows.
        """
        for earlier in (self.cells, cells_between(HCP, *self.outline.hcp)):
            near = promised
            for points in _WIDENINGS:
                if found := earlier & near:
                    return found
                near = widened(near, points)
        return self.cells


UNKNOWN = Promise(ANY_HAND, outline(ANY_HAND), {}, ANY_HAND)

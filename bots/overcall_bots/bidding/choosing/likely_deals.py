"""The deals that a seat thinks likely during the auction."""

from functools import partial

import numpy as np

from overcall_bots.arrays import Floats, Masks
from overcall_bots.bidding.choosing.clues import Clues, fits
from overcall_bots.masks import PACK_MASK, Layout
from overcall_bots.sampler import Certain, Pool, points_of, sample
from overcall_protocol.rules import Suit

# Judgement is slow to ask, so it sees only the best of the deals drawn: for partner's calls, then theirs.
_DRAWN, _FOR_PARTNER, _FOR_OPPONENTS = 6_000, 900, 500
# A call with no share of a hand counts as having this one. Opponents judge less as we do than partner does.
_LEAST_OF_PARTNER, _LEAST_OF_OPPONENT = 0.01, 0.08
# What comes off the logarithm for each card and each point outside a range, for a hand that needs a
# stretch, and for one that is beyond that too.
_A_CARD, _A_POINT, _STRETCHED, _ASTRAY = 5.0, 1.0, 1.5, 2.0


def likely_deals(clues: Clues, seat: int, hand: int, rng: np.random.Generator, scale: float = 1) -> Pool:
    """Deals in which `seat` holds the mask `hand`, weighed by the share of each call that the others made.

    `scale` is the part of the usual number of deals that are drawn and weighed.
    """
    drawn, for_partner, for_opponents = (
        round(scale * each) for each in (_DRAWN, _FOR_PARTNER, _FOR_OPPONENTS)
    )
    left, partner, right = ((seat + step) % 4 for step in (1, 2, 3))

    certain = Certain(
        tuple(hand * (each == seat) for each in range(4)), (partner, left, right), PACK_MASK ^ hand
    )
    pool = sample(certain, [_Shown(clues, each) for each in certain.hidden], drawn, rng)
    pool = pool.thinned(for_partner, rng).weighed(partial(_call_logs, clues, (partner,), _LEAST_OF_PARTNER))
    return pool.thinned(for_opponents, rng).weighed(
        partial(_call_logs, clues, (left, right), _LEAST_OF_OPPONENT)
    )


def likely_opponents(clues: Clues, held: Layout, rng: np.random.Generator) -> Pool:
    """Deals in which two partners have the cards `held`, weighed by the calls of the other two."""
    hidden = tuple(seat for seat, hand in enumerate(held) if not hand)
    certain = Certain(held, hidden, PACK_MASK ^ sum(held))
    pool = sample(certain, [_Shown(clues, each) for each in hidden], _DRAWN, rng)
    return pool.thinned(_FOR_OPPONENTS, rng).weighed(partial(_call_logs, clues, hidden, _LEAST_OF_OPPONENT))


def _call_logs(clues: Clues, seats: tuple[int, ...], least: float, deals: Masks) -> Floats:
    calls = (shares for each in seats for _, shares in clues.shares(each, deals[:, each], judged=True))
    return sum((np.log(least + (1 - least) * shares) for shares in calls), np.zeros(len(deals)))


class _Shown:
    """The belief about one seat. A hand outside it is only less likely, by how far outside it is."""

    def __init__(self, clues: Clues, seat: int) -> None:
        self._promise, self._seat = clues.promise(seat), seat

    def suit_logs(self, suit: Suit, holdings: Masks) -> Floats:
        length, shown = np.bitwise_count(holdings[:, self._seat]).astype(float), self._promise.outline
        logs: Floats = -_A_CARD * np.abs(length - length.clip(shown.shortest[suit], shown.longest[suit]))
        return logs

    def layout_logs(self, layouts: Masks) -> Floats:
        hands = layouts[:, self._seat]
        points = points_of(hands)
        outside = np.abs(points - points.clip(*self._promise.outline.hcp))
        stretched, astray = (~fits(self._promise, hands, stretched=each) for each in (False, True))
        logs: Floats = -_A_POINT * outside - _STRETCHED * stretched - _ASTRAY * astray
        return logs

"""The double-dummy tricks of a whole deal, estimated. It is a thousand times quicker than solving, which
lets lookahead score hundreds of deals.
"""

import numpy as np

from overcall_bots.arrays import Floats, Ints
from overcall_bots.bidding.choosing.estimate import doubt_of
from overcall_bots.bidding.choosing.network import Network
from overcall_bots.bidding.system.codes import NOTRUMP

_SEATS = ("declarer", "left", "dummy", "right")
_OF_DEAL = (
    *(
        "suit contract",
        "strength",
        "uneven",
        "weak hand",
        "quick losers",
        "no quick loser",
        "one quick loser",
    ),
    *("top tricks", "fit"),
)
_OF_SUIT = (
    *(f"{seat} length" for seat in _SEATS),
    *("tops", "their tops", "winners", "finesses", "their winners", "top losers", "losers to ruff"),
    *("declarer's losers", "declarer's points", "dummy's points", "points behind", "long cards"),
    *(f"{seat} {length}" for length in ("void", "singleton", "doubleton") for seat in _SEATS),
    *(f"{holder} {rank}" for holder in ("declarer", "dummy") for rank in "AKQJT"),
    *(f"behind {rank}" for rank in "AKQ"),
    *("uneven length", "dummy's ruffs", "declarer's ruffs", "slow losers", "wasted", "their wasted", "runs"),
    *("theirs runs", "solid", "unstopped", "stopped once", "their ruff", "spots"),
)
_BRIEF = 16
"""Each side suit has only these first inputs of a suit. Trumps, and the side suits added up, have all."""
INPUTS = (
    *_OF_DEAL,
    *(f"{part}: {name}" for part in ("side suits", "suit 0") for name in _OF_SUIT),
    *(f"suit {place}: {name}" for place in (1, 2, 3) for name in _OF_SUIT[:_BRIEF]),
)
_ACE_TO_TEN = np.arange(12, 7, -1)
_POINTS = np.array([4, 3, 2, 1, 0])


def preset() -> Network:
    """The rule of thumb that a fit starts from: so much a point, and so much a trump."""
    rule = {"suit contract": 0.3, "strength": 1.7, "fit": 1.5}
    return Network.of_rule(
        INPUTS, {name: (each, each) for name, each in rule.items()}, (6.2, 6.2, -0.3, -0.3)
    )


def outcomes(deals: Ints, side: int, strain: int, network: Network) -> tuple[Floats, Floats]:
    """The centre and the width of a logistic curve over the tricks, by deal and by the side's two declarers.

    `deals` has, by deal, seat and suit, a bit for each card. Side 0 is seats 0 and 2.
    """
    inputs, turned = outcome_inputs(deals, side, strain)
    outputs = network(inputs)
    outputs = np.where(turned[:, None], outputs[:, [1, 0, 3, 2]], outputs)
    return outputs[:, :2], doubt_of(outputs[:, 2:])


def outcome_inputs(deals: Ints, side: int, strain: int) -> tuple[Floats, Ints]:
    """A row for each deal, seen from the side's hand with more trumps; and 1 if that is its second."""
    rows = np.arange(len(deals))[:, None]
    lengths = np.bitwise_count(deals).astype(np.int64)
    strengths = (deals[..., None] >> _ACE_TO_TEN & 1).sum(axis=2) @ _POINTS
    claims = strengths + (0 if strain == NOTRUMP else 40 * lengths[:, :, strain])
    turned = (claims[:, side + 2] > claims[:, side]).astype(np.int64)
    seats = (side + 2 * turned[:, None] + np.arange(4)) % 4
    lengths = lengths[rows, seats]
    keys = 20 * np.maximum(lengths[:, 0], lengths[:, 2]) + lengths[:, 0] + lengths[:, 2]
    order = (-keys - 1000 * (np.arange(4) == strain)).argsort(axis=1, kind="stable")
    hands = deals[rows[..., None], seats[..., None], order[:, None]].swapaxes(0, 1)
    suits = _suit_inputs(hands)
    trumps = strain != NOTRUMP
    sides = suits[:, trumps:].sum(axis=1) / 2
    whole = _deal_inputs(hands, trumps)
    return np.column_stack([whole, sides, suits[:, 0], suits[:, 1:, :_BRIEF].reshape(len(deals), -1)]), turned


def _suit_inputs(hands: Ints) -> Floats:
    """By deal and suit. `hands` go round the table from one of ours."""
    lengths = np.bitwise_count(hands).astype(np.int64)
    ours, theirs = hands[0] | hands[2], hands[1] | hands[3]
    longer, shorter = np.maximum(lengths[0], lengths[2]), np.minimum(lengths[0], lengths[2])
    their_longer = np.maximum(lengths[1], lengths[3])
    tops, their_tops = _tops(ours, theirs), _tops(theirs, ours)
    worst, best = _winners(hands, lengths, finesses=False), _winners(hands, lengths, finesses=True)
    their_worst = _winners(hands[[1, 2, 3, 0]], lengths[[1, 2, 3, 0]], finesses=False)
    honours = hands[..., None] >> _ACE_TO_TEN & 1
    points = honours @ _POINTS
    return np.stack(
        [
            *((lengths - 3.25) / 2),
            np.minimum(tops, longer) / 2,
            np.minimum(their_tops, their_longer) / 2,
            worst / 2 - 1,
            best - worst,
            their_worst / 2 - 1,
            np.minimum(their_tops, shorter),
            np.minimum(longer - best, shorter),
            np.minimum(longer - best, lengths[0]),
            (points[0] - 2.5) / 3,
            (points[2] - 2.5) / 3,
            (points[1] - points[3]) / 3,
            np.maximum(longer - their_longer, 0) / 2,
            *(lengths == 0),
            *(lengths == 1),
            *(lengths == 2),
            *np.moveaxis(honours[0], -1, 0),
            *np.moveaxis(honours[2], -1, 0),
            *np.moveaxis(honours[1] - honours[3], -1, 0)[:3],
            np.maximum(lengths[0] - lengths[2], 0) / 2,
            np.maximum(np.minimum(lengths[0], 4) - np.maximum(lengths[2], tops), 0),
            np.maximum(np.minimum(lengths[2], 4) - np.maximum(lengths[0], tops), 0),
            np.minimum(longer - worst, np.minimum(lengths[0], 3)),
            (points[0] + points[2]) * (shorter <= 1) / 3,
            (points[1] + points[3]) * (shorter <= 1) / 3,
            (tops >= their_longer) * longer / 3,
            (their_tops >= longer) * their_longer / 3,
            (longer == worst) * 1,
            (worst == 0) * their_longer / 3,
            (worst <= 1) * np.maximum(their_longer - 3, 0),
            (their_tops > 0) * (np.minimum(lengths[1], lengths[3]) <= 1) * (shorter > 1),
            np.bitwise_count(ours & 0b11100000) / 2,
        ],
        axis=-1,
    )


def _deal_inputs(hands: Ints, trumps: bool) -> Floats:
    lengths = np.bitwise_count(hands).astype(np.int64)
    points = (hands[..., None] >> _ACE_TO_TEN & 1).sum(axis=2) @ _POINTS
    ours, theirs = hands[0] | hands[2], hands[1] | hands[3]
    longer, their_longer = np.maximum(lengths[0], lengths[2]), np.maximum(lengths[1], lengths[3])
    rounds = np.minimum(lengths[0], lengths[2]) if trumps else their_longer.copy()
    rounds[:, 0] = their_longer[:, 0]
    quick = np.minimum(_tops(theirs, ours), rounds).sum(axis=1)
    return np.column_stack(
        [
            np.full(len(quick), trumps - 0.5),
            (points[0] + points[2] - 20) / 4,
            np.abs(points[0] - points[2]) / 6,
            np.maximum(4 - np.minimum(points[0], points[2]), 0) / 2,
            quick / 2 - 1,
            quick == 0,
            quick <= 1,
            np.minimum(_tops(ours, theirs), longer).sum(axis=1) / 2 - 2,
            trumps * (lengths[0, :, 0] + lengths[2, :, 0] - 6.5) / 2,
        ]
    )


def _tops(ours: Ints, theirs: Ints) -> Ints:
    """How many of one side's cards beat all of the other's."""
    tops: Ints = np.bitwise_count(ours >> np.frexp(theirs)[1]).astype(np.int64)
    return tops


def _winners(hands: Ints, lengths: Ints, *, finesses: bool) -> Ints:
    """The tricks in each suit for hands 0 and 2, if each card that can be is captured by a higher one.

    With `finesses`, a card escapes those in front of it.
    """
    cards = (hands[..., None] >> np.arange(12, -1, -1) & 1).astype(np.int8).transpose(3, 0, 1, 2)
    rounds = np.maximum(lengths[0], lengths[2]).astype(np.int8)
    wins, threats, spare = (
        np.zeros_like(rounds),
        np.zeros((2, *rounds.shape), np.int8),
        lengths[1::2].astype(np.int8),
    )
    for card in cards:
        threats += card[1::2]
        led = (card[0] | card[2]) * (rounds > 0)
        able = (threats > 0) & (spare > 0) & (led > 0)
        if finesses:
            # A card in front must be played first. It is sure of a trick only when it can outlast ours.
            able &= (card[::2] > 0) | (threats >= spare) & (wins == 0) | (threats > 1) | (rounds == 1)
        able[1] &= ~able[0]
        threats -= able
        wins += led * ~(able[0] | able[1])
        rounds -= led
        spare -= led
    return np.asarray(wins, np.int64)

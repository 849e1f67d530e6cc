"""The tricks that an opening lead gives away double dummy, estimated from all four hands.

Solving one whole deal takes as long as estimating several hundred. The leader sees so little that many
rough verdicts choose better than a few exact ones. `benchmarks/play/fit_leads.py` fits the network.
"""

import functools
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from overcall_bots.arrays import Floats, Ints, Masks
from overcall_bots.bidding.choosing.network import Network
from overcall_bots.play.leads.single_suit import Endings, suit_numbers, tricks, tricks_after_lead
from overcall_protocol.rules import Strain

PATH = Path(__file__).with_name("lead_costs.npz")

_SHIFTS = np.arange(2, 64, 16, dtype=np.uint64)
_ACE_TO_NINE = np.arange(12, 6, -1)
_POINTS = np.array([4, 3, 2, 1, 0, 0])


def lead_costs(hands: Masks, strain: Strain, cards: Sequence[int]) -> Floats:
    """By layout and card: the chances that the lead gives away at least one trick, and at least two.

    `hands` has a row for each layout, which goes round the table from the leader.
    """
    places = np.tile([card.bit_length() - 1 for card in cards], (len(hands), 1))
    network, endings = _fitted()
    chances: Floats = 0.5 + 0.5 * np.tanh(network(lead_inputs(hands, strain, places, endings)) / 2)
    return np.minimum.accumulate(chances, axis=-1)


def holdings_of(hands: Masks) -> Ints:
    """By layout, seat and suit: a bit for each rank from the two."""
    return (hands[..., None] >> _SHIFTS & np.uint64(0x1FFF)).astype(np.int64)


@functools.cache
def _fitted() -> tuple[Network, Endings]:
    with np.load(PATH, allow_pickle=False) as arrays:
        return Network(*(arrays[part].astype(float) for part in Network._fields)), arrays["endings"]


def lead_inputs(hands: Masks, strain: Strain, places: Ints, endings: Endings) -> Floats:
    """By layout and lead, the network's inputs. `places` has the number of each lead's bit."""
    holdings = holdings_of(hands).swapaxes(0, 1)
    rows, suits = np.arange(len(hands))[:, None], places // 16
    is_trumps = np.arange(4) == strain
    numbers = suit_numbers(holdings)
    alone, our_tricks = tricks(np.stack([numbers, suit_numbers(np.roll(holdings, 1, axis=0))]), endings)
    given = tricks_after_lead(numbers[rows, suits], places % 16 - 2, endings) - alone[rows, suits]
    brief, detail = _suit_inputs(holdings, alone, our_tricks)
    sides = (~is_trumps & (suits[..., None] != np.arange(4)))[..., None]
    others = np.where(sides, brief[:, None], 0)
    whole = np.column_stack([_deal_inputs(holdings, strain), is_trumps @ brief])
    return np.concatenate(
        [
            _card_inputs(holdings[:, rows, suits], 1 << places % 16 - 2, given),
            is_trumps[suits][..., None],
            brief[rows, suits],
            detail[rows, suits],
            others.sum(axis=2) / 2,
            others.max(axis=2),
            np.repeat(whole[:, None], places.shape[1], axis=1),
        ],
        axis=-1,
    )


def _suit_inputs(holdings: Ints, alone: Ints, our_tricks: Ints) -> tuple[Floats, Floats]:
    """By layout and suit: what matters of any suit, and what matters only of the one led.

    `alone` has the tricks of declarer's side if it must open the suit, and `our_tricks` the defenders'.
    """
    lengths = np.bitwise_count(holdings).astype(np.int64)
    ours, theirs = holdings[0] | holdings[2], holdings[1] | holdings[3]
    our_long, their_long = np.maximum(lengths[0], lengths[2]), np.maximum(lengths[1], lengths[3])
    our_short, their_short = np.minimum(lengths[0], lengths[2]), np.minimum(lengths[1], lengths[3])
    our_tops, their_tops = _above(ours, theirs), _above(theirs, ours)
    owners = holdings[..., None] >> _ACE_TO_NINE & 1
    brief = [
        *((lengths - 3.25) / 2),
        *(lengths <= 1),
        *((owners @ _POINTS - 2.5) / 3),
        alone / 2 - 1,
        (alone - np.minimum(their_tops, their_long)) / 2,
        our_tricks / 2 - 0.5,
        np.minimum(our_tops, our_long) / 2,
        np.minimum(their_tops, their_long) / 2,
        np.minimum(our_tops, their_short),
        np.minimum(our_tricks, their_short),
        np.minimum(their_long - alone, their_short),
        np.maximum(alone - their_short, 0) / 2,
        np.maximum(their_long - our_long, 0) / 2,
        np.maximum(np.minimum(lengths[3], 4) - np.maximum(lengths[1], their_tops), 0),
        np.maximum(np.minimum(lengths[1], 4) - np.maximum(lengths[3], their_tops), 0),
        np.maximum(our_long - alone, 0) * (alone <= 2) / 2,
        (alone == 0) * our_long / 3,
        (their_tops >= our_long) * their_long / 3,
        np.maximum(their_short - our_short, 0) * (our_tops > 0),
        np.maximum(their_short - lengths[0], 0),
        np.maximum(their_short - lengths[2], 0),
        *owners[::2, ..., 0],
    ]
    detail = [
        *(lengths == 0),
        *(lengths == 2),
        *np.moveaxis(owners, -1, 1).reshape(-1, *ours.shape),
        *(holdings[defender] > holdings[other] for defender in (0, 2) for other in (1, 3)),
    ]
    return np.stack(brief, axis=-1), np.stack(detail, axis=-1).astype(float)


def _card_inputs(led: Ints, cards: Ints, given: Ints) -> Floats:
    """By layout and lead: the card's place in its suit, and the tricks in that suit that it gives away."""
    is_top = led[0] < 2 * cards
    inputs = [
        2 * given,
        np.maximum(cards, led[2]) > led[1] | led[3],
        is_top,
        cards >= 1 << 8,
        cards == 1 << 12,
        is_top & (cards > led[1] | led[3]),
        (cards >= 1 << 7) & (led[0] & (cards >> 1 | cards << 1) > 0),
        *(np.minimum(_above(led, cards), 3) / 2),
    ]
    return np.stack(inputs, axis=-1)


def _deal_inputs(holdings: Ints, strain: Strain) -> Floats:
    points = (holdings[..., None] >> _ACE_TO_NINE & 1).sum(axis=2) @ _POINTS
    at_notrump = np.full(points.shape[1], strain is Strain.NOTRUMP)
    return np.column_stack([at_notrump, *((points - 10) / 5), np.minimum(points[::2], 4).T / 2 - 1])


def _above(mine: Ints, others: Ints) -> Ints:
    """How many cards of a holding beat every one of `others`."""
    above: Ints = np.bitwise_count(mine >> np.frexp(others)[1]).astype(np.int64)
    return above

"""The tricks that each side can expect in each strain, from a hand and what every seat has shown."""

from functools import cache
from typing import NamedTuple

import numpy as np

from overcall_bots.arrays import Floats, Ints
from overcall_bots.bidding.codes import DOUBLE, NOTRUMP, PASS, STRAIN, SUITS, is_game
from overcall_bots.bidding.features import ACES, STOPPER
from overcall_bots.bidding.hand import ORDERS, Evaluation
from overcall_bots.bidding.network import Network
from overcall_bots.bidding.position import Position, Record
from overcall_bots.bidding.records import Force
from overcall_protocol.rules import BIDS, Contract, Risk, Seat, declarer_score

# A row of inputs: the strain, its suit, the other suits in order of priority, and the rest.
STRAIN_INPUTS, SUIT_INPUTS, GENERAL_INPUTS = 6, 21, 54
INPUTS = STRAIN_INPUTS + 4 * SUIT_INPUTS + GENERAL_INPUTS
_IS_NOTRUMP, _FIT, _STRENGTH = 0, 1, STRAIN_INPUTS + 4 * SUIT_INPUTS
_STEPS = np.arange(13) + 0.5
OURS, THEIRS = 0, 1


# Where the parts are in the flat list of all the inputs.
_SUITS_AT, _GENERAL_AT = 5 * STRAIN_INPUTS, 5 * STRAIN_INPUTS + 4 * SUIT_INPUTS
_HOLDING_INPUTS = 8


def _layout(order: list[int]) -> list[list[int]]:
    """Where each input of each strain's row is found in the flat list, for one order of the suits."""
    rows = []
    for strain in range(5):
        row = list(range(strain * STRAIN_INPUTS, (strain + 1) * STRAIN_INPUTS))
        for suit in sorted(order, key=lambda suit: suit != strain):
            row += range(_SUITS_AT + suit * SUIT_INPUTS, _SUITS_AT + (suit + 1) * SUIT_INPUTS)
        rows.append([*row, *range(_GENERAL_AT, _GENERAL_AT + GENERAL_INPUTS)])
    return rows


_LAYOUTS: Ints = np.array([_layout(order) for order in ORDERS.tolist()])


def declarers(position: Position, strain: int) -> tuple[int, int]:
    """Who would play this strain for the side on turn, and who for the other."""
    seat = position.turn
    ours, theirs = (position.namers[side % 2 * 5 + strain] for side in (seat, seat + 1))
    return (ours if ours >= 0 else seat), (theirs if theirs >= 0 else (seat + 1) % 4)


def _seat_inputs(record: Record) -> tuple[float, ...]:
    outline, last = record.picture.outline, record.last
    call = last.call if last else -1
    return (
        (outline.mean_hcp - 10) / 4,
        outline.spread_hcp / 2 - 1,
        record.picture.least_points / 8 - 1,
        min(record.actions, 4) / 2,
        min(record.passes, 3) / 2,
        record.level / 3,
        call == PASS,
        call == DOUBLE,
        bool(last and call and last.option.judged),
        call > 0 and is_game(call),
        min(last.skipped, 2) if last else 0,
    )


def trick_inputs(position: Position, hands: Evaluation) -> Floats:
    """For each hand, one row of inputs for each strain."""
    outlines = [record.picture.outline for record in (position.partner, position.left, position.right)]
    flat = np.empty((hands.size, _GENERAL_AT + GENERAL_INPUTS))
    flat[:] = _auction_inputs(position)

    # The cards and points that the averages leave over go to the seats that have promised least.
    room = 1 / (1 + 2 * (np.array([each.shortest for each in outlines]) >= 3))
    lengths = np.array([each.mean_lengths for each in outlines])
    fits = hands.shape + lengths[0] + (13 - lengths.sum(axis=0) - hands.shape) * (room[0] / room.sum(axis=0))
    doubts = [each.spread_hcp**2 + 0.01 for each in outlines]
    unplaced = 40 - sum(each.mean_hcp for each in outlines) - hands.hcp
    strength = hands.hcp + outlines[0].mean_hcp + unplaced * (doubts[0] / sum(doubts))

    suits = flat[:, _SUITS_AT:_GENERAL_AT].reshape(-1, 4, SUIT_INPUTS)
    suits[:, :, :_HOLDING_INPUTS] = hands.suit_inputs
    suits[:, :, _HOLDING_INPUTS] = flat[:, _FIT : NOTRUMP * STRAIN_INPUTS : STRAIN_INPUTS] = (fits - 6.5) / 2
    figures = np.array([strength, hands.hcp, hands.sure, hands.likely, hands.possible, hands.long_suit]).T
    flat[:, _GENERAL_AT : _GENERAL_AT + 6] = (figures - (20, 10, 1, 2, 2, 0)) / (4, 4, 1, 2, 2, 1)
    if (aces := position.partner.picture.floors.get(ACES)) is not None:
        flat[:, _GENERAL_AT + 7] = aces + hands.sure - 3
    starts = np.arange(0, flat.size, flat.shape[1])
    inputs: Floats = flat.take(_LAYOUTS[hands.priority - 1] + starts[:, None, None])
    return inputs


def _auction_inputs(position: Position) -> list[float]:
    """The flat list of inputs, with 0 for each that depends on the hand."""
    me, partner, left, right = position.me, position.partner, position.left, position.right
    mine, ours, lefts, rights = (record.picture.outline for record in (me, partner, left, right))
    asked, floors = partner.last, partner.picture.floors
    named = STRAIN[asked.call] if asked and not asked.option.alert else -1
    flat: list[float] = []
    for strain in range(5):
        we, they = declarers(position, strain)
        flat += (
            strain == NOTRUMP,
            0,
            we != position.turn,
            (they - position.turn) % 4 == 3,
            strain == named,
            strain == STRAIN[position.highest],
        )
    for suit in SUITS:
        flat += [0] * (_HOLDING_INPUTS + 1)
        flat += (
            (ours.mean_lengths[suit] - 3.25) / 1.5,
            (lefts.mean_lengths[suit] - 3.25) / 1.5,
            (rights.mean_lengths[suit] - 3.25) / 1.5,
            (mine.mean_lengths[suit] - 3.25) / 1.5,
            ours.shortest[suit] / 3,
            ours.longest[suit] <= 1,
            min(me.shown[suit], 3) / 2,
            min(partner.shown[suit], 3) / 2,
            min(left.shown[suit], 3) / 2,
            min(right.shown[suit], 3) / 2,
            floors.get(STOPPER + suit, 0),
            suit == named,
        )
    flat += [0] * 6
    flat += (
        ACES in floors,
        0,
        position.game_forces[position.turn % 2],
        bool(asked and asked.option.force is Force.INVITATIONAL),
    )
    for record in (me, partner, left, right):
        flat += _seat_inputs(record)
    return flat


def preset_tricks() -> Network:
    """The rule of thumb that a fit starts from: so much a point, and so much a trump."""
    linear = np.zeros((INPUTS, 4))
    linear[_IS_NOTRUMP, :2] = -0.7
    linear[_FIT, :2] = 1.5, -1.5
    linear[_STRENGTH, :2] = 1.7, -1.7
    return Network.of_rule(linear, np.array([6.8, 6.8, -0.3, -0.3]))


@cache
def score_table(vulnerable: bool) -> Floats:
    """Declarer's score by strain, risk, level (from 0) and tricks."""
    scores = [
        [
            [declarer_score(Contract(bid, risk, Seat.NORTH), vulnerable, tricks) for tricks in range(14)]
            for bid in BIDS
        ]
        for risk in Risk
    ]
    return np.array(scores, float).reshape(3, 7, 5, 14).transpose(2, 0, 1, 3)


@cache
def _score_steps(vulnerable: tuple[bool, bool]) -> tuple[Floats, Floats]:
    """For both sides: the score with no tricks, and what each trick adds. A last risk is 'punished'."""
    tables = np.array([score_table(each) for each in vulnerable])
    punished = np.minimum(tables[:, :, :1], tables[:, :, 1:2])
    tables = np.concatenate([tables, punished], axis=2).reshape(2, 5, 28, 14) / 100
    return tables[:, :, None, :, 0].copy(), np.diff(tables).swapaxes(2, 3).copy()


class Estimate(NamedTuple):
    """Arrays by hand, side (ours first) and strain; `inputs` has no sides."""

    inputs: Floats
    tricks: Floats
    doubt: Floats
    chances: Floats
    """Then by level from 0: the chance of making it."""
    scores: Floats
    """Then by risk (none, doubled, redoubled, doubled only when it fails) and level: hundreds of points."""


def estimate(position: Position, hands: Evaluation, network: Network) -> Estimate:
    inputs = trick_inputs(position, hands)
    outputs = network(inputs.reshape(-1, INPUTS)).reshape(-1, 5, 4).swapaxes(1, 2)
    tricks, doubt = outputs[:, :2], doubt_of(outputs[:, 2:])
    at_least = 0.5 + 0.5 * np.tanh((tricks[..., None] - _STEPS) / (2 * doubt[..., None]))
    side = position.turn % 2
    base, steps = _score_steps((position.vulnerable[side], position.vulnerable[1 - side]))
    scores = (base + at_least.transpose(1, 2, 0, 3) @ steps).reshape(2, 5, -1, 4, 7)
    return Estimate(inputs, tricks, doubt, at_least[..., 6:], scores.transpose(2, 0, 1, 3, 4))


def doubt_of(outputs: Floats) -> Floats:
    """The width of a logistic curve over the tricks. A network gives its centre, and the width's log."""
    return np.exp(np.minimum(np.maximum(outputs, -2), 2))

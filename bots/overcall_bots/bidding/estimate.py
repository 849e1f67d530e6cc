"""The tricks that each side can expect in each strain, from one hand and what every seat has shown."""

from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from overcall_bots.bidding.codes import DOUBLE, NOTRUMP, PASS, STRAIN, SUITS, is_game
from overcall_bots.bidding.features import ACES, STOPPER
from overcall_bots.bidding.hand import PRIORITIES, Evaluation
from overcall_bots.bidding.network import Network
from overcall_bots.bidding.picture import Floats
from overcall_bots.bidding.position import Position, Record
from overcall_bots.bidding.records import Force
from overcall_protocol.rules import BIDS, Contract, Risk, Seat, declarer_score

# A row of inputs: the strain, its suit, the other suits in order of priority, and the rest.
STRAIN_INPUTS, SUIT_INPUTS, GENERAL_INPUTS = 6, 21, 54
INPUTS = STRAIN_INPUTS + 4 * SUIT_INPUTS + GENERAL_INPUTS
_IS_NOTRUMP, _FIT, _STRENGTH = 0, 1, STRAIN_INPUTS + 4 * SUIT_INPUTS
_STEPS = np.arange(13) + 0.5
OURS, THEIRS = 0, 1


@cache
def _layout(priority: int) -> NDArray[np.intp]:
    """Where each input of each strain's row is found in the flat list of all of them."""
    rows = []
    for strain in range(5):
        row = list(range(strain * STRAIN_INPUTS, (strain + 1) * STRAIN_INPUTS))
        for suit in sorted(PRIORITIES[priority - 1], key=lambda suit: suit != strain):
            start = 5 * STRAIN_INPUTS + suit * SUIT_INPUTS
            row += range(start, start + SUIT_INPUTS)
        start = 5 * STRAIN_INPUTS + 4 * SUIT_INPUTS
        rows.append([*row, *range(start, start + GENERAL_INPUTS)])
    return np.array(rows)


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


def trick_inputs(position: Position, hand: Evaluation) -> Floats:
    """One row of inputs for each strain."""
    me, partner, left, right = position.me, position.partner, position.left, position.right
    mine, ours, lefts, rights = (record.picture.outline for record in (me, partner, left, right))
    asked, floors = partner.last, partner.picture.floors
    named = STRAIN[asked.call] if asked and not asked.option.alert else -1
    fits, suits = [], list[float]()
    for suit in SUITS:
        # The cards that the averages leave over go to the seats that have promised least.
        room = [1 / (1 + 2 * (each.shortest[suit] >= 3)) for each in (ours, lefts, rights)]
        lengths = ours.mean_lengths[suit], lefts.mean_lengths[suit], rights.mean_lengths[suit]
        fit = hand.shape[suit] + lengths[0] + (13 - hand.shape[suit] - sum(lengths)) * room[0] / sum(room)
        fits.append(fit)
        suits += hand.suit_inputs[suit]
        suits += (
            (fit - 6.5) / 2,
            (lengths[0] - 3.25) / 1.5,
            (lengths[1] - 3.25) / 1.5,
            (lengths[2] - 3.25) / 1.5,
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
    flat: list[float] = []
    for strain in range(5):
        we, they = declarers(position, strain)
        notrump = strain == NOTRUMP
        flat += (
            notrump,
            0 if notrump else (fits[strain] - 6.5) / 2,
            we != position.turn,
            (they - position.turn) % 4 == 3,
            strain == named,
            strain == STRAIN[position.highest],
        )
    doubts = [each.spread_hcp**2 + 0.01 for each in (ours, lefts, rights)]
    unplaced = 40 - hand.hcp - ours.mean_hcp - lefts.mean_hcp - rights.mean_hcp
    strength = hand.hcp + ours.mean_hcp + unplaced * doubts[0] / sum(doubts)
    flat += suits
    flat += (
        (strength - 20) / 4,
        *hand.inputs,
        ACES in floors,
        (floors[ACES] + hand.sure - 3) if ACES in floors else 0,
        position.game_forces[position.turn % 2],
        bool(asked and asked.option.force is Force.INVITATIONAL),
    )
    for record in (me, partner, left, right):
        flat += _seat_inputs(record)
    return np.array(flat, float)[_layout(hand.priority)]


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
    return tables[..., 0].copy(), np.diff(tables)


class Estimate(NamedTuple):
    """Arrays by side (ours first) and strain."""

    inputs: Floats
    tricks: Floats
    doubt: Floats
    chances: Floats
    """Then by level from 0: the chance of making it."""
    scores: Floats
    """Then by risk (none, doubled, redoubled, doubled only when it fails) and level: hundreds of points."""


def estimate(position: Position, hand: Evaluation, network: Network) -> Estimate:
    """The network gives the centre and the width of a logistic curve over the tricks."""
    inputs = trick_inputs(position, hand)
    outputs = network(inputs).T
    tricks, doubt = outputs[:2], np.exp(np.minimum(np.maximum(outputs[2:], -2), 2))
    at_least = 0.5 + 0.5 * np.tanh((tricks[:, :, None] - _STEPS) / (2 * doubt[:, :, None]))
    side = position.turn % 2
    base, steps = _score_steps((position.vulnerable[side], position.vulnerable[1 - side]))
    scores = base + (steps @ at_least[..., None])[..., 0]
    return Estimate(inputs, tricks, doubt, at_least[:, :, 6:], scores.reshape(2, 5, 4, 7))

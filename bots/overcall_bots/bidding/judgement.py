"""Judgement: what each call that the hand may make is worth, where the book leaves the choice open."""

from math import asinh

import numpy as np

from overcall_bots.bidding.codes import (
    DOUBLE,
    GAME_LEVEL,
    LEVEL,
    NOTRUMP,
    PASS,
    REDOUBLE,
    STRAIN,
    cheapest_level,
    is_game,
)
from overcall_bots.bidding.estimate import (
    GENERAL_INPUTS,
    OURS,
    STRAIN_INPUTS,
    SUIT_INPUTS,
    THEIRS,
    preset_tricks,
)
from overcall_bots.bidding.meaning import Option
from overcall_bots.bidding.natural import natural_calls
from overcall_bots.bidding.network import Model, Network
from overcall_bots.bidding.picture import Floats
from overcall_bots.bidding.records import Force
from overcall_bots.bidding.view import View

CALL_INPUTS, TURN_INPUTS = 31, 34
INPUTS = CALL_INPUTS + TURN_INPUTS + STRAIN_INPUTS + SUIT_INPUTS + GENERAL_INPUTS
_GAIN, _IS_PASS, _IS_DOUBLE, _WISH = range(4)


def preset() -> Model:
    """Judgement before any fit: play the contract that the rule of thumb values most."""
    linear = np.zeros((INPUTS, 1))
    linear[[_GAIN, _IS_PASS, _IS_DOUBLE, _WISH], 0] = 3, 0.4, -1, 0.2
    return Model(preset_tricks(), Network.of_rule(linear, np.zeros(1)))


def open_options(view: View) -> list[Option]:
    """Every meaning that judgement considers, whether or not the hand fits it."""
    position = view.position
    options = [option for option in position.rows if option.judged and option.call != PASS]
    options += position.judged_options(PASS) if PASS in position.book_calls or not position.forced else ()
    for call in natural_calls(position, view.hand):
        if call not in position.book_calls:
            options += position.judged_options(call)
    return options


def candidates(view: View) -> list[Option]:
    """The calls that the hand may make, each with the first meaning that it fits at least by half."""
    fitting: dict[int, Option] = {}
    for option in open_options(view):
        if option.call not in fitting and view.degree(option.alternatives) >= 0.5:
            fitting[option.call] = option
    return list(fitting.values())


def worths(view: View, options: list[Option]) -> Floats:
    """Each call's worth in IMPs. Only the differences mean anything."""
    return view.model.worth(call_inputs(view, options))[:, 0].round(9)


def call_inputs(view: View, options: list[Option]) -> Floats:
    """One row of inputs for each call. A pass is valued as playing the contract that stands."""
    position, hand = view.position, view.hand
    scores, blended = view.estimate.scores, view.worths.tolist()
    tricks, doubt = view.estimate.tricks.tolist(), view.estimate.doubt.tolist()
    holder = OURS if position.ours or not position.highest else THEIRS
    standing = 0.0
    if position.highest:
        strain, level = STRAIN[position.highest], LEVEL[position.highest] - 1
        standing = (
            scores[holder, strain, position.risk, level] if position.risk else blended[holder][strain][level]
        )
        standing *= 1 - 2 * holder
    best = blended[OURS][STRAIN[view.expected]][LEVEL[view.expected] - 1]
    games = [blended[OURS][strain][GAME_LEVEL[strain] - 1] for strain in range(5)]
    turn = _turn_inputs(view, standing, best, max(games))
    rows, strains = [], []
    for option in options:
        call, bids = option.call, option.call > REDOUBLE
        contract = call if bids else position.highest
        side, strain, level = (OURS if bids else holder), STRAIN[contract], max(LEVEL[contract], 1)
        if option.alert and bids and option.role_suit >= 0:
            strain = option.role_suit
        sign = 1 - 2 * side
        plain, doubled, redoubled, _ = scores[side, strain, :, level - 1].tolist()
        forcing = option.force in (Force.ROUND, Force.GAME)
        if forcing:
            worth = max(best, standing) - 0.2
        elif bids:
            worth = blended[OURS][strain][level - 1]
        else:
            worth = {PASS: standing, DOUBLE: -doubled, REDOUBLE: redoubled}[call]
        suit = bids and strain != NOTRUMP
        rows.append(
            (
                asinh((worth - standing) / 1.5),
                call == PASS,
                call == DOUBLE and not forcing,
                view.suits[strain] * bids,
                call == DOUBLE and forcing,
                forcing and bids,
                option.in_book,
                option.alert,
                option.force is Force.INVITATIONAL,
                bids and strain == NOTRUMP,
                bids and strain in (2, 3),
                bids and is_game(call),
                bids and level == 6,
                bids and level == 7,
                bids * level / 3,
                bids and min(level - cheapest_level(position.highest, STRAIN[call]), 2),
                bids and view.levels[level - 1],
                bids and call == view.expected,
                suit and view.queue.index(strain) / 2,
                suit
                and (hand.shape[strain] + position.partner.picture.outline.shortest[strain] - level - 6) / 2,
                suit and (hand.shape[strain] - position.me.picture.outline.shortest[strain]) / 3,
                bids and position.ours and strain == STRAIN[position.highest],
                asinh((worth - max(best, standing)) / 1.5),
                asinh(sign * plain / 2),
                asinh(sign * doubled / 2),
                bids and asinh((games[strain] - worth) / 1.5),
                bids and asinh((max(games) - worth) / 1.5),
                sign * (2 * view.estimate.chances[side, strain, level - 1] - 1),
                sign * asinh(tricks[side][strain] - level - 6),
                doubt[side][strain] * 2 - 1,
                call == PASS and position.passes == 2,
                *turn,
            )
        )
        strains.append(strain)
    shared = view.estimate.inputs[strains]
    return np.concatenate(
        [np.array(rows, float), shared[:, : STRAIN_INPUTS + SUIT_INPUTS], shared[:, -GENERAL_INPUTS:]], axis=1
    )


def _turn_inputs(view: View, standing: float, best: float, game: float) -> tuple[float, ...]:
    position, hand = view.position, view.hand
    side, wanted = position.turn % 2, position.wanted
    theirs = hand.suits[wanted] if wanted >= 0 else None
    their_best = view.worths[THEIRS].max(axis=1).tolist()
    return (
        position.vulnerable[side],
        position.vulnerable[1 - side],
        position.ours,
        position.bidder == position.turn,
        position.risk > 0,
        position.passes == 1,
        position.passes == 2,
        position.forced,
        LEVEL[position.highest] / 3,
        is_game(position.highest),
        STRAIN[position.highest] == NOTRUMP,
        position.skipped > 0,
        position.partner.actions > 0,
        position.left.actions + position.right.actions > 0,
        min(position.competition[wanted], 3) / 2,
        view.defending,
        (theirs.length - 2.5) / 1.5 if theirs else 0,
        theirs.hcp / 3 if theirs else 0,
        (max(position.fits) - 6) / 2,
        (hand.hcp - position.me.picture.outline.mean_hcp) / 3,
        asinh(standing / 2),
        asinh(best / 2),
        asinh(game / 2),
        asinh(max(their_best) / 2),
        asinh(their_best[wanted] / 2),
        view.chance(view.expected),
        LEVEL[view.expected] / 3,
        *view.levels,
    )

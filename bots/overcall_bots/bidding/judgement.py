"""Judgement: what each call that the hand may make is worth, where the book leaves the choice open."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from overcall_bots.arrays import Flags, Floats, Ints
from overcall_bots.bidding.codes import (
    DOUBLE,
    FIRST_BID,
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
from overcall_bots.bidding.estimate import INPUTS as TRICK_INPUTS
from overcall_bots.bidding.meaning import Option
from overcall_bots.bidding.natural import natural_calls, natural_option
from overcall_bots.bidding.network import Model, Network
from overcall_bots.bidding.outcome import preset_outcome
from overcall_bots.bidding.position import Position
from overcall_bots.bidding.records import Force
from overcall_bots.bidding.terms import terms_of
from overcall_bots.bidding.view import View

CALL_INPUTS, TURN_INPUTS = 31, 34
INPUTS = CALL_INPUTS + TURN_INPUTS + STRAIN_INPUTS + SUIT_INPUTS + GENERAL_INPUTS
_GAIN, _IS_PASS, _IS_DOUBLE, _WISH = range(4)
_SHARED = np.r_[: STRAIN_INPUTS + SUIT_INPUTS, TRICK_INPUTS - GENERAL_INPUTS : TRICK_INPUTS]
"""The inputs of the trick estimate that the worth of a call is given too."""
_GAMES = np.array(GAME_LEVEL) - 1


def preset() -> Model:
    """Judgement before any fit: play the contract that the rule of thumb values most."""
    linear = np.zeros((INPUTS, 1))
    linear[[_GAIN, _IS_PASS, _IS_DOUBLE, _WISH], 0] = 3, 0.4, -1, 0.2
    return Model(preset_tricks(), Network.of_rule(linear, np.zeros(1)), preset_outcome())


class Menu(NamedTuple):
    """The meanings that judgement considers. The arrays have a row for each hand and a column for each."""

    options: list[Option]
    considered: Flags
    degrees: Floats
    fitting: Flags
    """The calls that the hand may make, each with the first meaning that it fits at least by half."""


def menu(view: View) -> Menu:
    position = view.position
    options = [option for option in position.rows if option.judged and option.call != PASS]
    options += position.judged_options(PASS) if PASS in position.book_calls or not position.forced else ()
    agreed = len(options)
    calls, weighed = natural_calls(position, view.hands)
    wanted = np.flatnonzero(weighed.any(axis=0))
    options += [natural_option(position, calls[place]) for place in wanted.tolist()]
    considered = np.ones((view.hands.size, len(options)), bool)
    considered[:, agreed:] = weighed[:, wanted]
    degrees = view.degrees(terms_of(options))
    fitting = considered & (degrees >= 0.5)
    for later in range(agreed):
        for earlier in range(later):
            if options[earlier].call == options[later].call:
                fitting[:, later] &= ~fitting[:, earlier]
    return Menu(options, considered, degrees, fitting)


def worths(view: View, options: list[Option], fitting: Flags) -> Floats:
    """Each fitting call's worth in IMPs behind the hand's best, and minus infinity for the others."""
    values = np.full(fitting.shape, -np.inf)
    used = np.flatnonzero(fitting.any(axis=0))
    rows, columns = fitting[:, used].nonzero()
    inputs = call_inputs(view, [options[place] for place in used.tolist()], rows, columns)
    values[rows, used[columns]] = view.model.worth(inputs)[:, 0].round(9)
    values -= values.max(axis=1, keepdims=True)
    return values


def call_inputs(view: View, options: list[Option], rows: Ints, columns: Ints) -> Floats:
    """A row of inputs for each pair of a hand in `rows` and an option in `columns`.

    A pass is valued as playing the contract that stands.
    """
    position, estimate = view.position, view.estimate
    holder = OURS if position.ours or not position.highest else THEIRS
    standing = np.zeros(view.hands.size)
    if position.highest:
        worths = estimate.scores[:, :, :, position.risk] if position.risk else view.worths
        standing = worths[:, holder, STRAIN[position.highest], LEVEL[position.highest] - 1] * (1 - 2 * holder)
    best_level, best_strain = np.divmod(view.expected - FIRST_BID, 5)
    best = view.worths[np.arange(view.hands.size), OURS, best_strain, best_level]
    games = view.worths[:, OURS, np.arange(5), _GAMES]
    game = games.max(axis=1)
    turn = _turn_inputs(view, standing, best, game)

    facts = np.array([_call_facts(position, option, holder) for option in options])[columns].T
    call, side, strain, level, bids, forcing, suit = facts[:7].astype(np.int64)
    sign, at = 1 - 2 * side, (rows, side, strain)
    plain, doubled, redoubled, _ = estimate.scores[rows, side, strain, :, level].T
    standing, aim = standing[rows], np.maximum(best, standing)[rows]
    played = np.choose(np.minimum(call, FIRST_BID), (standing, -doubled, redoubled, view.worths[*at, level]))
    worth = np.where(forcing, aim - 0.2, played)
    length = view.hands.shape[rows, strain % 4]
    shown = np.array([record.picture.outline.shortest for record in (position.partner, position.me)])
    facing, promised = shown[:, strain % 4]
    gain, regret, to_game, to_best_game = np.arcsinh(
        np.array([worth - standing, worth - aim, games[rows, strain] - worth, game[rows] - worth]) / 1.5
    )
    inputs: list[NDArray[Any]] = [
        gain,
        *facts[7:9],
        view.suits[rows, strain] * bids,
        *facts[9:21],
        view.levels[rows, level] * bids,
        call == view.expected[rows],
        suit * view.places[rows, strain] / 2,
        suit * (length + facing - level - 7) / 2,
        suit * (length - promised) / 3,
        facts[21],
        regret,
        np.arcsinh(sign * plain / 2),
        np.arcsinh(sign * doubled / 2),
        bids * to_game,
        bids * to_best_game,
        sign * (2 * estimate.chances[*at, level] - 1),
        sign * np.arcsinh(estimate.tricks[at] - level - 7),
        estimate.doubt[at] * 2 - 1,
        facts[22],
    ]
    return np.concatenate([np.array(inputs).T, turn[rows], estimate.inputs[rows, strain][:, _SHARED]], axis=1)


def _call_facts(position: Position, option: Option, holder: int) -> tuple[float, ...]:
    """Seven numbers that say which contract a call concerns, and then its inputs that need no hand."""
    call, bids = option.call, option.call > REDOUBLE
    contract = call if bids else position.highest
    strain, level = STRAIN[contract] % 5, max(LEVEL[contract], 1)
    if option.alert and bids and option.role_suit >= 0:
        strain = option.role_suit
    forcing = option.force in (Force.ROUND, Force.GAME)
    return (
        *(call, OURS if bids else holder, strain, level - 1, bids, forcing, bids and strain != NOTRUMP),
        call == PASS,
        call == DOUBLE and not forcing,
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
        bids and position.ours and strain == STRAIN[position.highest],
        float(call == PASS and position.passes == 2),
    )


def _turn_inputs(view: View, standing: Floats, best: Floats, game: Floats) -> Floats:
    position, hands = view.position, view.hands
    side, wanted = position.turn % 2, position.wanted
    theirs = view.worths[:, THEIRS].max(axis=2)
    inputs = np.zeros((hands.size, TURN_INPUTS))
    inputs[:, :15] = (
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
    )
    inputs[:, 15] = view.defending
    if wanted >= 0:
        inputs[:, 16] = (hands.shape[:, wanted] - 2.5) / 1.5
        inputs[:, 17] = hands.suit_hcp[:, wanted] / 3
    inputs[:, 18] = (max(position.fits) - 6) / 2
    inputs[:, 19] = (hands.hcp - position.me.picture.outline.mean_hcp) / 3
    inputs[:, 20:25] = np.arcsinh(
        np.array([standing, best, game, theirs.max(axis=1), theirs[:, wanted]]).T / 2
    )
    inputs[:, 25] = view.expected_chance
    inputs[:, 26] = ((view.expected - FIRST_BID) // 5 + 1) / 3
    inputs[:, 27:] = view.levels
    return inputs

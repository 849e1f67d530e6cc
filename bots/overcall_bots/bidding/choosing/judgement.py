"""Judgement: what each call that the hand may make is worth, where the book leaves the choice open."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from overcall_bots.arrays import Floats, Ints
from overcall_bots.bidding.choosing import estimate
from overcall_bots.bidding.choosing.estimate import OURS, THEIRS
from overcall_bots.bidding.choosing.network import Network
from overcall_bots.bidding.choosing.turn import COLUMN, columns
from overcall_bots.bidding.choosing.view import View
from overcall_bots.bidding.reading.meaning import MARKS
from overcall_bots.bidding.system.codes import DOUBLE, FIRST_BID, GAME_LEVEL, LEVEL, NOTRUMP, PASS, STRAIN

TOP = 10
"""At matchpoints, worths are in tenths of a top, which are about the size of IMPs."""
_GAMES = np.array(GAME_LEVEL) - 1
_LEVELS, _STRAINS = np.array(LEVEL), np.array(STRAIN)

_OF_CALL = (
    *("gain", "regret", "short of game", "short of the best game", "undoubled", "doubled"),
    *(
        "pass",
        "last pass",
        "penalty double",
        "other double",
        "forcing bid",
        "notrump",
        "major",
        "game",
        "slam",
    ),
    *(
        "grand slam",
        "bid level",
        "skips",
        "raise",
        "wish",
        "level table",
        "expected",
        "queue",
        "total tricks",
    ),
    *("spare length", "chance", "spare tricks", "width", "degree"),
    *MARKS[2:],
)
_PLAIN = (
    *("vulnerable", "they are vulnerable", "ours", "mine", "game", "forced", "our hand", "forcing pass"),
    *("captain", "their fit"),
)
_OF_TURN = (
    *(
        "risk",
        "one pass",
        "two passes",
        "level",
        "notrump stands",
        "defending",
        "their length",
        "their points",
    ),
    *("fit", "spare points", "expected chance", "expected level"),
    *("standing", "best", "best game", "their best", "their suit"),
    *(f"turn: {name}" for name in _PLAIN),
    *(f"level table {level}" for level in range(1, 8)),
)
_SHARED = [
    place for place, name in enumerate(estimate.INPUTS) if not name.startswith(("suit 1", "suit 2", "suit 3"))
]
"""The inputs of the trick estimate that the worth of a call is given too."""
INPUTS = (*_OF_CALL, *_OF_TURN, *(f"estimate: {estimate.INPUTS[place]}" for place in _SHARED))
_PLAIN_COLUMNS = [COLUMN[name] for name in _PLAIN]


def preset() -> Network:
    """Judgement before any fit: play the contract that the rule of thumb values most."""
    rule = {"gain": 3, "pass": 0.4, "penalty double": -1, "wish": 0.2}
    return Network.of_rule(INPUTS, {name: (weight, weight) for name, weight in rule.items()}, (0, 0))


def worths(view: View, rows: Ints, inputs: Floats) -> Floats:
    """The worth of each call that `call_inputs` has described, by the scoring that its hand plays for."""
    both = view.model.worth(inputs)
    values: Floats = np.where(view.matchpoints[rows], both[:, 1], both[:, 0]).round(9)
    return values


def call_inputs(view: View, rows: Ints, marks: Ints, degrees: Floats) -> Floats:
    """A row of inputs for each pair of a hand in `rows` and an option, given by its marks and its degree.

    A pass is valued as playing the contract that stands.
    """
    guess, every = view.estimate, np.arange(view.hands.size)
    highest, risk = (view.number(name).astype(np.intp) for name in ("highest", "risk"))
    holder = np.where((view.number("ours") > 0) | (highest == PASS), OURS, THEIRS)
    stands = every, holder, _STRAINS[highest], _LEVELS[highest] - 1
    standing = np.where(risk, guess.scores[*stands[:3], risk, stands[3]], view.worths[stands])
    standing *= (1 - 2 * holder) * (highest > PASS)
    best_level, best_strain = np.divmod(view.expected - FIRST_BID, 5)
    best = view.worths[every, OURS, best_strain, best_level]
    games = view.worths[:, OURS, np.arange(5), _GAMES]
    game = games.max(axis=1)
    of_turn = _turn_inputs(view, standing, best, game)

    call, forcing, highest = marks[:, 0], marks[:, MARKS.index("forcing")] > 0, highest[rows]
    bids = call >= FIRST_BID
    strain = np.where(bids, marks[:, 1], _STRAINS[highest] % 5)
    level = np.maximum(_LEVELS[np.where(bids, call, highest)], 1) - 1
    side = holder[rows] * ~bids
    sign, at, suit = 1 - 2 * side, (rows, side, strain), bids & (strain != NOTRUMP)
    plain, doubled, redoubled, _ = guess.scores[rows, side, strain, :, level].T
    standing, aim = standing[rows], np.maximum(best, standing)[rows]
    played = np.choose(np.minimum(call, FIRST_BID), (standing, -doubled, redoubled, view.worths[*at, level]))
    worth = np.where(forcing, aim - 0.2, played)
    promised = 3 * view.numbers[rows, columns("me least").start + strain % 4]
    prices = (
        *(worth - standing, worth - aim, bids * (games[rows, strain] - worth), bids * (game[rows] - worth)),
        *(sign * plain, sign * doubled),
    )
    inputs: list[NDArray[Any]] = [
        *np.arcsinh(np.array(prices) / 1.5),
        call == PASS,
        (call == PASS) & (view.number("passes")[rows] == 2),
        (call == DOUBLE) & ~forcing,
        (call == DOUBLE) & forcing,
        bids & forcing,
        bids & ~suit,
        suit & (strain >= 2),
        bids & (level >= _GAMES[strain]),
        bids & (level == 5),
        bids & (level == 6),
        bids * (level + 1) / 3,
        bids * np.minimum((call - np.maximum(highest, FIRST_BID - 1) - 1) // 5, 2),
        bids & (holder[rows] == OURS) & (strain == _STRAINS[highest]),
        bids * view.suits[rows, strain],
        bids * view.levels[rows, level],
        call == view.expected[rows],
        suit * view.places[rows, strain] / 2,
        suit * (view.fits[rows, strain % 4] - level - 7) / 2,
        suit * (view.hands.shape[rows, strain % 4] - promised) / 3,
        sign * (2 * guess.chances[*at, level] - 1),
        sign * np.arcsinh(guess.tricks[at] - level - 7),
        guess.doubt[at] * 2 - 1,
        2 * degrees - 1.5,
    ]
    return np.concatenate(
        [np.array(inputs).T, marks[:, 2:], of_turn[rows], guess.inputs[rows, strain][:, _SHARED]], axis=1
    )


def _turn_inputs(view: View, standing: Floats, best: Floats, game: Floats) -> Floats:
    hands, every, wanted = view.hands, np.arange(view.hands.size), view.number("wanted").astype(np.intp)
    theirs, contested = view.worths[:, THEIRS].max(axis=2), wanted >= 0
    inputs: list[NDArray[Any]] = [
        view.number("risk") > 0,
        view.number("passes") == 1,
        view.number("passes") == 2,
        view.number("level") / 3,
        view.number("strain") == NOTRUMP,
        view.defending,
        contested * (hands.shape[every, wanted] - 2.5) / 1.5,
        contested * hands.suit_hcp[every, wanted] / 3,
        (view.number("fit") - 6) / 2,
        (hands.hcp - 10 - 4 * view.number("me hcp")) / 3,
        view.expected_chance,
        ((view.expected - FIRST_BID) // 5 + 1) / 3,
        *np.arcsinh(np.array([standing, best, game, theirs.max(axis=1), theirs[every, wanted]]) / 2),
    ]
    return np.concatenate([np.array(inputs).T, view.numbers[:, _PLAIN_COLUMNS], view.levels], axis=1)

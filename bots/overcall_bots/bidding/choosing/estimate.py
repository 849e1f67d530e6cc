"""The tricks that each side can expect in each strain, from a hand and what every seat has shown."""

from functools import cache
from typing import NamedTuple

import numpy as np

from overcall_bots.arrays import Floats, Ints
from overcall_bots.bidding.choosing import turn
from overcall_bots.bidding.choosing.network import Network
from overcall_bots.bidding.choosing.turn import COLUMN, columns
from overcall_bots.bidding.reading.hand import HOLDING_INPUTS, ORDERS, Evaluation
from overcall_bots.bidding.system.codes import NOTRUMP, SUITS
from overcall_protocol.rules import BIDS, Contract, Risk, Seat, declarer_score

OURS, THEIRS = 0, 1
_STEPS = np.arange(13) + 0.5
_STRAINS = np.arange(5)
_HOLDINGS = np.column_stack(list(HOLDING_INPUTS.values()))

# A row of inputs is for one strain. It has the strain, its suit, the other suits by priority, and the rest.
_OF_STRAIN = ("notrump", "trump fit", "named", "standing", "agreed", "partner declares", "right declares")
_OF_SUIT = (
    *HOLDING_INPUTS,
    "fit",
    *(f"partner {name}" for name in ("length", "least", "most", "short", "shown", "stopper", "control")),
    *(f"{seat} {name}" for seat in ("me", "left", "right") for name in ("length", "shown")),
    "named",
)
_OF_HAND = ("strength", "hcp", "sure", "likely", "possible", "long suit", "aces together", "kings together")
_GENERAL = (
    *_OF_HAND,
    *("game force", "partner aces known", "partner kings known", "partner most hcp", "partner doubt"),
    *(f"partner {name}" for name in ("notrump", "forcing", "invited", "signed off")),
    *(
        f"{seat} {name}"
        for seat in turn.SEATS
        for name in (
            *("hcp", "spread", "least points", "actions", "passes", "level"),
            *("passed last", "doubled last", "judged last", "game last", "skipped"),
        )
    ),
)
INPUTS = (*_OF_STRAIN, *(f"suit {place}: {name}" for place in SUITS for name in _OF_SUIT), *_GENERAL)

_PARTS = (
    *turn.NAMES,
    *(f"{name} {suit}" for suit in SUITS for name in HOLDING_INPUTS),
    *(f"fit {suit}" for suit in SUITS),
    *(f"{name} {strain}" for name in ("named", "standing", "agreed") for strain in range(5)),
    *_OF_HAND,
    *("no", "yes"),
)
"""All the numbers that the rows are picked from."""


def _layout(order: list[int], strain: int, places: dict[str, int]) -> list[int]:
    own = ["yes", "no"] if strain == NOTRUMP else ["no", f"fit {strain}"]
    names = [*own, *(f"{name} {strain}" for name in _OF_STRAIN[2:])]
    for suit in sorted(order, key=lambda suit: suit != strain):
        names += (f"{name} {suit}" for name in _OF_SUIT)
    return [places[name] for name in (*names, *_GENERAL)]


_PLACES = {name: place for place, name in enumerate(_PARTS)}
_LAYOUTS: Ints = np.array(
    [[_layout(order, strain, _PLACES) for strain in range(5)] for order in ORDERS.tolist()]
)
_OTHERS = ("partner", "left", "right")
_LEAST, _LENGTHS = (
    np.array([np.r_[columns(f"{seat} {name}")] for seat in _OTHERS]) for name in ("least", "length")
)
_HCP, _SPREAD = ([COLUMN[f"{seat} {name}"] for seat in _OTHERS] for name in ("hcp", "spread"))
_IN_STRAIN = [COLUMN[name] for name in ("named", "strain", "agreed")]
_KNOWN, _SHOWN = ([COLUMN[f"partner {name}{end}"] for name in ("aces", "kings")] for end in (" known", ""))
_KING = list(HOLDING_INPUTS).index("king")


def trick_inputs(numbers: Floats, hands: Evaluation) -> Floats:
    """For each hand, with the numbers of its turn: one row of inputs for each strain."""
    # The cards and points that the averages leave over go to the seats that have promised least.
    room = 1 / (1 + 2 * (numbers[:, _LEAST] >= 1))
    lengths = 1.5 * numbers[:, _LENGTHS] + 3.25
    fits = (
        hands.shape
        + lengths[:, 0]
        + (13 - lengths.sum(axis=1) - hands.shape) * (room[:, 0] / room.sum(axis=1))
    )
    means, doubts = 4 * numbers[:, _HCP] + 10, (numbers[:, _SPREAD] + 1) ** 2 + 0.01
    strength = (
        hands.hcp + means[:, 0] + (40 - means.sum(axis=1) - hands.hcp) * (doubts[:, 0] / doubts.sum(axis=1))
    )
    holdings = _HOLDINGS[hands.ranks]
    figures = np.array(
        [
            strength,
            hands.hcp,
            hands.sure,
            hands.likely,
            hands.possible,
            hands.long_suit,
            hands.sure,
            holdings[:, :, _KING].sum(axis=1),
        ]
    ).T
    figures = (figures - (20, 10, 1, 2, 2, 0, 3, 3)) / (4, 4, 1, 2, 2, 1, 1, 1)
    figures[:, 6:] = (figures[:, 6:] + numbers[:, _SHOWN]) * numbers[:, _KNOWN]
    in_strain = (numbers[:, _IN_STRAIN, None] == _STRAINS).reshape(hands.size, -1)
    constants = np.broadcast_to((0, 1), (hands.size, 2))
    parts = np.concatenate(
        [numbers, holdings.reshape(hands.size, -1), (fits - 6.5) / 2, in_strain, figures, constants], axis=1
    )
    inputs: Floats = parts.take(
        _LAYOUTS[hands.priority - 1] + np.arange(0, parts.size, len(_PARTS))[:, None, None]
    )
    return inputs


def preset() -> Network:
    """The rule of thumb that a fit starts from: so much a point, and so much a trump."""
    rule: dict[str, tuple[float, ...]] = {
        "notrump": (-0.7, -0.7),
        "trump fit": (1.5, -1.5),
        "strength": (1.7, -1.7),
    }
    return Network.of_rule(INPUTS, rule, (6.8, 6.8, -0.3, -0.3))


@cache
def score_table() -> Floats:
    """Declarer's score by vulnerability, strain, risk, level (from 0) and tricks.

    The risks are undoubled, doubled, redoubled, and punished, which is doubled only when it fails.
    """
    scores = [
        [declarer_score(Contract(bid, risk, Seat.NORTH), vulnerable, tricks) for tricks in range(14)]
        for vulnerable in (False, True)
        for risk in Risk
        for bid in BIDS
    ]
    table = np.array(scores, float).reshape(2, 3, 7, 5, 14).transpose(0, 3, 1, 2, 4)
    return np.concatenate([table, np.minimum(table[:, :, :1], table[:, :, 1:2])], axis=2)


@cache
def _score_steps() -> tuple[Floats, Floats]:
    """By strain: the scores with no tricks, and what each trick adds to them, in hundreds."""
    table = score_table().swapaxes(0, 1).reshape(5, 56, 14) / 100
    return table[:, None, :, 0].copy(), np.diff(table).swapaxes(1, 2).copy()


class Estimate(NamedTuple):
    """Arrays by hand, side (ours first) and strain; `inputs` has no sides."""

    inputs: Floats
    tricks: Floats
    doubt: Floats
    chances: Floats
    """Then by level from 0: the chance of making it."""
    scores: Floats
    """Then by risk, as in `score_table`, and by level: hundreds of points."""


def estimate(numbers: Floats, hands: Evaluation, network: Network) -> Estimate:
    inputs = trick_inputs(numbers, hands)
    outputs = network(inputs.reshape(-1, len(INPUTS))).reshape(-1, 5, 4).swapaxes(1, 2)
    tricks, doubt = outputs[:, :2], doubt_of(outputs[:, 2:])
    at_least = 0.5 + 0.5 * np.tanh((tricks[..., None] - _STEPS) / (2 * doubt[..., None]))
    base, steps = _score_steps()
    both = (base + at_least.reshape(-1, 5, 13).swapaxes(0, 1) @ steps).reshape(5, -1, 2, 28)
    vulnerable = numbers[:, COLUMN["vulnerable"] : COLUMN["vulnerable"] + 2].astype(np.intp).ravel()
    scores = both[:, np.arange(len(vulnerable)), vulnerable].reshape(5, -1, 2, 4, 7)
    return Estimate(inputs, tricks, doubt, at_least[..., 6:], scores.transpose(1, 2, 0, 3, 4))


def doubt_of(outputs: Floats) -> Floats:
    """The width of a logistic curve over the tricks. A network gives its centre, and the width's log."""
    return np.exp(np.minimum(np.maximum(outputs, -2), 2))

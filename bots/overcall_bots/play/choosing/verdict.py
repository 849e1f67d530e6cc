"""What was worked out in choosing a card. Cards are bits."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal, NamedTuple

from overcall_bots.play.turns import Turn

Method = Literal["none", "estimated", "sampled", "enumerated"]
Ground = Literal[
    "figures",
    "equal",
    "agreement",
    "sure_to_beat",
    "sure_tricks",
    "guess",
    "ruff",
    "partner_bid",
    "partner_asked",
    "partner_denied",
    "partner_may_slip",
    "habit",
    "dropped",
]
"""Why the chosen card was put before another. docs/card-play.md gives the meaning of each."""


class Figures(NamedTuple):
    """How a card fared over the layouts, for the side that plays it."""

    tricks: float
    """In all, on average."""
    success: float
    """The share of the layouts on which the contract is made by declarer, or beaten by a defender."""
    worth: float
    """In IMPs or in tricks, as the board is scored. Only differences between cards mean anything."""


@dataclass(frozen=True, slots=True)
class Verdict:
    """`figures` has every legal card, on the same layouts, or none.

    `grounds` has the cards not chosen, the more usual first. `asked_for` has the suits that partner wants.
    """

    card: int
    turn: Turn
    grounds: Mapping[int, Ground]
    asked_for: int
    method: Method
    layouts: int
    figures: Mapping[int, Figures]

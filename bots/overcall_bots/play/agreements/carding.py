"""The leads and signals on a partnership's convention card."""

from __future__ import annotations

from collections.abc import Set
from typing import Literal, NamedTuple

# How often a player is taken to give what the card says. Partner has no reason to mislead, but may forget
# or be unable to spare the card. Declarer allows for false cards, and for signals that are withheld.
_TRUST_OF_PARTNER, _TRUST_OF_DECLARER = 0.8, 0.35
_SHARE_IF_UNSTATED = 0.3


class Carding(NamedTuple):
    """The defenders' agreements. The defaults are those of a card that names none."""

    third_and_fifth: bool = False
    king_from_ace_king: bool = False
    upside_down_attitude: bool = False
    upside_down_count: bool = False
    discards: Literal["natural", "lavinthal", "odd-even"] = "natural"
    suit_preference: bool = False
    stated: bool = True
    """False for two people who have stated no system, and so may play anything."""

    @classmethod
    def of(cls, switches: Set[str]) -> Carding:
        """From the names of the switches that are on."""
        return cls(
            "third-and-fifth" in switches,
            "king-from-ace-king" in switches,
            "upside-down-attitude" in switches,
            "upside-down-count" in switches,
            "lavinthal" if "lavinthal" in switches else "odd-even" if "odd-even" in switches else "natural",
            "suit-preference" in switches,
            "unstated" not in switches,
        )

    def trust(self, by_declarer: bool) -> float:
        """The chance, as the reader sees it, that a defender's card was chosen by these agreements."""
        trust = _TRUST_OF_DECLARER if by_declarer else _TRUST_OF_PARTNER
        return trust if self.stated else trust * _SHARE_IF_UNSTATED

"""Cards, hands and deals, and how they are written."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import IntEnum
from typing import NamedTuple

from overcall_protocol.errors import quoted
from overcall_protocol.rules.errors import NotationError
from overcall_protocol.rules.seats import SEATS, Seat

# The selectors that follow a suit symbol typed on a phone are dropped.
_AS_TYPED = str.maketrans("♣♦♥♠♧♢♡♤", "CDHSCDHS", "\ufe0e\ufe0f")
_RANKS = "23456789TJQKA"


def plain_notation(text: str) -> str:
    """Upper case, with letters for suit symbols and `T` for `10`."""
    return text.strip().upper().translate(_AS_TYPED).replace("10", "T")


class Suit(IntEnum):
    CLUBS = 0
    DIAMONDS = 1
    HEARTS = 2
    SPADES = 3

    def __str__(self) -> str:
        return "CDHS"[self]


class Rank(IntEnum):
    TWO = 2
    THREE = 3
    FOUR = 4
    FIVE = 5
    SIX = 6
    SEVEN = 7
    EIGHT = 8
    NINE = 9
    TEN = 10
    JACK = 11
    QUEEN = 12
    KING = 13
    ACE = 14

    def __str__(self) -> str:
        return _RANKS[self - 2]


class Card(NamedTuple):
    """A playing card, written suit first: `SK`, `HT`."""

    suit: Suit
    rank: Rank

    def __str__(self) -> str:
        return _NAMES[self]

    def __repr__(self) -> str:
        return f"<Card {self}>"

    @staticmethod
    def parse(text: str) -> Card:
        """Read `SK`, `ks`, `♥10` and the like, or raise NotationError."""
        card = _CARDS.get(text)
        if card is None:
            word = plain_notation(text)
            card = _CARDS.get(word) or _CARDS.get(word[::-1])
        if card is None:
            raise NotationError(f"{quoted(text)} is not a card; write the suit and the rank, like SK or HT")
        return card


PACK = tuple(Card(suit, rank) for suit in Suit for rank in Rank)
_NAMES = {card: f"{card.suit!s}{card.rank!s}" for card in PACK}
_CARDS = {name: card for card, name in _NAMES.items()}


def write_holding(cards: Iterable[Card]) -> str:
    """Any number of cards as spades.hearts.diamonds.clubs."""
    suits = ["", "", "", ""]
    for suit, rank in sorted(cards, reverse=True):
        suits[3 - suit] += _RANKS[rank - 2]
    return ".".join(suits)


def parse_holding(text: str) -> frozenset[Card]:
    """Read any number of cards, or raise NotationError.

    The suits go spades.hearts.diamonds.clubs between dots or spaces (`-` is a void), or each
    follows its letter or symbol.
    """
    plain = plain_notation(text)
    if re.match("[SHDC]", plain):
        named = re.findall("([SHDC])([^SHDC]*)", re.sub(r"[\s.,:]", "", plain))
    else:
        parts = plain.split(".") if "." in plain else plain.split()
        if len(parts) != 4:
            raise NotationError(
                f"{quoted(text)} has {len(parts)} suits; write spades.hearts.diamonds.clubs, "
                "like AK2.KQJ53.T984.2"
            )
        named = list(zip("SHDC", parts, strict=True))
    cards: set[Card] = set()
    for suit, ranks in named:
        for rank in "".join(ranks.split()).strip("-–—"):
            card = _CARDS.get(suit + rank)
            if card is None:
                raise NotationError(f"{quoted(rank)} in {quoted(text)} is not a rank; use AKQJT98765432")
            if card in cards:
                raise NotationError(f"{card} appears twice in {quoted(text)}")
            cards.add(card)
    return frozenset(cards)


@dataclass(frozen=True, slots=True)
class Hand:
    """Thirteen cards, as dealt. Iteration goes from the ace of spades down."""

    cards: frozenset[Card]

    def __post_init__(self) -> None:
        if len(self.cards) != 13:
            raise NotationError(f"hand has {len(self.cards)} cards")

    def __str__(self) -> str:
        return write_holding(self.cards)

    def __repr__(self) -> str:
        return f"<Hand {self}>"

    def __iter__(self) -> Iterator[Card]:
        return iter(sorted(self.cards, reverse=True))

    def __contains__(self, card: object) -> bool:
        return card in self.cards

    @classmethod
    def parse(cls, text: str) -> Hand:
        """Read thirteen cards as `parse_holding` does, or raise NotationError."""
        return cls(parse_holding(text))

    def length(self, suit: Suit) -> int:
        return sum(card.suit is suit for card in self.cards)

    @property
    def hcp(self) -> int:
        """High-card points, 4-3-2-1."""
        return sum(max(card.rank - Rank.TEN, 0) for card in self.cards)


@dataclass(frozen=True, slots=True)
class Deal:
    """The whole pack in four hands, from North. Index it by seat."""

    hands: tuple[Hand, ...]

    def __post_init__(self) -> None:
        if len(self.hands) != 4:
            raise NotationError(f"deal has {len(self.hands)} hands")
        seen: frozenset[Card] = frozenset()
        for hand in self.hands:
            if shared := seen & hand.cards:
                raise NotationError(f"{max(shared)} is in two hands")
            seen |= hand.cards

    def __getitem__(self, seat: Seat) -> Hand:
        return self.hands[seat.number]

    def __str__(self) -> str:
        return "N:" + " ".join(map(str, self.hands))

    def __repr__(self) -> str:
        return f"<Deal {self}>"

    @classmethod
    def parse(cls, text: str) -> Deal:
        """Read a deal as PBN writes it, from any first seat, or raise NotationError."""
        first, colon, rest = text.partition(":")
        if not colon:
            raise NotationError(f"{quoted(text)} is not a deal; it starts with a seat and a colon, like N:")
        start = Seat.parse(first).number
        hands = [Hand.parse(part) for part in rest.split()]
        if len(hands) != 4:
            raise NotationError(f"deal has {len(hands)} hands")
        return cls(tuple(hands[(seat.number - start) % 4] for seat in SEATS))

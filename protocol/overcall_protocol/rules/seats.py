"""Seats, partnerships, vulnerability, and the board that fixes the last two."""

from __future__ import annotations

from dataclasses import dataclass
from enum import StrEnum

from overcall_protocol.errors import quoted
from overcall_protocol.rules.errors import NotationError


class Side(StrEnum):
    """A partnership."""

    NS = "ns"
    EW = "ew"

    @property
    def other(self) -> Side:
        return Side.EW if self is Side.NS else Side.NS

    @property
    def seats(self) -> tuple[Seat, Seat]:
        return (Seat.NORTH, Seat.SOUTH) if self is Side.NS else (Seat.EAST, Seat.WEST)


class Seat(StrEnum):
    """A place at the table. Iteration goes clockwise from North."""

    NORTH = "N"
    EAST = "E"
    SOUTH = "S"
    WEST = "W"

    # These are read many times for every card, so they are set once, below, and not computed.
    number: int
    """0 to 3, clockwise from North."""
    side: Side
    partner: Seat

    @classmethod
    def parse(cls, text: str) -> Seat:
        """Read `N`, `n` or `North`, or raise NotationError."""
        word = text.strip().upper()
        for seat in SEATS:
            if word in (seat.value, seat.name):
                return seat
        raise NotationError(f"{quoted(text)} is not a seat; use N, E, S or W")

    @property
    def full_name(self) -> str:
        return self.name.capitalize()

    def after(self, turns: int = 1) -> Seat:
        """The seat that many places clockwise; one place is the left-hand opponent."""
        return SEATS[(self.number + turns) % 4]


SEATS = tuple(Seat)
for _number, _seat in enumerate(SEATS):
    _seat.number, _seat.side, _seat.partner = _number, (Side.NS, Side.EW)[_number % 2], SEATS[_number - 2]


class Vulnerability(StrEnum):
    NONE = "none"
    NS = "ns"
    EW = "ew"
    BOTH = "both"

    @classmethod
    def parse(cls, text: str) -> Vulnerability:
        """Read our spelling or a usual one (`All`, `Love`, `N/S`), or raise NotationError."""
        word = text.strip().lower()
        word = _SYNONYMS.get(word) or word.replace("/", "").replace("-", "")
        try:
            return cls(word)
        except ValueError:
            raise NotationError(f"{quoted(text)} is not a vulnerability; use none, ns, ew or both") from None

    def covers(self, side: Side) -> bool:
        return self is Vulnerability.BOTH or self.value == side.value


_SYNONYMS = {"all": "both", "love": "none", "neither": "none", "-": "none"}


@dataclass(frozen=True, slots=True)
class Board:
    """What is printed on a duplicate board."""

    number: int
    dealer: Seat
    vulnerable: Vulnerability

    def __post_init__(self) -> None:
        if self.number < 1:
            raise NotationError(f"boards are numbered from 1, got {self.number}")

    @classmethod
    def standard(cls, number: int) -> Board:
        """The dealer and vulnerability that Law 2 gives this number."""
        rounds, place = divmod(number - 1, 4)
        return cls(number, SEATS[place], tuple(Vulnerability)[(rounds + place) % 4])

"""The 38 calls, and the contract that they lead to."""

from __future__ import annotations

from dataclasses import dataclass
from enum import Enum, IntEnum

from overcall_protocol.errors import quoted
from overcall_protocol.rules.cards import Suit, plain_notation
from overcall_protocol.rules.errors import NotationError
from overcall_protocol.rules.seats import Seat


class Strain(IntEnum):
    """A suit or notrump. A suit has the same number as a Strain and as a Suit."""

    CLUBS = 0
    DIAMONDS = 1
    HEARTS = 2
    SPADES = 3
    NOTRUMP = 4

    def __str__(self) -> str:
        return ("C", "D", "H", "S", "NT")[self]

    @property
    def trumps(self) -> Suit | None:
        return None if self is Strain.NOTRUMP else Suit(self.value)


@dataclass(frozen=True, slots=True, order=True)
class Bid:
    """A level and a strain, ordered as they rank in the auction."""

    level: int
    strain: Strain

    def __post_init__(self) -> None:
        if not 1 <= self.level <= 7:
            raise NotationError(f"level must be 1 to 7, got {self.level}")

    def __str__(self) -> str:
        return f"{self.level}{self.strain!s}"

    def __repr__(self) -> str:
        return f"<Bid {self}>"


class NonBid(Enum):
    """The three calls that are not bids."""

    PASS = "P"
    DOUBLE = "X"
    REDOUBLE = "XX"

    def __str__(self) -> str:
        return self.value


Call = Bid | NonBid
PASS, DOUBLE, REDOUBLE = NonBid.PASS, NonBid.DOUBLE, NonBid.REDOUBLE
BIDS = tuple(Bid(level, strain) for level in range(1, 8) for strain in Strain)
CALLS: tuple[Call, ...] = (PASS, DOUBLE, REDOUBLE, *BIDS)

_SPELLINGS: dict[str, Call] = {
    **{str(call): call for call in CALLS},
    **{f"{level}N": Bid(level, Strain.NOTRUMP) for level in range(1, 8)},
    **dict.fromkeys(("PASS", "NB"), PASS),
    **dict.fromkeys(("D", "DBL", "DOUBLE"), DOUBLE),
    **dict.fromkeys(("R", "RDBL", "REDBL", "REDOUBLE"), REDOUBLE),
}


def parse_call(text: str) -> Call:
    """Read `1NT`, `1n`, `2♠`, `pass`, `dbl` and the like, or raise NotationError."""
    call = _SPELLINGS.get(text) or _SPELLINGS.get(plain_notation(text))
    if call is None:
        raise NotationError(f"{quoted(text)} is not a call; use P, X, XX or a bid from 1C to 7NT")
    return call


def parse_calls(text: str) -> tuple[Call, ...]:
    """Read calls between spaces, commas or dashes, or raise NotationError."""
    return tuple(map(parse_call, text.replace(",", " ").replace("-", " ").split()))


class Risk(IntEnum):
    """Whether a contract is doubled. The value is its number of X's."""

    UNDOUBLED = 0
    DOUBLED = 1
    REDOUBLED = 2

    def __str__(self) -> str:
        return "X" * self


@dataclass(frozen=True, slots=True)
class Contract:
    """A final bid, its risk and its declarer. It is written without the declarer: `4S`, `3NTX`, `6HXX`."""

    bid: Bid
    risk: Risk
    declarer: Seat

    def __str__(self) -> str:
        return f"{self.bid}{self.risk!s}"

    @classmethod
    def parse(cls, text: str, declarer: Seat) -> Contract:
        """Read `4S`, `3nx` and the like, or raise NotationError."""
        plain = "".join(plain_notation(text).split())
        named = plain.rstrip("X")
        bid, doubles = _SPELLINGS.get(named), len(plain) - len(named)
        if not isinstance(bid, Bid) or doubles > 2:
            raise NotationError(f"{quoted(text)} is not a contract; write it like 4S, 3NTX or 6HXX")
        return cls(bid, Risk(doubles), declarer)

    @property
    def dummy(self) -> Seat:
        return self.declarer.partner

    @property
    def tricks_needed(self) -> int:
        return self.bid.level + 6

"""The lines of the Table Manager protocol (Blue Chip, version 18), for both of its ends.

`str(line)` is the one spelling that every known program reads: printable ASCII on a single line, whatever
text it was given. `read_line` takes any spelling that one is known to write.
"""

import re
import unicodedata
from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum
from typing import Literal

from overcall_protocol.errors import OvercallError, quoted
from overcall_protocol.rules import (
    DOUBLE,
    PASS,
    REDOUBLE,
    Bid,
    Call,
    Card,
    Hand,
    NotationError,
    Seat,
    Suit,
    Vulnerability,
    parse_call,
)
from overcall_protocol.text import decode_text

VERSION = 18
LONGEST_LINE = 4096
"""In bytes, with its end."""
Alerts = Literal["all", "bids", "none"]
"""The calls on which the other end can read an alert."""

_LONGEST_TEAM = 100
_LONGEST_EXPLANATION = 200
_VERBS: dict[Call, str] = {PASS: "passes", DOUBLE: "doubles", REDOUBLE: "redoubles"}
_VULNERABLE = dict(zip(Vulnerability, ("Neither", "N/S", "E/W", "Both"), strict=True))
_NEAREST_ASCII = str.maketrans('♣♦♥♠♧♢♡♤–—−‘’“”"', "CDHSCDHS---'''''") | str.maketrans(
    {"≥": ">=", "≤": "<=", "ß": "ss", "\ufe0e": "", "\ufe0f": ""}
)


class GarbledLineError(OvercallError):
    """The text is no line of the protocol."""

    code = "garbled_line"


class Signal(StrEnum):
    """A manager's line that is always the same."""

    START_OF_BOARD = "Start of board"
    END_OF_SESSION = "End of session"
    ILLEGAL_BID = "Illegal bid"
    ILLEGAL_CARD = "Illegal card"


class Stage(StrEnum):
    """What a client can be ready for, other than a call or a card."""

    TEAMS = "for teams"
    START = "to start"
    DEAL = "for deal"
    CARDS = "for cards"
    DUMMY = "for dummy"


@dataclass(frozen=True, slots=True)
class Connecting:
    """A `seat` of None asks for any."""

    team: str
    seat: Seat | None
    version: int = VERSION

    def __str__(self) -> str:
        seat = self.seat.full_name if self.seat else "ANYPL"
        return f"Connecting {_team(self.team)} as {seat} using protocol version {self.version}"


@dataclass(frozen=True, slots=True)
class Seated:
    seat: Seat
    team: str

    def __str__(self) -> str:
        return f"{self.seat.full_name} ({_team(self.team)}) seated"


@dataclass(frozen=True, slots=True)
class Refusal:
    """What a manager says in place of `Seated`. It is free text, so `read_line` never gives one."""

    reason: str

    def __str__(self) -> str:
        return _ascii(self.reason, LONGEST_LINE // 2)


@dataclass(frozen=True, slots=True)
class Teams:
    ns: str
    ew: str

    def __str__(self) -> str:
        return f"Teams : N/S : {_team(self.ns)} E/W : {_team(self.ew)}"


@dataclass(frozen=True, slots=True)
class Ready:
    seat: Seat
    stage: Stage

    def __str__(self) -> str:
        return f"{self.seat.full_name} ready {self.stage}"


@dataclass(frozen=True, slots=True)
class ReadyForCall:
    seat: Seat
    caller: Seat

    def __str__(self) -> str:
        return f"{self.seat.full_name} ready for {self.caller.full_name}'s bid"


@dataclass(frozen=True, slots=True)
class ReadyForCard:
    """A `player` of None is dummy. Tricks count from 1."""

    seat: Seat
    player: Seat | None
    trick: int

    def __str__(self) -> str:
        player = self.player.full_name if self.player else "dummy"
        return f"{self.seat.full_name} ready for {player}'s card to trick {self.trick}"


@dataclass(frozen=True, slots=True)
class NewBoard:
    """The dealer and vulnerability need not be those that the Laws give the number."""

    number: int
    dealer: Seat
    vulnerable: Vulnerability

    def __str__(self) -> str:
        vulnerable = _VULNERABLE[self.vulnerable]
        return f"Board number {self.number}. Dealer {self.dealer.full_name}. {vulnerable} vulnerable."


@dataclass(frozen=True, slots=True)
class Cards:
    """A `seat` of None is dummy."""

    seat: Seat | None
    hand: Hand

    def __str__(self) -> str:
        suits = (
            f"{suit!s} {' '.join(str(card.rank) for card in self.hand if card.suit is suit) or '-'}."
            for suit in reversed(Suit)
        )
        return f"{_hand_name(self.seat)}'s cards : {' '.join(suits)}"


@dataclass(frozen=True, slots=True)
class Called:
    seat: Seat
    call: Call
    alert: bool = False
    explanation: str = ""

    def __str__(self) -> str:
        words = _ascii(self.explanation, _LONGEST_EXPLANATION).strip()
        remark = f" Alert. {words}" if self.alert else f" Infos. {words}" if words else ""
        return f"{self.seat.full_name} {_VERBS.get(self.call) or f'bids {self.call}'}{remark}".rstrip()

    def within(self, alerts: Alerts) -> "Called":
        """The call, with its alert and words only if the other end can read them."""
        readable = alerts == "all" or (alerts == "bids" and isinstance(self.call, Bid))
        return self if readable else Called(self.seat, self.call)


@dataclass(frozen=True, slots=True)
class ToLead:
    """A `seat` of None is dummy."""

    seat: Seat | None

    def __str__(self) -> str:
        return f"{_hand_name(self.seat)} to lead"


@dataclass(frozen=True, slots=True)
class Played:
    """`seat` is the hand that the card comes from. None is dummy, which is read but should not be sent."""

    seat: Seat | None
    card: Card

    def __str__(self) -> str:
        return f"{_hand_name(self.seat)} plays {self.card.rank!s}{self.card.suit!s}"


@dataclass(frozen=True, slots=True)
class Timing:
    """Each side's seconds on this board, and in all. Reading leaves them at 0, since no client needs them."""

    ns: tuple[int, int] = (0, 0)
    ew: tuple[int, int] = (0, 0)

    def __str__(self) -> str:
        return f"Timing - N/S : {_clocks(*self.ns)}.  E/W : {_clocks(*self.ew)}."


Line = (
    Signal
    | Connecting
    | Seated
    | Refusal
    | Teams
    | Ready
    | ReadyForCall
    | ReadyForCard
    | NewBoard
    | Cards
    | Called
    | ToLead
    | Played
    | Timing
)


def write_line(line: Line) -> bytes:
    return f"{line}\r\n".encode("ascii")


def line_text(data: bytes) -> str:
    """A line as it was received, in UTF-8 or Latin-1, with a space for each control character."""
    text = decode_text(data.replace(b"\0", b" "))
    return "".join(each if each.isprintable() else " " for each in text).strip()


def read_line(text: str) -> Line:
    """Read a `line_text`, in any case, with runs of spaces or a final stop. Raises GarbledLineError."""
    for pattern, build in _READERS:
        if found := pattern.fullmatch(text.strip()):
            try:
                return build(found)
            except NotationError as error:
                raise GarbledLineError(f"{quoted(text, 80)} is faulty: {error}") from None
    raise GarbledLineError(f"{quoted(text, 80)} is not a line of the Table Manager protocol")


def team_as_sent(name: str) -> str:
    """A team's name as it stands in a line, between the quotes."""
    return _ascii(name, _LONGEST_TEAM)


def _ascii(text: str, limit: int) -> str:
    """The nearest printable ASCII, without the double quotes that end a name."""
    letters = unicodedata.normalize("NFKD", text.translate(_NEAREST_ASCII))
    plain = (
        each if " " <= each <= "~" else "?" if each.isprintable() else " "
        for each in letters
        if not unicodedata.combining(each)
    )
    # Normalising can itself make a quote.
    return "".join(plain).replace('"', "'")[:limit]


def _team(name: str) -> str:
    return f'"{team_as_sent(name)}"'


def _hand_name(seat: Seat | None) -> str:
    return seat.full_name if seat else "Dummy"


def _clocks(board: int, total: int) -> str:
    minutes, seconds = divmod(min(board, 100 * 60 - 1), 60)
    in_all = f"{total // 3600}:{total // 60 % 60:02}:{total % 60:02}"
    return f"this board  {minutes:02}:{seconds:02},  total  {in_all}"


def _seat_or_none(word: str) -> Seat | None:
    return None if word.lower() in ("dummy", "anypl") else Seat.parse(word)


def _called(found: re.Match[str]) -> Called:
    seat, verb, bid, remark = found.groups("")
    call = next((call for call in _VERBS if _VERBS[call] == verb.lower()), None) or parse_call(bid)
    labels = re.match(r"(?:(?:alert|infos?)\b[ .:]*)*", remark, re.IGNORECASE)
    assert labels is not None
    return Called(Seat.parse(seat), call, "alert" in labels[0].lower(), remark[labels.end() :])


def _teams(found: re.Match[str]) -> Teams:
    ns, ew = (name.strip(" .").removeprefix('"').removesuffix('"') for name in found.groups())
    return Teams(ns, ew)


def _loosely(pattern: str) -> re.Pattern[str]:
    """A space stands for one or more, and `_` for any number. Neither gives any back, so time is bounded."""
    spelt = pattern.replace("_", r"\s*+").replace(" ", r"\s++").replace("SEAT", "north|east|south|west")
    return re.compile(rf"{spelt}[\s.]*+", re.IGNORECASE | re.ASCII)


_READERS: tuple[tuple[re.Pattern[str], Callable[[re.Match[str]], Line]], ...] = (
    (
        _loosely(r"(SEAT) ready for (SEAT|dummy)['’]?s card to trick (\d{1,2})"),
        lambda found: ReadyForCard(Seat.parse(found[1]), _seat_or_none(found[2]), int(found[3])),
    ),
    (
        # Whatever follows a card is dropped, since it could be a word to partner.
        _loosely(r"(SEAT|dummy) plays ([0-9a-z]{2,3})\b.*+"),
        lambda found: Played(_seat_or_none(found[1]), Card.parse(found[2])),
    ),
    (
        _loosely(r"(SEAT) ready for (SEAT)['’]?s bid"),
        lambda found: ReadyForCall(Seat.parse(found[1]), Seat.parse(found[2])),
    ),
    (
        # bridge_env's manager cuts out " Alert. ", which leaves the words stuck to the call.
        _loosely(r"(SEAT) (?:(passes|doubles|redoubles)|bids (\d(?:nt|[cdhsn])))[\s.]*+(.*+)"),
        _called,
    ),
    (_loosely(r"(SEAT|dummy) to lead"), lambda found: ToLead(_seat_or_none(found[1]))),
    (
        _loosely(rf"(SEAT) ready ({'|'.join(Stage)})"),
        lambda found: Ready(Seat.parse(found[1]), Stage(" ".join(found[2].lower().split()))),
    ),
    (
        _loosely(rf"({'|'.join(Signal)})"),
        lambda found: Signal(" ".join(found[1].capitalize().split())),
    ),
    (
        _loosely(r"board number (\d{1,30})[\s.]++dealer (SEAT)[\s.]++([a-z/-]++) vulnerable"),
        lambda found: NewBoard(int(found[1]), Seat.parse(found[2]), Vulnerability.parse(found[3])),
    ),
    (
        _loosely(r"(SEAT|dummy)['’]?s cards_:_(.*+)"),
        lambda found: Cards(_seat_or_none(found[1]), Hand.parse(found[2])),
    ),
    (_loosely(r"timing\b.*+"), lambda _: Timing()),
    (_loosely(r"teams_:_n/s_:(.*?)e/w_:(.*+)"), _teams),
    (
        _loosely(r'connecting_"(.*)"_as (SEAT|anypl) using protocol version (\d{1,4})\b.*+'),
        lambda found: Connecting(found[1], _seat_or_none(found[2]), int(found[3])),
    ),
    (
        _loosely(r"(SEAT)\b(.*)(?<!already\s)(?<!not\s)\bseated"),
        lambda found: Seated(Seat.parse(found[1]), found[2].strip(' ()"')),
    ),
)

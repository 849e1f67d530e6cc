"""What a file says of one board, before any of it is checked against the rest."""

from __future__ import annotations

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Generic, NamedTuple, TypeVar

from overcall_protocol.dealing import Transcript
from overcall_protocol.errors import quoted
from overcall_protocol.formats import values
from overcall_protocol.formats.escapes import unescape
from overcall_protocol.formats.event_tags import PROVED_TAGS
from overcall_protocol.formats.problems import RecordWarning
from overcall_protocol.formats.record import UNPROVEN, Hands, is_free_tag
from overcall_protocol.rules import PASS, Call, Card, NotationError, Seat, Vulnerability, parse_call

TAG_LIMIT = 64
TEXT_LIMIT = 4096
ESCAPED_LIMIT = 10 * TEXT_LIMIT
COMMENTARY_LIMIT = 4 * TEXT_LIMIT
ACTION_LIMIT = 320
"""The longest auction has 319 calls, so whatever comes after this many calls or cards is illegal anyway."""
ALL_PASS = ("ap", "all pass", "allpass")
_WARNING_LIMIT = 20
_PLAYERS = {"north": 0, "east": 1, "south": 2, "west": 3}
_UNKNOWN = re.compile(r"[?.]*")

T = TypeVar("T")


class Located(NamedTuple, Generic[T]):
    """A value, and the line that gave it."""

    value: T
    line: int


@dataclass(slots=True)
class DraftCall:
    call: Call
    line: int
    alert: bool = False
    explanation: str = ""


@dataclass(slots=True)
class Draft:
    """One board as a file gives it, unchecked. A reader fills it in, and `settle` makes a record of it."""

    line: int
    board: int | None = None
    dealer: Seat | None = None
    vulnerable: Vulnerability | None = None
    hands: Hands | None = None
    """None if the file has no deal here, as against a deal of four unknown hands."""
    fault: Located[str] | None = None
    """Why the board cannot be kept."""
    players: list[str] = field(default_factory=lambda: [""] * 4)
    calls: list[DraftCall] = field(default_factory=list)
    calls_stopped: bool = False
    cards: list[Located[Card | None]] = field(default_factory=list)
    cards_stopped: bool = False
    """Whether `cards` end at one that could not be read."""
    first_column: Located[Seat] | None = None
    """If set, `cards` are rows of four from this seat, as in PBN. If not, they are in the order played."""
    contract: Located[str] | None = None
    declarer: Located[values.Declarer] | None = None
    results: list[Located[values.Result]] = field(default_factory=list)
    """Every statement of the tricks taken, the most trusted first."""
    score: Located[values.Points] | None = None
    texts: dict[str, str] = field(default_factory=dict)
    tags: dict[str, str] = field(default_factory=dict)
    commentary: list[str] = field(default_factory=list)
    commentary_room: int = COMMENTARY_LIMIT
    transcript: Transcript | None = None
    names_transcript: bool = False
    """Whether the file gives it a transcript, even one that cannot be read."""
    prepared: bool = False
    warnings: list[Located[str]] = field(default_factory=list)
    deal_warnings: set[str] = field(default_factory=set)
    """The messages of those that are about the deal itself."""

    def warn(self, line: int, message: str, *, of_deal: bool = False) -> None:
        if len(self.warnings) < _WARNING_LIMIT:
            self.warnings.append(Located(message, line))
            if of_deal:
                self.deal_warnings.add(message)

    def report(self) -> list[RecordWarning]:
        """The board's warnings in the order of their lines, or only the reason why it is left out."""
        name = f"board {self.board}" if self.board else "a board"
        signed = self.names_transcript
        if self.fault:
            message = f"{name} is left out: {self.fault.value}"
            return [RecordWarning(self.fault.line, message, skipped=True, signed=signed)]
        prefix = f"{name}: " if self.board else ""
        ordered = sorted(self.warnings, key=lambda warning: warning.line)
        return [
            RecordWarning(line, prefix + message, signed=signed, of_deal=message in self.deal_warnings)
            for message, line in ordered
        ]

    @property
    def calls_are_over(self) -> bool:
        return len(self.calls) >= 4 and all(made.call is PASS for made in self.calls[-3:])

    def add_call(self, word: str, line: int) -> None:
        """Add a call, or for `AP` the passes that end the auction. Calls stop at one that cannot be read."""
        if self.calls_stopped or len(self.calls) >= ACTION_LIMIT:
            return
        if word.lower() in ALL_PASS:
            while not self.calls_are_over:
                self.calls.append(DraftCall(PASS, line))
            return
        try:
            self.calls.append(DraftCall(parse_call(word), line))
        except NotationError:
            self.warn(line, f"{quoted(word)} is not a call; the calls from there on are left out")
            self.calls_stopped = True

    def add_card(self, word: str, line: int) -> None:
        """Add a card. Cards stop at one that cannot be read."""
        if self.cards_stopped or len(self.cards) >= ACTION_LIMIT:
            return
        try:
            self.cards.append(Located(Card.parse(word), line))
        except NotationError:
            self.warn(line, f"{quoted(word)} is not a card; the cards from there on are left out")
            self.cards_stopped = True

    def parsed(self, parse: Callable[[str], T], text: str, line: int) -> T | None:
        """The value, or None: quietly if the file calls it unknown, with a warning if it is unreadable."""
        if _UNKNOWN.fullmatch(text.strip()):
            return None
        try:
            return parse(text.strip()[:TEXT_LIMIT])
        except NotationError as error:
            self.warn(line, str(error))
            return None

    def text(self, escaped: str, line: int) -> str:
        """A name or an explanation, cut to TEXT_LIMIT with a warning."""
        text = unescape(escaped[:ESCAPED_LIMIT])
        if len(text) > TEXT_LIMIT:
            self.warn(line, f"{quoted(text)} is cut to {TEXT_LIMIT} characters")
        return text[:TEXT_LIMIT]

    def add_comment(self, escaped: str, line: int) -> None:
        """Add to the board's commentary, which is cut to COMMENTARY_LIMIT with a warning."""
        if self.commentary_room < 0 or not (text := unescape(escaped[: 10 * COMMENTARY_LIMIT])):
            return
        if text != UNPROVEN:
            self.commentary += [text[: self.commentary_room]] * bool(self.commentary_room)
            self.commentary_room -= len(text)
        if self.commentary_room < 0:
            self.warn(line, f"its commentary is cut to {COMMENTARY_LIMIT:,} characters")

    def set_hands(self, parse: Callable[[str], Hands], text: str, line: int) -> None:
        try:
            self.hands = values.checked_hands(parse(text.strip()[:TEXT_LIMIT]))
        except NotationError as error:
            self.fault = Located(str(error), line)

    def set_tag(self, name: str, text: str, line: int) -> None:
        """Take in what a PBN tag of this name says. A tag that means nothing to us is kept or passed over."""
        key = name.lower()
        if key in _PLAYERS:
            self.players[_PLAYERS[key]] = self.text(text, line)
        elif key in ("event", "site", "date", "scoring"):
            self.texts[key] = self.text(text, line)
        elif key == "board":
            self.board = self.parsed(values.parse_board, text, line)
        elif key == "dealer":
            self.dealer = self.parsed(Seat.parse, text.strip(" -"), line)
        elif key == "vulnerable":
            self.vulnerable = self.parsed(values.parse_vulnerable, text, line)
        elif key == "deal":
            self.set_hands(values.parse_pbn_hands, text, line)
        elif key == "overcalldeal":
            self.prepared = True
        elif key in ("contract", "declarer", "result", "score"):
            self._set_outcome(key, "" if text.strip() == "-" else text, line)
        elif is_free_tag(name) and (len(self.tags) < TAG_LIMIT or key in PROVED_TAGS) and text.strip():
            self.tags.setdefault(name, self.text(text, line))

    def _set_outcome(self, key: str, text: str, line: int) -> None:
        if key == "contract" and (outcome := self.parsed(values.parse_outcome, text, line)):
            self.contract = Located(outcome.contract, line)
            if outcome.declarer:
                self._check_declarer(outcome.declarer, line)
                self.declarer = self.declarer or Located(values.Declarer(outcome.declarer), line)
            if outcome.result:
                self.results.append(Located(outcome.result, line))
        elif key == "declarer" and (declarer := self.parsed(values.parse_declarer, text, line)):
            self._check_declarer(declarer.seat, line)
            self.declarer = Located(declarer, line)
        elif key == "result" and (result := self.parsed(values.parse_result, text, line)):
            self.results.insert(0, Located(result, line))
        elif key == "score" and (score := self.parsed(values.parse_score, text, line)):
            self.score = Located(score, line)

    def _check_declarer(self, seat: Seat, line: int) -> None:
        if self.declarer and (other := self.declarer.value.seat) is not seat:
            self.warn(line, f"the declarer is given both as {other.full_name} and as {seat.full_name}")

    def share_deal(self, earlier: Draft | None) -> None:
        """Take the deal of the board before, if this has none and can only be another table's go at it."""
        if self.hands or self.fault or not (self.calls or self.contract) or earlier is None:
            return
        pairs = zip(
            (self.board, self.dealer, self.vulnerable),
            (earlier.board, earlier.dealer, earlier.vulnerable),
            strict=True,
        )
        if earlier.fault or not any(earlier.hands or ()) or any(own and own != other for own, other in pairs):
            return
        self.board, self.dealer, self.vulnerable = earlier.board, earlier.dealer, earlier.vulnerable
        self.hands, self.prepared = earlier.hands, self.prepared or earlier.prepared
        self.texts = earlier.texts | self.texts
        self.warn(self.line, "it has no deal, so it is read as another table of the board before it")

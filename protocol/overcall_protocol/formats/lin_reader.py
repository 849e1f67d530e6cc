"""Reading LIN: BBO's hand records, vugraph matches and teaching movies. Each is a run of `key|value|`."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import chain
from typing import NamedTuple

from overcall_protocol.errors import quoted
from overcall_protocol.formats import values
from overcall_protocol.formats.draft import TEXT_LIMIT, Draft, Located
from overcall_protocol.formats.lin_match import Match
from overcall_protocol.formats.problems import Warn
from overcall_protocol.formats.record import UNPROVEN
from overcall_protocol.formats.strays import stray_boards
from overcall_protocol.rules import Seat, Vulnerability
from overcall_protocol.rules.cards import plain_notation

SEAT_ORDER = (Seat.SOUTH, Seat.WEST, Seat.NORTH, Seat.EAST)
DEALERS = dict(zip("1234", SEAT_ORDER, strict=True))
OWN_KEY = "oc"
"""Our field for what LIN lacks: `oc|Event=Club night|`, with the names of PBN's tags."""

_KEYS = frozenset(
    ("qx", "pn", "md", "sv", "ah", "mb", "an", "pc", "mc", "vg", "rs", "bn", "pg", "st", "nt", "rh")
)
_TEXT_KEYS = frozenset(("pn", "ah", "an", "nt", "at", "mn"))
"""Their values are free text, so one that looks like a key is still a value."""
_FIELD_LIMIT = 2**18
_MOST_TITLES = 4
_KEY = re.compile(r"(?:\A|[^A-Za-z0-9])([A-Za-z]{2})\Z")
_VULNERABLE = {"o": "none", "n": "ns", "e": "ew", "b": "both"}
_CALL = re.compile(r"[1-7](?:NT|[NSHDC])|PASS|AP|P|RE?DBL|DBL|(?:RE)?DOUBLE|XX|[XDR]|[!*]|[^\s,?-]+")
_ROOM_AND_BOARD = re.compile(r"\s*+([oc])?\s*+0*([1-9][0-9]{0,8})?", re.IGNORECASE)
_HEADING = re.compile(
    r"\s*+(?:board|br?d\.?|deal|hand)?[\s#]*+0*([1-9][0-9]{0,8})(?:\s*+\Z|(?<=\d)[\s,:;(-])", re.I
)
# Perhaps a board in another language, and perhaps `Lesson 3`.
_WORD_AND_NUMBER = re.compile(r"\s*+[^\W\d]{1,20}+\.?[\s#]*+0*([1-9][0-9]{0,8})\s*+\Z")
_BOARD_IN_TITLE = re.compile(r"\bboard[ #]{0,3}0{0,8}([1-9][0-9]{0,8})\b", re.IGNORECASE)


class Field(NamedTuple):
    key: str
    value: str
    line: int


def read_lin(pieces: Iterable[str], warn: Warn, line: int = 1) -> Iterator[Draft]:
    """A draft for each board at each table."""
    return read_fields(_fields(pieces, warn, line), warn)


def read_fields(fields: Iterable[Field], warn: Warn) -> Iterator[Draft]:
    reader = _Reader(warn)
    for one in fields:
        if reader.is_next_board(one.key):
            yield reader.finish()
        reader.take(one)
    yield reader.finish()
    reader.match.end()


def parse_vulnerable(text: str) -> Vulnerability:
    return values.parse_vulnerable(_VULNERABLE.get(text.lower(), text))


def _board_named(title: str) -> int | None:
    found = _HEADING.match(title) or _BOARD_IN_TITLE.search(title)
    return int(found[1]) if found else None


def _between_bars(pieces: Iterable[str]) -> Iterator[str]:
    unfinished = ""
    for piece in chain(pieces, "|"):
        *parts, unfinished = (unfinished + piece).split("|")
        yield from parts
        if len(unfinished) > 2 * _FIELD_LIMIT:
            # Only the two ends can matter. The line ends between them are kept as a count.
            middle = unfinished[_FIELD_LIMIT:-16]
            yield unfinished[:_FIELD_LIMIT] + "\n" * middle.count("\n")
            unfinished = unfinished[-16:]


def _fields(pieces: Iterable[str], warn: Warn, line: int) -> Iterator[Field]:
    """Each `key|value|`, finding its step again after a stray or missing bar, or text between boards."""
    key, doubtful = None, False
    for part in _between_bars(pieces):
        lines = part.count("\n")
        if key is None:
            for stray in stray_boards(part, line) if len(part) > 3 else ():
                warn(stray)
            found = _KEY.search(part.rstrip()[-3:])
            key = found[1].lower() if found else None
            # After a bar in a remark, the remark's last word can pass for a key and swallow the real one.
            doubtful = len(part.rstrip().rpartition("\n")[2].strip()) > 2
        # The ten of spades is spelled like the key `st`.
        elif key != "pc" and (doubtful or key not in _TEXT_KEYS) and part.strip().lower() in _KEYS:
            key, doubtful = part.strip().lower(), False
        else:
            value, _, last = part.rpartition("\n")
            unclosed = lines and last.strip().lower() in _KEYS
            yield Field(key, (value if unclosed else part).strip(), line)
            key, doubtful = last.strip().lower() if unclosed else None, False
        line += lines


@dataclass(slots=True)
class _Table:
    """The board being read."""

    draft: Draft
    opened: bool = False
    """Whether a `qx` began it."""
    number: int | None = None
    titles: list[Field] = field(default_factory=list)
    """What its `qx` and its `ah` call it."""
    closed: bool = False
    deal_line: int | None = None
    names: Field | None = None

    @property
    def has_begun(self) -> bool:
        return self.deal_line is not None or bool(self.draft.calls)


class _Reader:
    def __init__(self, warn: Warn) -> None:
        self._warn = warn
        self.match = Match(warn)
        self._table = _Table(Draft(1))
        self._earlier: Draft | None = None
        self._names_by_room: dict[bool, list[str]] = {}
        self._ahead: dict[str, Field] = {}
        self._is_broadcast = False
        """Whether the file is of a match, whose text is its audience's chat and no commentary."""

    def is_next_board(self, key: str) -> bool:
        table = self._table
        if key == "md":
            return table.deal_line is not None
        return key in ("qx", "vg") and (table.opened or table.has_begun)

    def finish(self) -> Draft:
        table, draft = self._table, self._table.draft
        # In a match, names hold until others are given. Elsewhere they are of one board.
        if table.names:
            listed = table.names.value.split(",", 8)
            rooms = {False: listed[:4], True: listed[4:8]} if len(listed) > 7 else {table.closed: listed[:4]}
            self._names_by_room |= rooms
        if table.names or table.opened:
            for seat, name in zip(SEAT_ORDER, self._names_by_room.get(table.closed, ()), strict=False):
                draft.players[seat.number] = draft.players[seat.number] or draft.text(name, draft.line)
        self._settle_number()
        if table.opened:
            self.match.describe(draft, table.number, table.closed)
        if table.closed and not any(name.lower() == "room" for name in draft.tags):
            draft.tags["Room"] = "Closed"
        if draft.board:
            draft.share_deal(self._earlier)
        self._earlier, self._table = draft, _Table(Draft(draft.line))
        ahead, self._ahead = self._ahead, {}
        for one in ahead.values():
            self.take(one)
        return draft

    def _settle_number(self) -> None:
        """Choose the board's number. A heading outranks `qx`, which may only count the boards."""
        table, draft = self._table, self._table.draft
        named = (_board_named(title.value) for title in table.titles)
        draft.board = draft.board or next(filter(None, named), table.number)
        others = [] if self.match.lists(draft.board) else [table.number]
        for title in table.titles:
            found = _WORD_AND_NUMBER.match(title.value)
            others.append(_board_named(title.value) or (int(found[1]) if found else None))
        if draft.board and (
            other := next((each for each in others if each not in (None, draft.board)), None)
        ):
            draft.warn(
                draft.line, f"it is numbered both {other} and {draft.board}, and is read as {draft.board}"
            )

    def take(self, one: Field) -> None:
        key, value, line = one
        table, draft = self._table, self._table.draft
        if key in ("mb", "pc", "mc") and self._ahead:
            self._keep_what_was_ahead()
        if key == "pc":
            self._add_cards(value, line)
        elif key == "mb":
            self._add_calls(value, line)
        elif key == "an" and draft.calls and not draft.calls_stopped:
            # BridgeComposer writes an alert as an explanation of its own.
            if value == "!":
                draft.calls[-1].alert = True
            elif value:
                draft.calls[-1].explanation = draft.text(value, line)
        elif key == "mc" and (result := draft.parsed(values.parse_result, value, line)):
            draft.results = [Located(result, line)]
        elif key == "md":
            self._set_deal(value, line)
        elif key in ("pn", "sv", "ah"):
            self._set_heading(one)
        elif key == "qx" and (found := _ROOM_AND_BOARD.match(value)):
            table.opened, table.closed, draft.line = True, found[1] in ("c", "C"), line
            table.number = int(found[2]) if found[2] else None
            table.titles.append(one._replace(value=value.partition(",")[2]))
        elif key == "vg":
            self.match.end()
            self.match = Match(self._warn, value)
            self._names_by_room, self._is_broadcast = {}, True
        elif key == "mn" and not table.has_begun:
            draft.set_tag("Event", value, line)
        elif key == "mn":
            self._ahead[key] = one
        elif key == "rs":
            self.match.set_results(value, line)
        elif key == "bn":
            self.match.set_numbers(value)
        elif key in ("up", "ub") and re.fullmatch("[1-9][0-9]?", value):
            del (draft.cards if key == "up" else draft.calls)[-int(value) :]
        elif key == "nt" and value == UNPROVEN:
            draft.prepared = True
        elif key in ("nt", "at") and not self._is_broadcast:
            draft.add_comment(value, line)
        elif key == OWN_KEY:
            name, _, text = value.partition("=")
            if name.lower() == "play":
                self._add_cards(text, line)
            elif name.lower() not in ("result", "contract") or len(draft.results) < 4:
                draft.set_tag(name, text, line)

    def _keep_what_was_ahead(self) -> None:
        """Take back the headings held for the next board, since more calls or cards show this one goes on."""
        names = self._ahead.get("pn")
        self._table.names = names or self._table.names
        self._ahead.clear()

    def _set_heading(self, one: Field) -> None:
        """Apply a heading. One that the board has already is held for the next, as it may come early."""
        key, value, line = one
        table, draft = self._table, self._table.draft
        if key == "pn":
            ours = table.names is None and line == table.deal_line and not draft.calls
        else:
            ours = (draft.vulnerable if key == "sv" else draft.board) is None
        if table.has_begun and not ours:
            self._ahead[key] = one
        elif key == "pn":
            table.names = one
        elif key == "sv":
            draft.vulnerable = draft.parsed(parse_vulnerable, value, line)
        else:
            draft.board = _board_named(value) or draft.board
            table.titles[_MOST_TITLES:] = [one]

    def _set_deal(self, value: str, line: int) -> None:
        table, draft = self._table, self._table.draft
        table.deal_line = draft.line = line
        draft.dealer = DEALERS.get(value[:1])
        if value[:1] in tuple("56789"):
            draft.warn(line, f"{quoted(value[0])} is not a dealer; LIN has 1 to 4 for South to East")
        hands = value[1:] if value[:1].isdigit() else value
        if value:
            draft.set_hands(values.parse_lin_hands, "".join(hands.split("\n")), line)

    def _add_calls(self, value: str, line: int) -> None:
        draft = self._table.draft
        for word in _CALL.findall(plain_notation(value[:TEXT_LIMIT])):
            if word not in ("!", "*"):
                draft.add_call(word, line)
            elif draft.calls and not draft.calls_stopped:
                draft.calls[-1].alert = True

    def _add_cards(self, value: str, line: int) -> None:
        plain = value if len(value) == 2 else "".join(plain_notation(value[:TEXT_LIMIT]).split())
        for start in range(0, len(plain), 2):
            self._table.draft.add_card(plain[start : start + 2], line)

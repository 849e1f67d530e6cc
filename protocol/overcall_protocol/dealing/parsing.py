"""Reading a record from its text, which must be the record's one spelling."""

from collections import deque
from collections.abc import Callable, Iterator

from overcall_protocol.dealing.records import (
    FORMAT,
    NUMBER,
    TRICKS,
    Lock,
    LockedBoard,
    LockedSeat,
    Record,
    RecordError,
    Result,
    Reveal,
    Slot,
    Start,
    Void,
)
from overcall_protocol.errors import quoted
from overcall_protocol.rules import Board, Card, Deal, NotationError, Seat, Vulnerability, parse_call


def parse_record(text: str) -> Record:
    """The record whose `.text` is exactly this, or raise RecordError."""
    if not text.isascii():
        raise RecordError("a record is plain ASCII")
    if not text.endswith("\n") or "\r" in text:
        raise RecordError("every line of a record ends in LF alone")
    lines = _Lines(text)
    kind, name = lines.words(FORMAT, 2)
    if kind not in _READERS:
        raise RecordError(f"{quoted(kind)} is not a kind of record")
    try:
        record = _READERS[kind](name, lines)
    except NotationError as error:
        raise RecordError(str(error)) from None
    lines.finish()
    # The rules read notation as people type it, so only writing it out again shows a second spelling.
    for found, proper in zip(text.split("\n"), record.text.split("\n"), strict=True):
        if found != proper:
            raise RecordError(f"{quoted(found, 90)} must be spelled {quoted(proper, 90)}")
    return record


class _Lines:
    """A record's lines, taken from the top by the keyword that each starts with."""

    def __init__(self, text: str) -> None:
        self._left = deque(text.removesuffix("\n").split("\n"))

    def _next_is(self, keyword: str) -> bool:
        return bool(self._left) and self._left[0].startswith(f"{keyword} ")

    def rest(self, keyword: str) -> str:
        if not self._next_is(keyword):
            found = quoted(self._left[0]) if self._left else "the end of the record"
            raise RecordError(f"expected a line that starts with '{keyword}', found {found}")
        return self._left.popleft().removeprefix(f"{keyword} ")

    def words(self, keyword: str, count: int) -> list[str]:
        words = self.rest(keyword).split(" ")
        if len(words) != count:
            raise RecordError(f"'{keyword}' takes {count} words between single spaces, not {len(words)}")
        return words

    def each(self, keyword: str, count: int) -> Iterator[list[str]]:
        while self._next_is(keyword):
            yield self.words(keyword, count)

    def listed(self, keyword: str) -> list[str]:
        rest = self.rest(keyword)
        return [] if rest == "-" else rest.split(" ")

    def finish(self) -> None:
        if self._left:
            raise RecordError(f"the line {quoted(self._left[0])} is unknown or out of place")


def _number(name: str, word: str) -> int:
    NUMBER.check(name, word)
    return int(word)


def _tricks(word: str) -> int | None:
    if word == "-":
        return None
    TRICKS.check("tricks", word)
    return int(word)


def _optional(word: str) -> str | None:
    return None if word == "-" else word


def _seeds(lines: _Lines) -> tuple[tuple[Slot, str], ...]:
    return tuple((Slot.parse(slot), seed) for slot, seed in lines.each("seed", 2))


def _lock(set_id: str, lines: _Lines) -> Lock:
    prev, terms = lines.rest("prev"), _optional(lines.rest("terms"))
    boards = tuple(
        LockedBoard(
            Board(_number("a board", number), Seat.parse(dealer), Vulnerability.parse(vulnerable)), hashed
        )
        for number, dealer, vulnerable, hashed in lines.each("board", 4)
    )
    seats = tuple(
        LockedSeat(Slot.parse(slot), player, _optional(hashed))
        for slot, player, hashed in lines.each("seat", 3)
    )
    lines.finish()
    return Lock(set_id, prev, terms, boards, seats)


def _start(lock: str, lines: _Lines) -> Start:
    return Start(lock, _seeds(lines))


def _result(lock: str, lines: _Lines) -> Result:
    return Result(
        lock,
        board=_number("a board", lines.rest("board")),
        table=_number("a table", lines.rest("table")),
        players=tuple(lines.words("players", 4)),
        deal=Deal.parse(lines.rest("deal")),
        calls=tuple(map(parse_call, lines.listed("calls"))),
        cards=tuple(map(Card.parse, lines.listed("cards"))),
        end=lines.rest("end"),
        tricks=_tricks(lines.rest("tricks")),
    )


def _reveal(lock: str, lines: _Lines) -> Reveal:
    number, server_seed = lines.words("board", 2)
    return Reveal(lock, _number("a board", number), server_seed)


def _void(lock: str, lines: _Lines) -> Void:
    reason = lines.rest("reason")
    boards = tuple((_number("a board", number), seed) for number, seed in lines.each("board", 2))
    return Void(lock, reason, boards, _seeds(lines))


_READERS: dict[str, Callable[[str, _Lines], Record]] = {
    "lock": _lock,
    "start": _start,
    "result": _result,
    "reveal": _reveal,
    "void": _void,
}

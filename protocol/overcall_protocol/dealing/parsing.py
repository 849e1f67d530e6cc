"""Reading a record, or an event's terms, from a text that must be its one spelling."""

from collections import deque
from collections.abc import Callable, Iterator
from fractions import Fraction
from typing import cast, get_args

from overcall_protocol.dealing.records import (
    COUNT,
    FORMAT,
    NUMBER,
    TRICKS,
    Lock,
    LockedBoard,
    LockedSeat,
    RecordError,
    Result,
    Reveal,
    Shape,
    Slot,
    Start,
    Void,
)
from overcall_protocol.dealing.rulings import (
    FIELD,
    HUNDREDTHS,
    PERCENT,
    POINTS,
    Adjustment,
    Ranking,
    Ruling,
    Substitution,
)
from overcall_protocol.duplicate.scoring import Averages, Percent, Rank
from overcall_protocol.duplicate.soundness import flaw_in
from overcall_protocol.duplicate.terms import Field, Form, Movement, Pairing, Round, Terms
from overcall_protocol.errors import quoted
from overcall_protocol.rules import Board, Card, Deal, NotationError, Seat, Vulnerability, parse_call

Record = Lock | Start | Result | Reveal | Void | Adjustment | Substitution | Ranking
_FORM = Shape("|".join(get_args(Form)), "matchpoints, cross_imps or teams")
_MOVEMENT = Shape("|".join(get_args(Movement)), "mitchell, howell or round_robin")


class UnsoundTermsError(RecordError):
    """The terms are well spelled, but their movement is not one that an event may have."""


def parse_record(text: str) -> Record:
    """The record whose `.text` is exactly this, or raise RecordError."""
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


def parse_terms(text: str) -> Terms:
    """The terms whose `.text` is exactly this. Raises RecordError, also if their movement is not sound."""
    lines = _Lines(text)
    if lines.rest(FORMAT) != "terms":
        raise RecordError(f"an event's terms begin with '{FORMAT} terms'")
    form, movement = lines.rest("form"), lines.rest("movement")
    _FORM.check("the form", form)
    _MOVEMENT.check("the movement", movement)
    pairs = _number("the number of pairs", lines.rest("pairs"))
    rounds = [_round(1, lines)]
    while lines.next_is("round"):
        rounds.append(_round(len(rounds) + 1, lines))
    lines.finish()
    terms = Terms(cast(Form, form), cast(Movement, movement), pairs, tuple(rounds))
    if flaw := flaw_in(terms):
        raise UnsoundTermsError(flaw)
    return terms


class _Lines:
    """A record's lines, taken from the top by the keyword that each starts with."""

    def __init__(self, text: str) -> None:
        if not text.isascii():
            raise RecordError("a record is plain ASCII")
        if not text.endswith("\n") or "\r" in text:
            raise RecordError("every line of a record ends in LF alone")
        self._left = deque(text.removesuffix("\n").split("\n"))

    def next_is(self, keyword: str) -> bool:
        return bool(self._left) and self._left[0].startswith(f"{keyword} ")

    def rest(self, keyword: str) -> str:
        if not self.next_is(keyword):
            found = quoted(self._left[0]) if self._left else "the end of the record"
            raise RecordError(f"expected a line that starts with '{keyword}', found {found}")
        return self._left.popleft().removeprefix(f"{keyword} ")

    def words(self, keyword: str, count: int) -> list[str]:
        words = self.rest(keyword).split(" ")
        if len(words) != count:
            raise RecordError(f"'{keyword}' takes {count} words between single spaces, not {len(words)}")
        return words

    def each(self, keyword: str, count: int) -> Iterator[list[str]]:
        while self.next_is(keyword):
            yield self.words(keyword, count)

    def listed(self, keyword: str) -> list[str]:
        rest = self.rest(keyword)
        return [] if rest == "-" else rest.split(" ")

    def finish(self) -> None:
        if self._left:
            raise RecordError(f"the line {quoted(self._left[0])} is unknown or out of place")


def _number(name: str, word: str, shape: Shape = NUMBER) -> int:
    shape.check(name, word)
    return int(word)


def _tricks(word: str) -> int | None:
    return None if word == "-" else _number("tricks", word, TRICKS)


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


def _ruling(lock: str, lines: _Lines) -> Ruling:
    number = _number("a ruling", lines.rest("number"))
    if lines.next_is("round"):
        played, pair = _number("a round", lines.rest("round")), _number("a pair", lines.rest("pair"))
        return Substitution(lock, number, played, pair, *lines.words("substitute", 2))
    board, table = _number("a board", lines.rest("board")), _number("a table", lines.rest("table"))
    return Adjustment(lock, number, board, table, _award(lines.rest("award")))


def _award(words: str) -> int | Averages | None:
    match words.split(" "):
        case ["result"]:
            return None
        case ["score", points]:
            return _number("a score", points, POINTS)
        case ["average", ns, ew]:
            return Averages(
                *(cast(Percent, _number("an artificial score", word, PERCENT)) for word in (ns, ew))
            )
    raise RecordError(
        f"an award is 'result', 'score' and points, or 'average' and two shares, not {quoted(words)}"
    )


def _ranking(lock: str, lines: _Lines) -> Ranking:
    boards = _number("a count of boards", lines.rest("boards"), COUNT)
    rulings = _number("a count of rulings", lines.rest("rulings"), COUNT)
    return Ranking(lock, boards, rulings, tuple(_rank(*words) for words in lines.each("rank", 4)))


def _rank(field: str, place: str, entry: str, score: str) -> Rank:
    FIELD.check("a field", field)
    number = _number("a pair or team", entry)
    if place == score == "-":
        return Rank(cast(Field, field), number, None, None)
    HUNDREDTHS.check("a score", score)
    return Rank(cast(Field, field), number, _number("a place", place), Fraction(score))


def _round(number: int, lines: _Lines) -> Round:
    found, *boards = (_number("a round or a board", word) for word in lines.rest("round").split(" "))
    pairings = tuple(
        Pairing(*(_number("a table or a pair", word) for word in words)) for words in lines.each("table", 3)
    )
    if found != number or any(pairing.table != table for table, pairing in enumerate(pairings, 1)):
        raise RecordError(f"rounds and their tables are numbered from 1 without a gap, unlike round {found}")
    if not boards or not pairings:
        raise RecordError(f"round {number} needs a board and a table")
    return Round(number, tuple(boards), pairings)


_READERS: dict[str, Callable[[str, _Lines], Record]] = {
    "lock": _lock,
    "start": _start,
    "result": _result,
    "reveal": _reveal,
    "void": _void,
    "ruling": _ruling,
    "ranking": _ranking,
}

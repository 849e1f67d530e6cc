"""Reading a hand record as a lesson: the pupil's seat, the auction, and the questions in its commentary.

The markup is that of the Baker Bridge lessons, in which `[BID 2C]` and `[choose-card HK]` each stand between
a question and its answer. Commentary without them could give anything away, so it waits for the board's end.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from overcall_protocol.errors import quoted
from overcall_protocol.formats import HandRecord
from overcall_protocol.rules import (
    PASS,
    Auction,
    Call,
    Card,
    Deal,
    IllegalActionError,
    NotationError,
    Seat,
    parse_call,
)
from overcall_protocol.wire.engine import Meaning
from overcall_protocol.wire.words import SENTENCE_LIMIT, fitted, paragraphs
from overcall_server.tables.machine.teaching import Question, Teaching

_MARK = re.compile(
    r"\[(?P<word>BID|NEXT|PLAY|ROTATE|RESET|ACCEPT|AUCTION|SHOW_LEAD"
    r"|(?i:show|showcards|choose-card|clear-commentary))"
    r"(?:\s(?P<rest>[^][]{0,200}))?\]"
)
_QUESTIONS = ("bid", "choose-card")
_SUITS = dict(zip("SHDC", "♠♥♦♣", strict=True))
# BridgeComposer writes a suit as `\S`, and BBO as `!S` or `@S`.
_SUIT = re.compile(r"(?:\\|(?<![A-Za-z.])[!@]|(?<= )! (?=[SHDC](?:10|[2-9])))([SHDC])(T\b)?")
_LINE_BREAK = re.compile(r"\\n|<br ?/?>|</p>", re.IGNORECASE)
_STYLE = re.compile(
    r"</?(?:b|i|u|p|em|strong|span|font|div|pre|center|sub|sup)\b[^<>]{0,200}>", re.IGNORECASE
)
# These are about the buttons of the program that the lesson was written for.
_CLICKING = re.compile(
    r"(?:When you have made your choice,? click|Click) (?:on )?(?:NEXT|BID)(?: above)?\.|"
    r",? (?:then|and) click (?:on )?(?:NEXT|BID)\b(?: above)?".replace(" ", r"\s")
)


class _Asked(NamedTuple):
    """A question as the commentary has it. `passages` lead up to it, with `[NEXT]` between them."""

    is_call: bool
    answer: str
    passages: list[str]
    sequel: str
    """The text after it, as far as the next mark."""


def teaching_of(record: HandRecord, dealer: Seat, deal: Deal, warn: Callable[[str], None]) -> Teaching | None:
    """None if the record has nothing but its deal."""
    student = _student(record, warn)
    auction = _auction(record, dealer, warn)
    contract = auction.contract if auction.is_over else record.played_contract
    asked = [each for comment in record.commentary for each in _asked(comment)]
    questions = tuple(_questions(asked, auction, deal, student or Seat.SOUTH))
    if len(questions) < len(asked):
        warn("a question in its commentary cannot be asked, so from there on it is shown after the board")
    teaching = Teaching(
        student=student or (Seat.SOUTH if questions else None),
        calls=tuple(map(str, auction.calls)),
        meanings={
            note.position: Meaning(explanation=fitted(note.explanation, SENTENCE_LIMIT), alert=note.alert)
            for note in (record.notes if auction.calls == record.calls else ())
        },
        cards=tuple(map(str, record.cards)) if contract == record.played_contract else (),
        contract=str(contract) if contract else None,
        declarer=contract.declarer if contract else None,
        questions=questions,
        commentary=_readable("\n\n".join(record.commentary)),
    )
    return None if teaching == Teaching() else teaching


def has_markup(comment: str) -> bool:
    return _MARK.search(comment) is not None


def _student(record: HandRecord, warn: Callable[[str], None]) -> Seat | None:
    named = next((value for name, value in record.tags if name.lower() == "student"), None)
    try:
        return Seat.parse(named) if named else None
    except NotationError:
        warn(f"its Student tag, {quoted(named or '')}, is not a seat")
        return None


def _auction(record: HandRecord, dealer: Seat, warn: Callable[[str], None]) -> Auction:
    """The record's auction. One that makes the wrong player declarer is mended if it only lacks a pass."""
    auction, meant = Auction.of(dealer, record.calls), record.played_contract
    if auction.calls and not auction.is_over and meant:
        warn("its auction stops early, so pupils who start at the lead are given a short one to its contract")
    if meant is None or not auction.is_over or auction.contract == meant:
        return auction
    mended = set()
    for place in range(len(auction.calls) - 3):
        with suppress(IllegalActionError):
            each = Auction.of(dealer, (*auction.calls[:place], PASS, *auction.calls[place:]))
            mended |= {each} if each.contract == meant else set()
    if len(mended) == 1:
        warn(f"its auction lacks a pass, which is put in so that {meant.declarer.full_name} is declarer")
        return mended.pop()
    warn(f"its auction does not make {meant.declarer.full_name} declarer, so it is left out")
    return Auction(dealer)


def _asked(comment: str) -> Iterator[_Asked]:
    marks, passages, start = list(_MARK.finditer(comment)), [""], 0
    for mark, following in zip(marks, [*marks[1:], None], strict=False):
        word = mark["word"].lower()
        passages[-1] += comment[start : mark.start()]
        start = mark.end()
        if word in _QUESTIONS:
            sequel = comment[start : following.start() if following else None]
            yield _Asked(word == "bid", mark["rest"] or "", passages, sequel)
            passages = [""]
        elif word == "next" and passages[-1].strip():
            passages.append("")
        elif word in ("play", "showcards"):
            # The file has played cards that it does not record, so no later question has a known place.
            later = (each for each in marks if each.start() > start and each["word"].lower() in _QUESTIONS)
            yield from (_Asked(False, "", [], "") for _ in later)
            return


def _questions(asked: Sequence[_Asked], auction: Auction, deal: Deal, student: Seat) -> Iterator[Question]:
    """The first of the questions, as far as their places are known."""
    calls = next((at for at, each in enumerate(asked) if not each.is_call), len(asked))
    try:
        wanted = [parse_call(each.answer.replace("\\", "")) for each in asked[:calls]]
    except NotationError:
        return
    if (positions := _positions(wanted, auction, student)) is None:
        return
    lead = _lead(asked[calls], auction, deal, student) if calls < len(asked) else ()
    for at, (position, call) in enumerate(zip(positions, wanted, strict=True), 1):
        yield _question(asked[at - 1], position, (str(call),), is_last=at == calls and not lead)
    if lead:
        yield _question(asked[calls], len(auction.calls), lead, is_last=False)


def _positions(wanted: Sequence[Call], auction: Auction, student: Seat) -> list[int] | None:
    """Where the pupil makes these calls. The first calls are given, so the latest places are meant."""
    own = [at for at in range(len(auction.calls)) if auction.caller(at) is student]
    for first in reversed(range(len(own) + 1)):
        later = iter(own[first:])
        found = [next((at for at in later if auction.calls[at] == call), -1) for call in wanted]
        if -1 not in found:
            return found
    return None


def _lead(asked: _Asked, auction: Auction, deal: Deal, student: Seat) -> tuple[str, ...]:
    """The answers, if the question is the pupil's opening lead."""
    if not auction.is_over or auction.contract is None or auction.contract.declarer.after() is not student:
        return ()
    try:
        cards = [Card.parse(word) for word in asked.answer.replace("\\", "").removeprefix("any:").split(",")]
    except NotationError:
        return ()
    return tuple(map(str, cards)) if all(card in deal[student] for card in cards) else ()


def _question(asked: _Asked, position: int, answers: tuple[str, ...], *, is_last: bool) -> Question:
    first, *others = asked.passages
    return Question(
        position=position,
        answers=answers,
        prompt=_readable(first),
        nudge=_readable("\n\n".join(others)),
        feedback=_readable(asked.sequel) if is_last else "",
    )


def _readable(text: str) -> str:
    """Plain paragraphs, with suit symbols and without markup."""
    text = _CLICKING.sub("", _STYLE.sub("", _LINE_BREAK.sub("\n", _MARK.sub("", text))))
    return paragraphs(_SUIT.sub(lambda found: _SUITS[found[1]] + ("10" if found[2] else ""), text))

"""The small values that formats share, as programs and people write them. All raise NotationError."""

import re
from typing import NamedTuple

from overcall_protocol.errors import quoted
from overcall_protocol.formats.record import PASSED_OUT, Hands
from overcall_protocol.rules import (
    PACK,
    SEATS,
    Card,
    NotationError,
    Seat,
    Side,
    Vulnerability,
    parse_call,
    parse_holding,
)
from overcall_protocol.rules.cards import plain_notation

_WHOLE_PACK = frozenset(PACK)
_NO_CONTRACT = ("P", "AP", "PASS", "PASSED", "ALLPASS", "PASSOUT", "PASSEDOUT")
_OUTCOME = re.compile(
    r"(?P<bid>[1-7](?:NT|[NSHDC]))(?P<early>XX|X|R|D)?(?:BY)?(?P<declarer>[NESW])?(?P<late>XX|X)?"
    r"(?P<result>=|[+-](?:[0-9]{1,2}|T))?"
)
_VULNERABLE = {"0": "none", "nil": "none", "love all": "none", "game all": "both"}
_SIDED = re.compile(r"(?:(NS|EW):? ?)?([+-]?[0-9]{1,5})(?: ?(NS|EW):? ?[+-]?[0-9]{1,5})?")


class Declarer(NamedTuple):
    seat: Seat
    irregular: bool = False
    """PBN's `^`: dummy and declarer changed places."""


class Result(NamedTuple):
    """Tricks taken: by `side` or else by declarer, and if `relative`, beyond those of the contract."""

    tricks: int
    side: Side | None = None
    relative: bool = False
    ruled: bool = False
    """PBN's `^`: a director's ruling, which need not agree with the play."""


class Points(NamedTuple):
    """A score: of `side`, or else of declarer."""

    points: int
    side: Side | None


class Outcome(NamedTuple):
    contract: str
    declarer: Seat | None = None
    result: Result | None = None


def parse_board(text: str) -> int:
    found = re.fullmatch("(?:board)?[ #]*+0*+([1-9][0-9]{0,8})", text, re.IGNORECASE)
    if not found:
        raise NotationError(f"{quoted(text)} is not a board number")
    return int(found[1])


def parse_vulnerable(text: str) -> Vulnerability:
    return Vulnerability.parse(_VULNERABLE.get(text.lower(), text))


def parse_declarer(text: str) -> Declarer:
    return Declarer(Seat.parse(text.removeprefix("^")), text.startswith("^"))


def parse_outcome(text: str) -> Outcome:
    """Read `Pass`, or a contract with perhaps its declarer and result: `3N`, `4SX`, `4SWx-4`."""
    plain = "".join(plain_notation(text).split()).replace("*", "X").replace("×", "X")
    if plain in _NO_CONTRACT:
        return Outcome(PASSED_OUT)
    found = _OUTCOME.fullmatch(plain)
    if not found:
        raise NotationError(f"{quoted(text)} is not a contract")
    risk = found["early"] or found["late"] or ""
    return Outcome(
        f"{parse_call(found['bid'])}{risk.replace('D', 'X').replace('R', 'XX')}",
        Seat(found["declarer"]) if found["declarer"] else None,
        parse_result(found["result"].replace("T", "10")) if found["result"] else None,
    )


def parse_result(text: str) -> Result:
    """Read `9`, `EW 4`, `NS 9 EW 4`, `^9`, `=` or `-1`."""
    plain = " ".join(text.upper().removeprefix("^").split())
    found = _SIDED.fullmatch("+0" if plain == "=" else plain)
    if not found or abs(int(found[2])) > 13:
        raise NotationError(f"{quoted(text)} is not a number of tricks")
    side = Side(found[1].lower()) if found[1] else None
    return Result(int(found[2]), side, relative=found[2][0] in "+-", ruled=text.startswith("^"))


def parse_score(text: str) -> Points:
    """Read `NS 420`, `EW -50 NS 50`, or declarer's `420`."""
    found = _SIDED.fullmatch(" ".join(text.upper().replace("−", "-").split()))
    if not found:
        raise NotationError(f"{quoted(text)} is not a score")
    return Points(int(found[2]), Side(found[1].lower()) if found[1] else None)


def parse_pbn_hands(text: str) -> Hands:
    """Read `W:hand hand - hand`, clockwise from any seat."""
    if text in ("", "?", "-"):
        return (None,) * 4
    first, colon, rest = text.partition(":")
    if not colon:
        raise NotationError(f"the deal {quoted(text)} does not start with a seat and a colon, like N:")
    start, parts = Seat.parse(first).number, rest.split()
    if len(parts) != 4:
        raise NotationError(f"the deal has {len(parts)} hands")
    hands = [None if part in ("-", "?") else parse_holding(part) for part in parts]
    return tuple(hands[(seat.number - start) % 4] for seat in SEATS)


def parse_lin_hands(text: str) -> Hands:
    """Read `SAK2HQ73...` for South, West, North and East, between commas."""
    parts = [part.strip() for part in text.rstrip(", ").split(",")]
    if len(parts) > 4:
        raise NotationError(f"the deal has {len(parts)} hands")
    hands = [parse_holding(part) if part else None for part in parts] + [None] * (4 - len(parts))
    return (*hands[2:], *hands[:2])


def checked_hands(hands: Hands) -> Hands:
    """The hands, if they can be of one deal or end position. Three whole hands give the fourth."""
    sizes = [len(cards) for cards in hands if cards]
    seen: frozenset[Card] = frozenset()
    for seat, cards in zip(SEATS, hands, strict=True):
        if not cards:
            continue
        if len(cards) != 13 and (len(cards) > 13 or len(set(sizes)) > 1):
            raise NotationError(f"{seat.full_name} has {len(cards)} cards")
        if shared := seen & cards:
            raise NotationError(f"{max(shared)} is in two hands")
        seen |= cards
    rest = _WHOLE_PACK - seen if sizes == [13, 13, 13] else None
    return tuple(cards or rest for cards in hands)

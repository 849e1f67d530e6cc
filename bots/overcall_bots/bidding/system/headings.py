"""The lines of a system file that are neither situations nor rows: its head, and a card's switches."""

import re
from collections.abc import Collection, Mapping, Sequence
from difflib import get_close_matches

from overcall_bots.bidding.system.records import CONVENTION, Switch
from overcall_bots.bidding.system.spelling import MAX_LABEL, NAME
from overcall_bots.systems import UNLISTED
from overcall_protocol.errors import OvercallError, quoted
from overcall_protocol.rules import PASS, Auction, Call, Seat, parse_call
from overcall_protocol.wire.engine import NOTRUMP_LIMITS

FORMATS = ("1", "2")
"""Format 2 only adds words to format 1, so one reader serves both."""
_OF_SYSTEM = ("system", "notrump")
_OF_CONVENTION = ("convention", "area", "example", "auction", "choice", "needs", "outranks")
HEADINGS = (*_OF_SYSTEM, *_OF_CONVENTION, "title", "about", "extends", "format")


class LineError(Exception):
    """What is wrong with the line in hand."""


def check_heading(keyword: str, value: str, earlier: Mapping[str, str], known: Collection[str]) -> str:
    """The value to keep for a line of the head. Raises LineError."""
    kind = "convention" if "convention" in earlier else "system"
    if kind in earlier and keyword in (_OF_SYSTEM if kind == "convention" else _OF_CONVENTION):
        raise LineError(f"'{keyword}' does not belong in a {kind}")
    if keyword in ("system", "convention", "choice") and not re.fullmatch(NAME, value):
        raise LineError(f"{quoted(value)} is not a name; use up to 40 small letters, digits and dashes")
    if keyword in ("title", "area") and not 0 < len(value) <= MAX_LABEL:
        raise LineError(f"the {keyword} has 1 to {MAX_LABEL} characters")
    if keyword == "extends" and value not in (names := _names(known, kind)):
        raise LineError(
            f"cannot extend {quoted(value)}; choose from {', '.join(sorted(names - {*UNLISTED}))}"
        )
    if keyword == "format" and value not in FORMATS:
        raise LineError(
            f"this is format {quoted(value)}, and this Overcall reads formats {' and '.join(FORMATS)}"
        )
    if keyword == "auction":
        calls_of(value)
    return _notrump_range(value) if keyword == "notrump" else value


def switches_on(
    keyword: str, text: str, place: int, earlier: Sequence[Switch], known: Collection[str]
) -> list[Switch]:
    """The switches on a line of `use` or `without`. Raises LineError."""
    listed, _, since = text.lower().partition(" since format ")
    names, conventions = (
        [word for word in listed.replace(",", " ").split() if word != "and"],
        _names(known, "convention"),
    )
    if not names or since not in ("", *FORMATS):
        raise LineError(f"'{keyword}' takes the names of conventions, like: {keyword} stayman, transfers")
    for number, name in enumerate(names):
        if name not in conventions:
            raise LineError(
                f"there is no convention {quoted(name)}"
                + (hint(name, conventions) or "; one of your own must be loaded first")
            )
        if name in (*names[:number], *(each.convention for each in earlier)):
            raise LineError(f"{name} is named twice")
    return [Switch(name, keyword == "use", place, int(since or 1)) for name in names]


def calls_of(auction: str) -> list[Call]:
    """Every call of a convention's `auction`, with the opponents' passes put back. Raises LineError."""
    calls: list[Call] = []
    was_theirs = None
    try:
        for word in auction.split():
            theirs = word.startswith("(") and word.endswith(")")
            calls += [PASS] * (theirs == was_theirs) + [parse_call(word.strip("()"))]
            was_theirs = theirs
        if Auction.of(Seat.NORTH, calls).is_over:
            raise LineError("leave out the passes that end the auction")
    except OvercallError as error:
        raise LineError(f"the auction cannot be bid: {error}") from None
    return calls


def hint(word: str, words: Collection[str]) -> str:
    """The end of a complaint about a word, which names the nearest of the right ones."""
    if suit := get_close_matches(word, ("clubs", "diamonds", "hearts", "spades"), 1, 0.8):
        return f"; write a suit as its letter, '{suit[0][0].upper()}'"
    close = get_close_matches(word, sorted(words), 1)
    return f"; did you mean '{close[0]}'?" if close else ""


def _names(known: Collection[str], kind: str) -> set[str]:
    wanted = kind == "convention"
    return {name.removeprefix(CONVENTION) for name in known if name.startswith(CONVENTION) == wanted}


def _notrump_range(text: str) -> str:
    least, most = NOTRUMP_LIMITS
    found = re.fullmatch(r"([0-9]{1,2}) ?(?:-|to) ?([0-9]{1,2})", text)
    low, high = map(int, found.groups()) if found else (0, 0)
    if not least <= low < high <= min(most, low + 3):
        raise LineError(
            f"a notrump range has two to four counts between {least} and {most} points, like: notrump 12-14"
        )
    return f"{low}-{high}"

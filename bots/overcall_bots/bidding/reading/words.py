"""A call's meaning in a club player's words: what it is for, and then the ranges that a teacher would give.

The ranges are read off the hands that the call allows, with all that the seat has shown before. So they
cannot contradict each other, or an earlier call.
"""

from functools import lru_cache

from overcall_bots.bidding.reading.hand_sets import cells_of, outline, range_of
from overcall_bots.bidding.reading.meaning import Option
from overcall_bots.bidding.reading.promise import Promise
from overcall_bots.bidding.reading.state import Reading
from overcall_bots.bidding.system.codes import PASS, STRAIN_LETTERS, SUITS
from overcall_bots.bidding.system.features import (
    HCP,
    LENGTH,
    NO_CEILING,
    POINTS,
    SLOTS,
    STRENGTHS,
    Alternative,
    Clause,
    Test,
)
from overcall_bots.bidding.system.records import Force

SUIT_NAMES = ("clubs", "diamonds", "hearts", "spades")
_UNLIMITED = 22
_TOO_FEW, _TOO_MANY = 4, 15
_MOST_ALTERNATIVES = 12
_LONGEST = 400
_COUNTED = {
    "aces": "{span} ace{s}",
    "kings": "{span} king{s}",
    "keycards": "{span} key card{s}",
    "sure": "{span} sure trick{s}",
    "tricks": "{span} playing tricks",
    "length": "{span} {suit}{s}",
    "honours": "{span} {suit} honour{s}",
    "top-honours": "{span} of the top three {suit}s",
}
_FLAGS = {
    "balanced": ("balanced", "unbalanced"),
    "semi-balanced": ("no singleton", "shapely"),
    "long-suit": ("a six-card suit", "no six-card suit"),
    "stopper": ("{suit}s stopped", "no {suit} stopper"),
    "king": ("the {suit} king", "no {suit} king"),
    "queen": ("the {suit} queen", "no {suit} queen"),
    "control": ("a {suit} control", "no {suit} control"),
}
_SUBJECTS = {
    "hcp": "high-card points",
    "points": "points, with length",
    "opening-count": "points plus the two longest suits",
    "sure": "sure tricks",
    "likely": "likely tricks",
    "possible": "possible tricks",
    "tricks": "playing tricks",
    "shortest": "shortest suit",
    "length": "{0}",
    "support": "points in support of {0}",
    "longest": "no suit longer than {0}",
    "top": "{0} longest, and the higher of equals",
    "best": "{0} best",
    "first": "{0} first in the queue",
    "longer": "{0} minus {1}",
    "defending": "their suit is our best",
}


def feature_name(slot: int) -> str:
    """A feature as a system file writes it, like `support H`."""
    name, suits = SLOTS[slot]
    return " ".join((name, *(STRAIN_LETTERS[suit] for suit in suits)))


def feature_words(slot: int) -> str:
    """A feature as a heading, like `points in support of hearts`."""
    name, suits = SLOTS[slot]
    usual = name.replace("-", " ") + (" in {0}" if suits else "")
    return _SUBJECTS.get(name, usual).format(*(SUIT_NAMES[suit] for suit in suits))


def explanation(reading: Reading, promise: Promise) -> str:
    """What a call says, like `Stayman, asks for a major: 8+ HCP, 4 hearts or 4 spades; forcing`.

    `promise` is all that the caller has shown, this call included.
    """
    return _explanation(reading.options, reading.force, promise.cells)


@lru_cache(maxsize=1024)
def _explanation(options: tuple[Option, ...], force: Force, cells: int) -> str:
    if options[0].call == PASS:
        # The base's pass lies under the system's, and needs no words where that covers the same hands.
        own = tuple(option for option in options if not option.natural)
        covered = cells_of(tuple(each for option in own for each in option.alternatives))[0] & cells == cells
        options = (
            own if covered and not all(option.row.optional for option in own) else options[len(own) :] or own
        )
    groups: dict[str, list[Alternative]] = {}
    for option in options[:_MOST_ALTERNATIVES]:
        groups.setdefault(option.row.label, []).extend(option.alternatives)
    parts = {label: ways for label, ways in groups.items() if cells_of(tuple(ways))[0] & cells} or groups
    text = ". Or: ".join(filter(None, (_part(label, ways, cells) for label, ways in parts.items())))
    text = text or ("Natural" if options[0].call != PASS else "Nothing to add")
    if force and force not in text.lower():
        text += f"; {force}"
    return text[0].upper() + text[1:_LONGEST]


def _part(label: str, alternatives: list[Alternative], cells: int) -> str:
    """A name that ends in a full stop says it all, and gets only the points added."""
    each = [(way, cells_of((way,))[0] & cells) for way in alternatives[:_MOST_ALTERNATIVES]]
    ways = [(way, hands) for way, hands in each if hands] or [(way, cells) for way, _ in each]
    hands = 0
    for _, more in ways:
        hands |= more
    if label.endswith("."):
        points = _span(*outline(hands).hcp)
        return label[:-1] + (f" ({points} HCP)" if points else "")
    phrases = [_strength([way for way, _ in ways], hands), _holdings(label, ways, hands)]
    return (", " if ":" in label else ": ").join(filter(None, (label, ", ".join(filter(None, phrases)))))


def _span(low: int, high: int) -> str:
    """Empty for a range so wide that it tells a player nothing."""
    if low < _TOO_FEW and high >= _TOO_MANY:
        return ""
    if high >= _UNLIMITED and high > low + 4:
        return f"{low}+"
    return f"{low}" if low == high else f"{low}-{high}"


def _strength(ways: list[Alternative], hands: int) -> str:
    """By the count that the first alternative uses. It is left out where the call adds nothing to it."""
    tests = [[clause[0] for clause in way if SLOTS[clause[0].slot][0] in STRENGTHS] for way in ways]
    if not any(tests):
        return ""
    slot = next(each[0].slot for each in tests if each)
    low, high = range_of(hands, slot)
    if slot != HCP:
        # The most that freak shapes could add is no part of a range that a teacher gives.
        stated = max(
            min((test.high for test in each if test.slot == slot), default=NO_CEILING) for each in tests
        )
        high = int(
            min(high, stated, max(outline(hands).hcp[1] + (slot != POINTS or stated < NO_CEILING) * 2, low))
        )
        high = high if stated < NO_CEILING or outline(hands).hcp[1] < _UNLIMITED - 3 else _UNLIMITED + low + 5
    span = _span(low, max(low, high))
    return span and f"{span} {'HCP' if slot == HCP else 'points'}"


def _holdings(label: str, ways: list[tuple[Alternative, int]], hands: int) -> str:
    """What all the alternatives promise. Where each has a suit of its own, the choice is given too."""
    shown = outline(hands)
    lengths = {
        suit: _length(suit, [way for way, _ in ways], shown.shortest[suit], shown.longest[suit])
        for suit in SUITS[::-1]
    }
    named = {suit for suit, phrase in lengths.items() if phrase is not None}
    said = [
        [*dict.fromkeys(filter(None, (_clause(clause, named, own) for clause in way)))] for way, own in ways
    ]
    common = [phrase for phrase in said[0] if all(phrase in way for way in said)]
    own = [[phrase for phrase in way if phrase not in common] for way in said]
    if all(len(way) == 1 and way[0].endswith(SUIT_NAMES) for way in own):
        common.append(" or ".join(dict.fromkeys(way[0] for way in own)))
    phrases = [*sorted(filter(None, lengths.values()), key=lambda phrase: phrase.startswith("0")), *common]
    return ", ".join(phrase for phrase in phrases if phrase not in label.lower())


def _length(suit: int, ways: list[Alternative], least: int, most: int) -> str | None:
    """A suit's length, if the call says something of it, or empty if that is not worth saying."""
    bounds = [
        [clause[0] for clause in way if all(test.slot == LENGTH + suit for test in clause)] for way in ways
    ]
    floor = least > 0 and any(test.low > 0 for tests in bounds for test in tests)
    ceiling = most < 5 + least and all(any(test.high < NO_CEILING for test in tests) for tests in bounds)
    if not floor and not ceiling:
        return None
    if least == 1 and not ceiling:
        return ""
    return _phrase(Test(LENGTH + suit, least, most if ceiling or most == least else NO_CEILING, 0))


def _clause(clause: Clause, named: set[int], hands: int) -> str:
    """Empty for a suit whose length is already given, and for a choice that is not all put into words."""
    tests = [test for test in clause if cells_of((((test,),),))[0] & hands] or clause
    tests = [one for one in tests if not any(_is_within(one, other) for other in tests)]
    if len(tests) == 1 and tests[0].slot - LENGTH in named:
        return ""
    phrases = [_phrase(test) for test in tests]
    return " or ".join(dict.fromkeys(phrases)) if all(phrases) else ""


def _is_within(one: Test, other: Test) -> bool:
    return one.slot == other.slot and one[:3] != other[:3] and other.low <= one.low and one.high <= other.high


def _phrase(test: Test) -> str:
    """Empty for a term that only picks between calls, and promises partner nothing worth saying."""
    name, suits = SLOTS[test.slot]
    suit = SUIT_NAMES[suits[0]][:-1] if suits else ""
    if name in _FLAGS:
        return _FLAGS[name][test.high < 1].format(suit=suit)
    if name == "shortest" and (test.high <= 1 or test.low == 2):
        return "a singleton or void" if test.high <= 1 else "no singleton"
    if name == "quality" and test.low > 0:
        return f"{'good' if test.low >= 5 else 'some'} {suit} honours"
    if name not in _COUNTED:
        return ""
    low, high = f"{max(test.low, 0):g}", f"{test.high:g}"
    span = f"{low}+" if test.high >= NO_CEILING else low if low == high else f"{low}-{high}"
    return _COUNTED[name].format(span=span, suit=suit, s="" if span == "1" else "s")

"""A meaning in a club player's words. A range is quoted where its degree is at least a half."""

from functools import lru_cache

from overcall_bots.bidding.codes import PASS, STRAIN_LETTERS
from overcall_bots.bidding.features import (
    NO_CEILING,
    NO_FLOOR,
    POINTS,
    SLOTS,
    STRENGTHS,
    Alternative,
    Clause,
    Test,
)
from overcall_bots.bidding.meaning import Option
from overcall_bots.bidding.picture import Outline, cells_of

SUIT_NAMES = ("clubs", "diamonds", "hearts", "spades")
_UNLIMITED = 22
_MOST_ALTERNATIVES = 12
_LONGEST = 400
_COUNTED = {
    "hcp": "{span} HCP",
    "points": "{span} points",
    "support": "{span} points",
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


def _phrase(test: Test) -> str:
    """Empty for a term that only picks between calls, and promises partner nothing worth saying."""
    name, suits = SLOTS[test.slot]
    suit = SUIT_NAMES[suits[0]][:-1] if suits else ""
    if name in _FLAGS:
        return _FLAGS[name][test.high < 1].format(suit=suit)
    if name == "opening-count" and test.low > 0:
        return f"the rule of {test.low:g}"
    if name == "shortest" and (test.high <= 1 or test.low == 2):
        return "a singleton or void" if test.high <= 1 else "no singleton"
    if name == "quality" and test.low > 0:
        return f"{'good' if test.low >= 5 else 'some'} {suit} honours"
    if name not in _COUNTED or (test.low <= NO_FLOOR and test.high >= NO_CEILING):
        return ""
    low, high = f"{max(test.low, 0):g}", f"{test.high:g}"
    span = f"{low}+" if test.high >= NO_CEILING else low if low == high else f"{low}-{high}"
    return _COUNTED[name].format(span=span, suit=suit, s="" if span == "1" else "s")


def _clause(clause: Clause) -> str:
    phrases = [_phrase(test) for test in clause]
    return " or ".join(dict.fromkeys(phrases)) if all(phrases) else ""


def _is_strength(clause: Clause) -> bool:
    return SLOTS[clause[0].slot][0] in STRENGTHS


def _joined(one: Clause, other: Clause) -> Clause | None:
    """Two ranges of one feature as one, if they touch."""
    first, *rest = sorted(one + other, key=lambda test: test.low)
    if len(rest) != 1 or rest[0].slot != first.slot or rest[0].low > first.high + 1:
        return None
    return (first._replace(high=max(first.high, rest[0].high)),)


def _spoken(alternative: Alternative, shown: Outline) -> Alternative:
    """What is worth saying: the first measure of strength, from the least already shown, then the rest."""
    clauses = [_joined(clause[:1], clause[1:]) or clause for clause in alternative if _clause(clause)]
    strengths = [clause for clause in clauses if _is_strength(clause)][:1]
    if strengths and len(strengths[0]) == 1:
        test = strengths[0][0]
        least = shown.least_points if test.slot == POINTS else shown.hcp[0]
        strengths = [(test._replace(low=max(test.low, min(least, test.high))),)] if least else strengths
    return (*strengths, *dict.fromkeys(clause for clause in clauses if not _is_strength(clause)))


def _covers(wide: Alternative, narrow: Alternative) -> bool:
    """Whether every hand that fits `narrow` fits `wide` too."""
    rest = tuple(clause for clause in wide if clause not in narrow)
    hands = cells_of((narrow,))[0]
    return hands & cells_of((rest,))[1] == hands


def _united(one: Alternative, other: Alternative) -> Alternative | None:
    """Two alternatives as one, if that loses nothing."""
    if _covers(one, other):
        return one
    if _covers(other, one):
        return other
    mine, others = [each for each in one if each not in other], [each for each in other if each not in one]
    joined = _joined(mine[0], others[0]) if len(mine) == len(others) == 1 else None
    return tuple(joined if clause == mine[0] else clause for clause in one) if joined else None


def _promise(alternatives: list[Alternative], shown: Outline) -> str:
    kept: list[Alternative] = []
    for alternative in alternatives[:_MOST_ALTERNATIVES]:
        new = _spoken(alternative, shown)
        for old in kept[:]:
            if (united := _united(old, new)) is not None:
                kept.remove(old)
                new = united
        kept.append(new)
    ways = [list(map(_clause, alternative)) for alternative in kept]
    shared = [phrase for phrase in ways[0] if all(phrase in way for way in ways)]
    own = [[phrase for phrase in way if phrase not in shared] for way in ways]
    if not all(own):
        return ", ".join(shared)
    either = (" or " if all(len(way) == 1 for way in own) else ", or ").join(" and ".join(way) for way in own)
    return f"{', '.join(shared)}, with {either}" if shared else either


def _part(label: str, alternatives: list[Alternative], shown: Outline) -> str:
    """A name that ends in a full stop says it all, and gets only the points added."""
    low, high = shown.hcp
    if label.endswith("."):
        points = (
            f"{low}-{high}"
            if low < high < _UNLIMITED
            else f"{low}"
            if low == high
            else f"{low}+"
            if low
            else ""
        )
        return label[:-1] + (f" ({points} HCP)" if points else "")
    return (", " if ":" in label else ": ").join(filter(None, (label, _promise(alternatives, shown))))


@lru_cache(maxsize=4096)
def explanation(options: tuple[Option, ...], shown: Outline) -> str:
    """What a call promises, like `Stayman: 8+ HCP, 4 hearts or 4 spades; forcing`.

    `shown` is all that the caller has shown, this call included.
    """
    if options[-1].call == PASS and not options[-1].in_book:
        options = options[-1:]
    groups: dict[str, list[Alternative]] = {}
    for option in options[:_MOST_ALTERNATIVES]:
        groups.setdefault(option.label, []).extend(option.alternatives)
    text = ". Or: ".join(filter(None, (_part(label, ways, shown) for label, ways in groups.items())))
    text = text or ("Natural" if options[0].call != PASS else "Nothing to add")
    force = options[0].force
    if force and force not in text.lower() and all(option.force is force for option in options):
        text += f"; {force}"
    return text[0].upper() + text[1:_LONGEST]

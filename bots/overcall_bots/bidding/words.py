"""A meaning in a club player's words. A range is quoted where its degree is at least a half."""

from functools import lru_cache

from overcall_bots.bidding.codes import PASS, STRAIN_LETTERS
from overcall_bots.bidding.features import NO_CEILING, NO_FLOOR, SLOTS, STRENGTHS, Alternative, Clause, Test
from overcall_bots.bidding.meaning import Option
from overcall_bots.bidding.picture import cells_of

SUIT_NAMES = ("clubs", "diamonds", "hearts", "spades")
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
}
_FLAGS = {
    "balanced": ("balanced", "unbalanced"),
    "semi-balanced": ("no singleton", "shapely"),
    "long-suit": ("a long suit", "no six-card suit"),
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
    if name == "quality" and test.low > 0:
        return f"{'good' if test.low >= 5 else 'fair'} {suit}s"
    if name not in _COUNTED or (test.low <= NO_FLOOR and test.high >= NO_CEILING):
        return ""
    low, high = f"{max(test.low, 0):g}", f"{test.high:g}"
    span = f"{low}+" if test.high >= NO_CEILING else low if low == high else f"{low}-{high}"
    return _COUNTED[name].format(span=span, suit=suit, s="" if span == "1" else "s")


def _clause(clause: Clause) -> str:
    phrases = [_phrase(test) for test in clause]
    if SLOTS[clause[0].slot][0] in STRENGTHS and not all(phrases):
        return phrases[0]
    return " or ".join(dict.fromkeys(phrases)) if all(phrases) else ""


def _phrases(alternative: Alternative) -> list[str]:
    """Two ranges of one feature are said as one, and strength comes first."""
    merged: dict[object, Clause] = {}
    for clause in alternative:
        key = clause[0].slot if len(clause) == 1 else clause
        if len(clause) == 1 and key in merged:
            old, new = merged[key][0], clause[0]
            clause = (new._replace(low=max(old.low, new.low), high=min(old.high, new.high)),)
        merged[key] = clause
    clauses = sorted(merged.values(), key=lambda clause: SLOTS[clause[0].slot][0] not in STRENGTHS)
    return [phrase for phrase in map(_clause, clauses) if phrase]


def _spoken(alternative: Alternative) -> Alternative:
    return tuple(clause for clause in alternative if _clause(clause))


def _covers(wide: Alternative, narrow: Alternative) -> bool:
    """Whether every hand that fits `narrow` fits `wide` too."""
    rest = tuple(clause for clause in wide if clause not in narrow)
    hands = cells_of((narrow,))[0]
    return hands & cells_of((rest,))[1] == hands


def _promise(alternatives: list[Alternative]) -> str:
    kept: list[Alternative] = []
    for alternative in map(_spoken, alternatives):
        if not any(_covers(other, alternative) for other in kept):
            kept = [*(other for other in kept if not _covers(alternative, other)), alternative]
    ways = [_phrases(alternative) for alternative in kept]
    shared = [phrase for phrase in ways[0] if all(phrase in way for way in ways)]
    if len(ways) == 1:
        return ", ".join(shared)
    own = [[phrase for phrase in way if phrase not in shared] for way in ways]
    joint = " or " if all(len(way) == 1 for way in own) else "; or "
    either = joint.join(", ".join(way) for way in own)
    return f"{', '.join(shared)}{',' if joint == ' or ' else ', with'} {either}" if shared else either


@lru_cache(maxsize=4096)
def explanation(options: tuple[Option, ...]) -> str:
    """What a call with these meanings promises, like `Stayman: 8+ HCP, 4 hearts or 4 spades; forcing`."""
    groups: dict[str, list[Alternative]] = {}
    for option in options:
        groups.setdefault(option.label, []).extend(option.alternatives)
    parts = [
        (", " if ":" in label else ": ").join(filter(None, (label, _promise(ways))))
        for label, ways in groups.items()
    ]
    text = ". Or: ".join(filter(None, parts)) or (
        "Nothing more to say" if options[0].call == PASS else "Natural"
    )
    force = options[0].force
    if force and force not in text.lower() and all(option.force is force for option in options):
        text += f"; {force}"
    return text[0].upper() + text[1:]

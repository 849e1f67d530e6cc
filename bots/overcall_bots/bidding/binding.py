"""Settles a row for one auction: its suits, its call, its conditions and its relative ranges."""

from collections.abc import Callable
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from overcall_bots.bidding.codes import FIRST_BID, GAME_LEVEL, LEVEL, NAMES, STRAIN, bid, cheapest_level
from overcall_bots.bidding.features import (
    ACES,
    FEATURES,
    NO_CEILING,
    NO_FLOOR,
    SLOT,
    Alternative,
    Clause,
    Test,
)
from overcall_bots.bidding.meaning import Option
from overcall_bots.bidding.picture import Picture
from overcall_bots.bidding.position import Position
from overcall_bots.bidding.records import Row, Term, Terms
from overcall_bots.bidding.spelling import GROUPS, LETTERS, OTHERS, SKIPS, VARIABLES, spelling, variable_of

Suits = tuple[tuple[str, int], ...]
"""Variables, each with the suit that it stands for."""

_FACTS: dict[str, Callable[..., int]] = {
    "vulnerable": lambda at: at.vulnerable[at.turn % 2],
    "they-vulnerable": lambda at: at.vulnerable[1 - at.turn % 2],
    "passed": lambda at: at.me.passed_hand,
    "partner-passed": lambda at: at.partner.passed_hand,
    "balancing": lambda at: at.passes == 2 and at.highest > 0,
    "game-forced": lambda at: at.game_forced,
    "fit": lambda at: max(at.fits) >= 8,
    "over": lambda at: at.skipped > 0,
    "skipped": lambda at: at.skipped,
    "seat": lambda at: at.turn + 1,
    "cooperation": lambda at: at.partner.actions,
    "competition": lambda at: at.left.actions + at.right.actions,
    "own-calls": lambda at: at.me.actions,
    "partner-points": lambda at: at.partner.picture.least_points,
    "partner-aces": lambda at: at.partner.picture.floors.get(ACES, 0),
    "artificial": lambda at: bool(at.right.last and at.right.last.option.alert),
    "standing": lambda at, suit: STRAIN[at.highest] == suit,
    "partner": lambda at, suit: at.partner.picture.outline.shortest[suit],
    "shown": lambda at, suit: at.me.picture.outline.shortest[suit],
    "new": lambda at, suit: suit in at.unbid,
    "wanted": lambda at, suit: suit == at.wanted,
    "trumps": lambda at, suit: suit == at.trumps,
    "major": lambda at, suit: suit >= 2,
    "minor": lambda at, suit: suit < 2,
    "above": lambda at, suit, other: suit > other,
}


class _Named(NamedTuple):
    """A term whose variables have given way to suits."""

    term: Term
    suits: tuple[int, ...]


class _Prepared(NamedTuple):
    """An alternative, split by how much of it depends on the auction."""

    conditions: tuple[tuple[_Named, ...], ...]
    clauses: tuple[tuple[_Named, ...], ...]
    fixed: Alternative | None
    """The clauses as tests, if they are the same in every auction."""


def _strain(word: str, suits: Suits) -> int:
    if word in LETTERS:
        return LETTERS[word]
    return dict(suits)[OTHERS.get(word, word)] ^ (word in OTHERS)


@lru_cache(maxsize=4096)
def completions(row: Row, suits: Suits) -> tuple[Suits, ...]:
    """Each way to give the row's other variables suits of their own, from clubs up."""
    call = spelling(row.call)
    words = [call.strain if call else "", row.role_suit]
    words += (
        suit for terms in row.alternatives for clause in terms for term in clause for suit in term.suits
    )
    free = [name for name in dict.fromkeys(map(variable_of, words)) if name and name not in dict(suits)]
    choices = (
        (*suits, *zip(free, choice, strict=True)) for choice in product(*map(VARIABLES.__getitem__, free))
    )
    return tuple(choice for choice in choices if len({suit for _, suit in choice}) == len(choice))


@lru_cache(maxsize=4096)
def _prepared(terms: Terms, suits: Suits) -> _Prepared:
    conditions: list[tuple[_Named, ...]] = []
    clauses: list[tuple[_Named, ...]] = []
    for clause in terms:
        named = tuple(
            _Named(term, tuple(_strain(word, suits) for word in term.suits if word not in GROUPS))
            for term in clause
        )
        is_condition = all(FEATURES[term.feature].source == "auction" for term in clause)
        (conditions if is_condition else clauses).append(named)
    varies = any(
        term.relative or (term.feature, named_suits) not in SLOT
        for clause in clauses
        for term, named_suits in clause
    )
    fixed = None if varies else tuple(tuple(_test(*named) for named in clause) for clause in clauses)
    return _Prepared(tuple(conditions), tuple(clauses), fixed)


@lru_cache(maxsize=4096)
def _row_parts(row: Row, suits: Suits) -> tuple[str, int, int, tuple[_Prepared, ...]]:
    kind, strain = spelling(row.call) or ("P", "")
    return (
        kind,
        _strain(strain, suits) if strain else -1,
        _strain(row.role_suit, suits) if row.role_suit else -1,
        tuple(_prepared(terms, suits) for terms in row.alternatives),
    )


def holds(conditions: Terms, suits: Suits, position: Position) -> bool:
    """Whether the auction meets a situation's conditions."""
    return not conditions or _met(_prepared(conditions, suits).conditions, position, position.highest)


def bind_row(row: Row, suits: Suits, position: Position) -> Option | None:
    """The row as an option, or None if its call is not legal or the auction rules out each alternative."""
    kind, strain, role_suit, prepared = _row_parts(row, suits)
    call = _call(kind, strain, position.highest)
    if not position.allows(call):
        return None
    alternatives = []
    for conditions, clauses, fixed in prepared:
        if not conditions or _met(conditions, position, max(call, position.highest)):
            settled = fixed if fixed is not None else _settled(clauses, position, max(call, position.highest))
            if settled is not None:
                alternatives.append(settled)
    if not alternatives:
        return None
    return Option(
        call, tuple(alternatives), row.label, row.force, row.alert, row.optional, True, row.role, role_suit
    )


@lru_cache(maxsize=4096)
def _call(kind: str, strain: int, highest: int) -> int:
    if kind in SKIPS:
        return bid(cheapest_level(highest, strain) + SKIPS[kind], strain)
    if strain >= 0:
        return bid(GAME_LEVEL[strain] if kind == "game" else int(kind), strain)
    if kind.startswith("step"):
        return max(highest, FIRST_BID - 1) + int(kind[-1])
    return NAMES.index(kind)


def _fact(named: _Named, position: Position, standing: int) -> bool:
    term, suits = named
    if term.feature == "level":
        value = LEVEL[standing]
    elif term.feature == "skips":
        value = LEVEL[standing] - cheapest_level(position.highest, STRAIN[standing])
    else:
        value = _FACTS[term.feature](position, *suits)
    return term.low <= value <= term.high


def _met(conditions: tuple[tuple[_Named, ...], ...], position: Position, standing: int) -> bool:
    for clause in conditions:
        for named in clause:
            if _fact(named, position, standing):
                break
        else:
            return False
    return True


def _settled(
    clauses: tuple[tuple[_Named, ...], ...], position: Position, standing: int
) -> Alternative | None:
    settled: list[Clause] = []
    for clause in clauses:
        first = clause[0].term
        if first.suits and first.suits[0] in GROUPS:
            group = position.their_suits if first.suits[0] == "theirs" else position.unbid
            settled += ((_relative(first, (suit,), position),) for suit in group)
            continue
        tests = []
        for named in clause:
            if (named.term.feature, named.suits) in SLOT:
                tests.append(_relative(*named, position))
            elif FEATURES[named.term.feature].source == "auction" and _fact(named, position, standing):
                break
        else:
            tests = [test for test in tests if test.high >= 0]
            if not tests:
                return None
            settled.append(tuple(tests))
    return tuple(settled)


def _test(term: Term, suits: tuple[int, ...]) -> Test:
    return Test(SLOT[term.feature, suits], term.low, term.high, term.soft)


def _relative(term: Term, suits: tuple[int, ...], position: Position) -> Test:
    """`together` counts the least that partner has promised; `extra` starts from the caller's own least."""
    if not term.relative:
        return _test(term, suits)
    if term.relative == "together":
        shift = -_least(position.partner.picture, term.feature, suits)
    else:
        shift = _least(position.me.picture, term.feature, suits)
    low = term.low + shift if term.low > NO_FLOOR and term.low + shift > 0 else NO_FLOOR
    high = term.high + shift if term.high < NO_CEILING else NO_CEILING
    return Test(SLOT[term.feature, suits], low, high, term.soft)


def _least(picture: Picture, feature: str, suits: tuple[int, ...]) -> float:
    if feature == "hcp":
        return picture.outline.hcp[0]
    if feature == "length":
        return picture.outline.shortest[suits[0]]
    if feature in ("points", "support"):
        return picture.least_points
    return picture.floors.get(SLOT[feature, suits], 0)

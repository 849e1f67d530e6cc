"""Settles a row for one auction: its suits, its call, its conditions and its relative ranges.

That takes two steps. `bound_rows` does all that depends only on the suits and the highest bid, and is
remembered. `BoundRow.option` does the rest on each turn.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from overcall_bots.bidding.reading.facts import bits_of
from overcall_bots.bidding.reading.hand import ADDED_TO_HCP
from overcall_bots.bidding.reading.meaning import Option
from overcall_bots.bidding.reading.state import State
from overcall_bots.bidding.system.codes import (
    FIRST_BID,
    GAME_LEVEL,
    LEVEL,
    NAMES,
    NOTRUMP,
    STRAIN,
    SUITS,
    bid,
    cheapest_level,
    is_game,
)
from overcall_bots.bidding.system.features import (
    CONDITIONS,
    FEATURES,
    NO_CEILING,
    NO_FLOOR,
    SLOT,
    Alternative,
    Clause,
    Test,
)
from overcall_bots.bidding.system.records import Row, Situation, Term, Terms
from overcall_bots.bidding.system.spelling import (
    GROUPS,
    LETTERS,
    OTHERS,
    SKIPS,
    VARIABLES,
    spelling,
    variable_of,
)

Suits = tuple[tuple[str, int], ...]
"""Variables, each with the suit that it stands for."""
Need = tuple[str, str, int | str]
"""What a term takes from the auction: its relative word, its feature, and its suit or its group of suits."""
Amount = float | tuple[tuple[int, float], ...]
"""What is added to a range; for a group, each suit with its own."""
MOST_WORK = 4000
"""The rows and terms of a system, each counted for every choice of suits, that one turn looks at."""
_MOST_IMPLIED = 18
"""A natural call never promises more points than this, whatever the bot would need to make it."""
_LONGEST_EXPECTED = 8
"""A partner is not counted on for more than this many points above the least promised."""


class Conditions(NamedTuple):
    """What the facts of an auction must be: none of `barred`, and something of each of `choices`."""

    barred: int = 0
    choices: tuple[int, ...] = ()

    def met(self, facts: int) -> bool:
        return not facts & self.barred and all(map(facts.__and__, self.choices))


class _Named(NamedTuple):
    """A term of the hand whose variables have given way to suits."""

    term: Term
    suits: tuple[int, ...]
    need: Need | None


class _Terms:
    """Terms of the hand that are joined by `or`. Rows that have the same ones share this."""

    def __init__(self, terms: tuple[_Named, ...]) -> None:
        self._terms = terms
        self.needs = tuple(named.need for named in terms if named.need)
        self.settled = lru_cache(maxsize=64)(self._settled)

    def _settled(self, *amounts: Amount) -> tuple[Clause, ...]:
        """The clause, or one for each suit of a group, given what it `needs`. An empty one cannot be met."""
        given = iter(amounts)
        choices: list[list[Test]] = []
        for term, suits, need in self._terms:
            amount = next(given) if need else 0
            each = [((suit,), by) for suit, by in amount] if isinstance(amount, tuple) else [(suits, amount)]
            choices.append([_test(term, *one) for one in each])
        open_clauses = (tests for tests in product(*choices) if not any(map(_is_always_met, tests)))
        return tuple(tuple(test for test in tests if test.high >= 0) for tests in open_clauses)


_terms = lru_cache(maxsize=4096)(_Terms)


class _Clause(NamedTuple):
    """If the auction has a fact of `waived`, the hand need meet none of the terms."""

    terms: _Terms
    waived: int
    private: bool


class _Way(NamedTuple):
    conditions: Conditions
    clauses: tuple[_Clause, ...]


@dataclass(frozen=True, slots=True, eq=False)
class BoundRow:
    """A row with one choice of suits and one call."""

    call: int
    row: Row
    role_suit: int
    ways: tuple[_Way, ...]
    barred: int
    """The facts that rule out every way."""
    relevant: int
    """The other facts that make a difference."""
    needs: tuple[Need, ...]

    def applies(self, facts: int) -> bool:
        """Whether an auction meets the conditions of some alternative."""
        return any(way.conditions.met(facts) for way in self.ways)

    def option(self, facts: int, amounts: "Amounts", natural: bool) -> Option | None:
        """The row's meaning in an auction, or None if that rules out each of its alternatives."""
        return _option(self, facts & self.relevant, tuple(map(amounts.__getitem__, self.needs)), natural)


class Amounts(dict[Need, Amount]):
    """What the relative terms take from one auction, each worked out when it is first needed."""

    def __init__(self, state: State) -> None:
        self._state = state

    def __missing__(self, need: Need) -> Amount:
        relative, feature, suit = need
        if isinstance(suit, int):
            self[need] = self._shift(relative, feature, suit)
        else:
            state = self._state
            groups = {"theirs": state.their_suits, "unbid": state.unbid}
            suits = groups.get(suit, [each for each in SUITS if each != state.trumps])
            self[need] = tuple((each, self._shift(relative, feature, each)) for each in suits)
        return self[need]

    def _shift(self, relative: str, feature: str, suit: int) -> float:
        """What to add to a term's range. `extra` counts from this hand's least; the rest add partner's."""
        if not relative:
            return 0
        record = self._state.me if relative == "extra" else self._state.partner
        promise, sign = record.promise, 1 if relative == "extra" else -1
        shown = promise.outline
        if feature == "length":
            least, mean, most = (
                shown.shortest[suit],
                int(shown.mean_lengths[suit] + 0.25),
                shown.longest[suit],
            )
        elif feature == "hcp":
            least, mean, most = shown.hcp[0], round(shown.mean_hcp), shown.hcp[1]
        elif feature in ("points", "support"):
            least, mean, most = promise.least_points, round(shown.mean_points), shown.points[1]
        elif feature == "stopper" and record.shown[NOTRUMP] and not self._state.competition[suit]:
            return sign
        else:
            return sign * promise.floors.get(SLOT[feature, (suit,) if FEATURES[feature].suits else ()], 0)
        if relative == "expected":
            return -max(min(mean, least + _LONGEST_EXPECTED), least)
        return sign * (max(most, least) if relative == "at-best" else least)


def completions(words: Iterable[str], suits: Suits) -> list[Suits]:
    """Each way to give the other variables among these words suits of their own, from clubs up."""
    free = [name for name in dict.fromkeys(map(variable_of, words)) if name and name not in dict(suits)]
    choices = (
        (*suits, *zip(free, choice, strict=True)) for choice in product(*map(VARIABLES.__getitem__, free))
    )
    return [choice for choice in choices if len({suit for _, suit in choice}) == len(choice)]


@lru_cache(maxsize=16384)
def entrances(situation: Situation, suits: Suits, highest: int) -> tuple[tuple[Suits, Conditions], ...]:
    """Each choice of suits for the variables in a situation's conditions, with what it asks of the facts."""
    found = (
        (choice, _way(situation.conditions, choice, highest, highest))
        for choice in completions(_suit_words(situation.conditions), suits)
    )
    return tuple((choice, way.conditions) for choice, way in found if way)


@lru_cache(maxsize=4096)
def bound_rows(situation: Situation, suits: Suits, highest: int) -> tuple[tuple[BoundRow, ...], int]:
    """A situation's rows in order of priority, and the work that they count for."""
    bound: list[BoundRow] = []
    work = 0
    for row in situation.rows:
        kind, strain = spelling(row.call) or ("P", "")
        words = (strain, row.role_suit, *(word for terms in row.alternatives for word in _suit_words(terms)))
        for choice in completions(words, suits):
            for call in _calls(kind, _strain(strain, choice) if strain else -1, highest):
                work += row.size
                if work > MOST_WORK:
                    return tuple(bound), work
                skips = LEVEL[call] - cheapest_level(highest, STRAIN[call]) if call >= FIRST_BID else None
                if found := _bound(row, choice, call, highest if skips is None else skips):
                    bound.append(found)
    return tuple(bound), work


def _suit_words(terms: Terms) -> Iterator[str]:
    return (suit for clause in terms for term in clause for suit in term.suits)


def _strain(word: str, suits: Suits) -> int:
    if word in LETTERS:
        return LETTERS[word]
    return dict(suits)[OTHERS.get(word, word)] ^ (word in OTHERS)


def _calls(kind: str, strain: int, highest: int) -> list[int]:
    """The calls that a row's spelling stands for, but for bids that do not outrank `highest`."""
    if kind in NAMES[:FIRST_BID]:
        return [NAMES.index(kind)]
    if kind == "any":
        calls = [bid(level, strain) for level in range(1, 8)]
    elif kind in SKIPS:
        calls = [bid(cheapest_level(highest, strain) + SKIPS[kind], strain)]
    elif strain >= 0:
        calls = [bid(GAME_LEVEL[strain] if kind == "game" else int(kind), strain)]
    else:
        calls = [max(highest, FIRST_BID - 1) + int(kind[-1])]
    return [call for call in calls if highest < call < len(NAMES)]


@lru_cache(maxsize=16384)
def _bound(row: Row, suits: Suits, call: int, beside: int) -> BoundRow | None:
    """`beside` is the levels that the call skips if it is a bid, and otherwise the highest bid."""
    standing, highest = (call, call - 5 * beside - 1) if call >= FIRST_BID else (beside, beside)
    found = (
        _way(terms, suits, standing, highest if highest >= FIRST_BID else 0) for terms in row.alternatives
    )
    ways = tuple(way for way in found if way)
    if not ways:
        return None
    barred, relevant = -1, 0
    for conditions, clauses in ways:
        barred &= conditions.barred
        for bits in (conditions.barred, *conditions.choices, *(clause.waived for clause in clauses)):
            relevant |= bits
    needs = (need for way in ways for clause in way.clauses for need in clause.terms.needs)
    role_suit = _strain(row.role_suit, suits) if row.role_suit else -1
    return BoundRow(call, row, role_suit, ways, barred, relevant & ~barred, tuple(dict.fromkeys(needs)))


def _way(terms: Terms, suits: Suits, standing: int, highest: int) -> _Way | None:
    """None if the call or the suits rule it out. `standing` is the highest bid after the row's call."""
    barred, choices, clauses = 0, [], []
    for clause in terms:
        hand, facts, settled = [], [], False
        for term in clause:
            named = tuple(_strain(word, suits) for word in term.suits if word not in GROUPS)
            if FEATURES[term.feature].source == "call":
                settled |= term.low <= _of_call(term.feature, named, standing, highest) <= term.high
            elif term.feature in CONDITIONS:
                facts.append(bits_of(term.feature, named, term.low, term.high))
            else:
                hand.append(_Named(term, named, _need(term, named)))
        if settled:
            continue
        inside = 0
        for bits, _ in facts:
            inside |= bits
        if hand or clause[0].private:
            clauses.append(_Clause(_terms(tuple(hand)), inside, clause[0].private))
        elif not facts:
            return None
        elif len(facts) == 1:
            barred |= facts[0][1]
        else:
            choices.append(inside)
    return _Way(Conditions(barred, tuple(choices)), tuple(clauses))


def _of_call(feature: str, suits: tuple[int, ...], standing: int, highest: int) -> int:
    if feature == "level":
        return LEVEL[standing]
    if feature == "skips":
        return LEVEL[standing] - cheapest_level(highest, STRAIN[standing])
    if feature == "part-score":
        return not is_game(standing)
    return suits[0] > suits[1] if feature == "above" else (suits[0] >= 2) == (feature == "major")


def _need(term: Term, suits: tuple[int, ...]) -> Need | None:
    if term.suits and term.suits[0] in GROUPS:
        return term.relative, term.feature, term.suits[0]
    if not term.relative:
        return None
    # Partner's points count the same whatever suit this hand supports.
    return (
        (term.relative, "points", 0)
        if term.feature == "support"
        else (term.relative, term.feature, (*suits, 0)[0])
    )


@lru_cache(maxsize=10000)
def _option(bound: BoundRow, facts: int, amounts: tuple[Amount, ...], natural: bool) -> Option | None:
    known = dict(zip(bound.needs, amounts, strict=True))
    alternatives: list[Alternative] = []
    reasons: list[Alternative] = []
    for conditions, clauses in bound.ways:
        if not conditions.met(facts):
            continue
        promised: list[Clause] = []
        private: list[Clause] = []
        for terms, waived, is_private in clauses:
            if not facts & waived:
                (private if is_private else promised).extend(terms.settled(*map(known.get, terms.needs)))
        if all(promised):
            alternatives.append(tuple(map(_credible, promised) if natural else promised))
            if all(private):
                reasons.append((*promised, *private))
    if not alternatives:
        return None
    return Option(bound.call, bound.row, tuple(alternatives), tuple(reasons), bound.role_suit, natural)


@lru_cache(maxsize=4096)
def _credible(clause: Clause) -> Clause:
    """Opposite a partner who has promised little, the sum for a game is no promise of a giant."""
    return tuple(
        test._replace(low=_MOST_IMPLIED) if test.slot in ADDED_TO_HCP and test.low > _MOST_IMPLIED else test
        for test in clause
    )


def _test(term: Term, suits: tuple[int, ...], shift: float) -> Test:
    low = term.low + shift if term.low > NO_FLOOR and (term.low + shift > 0 or not shift) else NO_FLOOR
    high = term.high + shift if term.high < NO_CEILING else NO_CEILING
    return Test(SLOT[term.feature, suits], low, high, term.soft)


def _is_always_met(test: Test) -> bool:
    return test.low <= NO_FLOOR and test.high >= NO_CEILING

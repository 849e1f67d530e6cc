"""The book: an index from the end of an auction to the rows that apply to it.

The index is a tree, walked from the last call backwards, so a look-up never meets the rows of
other auctions, however many there are.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import product
from operator import attrgetter

from overcall_bots.bidding.reading.binding import MOST_WORK, Amounts, BoundRow, Suits, bound_rows, entrances
from overcall_bots.bidding.reading.facts import facts_of
from overcall_bots.bidding.reading.meaning import Option
from overcall_bots.bidding.reading.state import Reading, State
from overcall_bots.bidding.system.card import Conventions
from overcall_bots.bidding.system.codes import (
    DOUBLE,
    FIRST_BID,
    LEVEL,
    NAMES,
    NOTRUMP,
    PASS,
    REDOUBLE,
    STRAIN,
    STRAIN_LETTERS,
)
from overcall_bots.bidding.system.records import Situation, System
from overcall_bots.bidding.system.spelling import OTHERS, SKIPS, VARIABLES, Spelling, spelling, variable_of
from overcall_protocol.wire.engine import UNSTATED

MOST_SITUATIONS = 100
"""The situations of one system that a turn looks at. With `MOST_WORK`, it bounds what a guest's can cost."""

_Key = tuple[str, str]
_VARIABLE = "?"


@dataclass(frozen=True, slots=True)
class _Entry:
    rank: int
    situation: Situation
    variables: tuple[tuple[int, Spelling], ...]
    """The calls that name a variable, each with its distance from the end of the auction."""


@dataclass(slots=True)
class _Node:
    earlier: dict[_Key, "_Node"] = field(default_factory=dict)
    entries: list[_Entry] = field(default_factory=list)


class Options:
    """What the book has for one turn. A row that is only understood is not settled until its call is made."""

    def __init__(self, facts: int) -> None:
        self.rows: list[Option] = []
        """All but those, in order of priority."""
        self._facts = facts
        self._understood: list[tuple[BoundRow, bool]] = []

    def add(self, bound: BoundRow, amounts: Amounts, natural: bool) -> bool:
        """Whether the row applies to this auction."""
        if bound.row.understood:
            if applies := bound.applies(self._facts):
                self._understood.append((bound, natural))
            return applies
        option = bound.option(self._facts, amounts, natural)
        if option and not bound.row.never:
            self.rows.append(option)
        return option is not None

    def understood(self, state: State, call: int | None) -> list[Option]:
        amounts = Amounts(state)
        settled = (
            bound.option(self._facts, amounts, natural)
            for bound, natural in self._understood
            if call in (None, bound.call)
        )
        return [option for option in settled if option]


class Book:
    """A compiled system with those that it extends, the extension first, and under all the natural base."""

    def __init__(self, systems: Iterable[System], base: System, conventions: Conventions) -> None:
        self.systems, self.base = (
            tuple(system for system in systems if not (system.shipped and system.name == base.name)),
            base,
        )
        self._indexes = [*map(_Index, self.systems), _Index(base)]
        used = (each.convention for system in self.systems for each in system.switches)
        self.switches = {name: conventions[name] for name in used}
        """The conventions in use, in order of priority."""
        spans = (system.headings["notrump"] for system in self.systems if "notrump" in system.headings)
        low, _, high = next(spans, "0-0").partition("-")
        self.notrump = int(low), int(high)
        """The range on the card's `notrump` line, or zeros."""

    @property
    def is_unstated(self) -> bool:
        """Whether it stands for two people who have chosen no card."""
        return any(system.shipped and system.name == UNSTATED for system in self.systems[:1])

    def options(self, state: State) -> Options:
        """The rows for the seat on turn. The first situation to give a call a meaning keeps that call.

        `only` and `never` take nothing away from the base, so that every call can still be read. Nor does a
        system's pass, since a hand that fits none of its rows may pass too.
        """
        facts, amounts = facts_of(state, self.notrump[1]), Amounts(state)
        found = Options(facts)
        owners: dict[int, Situation | None] = {
            call: None for call in (DOUBLE, REDOUBLE) if not state.allows(call)
        }
        taken_back: list[int] = []
        hidden = False
        for index in self._indexes:
            natural, work = index is self._indexes[-1], 0
            if natural:
                for call in (PASS, *taken_back):
                    owners.pop(call, None)
            elif hidden:
                continue
            for situation, suits in index.situations(state, facts):
                rows, cost = bound_rows(situation, suits, state.highest)
                for bound in [bound for bound in rows if not facts & bound.barred]:
                    if owners.get(bound.call, situation) is situation and found.add(bound, amounts, natural):
                        owners[bound.call] = situation
                        if bound.row.never:
                            taken_back.append(bound.call)
                hidden, work = situation.only, work + cost
                if hidden or work > MOST_WORK:
                    break
        return found

    def own_situations(self, state: State) -> list[Situation]:
        """Those of the first system that apply, for the seat on turn."""
        return [
            situation for situation, _ in self._indexes[0].situations(state, facts_of(state, self.notrump[1]))
        ]

    def claims(self, state: State) -> Iterator[tuple[int, str]]:
        """In order of priority, each call to which a convention would give a meaning here, with its name."""
        facts = facts_of(state, self.notrump[1])
        for index in self._indexes:
            for situation, suits in index.situations(state, facts):
                for bound in (
                    bound_rows(situation, suits, state.highest)[0]
                    if situation.convention in self.switches
                    else ()
                ):
                    if bound.applies(facts) and state.allows(bound.call) and not bound.row.never:
                        yield bound.call, situation.convention
                if situation.only:
                    return

    def overflows(self, state: State) -> bool:
        """Whether a system has more rows or situations for this turn than a turn looks at."""
        facts = facts_of(state, self.notrump[1])
        return any(
            len(index.matches(state)) > MOST_SITUATIONS
            or sum(bound_rows(*each, state.highest)[1] for each in index.situations(state, facts)) > MOST_WORK
            for index in self._indexes
        )


class _Index:
    """One system's situations, by the calls that lead to them."""

    def __init__(self, system: System) -> None:
        self._root = _Node()
        for rank, situation in enumerate(system.situations):
            for words in product(*situation.pattern):
                calls = [call for call in map(spelling, reversed(words)) if call]
                node = self._root
                for call in calls:
                    strain = _VARIABLE if variable_of(call.strain) else call.strain
                    node = node.earlier.setdefault((call.kind, strain), _Node())
                variables = tuple(
                    (back, call) for back, call in enumerate(calls, 1) if variable_of(call.strain)
                )
                node.entries.append(_Entry(rank, situation, variables))

    def matches(self, state: State) -> list[_Entry]:
        """The entries whose calls are the auction's, but for the suits of their variables."""
        readings = state.readings
        opened = state.opener if state.highest else len(readings)
        entries: list[_Entry] = []
        nodes, left = [self._root], len(readings)
        while nodes:
            for node in nodes:
                entries += (
                    node.entries if left == opened else [e for e in node.entries if e.situation.anywhere]
                )
            if not left:
                break
            left -= 1
            call, (option, *_), skipped, _ = readings[left]
            keys = _keys(call, skipped, option.alert, option.row.role, option.role_suit)
            nodes = [
                node.earlier[key] for node in nodes if node.earlier for key in keys if key in node.earlier
            ]
        return sorted(entries, key=attrgetter("rank"))

    def situations(self, state: State, facts: int) -> Iterator[tuple[Situation, Suits]]:
        """Those that apply, in order, each with the first choice of suits that meets its conditions."""
        done = -1
        for entry in self.matches(state)[:MOST_SITUATIONS]:
            if (
                entry.rank == done
                or (suits := _suits(entry, state.readings) if entry.variables else ()) is None
            ):
                continue
            for choice, conditions in entrances(entry.situation, suits, state.highest):
                if not facts & conditions.barred and conditions.met(facts):
                    done = entry.rank
                    yield entry.situation, choice
                    break


@lru_cache(maxsize=4096)
def _keys(call: int, skipped: int, alert: bool, role: str, role_suit: int) -> tuple[_Key, ...]:
    """Every way in which a pattern can name this call. Only a natural bid matches a variable or `any-`."""
    keys = [("any", "")]
    if call < FIRST_BID:
        keys.append((NAMES[call], ""))
    else:
        letter, level = STRAIN_LETTERS[STRAIN[call]], str(LEVEL[call])
        keys += [("bid", ""), (level, letter)]
        if not alert:
            kinds = ["any", *(word for word, skips in SKIPS.items() if skips == skipped)]
            keys += [(kind, letter) for kind in kinds]
            if STRAIN[call] != NOTRUMP:
                keys += [(kind, _VARIABLE) for kind in (level, *kinds)]
    if role:
        keys.append((f"@{role}", ""))
        if role_suit >= 0:
            keys += [(f"@{role}", STRAIN_LETTERS[role_suit]), (f"@{role}", _VARIABLE)]
    return tuple(keys)


def _suits(entry: _Entry, readings: tuple[Reading, ...]) -> Suits | None:
    """What the pattern's variables stand for, if each can stand for one suit of its own."""
    suits: dict[str, int] = {}
    for back, call in entry.variables:
        reading = readings[-back]
        suit = reading.option.role_suit if call.kind[0] == "@" else STRAIN[reading.call]
        name = OTHERS.get(call.strain, call.strain)
        if name != call.strain:
            suit ^= 1
        if suit not in VARIABLES[name] or suits.setdefault(name, suit) != suit:
            return None
    return tuple(suits.items()) if len(set(suits.values())) == len(suits) else None

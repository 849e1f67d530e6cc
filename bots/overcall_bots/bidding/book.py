"""The book: an index from the end of an auction to the rows that apply to it.

The index is a tree, walked from the last call backwards, so a look-up never meets the rows of
other auctions, however many there are.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import islice, product

from overcall_bots.bidding.binding import Suits, bind_row, completions, holds
from overcall_bots.bidding.codes import FIRST_BID, LEVEL, NAMES, NOTRUMP, PASS, STRAIN, STRAIN_LETTERS
from overcall_bots.bidding.meaning import Option
from overcall_bots.bidding.position import Position, Reading
from overcall_bots.bidding.records import Situation, System
from overcall_bots.bidding.spelling import OTHERS, SKIPS, VARIABLES, Spelling, spelling, variable_of

MAX_WORK = 1200
"""The rows and terms, each counted for every choice of suits, that a turn looks at. It bounds a guest's."""
_MOST_SITUATIONS = 100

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


class Book:
    """A system with those that it extends, the extension first."""

    def __init__(self, systems: Iterable[System]) -> None:
        self.systems = tuple(systems)
        self._root = _Node()
        for rank, situation in enumerate(each for system in self.systems for each in system.situations):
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

    def options(self, position: Position) -> tuple[Option, ...]:
        """The rows for the seat on turn. The first situation to give a call a meaning keeps that call."""
        options: list[Option] = []
        owners: dict[int, Situation] = {}
        tries = (
            (situation, row, choice)
            for situation, suits in self._situations(position)
            for row in situation.rows
            for choice in completions(row, suits)
        )
        work = 0
        for situation, row, choice in tries:
            work += row.size
            if work > MAX_WORK:
                break
            option = bind_row(row, choice, position)
            if option and owners.setdefault(option.call, situation) is situation and not row.never:
                options.append(option)
        return tuple(options)

    def _situations(self, position: Position) -> Iterator[tuple[Situation, Suits]]:
        readings = position.readings
        opened = next(
            (place for place, reading in enumerate(readings) if reading.call != PASS), len(readings)
        )
        entries: list[_Entry] = []
        nodes, left = [self._root], len(readings)
        while nodes:
            entries += (
                entry
                for node in nodes
                for entry in node.entries
                if entry.situation.anywhere or left == opened
            )
            if not left:
                break
            left -= 1
            option = readings[left].option
            keys = _keys(option.call, readings[left].skipped, option.alert, option.role, option.role_suit)
            nodes = [
                node.earlier[key] for node in nodes if node.earlier for key in keys if key in node.earlier
            ]
        done = -1
        for entry in islice(sorted(entries, key=lambda entry: entry.rank), _MOST_SITUATIONS):
            suits = _suits(entry, readings) if entry.rank != done else None
            if suits is not None and holds(entry.situation.conditions, suits, position):
                done = entry.rank
                yield entry.situation, suits
                if entry.situation.only:
                    return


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

"""The books that an engine has open: those of the database, and those that guests have sent."""

import hashlib
import time
from collections.abc import Iterable, Mapping, Sequence
from functools import cache

from overcall_bots.bidding.reading.book import Book
from overcall_bots.bidding.reading.clashes import check_card
from overcall_bots.bidding.system.card import compiled
from overcall_bots.bidding.system.database import Database
from overcall_bots.bidding.system.records import CONVENTION, BadSystemError, System, UnknownSystemError
from overcall_bots.systems import BASE, SHIPPED
from overcall_protocol.errors import quoted
from overcall_protocol.wire.engine import DEFAULT_SYSTEM

_MOST_GUESTS = 16
_RECHECK_SECONDS = 2


def _guest_name(system: System, text: str) -> str:
    """`name@hash`. No stored name has an `@`, so a guest's text can never stand in for one."""
    return f"{system.short_name}@{hashlib.sha256(text.encode(errors='replace')).hexdigest()[:16]}"


class Library:
    """A guest's system lives only in memory, and the least recently used is dropped."""

    def __init__(self, database: Database) -> None:
        self.database = database
        self._shipped = database.fetch([BASE])
        self._stored: dict[str, Book] = {}
        self._sources: dict[str, tuple[float, dict[str, str]]] = {}
        self._guests: dict[str, Book] = {}

    def book(self, name: str, texts: Mapping[str, str]) -> Book:
        """Raises UnknownSystemError, or BadSystemError if the text for this name is faulty or another's."""
        if "@" not in name:
            return self._stored_book(name)
        if name not in self._guests:
            if not texts.keys() >= set(parts := name.split("+")):
                raise UnknownSystemError(f"send the text of system {quoted(name, 60)}")
            if (actual := self._admit([texts[part] for part in parts])) != name:
                raise BadSystemError(f"the text sent for {quoted(name, 60)} is that of {actual}")
        self._guests[name] = self._guests.pop(name)
        return self._guests[name]

    def pin(self, name: str) -> tuple[str, dict[str, str]]:
        """A stored system as it is now: a name that `book` takes whatever is loaded later, and its texts."""
        self._sources.pop(name, None)
        self._stored_book(name)
        sources = [*self._own_sources([name]).values()]
        pinned = self._admit(sources) if sources else name
        return pinned, dict(zip(pinned.split("+"), sources, strict=False))

    def adopt(self, text: str) -> tuple[str, dict[str, str]]:
        """Check a new file, and give its name and its texts, with those of whatever loaded files it names.

        A convention is put on a card of its own. Raises BadSystemError.
        """
        system = self.database.check(text)
        sources = [text, *self._own_sources(system.named).values()]
        if system.is_convention:
            sources.insert(0, self._card_for(system))
        name = self._admit(sources)
        book = self._guests[name]
        if system.is_convention:
            # Whether it clashes with another depends on the card that it goes on.
            check_card(book, [system.short_name], clashes=False)
        elif system.format > 1:  # One of format 1 that is too large plays on without its last rows.
            check_card(book, [each.convention for each in system.switches])
        return name, dict(zip(name.split("+"), sources, strict=True))

    def catalogue(self) -> list[list[System]]:
        """Every convention that a card can use, each with those that it extends."""
        names = [each.name for each in self.database.listings(conventions=True)]
        found = self._fetch(names)
        return [_lineage(name, found) for name in names]

    def _card_for(self, convention: System) -> str:
        """SAYC with this convention, and with those that it needs."""
        needed = {*convention.listed("needs")} & {each[0].short_name for each in self.catalogue()}
        name = convention.short_name
        return f"system {name}\nextends {DEFAULT_SYSTEM}\nuse {', '.join((name, *sorted(needed)))}"

    def _admit(self, texts: Sequence[str]) -> str:
        """Open the book of a guest's text, which is followed by the others that it names."""
        parts: list[System] = []
        for text in reversed(texts):
            parts.insert(0, self.database.check(text, guest=True, bases=parts))
        name = "+".join(map(_guest_name, parts, texts))
        systems = [each for each in parts if not each.is_convention]
        if parts[0].is_convention:
            raise BadSystemError(f"{parts[0].short_name} is a convention, which only a card can use")
        # A guest's text may bear the name of the shipped system that it extends.
        inherited = _lineage(last, self._fetch([last])) if (last := systems[-1].extends) else []
        own = {each.name: each for each in parts if each.is_convention}
        named = {name for each in (*parts, *inherited) for name in each.named if name in SHIPPED}
        self._guests[name] = self._compile([*systems, *inherited], self._fetch(named) | own)
        if len(self._guests) > _MOST_GUESTS:
            del self._guests[next(iter(self._guests))]
        return name

    def _stored_book(self, name: str) -> Book:
        """A user's system that is loaded again is picked up within seconds, with no restart."""
        book = self._stored.get(name)
        if book is not None and name in SHIPPED:
            return book
        checked, sources = self._sources.get(name, (0, {}))
        if book is not None and time.monotonic() < checked + _RECHECK_SECONDS:
            return book
        if book is None or not sources or sources != {each: self.database.source(each) for each in sources}:
            if CONVENTION in name:
                raise UnknownSystemError(f"there is no system {quoted(name)}")
            found, sources = self._fetch([name]), self._own_sources([name])
            book = self._stored[name] = self._compile(_lineage(name, found), found)
        self._sources[name] = time.monotonic(), sources
        return book

    def _compile(self, lineage: Sequence[System], found: Mapping[str, System]) -> Book:
        conventions = {
            each.short_name: _lineage(name, found) for name, each in found.items() if each.is_convention
        }
        return Book(compiled(lineage, conventions), self._shipped[BASE], conventions)

    def _fetch(self, names: Iterable[str]) -> dict[str, System]:
        """As `Database.fetch`, perhaps with more. What is shipped is read once, and shared by all books."""
        found = self.database.fetch(set(names) - self._shipped.keys(), held=self._shipped)
        self._shipped |= {name: each for name, each in found.items() if name in SHIPPED}
        return self._shipped | found

    def _own_sources(self, names: Iterable[str]) -> dict[str, str]:
        """The texts of a user's own among these and all that they name, each before any that it names."""
        order: dict[str, None] = {}
        waiting = [name for name in names if name not in SHIPPED]
        found = self._fetch(waiting)
        for name in waiting:
            order.pop(name, None)
            order[name] = None
            waiting += (each for each in found[name].named if each not in SHIPPED)
        return {name: self.database.source(name) for name in order}


def _lineage(name: str, found: Mapping[str, System]) -> list[System]:
    """A system or a convention, then the one that it extends, and so on."""
    lineage = [found[name]]
    while (parent := lineage[-1].extends) and found[parent] not in lineage:
        lineage.append(found[parent])
    return lineage


@cache
def _shipped() -> Library:
    return Library(Database(":memory:"))


def shipped_book(name: str) -> Book:
    """A system as shipped, whatever the user's database has."""
    return _shipped().book(name, {})

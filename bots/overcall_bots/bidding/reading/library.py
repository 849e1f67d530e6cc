"""The books that an engine has open: those of the database, and those that guests have sent."""

import hashlib
import time
from collections.abc import Iterable, Mapping
from functools import cache

from overcall_bots.bidding.reading.book import Book
from overcall_bots.bidding.system.database import Database
from overcall_bots.bidding.system.records import BadSystemError, System, UnknownSystemError
from overcall_bots.systems import BASE, SHIPPED
from overcall_protocol.errors import quoted

_MOST_GUESTS = 16
_RECHECK_SECONDS = 2


def _guest_name(system: System, text: str) -> str:
    """`name@hash`. No stored name has an `@`, so a guest's text can never stand in for one."""
    return f"{system.name}@{hashlib.sha256(text.encode(errors='replace')).hexdigest()[:16]}"


class Library:
    """A guest's system lives only in memory, and the least recently used is dropped."""

    def __init__(self, database: Database) -> None:
        self.database = database
        self._base = database.lineage(BASE)[0]
        self._stored: dict[str, Book] = {}
        self._sources: dict[str, tuple[float, list[str]]] = {}
        self._guests: dict[str, Book] = {}

    def book(self, name: str, texts: Mapping[str, str]) -> Book:
        """Raises UnknownSystemError, or BadSystemError if the text for this name is faulty or another's."""
        if "@" not in name:
            return self._stored_book(name)
        if name not in self._guests:
            if not texts.keys() >= set(parts := name.split("+")):
                raise UnknownSystemError(f"send the text of system {quoted(name, 60)}")
            if (actual := self.admit(*(texts[part] for part in parts))[0]) != name:
                raise BadSystemError(f"the text sent for {quoted(name, 60)} is that of {actual}")
        self._guests[name] = self._guests.pop(name)
        return self._guests[name]

    def admit(self, *texts: str) -> tuple[str, System]:
        """Check a guest's text, with those that it extends, and open its book. Raises BadSystemError."""
        systems: list[System] = []
        for text in reversed(texts):
            systems.insert(0, self.database.check(text, guest=True, bases=systems))
        name = "+".join(map(_guest_name, systems, texts))
        inherited = self._stored_book(parent).systems if (parent := systems[-1].extends) else ()
        self._guests[name] = Book((*systems, *inherited), self._base)
        if len(self._guests) > _MOST_GUESTS:
            del self._guests[next(iter(self._guests))]
        return name, systems[0]

    def pin(self, name: str) -> tuple[str, System, dict[str, str]]:
        """A stored system as it is now: a name that `book` takes whatever is loaded later, and its texts."""
        lineage = self.database.lineage(name)
        sources = self._sources_of(lineage)
        pinned = self.admit(*sources)[0] if sources else name
        return pinned, lineage[0], dict(zip(pinned.split("+"), sources, strict=False))

    def adopt(self, text: str) -> tuple[str, dict[str, str]]:
        """The name and the texts for a user's own file, which may extend a system that they have loaded."""
        extends = self.database.check(text).extends
        sources = [text, *self._sources_of(self.database.lineage(extends) if extends else [])]
        name = self.admit(*sources)[0]
        return name, dict(zip(name.split("+"), sources, strict=True))

    def _stored_book(self, name: str) -> Book:
        """A user's system that is loaded again is picked up within seconds, with no restart."""
        book = self._stored.get(name)
        if book is not None and name in SHIPPED:
            return book
        checked, sources = self._sources.get(name, (0, []))
        if book is not None and time.monotonic() < checked + _RECHECK_SECONDS:
            return book
        if book is None or sources != self._sources_of(book.systems):
            book = self._stored[name] = Book(self.database.lineage(name), self._base)
        self._sources[name] = time.monotonic(), self._sources_of(book.systems)
        return book

    def _sources_of(self, systems: Iterable[System]) -> list[str]:
        return [self.database.source(system.name) for system in systems if system.name not in SHIPPED]


@cache
def _shipped() -> Library:
    return Library(Database(":memory:"))


def shipped_book(name: str) -> Book:
    """A system as shipped, whatever the user's database has."""
    return _shipped().book(name, {})

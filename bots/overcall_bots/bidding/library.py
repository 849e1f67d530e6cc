"""The books that an engine has open: those of the database, and those that guests have sent."""

import hashlib
import time
from collections.abc import Mapping

from overcall_bots.bidding.book import Book
from overcall_bots.bidding.database import Database
from overcall_bots.bidding.records import BadSystemError, System, UnknownSystemError
from overcall_bots.systems import SHIPPED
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
        self._stored: dict[str, Book] = {}
        self._sources: dict[str, tuple[float, list[str]]] = {}
        self._guests: dict[str, Book] = {}

    def book(self, name: str, texts: Mapping[str, str]) -> Book:
        """Raises UnknownSystemError, or BadSystemError if the text for this name is faulty or another's."""
        if "@" not in name:
            return self._stored_book(name)
        if name not in self._guests:
            if name not in texts:
                raise UnknownSystemError(f"send the text of system {quoted(name, 60)}")
            if (actual := self.admit(texts[name])[0]) != name:
                raise BadSystemError(f"the text sent for {quoted(name, 60)} is that of {actual}")
        self._guests[name] = self._guests.pop(name)
        return self._guests[name]

    def admit(self, text: str) -> tuple[str, System]:
        """Check a guest's text and open its book, or raise BadSystemError."""
        system = self.database.check(text, guest=True)
        name = _guest_name(system, text)
        inherited = self._stored_book(system.extends).systems if system.extends else ()
        self._guests[name] = Book((system, *inherited))
        if len(self._guests) > _MOST_GUESTS:
            del self._guests[next(iter(self._guests))]
        return name, system

    def _stored_book(self, name: str) -> Book:
        """A user's system that is loaded again is picked up within seconds, with no restart."""
        book = self._stored.get(name)
        if book is not None and name in SHIPPED:
            return book
        checked, sources = self._sources.get(name, (0, []))
        if book is not None and time.monotonic() < checked + _RECHECK_SECONDS:
            return book
        if book is None or sources != self._sources_of(book):
            book = self._stored[name] = Book(self.database.lineage(name))
        self._sources[name] = time.monotonic(), self._sources_of(book)
        return book

    def _sources_of(self, book: Book) -> list[str]:
        return [self.database.source(system.name) for system in book.systems if system.name not in SHIPPED]

"""The exports of finished events, each made once for everybody who asks.

Nothing has to tell the cache of a change. A request brings the event's `edition`, fresh from the database,
and whatever was made from another edition is dropped. So it stays right whichever server made the change.
"""

import asyncio
import hashlib
from collections.abc import AsyncIterator, Awaitable, Callable
from dataclasses import dataclass, field
from typing import NamedTuple

from overcall_server.gateways.answers import etag_of

MOST_BYTES = 64 * 2**20
IDLE_SECONDS = 600
"""An event's exports leave memory so long after they were last asked for, and with them any erased name."""
# A reader is given this much at a time, so a slow one makes the server hold no second copy.
_PIECE = 2**16


class Export(NamedTuple):
    """A file or a page, about to be written."""

    headers: dict[str, str]
    pieces: AsyncIterator[str]
    is_whole: Callable[[], bool] = lambda: True
    """Asked after the last piece. If it lacks something that may be had later, it is not kept."""


class Copy:
    """One export in memory. It is written in a task of its own, whoever stops waiting for it."""

    def __init__(self, make: Callable[[], Awaitable[Export]]) -> None:
        self.content = bytearray()
        self.etag: str | None = None
        """Set once it is complete, and fit to keep."""
        self.headers: dict[str, str] = {}
        self._grown = asyncio.Event()
        self.writing = asyncio.create_task(self._write(make))
        self.writing.add_done_callback(lambda _: self._grown.set())

    async def _write(self, make: Callable[[], Awaitable[Export]]) -> None:
        export, digest = await make(), hashlib.sha256()
        self.headers = export.headers
        async for text in export.pieces:
            self.content += (piece := text.encode())
            digest.update(piece)
            self._grown.set()
            self._grown.clear()
        if export.is_whole():
            self.etag = etag_of(digest.hexdigest())

    async def wait(self, *, for_all: bool) -> None:
        """Wait for all of it, or for its first piece. Raises what making it raised."""
        while not self.writing.done() and (for_all or not self.content):
            await self._grown.wait()
        if self.writing.done():
            self.writing.result()

    async def read(self) -> AsyncIterator[bytes]:
        """All that has been written, and then the rest as it comes."""
        sent = 0
        while sent < len(self.content) or not self.writing.done():
            if piece := bytes(self.content[sent : sent + _PIECE]):
                sent += len(piece)
                yield piece
                await asyncio.sleep(0)
            else:
                await self._grown.wait()
        self.writing.result()


@dataclass
class _Shelf:
    """The copies of one edition of one event."""

    edition: object
    copies: dict[str, Copy] = field(default_factory=dict)
    expiry: asyncio.TimerHandle | None = None

    @property
    def size(self) -> int:
        return sum(len(copy.content) for copy in self.copies.values())


class ExportCache:
    """Holds at most `MOST_BYTES` of finished copies. The event that was least lately asked for goes first."""

    def __init__(self) -> None:
        self._shelves: dict[str, _Shelf] = {}

    @property
    def size(self) -> int:
        return sum(shelf.size for shelf in self._shelves.values())

    def copy(self, event_id: str, edition: object, name: str, make: Callable[[], Awaitable[Export]]) -> Copy:
        """The export of this name. `make` must read the event after its `edition` was read."""
        old = self._take(event_id)
        shelf = self._shelves[event_id] = old if old and old.edition == edition else _Shelf(edition)
        shelf.expiry = asyncio.get_running_loop().call_later(IDLE_SECONDS, self._take, event_id)
        if name not in shelf.copies:
            shelf.copies[name] = Copy(make)
            shelf.copies[name].writing.add_done_callback(lambda task: self._written(shelf, name, task))
        return shelf.copies[name]

    def _written(self, shelf: _Shelf, name: str, task: asyncio.Task[None]) -> None:
        if task.cancelled() or task.exception() or shelf.copies[name].etag is None:
            del shelf.copies[name]
        excess = self.size - MOST_BYTES
        while excess > 0 and (oldest := self._take(next(iter(self._shelves)))):
            excess -= oldest.size

    def _take(self, event_id: str) -> _Shelf | None:
        shelf = self._shelves.pop(event_id, None)
        if shelf and shelf.expiry:
            shelf.expiry.cancel()
        return shelf

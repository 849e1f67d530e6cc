"""Owning a table or an event for as long as any part of it is in this server's memory."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from sqlalchemy import Connection

from overcall_server.nodes.errors import ElsewhereError
from overcall_server.store import sharing
from overcall_server.store.committer import Committer
from overcall_server.store.database import Database, StorageError

log = logging.getLogger(__name__)


class Ownership:
    """The units that this server owns. Create it in its event loop."""

    def __init__(self, database: Database) -> None:
        self.token = database.write_lock.token
        self.on_loss: Callable[[], None] = lambda: None
        """Is called once every unit has been dropped, because the connection that held them has gone."""
        self.draining = False
        """It takes no more units."""
        self.taken = 0
        self._database = database
        self._holds: dict[str, set[Callable[[], None]]] = {}
        self._owned: set[str] = set()
        loop = asyncio.get_running_loop()

        def tell_the_loop() -> None:
            with suppress(RuntimeError):  # The loop has ended.
                loop.call_soon_threadsafe(self._lose_all)

        database.write_lock.on_loss = tell_the_loop

    @property
    def units(self) -> list[str]:
        return list(self._owned)

    async def hold(self, unit: str, dropped: Callable[[], None]) -> Callable[[], None]:
        """Own the unit until the function that is returned is called. Raises StorageError or ElsewhereError.

        `dropped` is called if the unit is lost or given up before that, even while this waits.
        """
        self._holds.setdefault(unit, set()).add(dropped)
        release = partial(self._release, unit, dropped)
        try:
            if unit not in self._owned:
                await self._take(unit, dropped)
        except BaseException:
            release()
            raise
        return release

    async def _take(self, unit: str, dropped: Callable[[], None]) -> None:
        database, owner_of = self._database, partial(sharing.owner_of, unit=unit)
        owner = await database.read_plainly(owner_of)
        if owner is None or owner.token == self.token:
            if self.draining or not database.available or dropped not in self._holds.get(unit, ()):
                raise StorageError
            taken = await database.between_commits(partial(self._take_row, unit))
            if dropped not in self._holds.get(unit, ()):
                raise StorageError
            if taken:
                self.taken += unit not in self._owned
                self._owned.add(unit)
                return
            owner = await database.read_plainly(owner_of)
        raise ElsewhereError(owner) if owner and owner.token != self.token else StorageError

    def _take_row(self, unit: str, committer: Committer) -> bool:
        if taken := committer.transact(partial(sharing.take, unit=unit, token=self.token)):
            self._writable.add(unit)
        return taken

    def _give_up_row(self, unit: str, committer: Committer) -> None:
        if unit in self._writable:
            self._writable.remove(unit)
            # If that fails the row stays ours, so the others relay to us, and we take the unit up again.
            with suppress(StorageError):
                committer.transact(partial(sharing.give_up, unit=unit, token=self.token))

    @property
    def _writable(self) -> set[str]:
        """Only the thread that writes may touch this."""
        units = self._database.write_lock.units
        assert units is not None
        return units

    def _release(self, unit: str, dropped: Callable[[], None]) -> None:
        if dropped in (holds := self._holds.get(unit, set())):
            holds.remove(dropped)
            if not holds:
                self.give_up(unit)

    def give_up(self, unit: str) -> asyncio.Future[None]:
        """Drop a unit from memory now. The result is set once another server can take it."""
        self._owned.discard(unit)
        for dropped in self._holds.pop(unit, ()):
            dropped()
        return self._database.between_commits(partial(self._give_up_row, unit))

    def _lose_all(self) -> None:
        if self._owned:
            log.warning("the lock is lost, and with it %d tables and events", len(self._owned))
        holds, self._holds, self._owned = self._holds, {}, set()
        for dropped in (each for unit in holds.values() for each in unit):
            dropped()
        self.on_loss()

    async def require_lock(self) -> None:
        """Raises StorageError unless PostgreSQL still counts this server as up.

        One that was frozen or cut off may not know yet, and must show nobody a game that has gone on since.
        """

        def is_up(connection: Connection) -> bool:
            return any(node.token == self.token for node in sharing.nodes_up(connection))

        if not await self._database.read_plainly(is_up):
            raise StorageError

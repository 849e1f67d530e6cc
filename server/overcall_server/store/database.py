"""Reading and writing without holding up the event loop."""

import asyncio
import logging
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Any, NoReturn, TypeVar

from sqlalchemy import Connection, Executable, Insert
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.exc import SQLAlchemyError
from sqlmodel import Session

from overcall_server.store.address import LostError
from overcall_server.store.committer import Committer, Write
from overcall_server.store.committer import StorageError as StorageError
from overcall_server.store.damage import DamagedError, DamagedRows
from overcall_server.store.faults import FaultLog, cause_of
from overcall_server.store.models import Row
from overcall_server.store.write_lock import WriteLock
from overcall_server.store.writer import Writer

_T = TypeVar("_T")
# Reads have threads of their own, so that a database which hangs holds up nothing else.
_READERS = 4
log = logging.getLogger(__name__)


class Database:
    """The server's async access to its database. Create it in its event loop, and `close` it there."""

    def __init__(self, write_lock: WriteLock) -> None:
        self._backend, self._engine = write_lock.backend, write_lock.backend.engine
        self._loop = asyncio.get_running_loop()
        self._readers = ThreadPoolExecutor(_READERS, "reader")
        self._faults = FaultLog()
        self._lost = asyncio.Event()
        self._committer = Committer(write_lock, self._hear_from_committer)
        self.counts = self._committer.counts
        self.set_aside = DamagedRows()
        self.available = True
        """False from when the database is found to be down or full until it takes writes again."""
        self.on_change: list[Callable[[bool], None]] = []
        """Each is called in the loop when `available` changes, and must neither wait nor raise."""
        self.write_lock = write_lock
        self._writer = Writer(self._committer)

    @property
    def lost(self) -> LostError | None:
        """Why this server can never write again."""
        return self._committer.lost

    async def until_lost(self) -> NoReturn:
        """Raises DatabaseError when this server can never write again, and so has to end."""
        await self._lost.wait()
        assert self._committer.lost
        raise self._committer.lost

    def _hear_from_committer(self, available: bool) -> None:
        self._loop.call_soon_threadsafe(self._set_available, available)

    def _set_available(self, available: bool) -> None:
        if self._committer.lost:
            self._lost.set()
        if available == self.available:
            return
        self.available = available
        for listener in list(self.on_change):
            try:
                listener(available)
            except Exception:
                log.exception("a listener failed when the database came or went")

    async def read(self, query: Callable[[Session], _T]) -> _T:
        """Run a query in a session, on a reader thread. Raises StorageError."""

        def run(connection: Connection) -> _T:
            with Session(connection) as session:
                return query(session)

        return await self.read_plainly(run)

    async def rows(self, statement: Executable, **values: object) -> Sequence[Sequence[Any]]:
        """The rows of a statement that was built beforehand. Raises StorageError."""
        return await self.read_plainly(lambda connection: connection.execute(statement, values).all())

    async def read_plainly(self, query: Callable[[Connection], _T]) -> _T:
        """Read without the cost of a session, since thousands rejoin at once.

        Raises StorageError, or the query's DamagedError once that has been set aside.
        """

        def run() -> _T:
            # Those that were queued before the outage was found are not left to time out one by one.
            if not self._committer.readable:
                raise StorageError
            with self._engine.connect() as connection:
                return query(connection)

        if not self._committer.readable:
            raise StorageError
        try:
            return await self._loop.run_in_executor(self._readers, run)
        except DamagedError as damage:
            self.set_aside.note(damage)
            raise
        except SQLAlchemyError as error:
            if self._backend.is_damage(error):
                self._writer.stop_for(error)
                await self._lost.wait()
            self._faults.note(f"cannot read the database: {cause_of(error)}")
            raise StorageError from None

    def submit(self, write: Write, done: Callable[[bool], None]) -> None:
        """Make the write durably. `done` is called later, in the loop, with whether that was confirmed."""
        self._writer.submit(write, done)

    def before_commit(self, work: Callable[[], None]) -> None:
        """Do work that is likely to `submit`: at once, or just before the commit that it would wait for.

        The delay does not hold up its write, and many commands cost less CPU when they are handled in a row.
        """
        self._writer.before_commit(work)

    async def commit(self, write: Write) -> None:
        """Submit, and wait. Raises StorageError."""
        confirmed: asyncio.Future[bool] = asyncio.get_running_loop().create_future()
        self.submit(write, lambda made: None if confirmed.cancelled() else confirmed.set_result(made))
        if not await confirmed:
            raise StorageError

    async def write(self, *statements: Executable) -> None:
        """Commit these statements, all or none. Raises StorageError."""
        await self.commit(Write([(statement, None) for statement in statements]))

    async def transact(
        self, work: Callable[[Connection], _T], units: Callable[[Connection], Iterable[str]] = lambda _: ()
    ) -> _T:
        """Commit work that reads before it writes, with no other such work between, even of another process.

        Moves wait meanwhile, so it must be short. If it raises, nothing is kept. Raises StorageError too,
        as it does on one of several servers that no longer owns all the `units` which the work changes.
        """

        def alone(connection: Connection) -> _T:
            if (owned := self.write_lock.units) is not None and not owned.issuperset(units(connection)):
                raise StorageError
            self._backend.begin_alone(connection)
            return work(connection)

        return await self._on_writer(alone)

    async def compact(self) -> bool:
        """Rid the files of deleted rows, while moves wait. False if that must be tried again later."""
        return await self._on_writer(self._backend.compact)

    async def _on_writer(self, work: Callable[[Connection], _T]) -> _T:
        if not self.available:
            raise StorageError
        return await self.between_commits(lambda committer: committer.transact(work))

    def between_commits(self, job: Callable[[Committer], _T]) -> asyncio.Future[_T]:
        """Queue a job for the thread that writes. Such jobs are done in the order in which they come."""
        return self._writer.run(lambda: job(self._committer))

    def insert_if_new(self, model: type[Row]) -> Insert:
        return self._insert(model).on_conflict_do_nothing()

    def insert_or_replace(self, model: type[Row]) -> Insert:
        statement = self._insert(model)
        key = list(statement.table.primary_key)
        return statement.on_conflict_do_update(index_elements=key, set_=dict(statement.excluded.items()))

    def _insert(self, model: type[Row]) -> sqlite.Insert | postgresql.Insert:
        return sqlite.insert(model) if self._engine.name == "sqlite" else postgresql.insert(model)

    async def close(self) -> None:
        """Finish the writes that are waiting."""
        await self._writer.close()
        await asyncio.to_thread(self._readers.shutdown, cancel_futures=True)

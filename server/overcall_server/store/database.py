"""Reading and writing without holding up the event loop."""

import asyncio
from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from sqlalchemy import Connection, Engine, Executable, Insert
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.exc import SQLAlchemyError
from sqlmodel import Session

from overcall_server.refusals import RefusedError
from overcall_server.store.models import Row
from overcall_server.store.writer import Write, Writer, report

_T = TypeVar("_T")


class StorageError(RefusedError):
    """The database did not confirm the work."""

    def __init__(self) -> None:
        super().__init__("storage_unavailable", "the server cannot reach its database; try again in a moment")


class Database:
    """Create it in the event loop that will use it, and `close` it there."""

    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._writer = Writer(engine)
        self.available = True
        """False from when the database is found to be down or full until it takes writes again."""
        self.on_change: list[Callable[[bool], None]] = []
        """Each is called in the loop when `available` changes, and must neither wait nor raise."""

    async def read(self, query: Callable[[Session], _T]) -> _T:
        """Raises StorageError."""

        def run(connection: Connection) -> _T:
            with Session(connection) as session:
                return query(session)

        return await self.read_plainly(run)

    async def rows(self, statement: Executable, **values: object) -> Sequence[Sequence[Any]]:
        """The rows of a statement that was built beforehand. Raises StorageError."""
        return await self.read_plainly(lambda connection: connection.execute(statement, values).all())

    async def read_plainly(self, query: Callable[[Connection], _T]) -> _T:
        """Read without the cost of a session, since thousands rejoin at once. Raises StorageError."""

        def run() -> _T:
            with self._engine.connect() as connection:
                return query(connection)

        try:
            return await asyncio.to_thread(run)
        except SQLAlchemyError as error:
            report("read", error)
            raise StorageError from None

    def submit(self, write: Write, done: Callable[[bool], None]) -> None:
        """Make the write durably. `done` is called later, in the loop, with whether that was confirmed."""
        self._writer.submit(write, done)

    def before_commit(self, work: Callable[[], None]) -> None:
        """Do work that is likely to `submit`: at once, or just before the commit that it would wait for.

        Its write is made no later for that, and like work costs less CPU when it is done together.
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

    def insert_if_new(self, model: type[Row]) -> Insert:
        dialect = sqlite if self._engine.name == "sqlite" else postgresql
        statement: Insert = dialect.insert(model).on_conflict_do_nothing()
        return statement

    async def close(self) -> None:
        """Finish the writes that are waiting."""
        await self._writer.close()

"""Reading and writing without holding up the event loop.

One thread makes every write. Writes that arrive together share a commit, and so share its wait for
the disk.
"""

import asyncio
import logging
import threading
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from queue import SimpleQueue
from typing import Any, TypeVar

from sqlalchemy import Engine, Executable, Insert, insert
from sqlalchemy.dialects import sqlite
from sqlalchemy.exc import IntegrityError, SQLAlchemyError
from sqlmodel import Session

from overcall_server.refusals import RefusedError
from overcall_server.store.models import EventRow, Row

_T = TypeVar("_T")
_INSERT_EVENTS = insert(EventRow)
log = logging.getLogger(__name__)


class StorageError(RefusedError):
    """The database did not confirm the work."""

    def __init__(self) -> None:
        super().__init__("storage_unavailable", "the server cannot reach its database; try again in a moment")


@dataclass(slots=True)
class _Write:
    statements: Sequence[Executable]
    events: Sequence[Mapping[str, Any]]
    done: asyncio.Future[None]
    failed: bool = field(default=False, init=False)


class Database:
    """Create it in the event loop that will use it, and `close` it there."""

    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._loop = asyncio.get_running_loop()
        self._writes: SimpleQueue[_Write | None] = SimpleQueue()
        self._writer = threading.Thread(target=self._write_until_closed, name="writer", daemon=True)
        self._writer.start()

    async def read(self, query: Callable[[Session], _T]) -> _T:
        """Raises StorageError."""

        def run() -> _T:
            with Session(self._engine) as session:
                return query(session)

        try:
            return await asyncio.to_thread(run)
        except SQLAlchemyError as error:
            _report("read", error)
            raise StorageError from None

    async def write(self, *statements: Executable, events: Sequence[Mapping[str, Any]] = ()) -> None:
        """Run the statements and then add the events, all or none, durably. Raises StorageError."""
        write = _Write(statements, events, self._loop.create_future())
        self._writes.put(write)
        await write.done

    def insert_if_new(self, model: type[Row]) -> Insert:
        return sqlite.insert(model).on_conflict_do_nothing()

    async def close(self) -> None:
        """Finish the writes that are waiting."""
        self._writes.put(None)
        await asyncio.to_thread(self._writer.join)

    def _write_until_closed(self) -> None:
        while True:
            waiting = [self._writes.get()]
            waiting += [self._writes.get() for _ in range(self._writes.qsize())]
            if group := [write for write in waiting if write]:
                self._commit(group)
                self._loop.call_soon_threadsafe(_tell, group)
            if None in waiting:
                return

    def _commit(self, group: list[_Write]) -> None:
        try:
            with self._engine.begin() as connection:
                for write in group:
                    for statement in write.statements:
                        connection.execute(statement)
                if events := [event for write in group for event in write.events]:
                    connection.execute(_INSERT_EVENTS, events)
        except Exception as error:  # Whatever it is, the thread must live and the writers must be told.
            if isinstance(error, IntegrityError) and len(group) > 1:
                for write in group:
                    self._commit([write])
                return
            _report("write", error)
            for write in group:
                write.failed = True


def _tell(group: list[_Write]) -> None:
    for write in group:
        if write.done.cancelled():
            continue
        if write.failed:
            write.done.set_exception(StorageError())
        else:
            write.done.set_result(None)


def _report(action: str, error: Exception) -> None:
    # SQLAlchemy's own message quotes the values, among which are seeds and hands.
    cause = str(getattr(error, "orig", None) or type(error).__name__)
    log.error("cannot %s the database: %s", action, cause.partition("\n")[0])

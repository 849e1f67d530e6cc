"""The thread that makes every write. Writes that come together share a commit, and its wait for the disk."""

import asyncio
import logging
import threading
from collections import deque
from collections.abc import Callable, Mapping, Sequence
from contextlib import closing, suppress
from operator import itemgetter
from queue import SimpleQueue
from typing import Any, NamedTuple

from sqlalchemy import Connection, Engine, Executable, insert
from sqlalchemy.exc import IntegrityError

from overcall_server.store.models import EventRow

Values = Mapping[str, Any]
Step = tuple[Executable, Values | Sequence[Values] | None]
"""A statement and its parameters. One that is built once costs a fraction of one built for its values."""

# A commit costs more CPU than a move does, so while a crowd of tables is playing, a commit waits until
# it is full or some time has passed since the last. A few tables would gain nothing by waiting.
_CROWD = 8
_FULL_COMMIT = 12
_SPACING_SECONDS = 0.04
log = logging.getLogger(__name__)


class Write(NamedTuple):
    """The steps and then the rows of one table's events, all or none."""

    steps: Sequence[Step]
    events: Sequence[Values] = ()


class Writer:
    """Create it in the event loop that will use it, and `close` it there."""

    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._connection: Connection | None = None
        self._driver = engine.dialect.loaded_dbapi
        # Most commits hold only events, and SQLAlchemy's execution would cost more than the rest of such
        # a commit. So it writes their statement once, in this database's dialect, for the driver to run.
        compiled = insert(EventRow).compile(engine)
        self._insert_events = str(compiled)
        self._in_order = itemgetter(*compiled.positiontup) if compiled.positiontup else None
        self._loop = asyncio.get_running_loop()
        self._waiting: list[tuple[Write, Callable[[bool], None]]] = []
        self._deferred: list[Callable[[], None]] = []
        self._latest_tables: deque[str] = deque(maxlen=2 * _CROWD)
        self._committing = False
        self._timer: asyncio.TimerHandle | None = None
        self._last_began = 0.0
        self._groups: SimpleQueue[list[tuple[Write, Callable[[bool], None]]] | None] = SimpleQueue()
        self._thread = threading.Thread(target=self._write_until_closed, name="writer", daemon=True)
        self._thread.start()

    def submit(self, write: Write, done: Callable[[bool], None]) -> None:
        self._waiting.append((write, done))
        if write.events:
            self._latest_tables.append(write.events[0]["table_id"])
        if not self._committing:
            self._plan_commit()

    def before_commit(self, work: Callable[[], None]) -> None:
        if self._committing or not self._should_wait():
            work()
        else:
            self._deferred.append(work)
            self._plan_commit()

    async def close(self) -> None:
        self._hand_over()
        self._groups.put(None)
        await asyncio.to_thread(self._thread.join)

    def _should_wait(self) -> bool:
        if len(self._waiting) + len(self._deferred) >= _FULL_COMMIT:
            return False
        return self._timer is not None or (
            self._loop.time() < self._last_began + _SPACING_SECONDS
            and len(set(self._latest_tables)) >= _CROWD
        )

    def _plan_commit(self) -> None:
        if not self._should_wait():
            self._hand_over()
        elif self._timer is None:
            self._timer = self._loop.call_at(self._last_began + _SPACING_SECONDS, self._hand_over)

    def _hand_over(self) -> None:
        if self._timer:
            self._timer.cancel()
            self._timer = None
        self._committing, deferred, self._deferred = True, self._deferred, []
        for work in deferred:
            try:
                work()
            except Exception:
                log.exception("a command failed before its write")
        if self._waiting:
            self._groups.put(self._waiting)
            self._waiting, self._last_began = [], self._loop.time()
        else:
            self._committing = False

    def _tell(self, results: list[tuple[Callable[[bool], None], bool]]) -> None:
        self._committing = False
        if self._waiting:
            self._plan_commit()
        for done, confirmed in results:
            try:
                done(confirmed)
            except Exception:
                log.exception("a table failed after its write")

    def _write_until_closed(self) -> None:
        while group := self._groups.get():
            confirmed = self._commit([write for write, _ in group])
            results = [(done, made) for (_, done), made in zip(group, confirmed, strict=True)]
            self._loop.call_soon_threadsafe(self._tell, results)
        self._disconnect()

    def _commit(self, writes: list[Write]) -> list[bool]:
        try:
            connection = self._connection = self._connection or self._engine.connect()
            for write in writes:
                for statement, values in write.steps:
                    connection.execute(statement, values)
            driver = connection.connection
            if events := [event for write in writes for event in write.events]:
                with closing(driver.cursor()) as cursor:
                    cursor.executemany(
                        self._insert_events, list(map(self._in_order, events)) if self._in_order else events
                    )
            (connection if connection.in_transaction() else driver).commit()
        except Exception as error:  # Whatever it is, the thread must live and the writers must be told.
            self._disconnect()
            if isinstance(error, IntegrityError | self._driver.IntegrityError) and len(writes) > 1:
                return [self._commit([write])[0] for write in writes]
            report("write", error, self._driver.Error)
            return [False] * len(writes)
        return [True] * len(writes)

    def _disconnect(self) -> None:
        """Whatever was not committed is dropped, and the next write begins on a new connection."""
        connection, self._connection = self._connection, None
        if connection:
            # Closing alone may leave SQLite's lock held, for as long as any cursor lives.
            with suppress(Exception):
                connection.connection.rollback()
            with suppress(Exception):
                connection.invalidate()
                connection.close()


def report(action: str, error: Exception, *from_driver: type[Exception]) -> None:
    # SQLAlchemy's own message quotes the values, among which are seeds and hands.
    cause = str(
        error if isinstance(error, from_driver) else getattr(error, "orig", None) or type(error).__name__
    )
    log.error("cannot %s the database: %s", action, cause.partition("\n")[0])

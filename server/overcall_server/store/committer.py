"""The thread that makes every write, and that watches over the database between them."""

import logging
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import closing
from dataclasses import dataclass
from itertools import compress
from operator import itemgetter
from typing import Any, NamedTuple, TypeVar

from sqlalchemy import Connection, Engine, Executable
from sqlalchemy.exc import DBAPIError

from overcall_server.refusals import RefusedError
from overcall_server.store.address import DamagedDatabaseError, LostError
from overcall_server.store.faults import FaultLog, cause_of
from overcall_server.store.journal import EVENTS, TABLES, Append, Journal
from overcall_server.store.write_lock import LockHeldError, WriteLock

_T = TypeVar("_T")
Values = Mapping[str, Any]
Step = tuple[Executable, Values | Sequence[Values] | None]
"""A statement and its parameters. One that is built once costs a fraction of one built for its values."""

_FIRST_PAUSE_SECONDS = 0.1
_LONGEST_PAUSE_SECONDS = 1.0
# A database that fails again sooner than this is not tried any more eagerly for having come back.
_SETTLED_SECONDS = 10
# PostgreSQL ends a deadlock with another session by undoing one transaction, which can then be made again.
_DEADLOCK, _TRIES_AT_A_DEADLOCK = "40P01", 4
log = logging.getLogger(__name__)


class StorageError(RefusedError):
    """The database did not confirm the work."""

    def __init__(self, words: str = "the server cannot reach its database; try again in a moment") -> None:
        super().__init__("storage_unavailable", words)


class Write(NamedTuple):
    """One atomic write: the steps, and then the journals' entries."""

    steps: Sequence[Step]
    appends: Sequence[Append] = ()
    unit: str | None = None
    """The table or event that it changes. Of several servers, only the owner of that can make it."""


@dataclass(slots=True)
class Counts:
    """The committer's counts since the server started. They only grow."""

    commits: int = 0
    writes: int = 0
    """Those that were confirmed. Many can share one commit."""
    failures: int = 0
    """Writes that were not confirmed, with those that were turned away during an outage."""
    outages: int = 0
    seconds_committing: float = 0.0


class _Insertion:
    """A journal's INSERT, compiled once in this database's dialect for the driver to run.

    Most commits hold only entries, and SQLAlchemy's execution would cost more than the rest of one.
    """

    def __init__(self, journal: Journal, engine: Engine) -> None:
        compiled = journal.insertion.compile(engine)
        self.statement = str(compiled)
        self.in_order = itemgetter(*compiled.positiontup) if compiled.positiontup else dict


def _is_deadlock(error: Exception) -> bool:
    return getattr(getattr(error, "orig", error), "sqlstate", None) == _DEADLOCK


class Committer:
    """Commits writes, blocking, on one thread. It calls `changed` there when `available` changes."""

    def __init__(self, write_lock: WriteLock, changed: Callable[[bool], None]) -> None:
        self.counts = Counts()
        self.available = True
        self.readable = True
        """False while the database is out of reach, as against full."""
        self.lost: LostError | None = None
        self._write_lock = write_lock
        self._changed = changed
        self._faults = FaultLog()
        self._pause, self._back_at, self._logged = _FIRST_PAUSE_SECONDS, 0.0, False
        engine = write_lock.backend.engine
        self._driver = engine.dialect.loaded_dbapi
        self._insertions = [(journal, _Insertion(journal, engine)) for journal in (TABLES, EVENTS)]

    @property
    def rest_seconds(self) -> float | None:
        """How long to wait for a write before calling `watch`."""
        if self.available:
            return self._write_lock.backend.heartbeat_seconds
        return None if self.lost else self._pause

    def commit(self, writes: list[Write], tries: int = _TRIES_AT_A_DEADLOCK) -> list[bool]:
        """Commit the writes, and say whether each was confirmed. One that was not may still be made."""
        if not self.available:
            return [False] * len(writes)
        write_lock, counts, began = self._write_lock, self.counts, time.perf_counter()
        if (owned := write_lock.units) is not None:
            allowed = [write.unit is None or write.unit in owned for write in writes]
            if not all(allowed):
                made = iter(self.commit(list(compress(writes, allowed))))
                return [is_allowed and next(made) for is_allowed in allowed]
        try:
            connection = write_lock.connection or write_lock.connect()
            for write in writes:
                for statement, values in write.steps:
                    connection.execute(statement, values)
            driver = connection.connection
            appends = [append for write in writes for append in write.appends]
            for journal, insertion in self._insertions:
                if rows := [row for append in appends if append.journal is journal for row in append.rows]:
                    with closing(driver.cursor()) as cursor:
                        cursor.executemany(insertion.statement, list(map(insertion.in_order, rows)))
            if not appends:
                write_lock.mark(connection)
            (connection if connection.in_transaction() else driver).commit()
        except Exception as error:  # Whatever it is, the thread must live and the writers must be told.
            counts.seconds_committing += time.perf_counter() - began
            if tries > 1 and _is_deadlock(error):
                write_lock.roll_back()
                return self.commit(writes, tries - 1)
            return self._after_failure(writes, error)
        write_lock.note_confirmed(appends[-1] if appends else None)
        counts.commits += 1
        counts.writes += len(writes)
        counts.seconds_committing += time.perf_counter() - began
        return [True] * len(writes)

    def transact(self, work: Callable[[Connection], _T], tries: int = _TRIES_AT_A_DEADLOCK) -> _T:
        """Commit work that decides as it goes. If that raises, nothing is kept. Raises StorageError too."""
        write_lock = self._write_lock
        if not self.available:
            raise StorageError
        try:
            connection = write_lock.connection or write_lock.connect()
        except Exception as error:
            self._go_down(error)
            raise StorageError from None
        try:
            result = work(connection)
            write_lock.mark(connection)
            connection.commit()
        except (DBAPIError, self._driver.Error) as error:
            if tries > 1 and _is_deadlock(error):
                write_lock.roll_back()
                return self.transact(work, tries - 1)
            self._after_failure([Write(())], error)
            raise StorageError from None
        except Exception:
            write_lock.roll_back()
            raise
        write_lock.note_transaction()
        self.counts.commits += 1
        self.counts.writes += 1
        return result

    def watch(self) -> None:
        """Find out, while nobody moves, whether the database has gone or has come back."""
        if self.lost:
            return
        try:
            if self.available:
                self._write_lock.ping()
                return
            self._pause = min(2 * self._pause, _LONGEST_PAUSE_SECONDS)
            self._write_lock.try_writing()
        except Exception as error:
            self._go_down(error)
            return
        if self._logged:
            log.info("the database takes writes again")
        self.available = self.readable = True
        self._back_at, self._logged = time.monotonic(), False
        self._changed(True)

    def stop_for(self, damage: Exception) -> None:
        """Write no more, since a read has found the database damaged."""
        if not self.lost:
            self._go_down(damage)

    def _after_failure(self, writes: list[Write], error: Exception) -> list[bool]:
        if not self._is_fault_of_a_write(error):
            self._go_down(error)
            return [False] * len(writes)
        self._write_lock.roll_back()
        if len(writes) > 1:
            return [self.commit([write])[0] for write in writes]
        self._faults.note(f"the database refused a write: {cause_of(error)}")
        return [False]

    def _is_fault_of_a_write(self, error: Exception) -> bool:
        cause = error.orig if isinstance(error, DBAPIError) else error
        if isinstance(cause, self._driver.Error):
            return isinstance(cause, self._driver.IntegrityError | self._driver.DataError)
        # Such as text that cannot be encoded.
        return self._write_lock.connection is not None

    def _go_down(self, error: Exception) -> None:
        write_lock = self._write_lock
        write_lock.roll_back()
        if write_lock.backend.is_damage(error):
            write_lock.backend.remember_damage()
            error = DamagedDatabaseError(write_lock.backend.url)
        self.readable = write_lock.connection is not None
        if not write_lock.backend.outlasts(error):
            write_lock.disconnect()
        was_available, self.available = self.available, False
        if was_available:
            self.counts.outages += 1
            if time.monotonic() > self._back_at + _SETTLED_SECONDS:
                self._pause = _FIRST_PAUSE_SECONDS
        if isinstance(error, LostError):
            self.lost = error
            log.critical("%s", error)
        else:
            cause = "another session has its lock" if isinstance(error, LockHeldError) else cause_of(error)
            self._logged |= self._faults.note(f"the database is unavailable: {cause}")
        if was_available or self.lost:
            self._changed(False)

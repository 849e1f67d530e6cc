"""A database in a SQLite file."""

import os
import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Connection, NullPool, Table, create_engine, event, insert

from overcall_server.store.address import DatabaseError, TakenError

_BUSY_SECONDS = 10


class Sqlite:
    """A `Backend`."""

    heartbeat_seconds: float | None = None

    def __init__(self, url: URL) -> None:
        self.url = url
        self.engine = create_engine(url, connect_args={"timeout": _BUSY_SECONDS})
        self._path = Path(url.database or "")

    @contextmanager
    def claimed(self, token: str) -> Iterator[Connection]:
        # Foreign keys are still off, since a batch migration would otherwise delete rows that cascade.
        with self._locked(), self.engine.connect() as connection:
            # Python's driver leaves changes of schema outside its transactions unless one is begun for it.
            connection.exec_driver_sql("BEGIN IMMEDIATE")
            yield connection

    @contextmanager
    def _locked(self) -> Iterator[None]:
        """Hold a lock that the system lets go of however the server ends, on any platform."""
        path = self._path
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            # The file holds the signing key and unrevealed seeds. SQLite gives its journals the same mode.
            if not path.is_file():
                os.close(os.open(path, os.O_CREAT | os.O_RDWR, 0o600))
            lock = sqlite3.connect(f"{path}.lock", timeout=1, isolation_level=None, check_same_thread=False)
        except (OSError, sqlite3.Error) as error:
            cause = error.strerror if isinstance(error, OSError) else error
            raise DatabaseError(f"cannot open the database {path}: {cause}") from None
        with closing(lock):
            try:
                lock.execute("PRAGMA journal_mode=OFF")
                lock.execute("BEGIN EXCLUSIVE")
            except sqlite3.Error as error:
                if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
                    raise TakenError(self.url) from None
                raise DatabaseError(f"cannot lock {path}.lock: {error}") from None
            yield

    @contextmanager
    def snapshot(self) -> Iterator[Connection]:
        if not os.path.isfile(self._path):  # noqa: PTH113 - `Path.is_file` raises in a forbidden folder.
            raise DatabaseError(f"there is no file {self._path}, or it is in a folder that you may not open")
        engine = create_engine(self.url, poolclass=NullPool, connect_args={"timeout": _BUSY_SECONDS})
        with engine.connect() as connection:
            connection.exec_driver_sql("BEGIN")
            yield connection

    def begin_serving(self, claimed: Connection) -> Connection | None:
        claimed.close()
        self.engine.dispose()
        event.listen(self.engine, "connect", _configure)
        return None

    def claim_again(self, connection: Connection, token: str) -> bool:
        return True

    def outlasts(self, error: Exception) -> bool:
        return False

    def fill(self, connection: Connection, table: Table, rows: Iterable[Sequence[Any]]) -> None:
        with closing(connection.connection.cursor()) as cursor:
            cursor.executemany(str(insert(table).compile(connection)), map(tuple, rows))  # type: ignore[arg-type]


def _configure(connection: sqlite3.Connection, _record: object) -> None:
    for pragma in ("journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON"):
        connection.execute(f"PRAGMA {pragma}")

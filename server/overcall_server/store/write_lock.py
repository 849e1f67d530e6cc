"""A server's hold on its database: the one connection that writes, and the right to open another."""

import secrets
from collections.abc import Callable
from contextlib import closing, suppress
from importlib.metadata import version

from sqlalchemy import Connection, bindparam, delete, func, insert, update
from sqlmodel import col, select

from overcall_server.store.address import LostError, place
from overcall_server.store.backend import Backend
from overcall_server.store.journal import Append
from overcall_server.store.models import DuplicateRow, EventFactRow, LockOwnerRow, UnitRow

# Enough for a full commit of moves. A smaller write may fit in a database that has no room for play.
_BALLAST_BYTES = 64 * 1024
RELEASE = version("overcall")


class LockHeldError(Exception):
    """Another connection holds the lock, but has not signed in as the database's server."""


def sign_in(connection: Connection, token: str, name: str | None) -> None:
    """Make the database this server's, or with a `name` share it. Those that it replaces write no more.

    A backup has no `LockOwnerRow`, which is how a restore is detected.
    """
    if connection.scalar(select(LockOwnerRow.token).limit(1)) is None:
        last_fact = select(func.max(EventFactRow.seq)).where(EventFactRow.event_id == DuplicateRow.id)
        connection.execute(update(DuplicateRow).values(restored_at_seq=last_fact.scalar_subquery()))
    named, release = col(LockOwnerRow.name), col(LockOwnerRow.release)
    replaced = [named.is_(None) | (named == name) | (release != RELEASE)] if name else []
    connection.execute(delete(LockOwnerRow).where(*replaced))
    connection.execute(delete(UnitRow).where(col(UnitRow.owner).not_in(select(LockOwnerRow.token))))
    connection.execute(insert(LockOwnerRow).values(token=token, ballast="", name=name, release=RELEASE))


class WriteLock:
    """The one connection that writes, and its lock. Apart from `backend`, it is for one thread at a time."""

    def __init__(self, backend: Backend, token: str, connection: Connection | None, *, shared: bool) -> None:
        self.backend = backend
        self.connection = connection
        self.token = token
        self.units: set[str] | None = set() if shared else None
        """Those that it has taken since it connected, and may write to. None for a server that is alone."""
        self.on_loss: Callable[[], None] = lambda: None
        """Is called when the connection has gone, and with it every unit."""
        self._own_row = col(LockOwnerRow.token) == token
        self._mark = update(LockOwnerRow).where(self._own_row).values(marks=bindparam("count"))
        self._last_append: Append | None = None
        self._marks = 0

    def mark(self, connection: Connection) -> None:
        """Count a commit that has no journal's entry, so that its loss would show too."""
        connection.execute(self._mark, {"count": self._marks + 1})

    def note_confirmed(self, last_append: Append | None) -> None:
        """Remember a commit, by its last entries or else by its `mark`."""
        if last_append:
            self._last_append = last_append
        else:
            self._marks += 1

    def note_transaction(self) -> None:
        """Remember a commit that has a `mark`, and may have deleted the journal that was last added to."""
        self._marks, self._last_append = self._marks + 1, None

    def connect(self) -> Connection:
        """Connect and take the lock, or else raise LostError, LockHeldError or the driver's errors."""
        self.connection = connection = self.backend.engine.connect()
        try:
            locked = self.backend.claim_again(connection, self.token)
            self._check_nothing_has_changed(connection)
            if not locked:
                raise LockHeldError
            if self.units is not None:
                connection.execute(delete(UnitRow).where(col(UnitRow.owner) == self.token))
            connection.commit()
        except BaseException:
            self.disconnect()
            raise
        return connection

    def _check_nothing_has_changed(self, connection: Connection) -> None:
        where = place(self.backend.url)
        own = connection.execute(select(LockOwnerRow.marks).where(self._own_row)).first()
        if own is None:
            raise LostError(
                f"another Overcall server has taken over the database {where}, or it has been restored "
                "from a backup; this server can no longer use it"
            )
        last = self._last_append
        kept = last.journal.last_number(connection, last.owner) if last else 0
        # Another server may have erased that whole journal.
        is_short = last and kept < last.rows[-1]["number"] and (kept or self.units is None)
        if (own.marks or 0) < self._marks or is_short:
            raise LostError(
                f"the database {where} has come back without moves that it had confirmed; "
                "start the server again to go on from what it has"
            )

    def ping(self) -> None:
        """Raises unless the lock is still held, or could be taken again."""
        driver = (self.connection or self.connect()).connection
        with closing(driver.cursor()) as cursor:
            cursor.execute("SELECT 1")
        driver.commit()

    def try_writing(self) -> None:
        """Commit a test write of 64 KB, which raises unless the database works and has room."""
        connection = self.connection or self.connect()
        for ballast in (secrets.token_hex(_BALLAST_BYTES // 2), ""):
            connection.execute(update(LockOwnerRow).where(self._own_row).values(ballast=ballast))
            connection.commit()

    def roll_back(self) -> None:
        """Drop what was not committed, and the connection too unless it is sound."""
        connection = self.connection
        # SQLAlchemy would quietly replace a connection that it has invalidated, with one that has no lock.
        if connection and not connection.invalidated:
            with suppress(Exception):
                connection.connection.rollback()
                connection.rollback()
                return
        self.disconnect()

    def disconnect(self) -> None:
        connection, self.connection = self.connection, None
        if self.units is not None:
            self.units.clear()
            self.on_loss()
        if connection:
            # Closing alone may leave SQLite's lock held, for as long as any cursor lives.
            with suppress(Exception):
                if not connection.invalidated:
                    connection.connection.rollback()
            with suppress(Exception):
                connection.invalidate()
                connection.close()

"""Copying a database of either kind to a SQLite file while it is in use, and back into an empty one."""

import os
import secrets
import sqlite3
import sys
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from sqlalchemy import URL, Connection, MetaData, func, select

from overcall_server.store.address import DatabaseError, file_url, is_file, place
from overcall_server.store.backend import Backend, backend_for
from overcall_server.store.models import BoardRow, LockOwnerRow, PlayerRow, TableRow, UnitRow
from overcall_server.store.opening import explained
from overcall_server.store.schema import migrate, revision_of
from overcall_server.store.sqlite import page_faults

if sys.platform == "darwin":
    import fcntl

_ROWS_AT_ONCE = 500
_NOT_COPIED = ("alembic_version", LockOwnerRow.__tablename__, UnitRow.__tablename__)
_JOURNALS = ("-wal", "-journal")


class Contents(NamedTuple):
    players: int
    tables: int
    boards: int


def back_up(url: URL, path: Path) -> Contents:
    """Write a new file, whole or not at all, for its owner alone. Raises DatabaseError."""
    source, failure = backend_for(url), f"cannot copy {place(url)} to {path}"
    with ExitStack() as stack:
        stack.callback(source.engine.dispose)
        stack.enter_context(explained(source, failure))
        snapshot = stack.enter_context(source.snapshot())
        revision, contents = _revision(snapshot), _contents(snapshot)
        draft = stack.enter_context(_new_file(path))
        if is_file(url):
            _copy_pages(snapshot, draft)
        else:
            with _emptiness(file_url(draft), failure) as (target, connection):
                _copy_rows(snapshot, revision, target, connection)
                connection.commit()
    return contents


def restore(path: Path, url: URL) -> Contents:
    """Fill an empty database, wholly or not at all, and bring it up to date. Raises DatabaseError."""
    source, failure = backend_for(file_url(path)), f"cannot restore {path} into {place(url)}"
    cure = "choose another file that `overcall backup` wrote"
    with explained(source, f"cannot read {path}", cure), source.snapshot() as snapshot:
        revision = _revision(snapshot)
        if page_faults(snapshot):
            raise DatabaseError(f"{path} is damaged; {cure}")
        with _emptiness(url, failure) as (target, connection):
            _copy_rows(snapshot, revision, target, connection)
            migrate(connection)
            connection.commit()
        return _contents(snapshot)


def _revision(snapshot: Connection) -> str:
    revision = revision_of(snapshot)
    if revision is None:
        raise DatabaseError(f"{place(snapshot.engine.url)} is empty: no server has used it")
    return revision


def _contents(snapshot: Connection) -> Contents:
    counts = (select(func.count()).select_from(model) for model in (PlayerRow, TableRow, BoardRow))
    return Contents(*(snapshot.execute(count).scalar_one() for count in counts))


@contextmanager
def _emptiness(url: URL, failure: str) -> Iterator[tuple[Backend, Connection]]:
    """A transaction in a database that has no tables, and that no server can open meanwhile."""
    target = backend_for(url)
    try:
        with explained(target, failure), target.claimed(secrets.token_hex(8)) as connection:
            if revision_of(connection):
                raise DatabaseError(f"{place(url)} is not empty, and nothing is overwritten; name a new one")
            yield target, connection
    finally:
        target.engine.dispose()


def _copy_rows(snapshot: Connection, revision: str, target: Backend, connection: Connection) -> None:
    """Create and fill the tables of the source's revision, since a backup may be older than this program."""
    migrate(connection, revision)
    schema = MetaData()
    schema.reflect(connection)
    for table in schema.sorted_tables:
        if table.name not in _NOT_COPIED:
            with snapshot.execute(select(table).execution_options(yield_per=_ROWS_AT_ONCE)) as rows:
                target.fill(connection, table, rows)


def _copy_pages(snapshot: Connection, draft: Path) -> None:
    driver = snapshot.connection.driver_connection
    assert isinstance(driver, sqlite3.Connection)
    with closing(sqlite3.connect(draft, isolation_level=None)) as copy:
        driver.backup(copy)
        # Without a write-ahead log it is one file, which can be read from a disk that takes no writes.
        copy.execute("PRAGMA journal_mode=DELETE")
        if copy.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",):
            raise DatabaseError(f"{place(snapshot.engine.url)} is damaged, so no backup was made")
        copy.execute(f"DELETE FROM {LockOwnerRow.__tablename__}")


@contextmanager
def _new_file(path: Path) -> Iterator[Path]:
    """Gives an empty file to write, which gets the name `path` only when it is complete and on the disk."""
    try:
        # SQLite would apply a journal that an earlier file of this name has left behind.
        for taken in (path, *(Path(f"{path}{ending}") for ending in _JOURNALS)):
            if os.path.lexists(taken):
                raise FileExistsError(0, "", str(taken))
        with tempfile.TemporaryDirectory(prefix=".overcall-backup-", dir=path.parent) as folder:
            draft = Path(folder, "draft")
            draft.touch(0o600)
            yield draft
            _sync(draft)
            _rename_unless_taken(draft, path)
        with suppress(OSError):  # Not every system can do this for a folder.
            _sync(path.parent)
    except FileExistsError as error:
        taken = error.filename2 or error.filename
        raise DatabaseError(f"{taken} exists, and nothing is overwritten; choose another name") from None
    except OSError as error:
        raise DatabaseError(f"cannot write {path}: {error.strerror}") from None


def _rename_unless_taken(draft: Path, path: Path) -> None:
    try:
        os.link(draft, path)
    except OSError:
        # A memory stick's file system has no links, so there the name is taken first.
        path.touch(0o600, exist_ok=False)
        draft.replace(path)


def _sync(path: Path) -> None:
    descriptor = os.open(path, os.O_RDONLY if path.is_dir() else os.O_RDWR)
    try:
        os.fsync(descriptor)
        if sys.platform == "darwin":
            # There fsync stops at the disk's own cache. Not every file system can go further.
            with suppress(OSError):
                fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
    finally:
        os.close(descriptor)

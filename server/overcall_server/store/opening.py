"""Opening the database: its address, the lock that keeps a second server out, and its migrations."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import URL, Connection, Engine, create_engine, event, inspect, make_url
from sqlalchemy.exc import ArgumentError, DBAPIError

from overcall_protocol.errors import OvercallError, quoted


class DatabaseError(OvercallError):
    """The database cannot be used, and nothing in it has been changed."""

    code = "bad_database"


def database_url(given: str) -> URL:
    """Read a URL or the path of a SQLite file, or raise DatabaseError."""
    try:
        url = make_url(given) if "://" in given else URL.create("sqlite", database=given)
    except (ArgumentError, ValueError):
        raise DatabaseError("the database's address is not a URL like sqlite:///club.db") from None
    if url.get_backend_name() in ("postgresql", "postgres"):
        return url.set(drivername="postgresql+psycopg")
    if url.get_backend_name() != "sqlite":
        raise DatabaseError(f"the database must be SQLite or PostgreSQL, not {quoted(url.drivername)}")
    if url.database in (None, "", ":memory:"):
        raise DatabaseError("the database must be a file, like sqlite:///club.db, so that no game is lost")
    return URL.create("sqlite", database=str(Path(url.database or "").expanduser().resolve()))


@contextmanager
def open_database(url: URL) -> Iterator[Engine]:
    """The database, up to date and this server's alone. Raises DatabaseError."""
    path = Path(url.database or "")
    if url.get_backend_name() == "postgresql":
        engine = create_engine(url, pool_pre_ping=True, connect_args={"connect_timeout": 5})
        try:
            _upgrade(engine, path)
            yield engine
        finally:
            engine.dispose()
        return
    with _claimed(path):
        engine = create_engine(url, connect_args={"timeout": 10})
        try:
            _upgrade(engine, path)
            event.listen(engine, "connect", _configure)
            yield engine
        finally:
            engine.dispose()


@contextmanager
def _claimed(path: Path) -> Iterator[None]:
    """Hold a lock that the system lets go of however the server ends, on any platform."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        # The file holds the signing key and unrevealed seeds. SQLite gives its journals the same mode.
        os.close(os.open(path, os.O_CREAT | os.O_RDWR, 0o600))
        lock = sqlite3.connect(f"{path}.lock", timeout=1, isolation_level=None, check_same_thread=False)
    except (OSError, sqlite3.Error) as error:
        cause = error.strerror if isinstance(error, OSError) else error
        raise DatabaseError(f"cannot open the database {path}: {cause}") from None
    with closing(lock):
        try:
            lock.execute("PRAGMA journal_mode=OFF")
            lock.execute("BEGIN EXCLUSIVE")
        except sqlite3.Error:
            raise DatabaseError(
                f"another Overcall server is using the database {path}; stop it, or choose another with --db"
            ) from None
        yield


def _configure(connection: sqlite3.Connection, _record: object) -> None:
    for pragma in ("journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON"):
        connection.execute(f"PRAGMA {pragma}")


def migration_config(connection: Connection) -> Config:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(Path(__file__).with_name("migrations")).replace("%", "%%"))
    return config


def _upgrade(engine: Engine, path: Path) -> None:
    """Migrate with foreign keys off, since a batch migration would otherwise delete rows that cascade."""
    try:
        with engine.connect() as connection:
            # Python's driver leaves changes of schema outside its transactions unless one is begun for it.
            if engine.name == "sqlite":
                connection.exec_driver_sql("BEGIN IMMEDIATE")
            config = migration_config(connection)
            known = {script.revision for script in ScriptDirectory.from_config(config).walk_revisions()}
            found = MigrationContext.configure(connection).get_current_revision()
            if found is None and inspect(connection).get_table_names():
                raise DatabaseError(f"{path} is some other program's database, or the bots' own")
            if found is not None and found not in known:
                raise DatabaseError(f"{path} was made by a newer Overcall, or by another program")
            command.upgrade(config, "head")
            connection.commit()
    except DBAPIError as error:
        raise DatabaseError(f"cannot use the database {path}: {error.orig}") from None
    engine.dispose()

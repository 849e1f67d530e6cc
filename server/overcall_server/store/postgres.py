"""A database in PostgreSQL.

The lock that keeps other servers out belongs to the one connection that writes. So whatever ends that
connection also ends this server's power to write, before any other server can begin.
"""

import logging
import time
from collections.abc import Generator, Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

import psycopg
from psycopg import sql
from sqlalchemy import URL, Connection, Table, create_engine, event, text

from overcall_server.store.address import DatabaseError, TakenError, place

LOCK_KEY = int.from_bytes(b"Overcall")
# The lock of a server that was killed is free as soon as PostgreSQL has seen its socket close.
_LOCK_SECONDS = 2
_USUAL_PATIENCE_SECONDS = 10
# These overrule what the cluster, the database or the role has been given.
_EVERY_SESSION = """
    SET extra_float_digits = 3;
    SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off'
"""
_LONG_WORK = "SET LOCAL statement_timeout = 0; SET LOCAL idle_in_transaction_session_timeout = 0"
# If this server's machine goes silent, PostgreSQL would otherwise keep its lock for hours.
_LET_GO_OF_THE_SILENT = """
    SET tcp_keepalives_idle = 15; SET tcp_keepalives_interval = 5; SET tcp_keepalives_count = 3;
    SELECT set_config(name, '30s', false) FROM pg_settings
    WHERE name IN ('idle_session_timeout', 'idle_in_transaction_session_timeout', 'tcp_user_timeout')
"""
_NAME_SESSION = text("SELECT set_config('application_name', :name, false)")
_OLD_SNAPSHOTS = text(
    "SELECT count(*) FROM pg_stat_activity WHERE datname = current_database() AND pid <> pg_backend_pid() "
    "AND backend_type = 'client backend' AND age(backend_xmin) > 0"
)
_END_EARLIER_SESSIONS = text(
    "SELECT pg_terminate_backend(pid) FROM pg_stat_activity "
    "WHERE application_name = :name AND usename = session_user AND pid <> pg_backend_pid()"
)
log = logging.getLogger(__name__)
# Its warnings repeat faults that are logged anyway, and may quote rows.
logging.getLogger("psycopg").setLevel(logging.ERROR)


class _TimeoutConnection(psycopg.Connection[Any]):
    """A connection that gives up on a silent database. TCP's time-outs miss one that is there but hangs."""

    patience: float | None = None

    def wait(self, gen: Any, *args: Any, **kwargs: Any) -> Any:
        if self.patience is None:
            return super().wait(gen, *args, **kwargs)
        try:
            return super().wait(_unless_silent(gen, self.patience), *args, **kwargs)
        except TimeoutError:
            self.pgconn.finish()
            raise psycopg.OperationalError(f"no answer in {self.patience:g} seconds") from None


def _unless_silent(steps: Generator[Any, Any, Any], seconds: float) -> Generator[Any, Any, Any]:
    """Run `steps`, timing out on silence. The driver resumes them when ready, or ten times a second."""
    heard_at = time.monotonic()
    try:
        wanted = next(steps)
        while True:
            if ready := (yield wanted):
                heard_at = time.monotonic()
            elif time.monotonic() > heard_at + seconds:
                raise TimeoutError
            wanted = steps.send(ready)
    except StopIteration as finished:
        return finished.value


class Postgres:
    """The `Backend` for PostgreSQL."""

    heartbeat_seconds: float | None = 1.0

    def __init__(self, url: URL) -> None:
        self.url = url
        given = url.query.get("connect_timeout", str(_USUAL_PATIENCE_SECONDS))
        if not (isinstance(given, str) and given.isdecimal() and 2 <= int(given) <= 3600):
            raise DatabaseError("the database's connect_timeout must be from 2 to 3600 seconds")
        self._patience, self._serving = int(given), False
        options = {
            "connect_timeout": self._patience,
            "client_encoding": "UTF8",
            "fallback_application_name": "overcall",
            "keepalives_idle": 30,
        }
        self.engine = create_engine(url, pool_pre_ping=True, connect_args=options)
        event.listen(self.engine, "do_connect", self._connect)

    def _connect(self, _dialect: object, _record: object, args: Any, options: Any) -> _TimeoutConnection:
        connection = _TimeoutConnection.connect(*args, **options)
        try:
            connection.patience = self._patience
            connection.execute(_EVERY_SESSION)
            connection.commit()
        except BaseException:
            connection.close()
            raise
        # A migration, a backup or a restoring may rightly keep PostgreSQL busy for minutes.
        connection.patience = self._patience if self._serving else None
        return connection

    @contextmanager
    def claimed(self, token: str) -> Iterator[Connection]:
        with self.engine.connect() as connection:
            encoding = connection.exec_driver_sql("SHOW server_encoding").scalar()
            # SQL_ASCII keeps whatever bytes it is given.
            if encoding not in ("UTF8", "SQL_ASCII"):
                raise DatabaseError(
                    f"{place(self.url)} is in {encoding}, which cannot hold every name; "
                    "make one with: createdb --encoding=UTF8 --template=template0 NAME"
                )
            if connection.exec_driver_sql("SHOW fsync").scalar() == "off":
                log.warning("PostgreSQL runs with fsync off, so a power cut can lose or spoil games")
            self._wait_for_turn(connection)
            if not self.claim_again(connection, token):
                raise TakenError(self.url)
            connection.exec_driver_sql(_LONG_WORK)
            yield connection

    @contextmanager
    def snapshot(self) -> Iterator[Connection]:
        with self.engine.connect() as connection:
            connection.exec_driver_sql("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY")
            connection.exec_driver_sql(_LONG_WORK)
            yield connection

    def begin_serving(self, claimed: Connection) -> Connection | None:
        self._serving = True
        _driver(claimed).patience = self._patience
        return claimed

    def claim_again(self, connection: Connection, token: str) -> bool:
        # A session that this server gave up on may live on, with the lock and a commit that could yet land.
        name = {"name": f"overcall {token}"}
        connection.execute(_NAME_SESSION, name)
        connection.execute(_END_EARLIER_SESSIONS, name)
        connection.exec_driver_sql(_LET_GO_OF_THE_SILENT)
        give_up_at = time.monotonic() + _LOCK_SECONDS
        while True:
            locked = self._try_locking(connection, token)
            connection.commit()
            if locked or time.monotonic() > give_up_at:
                return locked
            time.sleep(0.05)

    def _wait_for_turn(self, connection: Connection) -> None:
        """Do nothing, since a server that is alone waits for no other."""

    def _try_locking(self, connection: Connection, token: str) -> bool:
        return bool(connection.exec_driver_sql(f"SELECT pg_try_advisory_lock({LOCK_KEY})").scalar())

    def begin_alone(self, connection: Connection) -> None:
        connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({LOCK_KEY + 1})")

    def compact(self, connection: Connection) -> bool:
        driver = _driver(connection)
        # A backup that is under way would be waited for, and would have the old rows copied for its sake.
        if connection.scalar(_OLD_SNAPSHOTS):
            return False
        connection.commit()
        patience, driver.patience, driver.autocommit = driver.patience, None, True
        try:
            driver.execute("SET statement_timeout = 0")
            # The planner's statistics hold samples of the rows. The second pass clears the old ones away.
            driver.execute("VACUUM (FULL, ANALYZE)")
            driver.execute("VACUUM FULL pg_statistic")
            driver.execute("RESET statement_timeout")
        finally:
            if not driver.closed:
                driver.patience, driver.autocommit = patience, False
        return True

    def outlasts(self, error: Exception) -> bool:
        """Whether to keep the connection, which has the lock. A read-only one may stay so for ever."""
        return not isinstance(getattr(error, "orig", error), psycopg.errors.ReadOnlySqlTransaction)

    def is_damage(self, error: Exception) -> bool:
        damage = psycopg.errors.DataCorrupted | psycopg.errors.IndexCorrupted
        return isinstance(getattr(error, "orig", error), damage)

    def remember_damage(self) -> None:
        """Do nothing, since PostgreSQL's pages are for its own tools to check."""

    def fill(self, connection: Connection, table: Table, rows: Iterable[Sequence[Any]]) -> None:
        name, columns = sql.Identifier(table.name), sql.SQL(", ").join(map(sql.Identifier, table.c.keys()))
        with _driver(connection).cursor() as cursor:
            with cursor.copy(sql.SQL("COPY {} ({}) FROM STDIN").format(name, columns)) as copy:
                for row in rows:
                    copy.write_row(row)
            cursor.execute(sql.SQL("ANALYZE {}").format(name))


def _driver(connection: Connection) -> _TimeoutConnection:
    driver = connection.connection.driver_connection
    assert isinstance(driver, _TimeoutConnection)
    return driver

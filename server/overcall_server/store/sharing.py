"""One PostgreSQL that several servers share. PostgreSQL's locks decide which are up, and who runs what.

Each server holds two locks on the connection that it writes with: the database's, which it shares, and one of
its own. A *unit* is a casual table, or an event with all its tables. A row names its owner, and can be given
to another only while the owner's lock is free. So a server that has lost that connection owns nothing, and
every write that it made has ended before another server reads the unit.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from sqlalchemy import URL, Connection, delete, select, text, update

from overcall_server.store.address import DatabaseError, place
from overcall_server.store.models import METADATA
from overcall_server.store.postgres import LOCK_KEY, Postgres
from overcall_server.store.schema import is_up_to_date
from overcall_server.store.write_lock import RELEASE

_SERVERS, _UNITS = METADATA.tables["tenant"], METADATA.tables["unit"]
_STARTING = LOCK_KEY + 2


def _key_of(token: str) -> str:
    """The key of a server's own lock, in SQL, from the 16 hex digits of its token."""
    return f"('x' || {token})::bit(64)::bigint"


_LOCKS = """
    pg_locks WHERE locktype = 'advisory' AND mode = 'ExclusiveLock' AND granted AND objsubid = 1
    AND database = (SELECT oid FROM pg_database WHERE datname = current_database())
"""
_LOCKED_KEY = "classid::bigint << 32 | objid::bigint"
_IS_UP = f"{_key_of('token')} IN (SELECT {_LOCKED_KEY} FROM {_LOCKS})"
_UP = select(_SERVERS.c.token, _SERVERS.c.name, _SERVERS.c.release, _SERVERS.c.contact).where(text(_IS_UP))
_TAKE = text(f"""
    INSERT INTO unit (id, owner) VALUES (:unit, :token)
    ON CONFLICT (id) DO UPDATE SET owner = :token
    WHERE unit.owner = :token OR pg_try_advisory_xact_lock_shared({_key_of("unit.owner")})
""")
_UNATTENDED = text(f"""
    SELECT kind, id FROM (
        SELECT 'table' AS kind, id FROM game_table WHERE unattended
        UNION ALL SELECT 'event', id FROM duplicate_event WHERE unattended
    ) AS waiting
    WHERE id NOT IN (SELECT id FROM unit JOIN tenant ON token = owner WHERE {_IS_UP} AND token <> :token)
""")
_TIME_OUTS = text("""
    SELECT set_config(name, :milliseconds, false) FROM pg_settings
    WHERE name IN ('idle_session_timeout', 'idle_in_transaction_session_timeout', 'tcp_user_timeout')
""")
# No time-out of PostgreSQL's covers a client that stops between two messages of one statement.
_END_THE_SILENT = text(f"""
    SELECT pg_terminate_backend(pid) FROM pg_stat_activity
    WHERE usename = session_user AND state = 'active' AND wait_event = 'ClientRead'
    AND state_change < now() - make_interval(secs => :seconds)
    AND pid IN (SELECT pid FROM {_LOCKS} AND {_LOCKED_KEY} IN (SELECT {_key_of("token")} FROM tenant))
""")


class Node(NamedTuple):
    """A server that is up. `contact` says how to reach it, from when it takes relays until it drains."""

    token: str
    name: str
    release: str
    contact: str | None


class SharedPostgres(Postgres):
    """The `Backend` of a server that has a `name`. PostgreSQL gives it up after `seconds` of silence."""

    def __init__(self, url: URL, name: str, seconds: float) -> None:
        super().__init__(url)
        self._name, self._seconds = name, seconds
        self.heartbeat_seconds = min(1.0, seconds / 4)

    @contextmanager
    def claimed(self, token: str) -> Iterator[Connection]:
        with super().claimed(token) as connection:
            self._require_room(connection)
            yield connection

    def _wait_for_turn(self, connection: Connection) -> None:
        """Servers start one at a time, or two new ones would keep each other from migrating."""
        connection.exec_driver_sql(f"SELECT pg_advisory_lock({_STARTING})")

    def _require_room(self, connection: Connection) -> None:
        # From here the turn to start ends with the transaction.
        connection.exec_driver_sql(
            f"SELECT pg_advisory_xact_lock({_STARTING}), pg_advisory_unlock({_STARTING})"
        )
        where = place(self.url)
        if (connection.dialect.server_version_info or ()) < (14,):
            raise DatabaseError(f"--node needs PostgreSQL 14 or later, and {where} is older")
        if is_up_to_date(connection):
            return self._make_way(connection)
        if not connection.exec_driver_sql(f"SELECT pg_try_advisory_xact_lock({LOCK_KEY})").scalar():
            raise DatabaseError(
                f"{where} must be migrated, but servers of an older release are using it; stop them all first"
            )
        return None

    def _make_way(self, connection: Connection) -> None:
        for other in nodes_up(connection):
            if other.name == self._name:
                raise DatabaseError(
                    f"a server called {self._name} is up on {place(self.url)}; give each a name of its own. "
                    f"One that has just been cut off is given up within {self._seconds:g} s"
                )
            if other.release != RELEASE:
                raise DatabaseError(
                    f"the server {other.name} runs Overcall {other.release}, and this is {RELEASE}; "
                    "stop them all before you start another release"
                )

    def _try_locking(self, connection: Connection, token: str) -> bool:
        connection.execute(_TIME_OUTS, {"milliseconds": str(round(1000 * self._seconds))})
        both = f"SELECT pg_try_advisory_lock_shared({LOCK_KEY}) AND pg_try_advisory_lock({_key_of(':token')})"
        return bool(connection.scalar(text(both), {"token": token}))


def nodes_up(connection: Connection) -> list[Node]:
    return [Node(*row) for row in connection.execute(_UP)]


def publish_contact(connection: Connection, token: str, contact: str | None) -> None:
    connection.execute(update(_SERVERS).where(_SERVERS.c.token == token).values(contact=contact))


def own_address(connection: Connection) -> str:
    """This machine's address, as PostgreSQL sees it."""
    return str(connection.scalar(text("SELECT coalesce(host(inet_client_addr()), '127.0.0.1')")))


def owner_of(connection: Connection, unit: str) -> Node | None:
    """The unit's owner, if it has one that is up."""
    row = connection.execute(
        _UP.join(_UNITS, _UNITS.c.owner == _SERVERS.c.token).where(_UNITS.c.id == unit)
    ).first()
    return Node(*row) if row else None


def take(connection: Connection, unit: str, token: str) -> bool:
    """Become the unit's owner, unless it has one that is up."""
    return bool(connection.execute(_TAKE, {"unit": unit, "token": token}).rowcount)


def give_up(connection: Connection, unit: str, token: str) -> None:
    connection.execute(delete(_UNITS).where(_UNITS.c.id == unit, _UNITS.c.owner == token))


def unattended(connection: Connection, token: str) -> list[tuple[str, str]]:
    """The kind and id of each unit that has work to finish by itself, and no other owner that is up."""
    return [(kind, unit) for kind, unit in connection.execute(_UNATTENDED, {"token": token})]


def end_silent_sessions(connection: Connection, seconds: float) -> None:
    connection.execute(_END_THE_SILENT, {"seconds": seconds})

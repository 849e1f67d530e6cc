"""The bots' own database: opening it beside other processes, keeping it current, and loading systems."""

import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from sqlalchemy import URL, Connection, Engine, NullPool, create_engine, inspect, make_url, select, text
from sqlalchemy.exc import SQLAlchemyError

from overcall_bots.bidding.system.reader import read_system
from overcall_bots.bidding.system.records import BadSystemError, System, UnknownSystemError
from overcall_bots.bidding.system.schema import (
    METADATA,
    MIGRATIONS,
    ROWS,
    SCHEMA,
    SCHEMA_VERSION,
    SITUATIONS,
    SYSTEMS,
)
from overcall_bots.bidding.system.storage import clear_system, fetch_system, write_system
from overcall_bots.systems import BASE, SHIPPED, shipped_text
from overcall_protocol.errors import OvercallError, quoted
from overcall_protocol.folders import data_folder

_LOCK_SECONDS = 60
_LOCK_KEY = 0x0B1D


class DatabaseError(OvercallError):
    """The bidding database cannot be opened, read or written."""

    code = "bad_system"


class Listing(NamedTuple):
    name: str
    title: str
    extends: str | None
    shipped: bool


class Database:
    """Opening it makes the tables and brings the shipped systems up to date; a user's own are kept.

    `url` is an SQLAlchemy URL or the path of an SQLite file. Every method raises DatabaseError.
    """

    def __init__(self, url: str | None = None) -> None:
        self._engine = _engine(
            url or os.environ.get("OVERCALL_BIDDING_DB") or str(data_folder() / "bidding.db")
        )
        # A query can hold a password too.
        self._place = self._engine.url.set(query={})
        with self._transaction() as connection:
            if not self._outdated(connection):
                return
        with self._transaction(writing=True) as connection:
            # Another process may have done it while this one waited for the lock.
            outdated = self._outdated(connection)
            METADATA.create_all(connection)
            _migrate(connection)
            for name in outdated:
                _make_way(connection, name)
                source = shipped_text(name)
                write_system(connection, read_system(source, _roles(connection)), source, shipped=True)

    @contextmanager
    def _transaction(self, *, writing: bool = False) -> Iterator[Connection]:
        """Readers see one state of the tables, and writers take turns."""
        try:
            with self._engine.connect() as connection:
                if self._engine.name == "sqlite":
                    connection.exec_driver_sql("BEGIN IMMEDIATE" if writing else "BEGIN")
                elif self._engine.name == "postgresql":
                    lock = "pg_advisory_xact_lock" if writing else "pg_advisory_xact_lock_shared"
                    connection.execute(text(f"SELECT {lock}({_LOCK_KEY})"))
                yield connection
                connection.commit()
        except SQLAlchemyError as error:
            cause = str(getattr(error, "orig", None) or error).splitlines()[0]
            raise DatabaseError(f"cannot use the bidding database {self._place}: {cause}") from None

    def _outdated(self, connection: Connection) -> list[str]:
        if not inspect(connection).has_table(SCHEMA.name):
            return list(SHIPPED)
        version = connection.scalar(select(SCHEMA.c.version))
        if version in MIGRATIONS:
            return list(SHIPPED)
        if version != SCHEMA_VERSION:
            raise DatabaseError(
                f"the bidding database {self._place} has schema version {version}, "
                f"and this Overcall reads version {SCHEMA_VERSION}; upgrade Overcall"
            )
        held = {row.name: row.source for row in connection.execute(select(SYSTEMS).where(SYSTEMS.c.shipped))}
        return [name for name in SHIPPED if held.get(name) != shipped_text(name)]

    def listings(self) -> list[Listing]:
        """The systems that can be played: the shipped ones, then the user's own by name."""
        with self._transaction() as connection:
            query = select(*SYSTEMS.c[Listing._fields]).where(SYSTEMS.c.name != BASE)
            found = [Listing(*row) for row in connection.execute(query)]
        order = {name: place for place, name in enumerate(SHIPPED)}
        return sorted(found, key=lambda each: (order.get(each.name, len(order)), each.name))

    def source(self, name: str) -> str:
        """The text that a system was loaded from. Raises UnknownSystemError."""
        with self._transaction() as connection:
            source = connection.scalar(select(SYSTEMS.c.source).where(SYSTEMS.c.name == _storable(name)))
            if source is None:
                raise _unknown(connection, name)
        return str(source)

    def lineage(self, name: str) -> list[System]:
        """A system, then the one that it extends, and so on. Raises UnknownSystemError."""
        with self._transaction() as connection:
            return _lineage(connection, name)

    def check(self, source: str, *, guest: bool = False, bases: Iterable[System] = ()) -> System:
        """Read a text without storing it, or raise BadSystemError.

        A guest's extends only a shipped system, or one of the `bases`.
        """
        with self._transaction() as connection:
            roles = _roles(connection)
        known = {name: roles[name] for name in SHIPPED} if guest else roles
        for base in bases:
            known[base.name] = frozenset(row.role for each in base.situations for row in each.rows)
        return read_system(source, known)

    def load(self, source: str) -> System:
        """Store a user's system, in place of an earlier one of its name. BadSystemError stores nothing."""
        with self._transaction(writing=True) as connection:
            system = read_system(source, _roles(connection))
            if system.name in SHIPPED:
                raise BadSystemError(
                    f"{system.name} comes with Overcall; give yours another name on its 'system' line"
                )
            if system.extends and any(
                each.name == system.name for each in _lineage(connection, system.extends)
            ):
                raise BadSystemError(
                    f"{system.name} cannot extend {system.extends}, since it would extend itself"
                )
            write_system(connection, system, source.replace("\0", ""), shipped=False)
        return system

    def remove(self, name: str) -> None:
        """Delete a user's system. Raises UnknownSystemError; BadSystemError if it is shipped or extended."""
        with self._transaction(writing=True) as connection:
            _lineage(connection, name)
            if name in SHIPPED:
                raise BadSystemError(f"{name} comes with Overcall and cannot be removed")
            if heir := connection.scalar(select(SYSTEMS.c.name).where(SYSTEMS.c.extends == name)):
                raise BadSystemError(f"{heir} extends {name}; remove that first")
            clear_system(connection, name)
            connection.execute(SYSTEMS.delete().where(SYSTEMS.c.name == name))


def _engine(place: str) -> Engine:
    try:
        url = (
            make_url(place)
            if "://" in place
            else URL.create("sqlite", database=str(Path(place).expanduser()))
        )
        if url.drivername in ("postgres", "postgresql"):
            url = url.set(drivername="postgresql+psycopg")
        if url.get_backend_name() == "postgresql":
            if place.count("@") > 1:
                # The rest of the password would be read as the host's name, and then shown in an error.
                raise ValueError("its URL has more than one @; write any in a password as %40")
            url = url.update_query_dict({"client_encoding": "UTF8"})
        if url.get_backend_name() != "sqlite":
            return create_engine(url, poolclass=NullPool)
        if url.database and url.database != ":memory:":
            Path(url.database).parent.mkdir(parents=True, exist_ok=True)
            return create_engine(url, poolclass=NullPool, connect_args={"timeout": _LOCK_SECONDS})
        return create_engine(url)
    except (SQLAlchemyError, ImportError, OSError, ValueError) as error:
        raise DatabaseError(f"cannot open the bidding database: {error}") from None


def _migrate(connection: Connection) -> None:
    """Bring the tables of an earlier release up to date, or mark new ones as current."""
    for version in range(connection.scalar(select(SCHEMA.c.version)) or SCHEMA_VERSION, SCHEMA_VERSION):
        for statement in MIGRATIONS[version]:
            connection.exec_driver_sql(statement)
    connection.execute(SCHEMA.delete())
    connection.execute(SCHEMA.insert().values(version=SCHEMA_VERSION))


def _make_way(connection: Connection, name: str) -> None:
    """If a new release ships a system under a name that the user has taken, the user's gets another."""
    own = (
        connection.execute(select(SYSTEMS).where(SYSTEMS.c.name == name, ~SYSTEMS.c.shipped))
        .mappings()
        .first()
    )
    if own is None:
        return
    taken, new_name = set(connection.scalars(select(SYSTEMS.c.name))), f"my-{name}"
    while new_name in taken:
        new_name = f"my-{new_name}"
    connection.execute(SYSTEMS.insert().values({**own, "name": new_name}))
    connection.execute(SITUATIONS.update().where(SITUATIONS.c.system == name).values(system=new_name))
    connection.execute(SYSTEMS.update().where(SYSTEMS.c.extends == name).values(extends=new_name))


def _roles(connection: Connection) -> dict[str, frozenset[str]]:
    """Each system with the roles that its own rows give."""
    roles: dict[str, frozenset[str]] = dict.fromkeys(connection.scalars(select(SYSTEMS.c.name)), frozenset())
    for name, role in connection.execute(select(SITUATIONS.c.system, ROWS.c.role).join(ROWS).distinct()):
        roles[name] |= {role}
    return roles


def _lineage(connection: Connection, name: str) -> list[System]:
    found: dict[str, System] = {}
    next_name: str | None = name
    while next_name is not None and next_name not in found:
        system = fetch_system(connection, _storable(next_name))
        if system is None:
            raise _unknown(connection, next_name)
        found[next_name], next_name = system, system.extends
    return list(found.values())


def _storable(name: str) -> str:
    """A driver refuses NUL and lone surrogates, and no system's name has them."""
    return name if name.isprintable() else ""


def _unknown(connection: Connection, name: str) -> UnknownSystemError:
    names = ", ".join(sorted(set(connection.scalars(select(SYSTEMS.c.name))) - {BASE}))
    return UnknownSystemError(f"there is no system {quoted(name)}; choose from {names}")

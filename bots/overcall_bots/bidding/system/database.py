"""The bots' own database: opening it beside other processes, keeping it current, and loading systems."""

import os
import re
from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from sqlalchemy import URL, Connection, Engine, NullPool, create_engine, inspect, make_url, select, text
from sqlalchemy.exc import SQLAlchemyError

from overcall_bots.bidding.system.reader import read_system
from overcall_bots.bidding.system.records import CONVENTION, BadSystemError, System, UnknownSystemError
from overcall_bots.bidding.system.schema import (
    HEADINGS,
    METADATA,
    MIGRATIONS,
    ROWS,
    SCHEMA,
    SCHEMA_VERSION,
    SITUATIONS,
    SWITCHES,
    SYSTEMS,
)
from overcall_bots.bidding.system.storage import clear_systems, fetch_systems, write_systems
from overcall_bots.systems import SHIPPED, UNLISTED, shipped_text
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
            for name in set(connection.scalars(select(SYSTEMS.c.name).where(~SYSTEMS.c.shipped))) & set(
                outdated
            ):
                _make_way(connection, name)
            # Systems and conventions name each other's roles, so none could be read first without this.
            roles = frozenset(re.findall(r"\bas ([a-z0-9-]+)", "".join(map(shipped_text, SHIPPED))))
            known = dict.fromkeys(SHIPPED, roles)
            sources = {read_system(text, known): text for text in map(shipped_text, outdated)}
            write_systems(connection, sources, shipped=True)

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

    def listings(self, *, conventions: bool = False) -> list[Listing]:
        """The systems that can be played, or the conventions: the shipped ones, then the user's by name."""
        with self._transaction() as connection:
            query = select(*SYSTEMS.c[Listing._fields]).where(SYSTEMS.c.name.not_in(UNLISTED))
            found = [
                Listing(*row) for row in connection.execute(query) if (CONVENTION in row.name) == conventions
            ]
        order = {name: place for place, name in enumerate(SHIPPED)}
        return sorted(found, key=lambda each: (order.get(each.name, len(order)), each.name))

    def source(self, name: str) -> str:
        """The text that a system, or else a convention, was loaded from. Raises UnknownSystemError."""
        with self._transaction() as connection:
            query = select(SYSTEMS.c.source).where(SYSTEMS.c.name == _stored_name(connection, name))
            return str(connection.scalar(query))

    def fetch(self, names: Collection[str], held: Collection[str] = ()) -> dict[str, System]:
        """These, and all that they name but for those `held`. Raises UnknownSystemError."""
        if not names:
            return {}
        with self._transaction() as connection:
            return _fetched(connection, names, held)

    def check(self, source: str, *, guest: bool = False, bases: Iterable[System] = ()) -> System:
        """Read a text without storing it, or raise BadSystemError.

        A guest's extends and uses only what is shipped, or one of the `bases`.
        """
        with self._transaction() as connection:
            roles = _roles(connection)
        known = {name: roles[name] for name in SHIPPED} if guest else roles
        for base in bases:
            known[base.name] = frozenset(row.role for each in base.situations for row in each.rows)
        return read_system(source, known)

    def load(self, source: str) -> System:
        """Store a user's file, in place of an earlier one of its name. BadSystemError stores nothing."""
        with self._transaction(writing=True) as connection:
            system = read_system(source, _roles(connection))
            if system.name in SHIPPED:
                raise BadSystemError(
                    f"{system.short_name} comes with Overcall; give yours another name on its first line"
                )
            if system.extends and system.name in _fetched(connection, [system.extends]):
                raise BadSystemError(
                    f"{system.short_name} cannot extend {_short(system.extends)}, which would extend itself"
                )
            write_systems(connection, {system: source.replace("\0", "")}, shipped=False)
        return system

    def remove(self, name: str) -> None:
        """Delete a user's file. Raises UnknownSystemError, or BadSystemError if another needs it."""
        with self._transaction(writing=True) as connection:
            stored = _stored_name(connection, name)
            if stored in SHIPPED:
                raise BadSystemError(f"{name} comes with Overcall and cannot be removed")
            if heir := connection.scalar(select(SYSTEMS.c.name).where(SYSTEMS.c.extends == stored)):
                raise BadSystemError(f"{_short(heir)} extends {name}; remove that first")
            users = select(SWITCHES.c.system).where(CONVENTION + SWITCHES.c.convention == stored)
            if card := connection.scalar(users):
                raise BadSystemError(f"{card} names {name}; remove that first")
            clear_systems(connection, [stored])
            connection.execute(SYSTEMS.delete().where(SYSTEMS.c.name == stored))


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
    own = connection.execute(select(SYSTEMS).where(SYSTEMS.c.name == name)).mappings().one()
    taken, new_name = set(connection.scalars(select(SYSTEMS.c.name))), name
    while new_name in taken:
        new_name = new_name.removesuffix(_short(new_name)) + f"my-{_short(new_name)}"
    connection.execute(SYSTEMS.insert().values({**own, "name": new_name}))
    for table in (SITUATIONS, HEADINGS, SWITCHES):
        connection.execute(table.update().where(table.c.system == name).values(system=new_name))
    naming = CONVENTION + SWITCHES.c.convention == name
    connection.execute(SWITCHES.update().where(naming).values(convention=_short(new_name)))
    connection.execute(SYSTEMS.update().where(SYSTEMS.c.extends == name).values(extends=new_name))


def _roles(connection: Connection) -> dict[str, frozenset[str]]:
    """Each system with the roles that its own rows give."""
    roles: dict[str, frozenset[str]] = dict.fromkeys(connection.scalars(select(SYSTEMS.c.name)), frozenset())
    for name, role in connection.execute(select(SITUATIONS.c.system, ROWS.c.role).join(ROWS).distinct()):
        roles[name] |= {role}
    return roles


def _fetched(connection: Connection, names: Iterable[str], held: Collection[str] = ()) -> dict[str, System]:
    found: dict[str, System] = {}
    wanted = set(names)
    while wanted:
        # A driver refuses NUL and lone surrogates, and no system's name has them.
        found |= fetch_systems(connection, list(filter(str.isprintable, wanted)))
        if missing := wanted - found.keys():
            raise _unknown(connection, min(missing))
        wanted = {name for system in found.values() for name in system.named}.difference(found, held)
    return found


def _stored_name(connection: Connection, name: str) -> str:
    """The name under which a system is stored, or else a convention."""
    held = set(connection.scalars(select(SYSTEMS.c.name)))
    if not held & {name, CONVENTION + name}:
        raise _unknown(connection, name)
    return name if name in held else CONVENTION + name


def _short(name: str) -> str:
    return name.removeprefix(CONVENTION)


def _unknown(connection: Connection, name: str) -> UnknownSystemError:
    held = set(connection.scalars(select(SYSTEMS.c.name))).difference(UNLISTED)
    names = ", ".join(sorted(each for each in held if CONVENTION not in each))
    return UnknownSystemError(f"there is no system {quoted(name)}; choose from {names}")

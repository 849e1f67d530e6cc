"""Opening the database for a server."""

import os
import secrets
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

from sqlalchemy import URL, Connection
from sqlalchemy.exc import SQLAlchemyError

from overcall_server.store.address import DatabaseError, TakenError, is_file, place
from overcall_server.store.backend import Backend, backend_for
from overcall_server.store.faults import cause_of
from overcall_server.store.schema import is_up_to_date, migrate, revision_of
from overcall_server.store.write_lock import WriteLock, sign_in


@contextmanager
def open_database(url: URL, node: str | None = None, node_seconds: float = 0) -> Iterator[WriteLock]:
    """The database, up to date. It is this server's alone, unless that is a `node`. Raises DatabaseError."""
    backend, token = _shared(url, node, node_seconds) if node else backend_for(url), secrets.token_hex(8)
    with ExitStack() as stack:
        stack.callback(backend.engine.dispose)
        with explained(backend, f"cannot use the database {place(url)}"):
            connection = stack.enter_context(backend.claimed(token))
            revision_of(connection)
            migrate(connection)
            sign_in(connection, token, node)
            connection.commit()
        write_lock = WriteLock(backend, token, backend.begin_serving(connection), shared=bool(node))
        stack.callback(backend.engine.dispose)
        stack.callback(write_lock.disconnect)
        yield write_lock


def _shared(url: URL, node: str, seconds: float) -> Backend:
    if is_file(url):
        raise DatabaseError("several servers need one PostgreSQL, so give --node with --db postgresql://...")
    from overcall_server.store.sharing import SharedPostgres

    return SharedPostgres(url, node, seconds)


@contextmanager
def transaction_in(url: URL) -> Iterator[Connection]:
    """A command's transaction, beside a running server or not. Raises DatabaseError.

    A database that is new or old is brought up to date first. If the block raises, nothing is kept.
    """
    backend = backend_for(url)
    with ExitStack() as stack:
        stack.callback(backend.engine.dispose)
        stack.enter_context(explained(backend, f"cannot use the database {place(url)}"))
        if is_ready(backend):
            connection = stack.enter_context(backend.engine.connect())
            backend.begin_alone(connection)
        else:
            try:
                connection = stack.enter_context(backend.claimed(secrets.token_hex(8)))
            except TakenError:
                raise DatabaseError(
                    f"a server of an older release is using {place(url)}, or one is just starting; "
                    "restart it with this release, and try again"
                ) from None
            migrate(connection)
        yield connection
        connection.commit()


def is_ready(backend: Backend) -> bool:
    """Whether the database is there, and has had every migration. Raises DatabaseError for a foreign one."""
    if is_file(backend.url) and not os.path.lexists(backend.url.database or ""):
        return False
    with backend.snapshot() as snapshot:
        return is_up_to_date(snapshot)


@contextmanager
def explained(
    backend: Backend, failure: str, cure: str = "restore a backup with `overcall restore`"
) -> Iterator[None]:
    """Turn the database's errors into a DatabaseError: `failure`, a `cure` for damage, and the cause."""
    try:
        yield
    except (SQLAlchemyError, backend.engine.dialect.loaded_dbapi.Error) as error:
        if backend.is_damage(error):
            failure += f", which is damaged or is no database; {cure}"
        # The address has been said already, and PostgreSQL's own words come last.
        cause = cause_of(error).rpartition(" failed: FATAL: ")[2]
        if cause.startswith("database ") and cause.endswith("does not exist"):
            cause += "; make it with createdb"
        elif cause.endswith("no password supplied"):
            cause = "it needs a password; give one in the URL, in PGPASSWORD or in ~/.pgpass"
        raise DatabaseError(f"{failure}: {cause}") from None

"""Where a database is, and how to say so without its password."""

import os
import re
from pathlib import Path

from sqlalchemy import URL, make_url
from sqlalchemy.exc import ArgumentError

from overcall_protocol.errors import OvercallError, quoted

_FORMS = "a file like club.db, or a URL like postgresql://user@host/club"
# Taken for the name of a file, these would start an empty club, and be printed, password and all.
_MEANT_FOR_A_URL = re.compile(
    r"""
      ^[\s'\"]*(postgres[\w+]*|sqlite)(:|;|//)   # A slip in the "://"
    | ^(postgres(ql)?|sqlite)$                  # The kind alone
    | ^[^:]{2,}:.*@                             # A login with no kind. One letter is a Windows drive.
    | (^|\s)(host|dbname|user|password)\s*=     # libpq's other form
    """,
    re.IGNORECASE | re.VERBOSE,
)


class DatabaseError(OvercallError):
    """The database cannot be used, and nothing in it has been changed."""

    code = "bad_database"


class LostError(DatabaseError):
    """What this server has in memory is no longer what the database holds, so it must never write again."""


class DamagedDatabaseError(LostError):
    """The database's own pages are spoilt, and more writes could spoil more."""

    def __init__(self, url: URL) -> None:
        super().__init__(
            f"the database {place(url)} is damaged; restore a backup with `overcall restore FILE --db NEW`"
        )


class TakenError(DatabaseError):
    def __init__(self, url: URL) -> None:
        super().__init__(
            f"another Overcall server is using the database {place(url)}; "
            "stop it, or choose another with --db" + ", or start them all with --node" * (not is_file(url))
        )


def database_url(given: str) -> URL:
    """Read a URL or the path of a SQLite file, or raise DatabaseError."""
    try:
        url = make_url(given.strip()) if "://" in given else URL.create("sqlite", database=given)
    except (ArgumentError, ValueError):
        raise DatabaseError(f"the database must be {_FORMS}") from None
    if "\0" in given or ("://" not in given and _MEANT_FOR_A_URL.search(given)):
        raise DatabaseError(f"the database must be {_FORMS}")
    kind = url.get_backend_name().lower()
    if kind in ("postgresql", "postgres"):
        if given.count("@") > 1:
            # The rest of the password would be read as the host's name, and then shown in an error.
            raise DatabaseError("the database's URL has more than one @; write any in a password as %40")
        return url.set(drivername="postgresql+psycopg")
    if kind != "sqlite":
        raise DatabaseError(f"the database must be SQLite or PostgreSQL, not {quoted(kind)}")
    if url.database in (None, "", ":memory:"):
        raise DatabaseError("the database must be a file, like sqlite:///club.db, so that no game is lost")
    return file_url(Path(url.database or ""))


def file_url(path: Path) -> URL:
    # `Path` would raise for an unknown user or a loop of links, which opening the file explains better.
    return URL.create("sqlite", database=os.path.realpath(os.path.expanduser(path)))  # noqa: PTH111


def is_file(url: URL) -> bool:
    return url.get_backend_name() == "sqlite"


def place(url: URL) -> str:
    """The database's location, for people to read. A URL's query may hold passwords, so it is left out."""
    if is_file(url):
        return str(url.database)
    return URL.create("postgresql", url.username, None, url.host, url.port, url.database).render_as_string()

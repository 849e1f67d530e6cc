"""`overcall backup` and `overcall restore`: a copy of the server's database, and a database from a copy."""

from __future__ import annotations

import os
import signal
import sys
import time
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from overcall_protocol.errors import OvercallError

if TYPE_CHECKING:
    from sqlalchemy import URL

    from overcall_server.store.backup import Contents

_Db = Annotated[
    str | None,
    typer.Option(metavar="URL", help="A SQLite file or a PostgreSQL URL. [default: as for serve]"),
]


def backup(
    file: Annotated[str, typer.Argument(help="A new file, or a folder for one that is named by the time.")],
    db: _Db = None,
) -> None:
    """Copy the server's database to a SQLite file, while the server runs or not."""
    from overcall_server.store.address import place
    from overcall_server.store.backup import back_up

    # So that a backup which is stopped takes its unfinished file away.
    signal.signal(signal.SIGTERM, lambda number, _frame: sys.exit(128 + number))
    url, path = _url(db), Path(file)
    # `Path` forgets a last slash, and its `is_dir` raises in a forbidden folder.
    if os.path.isdir(path):  # noqa: PTH112
        path /= time.strftime("overcall-%Y%m%d-%H%M%SZ.db", time.gmtime())
    elif file.endswith(("/", os.sep)):
        raise OvercallError(f"there is no folder {path}; make it first")
    print(f"Copied {_in_words(back_up(url, path))} from {place(url)} to {path}")


def restore(file: Annotated[Path, typer.Argument(help="What backup wrote.")], db: _Db = None) -> None:
    """Fill an empty database, of either kind, from a backup."""
    from overcall_server.store import backup as backups
    from overcall_server.store.address import place

    if os.path.isdir(file):  # noqa: PTH112
        raise OvercallError(f"{file} is a folder; name one of the backups in it")
    url = _url(db)
    print(f"Restored {_in_words(backups.restore(file, url))} into {place(url)}")
    print("If play went on after this backup, its unfinished boards have been seen: start new tables.")


def _url(db: str | None) -> URL:
    from overcall_server.settings import read_settings, warn_of_unknown_variables
    from overcall_server.store.address import database_url

    warn_of_unknown_variables()
    return database_url(read_settings(db=db).db)


def _in_words(contents: Contents) -> str:
    counts = zip(contents, ("player", "table", "finished board"), strict=True)
    players, tables, boards = (f"{count:,} {noun}{'' if count == 1 else 's'}" for count, noun in counts)
    return f"{players}, {tables} and {boards}"

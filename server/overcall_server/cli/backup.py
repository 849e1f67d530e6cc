"""`overcall backup` and `overcall restore`: a copy of the server's database, and a database from a copy."""

from __future__ import annotations

import os
import signal
import sys
import time
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

if TYPE_CHECKING:
    from sqlalchemy import URL

    from overcall_server.store.backup import Contents

_Db = Annotated[
    str | None,
    typer.Option(metavar="URL", help="A SQLite file or a PostgreSQL URL. [default: as for serve]"),
]


def backup(
    file: Annotated[Path, typer.Argument(help="A new file, or a folder for one that is named by the time.")],
    db: _Db = None,
) -> None:
    """Copy the server's database to a SQLite file, while the server runs or not."""
    from overcall_server.store.backup import back_up

    # So that a backup which is stopped takes its unfinished file away.
    signal.signal(signal.SIGTERM, lambda number, _frame: sys.exit(128 + number))
    if os.path.isdir(file):  # noqa: PTH112 - `Path.is_dir` raises in a forbidden folder.
        file /= time.strftime("overcall-%Y%m%d-%H%M%SZ.db", time.gmtime())
    print(f"Copied {_in_words(back_up(_url(db), file))} to {file}")


def restore(file: Annotated[Path, typer.Argument(help="What backup wrote.")], db: _Db = None) -> None:
    """Fill an empty database, of either kind, from a backup."""
    from overcall_server.store import backup as backups
    from overcall_server.store.address import place

    url = _url(db)
    print(f"Restored {_in_words(backups.restore(file, url))} into {place(url)}")
    print("If play went on after this backup, its unfinished boards have been seen: start new tables.")


def _url(db: str | None) -> URL:
    from overcall_server.settings import read_settings
    from overcall_server.store.address import database_url

    return database_url(read_settings(db=db).db)


def _in_words(contents: Contents) -> str:
    counts = zip(contents, ("player", "table", "finished board"), strict=True)
    players, tables, boards = (f"{count:,} {noun}{'' if count == 1 else 's'}" for count, noun in counts)
    return f"{players}, {tables} and {boards}"

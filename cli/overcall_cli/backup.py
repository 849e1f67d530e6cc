"""`overcall backup` and `overcall restore`: a copy of the server's database, and a database from a copy."""

from __future__ import annotations

import os
import signal
import sys
import time
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from overcall_cli.check import Db, counted, url_of
from overcall_protocol.errors import OvercallError

if TYPE_CHECKING:
    from overcall_server.store.backup import Contents


def backup(
    file: Annotated[str, typer.Argument(help="A new file, or a folder for one that is named by the time.")],
    db: Db = None,
) -> None:
    """Copy the server's database to a SQLite file, while the server runs or not, and check the copy."""
    from overcall_server.store.address import place
    from overcall_server.store.backup import back_up

    # So that a backup which is stopped takes its unfinished file away.
    signal.signal(signal.SIGTERM, lambda number, _frame: sys.exit(128 + number))
    url, path = url_of(db), Path(file)
    # `Path` forgets a last slash, and its `is_dir` raises in a forbidden folder.
    if os.path.isdir(path):  # noqa: PTH112
        path /= time.strftime("overcall-%Y%m%d-%H%M%SZ.db", time.gmtime())
    elif file.endswith(("/", os.sep)):
        raise OvercallError(f"there is no folder {path}; make it first")
    print(f"Copied {_in_words(back_up(url, path))} from {place(url)} to {path}", flush=True)
    _exit_if_damaged(path, "The copy has this damage from the database, so keep your earlier backups:")


def restore(file: Annotated[Path, typer.Argument(help="What backup wrote.")], db: Db = None) -> None:
    """Fill an empty database, of either kind, from a backup, and check what was restored."""
    from overcall_server.store import backup as backups
    from overcall_server.store.address import place

    if os.path.isdir(file):  # noqa: PTH112
        raise OvercallError(f"{file} is a folder; name one of the backups in it")
    url = url_of(db)
    print(f"Restored {_in_words(backups.restore(file, url))} into {place(url)}")
    print("If play went on after this backup, its unfinished boards have been seen: start new tables.")
    print(
        "Each event that was under way is paused, until its organiser lets it go on or ends it.", flush=True
    )
    _exit_if_damaged(file, "This damage in the backup was restored too. An earlier backup may be without it:")


def _exit_if_damaged(backup: Path, heading: str) -> None:
    from overcall_server.club.inspection import inspect
    from overcall_server.store.address import file_url

    if faults := inspect(file_url(backup)).faults:
        print(heading, *faults, sep="\n  ", file=sys.stderr)
        raise typer.Exit(1)


def _in_words(contents: Contents) -> str:
    counts = zip(contents, ("player", "table", "finished board"), strict=True)
    players, tables, boards = (counted(count, noun) for count, noun in counts)
    return f"{players}, {tables} and {boards}"

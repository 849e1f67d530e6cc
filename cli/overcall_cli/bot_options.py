"""The options that the bots' commands share."""

import os
from pathlib import Path
from typing import Annotated, Literal

import typer

from overcall_protocol.errors import OvercallError, quoted

BiddingDb = Annotated[
    str | None,
    typer.Option(
        "--bidding-db",
        metavar="URL",
        help="The bidding database, or an SQLite file. [default: OVERCALL_BIDDING_DB, or in the data folder]",
    ),
]
Scoring = Annotated[Literal["imps", "matchpoints"], typer.Option(help="What the bots bid and play for.")]
Jobs = Annotated[
    int | None,
    typer.Option(
        "--jobs", min=1, max=256, metavar="N", help="Processes that work at once. [default: one a core]"
    ),
]


def check_writable(path: Path) -> None:
    """Raise OvercallError now, rather than after the long work whose result goes in this file."""
    if path.is_dir() or not os.access(path if path.exists() else path.parent, os.W_OK):
        cause = (
            "it is a folder"
            if path.is_dir()
            else "it is not allowed"
            if path.parent.is_dir()
            else "no such folder"
        )
        raise OvercallError(f"cannot write {quoted(path, 200)}: {cause}")

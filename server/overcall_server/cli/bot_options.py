"""The options that the bots' commands share."""

from typing import Annotated

import typer

BiddingDb = Annotated[
    str | None,
    typer.Option(
        "--bidding-db",
        metavar="URL",
        help="The bidding database, or an SQLite file. [default: OVERCALL_BIDDING_DB, or in the data folder]",
    ),
]
Jobs = Annotated[
    int | None,
    typer.Option(
        "--jobs", min=1, max=256, metavar="N", help="Processes that work at once. [default: one a core]"
    ),
]

"""`overcall check`: read a database or a backup through, and list what is wrong with it."""

from __future__ import annotations

from typing import TYPE_CHECKING, Annotated

import typer

if TYPE_CHECKING:
    from sqlalchemy import URL

Db = Annotated[
    str | None,
    typer.Option(metavar="URL", help="A SQLite file or a PostgreSQL URL. [default: as for serve]"),
]
_ADVICE = {
    True: "A server does without these, and plays the rest. To have them back, restore an earlier backup.",
    False: "Restore the latest backup that passes this check.",
}


def check(db: Db = None) -> None:
    """Read a database or a backup through, and verify its transcripts.

    Exits with 0 if it is sound, 1 if it is damaged, and 2 if it cannot be reached or is not Overcall's.
    """
    from overcall_server.club.inspection import inspect
    from overcall_server.store.address import place

    findings = inspect(url := url_of(db))
    if findings.faults:
        print(f"{place(url)} is damaged:", *findings.faults, sep="\n  ")
        print(_ADVICE[findings.playable])
        raise typer.Exit(1)
    read = (counted(findings.counts[kind], kind) for kind in ("table", "event", "board"))
    print("{} is sound: {}, {} and {} were read, and every transcript verifies.".format(place(url), *read))


def url_of(db: str | None) -> URL:
    from overcall_server.settings import read_settings, warn_of_unknown_variables
    from overcall_server.store.address import database_url

    warn_of_unknown_variables()
    return database_url(read_settings(db=db).db)


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"

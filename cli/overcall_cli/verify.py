"""`overcall verify`: check transcripts from files, folders and URLs."""

from typing import Annotated

import typer

from overcall_cli.sources import read_all
from overcall_protocol.errors import OvercallError

# One fault in an event's transcript puts every one of its games in doubt.
_MOST_WARNINGS = 10


def verify(
    sources: Annotated[
        list[str],
        typer.Argument(
            metavar="FILE_OR_URL...",
            help="Transcripts, or PBN files that carry them: files, folders, URLs, or a board's or "
            "an event's link.",
        ),
    ],
    receipt: Annotated[
        list[str] | None,
        typer.Option(
            metavar="FILE", help="What a player saw: a receipt, or a folder of them. May be repeated."
        ),
    ] = None,
) -> None:
    """Check that boards were fairly dealt, and events rightly ranked.

    Exit 0: proved. 1: false or changed. 2: unreadable. 3: nothing is wrong, but not all is proved.
    """
    from overcall_cli.verify_evidence import Evidence, read_evidence
    from overcall_protocol.dealing import read_receipt

    evidence = Evidence()
    for name, found in read_all(sources, read_evidence, (".json", ".pbn"), evidence.add_failure):
        evidence.add(name, found)
    if not evidence.has_boards and not evidence.unreadable:
        raise OvercallError(f"{name} is a receipt; give its board's transcript as well")
    receipts = read_all(receipt or (), read_receipt, (".json",), evidence.add_failure)
    evidence.receipts += [found for _, found in receipts]
    verdict = evidence.verdict()
    # A file that cannot be read must not hide a forgery in another.
    incomplete = verdict.verified and evidence.unreadable
    if not incomplete:
        typer.echo(verdict.summary)
    warnings = [*(f"overcall: {error}" for error in evidence.unreadable), *evidence.warnings]
    for warning in warnings[:_MOST_WARNINGS]:
        typer.echo(warning, err=True)
    if len(warnings) > _MOST_WARNINGS:
        typer.echo(f"and {len(warnings) - _MOST_WARNINGS:,} more warnings", err=True)
    if incomplete:
        raise typer.Exit(2)
    if not verdict.proved_fair:
        raise typer.Exit(3 if verdict.verified else 1)

"""`overcall verify`: check transcripts from files, folders and URLs."""

from typing import Annotated

import typer

from overcall_protocol.errors import OvercallError
from overcall_server.cli.sources import read_all


def verify(
    sources: Annotated[
        list[str],
        typer.Argument(
            metavar="FILE_OR_URL...",
            help="Transcripts: files, folders of them, URLs, or boards' review links.",
        ),
    ],
    receipt: Annotated[
        list[str] | None,
        typer.Option(
            metavar="FILE", help="What a player saw: a receipt, or a folder of them. May be repeated."
        ),
    ] = None,
) -> None:
    """Check that boards were fairly dealt. Exit 0: verified. 1: not verified. 2: unreadable."""
    from overcall_protocol import dealing
    from overcall_protocol.dealing.documents import read_document

    documents = dict(read_all(sources, read_document))
    transcripts = {name: found for name, found in documents.items() if isinstance(found, dealing.Transcript)}
    if not transcripts:
        raise OvercallError(f"{next(iter(documents))} is a receipt; give its board's transcript as well")
    receipts = [found for found in documents.values() if isinstance(found, dealing.Receipt)]
    receipts += [found for _, found in read_all(receipt or (), dealing.read_receipt)]
    verdict = dealing.verify(list(transcripts.values()), receipts, names=list(transcripts))
    typer.echo(verdict.summary)
    if not verdict.verified:
        raise typer.Exit(1)

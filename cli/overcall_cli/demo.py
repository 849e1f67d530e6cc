"""`overcall demo`: a whole game in one command, as a check that everything works."""

from pathlib import Path
from typing import Annotated, Literal

import typer

from overcall_protocol.errors import OvercallError


def demo(
    boards: Annotated[int, typer.Option(min=1, max=1_000_000, help="How many boards to play.")] = 1,
    level: Annotated[Literal["fast", "strong"], typer.Option(help="How hard the bots think.")] = "fast",
    out: Annotated[
        Path | None,
        typer.Option(metavar="DIR", help="Keep the transcripts here, and receipts in DIR/receipts."),
    ] = None,
) -> None:
    """Start a throw-away server, play with three bots over a real socket, and verify every board."""
    import asyncio

    from overcall_server.demo import run_demo

    try:
        if out:
            out.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise OvercallError(f"cannot use {out} as a folder: {error.strerror}") from None
    if not asyncio.run(run_demo(boards, level, out)):
        raise typer.Exit(1)

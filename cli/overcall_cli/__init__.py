"""The `overcall` command. Each subcommand has a module, which imports heavy ones only when run."""

import atexit
import gc
import os
import sys
from typing import Annotated

import typer

from overcall_cli import (
    analyse,
    arena,
    audit,
    backup,
    bid,
    check,
    convert,
    deal,
    demo,
    engine,
    fit,
    generate,
    members,
    organiser,
    serve,
    system,
    tm_client,
    verify,
    worker,
)
from overcall_protocol.errors import OvercallError

app = typer.Typer(
    help="A contract bridge server with provably fair deals and bots that say why.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
for command in (
    serve.serve,
    worker.worker,
    backup.backup,
    backup.restore,
    organiser.organiser,
    check.check,
    demo.demo,
    verify.verify,
    deal.deal,
    generate.generate,
    audit.audit,
    convert.convert,
    analyse.analyse,
    bid.bid,
    arena.arena,
    engine.engine,
    tm_client.tm_client,
    fit.fit,
):
    app.command()(command)
app.add_typer(members.app, name="members")
app.add_typer(system.app, name="system")


def _say_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        print(f"Overcall {version('overcall')}")
        raise typer.Exit


@app.callback()
def _options(
    _version: Annotated[
        bool, typer.Option("--version", callback=_say_version, is_eager=True, help="Show the release.")
    ] = False,
) -> None:
    pass


def main() -> None:
    """Run the command. Bad input ends in one line on standard error and exit status 2."""
    # Threads only slow down matrices as small as the bots', and would change the order of a fit's sums.
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    # Most of a command's objects come from its imports and last to its end. Searching them for garbage, as
    # they are made and again at the exit, would take a fifth of the time that it needs to start and stop.
    gc.set_threshold(20_000, 5, 5)
    atexit.register(gc.freeze)
    try:
        app(prog_name="overcall")
    except OvercallError as error:
        print(f"overcall: {error}", file=sys.stderr)
        sys.exit(2)

"""The `overcall` command. Each subcommand has a module, which imports heavy ones only when run."""

import sys

import typer

from overcall_protocol.errors import OvercallError
from overcall_server.cli import audit, deal, verify
from overcall_server.cli.analyse import analyse
from overcall_server.cli.arena import arena
from overcall_server.cli.bid import bid
from overcall_server.cli.convert import convert
from overcall_server.cli.demo import demo
from overcall_server.cli.engine import engine
from overcall_server.cli.fit import fit
from overcall_server.cli.serve import serve
from overcall_server.cli.system import app as system_commands

app = typer.Typer(
    help="A contract bridge server with provably fair deals and bots that say why.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
app.command()(serve)
app.command()(demo)
app.command()(engine)
app.command()(arena)
app.command()(bid)
app.command()(fit)
app.add_typer(system_commands, name="system")
app.command()(deal.deal)
app.command()(verify.verify)
app.command()(audit.audit)
app.command()(convert)
app.command()(analyse)


def main() -> None:
    """Run the command. Bad input ends in one line on standard error and exit status 2."""
    try:
        app(prog_name="overcall")
    except OvercallError as error:
        print(f"overcall: {error}", file=sys.stderr)
        sys.exit(2)

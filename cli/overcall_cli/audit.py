"""`overcall audit`: test a shuffler, or the deals in files, for randomness."""

import json
from pathlib import Path
from typing import Annotated

import typer

from overcall_protocol.errors import OvercallError, quoted

_STATUS = {"pass": 0, "fail": 1, "too_few": 2}


def audit(
    files: Annotated[
        list[str] | None,
        typer.Argument(metavar="[FILE]...", help="PBN, LIN or transcripts: files, folders or URLs."),
    ] = None,
    shuffler: Annotated[
        str | None,
        typer.Option(
            metavar="NAME",
            help="fair (the server's dealer, and the default), cut, hand:N, riffle:N, sattolo, swap-any "
            "or byte-modulo.",
        ),
    ] = None,
    deals: Annotated[
        int | None, typer.Option(metavar="N", help="How many the shuffler deals.  [default: 20000]")
    ] = None,
    seed: Annotated[int, typer.Option(metavar="N", help="The same seed gives the same report.")] = 1,
    curve: Annotated[
        bool | None, typer.Option(help="Show how fast people's shuffles mix. On, unless there are files.")
    ] = None,
    plot: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Draw the mixing curve into a .svg or .png file.")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the report as JSON.")] = False,
) -> None:
    """Test whether deals are random. Exit 0: they pass. 1: they fail. 2: too few, or bad input."""
    from overcall_cli.audit_text import report_text
    from overcall_protocol.dealing.audit import audit_deals, audit_shuffler, mixing_curve, mixing_figure

    if files and (shuffler is not None or deals is not None):
        raise OvercallError("--shuffler and --deals make new deals, so they cannot be used with files")
    if plot and plot.suffix.lower() not in (".svg", ".png"):
        raise OvercallError(f"the plot's name must end in .svg or .png, unlike {quoted(plot.name)}")
    if files:
        from overcall_cli.audit_files import DealsInFiles

        found = DealsInFiles(files, warn=lambda warning: typer.echo(warning, err=True))
        report, notes = audit_deals(found), found.notes()
        heading = f"Audit of the {report.deals:,} deals found"
    else:
        shuffler = "fair" if shuffler is None else shuffler.strip().lower()
        report, notes = audit_shuffler(shuffler, 20_000 if deals is None else deals, seed), []
        heading = f"Audit of {report.deals:,} deals from the shuffler '{shuffler}', with seed {seed}"
    shown = (not files or plot is not None) if curve is None else curve
    points = mixing_curve(seed=seed) if shown or plot else ()
    if plot:
        try:
            mixing_figure(points).savefig(plot)
        except OSError as error:
            raise OvercallError(f"cannot write {quoted(plot, 200)}: {error.strerror}") from None
    if as_json:
        rows = [point.model_dump(mode="json") for point in points] if shown else None
        extras = {"shuffler": shuffler, "seed": seed, "notes": notes, "curve": rows}
        typer.echo(json.dumps(report.model_dump(mode="json") | extras, indent=2))
    else:
        typer.echo(report_text(heading, notes, report, points if shown else ()))
    raise typer.Exit(_STATUS[report.verdict])

"""`overcall arena`: a duplicate match between two engines."""

import json
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Literal, get_args

import typer

from overcall_cli.bot_options import BiddingDb, Jobs, Scoring, check_writable
from overcall_cli.record_files import records_in
from overcall_cli.system import is_file, name_systems

_SEEDED_BOARDS = 200
_ENGINE_HELP = "`fast` or `strong` for ours, or a command that speaks the engine contract, in quotes."


def arena(
    first: Annotated[str, typer.Argument(help=_ENGINE_HELP)] = "fast",
    second: Annotated[str, typer.Argument(help="Its opponent, named in the same way.")] = "fast",
    partner: Annotated[
        str | None, typer.Option(metavar="ENGINE", help="Sits opposite FIRST. [default: FIRST itself]")
    ] = None,
    second_partner: Annotated[
        str | None, typer.Option(metavar="ENGINE", help="Sits opposite SECOND. [default: SECOND itself]")
    ] = None,
    system: Annotated[str, typer.Option(help="What FIRST's team bids: a name or a system file.")] = "sayc",
    second_system: Annotated[str, typer.Option(help="What SECOND's team bids.")] = "sayc",
    boards: Annotated[
        int | None, typer.Option(min=1, max=1_000_000, help=f"[default: {_SEEDED_BOARDS}, or all of --deals]")
    ] = None,
    deals: Annotated[
        Path | None, typer.Option(help="A PBN or LIN file, or a file with a deal on each line.")
    ] = None,
    seed: Annotated[int, typer.Option(help="Chooses the deals when there is no file.")] = 1,
    start: Annotated[int, typer.Option(min=1, max=1_000_000_000, help="The first board's number.")] = 1,
    play: Annotated[
        Literal["double-dummy", "real"], typer.Option(help="How the tricks are decided.")
    ] = "double-dummy",
    scoring: Scoring = "imps",
    jobs: Jobs = None,
    command_level: Annotated[
        Literal["fast", "strong"], typer.Option(help="The level asked of a command.")
    ] = "strong",
    timeout: Annotated[int, typer.Option(min=1, max=86_400, help="Seconds for a command's answer.")] = 60,
    bidding_db: BiddingDb = None,
    top: Annotated[int, typer.Option(min=0, help="How many losing patterns to print.")] = 10,
    examples: Annotated[int, typer.Option(min=0, help="Example boards for each.")] = 2,
    pbn: Annotated[
        Path | None, typer.Option(help="Write every board, at both tables, to this PBN file.")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print everything, as JSON.")] = False,
) -> None:
    """Play a duplicate match between two engines, and show where FIRST loses its IMPs."""
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    from overcall_bots import arena as matches
    from overcall_cli.processes import job_count
    from overcall_protocol.errors import OvercallError, quoted
    from overcall_protocol.formats import write_pbn
    from overcall_protocol.wire.engine import Level

    real_play = play == "real"
    own = matches.OwnEngine(bidding_db)

    def player(engine: str) -> matches.Player:
        for level in get_args(Level):
            if engine.strip().lower() == level:
                return matches.Player(level, own, level=level)
        return matches.Player(
            quoted(engine, 200), matches.CommandEngine(engine, timeout), level=command_level
        )

    if pbn:
        check_writable(pbn)
        for read in (deals, system, second_system, bidding_db):
            if read and pbn.resolve() == Path(read).resolve():
                raise OvercallError("--pbn would overwrite a file that the match reads; give it another name")
    teams = (first, partner, system), (second, second_partner, second_system)
    names, texts = _named(system, second_system, bidding_db=bidding_db)
    one, other = (
        replace(
            player(engine), system=name, system_texts=texts, partner=player(opposite) if opposite else None
        )
        for (engine, opposite, _), name in zip(teams, names, strict=True)
    )
    if deals is None:
        dealt = matches.seeded_boards(seed, boards or _SEEDED_BOARDS, start)
    elif matches.has_lines_of_deals(deals):
        dealt = matches.read_boards(deals, boards, start)
    else:
        dealt = matches.boards_of(records_in(str(deals)), boards, start)

    console = Console(stderr=True)
    # Drawn between boards rather than by a thread, because the match forks.
    bar = Progress(
        *Progress.get_default_columns(),
        MofNCompleteColumn(),
        console=console,
        auto_refresh=False,
        transient=True,
        disable=not console.is_terminal,
    )
    swings: list[int] = []
    stride = 1 if real_play else len(dealt) // 200 + 1

    def advance(result: matches.BoardResult) -> None:
        swings.append(result.imps)
        if len(swings) % stride == 0:
            mean = f"{sum(swings) / len(swings):+.2f} IMPs a board"
            bar.update(task, completed=len(swings), description=mean, refresh=True)

    with bar:
        task = bar.add_task("Starting", total=len(dealt))
        results = matches.play_match(
            one, other, dealt, real_play=real_play, scoring=scoring, jobs=job_count(jobs), on_board=advance
        )

    if pbn:
        with pbn.open("w", encoding="utf-8", newline="") as file:
            file.writelines(write_pbn(matches.hand_records(results, one, other, scoring)))
    report = matches.summarise(results, examples)
    if as_json:
        setting = {
            "first": {"engine": first, "system": system, "level": one.level, "partner": partner},
            "second": {
                "engine": second,
                "system": second_system,
                "level": other.level,
                "partner": second_partner,
            },
            "deals": None if deals is None else str(deals),
            "seed": seed if deals is None else None,
            "play": play,
            "scoring": scoring,
        }
        print(json.dumps(setting | report.to_json()))
        return
    for title, team in (("First", one), ("Second", other)):
        opposite = f" opposite {team.partner.name}" if team.partner else ""
        print(f"{title:<11}{team.name}{opposite}, bidding {quoted(team.system, 60)}")
    source = f"seed {seed}" if deals is None else quoted(deals, 200)
    print(f"Deals      {source}, {'played out' if real_play else 'scored double dummy'}")
    print(report.to_text(top))


def _named(*systems: str, bidding_db: str | None) -> tuple[list[str], dict[str, str]]:
    """A match between other engines opens the bidding database only to read a system file."""
    if not any(map(is_file, systems)):
        return list(systems), {}
    from overcall_bots.bidding import Bidder

    return name_systems(Bidder(bidding_db), systems)

"""`overcall arena`: a duplicate match between two engines."""

import json
from pathlib import Path
from typing import Annotated, Literal, get_args

import typer

from overcall_server.cli.bot_options import BiddingDb, Jobs

_SEEDED_BOARDS = 200
_ENGINE_HELP = "`fast` or `strong` for ours, or a command that speaks the engine contract, in quotes."


def arena(
    first: Annotated[str, typer.Argument(help=_ENGINE_HELP)] = "fast",
    second: Annotated[str, typer.Argument(help="Its opponent, named in the same way.")] = "fast",
    system: Annotated[str, typer.Option(help="What FIRST bids.")] = "sayc",
    second_system: Annotated[str, typer.Option(help="What SECOND bids.")] = "sayc",
    boards: Annotated[
        int | None, typer.Option(min=1, max=1_000_000, help=f"[default: {_SEEDED_BOARDS}, or all of --deals]")
    ] = None,
    deals: Annotated[Path | None, typer.Option(help="A file of deals; line n is board n.")] = None,
    seed: Annotated[int, typer.Option(help="Chooses the deals when there is no file.")] = 1,
    start: Annotated[int, typer.Option(min=1, max=1_000_000_000, help="The first board's number.")] = 1,
    play: Annotated[
        Literal["double-dummy", "real"], typer.Option(help="How the tricks are decided.")
    ] = "double-dummy",
    jobs: Jobs = None,
    command_level: Annotated[
        Literal["fast", "strong"], typer.Option(help="The level asked of a command.")
    ] = "strong",
    timeout: Annotated[int, typer.Option(min=1, max=86_400, help="Seconds for a command's answer.")] = 60,
    bidding_db: BiddingDb = None,
    top: Annotated[int, typer.Option(min=0, help="How many losing patterns to print.")] = 10,
    examples: Annotated[int, typer.Option(min=0, help="Example boards for each.")] = 2,
    as_json: Annotated[bool, typer.Option("--json", help="Print everything, as JSON.")] = False,
) -> None:
    """Play a duplicate match between two engines, and show where FIRST loses its IMPs."""
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    from overcall_bots import arena as matches
    from overcall_protocol.errors import quoted
    from overcall_protocol.wire.engine import Level
    from overcall_server.cli.processes import job_count

    real_play = play == "real"
    own = matches.OwnEngine(bidding_db)

    def player(engine: str, bids: str) -> matches.Player:
        for level in get_args(Level):
            if engine.strip().lower() == level:
                return matches.Player(level, own, bids, level)
        command = matches.CommandEngine(engine, timeout)
        return matches.Player(quoted(engine, 200), command, bids, command_level)

    players = player(first, system), player(second, second_system)
    if deals is None:
        dealt = matches.seeded_boards(seed, boards or _SEEDED_BOARDS, start)
    else:
        dealt = matches.read_boards(deals, boards, start)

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
            *players, dealt, real_play=real_play, jobs=job_count(jobs), on_board=advance
        )

    report = matches.summarise(results, examples)
    if as_json:
        setting = {
            "first": {"engine": first, "system": system, "level": players[0].level},
            "second": {"engine": second, "system": second_system, "level": players[1].level},
            "deals": None if deals is None else str(deals),
            "seed": seed if deals is None else None,
            "play": play,
        }
        print(json.dumps(setting | report.to_json()))
        return
    for title, team in zip(("First", "Second"), players, strict=True):
        print(f"{title:<11}{team.name}, bidding {quoted(team.system)}")
    source = f"seed {seed}" if deals is None else quoted(deals, 200)
    print(f"Deals      {source}, {'played out' if real_play else 'scored double dummy'}")
    print(report.to_text(top))

"""`overcall tm-client`: our bot at somebody else's Table Manager."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Annotated, Any, Literal

import typer

from overcall_cli.bot_options import BiddingDb
from overcall_cli.system import name_systems

if TYPE_CHECKING:
    from overcall_bots.tm_client import FinishedBoard


def tm_client(
    port: Annotated[int, typer.Option(min=1, max=65535, help="The manager's port; 2000 is usual.")],
    seat: Annotated[str, typer.Option(help="N, E, S or W; or `any`, if the manager can choose.")],
    host: Annotated[str, typer.Option(help="The manager's machine.")] = "127.0.0.1",
    team: Annotated[str, typer.Option(help="The name that the manager is given.")] = "Overcall",
    level: Annotated[Literal["fast", "strong"], typer.Option(help="How hard the bot thinks.")] = "strong",
    system: Annotated[str, typer.Option(help="What the bot's side plays: a name or a system file.")] = "sayc",
    opponents: Annotated[str, typer.Option(help="What the other side is taken to play.")] = "sayc",
    scoring: Annotated[Literal["imps", "matchpoints"], typer.Option(help="What the bot plays for.")] = "imps",
    alerts: Annotated[
        Literal["all", "bids", "none"], typer.Option(help="The calls on which the manager can read an alert.")
    ] = "all",
    timeout: Annotated[
        int | None,
        typer.Option(min=1, max=86_400, help="Seconds to wait for each line. [default: for ever]"),
    ] = None,
    bidding_db: BiddingDb = None,
) -> None:
    """Seat our bot at a Table Manager, and play until it ends the session."""
    import secrets

    from overcall_bots.engine import Engine
    from overcall_bots.tm_client import connect, play_session, take_seat
    from overcall_protocol.rules import Seat
    from overcall_protocol.wire.engine import DecideRequest, Decision, ExplainRequest, Systems

    wanted = None if seat.strip().lower() in ("any", "anypl") else Seat.parse(seat)
    bot = Engine(bidding_db)
    (ours, theirs), texts = name_systems(bot.bidder, (system, opponents))
    # A system that cannot be played should stop the command before three other players wait for it.
    bot.explain(ExplainRequest(systems=Systems(ns=ours, ew=theirs), system_texts=texts))

    with connect(host.strip(), port, timeout) as manager:
        given = take_seat(manager, team, wanted)
        print(f"Seated {given.full_name}.", flush=True)
        systems = {given.side.value: ours, given.side.other.value: theirs}
        fixed = {"systems": systems, "system_texts": texts, "scoring": scoring, "level": level}

        def decide(fields: Mapping[str, Any]) -> Decision:
            return bot.decide(DecideRequest.model_validate({**fields, **fixed, "seed": secrets.randbits(31)}))

        for board in play_session(manager, given, decide, alerts):
            print(_story(board), flush=True)
    print("The manager has ended the session.")


def _story(board: FinishedBoard) -> str:
    from overcall_protocol.rules import score_ns

    if board.play is None:
        return f"Board {board.number}: passed out"
    contract, tricks = board.play.contract, board.play.declarer_tricks
    score = score_ns(contract, board.vulnerable, tricks)
    result = f"{contract} by {contract.declarer.full_name}, {tricks} tricks, North-South {score:+}"
    return f"Board {board.number}: {result}"

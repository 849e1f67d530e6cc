"""The demonstration: a throw-away server, three bots, and a client in South whose moves an engine chooses."""

import os
import secrets
import tempfile
from contextlib import AsyncExitStack
from functools import partial
from pathlib import Path

from overcall_protocol.client import CheckedBoard, Client
from overcall_protocol.client.storage import Storage
from overcall_protocol.dealing import verify
from overcall_protocol.errors import OvercallError
from overcall_protocol.shell import quoted_word
from overcall_protocol.wire.engine import DecideRequest, Decision
from overcall_protocol.wire.seat_request import seat_request
from overcall_protocol.wire.views import TableView
from overcall_server.engines.process import EngineFailedError, EngineProcess
from overcall_server.serving import serving
from overcall_server.settings import SealedSettings, read_settings


async def run_demo(count: int, level: str, out: Path | None) -> bool:
    """Print each board and its verdict. True if all were proved fair. Raises OvercallError."""
    played: list[CheckedBoard] = []
    async with AsyncExitStack() as stack:
        scratch = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="overcall-demo-")))
        # Of an operator's settings only the engine counts, so the game reaches no broker or other database.
        # With no other person to keep waiting, a slow machine may take its time over a seed.
        settings = read_settings(
            kind=SealedSettings,
            engine_command=os.environ.get("OVERCALL_ENGINE_COMMAND") or None,
            port=0,
            db=str(scratch / "demo.db"),
            engines=1,
            commit_seconds=60,
            seed_seconds=60,
        )
        addresses = await stack.enter_async_context(serving(settings))
        engine = EngineProcess(settings.engine_command)
        stack.push_async_callback(engine.stop)
        client = await stack.enter_async_context(Client(addresses.local, name="Demo", keep_files=False))
        await client.create_table(seat="S", bots=level, options={"boards": count})
        print(f"South joined {addresses.local}, with three {level} bots.", flush=True)
        async for board in client.play_boards(partial(_choose, engine, level)):
            Storage(out).keep_board(client.player.id, board)
            played.append(board)
            print(_story(board), flush=True)
    transcripts = [board.transcript for board in played if board.transcript]
    verdict = verify(transcripts, [board.receipt for board in played if board.receipt])
    print("", verdict.summary, sep="\n")
    if out:
        folder, receipts = quoted_word(str(out)), quoted_word(str(out / "receipts"))
        print(f"\nCheck them again with: overcall verify {folder} --receipt {receipts}")
    return verdict.proved_fair and len(played) == count and all(board.fair for board in played)


async def _choose(engine: EngineProcess, level: str, view: TableView) -> str:
    assert view.board is not None
    assert view.seat is not None
    fields = seat_request(view.board, view.seat)
    fields.update(level=level, seed=secrets.randbits(31))
    try:
        answer = await engine.ask(DecideRequest(**fields).model_dump(mode="json"), 60)
    except EngineFailedError as error:
        raise OvercallError(f"South's engine failed: {error}") from None
    if "error" in answer:
        raise OvercallError(f"South's engine failed: {answer['error']['message']}")
    decision = Decision.model_validate(answer)
    return str(decision.call or decision.card)


def _story(checked: CheckedBoard) -> str:
    board = checked.view
    result = "passed out"
    if board.declarer and board.outcome:
        result = f"{board.contract} by {board.declarer.full_name}, {board.outcome.tricks} tricks"
        result += f", North-South {board.outcome.score_ns:+}"
    return "\n".join(
        [
            f"\nBoard {board.number}, dealer {board.dealer.full_name}, vulnerable {board.vulnerable}",
            f"  Deal     N:{' '.join(board.hands.values())}",
            f"  Auction  {' '.join(made.call for made in board.calls)}",
            f"  Result   {result}",
            f"  Dealing  {'verified' if checked.fair else 'NOT PROVED FAIR'}",
        ]
    )

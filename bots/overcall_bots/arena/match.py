"""Playing a match's boards, in this process or shared among several."""

from __future__ import annotations

import contextlib
import multiprocessing
import signal
import sys
import traceback
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from dataclasses import dataclass
from multiprocessing.connection import Connection, wait
from multiprocessing.sharedctypes import Synchronized

from overcall_bots.arena.deals import MatchBoard
from overcall_bots.arena.players import EngineFaultError, Player
from overcall_bots.arena.tables import BoardResult, play_board
from overcall_protocol.errors import OvercallError
from overcall_protocol.rules import SEATS
from overcall_protocol.wire.engine import Scoring

_SECONDS_TO_STOP = 5.0


def play_match(
    first: Player,
    second: Player,
    boards: Iterable[MatchBoard],
    *,
    real_play: bool = False,
    scoring: Scoring = "imps",
    jobs: int = 1,
    on_board: Callable[[BoardResult], object] | None = None,
) -> list[BoardResult]:
    """The result of each board, by board number and the same for any number of `jobs`.

    With more than one job each process has its own copy of the engines, which must be picklable except
    on Linux. `on_board` is called here as each board ends.
    Raises EngineFaultError at the first fault of either engine.
    """
    match = _Match(first, second, tuple(boards), real_play, scoring)
    jobs = min(jobs, len(match.boards))
    results = []
    playing = match.play(range(len(match.boards))) if jobs <= 1 else _in_processes(match, jobs)
    with contextlib.closing(playing):
        for result in playing:
            results.append(result)
            if on_board is not None:
                on_board(result)
    return sorted(results, key=lambda result: result.board.number)


@dataclass(frozen=True, slots=True)
class _Match:
    first: Player
    second: Player
    boards: Sequence[MatchBoard]
    real_play: bool
    scoring: Scoring

    def play(self, places: Iterable[int]) -> Generator[BoardResult]:
        try:
            for place in places:
                yield play_board(self.boards[place], self.first, self.second, self.real_play, self.scoring)
        finally:
            for player in (team.at(seat) for team in (self.first, self.second) for seat in SEATS[::2]):
                getattr(player.engine, "close", lambda: None)()


def _in_processes(match: _Match, jobs: int) -> Generator[BoardResult]:
    # The standard pools either cannot stop a busy worker or wait for ever on a dead one.
    # Forking lets a closure be an engine, but is safe only on Linux.
    context = multiprocessing.get_context("fork" if sys.platform == "linux" else "spawn")
    taken = context.Value("i", 0)
    workers = {}
    try:
        for _ in range(jobs):
            reader, writer = context.Pipe(duplex=False)
            worker = context.Process(target=_work, args=(match, taken, writer))  # type: ignore[attr-defined]
            worker.start()
            workers[reader] = worker
            writer.close()
        working = list(workers)
        while working:
            for ready in set(wait(working)).intersection(working):
                assert isinstance(ready, type(reader))
                try:
                    message = ready.recv()
                except EOFError:
                    workers[ready].join()
                    status = workers[ready].exitcode
                    raise EngineFaultError(f"a process of the match died with status {status}") from None
                if isinstance(message, Exception):
                    raise message
                if message is None:
                    working.remove(ready)
                else:
                    yield message
    finally:
        for worker in workers.values():
            worker.terminate()
        for reader, worker in workers.items():
            worker.join(_SECONDS_TO_STOP)
            worker.kill()
            reader.close()


def _work(match: _Match, taken: Synchronized[int], results: Connection) -> None:
    """Send a result for each board that this process takes, and then None or what went wrong."""
    parent = multiprocessing.parent_process()

    def places() -> Iterator[int]:
        while parent is not None and parent.is_alive():
            with taken.get_lock():
                place, taken.value = taken.value, taken.value + 1
            if place >= len(match.boards):
                return
            yield place

    # Ctrl-C is for the parent to handle. Leaving by an exception closes the engines on the way out.
    signal.signal(signal.SIGINT, lambda *_: None)
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())
    ending: Exception | None = None
    try:
        with contextlib.closing(match.play(places())) as playing:
            for result in playing:
                results.send(result)
    except OvercallError as error:
        ending = EngineFaultError(str(error))
    except Exception:
        ending = RuntimeError(f"in a process of the match:\n{traceback.format_exc()}")
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    with contextlib.suppress(OSError):
        results.send(ending)

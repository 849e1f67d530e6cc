"""What level `strong` gains on `fast`, and what each costs.

    python -m benchmarks.levels DEALS --log DIR --against "COMMAND"   both bid against another engine
    python -m benchmarks.levels DEALS --log DIR --boards 200          they bid and play against each other
    python -m benchmarks.levels DEALS --log DIR --deaf                `fast` meets itself, deaf in the play

Each board is added to a log in DIR as it ends, so a run can be stopped and taken up again.
"""

import argparse
import sys
import time
from pathlib import Path

import numpy as np

from benchmarks.costs import peak_memory, time_summary
from benchmarks.logs import Log
from overcall_bots.arena import CommandEngine, Player, read_boards
from overcall_bots.arena.tables import play_board
from overcall_bots.engine import Engine
from overcall_protocol.wire.engine import SystemsRequest


class DeafEngine(Engine):
    """It bids as ours does, but deals the layouts of the play without regard to the auction."""

    def _clues(self, request):
        return None


def timed_player(engine, level, system, seconds):
    def decide(request):
        started = time.process_time()
        decision = engine.decide(request)
        kind = f"{level} {'call' if decision.card is None else 'card'}"
        seconds.setdefault(kind, []).append(round(time.process_time() - started, 4))
        return decision

    return Player(level, decide, system, level)


def estimate(swings):
    means, errors = np.mean(swings, axis=0), np.std(swings, axis=0, ddof=1) / len(swings) ** 0.5
    return f"{means[0]:+.2f} +/- {errors[0]:.2f} as bid, {means[1]:+.2f} +/- {errors[1]:.2f} punished"


def report(boards):
    print(f"{len(boards)} boards, in IMPs a board")
    swings = {name: np.array([board["swings"][name] for board in boards]) for name in boards[0]["swings"]}
    if len(swings) == 2:
        swings["the difference"] = np.subtract(*swings.values())
    for name, each in swings.items():
        print(f"{name:26}{estimate(each)}")
    for kind in sorted({kind for board in boards for kind in board["seconds"]}):
        seconds = [each for board in boards for each in board["seconds"].get(kind, [])]
        print(f"{kind:12}{len(seconds):7} times, CPU seconds: {time_summary(seconds)}")
    print(f"Peak memory: {max(board['memory'] for board in boards)} MB")


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("deals", type=Path, help="solved deals, as the arena reads them")
    parser.add_argument("--log", type=Path, required=True, metavar="DIR")
    kind = parser.add_mutually_exclusive_group()
    kind.add_argument("--against", metavar="COMMAND", help="an engine that bids SAYC")
    kind.add_argument("--deaf", action="store_true")
    parser.add_argument("--system", default="sayc")
    parser.add_argument("--boards", type=int, default=2000)
    parser.add_argument("--start", type=int, default=1, help="so that two runs can share a log")
    options = parser.parse_args()
    engine, seconds = Engine(), {}
    engine.systems(SystemsRequest())  # Loading is no part of the first decision.
    strong, fast = (timed_player(engine, level, options.system, seconds) for level in ("strong", "fast"))
    if options.against:
        other = Player("the other", CommandEngine(options.against))
        name, matches = "bidding", [(strong, other), (fast, other)]
    elif options.deaf:
        name, matches = "deaf", [(fast, Player("deaf", DeafEngine().decide, options.system))]
    else:
        name, matches = "play", [(strong, fast)]
    log = Log(options.log / f"levels-{options.deals.stem}-{name}-{options.system}.jsonl")
    boards = read_boards(options.deals, options.boards, options.start)
    for board in (each for each in boards if each.board.number not in log.done):
        seconds.clear()
        results = {
            f"{a.name} against {b.name}": play_board(board, a, b, not options.against) for a, b in matches
        }
        swings = {name: [result.imps, result.punished_imps] for name, result in results.items()}
        log.add(board.board.number, {"swings": swings, "seconds": dict(seconds), "memory": peak_memory()})
    if len(boards) < 2:
        sys.exit("an error needs two boards or more")
    report([log.done[each.board.number] for each in boards])


if __name__ == "__main__":
    main()

"""How the time and memory of `overcall convert` grow with the file: ten times the boards, side by side.

python -m benchmarks.convert [--boards 10000] [--from pbn] [--to json]

Exits 1 if ten times the boards take over twelve times the CPU time, or half as much memory again.
"""

import argparse
import os
import random
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from dataclasses import replace
from itertools import cycle, islice
from pathlib import Path

from benchmarks.costs import peak_memory
from overcall_protocol import formats
from overcall_protocol.rules import PACK, PASS, Board, Deal, Game, Hand

WRITERS = {"pbn": formats.write_pbn, "lin": formats.write_lin, "json": formats.write_json}
DIFFERENT_GAMES = 500


def played_boards(count: int) -> Iterator[formats.HandRecord]:
    """Random legal games with all 52 cards, which are the slowest to read. No two have the same names."""
    chance, records = random.Random(1), []
    while len(records) < min(count, DIFFERENT_GAMES):
        pack = chance.sample(PACK, 52)
        deal = Deal(tuple(Hand(frozenset(pack[seat::4])) for seat in range(4)))
        game = Game.of(Board.standard(len(records) + 1), deal)
        while seat := game.decider:
            if game.play:
                game = game.after_card(seat, chance.choice(game.legal_cards()))
            else:
                game = game.after_call(seat, chance.choice((PASS, PASS, *game.auction.legal_calls()[:4])))
        if game.play:
            records.append(formats.HandRecord.from_game(game, event="Benchmark"))
    for number, record in enumerate(islice(cycle(records), count), 1):
        yield replace(record, board=number, players=tuple(f"{seat}{number}" for seat in "NESW"))


def measure(path: Path, target: str, boards: int) -> tuple[float, float]:
    """The command's CPU seconds, and its peak memory in MiB."""
    command = [sys.executable, "-m", "overcall_cli", "convert", str(path), "--to", target]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        assert process.stdout is not None
        written = sum(line.startswith((b"{", b"qx|", b"[Deal ")) for line in process.stdout)
        _, status, usage = os.wait4(process.pid, 0)
    if status or written != boards:
        sys.exit(f"convert wrote {written} of {boards} boards")
    return usage.ru_utime + usage.ru_stime, peak_memory(usage)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--boards", type=int, default=10_000, help="in the smaller file")
    parser.add_argument("--from", dest="source", choices=WRITERS, default="pbn")
    parser.add_argument("--to", dest="target", choices=WRITERS, default="json")
    options = parser.parse_args()
    figures = []
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "boards")
        for boards in (options.boards, 10 * options.boards):
            with path.open("w", encoding="utf-8") as file:
                file.writelines(WRITERS[options.source](played_boards(boards)))
            seconds, memory = measure(path, options.target, boards)
            size = path.stat().st_size / 2**20
            print(f"{boards:>9,} boards, {size:5.1f} MiB: {seconds:6.1f} CPU seconds, {memory:4.0f} MiB")
            figures.append((seconds, memory))
    time_ratio, memory_ratio = (large / small for small, large in zip(*figures, strict=True))
    print(f"{options.source} to {options.target}: time × {time_ratio:.1f}, memory × {memory_ratio:.2f}")
    sys.exit(time_ratio > 12 or memory_ratio > 1.5)


if __name__ == "__main__":
    main()

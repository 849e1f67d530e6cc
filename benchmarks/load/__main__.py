"""Play real boards at a real `overcall serve`, and then put the same paced load on the floor."""

import argparse
import asyncio
import gc
import json
import sys
import tempfile
from dataclasses import asdict
from pathlib import Path

from benchmarks.load.processes import LoadError, allow_files, file_system, serving, started
from benchmarks.load.tables import BridgeTable, FloorTable
from benchmarks.load.trial import trial

ROWS = {
    "actions": "Actions measured",
    "actions_per_second": "Actions a second",
    "cpu_us_per_action": "CPU for an action, µs",
    "p50_ms": "Action to broadcast, p50 ms",
    "p99_ms": "Action to broadcast, p99 ms",
    "worst_ms": "Action to broadcast, worst ms",
    "peak_mb": "Peak memory, MB",
    "engines_peak_mb": "Engines' peak memory, MB",
    "bytes_per_action": "Bytes sent for an action",
    "boards": "Boards finished",
    "boards_verified": "Of those, fetched and verified",
    "generator_cpu_us_per_action": "Generator's CPU for an action, µs",
    "sent_late_p99_ms": "Generator behind its schedule, p99 ms",
    "opening_seconds": "Opening the tables, s",
}


def positive(kind):
    def number(text):
        if not 0 < kind(text) < 1e6:
            raise argparse.ArgumentTypeError(f"must be above 0 and below a million, not {text}")
        return kind(text)

    return number


def arguments():
    parser = argparse.ArgumentParser(prog="python -m benchmarks.load", description=__doc__)
    parser.add_argument("--tables", type=positive(int), default=250, help="each has four connections")
    parser.add_argument(
        "--pace", type=positive(float), default=4, help="mean seconds between a table's actions"
    )
    parser.add_argument("--seconds", type=positive(float), default=40, help="how long each trial is measured")
    parser.add_argument("--patience", type=positive(float), default=240, help="the most seconds for the rest")
    parser.add_argument(
        "--db", metavar="URL", help="for `overcall serve`; by default a temporary SQLite file"
    )
    parser.add_argument("--json", action="store_true")
    return parser.parse_args()


async def compare(given, folder):
    load = given.tables, given.pace, given.seconds, given.patience
    async with serving(given.db or str(folder / "club.db")) as process:
        server = await trial(process, BridgeTable, *load)
    async with started([sys.executable, str(Path(__file__).with_name("floor.py"))]) as process:
        return server, await trial(process, FloorTable, *load)


def main():
    given = arguments()
    # A pause in the generator would be counted against the server.
    gc.disable()
    try:
        allow_files(given.tables * 4 + 100)
        with tempfile.TemporaryDirectory(prefix="overcall-load-") as folder:
            if not given.db and file_system(Path(folder)) in ("tmpfs", "ramfs"):
                raise LoadError(f"{folder} is in memory, where a commit is free; set TMPDIR or give --db")
            server, floor = map(asdict, asyncio.run(compare(given, Path(folder))))
    except (LoadError, OSError) as error:
        sys.exit(f"No result: {error}")
    ratio = server["cpu_us_per_action"] / floor["cpu_us_per_action"]
    if given.json:
        load = {"tables": given.tables, "pace": given.pace, "seconds": given.seconds}
        print(json.dumps(load | {"server": server, "floor": floor, "cpu_ratio": ratio}, indent=1))
        return
    print(f"{given.tables} tables, {given.tables * 4} connections, an action every {given.pace:g} s at each")
    print(f"{'':40}{'Server':>10}{'Floor':>10}")
    for name, title in ROWS.items():
        places = 0 if isinstance(server[name], int) else 1
        print(f"{title:40}{server[name]:10.{places}f}{floor[name]:10.{places}f}")
    print(f"The server's CPU for an action is {ratio:.2f} times the floor's.")


if __name__ == "__main__":
    main()

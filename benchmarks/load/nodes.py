"""The same paced load on one server, and on two that share a PostgreSQL, which this starts."""

import argparse
import asyncio
import gc
import sys

from benchmarks.load.__main__ import positive
from benchmarks.load.processes import LoadError, allow_files, serving
from benchmarks.load.tables import BridgeTable
from benchmarks.load.trial import trial
from tests.support import postgres


class TableOnOneServer(BridgeTable):
    def port_for(self, seat, ports):
        return ports[self.number % len(ports)]


async def compare(cluster, *load):
    async with serving(cluster.new_database()) as alone:
        yield "One server", await trial(alone, BridgeTable, *load)
    for title, kind in (("Two, nobody relayed", TableOnOneServer), ("Two, half relayed", BridgeTable)):
        database = cluster.new_database()
        async with serving(database, "--node", "a") as first, serving(database, "--node", "b") as second:
            yield title, await trial(first + second, kind, *load)


async def report(cluster, given):
    costs = []
    print(f"{'':22}{'CPU for an action, µs':>23}{'Against one':>13}{'p50 ms':>8}{'p99 ms':>8}")
    async for title, figures in compare(cluster, given.tables, given.pace, given.seconds, given.patience):
        costs.append(cost := figures.cpu_us_per_action)
        print(f"{title:22}{cost:23.0f}{cost / costs[0]:13.2f}{figures.p50_ms:8.0f}{figures.p99_ms:8.0f}")
    one, direct, half = costs
    print(
        f"An action with all four players relayed costs {(2 * half - direct) / direct:.2f} of one with none."
    )
    print(f"By their CPU, two servers reached by turns hold {2 * one / half:.2f} times what one does.")


def main():
    parser = argparse.ArgumentParser(prog="python -m benchmarks.load.nodes", description=__doc__)
    parser.add_argument(
        "--tables", type=positive(int), default=1000, help="in all; each has four connections"
    )
    parser.add_argument(
        "--pace", type=positive(float), default=4, help="mean seconds between a table's actions"
    )
    parser.add_argument("--seconds", type=positive(float), default=30, help="how long each trial is measured")
    parser.add_argument("--patience", type=positive(float), default=240, help="the most seconds for the rest")
    given = parser.parse_args()
    if postgres.PROGRAMS is None:
        sys.exit("No result: PostgreSQL must be installed")
    gc.disable()
    try:
        allow_files(given.tables * 4 + 100)
        with postgres.Postgres() as cluster:
            asyncio.run(report(cluster, given))
    except (LoadError, OSError) as error:
        sys.exit(f"No result: {error}")


if __name__ == "__main__":
    main()

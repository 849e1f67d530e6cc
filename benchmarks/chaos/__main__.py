"""Play boards while servers, engines, workers, broker and database are killed and connections are cut."""

import argparse
import asyncio
import json
import os
import shutil
import signal
import sys
import tempfile
import time
from pathlib import Path

from benchmarks.chaos.checks import CHECKS, CHECKS_OF_SEVERAL, findings
from benchmarks.chaos.plan import CUTS, FAULTS_OF_SEVERAL, KILLS
from benchmarks.chaos.rig import RigError
from benchmarks.chaos.run import chaos_run

_FINDINGS_SHOWN = 20


def positive(text):
    if not 0 < int(text) <= 100_000:
        raise argparse.ArgumentTypeError(f"must be from 1 to 100000, not {text}")
    return int(text)


def arguments():
    parser = argparse.ArgumentParser(prog="python -m benchmarks.chaos", description=__doc__)
    parser.add_argument("--boards", type=positive, default=1000, help="the least to play")
    parser.add_argument("--seed", type=int, default=1, help="decides the faults and the tables")
    parser.add_argument("--tables", type=positive, default=16, help="how many play at once")
    parser.add_argument("--servers", type=int, choices=range(1, 10), default=1, metavar="N", help="1 to 9")
    parser.add_argument("--minutes", type=positive, default=30, help="after this, a table counts as stuck")
    parser.add_argument("--density", type=positive, default=1, help="multiplies the faults")
    kinds = [*KILLS, *FAULTS_OF_SEVERAL, *CUTS]
    parser.add_argument("--only", nargs="+", choices=kinds, metavar="FAULT", help="just these kinds")
    parser.add_argument("--sqlite", action="store_true", help="in place of PostgreSQL")
    parser.add_argument("--real-engine", action="store_true", help="in place of one that plays at random")
    parser.add_argument("--patient", action="store_true", help="wait a minute for seeds, on a loaded machine")
    parser.add_argument("--json", action="store_true")
    given = parser.parse_args()
    if given.sqlite and given.servers > 1:
        parser.error("several servers need PostgreSQL, so --servers does not go with --sqlite")
    if given.servers == 1 and FAULTS_OF_SEVERAL.keys() & (given.only or ()):
        parser.error("that fault needs several servers, so give --servers too")
    return given


async def run_until_signalled(given, folder):
    task = asyncio.current_task()
    for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        # A second Ctrl-C must not cut the cleaning up short.
        asyncio.get_running_loop().add_signal_handler(number, lambda: task.cancelling() or task.cancel())
    return await chaos_run(
        folder,
        boards=given.boards,
        seed=given.seed,
        tables=given.tables,
        seconds=60 * given.minutes,
        servers=given.servers,
        density=given.density,
        only=given.only,
        sqlite=given.sqlite,
        quick=not given.real_engine,
        patient=given.patient,
    )


def report(faults, figures, found, servers):
    print(f"{'Faults':42}{sum(faults.values()):8}")
    print(*(f"  {kind:40}{count:8}" for kind, count in faults.items()), sep="\n")
    print(*(f"{name.capitalize():42}{figure:8}" for name, figure in figures.items()), sep="\n")
    for check, promise in CHECKS.items():
        if servers == 1 and check in CHECKS_OF_SEVERAL:
            continue
        failures = [finding for finding in found if finding.check == check]
        print(f"{promise:42}{'FAILED' if failures else 'holds':>8}")
        for finding in failures[:_FINDINGS_SHOWN]:
            print(f"  {finding}")


def main():
    given, began = arguments(), time.monotonic()
    if sys.platform != "linux":
        sys.exit("No result: the run finds the engines through /proc, so it needs Linux")
    folder = Path(tempfile.mkdtemp(prefix="overcall-chaos-"))
    try:
        outcome = asyncio.run(run_until_signalled(given, folder))
    except* asyncio.CancelledError:
        shutil.rmtree(folder)
        sys.exit("No result: interrupted")
    except* RigError as errors:
        error = errors
        while isinstance(error, ExceptionGroup):
            error = error.exceptions[0]
        sys.exit(f"No result: {error}\nThe logs are in {folder}")
    found = findings(outcome.evidence)
    figures = outcome.figures | {"seconds": round(time.monotonic() - began)}
    figures["processor seconds"] = round(sum(os.times()[:4]))
    if given.json:
        print(json.dumps({"faults": outcome.faults, **figures, "findings": list(map(str, found))}, indent=1))
    else:
        report(outcome.faults, figures, found, given.servers)
    if found:
        (folder / "events.json").write_text(json.dumps(outcome.evidence.events))
        sys.exit(f"{len(found)} findings. The logs and every table's events are in {folder}")
    shutil.rmtree(folder)


if __name__ == "__main__":
    main()

"""A short chaos run with real processes, and that it leaves none behind."""

import json
import os
import signal
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

import pytest

from benchmarks.chaos.plan import CUTS, KILLS
from tests.support.broker import MOSQUITTO
from tests.support.postgres import PROGRAMS
from tests.support.processes import birth_of, children_of

pytestmark = pytest.mark.skipif(
    sys.platform != "linux" or not (MOSQUITTO and PROGRAMS), reason="needs Linux, Mosquitto and PostgreSQL"
)


@contextmanager
def chaos(*arguments, **environment):
    with subprocess.Popen(
        [sys.executable, "-m", "benchmarks.chaos", "--patient", "--json", "--minutes", "3", *arguments],
        cwd=Path(__file__).parents[2],
        env=os.environ | environment,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
    ) as run:
        try:
            yield run
        finally:
            run.terminate()


def descendants(pid):
    return {(each, birth_of(each)) for each in children_of(pid)}.union(*map(descendants, children_of(pid)))


def test_nothing_is_lost_or_doubled_or_stuck_under_every_kind_of_fault():
    with chaos("--boards", "12", "--tables", "4") as run:
        output, errors = run.communicate()

    assert run.returncode == 0, errors + output
    report = json.loads(output)
    assert report["findings"] == []
    assert {kind for kind, count in report["faults"].items() if count} == {*KILLS, *CUTS}
    assert report["boards"] >= 12
    assert report["duplicate events"] >= 1
    assert report["requests to workers' quick engines"] > 0


def test_an_interrupted_run_leaves_no_process_and_no_file(tmp_path):
    with chaos("--sqlite", "--tables", "2", TMPDIR=str(tmp_path)) as run:
        while not any('"decide"' in log.read_text() for log in tmp_path.glob("*/*-engines.log")):
            assert run.poll() is None, run.stderr.read()
            time.sleep(0.05)
        started = descendants(run.pid)

        run.send_signal(signal.SIGINT)
        ending = run.communicate()

    assert (run.returncode, *ending) == (1, "", "No result: interrupted\n")
    # The broker, the server and two workers, and some of their engines.
    assert len(started) > 4
    assert [pid for pid, birth in started if birth and birth_of(pid) == birth] == []
    assert list(tmp_path.iterdir()) == []

"""The load generator counts what it should, and what lets a server carry a load keeps its promises."""

import json
import os
import resource
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from overcall_protocol.dealing import sha256_hex
from overcall_server.tables.running.recent_commands import REMEMBERED_FACTS, RecentCommands
from overcall_server.tuning import fitted_for_load
from tests.support.engines import QUICK_ENGINE
from tests.support.servers import PATIENT_VARIABLES

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="the generator reads /proc")


def generate_load(*arguments):
    return subprocess.run(
        [sys.executable, "-m", "benchmarks.load", "--json", *arguments],
        cwd=Path(__file__).parents[2],
        env=os.environ | PATIENT_VARIABLES | {"OVERCALL_ENGINE_COMMAND": json.dumps(QUICK_ENGINE)},
        capture_output=True,
        text=True,
    )


@linux_only
def test_every_action_that_the_generator_counts_is_in_the_database(tmp_path):
    path = tmp_path / "load.db"
    run = generate_load("--tables", "12", "--pace", "0.1", "--seconds", "2", "--db", f"sqlite:///{path}")

    assert (run.returncode, run.stderr) == (0, "")
    server, floor = (json.loads(run.stdout)[name] for name in ("server", "floor"))
    with closing(sqlite3.connect(path)) as database:
        kinds = dict(database.execute("SELECT kind, count(*) FROM table_event GROUP BY kind"))
    assert 0 < server["actions"] <= kinds["called"] + kinds["played"]
    assert kinds["seeded"] >= 4 * kinds["started"] >= 4 * 12
    assert server["boards_verified"] == server["boards"] <= kinds.get("ended", 0)
    assert min(server["cpu_us_per_action"], floor["cpu_us_per_action"]) > 0


@linux_only
def test_the_generator_gives_no_figures_for_a_server_that_does_not_start():
    run = generate_load("--db", "mysql://")

    assert (run.returncode, run.stdout) == (1, "")
    assert "No result: the server did not start" in run.stderr


async def test_a_server_makes_room_for_more_connections_than_its_shell_gave_it():
    usual = _, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (256, hard))
    try:
        async with fitted_for_load():
            assert resource.getrlimit(resource.RLIMIT_NOFILE)[0] >= min(hard, 8192)
    finally:
        resource.setrlimit(resource.RLIMIT_NOFILE, usual)


@pytest.mark.parametrize("gap", [1, 3, REMEMBERED_FACTS - 1, REMEMBERED_FACTS, 5000])
def test_a_command_is_remembered_for_exactly_the_stated_number_of_events(gap):
    recent, keys = RecentCommands(), {seq: sha256_hex(str(seq))[:32] for seq in range(7, 10_100, gap)[:1200]}
    for seq, key in keys.items():
        recent.add(key, seq)

    oldest_kept = max(keys) - REMEMBERED_FACTS + 1
    assert [seq for seq, key in keys.items() if key in recent] == [seq for seq in keys if seq >= oldest_kept]

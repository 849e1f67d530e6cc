import asyncio
import functools
import gc
import os
import shutil
import tempfile
from pathlib import Path
from types import SimpleNamespace

import pytest
from hypothesis import settings

from tests.support import servers
from tests.support.folders import memory_folder
from tests.support.players import Guests
from tests.support.schema import migrate_quickly
from tests.support.servers import running_server

# As in the `overcall` command: threads only slow down matrices as small as the bots'.
os.environ["OPENBLAS_NUM_THREADS"] = "1"
# Also as there, but from before the tests are collected.
gc.set_threshold(20_000, 5, 5)
settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")

# The tests in these files that ask for `club` or `db` run on each kind of database, unless they are marked.
ON_BOTH_KINDS = (
    *("server/test_store.py", "server/test_restart.py", "server/test_http.py", "server/test_seeds.py"),
    *("store/test_backup.py", "store/test_queries.py", "events/test_restarts.py"),
    *("server/test_dates_and_counts.py", "server/test_organiser.py"),
    "server/test_guest_systems.py",
    "store/test_damage.py",
    *(f"members/test_{part}.py" for part in ("erasure", "importing", "signing_in", "results", "calendar")),
)
# These have the longest tests. An idle worker takes tests from the end of another's queue, so that is
# where the short ones must be, or one worker finishes alone.
FIRST = (
    *("browser/test_screens.py", "events/test_whole_event.py", "chaos/test_run.py"),
    *("/test_machine.py", "tests/browser/"),
)
# These are marked `slow`, and so is every test that needs PostgreSQL. A plain `pytest` leaves them out.
SLOW = (
    *("browser/", "mqtt/", "chaos/test_run.py", "released/", "events/test_whole_event.py"),
    *(
        "bidding/test_fit.py",
        "bidding/test_parts.py",
        "bidding/test_system_test.py",
        "bidding/test_odd_partners.py",
    ),
    *(
        "server/test_plugins.py",
        "server/test_commands.py",
        "server/test_load.py",
        "server/test_engine_faults.py",
    ),
    *("server/test_machine.py", "events/test_machine.py", "server/test_restart.py", "arena/test_arena.py"),
    *("bidding/test_self_play.py", "bidding/test_lookahead.py", "server/test_operations.py"),
    *("store/test_outages.py", "store/test_postgres.py", "table_manager/test_sessions.py"),
    *("client/test_events.py", "client/test_cheating_event.py"),
    *("generator/test_topics.py", "generator/test_against_dealer.py"),
    *("members/test_rights.py", "members/test_erasure.py"),
)
# These are about the database itself, so each new one is given its tables by the migrations.
OF_THE_STORE = ("store/", "server/test_store.py", "released/")
NO_CORPUS = "OVERCALL_CORPUS is not set"


@pytest.hookimpl(tryfirst=True)
def pytest_configure(config):
    config.addinivalue_line("markers", "one_database: a second kind of database would show nothing more")
    config.addinivalue_line("markers", "slow: it takes long, or needs a browser, a broker or PostgreSQL")
    # Every move waits for its commit, which on a disk can take half of a game's time, and shows nothing.
    # Give --basetemp to look at a test's files afterwards.
    if config.option.basetemp is None and (memory := memory_folder()):
        config.option.basetemp = tempfile.mkdtemp(prefix="overcall-tests-", dir=memory)
        config.add_cleanup(functools.partial(shutil.rmtree, config.option.basetemp, ignore_errors=True))


def pytest_generate_tests(metafunc):
    test = metafunc.definition
    listed = test.path.as_posix().endswith(ON_BOTH_KINDS) and not test.get_closest_marker("one_database")
    if listed and {"club", "db"}.intersection(metafunc.fixturenames):
        metafunc.parametrize("database_kind", ["sqlite", "postgresql"], indirect=True)


def pytest_cmdline_main(config):
    """With no path and no `-m`, run the quick tests."""
    if config.args_source is not pytest.Config.ArgsSource.ARGS:
        config.option.markexpr = config.option.markexpr or "not slow"


def is_slow(item):
    on_postgres = "postgres" in item.fixturenames or "postgresql" in item.name
    return on_postgres or item.nodeid.removeprefix("tests/").startswith(SLOW)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in filter(is_slow, items):
        item.add_marker(pytest.mark.slow)
    items.sort(key=lambda item: [part not in item.nodeid for part in FIRST])
    # What has been imported and collected lives to the end, and no garbage collection need walk it.
    gc.freeze()


@pytest.fixture(scope="session", autouse=True)
def brisk_uvicorn():
    """It takes two naps of a tenth of a second to stop, and hundreds of servers stop in this process."""
    brisk = SimpleNamespace(**vars(asyncio) | {"sleep": lambda seconds: asyncio.sleep(seconds / 5)})
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("uvicorn.server.asyncio", brisk)
        yield


@pytest.fixture(autouse=True)
def quick_schema(request):
    """The migrations are more than half of what it costs to start a server in this process."""
    with pytest.MonkeyPatch.context() as patch:
        if not request.node.nodeid.removeprefix("tests/").startswith(OF_THE_STORE):
            patch.setattr("overcall_server.store.opening.migrate", migrate_quickly)
        yield


@pytest.fixture(scope="session")
def shared_cluster():
    from tests.support.postgres import Postgres

    with Postgres(in_memory=True) as cluster:
        yield cluster


@pytest.fixture
def postgres(shared_cluster):
    """A running PostgreSQL, which the test may kill or freeze. Its databases are dropped afterwards."""
    yield shared_cluster
    if shared_cluster.is_running:
        shared_cluster.thaw()
    shared_cluster.start()
    shared_cluster.drop_databases()


@pytest.fixture(autouse=True)
def database_kind(request):
    """Where the test's servers keep their games, unless it says."""
    kind = getattr(request, "param", os.environ.get("OVERCALL_TEST_DB") or "sqlite")
    assert kind in ("sqlite", "postgresql"), "OVERCALL_TEST_DB must be sqlite or postgresql"
    with pytest.MonkeyPatch.context() as patch:
        if kind == "postgresql":
            cluster = request.getfixturevalue("postgres")
            patch.setattr(servers, "database_in", functools.cache(lambda _folder: cluster.new_database()))
        yield kind


@pytest.fixture
def db(tmp_path):
    """What `--db` is given for the servers of this test."""
    return servers.database_in(tmp_path)


@pytest.fixture(scope="session", autouse=True)
def private_data_folder(tmp_path_factory):
    """Keep the tests, and the processes that they start, out of the user's own data."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("OVERCALL_DATA_DIR", str(tmp_path_factory.mktemp("data")))
        yield


@pytest.fixture(scope="session")
def corpus():
    """The folder of test files that other people made, which the project does not carry."""
    folder = os.environ.get("OVERCALL_CORPUS")
    if not folder:
        pytest.skip(NO_CORPUS)
    return Path(folder)


@pytest.fixture
async def club(tmp_path):
    """The address of a server with quick bots."""
    async with running_server(tmp_path) as url:
        yield url


@pytest.fixture
async def guests(club):
    async with Guests(club) as guests:
        yield guests


def pytest_sessionfinish(session):
    reporter = session.config.pluginmanager.get_plugin("terminalreporter")
    skips = reporter.stats.get("skipped", ()) if reporter else ()
    if os.environ.get("OVERCALL_NO_SKIPS") and any(NO_CORPUS not in str(skip.longrepr) for skip in skips):
        session.exitstatus = pytest.ExitCode.TESTS_FAILED

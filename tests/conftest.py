import functools
import os
from pathlib import Path

import pytest
from hypothesis import settings

from tests.support import servers
from tests.support.players import Guests
from tests.support.servers import running_server

# As in the `overcall` command: threads only slow down matrices as small as the bots'.
os.environ["OPENBLAS_NUM_THREADS"] = "1"
settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")

# The tests in these files that start a server, or ask for `db`, run on each kind of database.
ON_BOTH_KINDS = (
    *("server/test_store.py", "server/test_restart.py", "server/test_http.py", "server/test_seeds.py"),
    *("store/test_backup.py", "store/test_queries.py", "events/test_restarts.py"),
)
# These reach into the SQLite file, so they stay there even with OVERCALL_TEST_DB=postgresql.
ON_SQLITE_ALONE = ("test_one_tables_failed_write_does_not_fail_those_that_share_its_commit",)


def pytest_generate_tests(metafunc):
    listed = metafunc.definition.path.as_posix().endswith(ON_BOTH_KINDS)
    if listed and {"club", "db"}.intersection(metafunc.fixturenames):
        metafunc.parametrize("database_kind", ["sqlite", "postgresql"], indirect=True)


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
    usual = None if request.node.name in ON_SQLITE_ALONE else os.environ.get("OVERCALL_TEST_DB")
    kind = getattr(request, "param", usual or "sqlite")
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
        pytest.skip("OVERCALL_CORPUS is not set")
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
    if os.environ.get("OVERCALL_NO_SKIPS") and reporter and reporter.stats.get("skipped"):
        session.exitstatus = pytest.ExitCode.TESTS_FAILED

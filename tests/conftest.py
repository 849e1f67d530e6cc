import os
from pathlib import Path

import pytest
from hypothesis import settings

from tests.support.players import Guests
from tests.support.servers import running_server

# As in the `overcall` command: threads only slow down matrices as small as the bots'.
os.environ["OPENBLAS_NUM_THREADS"] = "1"
settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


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

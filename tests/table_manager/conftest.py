import pytest

from tests.table_manager.rig import with_port


@pytest.fixture
async def rig(tmp_path):
    async with with_port(tmp_path) as rig:
        yield rig

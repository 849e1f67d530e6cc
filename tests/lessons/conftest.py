import pytest

from tests.support.members import Hall


@pytest.fixture
async def hall(club):
    async with Hall(club) as hall:
        yield hall

import pytest

from tests.events.members import Hall


@pytest.fixture
async def hall(club):
    async with Hall(club) as hall:
        yield hall

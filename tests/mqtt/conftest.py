import logging
import threading

import pytest

from tests.mqtt.rig import Rig
from tests.support.broker import Mosquitto
from tests.support.waiting import eventually


@pytest.fixture
async def broker(tmp_path):
    async with Mosquitto(tmp_path) as mosquitto:
        yield mosquitto


@pytest.fixture
async def rig(broker, tmp_path):
    async with Rig(broker, tmp_path) as rig:
        yield rig
    await eventually(lambda: not any(each.name.startswith("paho") for each in threading.enumerate()))


@pytest.fixture(autouse=True)
def no_secret_or_fault_is_logged(caplog):
    caplog.set_level(logging.DEBUG, "overcall_server")
    yield
    records = [*caplog.get_records("call"), *caplog.get_records("teardown")]
    assert [record.getMessage() for record in records if record.exc_info or record.name == "asyncio"] == []
    for record in records:
        assert "sesame" not in record.getMessage()
        assert "AK2.KQJ53" not in record.getMessage()

"""Each check of a duplicate event in the chaos run can fail, on a real event's record that is doctored."""

import asyncio
import copy
import time
from types import SimpleNamespace

import pytest

from benchmarks.chaos.checks import findings
from benchmarks.chaos.duplicates import Duplicate
from benchmarks.chaos.record import Evidence
from benchmarks.chaos.rig import journal_in
from benchmarks.chaos.run import served_of
from tests.support.servers import running_server


@pytest.fixture(scope="module")
def honest(tmp_path_factory):
    async def play(folder):
        async with running_server(folder, db=str(folder / "club.db")) as url:
            rig = SimpleNamespace(urls=[url], clock=time.monotonic, was_partitioned=lambda since: False)
            no_faults = SimpleNamespace(take_cut=lambda _: None)
            event = Duplicate("Event", 1, rig, no_faults, patient=True)
            await event.run(lambda: False)
            event.record.served = await served_of(url, event.record.id)
        return Evidence([], journal_in(folder / "club.db"), {}, {}, [event.record])

    return asyncio.run(play(tmp_path_factory.mktemp("honest")))


def ruling(record):
    return next(line for line in record.served["log"] if line["type"] == "adjust")


@pytest.mark.parametrize(
    ("spoil", "checks"),
    [
        pytest.param(lambda record, events: None, set(), id="honest"),
        pytest.param(
            lambda record, _: record.served["log"].remove(ruling(record)),
            {"lost", "undone"},
            id="ruling lost",
        ),
        pytest.param(
            lambda record, _: record.served["log"].append(ruling(record)), {"twice"}, id="ruling doubled"
        ),
        pytest.param(lambda record, _: record.served[""]["standings"].pop(), {"undone"}, id="standings"),
        pytest.param(
            lambda record, _: record.served["transcript"]["records"].pop(2), {"unverified"}, id="record"
        ),
        pytest.param(
            lambda record, events: events.pop(next(iter(record.tables))), {"lost", "undone"}, id="table"
        ),
        pytest.param(lambda record, _: setattr(record, "stuck", "it stood still"), {"stuck"}, id="stuck"),
    ],
)
def test_a_doctored_event_fails_the_right_checks(honest, spoil, checks):
    evidence = copy.deepcopy(honest)

    spoil(evidence.duplicates[0], evidence.events)

    assert {finding.check for finding in findings(evidence)} == checks

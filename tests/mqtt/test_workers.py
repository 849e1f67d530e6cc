"""A job is answered once, whatever the workers and the broker do."""

import asyncio
import json
import socket

import pytest

from overcall_server.engines import messages, remote_workers
from overcall_server.engines.shares import Lane, Share
from overcall_server.mqtt.broker import read_broker
from overcall_server.mqtt.link import stay_connected
from tests.mqtt.rig import ready
from tests.support.engines import LOCAL_ENGINE, decide, requests_in
from tests.support.waiting import eventually


async def test_a_worker_announces_its_free_slots_and_is_sent_no_more_than_that(rig, broker, monkeypatch):
    monkeypatch.setattr(messages, "HEARTBEAT_SECONDS", 0.05)
    server, worker = rig.server(), rig.worker(slots=2)
    (worker / "orders").write_text("wait")
    async with broker.listener("overcall/workers/+", "server") as heard:
        await ready(server)

        jobs = [decide(server, seed) for seed in range(5)]

        await eventually(lambda: heard and json.loads(heard[-1].payload)["free"] == 0)
        pool = server.thinkers
        assert (pool.remote_workers.slots, pool.running.total(), sum(pool.waiting.values())) == (2, 2, 3)
        (worker / "orders").unlink()
        assert {answer.explanation for answer in await asyncio.gather(*jobs)} == {"the meaning of 1C"}
        await eventually(lambda: json.loads(heard[-1].payload)["free"] == 2)
    assert sorted(request["seed"] for request in requests_in(worker)) == list(range(5))
    assert pool.outcomes == {("worker", "answered"): 5}


async def test_jobs_are_done_on_a_loop_that_cannot_watch_a_socket(rig, monkeypatch):
    """Windows' default loop has none of these methods."""

    def missing(*_):
        raise NotImplementedError

    for name in ("add_reader", "add_writer", "remove_reader", "remove_writer"):
        monkeypatch.setattr(asyncio.get_running_loop(), name, missing)
    server, _ = rig.server(), rig.worker(slots=1)
    await ready(server)

    assert (await decide(server)).explanation == "the meaning of 1C"
    assert server.thinkers.outcomes == {("worker", "answered"): 1}


async def test_a_busy_worker_is_passed_over_and_local_engines_take_the_overflow(rig):
    server, puppets = rig.server(overflow=True), [await rig.puppet("a"), await rig.puppet("b")]
    await ready(server, 2)
    held = [decide(server), decide(server)]
    jobs = [await puppet.jobs.get() for puppet in puppets]

    assert (await decide(server)).explanation == "local"

    for _ in range(3):
        await puppets[1].answer(jobs[1], call="2C")
        [done], waiting = await asyncio.wait(held, return_when=asyncio.FIRST_COMPLETED)
        assert str(done.result().call) == "2C"
        held = [*waiting, decide(server)]
        jobs[1] = await puppets[1].jobs.get()
    assert puppets[0].jobs.empty()
    for job in held:
        job.cancel()


@pytest.mark.parametrize(
    ("wrong", "outcome"),
    [
        ({"failure": "crashed"}, "crashed"),
        ({"failure": "busy"}, "busy"),
        ({"call": "8NT"}, "garbled"),
        ({"call": "1C", "explanation": "\ud800"}, "garbled"),
        ({"error": 3}, "garbled"),
        ({"raw": b"\xff<<<"}, "garbled"),
        ({"raw": b"[" * 100_000}, "garbled"),
        ({"raw": b'{"id": {}}'}, "garbled"),
    ],
)
async def test_a_job_is_tried_at_a_second_worker_and_then_locally(rig, wrong, outcome):
    server = rig.server()
    puppets = [await rig.puppet(f"w{slots}", slots=slots) for slots in (3, 2, 1)]
    await ready(server, 3)

    answer = decide(server)
    for puppet in puppets[:2]:
        await puppet.answer(await puppet.jobs.get(), **wrong)

    assert (await answer).explanation == "local"
    assert server.thinkers.outcomes == {("worker", outcome): 2, ("local", "answered"): 1}
    assert puppets[2].jobs.empty()


async def test_a_job_that_a_worker_refuses_is_done_locally(rig, caplog):
    server, puppet = rig.server(), await rig.puppet()
    await ready(server)

    for _ in range(4):
        answer = decide(server)
        await puppet.answer(await puppet.jobs.get(), error={"code": "unknown_system", "message": "AK2.KQJ53"})
        assert (await answer).explanation == "local"

    assert caplog.text.count("refuses some jobs ('unknown_system')") == 1


async def test_a_job_too_large_for_the_broker_stays_here(rig, caplog):
    server, puppet = rig.server(), await rig.puppet()
    await ready(server)

    answer = await server.thinkers.ask({"text": "x" * 2**22}, 60, Share(Lane.PLAY), dict)

    assert (answer["explanation"], puppet.jobs.empty()) == ("local", True)
    assert "lost the broker" not in caplog.text


async def test_late_doubled_and_misdirected_answers_change_nothing(rig, monkeypatch):
    server, slow, other = rig.server(), await rig.puppet("slow", slots=2), await rig.puppet("other")
    await ready(server, 2)
    answered_twice = decide(server)
    first = await slow.jobs.get()
    await other.answer(first, call="7NT")
    await slow.answer(first, call="1D")
    await slow.answer(first, call="7NT")
    assert str((await answered_twice).call) == "1D"
    other.announced["slots"] = 0
    await ready(server, 1)

    with monkeypatch.context() as patch:
        # The worker gets half a second, and the local engine after it the whole minute.
        patch.setattr(remote_workers, "TRAVEL_SECONDS", -59.5)
        assert (await decide(server, deadline_ms=60_000)).explanation == "local"
    late = await slow.jobs.get()
    other.announced["slots"] = 1
    await ready(server, 1)
    following = decide(server)
    job = await other.jobs.get()
    await slow.answer(late, call="7NT")
    await eventually(lambda: server.thinkers.remote_workers.stray_messages == 3)
    await other.answer(job, call="1H")

    assert str((await following).call) == "1H"
    assert server.thinkers.outcomes["worker", "timeout"] == 1


async def test_a_worker_that_keeps_failing_is_rested_and_then_tried_again(rig, monkeypatch, caplog):
    monkeypatch.setattr(messages, "HEARTBEAT_SECONDS", 0.05)
    monkeypatch.setattr(remote_workers, "REST_SECONDS", 0.2)
    server, puppet = rig.server(), await rig.puppet()
    await ready(server)

    for _ in range(3):
        assert "in a row" not in caplog.text
        answer = decide(server)
        await puppet.answer(await puppet.jobs.get(), failure="crashed")
        await answer

    assert "failed 3 jobs in a row" in caplog.text
    await eventually(lambda: caplog.text.count("is ready") == 2)


async def test_the_job_of_a_worker_that_falls_silent_is_taken_from_it(rig, monkeypatch):
    monkeypatch.setattr(messages, "HEARTBEAT_SECONDS", 0.05)
    server, puppet = rig.server(), await rig.puppet()
    await ready(server)
    answer = decide(server)
    await puppet.jobs.get()

    puppet.silent = True
    monkeypatch.setattr(messages, "SILENCE_SECONDS", 0.2)

    assert (await answer).explanation == "local"
    assert server.thinkers.outcomes["worker", "lost"] == 1


@pytest.mark.parametrize(("fault", "deadline_ms"), [("die", 60_000), ("rubbish", 60_000), ("hang", 300)])
async def test_a_slot_whose_engine_fails_gets_a_new_one(rig, monkeypatch, fault, deadline_ms):
    monkeypatch.setattr(remote_workers, "TRAVEL_SECONDS", 60)
    server, worker = rig.server(), rig.worker()
    await ready(server)
    (worker / "orders").write_text(fault)

    await asyncio.gather(decide(server, deadline_ms=deadline_ms), return_exceptions=True)
    (worker / "orders").unlink()
    await ready(server)

    assert (await decide(server)).explanation == "the meaning of 1C"
    assert server.thinkers.outcomes["worker", "answered"] == 1


async def test_both_sides_may_start_before_the_broker_and_outlive_it(rig, broker, caplog):
    await broker.kill()
    server, worker = rig.server(), rig.worker()
    assert (await decide(server)).explanation == "local"
    await eventually(lambda: caplog.text.count("Connection refused") == 2)
    await broker.start()
    await ready(server)
    (worker / "orders").write_text("wait")
    in_flight = decide(server)
    await eventually(lambda: requests_in(worker))

    await broker.kill()

    assert (await in_flight).explanation == "local"
    assert not server.thinkers.remote_workers.connected
    await broker.start()
    await ready(server)
    following = decide(server)
    (worker / "orders").unlink()
    assert (await following).explanation == "the meaning of 1C"


async def test_servers_share_a_worker_and_each_gets_its_own_answers(rig):
    echo = LOCAL_ENGINE[2].replace("'local'", "str(json.loads(line).get('seed'))")
    servers = [rig.server(), rig.server()]
    rig.worker(command=(*LOCAL_ENGINE[:2], echo))
    for server in servers:
        await ready(server)

    jobs = [decide(servers[seed % 2], seed) for seed in range(60)]

    assert [int(answer.explanation) for answer in await asyncio.gather(*jobs)] == list(range(60))
    assert [server.thinkers.outcomes for server in servers] == [{("worker", "answered"): 30}] * 2


async def test_a_second_server_hears_at_once_when_the_first_takes_a_slot(rig, monkeypatch, caplog):
    monkeypatch.setattr(messages, "HEARTBEAT_SECONDS", 600)
    worker = rig.worker()
    await eventually(lambda: "worker: connected" in caplog.text)
    first, second = rig.server(), rig.server()
    for server in (first, second):
        await ready(server)
    (worker / "orders").write_text("wait")

    answer = decide(first)

    await eventually(lambda: second.thinkers.remote_workers.free_slots == 0)
    (worker / "orders").unlink()
    await answer
    await eventually(lambda: second.thinkers.remote_workers.free_slots == 1)


async def test_slots_that_another_server_holds_are_not_counted_as_free(rig):
    server = rig.server(overflow=True)
    await rig.puppet(slots=3, free=1, held={"another": 2})
    await ready(server)

    assert (server.thinkers.remote_workers.slots, server.thinkers.remote_workers.free_slots) == (3, 1)


@pytest.mark.parametrize("announced", [{"release": "0.0.1"}, {"protocol": 99, "slots": "of another shape"}])
async def test_a_worker_of_another_version_is_named_and_gets_no_work(rig, caplog, announced):
    server, puppet = rig.server(), await rig.puppet(**announced)

    await eventually(lambda: "install the same release on both" in caplog.text)

    assert (await decide(server)).explanation == "local"
    assert puppet.jobs.empty()


async def test_a_worker_names_a_server_of_another_version_and_shrugs_off_rubbish(rig, broker, caplog):
    server = rig.server()
    rig.worker(command=LOCAL_ENGINE)
    async with broker.listener("overcall/workers/+", "server") as heard, broker.client("server") as old:
        await eventually(lambda: heard)
        for rubbish in (b"", b"\xff", b"[]", b'{"id": "1"}'):
            await old.publish(heard[0].topic.value.replace("workers", "jobs") + "/old", rubbish)
            await old.publish("overcall/servers/old", rubbish)
        await old.publish("overcall/servers/old", '{"protocol": 1, "release": "0.0.1"}')

        await eventually(lambda: "server old will send no work: it runs Overcall '0.0.1'" in caplog.text)

    await ready(server)
    await decide(server)
    assert server.thinkers.outcomes == {("worker", "answered"): 1}


async def test_both_ends_of_a_connection_send_small_packets_at_once(broker):
    seen = []

    async def look(link):
        seen.append(link._client._client.socket().getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY))

    await stay_connected(read_broker(broker.url()), "test", look)

    assert seen == [1]
    assert "\nset_tcp_nodelay true\n" in (broker.folder / "overcall.conf").read_text()

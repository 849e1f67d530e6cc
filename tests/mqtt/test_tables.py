"""Real tables whose bots think at workers, and the commands as processes."""

import asyncio
import json

from tests.mqtt.rig import ready
from tests.support.broker import PASSWORDS, WorkerProcess
from tests.support.engines import ALWAYS_2C, QUICK_ENGINE, REAL_ENGINE, decide, requests_in
from tests.support.players import UNHURRIED, Guests, play_out
from tests.support.servers import ServerProcess, running_server
from tests.support.waiting import eventually
from tests.support.web import metrics


async def test_a_board_is_played_by_a_worker_over_tls_and_no_password_is_shown(broker, tmp_path):
    (tmp_path / "password").write_text(PASSWORDS["server"] + "\n")
    flags = ["--mqtt-ca", str(broker.ca), "--mqtt-password-file", str(tmp_path / "password")]
    secret, url = (
        {"OVERCALL_MQTT_PASSWORD": PASSWORDS["worker"]},
        broker.url("worker", tls=True, password=False),
    )
    async with (
        WorkerProcess(tmp_path / "w", url, *flags[:2], slots=2, environment=secret) as worker,
        ServerProcess(tmp_path, "--mqtt", broker.url("server", tls=True, password=False), *flags) as server,
    ):
        await eventually(lambda: "is ready, with slots: 2" in server.errors)
        await eventually(lambda: metrics(server.url), lambda seen: seen["feed_connected"])
        seen = await metrics(server.url)
        assert [seen[name] for name in ("broker_connected", "workers", "worker_slots")] == [1, 1, 2]
        async with Guests(server.url) as guests:
            [north] = (await guests.table("N")).values()

            [[board]] = await play_out([north])

        assert board.fair
        assert len(requests_in(tmp_path / "w")) >= 3 + 13
        assert (await worker.stop(), await server.stop()) == (0, 0)
    logs = worker.output + server.output + server.errors
    assert not any(word in logs for word in ("sesame", "Traceback", "ERROR", *board.view.hands.values()))


async def test_a_killed_workers_job_moves_on_and_a_stopped_one_finishes_its_own(
    rig, broker, tmp_path, caplog
):
    server = rig.server()
    killed = await rig.enter_async_context(WorkerProcess(tmp_path / "killed", broker.url("worker"), slots=2))
    stopped = await rig.enter_async_context(WorkerProcess(tmp_path / "stopped", broker.url("worker")))
    for worker in (killed, stopped):
        worker.orders.write_text("wait")
        rig.callback(worker.orders.unlink, missing_ok=True)
    await ready(server, 2)
    answer = decide(server)
    await eventually(lambda: requests_in(tmp_path / "killed"))

    await killed.kill()
    await eventually(lambda: requests_in(tmp_path / "stopped"))
    stopping = asyncio.create_task(stopped.stop())
    await ready(server, 0)
    stopped.orders.unlink()

    assert (await answer).explanation == "the meaning of 1C"
    assert await stopping == 0
    await eventually(lambda: caplog.text.count("has left") == 2)
    assert "Traceback" not in stopped.output


async def test_a_worker_that_cannot_begin_says_why_in_one_line(broker, tmp_path):
    missing = {"OVERCALL_ENGINE_COMMAND": json.dumps([str(tmp_path / "missing")])}
    cases = {
        "refused user 'worker': check": (broker.url("worker").replace("@", "x@"), None),
        "an engine did not start: cannot start": (broker.url("worker"), missing),
        "a worker needs a broker": ("", None),
    }
    for number, (said, (url, environment)) in enumerate(cases.items()):
        async with WorkerProcess(tmp_path / str(number), url, environment=environment) as worker:
            assert await worker.process.wait() == 2
        assert said in worker.output.splitlines()[-1]
        assert len(worker.output.splitlines()) <= 2
        assert "sesame" not in worker.output


async def test_an_illegal_answer_is_not_played_and_another_engine_is_asked(rig, broker, tmp_path, caplog):
    puppet, notices = await rig.puppet(), []
    async with running_server(tmp_path, mqtt=broker.url("server")) as url, Guests(url) as guests:
        await eventually(lambda: "is ready" in caplog.text)
        east = await guests.connect("East", on_update=lambda update: notices.extend(update.events))
        await east.create_table(seat="E", bots="fast", options=UNHURRIED)

        await puppet.answer(await puppet.jobs.get(), call="XX")

        assert (await east.wait_for(lambda view: view.legal.calls)).board.calls[0].call == "1C"
    assert "bot_failed" not in [notice.type for notice in notices]


async def test_a_plugins_move_never_goes_to_a_worker(rig, broker, tmp_path, caplog):
    puppet, settings = await rig.puppet(), {"plugins": {"mine": QUICK_ENGINE}, "overflow": False}
    async with running_server(tmp_path, mqtt=broker.url("server"), **settings) as url, Guests(url) as guests:
        await eventually(lambda: "is ready" in caplog.text)
        south = await guests.connect("South")
        await south.create_table(seat="S", options=UNHURRIED)

        for seat, level in {"N": "mine", "E": "fast", "W": "mine"}.items():
            await south.send("add_bot", seat=seat, level=level)

        first = await puppet.jobs.get()
        assert (first["seat"], first["calls"]) == ("E", ["1C"])
        assert (await metrics(url))["plugin_moves_total mine answered"] == 1


async def test_a_worker_plays_a_guests_system_that_it_has_never_met(rig, broker, tmp_path, caplog):
    rig.worker(command=REAL_ENGINE)
    async with (
        running_server(tmp_path, mqtt=broker.url("server"), engine_command=REAL_ENGINE) as url,
        Guests(url) as guests,
        broker.listener("overcall/answers/+/+", "server") as answers,
    ):
        east = await guests.connect("East")
        [system] = (await east.send("add_system", text=ALWAYS_2C)).systems
        await eventually(lambda: "is ready" in caplog.text)
        await east.create_table(seat="E", bots="fast", systems={"ns": system.name}, options=UNHURRIED)

        [opening] = (await east.wait_for(lambda view: view.legal.calls)).board.calls

        assert opening.call == "2C"
        await eventually(lambda: any(json.loads(answer.payload).get("call") == "2C" for answer in answers))

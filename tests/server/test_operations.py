"""What an operator sees: the log, the metrics, and a clean stop."""

import asyncio
import json
import logging
import os
import re
import sys
from pathlib import Path

import pytest
from websockets.exceptions import ConnectionClosed

from overcall_server.engines.process import EngineFailedError, EngineProcess
from overcall_server.logs import ENGINE_OUTPUT, Lines
from tests.support.engines import QUICK_ENGINE
from tests.support.outage import unwritable
from tests.support.players import UNHURRIED, Guests, make_moves, play_out, refusal
from tests.support.processes import children_of
from tests.support.servers import ServerProcess, execute, running_server
from tests.support.sockets import bare_socket
from tests.support.waiting import eventually
from tests.support.web import http_client, metrics, port_of

FORGED = "2030-01-01 00:00:00,000 ERROR forged"
LINE = re.compile(r"\d{4}-\d\d-\d\d \d\d:\d\d:\d\d,\d{3} (DEBUG|INFO|WARNING|ERROR) [^\n]*")
# The quick engine, but it tells standard error all that it is asked.
BLABBING = """
import runpy, sys
def told(lines):
    for line in lines:
        print(line, file=sys.stderr, flush=True)
        yield line
sys.stdin, sys.argv = told(sys.stdin), sys.argv[1:]
runpy.run_path(sys.argv[0], run_name="__main__")
"""


async def test_the_debug_log_of_a_game_with_faults_tells_its_story_and_no_secret(tmp_path, monkeypatch):
    monkeypatch.setenv("OVERCALL_MQTT_PASSWORD", "open-sesame")
    orders, db = tmp_path / "orders", str(tmp_path / "club.db")
    engine = json.dumps([sys.executable, "-c", BLABBING, QUICK_ENGINE[1], str(orders)])
    flags = ["--log-level", "debug", "--set", f"engine_command={engine}", "--set", "guest_chat_per_minute=1"]
    async with ServerProcess(tmp_path, *flags, db=db) as server, Guests(server.url) as guests:
        north = await guests.connect(f"\n{FORGED[:29]}")
        table = await north.create_table(seat="N", bots="fast", options=UNHURRIED | {"title": f"\n{FORGED}"})
        await north.wait_for(lambda view: view.legal.calls)
        # As declarer, North has moves to make until the end.
        await north.send("call", call="7NT")
        for fault in ("die-once", "rubbish-once", "error", "illegal"):
            await north.wait_for(lambda view: view.legal.calls or view.legal.cards)
            orders.write_text(fault)
            while orders.exists() and not north.view.board.stall:
                await make_moves({"N": north}, 1)
                await north.wait_for(lambda view: view.legal.calls or view.legal.cards or view.board.stall)
            orders.unlink(missing_ok=True)
        await north.send("chat", text="my hand is a secret")
        assert await refusal(north, "chat", text=FORGED) == "too_much_chat"
        await refusal(north, "play", card="SX")
        async with bare_socket(server.url, f"x, {FORGED}", token=f"{north.token}x") as stranger:
            await stranger.ask(f'{{"token": "{north.token}",\n{FORGED}')
        async with http_client(server.url) as http:
            for path in (f"/table/{table}", f"/api/tables/{table}/pbn", f"/%0A{FORGED}"):
                await http.get(path)
        with unwritable(tmp_path):
            playing = guests.start(play_out([north]))
            await eventually(lambda: north.paused)
        [[board]] = await playing
        await north.send("ready")
        await north.wait_for(lambda view: view.board and not view.board.outcome)
        assert await server.stop() == 0
    log = server.errors + server.output

    story = ["started at", f"table {table[:4]}: opened by", "an engine failed", "waits for a bot"]
    story += ["limit guest_chat_per_minute", "refused: unknown_token", "play is paused", "play goes on"]
    story += ["board 1 was finished", "stopping", "stopped"]
    assert [words for words in story if words not in log] == []
    assert [
        line for line in server.errors.splitlines() if not LINE.fullmatch(line) or line.startswith("2030")
    ] == []
    stored = " ".join(body for (body,) in execute(db, "SELECT body FROM table_event"))
    seeds = set(re.findall(r"[0-9a-f]{64}", stored))
    assert len(seeds) > 4
    hidden = [north.token, table, board.view.id, "sesame", "a secret", *seeds, *board.view.hands.values()]
    assert [secret for secret in hidden if secret in log] == []
    assert (
        re.findall(r"\b[SHDC][2-9TJQKA]\b|[2-9TJQKA]*(?:\.[2-9TJQKA]*){3}(?<=[2-9TJQKA.]{16})", server.errors)
        == []
    )
    assert '"hand"' in orders.with_suffix(".log").read_text()


def test_a_fault_is_logged_by_its_kind_and_place_without_its_words():
    hand = "AK2.KQJ53.T984.2"
    try:
        try:
            raise KeyError(hand)
        except KeyError as error:
            raise ValueError(f"{hand}\n{FORGED}") from error
    except ValueError:
        fault = sys.exc_info()

    def written(name, message):
        return Lines().format(logging.LogRecord(name, logging.ERROR, "", 0, message, (), fault)).split("\n")

    first, *rest = written("overcall_server", f"a\r\n{FORGED}\x1b[2J\u2028")
    assert first.endswith(rf"ERROR a\r\n{FORGED}\x1b[2J\u2028")
    assert [line.split()[0] for line in rest[::2]] == ["ValueError.", "after"]
    assert all(line.startswith(f"      {__file__}:") for line in rest[1::2])
    assert hand not in "".join(written("asyncio", f"Exception in callback answer('{hand}')\nhandle: {hand}"))


async def test_an_engines_own_words_are_logged_if_it_cannot_start_or_if_they_are_asked_for(
    caplog, monkeypatch
):
    for name in ("OVERCALL_DB", "OVERCALL_MQTT_PASSWORD", "PGPASSWORD"):
        monkeypatch.setenv(name, "open-sesame")
    complaint = (
        "import os, sys; sys.exit('no book, and logins: %d' % str(os.environ).count('open-' + 'sesame'))"
    )
    with pytest.raises(EngineFailedError):
        await EngineProcess([sys.executable, "-c", complaint]).start()
    assert "an engine said as it started: no book, and logins: 0" in caplog.text

    caplog.set_level(logging.WARNING, ENGINE_OUTPUT.name)
    engine = EngineProcess([sys.executable, "-c", BLABBING, QUICK_ENGINE[1]])
    await engine.ask({"kind": "gossip"}, 60)
    await engine.stop()
    assert "gossip" in caplog.text


async def test_the_metrics_count_what_was_played_and_no_guest_can_add_to_their_names(club, guests):
    [south] = (await guests.table("S")).values()
    [[board]] = await play_out([south])
    await south.send("ready")
    await south.wait_for(lambda view: view.legal.calls and not view.board.outcome)
    calls = len(board.view.calls) + len(south.view.board.calls)
    await south.send("abandon")
    for number in range(3):
        await refusal(south, f"made_up_{number}")

    seen = await metrics(club)

    wanted = {"actions_total call": calls, "actions_total card": 52, "connections websocket": 1, "guests": 1}
    wanted |= {"boards_total finished": 1, "boards_total abandoned": 1, "tables": 1, "tables_opened_total": 1}
    wanted |= {"refusals_total unknown_message": 3, "database_available": 1, "engines": 1}
    wanted |= {"bot_jobs_waiting play": 0, "bot_jobs_running play": 0, "questions_turned_away_total": 0}
    assert {name: seen[name] for name in wanted} == wanted
    assert 0 < seen["commits_total"] <= seen["writes_total"] >= calls + 52
    assert seen["bot_tries_total answered local"] >= 26
    assert (
        min(
            seen[name]
            for name in ("commit_seconds_total", "process_cpu_seconds_total", "process_resident_memory_bytes")
        )
        > 0
    )
    assert not re.search(f"made_up|{south.view.id}|{south.player.id}", " ".join(seen))
    page = (Path(__file__).parents[2] / "docs" / "server.md").read_text(encoding="utf-8")
    names = {name.split()[0] for name in seen if not name.startswith("process_")}
    assert names - set(re.findall(r"`(\w+)`", page)) == set()


@pytest.mark.parametrize(
    ("settings", "forwarded", "status"),
    [
        ({}, "192.0.2.1", 403),
        ({"metrics_from": "192.0.2.0/24"}, "192.0.2.1", 200),
        ({"metrics_from": "192.0.2.0/24", "trusted_proxies": "none"}, "192.0.2.1", 403),
    ],
)
async def test_the_metrics_are_for_the_operators_addresses(tmp_path, settings, forwarded, status):
    async with (
        running_server(tmp_path, **settings) as url,
        http_client(url, forwarded) as http,
    ):
        assert (await http.get("/metrics")).status_code == status


async def test_sigterm_says_goodbye_keeps_every_acknowledged_write_and_leaves_no_engine(tmp_path, db):
    orders = tmp_path / "orders"
    orders.write_text("hang")
    flags = ["--set", f"engine_command={json.dumps([*QUICK_ENGINE, str(orders)])}"]
    async with ServerProcess(tmp_path, *flags) as server, bare_socket(server.url, name="Ann") as ann:
        await ann.send("create_table", seat="S", bots="fast")
        view = await ann.wait_for(lambda view: view["dealing"])
        await ann.send("commit", set=view["dealing"]["set"], hash=None)
        await eventually(orders.with_suffix(".log").exists)
        engines = children_of(server.process.pid)
        _, half_asked = await asyncio.open_connection("127.0.0.1", port_of(server.url))
        half_asked.write(b"GET /")
        for number in range(150):
            await ann.socket.send(json.dumps({"type": "chat", "text": str(number), "id": number}))
        await ann.until(lambda frame: frame.get("id") == 0)

        stopping = asyncio.create_task(server.stop())
        with pytest.raises(ConnectionClosed, match=r"received 1001.*the server is stopping"):
            await ann.until(lambda _: False)
        assert await stopping == 0
        half_asked.close()

    acknowledged = {
        str(frame["id"]) for frame in ann.frames if frame["type"] == "ok" and frame["id"] is not None
    }
    stored = {
        json.loads(body)["text"]
        for (body,) in execute(db, "SELECT body FROM table_event WHERE kind = 'chat'")
    }
    assert "0" in acknowledged <= stored
    assert len(engines) == 2
    for engine in engines:
        with pytest.raises(ProcessLookupError):
            os.kill(engine, 0)
    assert {line.split()[2] for line in server.errors.splitlines()} == {"INFO"}
    assert server.errors.endswith(" stopped\n")


async def test_a_server_whose_database_is_no_longer_its_own_ends_and_says_why(tmp_path):
    db = str(tmp_path / "club.db")
    async with ServerProcess(tmp_path, db=db) as server, bare_socket(server.url, name="Ann") as ann:
        with unwritable(tmp_path):
            await ann.send("create_table")
            execute(db, "DELETE FROM tenant")

            assert await server.process.wait() == 2
    assert server.errors.splitlines()[-1].startswith("overcall: another Overcall server has taken over")

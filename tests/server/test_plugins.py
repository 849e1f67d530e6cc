"""An engine that the operator plugs in plays its seat, and can cost the table nothing but a notice."""

import asyncio
import json
import logging
import os
import re
import shlex
import sys
from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path

import pytest

from overcall_protocol.errors import OvercallError
from overcall_server.engines import process
from overcall_server.engines.plugins import Plugin, require_answer
from overcall_server.engines.shares import Lane, Share
from overcall_server.logs import ENGINE_OUTPUT
from overcall_server.serving import serving
from overcall_server.settings import read_settings
from tests.support.command import printed
from tests.support.engines import QUICK_ENGINE, requests_in
from tests.support.members import ONE_BOARD, Hall
from tests.support.players import UNHURRIED, Guests, make_moves, play_out, refusal
from tests.support.processes import OVERCALL
from tests.support.servers import ServerProcess, running_server
from tests.support.sockets import bare_socket
from tests.support.waiting import eventually
from tests.support.web import metrics

PAGE = (Path(__file__).parents[2] / "docs" / "engines.md").read_text(encoding="utf-8")

ALERTER = """import json, sys
for line in sys.stdin:
    said = {"call": "P", "alert": True, "explanation": "forcing"}
    print(json.dumps({"id": json.loads(line)["id"], **said}), flush=True)"""


def script(source):
    return (sys.executable, "-Sc", source)


@pytest.fixture
def docs_engine(tmp_path):
    """The command for the engine that the page shows."""
    [source] = re.findall(r"```python\n(.*?)```", PAGE, re.DOTALL)
    assert len(source.splitlines()) <= 22
    (tmp_path / "simple engine.py").write_text(source)
    return shlex.join([sys.executable, str(tmp_path / "simple engine.py")])


@asynccontextmanager
async def with_plugin(folder, **settings):
    """Guests at a server whose engine `mine` misbehaves as `folder/mine` says."""
    plugins = {"mine": (*QUICK_ENGINE, str(folder / "mine"))}
    async with running_server(folder, plugins=plugins, **settings) as url, Guests(url) as guests:
        yield guests


async def north_against(guests, bots, **options):
    """North, on turn to open, and the list that the table's notices go into."""
    notices = []
    north = await guests.connect("North", on_update=lambda update: notices.extend(update.events))
    await north.create_table(seat="N", bots=bots, options=UNHURRIED | options)
    await north.wait_for(lambda view: view.legal.calls)
    return north, notices


def failures(notices):
    return [(each.type, each.reason) for each in notices if each.type.endswith("_failed")]


async def test_the_engine_in_the_docs_is_seated_by_name_and_finishes_a_board(tmp_path, docs_engine):
    async with (
        ServerProcess(
            tmp_path, "--engine", f"simple={docs_engine}", "--engine", f"B.2={docs_engine}"
        ) as server,
        Guests(server.url) as guests,
        bare_socket(server.url, name="Ann") as ann,
    ):
        north, notices = await north_against(guests, "simple")
        await north.send("set_level", seat="W", level="B.2")

        [[board]] = await play_out([north])

        await ann.send("join", table=north.view.id)
        assert ann.welcome["bots"] == ["fast", "strong", "simple", "B.2"]
        assert [seat["bot"] for seat in ann.update["view"]["seats"].values()] == [
            None,
            "simple",
            "simple",
            "B.2",
        ]
        assert "engine.py" not in json.dumps(ann.frames) + str(await metrics(server.url))
        assert (await metrics(server.url))["plugin_moves_total B.2 answered"] == 14
    assert (board.fair, len(board.view.cards), failures(notices)) == (True, 52, [])
    held = board.view.hands["E"].replace(".", "")
    assert board.view.cards[0][1] == min(held, key="AKQJT98765432".index)


def test_the_engine_in_the_docs_plays_in_the_arena(docs_engine):
    arguments = ("--boards", 4, "--play", "real", "--jobs", 1, "--json")

    report = json.loads(printed("arena", docs_engine, docs_engine, *arguments))

    assert {len(result["open"]["cards"]) for result in report["results"]} - {0} == {52}


async def test_a_plugin_is_sent_only_decide_and_our_engines_do_the_rest(tmp_path):
    async with with_plugin(tmp_path) as guests:
        north, notices = await north_against(guests, "mine")
        await north.send("explain")
        await north.send("hint")
        await north.send("call", call="7NT")
        await make_moves({"N": north}, until=lambda board: board.cards)
        (tmp_path / "orders").write_text("refuse")
        await north.send("claim", tricks=13)
        await north.send("step_away")
        await north.wait_for(lambda view: view.board.outcome)

    assert {request["kind"] for request in requests_in(tmp_path, "mine")} == {"decide"}
    ours = requests_in(tmp_path)
    assert {request["kind"] for request in ours} == {"explain", "decide", "reason", "claim"}
    assert {request["seat"] for request in ours if request["kind"] == "decide"} == {"N"}
    assert failures(notices) == []


@pytest.mark.parametrize(
    ("fault", "reason"),
    [
        ("die", "crashed"),
        ("hang", "timeout"),
        ("rubbish", "garbled"),
        ("unheld", "illegal"),
        ("error", "refused"),
    ],
)
async def test_our_bot_makes_the_moves_of_an_engine_that_fails(tmp_path, caplog, fault, reason):
    async with with_plugin(tmp_path, engine_grace_seconds=0.01 if fault == "hang" else 60) as guests:
        await eventually(lambda: requests_in(tmp_path, "mine"))
        north, notices = await north_against(guests, "mine")
        (tmp_path / "mine").write_text(fault)

        [[board]] = await play_out([north])

        counts = await metrics(guests.url)
    assert (board.fair, len(board.view.cards)) == (True, 52)
    assert set(failures(notices)) == {("engine_failed", reason)}
    assert len(requests_in(tmp_path)) == len(failures(notices)) >= 13
    assert caplog.text.count("to see what the engine mine wrote") == 1
    assert not any(words in caplog.text for words in ("<<<", '"hand"', "bad_request"))
    assert ("the engine mine answered with an error" in caplog.text) == (fault == "error")
    if fault in ("die", "hang", "rubbish"):
        # So the table has waited for it once.
        assert counts[f"plugin_moves_total mine {reason}"] == 1


async def test_a_faulty_answer_is_logged_if_the_operator_asks(tmp_path, caplog):
    caplog.set_level(logging.WARNING, ENGINE_OUTPUT.name)
    # A second process could spend the one illegal answer on the request that shows that it has started.
    async with with_plugin(tmp_path, plugin_processes=1) as guests:
        await eventually(lambda: requests_in(tmp_path, "mine"))
        north, notices = await north_against(guests, "mine")
        (tmp_path / "mine").write_text("illegal-once")
        await north.send("call", call="7NT")
        await eventually(lambda: failures(notices))
        (tmp_path / "mine").write_text("rubbish")

        await make_moves({"N": north})

    assert re.search(r'the engine mine answered \{.*"call": "XX".*\} to \{.*"calls": \["7NT"\]', caplog.text)
    assert "the engine mine answered: <<<" in caplog.text


async def test_an_engine_hears_what_the_opposing_bots_alert_and_not_its_partner(tmp_path):
    plugins = {"mine": (*QUICK_ENGINE, str(tmp_path / "mine")), "alerter": script(ALERTER)}
    async with running_server(tmp_path, plugins=plugins) as url, Guests(url) as guests:
        north, _ = await north_against(guests, "mine")
        await north.send("set_level", seat="E", level="alerter")

        await north.send("call", call="7NT", explanation="a gamble")

        await north.wait_for(lambda view: view.board.contract)
    heard = {each["seat"]: each["alerts"] for each in requests_in(tmp_path, "mine") if each["calls"]}
    assert heard == {"S": {"1": "forcing"}, "W": {"0": "a gamble"}}


async def test_a_benched_engine_has_its_seats_back_once_it_answers(tmp_path):
    async with with_plugin(tmp_path) as guests:
        north, notices = await north_against(guests, "mine", pace_ms=10)
        (tmp_path / "mine").write_text("die")
        await make_moves({"N": north}, 2)
        (tmp_path / "mine").unlink()
        assert failures(notices)

        async with asyncio.timeout(120):
            while failures(notices):
                notices.clear()
                await play_out([north])

        assert (await metrics(guests.url))["plugin_moves_total mine answered"] >= 13


async def test_a_slow_engine_holds_up_none_of_our_bots(tmp_path):
    (tmp_path / "mine").write_text("wait")
    async with with_plugin(tmp_path) as guests:
        waiting = [(await north_against(guests, "mine"))[0] for _ in range(3)]
        for north in waiting:
            await north.send("call", call="1NT")

        await play_out([(await north_against(guests, "fast"))[0]])

        assert [len(north.view.board.calls) for north in waiting] == [1, 1, 1]


async def test_a_queue_that_is_longer_than_one_moves_time_is_no_fault(tmp_path):
    (tmp_path / "mine").write_text("slow")
    plugin = Plugin("mine", (*QUICK_ENGINE, str(tmp_path / "mine")), 1)
    request = {"dealer": "N", "calls": [], "seed": 1}
    async with AsyncExitStack() as stack:
        stack.push_async_callback(plugin.close)
        await plugin.ask(request, 60, Share(Lane.PLAY), dict)

        answers = await asyncio.gather(*(plugin.ask(request, 2, Share(Lane.PLAY), dict) for _ in range(25)))

    assert [answer["call"] for answer in answers] == ["1C"] * 25


async def test_an_engines_words_are_cut_to_one_plain_line(tmp_path):
    (tmp_path / "mine").write_text("wordy")
    async with with_plugin(tmp_path) as guests:
        north, notices = await north_against(guests, "mine")
        await north.send("call", call="7NT")

        said = (await north.wait_for(lambda view: view.board.calls[1:])).board.calls[1].meaning.explanation

    assert (said[:12], len(said) <= 500, said.isprintable(), failures(notices)) == (
        "[2J ? long [",
        True,
        True,
        [],
    )


async def test_a_host_can_name_only_the_servers_bots(tmp_path):
    async with with_plugin(tmp_path) as guests:
        north = await guests.connect("North")
        assert await refusal(north, "create_table", bots="yours") == "unknown_bot"
        await north.create_table(seat="N")
        await north.send("add_bot", seat="E", level="mine")

        assert await refusal(north, "add_bot", seat="S", level="Mine") == "unknown_bot"
        assert await refusal(north, "set_level", seat="E", level="python") == "unknown_bot"
        assert await refusal(north, "set_level", seat="E", level="python bot.py") == "bad_message"
        assert [seat and seat.bot for seat in north.view.seats.values()] == [None, "mine", None, None]


async def test_an_event_seats_an_engine_by_name_and_opens_no_seat_to_a_program(tmp_path):
    async with with_plugin(tmp_path, tm_port=0) as guests, Hall(guests.url) as hall:
        olga, ann = await hall.started("Ann", tables=2, bots="mine", **ONE_BOARD)
        assert [seat["bot"] for seat in ann.table["seats"].values()].count("mine") == 3
        assert await ann.refusal("invite_program", seat="E") == "not_in_event"
        assert await ann.refusal("create_event", options={"bots": "yours"}) == "unknown_bot"
        assert await olga.refusal("configure_event", options={"bots": "yours"}) == "unknown_bot"
        assert await olga.refusal("substitute", player=ann.id, level="yours") == "unknown_bot"

        await olga.send("substitute", player=ann.id, level="mine")

        await olga.stage("finished")
    assert (len(requests_in(tmp_path, "mine")) > 104, requests_in(tmp_path)) == (True, [])


async def test_a_table_outlives_its_engine(tmp_path):
    async with with_plugin(tmp_path) as guests:
        north, _ = await north_against(guests, "mine")
        token, table = north.token, north.view.id
    async with running_server(tmp_path) as url, Guests(url) as guests:
        notices = []
        north = await guests.connect(token=token, on_update=lambda update: notices.extend(update.events))
        await north.join(table)

        await make_moves({"N": north})

    assert set(failures(notices)) == {("engine_failed", "missing")}


@pytest.mark.parametrize(
    "given",
    [
        {"plugins": [" a = python 'my bot.py' --x=1"]},
        {"assignments": ["plugins=a=python 'my bot.py' --x=1"]},
        {"assignments": ["""plugins={"a": "python 'my bot.py' --x=1"}"""]},
        {"assignments": ['plugins={"a": ["python", "my bot.py", "--x=1"]}\r']},
    ],
)
def test_an_engine_can_be_given_in_several_ways(given):
    assert read_settings(**given).plugins == {"a": ("python", "my bot.py", "--x=1")}


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ({"plugins": ["python bot.py"]}, "NAME=COMMAND"),
        ({"plugins": ["my bot=python bot.py"]}, "NAME=COMMAND"),
        ({"plugins": ["a= "]}, "the command for a must be"),
        ({"plugins": ["Fast=python"]}, "already a bot called Fast"),
        ({"plugins": ["a=python", "A=python"]}, "already a bot called A"),
        ({"plugins": ["a=python 'bot.py"]}, "the command for a cannot be read"),
        ({"plugins": '{"a": 1}'}, "the command for a must be"),
        ({"plugins": "{a: b}"}, "JSON object"),
        (
            {"plugins": ["a=no-such-program -x"]},
            "the engine a names the program 'no-such-program', which cannot be found",
        ),
        ({"plugins": {"a": [__file__]}}, "put its interpreter first"),
        ({"engine_command": '["no-such-program"]'}, "engine_command names the program 'no-such-program'"),
    ],
)
async def test_a_bad_engine_stops_the_server_before_it_has_made_anything(tmp_path, flags, cause):
    with pytest.raises(OvercallError, match=cause):
        async with serving(read_settings(port=0, db=str(tmp_path / "club.db"), **flags)):
            pass

    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("print('Bot 1.0'); input()", "the answer is not a JSON object: 'Bot 1.0'"),
        ("input(); print({})", "the answer does not carry the request's id: '{}'"),
        ("input(); input()", "no answer in 0.1 s; an engine must flush its output after each line"),
    ],
)
async def test_an_engine_that_fails_its_first_request_is_named_with_the_cause(monkeypatch, source, cause):
    if "flush" in cause:
        monkeypatch.setattr(process, "_STARTUP_SECONDS", 0.1)

    with pytest.raises(OvercallError, match=re.escape(f"the engine mine did not start: {cause}")):
        await require_answer("mine", script(source))


async def serve_with(folder, *command):
    return await asyncio.create_subprocess_exec(
        *(*OVERCALL, "serve", "--port", "0", "--db", str(folder / "club.db")),
        *("--engine", f"good={shlex.join(script(ALERTER))}", "--engine", f"mine={shlex.join(command)}"),
        stdout=asyncio.subprocess.PIPE,
        stderr=asyncio.subprocess.PIPE,
    )


async def test_a_mistyped_script_stops_the_server_with_its_last_words(tmp_path):
    server = await serve_with(tmp_path, sys.executable, str(tmp_path / "typo.py"))
    try:
        out, err = await asyncio.wait_for(server.communicate(), 60)
    finally:
        if server.returncode is None:
            server.terminate()

    assert (server.returncode, out, list(tmp_path.iterdir())) == (2, b"", [])
    assert re.search(rb"the engine mine said as it started: .*typo\.py", err)
    assert err.splitlines()[-1] == b"overcall: the engine mine did not start: it ended without an answer"


async def test_the_server_can_be_stopped_while_it_waits_for_an_engine(tmp_path):
    pid = tmp_path / "pid"
    source = f"import os, time; input(); open({str(pid)!r}, 'w').write(str(os.getpid())); time.sleep(100)"
    server = await serve_with(tmp_path, *script(source))
    await eventually(lambda: pid.exists() and pid.read_text())

    server.terminate()

    out, err = await server.communicate()
    assert (server.returncode, out, b"Traceback" in err) == (0, b"", False)
    with pytest.raises(ProcessLookupError):
        os.kill(int(pid.read_text()), 0)

"""Whatever an engine does, the table makes up no move, and goes on when it can."""

import json
import sys
from importlib.util import find_spec
from pathlib import Path

import pytest

from overcall_protocol.dealing import Transcript, verify
from overcall_protocol.errors import OvercallError
from overcall_protocol.rules import Deal, Seat
from tests.support.command import overcall_process
from tests.support.engines import requests_in
from tests.support.members import ONE_BOARD, Hall
from tests.support.players import UNHURRIED, Guests, play_out
from tests.support.servers import running_server


async def east_after_a_bots_turn(guests):
    """East, and why the bot failed, once the bot in North has made the first call or held the table up."""
    notices = []
    east = await guests.connect("East", on_update=lambda update: notices.extend(update.events))
    await east.create_table(seat="E", bots="fast", options=UNHURRIED)
    await east.wait_for(lambda view: view.legal.calls or (view.board and view.board.stall))
    return east, [notice.reason for notice in notices if notice.type == "bot_failed"]


@pytest.mark.parametrize("fault", ["die-once", "rubbish-once"])
async def test_an_engine_that_fails_once_is_started_again_and_asked_again(guests, tmp_path, fault):
    (tmp_path / "orders").write_text(fault)

    east, failures = await east_after_a_bots_turn(guests)

    assert (failures, east.view.board.calls[0].call) == ([], "1C")
    assert not (tmp_path / "orders").exists()


@pytest.mark.parametrize(
    ("fault", "reason"),
    [
        ("die", "crashed"),
        ("hang", "timeout"),
        ("rubbish", "garbled"),
        ("illegal", "illegal"),
        ("error", "refused"),
    ],
)
async def test_an_engine_that_keeps_failing_is_waited_for_and_the_table_is_told_why(tmp_path, fault, reason):
    (tmp_path / "orders").write_text(fault)
    grace = 0.01 if fault == "hang" else 60
    async with running_server(tmp_path, engine_grace_seconds=grace) as url, Guests(url) as guests:
        east, failures = await east_after_a_bots_turn(guests)
        board = east.view.board
        assert (failures, board.calls, board.stall.seat, board.stall.reason) == ([reason], (), "N", reason)
        (tmp_path / "orders").unlink()

        [[board]] = await play_out([east])

        assert (board.fair, board.view.calls[0].call, board.view.stall) == (True, "1C", None)


async def test_a_server_whose_engine_cannot_run_does_not_start(tmp_path):
    with pytest.raises(OvercallError, match="the bots cannot play: it ended without an answer"):
        async with running_server(tmp_path, engine_command=[sys.executable, "-S", "-c", ""]):
            pytest.fail("it started")


@pytest.mark.parametrize("command", ["serve", "demo"])
def test_a_solver_that_cannot_be_loaded_stops_the_start_and_the_cure_is_named(tmp_path, command):
    """A copy of endplay whose library is no library comes first on the path."""
    (tmp_path / "endplay" / "_dds").mkdir(parents=True)
    (tmp_path / "endplay" / "__init__.py").touch()
    for library in Path(find_spec("endplay").origin).parent.glob("_dds/*dds*"):
        (tmp_path / "endplay" / "_dds" / library.name).write_text("not a library")
    where = ("--port", "0", "--db", tmp_path / "club.db") if command == "serve" else ()

    ran = overcall_process(command, *where, PYTHONPATH=str(tmp_path))

    assert (ran.status, "Traceback" in ran.err, "Overcall is at" in ran.out) == (2, False, False)
    assert "solver cannot be loaded" in ran.err.splitlines()[-1]
    assert "install" in ran.err.splitlines()[-1]


async def test_an_organiser_is_told_of_a_silent_bot_and_its_board_counts_as_an_average(tmp_path):
    (tmp_path / "orders").write_text("error")
    async with running_server(tmp_path, host_seconds=0.1) as url, Hall(url) as hall:
        olga, ann = await hall.started("Ann", **ONE_BOARD)
        await olga.until(lambda: olga.log.count("table_stalled") == 2)
        assert "gives no move (refused)" in olga.event["log"][-1]["text"]
        assert (await ann.until(lambda: ann.board["stall"]))["seat"] == "N"

        await olga.send("end_event")

        await olga.stage("finished")
        lines = (await olga.send("get_traveller", board=1))["traveller"]["lines"]
        assert [(line["outcome"]["end"], line["contract"]) for line in lines] == [("abandoned", None)] * 2
        transcript = (await hall.get(f"events/{olga.event['id']}/transcript")).json()
        assert verify([Transcript.model_validate(transcript)]).verified


async def test_an_engine_is_sent_its_own_hand_dummys_after_the_lead_and_nothing_else(guests, tmp_path):
    [north] = (await guests.table("N", spectators_see_all=True)).values()
    await north.send("call", call="1NT", alert=True, explanation="a secret from partner")

    [[board]] = await play_out([north])

    deal = Deal.parse("N:" + " ".join(board.view.hands.values()))
    requests = requests_in(tmp_path)
    assert len(requests) >= 3 + 13
    for request in requests:
        seat, text = Seat(request["seat"]), json.dumps(request)
        faced = {board.view.declarer.partner} if request["cards"] else set()
        assert {place for place in Seat if str(deal[place]) in text} == {seat} | faced
        assert ("a secret from partner" in text) == (seat in "EW")
    assert len({request["seed"] for request in requests}) > len(requests) // 2

"""Whatever an engine does, the table goes on."""

import json
import sys

import pytest

from overcall_protocol.rules import Deal, Seat
from tests.support.engines import requests_in
from tests.support.players import UNHURRIED, Guests, play_out, refusal
from tests.support.servers import running_server


async def east_after_a_bots_turn(guests):
    """The notices, once the bot in North has made the first call."""
    notices = []
    east = await guests.connect("East", on_update=lambda update: notices.extend(update.events))
    await east.create_table(seat="E", bots="fast", options=UNHURRIED)
    await east.wait_for(lambda view: view.legal.calls)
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
async def test_an_engine_that_keeps_failing_costs_the_table_only_a_notice(tmp_path, fault, reason):
    (tmp_path / "orders").write_text(fault)
    grace = 0.01 if fault == "hang" else 60
    async with running_server(tmp_path, engine_grace_seconds=grace) as url, Guests(url) as guests:
        east, failures = await east_after_a_bots_turn(guests)
        assert (failures, east.view.board.calls[0].call) == ([reason], "P")
        (tmp_path / "orders").unlink()

        [[board]] = await play_out([east])

        assert board.fair


async def test_a_board_is_finished_with_no_engine_at_all(tmp_path):
    async with (
        running_server(tmp_path, engine_command=[sys.executable, "-S", "-c", ""]) as url,
        Guests(url) as guests,
    ):
        [north] = (await guests.table("N")).values()
        assert await refusal(north, "explain") == "engine_unavailable"

        [[board]] = await play_out([north])

        assert (board.fair, len(board.view.cards)) == (True, 52)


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

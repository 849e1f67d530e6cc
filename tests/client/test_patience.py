"""The Python client when play is paused, and when it is turned away."""

import asyncio

import pytest

from overcall_protocol.client import Client, CommandRefusedError
from overcall_server.club import limits
from tests.support.cable import Cable
from tests.support.outage import unwritable
from tests.support.players import Guests, make_moves, play_out
from tests.support.servers import running_server
from tests.support.sockets import bare_socket
from tests.support.waiting import eventually
from tests.support.web import http_client, metrics


async def health(url):
    async with http_client(url) as http:
        return (await http.get("/healthz")).raise_for_status().json()["status"]


async def test_a_move_outlasts_an_outage_longer_than_the_clients_patience(tmp_path):
    async with running_server(tmp_path, db=str(tmp_path / "club.db")) as url, Guests(url) as guests:
        told = []
        north = await guests.connect(
            "North", reconnect_seconds=0, on_status=lambda status: told.append(status.paused)
        )
        await north.create_table(seat="N", bots="fast")
        await north.wait_for(lambda view: view.legal.calls)

        with unwritable(tmp_path):
            playing = guests.start(play_out([north]))
            await eventually(
                lambda: metrics(url), lambda seen: seen.get("refusals_total storage_unavailable", 0) > 2
            )
            assert (north.paused, north.view.board.calls, await health(url)) == (True, (), "paused")
        [[board]] = await playing

        assert (board.fair, board.view.calls[0].call, board.view.calls[0].by_bot) == (True, "1NT", False)
        assert (told, north.paused, await health(url)) == ([True, False], False, "ok")


async def test_those_who_only_wait_for_a_bot_or_in_the_lobby_are_told_and_so_is_a_latecomer(tmp_path):
    async with running_server(tmp_path, db=str(tmp_path / "club.db")) as url, Guests(url) as guests:
        (tmp_path / "orders").write_text("wait")
        [south] = (await guests.table("S")).values()
        async with bare_socket(url, name="Idler") as idler:
            with unwritable(tmp_path):
                (tmp_path / "orders").unlink()
                assert (await idler.until(bool))["paused"] is True
                await eventually(lambda: south.paused)
                assert (await guests.connect(token=south.token)).paused

            assert (await idler.until(bool))["paused"] is False
        await south.wait_for(lambda view: view.legal.calls)
        assert not south.paused


async def test_hello_joining_and_reconnecting_recover_from_a_database_that_is_down(tmp_path, postgres):
    async with (
        running_server(tmp_path, db=postgres.new_database()) as url,
        Cable(url) as cable,
        Guests(url) as guests,
        Guests(cable.url) as far,
    ):
        north, friend = await far.connect("North", reconnect_seconds=1), await guests.connect("Friend")
        table = await north.create_table(seat="N", bots="fast")
        await north.wait_for(lambda view: view.legal.calls)
        await asyncio.to_thread(postgres.kill)
        try:
            await eventually(lambda: north.paused and friend.paused)
            cable.unplug()
            cable.plug_in()
            moving, joining = guests.start(make_moves({"N": north}, 1)), guests.start(friend.join(table))
            arriving = guests.start(guests.connect("Newcomer"))
            await asyncio.sleep(2)
            assert not any(task.done() for task in (moving, joining, arriving))
        finally:
            await asyncio.to_thread(postgres.start)

        *_, newcomer = await asyncio.gather(moving, joining, arriving)

        assert (friend.view.id, north.view.board.calls[0].call) == (table, "1NT")
        await eventually(lambda: not any(client.paused for client in (north, friend, newcomer)))
        assert (await play_out([north]))[0][0].fair


async def test_a_full_server_is_an_error_at_first_and_is_waited_for_in_mid_game(
    tmp_path, monkeypatch, caplog
):
    monkeypatch.setattr(limits, "_FULL_SECONDS", 0.5)
    async with (
        running_server(tmp_path, max_connections=1) as url,
        Cable(url) as cable,
        Guests(cable.url) as far,
    ):
        [north] = (await far.table("N")).values()
        with pytest.raises(CommandRefusedError, match="the server is full") as refused:
            await Client(url, keep_files=False).__aenter__()
        assert (refused.value.code, refused.value.retry_after) == ("server_full", 0.5)

        cable.unplug()
        await eventually(lambda: metrics(url), lambda seen: seen["connections websocket"] == 0)
        async with bare_socket(url, name="Squatter"):
            cable.plug_in()
            calling = far.start(north.send("call", call="1NT"))
            await eventually(lambda: "Overcall: the server is full" in caplog.text)
            before, began = (
                (await metrics(url))["refusals_total server_full"],
                asyncio.get_running_loop().time(),
            )
            await asyncio.sleep(1)
            tries = (await metrics(url))["refusals_total server_full"] - before
            assert tries <= 1 + (asyncio.get_running_loop().time() - began) / 0.5
        await calling

        assert north.view.board.calls[0].call == "1NT"


async def test_a_command_that_the_server_could_not_answer_by_id_is_refused_before_it_is_sent(guests):
    ann = await guests.connect("Ann")
    for text in (list(range(300)), "a" * 2**21):
        with pytest.raises(CommandRefusedError, match=r"more than 256 values|longer than"):
            await ann.send("chat", text=text)

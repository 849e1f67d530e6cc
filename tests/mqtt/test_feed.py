"""The public feed shows what anybody may see, and leaves nothing behind."""

import asyncio
import json
import re
import signal
from contextlib import AsyncExitStack

import pytest

from overcall_protocol.rules import Deal, Seat
from overcall_protocol.wire.views import Options
from overcall_server.club import feed as feeds
from overcall_server.mqtt.broker import read_broker
from overcall_server.tables.machine import table_facts
from overcall_server.tables.machine.state import Table
from tests.support.broker import Mosquitto
from tests.support.players import Guests, first_legal, make_moves, play_out
from tests.support.servers import running_server
from tests.support.waiting import eventually

FEED = "overcall/feed/#"


@pytest.fixture
async def club(tmp_path, broker, monkeypatch):
    monkeypatch.setattr(feeds, "_PAUSE_SECONDS", 0)
    async with running_server(tmp_path, mqtt=broker.url("server"), unload_seconds=0.1) as url:
        yield url


@pytest.fixture
async def heard(broker):
    async with broker.listener(FEED) as messages:
        yield messages


def views(heard, kind="tables"):
    return [json.loads(m.payload)["view"] for m in heard if f"/{kind}/" in m.topic.value and m.payload]


async def retained(broker):
    """What a scoreboard that connects now is sent, by the topic's last level."""
    async with broker.listener(FEED) as heard, broker.client("server") as marker:
        await marker.publish("overcall/feed/marker", "end", qos=1)
        await eventually(lambda: any(message.payload == b"end" for message in heard))
    return {m.topic.value.rpartition("/")[2]: json.loads(m.payload) for m in heard if m.retain}


async def shown(broker):
    return set(await retained(broker)) - {"status"}


async def test_no_payload_holds_a_hidden_card_a_seed_or_private_words(guests, heard):
    players = await guests.table(listed=True, spectators_see_all=True)
    north, kibitzer = players["N"], await guests.connect("Kibitzer")
    await kibitzer.join(north.view.id)
    hands = (await kibitzer.wait_for(lambda view: view.board and len(view.board.hands) == 4)).board.hands
    deal = Deal.parse("N:" + " ".join(hands[seat] for seat in Seat))
    await north.send("call", call="1NT", alert=True, explanation="for the opponents only")
    await kibitzer.send("chat", text="an aside")

    # Moves wait for the feed, so that it shows every moment of the board.
    while not north.view.board.outcome:
        step = north.view.board.step
        await eventually(
            lambda step=step: ((views(heard[-1:]) or [{}])[0].get("board") or {}).get("step") == step
        )
        await make_moves(players, 1)
    await eventually(lambda: views(heard, "results"))

    steps = set()
    for message in heard:
        text, board = message.payload.decode(), json.loads(message.payload).get("view", {}).get("board")
        if board and board["phase"] == "over":
            continue
        played = north.view.board.cards[: len(board["cards"])] if board else ()
        faced = {Seat.SOUTH} if played else set()
        public = {*played, *(str(card) for seat in faced for card in deal[seat])}
        assert set(re.findall(r"\b[SHDC][2-9TJQKA]\b", text)) == public
        assert {seat for seat in Seat if str(deal[seat]) in text} == faced
        assert set(re.findall("[0-9a-f]{64}", text)) <= {north.view.board.lock}
        assert not re.search(f"opponents only|an aside|{re.escape(north.token)}", text)
        steps.add(board and board["step"])
    assert len(steps) >= 55
    [result] = views(heard, "results")
    assert result["board"]["hands"] == hands
    assert result["board"]["outcome"] == north.view.board.outcome.model_dump()
    assert result["tally"]["boards"] == 1


async def test_nothing_of_a_duplicate_event_appears(guests, heard):
    ann = await guests.connect("Ann")
    [_] = [board async for board in ann.play_solo(first_legal, options={"tables": 2, "boards_per_round": 1})]

    # The feed is in order, so whatever it had to say of the event comes before this table.
    [host] = (await guests.table("N", listed=True)).values()
    await eventually(lambda: views(heard))

    assert {view["id"] for view in views(heard) + views(heard, "results")} == {host.view.id}


async def test_a_private_table_never_appears_and_an_unlisted_one_is_cleared(guests, heard, broker):
    [private] = (await guests.table("N")).values()
    await play_out([private])
    [host] = (await guests.table("N", listed=True, title='#/+ "x"')).values()
    await eventually(lambda: shown(broker), lambda ids: ids == {host.view.id})
    assert (await retained(broker))[host.view.id]["view"]["options"]["title"] == '#/+ "x"'

    await host.send("configure", options=host.view.options.model_dump() | {"listed": False})
    await eventually(lambda: shown(broker), lambda ids: not ids)
    await play_out([host])
    await asyncio.sleep(0.1)

    assert not any(private.view.id in f"{message.topic} {message.payload}" for message in heard)
    assert [m.payload for m in heard if host.view.id in m.topic.value][-1] == b""
    assert views(heard, "results") == []


@pytest.mark.parametrize("goodbye", [True, False], ids=["everybody leaves", "it goes out of memory"])
async def test_a_table_that_closes_is_cleared(club, broker, goodbye):
    async with Guests(club) as guests:
        host = await guests.connect("Host")
        await host.create_table(seat="N", options={"listed": True})
        await eventually(lambda: shown(broker))
        if goodbye:
            await host.send("leave")

    await eventually(lambda: shown(broker), lambda ids: not ids)


async def test_a_frozen_or_dead_broker_holds_up_no_table_and_loses_no_result(guests, broker):
    [north] = (await guests.table("N", listed=True)).values()
    await eventually(lambda: shown(broker))
    broker.process.send_signal(signal.SIGSTOP)

    [[board]] = await play_out([north])

    await broker.kill()
    # The listener has to be there first, since results are not retained.
    gate, real = asyncio.Event(), feeds.Feed._send_batch

    async def held_back(feed, link):
        await gate.wait()
        await real(feed, link)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(feeds.Feed, "_send_batch", held_back)
        await broker.start()
        async with broker.listener(FEED) as heard:
            gate.set()
            await eventually(lambda: views(heard, "results") and views(heard))
    assert [view["board"]["id"] for view in views(heard, "results")] == [board.view.id]
    now = await retained(broker)
    assert (now["status"], now[north.view.id]["view"]["tally"]["boards"]) == ({"online": True}, 1)


def listed(table_id, seq=1, is_listed=True):
    return Table(table_id, seq, Options(listed=is_listed), host="someone")


async def test_what_a_crashed_server_left_is_cleared_and_another_servers_tables_are_not(tmp_path):
    async with Mosquitto(tmp_path, persistent=True) as broker, AsyncExitStack() as stack:
        address = read_broker(broker.url("server"))
        first, neighbour = feeds.Feed(address, "a" * 64), feeds.Feed(address, "b" * 64)
        stack.push_async_callback(neighbour.close)
        for number in range(30):
            first.note(listed(f"old{number}"), [])
        neighbour.note(listed("theirs"), [])
        await eventually(lambda: shown(broker), lambda ids: len(ids) == 31)
        await broker.stop()
        await eventually(lambda: not first.connected)
        await first.close()
        await broker.start()
        assert len(await shown(broker)) == 31

        second = feeds.Feed(address, "a" * 64)
        stack.push_async_callback(second.close)
        second.note(listed("old7", seq=2), [])

        await eventually(lambda: shown(broker), lambda ids: ids == {"old7", "theirs"})
        await neighbour.close()
        assert await shown(broker) == {"old7"}
        await second.close()
        assert await retained(broker) == {"status": {"online": False}}


async def test_the_status_follows_the_server_and_outlives_a_stale_will(broker):
    feed = feeds.Feed(read_broker(broker.url("server")), "a" * 64)
    async with broker.listener(FEED) as heard, broker.client("server") as earlier:
        await eventually(lambda: heard)

        await earlier.publish(heard[0].topic.value, '{"online":false}', qos=1, retain=True)

        await eventually(lambda: len(heard) == 3)
        await feed.close()
        await eventually(lambda: len(heard) == 4)
    assert [json.loads(message.payload)["online"] for message in heard] == [True, False, True, False]


async def test_without_a_broker_the_backlog_stays_bounded(broker, monkeypatch):
    await broker.kill()
    feed, ended = feeds.Feed(read_broker(broker.url("server")), "a" * 64), [(1, table_facts.Ended(at=0))]
    monkeypatch.setattr(Table, "live_board", None)

    for seq in range(3000):
        feed.note(Table("busy", seq, Options(listed=True), host="someone", board="over"), ended)
        feed.note(listed(f"brief{seq}"), [])
        feed.note(listed(f"brief{seq}", is_listed=False), [])

    assert (feed.backlog, feed.results_dropped) == (1 + feeds.RESULTS_KEPT, 3000 - feeds.RESULTS_KEPT)
    feed.note(listed("busy", is_listed=False), [])
    assert feed.backlog == 0
    await feed.close()


async def test_servers_that_share_a_database_leave_each_others_tables_on_the_feed(tmp_path, broker, postgres):
    shared = {"db": postgres.new_database(), "mqtt": broker.url("server"), "node_seconds": 60}

    async def listed_table(guests):
        await (host := await guests.connect("Ann")).create_table(options={"listed": True})
        return host.view.id

    async with running_server(tmp_path, node="a", **shared) as url, Guests(url) as guests:
        first = await listed_table(guests)
        await eventually(lambda: shown(broker), {first}.__eq__)
        async with running_server(tmp_path, node="b", **shared) as url, Guests(url) as others:
            second = await listed_table(others)
            await eventually(lambda: shown(broker), {first, second}.__eq__)

        await eventually(
            lambda: retained(broker), lambda now: set(now) == {first, "status"} and now["status"]["online"]
        )

"""The WebSocket itself: framing, order, keep-alive and closing."""

import asyncio
import json

import pytest
from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed, InvalidStatus

from overcall_server import alarms
from overcall_server.gateways import websocket
from tests.support.servers import running_server
from tests.support.sockets import bare_socket


async def test_frames_of_every_length_arrive_whole(club):
    """A frame's length is written in one of three ways, which change at 126 and at 65,536 bytes."""
    async with bare_socket(club, name="Ann") as ann:
        lengths = set()
        for length in range(1, 65):
            await ann.socket.send(json.dumps({"type": "sit", "id": "x" * length}))
            reply = await ann.socket.recv()
            assert json.loads(reply)["id"] == "x" * length
            lengths.add(len(reply))
        assert {125, 126, 127} <= lengths

        table = (await ann.send("create_table"))["table"]
        for _ in range(50):
            await ann.send("chat", text="♠" * 500)
        await ann.send("join", table=table, after=0)
        assert "".join(event.get("text", "") for event in ann.update["events"]) == "♠" * 25_000


@pytest.mark.parametrize(
    "pieces",
    [['{"type": "hel', 'lo", "name"', ': "Zoë"}'], [b'{"type": "hello", "name": "Zo\xc3', b'\xab"}']],
)
async def test_a_command_may_come_in_fragments_as_text_or_bytes(club, pieces):
    async with bare_socket(club) as zoe:
        assert (await zoe.ask(pieces))["player"]["name"] == "Zoë"
        await (await zoe.socket.ping())


async def test_text_that_is_not_utf_8_closes_the_socket_and_says_so(club):
    async with bare_socket(club) as ann:
        await ann.socket.send(b"\xff", text=True)
        with pytest.raises(ConnectionClosed, match=r"1007.*UTF-8"):
            await ann.socket.recv()


async def test_there_is_no_socket_at_another_path(club):
    with pytest.raises(InvalidStatus, match="404"):
        await connect(club.replace("http", "ws") + "/other", proxy=None)


async def test_commands_sent_without_waiting_are_answered_in_order_each_after_its_update(club):
    commands = [{"type": "hello"}, {"type": "create_table"}]
    commands += [
        {"type": "chat", "text": "a"},
        {"type": "stand"},
        {"type": "?"},
        {"type": "list_tables"},
    ] * 20
    async with bare_socket(club) as ann:
        for number, command in enumerate(commands):
            await ann.socket.send(json.dumps(command | {"id": number}))
        await ann.until(lambda frame: frame.get("id") == len(commands) - 1)

    assert [frame["id"] for frame in ann.frames if "id" in frame] == list(range(len(commands)))
    assert [frame["type"] for frame in ann.frames[3:]] == ["update", "ok", "error", "error", "ok"] * 20


async def test_what_was_sent_just_before_closing_is_carried_out_and_then_the_sender_is_gone(club):
    async with bare_socket(club, name="Ann") as ann:
        table = (await ann.send("create_table"))["table"]
        async with bare_socket(club, name="Bob") as bob:
            await bob.socket.send(json.dumps({"type": "join", "table": table}))
            await bob.socket.send(json.dumps({"type": "chat", "text": "goodbye"}))
        await ann.until(lambda frame: frame["events"][0]["type"] == "disconnected")

    assert [frame["events"][0]["type"] for frame in ann.frames[3:]] == ["connected", "chat", "disconnected"]


async def test_a_silent_client_is_kept_while_it_answers_pings_and_dropped_when_it_does_not(club, monkeypatch):
    monkeypatch.setattr(websocket, "_QUIET_SECONDS", 0.01)
    monkeypatch.setattr(alarms, "_TICK_SECONDS", 0.01)
    monkeypatch.setattr(websocket, "_PONG_SECONDS", 1.5)
    async with bare_socket(club, name="Ann") as ann, bare_socket(club, name="Bob") as bob:
        await bob.send("join", table=(await ann.send("create_table"))["table"])
        await ann.wait_for(lambda view: len(view["spectators"]) == 2)
        bob.socket.transport.pause_reading()

        await ann.wait_for(lambda view: len(view["spectators"]) == 1)
        await asyncio.sleep(0.1)

        assert (await ann.send("chat", text="still here"))["type"] == "ok"
        bob.socket.transport.abort()


async def test_a_server_that_stops_tells_its_clients_to_come_back(tmp_path):
    async with running_server(tmp_path) as url:
        socket = await connect(url.replace("http", "ws") + "/ws", proxy=None)

    with pytest.raises(ConnectionClosed, match="1001"):
        await socket.recv()

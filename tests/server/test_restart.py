"""A server that is killed, or stopped, comes back with everything that it acknowledged."""

import asyncio

import pytest

from overcall_protocol.dealing import Transcript, verify
from tests.support.players import Guests, make_moves, play_out
from tests.support.servers import ServerProcess, execute, running_server
from tests.support.sockets import bare_socket, locked_table
from tests.support.waiting import eventually
from tests.support.web import http_client

pytestmark = pytest.mark.usefixtures("db")


async def test_a_server_killed_in_the_auction_and_in_the_play_loses_nothing(tmp_path):
    async with ServerProcess(tmp_path) as server, Guests(server.url) as guests:
        players = await guests.table()
        north = players["N"]
        for moves in (2, 11):
            await make_moves(players, moves)
            await north.send("chat", text=f"after {moves} more")
            acknowledged = north.view.board

            await server.kill()
            await server.start()

            # A connection with no memory of its own sees only what the server kept.
            async with bare_socket(server.url, token=north.token) as fresh:
                assert fresh.welcome["tables"] == [north.view.id]
                await fresh.send("join", table=north.view.id)
                assert fresh.update["view"]["board"] == acknowledged.model_dump(mode="json")
                assert f"after {moves} more" in [event.get("text") for event in fresh.update["events"]]
        assert (len(acknowledged.calls), len(acknowledged.cards)) == (4, 9)

        boards = [board for [board] in await play_out(players.values())]

        assert all(board.fair and not board.receipt.partial for board in boards)
        assert not any(player.warnings for player in players.values())
        async with http_client(server.url) as http:
            published = await http.get(f"/api/boards/{acknowledged.id}/transcript")
        assert verify([Transcript(**published.json())], [board.receipt for board in boards]).proved_fair
    assert [line for line in server.errors.splitlines() if " INFO " not in line] == []


@pytest.mark.one_database
async def test_clients_and_bots_in_full_flow_ride_out_a_kill(tmp_path):
    """The chaos run does this to a server on PostgreSQL."""
    async with ServerProcess(tmp_path) as server, Guests(server.url) as guests:
        players = await guests.table("NE", boards=3)
        playing = guests.start(play_out(players.values(), boards=None))
        await players["N"].wait_for(lambda view: view.board and view.board.number == 2 and view.board.cards)

        await server.kill()
        await server.start()

        for boards in await playing:
            assert [(board.view.number, board.fair) for board in boards] == [(1, True), (2, True), (3, True)]


async def test_a_stored_lock_is_resumed(tmp_path):
    async with running_server(tmp_path) as url, bare_socket(url, name="Ann") as ann:
        table, seed = await locked_table(ann)

    async with running_server(tmp_path) as url, bare_socket(url, token=ann.welcome["token"]) as again:
        await again.send("join", table=table)
        await again.ask(seed)

        assert again.welcome["public_key"] == ann.welcome["public_key"]
        assert again.update["view"]["board"]["id"].startswith(seed["set"])


async def test_a_stored_lock_whose_seed_never_comes_is_voided_and_not_dropped(tmp_path):
    async with running_server(tmp_path) as url, bare_socket(url, name="Ann") as ann:
        table, seed = await locked_table(ann)

    async with running_server(tmp_path, seed_seconds=0.01) as url, bare_socket(url, name="Bob") as bob:
        await bob.send("join", table=table, after=0)
        await bob.wait_for(lambda view: view["tally"]["voids"])

    records = [
        event["record"]["text"]
        for frame in bob.frames
        for event in frame.get("events", ())
        if "record" in event
    ]
    assert records[0].startswith(f"overcall/1 lock {seed['set']}")
    assert "\nreason restart\n" in records[1]


async def test_a_command_that_is_sent_again_acts_once_even_after_a_restart(tmp_path):
    create = {"type": "create_table", "id": "c", "seat": "N"}
    chat = {"type": "chat", "id": 1, "text": "hello"}
    async with running_server(tmp_path) as url, bare_socket(url, name="Ann") as ann:
        table = (await ann.ask(create))["table"]
        assert "repeat" not in await ann.ask(chat)
        assert (await ann.ask(chat))["repeat"]

    async with running_server(tmp_path) as url, bare_socket(url, token=ann.welcome["token"]) as again:
        assert (await again.ask(create))["table"] == table
        assert (await again.ask(chat))["repeat"]
        await again.ask(chat | {"text": "the same id, another command"})
        await again.send("join", table=table, after=0)

        said = [event["text"] for event in again.update["events"] if event["type"] == "chat"]
        assert said == ["hello", "the same id, another command"]


async def test_a_create_table_that_is_resent_before_it_is_stored_opens_one_table(club):
    create = {"type": "create_table", "id": "c", "seat": "N"}
    async with bare_socket(club, name="Ann") as ann, bare_socket(club, token=ann.welcome["token"]) as again:
        first, second = await asyncio.gather(ann.ask(create), again.ask(create))

        assert first["table"] == second["table"]
        assert [table["id"] for table in (await again.send("list_tables"))["tables"]] == [first["table"]]


async def test_a_table_is_the_same_from_its_checkpoint_as_from_its_first_event(tmp_path, db):
    async with running_server(tmp_path) as url, Guests(url) as guests:
        [south] = (await guests.table("S")).values()
        await play_out([south], boards=2)
        await south.send("ready")
        before = await south.wait_for(lambda view: view.tally.boards == 2 and view.legal.calls)

    for _ in ("with its checkpoint", "without"):
        async with running_server(tmp_path) as url, Guests(url) as guests:
            again = await guests.connect(token=south.token)
            await again.join(before.id)
            assert again.view == before
        assert execute(db, "UPDATE game_table SET checkpoint = NULL RETURNING id") == [(before.id,)]


async def test_a_board_that_everybody_left_is_finished_and_published_after_a_restart(tmp_path):
    async with running_server(tmp_path) as url, Guests(url) as guests:
        [north] = (await guests.table("N")).values()
        board_id = north.view.board.id
        (tmp_path / "orders").write_text("hang")
        await north.send("leave")
    (tmp_path / "orders").unlink()

    async with running_server(tmp_path) as url, http_client(url) as http:
        address = f"/api/boards/{board_id}/transcript"
        await eventually(lambda: http.get(address), lambda reply: reply.is_success)
        reply = await http.get(address)

    assert verify([Transcript(**reply.json())]).proved_fair

"""The server's side of the two rounds of commitment, with players who do not keep to them."""

from types import SimpleNamespace

import pytest

from overcall_protocol.dealing import Slot, Transcript, seed_commitment, verify
from tests.support.players import UNHURRIED, play_out
from tests.support.servers import running_server
from tests.support.sockets import bare_socket
from tests.support.web import http_client

SEED = "5" * 64


async def commit(socket, after_voids=0):
    view = await socket.wait_for(lambda view: view["dealing"] and view["tally"]["voids"] == after_voids)
    set_id, slot = view["dealing"]["set"], Slot.parse(view["dealing"]["slot"])
    assert (await socket.send("commit", set=set_id, hash=seed_commitment(set_id, slot, SEED)))["type"] == "ok"
    return set_id


async def test_a_silent_seat_contributes_nothing(tmp_path):
    async with running_server(tmp_path, commit_seconds=0.01) as url, bare_socket(url, name="Ann") as ann:
        await ann.send("create_table", seat="N", bots="fast")
        await ann.wait_for(lambda view: view["board"])

    lock = next(event["record"]["text"] for event in ann.update["events"] if "record" in event)
    assert f"seat 1N {ann.welcome['player']['id']} -\nseat 1E bote -\n" in lock


async def test_a_seat_is_left_out_only_after_its_second_void_and_only_once(guests, club):
    honest = await guests.connect("Honest")
    await honest.create_table(seat="N", options=UNHURRIED)
    async with bare_socket(club, name="Spoiler") as spoiler:
        await spoiler.send("join", table=honest.view.id)
        await spoiler.send("sit", seat="E")
        for seat in "SW":
            await honest.send("add_bot", seat=seat)
        for voids in (0, 1):
            set_id = await commit(spoiler, voids)
            await spoiler.wait_for(lambda view: view["dealing"]["stage"] == "seed")
            await spoiler.send("seed", set=set_id, seed="6" * 64)
        await spoiler.wait_for(lambda view: view["board"])
        await spoiler.send("step_away")

        [[board]] = await play_out([honest])

        kinds = [record.text.split()[1] for record in board.transcript.records]
        assert kinds == ["lock", "void", "lock", "void", "lock", "start", "result", "reveal"]
        assert "\nreason mismatch\n" in board.transcript.records[1].text
        assert (board.fair, honest.view.tally.voids) == (True, 2)
        async with http_client(club) as http:
            published = (await http.get(f"/api/boards/{board.view.id}/transcript")).json()
            assert (await http.get("/api/audit")).json()["voids"] == 2
        assert Transcript(**published).records == board.transcript.records
        await honest.send("ready")
        view = await spoiler.wait_for(lambda view: view["dealing"] and view["dealing"]["board"] == 2)
        assert view["dealing"]["slot"] == "1E"


async def test_a_seed_that_never_comes_voids_the_set(tmp_path):
    async with running_server(tmp_path, seed_seconds=0.01) as url, bare_socket(url, name="Ann") as ann:
        await ann.send("create_table", seat="N", bots="fast")
        set_id = await commit(ann)
        await ann.wait_for(lambda view: view["tally"]["voids"])

        assert (await ann.send("seed", set=set_id, seed=SEED))["code"] == "stale"
    records = [
        event["record"] for frame in ann.frames for event in frame.get("events", ()) if "record" in event
    ]
    assert "\nreason missing\n" in records[1]["text"]
    assert verify([Transcript(public_key=ann.welcome["public_key"], records=records[:2])]).verified


@pytest.mark.one_database
async def test_commitments_and_seeds_are_taken_once_and_in_their_turn(club):
    async with bare_socket(club, name="Ann") as ann, bare_socket(club, name="Bob") as bob:
        table = (await ann.send("create_table", seat="N", bots="fast"))["table"]
        first = (await ann.wait_for(lambda view: view["dealing"]))["dealing"]["set"]
        await bob.send("join", table=table)
        assert (await bob.send("commit", set=first, hash=SEED))["code"] == "not_invited"
        await bob.send("sit", seat="E", replace_bot=True)
        await ann.wait_for(lambda view: view["dealing"] and view["dealing"]["set"] != first)

        set_id = await commit(ann)

        assert (await ann.send("commit", set=first, hash=SEED))["code"] == "stale"
        assert (await ann.send("commit", set=set_id, hash=SEED))["code"] == "already_answered"
        assert (await ann.send("seed", set=set_id, seed=SEED))["code"] == "not_now"
        await bob.send("commit", set=set_id, hash=None)
        assert (await bob.send("seed", set=set_id, seed=SEED))["code"] == "not_invited"
        assert (await ann.send("sit", seat="S", replace_bot=True))["code"] == "hand_seen"
        await ann.send("seed", set=set_id, seed=SEED)
        assert ann.update["view"]["board"]["phase"] == "auction"


@pytest.mark.one_database
async def test_careless_clients_that_always_give_one_seed_do_not_make_boards_fail(guests, monkeypatch):
    monkeypatch.setattr("overcall_protocol.client.client.secrets", SimpleNamespace(token_hex=lambda _: SEED))

    boards, _ = await play_out((await guests.table("NE")).values(), boards=2)

    assert boards[1].transcript.records[1].text.count(SEED) == 2
    assert verify([board.transcript for board in boards]).verified

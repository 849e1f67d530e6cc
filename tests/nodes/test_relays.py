"""People who arrive at different servers share tables and events."""

import asyncio
import json
import ssl

import pytest
from websockets.asyncio.client import connect
from websockets.exceptions import InvalidStatus

from overcall_protocol.dealing import Transcript, verify
from overcall_server.nodes.credentials import Contact, new_credentials
from tests.nodes.test_taking_over import owners
from tests.support.members import ONE_BOARD
from tests.support.members import UNHURRIED as UNHURRIED_EVENT
from tests.support.players import UNHURRIED, Guests, play_out
from tests.support.servers import execute
from tests.support.web import http_client


async def metric(house, name):
    async with http_client(house.url) as http:
        lines = (await http.get("/metrics")).text.splitlines()
    return next(float(line.split()[1]) for line in lines if line.startswith(f"overcall_{name} "))


async def test_three_servers_start_at_once_and_their_visitors_play_a_fair_board_at_one_table(nodes):
    houses = await nodes.start_all("abc")
    halls = [await nodes.enter_async_context(Guests(house.url)) for house in houses]
    players = [await halls[place % 3].connect(seat) for place, seat in enumerate("NESW")]
    await players[0].create_table(seat="N", options=UNHURRIED)
    for player, seat in zip(players[1:], "ESW", strict=True):
        await player.join(players[0].view.id, seat=seat)
    await players[1].wait_for(lambda view: view.board)
    assert (await players[1].send("explain")).explained.calls == ()

    boards = await play_out(players)

    assert [(board.fair, board.warnings) for (board,) in boards] == [(True, ())] * 4
    assert [await metric(house, "units") for house in houses] == [1, 0, 0]
    assert await metric(houses[1], "relayed_commands_total") > 10
    assert len({(await house.get("server")).json()["public_key"] for house in houses}) == 1


async def test_a_connection_follows_an_event_on_one_server_while_it_changes_tables_on_others(nodes):
    a, b, c = await nodes.start_all("abc")
    olga, host, ann = await a.member("Olga"), await b.member("Hal"), await c.member("Ann")
    options = UNHURRIED_EVENT | ONE_BOARD | {"admit_all": True}
    event = (await olga.send("create_event", options=options))["event"]
    far = (await host.send("create_table", seat="N"))["table"]
    await ann.send("join_event", event=event)
    await ann.send("enter", partner="bot")
    await ann.send("join", table=far)

    # Replies keep their order, whichever server gives them.
    for number, kind in enumerate(("ready", "list_tables", "get_records", "sit", "list_events")):
        await ann.socket.send(json.dumps({"type": kind, "id": number}))
    await ann.until(lambda: ann.frames[-1].get("id") == 4)
    assert [each["id"] for each in ann.frames if isinstance(each.get("id"), int)] == [0, 1, 2, 3, 4]

    near = (await ann.send("create_table", seat="S"))["table"]
    await host.until(lambda: not host.table["seats"]["E"]["connected"])
    await host.send("chat", text="Has she gone?")
    await olga.send("start_event")
    await ann.give_seed()
    await ann.take_seat()
    await ann.play_board()
    await olga.stage("finished")

    shown = [frame["view"]["id"] for frame in ann.frames if frame["type"] == "update"]
    assert [*dict.fromkeys(shown)] == [far, near, ann.table["id"]]
    assert shown == sorted(shown, key=shown.index)
    for house in (a, b, c):
        transcript = Transcript(**(await house.get(f"events/{event}/transcript")).json())
        assert verify([transcript]).verified
        assert (await house.get(f"events/{event}")).json()["stage"] == "finished"
        assert (await house.get(f"boards/{ann.board['id']}/transcript")).status_code == 200


async def test_a_director_a_learner_and_a_reader_are_served_by_a_server_that_is_not_the_owner(
    nodes, monkeypatch
):
    a, b = await nodes.start_all("ab")
    mabel, zed = (await a.found(nodes.db)).manager, await a.enrol("Zed Zimmermann")
    event = await a.schedule(mabel)
    far_mabel, far_zed = await b.again(mabel), await b.again(zed)
    await b.start(far_mabel, event, far_zed)
    await far_zed.send("call_director")
    await far_mabel.send("go_to_table", table=far_zed.table["sitting"]["table"])
    screen = await far_mabel.until(lambda: next((f for f in far_mabel.frames if f.get("visit")), None))
    assert screen["tables"]
    await far_mabel.send("leave_table")
    await far_zed.play_board()
    await far_mabel.stage("finished")

    async def read(path):
        near, far = [await house.get(f"events/{event}{path}", mabel) for house in (a, b)]
        assert (far.status_code, far.text, far.headers["etag"]) == (200, near.text, near.headers["etag"])
        return far.text

    assert "Zimmermann" in (unadjusted := await read("/pbn"))
    assert "Zimmermann" in await read("/boards/1")
    with monkeypatch.context() as patch:
        patch.setattr("overcall_server.duplicate.journal.fold", pytest.fail)
        await read("/pairs/1")
    await far_mabel.send("adjust", board=1, table=1, ns=60, ew=40, reason="A fouled board")
    assert "A fouled board" in await read("/log")
    assert await read("/pbn") != unadjusted

    again = {"board": far_zed.board["id"], "seat": "S", "options": UNHURRIED}
    table = (await zed.send("play_again", **again))["table"]
    assert (await far_zed.send("play_again", **again))["table"] != table
    await far_zed.send("join", table=table)
    await far_zed.play_board()
    await far_zed.send("deal_again")
    assert (owners(nodes.db)[event], owners(nodes.db)[table]) == ("a", "a")

    await mabel.send("erase_member", member=zed.id, apply=True)
    assert "Zimmermann" not in await read("/pbn") + await read("/boards/1")


async def test_a_relay_has_the_visitors_own_address_and_rights_and_guesses_are_counted_together(nodes):
    a, b = await nodes.start_all("ab", address_tables_per_hour=2, address_wrong_codes_per_hour=2)
    await a.found(nodes.db)
    dora = await a.enrol("Dora", "director")
    club_event = await a.schedule(dora)
    far_dora, guest = await b.again(dora, club_event), await b.member("Gus")

    await far_dora.send("announce", text="Tea")
    assert await guest.refusal("join_event", event=club_event) == "members_only"
    await a.manager.send("change_member", member=dora.id, role="member")
    await far_dora.socket.wait_closed()

    # One who is at no table and follows no event hears of it too.
    idle = await b.again(dora)
    await a.manager.send("revoke", member=dora.id)
    await idle.socket.wait_closed()

    from_afar = {"x-forwarded-for": "192.0.2.7"}
    olga = await a.member("Olga", headers=from_afar)
    event = (await olga.send("create_event", options={"tables": 2}))["event"]
    await olga.send("create_table")
    relayed = await b.member(token=olga.token, event=event, headers=from_afar)
    assert await relayed.refusal("start_event") == "too_many_tables"

    codes = [await each.refusal("sign_in", code="BBBB-BBBB-BBBB") for each in (olga, relayed, olga, relayed)]
    assert codes == ["bad_code", "bad_code", "too_many_codes", "too_many_codes"]


async def test_a_relayed_visitor_is_told_when_the_owner_cannot_store_games(nodes):
    a, b = await nodes.start_all("ab")
    table, bob = (await (await a.member("Ann")).send("create_table"))["table"], await b.member("Bob")
    await bob.send("join", table=table)
    execute(
        nodes.db,
        "CREATE FUNCTION no_room() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE disk_full; END'",
        "CREATE TRIGGER no_room BEFORE INSERT ON table_event EXECUTE FUNCTION no_room()",
    )

    assert await bob.refusal("chat", text="Hello") == "storage_unavailable"

    await bob.until(lambda: [each["paused"] for each in bob.frames if "paused" in each] == [True, False])


async def test_a_link_needs_the_password_and_the_certificate_that_are_in_the_database(nodes):
    a, b = await nodes.start_all("ab")
    table = (await (await a.member("Ann")).send("create_table"))["table"]
    [(text,)] = execute(nodes.db, "SELECT contact FROM tenant WHERE name = 'a'")
    contact, impostor = Contact.model_validate_json(text), new_credentials("")[0]

    async def link(trusted, password):
        headers = {"authorization": f"Bearer {password}"}
        address, context = f"wss://{contact.address}", trusted.caller_context()
        async with connect(address, ssl=context, additional_headers=headers, proxy=None):
            pass

    await link(contact, contact.password)
    with pytest.raises(InvalidStatus, match="403"):
        await link(contact, impostor.password)
    with pytest.raises(ssl.SSLCertVerificationError):
        await link(impostor, contact.password)

    # Something else answers at that address, as far as the second server can tell.
    other = contact.model_copy(update={"certificate": impostor.certificate}).model_dump_json()
    execute(nodes.db, f"UPDATE tenant SET contact = '{other}' WHERE name = 'a'".replace(":", r"\:"))
    bob = await b.member("Bob")
    assert await bob.refusal("join", table=table) == "storage_unavailable"
    # His client then tries another server.
    await asyncio.wait_for(bob.socket.wait_closed(), 30)
    assert await (await b.again(bob)).send("create_table")

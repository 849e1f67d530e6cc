"""Until every table has finished a board, nobody learns of it but those who are playing it."""

from overcall_protocol.dealing import Transcript, verify
from tests.support.members import ONE_BOARD

# Ann and Bob then have a table each, against bots.
APART = {"movement": "howell", "tables": 2}


async def test_a_board_stays_sealed_until_the_last_table_has_finished_it(hall):
    olga, ann, bob = await hall.started("Ann", "Bob", **APART, **ONE_BOARD)
    onlooker, event = await hall.member("Sam", olga.event["id"]), olga.event["id"]
    await onlooker.send("list_events")
    heard = len(onlooker.frames)
    assert ann.you["table"] != bob.you["table"]

    await ann.play_board()

    await ann.until(lambda: ann.you["progress"] == {"1": 1, "2": 0})
    assert len(ann.board["hands"]) <= 2
    assert (bob.you["progress"], onlooker.frames[heard:]) == (None, [])
    assert {
        await member.refusal(ask, board=1)
        for member in (ann, olga)
        for ask in ("get_traveller", "get_records")
    } == {"not_revealed"}
    await olga.send("adjust", board=1, table=1, score_ns=0, reason="Why not")
    assert (
        (await ann.send("list_boards"))["boards"]
        == (await ann.send("get_card", pair=1))["card"]["lines"]
        == []
    )
    secrets = [f"boards/{ann.board['id']}{part}" for part in ("", "/transcript", "/pbn", "/analysis")]
    for path in (
        *secrets,
        f"tables/{ann.table['id']}/pbn",
        f"events/{event}/boards/1",
        f"events/{event}/pbn",
    ):
        assert (await hall.get(path)).status_code == 404, path
    assert len((await hall.get(f"events/{event}/transcript")).json()["records"]) == 2

    await bob.play_board()

    await ann.until(lambda: ann.table["sitting"]["revealed"] and ann.event["stage"] == "finished")
    assert len(ann.board["hands"]) == 4
    assert [board["id"] for board in (await ann.send("list_boards"))["boards"]] == [ann.board["id"]]
    for path in (f"boards/{ann.board['id']}/transcript", f"events/{event}/transcript"):
        assert verify([Transcript.model_validate((await hall.get(path)).json())]).proved_fair


async def test_only_a_tables_players_can_come_to_it_and_they_cannot_change_seats(hall):
    olga, ann, bob = await hall.started("Ann", "Bob", **APART, **ONE_BOARD)

    assert {await other.refusal("join", table=ann.you["table"]) for other in (bob, olga)} == {"no_spectators"}
    assert ann.table["legal"]["seats"] == []
    for command, fields in {
        "sit": {"seat": "N", "replace_bot": True},
        "stand": {},
        "leave": {},
        "abandon": {},
        "configure": {"options": {"spectators_see_all": True, "listed": True}},
    }.items():
        assert await ann.refusal(command, **fields) == "not_in_event"
    assert await ann.refusal("hint") == "hints_off"
    assert await ann.refusal("ask_undo") == "undo_off"
    assert (await bob.send("list_tables"))["tables"] == []


async def test_whoever_has_sat_or_watched_in_a_round_can_take_no_other_seat_in_it(hall):
    olga, ann, bob = await hall.started(
        "Ann", "Bob", **APART, rounds=2, boards_per_round=1, break_seconds=600
    )
    await olga.send("enter")
    await olga.send("watch", table=1)
    assert olga.table["seat"] is None
    assert ann.table["seat"] not in olga.board["hands"]

    await olga.send("substitute", player=ann.id)

    await ann.until(lambda: ann.table is None and ann.you["table"] is None)
    assert await ann.refusal("join", table=olga.table["id"]) == "no_spectators"
    assert await olga.refusal("substitute", player=bob.id, by=ann.id) == "hand_seen"
    assert await olga.refusal("substitute", player=bob.id, by=olga.id) == "hand_seen"
    await bob.play_board()
    await olga.stage("break")
    await olga.send("substitute", player=bob.id, by=olga.id)
    await olga.send("end_round")
    await olga.stage("round", 2)
    assert await olga.refusal("watch", table=1) == "hand_seen"
    assert olga.you["progress"] is None


async def test_a_deal_that_many_tables_played_is_audited_once(hall):
    (olga,) = await hall.started(tables=3, rounds=1, boards_per_round=2)
    await olga.stage("finished")

    audit = await hall.get("audit")

    assert audit.json()["audit"]["deals"] == 2

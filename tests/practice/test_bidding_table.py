"""A table at which a board ends with its auction."""

import pytest

from overcall_protocol.formats import read_records
from overcall_server.club.inspection import inspect
from overcall_server.store.address import database_url
from tests.practice.tables import STAYMAN, bid, bidding_table, calls_of
from tests.support.engines import REAL_ENGINE, requests_in
from tests.support.members import Hall
from tests.support.servers import running_server


async def test_a_pair_bids_against_silent_opponents_and_nothing_is_locked_or_audited(hall, tmp_path, db):
    ann, bob = await hall.member("Ann"), await hall.member("Bob")
    await bidding_table(ann, bob)
    deals = set()

    for number, (first, second) in enumerate([(bob, ann), (ann, bob), (ann, bob)], 1):
        await ann.until(lambda number=number: ann.board["number"] == number)
        assert (list(ann.board["hands"]), ann.board["lock"], ann.table["dealing"]) == (["S"], None, None)
        await bid((first, "1NT"), (second, "3NT"), (first, "P"))
        await ann.until(lambda: ann.board["outcome"])
        assert calls_of(ann.board).removeprefix("P ") == "1NT P 3NT P P P"
        assert ann.board["outcome"] == {"end": "bid", "tricks": None, "score_ns": None}
        deals.add(ann.board["hands"]["S"])
        last = ann.board["id"]
        for player in (ann, bob):
            await player.send("ready")

    assert len(deals) == 3
    assert ann.table["tally"] == {"boards": 3, "ns": 0, "ew": 0, "voids": 0, "abandoned": 0}
    assert [each for each in requests_in(tmp_path) if each["kind"] == "decide"] == []
    assert (await hall.get(f"boards/{last}/transcript")).json()["code"] == "unproven"
    assert (await hall.get("audit")).json()["audit"]["deals"] == 0
    (record,) = read_records((await hall.get(f"boards/{last}/pbn")).text, pytest.fail)
    assert (record.prepared, str(record.contract), record.tricks) == (True, "3NT", None)
    assert inspect(database_url(db)).faults == []


async def test_either_partner_has_it_bid_again_or_played_out_and_a_restart_keeps_the_place(tmp_path):
    async with running_server(tmp_path) as url, Hall(url) as hall:
        ann, bob, watcher = [await hall.member(name) for name in ("Ann", "Bob", "Wes")]
        table = await bidding_table(ann, bob, STAYMAN + "\n" + STAYMAN.replace('"3"', '"7"'))
        await watcher.send("join", table=table)
        assert await ann.refusal("deal_again") == "not_now"
        await bid((ann, "P"), (bob, "P"))
        first = ann.board["id"]
        assert await ann.refusal("deal_again", play_out=True) == "not_now"
        assert await watcher.refusal("deal_again") == "not_now"

        await bob.send("deal_again")
        assert await ann.refusal("deal_again") == "not_now"
        assert (ann.board["repeats"], ann.board["calls"], list(ann.board["hands"])) == (first, [], ["S"])
        await bid((ann, "1NT"), (bob, "3NT"), (ann, "P"))
        await ann.send("deal_again", play_out=True)
        await ann.until(lambda: len(ann.board["cards"]) == 1)
        assert await ann.refusal("ask_undo") == "nothing_to_undo"
        before = ann.board

    async with running_server(tmp_path) as url, Hall(url) as hall:
        ann, bob = await hall.member(token=ann.token), await hall.member(token=bob.token)
        for player in (ann, bob):
            await player.send("join", table=table)
        assert ann.board == before
        await ann.play_board()
        assert (calls_of(ann.board), ann.board["outcome"]["end"]) == ("1NT P 3NT P P P", "played")
        assert ann.table["prepared"] == 1

        await bob.send("deal_again")
        assert (bob.board["bidding_only"], bob.board["calls"], bob.board["repeats"]) == (True, [], first)


async def test_opponents_bid_if_the_pair_wishes_and_a_proved_board_is_always_played(hall, tmp_path):
    ann = await hall.member("Ann")
    await bidding_table(ann, deals=STAYMAN, silent_opponents=False)
    await bid((ann, "7NT"))
    await ann.until(lambda: ann.board["outcome"])
    assert {each["seat"] for each in requests_in(tmp_path) if each["kind"] == "decide"} == {"W", "N", "E"}

    await ann.send("configure", options={"bidding_only": False})
    await ann.send("ready")
    await ann.until(lambda: ann.table["dealing"])
    await ann.send("commit", set=ann.table["dealing"]["set"], hash=None)
    await ann.until(lambda: ann.board and ann.board["lock"])
    await ann.send("configure", options={"bidding_only": True, "silent_opponents": True})
    await ann.play_board()

    assert ann.board["outcome"]["end"] == "played"
    assert await ann.refusal("deal_again") == "not_now"


async def test_the_report_has_the_bots_auction_with_reasons_and_the_odds_of_contracts(tmp_path):
    async with running_server(tmp_path, engine_command=REAL_ENGINE) as url, Hall(url) as hall:
        ann, bob = await hall.member("Ann"), await hall.member("Bob")
        await bidding_table(ann, bob, STAYMAN)
        await bid((ann, "1NT"), (bob, "7NT"), (ann, "P"))
        board = f"boards/{ann.board['id']}"

        bots = (await hall.get(f"{board}/bots")).json()
        assert (calls_of(bots), bots["contract"], bots["declarer"]) in [
            ("1NT P 2C P 2S P 4S P P P", "4S", "S"),
            ("1NT P 3NT P P P", "3NT", "S"),
        ]
        assert [made["by_bot"] for made in bots["calls"][:2]] == [True, False]
        reason = (await hall.get(f"{board}/bots/reasons/2")).json()["reason"]
        assert (reason["call"], reason["hand"]["hcp"]) == (bots["calls"][2]["call"], 11)

        odds = (await hall.get(f"{board}/odds/ns?layouts=8")).json()
        by_name = {each["contract"]: each for each in odds["contracts"]}
        # The pair lacks the ace of clubs, and has four spades, three hearts and two diamonds on any layout.
        assert (odds["layouts"], by_name["7NT"]["made"], by_name["7NT"]["reached"]) == (8, 0, ["table"])
        assert by_name["3NT"]["made"] >= 5
        assert by_name[bots["contract"]]["reached"] == ["bots"]
        assert [odds["contracts"][place]["contract"] for place in (0, -1)] == ["3NT", "7NT"]
        assert -300 <= by_name["7NT"]["score"] <= -150

        for wrong in ("odds/north", "odds/ns?layouts=49", "odds/ns?layouts=x", "bots/reasons/99"):
            assert (await hall.get(f"{board}/{wrong}")).status_code in (400, 404), wrong

"""The clock, and what the organiser can do once play has begun."""

import asyncio
import csv

import pytest

from overcall_protocol.dealing import Transcript, parse_record, verify
from tests.support.members import ONE_BOARD
from tests.support.web import metrics


async def verdict_on(hall, member):
    transcript = (await hall.get(f"events/{member.event['id']}/transcript")).json()
    return verify([Transcript.model_validate(transcript)])


async def ends_of(member, board):
    lines = (await member.send("get_traveller", board=board))["traveller"]["lines"]
    return [line["outcome"]["end"] for line in lines]


async def test_a_pause_stops_the_clock_and_every_table(hall):
    olga, ann = await hall.started("Ann", seconds_per_board=600, **ONE_BOARD)
    await ann.turn()
    ends_at = olga.round["ends_at"]

    await olga.send("pause")

    assert await ann.refusal("call", call="P") == "paused"
    assert (ann.table["sitting"]["paused"], ann.table["legal"]["calls"]) == (True, [])
    left = olga.round["seconds_left"]
    assert (olga.round["ends_at"], 500 < left < 600) == (None, True)
    assert await olga.refusal("pause") == "not_now"
    await olga.send("add_time", seconds=120)
    assert olga.round["seconds_left"] == pytest.approx(left + 120)
    await olga.send("resume")
    assert olga.round["ends_at"] > ends_at + 120
    await ann.play_board()
    await ann.stage("finished")
    assert ann.log == ["start", "pause", "add_time", "resume"]


async def test_when_time_is_up_bots_finish_the_board_and_the_rest_get_the_average(hall):
    olga, ann = await hall.started("Ann", tables=3, rounds=1, boards_per_round=2)
    await olga.until(lambda: olga.you["progress"] == {"1": 0, "2": 2, "3": 2})
    await ann.turn()

    await olga.send("end_round", round=1)

    assert await ann.refusal("call", call="P") == "time_up"
    await olga.stage("finished")
    assert await ends_of(olga, 1) == ["played"] * 3
    assert await ends_of(olga, 2) == ["abandoned", "played", "played"]
    late = (await olga.send("get_card", pair=ann.you["pair"]))["card"]["lines"][1]
    assert (late["points"], late["review"]) == ({"ns": 2, "ew": 2}, None)
    assert (await verdict_on(hall, olga)).proved_fair


async def test_the_clock_alone_takes_an_event_past_somebody_who_never_moves(hall):
    olga, ann = await hall.entries(
        "Ann", rounds=2, boards_per_round=1, seconds_per_board=0.3, break_seconds=0.1
    )
    await olga.send("start_event")
    await ann.give_seed()

    await ann.stage("finished")

    assert ann.log == ["start", "time_up", "time_up"]
    assert (await verdict_on(hall, olga)).verified


async def test_a_bot_stands_in_for_somebody_who_never_comes(hall):
    olga, ann = await hall.entries("Ann", rounds=1, boards_per_round=2, away_seconds=0.05)
    await olga.send("start_event")
    await ann.give_seed()

    await olga.stage("finished")

    assert await ends_of(olga, 2) == ["played", "played"]


async def test_an_event_that_is_ended_early_counts_only_what_was_played(hall):
    olga, ann = await hall.started("Ann", rounds=3, boards_per_round=1, break_seconds=600)
    await ann.play_board()
    await olga.stage("break", 2)
    await olga.send("pause")
    assert await olga.refusal("end_round", round=1) == "stale"

    await olga.send("end_event")

    assert (olga.event["stage"], olga.event["revealed"]) == ("finished", [1, 2, 3])
    assert {standing["boards"] for standing in olga.event["standings"]} == {1}
    assert await ends_of(olga, 3) == ["abandoned"] * 2
    assert (await verdict_on(hall, olga)).proved_fair
    assert (await hall.get("audit")).json()["abandoned"] == 2


async def test_a_substitute_takes_over_in_mid_board_and_the_first_player_can_come_back(hall):
    olga, ann = await hall.started("Ann", **ONE_BOARD)
    await ann.turn()
    hand, sam = ann.board["hands"], await hall.member("Sam", olga.event["id"])
    assert await olga.refusal("substitute", player=ann.id, by=sam.id) == "unknown_player"
    await sam.send("enter")

    await olga.send("substitute", player=ann.id, by=sam.id)
    await sam.take_seat()
    assert sam.board["hands"] == hand
    await olga.send("substitute", player=sam.id, by=ann.id)
    await ann.until(lambda: ann.table is None)
    await ann.take_seat()
    await ann.send("drop_out")

    await olga.stage("finished")
    rulings = [parse_record(line["record"]["text"]) for line in olga.event["log"] if line["record"]]
    assert [ruling.enters for ruling in rulings] == [sam.id, ann.id, "bot1b"]
    assert (await verdict_on(hall, olga)).verified


async def test_an_adjusted_score_is_signed_and_moves_the_standings(hall):
    (olga,) = await hall.started(movement="mitchell", **ONE_BOARD)
    await olga.stage("finished")
    before = olga.event["standings"]

    def scores():
        return [each["score"] for each in sorted(olga.event["standings"], key=lambda each: each["entry"])]

    await olga.send("adjust", board=1, table=2, score_ns=7600, reason="A revoke")
    assert scores() == [0, 100, 100, 0]
    await olga.send("adjust", board=1, table=2, ns=60, ew=40, reason="On appeal")
    assert scores() == [50, 60, 50, 40]
    assert (await verdict_on(hall, olga)).verified
    await olga.send("adjust", board=1, table=2, reason="A mistake")

    assert olga.event["standings"] == before
    assert parse_record(olga.event["log"][-1]["record"]["text"]).number == 3
    assert await olga.refusal("adjust", board=1, table=2, reason="Again") == "not_now"
    assert await olga.refusal("adjust", board=1, table=3, score_ns=0, reason="Where") == "unknown_table"
    assert await olga.refusal("adjust", board=2, table=1, score_ns=0, reason="Which") == "unknown_board"
    assert await olga.refusal("adjust", board=1, table=1, ns=60, reason="Half") == "bad_message"


async def test_players_who_spoil_the_seeds_by_turns_cannot_hold_the_event_up(hall):
    olga, ann, bob, cy = await hall.entries("Ann", "Bob", "Cy", **ONE_BOARD)
    await olga.send("start_event")

    for voids, (spoiler, others) in enumerate(
        [(bob, [ann, cy]), (cy, [ann, bob]), (bob, [ann, cy]), (cy, [ann])], 1
    ):
        await asyncio.gather(spoiler.commit(), *(other.give_seed() for other in others))
        await spoiler.send("event_seed", set=spoiler.set, seed="0" * 64)
        for player in (ann, bob, cy):
            await player.until(lambda player=player, voids=voids: player.event["dealing"]["voids"] == voids)
    blamed = [line["text"].split(" from ")[1] for line in ann.event["log"] if line["type"] == "void"]
    assert blamed == ["Bob.", "Cy.", "Bob.", "Cy."]
    assert bob.you["slot"] is cy.you["slot"] is None
    await ann.give_seed()

    await olga.stage("round")
    await olga.send("end_event")
    await olga.stage("finished")
    assert "4 voided sets" in (await verdict_on(hall, olga)).summary
    assert (await hall.get("audit")).json()["voids"] == 4
    assert (await metrics(hall.url))["voids_total"] == 4


async def test_the_standings_name_everybody_who_played_and_those_who_left_keep_the_event(hall):
    olga, ann, bob = await hall.started("Ann", "Bob", rounds=2, boards_per_round=1, break_seconds=600)
    event, pairs = olga.event["id"], (ann.you["pair"], bob.you["pair"])
    await asyncio.gather(ann.play_board(), bob.play_board())
    await olga.stage("break")
    idle, cat = [await hall.member(name, event) for name in ("Idle", "Cat")]
    for newcomer in (idle, cat):
        await newcomer.send("enter")

    await ann.send("drop_out")
    await olga.send("substitute", player=bob.id, by=idle.id)
    await olga.send("substitute", player=idle.id, by=cat.id)
    await olga.send("end_round")
    await cat.take_seat()
    await cat.play_board()

    await olga.stage("finished")
    earlier = [olga.event["pairs"][pair - 1]["earlier"] for pair in pairs]
    assert [[player["name"] for player in places[1]] for places in earlier] == [["Ann"], ["Bob"]]
    rows = csv.DictReader((await hall.get(f"events/{event}/standings.csv")).text.splitlines())
    names = {int(row["Pair"]): row["Player 2"] for row in rows}
    assert [names[pair] for pair in pairs] == [f"Ann / Bot {pairs[0]}b", "Bob / Cat"]
    for player in (ann, bob, cat):
        assert [each["id"] for each in (await player.send("list_events"))["events"]] == [event]

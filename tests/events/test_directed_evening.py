"""A directed evening on a real server, with the Python client and its witness in every seat."""

import asyncio
import json

import pytest

from overcall_protocol.client.event_state import EventState
from overcall_protocol.duplicate.scales import Weighted
from tests.client.entrants import SMALL, play_through
from tests.events.leaks import CARD
from tests.support.members import ONE_BOARD, Hall
from tests.support.players import make_moves, refusal
from tests.support.servers import running_server


@pytest.fixture
def frames(monkeypatch):
    """The event as each patch leaves it, for any client."""
    heard, after = [], EventState.after
    monkeypatch.setattr(EventState, "after", lambda *given: heard.append(after(*given)) or heard[-1])
    return heard


async def test_calls_rulings_and_a_late_pair_raise_no_alarm_and_verify(guests, frames):
    olga, ed, flo = [await guests.connect(name) for name in ("Olga", "Ed", "Flo")]
    seats = {seat: await guests.connect(seat) for seat in "NSEW"}
    north, east, director = seats["N"], seats["E"], olga.director
    event = await olga.create_event(options=SMALL | {"movement": "mitchell", "boards_per_round": 2})
    for player in seats.values():
        await player.enter_event(event)
    await olga.send("start_event")
    for player in seats.values():
        await player.wait_for(lambda view: view.board)
    # With the bots' table finished, each of this one's is revealed as it ends.
    await olga.wait_for_event(lambda _: (olga.place.progress or {}).get(2) == 2)

    # A question, and a take-back into the auction after dummy has been seen.
    await make_moves(seats, 7)
    question = await east.ask(0, "How strong?")
    await north.wait_for_event(lambda _: north.place.questions)
    await north.send("reply", question=question.id, text="Fifteen or more")
    await east.call_director()
    visit = await director.answer_call()
    assert (list(visit.board.hands), visit.questions[0].answer) == (["S"], "Fifteen or more")
    await director.talk("Was it a slip?", player=east.player.id)
    slip = await director.take_back(1, "A slip of the finger")
    await director.reverse(slip, "It was not")
    await director.take_back(1, "It was")
    await director.leave_table()
    for seat, player in seats.items():
        view = await player.wait_for(lambda view: len(view.board.calls) == 1 and view.board.step > 9)
        assert list(view.board.hands) == [seat]
    assert seats["S"].place.questions == seats["W"].place.questions == ()

    # A disputed claim.
    await make_moves(seats, 4)
    await north.send("claim", tricks=13)
    await east.send("answer", accept=False)
    assert await refusal(seats["W"], "claim", tricks=0) == "disputed"
    assert len((await director.answer_call()).board.hands) == 4
    await director.adjust(1, 2, Weighted.of({7600: 25, -7600: 75}), "A hesitation")
    await director.cancel_board(2, 1, "No time", ns=60)
    await director.rule_claim(8, "A finesse")
    await ed.enter_event(event)
    await flo.enter_event(event)
    await director.seat_late_pair(ed.player.id, flo.player.id, pair=2)
    await director.penalise(3, 0.5, "Slow play")

    everybody = [*seats.values(), ed, flo]
    boards = await asyncio.gather(*map(play_through, everybody))

    assert [[board.view.number for board in each] for each in boards] == [[1, 3, 4]] * 4 + [[3, 4]] * 2
    assert [each.warnings for each in (olga, *everybody)] == [[]] * 7
    for player in (north, ed):
        assert (await player.verify_event()).verified
    line = (await north.send("get_traveller", board=1)).traveller.lines[0]
    assert (line.outcome.score_ns, line.points) == (120, {"ns": 1.5, "ew": 0.5})
    assert sorted(line.type for line in north.event.log if line.record) == [
        *("adjust", "cancel_board", "late_pair", "penalty", "put_back"),
        *("reverse", "rule_claim", "take_back", "take_back"),
    ]
    assert any(each.visit for each in frames)
    for each in frames:
        board = each.visit and each.visit.board
        assert not CARD.search(each.model_dump_json(include={"tables"}))
        assert not board or board.dispute or board.outcome or set(board.hands) <= {"S"}


async def test_a_card_sends_a_director_only_the_screen_and_a_question_sends_partner_nothing(hall):
    olga, *players = await hall.started("N", "S", "E", "W", wishes={}, movement="mitchell", **ONE_BOARD)
    north, south, east, west = players
    await olga.until(lambda: olga.you["progress"] == {"1": 0, "2": 1})

    def screens():
        return [frame["tables"][0] for frame in olga.frames if frame.get("tables")]

    # An announcement comes after all that was on its way.
    await olga.send("announce", text="Ready")
    for each in players:
        await each.until(lambda each=each: "announce" in each.log)
    heard = {each: len(each.frames) for each in (olga, *players)}

    await north.send("call", call="1C")
    await east.send("ask", board=1, position=0)
    await north.until(lambda: north.you["questions"])
    await north.send("reply", question=north.you["questions"][0]["id"], text="Natural")
    await east.until(lambda: east.you["questions"][0]["answer"])
    await olga.until(lambda: screens() and screens()[-1]["waiting_for"] == ["E"])

    kinds = {each: [frame["type"] for frame in each.frames[count:]] for each, count in heard.items()}
    parts = {step["path"].split("/")[1] for frame in olga.frames[heard[olga] :] for step in frame["patch"]}
    assert (parts, kinds[south], kinds[west]) == ({"tables"}, ["update"], ["update"])
    assert not any(frame.get("tables") for each in players for frame in each.frames)
    assert screens()[-1]["since"] >= olga.event["log"][-1]["at"] - 1


async def test_a_late_pair_comes_in_the_middle_of_a_round_and_is_told_nothing_of_the_board_before(
    hall, guests
):
    olga, ann = await hall.started("Ann", movement="mitchell", rounds=1, boards_per_round=2)
    ed = await guests.connect("Ed")
    await ed.enter_event(olga.event["id"])
    await olga.send("seat_late_pair", player=ed.player.id, pair=3)
    await ann.play_board()
    assert (ed.place.late.board, ed.place.table) == (2, None)
    assert await refusal(ed, "join", table=ann.table["id"]) == "no_spectators"

    await ann.send("ready")

    await ed.wait_for(lambda view: view.board)
    prying = await hall.member(token=ed.token)
    await prying.send("join", table=ann.table["id"], after=0)
    assert (prying.frames[1]["snapshot"], prying.board["number"]) == (True, 2)
    assert not any("card" in each or "call" in each for each in prying.frames[1]["events"])
    [board], _ = await asyncio.gather(play_through(ed), ann.play_board())
    assert (board.view.number, board.verdict.verified, ed.warnings) == (2, True, [])


async def test_a_board_that_was_first_seen_as_cancelled_is_played_after_all_with_no_alarm(hall, guests):
    olga, ann = await hall.entries("Ann", rounds=1, boards_per_round=2)
    bob = await guests.connect("Bob")
    await bob.enter_event(olga.event["id"], partner="bot")
    await olga.send("start_event")
    await ann.give_seed()
    table = (await bob.wait_for(lambda view: view.board)).sitting.table
    for board in (1, 2):
        await olga.send("cancel_board", board=board, table=table, reason="The wrong table")
    await bob.send("ready")
    assert (await bob.wait_for(lambda view: view.finished)).board.hands == {}

    await olga.send("reverse", ruling=2, reason="My mistake")

    await bob.wait_for(lambda view: view.board.hands)
    await olga.send("end_event")
    boards = await play_through(bob)
    assert ([each.view.outcome.end == "abandoned" for each in boards], bob.warnings) == ([True, False], [])


async def test_a_dispute_outlasts_a_restart_and_ends_when_the_director_has_left(tmp_path, db):
    async with running_server(tmp_path) as url, Hall(url) as hall:
        olga, *players = await hall.started("N", "S", "E", "W", wishes={}, movement="mitchell", **ONE_BOARD)
        north, south, east, west = players
        for player, call in zip((north, east, south, west), ("1NT", "P", "P", "P"), strict=True):
            await player.send("call", call=call)
        await east.turn()
        await east.send("play", card=east.table["legal"]["cards"][0])
        await north.send("claim", tricks=13)
        await west.send("answer", accept=False)

    async with running_server(tmp_path, host_seconds=2) as url, Hall(url) as hall:
        olga, north = [await hall.member(event=olga.event["id"], token=each.token) for each in (olga, north)]
        await north.take_seat()
        await olga.until(lambda: olga.you["desk"]["calls"])
        assert north.board["dispute"]["tricks"] == 13

        await olga.send("part_event")

        await north.until(lambda: north.table["legal"]["cards"])
        assert (north.board["dispute"], north.event["director_present"]) == (None, False)
        assert '"played_on", "reason": "no_director"' in json.dumps(north.frames)

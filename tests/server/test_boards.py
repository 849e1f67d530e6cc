"""Whole boards over real sockets."""

from itertools import combinations

import pytest

from overcall_protocol.dealing import Transcript, verify
from overcall_protocol.rules import SEATS
from tests.support.engines import REAL_ENGINE
from tests.support.players import UNHURRIED, Guests, first_legal, play_out
from tests.support.servers import running_server
from tests.support.web import http_client

MIXES = ["".join(seats) for size in (1, 2, 3, 4) for seats in combinations("NESW", size)]


@pytest.mark.parametrize("size", [1, 2, 3, 4])
async def test_every_mix_of_people_and_bots_plays_a_board_that_verifies(guests, size):
    for seats in (mix for mix in MIXES if len(mix) == size):
        players = await guests.table(seats)

        for seat, [board] in zip(seats, await play_out(players.values()), strict=True):
            assert board.fair, board.verdict.summary
            assert (str(board.receipt.slot), board.receipt.partial) == (f"1{seat}", False)
            assert len(board.view.cards) == 52
            assert {made.seat for made in board.view.calls if not made.by_bot} == set(seats)
            assert board.transcript.records[1].text.count("\nseed ") == size


async def test_four_bots_play_for_a_spectator_and_prove_nothing(guests):
    watcher = await guests.connect("Watcher")
    await watcher.create_table(bots="fast", options={"boards": 2})

    boards = [board async for board in watcher.play_boards(first_legal)]

    assert [board.view.number for board in boards] == [1, 2]
    assert all(board.verdict.verified and not board.fair and not board.warnings for board in boards)
    assert "not proved fair" in boards[0].verdict.summary


async def test_boards_follow_one_another_with_a_running_score(guests, club):
    players = await guests.table("NS", boards=5)

    boards, _ = await play_out(players.values(), boards=None)

    view = players["N"].view
    scores = [board.view.outcome.score_ns for board in boards]
    assert [board.view.dealer for board in boards] == [*SEATS, "N"]
    assert [board.view.vulnerable for board in boards] == ["none", "ns", "ew", "both", "ns"]
    assert (view.tally.boards, view.finished) == (5, True)
    assert view.tally.ns == sum(score for score in scores if score > 0)
    assert view.tally.ew == sum(-score for score in scores if score < 0)
    async with http_client(club) as http:
        listed = (await http.get(f"/api/tables/{view.id}/boards")).json()
        fetched = [(await http.get(f"/api/boards/{board['id']}/transcript")).json() for board in listed]
    assert [board["outcome"]["score_ns"] for board in listed] == scores
    assert verify([Transcript(**each) for each in fetched], [board.receipt for board in boards]).proved_fair
    history = await players["S"].send("list_boards", before=boards[3].view.id)
    assert [board.number for board in history.boards] == [3, 2, 1]


async def test_a_passed_out_board_scores_nothing_and_is_not_dealt_again(guests):
    players = await guests.table()
    for seat in "NESW":
        await players[seat].send("call", call="pass")

    await players["N"].wait_for(lambda view: view.board.outcome)

    [board] = players["N"].boards
    assert board.fair
    assert (board.view.contract, board.view.outcome.end, board.view.outcome.score_ns) == ("Pass", "passed", 0)
    assert [boards[0].view.number for boards in await play_out(players.values())] == [2] * 4


async def test_the_next_board_waits_for_everybody_until_the_rest_is_over(guests):
    players = await guests.table("NE")
    await play_out(players.values())

    await players["N"].send("ready")
    assert players["N"].view.board.number == 1
    assert not players["N"].view.seats["E"].ready
    await players["N"].send("configure", options={"rest_seconds": 0.01})

    await players["E"].wait_for(lambda view: view.board and view.board.number == 2)


async def test_the_real_engine_bids_explains_hints_and_plays(tmp_path):
    async with running_server(tmp_path, engine_command=REAL_ENGINE) as url, Guests(url) as guests:
        south = await guests.connect("Ann")
        await south.create_table(seat="S", bots="fast", systems={"ns": "precision"}, options=UNHURRIED)
        view = await south.wait_for(lambda view: view.legal.calls)

        explained = (await south.send("explain")).explained
        hint = (await south.send("hint")).hint
        [[board]] = await play_out([south])

        assert [meaning.explanation for meaning in explained.meanings] == [
            made.meaning.explanation for made in view.board.calls
        ]
        assert set(explained.next) == set(view.legal.calls)
        assert all(meaning.explanation for meaning in explained.next.values())
        assert str(hint.call) in view.legal.calls
        assert hint.reason["hand"]["hcp"] == board.receipt.hand.hcp
        assert board.fair
        assert all(made.meaning for made in board.view.calls if made.by_bot)
        async with http_client(f"{url}/api/boards/{board.view.id}") as http:
            analysis = (await http.get("/analysis")).json()
            reason = (await http.get("/reasons/0")).json()["reason"]
        assert len(analysis["costs"]) == len(board.view.cards)
        assert reason["call"] == board.view.calls[0].call

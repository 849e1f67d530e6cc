"""North declares 1NT in all of these, so East leads and South is dummy."""

import asyncio

from overcall_protocol.rules import Card, Contract, Play, Seat
from tests.support.players import caught_up, make_moves, play_out, refusal


async def test_declarers_claim_needs_both_defenders_and_ends_the_board(guests):
    players = await guests.table()
    north, east, south, west = players.values()
    await make_moves(players, 5)

    await north.send("claim", tricks=13)

    assert await refusal(north, "play", card=north.view.board.remaining["S"][0]) == "request_pending"
    assert await refusal(south, "answer", accept=True) == "not_yours"
    await east.send("answer", accept=True)
    assert east.view.board.request.waiting == ("W",)
    await west.send("answer", accept=True)
    [board] = west.boards
    assert (board.view.outcome.end, board.view.outcome.tricks, board.view.outcome.score_ns) == (
        "claim",
        13,
        270,
    )
    assert board.fair
    assert "\nend claim N\ntricks 13\n" in board.transcript.records[2].text


async def test_a_defenders_claim_of_the_rest_is_for_declarer_alone_and_a_refusal_means_play_on(guests):
    players = await guests.table()
    north, east, south, west = players.values()
    await make_moves(players, 5)

    assert await refusal(south, "claim", tricks=7) == "dummy_cannot_act"
    await east.send("claim", tricks=0)
    assert await refusal(west, "answer", accept=True) == "not_yours"
    assert await refusal(west, "withdraw") == "not_yours"
    await north.send("answer", accept=False)
    await west.send("claim", tricks=1)
    await west.send("withdraw")

    assert all(
        board.fair and board.view.outcome.end == "played" for [board] in await play_out(players.values())
    )


async def test_an_undo_goes_back_to_just_before_the_askers_last_action(guests):
    players = await guests.table()
    north, east, south, west = players.values()
    await make_moves(players, 7)
    lead = east.view.board.cards[0]

    assert await refusal(south, "ask_undo") == "dummy_cannot_act"
    await north.send("ask_undo")
    await east.send("answer", accept=True)
    await west.send("answer", accept=False)
    assert len(west.view.board.cards) == 3
    await north.send("ask_undo")
    await east.send("answer", accept=True)
    await west.send("answer", accept=True)
    # Declarer's last action was dummy's card.
    assert (west.view.board.cards, west.view.board.turn) == ((lead,), "S")
    await east.send("ask_undo")
    await north.send("answer", accept=True)

    assert (north.view.board.phase, north.view.board.cards) == ("play", ())
    assert all(board.fair for [board] in await play_out(players.values()))
    assert await refusal(north, "ask_undo") == "board_over"


async def test_once_dummy_has_been_seen_an_undo_stops_short_of_the_auction(guests):
    players = await guests.table()
    north, east, _, west = players.values()
    await make_moves(players, 4)
    assert all("ask_undo" in player.view.legal.commands for player in players.values())
    await make_moves(players, 1)

    assert [await refusal(player, "ask_undo") for player in (north, west)] == ["nothing_to_undo"] * 2
    await east.send("ask_undo")
    await north.send("answer", accept=True)

    await caught_up(players.values(), north)
    for player in players.values():
        assert (player.view.board.cards, "ask_undo" in player.view.legal.commands) == ((), False)
        assert await refusal(player, "ask_undo") == "nothing_to_undo"


async def test_bots_agree_to_an_undo_and_ask_their_engine_about_a_claim(guests, tmp_path):
    players = await guests.table("N")
    north = players["N"]
    await north.send("call", call="7NT")
    await make_moves(players, 1)
    await north.wait_for(lambda view: view.legal.cards)

    await north.send("ask_undo")
    await north.wait_for(lambda view: view.legal.cards and len(view.board.cards) == 1)
    (tmp_path / "orders").write_text("refuse-once")
    await north.send("claim", tricks=13)
    await north.wait_for(lambda view: view.legal.cards)
    await north.send("claim", tricks=13)

    assert (await north.wait_for(lambda view: view.board.outcome)).board.outcome.tricks == 13


async def bot_declares(guests, **options):
    """South, with a bot partner who has opened 1C, and opponents who pass."""
    players = await guests.table("ESW", **options)
    for seat in "ESW":
        await players[seat].wait_for(lambda view: view.legal.calls)
        await players[seat].send("call", call="P")
    return players


async def test_dummy_may_play_the_hand_for_a_bot_declarer(guests):
    players = await bot_declares(guests)
    east, south, _ = players.values()

    assert await refusal(east, "take_over") == "not_now"
    await south.send("take_over")

    assert set(south.view.board.hands) == {"N", "S"}
    assert [await refusal(player, "ask_undo") for player in (south, east)] == ["nothing_to_undo"] * 2
    await east.send("play", card=(await east.wait_for(lambda view: view.legal.cards)).legal.cards[0])
    assert (await south.wait_for(lambda view: view.legal.cards)).legal.claim == (0, 13)
    assert set(east.view.board.hands) == {"E", "S"}
    assert all(board.fair and board.view.taken_over for [board] in await play_out(players.values()))


async def test_a_bot_claims_where_the_table_allows_and_not_again_after_a_refusal(guests, tmp_path):
    (tmp_path / "orders").write_text("claim")
    players = await bot_declares(guests, bots_claim=True)
    asked = []

    def refuse(view):
        asked.append(view.board.request.kind)
        return False

    async def defend(client):
        return [
            board
            async for board in client.play_boards(lambda view: view.legal.cards[-1], boards=1, accept=refuse)
        ]

    [board], _ = await asyncio.gather(defend(players["E"]), defend(players["W"]))

    eleven_tricks = Play.of(Contract.parse("1C", Seat.NORTH), map(Card.parse, board.view.cards[:44]))
    assert board.view.outcome.end == "played"
    assert bool(asked) == bool(eleven_tricks.declarer_tricks)
    assert len(asked) <= 2


async def test_the_host_can_abandon_a_board_which_is_published_and_counted(guests):
    players = await guests.table("NE")
    await make_moves(players, 1)

    await players["N"].send("abandon")

    [board] = players["N"].boards
    assert (board.fair, board.view.outcome.end, board.view.outcome.score_ns) == (True, "abandoned", None)
    assert players["N"].view.tally.model_dump() == {"boards": 1, "ns": 0, "ew": 0, "voids": 0, "abandoned": 1}

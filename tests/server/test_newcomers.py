"""People who come, go and change seats in the middle of a session."""

import pytest

from tests.support.players import Guests, make_moves, play_out, refusal
from tests.support.servers import running_server


async def booking(guests, seats="NE"):
    players, guest = await guests.table(seats), await guests.connect("Guest")
    await guest.join(players["N"].view.id, seat="W")
    await players["N"].wait_for(lambda view: view.booked)
    return *players.values(), guest


async def test_while_two_people_play_a_newcomer_gets_a_bots_seat_from_the_next_board(guests):
    north, east, guest = await booking(guests)
    await guest.send("sit", seat="W", replace_bot=True)
    await guest.send("sit", replace_bot=True)
    other = await guests.connect("Other")
    await other.join(north.view.id)

    assert (guest.view.seat, guest.view.board.hands, guest.view.booked) == (None, {}, {"W": guest.player})
    assert other.view.legal.seats == ("S",)
    assert await refusal(other, "sit", seat="W", replace_bot=True) == "seat_taken"
    assert await refusal(east, "let_in", player=guest.player.id) == "not_host"
    assert await refusal(north, "let_in", player=other.player.id) == "not_now"
    await play_out([north, east])

    view = await guest.wait_for(lambda view: view.seat)
    assert (view.seat, view.booked, view.score.we, view.score.they) == ("W", {}, 0, 0)
    assert (await guest.send("list_boards")).boards == ()
    assert (await north.send("list_boards")).boards[0].players["W"].bot


async def test_a_seat_that_was_left_in_mid_board_is_no_way_round_it(guests):
    north, _, south = (await guests.table("NES")).values()
    await south.send("stand")
    guest = await guests.connect("Guest")

    await guest.join(north.view.id, seat="S")

    assert (guest.view.seat, guest.view.board.hands) == (None, {})
    await south.send("sit", seat="S")
    assert (south.view.seat, south.view.booked) == ("S", {})


async def test_the_host_can_let_a_newcomer_in_and_the_players_are_told_who_saw_a_hand(guests):
    north, east, guest = await booking(guests)

    for _ in range(2):
        await north.send("let_in", player=guest.player.id)

    assert set((await guest.wait_for(lambda view: view.seat)).board.hands) == {"W"}
    assert north.view.hands_seen == {}
    await guest.send("stand")
    assert (await east.wait_for(lambda view: view.hands_seen)).hands_seen == {guest.player.id: ("W",)}
    await play_out([north, east])
    assert east.view.hands_seen == {}


async def test_somebody_who_plays_alone_is_joined_at_once(guests):
    [north] = (await guests.table("N")).values()
    guest = await guests.connect("Guest")

    await guest.join(north.view.id, seat="W")

    assert (guest.view.seat, set(guest.view.board.hands)) == ("W", {"W"})


@pytest.mark.parametrize("how", ["stand", "leave", "disconnect"])
async def test_a_booking_ends_with_its_holders_going(guests, how):
    north, east, guest = await booking(guests)

    await (guest.__aexit__() if how == "disconnect" else guest.send(how))

    await north.wait_for(lambda view: not (view.booked and view.spectators))
    await play_out([north, east])
    assert (await north.wait_for(lambda view: not view.booked)).seats["W"].bot


async def test_a_score_stays_with_whoever_made_it_across_a_move_and_a_restart(tmp_path):
    async with running_server(tmp_path) as url, Guests(url) as guests:
        players = await guests.table("S")
        south = players["S"]
        await make_moves(players)
        made = south.view.board.outcome.score_ns
        await south.send("sit", seat="W", replace_bot=True)
        await south.send("add_bot", seat="S")
        assert made
        assert (south.view.score.we, south.view.score.they) == (max(made, 0), max(-made, 0))
        await south.send("ready")
        await south.wait_for(lambda view: view.board and view.board.number == 2)
        await make_moves({"W": south})
        won = [made, -south.view.board.outcome.score_ns]

    async with running_server(tmp_path) as url, Guests(url) as guests:
        back = await guests.connect(token=south.token)
        await back.join(south.view.id)

        assert back.view.score.we == sum(points for points in won if points > 0)
        assert back.view.score.they == -sum(points for points in won if points < 0)

"""Tricks that are given up: partner may object (Law 68B2), and none may be that cannot be lost."""

import asyncio

import pytest

from tests.support.engines import REAL_ENGINE
from tests.support.players import UNHURRIED, Guests, caught_up, first_legal, make_moves, refusal
from tests.support.servers import running_server

# South declares in spades, and East has the top three.
TOP_TRUMPS = "N:5432.AKQ.AKQ.AKQ AKQ.5432.543.543 JT9876.JT9.JT.JT .876.98762.98762"
# Here it is South who has the top four.
SOLID_TRUMPS = "N:T52.AKQT9.Q6.J74 63.8754.J82.KQT2 AKQJ94.J3.75.A83 87.62.AKT943.965"


async def led_to(guests, deal, contract):
    """Four people who have bid to South's contract, after West's lead; and the notices that South gets."""
    notices, players = [], {}
    for seat in "SWNE":
        heard = (lambda update: notices.extend(update.events)) if seat == "S" else None
        players[seat] = await guests.connect(seat, on_update=heard)
    host = players["S"]
    await host.create_table(seat="S", options=UNHURRIED)
    await host.send("prepare", text=f'[Board "3"]\n[Dealer "S"]\n[Vulnerable "None"]\n[Deal "{deal}"]\n')
    for seat in "WNE":
        await players[seat].join(host.view.id, seat=seat)
    for player in players.values():
        await player.wait_for(lambda view: view.board)

    def choose(view):
        return view.legal.cards[0] if view.legal.cards else "P" if view.board.calls else contract

    await make_moves(players, 5, choose=choose)
    return players, notices


async def test_a_defenders_partner_is_asked_about_a_concession_and_is_not_shown_the_hand(guests):
    players, _ = await led_to(guests, TOP_TRUMPS, "7S")
    south, west, north, east = players.values()

    await west.send("claim", tricks=13)
    await south.send("answer", accept=True)

    await caught_up(players.values(), south)
    assert (east.view.board.request.waiting, set(east.view.board.hands)) == (("E",), set("NE"))
    assert "answer" in east.view.legal.commands
    assert await refusal(north, "answer", accept=True) == "not_yours"
    assert await refusal(east, "answer", accept=True) == "impossible_claim"
    await east.send("answer", accept=False)
    assert (east.view.board.request, east.view.board.outcome) == (None, None)

    await west.send("claim", tricks=10)
    await east.send("answer", accept=True)
    await south.send("answer", accept=True)
    assert south.view.board.outcome.score_ns == -150


@pytest.mark.parametrize(
    ("deal", "contract", "claimer", "refused", "allowed"),
    [
        pytest.param(SOLID_TRUMPS, "4S", "S", (0, 11), 12, id="declarer"),
        pytest.param(TOP_TRUMPS, "7S", "E", (13, 11), 10, id="a defender"),
    ],
)
async def test_nobody_may_concede_a_trick_that_their_own_cards_cannot_lose(
    guests, deal, contract, claimer, refused, allowed
):
    players, notices = await led_to(guests, deal, contract)

    for tricks in refused:
        assert await refusal(players[claimer], "claim", tricks=tricks) == "impossible_claim"
    await players[claimer].send("claim", tricks=allowed)

    await caught_up([players["S"]], players[claimer])
    assert [notice.tricks for notice in notices if notice.type == "claimed"] == [allowed]


@pytest.mark.parametrize("partner", ["a bot", "a program"])
async def test_a_partner_who_would_accept_anything_objects_for_a_sure_trick(guests, partner):
    players, notices = await led_to(guests, TOP_TRUMPS, "7S")
    south, west, _, east = players.values()
    await west.send("claim", tricks=13)
    await south.send("answer", accept=True)

    async def play():
        if partner == "a bot":
            return await east.send("step_away")
        return [board async for board in east.play_boards(first_legal, accept=lambda _: True)]

    playing = asyncio.create_task(play())
    view = await south.wait_for(lambda view: not view.board.request)
    playing.cancel()
    await asyncio.wait([playing])

    assert view.board.outcome is None
    assert [(each.seat, each.reason) for each in notices if each.type == "answered"][1] == ("E", "refused")


@pytest.mark.parametrize(
    ("deal", "contract", "claimer", "tricks", "bots", "why"),
    [
        pytest.param(
            TOP_TRUMPS, "7S", "W", 13, "E", "its own cards are sure of a trick", id="partner objects"
        ),
        pytest.param(TOP_TRUMPS, "7S", "S", 3, "WE", "cannot be lost", id="as the cards lie"),
        pytest.param(SOLID_TRUMPS, "4S", "S", 13, "WE", "not certain", id="too many"),
    ],
)
async def test_the_real_bot_refuses_and_the_claimer_is_told_why(
    tmp_path, deal, contract, claimer, tricks, bots, why
):
    async with running_server(tmp_path, engine_command=REAL_ENGINE) as url, Guests(url) as guests:
        players, notices = await led_to(guests, deal, contract)
        await players[claimer].send("claim", tricks=tricks)

        for seat in bots:
            await players[seat].send("step_away")

        await caught_up([players["S"]], players[claimer])
        view = await players["S"].wait_for(lambda view: not view.board.request)
        [answer] = [notice for notice in notices if notice.type == "answered"]
        assert (view.board.outcome, answer.seat in bots, answer.reason) == (None, True, "refused")
        assert why in answer.text

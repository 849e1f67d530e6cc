"""Pairs with no stated system, cards over HTTP, and the reason for a card that is played."""

import pytest

from overcall_protocol.client import CommandRefusedError
from tests.support.engines import REAL_ENGINE
from tests.support.players import UNHURRIED, Guests, make_moves, play_out, refusal
from tests.support.servers import running_server
from tests.support.web import http_client

LINK = "https://example.org/cards/ours.pdf?v=2"
DEAL = '[Dealer "S"]\n[Deal "N:T74.KQ953.K63.Q8 85.JT8.QT92.KT74 AQJ2.A42.A87.J53 K963.76.J54.A962"]\n'


def played(view):
    return view.systems.ns, view.systems.ew


async def test_two_people_state_no_system_until_they_choose_one_and_a_bots_partner_plays_sayc(guests):
    players = await guests.table("NSE")
    north, south = players["N"], players["S"]
    assert played(north.view) == played(north.view.board) == ("unstated", "sayc")

    await south.send("set_system", side="ns", system="sayc")
    assert (played(south.view), played(south.view.board)) == (("sayc", "sayc"), ("unstated", "sayc"))
    await south.send("set_system", side="ns", system="unstated")
    await play_out(players.values())
    await south.send("stand")
    await north.send("add_bot", seat="S")

    assert played(north.view) == ("sayc", "sayc")


async def test_a_link_outlasts_a_restart_and_goes_with_a_new_system_or_a_new_pair(tmp_path):
    async with running_server(tmp_path) as url, Guests(url) as guests:
        players = await guests.table()
        for seat, side in (("N", "ns"), ("E", "ew")):
            await players[seat].send("set_system", side=side, system="unstated", link=f" {LINK} ")
        assert await refusal(players["E"], "set_system", side="ns", system="unstated") == "not_yours"
        await play_out(players.values(), boards=2)

    async with running_server(tmp_path) as url, Guests(url) as guests:
        east = await guests.connect(token=players["E"].token)
        await east.join(players["E"].view.id)
        north = await guests.connect(token=players["N"].token)
        await north.join(east.view.id)
        assert north.view.links == {"ns": LINK, "ew": LINK}
        await north.send("set_system", side="ns", system="precision")
        assert north.view.links == {"ew": LINK}
        await east.send("stand")
        assert east.view.links == {}


async def test_a_link_is_a_plain_web_address_and_stands_only_for_no_system(guests):
    ann = await guests.connect("Ann")
    await ann.create_table(seat="S")
    for link in (
        *("javascript:alert(1)", "data:text/html,x", "ftp://example.org/", "//example.org", "https://", ""),
        *("https://example.org@example.com/", "https://example.org/a b", "https://exam\nple.org", "http://["),
        "https://example.org/" + "a" * 500,
    ):
        with pytest.raises(CommandRefusedError, match="the link to your card"):
            await ann.send("set_system", side="ns", system="unstated", link=link)

    assert await refusal(ann, "set_system", side="ns", system="sayc", link=LINK) == "bad_message"
    assert ann.view.links == {}


async def test_the_real_engine_describes_cards_explains_only_stated_ones_and_says_why_it_plays(tmp_path):
    async with (
        running_server(tmp_path, engine_command=REAL_ENGINE) as url,
        Guests(url) as guests,
        http_client(f"{url}/api") as http,
    ):
        acol = (await http.get("/cards/acol")).json()
        assert (acol["title"], acol["notrump"]) == ("Acol", [12, 14])
        assert "landy" in [each["name"] for each in (await http.get("/conventions")).json()]
        for wrong in ("polish", "ours@0123456789abcdef", "%00", "convention:landy"):
            assert (await http.get(f"/cards/{wrong}")).json()["code"] == "unknown_system"

        players = {seat: await guests.connect(seat) for seat in "SWNE"}
        south, west = players["S"], players["W"]
        await south.create_table(seat="S", systems={"ew": "acol"}, options=UNHURRIED)
        await south.send("prepare", text=DEAL)
        for seat in "WNE":
            await players[seat].join(south.view.id, seat=seat)
        await south.wait_for(lambda view: view.board)
        moves = iter(("1NT", "P", "2D", "P", "2H", "P", "P", "P", "S3", "S4"))
        await make_moves(players, 8, choose=lambda _: next(moves))
        meanings = (await west.send("explain")).explained.meanings
        assert [bool(each.explanation or each.alert or each.shows) for each in meanings] == [False, True] * 4

        hint = (await west.send("hint")).hint
        assert str(hint.card) == hint.reason["card"]
        assert {each["card"] for each in hint.reason["candidates"]} == set(west.view.legal.cards)
        await make_moves(players, 2, choose=lambda _: next(moves))
        await south.send("abandon")

        reasons = f"/boards/{south.view.board.id}/reasons/play"
        lead, dummys, unplayed = [(await http.get(f"{reasons}/{place}")).json() for place in range(3)]
        assert (lead["reason"]["asked"], lead["reason"]["goal"]) == ("S3", "beat")
        assert "fourth" in lead["reason"]["asked_meaning"]["text"].lower()
        assert (dummys["reason"]["asked"], dummys["reason"]["goal"]) == ("S4", "make")
        assert unplayed["code"] == "unknown_card"

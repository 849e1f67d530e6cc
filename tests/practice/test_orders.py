"""Deals that are ordered from a server."""

import asyncio
import base64

import pytest

from overcall_protocol.formats import read_records
from overcall_protocol.rules import Seat, Suit
from tests.practice.tables import bid, bidding_table, calls_of
from tests.support.engines import REAL_ENGINE
from tests.support.members import Hall
from tests.support.servers import running_server

# About one deal in three million, so that the search goes on, and finds a board now and then.
RARE = {"form": {"north": {"points": [30, 40]}}, "count": 100, "seed": 1}
OWN_CARD = "system mine\ntitle Mine\nextends sayc\nuse landy\n"


def deals_of(reply):
    return [record.deal for record in read_records(reply["ordered"]["pbn"], pytest.fail)]


def progress_of(member):
    return [frame for frame in member.frames if frame["type"] == "progress"]


async def test_a_form_and_a_script_however_it_was_saved_are_met_and_partners_can_take_turns(hall):
    ann, script = await hall.member("Ann"), "# Café\r\nhearts(south) >= 6\r\n"
    order = {"form": {"north": {"points": [15, 17], "shapes": ["balanced"]}}, "count": 4, "seed": 5}

    plain = await ann.send("order_deals", **order, text=script)
    saved = base64.b64encode(script.encode("utf-16")).decode()
    turned = deals_of(await ann.send("order_deals", **order, file=saved, in_turn=True))

    assert (plain["ordered"]["boards"], plain["ordered"]["warnings"]) == (4, [])
    assert progress_of(ann)[-1] == {"type": "progress", "waiting": False, "found": 4, "wanted": 4}
    for place, deal in enumerate(deals_of(plain)):
        assert 15 <= deal[Seat.NORTH].hcp <= 17
        assert sum(card.suit is Suit.HEARTS for card in deal[Seat.SOUTH].cards) >= 6
        assert turned[place][Seat.SOUTH if place % 2 else Seat.NORTH] == deal[Seat.NORTH]


async def test_a_topic_of_a_guests_own_card_comes_up_at_their_table(tmp_path):
    async with running_server(tmp_path, engine_command=REAL_ENGINE) as url, Hall(url) as hall:
        ann = await hall.member("Ann")
        card = (await ann.send("add_system", text=OWN_CARD))["systems"][0]["name"]
        topics = {each["name"] for each in (await hall.get(f"cards/{card}/topics")).json()}
        assert "landy" in topics - {each["name"] for each in (await hall.get("cards/sayc/topics")).json()}

        topic = {"name": "landy", "system": card, "opponents": "sayc", "seat": "N"}
        ordered = (await ann.send("order_deals", topic=topic, dealer="W", count=1, seed=1))["ordered"]
        assert '[Student "N"]' in ordered["pbn"]

        await ann.send("create_table", seat="S", systems={"ns": card})
        await ann.send("prepare", text=ordered["pbn"])
        for seat in "NEW":
            await ann.send("add_bot", seat=seat)
        await ann.until(lambda: ann.table["legal"]["calls"])
        assert calls_of(ann.board).startswith("1NT 2C")
        assert (
            await ann.refusal("order_deals", topic={"name": "landy", "system": "mine@00"}) == "unknown_system"
        )


async def test_an_order_that_cannot_be_filled_says_why(hall):
    ann = await hall.member("Ann")
    picture = base64.b64encode(b"\x89PNG\r\n\x1a\n" + bytes(50)).decode()

    for order, code, cause in [
        ({"text": "hcp(north) > 10\nand tricks(north) > 3"}, "bad_order", "line 2"),
        ({"file": picture}, "bad_order", "not a dealer script"),
        ({"count": 101}, "bad_message", "count"),
        ({"form": {"nort": {}}}, "bad_message", "nort"),
        ({"form": {"north": {"points": [17, 15]}}}, "bad_message", "15-17"),
    ]:
        refusal = await ann.ask("order_deals", **order)
        assert (refusal["code"], cause in refusal["message"]) == (code, True), refusal


async def test_play_goes_on_while_orders_queue_and_an_order_can_be_stopped(hall):
    ann, bob, cy = [await hall.member(name) for name in ("Ann", "Bob", "Cy")]
    searches = [asyncio.create_task(each.ask("order_deals", **RARE)) for each in (ann, bob)]
    for each in (ann, bob):
        await each.until(lambda each=each: progress_of(each))
    third = asyncio.create_task(cy.send("order_deals", count=1))
    await cy.until(lambda: progress_of(cy))

    await bidding_table(ann)
    await bid((ann, "P"))
    assert (progress_of(cy)[-1]["waiting"], third.done()) == (True, False)

    await bob.socket.close()
    await ann.send("stop_order")
    assert "the order was stopped" in str(await searches[0])
    assert (await third)["ordered"]["boards"] == 1
    searches[1].cancel()


async def test_an_order_ends_at_the_limit_with_what_it_has_and_an_address_has_an_allowance(tmp_path):
    limits = {"order_seconds": 0.02, "address_order_seconds_per_hour": 1}
    async with running_server(tmp_path, **limits) as url, Hall(url) as hall:
        ann = await hall.member("Ann", headers={"x-forwarded-for": "192.0.2.7"})

        ordered = (await ann.send("order_deals", **RARE | {"form": {"north": {"points": [25, 40]}}}))[
            "ordered"
        ]

        assert 0 < ordered["boards"] < 100
        assert "more work than is allowed" in ordered["warnings"][0]
        assert await ann.refusal("order_deals") == "too_many_orders"

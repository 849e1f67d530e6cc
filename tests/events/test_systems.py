"""What the pairs of an event play."""

import asyncio

LINK = "https://example.org/ours"


def systems_by_pair(member):
    named = (
        (" ".join(p["name"] for p in pair["players"] if not p["bot"]), pair) for pair in member.event["pairs"]
    )
    return {names: (pair["system"], pair["link"]) for names, pair in named}


async def test_two_people_enter_with_no_system_and_a_link_until_a_bot_takes_a_place(hall):
    olga, ann, bob, cy = await hall.entries("Ann", "Bob", "Cy", wishes={})
    assert await ann.refusal("enter", link="javascript:void(0)") == "bad_message"
    await bob.send("enter", link=LINK)
    await cy.send("enter", link=LINK)
    assert systems_by_pair(cy) == {"Ann Bob": ("unstated", LINK), "Cy": ("sayc", None), "": ("sayc", None)}

    await olga.send("start_event")
    await asyncio.gather(*(player.give_seed() for player in (ann, bob, cy)))
    await ann.take_seat()
    ours, theirs = ("ns", "ew") if ann.table["seat"] in "NS" else ("ew", "ns")
    assert ann.board["systems"] == {ours: "unstated", theirs: "sayc"}
    assert ann.table["links"] == {ours: LINK}

    await olga.send("substitute", player=bob.id)
    await ann.until(lambda: ann.table["systems"][ours] == "sayc")
    assert (systems_by_pair(olga)["Ann"], ann.table["links"]) == (("sayc", None), {})


async def test_the_system_that_an_organiser_names_holds_for_two_people_unless_they_state_none(hall):
    _, ann, _, cy = await hall.entries("Ann", "Bob", "Cy", wishes={}, system="precision")
    assert systems_by_pair(cy)["Ann Bob"] == ("precision", None)

    for player in (ann, cy):
        await player.send("enter", system="unstated")

    assert [system for system, _ in systems_by_pair(cy).values()] == ["unstated", "precision", "precision"]


async def test_a_limit_refuses_other_cards_and_overrules_those_that_were_chosen_before(hall):
    olga, ann, bob, _ = await hall.entries("Ann", "Bob", "Cy", wishes={})
    await ann.send("enter", system="sayc")
    for wrong, code in ((["polish"], "unknown_system"), (["sayc"] * 31, "bad_message")):
        assert await olga.refusal("configure_event", options={"allowed_systems": wrong}) == code

    await olga.send("configure_event", options={"allowed_systems": ["precision", "precision"]})

    assert olga.event["options"]["allowed_systems"] == ["precision"]
    assert set(systems_by_pair(olga).values()) == {("precision", None)}
    for system in ("sayc", "unstated"):
        assert await bob.refusal("enter", system=system) == "system_not_allowed"
    await ann.send("enter", team="Aces")
    await olga.send("configure_event", options={"allowed_systems": []})
    assert systems_by_pair(olga)["Ann Bob"] == ("sayc", None)

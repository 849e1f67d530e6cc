"""A role in the club gives a player no way to see cards."""

import asyncio

import pytest


async def test_a_playing_manager_can_issue_no_link_that_leads_into_the_event(house):
    mabel, ann, dora = house.manager, await house.enrol("Ann"), await house.enrol("Dora", "director")
    idle_director, at_home, bench = (
        await house.add("Dick", "director"),
        await house.add("Hal"),
        await house.enrol("Ben"),
    )
    event = await house.schedule(dora)
    await house.start(dora, event, mabel, ann)
    await bench.send("join_event", event=event)
    await bench.send("enter")

    for member in (ann.id, dora.id, idle_director, bench.id):
        assert await mabel.refusal("issue_links", members=[at_home, member]) == "playing"
    assert (await mabel.send("get_member", member=at_home))["page"]["links"] == []
    await mabel.send("issue_links", members=[at_home, mabel.id])
    assert await mabel.refusal("change_member", member=at_home, role="director") == "playing"
    assert await mabel.refusal("add_director", player=at_home) == "not_allowed"
    await mabel.send("add_director", player=mabel.id)
    assert await mabel.refusal("watch", table=1) == "hand_seen"

    # To step out for a moment is no way round it.
    await mabel.send("substitute", player=mabel.id)
    assert await mabel.refusal("issue_links", members=[ann.id]) == "playing"
    await ann.play_board()
    await dora.stage("finished")
    await mabel.send("issue_links", members=[ann.id, dora.id])


async def test_a_playing_manager_cannot_watch_by_a_directors_link_that_they_kept(house):
    mabel, dora = house.manager, await house.enrol("Dora", "director")
    event = await house.schedule(dora)

    async def added_from(device):
        (link,) = (await device.send("issue_links"))["links"]
        return await house.signed_in(link["secret"], "Another", event)

    doras_phone = await added_from(dora)
    spy = await house.signed_in((await house.link_for(dora.id))["secret"], "Mabel's laptop", event)
    second_spy = await added_from(spy)
    await spy.send("revoke", device=spy.welcome["member"]["device"])
    third_spy = await house.signed_in((await house.link_for(dora.id))["secret"], "Mabel's phone", event)
    await house.start(dora, event, mabel)

    for device in (second_spy, third_spy):
        assert await device.refusal("watch", table=1) == "other_device"
        assert ("watch" in device.you["commands"], device.you["progress"]) == (False, None)
    await doras_phone.send("watch", table=1)
    await dora.send("use_device")
    await dora.send("watch", table=1)


async def test_a_director_watches_from_any_device_when_no_player_has_issued_links(house):
    dora, ann = await house.enrol("Dora", "director"), await house.enrol("Ann")
    event = await house.schedule(dora)
    laptop = await house.signed_in((await house.link_for(dora.id))["secret"], "Laptop", event)
    await house.start(dora, event, ann)

    assert (await laptop.send("watch", table=1))["table"]


async def test_a_director_who_sits_out_a_round_still_cannot_watch(house):
    dora = await house.enrol("Dora", "director")
    others = [await house.enrol(name) for name in ("Ann", "Bob", "Cy", "Di")]
    event = await house.schedule(dora, options={"sit_out": True})
    await dora.send("enter", partner="bot")
    for player in others:
        await player.send("join_event", event=event)
        await player.send("enter", partner="bot")
    await dora.send("start_event")
    await asyncio.gather(*(player.give_seed() for player in (dora, *others)))
    await dora.stage("round")

    assert (dora.you["pair"], dora.you["seat"]) == (1, None)
    assert await dora.refusal("watch", table=1) == "hand_seen"


async def test_cards_go_to_one_device_at_a_time_and_a_change_is_logged_and_shown(house):
    dora, ann = await house.enrol("Dora", "director"), await house.enrol("Ann")
    yesterdays = await house.link_for(ann.id)
    event = await house.schedule(dora)
    await house.start(dora, event, ann)
    table, seat = ann.table["id"], ann.you["seat"]
    spy = await house.signed_in(yesterdays["code"], "Mabel's laptop", event)

    assert (spy.you["table"], spy.you["elsewhere"]) == (None, "Tablet")
    assert await spy.refusal("join", table=table) == "other_device"
    assert [await spy.refusal(name) for name in ("hint", "explain")] == ["no_table"] * 2
    second_tab = await house.again(ann, event)
    await second_tab.send("join", table=table)
    assert "device" not in ann.log

    await spy.send("use_device")
    await spy.take_seat()

    assert seat in spy.board["hands"]
    for first in (ann, second_tab):
        await first.until(lambda first=first: first.you["elsewhere"] and first.table is None)
        assert {"type": "left", "table": table, "reason": "other_device"} in first.frames
    assert [(each["before"], each["after"]) for each in ann.you["device_changes"]] == [
        ("Tablet", "Mabel's laptop")
    ]
    assert ann.event["log"][-1]["text"] == "The cards of Ann now go to another device."
    assert await ann.refusal("call", call="P") == "no_table"
    assert await ann.refusal("join", table=table) == "other_device"

    # Signing the device out again does not wipe its trace.
    await spy.send("revoke", device=spy.welcome["member"]["device"])
    await spy.socket.wait_closed()
    laptop, tablet = (await ann.send("get_member"))["page"]["devices"]
    assert (laptop["label"], laptop["issued_by"]["name"]) == ("Mabel's laptop", "Mabel Manager")
    assert (laptop["signed_out_at"] is None, tablet["signed_out_at"] is None) == (False, True)
    await ann.send("use_device")
    await ann.take_seat()
    await ann.play_board()


async def test_several_directors_each_watch_and_are_named_in_the_log(house):
    dora, dick, ann = (
        await house.enrol("Dora", "director"),
        await house.enrol("Dick", "director"),
        await house.enrol("Ann"),
    )
    event = await house.schedule(dora)
    await dora.send("add_director", player=dick.id)
    await house.start(dick, event, ann)
    number = ann.table["sitting"]["table"]

    for director in (dora, dick):
        await director.send("watch", table=number)
    await dora.send("hand_over", player=dick.id)

    await ann.until(lambda: len(ann.table["spectators"]) == 2)
    assert [line["text"] for line in dora.event["log"]] == [
        "Dora put the event in the hands of Dora, Dick.",
        "Dick started the event, on fair deals.",
        "Dora watched the play in round 1.",
        "Dick watched the play in round 1.",
        "Dora put the event in the hands of Dick.",
    ]
    assert (dora.event["organiser"]["name"], dora.event["directors"]) == ("Dick", [])
    assert await dora.refusal("pause") == "not_organiser"
    assert await dick.refusal("remove_director", player=dick.id) == "not_now"
    await dora.send("enter")
    assert await dick.refusal("substitute", player=ann.id, by=dora.id) == "hand_seen"


@pytest.mark.parametrize("command", ["add_director", "hand_over"])
async def test_an_event_of_guests_can_share_its_organisers_role_with_an_entrant(house, command):
    olga, ann, bob = await house.entries("Ann", "Bob")

    assert await olga.refusal(command, player=house.manager.id) == "unknown_player"
    await olga.send(command, player=ann.id)

    await ann.send("announce", text="I am in charge")
    assert await bob.refusal("announce", text="So am I") == "not_organiser"
    assert olga.you["directing"] == (command == "add_director")
    await house.manager.send("join_event", event=olga.event["id"])
    assert await house.manager.refusal(command, player=bob.id) == "not_organiser"

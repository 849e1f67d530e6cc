"""A real server that has been made to cheat at an event, and signs what it does with its own key."""

import re

import pytest

from tests.support import event_cheats

pytestmark = pytest.mark.asyncio(loop_scope="module")


async def play_alone(visit, url, **options):
    ann = await visit(url)
    reply = await ann.request(
        "create_event", solo=True, options={"tables": 2, "boards_per_round": 1} | options
    )
    await ann.page.goto(f"{url}/event/{reply['event']}")
    return ann


@event_cheats.every_scenario
async def test_the_badge_tells_of_a_cheat(quick_club, visit, monkeypatch, scenario):
    scenario.cheat(monkeypatch)
    ann = await play_alone(visit, quick_club, **scenario.options)

    if scenario.shown != "before play":
        for played in range(scenario.boards):
            if played:
                await ann.press("I am back", "Next board")
                await ann.outcome.wait_for(state="hidden")
            await ann.expect_badge("pending", re.compile("Deal sealed|Boards locked"))
            await ann.finish_by_stand_in()
    if scenario.shown == "with the standings":
        await ann.expect_badge("proved", "Verified")
        for adjustment in scenario.adjustments:
            await ann.request("adjust", **adjustment)
        await ann.press("See how you did")

    await ann.expect_explained(*scenario.badge)


async def test_a_swapped_deal_is_remembered_after_a_reload(quick_club, visit, monkeypatch):
    event_cheats.deal_and_publish_rigged_cards(monkeypatch)
    ann = await play_alone(visit, quick_club, boards_per_round=2)
    await ann.finish_by_stand_in()
    await ann.expect_badge("failed", "Check failed")
    await ann.press("I am back", "Next board")
    await ann.hand.wait_for()

    await ann.page.reload()

    await ann.expect_red("Board 1 failed its check")


async def test_a_seed_that_is_left_out_is_amber_to_the_events_end(quick_club, visit, monkeypatch):
    event_cheats.drop_the_commitment(monkeypatch)
    ann = await play_alone(visit, quick_club)
    await ann.finish_by_stand_in()
    await ann.expect_amber("Seed in doubt", "left your seed out")

    await ann.press("See how you did")

    await ann.expect_amber("Seed in doubt", "left your seed out")


async def test_no_seed_is_given_to_a_lock_of_other_terms_than_are_shown(quick_club, visit, monkeypatch):
    event_cheats.lock_other_scoring_than_it_announces(monkeypatch)
    ann = await play_alone(visit, quick_club)

    await ann.expect_red("is not the one that was locked")

    # The server answers in order, so a seed that had been sent would have started the event by now.
    records = (await ann.request("get_records"))["transcript"]["records"]
    assert [record["text"].split()[1] for record in records] == ["lock"]

"""A real server that has been made to cheat, and signs what it does with its own key."""

import pytest
from playwright.async_api import expect

from overcall_server.tables.running import catch_up
from tests.browser.visitors import NOTRUMP_DEAL, Visitor, on_lan
from tests.support import table_cheats

pytestmark = pytest.mark.asyncio(loop_scope="module")


@table_cheats.every_scenario
async def test_the_badge_tells_of_a_cheat(quick_club, visit, monkeypatch, scenario):
    scenario.cheat(monkeypatch)
    ann = await visit(quick_club)
    await ann.start_with_bots()

    for played in range(scenario.boards):
        if played:
            await ann.expect_badge("proved", "Verified")
            await ann.press("Next board")
        await ann.page.locator("[data-call=P]:enabled").wait_for()
        await ann.request("abandon")
        await ann.outcome.wait_for()

    await ann.expect_explained(*scenario.badge)


async def test_a_swapped_deal_turns_the_badge_red_for_good(quick_club, visit, monkeypatch):
    ann = await visit(on_lan(quick_club))
    with monkeypatch.context() as patch:
        table_cheats.deal_and_publish_rigged_cards(patch)
        await ann.start_with_bots()
        await ann.expect_badge("pending", "Deal sealed")
        await ann.abandon()
        await ann.expect_red("The cards were not dealt from the sealed seeds")

    await ann.press("Next board")

    await ann.hand.wait_for()
    await ann.page.reload()
    await ann.expect_red("Board 1 failed its check")


async def test_a_review_remembers_the_cards_that_were_shown_at_the_table(quick_club, visit, monkeypatch):
    table_cheats.show_rigged_cards_and_publish_honest_ones(monkeypatch)
    ann = await visit(quick_club)
    await ann.start_with_bots()
    await ann.abandon()
    await ann.expect_badge("failed", "Check failed")

    await ann.link("Review").click()

    await ann.button("Share").wait_for()
    await ann.expect_red("but the seeds give")


async def test_a_doubt_about_a_seed_outlasts_a_reload_but_not_its_board(quick_club, visit, monkeypatch):
    ann = await visit(quick_club)
    table_cheats.call_the_seed_missing(monkeypatch)
    await ann.start_with_bots()
    await ann.expect_badge("doubt", "Seed in doubt")

    await ann.page.reload()

    await ann.abandon()
    await ann.expect_amber("Seed in doubt", "said that it never came")
    await ann.press("Next board")
    await ann.expect_badge("pending", "Deal sealed")


async def test_an_absence_is_forgiven_but_a_board_dropped_during_one_is_not(quick_club, visit, monkeypatch):
    monkeypatch.setattr(catch_up, "LONGEST_REPLAY", 0)
    ann = await visit(quick_club)
    await ann.start_with_bots()
    await ann.expect_badge("pending", "Deal sealed")
    await ann.press("Menu", "Move to another device")
    link = await ann.page.get_by_label("Link for your other device").input_value()
    table = ann.page.url
    await ann.page.goto(f"{quick_club}/healthz")
    tablet = await visit(link)
    await tablet.expect_badge("pending", "Unchecked")

    async def next_board(visitor, state, label, deal=""):
        await visitor.request("prepare", text=deal)
        await visitor.request("abandon")
        await visitor.press("Next board")
        await visitor.hand.wait_for()
        await visitor.expect_badge(state, label)

    # A whole set goes by unseen, and the snapshot that follows has no lock in it.
    await next_board(tablet, "pending", "Deal sealed")
    await next_board(tablet, "doubt", "Unproven", NOTRUMP_DEAL)
    await tablet.page.goto(f"{quick_club}/healthz")
    await ann.page.goto(table)
    await ann.expect_badge("doubt", "Unproven")
    await next_board(ann, "pending", "Deal sealed")

    await ann.page.goto(f"{quick_club}/history")
    table_cheats.end_without_the_reveal(monkeypatch)
    await ann.request("join", table=table.rpartition("/")[2])
    await ann.request("abandon")
    await ann.request("ready")
    await ann.page.goto(table)

    await ann.expect_red("dropped a shuffle without saying so")


async def test_two_windows_of_one_browser_know_each_other_s_seeds(quick_club, visit):
    ann = await visit(quick_club)
    await ann.start_with_bots()
    twin = Visitor(await ann.page.context.new_page())
    await twin.page.goto(ann.page.url)
    await twin.hand.wait_for()

    for _ in range(2):
        await ann.request("abandon")
        for window in (ann, twin):
            await window.expect_badge("proved", "Verified")
        await ann.request("ready")
        for window in (ann, twin):
            await window.expect_badge("pending", "Deal sealed")


async def test_a_late_joiner_is_not_told_that_the_deal_is_proved_to_them(quick_club, visit):
    ann = await visit(quick_club)
    await ann.start_with_bots()
    bob = await visit(ann.page.url)
    await bob.accept_invitation("Bob", "West")
    await bob.hand.wait_for()

    await ann.abandon()

    await ann.expect_badge("proved", "Verified")
    await bob.expect_badge("doubt", "Not your seed")
    await bob.press("Table", "Stand up")
    await expect(bob.dialog.get_by_role("listitem", name="West")).to_contain_text("Bot West")

"""A bidding table, deals to order, and playing a board again, at the size of a tablet."""

import pytest
from playwright.async_api import expect

from tests.browser.visitors import NOTRUMP_DEAL

pytestmark = pytest.mark.asyncio(loop_scope="module")
TABLET = (820, 1180)


async def test_a_pair_bids_ten_boards_to_order_and_sees_what_makes_and_how_the_bots_bid(real_club, visit):
    ann = await visit(real_club, TABLET)
    await ann.page.get_by_label("Your name").fill("Ann")
    await ann.press("Bidding practice")
    await ann.choose("Partner", "A friend, whom I will invite")
    await ann.press("Order deals…")
    await ann.dialog.get_by_text("Describe the hands").click()
    for seat, least in (("North:", "25"), ("South:", "16")):
        await ann.dialog.get_by_text(seat).click()
        await ann.choose("Points, at least", least)
    await ann.press("Make the deals")
    await expect(ann.dialog.get_by_role("alert")).to_contain_text("since the pack has 40 points")
    await expect(ann.dialog.get_by_role("group", name="South", exact=True)).to_be_visible()
    await ann.dialog.get_by_text("A topic").click()
    await ann.choose("Topic", "Stayman")
    await ann.choose("Number of boards", "10")
    await ann.press("Make the deals")
    await expect(ann.page.locator(".practice")).to_contain_text("Stayman: 10 boards")
    await ann.choose("Opponents", "Silent")
    await ann.tap_twice(ann.button("Start bidding"))
    await ann.button("Invite friends").wait_for()
    bob = await visit(ann.page.url, TABLET)
    await bob.accept_invitation("Bob", "North")

    async def bid(*calls):
        """Whoever is on turn makes the first call, and the other the second."""
        await ann.page.locator(".prompt.mine, .prompt:has-text('North to call')").wait_for()
        pair = [ann, bob] if await ann.page.locator(".prompt.mine").count() else [bob, ann]
        for place, call in enumerate(calls):
            await pair[place % 2].call(call)
        await ann.outcome.wait_for()

    await bid("1NT", "P")
    await expect(ann.outcome.locator(".corner")).to_have_count(2)
    await expect(ann.outcome.locator("tr.ours")).to_contain_text("Bid by this table")
    await ann.expect_badge("doubt", "Unproven")
    await ann.outcome.locator("section:has-text('How the bots') .made:has-text('NT')").first.click()
    await expect(ann.dialog).to_contain_text("The calls that it weighed")
    await ann.close_dialog()
    for each in (ann, bob):
        # Solving every board would take most of this test's time.
        await each.page.route("**/odds/**", lambda route: route.abort())
    hand = await bob.outcome.locator(".corner").last.inner_text()
    await bob.press("Bid it again")
    await bid("P", "P")
    assert await bob.outcome.locator(".corner").last.inner_text() == hand

    for number in range(2, 11):
        await ann.press("Next board")
        await expect(bob.outcome).to_contain_text("Ann is ready for the next board.")
        await expect(ann.button("Next board")).to_be_disabled()
        await bob.press("Next board")
        await expect(ann.page.locator(".status dd").first).to_have_text(str(number))
        await bid(*(("7NT", "P") if number == 10 else ("P", "P")))
    review = await bob.link("See all four hands").get_attribute("href")
    await ann.page.reload()
    await ann.press("Play it out")
    await expect(bob.page.locator(".felt")).to_have_attribute("data-phase", "play")
    await bob.page.goto(real_club + review)
    await bob.press("Play it again")
    await expect(bob.dialog.get_by_label("Your seat").locator(":checked")).to_have_text("North")


async def test_a_stranger_plays_a_board_again_from_a_card_in_its_review(quick_club, visit):
    ann = await visit(quick_club, TABLET)
    await ann.start_with_bots(deal=NOTRUMP_DEAL)
    await ann.call("7NT")
    await ann.finish_by_stand_in()
    sam = await visit(quick_club + await ann.link("Review").get_attribute("href"), TABLET)

    # The quick engine's reasons are not ones that the page can draw.
    await sam.page.route("**/reasons/**", lambda route: route.abort())
    await sam.press("To the end", *["Back"] * 7, "Play it again")
    await expect(sam.dialog).to_contain_text("in trick 12")
    await sam.tap_twice(sam.button("Sit down"))
    await sam.play_on()

    await expect(sam.outcome).to_contain_text("The first time: 7NT S")
    await sam.press("Try again")
    await expect(sam.hand.locator(".card")).to_have_count(2)
    assert len((await sam.request("list_tables"))["tables"]) == 1

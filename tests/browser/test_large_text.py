"""A phone with its text at the largest: what a player needs at each moment is seen without scrolling."""

import os
from pathlib import Path

import pytest
from playwright.async_api import expect

from tests.browser.places import OTHERS, TO_HEARTS, make_moves, table_of_four
from tests.support.members import Hall

pytestmark = pytest.mark.asyncio(loop_scope="module")

PHONE = (390, 720)
SHOTS = os.environ.get("BROWSER_SHOTS")

# The selectors that match nothing, or something whose top or foot is covered or off the screen.
_UNSEEN = """(selectors) => selectors.filter((selector) => {
  const isSeen = (part) => {
    const { x, width, top, bottom } = part.getBoundingClientRect();
    return [top + 3, bottom - 3].every((y) => part.contains(document.elementFromPoint(x + width / 2, y)));
  };
  const parts = [...document.querySelectorAll(selector)];
  return !parts.length || !parts.every(isSeen);
})"""
_ROWS = """(cards) => {
  const rows = Map.groupBy(cards, (card) => card.offsetTop);
  return [...rows].sort(([a], [b]) => a - b)
    .map(([, row]) => row.map((card) => card.dataset.card[0]).join(""));
}"""


async def assert_seen(visitor, moment, *selectors):
    await visitor.page.locator(selectors[0]).first.wait_for()
    if SHOTS:
        await visitor.page.screenshot(path=Path(SHOTS, f"largest {moment}.png"))
    assert await visitor.page.evaluate(_UNSEEN, selectors) == [], moment


async def seated(visit, club, hall, place, moves):
    """A visitor in that place of South, West, North and East, and the four players."""
    players = [await hall.member(name) for name in OTHERS]
    address = await table_of_four(players, moves)
    return await visit(f"{club}{address}#token={players[place].token}", PHONE, textSize=200), players


async def toast(visitor, words):
    await visitor.page.evaluate("async (words) => (await load('ui/screen.js')).toast(words)", words)


async def test_the_auction_the_box_and_the_hand_share_the_screen_even_with_a_banner(quick_club, visit):
    async with Hall(quick_club) as hall:
        ann, _ = await seated(visit, quick_club, hall, 0, "1C 1D 1H 1S 2C 2D 2H 2S")
        parts = (".box", ".centre th", ".centre tr:nth-last-child(-n+2) .made", ".fan .card")
        await assert_seen(ann, "auction", *parts, ".centre .made")
        before = await ann.hand.bounding_box()

        await ann.pick("3NT")
        await assert_seen(ann, "bid chosen", ".confirm", *parts)
        for words in ("Connection lost. Reconnecting… Your game is safe.", ""):
            await toast(ann, words)
            await assert_seen(ann, f"banner {bool(words)}", *parts)
            assert await ann.hand.bounding_box() == pytest.approx(before, abs=1)


async def test_declarer_sees_the_contract_both_hands_a_request_and_the_score(quick_club, visit):
    async with Hall(quick_club) as hall:
        ann, players = await seated(visit, quick_club, hall, 0, f"{TO_HEARTS} S3 S4 S8")
        parts = (".card.legal", ".contract", ".tricks", ".fan .card", ".centre .card")
        await assert_seen(ann, "declaring", *parts)
        await toast(ann, "East refuses, since the tricks claimed are not certain. Play goes on.")
        await assert_seen(ann, "refused", *parts)

        await ann.press("Undo")
        await assert_seen(ann, "undo", ".request")
        await ann.press("Withdraw", "Claim")
        await assert_seen(ann, "claim", "dialog .primary", "dialog select")
        await ann.dialog.get_by_role("button", name="Claim").click()
        for defender in players[1::2]:
            await defender.until(lambda defender=defender: "answer" in defender.table["legal"]["commands"])
            await defender.send("answer", accept=True)
        await assert_seen(ann, "score", ".outcome h2", ".points-won", ".outcome .button")


async def test_a_defender_is_told_where_dummy_sits_and_no_suit_is_broken_or_changes_rows(quick_club, visit):
    async with Hall(quick_club) as hall:
        ann, players = await seated(visit, quick_club, hall, 3, f"{TO_HEARTS} S3 S4")
        await assert_seen(ann, "defending", ".card.legal", ".contract", ".right .plate", ".spread .card")
        await expect(ann.page.locator(".right .plate")).to_contain_text(
            "Dummy, on your right", use_inner_text=True
        )
        cards = ann.hand.locator(".card")
        assert await cards.evaluate_all(_ROWS) == ["HHHSS", "DDDDCCCC"]

        await make_moves(players, "S8 SJ HA H6 H3 H8")
        await expect(cards).to_have_count(11)
        assert await cards.evaluate_all(_ROWS) == ["HHS", "DDDDCCCC"]
        await assert_that_every_shape_breaks_between_suits(ann)

        await ann.page.evaluate("async () => (await load('preferences.js')).prefer({ textSize: 100 })")
        assert await cards.evaluate_all(_ROWS) == ["HHS", "DDDDCCCC"]
        await ann.page.set_viewport_size({"width": 820, "height": 1100})
        await assert_seen(ann, "tablet", ".pane .made")


async def assert_that_every_shape_breaks_between_suits(ann):
    script = """async () => {
      const { fan } = await load("ui/hand.js");
      const hands = [];
      for (let s = 0; s <= 13; s++) for (let h = 0; s + h <= 13; h++) for (let d = 0; s + h + d <= 13; d++) {
        const shape = [s, h, d, 13 - s - h - d];
        const dealt = shape.flatMap((held, at) =>
          [..."AKQJT98765432".slice(0, held)].map((rank) => "SHDC"[at] + rank));
        const runs = fan("", { dealt, gone: [] }, { legal: [] }).children;
        const row = (below) => runs.filter(({ props }) => props.class.includes("below") === below)
          .flatMap(({ children }) => children.map(({ props }) => props.key[0])).join("");
        hands.push([row(false), row(true)]);
      }
      return hands;
    }"""

    hands = await ann.page.evaluate(script)

    assert len(hands) == 560
    for first, second in hands:
        assert (len(first + second), max(len(first), len(second)) <= 8) == (13, True)
        assert all((first + second).count(suit) > 8 for suit in set(first) & set(second))


async def test_every_missed_announcement_is_shown_at_the_table(quick_club, visit):
    async with Hall(quick_club) as hall:
        olga, member = await hall.started("Ann", rounds=2, boards_per_round=1)
        news = ["Tea is at half past three in the back room", "A blue car is in the way"]
        for text in news:
            await olga.send("announce", text=text)

        ann = await visit(f"{quick_club}/event/{olga.event['id']}#token={member.token}", PHONE, textSize=200)
        await assert_seen(ann, "announced", "[data-call=P]", ".round-strip", ".centre th", ".fan .card")
        strip = ann.page.locator(".round-strip")
        await expect(strip).to_contain_text(f"{news[0]}+1 more")
        await strip.click()
        await expect(ann.dialog.locator(".announcement p")).to_have_text(news)
        await assert_seen(ann, "announcements", ".announcement p")
        # She was taken straight to her table, so Back has no page of the event's to land on.
        addresses = await ann.page.evaluate("navigation.entries().map(({ url }) => url)")
        assert {each.rpartition("/")[2] for each in addresses} == {"table"}


async def test_the_header_fits_the_size_is_limited_and_an_entry_is_answered_in_sight(quick_club, visit):
    async with Hall(quick_club) as hall:
        olga = await hall.member("Olga")
        event = (await olga.send("create_event", options={}))["event"]
        ann = await visit(f"{quick_club}/event/{event}", PHONE, textSize=200)
        page = ann.page
        await page.reload()
        await ann.button("Enter").wait_for()
        assert not await page.locator(".wordmark").is_visible()

        await (await ann.debugger()).send("Page.setFontSizes", {"fontSizes": {"standard": 32}})
        await expect(page.locator("html")).to_have_css("font-size", "34px")

        await ann.enter_event("Ann")
        await assert_seen(ann, "entered", ".state")
        await expect(ann.panel("Your entry")).not_to_contain_text("Enter anyway")

"""Every screen at three sizes: nothing overlaps or runs off the side, and axe-core finds nothing serious."""

from pathlib import Path

import pytest
from playwright.async_api import expect

from tests.browser.visitors import DESKTOP, NOTRUMP_DEAL, PHONE, TABLET

pytestmark = pytest.mark.asyncio(loop_scope="module")

AXE = Path(__file__).parents[2] / "node_modules/axe-core/axe.min.js"
LONG_NAME = "Wilhelmina Featherstonehaugh-Wem"

MISFITS = """() => {
  const parts = ".bar > *, .fact, .action, .plate, .prompt, .post .button, .fan, .spread, .backs,"
    + ".felt .trick, .centre > .auction, .box, .interlude, .corner, .middle > *, .pane, .stepper,"
    + ".panel, .pitch";
  const boxes = [...document.querySelectorAll(`#page :is(${parts})`)]
    .filter((part) => part.checkVisibility({ visibilityProperty: true }))
    .map((part) => ({ part, name: part.className, box: part.getBoundingClientRect() }))
    .filter(({ box }) => box.width > 1);
  const faults = [];
  for (const wide of [document.documentElement, ...document.querySelectorAll(".dialog-body, .felt")]) {
    if (wide.scrollWidth > wide.clientWidth) faults.push(`${wide.className || "the page"} scrolls sideways`);
  }
  const felt = document.querySelector(".felt");
  if (felt && felt.scrollHeight > felt.clientHeight + 1) faults.push("the cloth does not fit");
  for (const [index, { part, name, box }] of boxes.entries()) {
    if (box.left < 0 || box.right > innerWidth) faults.push(`${name} is off the screen`);
    for (const other of boxes.slice(index + 1)) {
      const across = Math.min(box.right, other.box.right) - Math.max(box.left, other.box.left);
      const down = Math.min(box.bottom, other.box.bottom) - Math.max(box.top, other.box.top);
      if (across > 1 && down > 1 && !part.contains(other.part)) faults.push(`${name} overlaps ${other.name}`);
    }
  }
  // A thumb needs a square of 40 pixels in which it can only hit the card that it means.
  for (const card of document.querySelector("dialog[open]") ? [] : document.querySelectorAll("button.card")) {
    const { left, top } = card.getBoundingClientRect();
    const corners = [[1, 5], [40, 5], [5, 40], [40, 40]];
    const hits = corners.map(([x, y]) => document.elementFromPoint(left + x, top + y));
    if (!hits.every((hit) => card.contains(hit))) faults.push(`${card.dataset.card} is too small to hit`);
  }
  return faults;
}"""

VIOLATIONS = """async () => (await axe.run({ resultTypes: ["violations"] })).violations
  .filter(({ impact }) => impact === "serious" || impact === "critical")
  .flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id}: ${target}`))"""


async def tour(ann, inspect):
    """Shows each screen in turn, without ever loading the document again."""
    page = ann.page
    await ann.button("Play with three bots").wait_for()
    await inspect("lobby")
    await ann.open_table(LONG_NAME)
    await inspect("waiting")
    await ann.request("prepare", text=NOTRUMP_DEAL)
    await ann.request("configure", options={"bots_claim": False, "title": LONG_NAME})
    for seat in "NEW":
        await ann.request("add_bot", seat=seat)
    await ann.call("1NT")
    await ann.press("Hint")
    await ann.button("Why?").wait_for()
    await inspect("auction")
    await ann.call("6NT")
    await ann.play_on(cards=1)
    await inspect("play")
    for name, content in (("Table", ".pair"), ("Menu", ".toggle"), ("Claim", ".claimed")):
        await ann.press(name)
        await ann.dialog.locator(content).first.wait_for()
        await inspect(name)
        await ann.close_dialog()
    await ann.play_on(cards=3)
    await ann.abandon()
    await inspect("outcome")

    await page.get_by_role("link", name="Review", exact=True).click()
    await ann.press("Next")
    await page.locator(".makeable").wait_for()
    await page.locator(".curve").first.wait_for()
    await inspect("review")
    await page.get_by_role("link", name="Back to the table").click()
    # East opens 1NT, so dummy lies at the side.
    await ann.button("Next board").wait_for()
    await ann.request("prepare", text=NOTRUMP_DEAL.replace('"S"', '"E"').replace("N:", "W:"))
    await ann.press("Next board")
    await ann.play_on(cards=1)
    await expect(page.locator(".spread")).to_be_visible()
    await inspect("defence")
    await ann.abandon()
    await ann.press("Next board")
    await ann.hand.wait_for()
    await ann.abandon()
    await ann.expect_badge("proved", "Verified")
    await ann.badge.click()
    await inspect("badge")
    await ann.close_dialog()

    await page.get_by_role("link", name="Overcall: the lobby").click()
    await page.locator(".tables").wait_for()
    await inspect("lobby with a table")
    for name, content in (("My boards", ".boards"), ("Check a deal", ".drop"), ("Audit", ".odds")):
        await page.get_by_role("link", name=name).click()
        await page.locator(content).first.wait_for()
        await inspect(name)


async def test_nothing_overlaps_or_scrolls_sideways_and_a_thumb_can_hit_each_card(real_club, visit):
    ann, faults = await visit(real_club, PHONE), []

    async def inspect(screen):
        await ann.page.mouse.move(0, 0)
        for width, height in (DESKTOP, TABLET, PHONE):
            await ann.page.set_viewport_size({"width": width, "height": height})
            faults.extend(f"{screen} at {width}: {fault}" for fault in await ann.page.evaluate(MISFITS))

    await tour(ann, inspect)

    assert faults == []


async def test_axe_finds_nothing_serious_in_either_theme(real_club, visit):
    if not AXE.exists():
        pytest.skip("axe-core is not installed; run npm install")
    ann, faults = await visit(real_club, DESKTOP, fourColours=True), []
    await ann.page.evaluate(f"() => {{ {AXE.read_text()} }}")

    async def inspect(screen):
        for theme in ("dark", "light"):
            await ann.page.emulate_media(color_scheme=theme)
            await expect(ann.page.locator("html")).to_have_attribute("data-theme", theme)
            faults.extend(f"{screen}, {theme}: {fault}" for fault in await ann.page.evaluate(VIOLATIONS))

    await tour(ann, inspect)

    assert faults == []

"""Whatever a table has to say hides nothing on it, and moves nothing."""

import os
from pathlib import Path

import pytest
from playwright.async_api import expect

from tests.browser.places import OTHERS, TO_HEARTS, table_of_four
from tests.browser.visitors import NOTRUMP_DEAL
from tests.support.members import Hall

pytestmark = pytest.mark.asyncio(loop_scope="module")

SHOTS = os.environ.get("BROWSER_SHOTS")
FITTED = [((820, 1100), 100), ((1100, 820), 100), ((844, 390), 100), ((360, 640), 100), ((820, 1100), 200)]
SCROLLING = [((390, 720), 200), ((844, 390), 200)]
EVERYTHING = ".card, .made, .plate, .fact, .table-name, .room :is(a, button):not(.notice-line *)"
# A table that is longer than the screen scrolls under the line, so only the move is sure to be seen.
FOR_THE_MOVE = ".card.legal, .box button"
LONG = "The committee reminds all members that the car park closes at ten tonight. " * 5

# Where each part is, and whether any notice is drawn over it. A passing message lets touches through.
_SURVEY = """(selector) => {
  const covers = [...document.querySelectorAll(".notice, .toast, .outage, .round-call")].map((each) => {
    const { left, right, top, bottom } = each.getBoundingClientRect();
    return { left, right, top: top + each.clientTop, bottom };
  });
  return [...document.querySelectorAll(selector)].filter((part) => part.checkVisibility()).map((part) => {
    const { left, right, top, bottom } = part.getBoundingClientRect();
    const isCovered = covers.some((cover) =>
      Math.min(right, cover.right) - Math.max(left, cover.left) > 1 &&
      Math.min(bottom, cover.bottom) - Math.max(top, cover.top) > 1);
    return [part.ariaLabel ?? part.textContent, [left, right, top, bottom].map(Math.round), isCovered];
  });
}"""
_DO = """async ([kind, on, words]) => {
  const [screen, { connection }] = await Promise.all(["ui/screen.js", "net/connection.js"].map(load));
  if (kind === "toast") screen.toast(on ? words : "");
  if (kind === "outage") connection.paused = on ? words : null;
  screen.redraw();
}"""


async def resize(page, size, text):
    await page.set_viewport_size({"width": size[0], "height": size[1]})
    await page.evaluate(
        """async (textSize) => {
          (await load("preferences.js")).prefer({ textSize });
          await new Promise(requestAnimationFrame);
          (await load("ui/screen.js")).redraw();
        }""",
        text,
    )


async def assert_harmless(visitor, name, sign, switch, views=FITTED + SCROLLING):
    """`switch(True)` brings the notice that `sign` selects, and `switch(False)` takes it away."""
    page = visitor.page
    for size, text in views:
        await resize(page, size, text)
        parts = EVERYTHING if (size, text) in FITTED else FOR_THE_MOVE
        before = await page.evaluate(_SURVEY, parts)
        assert len(before) > 1

        await switch(True)
        await expect(page.locator(sign)).to_be_visible()
        if SHOTS:
            await page.screenshot(path=Path(SHOTS, f"notice {name} {size[0]}x{size[1]} {text}.png"))
        assert await page.evaluate(_SURVEY, parts) == before, (name, size, text)
        assert [part for part, _, covered in before if covered] == [], (name, size, text)

        await switch(False)
        await expect(page.locator(sign)).to_have_count(0)
        assert await page.evaluate(_SURVEY, parts) == before, (name, size, text)


def showing(visitor, kind):
    return lambda on: visitor.page.evaluate(_DO, [kind, on, LONG])


@pytest.mark.parametrize(("kind", "moves"), [("toast", "1C 1D 1H X"), ("outage", f"{TO_HEARTS} S3 S4 S8")])
async def test_no_notice_hides_or_moves_any_part_of_a_table(quick_club, visit, kind, moves):
    async with Hall(quick_club) as hall:
        players = [await hall.member(name) for name in OTHERS]
        address = await table_of_four(players, moves, title="Tuesday")
        ann = await visit(f"{quick_club}{address}#token={players[0].token}")
        await ann.hand.wait_for()

        await assert_harmless(ann, kind, f".{kind}", showing(ann, kind))


async def test_nor_does_a_newcomer_and_a_long_message_can_be_read_whole(quick_club, visit):
    async with Hall(quick_club) as hall:
        players = [await hall.member(name) for name in OTHERS[:3]]
        south, _, guest = players
        table = (await south.send("create_table", seat="S"))["table"]
        await south.send("prepare", text=NOTRUMP_DEAL)
        for player in players[1:]:
            await player.send("join", table=table)
        await players[1].send("sit", seat="N")
        for seat in "EW":
            await south.send("add_bot", seat=seat)
        ann = await visit(f"{quick_club}/table/{table}#token={south.token}")
        await ann.hand.wait_for()

        def book(on):
            return guest.send("sit", seat="W", replace_bot=True) if on else guest.send("stand")

        await assert_harmless(ann, "newcomer", "button:text-is('Let in now')", book)

        await resize(ann.page, *FITTED[2])
        await book(True)
        await showing(ann, "toast")(True)
        await expect(ann.button("Let in now")).to_be_visible()
        await ann.page.locator(".toast").tap()
        await expect(ann.dialog.locator(".note")).to_have_text(
            [LONG, "Edmund Blackwood sits West from the next board."]
        )


async def test_nor_does_an_announcement_or_the_call_to_a_round(quick_club, visit):
    async with Hall(quick_club) as hall:
        olga, member = await hall.started("Ann", rounds=2, boards_per_round=1)
        event = olga.event["id"]
        ann = await visit(f"{quick_club}/event/{event}#token={member.token}")
        await ann.page.locator("[data-call=P]").wait_for()

        async def announce(on):
            if on:
                await olga.send("announce", text=LONG[:200])
            else:
                await ann.page.locator(".round-strip").click()
                await ann.close_dialog()

        await assert_harmless(ann, "announcement", ".unread-news", announce, FITTED)

        players = [await hall.member(token=member.token), *[await hall.member(name) for name in OTHERS[:3]]]
        await ann.page.goto(quick_club + await table_of_four(players))
        await ann.hand.wait_for()

        async def call(on):
            script = """async ([event, on]) => {
              const { noteEntry, callToRounds } = await load("event/round-call.js");
              noteEntry(event, on ? "plays" : null);
              callToRounds();
              (await load("ui/screen.js")).redraw();
            }"""
            await ann.page.evaluate(script, [event, on])

        await call(False)
        await assert_harmless(ann, "round", ".round-call .button", call)

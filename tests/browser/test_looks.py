"""What is drawn, on every screen at four sizes.

Nothing overlaps or runs off the side, and axe-core finds nothing serious.
"""

import pytest
from playwright.async_api import expect

from tests.browser.looks import AXE, faults_of
from tests.browser.visitors import DESKTOP, NOTRUMP_DEAL, PHONE, SIDEWAYS, TABLET

# The tour takes a minute, and several times that on a loaded machine.
pytestmark = [pytest.mark.asyncio(loop_scope="module"), pytest.mark.timeout(900)]

LONG_NAME = "Wilhelmina Featherstonehaugh-Wem"
VIEWS = ((DESKTOP, "light"), (TABLET, None), (SIDEWAYS, None), (PHONE, "dark"))
_DRAW = """async ([reason, scoring]) => {
    const { openReasons } = await load('review/reasons.js');
    openReasons('Why?', reason, scoring);
}"""


async def tour(ann, inspect):
    """Shows each screen in turn."""
    page = ann.page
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
    await ann.hand.wait_for()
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
    await inspect("lobby")
    for name, content in (("My boards", ".boards"), ("Check a deal", ".drop"), ("Audit", ".odds")):
        await page.get_by_role("link", name=name).click()
        await page.locator(content).first.wait_for()
        await inspect(name)


async def test_nothing_overlaps_a_thumb_can_hit_each_card_and_axe_finds_nothing_serious(real_club, visit):
    """One test, so that the tour is made once however the tests are shared out."""
    ann, faults = await visit(real_club, PHONE, fourColours=True), []

    async def inspect(screen):
        faults.extend(await faults_of(ann.page, screen, VIEWS))

    await tour(ann, inspect)

    assert faults == []
    if not AXE.exists():
        pytest.skip("the layout holds, but axe-core is not installed; run npm install")


@pytest.mark.parametrize(
    ("scoring", "words"),
    [
        ("imps", ["0.42 IMPs better than 1NT, give or take 0.10.", "0.25 IMPs worse than 1NT"]),
        ("matchpoints", ["42% of a top better than 1NT, give or take 10%.", "25% of a top worse than 1NT"]),
    ],
)
async def test_the_reasons_show_each_trial_against_the_first_choice(real_club, visit, scoring, words):
    gains = {"2NT": 0.42, "1NT": None, "3NT": -0.25}
    plain = {"degree": 1, "share": 0.3, "source": "book", "explanation": "natural", "terms": []}
    reason = {
        "call": "2NT",
        "first_choice": "1NT",
        "candidates": [
            plain | {"call": call, "trial": gain and {"gain": gain, "error": 0.1, "deals": 48}}
            for call, gain in gains.items()
        ],
        "hand": {
            "hcp": 16,
            "lengths": {"S": 4, "H": 3, "D": 3, "C": 3},
            "sure": 3,
            "likely": 4,
            "possible": 5,
        },
        "levels": {},
        "suits": dict.fromkeys(("C", "D", "H", "S", "NT"), 0),
        "expected": {"contract": "3NT", "probability": 0.5},
    }
    ann = await visit(real_club)

    await ann.page.evaluate(_DRAW, [reason, scoring])

    await expect(ann.dialog.locator(".said")).to_contain_text("first choice is 1NT, but after trying")
    await expect(ann.dialog.locator(".trial")).to_contain_text([f"48 sample deals: {each}" for each in words])
    await expect(ann.dialog.locator(".trial")).to_have_count(2)

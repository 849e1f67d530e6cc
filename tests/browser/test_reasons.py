"""The picture of a bot's reasons."""

import pytest
from playwright.async_api import expect

pytestmark = pytest.mark.asyncio(loop_scope="module")

_DRAW = """async ([reason, scoring]) => {
    const { openReasons } = await load('review/reasons.js');
    openReasons('Why?', reason, scoring);
}"""


@pytest.mark.parametrize(
    ("scoring", "words"),
    [
        ("imps", ["0.42 IMPs better than 1NT, give or take 0.10.", "0.25 IMPs worse than 1NT"]),
        ("matchpoints", ["42% of a top better than 1NT, give or take 10%.", "25% of a top worse than 1NT"]),
    ],
)
async def test_the_reasons_show_each_trial_against_the_first_choice(quick_club, visit, scoring, words):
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
    ann = await visit(quick_club)

    await ann.page.evaluate(_DRAW, [reason, scoring])

    await expect(ann.dialog.locator(".said")).to_contain_text("first choice is 1NT, but after trying")
    await expect(ann.dialog.locator(".trial")).to_contain_text([f"48 sample deals: {each}" for each in words])
    await expect(ann.dialog.locator(".trial")).to_have_count(2)

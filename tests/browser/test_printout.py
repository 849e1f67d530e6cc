"""An event's page to print, on screens and on paper."""

import re
from pathlib import Path

import pytest

from tests.support.engines import SOLVING_ENGINE
from tests.support.members import Hall
from tests.support.servers import running_server

pytestmark = pytest.mark.asyncio(loop_scope="module")

AXE = Path(__file__).parents[2] / "node_modules/axe-core/axe.min.js"
# No hand is wider than one with thirteen cards in a suit, and such deals are solved at once.
DEAL = "N:AKQJT98765432... .AKQJT98765432.. ..AKQJT98765432. ...AKQJT98765432"
OVERFLOWING = """() => [document.documentElement, ...document.querySelectorAll(".board")]
    .filter((each) => each.scrollWidth > each.clientWidth).map((each) => each.id || "the page")"""
CHOOSE_TEXT_SIZE = """async (textSize) => {
    (await import(new URL("preferences.js", document.scripts[0].src))).prefer({ textSize });
}"""


def sheets(pdf):
    return len(re.findall(rb"/Type /Page\b", pdf))


async def test_it_fits_each_screen_and_prints_the_ranking_on_a_sheet_of_its_own(chromium, tmp_path):
    async with running_server(tmp_path, engine_command=SOLVING_ENGINE) as url, Hall(url) as hall:
        options = {"title": "W" * 60, "movement": "swiss", "tables": 2, "rounds": 1, "boards_per_round": 4}
        options["handicaps"] = {"somebody": 1}
        (olga,) = await hall.entries(**options)
        await olga.send(
            "prepare_event", text="".join(f'[Board "{n}"]\n[Deal "{DEAL}"]\n\n' for n in range(1, 5))
        )
        await olga.send("start_event")
        await olga.stage("finished")
        await olga.send("adjust", board=1, table=1, ns=60, ew=40, reason="Late")
        outcomes = [{"percent": 70, "score_ns": 2220}, {"percent": 30, "score_ns": -1100}]
        await olga.send("adjust", board=2, table=1, weighted=outcomes, reason="W" * 80)
        await olga.send("penalise", entry=1, amount=0.5, reason="Slow play")
        async with await chromium.new_context() as context:
            page, complaints = await context.new_page(), []
            page.on("console", lambda message: complaints.append(message.text))
            await page.goto(f"{url}/api/events/{olga.event['id']}/print")

            for text in (200, 100):
                await page.evaluate(CHOOSE_TEXT_SIZE, text)
                await page.reload()
                assert (
                    await page.evaluate("getComputedStyle(document.body).fontSize") == f"{18 * text // 100}px"
                )
                for width in (360, 820, 1280):
                    await page.set_viewport_size({"width": width, "height": 1100})
                    assert await page.evaluate(OVERFLOWING) == [], (text, width)
            if AXE.exists():
                await page.evaluate(AXE.read_text(encoding="utf-8"))
                found = await page.evaluate("axe.run({ preload: false })")
                assert [each["id"] for each in found["violations"]] == []
            assert [sheets(await page.pdf(format=paper)) for paper in ("A4", "Letter")] == [2, 2]
            await page.get_by_label("With the boards").uncheck()
            assert sheets(await page.pdf(format="A4")) == 1
            await page.evaluate("() => { window.print = () => { document.title = 'printed'; }; }")
            await page.get_by_role("button", name="Print").click()
            assert (await page.title(), await page.get_by_role("status").count()) == ("printed", 0)
            assert complaints == []

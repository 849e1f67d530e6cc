"""A host seats a plug-in engine and a Table Manager program, and is told what becomes of them."""

import pytest
from playwright.async_api import expect

from tests.support.engines import QUICK_ENGINE
from tests.table_manager.imitations import BridgeEnv
from tests.table_manager.rig import with_port

pytestmark = pytest.mark.asyncio(loop_scope="module")

TEAM = "<b>Ours</b>"


async def test_a_host_seats_an_engine_by_name_and_opens_a_seat_to_a_program(tmp_path, visit):
    (tmp_path / "mine").write_text("die")
    async with with_port(tmp_path, plugins={"mine": (*QUICK_ENGINE, str(tmp_path / "mine"))}) as rig:
        ann = await visit(rig.url)
        await ann.open_table("Ann")
        await ann.press("Table")
        await ann.choose("Bot at East", "Mine bot")
        await ann.choose("Bot at North", "Outside program")
        await ann.dialog.get_by_label("Its team name").fill(TEAM)
        await ann.dialog.get_by_role("switch", name="Send the Timing line").click()
        await ann.choose("Send alerts", "On bids only")
        await expect(ann.dialog).to_contain_text(f"port {rig.port} as North, for the team “{TEAM}”")
        await ann.close_dialog()
        await ann.press("Fill with bots")
        await expect(ann.page.locator(".interlude")).to_contain_text("Waiting for 1 program")

        north = await rig.seated("N", BridgeEnv, team=TEAM)
        session = rig.start(north.play_session())
        await ann.finish_by_stand_in()
        await ann.press("Table")
        await ann.choose("Bot at North", "Strong bot")

        assert (await session)[0].auction.is_over
        await expect(ann.dialog.get_by_role("listitem", name="North")).to_contain_text("Bot North")
        await ann.close_dialog()
        await expect(ann.page.get_by_text(f"The program {TEAM} was sent away.").first).to_be_visible()
        # It failed at every move. Only the news of Ann's stand-in can have come between two of those.
        assert await ann.page.locator(".chat").get_by_text("The engine mine has crashed").count() in (1, 2)
        await ann.badge.click()
        await expect(ann.dialog).to_contain_text("is a Table Manager program")


async def test_a_server_without_the_port_offers_no_program(quick_club, visit):
    ann = await visit(quick_club)
    await ann.open_table("Ann")

    await ann.press("Table")

    choices = ann.page.get_by_role("combobox", name="Bot at North").get_by_role("option")
    await expect(choices).to_have_text(["No bot", "Fast bot", "Strong bot"])

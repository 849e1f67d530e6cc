"""What a player is told, and what becomes of their move, when play is paused or the server is full."""

import pytest
from playwright.async_api import expect

from overcall_server.club import limits
from tests.browser.visitors import NOTRUMP_DEAL
from tests.support.outage import unwritable
from tests.support.servers import running_server
from tests.support.sockets import bare_socket
from tests.support.web import metrics

pytestmark = pytest.mark.asyncio(loop_scope="module")

_BURST = """async (count) => {
    const { connection } = await load('net/connection.js');
    await Promise.all(Array.from({ length: count }, () => connection.request({ type: 'come_back' })));
}"""


async def test_a_banner_shows_an_outage_and_a_move_and_a_newcomer_wait_for_its_end(tmp_path, visit):
    async with running_server(tmp_path, db=str(tmp_path / "club.db")) as url:
        ann = await visit(url)
        await ann.start_with_bots(deal=NOTRUMP_DEAL)
        banner, step = ann.page.locator(".outage"), await ann.step()
        bob = await visit(ann.page.url)
        await ann.pick("7NT")

        with unwritable(tmp_path):
            await ann.page.locator(".confirm").click()
            await expect(banner).to_contain_text("Play is paused")
            await bob.accept_invitation("Bob")
            await expect(bob.page.locator(".outage")).to_contain_text("its database. Trying again")
            assert await ann.step() == step

        await expect(ann.page.get_by_role("log")).to_contain_text("South: 7 notrump.")
        await expect(banner).to_have_count(0)
        await expect(bob.page.locator(".felt")).to_be_visible()
        await expect(bob.page.locator(".outage")).to_have_count(0)


async def test_a_full_server_is_explained_and_waited_for_and_no_command_is_too_fast(
    tmp_path, visit, monkeypatch
):
    monkeypatch.setattr(limits, "_FULL_SECONDS", 1)
    async with running_server(tmp_path, max_connections=1, commands_per_second=10) as url:
        async with bare_socket(url, name="Squatter"):
            ann = await visit(url)
            await expect(ann.page.locator(".outage")).to_have_text(
                "The server is full at the moment. Trying again…"
            )
        await expect(ann.page.locator(".outage")).to_have_count(0)
        await ann.open_table("Ann")

        await ann.page.evaluate(_BURST, 110)

        assert (await metrics(url))["refusals_total too_fast"] > 0

"""One Chromium for each module of tests. They share an event loop, since Playwright's objects need that."""

import shutil
from contextlib import AsyncExitStack

import pytest
import pytest_asyncio
from playwright.async_api import async_playwright

from overcall_server.settings import Settings
from tests.browser.visitors import LAN_HOST, Visitor
from tests.support.servers import running_server

_NAMES = ("chromium", "chromium-browser", "google-chrome")


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def chromium():
    path = next(filter(None, map(shutil.which, _NAMES)), None)
    if path is None:
        pytest.skip("Chromium is not on PATH")
    # The made-up name leads to loopback, but a browser treats it as it does a club's plain-HTTP address.
    arguments = ["--no-proxy-server", f"--host-resolver-rules=MAP {LAN_HOST} 127.0.0.1"]
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=path, args=arguments)
        yield browser
        await browser.close()


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def real_club(chromium, tmp_path_factory):
    """The address of a server with the real bots."""
    engine = Settings.model_fields["engine_command"].default
    async with running_server(tmp_path_factory.mktemp("club"), engine_command=engine) as url:
        yield url


@pytest_asyncio.fixture(loop_scope="module")
async def quick_club(chromium, tmp_path):
    async with running_server(tmp_path) as url:
        yield url


@pytest_asyncio.fixture(loop_scope="module")
async def visit(chromium):
    """Opens an address in a browser of its own. The test fails if a page throws or breaks its policy."""
    visitors = []
    async with AsyncExitStack() as contexts:

        async def visit(url, size=(1280, 800), **preferences):
            viewport = {"width": size[0], "height": size[1]}
            context = await chromium.new_context(viewport=viewport, reduced_motion="reduce")
            contexts.push_async_callback(context.close)
            visitors.append(await Visitor.arrive(context, url, preferences))
            return visitors[-1]

        yield visit
    assert [fault for visitor in visitors for fault in visitor.faults] == []

"""One Chromium for each module of tests. They share an event loop, since Playwright's objects need that."""

import shutil

import pytest
import pytest_asyncio
from playwright.async_api import async_playwright

from tests.browser.visitors import LAN_HOST, visits
from tests.support.engines import REAL_ENGINE
from tests.support.servers import running_server

# Each window would otherwise start renderers for a toolbar that nobody sees.
_UNUSED = "WebUIOmniboxPopup,WebUIOmniboxAimPopup,InitialWebUI,SpareRendererForSitePerProcess,HttpsUpgrades"
# The first is the same engine without the browser around it, and so has less to do for each window.
_NAMES = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def chromium():
    path = next(filter(None, map(shutil.which, _NAMES)), None)
    if path is None:
        pytest.skip("Chromium is not on PATH")
    # The made-up name leads to loopback, but a browser treats it as it does a club's plain-HTTP address.
    arguments = ["--disable-gpu", "--no-proxy-server", f"--host-resolver-rules=MAP {LAN_HOST} 127.0.0.1"]
    arguments.append(f"--disable-features={_UNUSED}")
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=path, args=arguments)
        yield browser
        await browser.close()


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def real_club(chromium, tmp_path_factory):
    """The address of a server with the real bots."""
    async with running_server(tmp_path_factory.mktemp("club"), engine_command=REAL_ENGINE) as url:
        yield url


@pytest_asyncio.fixture(loop_scope="module")
async def quick_club(chromium, tmp_path):
    async with running_server(tmp_path) as url:
        yield url


@pytest_asyncio.fixture(loop_scope="module")
async def visit(chromium):
    async with visits(chromium) as visit:
        yield visit

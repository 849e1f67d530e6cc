"""A board in WebKit, which every browser on an iPad or an iPhone is built on, and one in Firefox."""

import asyncio
import glob
import os
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.common.exceptions import StaleElementReferenceException
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tests.browser.visitors import PAGE_HELPERS, PATIENCE_MS

MISFITS = Path(__file__).with_name("misfits.js").read_text(encoding="utf-8")
# WebKit's window can be no narrower.
UPRIGHT, SIDEWAYS = (447, 740), (740, 360)
# Nothing leaves this machine: whatever a browser asks of its maker goes to a closed port.
NO_PROXY_ANSWERS = {"network.proxy.type": 1, "network.proxy.failover_direct": False} | {
    f"network.proxy.{kind}{part}": value
    for kind in ("http", "ssl")
    for part, value in (("", "127.0.0.1"), ("_port", 9))
}


def program(name):
    return shutil.which(name) or pytest.skip(f"{name} is not on PATH")


@contextmanager
def screen():
    """A display for a browser that cannot do without one."""
    command = [program("Xvfb"), "-displayfd", "1", "-screen", "0", "1024x1024x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            yield f":{server.stdout.readline().strip()}"
        finally:
            server.terminate()


@contextmanager
def webkit(home):
    """Yields the driver, and a function that sets the size of the page."""
    options, driver_path = webdriver.WebKitGTKOptions(), program("WebKitWebDriver")
    [options.binary_location] = glob.glob("/usr/lib/*/webkit2gtk-*/MiniBrowser")[-1:]  # noqa: PTH207
    options.add_argument("--automation")
    with screen() as display:
        variables = {"DISPLAY": display, "HOME": str(home), "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
        service = webdriver.WebKitGTKService(driver_path, env=os.environ | variables)
        with webdriver.WebKitGTK(options=options, service=service) as driver:

            def resize(width, height):
                across, down = driver.execute_script(
                    "return [outerWidth - innerWidth, outerHeight - innerHeight]"
                )
                driver.set_window_size(width + across, height + down)

            yield driver, resize


@contextmanager
def firefox(home):
    options = webdriver.FirefoxOptions()
    options.binary_location, options.enable_bidi = program("firefox-esr"), True
    options.add_argument("-headless")
    for name, value in NO_PROXY_ANSWERS.items():
        options.set_preference(name, value)
    service = webdriver.FirefoxService(program("geckodriver"), env=os.environ | {"HOME": str(home)})
    with webdriver.Firefox(options=options, service=service) as driver:

        def resize(width, height):
            viewport = {"width": width, "height": height}
            driver.browsing_context.set_viewport(context=driver.current_window_handle, viewport=viewport)

        yield driver, resize


def play_a_board(driver, resize, url):
    patience = WebDriverWait(driver, PATIENCE_MS / 1000, 0.02, [StaleElementReferenceException])

    def find(selector):
        return patience.until(lambda _: driver.find_elements(By.CSS_SELECTOR, selector))[0]

    def misfits_at(size):
        resize(*size)
        patience.until(lambda _: driver.execute_script("return [innerWidth, innerHeight]") == list(size))
        script = f"requestAnimationFrame(() => requestAnimationFrame(() => arguments[0]((\n{MISFITS})(100))))"
        return driver.execute_async_script(script)

    driver.get(url)
    driver.execute_script("""localStorage["overcall/1 preferences"] = '{"paceMs": 0}'""")
    driver.refresh()
    driver.execute_script(PAGE_HELPERS)
    find(".hero .primary").click()
    find("[data-call=P]")
    faults = misfits_at(UPRIGHT)
    # The bots never double this, so the player is declarer, and has both hands to play.
    for control in (".level:last-child", "[data-call='7NT']", ".confirm"):
        find(control).click()
    for played in range(26):
        card = find(".card.legal:enabled")
        faults += misfits_at(UPRIGHT) if played == 1 else []
        name = card.get_attribute("data-card")
        card.click()
        patience.until_not(
            lambda _, name=name: driver.find_elements(By.CSS_SELECTOR, f"button[data-card={name}]")
        )
    find(".badge.proved")
    return faults + misfits_at(UPRIGHT) + misfits_at(SIDEWAYS) + misfits_at(UPRIGHT)


@pytest.mark.parametrize("browser", [webkit, firefox])
async def test_a_board_is_played_and_verified_and_its_end_fits_a_phone_that_is_turned(
    club, browser, tmp_path, monkeypatch
):
    monkeypatch.setenv("SE_OFFLINE", "true")

    def play():
        with browser(tmp_path) as (driver, resize):
            return play_a_board(driver, resize, club)

    assert await asyncio.to_thread(play) == []

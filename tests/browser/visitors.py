"""A person at a browser, who does things by the names that the page gives them."""

import json
import re
import socket
import time
from contextlib import AsyncExitStack, asynccontextmanager

from playwright.async_api import expect

# A server on loopback answers to it, and yet a browser does not take it for a secure address.
LAN_HOST = f"{socket.gethostname().partition('.')[0].lower()}.local"
PHONE, DESKTOP = (360, 740), (1440, 900)
PATIENCE_MS = 90_000
# South has a 1NT opening, and North a transfer to hearts, which the system alerts.
NOTRUMP_DEAL = """[Board "3"]
[Dealer "S"]
[Vulnerable "EW"]
[Deal "N:T74.KQ953.K63.Q8 85.JT8.QT92.KT74 AQJ2.A42.A87.J53 K963.76.J54.A962"]
"""

expect.set_options(timeout=PATIENCE_MS)

_PREFER = "localStorage['overcall/1 preferences'] ??= JSON.stringify({})"
# `load` gives the very module that the page uses. A test is far faster than a person, so each of its taps
# and keys is dated a second later than it came, unless it is `hasty` on purpose.
PAGE_HELPERS = """{
  window.load = (path) => import(new URL(path, document.querySelector("script[src]").src));
  const { get } = Object.getOwnPropertyDescriptor(Event.prototype, "timeStamp");
  let delay = 0;
  for (const type of ["pointerdown", "keydown"])
    addEventListener(type, () => { delay += window.hasty ? 0 : 1000; }, true);
  Object.defineProperty(UIEvent.prototype, "timeStamp", { get() { return get.call(this) + delay; } });
}"""
_REQUEST = "async (command) => (await load('net/connection.js')).connection.request(command)"
_AFTER_A_FRAME = "async (hasty) => { await new Promise(requestAnimationFrame); window.hasty = hasty; }"


def on_lan(url):
    return url.replace("127.0.0.1", LAN_HOST)


class Visitor:
    def __init__(self, page):
        self.page, self.faults, self._debugger = page, [], None
        page.on("pageerror", lambda error: self.faults.append(error.stack))
        page.on("console", lambda line: "Security Policy" in line.text and self.faults.append(line.text))
        self.badge, self.dialog = page.locator(".badge"), page.get_by_role("dialog")
        self.hand = page.get_by_role("toolbar", name="Your hand")
        self.outcome = page.locator(".outcome")

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def link(self, name):
        return self.page.get_by_role("link", name=name, exact=True)

    def panel(self, title):
        return self.page.locator(
            "section.panel", has=self.page.get_by_role("heading", name=title, exact=True)
        )

    async def send_file(self, label, name, content):
        await self.page.get_by_label(label).set_input_files(upload(name, content))

    async def choose(self, label, choice):
        await self.page.get_by_role("combobox", name=label).select_option(label=choice)

    async def press(self, *names):
        for name in names:
            await self.button(name).click()

    async def tap_twice(self, control, between=None):
        """Two touches on one spot, which the browser dates 200 ms apart however long `between` them takes."""
        await control.scroll_into_view_if_needed()
        box = await control.bounding_box()
        await self.tap_spot_twice(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2, between)

    async def tap_spot_twice(self, x, y, between=None):
        debugger, first = await self.debugger(), time.time()
        for at in (first, first + 0.2):
            for kind, points, held in (("touchStart", [{"x": x, "y": y}], 0), ("touchEnd", [], 0.001)):
                touch = {"type": kind, "touchPoints": points, "timestamp": at + held}
                await debugger.send("Input.dispatchTouchEvent", touch)
            await self.page.evaluate(_AFTER_A_FRAME, at == first)
            if between and at == first:
                await between()

    async def debugger(self):
        self._debugger = self._debugger or await self.page.context.new_cdp_session(self.page)
        return self._debugger

    async def request(self, kind, **fields):
        """A command over the page's own socket, for setting a scene that another test sets by hand."""
        return await self.page.evaluate(_REQUEST, {"type": kind, **fields})

    async def open_table(self, name):
        """Returns the table's address."""
        await self.page.get_by_label("Your name").fill(name)
        await self.press("Open a table for friends")
        await self.button("Fill with bots").wait_for()
        return self.page.url

    async def start_with_bots(self, name="Ann", deal=None):
        """Fast bots that never claim, on a prepared deal if one is given."""
        await self.open_table(name)
        await self.request("configure", options={"bots_claim": False})
        if deal:
            await self.request("prepare", text=deal)
        for seat in "NEW":
            await self.request("add_bot", seat=seat)
        await self.hand.wait_for()

    async def accept_invitation(self, name, seat=None):
        await self.page.get_by_label("Your name").fill(name)
        await self.press("Go to the table")
        if seat:
            await self.press(f"Sit {seat}")

    async def create_event(self, name, kind, title=""):
        """Returns the event's address."""
        await self.press("Run an event")
        await self.dialog.get_by_role("radio", name=kind).check()
        await self.dialog.get_by_label("Name of the event").fill(title)
        await self.dialog.get_by_label("Your name").fill(name)
        await self.press("Create the event")
        await self.panel("The plan").wait_for()
        return self.page.url

    async def enter_event(self, name, partner="Anybody"):
        await self.page.get_by_label("Your name").fill(name)
        await self.choose("Your partner", partner)
        await self.press("Enter")
        await self.button("Withdraw").wait_for()

    async def step(self):
        return await self.page.locator(".felt").get_attribute("data-step")

    async def _move(self, control):
        await control.wait_for()
        step = await self.step()
        await control.click()
        await self.page.locator(f".felt:not([data-step='{step}'])").wait_for()

    async def pick(self, call):
        if call[0].isdigit():
            await self.press(f"Level {call[0]}")
        await self.page.locator(f"[data-call='{call}']").click()

    async def confirm(self):
        await self._move(self.page.locator(".confirm"))

    async def call(self, call):
        await self.pick(call)
        await self.confirm()

    async def play(self, card=None):
        await self._move(self.page.locator(f".legal[data-card={card}]" if card else ".card.legal").first)

    async def play_on(self, cards=None):
        """Passes, and plays any legal card: to the end, or until that many are played and another is due."""
        choices = self.page.locator(".outcome, [data-call=P], .card.legal")
        while "outcome" not in (kind := await choices.first.get_attribute("class")):
            if "legal" not in kind:
                await self.call("P")
            elif cards == 0:
                return
            else:
                await self.play()
                cards = cards and cards - 1

    async def finish_by_stand_in(self):
        await self.hand.wait_for()
        await self.request("step_away")
        await self.outcome.wait_for()

    async def chat(self, text):
        await self.page.get_by_label("Message", exact=True).fill(text)
        await self.press("Send")

    async def abandon(self):
        await self.press("Table", "Abandon this board", "Abandon")
        await self.outcome.wait_for()

    async def cards(self):
        return await self.hand.locator(".card").evaluate_all("cards => cards.map(card => card.dataset.card)")

    async def expect_badge(self, state, label):
        await expect(self.badge).to_have_text(label)
        await expect(self.badge).to_have_class(re.compile(rf"\b{state}\b"))

    async def expect_explained(self, state, label, words):
        await self.expect_badge(state, label)
        if state == "failed":
            await self.page.mouse.move(0, 0)
            await expect(self.badge).to_have_css("background-color", "rgb(192, 32, 43)")
        await self.badge.click()
        await expect(self.dialog).to_contain_text(words)
        await self.close_dialog()

    async def expect_red(self, words):
        await self.expect_explained("failed", "Check failed", words)

    async def expect_amber(self, label, words):
        await self.expect_explained("doubt", label, words)

    async def download(self, control):
        async with self.page.expect_download() as started:
            await control.click()
        return (await (await started.value).path()).read_bytes()

    async def close_dialog(self):
        await self.press("Close")
        await expect(self.dialog).to_be_hidden()


@asynccontextmanager
async def visits(chromium):
    """Yields a function that opens an address in a browser of its own.

    It ends in failure if a page has thrown, or has tried anything that the Content-Security-Policy forbids.
    """
    visitors = []
    async with AsyncExitStack() as contexts:

        async def visit(url, size=(1120, 720), **preferences):
            viewport = {"width": size[0], "height": size[1]}
            context = await chromium.new_context(viewport=viewport, reduced_motion="reduce", has_touch=True)
            contexts.push_async_callback(context.close)
            context.set_default_timeout(PATIENCE_MS)
            await context.add_init_script(_PREFER.format(json.dumps({"paceMs": 0} | preferences)))
            await context.add_init_script(PAGE_HELPERS)
            visitor = Visitor(await context.new_page())
            visitors.append(visitor)
            await visitor.page.goto(url)
            return visitor

        yield visit
    faults = [fault for visitor in visitors for fault in visitor.faults]
    assert not faults, faults


def upload(name, content):
    data = content if isinstance(content, bytes) else content.encode()
    return {"name": name, "mimeType": "application/octet-stream", "buffer": data}

"""The first page, the way back to where one was, the settings, and being told what one has missed."""

import asyncio
import re

import pytest
from playwright.async_api import expect

from tests.browser.visitors import NOTRUMP_DEAL, PHONE
from tests.support.cable import Cable, pump, write
from tests.support.members import ONE_BOARD, Hall
from tests.support.players import UNHURRIED

pytestmark = pytest.mark.asyncio(loop_scope="module")


class MeteredCable(Cable):
    """Counts every byte that the server sends, with the headers and the socket's frames."""

    received = 0

    async def carry(self, from_client, to_client, from_server, to_server):
        async def count():
            while data := await from_server.read(65536):
                self.received += len(data)
                write(to_client, data)
            to_client.transport.abort()

        await asyncio.gather(pump(from_client, to_server), count())


async def test_the_lobby_costs_under_100_kb_at_first_and_under_10_kb_afterwards(quick_club, visit):
    async with MeteredCable(quick_club) as cable:

        async def cost():
            await ann.button("Play with three bots").wait_for()
            await ann.request("list_tables")
            await ann.page.goto(f"{cable.url}/healthz")
            spent, cable.received = cable.received, 0
            return spent

        ann = await visit(cable.url)
        first = await cost()
        await ann.page.goto(cable.url)
        second = await cost()

    print(f"The lobby cost {first:,} bytes, and then {second:,}.")
    assert 0 < second < 10_000 < first < 100_000


async def test_a_page_whose_code_does_not_come_says_so_and_an_upgrade_reloads_it(quick_club, visit):
    ann = await visit(quick_club)
    page = ann.page
    await ann.button("Run an event").wait_for()

    await page.route("**/static/**", lambda route: route.abort())
    await ann.link("My boards").click()
    await expect(page.get_by_role("heading", level=1)).to_have_text("This page did not arrive")
    await page.unroute("**/static/**")
    await ann.press("Try again")
    await expect(page.get_by_role("heading", level=1)).to_have_text("My boards")

    # As a server answers for the files of an earlier release.
    for module in ("pages/audit.js", "routes.js"):
        await page.route(f"**/{module}", lambda route: route.fulfill(status=404), times=1)
    await ann.link("Audit of the dealer").click()
    await expect(page.get_by_role("heading", level=1)).to_have_text("Audit of the dealer")


async def test_back_closes_a_dialog_and_returns_to_the_same_place_in_my_boards(quick_club, visit):
    async with Hall(quick_club) as hall:
        member = await hall.member("Ann")
        await member.send("create_table", seat="S", options=UNHURRIED)
        await member.send(
            "prepare", text="\n".join(NOTRUMP_DEAL.replace('"3"', f'"{n}"') for n in range(1, 17))
        )
        for seat in "NEW":
            await member.send("add_bot", seat=seat)
        for number in range(1, 17):
            await member.until(lambda number=number: member.board and member.board["number"] == number)
            await member.send("abandon")
            await member.send("ready")
        ann = await visit(f"{quick_club}/history?from=letter#token={member.token}", PHONE)
    page, board = ann.page, ann.page.get_by_role("link", name="Board 2 ")

    for go_back in (page.go_back, ann.link("Back to My boards").click):
        await board.scroll_into_view_if_needed()
        place = await board.bounding_box()
        await board.click()
        # A dialog that has been closed costs no further press of Back.
        await ann.press("Share", "Close")
        await go_back()
        await expect(board).to_be_in_viewport()
        assert await board.bounding_box() == place
    assert page.url == f"{quick_club}/history?from=letter"

    await ann.link("Lobby").evaluate("(link) => { link.search = '?from=footer'; link.click(); }")
    await expect(page).to_have_url(f"{quick_club}/?from=footer")


async def test_a_long_list_is_drawn_again_in_linear_time_and_keeps_its_elements(quick_club, visit):
    ann = await visit(f"{quick_club}/verify")
    script = """async (length) => {
      const { h, render } = await load("ui/dom.js");
      const list = document.createElement("ul");
      const keys = Array.from({ length }, (_, key) => key);
      let looks = 0;
      const item = (key) => ({ ...h("li", { key }, key), get tag() { looks += 1; return "li"; } });
      render(list, keys.map(item));
      const before = [...list.children];
      looks = 0;
      render(list, keys.toReversed().map(item));
      return [looks, before.reverse().every((each, index) => each === list.children[index])];
    }"""

    looks, kept = await ann.page.evaluate(script, 1000)

    assert (looks <= 3000, kept) == (True, True)


_LOCKS = """() => {
  window.locks = 0;
  navigator.wakeLock.request = async () => {
    locks += 1;
    return { release: async () => { locks -= 1; } };
  };
}"""


async def test_the_settings_enlarge_bids_and_cards_and_the_screen_stays_awake_at_a_table(quick_club, visit):
    ann = await visit(quick_club, (390, 720))
    page = ann.page
    # A browser with no screen grants no lock, so its asking is counted.
    await page.evaluate(_LOCKS)
    await ann.start_with_bots(deal=NOTRUMP_DEAL)
    assert await page.evaluate("locks") == 1

    async def sizes():
        script = "(each) => parseFloat(getComputedStyle(each).fontSize)"
        return [await page.locator(part).first.evaluate(script) for part in ("html", ".call", ".fan .rank")]

    before = await sizes()
    await ann.press("Menu")
    await ann.choose("Text size", "Largest")
    await ann.choose("Theme", "High contrast")
    await ann.close_dialog()
    await ann.link("Overcall: the lobby").click()
    await ann.link("Go on").wait_for()
    assert await page.evaluate("locks") == 0
    await page.reload()
    await ann.link("Go on").click()

    await expect(ann.button("Pass")).to_be_in_viewport(ratio=1)
    growth = [now / then for now, then in zip(await sizes(), before, strict=True)]
    assert (growth[0], min(growth) > 1.45) == (2, True), growth
    await expect(page.locator("body")).to_have_css("color", "rgb(0, 0, 0)")
    await ann.call("1NT")


async def test_a_player_is_told_of_an_announcement_that_they_missed_and_is_called_from_the_lobby(
    quick_club, visit
):
    async with Hall(quick_club) as hall:
        olga, member = await hall.started("Ann", rounds=2, boards_per_round=1, break_seconds=3600)
        address = f"{quick_club}/event/{olga.event['id']}"
        await olga.send("announce", text="Tea is ready")

        ann = await visit(f"{address}#token={member.token}", PHONE)
        page, strip = ann.page, ann.page.locator(".round-strip")
        await expect(strip).to_contain_text("Tea is ready")
        await page.reload()
        await ann.press("Tea is ready", "Close")
        await page.reload()
        await expect(strip).to_contain_text("Round 1 of 2")

        await ann.link("Overcall: the lobby").click()
        await member.play_board()
        await olga.stage("break")
        await page.reload()
        await expect(page.locator(".round-call")).to_contain_text("Round 2 begins soon")
        await olga.send("end_round")
        await ann.link("Go to your table").click()
        await expect(strip).to_contain_text("Round 2 of 2")
        await expect(page.locator(".round-call")).to_have_count(0)


async def test_the_organiser_is_told_of_surplus_teams_and_a_tie_has_one_line(quick_club, visit):
    async with Hall(quick_club) as hall:
        organiser, *players = await hall.entries(*"ABCDEFGH", wishes={}, form="teams", **ONE_BOARD)
        olga = await visit(f"{quick_club}/event/{organiser.event['id']}#token={organiser.token}")
        plan = olga.panel("The plan")
        for player, team in zip(players, ("Aces", "Kings", "Queens"), strict=False):
            await player.send("enter", team=team)
        await expect(plan).to_contain_text("make 4 teams where 2 would do, so bots fill 8 seats")
        await players[2].send("enter", team="")
        await expect(plan).to_contain_text("2 teams at 2 tables")

        await organiser.send("prepare_event", text=NOTRUMP_DEAL)
        await organiser.send("start_event")
        for player in players:
            await player.take_seat()
        await asyncio.gather(*(player.play_board() for player in players))

        await expect(olga.page.locator(".finale p")).to_have_text(
            [re.compile("^Equal first: Aces and Kings, with 10")]
        )

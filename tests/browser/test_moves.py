"""The move that is made is the one that was shown: without a connection, on a second tap, and by keyboard."""

import time

import pytest
import pytest_asyncio
from playwright.async_api import expect

from overcall_protocol.wire.commands import Move
from tests.browser.places import TO_HEARTS, make_moves, table_of_four
from tests.browser.visitors import NOTRUMP_DEAL, PHONE
from tests.support.cable import Cable
from tests.support.members import Hall

pytestmark = pytest.mark.asyncio(loop_scope="module")

MOVE_CONTROLS = ".call, .confirm, .level, button.card, .request button, .action.own, .own-row > button"


@pytest_asyncio.fixture(loop_scope="module")
async def hall(quick_club):
    async with Hall(quick_club) as hall:
        yield hall


@pytest_asyncio.fixture(loop_scope="module")
async def cable(quick_club):
    async with Cable(quick_club) as cable:
        yield cable


@pytest_asyncio.fixture(loop_scope="module")
async def seated(hall, cable, visit):
    """Gives South's browser, and the four players' own sockets from South round to East."""

    async def seated(moves=""):
        players = [await hall.member(name) for name in ("Sue", "Walt", "Nora", "Ed")]
        address = await table_of_four(players, moves)
        sue = await visit(f"{cable.url}{address}#token={players[0].token}", PHONE)
        await sue.hand.wait_for()
        return sue, players

    return seated


async def caught_up(visitor, *players):
    step = max(player.board["step"] for player in players)
    await visitor.page.locator(f".felt[data-step='{step}']").wait_for()
    for player in players:
        await player.until(lambda player=player: player.board["step"] == step)


async def mend(cable, visitor):
    cable.plug_in()
    await visitor.page.evaluate("dispatchEvent(new Event('online'))")
    await expect(visitor.page.locator(".outage")).to_have_count(0)


async def test_each_move_waits_on_show_while_the_connection_is_cut_and_no_other_is_taken(seated, cable):
    sue, players = await seated()
    page, (south, west, north, east), made = sue.page, players, set()
    page.on("websocket", lambda socket: socket.on("framesent", lambda frame: made.add(frame.split('"')[3])))

    async def while_cut(choose, shown, notice):
        """Chooses a move, tries every other, and sees that the table hears of the first alone."""
        await caught_up(sue, *players)
        cable.unplug()
        await page.locator(".outage").wait_for()
        heard = len(east.frames)
        await choose()
        prompt = page.locator(".prompt")
        await expect(prompt).to_match_aria_snapshot(shown)
        before = await page.locator(".felt").inner_html()
        assert await page.locator(f":is({MOVE_CONTROLS}):enabled").count() == 0
        await page.locator(MOVE_CONTROLS).evaluate_all("(all) => all.forEach((each) => each.click())")
        for key in ("Escape", "p", "Enter", "s", "Enter"):
            await page.keyboard.press(key)
        assert await page.locator(".felt").inner_html() == before
        await mend(cable, sue)
        await expect(page.locator(".sending")).to_have_count(0)
        await east.send("list_tables")
        events = [event for frame in east.frames[heard:] for event in frame.get("events", ())]
        moves = [event for event in events if event.get("seat") == "S" and event["type"] != "undone"]
        assert [each | notice == each for each in moves] == [True], moves
        await caught_up(sue, *players)

    def words(move):
        return f'- paragraph: "Sending {move}…"'

    def symbol(name):
        return f'- paragraph:\n  - text: Sending\n  - img "{name}"'

    async def bid():
        await sue.pick("7NT")
        await page.locator(".confirm").click()

    async def claim():
        await sue.press("Claim")
        await sue.dialog.get_by_role("button", name="Claim").click()

    await while_cut(bid, symbol("7 notrump"), {"call": "7NT"})
    await make_moves(players, "P P P S3 S4 S8")
    await while_cut(page.locator("[data-card=SJ]").click, symbol("jack of spades"), {"card": "SJ"})
    await while_cut(claim, words("your claim"), {"type": "claimed", "tricks": 13})
    await while_cut(sue.button("Withdraw").click, words("your withdrawal"), {"type": "withdrawn"})
    await west.send("ask_undo")
    await expect(page.locator(".request")).to_contain_text("It takes back 4 cards: 3, 4, 8, J")
    await while_cut(sue.button("Refuse").click, words("your no"), {"reason": "refused"})
    await while_cut(sue.button("Undo").click, words("your undo"), {"type": "undo_asked"})
    await west.send("answer", accept=False)
    await west.send("claim", tricks=13)
    await while_cut(sue.button("Accept").click, words("your yes"), {"reason": "accepted"})
    await sue.press("Chat")
    await expect(sue.dialog).to_contain_text("South claims: 13 tricks")
    await expect(sue.dialog).to_contain_text("West concedes the rest")
    await sue.close_dialog()

    # A bot takes the place of North, who is declarer on the next board.
    await east.send("answer", accept=True)
    await south.send("prepare", text=NOTRUMP_DEAL.replace('"S"', '"N"'))
    for player in players:
        await player.send("ready")
    for player in players:
        await player.until(lambda player=player: player.board["step"] == 0)
    await make_moves(players, "1NT P P P")
    await north.send("stand")
    await while_cut(sue.button("Play this hand").click, words("your offer"), {"type": "took_over"})
    assert made >= {move.model_fields["type"].default for move in Move.__subclasses__()}


async def test_a_move_that_waited_is_not_made_at_the_same_step_of_the_next_board(seated, cable):
    sue, players = await seated()
    cable.unplug()
    await sue.pick("7NT")
    await sue.page.locator(".confirm").click()

    await players[0].send("prepare", text=NOTRUMP_DEAL.replace('"3"', '"4"'))
    await players[0].send("abandon")
    for player in players:
        await player.send("ready")
    await players[0].until(lambda: players[0].board["number"] == 4)
    await mend(cable, sue)

    await expect(sue.page.get_by_role("alert")).to_have_text("That board ended while you were not connected.")
    await sue.call("1C")


async def test_a_second_tap_neither_leads_the_next_card_nor_undoes_the_first(seated):
    sue, [south, *_] = await seated(f"{TO_HEARTS} S3 S4 S8")
    page = sue.page

    await sue.tap_twice(page.locator("[data-card=SQ]"), between=page.get_by_text("Your lead").wait_for)
    for name in ("Claim", "Score", "Menu"):
        await sue.tap_twice(sue.button(name))
        await expect(sue.dialog.get_by_role("heading", level=2)).to_have_text(name)
        await page.evaluate("history.back()")
        await expect(sue.dialog).to_be_hidden()

    await sue.request("list_tables")
    await south.send("list_tables")
    assert (south.board["cards"], south.board["request"]) == (["S3", "S4", "S8", "SQ"], None)
    await expect(sue.hand).to_be_visible()


async def test_what_cannot_be_typed_chooses_nothing_in_its_place(seated):
    sue, players = await seated("1NT P P 2C")
    page, keys = sue.page, sue.page.keyboard

    async def makes_nothing(*pressed):
        for key in (*pressed, "Enter"):
            await keys.press(key)
        await expect(page.locator(".picked, .call[aria-pressed=true], .sending")).to_have_count(0)
        await sue.request("list_tables")
        assert await sue.step() == step

    step = await sue.step()
    await makes_nothing("1", "s")
    await expect(page.get_by_role("alert")).to_have_text("You cannot call 1 spade now.")
    await makes_nothing("p", "2", "c")
    await makes_nothing("2", "s", "Escape")
    await make_moves(players, "2H P P P S3 S4 S8")
    await caught_up(sue, *players)
    step = await sue.step()
    await makes_nothing("s", "q", "Escape")
    await makes_nothing("h", "a")
    await makes_nothing("s", "k")

    # The focus goes to a card for the next lead, which a second Enter must not play.
    await keys.type("sq")
    debugger, at = await sue.debugger(), time.time()
    for later in (0, 0.2):
        enter = {"key": "Enter", "text": "\r", "windowsVirtualKeyCode": 13, "timestamp": at + later}
        await debugger.send("Input.dispatchKeyEvent", {"type": "keyDown", **enter})
        await page.evaluate("window.hasty = true")
        await expect(page.locator(".card.legal:focus")).not_to_have_attribute("data-card", "SQ")
    await sue.request("list_tables")
    assert len(await sue.cards()) == 12

"""Whole games with the real bots and the real bidding system."""

import asyncio
import json
import re

import pytest
from playwright.async_api import expect

from overcall_protocol.dealing import read_receipt, read_transcript, verify
from overcall_server.tables.running import advice
from tests.browser.visitors import NOTRUMP_DEAL, PHONE, on_lan, upload

# Four browsers on a loaded machine can need more than the usual limit.
pytestmark = [pytest.mark.asyncio(loop_scope="module"), pytest.mark.timeout(900)]

NORTH_OPENS = NOTRUMP_DEAL.replace('"S"', '"N"').replace("N:", "S:")


async def test_one_click_starts_a_board_with_three_bots_and_it_ends_verified(real_club, visit):
    ann = await visit(on_lan(real_club), PHONE)
    page = ann.page

    await ann.press("Play with three bots")

    await expect(ann.hand.locator(".card")).to_have_count(13)
    await ann.expect_badge("pending", "Deal sealed")
    await ann.request("configure", options={"bots_claim": False})
    for seat in "NEW":
        await ann.request("set_level", seat=seat, level="fast")
    await ann.play_on()
    await ann.expect_badge("proved", "Verified")

    await ann.badge.click()
    await expect(ann.dialog).to_contain_text("Your own seed went into the shuffle")
    await expect(ann.dialog).to_contain_text("Signatures were not checked")
    transcript = read_transcript(await ann.download(ann.button("Transcript")))
    receipt = read_receipt(await ann.download(ann.button("My receipt")))
    assert verify([transcript], receipt).proved_fair
    assert receipt.seed
    assert not receipt.partial
    await ann.close_dialog()

    await ann.press("Score")
    pbn = (await ann.download(ann.dialog.get_by_role("link", name="PBN"))).decode()
    await ann.close_dialog()
    await ann.press("Next board")
    await expect(page.locator(".status dd").first).to_have_text("2")
    await ann.expect_badge("pending", "Deal sealed")

    await page.get_by_role("link", name="Overcall: the lobby").click()
    await expect(page.locator(".tables")).to_contain_text("1 board played")
    await page.get_by_role("link", name="My boards").click()
    await page.get_by_role("link", name="Board 1").click()
    await ann.expect_badge("proved", "Verified")

    await page.get_by_role("link", name="Audit of the dealer").click()
    await expect(page.locator(".totals dd")).to_have_text(["1", "0", "0"])
    await expect(page.locator(".tests")).to_contain_text(
        "Does each card go to every seat about equally often?"
    )
    await page.get_by_role("link", name="Check a deal").click()
    await page.get_by_label("Choose files").set_input_files(upload("table.pbn", pbn))
    await expect(page.locator(".verdict strong")).to_have_text("Partly checked")
    await page.get_by_label("Choose files").set_input_files(upload("receipt", receipt.model_dump_json()))
    await expect(page.locator(".holds")).to_contain_text("that South saw at the table")
    await expect(page.locator(".verdict strong")).to_have_text("Partly checked")
    await page.get_by_label("Choose files").set_input_files(upload("more.pbn", f"{pbn}\n{NOTRUMP_DEAL}"))
    await expect(page.locator(".files .doubt").last).to_contain_text("unproven")


async def test_four_people_alert_undo_and_claim(real_club, visit):
    south = await visit(real_club)
    invitation = await south.open_table("Sue")
    await south.press("Table")
    await south.choose("North–South", "Standard American Yellow Card")
    await south.page.get_by_label("Load PBN or LIN").set_input_files(
        upload("lesson.pbn", NOTRUMP_DEAL.encode("utf-16"))
    )
    await expect(south.dialog).to_contain_text("1 prepared board to come")
    await south.close_dialog()
    west, north, east = [await visit(invitation, PHONE) for _ in range(3)]
    for visitor, name, seat in ((west, "Walt", "West"), (north, "Nora", "North"), (east, "Ed", "East")):
        await visitor.accept_invitation(name, seat)
    await east.expect_badge("doubt", "Unproven")

    await south.pick("1NT")
    await expect(south.page.locator(".preview")).to_contain_text("15")
    await south.confirm()
    await west.call("P")
    await north.pick("2D")
    await north.press("Alerted")
    words = north.page.get_by_label("What the opponents are told")
    await expect(words).to_have_value(re.compile("hearts", re.IGNORECASE))
    await words.fill("Five hearts, any strength")
    await north.press("Save")
    await north.confirm()

    await expect(east.page.locator(".preview")).to_contain_text("Five hearts, any strength")
    await west.press("North: 2 diamonds alerted")
    await expect(west.dialog).to_contain_text("North alerts: Five hearts, any strength")
    await west.close_dialog()
    await south.press("North: 2 diamonds")
    await expect(south.dialog).to_contain_text("Agreed")
    assert "any strength" not in await south.page.content()
    await south.close_dialog()
    await expect(east.page.locator(".call")).to_have_text(["2", "2", "2NT", "Pass", "Double"])

    await east.call("7C")
    await east.press("Undo")
    await expect(south.page.locator(".request")).to_contain_text("It takes back 1 call: 7")
    await expect(south.page.locator(".centre .struck")).to_be_visible()
    await south.press("Accept")
    await expect(east.page.locator(".request")).to_contain_text("Waiting for North")
    await north.press("Accept")
    await expect(west.page.locator(".centre .made")).to_have_count(3)
    for visitor, call in ((east, "P"), (south, "2H"), (west, "P"), (north, "P"), (east, "P")):
        await visitor.call(call)

    await west.play("S3")
    await south.page.locator("[data-card=HK]").click(force=True)
    await expect(south.page.get_by_role("alert")).to_have_text("You must follow suit: spades were led.")
    for visitor, card in ((south, "S4"), (east, "S8"), (south, "SJ")):
        await visitor.play(card)
    await expect(south.page.locator(".tricks dd")).to_have_text("We 1 They 0")
    await expect(south.page.locator(".last-trick")).to_contain_text("Won by South")

    await south.press("Claim")
    await south.dialog.get_by_role("button", name="Claim").click()
    await expect(west.page.locator(".request h2")).to_have_text("South claims the rest")
    await expect(west.page.get_by_role("group", name="South's hand").locator(".card")).to_have_count(12)
    await expect(west.page.locator(".request")).to_be_in_viewport(ratio=1)
    await west.press("Play on")
    await expect(south.page.get_by_role("alert")).to_have_text("West refuses, so play goes on.")
    await east.press("Claim")
    await east.page.get_by_label("How many more tricks").select_option(label="4 of the last 12")
    await east.dialog.get_by_role("button", name="Claim").click()
    await south.press("Accept")
    await west.press("Accept")

    for visitor, score in ((south, "+140"), (north, "+140"), (west, "−140"), (east, "−140")):
        await expect(visitor.outcome).to_contain_text("by South, made with 1 overtrick")
        await expect(visitor.outcome.locator(".score")).to_have_text(score)
    await expect(south.page.locator(".score-sheet")).to_contain_text("Unproven")

    await south.chat("Well played")
    await west.page.get_by_role("button", name="Chat 1 new").click()
    await expect(west.dialog).to_contain_text("Sue Well played")


async def test_a_board_is_played_by_keyboard_and_reviewed_by_a_stranger(real_club, visit):
    ann = await visit(real_club)
    await ann.start_with_bots(deal=NOTRUMP_DEAL)
    page, keys, spoken = ann.page, ann.page.keyboard, ann.page.get_by_role("log")
    await expect(spoken).to_contain_text(
        "You hold spades A Q J 2; hearts A 4 2; diamonds A 8 7; clubs J 5 3."
    )

    await keys.type("3n")
    await expect(ann.button("3 notrump")).to_be_focused()
    await keys.press("Enter")
    await expect(spoken).to_contain_text("South: 3 notrump.")
    played = 0
    while "outcome" not in await page.locator(".outcome, .box .call, .card.legal").first.get_attribute(
        "class"
    ):
        step = await ann.step()
        if await page.locator(".box .call").count():
            await keys.type("p")
        elif (played := played + 1) % 2:
            await keys.type(await page.locator(".card.legal").last.get_attribute("data-card"))
        await expect(page.locator("[data-call=P]:focus, .card.legal:focus")).to_have_count(1)
        await keys.press("Enter")
        await page.locator(f".felt:not([data-step='{step}'])").wait_for()
    assert played == 26
    await expect(ann.button("Next board")).to_be_focused()

    link = await page.get_by_role("link", name="Review", exact=True).get_attribute("href")
    stranger = await visit(real_club + link)
    page = stranger.page
    api = real_club + link.replace("/board/", "/api/boards/")
    await stranger.expect_badge("doubt", "Unproven")
    await expect(page.get_by_role("group", name="West's hand")).to_contain_text("K 9 6 3")
    await stranger.press("Next", "Next")
    await expect(page.locator(".caption h2")).to_have_text("West: Pass")
    await expect(page.locator(".why h2")).to_have_text("Why the bot chose Pass")
    await expect(page.locator(".why")).to_contain_text("The hand has 8 points and is 4-2-3-4")
    await page.set_viewport_size({"width": 390, "height": 720})
    caption, why = [await page.locator(part).bounding_box() for part in (".caption", ".why")]
    assert 0 <= why["y"] - caption["y"] - caption["height"] < 30
    await expect(page.locator(".columns li")).to_have_count(7 + 5)
    await page.keyboard.press("ArrowLeft")
    await expect(page.locator(".why")).to_contain_text("first choice is 1NT")
    await expect(page.locator(".candidate").first.get_by_label("The hand has 16").first).to_be_attached()

    analysis = json.loads(await page.evaluate("async url => (await fetch(url)).text()", f"{api}/analysis"))
    tricks = [
        str(analysis["table"][seat][strain]) for seat in "NSEW" for strain in ("C", "D", "H", "S", "NT")
    ]
    await expect(page.locator(".makeable td")).to_have_text(tricks)
    await expect(page.locator(".yardstick h3")).to_contain_text(["This contract", "Par"])
    await expect(page.locator(".costly")).to_have_count(sum(card["cost"] > 0 for card in analysis["costs"]))
    await page.locator(".costly").first.click()
    await expect(page.locator(".caption")).to_contain_text("This cost")
    await stranger.press("To the end")
    await expect(page.locator(".holding s")).to_have_count(52)


async def test_a_call_does_not_wait_for_its_meaning_and_is_alerted_when_that_comes(
    real_club, visit, monkeypatch
):
    explain, released = advice.explain, asyncio.Event()

    async def slow_explain(*arguments):
        meanings = await explain(*arguments)
        await released.wait()
        return meanings

    monkeypatch.setattr(advice, "explain", slow_explain)
    ann = await visit(real_club)
    await ann.start_with_bots(deal=NORTH_OPENS)

    await ann.call("2D")

    await expect(ann.button("South: 2 diamonds")).to_be_visible()
    released.set()
    await expect(ann.button("South: 2 diamonds alerted")).to_be_visible()


async def test_dummy_plays_the_hand_for_a_bot_with_hints_and_second_taps(real_club, visit):
    ann = await visit(real_club, confirmCalls=False, confirmCards=True)
    await ann.start_with_bots(deal=NORTH_OPENS)
    page = ann.page

    await ann.press("Hint")
    await expect(page.locator(".preview")).to_contain_text("Hint: 2")
    await ann.press("Why?")
    await expect(ann.dialog.locator(".curve").first).to_be_visible()
    await ann.close_dialog()
    # A person on lead keeps the board still while Ann makes up her mind.
    ed = await visit(page.url)
    await ed.accept_invitation("Ed", "East")
    await ed.hand.wait_for()
    await ann.press("Pass")
    await ann.press("Play this hand")
    await ed.play()

    await expect(page.get_by_role("toolbar", name="North's hand")).to_be_visible()
    card = page.locator(".card.legal").first
    await card.click()
    await expect(page.locator(".prompt")).to_have_text("Tap again to play")
    name = await card.get_attribute("data-card")
    await ann.play(name)
    await expect(page.locator(f"button[data-card={name}]")).to_have_count(0)

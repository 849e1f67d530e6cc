"""Duplicate events, from the lobby to the export."""

import asyncio
import csv
import io
import json
import re

import pytest
from playwright.async_api import expect

from overcall_protocol.dealing import Receipt, Transcript, verify
from tests.browser.visitors import NOTRUMP_DEAL, PHONE, on_lan, upload
from tests.support.members import ONE_BOARD, UNHURRIED, Hall
from tests.support.servers import running_server

pytestmark = [pytest.mark.asyncio(loop_scope="module"), pytest.mark.timeout(600)]

ANN = "<b>Ann</b> Featherstonehaugh"


async def go_to_standings(visitor):
    """Without waiting to be taken there, which on a slow machine may have happened already."""
    way, there = visitor.button("See the standings"), visitor.page.locator(".halves")
    await way.or_(there).wait_for()
    await way.evaluate_all("(buttons) => buttons[0]?.click()")
    await there.wait_for()


async def gather_three(olga, visit):
    """Olga organises and plays with a bot. Ann and Bob are partners."""
    link = await olga.create_event("Olga", "Club pairs", "Tuesday <i>pairs</i>")
    await expect(olga.page.get_by_label("Link to the event")).to_have_value(link)
    ann, bob = await visit(link), await visit(link, PHONE)
    await ann.enter_event(ANN)
    await bob.enter_event("Bob", partner=ANN)
    await expect(bob.panel("Your entry")).to_contain_text("Waiting for the organiser")
    await olga.press("Admit all 2", "Play too")
    await olga.choose("Your partner", "A bot")
    await olga.choose("Partner of Bob", "A bot")
    await expect(bob.page.locator(".line-up .ours")).to_contain_text("Bob & Bot")
    await olga.choose(f"Partner of {ANN}", "Bob")
    await expect(bob.panel("Your entry")).to_contain_text("You are in")
    await expect(bob.page.locator(".line-up .ours")).to_contain_text(f"{ANN} & Bob")

    await olga.choose("Boards a round", "1")
    await olga.choose("Rounds", "5")
    await expect(olga.panel("The plan")).to_contain_text("can play only 3 rounds")
    await expect(olga.button("Start the event")).to_be_hidden()
    await olga.page.get_by_role("button", name="Use: ").click()
    await olga.button("Start the event").wait_for()
    await olga.choose("Boards a round", "1")
    await olga.choose("Rounds", "2")
    await expect(bob.panel("The plan")).to_contain_text("2 boards, up to 16 minutes")
    await olga.choose("Movement", "Howell: one winner")
    await olga.page.get_by_text("More options").click()
    await olga.choose("Break between rounds", "5 minutes")
    return ann, bob


async def direct_from_the_table(olga, ann, bob):
    strip = bob.page.locator(".round-strip")
    await expect(strip).to_contain_text(re.compile(r"Round 1 of 2.*\d:\d\d"))
    await olga.press("Direct")
    await olga.tap_twice(olga.button("Pause"), between=olga.button("Resume").wait_for)
    await olga.press("+5 min")
    await expect(strip).to_contain_text(re.compile(r"Paused at 1\d:\d\d"))
    await olga.page.get_by_label("Announcement").fill("Tea is <b>ready</b>")
    await olga.press("Announce")
    await expect(strip).to_contain_text("Tea is <b>ready</b>")
    await strip.click()
    await expect(bob.dialog).to_contain_text("When time is up, bots finish any board")
    await bob.close_dialog()
    await olga.press("Resume")
    await olga.link("Go to your table").click()
    for refused in ("Invite", "Table", "Undo", "Hint"):
        await expect(ann.button(refused)).to_have_count(0)


async def adjust_again(olga):
    """The dialog opens with the present award, and a blank reason is refused in plain words."""
    field = olga.dialog.get_by_label
    await olga.press("Adjust table 1")
    await expect(field("North–South, in %")).to_have_value("60")
    await olga.choose("Award", "A result, or weighted results")
    await olga.choose("Contract", "Points only")
    await field("Points", exact=True).fill("420")
    await olga.choose("Scored by", "East–West")
    await field("Reason").fill("  ")
    await olga.press("Give this score")
    await expect(olga.dialog.get_by_role("alert")).to_have_text("The reason must not be blank.")
    await field("Reason").fill("A revoke")
    await olga.press("Give this score")
    await expect(olga.panel("Traveller")).to_contain_text("−420")
    await olga.press("Adjust table 1")
    await expect(field("Points", exact=True)).to_have_value("420")
    await expect(field("Scored by")).to_have_value("East–West")
    await olga.close_dialog()


async def test_an_organiser_and_two_players_go_from_creation_to_export(quick_club, visit):
    olga = await visit(on_lan(quick_club))
    ann, bob = await gather_three(olga, visit)

    await olga.press("Start the event")

    for player in (olga, ann, bob):
        await player.hand.wait_for()
        await player.expect_badge("pending", "Deal sealed")
    await direct_from_the_table(olga, ann, bob)

    # Nobody is sent back to the table, not even by a reload, and the seed outlasts that.
    await ann.press("Event")
    await ann.page.reload()
    await expect(ann.page.locator(".announcement")).to_contain_text("Tea is <b>ready</b>")
    await ann.press("I have read it")
    await ann.link("Go to your table").click()
    await ann.expect_badge("pending", "Deal sealed")
    await asyncio.gather(ann.play_on(), bob.play_on())
    await bob.expect_badge("pending", "Waiting for the other tables")
    await expect(bob.page.locator(".corner")).to_have_count(0)

    await olga.press("Direct", "End the round…", "End the round")
    # Bob presses nothing.
    await expect(bob.page.locator(".whereabouts")).to_contain_text("In round 2 you are")
    await olga.press("Start round 2 now")
    for player in (olga, ann, bob):
        await expect(player.page.locator(".round-strip")).to_contain_text("Round 2 of 2")
        await player.hand.wait_for()

    await olga.press("Direct", "Substitute…")
    await olga.choose("Who leaves", "Pair 1: Bob")
    await olga.press("Substitute")
    await expect(bob.panel("Coming in late")).to_contain_text("You have no place now")
    await olga.press("End the event…", "End the event")
    for player in (olga, ann):
        await go_to_standings(player)

    await olga.link("Board 1").click()
    await olga.press("Adjust table 1")
    await olga.choose("Award", "An average, or any percentage")
    await olga.button("Ave+").first.click()
    await olga.dialog.get_by_label("Reason").fill("=slow play")
    await olga.press("Give this score")
    await expect(olga.panel("Traveller")).to_contain_text("Ave+")
    await adjust_again(olga)
    await olga.page.get_by_role("link", name="Review:").first.click()
    await olga.expect_badge("doubt", "Partly checked")
    await olga.link("Back to board 1").click()
    await olga.page.get_by_role("link", name="Pair 1").click()
    await expect(olga.page.locator(".score-card tbody tr")).to_have_count(2)

    for player in (ann, bob):
        await expect(player.panel("Log")).to_contain_text("=slow play")
        # At the room's plain address, nothing vouches for the other tables or the standings.
        await player.expect_badge("doubt", "Partly checked")
    rows = list(
        csv.reader(io.StringIO((await ann.download(ann.link("Standings (CSV)"))).decode("utf-8-sig")))
    )
    assert len(rows) == 5
    assert sum(ANN in cell for row in rows for cell in row) == 1
    assert (await ann.download(ann.link("Boards (PBN)"))).count(b"[Deal ") == 4
    transcript = await ann.download(ann.link("Transcript"))
    await ann.badge.click()
    await expect(ann.dialog).to_contain_text("on record: 1 substitution and 2 adjustments")
    await ann.dialog.get_by_text("My receipts").click()
    receipt = await ann.download(ann.button("Board 1"))
    assert json.loads(receipt)["seed"]
    assert verify(
        [Transcript.model_validate_json(transcript)], Receipt.model_validate_json(receipt)
    ).proved_fair

    await bob.page.goto(f"{quick_club}/verify")
    await bob.page.get_by_label("Choose files").set_input_files(upload("event.json", transcript))
    await expect(bob.page.locator(".verdict.proved")).to_contain_text("the ranking is right")


async def test_duplicate_for_one_compares_each_board_and_sums_up(quick_club, visit):
    ann = await visit(quick_club)
    await ann.press("Duplicate for one")

    for board in range(1, 7):
        await expect(ann.page.locator(".round-strip")).to_contain_text(f"Board {board} of 6")
        await ann.finish_by_stand_in()
        await expect(ann.page.locator(".comparison tbody tr")).to_have_count(4)
        await ann.expect_badge("proved", "Verified")
        if board < 6:
            await ann.press("I am back", "Next board")
    await ann.link("Review").click()
    await ann.link("Back to the table").click()
    shares = [
        int(text[:-1]) for text in await ann.page.locator(".comparison td:last-child").all_inner_texts()
    ]
    await ann.press("See how you did")

    assert abs(sum(shares) - 200) <= 2
    await expect(ann.page.locator(".finale")).to_contain_text(
        re.compile(r"You came .*\d\w\w of 4, with [\d.]+%")
    )
    await expect(ann.page.locator(".score-card tbody tr")).to_have_count(6)
    await ann.expect_badge("proved", "Verified")
    await ann.press("Play again")
    await ann.hand.wait_for()
    await ann.link("Overcall: the lobby").click()
    await expect(ann.page.locator("main > :first-child")).to_contain_text(
        re.compile(r"^Go on with…Duplicate for one.*\d:\d\d.*0 of 6 boards played")
    )
    await ann.press("Duplicate for one")
    await ann.link("Go on with it").click()
    await ann.hand.wait_for()
    await ann.press("Event", "Stop here", "Stop")
    await ann.button("Play again").wait_for()
    await expect(ann.panel("Your boards")).to_contain_text("Not played")
    await ann.link("Lobby").click()
    await expect(ann.link("Results")).to_have_count(2)


async def test_a_director_watches_an_event_on_uploaded_deals_and_puts_in_a_latecomer(quick_club, visit):
    tess = await visit(quick_club)
    link = await tess.create_event("Tess", "Club pairs")
    options = {"movement": "mitchell", "rounds": 1, "admit_all": True, "hints": True, "undo": True}
    await tess.request("configure_event", options=UNHURRIED | options)
    await tess.page.get_by_label("Load PBN or LIN").set_input_files(upload("lesson.pbn", NOTRUMP_DEAL))
    await tess.choose("Bidding system, unless", "precision")
    await expect(tess.panel("The plan")).to_contain_text("1 board, about 7 minutes Unproven")
    pat = await visit(link, PHONE)
    await pat.enter_event("Pat")
    await tess.press("Start the event")
    await pat.hand.wait_for()
    await pat.expect_badge("doubt", "Unproven")
    await expect(tess.page.get_by_role("listitem", name="Table 2")).to_contain_text("Finished")

    await tess.press("Watch table 1")
    await expect(tess.page.locator(".felt .seat.open")).to_have_count(4)
    await tess.page.reload()
    await expect(tess.page.locator(".round-strip")).to_contain_text("watching table 1")
    await expect(pat.page.locator(".round-strip")).to_contain_text("the director is watching")
    for useless in ("Hint", "Undo", "Claim"):
        await expect(tess.button(useless)).to_have_count(0)

    await pat.call("7NT")
    await pat.play_on(cards=1)
    await pat.hand.locator(".card:not(.legal)").first.click(force=True)
    await expect(pat.page.locator(".round-strip.toast")).to_be_visible()
    hand = await pat.cards()
    lee = await visit(link)
    await lee.page.get_by_label("Your name").fill("Lee")
    await lee.press("Offer to play")
    await tess.press("Direct")
    desk = tess.page.locator("main")
    await expect(desk).to_contain_text("Ready to play: Lee")
    await tess.press("Substitute…")
    await tess.choose("Who leaves", "Pair 1: Pat")
    await tess.press("Substitute")
    await lee.hand.wait_for()
    assert await lee.cards() == hand
    await expect(pat.panel("Coming in late")).to_contain_text("it was given to a substitute")
    await expect(desk).not_to_contain_text("Ready to play")
    await pat.press("Offer to play")
    await expect(desk).to_contain_text("Ready to play: Pat")
    await lee.finish_by_stand_in()

    await go_to_standings(tess)
    await expect(tess.page.get_by_role("table", name="East–West")).to_be_visible()
    await tess.expect_badge("doubt", "Unproven")
    await expect(tess.link("Transcript")).to_have_count(0)


async def test_teams_are_named_and_ranked_by_victory_points(quick_club, visit):
    olga = await visit(quick_club)
    link = await olga.create_event("Olga", "Team match")
    await olga.choose("Boards a round", "1")
    ann = await visit(link)
    await ann.enter_event("Ann")
    await olga.press("Turn away")
    await olga.dialog.get_by_role("button", name="Turn away").click()
    await ann.page.reload()
    await expect(ann.page.get_by_role("alert")).to_contain_text(
        "Olga, who runs this event, has turned your entry"
    )
    await ann.page.get_by_label("Your team").fill("<Aces>")
    await ann.enter_event("Ann")
    await olga.press("Admit")
    await expect(olga.panel("If it started now")).to_contain_text("<Aces>")
    await olga.press("Start the event")
    await ann.finish_by_stand_in()

    await expect(olga.page.locator(".finale")).to_contain_text("VPs")
    points = await olga.page.locator(".matches td:last-child").all_inner_texts()
    assert sum(map(float, points)) == pytest.approx(20)
    await expect(olga.panel("Final standings")).to_contain_text("<Aces>")


async def test_a_pair_that_sits_out_is_told_so_and_then_taken_to_its_table(quick_club, visit):
    async with Hall(quick_club) as hall:
        options = {"rounds": 2, "boards_per_round": 1, "sit_out": True, "break_seconds": 0}
        (olga,) = await hall.entries(**options)
        ann = await visit(f"{quick_club}/event/{olga.event['id']}")
        await ann.enter_event("Ann", partner="A bot")
        others = [await hall.member(name, olga.event["id"]) for name in ("Bob", "Cy", "Di", "Ed")]
        for other in others:
            await other.send("enter", partner="bot")
        await olga.send("start_event")
        await asyncio.gather(*(other.give_seed() for other in others))
        await expect(ann.page.locator(".whereabouts")).to_contain_text("You sit out round 1")
        await ann.press("Settings", "Change my name")
        await ann.dialog.get_by_label("Your name").fill("Annie")
        await ann.press("Save")

        # A new name takes a new connection, which must follow the event as the first did.
        await olga.send("end_round")
        await ann.hand.wait_for()
        await olga.stage("round", 2)
        (number,) = (each["number"] for each in olga.round["tables"] if 1 in (each["ns"], each["ew"]))
        table = (await olga.send("watch", table=number))["table"]
        await ann.page.goto(f"{quick_club}/table/{table}")
        await expect(ann.page.locator(".round-strip")).to_contain_text("Round 2 of 2")
        await olga.send("end_round")

        await ann.expect_badge("proved", "Verified")
        await ann.badge.click()
        await expect(ann.dialog).to_contain_text("Annie (South at table 3)")


async def test_a_phone_that_sleeps_through_the_shuffle_wakes_to_no_alarm_and_the_right_time(tmp_path, visit):
    async with running_server(tmp_path, commit_seconds=0.1) as url, Hall(url) as hall:
        (olga,) = await hall.entries(seconds_per_board=600, **ONE_BOARD)
        ann = await visit(f"{url}/event/{olga.event['id']}")
        await ann.enter_event("Ann")
        debugger = await ann.page.context.new_cdp_session(ann.page)
        await debugger.send("Debugger.enable")
        # Its socket stays open, so it hears of all this when it wakes.
        await debugger.send("Debugger.pause")

        await olga.send("start_event")
        await olga.stage("round")
        await asyncio.sleep(4)
        await debugger.send("Debugger.disable")

        await ann.hand.wait_for()
        await ann.expect_badge("pending", "Boards locked")
        minutes, seconds = map(int, (await ann.page.get_by_role("timer").inner_text()).split(":"))
        assert 60 * minutes + seconds < 598


async def test_a_large_field_with_namesakes_and_absentees_can_be_directed_from_a_phone(tmp_path, visit):
    async with running_server(tmp_path, commit_seconds=0.1) as url, Hall(url) as hall:
        olga = await visit(url, PHONE)
        event = (await olga.create_event("Olga", "Club pairs")).rsplit("/", 1)[1]
        await olga.request("configure_event", options={"tables": 8, "admit_all": True})
        await olga.press("Play 8 rounds: 24 boards")
        await expect(olga.panel("The plan")).to_contain_text("Howell, 8 rounds of 3 boards")
        await olga.request("configure_event", options={"tables": 6, "movement": "mitchell"} | ONE_BOARD)
        pats = [await hall.member("Pat", event) for _ in range(3)]
        for pat in pats:
            await pat.send("enter")
        await expect(olga.panel("If it started now")).to_contain_text(
            re.compile(r"North–South.*Pat & Pat \(2\)East–West.*Pat \(3\) & BotBots fill the 21")
        )
        await pats[2].socket.close()
        await expect(olga.panel("Who has entered")).to_contain_text("not connected")

        await olga.press("Start the event", "Start anyway")

        await expect(olga.button("Pause")).to_be_in_viewport()
        await expect(olga.page.get_by_role("button", name="Watch table")).to_have_count(1)
        await olga.press("Substitute…")
        await olga.dialog.get_by_role("combobox", name="Who leaves").select_option(index=1)
        await olga.press("Substitute")
        await expect(olga.panel("Log")).to_contain_text("Bot 7b in the place of Pat")
        # The one who never came is on the bench now, and must not be offered for the next place.
        await olga.press("Substitute…")
        await expect(olga.dialog.get_by_role("combobox", name="Who takes")).to_have_value("A bot")
        await expect(olga.page.locator("main")).not_to_contain_text("Ready to play")
        await olga.close_dialog()
        await olga.press("Invite…")
        await expect(olga.page.get_by_label("Link to the event")).to_have_value(f"{url}/event/{event}")

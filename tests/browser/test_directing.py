"""A club night with a director: calls, rulings, a late pair and the new forms, from the tablets' side."""

import asyncio
import json
import re

import pytest
from playwright.async_api import expect

from overcall_protocol.dealing import Transcript, verify
from tests.browser.places import make_moves
from tests.browser.visitors import PHONE, upload
from tests.duplicate.second_scorer import Scorer
from tests.support.members import UNHURRIED, Hall

pytestmark = [pytest.mark.asyncio(loop_scope="module"), pytest.mark.timeout(600)]

TABLET = (820, 1100)
# North-South's points by Law 77. On board 1 nobody is vulnerable.
ONE_NOTRUMP_PLUS_ONE, FOUR_SPADES_MADE, ONE_DOWN = 120, 420, -50


async def rule(olga, reason, verb):
    await olga.press(reason)
    await olga.tap_twice(olga.page.locator("form.ruling").get_by_role("button", name=verb, exact=True))
    await expect(olga.dialog).to_be_hidden()


async def shown_standings(visitor, title):
    """The lines of a ranking, as the second scorer writes them."""
    rows = visitor.panel(title).locator("tbody tr")
    return await rows.evaluate_all(
        """rows => rows.map((row) => [
          parseInt(row.cells[0].innerText),
          row.querySelector(".number").lastChild.data,
          parseFloat(row.cells[3].innerText).toFixed(2),
        ].join(" "))"""
    )


def ranked(scorer, keyword):
    return [line.split(" ", 2)[2] for line in scorer.ranking() if line.startswith(keyword)]


class Night:
    """Olga directs. Ann, in a browser, is East at table 1, and everybody else there speaks the protocol."""

    async def open(self, hall, visit):
        olga = self.olga = await visit(hall.url, TABLET)
        self.link = await olga.create_event("Olga", "Club pairs")
        self.event = self.link.rsplit("/", 1)[1]
        options = {"rounds": 1, "boards_per_round": 2, "admit_all": True, "tables": 3}
        await olga.request("configure_event", options=UNHURRIED | options | {"seconds_per_board": 3600})
        await olga.choose("Movement", "Mitchell: one winner")
        await expect(olga.panel("The plan")).to_contain_text("One-winner Mitchell")
        self.north, self.south, self.west = [
            await hall.member(each, self.event) for each in ("Ned", "Sue", "Wes")
        ]
        for member in (self.north, self.south):
            await member.send("enter")
        self.ann = await visit(self.link, PHONE)
        await self.ann.enter_event("Ann")
        await self.west.send("enter")
        self.members = [self.north, self.south, self.west]
        await olga.request("admit", player=self.north.id, table=1, side="ns")
        await olga.request("admit", player=self.west.id, table=1, side="ew")
        # Dot holds up a table of bots, so that it has a board left for a late pair.
        self.dot = await hall.member("Dot", self.event)
        await self.dot.send("enter", partner="bot")
        await olga.request("admit", player=self.dot.id, table=2, side="ns")

        await olga.press("Handicaps…")
        # A figure that is wrong stays, with the reason, while others are typed.
        await olga.dialog.get_by_label("Ned").fill("1000")
        await olga.dialog.get_by_label("Ann").press_sequentially("7,0")
        await expect(olga.dialog.get_by_role("alert")).to_contain_text("from -999 to 999")
        await expect(olga.button("Done")).to_be_disabled()
        await olga.dialog.get_by_label("Ned").fill("")
        await olga.press("Done")
        await expect(self.ann.panel("Who has entered")).to_contain_text("handicap +7.00")
        await olga.press("Start the event")
        await asyncio.gather(*(each.give_seed() for each in (*self.members, self.dot)))
        for member in (*self.members, self.dot):
            await member.take_seat()
        assert [each.table["seat"] for each in self.members] == ["N", "S", "W"]

    async def ask_in_private(self):
        ann, north = self.ann, self.north
        await make_moves(self.members, "1NT")
        await ann.page.locator(".centre .made").click()
        await ann.dialog.get_by_label("Your question").fill("How <i>strong</i>?")
        await ann.press("Ask North in private")
        await ann.close_dialog()
        [question] = await north.until(lambda: north.you["questions"])
        await north.send("reply", question=question["id"], text="12 to 14")
        await expect(ann.page.locator(".notice")).to_contain_text("12 to 14")
        await ann.press("Read", "Back to the game")
        await ann.call("P")
        await self.south.turn()
        await make_moves(self.members, "P P")

        await self.south.send("ask", board=1, position=1)
        await ann.press("Answer")
        await ann.dialog.get_by_role("textbox").fill("Nothing special")
        await ann.press("Send the answer")
        await self.south.until(lambda: self.south.you["questions"][0]["answer"] == "Nothing special")
        assert self.west.you["questions"] == []

    async def call_and_take_back(self):
        ann, olga = self.ann, self.olga
        hand, notice = await ann.cards(), ann.page.locator(".notice")
        await ann.play(hand[0])
        await ann.press("Call the director")
        await olga.link("Go to table 1").wait_for()
        await ann.press("Cancel the call")
        await expect(olga.link("Go to table 1")).to_be_hidden()
        await olga.link("My boards").click()
        await ann.tap_twice(ann.button("Call the director"))
        await ann.page.reload()
        await expect(notice).to_contain_text("The director has been called")
        await expect(olga.page.locator(".round-call")).to_contain_text("A table calls the director")
        await olga.link("Go to the event").click()
        await expect(olga.page.get_by_role("listitem", name="Table 1")).to_contain_text(
            re.compile(r"Called \d:\d\dBoard 1, trick 1Waiting for Ned")
        )

        # Back leaves the call waiting, and a reload stays at the table.
        await olga.link("Go to table 1").click()
        await expect(notice).to_contain_text("The director is at your table")
        await olga.page.go_back()
        await expect(notice).to_contain_text("The director has been called")
        await olga.link("Go to table 1").click()
        await olga.page.reload()
        await expect(olga.panel("Auction")).to_contain_text("How <i>strong</i>?North: 12 to 14")
        await olga.choose("Speak to", "Ann (East) alone")
        await olga.press("How can I help?")
        await ann.press("Reply")
        await ann.dialog.get_by_label("To the director alone").fill("Wrong card")
        await ann.press("Send")
        await ann.close_dialog()
        await expect(olga.panel("Talk")).to_contain_text("Ann in private: Wrong card")

        await expect(olga.panel("Hands").get_by_role("group")).to_have_accessible_name("South's hand")
        await olga.panel("Play").locator(".made").click()
        await expect(olga.dialog).to_contain_text("East plays again")
        await rule(olga, "Misclick", "Take back")
        await expect(ann.hand.locator(".legal")).to_have_count(13)
        await olga.press("More time…", "Give the time")
        await olga.press("Done at this table")
        await ann.button("Call the director").wait_for()
        assert self.west.you["talk"] == []
        await ann.play(hand[1])
        await ann.expect_badge("pending", "Deal sealed")

    async def dispute_a_claim(self):
        ann, olga, north = self.ann, self.olga, self.north
        await north.until(lambda: len(north.board["cards"]) == 1 and north.table["legal"]["claim"])
        # The first time, all four agree to go on.
        for agreeing in (True, False):
            await north.send("claim", tricks=12)
            await ann.press("Refuse")
            await expect(ann.page.locator(".request")).to_contain_text("The claim is disputed")
            if agreeing:
                await ann.press("Agree to play on")
                await expect(ann.page.locator(".request")).to_contain_text("North, South and West to agree")
                for member in self.members:
                    await member.send("play_on")
                await expect(ann.page.locator(".request")).to_be_hidden()
        await olga.link("Go to table 1").click()
        await expect(olga.panel("A disputed claim").locator(".corner")).to_have_count(4)
        await olga.choose("Your ruling", "Made +1 (8 tricks)")
        await expect(olga.panel("Decide the claim")).to_contain_text(f"{ONE_NOTRUMP_PLUS_ONE} to North–South")
        await rule(olga, "A trick could be lost", "Rule on the claim")
        await expect(ann.outcome).to_contain_text("made with 1 overtrick")

        # Even the finished board can go back to its auction, and be put forward again.
        await olga.panel("Auction").locator(".made").nth(1).click()
        await expect(olga.dialog).to_contain_text("It takes back 3 calls and 1 card")
        await rule(olga, "Misinformation", "Take back")
        await ann.page.locator("[data-call=P]").wait_for()
        await olga.button("Reverse…").first.click()
        await rule(olga, "Made in error", "Reverse the ruling")
        await expect(ann.outcome).to_contain_text("made with 1 overtrick")

        await olga.press("Adjust the score…")
        await olga.choose("Contract", "Points only")
        await olga.dialog.get_by_role("textbox", name="Points").press_sequentially("1,100")
        await rule(olga, "Misinformation", "Give this score")
        await expect(ann.outcome).to_contain_text("The director's score for us: −1100")
        await olga.button("Reverse…").first.click()
        await rule(olga, "Made in error", "Reverse the ruling")
        await olga.press("Done at this table")

    async def weight_a_score(self):
        """At table 2, before Dot has finished the board."""
        olga = self.olga
        await olga.link("Visit table 2").click()
        await olga.press("Adjust the score…")
        for label, choice in (("Contract", "4♠"), ("By", "South"), ("Result", "Made (10 tricks)")):
            await olga.dialog.get_by_role("combobox", name=label).select_option(label=choice)
        await olga.press("Weight with another result")
        await olga.dialog.get_by_label("Weight, in %").fill("3,3")
        await expect(olga.dialog.get_by_role("alert")).to_have_text("Give a whole number from 1 to 99.")
        await olga.dialog.get_by_label("Weight, in %").fill("70%")
        await olga.page.reload()
        await olga.press("Adjust the score…")
        second = olga.dialog.get_by_role("group", name="Result 2")
        await second.get_by_role("combobox", name="Result").select_option(label="Down 1 (9 tricks)")
        await expect(olga.dialog.locator(".award")).to_have_text(
            "North–South: 70% of +420, 30% of −50East–West: 70% of −420, 30% of +50"
        )
        await rule(olga, "Misinformation", "Give this score")
        await expect(olga.panel("Rulings").get_by_role("listitem")).to_have_text(
            [re.compile(r"Misinformation \(70% 4 S =, 30% 4 S −1\)Secret until")]
        )
        await olga.press("Done at this table")

    async def let_a_pair_in(self, hall, visit):
        olga = self.olga
        self.lee, self.kim = await visit(self.link, TABLET), await hall.member("Kim", self.event)
        await self.lee.page.get_by_label("Your name").fill("Lee")
        await self.lee.press("Offer to play")
        await self.lee.button("Take me off the list").wait_for()
        await self.kim.send("enter")
        await self.lee.choose("Your partner", "Kim")
        await expect(olga.page.locator(".whereabouts")).to_contain_text("Ready to play: Lee and Kim")
        await olga.press("Let a late pair in…")
        self.late_pair = self.dot.table["sitting"]["ew"]
        await olga.press("Let them in")
        await expect(self.lee.page.locator(".whereabouts")).to_contain_text("your table for board 2")

    async def penalise(self):
        """Twice, and the first is reversed."""
        olga = self.olga
        for amount in (None, "1,0"):
            await olga.press("Penalty…")
            await olga.choose("Pair", f"Pair {self.north.you['pair']}: Ned & Sue")
            if amount:
                await olga.dialog.get_by_label("Taken from its total").press_sequentially(amount)
            else:
                await olga.press("50% of a top")
            await rule(olga, "Slow play", "Give the penalty")
        first = olga.panel("Rulings").get_by_role("listitem").filter(has_text="penalty of 2 matchpoints")
        await first.get_by_role("button", name="Reverse…").click()
        await rule(olga, "Made in error", "Reverse the ruling")
        await expect(first).to_contain_text("Reversed")

    async def play_out(self):
        """Table 1's second board is cancelled, with average-plus to Ann's side."""
        olga, dot, kim = self.olga, self.dot, self.kim
        await olga.link("Visit table 1").click()
        await olga.press("Cancel a board…")
        await olga.dialog.get_by_role("group", name="East–West").get_by_role("button", name="Ave+").click()
        await rule(olga, "Lost connection", "Cancel the board")
        await olga.press("Done at this table")
        for member in self.members:
            await member.send("ready")
        await self.ann.press("Next board")
        await expect(self.ann.outcome).to_contain_text("Not played")
        await self.ann.expect_badge("pending", "Waiting for the other tables")
        await dot.send("step_away")
        await dot.until(lambda: dot.board["outcome"])
        await dot.send("ready")
        await kim.take_seat()
        await self.lee.hand.wait_for()
        assert kim.board["number"] == 2
        await kim.send("step_away")
        await dot.ask("step_away")
        await self.lee.finish_by_stand_in()
        await kim.stage("finished")


async def test_a_director_rules_at_the_tables_and_the_event_verifies(quick_club, visit):
    async with Hall(quick_club) as hall:
        night = Night()
        await night.open(hall, visit)
        olga, ann = night.olga, night.ann

        await night.ask_in_private()
        await night.call_and_take_back()
        await night.dispute_a_claim()
        await night.weight_a_score()
        await night.let_a_pair_in(hall, visit)
        await night.penalise()
        await night.play_out()

        travellers = [(await night.kim.send("get_traveller", board=board))["traveller"] for board in (1, 2)]
    for player in (ann, night.lee):
        await player.page.goto(f"{night.link}/standings")
    transcript = await ann.download(ann.link("Transcript"))

    # The scorer is told the rulings as they were meant. From the server it takes only the terms and the play.
    scorer = Scorer(json.loads(transcript)["event_terms"])
    assert sorted(scorer.handicaps) == [0] * 5 + [3.5]
    scorer.scores = {
        each["board"]: [line["outcome"]["score_ns"] for line in each["lines"]] for each in travellers
    }
    assert scorer.scores[1][0] == ONE_NOTRUMP_PLUS_ONE
    scorer.rule(f"board 1 table 2 award weighted 70 {FOUR_SPADES_MADE} 30 {ONE_DOWN}")
    scorer.rule("board 2 table 1 award average 50 60")
    scorer.rule(f"late {night.late_pair} 2 lee kim 0.00")
    scorer.rule(f"penalty {night.north.you['pair']} 1.00")
    assert await shown_standings(ann, "Final standings") == ranked(scorer, "rank")
    assert await shown_standings(ann, "With handicaps") == ranked(scorer, "handicapped")
    await expect(ann.panel("Final standings")).to_contain_text("Penalty: 1 matchpoint")
    await expect(night.lee.page.locator(".standings .ours").first).to_contain_text("Came in at board 2")
    await expect(ann.panel("Log")).to_contain_text("Misclick")
    await expect(ann.panel("Log")).not_to_contain_text("Wrong card")

    await ann.expect_badge("proved", "Verified")
    assert verify([Transcript.model_validate_json(transcript)]).proved_fair
    await ann.link("Board 1").click()
    await expect(ann.panel("Traveller")).to_contain_text("70% of +42030% of −50")
    await olga.page.goto(f"{quick_club}/verify")
    await olga.page.get_by_label("Choose files").set_input_files(upload("event.json", transcript))
    await expect(olga.page.locator(".verdict.proved")).to_contain_text("the ranking is right")


async def test_a_playing_director_runs_a_swiss_in_which_a_latecomer_takes_the_bye(quick_club, visit):
    async with Hall(quick_club) as hall:
        olga = await visit(quick_club, TABLET)
        event = (await olga.create_event("Olga", "Swiss pairs")).rsplit("/", 1)[1]
        options = {"admit_all": True, "rounds": 2, "boards_per_round": 1, "break_seconds": 3600}
        await olga.request("configure_event", options=UNHURRIED | options)
        await olga.choose("With an odd number", "One has a bye")
        await olga.request("enter", partner="bot")
        others = [await hall.member(name, event) for name in ("Bob", "Cy", "Di", "Ed")]
        for other in others:
            await other.send("enter", partner="bot")
        await expect(olga.panel("The plan")).to_contain_text(
            re.compile("5 pairs at 2 tables.*English Bridge Union")
        )
        await olga.press("Start the event")
        await asyncio.gather(*(other.give_seed() for other in others))

        for number in (1, 2):
            await asyncio.gather(*(other.stage("round", number) for other in others))
            tables = others[0].round["tables"]
            # The first draw is by lot, and in the second round nobody has a bye.
            if own := next((each for each in tables if 1 in (each["ns"], each["ew"])), None):
                far = next(each for each in tables if each is not own)
                caller = next(each for each in others if each.you["pair"] in (far["ns"], far["ew"]))
                await olga.hand.wait_for()
                await caller.send("call_director")
                await olga.press(f"Go to table {far['number']}")
                await expect(olga.page.locator("main")).to_contain_text("you can only talk")
                await expect(olga.panel("Auction")).to_be_hidden()
                await olga.press("Please play on.", "Done at this table")
                await caller.until(
                    lambda caller=caller: caller.you["talk"] and not caller.you["at_table"]["call"]
                )
                await olga.hand.wait_for()
                await olga.request("step_away")
                await olga.press("Direct")
            else:
                await expect(olga.page.locator(".whereabouts")).to_contain_text(
                    f"You have the bye in round {number}"
                )
            for other in others:
                if other.you["table"]:
                    await other.take_seat()
                    await other.send("step_away")
            if number == 1:
                await expect(olga.page.locator(".whereabouts")).to_contain_text("Round 2 is drawn when")
                lee = await visit(f"{quick_club}/event/{event}")
                await lee.page.get_by_label("Your name").fill("Lee")
                await lee.press("Offer to play", "Play with a bot")
                await lee.button("Leave the event").wait_for()
                await olga.press("Start round 2 now")

        await lee.finish_by_stand_in()
        await others[0].stage("finished")
        played = [(await others[0].send("get_traveller", board=board))["traveller"] for board in (1, 2)]
        scorer = Scorer((await others[0].send("get_records"))["transcript"]["event_terms"])
    await olga.link("Board 2").click()
    await olga.press("Adjust table 1")
    await olga.choose("Award", "A split score")
    await olga.choose("East–West get", "A percentage")
    await olga.dialog.get_by_label("East–West, in %").fill("35")
    for label, choice in (
        ("Contract", "3♥"),
        ("Doubled", "Doubled"),
        ("By", "North"),
        ("Result", "Down 2 (7 tricks)"),
    ):
        await olga.choose(label, choice)
    await rule(olga, "Misinformation", "Give this score")
    await expect(olga.panel("Traveller")).to_contain_text("adjusted−500and to E–W35%")
    await olga.link("Standings").click()

    # North-South are vulnerable on board 2.
    scorer.rule("board 2 table 1 award split score -500 / average 35")
    scorer.rule("late 6 2 lee bot6a 0.00")
    for traveller in played:
        scorer.seat([(line["ns"], line["ew"]) for line in traveller["lines"]])
        scorer.scores[traveller["board"]] = [line["outcome"]["score_ns"] for line in traveller["lines"]]
    await expect(olga.page.locator(".finale")).to_contain_text("VPs")
    assert await shown_standings(olga, "Final standings") == ranked(scorer, "rank")
    await expect(olga.panel("Matches").get_by_role("cell", name="Bye")).to_have_count(1)
    await expect(olga.panel("Matches")).to_contain_text("English Bridge Union")
    await olga.expect_badge("proved", "Verified")

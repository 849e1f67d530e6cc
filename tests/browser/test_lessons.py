"""A class and its homework, and the lesson files that teachers have, at the size of a tablet."""

import re
from types import SimpleNamespace

import pytest
from playwright.async_api import expect

from tests.lessons import school
from tests.lessons.samples import BIDDING, LEAD, authors_answers
from tests.support.engines import REAL_ENGINE
from tests.support.members import Hall
from tests.support.servers import running_server

pytestmark = pytest.mark.asyncio(loop_scope="module")
UPRIGHT, ON_ITS_SIDE = (820, 1180), (1024, 768)


async def join(pupil, name, verb="Join the class"):
    await pupil.page.get_by_label("Your name").fill(name)
    await pupil.tap_twice(pupil.button(verb))
    return pupil


async def declare_seven(pupil):
    """Partner has not named diamonds, so the pupil is declarer, and the bots cannot play on alone."""
    await pupil.call("7D")
    await pupil.play_on(cards=0)


def calls_at(pupil):
    return pupil.page.locator(".centre .auction .made")


async def test_a_teacher_runs_three_tables_of_stayman_and_sets_homework_that_outlasts_a_restart(
    visit, tmp_path, monkeypatch
):
    monkeypatch.setattr("overcall_server.club.orders.secrets", SimpleNamespace(randbelow=lambda _: 1))
    async with running_server(tmp_path, engine_command=REAL_ENGINE) as url:
        mary = await visit(url, UPRIGHT)
        await mary.press("Teach a lesson")
        await mary.page.get_by_label("Name of the lesson").fill("Stayman")
        await mary.page.get_by_label("Your name").fill("Mary")
        await mary.press("Make a lesson", "Order deals…")
        await mary.choose("Topic", "Stayman")
        await mary.choose("Number of boards", "8")
        await mary.press("Make the deals")
        await expect(mary.panel("The deals")).to_contain_text("8 boards ready")
        await mary.page.get_by_label("Notes for your pupils").fill("Ask with 2♣.")
        await mary.page.keyboard.press("Tab")
        link = await mary.page.get_by_label("Link to the lesson").input_value()
        ann, bob = [
            await join(await visit(link, size), name)
            for name, size in (("Ann", UPRIGHT), ("Bob", ON_ITS_SIDE))
        ]
        await expect(ann.panel("From the teacher")).to_contain_text("Ask with 2")
        await mary.tap_twice(mary.button("Start the lesson"))
        cy = await join(await visit(link, UPRIGHT), "Cy")
        tiles = mary.page.locator(".tile")
        await expect(tiles).to_contain_text(["Waiting for Ann", "Waiting for Bob", "Waiting for Cy"])
        await ann.expect_amber("Unproven", "This is a lesson")
        assert await ann.cards() == await bob.cards() == await cy.cards()
        await ann.page.locator(".prompt.mine", has_text="Your call").wait_for()
        given = await calls_at(ann).count()

        await declare_seven(ann)
        await expect(tiles.first).to_contain_text("trick 1")
        await mary.tap_twice(mary.button("Stop all tables"))
        await expect(bob.page.locator(".notice")).to_contain_text("The teacher has stopped the tables")
        await mary.press("Show hands…", "North")
        hand = await mary.dialog.locator(".corner").inner_text()
        await expect(bob.dialog).to_be_hidden()
        await mary.press("Show to everybody")
        await cy.page.reload()
        for pupil in (ann, bob, cy):
            await expect(pupil.dialog.locator(".corner")).to_have_text([hand], use_inner_text=True)
        await mary.page.reload()
        await mary.press("Restart board 1")
        await mary.tap_twice(mary.dialog.get_by_role("button", name="Restart board 1"))
        await expect(ann.dialog).to_be_hidden()
        await mary.page.get_by_role("switch", name="Allow hints").click()
        await mary.press("Play on")
        await expect(ann.button("Hint")).to_have_count(0)
        await ann.page.locator(".prompt.mine", has_text="Your call").wait_for()
        await expect(calls_at(ann)).to_have_count(given)

        await declare_seven(bob)
        await expect(tiles.nth(1)).to_contain_text("trick 1")
        await mary.tap_twice(mary.button("Step back"))
        await bob.page.locator(".prompt.mine", has_text="Your call").wait_for()
        await mary.press("Move Cy")
        await mary.choose("Move to", "Partner of Bob")
        await expect(cy.page.locator(".seat.top")).to_contain_text("Bob")
        await cy.press("Lesson", "Leave the class…", "Leave")
        await expect(bob.page.locator(".seat.top")).to_contain_text("Bot")
        await expect(mary.panel("Results").locator("tbody th")).to_have_text(["Ann", "Bob", "Cy (left)"])

        await declare_seven(ann)
        await ann.page.locator(".notice").click()
        await ann.press("Skip the play of this board")
        await expect(ann.outcome.locator(".corner")).to_have_count(4)
        await expect(mary.panel("Results").locator("tbody tr").first).to_have_text("Ann1 of 8")
        await mary.link("Board 1").click()
        await expect(mary.page.get_by_role("listitem", name="Ann")).to_contain_text(
            re.compile("Bidding: 7.*, where a bot chooses")
        )
        await mary.link("The lesson").click()
        await mary.press("Keep as homework…")
        await mary.tap_twice(mary.button("Keep it"))
        homework = await mary.page.get_by_label("Link to the homework").input_value()
        await mary.close_dialog()
        await mary.press("End the lesson…", "End the lesson")
        await expect(mary.page.locator("main")).to_contain_text("This lesson is over")
        await mary.link("Board 1").click()
        await expect(mary.page.get_by_role("listitem", name="Bob").locator(".differences")).to_have_text(
            re.compile(r"^Bidding: 7.*, where a bot chooses .* \(taken back\)$")
        )
        for each in (mary, ann, bob, cy):
            await each.page.goto(f"{url}/healthz")

    async with running_server(tmp_path, port=int(url.rpartition(":")[2])):
        await bob.page.goto(homework)
        await bob.press("Start the homework")
        await declare_seven(bob)
        # These bots may outbid him, and play it all while he is dummy.
        if not await bob.outcome.count():
            await bob.finish_by_stand_in()
        await cy.page.goto(homework)
        await join(cy, "Bob", "Start the homework")
        await cy.page.wait_for_url("**/table")
        await mary.page.goto(f"{url}/lessons")
        await mary.link("Open Stayman").click()
        await expect(mary.panel("Results").locator("tbody tr")).to_have_text(["Bob1 of 8", "Bob (2)0 of 8"])


async def at_homework(hall, visit, file, size):
    """The bots take their time, or they would have played the whole hand before a dummy had read a word."""
    await school.prepared(mary := await hall.member("Mary"), file)
    await mary.send("configure_event", options={"pace_ms": 3000})
    homework = (await mary.send("keep_lesson", title="Homework"))["event"]
    ann = await join(await visit(f"{hall.url}/event/{homework}", size), "Ann", "Start the homework")
    return ann, ann.page.get_by_role("region", name="Commentary")


async def test_a_files_questions_are_asked_and_each_answer_comes_only_afterwards(quick_club, visit):
    async with Hall(quick_club) as hall:
        ann, commentary = await at_homework(hall, visit, f"{BIDDING}\n{LEAD}", ON_ITS_SIDE)
    await expect(commentary).to_have_text("Partner opens 1NT. Decide what you would say.")
    await ann.call("3NT")
    await expect(commentary).to_contain_text(
        re.compile("You chose 3NT, where the lesson has 2.*Ask for a major")
    )
    await ann.call("4S")
    await ann.press("See the answer")
    await expect(commentary).to_contain_text("does no harm")
    await ann.press("Next board")

    await expect(commentary).to_have_text("It is your lead.")
    await ann.page.locator(".legal[data-card=C3]").click()
    await expect(commentary).to_contain_text("Not a club, surely?")
    await ann.play("HQ")
    await ann.press("See the answer")
    await ann.link("Review").click()
    await expect(ann.panel("The lesson")).to_contain_text(
        re.compile("sets up four tricks.*Opening lead: 3, where")
    )


@pytest.mark.parametrize(("name", "seat"), [("drury", "South"), ("opening-leads", "West")])
async def test_the_public_lessons_can_be_played_in_a_browser(corpus, quick_club, visit, name, seat):
    text = (corpus / f"data/records/public/lesson-{name}.pbn").read_text()
    async with Hall(quick_club) as hall:
        ann, commentary = await at_homework(hall, visit, text, UPRIGHT)
    for answers, _ in list(authors_answers(text))[:2]:
        for answer in answers:
            await expect(ann.page.locator(".plate.own .seat-mark")).to_have_accessible_name(re.compile(seat))
            await (ann.play if answer[0] in "SHDC" else ann.call)(answer)
            await expect(commentary).to_contain_text("Yes, ")
        await ann.press("See the answer")
        await expect(ann.outcome.locator(".corner")).to_have_count(4)
        await expect(commentary).to_contain_text("You chose just as the lesson does.")
        await expect(commentary.locator(".prose")).not_to_contain_text("[")
        await ann.press("Next board")

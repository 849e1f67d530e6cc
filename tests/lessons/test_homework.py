"""Lessons on a real server: keeping them, homework, what they stay out of, and erasure."""

from datetime import date, timedelta

from overcall_server.club.inspection import inspect
from overcall_server.store.address import database_url
from tests.lessons.samples import BIDDING, LESSON, PLAIN
from tests.lessons.school import answer, at_work, kept, prepared, results_of
from tests.members.test_erasure import NAME, files_of, traces_in
from tests.support.clubs import Clubhouse
from tests.support.members import Hall
from tests.support.players import Guests, first_legal
from tests.support.servers import execute, running_server


async def test_homework_is_done_alone_after_a_restart_and_only_its_teacher_sees_everybodys(tmp_path, db):
    async with running_server(tmp_path) as url, Hall(url) as hall:
        mary = await hall.member("Mary")
        homework = await kept(mary, LESSON, notes="Count your points.\n\nThen bid.")
        ann = await at_work(await hall.member("Ann"), homework)
        await ann.send("call", call="3NT")

    async with running_server(tmp_path, max_kept_lessons=1) as url, Hall(url) as hall:
        ann = await at_work(await hall.member(token=ann.token), homework)
        assert ann.event["lesson"]["notes"] == "Count your points.\n\nThen bid."
        assert ann.table["lesson"]["answered"]["move"] == "3NT"
        assert (await hall.get(f"boards/{ann.board['id']}")).status_code == 404
        board = await answer(ann, "4S")
        assert (await hall.get(f"boards/{board}")).json()["notes"]["commentary"].endswith("no harm.")
        [difference] = (await hall.get(f"boards/{board}/differences")).json()
        assert (difference["position"], difference["move"], difference["file"]) == (2, "3NT", ["2C"])

        bob = await at_work(await hall.member("Bob"), homework)
        await answer(bob, "2C", "4S")
        assert await bob.refusal("enter", partner=ann.id) == "not_now"
        assert await bob.refusal("get_lesson_board", board=2) == "not_organiser"
        mary = await hall.member(token=mary.token, event=homework)
        assert [await results_of(each) for each in (mary, bob)] == [[("Ann", 1), ("Bob", 1)], [("Bob", 1)]]
        public = [(await hall.get(f"events/{homework}{path}")).text for path in ("", "/log")]
        assert not any(each in str([bob.frames, public]) for each in ("Ann", board))
        await ann.send("play_again", board=board, seat="N", position=2)
        await ann.until(lambda: ann.table["legal"]["calls"] and "lesson" not in ann.table)

        assert [each["title"] for each in (await mary.send("list_lessons"))["events"]] == ["Stayman"]
        assert (await bob.send("list_lessons"))["events"] == []
        assert await mary.refusal("keep_lesson", title="Another") == "too_many_lessons"
        again = await hall.member(token=mary.token, event=(await mary.send("teach_lesson"))["event"])
        assert (again.event["stage"], again.event["lesson"]["boards"]) == ("entry", [1, 2, 5, 7])
        await mary.send("end_event")
        assert (await mary.send("list_lessons"))["events"] == []
        assert await (await hall.member("Cy", homework)).refusal("enter") == "not_now"
        assert len(await results_of(mary)) == 2
    assert inspect(database_url(db)).faults == []


async def test_where_the_file_has_nothing_a_pupil_is_compared_with_a_bot(hall):
    ann = await at_work(await hall.member("Ann"), await kept(await hall.member("Mary"), PLAIN))
    await answer(ann, "7NT")

    [difference] = (await hall.get(f"boards/{ann.board['id']}/differences")).json()
    assert (difference["move"], difference["file"], difference["bot"]) == ("7NT", [], "1C")


async def test_a_program_plays_in_a_class_and_is_told_that_it_is_unproven(hall):
    mary = await hall.member("Mary")
    lesson = await prepared(mary, BIDDING)
    async with Guests(hall.url) as guests:
        robot = await guests.connect("Robot")
        await robot.enter_event(lesson)
        await mary.send("start_event")
        board = await anext(robot.play_event(first_legal))
    assert (board.view.contract, board.fair) == ("4S", False)


async def test_a_clubs_lesson_and_deals_to_order_stay_out_of_the_audit_the_ladder_and_usebio(club, db):
    async with Clubhouse(club) as house:
        mabel, ann = (await house.found(db)).manager, await house.enrol("Ann")
        audit = (await house.get("audit")).json()
        lesson = await house.schedule(mabel, options={"lesson": True, "admit_all": True}, weekly=True)
        series = mabel.event["schedule"]["series"]
        await mabel.send("start_event")
        await (await at_work(ann, lesson)).play_board()
        await mabel.send("end_event")

        assert (ann.board["lock"], ann.event["standings"], await results_of(mabel)) == (
            None,
            [],
            [("Ann", 1)],
        )
        for path in ("usebio.xml", "transcript", "standings.csv", "print", "pbn", "boards/1"):
            assert (await house.get(f"events/{lesson}/{path}", mabel)).json()["code"] == "unproven", path
        assert (await house.get("audit")).json() == audit
        assert (await ann.send("list_results"))["results"] == []
        assert (await ann.send("get_ladder", series=series))["ladder"]["lines"] == []
        assert [each["event"]["id"] for each in (await ann.send("list_past_events"))["past"]] == [lesson]

        contest = await house.schedule(mabel, weekly=True)
        ordered = (await mabel.send("order_deals", form={}, count=1))["ordered"]["pbn"]
        loaded = await mabel.send("prepare_event", text=ordered.replace("Made to order", "Tuesday pairs"))
        assert "no USEBIO file" in loaded["prepared"]["warnings"][0]
        await mabel.send("start_event")
        await mabel.stage("finished")
        for path in ("usebio.xml", "transcript"):
            assert (await house.get(f"events/{contest}/{path}", mabel)).json()["code"] == "unproven", path
        assert (await house.get("audit")).json() == audit
        assert (await house.get(f"events/{contest}/standings.csv", mabel)).status_code == 200
        assert execute(db, "SELECT count(*) FROM club_event WHERE ranked") == [(0,)]


async def test_erasure_and_a_members_own_data_reach_a_teachers_lessons_and_a_pupils_work(tmp_path, db):
    async with running_server(tmp_path) as url, Clubhouse(url) as house:
        mabel, guest = (await house.found(db)).manager, await house.member("Zozo Vexley")
        own = await kept(guest, BIDDING.replace("no harm", f"no harm, says {NAME}"), notes="Hawthorn Lane")
        link = await house.link_for(await house.add(NAME))
        signed = await guest.send("sign_in", code=link["secret"], keep_boards=True)
        zoe = await house.member(token=signed["token"], event=own)
        await answer(await at_work(await house.enrol("Bob"), own), "2C", "4S")
        assert await results_of(zoe) == [("Bob", 1)]
        mabels = await kept(mabel, BIDDING, notes=f"With thanks to {NAME}")
        board = await answer(await at_work(zoe, mabels), "2C", "4S")

        data = (await house.get("members/me", zoe)).json()
        assert [(each["id"], each["notes"]) for each in data["lessons"]] == [(own, "Hawthorn Lane")]
        assert board in str(data["boards"])
        assert "Bob" not in str(data)

        await mabel.send("erase_member", member=zoe.id, apply=True)
        assert traces_in(*files_of(db)) == set()
        assert await results_of(await house.again(mabel, mabels)) == [("Former member", 1)]
        assert (await house.get(f"events/{own}")).json()["stage"] == "finished"
    assert inspect(database_url(db)).faults == []


async def test_erasing_old_records_takes_the_pupils_work_and_leaves_the_teacher_the_lesson(tmp_path, db):
    async with running_server(tmp_path) as url, Clubhouse(url) as house:
        mabel, mary = (await house.found(db)).manager, await house.member("Mary")
        done, untouched = await kept(mary, BIDDING, notes="Bid!"), await kept(mary, PLAIN)
        await answer(await at_work(await house.member("Zozo Vexley"), done), "2C", "4S")
    year = 365 * 24 * 3600
    execute(
        db,
        *(f"UPDATE {table} SET created_at = created_at - {year}" for table in ("player", "duplicate_event")),
        f"UPDATE game_table SET changed_at = changed_at - {year}",
        f"UPDATE duplicate_act SET at = at - {year}",
    )

    async with running_server(tmp_path) as url, Clubhouse(url) as house:
        mabel = await house.again(mabel)
        await mabel.send("erase_before", day=str(date.today() - timedelta(days=30)), apply=True)
        assert traces_in(*files_of(db)) == set()
        mary = await house.again(mary)
        afresh, other = (each["id"] for each in (await mary.send("list_lessons"))["events"])
        await mary.send("join_event", event=afresh)
        assert (other, mary.event["lesson"]["notes"], await results_of(mary)) == (untouched, "Bid!", [])
    assert inspect(database_url(db)).faults == []

"""A teacher and pupils who arrive at a server that does not run their lesson."""

from datetime import date, timedelta

from tests.lessons.samples import LESSON
from tests.lessons.school import answer, at_work, prepared, results_of
from tests.support.servers import execute
from tests.support.waiting import eventually


async def test_a_class_is_taught_kept_done_at_home_and_erased_from_another_server(nodes):
    a, b = await nodes.start_all("ab")
    await b.found(nodes.db)
    mary = await b.enrol("Mary")
    lesson = await prepared(await a.again(mary), LESSON, notes="Bid!")
    await mary.send("join_event", event=lesson)
    await mary.send("configure_event", options={"system": "precision"})
    await mary.send("start_event")
    ann = await at_work(await b.member("Ann"), lesson)
    await answer(ann, "3NT", "4S")
    await mary.send("set_board", board=2)
    await mary.send("show_hands", board=1, seats=["S"])
    await ann.until(lambda: ann.event["lesson"]["shown"] and ann.board["number"] == 2)
    assert await results_of(mary) == [("Ann", 1)]

    old, new = [(await mary.send("keep_lesson", title=title))["event"] for title in ("Old", "New")]
    for homework in (old, new):
        await a.member("Owner", homework)
    bob = await at_work(await b.member("Bob"), old)
    board = await answer(bob, "3NT", "4S")
    assert [each["move"] for each in (await b.get(f"boards/{board}/differences")).json()] == ["3NT"]
    assert bob.event["options"]["system"] == "precision"
    assert await results_of(await b.again(mary, old)) == [("Bob", 1)]

    await bob.socket.close()
    gone = f"SELECT seq FROM table_event WHERE table_id = '{bob.table['id']}' AND kind = 'disconnected'"
    await eventually(lambda: execute(nodes.db, gone))
    year = 365 * 24 * 3600
    execute(
        nodes.db,
        f"UPDATE duplicate_event SET created_at = created_at - {year} WHERE id = '{old}'",
        f"UPDATE duplicate_act SET at = at - {year} WHERE event_id = '{old}'",
        f"UPDATE game_table SET changed_at = changed_at - {year} WHERE id = '{bob.table['id']}'",
    )
    await b.manager.send("erase_before", day=str(date.today() - timedelta(days=30)), apply=True)
    kept = {each["title"]: each["id"] for each in (await mary.send("list_lessons"))["events"]}
    assert (kept["New"], kept["Old"] != old) == (new, True)
    assert (await a.get(f"boards/{board}")).status_code == 404

    await b.manager.send("erase_member", member=mary.id, apply=True)
    for homework in kept.values():
        view = (await a.get(f"events/{homework}")).json()
        assert (view["stage"], "Mary" in str(view), "Bid!" in str(view)) == ("finished", False, False)

"""An event while its database fails, and in a backup."""

import asyncio

from overcall_server.store.address import database_url
from overcall_server.store.backup import back_up, restore
from overcall_server.store.database import Database, StorageError
from tests.support.members import ONE_BOARD, Hall
from tests.support.servers import running_server


async def test_an_outage_is_not_charged_to_the_round(postgres, tmp_path):
    async with running_server(tmp_path, db=postgres.new_database()) as url, Hall(url) as hall:
        olga, ann = await hall.started("Ann", seconds_per_board=600, **ONE_BOARD)
        await ann.turn()
        ends_at = olga.round["ends_at"]

        postgres.kill()
        assert await olga.refusal("announce", id="once", text="Tea") == "storage_unavailable"
        await asyncio.sleep(1)
        await asyncio.to_thread(postgres.start)

        await olga.until(lambda: olga.round["ends_at"] > ends_at + 1)
        await olga.send("announce", id="once", text="Tea")
        await ann.play_board()
        await olga.stage("finished")
        assert olga.log == ["start", "announce"]


async def test_an_act_that_was_stored_but_not_confirmed_is_shown_unasked_and_acts_once(hall, monkeypatch):
    (olga,) = await hall.entries()
    honest = Database.commit

    async def commit(database, write):
        monkeypatch.undo()
        await honest(database, write)
        raise StorageError

    monkeypatch.setattr(Database, "commit", commit)

    assert await olga.refusal("announce", id="once", text="Tea") == "storage_unavailable"
    await olga.until(lambda: olga.log)
    assert (await olga.send("announce", id="once", text="Tea"))["repeat"]
    assert olga.log == ["announce"]


async def test_an_event_from_a_backup_waits_for_its_organiser_in_the_other_kind_of_database(
    postgres, tmp_path
):
    file, other = tmp_path / "club.db", postgres.new_database()
    async with running_server(tmp_path, db=str(file)) as url, Hall(url) as hall:
        olga, ann = await hall.started("Ann", rounds=1, boards_per_round=2)
        await ann.play_board()
        await ann.until(lambda: ann.event["revealed"])
        await asyncio.to_thread(back_up, database_url(str(file)), tmp_path / "copy.db")
    restore(tmp_path / "copy.db", database_url(other))

    async with running_server(tmp_path, db=other) as url, Hall(url) as hall:
        back = await hall.member(event=olga.event["id"], token=ann.token)
        assert back.event["standings"] == ann.event["standings"]
        await back.take_seat()
        await back.until(lambda: back.event["paused"])
        assert (back.table["sitting"]["paused"], back.log[-1]) == (True, "restored")
        organiser = await hall.member(event=olga.event["id"], token=olga.token)
        await organiser.send("resume")

    async with running_server(tmp_path, db=other) as url, Hall(url) as hall:
        back = await hall.member(event=olga.event["id"], token=ann.token)
        await back.take_seat()
        await back.send("ready")
        await back.until(lambda: back.board["number"] == 2)
        await back.play_board()
        await back.stage("finished")

"""What cannot be read is set aside by name, and everything else plays."""

import asyncio
import sqlite3
from contextlib import closing

import pytest
from sqlalchemy import text

from overcall_protocol.dealing import Transcript, verify
from overcall_server.logs import short_name
from overcall_server.store.address import DatabaseError, database_url
from overcall_server.store.opening import open_database
from tests.support.command import overcall
from tests.support.members import ONE_BOARD, Hall
from tests.support.players import Guests, play_out, refusal
from tests.support.servers import ServerProcess, execute, running_server
from tests.support.waiting import eventually
from tests.support.web import http_client, metrics

SPOILINGS = {
    "cut short": "UPDATE {rows} SET body = substr(body, 1, length(body) - 40) WHERE {which}",
    "missing": "DELETE FROM {rows} WHERE {which}",
    "unknown kind": "UPDATE {rows} SET kind = 'rubbish' WHERE {which}",
}


@pytest.mark.parametrize("how", SPOILINGS)
async def test_a_damaged_event_is_named_and_counted_and_the_rest_plays(tmp_path, db, caplog, how):
    async with running_server(tmp_path) as url, Hall(url) as hall:
        olga, ann = await hall.started("Ann", **ONE_BOARD)
    event, [(lock,)] = olga.event["id"], execute(db, "SELECT body FROM duplicate_act WHERE kind = 'locked'")
    execute(db, SPOILINGS[how].format(rows="duplicate_act", which="kind = 'locked'"))

    async with running_server(tmp_path) as url, Hall(url) as hall, Guests(url) as guests:
        back = await hall.member(token=ann.token)
        assert await back.refusal("join_event", event=event) == "damaged"
        assert await back.refusal("join", table=ann.table["id"]) == "damaged"
        assert (await hall.get(f"events/{event}")).json()["code"] == "damaged"
        [[board]] = await play_out((await guests.table("S")).values())
        assert board.fair
        assert (await metrics(url))["set_aside event"] == 1

    assert caplog.text.count(f"event {short_name(event)} is set aside") == 1
    server_seed = lock.partition('"server_seeds":["')[2][:16]
    assert (len(server_seed), server_seed in caplog.text, "Traceback" in caplog.text) == (16, False, False)
    checked = overcall("check", "--db", db)
    assert (checked.status, f"event {event}: its entry" in checked.out) == (1, True)


async def test_an_event_goes_on_with_averages_at_a_damaged_table(tmp_path, db, caplog):
    async with running_server(tmp_path) as url, Hall(url) as hall:
        olga, ann = await hall.started("Ann", rounds=2, boards_per_round=1, break_seconds=0)
    which = f"table_id = '{ann.table['id']}' AND seq = 1"
    execute(db, SPOILINGS["cut short"].format(rows="table_event", which=which))

    async with running_server(tmp_path) as url, Hall(url) as hall:
        back = await hall.member(event=olga.event["id"], token=ann.token)
        await back.stage("round", 2)
        organiser = await hall.member(event=olga.event["id"], token=olga.token)
        await organiser.send("end_event")

        await back.stage("finished")
        lines = (await back.send("get_traveller", board=1))["traveller"]["lines"]
        line = lines[ann.table["sitting"]["table"] - 1]
        assert (line["outcome"]["end"], line["points"]) == ("abandoned", {"ns": 1, "ew": 1})
        assert back.log.count("table_lost") == 1
        transcript = (await hall.get(f"events/{olga.event['id']}/transcript")).json()
        assert verify([Transcript.model_validate(transcript)]).verified
    assert [record.levelname for record in caplog.records].count("ERROR") == 1


async def test_lists_leave_out_what_they_cannot_read_and_its_table_still_plays(tmp_path, db):
    async with running_server(tmp_path) as url, Guests(url) as guests:
        spoilt, sound = [(await guests.table("S", listed=True))["S"] for _ in range(2)]
        [[board]] = await play_out([spoilt])
    execute(
        db,
        f"UPDATE game_table SET summary = '{{', checkpoint = '{{' WHERE id = '{spoilt.view.id}'",
        f"UPDATE board SET document = substr(document, 1, 30) WHERE id = '{board.view.id}'",
    )

    async with running_server(tmp_path) as url, Guests(url) as guests, http_client(url) as http:
        back = await guests.connect(token=spoilt.token)
        assert [table.id for table in (await back.send("list_tables")).tables] == [sound.view.id]
        assert (await back.send("list_boards")).boards == ()
        assert (await http.get(f"/api/boards/{board.view.id}")).json()["code"] == "damaged"
        await back.join(spoilt.view.id)
        assert back.view.tally == spoilt.view.tally
        figures = await metrics(url)
        assert (figures["set_aside summary"], figures["set_aside board"]) == (1, 1)


def lose_last_commit(db, entries, kind):
    """As a failover does, it takes the whole commit: the entries, and what they wrote in its owner's row."""
    owners, owner = {
        "table_event": ("game_table", "table_id"),
        "duplicate_act": ("duplicate_event", "event_id"),
    }[entries]
    execute(
        db,
        f"DELETE FROM {entries} WHERE seq >= (SELECT seq FROM {entries} WHERE kind = '{kind}')",
        f"UPDATE {owners} SET last_seq = (SELECT max(seq) FROM {entries} WHERE {owner} = {owners}.id)",
    )


async def test_a_table_that_loses_a_confirmed_move_is_set_aside_until_the_next_start(tmp_path, db):
    async with running_server(tmp_path) as url, Guests(url) as guests:
        north = (await guests.table("N"))["N"]
        table = north.view.id
        await north.send("chat", text="Hello")
        lose_last_commit(db, "table_event", "chat")

        assert await refusal(north, "call", call="1C") in ("damaged", "no_table")
        assert (await metrics(url))["set_aside table"] == 1

    async with running_server(tmp_path) as url, Guests(url) as guests:
        back = await guests.connect(token=north.token)
        await back.join(table)
        await back.send("call", call="1C")


async def ruled(hall):
    """The organiser of a finished event, whose last commit was a ruling."""
    [olga] = await hall.started(**ONE_BOARD)
    await olga.stage("finished")
    await olga.send("adjust", board=1, table=1, ns=60, ew=40, reason="A card was seen")
    return olga


async def test_an_event_that_loses_its_last_commit_leaves_no_gap_and_can_be_written_again(
    tmp_path, db, caplog
):
    async with running_server(tmp_path) as url, Hall(url) as hall:
        olga = await ruled(hall)
        lose_last_commit(db, "duplicate_act", "ruled")

        assert await olga.refusal("announce", text="Tea") == "storage_unavailable"
        assert await olga.refusal("announce", text="Tea") == "damaged"
        assert "the database has lost its entry" in caplog.text

    async with running_server(tmp_path) as url, Hall(url) as hall:
        back = await hall.member(event=olga.event["id"], token=olga.token)
        await back.send("adjust", board=1, table=1, ns=60, ew=40, reason="Once more")
        assert back.log == ["start", "adjust"]


async def test_an_event_that_lacks_only_its_last_ruling_is_set_aside(tmp_path, db):
    async with running_server(tmp_path) as url, Hall(url) as hall:
        olga = await ruled(hall)
    [(last,)], event = execute(db, "SELECT max(seq) FROM duplicate_act"), olga.event["id"]
    execute(db, "DELETE FROM duplicate_act WHERE seq >= (SELECT seq FROM duplicate_act WHERE kind = 'ruled')")

    checked = overcall("check", "--db", db)
    assert checked.status == 1
    assert f"event {event}: the database has lost its entry {last}\n" in checked.out
    async with running_server(tmp_path) as url, Hall(url) as hall:
        assert (await hall.get(f"events/{event}")).json()["code"] == "damaged"


@pytest.mark.parametrize("counted", [True, False], ids=["now", "before revision 0005"])
async def test_a_table_that_lacks_the_end_of_an_archived_board_is_set_aside(tmp_path, db, counted):
    async with running_server(tmp_path) as url, Guests(url) as guests:
        [south] = (await guests.table("S")).values()
        await play_out([south])
        table = south.view.id
    execute(db, "DELETE FROM table_event WHERE seq >= (SELECT seq - 1 FROM table_event WHERE kind = 'ended')")
    if not counted:
        execute(db, "UPDATE game_table SET last_seq = NULL")

    checked = overcall("check", "--db", db)
    assert (checked.status, f"table {table}: the database has lost its entry" in checked.out) == (1, True)
    async with running_server(tmp_path) as url, Hall(url) as hall:
        assert await (await hall.member(token=south.token)).refusal("join", table=table) == "damaged"
        assert (await metrics(url))["set_aside table"] == 1


async def test_a_player_whose_row_is_lost_is_listed_and_holds_up_no_event(tmp_path, db):
    async with running_server(tmp_path) as url, Hall(url) as hall:
        olga, ann = await hall.started("Ann", **ONE_BOARD)
        execute(
            db,
            f"DELETE FROM duplicate_member WHERE player_id = '{ann.id}'",
            f"DELETE FROM player WHERE id = '{ann.id}'",
        )

        await ann.play_board()
        await olga.stage("finished")
        assert (await metrics(url))["write_failures_total"] == 0

    checked = overcall("check", "--db", db)
    assert (checked.status, checked.out.splitlines()[1]) == (1, f"  player {ann.id}: its row is missing")


async def test_a_failover_that_loses_an_events_last_commit_stops_the_server(postgres, tmp_path):
    db = postgres.new_database()
    async with ServerProcess(tmp_path, db=db) as server, Hall(server.url) as hall:
        olga = await ruled(hall)
        await eventually(lambda: execute(db, "SELECT count(*) FROM board_meanings") == [(2,)])
        await olga.send("announce", text="Tea")

        execute(db, "DELETE FROM duplicate_act WHERE kind = 'said'")
        postgres.kill()
        await asyncio.to_thread(postgres.start)

        assert await server.process.wait() == 2
        assert "has come back without moves that it had confirmed" in server.errors


def zero_first_page_of(name, file):
    with closing(sqlite3.connect(file)) as database:
        [(page,)] = database.execute("SELECT rootpage FROM sqlite_master WHERE name = ?", [name])
        [(size,)] = database.execute("PRAGMA page_size")
    with file.open("r+b") as opened:
        opened.seek((page - 1) * size)
        opened.write(bytes(size))


async def test_a_zeroed_page_stops_play_once_and_says_to_restore(tmp_path):
    file = tmp_path / "club.db"
    async with running_server(tmp_path, db=str(file)) as url, Guests(url) as guests:
        await guests.table("N")
    zero_first_page_of("table_event", file)

    async with ServerProcess(tmp_path, db=str(file)) as server, Hall(server.url) as hall:
        ann = await hall.member("Ann")
        await ann.socket.send('{"type": "create_table"}')

        assert await server.process.wait() == 2
        await ann.socket.wait_closed()
        assert [frame["paused"] for frame in ann.frames if frame["type"] == "status"] == [True]
        assert "is damaged; restore a backup" in server.errors.splitlines()[-1]
    with (
        pytest.raises(DatabaseError, match="is damaged; restore a backup"),
        open_database(database_url(str(file))),
    ):
        pytest.fail("it was opened again")
    assert overcall("check", "--db", file).status == 1
    assert overcall("backup", tmp_path / "copy.db", "--db", file).status == 2
    assert not (tmp_path / "copy.db").exists()


def test_check_tells_a_file_that_is_cut_short_from_one_that_is_no_database(tmp_path):
    file, new = tmp_path / "club.db", tmp_path / "new.db"
    with open_database(database_url(str(file))):
        pass
    file.write_bytes(file.read_bytes()[: file.stat().st_size // 2])
    (other := tmp_path / "boards.pbn").write_text('[Board "1"]\n' * 100)

    assert [overcall("check", "--db", each).status for each in (file, other, new)] == [1, 2, 2]
    for each in (file, other):
        refused = overcall("restore", each, "--db", new)
        assert (refused.status, "choose another file" in refused.err) == (2, True)
        assert "overcall restore" not in refused.err


@pytest.mark.parametrize(
    ("spoiling", "fault"),
    [
        ("UPDATE table_event SET body = '{' WHERE seq = 3", "its entry 3 cannot be read"),
        (
            "UPDATE table_event SET body = replace(body, 'tricks ', 'tricks 1') WHERE kind = 'published'",
            "its transcript fails",
        ),
        ("DELETE FROM board_player; DELETE FROM board", "missing from the archive"),
        ("UPDATE board_meanings SET document = ''", "its row cannot be read"),
    ],
)
async def test_check_lists_damage_and_backup_and_restore_say_that_they_have_copied_it(
    tmp_path, db, spoiling, fault
):
    async with running_server(tmp_path) as url, Guests(url) as guests:
        await play_out((await guests.table("S")).values())
    sound = overcall("check", "--db", db)
    assert (sound.status, "1 table, 0 events and 1 board were read" in sound.out) == (0, True)

    execute(db, *spoiling.split("; "))

    copied = overcall("backup", tmp_path / "copy.db", "--db", db)
    assert (copied.status, fault in copied.err) == (1, True)
    restored = overcall("restore", tmp_path / "copy.db", "--db", tmp_path / "new.db")
    assert (restored.status, fault in restored.err) == (1, True)
    for checked in (
        overcall("check", "--db", each) for each in (db, tmp_path / "copy.db", tmp_path / "new.db")
    ):
        assert (checked.status, fault in checked.out) == (1, True)


def test_sqlite_is_told_to_flush_the_disks_own_cache_as_macos_needs(tmp_path):
    with open_database(database_url(str(tmp_path / "club.db"))) as write_lock:
        connection = write_lock.connect()

        assert [connection.scalar(text(f"PRAGMA {name}")) for name in ("fullfsync", "synchronous")] == [1, 2]

"""What each release stored opens whole in this one."""

import csv
import json
import re
import sqlite3
import subprocess
from contextlib import closing
from pathlib import Path

import pytest

from overcall_bots.bidding import Bidder
from overcall_protocol.dealing import Transcript, verify
from overcall_protocol.rules import parse_calls
from overcall_protocol.wire.engine import ExplainRequest, Meaning, Systems
from overcall_server.logs import short_name
from overcall_server.store.address import database_url
from overcall_server.store.backup import restore
from tests.lessons.school import results_of
from tests.released.keep import REAL_BOTS, lasting, play_round
from tests.support import command
from tests.support.clubs import Clubhouse
from tests.support.members import Hall
from tests.support.processes import OVERCALL
from tests.support.servers import execute, running_server
from tests.support.web import metrics


def each_folder_with(name):
    folders = sorted(path.parent for path in Path(__file__).parent.glob(f"*/{name}"))
    return pytest.mark.parametrize("kept", folders, ids=lambda folder: folder.name)


def restored(dump, folder):
    db = folder / "kept.db"
    with closing(sqlite3.connect(db)) as database:
        database.executescript(dump.read_text(encoding="utf-8"))
    return db


def within(now, then):
    """`now`, without the fields that have been added since `then`."""
    if isinstance(now, dict) and isinstance(then, dict):
        return {key: within(now.get(key), value) for key, value in then.items()}
    if isinstance(now, list) and isinstance(then, list) and len(now) == len(then):
        return list(map(within, now, then))
    return now


@each_folder_with("seen.json")
async def test_a_released_club_is_as_it_was_left_and_plays_on(kept, tmp_path):
    seen, db = json.loads((kept / "seen.json").read_text()), restored(kept / "club.sql", tmp_path)
    event = seen["event"]["id"]

    async with running_server(tmp_path, db=str(db), engine_command=REAL_BOTS) as url, Hall(url) as hall:
        ann = await hall.member(event=event, token=seen["token"])
        now = {"event": ann.event, "boards": (await ann.send("list_boards"))["boards"]}
        for table in ("event_table", "table"):
            await ann.send("join", table=seen[table]["id"])
            now[table] = ann.table
        for part, shown in now.items():
            assert within(shown, seen[part]) == seen[part], part
        assert seen["system"] in (await ann.send("list_systems"))["systems"]
        await ann.play_board()
        assert "bot_failed" not in str(ann.frames)
        await ann.send("end_event")
        await ann.stage("finished")

        paths = (
            f"events/{event}",
            f"boards/{ann.board['id']}",
            *(f"boards/{b['id']}" for b in seen["boards"]),
        )
        transcripts = [seen["transcript"], *[(await hall.get(f"{path}/transcript")).json() for path in paths]]

    verdict = verify(list(map(Transcript.model_validate, transcripts)))
    assert verdict.verified, verdict.summary


def overcall(*arguments):
    done = subprocess.run([*OVERCALL, *arguments], capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


async def hold_to_what_was_published(hall, seen):
    event = seen["answers"][""]["id"]
    for path, then in seen["answers"].items():
        assert within((await hall.get(f"events/{event}{path}")).json(), then) == then, path
    for name in ("standings.csv", "results.csv"):
        texts = (await hall.get(f"events/{event}/{name}")).text, seen["files"][name]
        now, then = (list(csv.DictReader(text.splitlines())) for text in texts)
        assert within(now, then) == then, name


@each_folder_with("events.json")
async def test_released_events_keep_their_results_and_people_and_are_played_to_the_end(kept, tmp_path):
    db = restored(kept / "club.sql", tmp_path)

    async with running_server(tmp_path, db=str(db)) as url, Hall(url) as hall:
        for seen in json.loads((kept / "events.json").read_text()):
            await hold_to_what_was_published(hall, seen)
            event = seen["answers"][""]["id"]
            organiser = await hall.member(event=event, token=seen["organiser"])
            players = [await hall.member(event=event, token=token) for token in seen["players"]]
            assert all(player.you["pair"] for player in players)
            assert await organiser.refusal("show_hands", board=3, seats=["N"]) == "not_a_lesson"
            if organiser.event["paused"]:
                await organiser.send("resume")
                if organiser.event["stage"] == "break":
                    await organiser.send("end_round")
                await play_round(organiser, players, 2)
                await organiser.stage("finished")
            assert not any(each["held"] for each in organiser.you["desk"]["rulings"])
            await organiser.send("adjust", board=3, table=1, ns=40, ew=60, reason="After the upgrade")

            exports = {
                "then.json": json.dumps(seen["answers"]["/transcript"]),
                "then.pbn": seen["files"]["pbn"],
                "now.pbn": (await hall.get(f"events/{event}/pbn")).text,
            }
            for name, text in exports.items():
                (tmp_path / name).write_bytes(text.encode())
            overcall("verify", *(tmp_path / name for name in exports))


@each_folder_with("members.json")
async def test_released_members_stay_signed_in_and_keep_their_results(kept, tmp_path):
    seen, db = json.loads((kept / "members.json").read_text()), restored(kept / "club.sql", tmp_path)

    async with running_server(tmp_path, db=str(db)) as url, Hall(url) as hall:
        mabel = await hall.member(event=seen["event"]["id"], token=seen["token"])
        now = {"event": mabel.event, "shown": await lasting(mabel, seen["event"]["schedule"]["series"])}

    for part, shown in now.items():
        assert within(shown, seen[part]) == seen[part], part


@each_folder_with("lessons.json")
async def test_a_released_class_and_its_homework_are_as_they_were_left_and_go_on(kept, tmp_path):
    seen, db = json.loads((kept / "lessons.json").read_text()), restored(kept / "club.sql", tmp_path)
    async with running_server(tmp_path, db=str(db)) as url, Hall(url) as hall:
        for then in seen["pupils"]:
            pupil = await hall.member(event=then["event"], token=then["token"])
            await pupil.take_seat()
            now = then | {"lesson": pupil.event["lesson"], "table": pupil.table}
            assert within(now, then) == then
        await pupil.send("play", card="HK")
        await pupil.send("skip_play")
        mary = await hall.member(event=then["event"], token=seen["teacher"])
        assert await results_of(mary) == [("Ann", 1), ("Ann", 2)]
        assert within((await mary.send("list_lessons"))["events"], seen["kept"]) == seen["kept"]
        assert (
            within((await hall.get(f"boards/{seen['board']['id']}")).json(), seen["board"]) == seen["board"]
        )


@each_folder_with("bidding.sql")
def test_a_released_bidding_database_keeps_its_users_system(kept, tmp_path):
    db = ("--bidding-db", restored(kept / "bidding.sql", tmp_path))

    listed = dict(line.split(maxsplit=1) for line in overcall("system", "list", *db).splitlines())
    assert listed["weak"].startswith("Weak notrump")
    assert {"sayc", "precision", "two-over-one"} < set(listed)
    assert overcall("system", "show", "weak", *db) == (kept / "weak.txt").read_text()
    # A balanced 13 is in the middle of the user's range, and well below that of the system which it extends.
    calls = {
        system: json.loads(overcall("bid", "AQ4.KJ3.Q872.J95", "--system", system, "--json", *db))["call"]
        for system in ("weak", "sayc")
    }
    assert calls["weak"] == "1NT" != calls["sayc"]


@each_folder_with("bidding.sql")
def test_a_users_copy_of_a_released_system_still_bids_by_its_own_rows(kept, tmp_path):
    with closing(sqlite3.connect(restored(kept / "bidding.sql", tmp_path))) as database:
        [(text,)] = database.execute("SELECT source FROM bidding_system WHERE name = 'sayc'")
    (tmp_path / "mine.txt").write_text(text.replace("system sayc", "system mine"), encoding="utf-8")
    mine = ("--system", tmp_path / "mine.txt", "--json", "--bidding-db", tmp_path / "new.db")

    for hand, calls, call in [
        ("AQ4.KJ3.KQ72.J95", "", "1NT"),
        ("KJ742.83.972.953", "1NT P", "2H"),
        ("K842.A83.K972.95", "1S P 3S P 4NT P", "5D"),
    ]:
        assert json.loads(overcall("bid", hand, "--calls", calls, *mine))["call"] == call


@each_folder_with("flannery.txt")
def test_a_released_card_keeps_its_conventions(kept, tmp_path):
    card = ("--system", "weak", "--json", "--bidding-db", restored(kept / "bidding.sql", tmp_path))

    for hand, calls, call in [("KJ74.AQJ85.K3.62", "", "2D"), ("QJ74.A83.K872.95", "1S P 3S P 4NT P", "5C")]:
        assert json.loads(overcall("bid", hand, "--calls", calls, *card))["call"] == call


@each_folder_with("meanings.json")
def test_the_calls_of_a_released_system_file_keep_their_meanings(kept):
    """The file has what the release's engine said of each call. Ranges have been refined a little since."""
    bidder = Bidder(":memory:")
    for file in json.loads((kept / "meanings.json").read_text()):
        systems = Systems(ns=bidder.library.adopt(file["text"])[0])
        for calls, written in file["meanings"].items():
            then = Meaning(**written)
            now = bidder.explain(ExplainRequest(calls=parse_calls(calls), systems=systems)).meanings[-1]

            assert (calls, now.alert) == (calls, then.alert)
            for words in ("game forcing", "; forcing", " aces"):
                assert (calls, words in now.explanation) == (calls, words in then.explanation)
            assert abs(now.shows.hcp[0] - then.shows.hcp[0]) <= 4, calls
            for suit, (least, _) in then.shows.lengths.items():
                assert abs(now.shows.lengths[suit][0] - least) <= (1 if least > 2 else 2), calls


@each_folder_with("club.sql")
def test_a_released_database_passes_the_check_as_it_is(kept, tmp_path):
    assert "is sound" in overcall("check", "--db", restored(kept / "club.sql", tmp_path))


FIRST_CLUB = Path(__file__).with_name("0003") / "club.sql"
ITS_EVENT = "da788541bfb52694283c"


@pytest.mark.parametrize("database_kind", ["sqlite", "postgresql"], indirect=True)
async def test_the_first_club_migrates_whole_and_its_guest_becomes_a_member(tmp_path, db):
    seen, old = json.loads(FIRST_CLUB.with_name("seen.json").read_text()), restored(FIRST_CLUB, tmp_path)
    with closing(sqlite3.connect(old)) as database:
        names = [name for (name,) in database.execute("SELECT name FROM sqlite_master WHERE type = 'table'")]
        columns = {
            name: [each[1] for each in database.execute(f"PRAGMA table_info({name})")] for name in names
        }
    # A checkpoint is only a cache, which revision 0004 clears.
    queries = [
        f"SELECT {', '.join(each for each in kept if each != 'checkpoint')} FROM {name}"
        for name, kept in columns.items()
        if name not in ("tenant", "alembic_version")
    ]

    restore(old, database_url(db))

    assert [set(execute(db, query)) for query in queries] == [set(execute(old, query)) for query in queries]
    assert len(queries) >= 10
    async with running_server(tmp_path) as url, Clubhouse(url) as house:
        guest = await house.member(token=seen["token"])
        link = await (await house.found(db)).link_for(await house.add("Ann Archer"))
        ann = await house.member(
            token=(await guest.send("sign_in", code=link["code"], keep_boards=True))["token"]
        )
        assert within((await ann.send("list_boards"))["boards"], seen["boards"]) == seen["boards"]
        assert (await house.manager.send("erase_member", member=ann.id, apply=True))["erasure"]["boards"]
        transcript = (await house.get(f"events/{ITS_EVENT}/transcript")).json()
    assert transcript["records"] == seen["transcript"]["records"]
    assert transcript["names"][guest.id] == "Former member"
    assert "is sound" in command.printed("check", "--db", db)


@pytest.mark.parametrize("first_lost", [2, 3, 9, 10, 11, 12, 13])
async def test_a_released_event_that_has_lost_its_end_is_named_and_set_aside(tmp_path, caplog, first_lost):
    db = restored(FIRST_CLUB, tmp_path)
    execute(db, f"DELETE FROM duplicate_act WHERE seq >= {first_lost}")
    fault = f"event {ITS_EVENT}: the database has lost its entry {first_lost}\n"

    checked, copied = (command.overcall(*words, "--db", db) for words in (["check"], ["backup", tmp_path]))
    assert (checked.status, fault in checked.out) == (copied.status, fault in copied.err) == (1, True)
    async with running_server(tmp_path, db=str(db)) as url, Hall(url) as hall:
        assert (await hall.get(f"events/{ITS_EVENT}")).json()["code"] == "damaged"
        figures = await metrics(url)
    assert (figures["set_aside event"], figures["write_failures_total"]) == (1, 0)
    assert f"event {short_name(ITS_EVENT)} is set aside" in caplog.text


@pytest.mark.parametrize(
    ("rows", "missing"),
    [
        ("player", "player c11d5116e0183636"),
        ("duplicate_event", f"event {ITS_EVENT}"),
        ("game_table", "table aa7ea5e2e86d362aa4c6"),
        ("bidding_system", "system weak@"),
    ],
)
def test_the_check_finds_a_lost_row_that_others_name(tmp_path, rows, missing):
    execute(db := restored(FIRST_CLUB, tmp_path), f"DELETE FROM {rows}")

    checked = command.overcall("check", "--db", db)

    assert checked.status == 1
    assert re.search(f"  {missing}\\w*: its row is missing", checked.out)

import asyncio
import errno
import os
import stat

import pytest
from sqlalchemy import NullPool, create_engine

from overcall_protocol.dealing import Transcript, verify
from overcall_server.store import backup
from overcall_server.store.address import DatabaseError, database_url
from overcall_server.store.backup import back_up, restore
from overcall_server.store.models import METADATA
from overcall_server.store.opening import open_database
from overcall_server.store.schema import migrate
from tests.support.command import overcall, overcall_process
from tests.support.players import Guests, make_moves, play_out
from tests.support.postgres import PASSWORD
from tests.support.servers import execute, running_server, tables_in
from tests.support.web import http_client

ODD_TEXT = "tab\t line\n\r \\N \\. \\ 🂡 'quoted'"


def rows_in(db):
    """SQLite has no booleans, but 1 equals True."""
    tables = METADATA.tables.keys() - {"tenant"}
    return {table: set(execute(db, f"SELECT * FROM {table}")) for table in tables}


def used(db):
    with open_database(url := database_url(str(db))):
        execute(db, "INSERT INTO secret VALUES ('signing_key', 'kept')")
    return url


@pytest.fixture
def copy(tmp_path):
    (tmp_path / "copies").mkdir()
    return tmp_path / "copies" / "50% of a club?.db"


async def test_a_backup_made_in_mid_board_goes_on_in_either_kind(tmp_path, db, postgres, copy):
    async with running_server(tmp_path) as url, Guests(url) as guests:
        [south] = (await guests.table("S")).values()
        [[finished]] = await play_out([south])
        await south.send("ready")
        # East has opened, and the table waits for South, who may later be dummy and have no more turns.
        left_at = await south.wait_for(lambda view: view.tally.boards == 1 and view.legal.calls)
        execute(db, f"INSERT INTO bidding_system VALUES ('odd', '', '{ODD_TEXT.replace(chr(39), '')}')")
        stored = rows_in(db)

        assert await asyncio.to_thread(back_up, database_url(db), copy) == (1, 1, 1)

    assert list(copy.parent.iterdir()) == [copy]
    assert stat.S_IMODE(copy.stat().st_mode) == 0o600
    others = [str(tmp_path / "new" / "club.db"), postgres.new_database()]
    for other in others:
        assert restore(copy, database_url(other)) == (1, 1, 1)
    for other in (*others, str(copy)):
        assert rows_in(other) == stored
        async with running_server(tmp_path, db=other) as url, Guests(url) as guests:
            again = await guests.connect(token=south.token)
            await again.join(left_at.id)
            assert again.view.board == left_at.board
            await make_moves({"S": again})
            async with http_client(f"{url}/api/boards") as http:
                replies = [
                    await http.get(f"/{board.id}/transcript") for board in (finished.view, left_at.board)
                ]
        transcripts = [Transcript(**reply.json()) for reply in replies]
        assert verify(transcripts, [finished.receipt]).proved_fair


def test_a_backup_is_of_one_moment(db, copy, monkeypatch):
    url, count = used(db), backup._contents

    def count_and_then_write(snapshot):
        counted = count(snapshot)
        execute(db, "INSERT INTO player VALUES ('late', 'Late', 'hash', 0)", "DELETE FROM secret")
        return counted

    monkeypatch.setattr(backup, "_contents", count_and_then_write)
    with open_database(url) as server:
        server.ping()
        back_up(url, copy)

    assert execute(db, "SELECT id FROM player") == [("late",)]
    assert execute(copy, "SELECT id FROM player") == []
    assert execute(copy, "SELECT value FROM secret") == [("kept",)]


def test_an_older_database_is_copied_as_it_is_and_restored_up_to_date(tmp_path, db, postgres, copy):
    with create_engine(database_url(db), poolclass=NullPool).begin() as connection:
        migrate(connection, "0003")
    execute(db, "INSERT INTO secret VALUES ('signing_key', 'kept')")

    back_up(database_url(db), copy)
    restore(copy, database_url(new := postgres.new_database()))

    before, copied, restored = (execute(each, "SELECT * FROM alembic_version") for each in (db, copy, new))
    assert before == copied == [("0003",)] < restored
    assert execute(new, "SELECT value FROM secret") == [("kept",)]


def test_restoring_overwrites_nothing(tmp_path, db, copy):
    back_up(used(tmp_path / "other.db"), copy)
    url = used(db)
    execute(db, "UPDATE secret SET value = 'its own'")

    with pytest.raises(DatabaseError, match="is not empty"):
        restore(copy, url)
    with open_database(url), pytest.raises(DatabaseError, match="another Overcall server is using"):
        restore(copy, url)

    assert execute(db, "SELECT value FROM secret") == [("its own",)]


def test_a_restoring_that_fails_leaves_the_database_empty(tmp_path, db, copy):
    back_up(used(tmp_path / "other.db"), copy)
    execute(copy, "DROP TABLE board_player")

    with pytest.raises(DatabaseError, match=r"cannot restore .*no such table"):
        restore(copy, database_url(db))

    assert tables_in(db) == []


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda copy: copy.unlink(), "there is no file"),
        (lambda copy: copy.write_bytes(b""), "is empty"),
        (lambda copy: copy.write_text("Dear diary, " * 100), "not a database"),
        (lambda copy: copy.write_bytes(copy.read_bytes()[:20_000]), "malformed"),
        (lambda copy: copy.write_bytes(copy.read_bytes()[:-4096] + b"x" * 4096), "damaged|malformed"),
        (lambda copy: execute(copy, "UPDATE alembic_version SET version_num = '9999'"), "newer Overcall"),
    ],
)
def test_a_bad_backup_is_refused_before_anything_is_made(tmp_path, copy, spoil, cause):
    back_up(used(tmp_path / "club.db"), copy)
    spoil(copy)

    with pytest.raises(DatabaseError, match=cause):
        restore(copy, database_url(str(tmp_path / "new.db")))

    assert not (tmp_path / "new.db").exists()


@pytest.mark.parametrize("ending", ["", "-wal"])
def test_a_backup_overwrites_nothing(tmp_path, copy, ending):
    taken = copy.with_name(copy.name + ending)
    taken.write_text("mine")

    with pytest.raises(DatabaseError, match="exists, and nothing is overwritten"):
        back_up(used(tmp_path / "club.db"), copy)

    assert [(path, path.read_text()) for path in copy.parent.iterdir()] == [(taken, "mine")]


def test_a_backup_of_nothing_or_to_nowhere_makes_no_file(tmp_path, copy):
    with pytest.raises(DatabaseError, match="there is no file"):
        back_up(database_url(str(copy.parent / "misspelt.db")), copy)
    with pytest.raises(DatabaseError, match=r"cannot write .*No such file or directory"):
        back_up(used(tmp_path / "club.db"), copy.parent / "absent" / "copy.db")

    assert list(copy.parent.iterdir()) == []


def test_a_backup_that_does_not_reach_the_disk_leaves_nothing(db, copy, monkeypatch):
    def full(_descriptor):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    url = used(db)
    monkeypatch.setattr(os, "fsync", full)

    with pytest.raises(DatabaseError, match="No space left"):
        back_up(url, copy)

    assert list(copy.parent.iterdir()) == []


def test_a_backup_can_go_to_a_file_system_without_links(tmp_path, copy, monkeypatch):
    def unsupported(*_):
        raise PermissionError

    monkeypatch.setattr(os, "link", unsupported)

    back_up(used(tmp_path / "club.db"), copy)

    assert execute(copy, "SELECT value FROM secret") == [("kept",)]


def test_the_commands_move_a_club_from_a_file_to_postgresql(tmp_path, postgres, copy):
    used(club := tmp_path / "club.db")
    new = postgres.new_database()

    made = overcall_process("backup", copy.parent, OVERCALL_DB=str(club))
    [named] = copy.parent.glob("overcall-2*Z.db")
    restored, again = (overcall("restore", named, "--db", new) for _ in range(2))

    assert made.out == f"Copied 0 players, 0 tables and 0 finished boards from {club} to {named}\n"
    assert [run.status for run in (made, restored, again)] == [0, 0, 2]
    assert "is not empty" in again.err
    assert PASSWORD not in restored.out + again.err
    assert execute(new, "SELECT value FROM secret") == [("kept",)]


def test_a_folder_is_not_taken_for_a_file(tmp_path):
    used(club := tmp_path / "club.db")

    made = overcall_process("backup", f"{tmp_path}/backups/", "--db", club, OVERCALL_BD="other.db")
    restored = overcall("restore", tmp_path, "--db", tmp_path / "new.db")

    assert (made.status, restored.status) == (2, 2)
    assert "there is no folder" in made.err
    assert "'OVERCALL_BD' is not a setting" in made.err
    assert "is a folder" in restored.err
    assert not (tmp_path / "backups").exists()


def test_a_missing_password_is_asked_for(postgres, copy):
    url = database_url(postgres.new_database())._replace(password=None)

    with pytest.raises(DatabaseError, match="it needs a password"):
        back_up(url, copy)

import sqlite3
import stat
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext

from overcall_server.store.database import Database
from overcall_server.store.models import METADATA
from overcall_server.store.opening import DatabaseError, database_url, open_database
from tests.support.players import UNHURRIED, bare_socket


def execute(path, *statements):
    with closing(sqlite3.connect(path)) as database, database:
        return [database.execute(statement).fetchall() for statement in statements][-1]


def test_the_migrations_make_the_tables_of_the_models(tmp_path):
    with open_database(database_url(str(tmp_path / "new folder" / "50% club?.db"))) as engine:
        with engine.connect() as connection:
            assert compare_metadata(MigrationContext.configure(connection), METADATA) == []
            pragmas = ("journal_mode", "synchronous", "foreign_keys")
            assert [connection.exec_driver_sql(f"PRAGMA {name}").scalar() for name in pragmas] == [
                "wal",
                2,
                1,
            ]
        assert stat.S_IMODE((tmp_path / "new folder" / "50% club?.db").stat().st_mode) == 0o600


@pytest.mark.parametrize(
    ("prepare", "cause"),
    [
        (lambda path: path.write_text("Dear diary, " * 100), "not a database"),
        (lambda path: execute(path, "CREATE TABLE recipes (name)"), "other program"),
        (
            lambda path: execute(
                path,
                "CREATE TABLE alembic_version (version_num)",
                "INSERT INTO alembic_version VALUES ('9999')",
            ),
            "newer Overcall",
        ),
    ],
)
def test_a_file_that_is_not_our_database_is_refused_and_left_as_it_is(tmp_path, prepare, cause):
    path = tmp_path / "club.db"
    prepare(path)
    before = path.read_bytes()

    with pytest.raises(DatabaseError, match=cause), open_database(database_url(f"sqlite:///{path}")):
        pass

    assert path.read_bytes() == before


@pytest.mark.parametrize(
    "address", ["sqlite://", ":memory:", "mysql://host/club", "://", "sqlite:///:memory:"]
)
def test_an_address_that_cannot_keep_games_is_refused(address):
    with pytest.raises(DatabaseError):
        database_url(address)


def test_a_second_server_cannot_use_the_database_until_the_first_has_stopped(tmp_path):
    url = database_url(str(tmp_path / "club.db"))
    with (
        open_database(url),
        pytest.raises(DatabaseError, match="another Overcall server"),
        open_database(url),
    ):
        pass
    with open_database(url) as engine:
        assert engine.url == url


async def test_a_token_is_stored_only_as_its_hash(club, tmp_path):
    async with bare_socket(club, name="Ann") as ann:
        await ann.send("create_table", seat="N")

    stored = b"".join(path.read_bytes() for path in tmp_path.glob("club.db*"))
    assert ann.welcome["player"]["id"].encode() in stored
    assert ann.welcome["token"].encode() not in stored


async def test_what_cannot_be_stored_is_neither_shown_nor_acknowledged(club, tmp_path, caplog):
    path = tmp_path / "club.db"
    async with bare_socket(club, name="Ann") as ann:
        await ann.send("create_table", seat="N", options=UNHURRIED)
        execute(
            path,
            "CREATE TRIGGER full BEFORE INSERT ON table_event BEGIN SELECT RAISE(ABORT, 'disk full'); END",
        )
        shown = ann.update

        assert (await ann.send("chat", id=1, text="a secret"))["code"] == "storage_unavailable"
        assert ann.update is shown
        assert "disk full" in caplog.text
        assert "a secret" not in caplog.text

        execute(path, "DROP TRIGGER full")
        assert await ann.send("chat", id=1, text="a secret") == {"type": "ok", "id": 1}
        assert ann.update["seq"] == shown["seq"] + 1


async def test_a_write_that_was_made_but_not_confirmed_is_shown_and_acts_once(club, monkeypatch):
    submit = Database.submit

    def unconfirmed(database, write, done):
        monkeypatch.undo()
        submit(database, write, lambda _: done(False))

    async with bare_socket(club, name="Ann") as ann:
        await ann.send("create_table", seat="N")
        monkeypatch.setattr(Database, "submit", unconfirmed)

        assert (await ann.send("chat", id=1, text="once"))["code"] == "storage_unavailable"
        assert (await ann.send("chat", id=1, text="once"))["repeat"]
        assert [event["text"] for event in ann.update["events"]] == ["once"]

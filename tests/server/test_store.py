"""What holds for either kind of database. tests/store has what is peculiar to each, and outages."""

import asyncio
from contextlib import AsyncExitStack
from pathlib import Path

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from sqlalchemy import NullPool, create_engine

from overcall_server.club import archive
from overcall_server.store import accounts
from overcall_server.store.address import DatabaseError, database_url
from overcall_server.store.database import Database
from overcall_server.store.models import METADATA
from overcall_server.store.opening import open_database
from overcall_server.store.schema import migrate
from overcall_server.tables.running import journal
from tests.support.players import UNHURRIED
from tests.support.servers import execute, running_server, tables_in
from tests.support.sockets import bare_socket
from tests.support.web import http_client


def refuse_events_that_say(db, word):
    if db.startswith("postgresql"):
        execute(db, f"ALTER TABLE table_event ADD CONSTRAINT refused CHECK (body NOT LIKE '%{word}%')")
        return "ALTER TABLE table_event DROP CONSTRAINT refused"
    execute(
        db,
        f"CREATE TRIGGER refused BEFORE INSERT ON table_event WHEN NEW.body LIKE '%{word}%' "
        "BEGIN SELECT RAISE(ABORT, 'refused'); END",
    )
    return "DROP TRIGGER refused"


def test_the_migrations_make_the_tables_of_the_models(db):
    with open_database(database_url(db)) as write_lock, write_lock.backend.engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), METADATA) == []


def test_the_docs_give_the_databases_revision(tmp_path):
    with open_database(database_url(str(tmp_path / "club.db"))):
        pass
    [(revision,)] = execute(tmp_path / "club.db", "SELECT version_num FROM alembic_version")

    page = (Path(__file__).parents[2] / "docs" / "developing.md").read_text(encoding="utf-8")
    assert f"Alembic revision `{revision}`" in page


def test_an_older_database_is_brought_up_to_date_with_its_rows(db):
    with create_engine(database_url(db), poolclass=NullPool).begin() as connection:
        migrate(connection, "0003")
    execute(db, "INSERT INTO secret VALUES ('signing_key', 'kept')")

    with open_database(database_url(db)):
        assert set(METADATA.tables) < set(tables_in(db))
        assert execute(db, "SELECT value FROM secret") == [("kept",)]


@pytest.mark.parametrize(
    ("revision", "cause"),
    [
        (None, "other program"),
        ("0001", "another program"),
        ("0003", "other program"),
        ("9999", "newer Overcall"),
    ],
)
def test_a_database_that_is_not_ours_is_refused_and_left_as_it_is(db, revision, cause):
    execute(db, "CREATE TABLE recipes (name TEXT)")
    if revision:
        execute(db, f"CREATE TABLE alembic_version AS SELECT '{revision}' AS version_num")
    before = tables_in(db)

    with pytest.raises(DatabaseError, match=cause), open_database(database_url(db)):
        pass

    assert tables_in(db) == before


async def test_a_second_server_cannot_use_the_database_until_the_first_has_stopped(tmp_path, db):
    async with running_server(tmp_path) as url:
        with pytest.raises(DatabaseError, match="another Overcall server is using"):
            async with running_server(tmp_path):
                pass
        async with bare_socket(url, name="Ann") as ann:
            assert (await ann.send("create_table"))["type"] == "ok"

    async with running_server(tmp_path) as url, bare_socket(url, token=ann.welcome["token"]) as again:
        assert again.welcome["player"] == ann.welcome["player"]


async def test_a_token_is_stored_only_as_its_hash(club, db):
    async with bare_socket(club, name="Ann") as ann:
        await ann.send("create_table", seat="N")

    stored = str([execute(db, f"SELECT * FROM {table}") for table in METADATA.tables])
    assert ann.welcome["player"]["id"] in stored
    assert ann.welcome["token"] not in stored


async def test_text_comes_back_from_the_database_as_it_was_sent(tmp_path, db):
    name, said = "Zoë 🂡 北 'ß\\", '100%s %(seq)s :kind $1 ? \\u0000 \\x00 "; -- é é'
    async with running_server(tmp_path) as url, bare_socket(url, name=name) as zoe:
        table = (await zoe.send("create_table", seat="N"))["table"]
        await zoe.send("chat", text=said)
        shown = zoe.update["events"]

    async with running_server(tmp_path) as url, bare_socket(url, token=zoe.welcome["token"]) as again:
        await again.send("join", table=table, after=2**31 - 1)
        assert again.welcome["player"]["name"] == name
        assert [event for event in again.update["events"] if event["type"] == "chat"] == shown
        assert (await again.send("join", table=table.upper()))["code"] == "unknown_table"


async def test_an_id_that_no_database_could_hold_is_unknown(club, caplog):
    async with bare_socket(club, name="Ann") as ann, http_client(club) as http:
        table = (await ann.send("create_table"))["table"]
        for path in (
            "boards/a%00",
            "tables/%00/boards",
            f"tables/{table}/boards?after=%00",
            "boards/%ED%A0%80",
        ):
            assert (await http.get(f"/api/{path}")).status_code == 404
    assert caplog.text == ""


@pytest.mark.parametrize("key", ["a\0", "\ud800"], ids=["NUL", "half a character"])
async def test_a_key_that_no_database_could_hold_finds_nothing(db, key):
    with open_database(database_url(db)) as write_lock:
        database = Database(write_lock)
        try:
            assert await journal.load(database, key) is None
            assert await accounts.system_text(database, key) is None
            with pytest.raises(ValueError, match="no finished board"):
                await archive.board(database, key)
        finally:
            await database.close()


async def test_what_cannot_be_stored_is_neither_shown_nor_acknowledged(club, db, caplog):
    async with bare_socket(club, name="Ann") as ann:
        await ann.send("create_table", seat="N", options=UNHURRIED)
        relent = refuse_events_that_say(db, "secret")
        shown = ann.update

        assert (await ann.send("chat", id=1, text="a secret"))["code"] == "storage_unavailable"
        assert ann.update is shown
        assert "refused" in caplog.text
        assert "secret" not in caplog.text

        execute(db, relent)
        assert await ann.send("chat", id=1, text="a secret") == {"type": "ok", "id": 1}
        assert ann.update["seq"] == shown["seq"] + 1


async def test_a_refused_write_fails_no_other_and_keeps_a_second_server_out(club, db):
    texts = ["spoilt" if number == 6 else "sound" for number in range(12)]
    async with AsyncExitStack() as stack:
        hosts = [await stack.enter_async_context(bare_socket(club, name="Host")) for _ in texts]
        await asyncio.gather(*(host.send("create_table") for host in hosts))
        refuse_events_that_say(db, "spoilt")

        replies = await asyncio.gather(
            *(host.send("chat", text=text) for host, text in zip(hosts, texts, strict=True))
        )

        assert [reply["type"] == "ok" for reply in replies] == [text == "sound" for text in texts]
        assert execute(db, "SELECT count(*) FROM table_event WHERE kind = 'chat'") == [(11,)]
        assert (await hosts[6].send("chat", text="spoilt"))["code"] == "storage_unavailable"
        with pytest.raises(DatabaseError, match="another Overcall server"), open_database(database_url(db)):
            pass


async def test_a_write_that_was_made_but_not_confirmed_is_shown_unasked_and_acts_once(club, monkeypatch):
    submit = Database.submit

    def unconfirmed(database, write, done):
        monkeypatch.undo()
        submit(database, write, lambda _: done(False))

    async with bare_socket(club, name="Ann") as ann:
        await ann.send("create_table", seat="N")
        monkeypatch.setattr(Database, "submit", unconfirmed)

        assert (await ann.send("chat", id=1, text="once"))["code"] == "storage_unavailable"
        shown = await ann.until(lambda frame: frame["type"] == "update")
        assert [event["text"] for event in shown["events"]] == ["once"]
        assert (await ann.send("chat", id=1, text="once"))["repeat"]
        assert ann.update is shown

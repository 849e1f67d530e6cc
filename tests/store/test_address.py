import sqlite3
import stat
from contextlib import closing

import pytest

from overcall_server.store.address import DatabaseError, database_url, place
from overcall_server.store.opening import open_database


@pytest.mark.parametrize(
    "address",
    [
        "postgresql://ann:hush@db.example:5433/club",
        "postgres://ann:hush@db.example:5433/club",
        "postgresql+psycopg://ann:hush@db.example:5433/club",
        "postgresql+psycopg2://ann:hu%40sh@db.example:5433/club",
        " POSTGRESQL://ann@db.example:5433/club?password=hush&sslmode=require\n",
    ],
)
def test_every_usual_form_of_url_is_read_and_is_shown_without_its_password(address):
    url = database_url(address)

    assert url.drivername == "postgresql+psycopg"
    assert place(url) == "postgresql://ann@db.example:5433/club"


@pytest.mark.parametrize(
    ("address", "cause"),
    [
        ("sqlite://", "must be a file"),
        (":memory:", "must be a file"),
        ("sqlite:///:memory:", "must be a file"),
        ("://", "a URL like"),
        ("club\0.db", "a URL like"),
        ("mysql://ann:hush@host/club", "SQLite or PostgreSQL, not 'mysql'"),
        ("postgresql://ann:hush/club", "a URL like"),
        ("postgresql:/ann:hush@host/club", "a URL like"),
        ("jdbc:postgresql://host/club?password=hush", "a URL like"),
        ("host=db password=hush", "a URL like"),
        ("postgresql//ann:hush@host/club", "a URL like"),
        ("postgresql///club", "a URL like"),
        ("postgresql;//host/club", "a URL like"),
        ("posgres:/ann:hush@host/club", "a URL like"),
        ("ann:hush@host:5432/club", "a URL like"),
        ("postgresql", "a URL like"),
        ("sqlite:club.db", "a URL like"),
        ("postgresql://ann:a@hush@host/club", "%40"),
    ],
)
def test_an_address_that_cannot_keep_games_is_refused_without_being_repeated(address, cause):
    with pytest.raises(DatabaseError, match=cause) as refused:
        database_url(address)

    assert "hush" not in str(refused.value)


@pytest.mark.parametrize("name", ["postgres.db", "sqlite/club.db", "./postgresql", "C:\\ann@home\\club.db"])
def test_a_file_may_have_a_name_that_is_a_little_like_a_url(name):
    assert database_url(name).database.endswith(name.removeprefix("."))


def test_a_file_is_made_durable_and_private_whatever_its_name(tmp_path):
    path = tmp_path / "new folder" / "50% club?@@.db"
    with (
        open_database(database_url(str(path))) as write_lock,
        write_lock.backend.engine.connect() as connection,
    ):
        pragmas = ("journal_mode", "synchronous", "foreign_keys")
        assert [connection.exec_driver_sql(f"PRAGMA {name}").scalar() for name in pragmas] == ["wal", 2, 1]
    assert stat.S_IMODE(path.stat().st_mode) == 0o600


@pytest.mark.parametrize("cause", ["not a database", "other program"])
def test_a_file_that_is_not_our_database_is_not_changed_by_a_byte(tmp_path, cause):
    path = tmp_path / "club.db"
    if cause == "not a database":
        path.write_text("Dear diary, " * 100)
    else:
        with closing(sqlite3.connect(path)) as other:
            other.execute("CREATE TABLE recipes (name)")
    before = path.read_bytes()

    with pytest.raises(DatabaseError, match=cause), open_database(database_url(f"sqlite:///{path}")):
        pass

    assert path.read_bytes() == before

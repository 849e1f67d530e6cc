"""What is peculiar to PostgreSQL: its settings, its refusals, and a lock that can be lost."""

from contextlib import suppress

import pytest

from overcall_server.store.address import DatabaseError, database_url
from overcall_server.store.opening import open_database
from tests.support.postgres import PASSWORD, USER
from tests.support.servers import ServerProcess, execute, running_server
from tests.support.sockets import bare_socket
from tests.support.waiting import eventually

END_SESSIONS = (
    "SELECT pg_terminate_backend(pid) FROM pg_stat_activity "
    "WHERE datname = current_database() AND pid <> pg_backend_pid()"
)


def name_of(db):
    return db.rpartition("/")[2]


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda db: db.replace(PASSWORD, "wrong-" + PASSWORD), "password authentication failed for user"),
        (lambda db: db.replace(f":{PASSWORD}", ""), "it needs a password"),
        (lambda db: db + "s", "does not exist; make it with createdb"),
        (lambda db: db + "?sslmod=require", 'invalid connection option "sslmod"'),
        (lambda db: db + "?connect_timeout=soon", "connect_timeout must be from 2"),
        (lambda db: db + "?options=-cdefault_transaction_read_only%3Don", "read-only"),
    ],
)
def test_a_database_that_cannot_be_used_is_refused_with_the_cause_and_no_password(postgres, spoil, cause):
    db = spoil(postgres.new_database())

    with pytest.raises(DatabaseError, match=cause) as refused, open_database(database_url(db)):
        pass

    assert PASSWORD not in str(refused.value)
    assert "\n" not in str(refused.value)


def test_a_cluster_that_is_not_running_is_named(postgres):
    postgres.stop()

    with (
        pytest.raises(DatabaseError, match=f"127.0.0.1:{postgres.port}/postgres: .*refused"),
        open_database(database_url(postgres.url())),
    ):
        pass


def test_an_encoding_that_cannot_hold_every_name_is_refused(postgres):
    db = postgres.new_database("ENCODING LATIN1 TEMPLATE template0")

    with pytest.raises(DatabaseError, match="is in LATIN1"), open_database(database_url(db)):
        pass


async def test_any_name_is_kept_in_sql_ascii_whatever_the_environment_says(postgres, tmp_path, monkeypatch):
    db = postgres.new_database("ENCODING SQL_ASCII TEMPLATE template0")
    monkeypatch.setenv("PGCLIENTENCODING", "LATIN1")

    async with (
        running_server(tmp_path, db=db) as url,
        bare_socket(url, name="Zoë 🂡 北") as zoe,
        bare_socket(url, token=zoe.welcome["token"]) as again,
    ):
        assert again.welcome["player"]["name"] == "Zoë 🂡 北"


@pytest.mark.parametrize(("given", "used"), [("off", "on"), ("remote_apply", "remote_apply")])
def test_commits_wait_for_the_disk_and_times_are_exact_whatever_the_defaults(postgres, given, used):
    db = postgres.new_database()
    for setting in (f"synchronous_commit = {given}", "extra_float_digits = -5"):
        postgres.execute(f"ALTER DATABASE {name_of(db)} SET {setting}")

    with open_database(database_url(db)) as write_lock:
        for _ in ("the first connection", "a later one"):
            ask = write_lock.connection.exec_driver_sql
            assert ask("SHOW synchronous_commit").scalar() == used
            assert ask("SELECT 1798200000.123456::float").scalar() == 1798200000.123456
            write_lock.disconnect()
            write_lock.connect()


async def test_the_lock_is_taken_again_though_nobody_moves(postgres, tmp_path, databases):
    db = postgres.new_database()
    async with running_server(tmp_path, db=db) as url:
        [database] = databases
        postgres.stop()
        postgres.start()
        await eventually(lambda: database.counts.outages and database.available)

        with pytest.raises(DatabaseError, match="another Overcall server"), open_database(database_url(db)):
            pass
        # This reads through a pool whose connections all died with the cluster.
        async with bare_socket(url, token="t" * 43) as stranger:
            assert stranger.welcome["code"] == "unknown_token"


async def test_a_server_that_has_lost_its_database_to_another_ends_and_never_writes_again(postgres, tmp_path):
    db = postgres.new_database()
    role = f"owner_of_{name_of(db)}"
    postgres.execute(f"CREATE ROLE {role} LOGIN PASSWORD '{PASSWORD}'")
    postgres.execute(f"ALTER DATABASE {name_of(db)} OWNER TO {role}")
    own = db.replace(f"//{USER}", f"//{role}")
    async with ServerProcess(tmp_path, db=own) as server, bare_socket(server.url, name="Ann") as ann:
        await ann.send("create_table", seat="N")
        execute(db, f"ALTER ROLE {role} NOLOGIN")
        execute(db, END_SESSIONS)
        # The other has come and gone, so the lock is free again.
        with open_database(database_url(db)):
            pass
        stored = execute(db, "SELECT * FROM table_event")
        assert (await ann.send("chat", text="too late"))["code"] == "storage_unavailable"
        execute(db, f"ALTER ROLE {role} LOGIN")

        said, _ = await server.process.communicate()

    assert server.process.returncode == 2
    assert server.errors.splitlines()[-1].startswith("overcall: another Overcall server has taken over")
    assert execute(db, "SELECT * FROM table_event") == stored
    assert PASSWORD not in server.errors + said.decode()


async def test_a_database_that_comes_back_without_confirmed_moves_is_not_written_to(
    postgres, tmp_path, databases
):
    db = postgres.new_database()

    async def serve_through_a_failover():
        async with running_server(tmp_path, db=db) as url, bare_socket(url, name="Ann") as ann:
            await ann.send("create_table", seat="N")
            await ann.send("chat", text="a standby never heard this")
            execute(db, "DELETE FROM table_event WHERE kind = 'chat'")
            execute(db, END_SESSIONS)
            with suppress(DatabaseError):
                await databases[0].until_lost()
            assert (await ann.send("chat", text="after a gap"))["code"] == "storage_unavailable"

    with pytest.raises(DatabaseError, match="without moves that it had confirmed"):
        await serve_through_a_failover()

    assert execute(db, "SELECT seq FROM table_event WHERE kind IN ('chat', 'disconnected')") == []

"""A database that is down, hung or full: nothing is acknowledged, nobody pays for it, and play goes on."""

import asyncio
import logging
import resource
import time

import pytest

from overcall_server.store.database import StorageError
from overcall_server.tables.running import bots
from tests.support.players import Guests, play_out
from tests.support.postgres import PASSWORD
from tests.support.servers import ServerProcess, execute, running_server
from tests.support.sockets import bare_socket, locked_table
from tests.support.waiting import eventually

MISHAPS = "SELECT kind FROM table_event WHERE kind IN ('voided', 'stood_in', 'bot_failed')"
CHATS = "SELECT count(*) FROM table_event WHERE kind = 'chat'"


async def comeback(database):
    """Wait until an outage is over, and return the time at which it ended."""
    back = asyncio.get_running_loop().create_future()
    database.on_change.append(lambda up: up and not back.done() and back.set_result(time.monotonic()))
    async with asyncio.timeout(120):
        return await back


async def test_people_and_bots_in_full_flow_ride_out_a_killed_postgresql(
    postgres, tmp_path, databases, caplog
):
    caplog.set_level(logging.INFO, "overcall_server.store")
    db, changes = postgres.new_database(), []
    async with running_server(tmp_path, db=db) as url, Guests(url) as guests:
        [database] = databases
        database.on_change.append(changes.append)
        players = await guests.table("NE", boards=2)
        playing = guests.start(play_out(players.values(), boards=None))
        await players["N"].wait_for(lambda view: view.board and view.board.cards)

        postgres.kill()
        await eventually(lambda: changes)
        stopped_at, commits = players["N"].view.board.step, database.counts.commits
        await asyncio.sleep(2)
        # One update may have been on its way.
        assert players["N"].view.board.step <= stopped_at + 1
        assert database.counts.commits == commits
        assert database.counts.failures < 20
        await asyncio.to_thread(postgres.start)

        for boards in await playing:
            assert [(board.view.number, board.fair) for board in boards] == [(1, True), (2, True)]
        assert changes == [False, True]
        assert database.counts.writes >= database.counts.commits > commits
        assert database.counts.seconds_committing > 0

    assert execute(db, MISHAPS) == []
    assert caplog.text.count("takes writes again") == 1
    assert 1 <= caplog.text.count("the database is unavailable") <= 6
    assert PASSWORD not in caplog.text


async def test_a_table_of_bots_and_a_table_not_yet_loaded_go_on_by_themselves(postgres, tmp_path, databases):
    db = postgres.new_database()
    async with running_server(tmp_path, db=db) as url, bare_socket(url, name="Ann") as ann:
        asleep = (await ann.send("create_table"))["table"]
    async with running_server(tmp_path, db=db, unload_seconds=0.05) as url, Guests(url) as guests:
        (tmp_path / "orders").write_text("wait")
        [north] = (await guests.table("N")).values()
        await north.send("leave")
        async with bare_socket(url, name="Bob") as bob:
            postgres.kill()
            (tmp_path / "orders").unlink()
            await eventually(lambda: not databases[1].available)
            assert (await bob.send("join", table=asleep))["code"] == "storage_unavailable"
            await asyncio.sleep(0.3)

            postgres.start()
            await comeback(databases[1])

            assert (await bob.send("join", table=asleep))["type"] == "ok"
            await eventually(lambda: execute(db, "SELECT id FROM board"))


async def test_an_outage_counts_against_neither_a_seed_nor_a_turn(postgres, tmp_path, databases):
    db, limit = postgres.new_database(), 5
    async with (
        running_server(tmp_path, db=db, seed_seconds=limit) as url,
        Guests(url) as guests,
        bare_socket(url, name="Ann") as ann,
    ):
        players = await guests.table("NE", idle_seconds=limit)
        _, seed = await locked_table(ann)

        postgres.kill()
        assert (await ann.ask(seed))["code"] == "storage_unavailable"
        await asyncio.sleep(limit)
        postgres.start()
        back_at = await comeback(databases[0])

        assert (await ann.ask(seed))["type"] == "ok"
        assert ann.update["view"]["board"]["id"].startswith(seed["set"])
        assert execute(db, MISHAPS) == []
        await players["E"].wait_for(lambda view: view.board.calls)
        assert time.monotonic() - back_at >= limit - 0.1


async def test_a_clock_that_runs_out_while_postgresql_hangs_does_nothing(postgres, tmp_path, databases):
    db = postgres.new_database()
    async with (
        running_server(tmp_path, db=f"{db}?connect_timeout=4", seed_seconds=3) as url,
        bare_socket(url, name="Ann") as ann,
        bare_socket(url, name="Bob") as bob,
    ):
        _, seed = await locked_table(ann)

        postgres.freeze()
        replies = await asyncio.gather(ann.ask(seed), bob.send("list_boards"))
        assert [reply["code"] for reply in replies] == ["storage_unavailable"] * 2
        postgres.thaw()
        await comeback(databases[0])

        assert (await ann.ask(seed))["type"] == "ok"
        assert ann.update["view"]["board"]["id"].startswith(seed["set"])


async def test_a_commit_that_lands_but_is_never_confirmed_acts_once(postgres, tmp_path, databases):
    def wait_for_standby(name):
        postgres.execute(f"ALTER SYSTEM SET synchronous_standby_names = '{name}'")
        postgres.execute("SELECT pg_reload_conf(), pg_sleep(0.5)")

    db = postgres.new_database()
    async with (
        running_server(tmp_path, db=f"{db}?connect_timeout=3") as url,
        bare_socket(url, name="Ann") as ann,
    ):
        await ann.send("create_table", seat="N")
        # PostgreSQL commits, and then holds back its answer for a standby that does not exist.
        wait_for_standby("absent")
        try:
            assert (await ann.send("chat", id=1, text="once"))["code"] == "storage_unavailable"
            # The session that waits still has the lock, and the server must end it to go on.
            await eventually(lambda: execute(db, CHATS) == [(1,)])
        finally:
            wait_for_standby("")

        shown = await ann.until(lambda frame: frame["type"] == "update")
        assert [event["text"] for event in shown["events"]] == ["once"]
        assert (await ann.send("chat", id=1, text="once"))["repeat"]
    assert execute(db, CHATS) == [(1,)]


async def test_a_postgresql_that_takes_no_writes_is_read_and_then_written_again(
    postgres, tmp_path, databases
):
    """Hosted databases are made read-only when they fill up."""
    db = postgres.new_database()
    name = db.rpartition("/")[2]
    async with running_server(tmp_path, db=db) as url, bare_socket(url, name="Ann") as ann:
        await ann.send("create_table", seat="N")
        postgres.execute(f"ALTER DATABASE {name} SET default_transaction_read_only = on")
        postgres.execute(f"SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = '{name}'")
        await eventually(lambda: not databases[0].available)

        await eventually(lambda: ann.send("list_tables"), lambda reply: reply.get("tables"))
        assert (await ann.send("chat", text="hello"))["code"] == "storage_unavailable"

        postgres.execute(f"ALTER DATABASE {name} RESET default_transaction_read_only")
        await comeback(databases[0])
        assert (await ann.send("chat", text="hello"))["type"] == "ok"


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="only Linux can limit another process's files")
async def test_a_full_sqlite_file_stops_play_until_there_is_room(tmp_path):
    db = tmp_path / "club.db"
    async with (
        ServerProcess(tmp_path, db=str(db)) as server,
        Guests(server.url) as guests,
        bare_socket(server.url, name="Ann") as ann,
    ):
        await ann.send("create_table", seat="N")
        [south] = (await guests.table("S", boards=1)).values()
        # Its files are past this already, and its log is not.
        full = (40_000, resource.RLIM_INFINITY)
        usual = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, full)
        assert (await ann.send("chat", text="hello"))["code"] == "storage_unavailable"
        playing = guests.start(play_out([south]))

        await asyncio.sleep(2)
        assert (await ann.send("chat", text="hello"))["code"] == "storage_unavailable"
        assert (await ann.send("list_tables"))["tables"]
        assert execute(db, CHATS) == [(0,)]
        assert not playing.done()
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, usual)

        [[board]] = await playing
        assert board.fair
    assert execute(db, MISHAPS) == []
    assert server.errors.count("the database is unavailable") == 1
    assert server.errors.count("takes writes again") == 1


async def test_a_bot_that_cannot_look_up_its_system_tries_again(guests, db, monkeypatch):
    choose, failures = bots._choose, [StorageError()]

    async def fail_once(*arguments):
        if failures:
            raise failures.pop()
        return await choose(*arguments)

    monkeypatch.setattr(bots, "_choose", fail_once)
    [east] = (await guests.table("E")).values()

    view = await east.wait_for(lambda view: view.board.calls)

    # The quick engine always opens, and a table that gives up on it passes.
    assert view.board.calls[0].call != "P"
    assert execute(db, MISHAPS) == []

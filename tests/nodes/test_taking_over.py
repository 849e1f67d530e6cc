"""A server that stops, or loses its lock, leaves its games to the others."""

import asyncio

import pytest

from overcall_protocol.errors import OvercallError
from overcall_server.store import sharing
from overcall_server.store.address import DatabaseError, database_url
from overcall_server.store.committer import Committer, Write
from overcall_server.store.journal import TABLES
from overcall_server.store.opening import open_database
from overcall_server.tables.machine.table_facts import Reopened
from tests.support.clubs import local_time
from tests.support.players import UNHURRIED
from tests.support.servers import execute, running_server
from tests.support.waiting import eventually

END_A_SESSION = (
    "SELECT pg_terminate_backend(pid) FROM pg_stat_activity, tenant "
    "WHERE application_name = 'overcall ' || token AND name = '{}'"
)


def owners(db):
    return dict(execute(db, "SELECT id, name FROM unit JOIN tenant ON token = owner"))


async def in_mid_board(house, other):
    """Ann has opened a table, and Bob has come to it through the other server. It is her turn."""
    ann, bob = await house.member("Ann"), await other.member("Bob")
    table = (await ann.send("create_table", seat="N", options=UNHURRIED))["table"]
    await ann.send(
        "prepare",
        text='[Dealer "S"]\n[Deal "N:AKQJT98765432... .AKQJT98765432.. ..AKQJT98765432. ...AKQJT98765432"]',
    )
    await bob.send("join", table=table)
    await bob.send("sit", seat="S")
    for seat in "EW":
        await ann.send("add_bot", seat=seat)
    await bob.until(lambda: bob.table["legal"]["calls"])
    await bob.send("call", call="7NT")
    await ann.turn()
    return table, ann, bob


@pytest.mark.parametrize("how", ["drained", "cut off"])
async def test_another_server_goes_on_from_the_same_call(nodes, how):
    a, b = await nodes.start_all("ab")
    table, ann, bob = await in_mid_board(a, b)
    before = ann.board

    if how == "drained":
        await nodes.stop("a")
    else:
        execute(nodes.db, END_A_SESSION.format("a"))
    await asyncio.gather(ann.socket.wait_closed(), bob.socket.wait_closed())
    ann = await b.again(ann)
    await ann.send("join", table=table)

    assert (ann.board, owners(nodes.db)) == (before, {table: "b"})
    if how == "cut off":
        await eventually(lambda: a.get("../healthz"), lambda answer: answer.status_code == 200)
    bob = await (a if how == "cut off" else await nodes.start("a")).again(bob)
    await bob.send("join", table=table)
    await ann.send("call", call="P")
    await bob.until(lambda: bob.board["contract"] == "7NT")


async def test_an_event_that_nobody_follows_is_taken_up_and_an_idle_table_is_given_up(nodes, tmp_path):
    a = await nodes.start("a", unload_seconds=0.05)
    ann = await a.member("Ann")
    await ann.send("create_table")
    await ann.send("leave")
    await eventually(lambda: not owners(nodes.db))

    (tmp_path / "orders").write_text("wait")
    event = (await ann.send("create_event", options={"rounds": 1, "boards_per_round": 1}))["event"]
    await ann.send("start_event")
    await ann.stage("round")
    await nodes.start("b")
    await nodes.stop("a")
    (tmp_path / "orders").unlink()

    await eventually(lambda: execute(nodes.db, "SELECT 1 FROM duplicate_act WHERE kind = 'closed'"))
    assert owners(nodes.db) == {event: "b"}


async def test_a_server_that_has_lost_a_table_can_write_nothing_more_to_it(nodes):
    ann = await (await nodes.start("a")).member("Ann")
    table = (await ann.send("create_table"))["table"]
    await nodes.stop("a")
    url = database_url(nodes.db)

    with open_database(url, "old", 60) as old_lock, open_database(url, "new", 60) as new_lock:
        old, new = Committer(old_lock, lambda _: None), Committer(new_lock, lambda _: None)

        def take(committer, lock):
            if taken := committer.transact(lambda connection: sharing.take(connection, table, lock.token)):
                lock.units.add(table)
            return taken

        def write(committer):
            [(last,)] = execute(nodes.db, "SELECT max(seq) FROM table_event")
            return committer.commit([Write((), [TABLES.append(table, last, [Reopened()], None)], table)])

        assert (take(old, old_lock), take(new, new_lock)) == (True, False)
        assert (write(old), write(new)) == ([True], [False])

        execute(nodes.db, END_A_SESSION.format("old").replace("(pid)", "(pid, 60000)"))
        assert take(new, new_lock)
        assert write(old) == [False]
        old.watch()
        assert (old.available, write(old), take(old, old_lock), write(new)) == (True, [False], False, [True])


def test_who_may_start_beside_whom(postgres, tmp_path, monkeypatch):
    url = database_url(postgres.new_database())
    monkeypatch.setattr("overcall_server.store.postgres._LOCK_SECONDS", 0.2)

    def refusal(*node, place=url):
        with pytest.raises(DatabaseError) as refused, open_database(place, *node):
            pass
        return str(refused.value)

    with open_database(url):
        assert "start them all with --node" in refusal("a", 60)
    with open_database(url, "a", 60):
        assert "another Overcall server is using" in refusal()
        assert "a name of its own" in refusal("a", 60)
        with monkeypatch.context() as later:
            later.setattr(sharing, "RELEASE", "9.0")
            assert "stop them all before you start another release" in refusal("b", 60)
            later.setattr(sharing, "is_up_to_date", lambda _: False)
            later.setattr("overcall_server.store.opening.migrate", pytest.fail)
            assert "must be migrated" in refusal("b", 60)
    assert "need one PostgreSQL" in refusal("a", 60, place=database_url(str(tmp_path / "club.db")))


async def test_the_calendar_and_an_erasure_reach_events_that_other_servers_run(nodes):
    a, b = await nodes.start_all("ab", calendar_seconds=0.02)
    mabel = (await a.found(nodes.db)).manager
    ann, zed = await a.enrol("Ann"), await a.enrol("Zed Zimmermann")
    await a.schedule(mabel, weekly=True)
    weeks = [line["event"]["id"] for line in (await mabel.send("get_calendar"))["calendar"]["events"]]
    far_zed, far_ann = await b.again(zed, weeks[1]), await b.again(ann, weeks[2])
    await far_zed.send("enter")
    await far_zed.send("create_table", seat="N")
    assert [owners(nodes.db)[week] for week in weeks[:3]] == ["a", "b", "b"]

    await mabel.send("erase_member", member=zed.id, apply=True)
    await far_zed.socket.wait_closed()
    for rows in ("table_event", "duplicate_act", "game_table", "duplicate_event", "player"):
        assert "Zimmermann" not in str(execute(nodes.db, f"SELECT * FROM {rows}"))

    await mabel.send("configure_event", options={"title": "Wednesday"})
    await mabel.send("repeat_settings")
    await far_ann.socket.wait_closed()
    assert (await b.again(ann, weeks[2])).event["options"]["title"] == "Wednesday"

    # Both servers find that its hour has come.
    tonight = await a.schedule(mabel, local_time(), starts_itself=True)
    ann = await b.again(ann, tonight)
    await ann.send("enter", partner="bot")
    await ann.give_seed()
    await ann.take_seat()
    assert execute(nodes.db, "SELECT event_id FROM duplicate_act WHERE kind = 'began'") == [(tonight,)]


async def test_a_program_cannot_be_relayed(tmp_path):
    with pytest.raises(OvercallError, match="--tm-port does not go with --node"):
        async with running_server(tmp_path, node="a", tm_port=0):
            pass

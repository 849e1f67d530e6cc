"""What happens on two servers at one moment, or just as a game changes hands."""

import asyncio
import json
import os

import pytest
from sqlalchemy import text
from websockets.asyncio.client import connect
from websockets.asyncio.server import serve

from overcall_server.club import club, scheduler
from overcall_server.club.club import Club
from overcall_server.club.eraser import Eraser
from overcall_server.nodes.link import Link
from overcall_server.nodes.peers import _Reply
from overcall_server.store.address import database_url
from overcall_server.store.committer import Committer, Write
from overcall_server.store.database import Database
from overcall_server.store.opening import open_database
from tests.nodes.test_taking_over import END_A_SESSION, owners
from tests.support.clubs import local_time
from tests.support.processes import free_ports
from tests.support.servers import execute
from tests.support.waiting import eventually


@pytest.fixture
def clubs(monkeypatch):
    """Those of the servers, in the order in which they start."""
    started, make = [], Club.__init__
    monkeypatch.setattr(Club, "__init__", lambda self, *given: (make(self, *given), started.append(self))[0])
    return started


async def test_a_creation_is_made_once_whichever_servers_it_reaches(nodes, clubs, monkeypatch):
    a, b = await nodes.start("a"), await nodes.start("b")
    ann = await a.member("Ann")
    twins = ann, await b.again(ann)

    for kind in ("table", "event"):
        replies = await asyncio.gather(*(reply_in_the_end(each, f"create_{kind}", kind) for each in twins))
        assert replies[0][kind] == replies[1][kind]

    # These have no id by which to know them again, and the other server takes each up before its maker can.
    for kind, create in (("table", Club.create_table), ("event", Club.create_event)):

        async def overtaken(self, *given, kind=kind, create=create):
            await clubs[1].take_up(kind, made := await create(self, *given))
            return made

        monkeypatch.setattr(Club, f"create_{kind}", overtaken)
        ann = await a.again(ann)
        made = (await reply_in_the_end(ann, f"create_{kind}", None))[kind]
        assert (getattr(ann, kind)["id"], owners(nodes.db)[made]) == (made, "b")

    for rows in ("game_table", "duplicate_event"):
        assert execute(nodes.db, f"SELECT count(*) FROM {rows}") == [(2,)]


async def reply_in_the_end(member, kind, command_id):
    """Sends a command again for as long as a client would."""
    while True:
        seen = len(member.frames)
        await member.socket.send(json.dumps({"type": kind, "id": command_id}))
        [reply] = await member.until(
            lambda seen=seen: [each for each in member.frames[seen:] if each["type"] in ("ok", "error")]
        )
        if reply.get("code") != "storage_unavailable":
            return reply


async def test_nobody_is_left_at_a_game_that_was_handed_over_as_they_came(nodes, clubs, monkeypatch):
    a = await nodes.start("a")
    ann, bob = await a.member("Ann"), await a.member("Bob")
    table, event = (await ann.send("create_table"))["table"], (await bob.send("create_event"))["event"]
    submit, armed = Database.submit, []

    def submit_and_hand_over(self, write, done):
        submit(self, write, done)
        if write.unit in armed:
            armed.clear()
            clubs[0].cluster.ownership.give_up(write.unit)

    monkeypatch.setattr(Database, "submit", submit_and_hand_over)
    renamed = await a.member("Robert", token=bob.token)
    armed.append(event)
    assert await renamed.refusal("join_event", event=event) == "storage_unavailable"

    armed.append(table)
    await renamed.socket.send(json.dumps({"type": "join", "table": table}))
    await asyncio.wait_for(renamed.socket.wait_closed(), 30)


async def test_an_erasure_rewrites_no_table_that_its_server_has_lost(nodes, monkeypatch):
    a, b = await nodes.start_all("ab")
    mabel = (await a.found(nodes.db)).manager
    zed, ann = await a.enrol("Zed Zimmermann"), await b.member("Ann")
    table = (await zed.send("create_table", seat="N"))["table"]
    transact, lost = Database.transact, asyncio.Event()

    async def after_losing_the_lock(self, work, *rest):
        if not lost.is_set() and "rewrite" in repr(work):
            execute(nodes.db, END_A_SESSION.format("a").replace("(pid)", "(pid, 60000)"))
            await ann.send("join", table=table)
            await eventually(lambda: self.counts.outages and self.available)
            lost.set()
        return await transact(self, work, *rest)

    monkeypatch.setattr(Database, "transact", after_losing_the_lock)
    erasure, ended = Eraser.erase_member, asyncio.Event()

    async def noting_its_end(self, *given, **how):
        try:
            return await erasure(self, *given, **how)
        finally:
            ended.set()

    monkeypatch.setattr(Eraser, "erase_member", noting_its_end)
    await mabel.socket.send(json.dumps({"type": "erase_member", "member": zed.id, "apply": True}))
    await asyncio.wait_for(ended.wait(), 60)
    assert lost.is_set()

    # Had the rows been rewritten, this would find no name to erase, and the other server would still show it.
    await (await a.again(mabel)).send("erase_member", member=zed.id, apply=True)
    await (cat := await b.member("Cat")).send("join", table=table)
    assert "Zimmermann" not in str(cat.frames)


@pytest.mark.parametrize("how", ["drained", "cut off"])
async def test_a_timed_start_waits_for_those_whose_server_has_just_gone(nodes, clubs, monkeypatch, how):
    monkeypatch.setattr(scheduler, "_SWEEPS_OF_GRACE", 1)
    a, b = await nodes.start("a", calendar_seconds=3600), await nodes.start("b", calendar_seconds=3600)
    mabel, ann, bob = (await a.found(nodes.db)).manager, await a.enrol("Ann"), await a.enrol("Bob")
    sweep = clubs[0].scheduler.sweep
    for _ in range(3):
        await sweep()
    tonight = await a.schedule(mabel, local_time(), starts_itself=True)
    for player in (ann := await a.again(ann, tonight), far_bob := await b.again(bob, tonight)):
        await player.send("enter", partner="bot")

    if how == "drained":
        await clubs[1].cluster.drain()
    else:
        monkeypatch.setattr(clubs[1].database._committer, "watch", lambda: None)
        execute(nodes.db, END_A_SESSION.format("b").replace("(pid)", "(pid, 60000)"))
    await far_bob.socket.close()
    await sweep()
    assert (await a.again(bob, tonight)).event["stage"] == "entry"

    for _ in range(2):
        await sweep()
    await ann.stage("dealing")
    assert "Bots play for" not in ann.event["log"][-1]["text"]


async def test_a_game_that_fails_to_load_does_not_end_the_watch_over_the_others(nodes, monkeypatch, caplog):
    monkeypatch.setattr(club, "_WATCH_SECONDS", 0.01)
    calls = []

    async def roll_call(_):
        calls.append(None)
        if len(calls) == 1:
            raise KeyError("a fault")
        return []

    monkeypatch.setattr("overcall_server.nodes.cluster.Cluster.roll_call", roll_call)
    await nodes.start("a")

    await eventually(lambda: len(calls) > 1)
    assert "KeyError" in caplog.text
    caplog.clear()


async def test_a_server_takes_no_connection_while_it_is_starting(nodes, monkeypatch):
    [port], signer, tried = free_ports(1), club.accounts.signer, []

    async def meanwhile(database):
        with pytest.raises(ConnectionRefusedError):
            await asyncio.open_connection("127.0.0.1", port)
        tried.append(port)
        return await signer(database)

    monkeypatch.setattr(club.accounts, "signer", meanwhile)

    assert ((await nodes.start("a", port=port)).url, tried) == (f"http://127.0.0.1:{port}", [port])


def test_a_write_that_is_undone_to_end_a_deadlock_is_made_again(postgres):
    db = postgres.new_database()
    raising = "IF nextval('tries') < 0 OR mod(currval('tries'), 2) = 1 THEN RAISE deadlock_detected; END IF"
    step = text(f"DO $$ BEGIN INSERT INTO made DEFAULT VALUES; {raising}; END $$")

    with open_database(database_url(db), "a", 60) as lock:
        execute(db, "CREATE SEQUENCE tries", "CREATE TABLE made ()")
        committer = Committer(lock, lambda _: None)
        assert committer.commit([Write([(step, None)])]) == [True]
        committer.transact(lambda connection: connection.execute(step))
        assert (committer.counts.outages, execute(db, "SELECT count(*) FROM made")) == (0, [(2,)])

        execute(db, "ALTER SEQUENCE tries INCREMENT -1 MINVALUE -99 RESTART -1")
        assert (committer.commit([Write([(step, None)])]), committer.counts.outages) == ([False], 1)


async def test_a_link_that_is_too_full_to_take_a_ping_is_closed():
    async def deaf(connection):
        connection.transport.pause_reading()
        await over.wait()
        connection.transport.abort()

    over, reply = asyncio.Event(), _Reply()
    async with serve(deaf, "127.0.0.1", 0) as server:
        address = f"ws://127.0.0.1:{server.sockets[0].getsockname()[1]}"
        link = Link(await connect(address, proxy=None, compression=None), seconds=0.1)
        link.open(reply, "upload", os.urandom(2**20) * 32)
        try:
            await asyncio.wait_for(link.run(), 10)
        finally:
            over.set()

    assert reply.answer.exception().code == "storage_unavailable"

"""A finished event's exports are made once, and never outlive what they were made from."""

import asyncio
from collections import Counter
from datetime import datetime
from functools import partial
from zoneinfo import ZoneInfo

import pytest

from overcall_server.duplicate import journal
from overcall_server.gateways import export_cache
from overcall_server.gateways.answers import paced
from overcall_server.gateways.export_cache import Export, ExportCache
from overcall_server.members import erasure
from overcall_server.store.address import database_url
from overcall_server.store.opening import transaction_in
from tests.support.clubs import ZONE, Clubhouse
from tests.support.engines import SOLVING_ENGINE
from tests.support.servers import running_server
from tests.support.waiting import eventually
from tests.support.web import http_client

EXPORTS = ("transcript", "pbn", "standings.csv", "results.csv", "usebio.xml", "deals.pbn")
NAME, NUMBER = "Quincy Vexley", "0099881"


class Reader:
    """Somebody who sends back each ETag that they are given."""

    def __init__(self, http, event, member=None):
        self.http, self.event, self.etags = http, event, {}
        self.headers = {"authorization": f"Bearer {member.token}"} if member else {}

    async def get(self, name):
        known = {"if-none-match": f'"other", W/{self.etags[name]}'} if self.etags.get(name) else {}
        answer = await self.http.get(f"/api/events/{self.event}/{name}", headers=self.headers | known)
        self.etags[name] = answer.headers.get("etag", self.etags.get(name))
        return answer

    async def changed(self):
        answers = {name: await self.get(name) for name in (*EXPORTS, "boards/1", "log")}
        assert {each.status_code for each in answers.values()} <= {200, 304}
        return {name: each.text for name, each in answers.items() if each.status_code == 200}


async def test_each_change_shows_at_once_and_rights_come_before_any_copy(house, db):
    mabel, quincy = house.manager, await house.enrol(NAME, number=NUMBER)
    await mabel.send("configure_club", guests="look")
    event = await house.schedule(mabel)
    await house.play(mabel, event, quincy)
    async with http_client(house.url) as http:
        guest, manager = Reader(http, event), Reader(http, event, mabel)

        numbered = await manager.get("usebio.xml")
        first = await guest.changed()
        assert (NUMBER in numbered.text, "etag" in numbered.headers) == (True, False)
        assert (len(first), NUMBER in "".join(first.values()), await guest.changed()) == (8, False, {})
        assert NUMBER in (await manager.get("usebio.xml")).text
        assert (await guest.get("pbn")).headers["cache-control"] == "private, no-store"

        await mabel.send("adjust", board=1, table=1, ns=60, ew=60, reason="Both were misled")
        assert (await guest.changed()).keys() == first.keys() - {"deals.pbn"}

        await mabel.send("configure_club", name="Elm Club")
        renamed = await guest.changed()
        assert {name: "Elm Club" in text for name, text in renamed.items()} == {
            "usebio.xml": True,
            "deals.pbn": True,
        }

        # This is the step of an erasure that another server would take, unknown to this one.
        await asyncio.to_thread(blank_in_the_rows, db, quincy.id, event)
        erased = await guest.changed()
        assert erased.keys() == {name for name in EXPORTS if NAME in first[name]} != set()
        assert "Vexley" not in "".join(erased.values())

        await mabel.send("configure_club", guests="none")
        assert {(await guest.get(name)).status_code for name in guest.etags} == {403}


def blank_in_the_rows(db, member, event):
    with transaction_in(database_url(db)) as connection:
        erasure.rewrite(connection, erasure.blanker_for(connection, member), "event", event)


@pytest.mark.one_database
async def test_forty_at_one_address_share_one_making_and_an_erasure_ends_it(tmp_path, db, monkeypatch):
    # Forty requests cost 200. Forty makings of the file would cost 352 more.
    settings = {"address_requests_per_minute": 240, "engine_command": SOLVING_ENGINE}
    async with running_server(tmp_path, **settings) as url, Clubhouse(url) as house:
        mabel, quincy = (await house.found(db, guests="look")).manager, await house.enrol(NAME)
        event = await house.schedule(mabel, options={"tables": 4})
        await house.play(mabel, event, quincy)
        loads = Counter()
        monkeypatch.setattr(journal, "load", partial(counted, loads, journal.load))

        async with http_client(url, "203.0.113.7") as http:
            files = await asyncio.gather(*(http.get(f"/api/events/{event}/pbn") for _ in range(40)))

        assert {(each.status_code, each.headers["etag"], each.text) for each in files} == {
            (200, files[0].headers["etag"], files[0].text)
        }
        assert (loads[event], files[0].text.count("[Board ")) == (1, 4)
        # The calendar has it for tomorrow.
        [started] = (line["at"] for line in mabel.event["log"] if line["type"] == "start")
        assert (
            f'"overcall-{datetime.fromtimestamp(started, ZoneInfo(ZONE)):%Y-%m-%d-%H%M}-'
            in files[0].headers["content-disposition"]
        )
        async with http_client(url) as http:
            reader = Reader(http, event)
            pages = [await reader.get("print") for _ in range(3)]
            assert [(each.status_code, NAME in each.text) for each in pages] == [
                (200, True),
                (200, True),
                (304, False),
            ]
            await mabel.send("erase_member", member=quincy.id, apply=True)
            for name in ("print", "pbn"):
                text = (await reader.get(name)).text
                assert ("Former member" in text, "Vexley" in text) == (True, False)


async def counted(counts, load, database, event_id, **others):
    counts[event_id] += 1
    return await load(database, event_id, **others)


async def test_memory_is_bounded_and_an_idle_copy_leaves_it(monkeypatch):
    monkeypatch.setattr(export_cache, "MOST_BYTES", 250_000)
    cache, made = ExportCache(), []

    async def fetch(event, size=100_000):
        async def make():
            made.append(event)
            return Export({}, paced(["x" * (size // 2)] * 2))

        copy = cache.copy(event, 1, "pbn", make)
        assert b"".join([piece async for piece in copy.read()]) == b"x" * size
        await asyncio.sleep(0)
        assert cache.size <= 250_000

    for event in "abacab":
        await fetch(event)
    assert made == list("abcb")
    await fetch("huge", 300_000)
    monkeypatch.setattr(export_cache, "IDLE_SECONDS", 0.01)
    await fetch("a")
    await eventually(lambda: cache.size == 0)


async def test_a_failure_reaches_all_who_wait_and_is_not_kept():
    cache, outcomes = ExportCache(), [OSError("no database"), None]

    async def make():
        if error := outcomes.pop(0):
            raise error
        return Export({}, paced(["text"]))

    waits = (cache.copy("e", 1, "pbn", make).wait(for_all=True) for _ in range(2))
    assert list(map(str, await asyncio.gather(*waits, return_exceptions=True))) == ["no database"] * 2
    await (copy := cache.copy("e", 1, "pbn", make)).wait(for_all=True)
    assert copy.content == b"text"

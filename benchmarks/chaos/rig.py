"""A whole installation on loopback, and a clock that stops while it cannot be expected to play."""

import asyncio
import json
import os
import sqlite3
import time
from collections import defaultdict
from contextlib import AsyncExitStack, asynccontextmanager, closing, contextmanager

from benchmarks.chaos import writers
from benchmarks.chaos.processes import Cluster, Service, Wire, until
from benchmarks.chaos.record import Event
from tests.support import broker, postgres
from tests.support.processes import free_ports
from tests.support.servers import PATIENT_VARIABLES

_WORKERS = 2
_START_SECONDS = 120
_JOURNAL = "SELECT table_id, seq, kind, body FROM table_event ORDER BY table_id, seq"
_EVENTS_JOURNAL = "SELECT event_id, seq, kind, body FROM duplicate_act ORDER BY event_id, seq"


class RigError(Exception):
    """A part is missing, ended by itself or would not start, so the run cannot go on."""


class Server(Service):
    """One of several has two `wires`: its own to PostgreSQL, and the one by which the others reach it."""

    def __init__(self, folder, name, db, mqtt, environment, quick, ports, postgres_port=None):
        self.url, self.wires = f"http://127.0.0.1:{(port := ports.pop())}", {}
        arguments = ["serve", "--host", "127.0.0.1", "--port", str(port), "--engines", "1", "--mqtt", mqtt]
        if postgres_port:
            to_database, from_others, node_port = ports.pop(), ports.pop(), ports.pop()
            self.wires = {
                "database link": Wire(folder, f"{name}-to-database", to_database, postgres_port),
                "server link": Wire(folder, f"{name}-from-others", from_others, node_port),
            }
            db = db.replace(f":{postgres_port}/", f":{to_database}/")
            arguments += ["--node", name]
            environment = environment | {
                "OVERCALL_NODE_PORT": str(node_port),
                "OVERCALL_NODE_ADDRESS": f"127.0.0.1:{from_others}",
            }
        super().__init__(folder, name, [*arguments, "--db", db], "Overcall is at", environment, quick)


class Rig:
    """Servers, their database, a broker and workers. `cluster` is None on SQLite."""

    def __init__(self, folder, *, servers, sqlite, quick, patient):
        if broker.MOSQUITTO is None or not (sqlite or postgres.PROGRAMS):
            raise RigError("Mosquitto must be installed, and so must PostgreSQL unless you give --sqlite")
        self.broker = broker.Mosquitto(folder)
        self.cluster = None if sqlite else Cluster()
        self.is_shared = servers > 1
        self._file = folder / "club.db"
        # Nothing that the shell happens to name, a database or a broker, may be reached.
        environment = {name: value for name, value in os.environ.items() if not name.startswith("OVERCALL_")}
        environment["OVERCALL_DATA_DIR"] = str(folder / "data")
        environment["OVERCALL_LOG_ENGINE_OUTPUT"] = "true"
        if patient:
            environment |= PATIENT_VARIABLES
        db, ports = str(self._file) if sqlite else self.cluster.url, free_ports(4 * servers)
        setting = db, self.broker.url("server"), environment, quick, ports
        self.servers = [
            Server(folder, f"server-{n + 1}", *setting, self.cluster.port if self.is_shared else None)
            for n in range(servers)
        ]
        self.urls = [server.url for server in self.servers]
        work = ["worker", "--slots", "1", "--mqtt", self.broker.url("worker")]
        # A worker speaks of the broker once its engines run. It ends if one dies before that.
        self.workers = [
            Service(folder, f"worker-{n + 1}", work, " worker: ", environment, quick) for n in range(_WORKERS)
        ]
        # The other quick engines accept every claim, which leaves a director little to decide.
        self.workers[0].orders.write_text("refuse")
        self.services = [*self.servers, *self.workers]
        self.wires = [wire for server in self.servers for wire in server.wires.values()]
        self.refused_starts = 0
        self._outages, self._outage_began, self._outage_seconds = 0, 0.0, 0.0
        self._partitions, self._partition_ended = 0, 0.0

    def clock(self):
        """Seconds that count only outside an `outage`."""
        return (self._outage_began if self._outages else time.monotonic()) - self._outage_seconds

    @contextmanager
    def outage(self):
        """The database is down, or every server is, or there is a `partition`."""
        if not self._outages:
            self._outage_began = time.monotonic()
        self._outages += 1
        try:
            yield
        finally:
            self._outages -= 1
            if not self._outages:
                self._outage_seconds += time.monotonic() - self._outage_began

    @contextmanager
    def partition(self):
        """A server is frozen or a link is cut, so a game may go on without some of its players."""
        self._partitions += 1
        try:
            with self.outage():
                yield
        finally:
            self._partitions -= 1
            self._partition_ended = time.monotonic()

    def was_partitioned(self, since):
        return self._partitions > 0 or self._partition_ended > since

    async def start(self, service):
        """Try again and again, as a service manager does, since a server refuses without its database."""
        try:
            async with asyncio.timeout(_START_SECONDS):
                while not await service.start():
                    self.refused_starts += 1
                    await asyncio.sleep(1)
        except TimeoutError:
            raise RigError(f"the {service.name} did not start:\n{service.log[-2000:]}") from None

    def check(self):
        """Raises RigError if a process has ended by itself."""
        for service in (*self.services, *self.wires):
            if service.should_run and not service.is_running:
                raise RigError(f"the {service.name} ended by itself:\n{service.log[-2000:]}")

    async def crash_and_recover(self):
        """Leave only what was durable, and the first server. The broker and workers have done their part."""
        self.check()
        for service in self.services:
            await service.end()
        if self.cluster:
            await self.cluster.kill()
            await self.cluster.start()
        await self.start(self.servers[0])

    async def journal(self, query=_JOURNAL):
        """Every table's facts, straight from the database."""
        return _by_owner(await self.cluster.rows(query)) if self.cluster else journal_in(self._file, query)

    async def events_journal(self):
        return await self.journal(_EVENTS_JOURNAL)

    async def writes(self):
        rows = await self.cluster.rows(writers.WRITES) if self.is_shared else ()
        return [writers.Written(*row) for row in rows]


def journal_in(sqlite_file, query=_JOURNAL):
    with closing(sqlite3.connect(sqlite_file)) as database:
        return _by_owner(database.execute(query))


def _by_owner(rows):
    events = defaultdict(list)
    for owner, seq, kind, body in rows:
        events[owner].append(Event(seq, kind, json.loads(body)))
    return dict(events)


@asynccontextmanager
async def running_rig(folder, **how):
    """Yields once every server has found its workers. Raises RigError."""
    rig = Rig(folder, **how)
    async with AsyncExitStack() as stack:
        stack.push_async_callback(rig.broker.kill)
        for part in filter(None, [rig.cluster, *rig.wires, *rig.services]):
            stack.push_async_callback(part.close)
        await rig.broker.start()
        if rig.cluster:
            await rig.cluster.open()
        for parts in (rig.wires, rig.services):
            async with asyncio.TaskGroup() as group:
                for part in parts:
                    group.create_task(rig.start(part))
        if rig.is_shared:
            await rig.cluster.rows(writers.WATCH)
        for server in rig.servers:
            try:
                async with asyncio.timeout(_START_SECONDS):
                    await until(lambda server=server: server.log.count("is ready") >= _WORKERS)
            except TimeoutError:
                raise RigError(f"the {server.name} did not find its workers:\n{server.log[-2000:]}") from None
        yield rig

"""The processes of a run. Each is signalled by its id alone, and none outlives the run."""

import asyncio
import json
import os
import signal
import sqlite3
import time
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from contextlib import AsyncExitStack, ExitStack, asynccontextmanager, closing, contextmanager, suppress

from benchmarks.chaos.record import Event
from tests.support import broker, postgres
from tests.support.engines import QUICK_ENGINE
from tests.support.processes import OVERCALL, birth_of, children_of, free_ports
from tests.support.servers import PATIENT_VARIABLES

_WORKERS = 2
_START_SECONDS = 120
# It is no part of what is tested, so it ends without a traceback when its server or worker has been killed.
_QUIETLY = """import runpy, signal, sys
signal.signal(signal.SIGPIPE, signal.SIG_DFL)
del sys.argv[0]
runpy.run_path(sys.argv[0], run_name="__main__")"""
_QUICK_ENGINE = (QUICK_ENGINE[0], "-c", _QUIETLY, *QUICK_ENGINE[1:])
_JOURNAL = "SELECT table_id, seq, kind, body FROM table_event ORDER BY table_id, seq"


class RigError(Exception):
    """A part is missing, ended by itself or would not start, so the run cannot go on."""


async def until(condition):
    while not condition():  # noqa: ASYNC110
        await asyncio.sleep(0.02)


class Service:
    """`overcall serve` or `overcall worker`, and the engines that it starts."""

    def __init__(self, folder, name, arguments, environment, quick):
        self.name, self.process, self.should_run = name, None, False
        self._log, self._requests = folder / f"{name}.log", folder / f"{name}-engines.log"
        self._command = [*OVERCALL, *arguments]
        engine = json.dumps([*_QUICK_ENGINE, str(self._requests.with_suffix(""))])
        self._environment = environment | ({"OVERCALL_ENGINE_COMMAND": engine} if quick else {})
        self._orphans = set()

    @property
    def log(self):
        return self._log.read_text(errors="replace") if self._log.exists() else ""

    @property
    def requests(self):
        """How many its engines were sent. Only the quick engine tells."""
        return self._requests.read_bytes().count(b"\n") if self._requests.exists() else 0

    @property
    def is_running(self):
        return self.process is not None and self.process.returncode is None

    def engines(self):
        return children_of(self.process.pid) if self.is_running else []

    async def start(self, greeting):
        """False if it ends before it prints the greeting."""
        said = self.log.count(greeting)
        with self._log.open("a") as log:
            self.process = await asyncio.create_subprocess_exec(
                *self._command,
                stdin=asyncio.subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                env=self._environment,
            )
        await until(lambda: not self.is_running or self.log.count(greeting) > said)
        self.should_run = self.is_running
        return self.should_run

    async def kill(self):
        """Its engines are left to notice, as after a real crash."""
        self.should_run = False
        self._orphans |= {(pid, birth_of(pid)) for pid in self.engines()}
        if self.is_running:
            self.process.kill()
            await self.process.wait()

    async def close(self):
        await self.kill()
        for pid, birth in self._orphans:
            if birth and birth_of(pid) == birth:
                kill(pid)


def kill(pid):
    with suppress(ProcessLookupError):
        os.kill(pid, signal.SIGKILL)


class Cluster:
    """PostgreSQL, driven from one thread so that its end cannot overtake a start that is under way."""

    def __init__(self):
        self._postgres, self._thread, self._open = postgres.Postgres(), ThreadPoolExecutor(1), ExitStack()
        self.url = self._postgres.url()

    async def _do(self, work, *arguments):
        return await asyncio.get_running_loop().run_in_executor(self._thread, work, *arguments)

    async def open(self):
        await self._do(self._open.enter_context, self._postgres)

    async def start(self):
        await self._do(self._postgres.start)

    async def kill(self):
        await self._do(self._postgres.kill)

    async def rows(self, query):
        return await self._do(self._postgres.execute, query)

    async def close(self):
        await self._do(self._open.close)
        self._thread.shutdown()


class Rig:
    """A server, its database, a broker and workers. `cluster` is None on SQLite."""

    def __init__(self, folder, *, sqlite, quick, patient):
        if broker.MOSQUITTO is None or not (sqlite or postgres.PROGRAMS):
            raise RigError("Mosquitto must be installed, and so must PostgreSQL unless you give --sqlite")
        self.broker = broker.Mosquitto(folder)
        self.cluster = None if sqlite else Cluster()
        [port] = free_ports(1)
        self.url = f"http://127.0.0.1:{port}"
        self._file = folder / "club.db"
        # Nothing that the shell happens to name, a database or a broker, may be reached.
        environment = {name: value for name, value in os.environ.items() if not name.startswith("OVERCALL_")}
        environment["OVERCALL_DATA_DIR"] = str(folder / "data")
        environment["OVERCALL_LOG_ENGINE_OUTPUT"] = "true"
        if patient:
            environment |= PATIENT_VARIABLES
        serve = ["serve", "--host", "127.0.0.1", "--port", str(port), "--engines", "1"]
        serve += [
            "--db",
            str(self._file) if sqlite else self.cluster.url,
            "--mqtt",
            self.broker.url("server"),
        ]
        work = ["worker", "--slots", "1", "--mqtt", self.broker.url("worker")]
        self.server = Service(folder, "server", serve, environment, quick)
        self.workers = [Service(folder, f"worker-{n + 1}", work, environment, quick) for n in range(_WORKERS)]
        self.services = [self.server, *self.workers]
        self.refused_starts = 0
        self._outages, self._outage_began, self._outage_seconds = 0, 0.0, 0.0

    def clock(self):
        """Seconds that count only while the server and its database are both up."""
        return (self._outage_began if self._outages else time.monotonic()) - self._outage_seconds

    @contextmanager
    def outage(self):
        if not self._outages:
            self._outage_began = time.monotonic()
        self._outages += 1
        try:
            yield
        finally:
            self._outages -= 1
            if not self._outages:
                self._outage_seconds += time.monotonic() - self._outage_began

    async def start(self, service):
        """Try again and again, as a service manager does, since a server refuses without its database."""
        # A worker speaks of the broker once its engines run. It ends if one dies before that.
        greeting = "Overcall is at" if service is self.server else " worker: "
        try:
            async with asyncio.timeout(_START_SECONDS):
                while not await service.start(greeting):
                    self.refused_starts += 1
                    await asyncio.sleep(1)
        except TimeoutError:
            raise RigError(f"the {service.name} did not start:\n{service.log[-2000:]}") from None

    def check(self):
        """Raises RigError if a process has ended by itself."""
        for service in self.services:
            if service.should_run and not service.is_running:
                raise RigError(f"the {service.name} ended by itself:\n{service.log[-2000:]}")

    async def crash_and_recover(self):
        """Leave only what was durable. The broker and the workers have done their part."""
        self.check()
        for service in self.services:
            await service.kill()
        if self.cluster:
            await self.cluster.kill()
            await self.cluster.start()
        await self.start(self.server)

    async def journal(self):
        """Every table's events, straight from the database."""
        return _by_table(await self.cluster.rows(_JOURNAL)) if self.cluster else journal_in(self._file)


def journal_in(sqlite_file):
    with closing(sqlite3.connect(sqlite_file)) as database:
        return _by_table(database.execute(_JOURNAL))


def _by_table(rows):
    events = defaultdict(list)
    for table_id, seq, kind, body in rows:
        events[table_id].append(Event(seq, kind, json.loads(body)))
    return dict(events)


@asynccontextmanager
async def running_rig(folder, **how):
    """Yields once the server has found its workers. Raises RigError."""
    rig = Rig(folder, **how)
    async with AsyncExitStack() as stack:
        stack.push_async_callback(rig.broker.kill)
        for part in filter(None, [rig.cluster, *rig.services]):
            stack.push_async_callback(part.close)
        await rig.broker.start()
        if rig.cluster:
            await rig.cluster.open()
        async with asyncio.TaskGroup() as group:
            for service in rig.services:
                group.create_task(rig.start(service))
        try:
            await asyncio.wait_for(
                until(lambda: rig.server.log.count("is ready") >= _WORKERS), _START_SECONDS
            )
        except TimeoutError:
            raise RigError(f"the server did not find its workers:\n{rig.server.log[-2000:]}") from None
        yield rig

"""The processes of a run. Each is signalled by its id alone, and none outlives the run."""

import asyncio
import json
import os
import signal
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from pathlib import Path

from tests.support import postgres
from tests.support.engines import QUICK_ENGINE
from tests.support.processes import OVERCALL, birth_of, children_of

# It is no part of what is tested, so it ends without a traceback when its server or worker has been killed.
_QUIETLY = """import runpy, signal, sys
signal.signal(signal.SIGPIPE, signal.SIG_DFL)
del sys.argv[0]
runpy.run_path(sys.argv[0], run_name="__main__")"""
_QUICK_ENGINE = (QUICK_ENGINE[0], "-c", _QUIETLY, *QUICK_ENGINE[1:])


async def until(condition):
    while not condition():  # noqa: ASYNC110
        await asyncio.sleep(0.02)


class Process:
    """One that can be started again. It has started when it prints the `greeting`."""

    def __init__(self, folder, name, command, greeting, environment=None):
        self.name, self.process, self.should_run = name, None, False
        self._log, self._command = folder / f"{name}.log", command
        self._greeting, self._environment = greeting, environment
        self._orphans = set()

    @property
    def log(self):
        return self._log.read_text(errors="replace") if self._log.exists() else ""

    @property
    def is_running(self):
        return self.process is not None and self.process.returncode is None

    def children(self):
        return children_of(self.process.pid) if self.is_running else []

    async def start(self):
        """False if it ends before its greeting."""
        said = self.log.count(self._greeting)
        with self._log.open("a") as log:
            self.process = await asyncio.create_subprocess_exec(
                *self._command,
                stdin=asyncio.subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                env=self._environment,
            )
        await until(lambda: not self.is_running or self.log.count(self._greeting) > said)
        self.should_run = self.is_running
        return self.should_run

    async def end(self, how=signal.SIGKILL):
        """Its children are left to notice, as after a real crash."""
        self.should_run = False
        self._orphans |= {(pid, birth_of(pid)) for pid in self.children()}
        if self.is_running:
            self.process.send_signal(how)
            await self.process.wait()

    async def freeze(self):
        self.process.send_signal(signal.SIGSTOP)

    async def thaw(self):
        self.process.send_signal(signal.SIGCONT)

    async def close(self):
        await self.end()
        for pid, birth in self._orphans:
            if birth and birth_of(pid) == birth:
                kill(pid)


class Service(Process):
    """`overcall serve` or `overcall worker`. Its children are its engines, which `orders` can instruct."""

    def __init__(self, folder, name, arguments, greeting, environment, quick):
        self.orders = folder / f"{name}-engines"
        engine = {"OVERCALL_ENGINE_COMMAND": json.dumps([*_QUICK_ENGINE, str(self.orders)])} if quick else {}
        super().__init__(folder, name, [*OVERCALL, *arguments], greeting, environment | engine)

    @property
    def requests(self):
        """How many its engines were sent. Only the quick engine tells."""
        requests = self.orders.with_suffix(".log")
        return requests.read_bytes().count(b"\n") if requests.exists() else 0


class Wire(Process):
    """A link from one port to another, which can be broken or made silent."""

    def __init__(self, folder, name, own_port, far_port):
        program = sys.executable, "-I", "-S", Path(__file__).with_name("wire.py")
        super().__init__(folder, name, [*program, str(own_port), str(far_port)], "The wire is up")


def kill(pid):
    with suppress(ProcessLookupError):
        os.kill(pid, signal.SIGKILL)


class Cluster:
    """PostgreSQL, driven from one thread so that its end cannot overtake a start that is under way."""

    def __init__(self):
        self._postgres, self._thread, self._open = postgres.Postgres(), ThreadPoolExecutor(1), ExitStack()
        self.url, self.port = self._postgres.url(), self._postgres.port

    async def _do(self, work, *arguments):
        return await asyncio.get_running_loop().run_in_executor(self._thread, work, *arguments)

    async def open(self):
        await self._do(self._open.enter_context, self._postgres)

    async def start(self):
        await self._do(self._postgres.start)

    async def kill(self):
        await self._do(self._postgres.kill)

    async def stop(self):
        await self._do(self._postgres.stop)

    async def rows(self, query):
        return await self._do(self._postgres.execute, query)

    async def close(self):
        await self._do(self._open.close)
        self._thread.shutdown()

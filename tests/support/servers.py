"""Real servers for tests: in the test's own event loop, or as a process that can be killed."""

import asyncio
import json
import os
import re
from contextlib import asynccontextmanager

from sqlalchemy import NullPool, create_engine, inspect, text

from overcall_server.serving import serving
from overcall_server.settings import Settings
from overcall_server.store.address import database_url
from tests.support.engines import QUICK_ENGINE
from tests.support.processes import OVERCALL, Started
from tests.support.web import port_of

# On a busy machine an honest client can be slow, and no test should fail for that.
PATIENT = {"commit_seconds": 60, "seed_seconds": 60, "engine_grace_seconds": 60}
PATIENT_VARIABLES = {f"OVERCALL_{name.upper()}": str(value) for name, value in PATIENT.items()}


def database_in(folder):
    """Where a server that is given this folder keeps its games. See the fixture `database_kind`."""
    return str(folder / "club.db")


def tables_in(db):
    return inspect(create_engine(database_url(str(db)), poolclass=NullPool)).get_table_names()


def execute(db, *statements):
    """Commit these statements behind a server's back, and return the last one's rows, if it has any."""
    with create_engine(database_url(str(db)), poolclass=NullPool).begin() as connection:
        result = [connection.execute(text(statement)) for statement in statements][-1]
        return [tuple(row) for row in result] if result.returns_rows else None


@asynccontextmanager
async def running_server(folder, **settings):
    """Yields the server's address. Its bots are quick ones, which `folder/orders` can make misbehave."""
    defaults = {"db": database_in(folder), "engine_command": (*QUICK_ENGINE, str(folder / "orders"))}
    async with serving(Settings(**{"port": 0, "engines": 1} | PATIENT | defaults | settings)) as addresses:
        yield addresses.local


class ServerProcess(Started):
    """`overcall serve` on a port that stays the same across restarts. Use it with `async with`."""

    def __init__(self, folder, *arguments, db=None):
        self.url, self.output = None, ""
        self._errors = folder / "server.err"
        self._arguments = ["--db", db or database_in(folder), "--engines", "1", *arguments]
        self._environment = os.environ | PATIENT_VARIABLES
        self._environment["OVERCALL_ENGINE_COMMAND"] = json.dumps(QUICK_ENGINE)

    @property
    def errors(self):
        return self._errors.read_text()

    async def start(self):
        port = str(port_of(self.url) if self.url else 0)
        with self._errors.open("a") as errors:
            self.process = await asyncio.create_subprocess_exec(
                *(*OVERCALL, "serve", "--port", port, *self._arguments),
                stdout=asyncio.subprocess.PIPE,
                stderr=errors,
                env=self._environment,
            )
        self.output = (await self.process.stdout.readline()).decode()
        assert "Overcall is at" in self.output, self.errors
        self.url = re.search(r"http://\S+", self.output).group()

    async def stop(self):
        """Send SIGTERM, and return the exit status."""
        self.process.terminate()
        self.output += (await self.process.stdout.read()).decode()
        return await self.process.wait()

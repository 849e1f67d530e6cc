"""Real servers for tests: in the test's own event loop, or as a process that can be killed."""

import asyncio
import json
import os
import re
import sys
from contextlib import asynccontextmanager
from pathlib import Path

from sqlalchemy import NullPool, create_engine, text

from overcall_protocol.wire.views import TableView
from overcall_server.serving import serving
from overcall_server.settings import Settings
from overcall_server.store.address import database_url
from overcall_server.tables import updates

QUICK_ENGINE = (sys.executable, str(Path(__file__).with_name("quick_engine.py")))
OVERCALL = (sys.executable, "-m", "overcall_server")
# On a busy machine an honest client can be slow, and no test should fail for that.
PATIENT = {"commit_seconds": 60, "seed_seconds": 60, "engine_grace_seconds": 60}


def database_in(folder):
    """Where a server that is given this folder keeps its games. See the fixture `database_kind`."""
    return str(folder / "club.db")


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


def lie_about_boards(monkeypatch, lie):
    """Make this process's servers show people `lie(view, board)` in place of each honest `BoardView`."""

    class Lying(updates.Scene):
        def __init__(self, table, memo):
            super().__init__(table, memo)
            self.table = table

        def shown_to(self, viewer):
            view = TableView.model_validate_json(super().shown_to(viewer))
            board = view.board and lie(view.board, self.table.board)
            return view.model_copy(update={"board": board}).model_dump_json()

    monkeypatch.setattr(updates, "Scene", Lying)


class Started:
    """For `async with`: calls `start`, and at the end `stop` unless `process` has ended."""

    async def __aenter__(self):
        await self.start()
        return self

    async def __aexit__(self, *_):
        if self.process.returncode is None:
            await self.stop()


class ServerProcess(Started):
    """`overcall serve` on a port that stays the same across restarts. Use it with `async with`."""

    def __init__(self, folder, *arguments, quick=True, db=None):
        self.url, self.output, self.process = None, "", None
        self._errors = folder / "server.err"
        self._arguments = ["--db", db or database_in(folder), "--engines", "1", *arguments]
        self._environment = os.environ | {
            f"OVERCALL_{name.upper()}": str(value) for name, value in PATIENT.items()
        }
        if quick:
            self._environment["OVERCALL_ENGINE_COMMAND"] = json.dumps(QUICK_ENGINE)

    @property
    def errors(self):
        return self._errors.read_text()

    async def start(self):
        port = self.url.rpartition(":")[2] if self.url else "0"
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

    async def kill(self):
        self.process.kill()
        await self.process.wait()

    async def stop(self):
        """Send SIGTERM, and return the exit status."""
        self.process.terminate()
        self.output += (await self.process.stdout.read()).decode()
        return await self.process.wait()

import asyncio
from contextlib import AsyncExitStack

import pytest

from tests.support.clubs import Clubhouse
from tests.support.servers import running_server


class Nodes(AsyncExitStack):
    """Servers on one database, in the test's own loop. Each is known by a `Clubhouse` with its address."""

    def __init__(self, folder, db):
        super().__init__()
        self.db, self._folder, self._running = db, folder, {}

    async def start(self, name, **settings):
        stack = self._running[name] = AsyncExitStack()
        self.push_async_callback(stack.aclose)
        settings = {"db": self.db, "node": name, "node_seconds": 60} | settings
        url = await stack.enter_async_context(running_server(self._folder, **settings))
        return await self.enter_async_context(Clubhouse(url))

    async def start_all(self, names, **settings):
        return await asyncio.gather(*(self.start(name, **settings) for name in names))

    async def stop(self, name):
        await self._running[name].aclose()


@pytest.fixture
async def nodes(postgres, tmp_path):
    async with Nodes(tmp_path, postgres.new_database()) as nodes:
        yield nodes

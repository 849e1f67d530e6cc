"""A socket that speaks the protocol by hand, and reads only when the test waits for something."""

import json
from contextlib import asynccontextmanager

from websockets.asyncio.client import connect

from overcall_protocol.dealing import Slot, seed_commitment
from tests.support.players import UNHURRIED


class BareSocket:
    """Keeps every frame that it has read in `frames`."""

    def __init__(self, socket):
        self.socket, self.frames = socket, []

    async def until(self, wanted):
        while True:
            self.frames.append(json.loads(await self.socket.recv()))
            if wanted(self.frames[-1]):
                return self.frames[-1]

    async def ask(self, message):
        await self.socket.send(json.dumps(message) if isinstance(message, dict) else message)
        return await self.until(lambda frame: frame["type"] in ("ok", "error", "welcome"))

    async def send(self, kind, **fields):
        return await self.ask({"type": kind, **fields})

    @property
    def update(self):
        return next(frame for frame in reversed(self.frames) if frame["type"] == "update")

    async def wait_for(self, condition):
        if not condition(self.update["view"]):
            await self.until(lambda frame: frame["type"] == "update" and condition(frame["view"]))
        return self.update["view"]


@asynccontextmanager
async def bare_socket(url, address=None, **hello):
    """With `address`, it comes as if from there through a proxy on this machine."""
    headers = {"X-Forwarded-For": address} if address else {}
    ws = url.replace("http", "ws") + "/ws"
    async with connect(ws, proxy=None, max_size=None, additional_headers=headers) as socket:
        bare = BareSocket(socket)
        if hello:
            bare.welcome = await bare.send("hello", **hello)
        yield bare


async def locked_table(socket):
    """Commit to a seed, and stop short of sending it. Returns the table, and the command that would."""
    table = (await socket.send("create_table", seat="S", bots="fast", options=UNHURRIED))["table"]
    set_id = (await socket.wait_for(lambda view: view["dealing"]))["dealing"]["set"]
    await socket.send("commit", set=set_id, hash=seed_commitment(set_id, Slot.parse("1S"), "5" * 64))
    return table, {"type": "seed", "id": "seed", "set": set_id, "seed": "5" * 64}

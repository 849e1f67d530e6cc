"""A client's way to the server, which can fail at a chosen point in the life of a command."""

import asyncio
from contextlib import asynccontextmanager, suppress

# The first two things that a client sends are its handshake and its hello, and a pong is short.
_GREETING, _SHORTEST_COMMAND = 2, 30
_HALF_OPEN_SECONDS = 5


class Cable:
    """A loopback relay. `trap` sets it to fail at the client's next command, in one of these ways:

    - `command lost`: the server never gets it.
    - `answer lost`: the server gets it, and the client hears nothing more.
    - `command late`: the server does not notice the cut, and gets it together with the copy that is resent.
    """

    def __init__(self, port):
        self.url = None
        self.plugged = True
        self._port = port
        self._trap = self._late = None
        self._ends = set()
        self._relays = set()

    @property
    def is_ready(self):
        """Whether it is connected, and has no other fault to come."""
        return bool(self._ends) and not (self._trap or self._late)

    def trap(self, way, sprung):
        self._trap = way, sprung

    def cut(self):
        for end in self._ends:
            end.transport.abort()

    async def close(self):
        self.plugged = False
        self.cut()
        await asyncio.gather(*self._relays)

    async def relay(self, from_client, to_client):
        ends = {to_client}
        self._relays.add(asyncio.current_task())
        try:
            with suppress(OSError):
                from_server, to_server = await asyncio.open_connection("127.0.0.1", self._port)
                ends.add(to_server)
                self._ends |= ends
                if self.plugged:
                    deaf = asyncio.Event()
                    await asyncio.gather(
                        self._carry_commands(from_client, to_client, to_server, deaf),
                        self._carry_answers(from_server, to_client, deaf),
                    )
        finally:
            self._ends -= ends
            self._relays.discard(asyncio.current_task())
            for end in ends:
                end.transport.abort()

    async def _carry_commands(self, from_client, to_client, to_server, deaf):
        pieces = 0
        while data := await _read(from_client):
            pieces += 1
            # A frame is masked, so the copy is known by its length.
            if self._late and pieces > _GREETING and len(data) == self._late[0]:
                self._late[1].set()
            way = None
            if self._trap and pieces > _GREETING and len(data) >= _SHORTEST_COMMAND:
                (way, sprung), self._trap = self._trap, None
                sprung()
            if way == "command lost":
                break
            if way == "answer lost":
                deaf.set()
            if way == "command late":
                to_client.transport.abort()
                await self._deliver_late(data, to_server)
                break
            _write(to_server, data)
        to_server.close()

    async def _deliver_late(self, data, to_server):
        self._late = _, resent = len(data), asyncio.Event()
        gone = asyncio.create_task(_closed(to_server))
        waiting = asyncio.create_task(resent.wait())
        await asyncio.wait([gone, waiting], timeout=_HALF_OPEN_SECONDS, return_when=asyncio.FIRST_COMPLETED)
        waiting.cancel()
        self._late = None
        if resent.is_set():
            _write(to_server, data)
        to_server.close()
        await gone

    async def _carry_answers(self, from_server, to_client, deaf):
        while (data := await _read(from_server)) and not deaf.is_set():
            _write(to_client, data)
        to_client.transport.abort()


async def _read(reader):
    with suppress(OSError):
        return await reader.read(65536)
    return b""


def _write(writer, data):
    if not writer.is_closing():
        writer.write(data)


async def _closed(writer):
    with suppress(OSError):
        await writer.wait_closed()


@asynccontextmanager
async def cable_to(port):
    cable = Cable(port)
    server = await asyncio.start_server(cable.relay, "127.0.0.1", 0)
    cable.url = f"http://127.0.0.1:{server.sockets[0].getsockname()[1]}"
    try:
        yield cable
    finally:
        server.close()
        await cable.close()

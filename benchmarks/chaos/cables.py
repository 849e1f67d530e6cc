"""A client's way to the server, which can fail at a chosen point in the life of a command."""

import asyncio
import json
from contextlib import asynccontextmanager, suppress

from websockets.utils import apply_mask

_TEXT = 0x81
_LENGTH_BYTES = {126: 2, 127: 8}
_HALF_OPEN_SECONDS = 5


class Cable:
    """A loopback relay. `fate` is asked about the type of each command, and answers None or one of these:

    - `command lost`: the server never gets it.
    - `answer lost`: the server gets it, and the client hears nothing more.
    - `command late`: the server does not notice the cut, and gets it together with the copy that is resent.
    """

    def __init__(self, port, fate):
        self.url = None
        self.plugged = True
        self._port, self._fate = port, fate
        self._late = {}
        self._ends = set()
        self._relays = set()

    def cut(self):
        for end in self._ends:
            end.transport.abort()

    async def close(self):
        self.plugged = False
        self.cut()
        for resent in self._late.values():
            resent.set()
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
        with suppress(OSError, EOFError):
            _write(to_server, await from_client.readuntil(b"\r\n\r\n"))
            while not to_server.is_closing():
                frame, text = await _next_frame(from_client)
                if text in self._late:
                    self._late.pop(text).set()
                fate = self._fate(json.loads(text)["type"]) if text and self.plugged else None
                if fate == "command lost":
                    break
                if fate == "answer lost":
                    deaf.set()
                if fate == "command late":
                    to_client.transport.abort()
                    if await self._is_resent(text):
                        _write(to_server, frame)
                    break
                _write(to_server, frame)
        to_server.close()

    async def _is_resent(self, text):
        resent = self._late[text] = asyncio.Event()
        with suppress(TimeoutError):
            async with asyncio.timeout(_HALF_OPEN_SECONDS):
                await resent.wait()
        return resent.is_set()

    async def _carry_answers(self, from_server, to_client, deaf):
        with suppress(OSError):
            while (data := await from_server.read(65536)) and not deaf.is_set():
                _write(to_client, data)
        to_client.transport.abort()


async def _next_frame(reader):
    """A client's frame (RFC 6455, section 5.2), and its text if it has any."""
    start = await reader.readexactly(2)
    longer = await reader.readexactly(_LENGTH_BYTES.get(start[1] & 127, 0))
    rest = await reader.readexactly(4 + (int.from_bytes(longer) or start[1] & 127))
    return start + longer + rest, apply_mask(rest[4:], rest[:4]) if start[0] == _TEXT else None


def _write(writer, data):
    if not writer.is_closing():
        writer.write(data)


@asynccontextmanager
async def cable_to(port, fate):
    cable = Cable(port, fate)
    server = await asyncio.start_server(cable.relay, "127.0.0.1", 0)
    cable.url = f"http://127.0.0.1:{server.sockets[0].getsockname()[1]}"
    try:
        yield cable
    finally:
        server.close()
        await cable.close()

"""A loopback relay that can be cut, as a bad network would."""

import asyncio
from contextlib import suppress

from tests.support.web import port_of


class Cable:
    """To the server at `server_url`. Use it with `async with`, and give clients its own `url`.

    With `cut_every`, every so many reads from the server are lost, and their connection with them.
    """

    def __init__(self, server_url):
        self.url, self.plugged, self.cut_every, self.cuts = None, True, None, 0
        self._port, self._reads, self._ends, self._relays = port_of(server_url), 0, set(), set()

    async def __aenter__(self):
        self._listener = await asyncio.start_server(self._relay, "127.0.0.1", 0)
        self.url = f"http://127.0.0.1:{self._listener.sockets[0].getsockname()[1]}"
        return self

    async def __aexit__(self, *_):
        self._listener.close()
        self.unplug()
        await asyncio.gather(*self._relays)

    def cut(self):
        """End the connections that there are now."""
        for end in self._ends:
            end.transport.abort()

    def unplug(self):
        """Cut, and let no more through until `plug_in`."""
        self.plugged = False
        self.cut()

    def plug_in(self):
        self.plugged = True

    async def connect(self):
        return await asyncio.open_connection("127.0.0.1", self._port)

    async def carry(self, from_client, to_client, from_server, to_server):
        """Pass on one connection's bytes until it ends."""
        await asyncio.gather(pump(from_client, to_server), pump(from_server, to_client, self._is_lost))

    def _is_lost(self):
        self._reads += 1
        lost = bool(self.cut_every) and self._reads % self.cut_every == 0
        self.cuts += lost
        return lost

    async def _relay(self, from_client, to_client):
        ends = {to_client}
        self._relays.add(asyncio.current_task())
        try:
            with suppress(OSError):
                from_server, to_server = await self.connect()
                ends.add(to_server)
                self._ends |= ends
                if self.plugged:
                    await self.carry(from_client, to_client, from_server, to_server)
        finally:
            self._ends -= ends
            self._relays.discard(asyncio.current_task())
            for end in ends:
                end.transport.abort()


async def pump(reader, writer, is_lost=lambda: False):
    """Pass on what is read, until it ends or a read is lost, and then drop the writer's connection."""
    with suppress(OSError):
        while (data := await reader.read(65536)) and not is_lost():
            write(writer, data)
    writer.transport.abort()


def write(writer, data):
    if not writer.is_closing():
        writer.write(data)

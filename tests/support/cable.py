"""A loopback relay that a test can cut, as a bad network would."""

import asyncio
from contextlib import asynccontextmanager, suppress


class Cable:
    """With `cut_every`, every so many reads from the server are lost, and their connection with them."""

    def __init__(self, port):
        self.url, self.cut_every, self.cuts = None, None, 0
        self._port, self._plugged, self._reads, self._writers = port, True, 0, set()

    def unplug(self):
        self._plugged = False
        for writer in self._writers:
            writer.transport.abort()

    def plug_in(self):
        self._plugged = True

    async def relay(self, near_reader, near_writer):
        ends = {near_writer}
        try:
            with suppress(OSError):
                far_reader, far_writer = await asyncio.open_connection("127.0.0.1", self._port)
                ends.add(far_writer)
                self._writers |= ends
                if self._plugged:
                    await asyncio.gather(
                        self._pump(near_reader, far_writer), self._pump(far_reader, near_writer, lossy=True)
                    )
        finally:
            self._writers -= ends
            for writer in ends:
                writer.transport.abort()

    async def _pump(self, reader, writer, lossy=False):
        while data := await reader.read(65536):
            self._reads += lossy
            if lossy and self.cut_every and self._reads % self.cut_every == 0:
                self.cuts += 1
                break
            writer.write(data)
        writer.transport.abort()


@asynccontextmanager
async def cable_to(url):
    cable = Cable(int(url.rpartition(":")[2]))
    server = await asyncio.start_server(cable.relay, "127.0.0.1", 0)
    cable.url = f"http://127.0.0.1:{server.sockets[0].getsockname()[1]}"
    try:
        yield cable
    finally:
        cable.unplug()
        server.close()

"""The floor: a bare `websockets` server that relays each frame, unread, to the four sockets of its path."""

import asyncio
from collections import defaultdict
from contextlib import suppress

from websockets.asyncio.server import broadcast, serve
from websockets.exceptions import ConnectionClosed


async def main():
    tables = defaultdict(list)

    async def relay(socket):
        table = tables[socket.request.path]
        table.append(socket)
        with suppress(ConnectionClosed):
            async for frame in socket:
                broadcast(table, frame)

    # Compression and pings are off, since each would raise the floor.
    async with serve(relay, "127.0.0.1", 0, compression=None, ping_interval=None, backlog=2048) as server:
        print(f"The floor is at http://127.0.0.1:{server.sockets[0].getsockname()[1]}", flush=True)
        await server.serve_forever()


if __name__ == "__main__":
    asyncio.run(main())

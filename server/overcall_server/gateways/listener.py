"""Accepting connections, in place of `loop.create_server`.

On Windows that closes its socket for good after one failed accept, as when a phone drops its Wi-Fi.
"""

import asyncio
import errno
import itertools
import logging
import socket
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager

from overcall_server.tasks import cancel

_EXHAUSTED = (errno.EMFILE, errno.ENFILE, errno.ENOBUFS, errno.ENOMEM)
_EXHAUSTED_SECONDS, _RETRY_SECONDS = 1.0, 0.01
_AT_ONCE = 100
log = logging.getLogger(__name__)


@asynccontextmanager
async def accepting(listener: socket.socket, protocol: Callable[[], asyncio.Protocol]) -> AsyncIterator[None]:
    """Gives each connection a new protocol while the block runs, and then closes the listener."""
    loop, opening = asyncio.get_running_loop(), set[asyncio.Task[None]]()

    async def take(connection: socket.socket) -> None:
        try:
            await loop.connect_accepted_socket(protocol, connection)
        except OSError:
            connection.close()

    async def accept() -> None:
        for count in itertools.count(1):
            try:
                connection, _ = await loop.sock_accept(listener)
            except OSError as error:
                exhausted = error.errno in _EXHAUSTED
                log.log(
                    logging.ERROR if exhausted else logging.DEBUG, "a connection was not accepted: %s", error
                )
                await asyncio.sleep(_EXHAUSTED_SECONDS if exhausted else _RETRY_SECONDS)
                continue
            opening.add(task := loop.create_task(take(connection)))
            task.add_done_callback(opening.discard)
            # While connections are waiting, accepting them never gives the tables a turn.
            if count % _AT_ONCE == 0:
                await asyncio.sleep(0)

    with listener:
        listener.setblocking(False)
        acceptor = loop.create_task(accept())
        try:
            yield
        finally:
            await cancel(acceptor)
            await asyncio.gather(*opening)

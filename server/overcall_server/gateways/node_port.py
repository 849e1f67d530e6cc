"""The port at which the other servers pass on their visitors' commands."""

import asyncio
import json
import logging
import socket
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from overcall_server.addresses import read_address
from overcall_server.club.club import Club
from overcall_server.gateways import relay
from overcall_server.gateways.command_queue import CommandQueue
from overcall_server.nodes.link import Body, Channel
from overcall_server.tasks import cancel

log = logging.getLogger(__name__)


@asynccontextmanager
async def node_port(club: Club, listener: socket.socket, address: str) -> AsyncIterator[None]:
    """Take relays, and take up what a server that has gone leaves, while the block runs."""
    assert club.cluster is not None
    tasks: set[asyncio.Task[None]] = set()

    def accept(channel: Channel, _verb: str, body: Body) -> _RelayedLine:
        return _RelayedLine(club, channel, tasks, **json.loads(body))

    async with club.cluster.peers.listening(listener, address, accept):
        log.info("the other servers reach this one at %s", address)
        watching = asyncio.create_task(club.watch_over_the_others())
        try:
            yield
        finally:
            await cancel(watching)
    await cancel(*tasks)


class _RelayedLine:
    """The `Line` of a visitor who is connected to another server."""

    def __init__(
        self, club: Club, channel: Channel, tasks: set[asyncio.Task[None]], address: str, token: str
    ) -> None:
        self._channel = channel
        self._commands = CommandQueue(club, read_address(address), self, tasks, relayed=self)
        self._is_greeting, self._is_open = True, True
        self._early: list[tuple[str, Body]] = []
        self._commands.hear(json.dumps({"type": "hello", "token": token}))

    def hear(self, verb: str, body: Body) -> None:
        if self._is_greeting:
            self._early.append((verb, body))
        elif verb == relay.COMMAND:
            self._commands.hear(body)
        else:
            self._commands.guest.leave("table" if body == "table" else "event")

    def ready(self) -> None:
        if not self._is_greeting:
            self._channel.send(relay.READY)
        elif self._commands.has_greeted:
            self._is_greeting = False
            for message in self._early:
                self.hear(*message)
        else:
            self.hang_up()

    def arrived(self, place: relay.Place) -> None:
        self._channel.send(relay.ARRIVED, place)

    def send(self, frame: str) -> None:
        if not self._is_greeting:
            self._channel.send(relay.FRAME, frame)

    def hang_up(self) -> None:
        self._channel.close()
        self.closed()

    def closed(self) -> None:
        if self._is_open:
            self._is_open = False
            self._commands.end()

    def hold(self) -> None:
        """Do nothing, since a link sends all of one turn of the loop together."""

    def release(self) -> None:
        """Do nothing, for the same reason."""

    def listen(self, wanted: bool) -> None:
        """Do nothing, since the other server passes on one command at a time."""

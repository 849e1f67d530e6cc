"""Passing a visitor's commands to the server that runs their table or event, and its frames back.

The other server gives the visitor a connection of its own there, which says hello with their token and has
their address. So it reads their rights itself. If a relay is lost, the visitor's connection is closed, and
their client comes back as it does after any lost connection.
"""

import asyncio
import json
from collections.abc import Callable
from typing import TYPE_CHECKING, Literal, Protocol

from overcall_protocol.wire import commands as cmd
from overcall_protocol.wire.event_commands import EventCommand, PartEvent
from overcall_server.addresses import Address
from overcall_server.nodes.errors import UnreachableError
from overcall_server.nodes.link import Body, Channel

if TYPE_CHECKING:
    from overcall_server.nodes.cluster import Cluster
    from overcall_server.store.sharing import Node

Place = Literal["table", "event"]
"""A connection is at one table and follows one event, and each may be on any server."""

# The verbs to the other server, and then those from it.
OPEN, COMMAND, PART = "open", "command", "part"
FRAME, ARRIVED, READY = "frame", "arrived", "ready"
_OF_A_TABLE, _OF_AN_EVENT = ('{"type":"update"', '{"type":"left"'), '{"type":"event"'


class Visit(Protocol):
    """The visitor's connection to this server."""

    @property
    def token(self) -> str: ...

    def show(self, frame: str) -> None: ...

    def leave(self, place: Place) -> None:
        """Stop watching the table, or following the event, that this server runs."""

    def hang_up(self) -> None: ...


def _place_of(command: cmd.Command) -> Place | None:
    if isinstance(command, cmd.TableCommand | cmd.Explain | cmd.Hint):
        return "table"
    return "event" if isinstance(command, EventCommand | PartEvent) else None


class Relays:
    """One connection's relays, of which it has at most one to each other server."""

    def __init__(self, cluster: "Cluster", address: Address, visit: Visit) -> None:
        self.places: dict[Place, Relay] = {}
        """Those of the connection's places that another server runs."""
        self.visit = visit
        self._cluster, self._address = cluster, address
        self._by_server: dict[str, Relay] = {}

    def forward(self, command: cmd.Command, frame: Body, ready: Callable[[], None]) -> bool:
        """Pass a command on, if its place is elsewhere. `ready` is called when the next may follow."""
        place = _place_of(command)
        if relay := place and self.places.get(place):
            self._cluster.relayed += 1
            relay.pass_on(frame, ready)
        return bool(relay)

    async def forward_to(self, node: "Node", frame: Body) -> None:
        """Pass on a command that this server has found to be another's. Raises UnreachableError."""
        if node.token not in self._by_server:
            try:
                link, opened = await self._cluster.peers.link_to(node), Relay(self)
            except UnreachableError:
                # Its client would ask again on this connection for ever, when another server may do better.
                self.visit.hang_up()
                raise
            visitor = {"address": str(self._address.ip or ""), "token": self.visit.token}
            opened.channel = link.open(opened, OPEN, json.dumps(visitor))
            self._by_server[node.token] = opened
        ready = asyncio.Event()
        self._cluster.relayed += 1
        self._by_server[node.token].pass_on(frame, ready.set)
        await ready.wait()

    def arrive(self, place: Place, relay: "Relay | None" = None) -> None:
        """Leave the last such place, if it is not on the server of the new one: the relay's, or this one."""
        before = self.places.pop(place, None)
        if relay:
            self.places[place] = relay
            self.visit.leave(place)
        if before and before is not relay:
            before.channel.send(PART, place)

    def close(self) -> None:
        for relay in self._by_server.values():
            relay.channel.close()
        self._by_server, self.places = {}, {}


class Relay:
    """This server's end of one relay."""

    channel: Channel

    def __init__(self, relays: Relays) -> None:
        self._relays = relays
        self._ready: Callable[[], None] | None = None
        self._is_open = True

    def pass_on(self, frame: Body, ready: Callable[[], None]) -> None:
        self._ready = ready
        self.channel.send(COMMAND, frame)
        if not self._is_open:
            self._go_on()

    def hear(self, verb: str, body: Body) -> None:
        if verb == FRAME and isinstance(body, str):
            if not self._is_from_a_former_place(body):
                self._relays.visit.show(body)
        elif verb == ARRIVED:
            self._relays.arrive("table" if body == "table" else "event", self)
        else:
            self._go_on()

    def _is_from_a_former_place(self, frame: str) -> bool:
        if frame.startswith(_OF_A_TABLE):
            return self._relays.places.get("table") is not self
        return frame.startswith(_OF_AN_EVENT) and self._relays.places.get("event") is not self

    def closed(self) -> None:
        self._is_open = False
        self._relays.visit.hang_up()
        self._go_on()

    def _go_on(self) -> None:
        ready, self._ready = self._ready, None
        if ready:
            asyncio.get_running_loop().call_soon(ready)

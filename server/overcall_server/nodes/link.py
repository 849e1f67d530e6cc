"""One connection between two servers, which carries many channels: one for each relay or question."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from typing import Protocol

from msgspec import msgpack
from websockets.asyncio.connection import Connection
from websockets.exceptions import ConnectionClosed

from overcall_server.tasks import cancel

Body = str | bytes
_Message = tuple[int, str, Body]
_READER = msgpack.Decoder(list[tuple[int, str, object]])
_CLOSE = "close"


class Listener(Protocol):
    """One end of a channel. Nothing here may wait."""

    def hear(self, verb: str, body: Body) -> None: ...

    def closed(self) -> None:
        """The other end has closed it, or the link has gone."""


class Channel:
    """What is sent on a channel arrives in order, unless that is closed."""

    def __init__(self, link: "Link", number: int) -> None:
        self._link, self._number = link, number

    def send(self, verb: str, body: Body = "") -> None:
        if self._number in self._link.listeners:
            self._link.post((self._number, verb, body))

    def close(self) -> None:
        self.send(_CLOSE)
        self._link.listeners.pop(self._number, None)


Acceptor = Callable[[Channel, str, Body], Listener | None]
"""Is given a new channel and its first message."""


class Link:
    """Only the server that made the connection opens channels. The other has an `accept`.

    It ends if the other server takes nothing for so many `seconds`.
    """

    def __init__(self, socket: Connection, seconds: float, accept: Acceptor | None = None) -> None:
        self.listeners: dict[int, Listener] = {}
        self.is_open = True
        self._socket, self._seconds, self._accept = socket, seconds, accept
        self._outbox: list[_Message] = []
        self._has_post = asyncio.Event()
        self._numbers, self._newest = count(1), 0

    def open(self, listener: Listener, verb: str, body: Body) -> Channel:
        channel = Channel(self, number := next(self._numbers))
        self.listeners[number] = listener
        channel.send(verb, body)
        return channel

    def post(self, message: _Message) -> None:
        self._outbox.append(message)
        self._has_post.set()

    async def run(self) -> None:
        """Carry messages until the connection ends, and then close every channel."""
        writing = asyncio.create_task(self._write())
        try:
            with suppress(ConnectionClosed):
                while True:
                    for number, verb, body in _READER.decode(await self._socket.recv(decode=False)):
                        assert isinstance(body, str | bytes)
                        self._deliver(number, verb, body)
        finally:
            self.is_open, listeners, self.listeners = False, self.listeners, {}
            self._socket.transport.abort()
            for listener in listeners.values():
                listener.closed()
            await cancel(writing)

    def _deliver(self, number: int, verb: str, body: Body) -> None:
        if listener := self.listeners.get(number):
            if verb == _CLOSE:
                self.listeners.pop(number).closed()
            else:
                listener.hear(verb, body)
        elif self._accept and number > self._newest:
            self._newest = number
            if listener := self._accept(Channel(self, number), verb, body):
                self.listeners[number] = listener

    async def _write(self) -> None:
        """All that is posted in one turn of the loop goes as one message."""
        with suppress(ConnectionClosed, TimeoutError):
            while await self._has_post.wait():
                self._has_post.clear()
                messages, self._outbox = self._outbox, []
                # The library's pings would wait behind this for ever, and so notice nothing.
                async with asyncio.timeout(self._seconds):
                    await self._socket.send(msgpack.encode(messages))
        self._socket.transport.abort()

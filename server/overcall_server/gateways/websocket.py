"""The socket at /ws. Uvicorn hands over each upgraded connection, and `websockets` reads its frames.

It goes round ASGI, whose queues and tasks would cost more than the sockets themselves do.
"""

import asyncio
import logging
import math
import struct
from contextlib import suppress
from http import HTTPStatus
from typing import cast
from urllib.parse import urlsplit

from uvicorn.server import ServerState
from websockets.frames import CloseCode, Frame, Opcode
from websockets.http11 import Request, Response
from websockets.protocol import OPEN
from websockets.server import ServerProtocol

from overcall_server.club import Club
from overcall_server.gateways.conversation import Conversation

FRAME_LIMIT = 2**21
_MOST_UNSENT_BYTES = 4 * 2**20
# Only a connection that has been silent is pinged, since anything that it sends shows that it is alive.
_QUIET_SECONDS = 25.0
_PONG_SECONDS = 15.0
_TICK_SECONDS = 0.25
_WHOLE_TEXT = 0x81
_TEXT, _CONTINUATION = Opcode.TEXT, Opcode.CONT
_PARTS_OF_A_MESSAGE = (_TEXT, Opcode.BINARY, _CONTINUATION)
# At its most talkative the library logs whole frames, which hold tokens and hands.
_FRAMING_LOG = logging.getLogger(f"{__name__}.framing")
_FRAMING_LOG.setLevel(logging.WARNING)


class Connection(asyncio.Protocol):
    """One client. Uvicorn passes the keyword arguments, and calls `retire` and `shutdown` as it stops."""

    def __init__(self, club: Club, public_url: str | None, *, server_state: ServerState, **_: object) -> None:
        self._public_url = public_url
        self._all_connections = cast(set[object], server_state.connections)
        self._loop = asyncio.get_running_loop()
        # There is no compression, which would double the cost of a frame.
        self._framing = ServerProtocol(max_size=FRAME_LIMIT, logger=_FRAMING_LOG)
        self._conversation: Conversation | None = Conversation(club, self, server_state.tasks)
        self._transport: asyncio.Transport
        self._timer: asyncio.TimerHandle
        self._message = bytearray()
        self._held: list[bytes] = []
        self._is_text = self._holding = self._pinged = False
        self._heard_at = self._loop.time()

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        self._transport.set_write_buffer_limits(_MOST_UNSENT_BYTES)
        self._all_connections.add(self)
        self._check_at(self._heard_at + _QUIET_SECONDS)

    def connection_lost(self, exc: Exception | None) -> None:
        self._all_connections.discard(self)
        self._timer.cancel()
        # Ending the parser and dropping the conversation frees them without the garbage collector.
        self._framing.parser.close()
        conversation, self._conversation = self._conversation, None
        if conversation:
            conversation.end()

    def data_received(self, data: bytes) -> None:
        self._heard_at, self._pinged = self._loop.time(), False
        self._framing.receive_data(data)
        for event in self._framing.events_received():
            if not isinstance(event, Frame):
                self._framing.send_response(self._handshake(cast(Request, event)))
            elif event.opcode in _PARTS_OF_A_MESSAGE and not self._take(event):
                self._framing.fail(CloseCode.INVALID_DATA, "a text frame must be UTF-8")
                break
        if self._framing.writes:
            self._flush()

    def pause_writing(self) -> None:
        """A client that has stopped reading is dropped. It can come back for what it missed."""
        self._drop()

    def retire(self, within: float) -> None:
        """A socket stays until `shutdown`."""

    def shutdown(self) -> None:
        if self._framing.state is OPEN:
            self._framing.send_close(CloseCode.SERVICE_RESTART)
            self._flush()
        self._drop()

    def send(self, frame: str) -> None:
        if self._framing.state is not OPEN or self._transport.is_closing():
            return
        # The library takes longer over this header (RFC 6455, section 5.2) than a view takes to build.
        text = frame.encode()
        size = len(text)
        if size < 126:
            header = struct.pack("!BB", _WHOLE_TEXT, size)
        elif size < 2**16:
            header = struct.pack("!BBH", _WHOLE_TEXT, 126, size)
        else:
            header = struct.pack("!BBQ", _WHOLE_TEXT, 127, size)
        if self._holding:
            self._held += header, text
        else:
            self._transport.write(header + text)

    def hold(self) -> None:
        self._holding = True

    def release(self) -> None:
        self._holding = False
        self._flush()

    def listen(self, wanted: bool) -> None:
        if wanted:
            self._transport.resume_reading()
        else:
            self._transport.pause_reading()

    def _handshake(self, request: Request) -> Response:
        if request.path.partition("?")[0] != "/ws":
            return self._framing.reject(HTTPStatus.NOT_FOUND, "The socket is at /ws.\n")
        if not _origin_is_ours(request, self._public_url):
            return self._framing.reject(HTTPStatus.FORBIDDEN, "The socket is for this server's own pages.\n")
        return self._framing.accept(request)

    def _take(self, frame: Frame) -> bool:
        """Pass on the message that this frame completes. False if it is text that cannot be decoded."""
        if frame.opcode is not _CONTINUATION:
            self._is_text = frame.opcode is _TEXT
        self._message += frame.data
        if frame.fin and self._conversation:
            data, self._message = self._message, bytearray()
            try:
                message = data.decode() if self._is_text else bytes(data)
            except UnicodeDecodeError:
                return False
            self._conversation.hear(message)
        return True

    def _flush(self) -> None:
        pieces, self._held = self._held + self._framing.data_to_send(), []
        if pieces and not self._transport.is_closing():
            self._transport.write(b"".join(pieces))
            # This is how the library asks for the connection to be closed.
            if b"" in pieces:
                self._transport.close()

    def _drop(self) -> None:
        if self._conversation:
            self._conversation.forget_unanswered()
        self._transport.abort()

    def _check_at(self, when: float) -> None:
        # Timers that fall on the same tick share one waking of the loop.
        self._timer = self._loop.call_at(math.ceil(when / _TICK_SECONDS) * _TICK_SECONDS, self._check_alive)

    def _check_alive(self) -> None:
        now, is_open = self._loop.time(), self._framing.state is OPEN and not self._transport.is_closing()
        if now < self._heard_at + _QUIET_SECONDS:
            self._check_at(self._heard_at + _QUIET_SECONDS)
        elif is_open and not self._transport.is_reading():
            # Its pong could not be heard.
            self._check_at(now + _PONG_SECONDS)
        elif is_open and not self._pinged:
            self._pinged = True
            self._framing.send_ping(b"")
            self._flush()
            self._check_at(now + _PONG_SECONDS)
        else:
            self._drop()


def _origin_is_ours(request: Request, public_url: str | None) -> bool:
    """Another site's page must not use its visitor to reach a server on the visitor's own network."""
    hosts = [host.lower() for host in request.headers.get_all("host")]
    with suppress(ValueError):
        return all(
            origin.lower() == public_url or [urlsplit(origin).netloc.lower()] == hosts
            for origin in request.headers.get_all("origin")
        )
    return False

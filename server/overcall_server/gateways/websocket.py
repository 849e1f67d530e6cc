"""The socket at /ws. Uvicorn hands over each upgraded connection, and `websockets` reads its frames.

It goes round ASGI, whose queues and tasks would cost more than the sockets themselves do.
"""

import asyncio
import logging
import struct
from contextlib import suppress
from http import HTTPStatus
from typing import cast
from urllib.parse import urlsplit

from uvicorn.server import ServerState
from websockets.extensions.permessage_deflate import ServerPerMessageDeflateFactory
from websockets.frames import CloseCode, Frame, Opcode
from websockets.http11 import Request, Response
from websockets.protocol import OPEN
from websockets.server import ServerProtocol

from overcall_protocol.wire.frames import Refusal
from overcall_protocol.wire.reading import FRAME_LIMIT
from overcall_server.addresses import Address, caller
from overcall_server.alarms import Timer
from overcall_server.club.club import Club
from overcall_server.club.limits import LimitError
from overcall_server.gateways.command_queue import CommandQueue
from overcall_server.gateways.hosts import FOREIGN_HOST, OwnNames

_MOST_UNSENT_BYTES = 4 * 2**20
# Only a connection that has been silent is pinged, since anything that it sends shows that it is alive.
_QUIET_SECONDS = 25.0
_PONG_SECONDS = 15.0
_CLOSING_SECONDS = 1.0
# Pings, pongs and the pieces of a message are not commands, and have a limit of their own.
_MOST_SCRAPS, _SCRAPS_SECONDS = 1000, 10.0
_WHOLE_TEXT, _WHOLE_COMPRESSED_TEXT = 0x81, 0xC1
# An event's evening is long, and each view is nearly the last one, so its followers' frames are compressed.
# Nobody else's are, since that costs CPU. The window holds a view and the meanings that came after it.
_DEFLATE = ServerPerMessageDeflateFactory(
    client_no_context_takeover=True, server_max_window_bits=14, compress_settings={"memLevel": 4, "level": 3}
)
_EVENT_FRAME = '{"type":"event"'
# Compressed bytes may unfold a thousandfold, so they are read a little at a time, and only so far.
_SLICE_BYTES, _MOST_UNFOLDED_BYTES = 2048, 2 * FRAME_LIMIT
_TEXT, _CONTINUATION = Opcode.TEXT, Opcode.CONT
_PARTS_OF_A_MESSAGE = (_TEXT, Opcode.BINARY, _CONTINUATION)
# At its most talkative the library logs whole frames, which hold tokens and hands.
_FRAMING_LOG = logging.getLogger(f"{__name__}.framing")
_FRAMING_LOG.setLevel(logging.WARNING)


class Connection(asyncio.Protocol):
    """One client. Uvicorn passes the keyword arguments, and calls `retire` and `shutdown` as it stops."""

    def __init__(
        self, club: Club, public_url: str | None, names: OwnNames, *, server_state: ServerState, **_: object
    ) -> None:
        self._club = club
        self._tasks = server_state.tasks
        self._public_url = public_url
        self._names = names
        self._all_connections = cast(set[object], server_state.connections)
        self._loop = asyncio.get_running_loop()
        self._framing = ServerProtocol(extensions=[_DEFLATE], max_size=FRAME_LIMIT, logger=_FRAMING_LOG)
        self._commands: CommandQueue | None = None
        self._address = Address(None)
        self._transport: asyncio.Transport
        self._timer: Timer
        self._message = bytearray()
        self._held: list[bytes] = []
        self._is_text = self._holding = self._pinged = self._closing = self._compressing = False
        self._heard_at = self._pong_by = self._scraps_since = self._loop.time()
        self._scraps = self._unfolded = 0
        self._hello_by: float | None = self._heard_at + club.limits.greeting_seconds

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        self._transport.set_write_buffer_limits(_MOST_UNSENT_BYTES)
        self._all_connections.add(self)
        self._check_at(self._heard_at + _QUIET_SECONDS)

    def connection_lost(self, exc: Exception | None) -> None:
        self._all_connections.discard(self)
        self._timer.cancel()
        # Ending the parser and dropping the command queue frees them without the garbage collector.
        self._framing.parser.close()
        commands, self._commands = self._commands, None
        if commands:
            self._club.limits.sockets.leave(self._address.account)
            commands.end()
        if (fault := self._framing.close_sent) and fault.code == CloseCode.MESSAGE_TOO_BIG:
            self._club.limits.breaches.note("frame_size", self._address)

    def data_received(self, data: bytes) -> None:
        self._heard_at, self._pinged, self._unfolded = self._loop.time(), False, 0
        for start in range(0, len(data), _SLICE_BYTES):
            self._read(data[start : start + _SLICE_BYTES])
            if self._unfolded > _MOST_UNFOLDED_BYTES and self._framing.state is OPEN:
                self._framing.fail(CloseCode.MESSAGE_TOO_BIG, "too much came at once")
        if self._framing.writes:
            self._flush()

    def _read(self, data: bytes) -> None:
        self._framing.receive_data(data)
        for event in self._framing.events_received():
            if not isinstance(event, Frame):
                self._open(cast(Request, event))
            elif not (event.fin and event.opcode in _PARTS_OF_A_MESSAGE) and self._has_sent_too_many_scraps():
                self._framing.fail(CloseCode.POLICY_VIOLATION, "too many pings or fragments")
                break
            elif event.opcode in _PARTS_OF_A_MESSAGE and not self._take(event):
                self._framing.fail(CloseCode.INVALID_DATA, "a text frame must be UTF-8")
                break

    def pause_writing(self) -> None:
        """Drop a client that has stopped reading. It can come back for what it missed."""
        self._club.limits.breaches.note("unread_bytes", self._address)
        self._drop()

    def retire(self, within: float) -> None:
        """Do nothing, since a WebSocket stays until `shutdown`."""

    def shutdown(self) -> None:
        self._close(CloseCode.GOING_AWAY, "the server is stopping")

    def send(self, frame: str) -> None:
        if self._framing.state is not OPEN or self._transport.is_closing():
            return
        text, kind = frame.encode(), _WHOLE_TEXT
        if self._framing.extensions and (self._compressing or frame.startswith(_EVENT_FRAME)):
            text = bytes(self._framing.extensions[0].encode(Frame(_TEXT, text)).data)
            self._compressing, kind = True, _WHOLE_COMPRESSED_TEXT
        # The library takes longer over this header (RFC 6455, section 5.2) than a view takes to build.
        size = len(text)
        if size < 126:
            header = struct.pack("!BB", kind, size)
        elif size < 2**16:
            header = struct.pack("!BBH", kind, 126, size)
        else:
            header = struct.pack("!BBQ", kind, 127, size)
        if self._holding:
            self._held += header, text
        else:
            self._transport.write(header + text)

    def hold(self) -> None:
        self._holding = True

    def release(self) -> None:
        self._holding = False
        self._flush()

    def hang_up(self) -> None:
        self._close(CloseCode.NORMAL_CLOSURE, "your rights or your server have changed; say hello again")

    def listen(self, wanted: bool) -> None:
        if wanted:
            self._transport.resume_reading()
        else:
            self._transport.pause_reading()

    def _open(self, request: Request) -> None:
        limits, peer = self._club.limits, self._transport.get_extra_info("peername")
        self._address = caller(
            peer[0] if peer else "", request.headers.get_all("x-forwarded-for"), limits.proxies
        )
        self._framing.send_response(self._handshake(request))
        if self._framing.state is not OPEN:
            return
        try:
            limits.admit_socket(self._address)
        except LimitError as error:
            # A browser does not show a page why a handshake failed, so the refusal comes after it.
            limits.refusals[error.code] += 1
            self._flush()
            self.send(
                Refusal(code=error.code, message=str(error), retry_after=error.retry_after).model_dump_json()
            )
            self._close(CloseCode.TRY_AGAIN_LATER, str(error))
        else:
            self._commands = CommandQueue(self._club, self._address, self, self._tasks)

    def _handshake(self, request: Request) -> Response:
        if request.path.partition("?")[0] != "/ws":
            return self._framing.reject(HTTPStatus.NOT_FOUND, "The socket is at /ws.\n")
        if not self._names.allow(
            self._transport.get_extra_info("sockname")[0], request.headers.get_all("host")
        ):
            self._club.limits.breaches.note("origin", self._address)
            return self._framing.reject(HTTPStatus.FORBIDDEN, f"Refused: {FOREIGN_HOST}.\n")
        if not _origin_is_ours(request, self._public_url):
            self._club.limits.breaches.note("origin", self._address)
            return self._framing.reject(HTTPStatus.FORBIDDEN, "The socket is for this server's own pages.\n")
        return self._framing.accept(request)

    def _has_sent_too_many_scraps(self) -> bool:
        if self._heard_at > self._scraps_since + _SCRAPS_SECONDS:
            self._scraps, self._scraps_since = 0, self._heard_at
        self._scraps += 1
        if self._scraps <= _MOST_SCRAPS:
            return False
        self._club.limits.breaches.note("pings_and_fragments", self._address)
        return True

    def _take(self, frame: Frame) -> bool:
        """Pass on the message that this frame completes. False if it is text that cannot be decoded."""
        if frame.opcode is not _CONTINUATION:
            self._is_text = frame.opcode is _TEXT
        self._message += frame.data
        self._unfolded += len(frame.data)
        if frame.fin and self._commands:
            data, self._message = self._message, bytearray()
            try:
                message = data.decode() if self._is_text else bytes(data)
            except UnicodeDecodeError:
                return False
            if not self._closing:
                self._commands.hear(message)
        return True

    def _flush(self) -> None:
        pieces, self._held = self._held + self._framing.data_to_send(), []
        if pieces and not self._transport.is_closing():
            self._transport.write(b"".join(pieces))
            # This is how the library asks for the connection to be closed.
            if b"" in pieces and self._framing.close_sent and not self._framing.close_rcvd:
                with suppress(OSError):
                    self._transport.write_eof()
                self._linger()
            elif b"" in pieces:
                self._transport.close()

    def _close(self, code: CloseCode, reason: str) -> None:
        if self._framing.state is OPEN:
            self._framing.send_close(code, reason)
            self.release()
        self._linger()

    def _linger(self) -> None:
        """Give the client a moment to answer. Closing with its bytes unread could lose ours on the way."""
        if self._closing:
            return
        self._closing = True
        if self._commands:
            self._commands.forget_unanswered()
        self._transport.resume_reading()
        self._timer.cancel()
        self._timer = self._loop.call_later(_CLOSING_SECONDS, self._drop)

    def _drop(self) -> None:
        if self._commands:
            self._commands.forget_unanswered()
        self._transport.abort()

    def _check_at(self, when: float) -> None:
        if self._hello_by is not None:
            when = min(when, self._hello_by)
        self._timer = self._club.services.alarms.call_at(when, self._check_alive)

    def _check_alive(self) -> None:
        now, is_open = self._loop.time(), self._framing.state is OPEN and not self._transport.is_closing()
        if self._commands and self._commands.has_greeted:
            self._hello_by = None
        if self._hello_by is not None and now >= self._hello_by:
            self._club.limits.breaches.note("greeting_seconds", self._address)
            self._close(CloseCode.POLICY_VIOLATION, "no hello came in time")
        elif now < self._heard_at + _QUIET_SECONDS:
            self._check_at(self._heard_at + _QUIET_SECONDS)
        elif is_open and not self._transport.is_reading():
            # Its pong could not be heard.
            self._check_at(now + _PONG_SECONDS)
        elif is_open and not self._pinged:
            self._pinged = True
            self._framing.send_ping(b"")
            self._flush()
            self._pong_by = now + _PONG_SECONDS
            self._check_at(self._pong_by)
        elif is_open and now < self._pong_by:
            self._check_at(self._pong_by)
        else:
            self._drop()


def _origin_is_ours(request: Request, public_url: str | None) -> bool:
    """Whether the Origin is this server. Another site must not reach it through a visitor's browser."""
    hosts = [host.lower() for host in request.headers.get_all("host")]
    with suppress(ValueError):
        return all(
            origin.lower() == public_url or [urlsplit(origin).netloc.lower()] == hosts
            for origin in request.headers.get_all("origin")
        )
    return False

"""A connection that outlives its sockets: it says hello again, rejoins, and resends what had no reply."""

import asyncio
import json
import logging
import random
import secrets
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Any
from urllib.parse import urlsplit

from pydantic import ValidationError
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed, WebSocketException

from overcall_protocol.client.event_state import EventState
from overcall_protocol.client.signal import Signal
from overcall_protocol.downloads import DownloadError, download, is_loopback
from overcall_protocol.errors import OvercallError, quoted
from overcall_protocol.wire.commands import PROTOCOL
from overcall_protocol.wire.event_views import PlanView
from overcall_protocol.wire.frames import (
    FRAMES,
    EventPatch,
    EventUpdate,
    Frame,
    Left,
    Ok,
    Refusal,
    Status,
    Update,
    Welcome,
)
from overcall_protocol.wire.notation import MalformedError, describe
from overcall_protocol.wire.reading import FRAME_LIMIT, check_shape

_SCHEMES = {"http": "ws", "https": "wss", "ws": "ws", "wss": "wss"}
_LONGEST_FRAME = 16 * 2**20
_HELLO_SECONDS = 30
_LONGEST_PAUSE = 2.0
_OUTAGE = "storage_unavailable"
_RETRIED = (_OUTAGE, "too_fast")
log = logging.getLogger("overcall")


class CommandRefusedError(OvercallError):
    """The server refused a command, and nothing changed. The attributes are the refusal's."""

    def __init__(
        self, code: str, message: str, retry_after: float | None = None, nearest: PlanView | None = None
    ) -> None:
        super().__init__(message)
        self.code = code
        self.retry_after = retry_after
        self.nearest = nearest


class UnreachableError(OvercallError):
    """There is no Overcall server to talk to, or the client has been closed."""

    code = "unreachable"


def socket_url(address: str) -> str:
    """The socket of the server at `host:port`, or at any address on it. Raises UnreachableError."""
    with suppress(ValueError):
        parts = urlsplit(address if "://" in address else f"ws://{address}")
        if parts.scheme in _SCHEMES and parts.hostname and parts.port != 0:
            return f"{_SCHEMES[parts.scheme]}://{parts.netloc}/ws"
    raise UnreachableError(f"{quoted(address, 100)} is not a server's address, like http://127.0.0.1:8765")


@dataclass(frozen=True, slots=True)
class EventLeft:
    """The connection follows no event now. `lost`: the server no longer knows the one that it did."""

    lost: bool


News = Welcome | Update | Left | EventUpdate | EventLeft | Status


@dataclass(frozen=True, slots=True)
class _Request:
    type: str
    text: str
    reply: asyncio.Future[Ok]


class Link:
    """A reconnecting link. `hear` gets all news, with whether it is a table's first update since a join.

    It gets a status only when `paused` changes.
    """

    def __init__(self, url: str, patience: float, hear: Callable[[News, bool], None]) -> None:
        self.url = url
        self.paused = False
        self._resumed = Signal()
        self._patience = patience
        self._hear = hear
        self._credentials: dict[str, str] = {}
        self._socket: ClientConnection | None = None
        self._unanswered: dict[str, _Request] = {}
        self._table: str | None = None
        self._event: str | None = None
        self._event_state = EventState()
        self._last_seq: dict[str, int] = {}

    async def open(self, credentials: dict[str, str]) -> None:
        """Connect and say hello, waiting out an outage. Raises UnreachableError or CommandRefusedError."""
        self._credentials = credentials
        try:
            await self._greet()
        except CommandRefusedError as error:
            if error.code != _OUTAGE:
                raise
            await self._reopen()

    async def _greet(self) -> None:
        local = is_loopback(self.url)
        socket = None
        try:
            async with asyncio.timeout(_HELLO_SECONDS):
                socket = await connect(self.url, max_size=_LONGEST_FRAME, proxy=None if local else True)
                # A server that turns the connection away has said why, and that can still be read.
                with suppress(ConnectionClosed):
                    await socket.send(
                        json.dumps({"type": "hello", "protocol": PROTOCOL, **self._credentials})
                    )
                welcome = _read_frame(await socket.recv())
            if isinstance(welcome, Refusal):
                raise self._refused(welcome)
            if not isinstance(welcome, Welcome):
                raise UnreachableError(f"{self.url} does not answer as an Overcall server")
            self._credentials = {"token": welcome.token}
            self._hear(welcome, False)
            self._take(welcome.status or Status(paused=False, message="play goes on"))
            self._socket, socket = socket, None
        except (OSError, WebSocketException) as error:
            raise UnreachableError(f"cannot reach {self.url}: {error or 'no answer'}") from None
        finally:
            if socket:
                await socket.close()

    async def run(self) -> None:
        """Read until cancelled. Raises if the server stays away for longer than the link's patience."""
        try:
            while self._socket:
                with suppress(ConnectionClosed):
                    async for text in self._socket:
                        self._take(_read_frame(text))
                self._socket = None
                await self._reopen()
        finally:
            socket, self._socket = self._socket, None
            if socket:
                await socket.close()

    async def request(self, command: dict[str, Any]) -> Ok:
        """The reply, however many connections and outages it takes. Raises CommandRefusedError."""
        command_id, loop = secrets.token_hex(8), asyncio.get_running_loop()
        text = json.dumps({**command, "id": command_id}, default=str)
        # The server could answer neither of these faults by id.
        if len(text) > FRAME_LIMIT:
            raise CommandRefusedError("bad_message", f"the command is longer than {FRAME_LIMIT} bytes")
        try:
            check_shape(text)
        except MalformedError as error:
            raise CommandRefusedError(error.code, str(error)) from None
        pause, table_id = _LONGEST_PAUSE / 8, self._table
        try:
            while True:
                reply: asyncio.Future[Ok] = loop.create_future()
                self._unanswered[command_id] = _Request(command["type"], text, reply)
                await self._write(text)
                try:
                    return await reply
                except CommandRefusedError as error:
                    if error.code not in _RETRIED:
                        raise
                    wait, pause = error.retry_after or pause, min(pause * 2, _LONGEST_PAUSE)
                with suppress(TimeoutError):
                    await asyncio.wait_for(self._resumed.wait(), wait)
                if "step" in command and self._table != table_id:
                    raise CommandRefusedError("stale", "the move was meant for a table that you have left")
        finally:
            self._unanswered.pop(command_id, None)

    async def download(self, path: str) -> bytes:
        """A file from this server's HTTP routes. Raises CommandRefusedError or UnreachableError."""
        url = "http" + self.url.removeprefix("ws").removesuffix("/ws") + path
        try:
            # With a redirect, a server could send the client to any other address.
            status, body = await download(url, follow_redirects=False, token=self._credentials.get("token"))
            if status != 200:
                raise refusal_error(Refusal.model_validate_json(body))
        except DownloadError as error:
            raise UnreachableError(f"cannot reach {url}: {error}") from None
        except ValidationError:
            raise UnreachableError(f"{url} answers with status {status}") from None
        return body

    def join_command(self, table_id: str, kept_seq: int = 0) -> dict[str, Any]:
        """A `join` for what followed the last update, or else the `seq` that an earlier run kept."""
        return {"type": "join", "table": table_id, "after": self._last_seq.get(table_id, kept_seq or None)}

    async def _write(self, text: str) -> None:
        if self._socket:
            with suppress(ConnectionClosed):
                await self._socket.send(text)

    async def _reopen(self) -> None:
        loop, pause, asked, said = asyncio.get_running_loop(), 0.05, 0.0, ""
        give_up_at = loop.time() + self._patience
        while True:
            # By chance, so that all the clients of a server that restarts do not come back as one.
            await asyncio.sleep(max(pause, asked) * random.uniform(1, 1.25))
            asked = 0
            try:
                await self._greet()
                if await self._rejoin():
                    return
            except (UnreachableError, CommandRefusedError) as error:
                if error.code == "unknown_token":
                    raise UnreachableError(f"{self.url} has come back with another database") from None
                if isinstance(error, CommandRefusedError) and error.retry_after:
                    asked = error.retry_after
                if error.code == _OUTAGE:
                    # The server is there, and the game will go on.
                    give_up_at = loop.time() + self._patience
                elif not (asked or error.code == "unreachable") or loop.time() + asked > give_up_at:
                    raise
                elif asked and said != error.code:
                    said = error.code
                    log.warning("Overcall: %s", error)
            pause = min(pause * 2, _LONGEST_PAUSE)

    async def _rejoin(self) -> bool:
        """Go back to the event and table, and only then let commands through. False if the socket closed."""
        socket, self._socket = self._socket, None
        assert socket is not None
        try:
            if self._event:
                await self._follow_again(socket, self._event)
            if self._table:
                await self._sit_again(socket, self._table)
            self._socket = socket
            for request in list(self._unanswered.values()):
                await socket.send(request.text)
        except ConnectionClosed:
            self._socket = None
        finally:
            if self._socket is None:
                await socket.close()
        return self._socket is not None

    async def _follow_again(self, socket: ClientConnection, event_id: str) -> None:
        if refusal := await self._ask_first(socket, {"type": "join_event", "event": event_id}):
            if refusal.code != "unknown_event":
                raise self._refused(refusal)
            self._leave_event(lost=True)

    async def _sit_again(self, socket: ClientConnection, table_id: str) -> None:
        if refusal := await self._ask_first(socket, self.join_command(table_id)):
            if refusal.code in _RETRIED:
                raise self._refused(refusal)
            self._take(Left(table=table_id, reason=refusal.code))

    async def _ask_first(self, socket: ClientConnection, command: dict[str, Any]) -> Refusal | None:
        """Send a command ahead of those that wait, and read up to its reply."""
        await socket.send(json.dumps(command))
        rejoined = True
        while not isinstance(frame := _read_frame(await socket.recv()), Ok | Refusal):
            self._take(frame, rejoined=rejoined)
            rejoined = rejoined and not isinstance(frame, Update)
        return frame if isinstance(frame, Refusal) else None

    def _refused(self, refusal: Refusal) -> CommandRefusedError:
        """The error for a refused greeting or rejoining. It notes an outage, which may be news."""
        if refusal.code == _OUTAGE:
            self._take(Status(paused=True, message=refusal.message))
        return refusal_error(refusal)

    def _take(self, frame: Frame | None, *, rejoined: bool = False) -> None:
        match frame:
            case Status() if frame.paused != self.paused:
                self.paused = frame.paused
                if not frame.paused:
                    self._resumed.ring()
                self._hear(frame, False)
            case Update():
                joined = rejoined or frame.view.id != self._table
                self._table, self._last_seq[frame.view.id] = frame.view.id, frame.seq
                self._hear(frame, joined)
            case Left():
                self._table = None
                self._hear(frame, False)
            case EventPatch():
                try:
                    update = self._event_state.after(frame)
                except ValueError as error:
                    raise _off_the_protocol(error) from None
                self._event = update.view.id
                self._hear(update, False)
            case Ok() | Refusal() if str(frame.id) in self._unanswered:
                self._answer(self._unanswered.pop(str(frame.id)), frame)

    def _answer(self, request: _Request, frame: Ok | Refusal) -> None:
        if isinstance(frame, Ok) and request.type == "part_event":
            self._leave_event(lost=False)
        if request.reply.cancelled():
            return
        if isinstance(frame, Ok):
            request.reply.set_result(frame)
        else:
            request.reply.set_exception(refusal_error(frame))

    def _leave_event(self, *, lost: bool) -> None:
        self._event = None
        self._hear(EventLeft(lost), False)


def refusal_error(refusal: Refusal) -> CommandRefusedError:
    return CommandRefusedError(refusal.code, refusal.message, refusal.retry_after, refusal.nearest)


def _read_frame(text: str | bytes) -> Frame | None:
    """Parse a frame, or return None for a type that a later server has added."""
    try:
        return FRAMES.validate_json(text)
    except ValidationError as error:
        if error.errors()[0]["type"] == "union_tag_invalid":
            return None
        raise _off_the_protocol(error) from None


def _off_the_protocol(error: ValueError) -> UnreachableError:
    cause = describe(error) if isinstance(error, ValidationError) else quoted(str(error), 100)
    return UnreachableError(f"the server does not keep to the protocol: {cause}")

"""The socket at /ws: frames in, one reply for each, and a bounded queue of frames out."""

import asyncio
import logging
from contextlib import suppress
from urllib.parse import urlsplit

from starlette.websockets import WebSocket, WebSocketDisconnect

from overcall_protocol.errors import OvercallError
from overcall_protocol.wire import commands as cmd
from overcall_protocol.wire.frames import Frame, Refusal
from overcall_server.club import Club
from overcall_server.gateways.guest import Guest

FRAME_LIMIT = 2**21
_MOST_UNSENT_BYTES = 4 * 2**20
_MOST_QUESTIONS = 16
# These wait for an engine, and must not hold up the moves behind them.
_QUESTIONS = (cmd.Explain, cmd.Hint, cmd.ListSystems)
log = logging.getLogger(__name__)


async def serve_socket(socket: WebSocket, club: Club, public_url: str | None) -> None:
    if not _origin_is_ours(socket, public_url):
        await socket.close()
        return
    await socket.accept()
    await _Connection(socket, club).run()


def _origin_is_ours(socket: WebSocket, public_url: str | None) -> bool:
    """Another site's page must not use its visitor to reach a server on the visitor's own network."""
    origin = socket.headers.get("origin")
    if origin is None or origin.lower() == public_url:
        return True
    with suppress(ValueError):
        return urlsplit(origin).netloc.lower() == socket.headers.get("host", "").lower()
    return False


class _Connection:
    def __init__(self, socket: WebSocket, club: Club) -> None:
        self._socket = socket
        self._guest = Guest(club, self._queue)
        self._outbox: asyncio.Queue[str] = asyncio.Queue()
        self._unsent_bytes = 0
        self._questions: set[asyncio.Task[None]] = set()
        self._answering = False
        self._reader = asyncio.create_task(self._read())
        self._writer = asyncio.create_task(self._write())

    async def run(self) -> None:
        try:
            await asyncio.wait([self._reader, self._writer], return_when=asyncio.FIRST_COMPLETED)
        finally:
            self._writer.cancel()
            for question in self._questions:
                question.cancel()
            # A command that has begun is finished, so that a join cannot land after the parting.
            if not self._answering:
                self._reader.cancel()
            await asyncio.wait([self._reader])
            self._guest.part()

    def _queue(self, frame: Frame) -> None:
        """A client that has stopped reading is dropped. It can come back for what it missed."""
        if self._unsent_bytes > _MOST_UNSENT_BYTES:
            self._writer.cancel()
            return
        text = frame.model_dump_json()
        self._unsent_bytes += len(text)
        self._outbox.put_nowait(text)

    async def _write(self) -> None:
        with suppress(WebSocketDisconnect, RuntimeError):
            while True:
                text = await self._outbox.get()
                await self._socket.send_text(text)
                self._unsent_bytes -= len(text)

    async def _read(self) -> None:
        while not self._writer.done():
            message = await self._socket.receive()
            if message["type"] == "websocket.disconnect":
                return
            self._answering = True
            await self._receive(message.get("text") or message.get("bytes") or "")
            self._answering = False

    async def _receive(self, frame: str | bytes) -> None:
        try:
            command = cmd.read_command(frame)
        except OvercallError as error:
            command_id = error.command_id if isinstance(error, cmd.BadCommandError) else None
            self._queue(Refusal(id=command_id, code=error.code, message=str(error)))
            return
        if not isinstance(command, _QUESTIONS):
            await self._answer(command)
        elif len(self._questions) >= _MOST_QUESTIONS:
            message = f"{_MOST_QUESTIONS} of your questions are still waiting for an answer"
            self._queue(Refusal(id=command.id, code="too_many_requests", message=message))
        else:
            question = asyncio.create_task(self._answer(command))
            self._questions.add(question)
            question.add_done_callback(self._questions.discard)
            # Let it read the table as it stands before the next command changes it.
            await asyncio.sleep(0)

    async def _answer(self, command: cmd.AnyCommand) -> None:
        try:
            self._queue(await self._guest.reply(command))
        except OvercallError as error:
            self._queue(Refusal(id=command.id, code=error.code, message=str(error)))
        except Exception:
            log.exception("the command %s failed", command.type)
            self._queue(
                Refusal(id=command.id, code="server_fault", message="the server failed; its log says how")
            )

"""A program's socket, as lines. What it sends is bounded in length and in number before any of it is read."""

import asyncio
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from typing import cast

from overcall_protocol.wire import table_manager as tm
from overcall_server.addresses import Address, read_address
from overcall_server.tables.machine.programs import Reason

# A program waits for the answer to nearly every line, so one that is this far ahead is not playing.
_MOST_UNREAD = 64
_PARTING_SECONDS = 2


class DroppedError(Exception):
    """The program can play no further. The table is told both fields, so `text` never names a card."""

    def __init__(self, reason: Reason, text: str = "") -> None:
        super().__init__(reason)
        self.reason, self.text = reason, text


class Connection(asyncio.Protocol):
    """A program's socket, read as lines. `on_open` is called once, when it can be written to."""

    def __init__(self, on_open: Callable[["Connection"], None]) -> None:
        self.address = Address(None)
        self.lines: deque[str] = deque()
        self.stirred = asyncio.Event()
        """Set whenever there is something new for whoever waits in `until`."""
        self._on_open = on_open
        self._unfinished = b""
        self._fault: DroppedError | None = None
        self._ended = asyncio.Event()

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        self.address = read_address((transport.get_extra_info("peername") or [""])[0])
        self._on_open(self)

    def data_received(self, data: bytes) -> None:
        *whole, self._unfinished = (self._unfinished + data).split(b"\n", _MOST_UNREAD + 1)
        if len(self.lines) + len(whole) > _MOST_UNREAD:
            self._refuse_more("it sent a flood of lines")
        elif any(len(line) >= tm.LONGEST_LINE for line in (*whole, self._unfinished)):
            self._refuse_more(f"it sent a line of more than {tm.LONGEST_LINE} bytes")
        else:
            self.lines.extend(map(tm.line_text, whole))
        self.stirred.set()

    def eof_received(self) -> bool:
        self.connection_lost(None)
        # It may still be listening, and is then told why it was refused.
        return True

    def connection_lost(self, exc: Exception | None) -> None:
        self._fault = self._fault or DroppedError("disconnected")
        self._ended.set()
        self.stirred.set()

    def send(self, line: tm.Line) -> None:
        """Write a line without waiting. Nearly all answer one of the program's, so few can pile up."""
        if not self._transport.is_closing():
            self._transport.write(tm.write_line(line))

    async def until(self, holds: Callable[[], object]) -> None:
        """Wait for something that sets `stirred`. Raises DroppedError if the connection ends first."""
        while not holds():
            if self._fault:
                raise self._fault
            self.stirred.clear()
            await self.stirred.wait()

    async def part(self) -> None:
        """Stop sending, and let the program close first: closing with a line unread would lose our last."""
        self.lines.clear()
        with suppress(OSError, TimeoutError):
            self._transport.write_eof()
            async with asyncio.timeout(_PARTING_SECONDS):
                await self._ended.wait()

    def close(self) -> None:
        self._transport.abort()

    def _refuse_more(self, text: str) -> None:
        self._fault = self._fault or DroppedError("garbled", text)
        self._unfinished = b""
        self.lines.clear()
        self._transport.pause_reading()

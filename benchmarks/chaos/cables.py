"""A client's way to the servers, which can fail at a chosen point in the life of a command."""

import asyncio
import json
import random
import zlib
from contextlib import suppress

from websockets.utils import apply_mask

from tests.support.cable import Cable, write
from tests.support.web import port_of

_TEXT, _COMPRESSED_TEXT = 0x81, 0xC1
_LENGTH_BYTES = {126: 2, 127: 8}
_HALF_OPEN_SECONDS = 5
_NEWS = (b'{"type":"update"', b'{"type":"event"')


class AimedCable(Cable):
    """Each connection goes to any server that takes it. `on_news` is called when a table or an event speaks.

    `fate` is asked about the type of each command, and answers None or one of these:

    - `command lost`: the server never gets it.
    - `answer lost`: the server gets it, and the client hears nothing more.
    - `command late`: the server does not notice the cut, and gets it together with the copy that is resent.
    """

    def __init__(self, server_urls, fate, on_news):
        super().__init__(server_urls[0])
        self._ports, self._fate, self._on_news = list(map(port_of, server_urls)), fate, on_news
        self._late, self._with_news = {}, None

    @property
    def has_had_news(self):
        """On a connection that is still open."""
        return self._with_news is not None and not self._with_news.is_closing()

    async def connect(self):
        for port in random.sample(self._ports, len(self._ports)):
            with suppress(OSError):
                return await asyncio.open_connection("127.0.0.1", port)
        raise ConnectionRefusedError

    async def __aexit__(self, *_):
        for resent in self._late.values():
            resent.set()
        await super().__aexit__()

    async def carry(self, from_client, to_client, from_server, to_server):
        deaf = asyncio.Event()
        await asyncio.gather(
            self._carry_commands(from_client, to_client, to_server, deaf),
            self._carry_frames(from_server, to_client, deaf),
        )

    async def _carry_frames(self, from_server, to_client, deaf):
        with suppress(OSError, EOFError):
            write(to_client, await from_server.readuntil(b"\r\n\r\n"))
            async for frame, text in _frames(from_server):
                if deaf.is_set() or to_client.is_closing():
                    break
                if text.startswith(_NEWS):
                    self._on_news(is_first=self._with_news is not to_client)
                    self._with_news = to_client
                write(to_client, frame)
        to_client.transport.abort()

    async def _carry_commands(self, from_client, to_client, to_server, deaf):
        with suppress(OSError, EOFError):
            write(to_server, await from_client.readuntil(b"\r\n\r\n"))
            async for frame, text in _frames(from_client):
                if to_server.is_closing():
                    break
                if text in self._late:
                    self._late.pop(text).set()
                fate = self._fate(json.loads(text)["type"]) if text and self.plugged else None
                if fate == "command lost":
                    break
                if fate == "answer lost":
                    deaf.set()
                if fate == "command late":
                    to_client.transport.abort()
                    if await self._is_resent(text):
                        write(to_server, frame)
                    break
                write(to_server, frame)
        to_server.close()

    async def _is_resent(self, text):
        resent = self._late[text] = asyncio.Event()
        with suppress(TimeoutError):
            async with asyncio.timeout(_HALF_OPEN_SECONDS):
                await resent.wait()
        return resent.is_set()


async def _frames(reader):
    """One side's frames (RFC 6455, section 5.2), each with its text if it has any. Raises EOFError."""
    inflater = zlib.decompressobj(-zlib.MAX_WBITS)
    while True:
        start = await reader.readexactly(2)
        longer = await reader.readexactly(_LENGTH_BYTES.get(start[1] & 127, 0))
        mask = await reader.readexactly(4 * (start[1] >> 7))
        payload = await reader.readexactly(int.from_bytes(longer) or start[1] & 127)
        text = apply_mask(payload, mask) if mask else payload
        if start[0] == _COMPRESSED_TEXT:
            text = inflater.decompress(text + b"\0\0\xff\xff")
        yield start + longer + mask + payload, text if start[0] in (_TEXT, _COMPRESSED_TEXT) else b""

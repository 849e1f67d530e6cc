"""A WebSocket client with no task and no queue, since ten thousand of them share the server's machine."""

import asyncio
import base64
import os
import zlib

from pydantic_core import from_json, to_json
from websockets.frames import Frame, Opcode

_HANDSHAKE = (
    "GET {path} HTTP/1.1\r\nHost: 127.0.0.1:{port}\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
    "Sec-WebSocket-Key: {key}\r\nSec-WebSocket-Version: 13\r\n{offer}\r\n"
)


class Socket(asyncio.Protocol):
    """Calls `hear` with each JSON object that comes, and `fail` with the cause if the connection is lost.

    `hear` is also given the frame's size on the wire. `unfolded` counts the bytes of JSON.
    """

    def __init__(self, hear, fail, *, compression=False):
        self._hear, self._fail = hear, fail
        self._inflater = zlib.decompressobj(-15) if compression else None
        self.unfolded = 0
        self._unread = b""
        self._transport = self._opening = None

    async def open(self, port, path):
        loop = asyncio.get_running_loop()
        opened = self._opening = loop.create_future()
        self._transport, _ = await loop.create_connection(lambda: self, "127.0.0.1", port)
        key = base64.b64encode(os.urandom(16)).decode()
        offer = "Sec-WebSocket-Extensions: permessage-deflate\r\n" if self._inflater else ""
        self._transport.write(_HANDSHAKE.format(path=path, port=port, key=key, offer=offer).encode())
        if not (status := await opened).startswith(b"HTTP/1.1 101"):
            raise ConnectionError(f"the socket was refused: {status.decode()}")

    def send(self, message):
        self._transport.write(Frame(Opcode.TEXT, to_json(message)).serialize(mask=True))

    def close(self):
        self._fail = None
        if self._transport:
            self._transport.abort()

    def connection_lost(self, error):
        if self._fail:
            self._fail(f"a connection was lost: {error or 'the server closed it'}")

    def data_received(self, data):
        data = self._unread + data
        if self._opening and b"\r\n\r\n" in data:
            head, _, data = data.partition(b"\r\n\r\n")
            self._opening.set_result(head.partition(b"\r\n")[0])
            self._opening = None
        while not self._opening and len(data) >= 2:
            start = {126: 4, 127: 10}.get(data[1], 2)
            end = start + (data[1] if start == 2 else int.from_bytes(data[2:start]))
            if len(data) < end:
                break
            opcode, compressed, payload, data = data[0] & 15, data[0] & 64, data[start:end], data[end:]
            if opcode == Opcode.TEXT:
                text = self._inflater.decompress(payload + b"\0\0\xff\xff") if compressed else payload
                self.unfolded += len(text)
                self._hear(from_json(text), end)
            elif opcode == Opcode.PING:
                self._transport.write(Frame(Opcode.PONG, payload).serialize(mask=True))
        self._unread = data

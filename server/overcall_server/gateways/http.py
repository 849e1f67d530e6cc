"""A connection from when it opens until it closes or becomes a WebSocket. Uvicorn sets no limits on it."""

import asyncio
import json
from typing import Any

import h11
from uvicorn.protocols.http.h11_impl import H11Protocol

from overcall_server.addresses import read_address
from overcall_server.club.limits import LimitError, Limits


class HttpConnection(H11Protocol):
    """An HTTP connection that is counted and must send each request in time. Uvicorn passes the keywords."""

    def __init__(self, limits: Limits, **arguments: Any) -> None:
        super().__init__(**arguments)
        self._limits = limits
        self._account: str | None = None
        self._deadline: asyncio.TimerHandle | None = None

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        limits = self._limits
        self._peer = read_address(self.client[0] if self.client else "")
        # No header has been read yet, so it is not known for whom a proxy has come.
        self._account = None if self._peer.is_in(limits.proxies) else self._peer.account
        try:
            if len(self.connections) > limits.most_open:
                limits.connections.check(len(self.connections), self._peer)
            limits.http_connections.enter(self._account)
        except LimitError as error:
            limits.refusals[error.code] += 1
            transport.write(_turned_away(error))
            transport.close()
        else:
            self._wait_for_request()

    def connection_lost(self, exc: Exception | None) -> None:
        self._leave()
        super().connection_lost(exc)

    def handle_websocket_upgrade(self, event: h11.Request) -> None:
        self._leave()
        super().handle_websocket_upgrade(event)

    def on_response_complete(self) -> None:
        if self._deadline:
            self._deadline.cancel()
            self._wait_for_request()
        super().on_response_complete()

    def _wait_for_request(self) -> None:
        self._deadline = self.loop.call_later(self._limits.greeting_seconds, self._time_out)

    def _time_out(self) -> None:
        is_being_answered = self.cycle and not self.cycle.response_complete
        if not is_being_answered and not self.transport.is_closing():
            self._limits.breaches.note("greeting_seconds", self._peer)
            self.transport.close()

    def _leave(self) -> None:
        deadline, self._deadline = self._deadline, None
        if deadline:
            deadline.cancel()
            self._limits.http_connections.leave(self._account)


def _turned_away(error: LimitError) -> bytes:
    body = json.dumps({"code": error.code, "message": str(error), "retry_after": error.retry_after})
    return (
        "HTTP/1.1 503 Service Unavailable\r\ncontent-type: application/json\r\nconnection: close\r\n"
        f"retry-after: {error.retry_after:.0f}\r\ncontent-length: {len(body)}\r\n\r\n{body}"
    ).encode()

"""aiomqtt's client, with what it lacks. This is the one place that uses its private names."""

import asyncio
import logging
import secrets
import socket
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import aiomqtt

from overcall_server.mqtt.broker import Broker

KEEPALIVE_SECONDS = 10
REPLY_SECONDS = 10.0

# The library logs each failure that it also raises, and `link` says those in plainer words.
_silent = logging.Logger("mqtt", logging.CRITICAL + 1)


class Client(aiomqtt.Client):
    """Good for one connection. `on_refusal` is given the topic and the cause of each refused message."""

    def __init__(
        self, broker: Broker, will: aiomqtt.Will | None, on_refusal: Callable[[str, str], None]
    ) -> None:
        super().__init__(
            broker.host,
            broker.port,
            username=broker.user,
            password=broker.password,
            tls_context=broker.tls,
            # Whoever knows a client's id can push it off the broker, so this one appears in no topic.
            identifier=f"overcall-{secrets.token_hex(7)}",
            protocol=aiomqtt.ProtocolVersion.V5,
            will=will,
            keepalive=KEEPALIVE_SECONDS,
            timeout=REPLY_SECONDS,
            logger=_silent,
            max_queued_incoming_messages=20_000,
            # Without it, here and at the broker, a round trip waits for two delayed acknowledgements.
            socket_options=[(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)],
        )
        self.all_acknowledged = asyncio.Event()
        self.all_acknowledged.set()
        self._unacknowledged: dict[int, str] = {}
        self._on_refusal = on_refusal
        self._disconnected.add_done_callback(lambda lost: lost.cancelled() or lost.exception())

    @property
    def is_connected(self) -> bool:
        return self._client.is_connected() and not self._disconnected.done()

    def post(self, topic: str, payload: bytes, *, qos: int, retain: bool) -> None:
        """Unlike `publish`, it does not wait, and at QoS 1 a refusal does not go unnoticed."""
        if not self.is_connected:
            return
        sent = self._client.publish(topic, payload, qos, retain)
        if qos:
            self._unacknowledged[sent.mid] = topic
            self.all_acknowledged.clear()

    def hang_up(self) -> None:
        """Close the socket, which the library leaves open when connecting or parting times out."""
        with suppress(OSError):
            self._client._sock_close()

    def _on_publish(self, client: Any, userdata: Any, mid: int, reason_code: Any, properties: Any) -> None:
        topic = self._unacknowledged.pop(mid, "")
        if reason_code.is_failure:
            self._on_refusal(topic, str(reason_code))
        if not self._unacknowledged:
            self.all_acknowledged.set()

    def _on_socket_register_write(self, client: Any, userdata: Any, sock: Any) -> None:
        def watch() -> None:
            # The socket may have closed meanwhile, and its number may be a player's by now.
            if sock.fileno() != -1:
                self._loop.add_writer(sock.fileno(), client.loop_write)

        self._loop.call_soon_threadsafe(watch)

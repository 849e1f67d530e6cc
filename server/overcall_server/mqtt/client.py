"""aiomqtt's client, with what it lacks. This is the one place that uses its private names.

aiomqtt has the event loop watch its socket, which Windows' loop cannot do. Here paho's own thread does the
reading and writing, and hands all that it hears to the loop.
"""

import asyncio
import logging
import secrets
import socket
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any, Self

import aiomqtt

from overcall_server.mqtt.broker import Broker

KEEPALIVE_SECONDS = 10
REPLY_SECONDS = 10.0

# The library logs each failure that it also raises, and `link` says those in plainer words.
_silent = logging.Logger("mqtt", logging.CRITICAL + 1)


class Client(aiomqtt.Client):
    """An MQTT client for one connection. `on_refusal` gets the topic and cause of each refused message."""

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
        self._hung_up = False
        paho = self._client
        paho.on_disconnect = paho.on_socket_open = paho.on_socket_close = None
        paho.on_socket_register_write = paho.on_socket_unregister_write = None
        for name in ("on_connect", "on_subscribe", "on_message", "on_publish"):
            setattr(paho, name, partial(self._hand_over, getattr(paho, name)))
        paho.loop_forever = partial(self._run_thread, paho.loop_forever)  # type: ignore[method-assign,assignment]

    async def __aenter__(self) -> Self:
        await super().__aenter__()
        # The library forgets a loss that comes on the heels of the broker's greeting.
        if not self.is_connected:
            raise aiomqtt.MqttError("the broker hung up")
        return self

    @property
    def is_connected(self) -> bool:
        return (
            self._client.is_connected()
            and self._client.socket() is not None
            and not self._disconnected.done()
        )

    def post(self, topic: str, payload: bytes, *, qos: int, retain: bool) -> None:
        """Publish without waiting. Unlike with `publish`, a refusal at QoS 1 does not go unnoticed."""
        if not self.is_connected:
            return
        sent = self._client.publish(topic, payload, qos, retain)
        if qos:
            self._unacknowledged[sent.mid] = topic
            self.all_acknowledged.clear()

    def hang_up(self) -> None:
        """End the connection and its thread, which outlive a time-out in connecting or parting."""
        self._hung_up = True
        if isinstance(sock := self._client.socket(), socket.socket):
            with suppress(OSError):
                # A TLS socket's own method would first stop encrypting, while the thread may be writing.
                socket.socket.shutdown(sock, socket.SHUT_RDWR)

    def _client_connect(self) -> None:
        super()._client_connect()
        self._client.loop_start()
        if self._hung_up:
            self.hang_up()

    def _run_thread(self, run: Callable[..., object], **options: object) -> None:
        try:
            # paho raises at a packet that it cannot read, which is one more way to lose the broker.
            with suppress(Exception):
                run(**options)
        finally:
            self._hand_over(self._end)

    def _hand_over(self, callback: Callable[..., object], *arguments: object) -> None:
        with suppress(RuntimeError):  # The loop has closed.
            self._loop.call_soon_threadsafe(callback, *arguments)

    def _end(self) -> None:
        self._client._reset_sockets()
        if not self._disconnected.done():
            self._disconnected.set_exception(aiomqtt.MqttError("the connection has ended"))

    def _on_publish(self, client: Any, userdata: Any, mid: int, reason_code: Any, properties: Any) -> None:
        topic = self._unacknowledged.pop(mid, "")
        if reason_code.is_failure:
            self._on_refusal(topic, str(reason_code))
        if not self._unacknowledged:
            self.all_acknowledged.set()

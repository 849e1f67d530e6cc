"""A connection to the broker that is made again whenever it is lost, and says what is wrong with it."""

import asyncio
import logging
import os
import random
import secrets
import socket
import ssl
from collections.abc import Callable, Coroutine
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

import aiomqtt
from aiomqtt.exceptions import MqttConnectError
from paho.mqtt.subscribeoptions import SubscribeOptions

from overcall_server.mqtt.broker import Broker, BrokerError
from overcall_server.mqtt.client import Client
from overcall_server.tasks import cancel

_FIRST_WAIT, _LONGEST_WAIT = 0.1, 3.0
_PARTING_SECONDS = 2
# MQTT 5's codes for a bad user name or password, and for a client that is not authorised.
_BAD_LOGIN = (134, 135)
log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class Post:
    """A message. Its topic leaves out the broker's root."""

    topic: str
    payload: bytes = b""
    retained: bool = False

    @property
    def last_level(self) -> str:
        return self.topic.rpartition("/")[2]


class Link:
    """One connection. Its `name` is new each time, so nothing meant for an earlier one reaches it."""

    def __init__(self, broker: Broker, will: Callable[[str], Post] | None) -> None:
        self.name = secrets.token_hex(6)
        self._broker = broker
        self._root = f"{broker.root}/"
        self._will = last = will(self.name) if will else None
        self._listeners: dict[str, Callable[[Post], None]] = {}
        self._refused: set[str] = set()
        left = aiomqtt.Will(self._root + last.topic, last.payload, 1, last.retained) if last else None
        self._client = Client(broker, left, self._note_refusal)

    def send(self, post: Post, *, acknowledged: bool = True) -> None:
        """Publish a post, without ever waiting or raising. It is lost if the connection is.

        An acknowledgement doubles the cost of a message. It is how `flush` knows, and how a refusal is heard.
        """
        self._client.post(self._root + post.topic, post.payload, qos=int(acknowledged), retain=post.retained)

    async def flush(self) -> None:
        """Wait until the broker has acknowledged all that was sent."""
        await self._client.all_acknowledged.wait()

    async def listen(self, parent: str, listener: Callable[[Post], None]) -> None:
        """Pass on what others publish one level below the topic `parent`."""
        self._listeners[parent] = listener
        topics = f"{self._root}{parent}/+"
        [granted] = await self._client.subscribe(topics, options=SubscribeOptions(qos=1, noLocal=True))
        _stop_if_cancelled()
        if getattr(granted, "is_failure", False):
            log.error("the broker does not let %s read %s; check its ACL", self._broker.login, topics)

    async def hold(self, converse: Callable[["Link"], Coroutine[Any, Any, None]]) -> None:
        """Connect, and run `converse` until it ends. Raises MqttError if the connection fails first."""
        try:
            await self._client.__aenter__()
            _stop_if_cancelled()
            tasks = [asyncio.create_task(self._deliver()), asyncio.create_task(converse(self))]
            try:
                done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
                for task in done:
                    task.result()
            finally:
                await cancel(*tasks)
                await self._part()
        finally:
            self._client.hang_up()

    async def _deliver(self) -> None:
        async for message in self._client.messages:
            post = Post(message.topic.value.removeprefix(self._root), message.payload, message.retain)
            if listener := self._listeners.get(post.topic.rpartition("/")[0]):
                listener(post)

    async def _part(self) -> None:
        """Send the will and disconnect. A broker keeps the will back after an orderly goodbye."""
        if not self._client.is_connected:
            return
        with suppress(TimeoutError, aiomqtt.MqttError):
            async with asyncio.timeout(_PARTING_SECONDS):
                if self._will:
                    self.send(self._will)
                await self.flush()
                await self._client.__aexit__(None, None, None)

    def _note_refusal(self, topic: str, cause: str) -> None:
        family = self._root + topic.removeprefix(self._root).partition("/")[0]
        if family not in self._refused:
            self._refused.add(family)
            log.error(
                "the broker does not let %s write %s/# (%s); check its ACL", self._broker.login, family, cause
            )


async def stay_connected(
    broker: Broker,
    purpose: str,
    converse: Callable[[Link], Coroutine[Any, Any, None]],
    will: Callable[[str], Post] | None = None,
    *,
    give_up_if_refused: bool = False,
) -> None:
    """Run `converse` on one connection after another, until it returns. It is cancelled when one is lost.

    `will` is given the link's name. With `give_up_if_refused`, a login or certificate that fails before
    any connection was made raises BrokerError. Every other trouble is logged, once until it changes.
    """
    wait, said, loop = _FIRST_WAIT, "", asyncio.get_running_loop()
    connected_at: float | None

    async def begin(link: Link) -> None:
        nonlocal connected_at, said, give_up_if_refused
        connected_at, said, give_up_if_refused = loop.time(), "", False
        log.info("%s: connected to the broker at %s", purpose, broker)
        await converse(link)

    while True:
        connected_at = None
        try:
            return await Link(broker, will).hold(begin)
        except aiomqtt.MqttError as error:
            _stop_if_cancelled()
            trouble, lasting = _trouble(broker, error)
            if connected_at is not None:
                trouble = f"lost the broker at {broker}"
            elif lasting and give_up_if_refused:
                raise BrokerError(trouble) from None
            if trouble != said:
                log.warning("%s: %s; trying again until it works", purpose, said := trouble)
        except Exception:
            log.exception("%s: dropped the connection to the broker after a fault", purpose)
        if connected_at is not None and loop.time() > connected_at + _LONGEST_WAIT:
            wait = _FIRST_WAIT
        await asyncio.sleep(wait * random.uniform(0.5, 1))
        wait = min(2 * wait, _LONGEST_WAIT)


def _login_advice(broker: Broker) -> str:
    if not broker.password:
        return "no password was given; put a user in the URL, and give --mqtt-password-file"
    spaced = broker.password != broker.password.strip()
    return f"check the user name and the password{', which begins or ends with a space' if spaced else ''}"


def _trouble(broker: Broker, error: aiomqtt.MqttError) -> tuple[str, bool]:
    """Why no connection was made, and whether only a change of settings can help."""
    cause, there = error.__context__, f"the broker at {broker}"
    if isinstance(error, MqttConnectError):
        if getattr(error.rc, "value", None) in _BAD_LOGIN:
            return f"{there} refused {broker.login}: {_login_advice(broker)}", True
        return f"{there} refused an MQTT 5 connection ({error.rc})", False
    if isinstance(cause, ssl.SSLCertVerificationError):
        advice = "use a host name that it lists, and give an authority of your own with --mqtt-ca"
        return f"the certificate of {there} is not trusted ({cause.verify_message}): {advice}", True
    if broker.tls and isinstance(cause, ssl.SSLError | ConnectionResetError):
        return f"{there} did not agree on TLS: if that port has none, use mqtt://", False
    if isinstance(cause, socket.gaierror):
        return f"cannot reach {there}: the host name is not known", False
    if isinstance(cause, OSError) and cause.errno:
        return f"cannot reach {there}: {os.strerror(cause.errno)}", False
    if broker.tls:
        return f"{there} does not answer", False
    return f"{there} does not answer: if that port has TLS, use mqtts://", False


def _stop_if_cancelled() -> None:
    """Raise a cancellation that Python 3.11's `wait_for`, which aiomqtt uses, may have swallowed."""
    task = asyncio.current_task()
    if task and task.cancelling():
        raise asyncio.CancelledError

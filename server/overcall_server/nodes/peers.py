"""The other servers: making links to them, taking links from them, and asking them questions."""

import asyncio
import hmac
import json
import logging
import socket
from collections.abc import AsyncIterator, Awaitable, Callable, Coroutine
from contextlib import asynccontextmanager
from functools import partial
from http import HTTPStatus
from typing import Any, TypeVar

from websockets.asyncio.client import connect
from websockets.asyncio.connection import Connection
from websockets.asyncio.server import ServerConnection, serve
from websockets.exceptions import WebSocketException
from websockets.http11 import Request, Response

from overcall_server.nodes.credentials import Contact, new_credentials
from overcall_server.nodes.errors import UnreachableError
from overcall_server.nodes.link import Acceptor, Body, Channel, Link, Listener
from overcall_server.store import sharing
from overcall_server.store.database import Database
from overcall_server.store.faults import FaultLog
from overcall_server.store.sharing import Node
from overcall_server.tasks import cancel

_T = TypeVar("_T")
_ASK, _ANSWER = "ask", "answer"
# At its most talkative the library logs whole frames, which hold tokens and hands.
_FRAMING_LOG = logging.getLogger(f"{__name__}.framing")
_FRAMING_LOG.setLevel(logging.CRITICAL)
log = logging.getLogger(__name__)


class Peers:
    """A link that is silent for `seconds` is closed. Create it in its event loop, and `close` it there."""

    def __init__(self, database: Database, seconds: float) -> None:
        self.answers: dict[str, Callable[[Any], Awaitable[object]]] = {}
        """What this server does when another asks it something, by the question's name."""
        self._database, self._seconds = database, seconds
        self._options: dict[str, Any] = {
            "compression": None,
            "max_size": None,
            "open_timeout": seconds / 2,
            "ping_interval": seconds / 5,
            "ping_timeout": seconds * 4 / 5,
            "close_timeout": seconds / 50,
            "logger": _FRAMING_LOG,
        }
        self._links: dict[str, asyncio.Task[Link]] = {}
        self._tasks: set[asyncio.Task[Any]] = set()
        self._faults = FaultLog()

    @asynccontextmanager
    async def listening(self, listener: socket.socket, address: str, relay: Acceptor) -> AsyncIterator[None]:
        """Take links while the block runs. The others reach the listener at `address`."""
        contact, context = await asyncio.to_thread(new_credentials, address)

        def check(connection: ServerConnection, request: Request) -> Response | None:
            given = "".join(request.headers.get_all("authorization")).encode(errors="replace")
            if hmac.compare_digest(given, f"Bearer {contact.password}".encode()):
                return None
            return connection.respond(HTTPStatus.FORBIDDEN, "This port is for the other servers.\n")

        def accept(channel: Channel, verb: str, body: Body) -> Listener | None:
            return self._answering(channel, body) if verb == _ASK else relay(channel, verb, body)

        async def carry(connection: ServerConnection) -> None:
            await Link(connection, self._seconds, accept).run()

        token = self._database.write_lock.token
        async with serve(carry, sock=listener, ssl=context, process_request=check, **self._options):
            await self._database.transact(
                partial(sharing.publish_contact, token=token, contact=contact.model_dump_json())
            )
            yield

    async def link_to(self, node: Node) -> Link:
        """Raises UnreachableError."""
        if node.token not in self._links:
            self._links[node.token] = self._spawn(self._connect(node))
        link = await asyncio.shield(self._links[node.token])
        if not link.is_open:
            raise UnreachableError
        return link

    async def _connect(self, node: Node) -> Link:
        try:
            if node.contact is None:  # It is starting or stopping.
                raise UnreachableError
            link = Link(await self._dial(node, Contact.model_validate_json(node.contact)), self._seconds)
        except BaseException:
            del self._links[node.token]
            raise
        self._spawn(link.run()).add_done_callback(lambda _: self._links.pop(node.token))
        return link

    async def _dial(self, node: Node, contact: Contact) -> Connection:
        try:
            return await connect(
                f"wss://{contact.address}",
                ssl=contact.caller_context(),
                additional_headers={"authorization": f"Bearer {contact.password}"},
                proxy=None,
                **self._options,
            )
        except (OSError, WebSocketException) as error:
            self._faults.note(
                f"cannot reach the server {node.name} at {contact.address} ({type(error).__name__}); "
                "if it is up, check its settings node_host, node_port and node_address"
            )
            raise UnreachableError from None

    async def ask(self, node: Node, question: str, about: object = None) -> Any:
        """What that server's function in `answers` gives. Raises UnreachableError."""
        link, reply = await self.link_to(node), _Reply()
        channel = link.open(reply, _ASK, json.dumps([question, about]))
        try:
            return await reply.answer
        finally:
            channel.close()

    async def ask_all(self, question: str, about: object = None) -> list[Any]:
        """The answers of all the other servers that are up. Raises StorageError unless each gives one."""
        nodes, own = await self._database.read_plainly(sharing.nodes_up), self._database.write_lock.token
        return [await self.ask(node, question, about) for node in nodes if node.token != own]

    def _answering(self, channel: Channel, body: Body) -> Listener:
        async def answer(question: str, about: object) -> None:
            try:
                channel.send(_ANSWER, json.dumps(await self.answers[question](about)))
            finally:
                channel.close()

        self._spawn(answer(*json.loads(body)))
        return _Reply(wanted=False)

    def _spawn(self, work: Coroutine[Any, Any, _T]) -> asyncio.Task[_T]:
        self._tasks.add(task := asyncio.create_task(work))
        task.add_done_callback(self._tasks.discard)
        return task

    async def close(self) -> None:
        await cancel(*self._tasks)


class _Reply:
    """The end of a channel that carries one question."""

    def __init__(self, *, wanted: bool = True) -> None:
        self.answer: asyncio.Future[Any] = asyncio.get_running_loop().create_future()
        if not wanted:
            self.answer.cancel()

    def hear(self, verb: str, body: Body) -> None:
        if not self.answer.done():
            self.answer.set_result(json.loads(body))

    def closed(self) -> None:
        if not self.answer.done():
            self.answer.set_exception(UnreachableError())

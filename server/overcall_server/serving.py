"""Starting a server on a port, and stopping it cleanly."""

import asyncio
import errno
import ipaddress
import logging
import os
import socket
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import AsyncExitStack, ExitStack, asynccontextmanager, contextmanager
from dataclasses import dataclass, replace
from functools import cache, partial
from importlib.metadata import version
from typing import cast

import uvicorn

from overcall_protocol.errors import OvercallError, quoted
from overcall_server.addresses import read_networks
from overcall_server.club.club import open_club
from overcall_server.engines.process import require_program
from overcall_server.gateways.app import create_app
from overcall_server.gateways.hosts import OwnNames, only_by
from overcall_server.gateways.http import HttpConnection
from overcall_server.gateways.listener import accepting
from overcall_server.gateways.node_port import node_port
from overcall_server.gateways.table_manager.port import table_manager_port
from overcall_server.gateways.websocket import Connection
from overcall_server.lan import lan_addresses
from overcall_server.settings import Settings
from overcall_server.tuning import fitted_for_load

_UNACKNOWLEDGED_MS = 60_000
log = logging.getLogger(__name__)


class ListenError(OvercallError):
    """The address cannot be listened on."""

    code = "cannot_listen"


@dataclass(frozen=True, slots=True)
class Addresses:
    """Where the server is reached: `local` on this machine, and `shared` by other people, if they can."""

    local: str
    shared: str | None
    others: tuple[str, ...] = ()
    """This machine's further addresses, in case `shared` is not on the room's network."""
    table_manager: tuple[str, int] | None = None
    """The host and port for Table Manager programs."""


class _Uvicorn(uvicorn.Server):
    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        """Leave signals to whoever runs the server, so that the club is closed too."""
        yield


@asynccontextmanager
async def serving(
    settings: Settings, on_lost: Callable[[], object] = lambda: None
) -> AsyncIterator[Addresses]:
    """Serve for as long as the block runs. Raises OvercallError if the server cannot start.

    `on_lost` is called if the database can never be written again. The block should then end, to be told why.
    """
    require_program(settings.engine_command, "the setting engine_command")
    if settings.node and settings.tm_port is not None:
        raise OvercallError("a Table Manager program cannot be relayed, so --tm-port does not go with --node")
    for name, command in settings.plugins.items():
        require_program(command, f"the engine {name}")
    with ExitStack() as sockets:
        listen = cache(lambda: sockets.enter_context(_listen(settings.host, settings.port, "--port")))
        # One of several servers listens only once it is ready, so that a proxy tries another meanwhile.
        if not settings.node:
            listen()
        if door := sockets.enter_context(_listen_for_programs(settings)):
            settings = settings.model_copy(update={"tm_port": door.getsockname()[1]})
        async with fitted_for_load(), open_club(settings) as club, AsyncExitStack() as gateways:
            addresses = _addresses(listener := listen(), settings.public_url)
            if door:
                addresses = replace(addresses, table_manager=door.getsockname()[:2])
                await gateways.enter_async_context(table_manager_port(club, door))
            if club.cluster:
                host = settings.node_host or await club.cluster.own_address()
                port = gateways.enter_context(_listen(host, settings.node_port, "the setting node_port"))
                address = settings.node_address or _url(*port.getsockname()[:2]).removeprefix("http://")
                await gateways.enter_async_context(node_port(club, port, address))
                log.info("this is the server %s, which the others reach at %s", settings.node, address)
            names, http = OwnNames(settings.host, settings.public_url), partial(HttpConnection, club.limits)
            config = uvicorn.Config(
                only_by(create_app(club, addresses.shared, read_networks(settings.metrics_from)), names),
                http=cast(type[asyncio.Protocol], http),
                ws=cast(type[asyncio.Protocol], partial(Connection, club, settings.public_url, names)),
                lifespan="off",
                log_config=None,
                # Addresses hold the ids of private tables.
                access_log=False,
                server_header=False,
                # Which proxies to believe is a setting of ours, and holds for sockets too.
                proxy_headers=False,
                timeout_graceful_shutdown=3,
            )
            server = _Uvicorn(config)
            running = asyncio.create_task(server.serve(sockets=[]))
            connection = partial(http, config=config, server_state=server.server_state, app_state={})
            lost = asyncio.create_task(club.database.until_lost())
            lost.add_done_callback(lambda _: lost.cancelled() or on_lost())
            room = club.limits.connections.most
            log.info(
                "Overcall %s started at %s, with room for %d connections",
                version("overcall"),
                addresses.local,
                room,
            )
            try:
                async with accepting(listener, connection):
                    yield addresses
            finally:
                log.info("stopping; connections to close: %d", club.limits.sockets.total)
                if club.cluster:
                    await club.cluster.drain()
                server.should_exit = True
                await running
                if not lost.cancel():
                    lost.result()
        log.info("stopped")


@contextmanager
def _listen_for_programs(settings: Settings) -> Iterator[socket.socket | None]:
    if settings.tm_port is None:
        yield None
        return
    with _listen(settings.tm_host, settings.tm_port, "--tm-port") as listener:
        if not ipaddress.ip_address(listener.getsockname()[0]).is_loopback:
            log.warning("the Table Manager port has no login: whoever reaches it can take a program's seat")
        yield listener


def _listen(host: str, port: int, flag: str) -> socket.socket:
    try:
        found = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM, flags=socket.AI_PASSIVE)
    except (OSError, UnicodeError):
        raise ListenError(
            f"cannot listen on {quoted(host)}: it is not a known host name or address"
        ) from None
    family, _, _, _, address = min(found, key=lambda entry: entry[0] != socket.AF_INET)
    try:
        both = address[0] == "::" and socket.has_dualstack_ipv6()
        listener = socket.create_server(address, family=family, backlog=2048, dualstack_ipv6=both)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise ListenError(
                f"port {port} is in use; stop what uses it, or choose another with {flag}"
            ) from None
        raise ListenError(f"cannot listen on {host} port {port}: {os.strerror(error.errno or 0)}") from None
    # Connections inherit these. Pings alone never drop a peer that has stopped reading.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    if hasattr(socket, "TCP_USER_TIMEOUT"):
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, _UNACKNOWLEDGED_MS)
    return listener


def _addresses(listener: socket.socket, public_url: str | None) -> Addresses:
    host, port = listener.getsockname()[:2]
    bound = ipaddress.ip_address(host)
    if bound.is_unspecified:
        urls = [public_url] if public_url else [_url(address, port) for address in lan_addresses()]
        return Addresses(_url("127.0.0.1", port), next(iter(urls), None), tuple(urls[1:]))
    return Addresses(_url(host, port), public_url or (None if bound.is_loopback else _url(host, port)))


def _url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"

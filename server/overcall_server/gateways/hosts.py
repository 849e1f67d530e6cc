"""The names by which a browser may reach this machine's loopback address.

Any site can point a name of its own at 127.0.0.1. Its pages then count as ours, and come from this machine.
"""

import socket
from collections.abc import Iterable
from urllib.parse import urlsplit

from starlette.datastructures import Headers
from starlette.types import ASGIApp, Receive, Scope, Send

from overcall_server.addresses import read_address
from overcall_server.gateways.answers import json_response

FOREIGN_HOST = "this server is not known by that name; open it as localhost, or start it with --public-url"


class OwnNames:
    """The Host names that count as ours, given the `host` to listen on and the `public_url` setting."""

    def __init__(self, host: str, public_url: str | None) -> None:
        machine = socket.gethostname().lower()
        self._names = {"localhost", host.lower(), machine, f"{machine.partition('.')[0]}.local"}
        if public_url:
            self._names.add(_name_in(urlsplit(public_url).netloc))

    def allow(self, reached: str, hosts: Iterable[str]) -> bool:
        """Whether a request that came to the address `reached` may have these Host headers."""
        return not read_address(reached).is_loopback or all(map(self._is_ours, map(_name_in, hosts)))

    def _is_ours(self, name: str) -> bool:
        # An address in figures is no name, so nobody can make it lead elsewhere.
        return name in self._names or name.endswith(".localhost") or read_address(name).ip is not None


def only_by(app: ASGIApp, names: OwnNames) -> ASGIApp:
    """Refuses the HTTP requests that `names` does not allow."""

    async def wrapped(scope: Scope, receive: Receive, send: Send) -> None:
        allowed = names.allow(scope["server"][0], Headers(scope=scope).getlist("host"))
        answer = app if allowed else json_response({"code": "not_allowed", "message": FOREIGN_HOST}, 403)
        await answer(scope, receive, send)

    return wrapped


def _name_in(host: str) -> str:
    name = host[1:].partition("]")[0] if host.startswith("[") else host.partition(":")[0]
    return name.lower().removesuffix(".")

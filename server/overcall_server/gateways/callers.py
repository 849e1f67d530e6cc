"""Who an HTTP request is from, and what it costs them."""

from collections.abc import Awaitable, Callable

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route
from starlette.types import ASGIApp, Receive, Scope, Send

from overcall_server.addresses import Address, Networks, caller, read_address
from overcall_server.club.limits import Limits


def address_of(request: Request, limits: Limits) -> Address:
    peer = request.client.host if request.client else ""
    return caller(peer, request.headers.getlist("x-forwarded-for"), limits.proxies)


def behind_proxies(app: ASGIApp, proxies: Networks) -> ASGIApp:
    """Wrap the app so that redirects and QR codes keep to https where a trusted proxy did TLS."""

    async def wrapped(scope: Scope, receive: Receive, send: Send) -> None:
        peer = scope.get("client")
        if (
            peer
            and (b"x-forwarded-proto", b"https") in scope["headers"]
            and read_address(peer[0]).is_in(proxies)
        ):
            scope["scheme"] = "https"
        await app(scope, receive, send)

    return wrapped


def charge(request: Request, limits: Limits, cost: float) -> None:
    """Charge more for a long request. Its answer is still finished, and the next one waits."""
    limits.requests.charge(address_of(request, limits).account, cost)


def metered(
    limits: Limits, path: str, answer: Callable[[Request], Awaitable[Response]], cost: int = 1
) -> Route:
    """A route that counts as `cost` requests, and raises LimitError when the address has none left."""

    async def endpoint(request: Request) -> Response:
        limits.requests.take(address_of(request, limits).account, cost)
        return await answer(request)

    return Route(path, endpoint)

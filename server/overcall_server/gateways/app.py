"""The web application: every HTTP route, and the headers that every answer carries."""

import io
import math
import re
from functools import cache, partial
from urllib.parse import quote

import segno
from starlette.applications import Starlette
from starlette.convertors import IntegerConvertor, register_url_convertor
from starlette.datastructures import MutableHeaders
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.requests import Request
from starlette.responses import RedirectResponse, Response
from starlette.routing import Route
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from overcall_protocol.errors import OvercallError
from overcall_protocol.wire.commands import PROTOCOL
from overcall_protocol.wire.schema import protocol_schema
from overcall_server.addresses import Networks
from overcall_server.club.club import Club
from overcall_server.club.limits import LimitError, Limits
from overcall_server.gateways.answers import json_response
from overcall_server.gateways.boards import BoardRoutes
from overcall_server.gateways.callers import address_of, behind_proxies, metered
from overcall_server.gateways.client_files import installed_client
from overcall_server.gateways.club_routes import club_routes
from overcall_server.gateways.convention_cards import card_routes
from overcall_server.gateways.dealer_audit import DealerAudit
from overcall_server.gateways.event_routes import EventRoutes
from overcall_server.gateways.guards import guarded
from overcall_server.gateways.identity import identity_routes
from overcall_server.gateways.metrics import CONTENT_TYPE, Metrics
from overcall_server.refusals import RefusedError

_HEADERS = [
    (
        b"content-security-policy",
        b"default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; "
        b"form-action 'self'; frame-ancestors 'none'",
    ),
    (b"x-content-type-options", b"nosniff"),
    # A private table's address is its invitation.
    (b"referrer-policy", b"no-referrer"),
]


class _Number(IntegerConvertor):
    """A path's number of up to nine digits. Starlette's own fails on one that is too long for `int`."""

    regex = "[0-9]{1,9}"


register_url_convertor("int", _Number())


def create_app(club: Club, shared_url: str | None, metrics_from: Networks) -> Starlette:
    """The web application. `shared_url` is the address for other people: public, or else on the LAN."""
    audit, figures, limits = DealerAudit(club.database), Metrics(club), club.limits
    known_schema = cache(protocol_schema)

    async def health(_: Request) -> Response:
        if club.cluster and (club.cluster.ownership.draining or not club.database.available):
            # Another server may do better.
            return json_response({"status": "paused"}, 503)
        # A restart would not mend the database, and a proxy that gave up on us could not tell the players.
        return json_response({"status": "ok" if club.database.available else "paused"})

    async def metrics(request: Request) -> Response:
        if not address_of(request, limits).is_in(metrics_from):
            raise RefusedError("not_allowed", "the metrics are for the addresses in the setting metrics_from")
        return Response(figures.text(), headers={"content-type": CONTENT_TYPE})

    async def server(_: Request) -> Response:
        return json_response({"protocol": PROTOCOL, "public_key": club.public_key, "url": shared_url})

    async def schema(_: Request) -> Response:
        return json_response(known_schema())

    async def dealer_audit(_: Request) -> Response:
        return json_response(await audit.current())

    async def qr_code(request: Request) -> Response:
        path = request.query_params.get("path", "/")
        if not re.fullmatch(r"/[!-~]{0,200}", path):
            raise RefusedError("bad_message", "path must begin with a slash, like /table/ID")
        # The token for a player's other device comes in a header, since an address may be logged on its way.
        if token := re.fullmatch(r"Bearer ([!-~]{1,128})", request.headers.get("authorization", "")):
            path += f"#token={token[1]}"
        picture = io.BytesIO()
        address = (shared_url or str(request.base_url).rstrip("/"))[:300] + path
        segno.make(address, micro=False).save(picture, kind="svg", light="white", omitsize=True)
        return Response(picture.getvalue(), headers={"cache-control": "no-store"}, media_type="image/svg+xml")

    routes = [
        Route("/healthz", health),
        Route("/metrics", metrics),
        metered(limits, "/api/server", server),
        metered(limits, "/api/schema", schema, cost=10),
        metered(limits, "/api/audit", dealer_audit, cost=100),
        metered(limits, "/api/qr", qr_code, cost=20),
        *identity_routes(club.public_key),
        *card_routes(club),
        *BoardRoutes(club).routes(),
        *EventRoutes(club).routes(),
        *club_routes(club, shared_url),
    ]
    return Starlette(
        routes=[*guarded(club, routes), *installed_client().routes()],
        middleware=[Middleware(_with_headers), Middleware(behind_proxies, limits.proxies)],
        exception_handlers=dict.fromkeys((OvercallError, HTTPException), partial(_refusal, limits)),
    )


async def _refusal(limits: Limits, request: Request, error: Exception) -> Response:
    if isinstance(error, HTTPException):
        if error.status_code == 404 and "text/html" in request.headers.get("accept", ""):
            return await installed_client().page(request, 404)
        code = "not_found" if error.status_code == 404 else "bad_request"
        return json_response({"code": code, "message": error.detail}, error.status_code)
    assert isinstance(error, OvercallError)
    limits.refusals[error.code] += 1
    event = request.path_params.get("event")
    if error.code == "members_only" and event and "text/html" in request.headers.get("accept", ""):
        # A person has followed a link. The event's own page has the way to sign in, and the same link.
        return RedirectResponse(f"/event/{quote(event, safe='')}", 303)
    if isinstance(error, LimitError):
        response = json_response(
            {"code": error.code, "message": str(error), "retry_after": error.retry_after}, 429
        )
        response.headers["retry-after"] = str(math.ceil(error.retry_after))
        return response
    if status := {"not_allowed": 403, "members_only": 403, "damaged": 500}.get(error.code):
        return json_response({"code": error.code, "message": str(error)}, status)
    missing = error.code.startswith("unknown_") or error.code in ("unproven", "not_revealed")
    status = 404 if missing else 503 if error.code.endswith("_unavailable") else 400
    return json_response({"code": error.code, "message": str(error)}, status)


def _with_headers(app: ASGIApp) -> ASGIApp:
    async def wrapped(scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message.get("headers", ()), *_HEADERS]
                MutableHeaders(scope=message).setdefault("cache-control", "no-cache")
            await send(message)

        await app(scope, receive, send_with_headers if scope["type"] == "http" else send)

    return wrapped

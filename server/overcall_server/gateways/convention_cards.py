"""HTTP routes for convention cards: what one system plays, its topics, and the conventions that there are."""

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from overcall_protocol.wire.engine import DEFAULT_SYSTEM, ConventionCards
from overcall_server.club.club import Club
from overcall_server.gateways.answers import json_response
from overcall_server.gateways.callers import address_of, metered

_COST = 5


def card_routes(club: Club) -> list[Route]:
    """A guest's card is shown to whoever knows its `name@hash`, as everybody at its table does."""

    async def cards(request: Request, name: str) -> ConventionCards:
        return await club.systems.cards(name, str(address_of(request, club.limits)))

    async def card(request: Request) -> Response:
        return json_response((await cards(request, request.path_params["system"])).ns)

    async def topics(request: Request) -> Response:
        address = str(address_of(request, club.limits))
        return json_response(list((await club.systems.topics(request.path_params["system"], address)).topics))

    async def conventions(request: Request) -> Response:
        return json_response(list((await cards(request, DEFAULT_SYSTEM)).conventions))

    return [
        metered(club.limits, "/api/cards/{system}", card, _COST),
        metered(club.limits, "/api/cards/{system}/topics", topics, _COST),
        metered(club.limits, "/api/conventions", conventions, _COST),
    ]

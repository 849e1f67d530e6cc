"""HTTP routes for a duplicate event: its view, its results and its files. They hold revealed boards only."""

from collections.abc import Iterable
from functools import partial

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from overcall_protocol.wire.event_views import EventView
from overcall_server.club.club import Club
from overcall_server.duplicate import files, results
from overcall_server.duplicate.state import Event
from overcall_server.duplicate.view import event_view
from overcall_server.gateways.answers import download, file_name, json_response, paced
from overcall_server.gateways.callers import charge, metered
from overcall_server.refusals import RefusedError

_COST_OF_A_LISTED_RESULT, _COST_OF_A_WRITTEN_BOARD = 0.1, 2


class EventRoutes:
    def __init__(self, club: Club) -> None:
        self._club = club

    def routes(self) -> list[Route]:
        route = partial(metered, self._club.limits, cost=5)
        return [
            route("/api/events/{event}", self._view),
            route("/api/events/{event}/boards/{board:int}", self._traveller),
            route("/api/events/{event}/pairs/{pair:int}", self._card),
            route("/api/events/{event}/log", self._log),
            route("/api/events/{event}/transcript", self._transcript),
            route("/api/events/{event}/pbn", self._pbn),
            route("/api/events/{event}/standings.csv", self._standings_csv),
            route("/api/events/{event}/results.csv", self._results_csv),
        ]

    async def _event(self, request: Request, cost_of_a_result: float = 0) -> Event:
        event = (await self._club.events.event(request.path_params["event"])).event
        if public := event.published:
            charge(request, self._club.limits, cost_of_a_result * len(public.results) * public.terms.tables)
        return event

    async def _view(self, request: Request) -> Response:
        runner = await self._club.events.event(request.path_params["event"])
        return Response(runner.followers.view, media_type="application/json")

    async def _traveller(self, request: Request) -> Response:
        return json_response(results.traveller(await self._event(request), request.path_params["board"]))

    async def _card(self, request: Request) -> Response:
        return json_response(results.score_card(await self._event(request), request.path_params["pair"]))

    async def _log(self, request: Request) -> Response:
        return json_response((await self._event(request)).log)

    async def _transcript(self, request: Request) -> Response:
        event = await self._event(request, _COST_OF_A_LISTED_RESULT)
        response = json_response(results.whole_transcript(event, self._club.services.dealer.signer))
        response.headers["content-disposition"] = f'inline; filename="{_name(event, "transcript.json")}"'
        return response

    async def _pbn(self, request: Request) -> Response:
        event = await self._event(request, _COST_OF_A_WRITTEN_BOARD)
        if not (boards := results.played_boards(event)):
            raise RefusedError("not_revealed", "no board of this event has been played and revealed yet")
        signer = self._club.services.dealer.signer
        transcript = None if event.prepared else results.whole_transcript(event, signer)
        return _file(
            event, "event.pbn", files.event_pbn(_view(event), results.travellers(event), boards, transcript)
        )

    async def _standings_csv(self, request: Request) -> Response:
        event = await self._event(request)
        return _file(event, "standings.csv", [files.standings_csv(_view(event))])

    async def _results_csv(self, request: Request) -> Response:
        event = await self._event(request, _COST_OF_A_LISTED_RESULT)
        return _file(event, "results.csv", [files.results_csv(_view(event), results.travellers(event))])


def _view(event: Event) -> EventView:
    return event_view(event, ())


def _file(event: Event, name: str, pieces: Iterable[str]) -> Response:
    return download(_name(event, name), paced(pieces))


def _name(event: Event, kind: str) -> str:
    return file_name(event.created_at, event.options.title, event.id, f"-{kind}")

"""HTTP routes for a duplicate event: its view, its results and its files. They hold revealed boards only."""

from collections.abc import Iterable
from functools import partial

from sqlalchemy import Connection
from starlette.requests import Request
from starlette.responses import Response, StreamingResponse
from starlette.routing import Route

from overcall_protocol.wire.club_views import ClubView
from overcall_server.club.club import Club
from overcall_server.duplicate import files, results
from overcall_server.duplicate.exports.printout import printout_html
from overcall_server.duplicate.exports.report import NO_CLUB, ClubDetails, EventReport, report_of
from overcall_server.duplicate.exports.usebio import usebio_xml
from overcall_server.duplicate.state import Event
from overcall_server.gateways.answers import download, file_name, json_response, paced
from overcall_server.gateways.callers import address_of, charge, metered
from overcall_server.gateways.guards import actor_of
from overcall_server.members import club_settings, register
from overcall_server.refusals import RefusedError

_COST_OF_A_LISTED_RESULT, _COST_OF_A_PRINTED_RESULT, _COST_OF_A_WRITTEN_BOARD = 0.1, 0.2, 2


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
            route("/api/events/{event}/usebio.xml", self._usebio),
            route("/api/events/{event}/deals.pbn", self._deals),
            route("/api/events/{event}/print", self._printout),
        ]

    async def _event(self, request: Request, cost_of_a_result: float = 0) -> Event:
        event = await self._club.events.state(request.path_params["event"])
        if public := event.published:
            charge(request, self._club.limits, cost_of_a_result * len(public.results) * public.terms.tables)
        return event

    async def _details(self, request: Request, event: Event) -> ClubDetails:
        """What the club adds to this event's exports, for whoever asks."""
        if (actor := actor_of(request)) is None:
            return NO_CLUB

        def read(connection: Connection) -> ClubDetails:
            club = club_settings.read(connection) or ClubView()
            numbers = register.numbers(connection, event.players) if event.is_overseen_by(actor) else {}
            return ClubDetails(club.name, club.number, club_settings.zone_of(club), numbers)

        return await self._club.database.read_plainly(read)

    async def _view(self, request: Request) -> Response:
        return json_response(await self._club.events.view(request.path_params["event"]))

    async def _traveller(self, request: Request) -> Response:
        return json_response(results.traveller(await self._event(request), request.path_params["board"]))

    async def _card(self, request: Request) -> Response:
        return json_response(results.score_card(await self._event(request), request.path_params["pair"]))

    async def _log(self, request: Request) -> Response:
        return json_response((await self._event(request)).log)

    async def _transcript(self, request: Request) -> Response:
        event = await self._event(request, _COST_OF_A_LISTED_RESULT)
        response = json_response(results.whole_transcript(event, self._club.services.dealer.signer))
        name = _name(event, await self._details(request, event), "transcript.json")
        response.headers["content-disposition"] = f'inline; filename="{name}"'
        return response

    async def _pbn(self, request: Request) -> Response:
        event = await self._event(request, _COST_OF_A_WRITTEN_BOARD)
        report, club = _with_deals(event), await self._details(request, event)
        signer = self._club.services.dealer.signer
        transcript = None if event.prepared else results.whole_transcript(event, signer)
        games = files.event_pbn(report.view, report.travellers, report.boards, transcript, club)
        return _file(event, club, "event.pbn", games)

    async def _deals(self, request: Request) -> Response:
        event = await self._event(request, _COST_OF_A_LISTED_RESULT)
        club = await self._details(request, event)
        return _file(event, club, "deals.pbn", files.deals_pbn(_with_deals(event), club))

    async def _standings_csv(self, request: Request) -> Response:
        event = await self._event(request)
        club = await self._details(request, event)
        text = files.standings_csv(report_of(event, with_boards=False), club)
        return _file(event, club, "standings.csv", [text])

    async def _results_csv(self, request: Request) -> Response:
        event = await self._event(request, _COST_OF_A_LISTED_RESULT)
        club = await self._details(request, event)
        return _file(event, club, "results.csv", [files.results_csv(report_of(event), club)])

    async def _usebio(self, request: Request) -> Response:
        event = await self._event(request, _COST_OF_A_WRITTEN_BOARD)
        if not (report := report_of(event)).scored:
            raise RefusedError("not_revealed", "no board of this event has been scored and revealed yet")
        club = await self._details(request, event)
        response = _file(event, club, "usebio.xml", usebio_xml(report, club))
        response.headers["content-type"] = "application/xml; charset=utf-8"
        return response

    async def _printout(self, request: Request) -> Response:
        event = await self._event(request, _COST_OF_A_PRINTED_RESULT)
        solve = partial(self._club.advisor.analyse, address=str(address_of(request, self._club.limits)))

        def static(name: str) -> str:
            return str(request.app.url_path_for("_file", name=name))

        page = printout_html(report_of(event), solve, static, await self._details(request, event))
        # The header asks nginx to pass each board on as it is solved.
        return StreamingResponse(page, headers={"x-accel-buffering": "no"}, media_type="text/html")


def _with_deals(event: Event) -> EventReport:
    if not (report := report_of(event)).boards:
        raise RefusedError("not_revealed", "no board of this event has been played and revealed yet")
    return report


def _file(event: Event, club: ClubDetails, name: str, pieces: Iterable[str]) -> Response:
    return download(_name(event, club, name), paced(pieces))


def _name(event: Event, club: ClubDetails, kind: str) -> str:
    return file_name(
        event.starts_at or event.created_at, event.options.title, event.id, f"-{kind}", club.zone
    )

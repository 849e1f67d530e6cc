"""HTTP routes for a duplicate event: its view, its results and its files. They hold revealed boards only."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from sqlalchemy import Connection, select
from starlette.requests import Request
from starlette.responses import Response, StreamingResponse
from starlette.routing import Route

from overcall_protocol.wire.club_views import ClubView
from overcall_protocol.wire.event_views import EventSummary
from overcall_server.club.club import Club
from overcall_server.duplicate import files, journal, results
from overcall_server.duplicate.exports.printout import Printout
from overcall_server.duplicate.exports.report import NO_CLUB, ClubDetails, EventReport, played_at, report_of
from overcall_server.duplicate.exports.usebio import usebio_xml
from overcall_server.duplicate.state import Event
from overcall_server.gateways import answers
from overcall_server.gateways.answers import json_response, with_etag
from overcall_server.gateways.callers import address_of, charge, metered
from overcall_server.gateways.export_cache import Export, ExportCache
from overcall_server.gateways.guards import actor_of
from overcall_server.members import club_settings, register
from overcall_server.members.rows import EVENTS
from overcall_server.refusals import RefusedError
from overcall_server.store.models import is_storable

_COST_OF_A_LISTED_RESULT, _COST_OF_A_PRINTED_RESULT, _COST_OF_A_WRITTEN_BOARD = 0.1, 0.2, 2
_COST_OF_A_LOADED_RESULT, _COST_OF_A_KEPT_BYTE = 0.2, 1e-5


class _Kind(NamedTuple):
    """One of the exports. `name` is the end of its address."""

    name: str
    cost_of_a_result: float
    make: Callable[[Request, Event, ClubDetails], Export]


class EventRoutes:
    def __init__(self, club: Club) -> None:
        self._club = club
        self._cache = ExportCache()

    def routes(self) -> list[Route]:
        route = partial(metered, self._club.limits, cost=5)
        kinds = (
            _Kind("transcript", _COST_OF_A_LISTED_RESULT, self._transcript),
            _Kind("pbn", _COST_OF_A_WRITTEN_BOARD, self._pbn),
            _Kind("standings.csv", 0, _standings_csv),
            _Kind("results.csv", _COST_OF_A_LISTED_RESULT, _results_csv),
            _Kind("usebio.xml", _COST_OF_A_WRITTEN_BOARD, _usebio),
            _Kind("deals.pbn", _COST_OF_A_LISTED_RESULT, _deals),
            _Kind("print", _COST_OF_A_PRINTED_RESULT, self._printout),
        )
        return [
            route("/api/events/{event}", self._view),
            route("/api/events/{event}/boards/{board:int}", self._traveller),
            route("/api/events/{event}/pairs/{pair:int}", self._card),
            route("/api/events/{event}/log", self._log),
            *(route(f"/api/events/{{event}}/{kind.name}", partial(self._export, kind)) for kind in kinds),
        ]

    async def _event(self, request: Request) -> Event:
        return await self._club.events.state(request.path_params["event"])

    async def _view(self, request: Request) -> Response:
        return with_etag(request, json_response(await self._club.events.view(request.path_params["event"])))

    async def _traveller(self, request: Request) -> Response:
        traveller = results.traveller(await self._event(request), request.path_params["board"])
        return with_etag(request, json_response(traveller))

    async def _card(self, request: Request) -> Response:
        card = results.score_card(await self._event(request), request.path_params["pair"])
        return with_etag(request, json_response(card))

    async def _log(self, request: Request) -> Response:
        return with_etag(request, json_response((await self._event(request)).log))

    async def _export(self, kind: _Kind, request: Request) -> Response:
        database, event_id = self._club.database, request.path_params["event"]
        database.set_aside.require_sound("event", event_id)
        club = await database.read_plainly(_details) if actor_of(request) else NO_CLUB
        numbers = await self._numbers(request) if kind.make is _usebio else {}
        edition = None if numbers else await database.read_plainly(partial(_edition, event_id=event_id))

        def made(event: Event, cost_of_a_result: float) -> Export:
            results.require_ranking(event)
            tables = event.published.results.values() if event.published else ()
            charge(request, self._club.limits, cost_of_a_result * sum(map(len, tables)))
            return kind.make(request, event, replace(club, numbers=numbers))

        async def made_from_the_journal() -> Export:
            """An event in memory may be a moment behind its rows, or in another server's."""
            event = (await journal.load(database, event_id)).event
            return made(event, kind.cost_of_a_result + _COST_OF_A_LOADED_RESULT)

        if edition is None:
            export = made(await self._event(request), kind.cost_of_a_result)
            return StreamingResponse(export.pieces, headers=export.headers)
        copy = self._cache.copy(event_id, (edition, club), kind.name, made_from_the_journal)
        # The page is sent as its boards are solved, so those who come for it first get no ETag.
        await copy.wait(for_all=kind.name != "print")
        headers = copy.headers
        if copy.etag:
            if unchanged := answers.not_modified(request, copy.etag):
                return unchanged
            headers = headers | {"etag": copy.etag, "content-length": str(len(copy.content))}
        charge(request, self._club.limits, _COST_OF_A_KEPT_BYTE * len(copy.content))
        return StreamingResponse(copy.read(), headers=headers)

    async def _numbers(self, request: Request) -> dict[str, str]:
        """The players' membership numbers, if whoever asks may know them."""
        actor = actor_of(request)
        if actor and actor.may_direct and (event := await self._event(request)).is_overseen_by(actor):
            players = event.players
            return await self._club.database.read_plainly(lambda rows: register.numbers(rows, players))
        return {}

    def _transcript(self, _: Request, event: Event, club: ClubDetails) -> Export:
        transcript = results.whole_transcript(event, self._club.services.dealer.signer)
        return _file(event, club, "transcript.json", [bytes(json_response(transcript).body).decode()])

    def _pbn(self, _: Request, event: Event, club: ClubDetails) -> Export:
        report, signer = _with_deals(event), self._club.services.dealer.signer
        transcript = None if event.prepared else results.whole_transcript(event, signer)
        return _file(event, club, "event.pbn", files.event_pbn(report, transcript, club))

    def _printout(self, request: Request, event: Event, club: ClubDetails) -> Export:
        solve = partial(self._club.advisor.analyse, address=str(address_of(request, self._club.limits)))

        def static(name: str) -> str:
            return str(request.app.url_path_for("_file", name=name))

        page = Printout(report_of(event), solve, static, club)
        # The second header asks nginx to pass each board on as it is solved.
        headers = {"content-type": "text/html; charset=utf-8", "x-accel-buffering": "no"}
        return Export(headers, page.pieces(), lambda: page.is_solved)


def _details(connection: Connection) -> ClubDetails:
    club = club_settings.read(connection) or ClubView()
    return ClubDetails(club.name, club.number, club_settings.zone_of(club))


def _edition(connection: Connection, event_id: str) -> tuple[int | None, int] | None:
    """What tells one state of a finished event's journal from every other. None for any other event."""
    marks = select(EVENTS.c.summary, EVENTS.c.last_seq, EVENTS.c.rewrites).where(EVENTS.c.id == event_id)
    row = connection.execute(marks).first() if is_storable(event_id) else None
    with suppress(ValueError):  # A summary that cannot be read harms only the lists.
        if row and EventSummary.model_validate_json(row.summary).stage == "finished":
            return row.last_seq, row.rewrites
    return None


def _deals(_: Request, event: Event, club: ClubDetails) -> Export:
    return _file(event, club, "deals.pbn", files.deals_pbn(_with_deals(event), club))


def _standings_csv(_: Request, event: Event, club: ClubDetails) -> Export:
    return _file(event, club, "standings.csv", [files.standings_csv(report_of(event), club)])


def _results_csv(_: Request, event: Event, club: ClubDetails) -> Export:
    return _file(event, club, "results.csv", [files.results_csv(report_of(event), club)])


def _usebio(_: Request, event: Event, club: ClubDetails) -> Export:
    if event.made_to_order:
        raise RefusedError("unproven", "this event's deals were made to order, so it has no USEBIO file")
    if not (report := report_of(event)).scored:
        raise RefusedError("not_revealed", "no board of this event has been scored and revealed yet")
    return _file(event, club, "usebio.xml", usebio_xml(report, club))


def _with_deals(event: Event) -> EventReport:
    if not (report := report_of(event)).boards:
        raise RefusedError("not_revealed", "no board of this event has been played and revealed yet")
    return report


def _file(event: Event, club: ClubDetails, kind: str, pieces: Iterable[str]) -> Export:
    name = answers.file_name(played_at(event), event.options.title, event.id, f"-{kind}", club.zone)
    return Export(answers.file_headers(name), answers.paced(pieces))

"""HTTP routes for finished boards: the board, its transcript, its files, and what the engines say of it."""

from collections.abc import AsyncIterator, Callable, Iterable, Iterator
from functools import partial
from typing import Any

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from overcall_protocol.dealing import Transcript
from overcall_protocol.formats import HandRecord, write_lin, write_pbn
from overcall_protocol.formats.pbn_writer import LINE_END
from overcall_protocol.rules import Auction, Card, Deal, Play, Side, parse_call
from overcall_protocol.wire import engine
from overcall_protocol.wire.views import FinishedBoard
from overcall_server.club import archive, auction_report
from overcall_server.club.club import Club
from overcall_server.duplicate.results import board_transcript
from overcall_server.gateways.answers import download, file_name, json_response, paced
from overcall_server.gateways.callers import address_of, charge, metered
from overcall_server.refusals import RefusedError
from overcall_server.tables.hand_records import hand_record
from overcall_server.tables.running.bots import DEADLINES_MS

_WRITERS: dict[str, Callable[[Iterable[HandRecord]], Iterator[str]]] = {"pbn": write_pbn, "lin": write_lin}
_COST_OF_A_LISTED_BOARD, _COST_OF_A_WRITTEN_BOARD = 0.2, 5
_COST_OF_ODDS = 20


class BoardRoutes:
    def __init__(self, club: Club) -> None:
        self._club = club

    def routes(self) -> list[Route]:
        route = partial(metered, self._club.limits)
        return [
            route("/api/boards/{board}", self._board),
            route("/api/boards/{board}/transcript", self._transcript),
            route("/api/boards/{board}/analysis", self._analysis),
            route("/api/boards/{board}/meanings", self._meanings),
            route("/api/boards/{board}/differences", self._differences),
            route("/api/boards/{board}/reasons/{position:int}", self._reason),
            route("/api/boards/{board}/reasons/play/{position:int}", self._card_reason),
            route("/api/boards/{board}/bots", self._bots),
            route("/api/boards/{board}/bots/reasons/{position:int}", self._bots_reason),
            route("/api/boards/{board}/odds/{side}", self._odds, _COST_OF_ODDS),
            route("/api/tables/{table}/boards", self._boards),
            *(route(f"/api/boards/{{board}}/{name}", self._board_file) for name in _WRITERS),
            *(route(f"/api/tables/{{table}}/{name}", self._table_file) for name in _WRITERS),
        ]

    def _address(self, request: Request) -> str:
        return str(address_of(request, self._club.limits))

    async def _find(self, request: Request) -> FinishedBoard:
        return await archive.board(self._club.database, request.path_params["board"])

    async def _board(self, request: Request) -> Response:
        return json_response(await self._find(request))

    async def _transcript(self, request: Request) -> Response:
        return json_response(await self._transcript_of(await self._find(request)))

    async def _transcript_of(self, board: FinishedBoard) -> Transcript:
        club = self._club
        if event_id := await archive.event_of(club.database, board.id):
            return board_transcript(await club.events.state(event_id), board.number, club.public_key)
        return await archive.transcript(club.database, board.id, club.public_key)

    async def _boards(self, request: Request) -> Response:
        table_id, after = request.path_params["table"], request.query_params.get("after")
        boards = await archive.boards_at(self._club.database, table_id, after)
        charge(request, self._club.limits, len(boards) * _COST_OF_A_LISTED_BOARD)
        return json_response(boards)

    async def _meanings(self, request: Request) -> Response:
        board = await self._find(request)
        return json_response(await self._club.meanings.meanings_of(board, self._address(request)))

    async def _differences(self, request: Request) -> Response:
        board = await self._find(request)
        charge(request, self._club.limits, len(board.notes.attempts) if board.notes else 0)
        return json_response(await self._club.comparer.differences(board, self._address(request)))

    async def _reason(self, request: Request) -> Response:
        board, position = await self._find(request), request.path_params["position"]
        if position >= len(board.calls):
            raise RefusedError("unknown_call", f"the board has {len(board.calls)} calls, counted from 0")
        made = board.calls[position]
        fields = _auction(board, position)
        fields.update(hand=Deal.parse(board.deal)[made.seat], call=made.call)
        return await self._reasoning(request, board, fields | {"seat": made.seat})

    async def _card_reason(self, request: Request) -> Response:
        """What a bot makes of a card, from no more than its player could see."""
        board, position = await self._find(request), request.path_params["position"]
        if position >= len(board.cards):
            raise RefusedError("unknown_card", f"{len(board.cards)} cards were played, counted from 0")
        deal, earlier = Deal.parse(board.deal), board.cards[:position]
        contract = Auction.of(board.dealer, [parse_call(made.call) for made in board.calls]).contract
        assert contract is not None
        seat = Play.of(contract, map(Card.parse, earlier)).decider
        fields = {
            "seat": seat,
            "hand": deal[seat],
            "dummy": deal[contract.dummy] if earlier else None,
            "cards": earlier,
            "card": board.cards[position],
            "deadline_ms": DEADLINES_MS["strong"],
        }
        return await self._reasoning(request, board, _auction(board) | fields)

    async def _reasoning(self, request: Request, board: FinishedBoard, fields: dict[str, Any]) -> Response:
        question = engine.ReasonRequest(**fields, systems=board.systems, scoring=board.scoring)
        club, address = self._club, self._address(request)
        reasoning = await club.advisor.consult(question, engine.Reasoning, address=address, background=True)
        changed = (await club.meanings.meanings_of(board, address)).changed
        return json_response({"reason": reasoning.reason, "changed": changed})

    async def _analysis(self, request: Request) -> Response:
        board = await self._find(request)
        fields = _auction(board) | {"deal": board.deal, "cards": board.cards}
        question = engine.AnalyseRequest.model_validate(fields)
        return json_response(await self._club.advisor.analyse(question, self._address(request)))

    async def _bots(self, request: Request) -> Response:
        board = await self._find(request)
        return json_response(
            await auction_report.bot_auction(board, self._club.advisor, self._address(request))
        )

    async def _bots_reason(self, request: Request) -> Response:
        board, position = await self._find(request), request.path_params["position"]
        advisor, address = self._club.advisor, self._address(request)
        calls = (await auction_report.bot_auction(board, advisor, address)).calls
        if position >= len(calls):
            raise RefusedError("unknown_call", f"the bots make {len(calls)} calls, counted from 0")
        fields = auction_report.turn_to_call(board, calls[:position]) | {"call": calls[position].call}
        question = engine.ReasonRequest(**fields)
        return json_response(
            await advisor.consult(question, engine.Reasoning, address=address, background=True)
        )

    async def _odds(self, request: Request) -> Response:
        board, side, most = (
            await self._find(request),
            request.path_params["side"],
            auction_report.MOST_LAYOUTS,
        )
        layouts = request.query_params.get("layouts", str(most))
        if side not in ("ns", "ew") or layouts not in map(str, range(1, most + 1)):
            raise RefusedError("bad_message", f"ask for the side ns or ew, and from 1 to {most} layouts")
        advisor, address = self._club.advisor, self._address(request)
        return json_response(await auction_report.odds(board, Side(side), int(layouts), advisor, address))

    async def _board_file(self, request: Request) -> Response:
        board = await self._find(request)
        return _download(request, board, f"board {board.number}", self._written(request, [board]))

    async def _table_file(self, request: Request) -> Response:
        database, table_id = self._club.database, request.path_params["table"]
        first = await archive.boards_at(database, table_id)
        if not first:
            raise RefusedError("unknown_board", "this table has not finished a board yet")

        async def pages() -> AsyncIterator[str]:
            page = first
            while page:
                async for text in self._written(request, page):
                    yield text
                page = await archive.boards_at(database, table_id, page[-1].id)
                if page and _format(request) == "pbn":
                    yield LINE_END

        return _download(request, first[0], "table", pages())

    async def _written(self, request: Request, boards: list[FinishedBoard]) -> AsyncIterator[str]:
        charge(request, self._club.limits, len(boards) * _COST_OF_A_WRITTEN_BOARD)
        records = [
            hand_record(each, await self._transcript_of(each) if each.lock else None) for each in boards
        ]
        async for text in paced(_WRITERS[_format(request)](records)):
            yield text


def _auction(board: FinishedBoard, calls: int | None = None) -> dict[str, Any]:
    made = [call.call for call in board.calls[:calls]]
    return {"dealer": board.dealer, "vulnerable": board.vulnerable, "calls": made}


def _format(request: Request) -> str:
    return request.url.path.rpartition("/")[2]


def _download(request: Request, first: FinishedBoard, title: str, text: AsyncIterator[str]) -> Response:
    return download(file_name(first.finished_at, title, first.id, f".{_format(request)}"), text)

"""What a viewer is shown of a table: built up from what is allowed, never cut down from the whole.

A view is written straight as the JSON of `wire.views`, since models for four viewers would cost more than
all the rest of a move. The models that bots and onlookers get are read from that same JSON. Only seats,
cards, calls and numbers are put into it by hand: all other text goes through `_json` or a model.
"""

from collections.abc import Iterable, Mapping
from itertools import filterfalse

from pydantic_core import to_json

from overcall_protocol.rules import SEATS, Auction, Board, Deal, Seat, Strain, Trick
from overcall_protocol.wire.engine import Scoring, Systems
from overcall_protocol.wire.views import (
    BoardView,
    CallView,
    FinishedBoard,
    Options,
    Outcome,
    OwnScore,
    Person,
    Player,
    ProgramSeat,
    RequestView,
    SittingView,
    TableSummary,
    TableView,
    Tally,
)
from overcall_server.tables.events import Claimed
from overcall_server.tables.legal import QUOTED, Choices, quoted
from overcall_server.tables.memo import Memo
from overcall_server.tables.sights import visible_hands
from overcall_server.tables.state import (
    PROGRAM_IDS,
    Dealing,
    Request,
    Sights,
    Sitting,
    Table,
    TableBoard,
    slot_of,
)

_BOOLEANS = ("false", "true")
_NO_SCORE = OwnScore().model_dump_json()


def table_view(table: Table, viewer: str) -> TableView:
    """The table as the person with this id may see it."""
    return TableView.model_validate_json(Scene(table, Memo()).shown_to(viewer))


def board_view(table: Table, board: TableBoard, seat: Seat | None, visible: frozenset[Seat]) -> BoardView:
    """The board from a seat, or from none, for somebody who has been shown the `visible` hands."""
    return BoardView.model_validate_json(BoardScene(table, board, Memo()).shown_to(seat, visible))


class Scene:
    """A table at one moment. What everybody sees is written once, and `memo` keeps it for later moments."""

    __slots__ = ("_board", "_choices", "_public", "_scores", "_seats", "_table")

    def __init__(self, table: Table, memo: Memo) -> None:
        self._table = table
        live = table.live_board
        finished = table.finished and live is None and table.dealing is None
        house = memo.of(
            _house,
            table.id,
            table.options,
            table.host,
            table.programs,
            table.systems,
            table.tally,
            finished,
            0 if table.sitting else len(table.prepared),
        )
        present, sights = tuple(table.present.values()), live.sights if live else None
        people = memo.of(_people, table.seats, present, table.away, table.ready, table.booked, sights)
        revealed = table.sitting is not None and table.board is not None and table.board.is_public
        sitting = memo.of(_sitting, table.sitting, revealed) if table.sitting else "null"
        self._public = f'{house},{people},"sitting":{sitting}'
        self._board = BoardScene(table, table.board, memo) if table.board else None
        self._seats = memo.of(_seats_by_id, table.seats)
        self._scores = memo.of(_scores, table.scores)
        self._choices = Choices(table)

    def shown_to(self, viewer: str) -> str:
        """The `TableView` of the person with this id."""
        table = self._table
        seat, board = self._seats.get(viewer), "null"
        if self._board and table.board:
            board = self._board.shown_to(seat, visible_hands(table.board, viewer))
        dealing = _dealing(table.dealing, table.next_board, viewer) if table.dealing else "null"
        legal = self._choices.open_to(viewer, seat)
        return (
            f'{{{self._public},"seat":{QUOTED[seat]},"score":{self._scores.get(viewer, _NO_SCORE)},'
            f'"dealing":{dealing},"board":{board},"legal":{legal}}}'
        )


class BoardScene:
    """A board at one moment. Hands and players' own words are all that differs between its viewers."""

    __slots__ = ("_calls", "_hands", "_public")

    def __init__(self, table: Table, board: TableBoard, memo: Memo) -> None:
        game, play, over = board.game, board.game.play, board.ended_at is not None
        self._calls = memo.of(_calls_by_listener, board.calls, over and not board.sealed)
        cards = list(map(quoted, game.cards))
        is_played = set(cards).__contains__
        self._hands = [
            (seat, dealt, f"{QUOTED[seat]}:[{','.join(filterfalse(is_played, held))}]")
            for seat, dealt, held in memo.of(_hands, game.deal)
        ]
        trick, last_trick, ns, ew = "null", "null", 0, 0
        if play:
            phase, turn, declarer = "play", play.turn, play.contract.declarer
            if not over:
                trick = _trick(play.current, None)
            if play.finished:
                last_trick = memo.of(_trick, play.finished[-1], play.contract.bid.strain)
            ns, ew = play.declarer_tricks, play.defender_tricks
            if declarer.number % 2:
                ns, ew = ew, ns
        else:
            phase, turn, declarer = "auction", game.auction.turn, None
        self._public = (
            f"{memo.of(_heading, board.id, game.board, board.systems, board.lock)},"
            f'"phase":"{"over" if over else phase}","step":{board.step},'
            f'"turn":{QUOTED[None if over else turn]},'
            f'"contract":{memo.of(_contract_json, game.auction)},"declarer":{QUOTED[declarer]},'
            f'"taken_over":{_BOOLEANS[table.taken_over]},"kibitzed":{_BOOLEANS[bool(board.sights.kibitzers)]},'
            f'"cards":[{",".join(cards)}],"trick":{trick},"last_trick":{last_trick},'
            f'"tricks":{{"ns":{ns},"ew":{ew}}},'
            f'"request":{_request(board.request).model_dump_json() if board.request else "null"},'
            f'"stall":{_json(table.stall) if board.stall else "null"},'
            f'"outcome":{_outcome(board).model_dump_json() if over else "null"}'
        )

    def shown_to(self, seat: Seat | None, visible: frozenset[Seat]) -> str:
        """The `BoardView` from a seat, or from none, with the `visible` hands and no other."""
        hands = remaining = ""
        for place, dealt, left in self._hands:
            if place in visible:
                hands, remaining = f"{hands},{dealt}", f"{remaining},{left}"
        calls = self._calls[seat]
        return f'{{{self._public},"hands":{{{hands[1:]}}},"remaining":{{{remaining[1:]}}},"calls":{calls}}}'


def _json(value: object) -> str:
    return to_json(value).decode()


def _house(
    table_id: str,
    options: Options,
    host: str | None,
    programs: Mapping[Seat, ProgramSeat],
    systems: Systems,
    tally: Tally,
    finished: bool,
    prepared: int,
) -> str:
    return (
        f'"id":{_json(table_id)},"options":{options.model_dump_json()},"host":{_json(host)},'
        f'"systems":{systems.model_dump_json()},"tally":{tally.model_dump_json()},'
        f'"finished":{_BOOLEANS[finished]},"prepared":{prepared},"programs":{_json(programs)}'
    )


def _people(
    seats: Mapping[Seat, Player],
    present: tuple[Person, ...],
    away: Mapping[Seat, str],
    ready: frozenset[str],
    booked: Mapping[Seat, Person],
    sights: Sights | None,
) -> str:
    connected, seated = {person.id for person in present}, {player.id for player in seats.values()}
    shown: dict[str, object] = dict.fromkeys("NESW")
    for seat, player in seats.items():
        shown[seat] = {
            "id": player.id,
            "name": player.name,
            "bot": player.bot,
            "connected": player.bot is not None or player.id in connected,
            "away": seat in away,
            "ready": player.bot is not None or player.id in ready,
        }
    spectators = [{"id": person.id, "name": person.name} for person in present if person.id not in seated]
    seen = _hands_seen(sights, sorted(connected - seated - PROGRAM_IDS)) if sights else {}
    return (
        f'"seats":{_json(shown)},"spectators":{_json(spectators)},'
        f'"hands_seen":{_json(seen)},"booked":{_json(booked)}'
    )


def _hands_seen(sights: Sights, spectators: Iterable[str]) -> dict[str, list[Seat]]:
    shown = {each: SEATS if each in sights.kibitzers else sights.private.get(each, ()) for each in spectators}
    return {each: [seat for seat in SEATS if seat in seats] for each, seats in shown.items() if seats}


def _scores(scores: Mapping[str, OwnScore]) -> dict[str, str]:
    return {player_id: score.model_dump_json() for player_id, score in scores.items()}


def _sitting(sitting: Sitting, revealed: bool) -> str:
    assigned = sitting.assigned
    return SittingView(
        event=assigned.event,
        round=assigned.round,
        table=assigned.table,
        ns=assigned.ns,
        ew=assigned.ew,
        boards=tuple(board.number for board in assigned.boards),
        paused=sitting.paused,
        time_up=sitting.time_up,
        revealed=revealed,
    ).model_dump_json()


def _seats_by_id(seats: Mapping[Seat, Player]) -> dict[str, Seat]:
    return {player.id: seat for seat, player in seats.items()}


def _dealing(dealing: Dealing, number: int, viewer: str) -> str:
    seat, stage = dealing.invitation_of(viewer), "seed" if dealing.lock else "commit"
    slot = str(slot_of(seat)) if seat else None
    return _json({"set": dealing.set_id, "board": number, "stage": stage, "slot": slot})


def _heading(board_id: str, printed: Board, systems: Systems, lock: str | None) -> str:
    return (
        f'"id":{_json(board_id)},"number":{printed.number},"dealer":{QUOTED[printed.dealer]},'
        f'"vulnerable":{_json(printed.vulnerable)},"systems":{systems.model_dump_json()},"lock":{_json(lock)}'
    )


def _hands(deal: Deal) -> list[tuple[Seat, str, tuple[str, ...]]]:
    """Each seat, its entry in `hands`, and its cards from the top. None of it is public."""
    return [(seat, f'"{seat}":"{deal[seat]}"', tuple(map(quoted, deal[seat]))) for seat in SEATS]


def hears_words(listener: Seat | None, caller: Seat) -> bool:
    """During a board, a player's own alert is for the opponents, and never for partner or a spectator."""
    return listener is not None and listener is not caller.partner


def _calls_by_listener(calls: tuple[CallView, ...], public: bool) -> dict[Seat | None, str]:
    listeners = (*SEATS, None)
    if public or not any([call.words for call in calls]):  # noqa: C419
        return dict.fromkeys(listeners, f"[{','.join([_call(call, True) for call in calls])}]")
    return {
        listener: f"[{','.join([_call(call, hears_words(listener, call.seat)) for call in calls])}]"
        for listener in listeners
    }


def _call(call: CallView, with_words: bool) -> str:
    meaning = call.meaning.model_dump_json() if call.meaning else "null"
    words = call.words.model_dump_json() if call.words and with_words else "null"
    return (
        f'{{"seat":{QUOTED[call.seat]},"call":"{call.call}","by_bot":{_BOOLEANS[call.by_bot]},'
        f'"meaning":{meaning},"words":{words}}}'
    )


def _trick(trick: Trick, finished_in: Strain | None) -> str:
    winner = None if finished_in is None else trick.winner(finished_in)
    cards = ",".join(map(quoted, trick.cards))
    return f'{{"leader":{QUOTED[trick.leader]},"cards":[{cards}],"winner":{QUOTED[winner]}}}'


def _texts(things: Iterable[object]) -> tuple[str, ...]:
    return tuple(map(str, things))


def _contract(auction: Auction) -> str | None:
    return str(auction.contract or "Pass") if auction.is_over else None


def _contract_json(auction: Auction) -> str:
    return _json(_contract(auction))


def _request(request: Request) -> RequestView:
    asked = request.asked
    if isinstance(asked, Claimed):
        return RequestView(kind="claim", seat=asked.seat, waiting=request.waiting, tricks=asked.tricks)
    return RequestView(kind="undo", seat=asked.seat, waiting=request.waiting)


def _outcome(board: TableBoard) -> Outcome:
    game = board.game
    return Outcome(
        end="abandoned"
        if board.abandoned
        else "claim"
        if game.claim
        else "played"
        if game.play
        else "passed",
        tricks=game.tricks,
        score_ns=game.score_ns,
    )


def table_summary(table: Table) -> TableSummary:
    seats = {seat: table.seats.get(seat) for seat in SEATS}
    return TableSummary(
        id=table.id, title=table.options.title, seats=seats, systems=table.systems, tally=table.tally
    )


def finished_board(board: TableBoard, players: Mapping[Seat, Player], scoring: Scoring) -> FinishedBoard:
    assert board.ended_at is not None
    game = board.game
    return FinishedBoard(
        id=board.id,
        number=game.board.number,
        dealer=game.board.dealer,
        vulnerable=game.board.vulnerable,
        deal=str(game.deal),
        players=dict(players),
        systems=board.systems,
        scoring=scoring,
        calls=board.calls,
        cards=_texts(game.cards),
        contract=_contract(game.auction),
        declarer=game.contract.declarer if game.contract else None,
        outcome=_outcome(board),
        lock=board.lock,
        finished_at=board.ended_at,
    )

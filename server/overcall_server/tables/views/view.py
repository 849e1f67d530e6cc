"""What a viewer is shown of a table: built up from what is allowed, never cut down from the whole.

A view is filled as a dictionary with the fields of its model in `wire.views`, since models for four viewers
would cost more than all the rest of a move. The models that bots and onlookers get are read from its JSON.
"""

from collections.abc import Iterable, Mapping

from msgspec import Raw
from msgspec.json import Encoder

from overcall_protocol.rules import SEATS, Game, Seat, Trick
from overcall_protocol.wire.engine import Scoring
from overcall_protocol.wire.views import (
    BoardView,
    End,
    FinishedBoard,
    Outcome,
    OwnScore,
    Person,
    Player,
    RequestView,
    TableSummary,
    TableView,
)
from overcall_server.tables.machine.state import (
    PROGRAM_IDS,
    Dealing,
    Dispute,
    EventTable,
    Request,
    Table,
    TableBoard,
    Visibility,
    slot_of,
)
from overcall_server.tables.machine.table_facts import Claimed
from overcall_server.tables.machine.visibility import visible_hands
from overcall_server.tables.views.legal import Choices, text_of
from overcall_server.tables.views.lesson import lesson_at_table

Fields = dict[str, object]
encode = Encoder(enc_hook=vars).encode
"""Writes JSON, with a model as its fields. It is slow to recognise one, so a viewer's own part has none."""
_NO_SCORE = OwnScore()


def table_view(table: Table, viewer: str) -> TableView:
    """The table as the person with this id may see it."""
    return TableView.model_validate_json(bytes(TableViews(table).shown_to(viewer)))


def board_view(table: Table, board: TableBoard, seat: Seat | None, visible: frozenset[Seat]) -> BoardView:
    """The board from a seat, or from none, for somebody who has been shown the `visible` hands."""
    return BoardView.model_validate_json(bytes(BoardViews(table, board).shown_to(seat, visible)))


class TableViews:
    """The views of a table at one moment. What everybody sees is worked out once.

    Most changes are one call or card, so what that leaves alone is taken from the views `before`.
    """

    __slots__ = ("_board", "_choices", "_public", "_seats", "_table")

    _board: "BoardViews | None"
    _public: bytes
    _seats: dict[str, Seat]
    _table: Table

    def __init__(self, table: Table, before: "TableViews | None" = None) -> None:
        self._table, self._choices = table, Choices(table)
        self._board = (
            BoardViews(table, table.board, before._board if before else None) if table.board else None
        )
        if before and _differs_only_in_play(table, before._table):
            self._seats, self._public = before._seats, before._public
            return
        self._seats = seated = {player.id: seat for seat, player in table.seats.items()}
        spectators = [person for person in table.present.values() if person.id not in seated]
        live = table.live_board
        public = {
            "id": table.id,
            "options": table.options,
            "host": table.host,
            "seats": _seats(table),
            "programs": table.programs,
            "spectators": spectators,
            "hands_seen": _hands_seen(live.visibility, spectators) if live and spectators else {},
            "booked": table.booked,
            "systems": table.systems_in_force,
            "links": table.links,
            "tally": table.tally,
            "finished": table.is_over,
            "prepared": 0 if table.sitting else len(table.prepared),
            "sitting": table.sitting and _sitting(table.sitting, table.board),
        }
        self._public = encode(public)

    def shown_to(self, viewer: str) -> Raw:
        """The `TableView` of the person with this id."""
        table, seat = self._table, self._seats.get(viewer)
        own: Fields = {
            "seat": seat,
            "score": vars(table.scores.get(viewer, _NO_SCORE)),
            "dealing": table.dealing and _dealing(table.dealing, table.next_board, viewer),
            "board": self._board and self._board.shown_to(seat, visible_hands(self._board.board, viewer)),
            "legal": self._choices.open_to(viewer, seat),
        }
        if lesson := table.lesson:
            own["lesson"] = lesson_at_table(lesson, table.board, seat)
        return _joined(self._public, own)


class BoardViews:
    """The views of a board at one moment. Hands and players' own words are all that differs between them."""

    __slots__ = ("_calls", "_cards", "_hands", "_has_words", "_public", "board")

    _calls: Raw
    _cards: list[str]
    _hands: list[tuple[Seat, str, list[str]]]
    _has_words: bool
    board: TableBoard

    def __init__(self, table: Table, board: TableBoard, before: "BoardViews | None" = None) -> None:
        game, play, over = board.game, board.game.play, board.ended_at is not None
        self.board = board
        if before and before.board.calls is board.calls:
            self._calls, self._has_words = before._calls, before._has_words
        else:
            self._calls, self._has_words = Raw(encode(board.calls)), any(call.words for call in board.calls)
        earlier = before.board.game if before else None
        if (
            before
            and earlier
            and earlier.deal is game.deal
            and earlier.cards == game.cards[: len(earlier.cards)]
        ):
            self._cards, self._hands = before._cards, before._hands
        else:
            self._cards = []
            self._hands = [(seat, str(game.deal[seat]), [*map(text_of, game.deal[seat])]) for seat in SEATS]
        for card in map(text_of, game.cards[len(self._cards) :]):
            self._cards = [*self._cards, card]
            self._hands = [
                (seat, dealt, [*filter(card.__ne__, left)] if card in left else left)
                for seat, dealt, left in self._hands
            ]
        won = (play.declarer_tricks, play.defender_tricks) if play else (0, 0)
        ns, ew = won[::-1] if play and play.contract.declarer.number % 2 else won
        public = {
            "id": board.id,
            "number": game.board.number,
            "dealer": game.board.dealer,
            "vulnerable": game.board.vulnerable,
            "systems": board.systems,
            "lock": board.lock,
            "phase": "over" if over else "play" if play else "auction",
            "step": board.step,
            "turn": None if over else (play or game.auction).turn,
            "contract": _contract(game),
            "declarer": play and play.contract.declarer,
            "taken_over": table.taken_over,
            "kibitzed": bool(board.visibility.kibitzers),
            "cards": self._cards,
            "trick": _trick(play.current, None) if play and not over else None,
            "last_trick": _trick(play.finished[-1], play.current.leader) if play and play.finished else None,
            "tricks": {"ns": ns, "ew": ew},
            "request": board.request and _request(board.request),
            "dispute": board.dispute and _dispute(table, board.dispute),
            "stall": table.stall if board.stall else None,
            "repeats": board.start and board.start.repeats,
            "bidding_only": board.bidding_only,
            "outcome": _outcome(board) if over else None,
        }
        self._public = encode(public)

    def shown_to(self, seat: Seat | None, visible: frozenset[Seat]) -> Raw:
        """The `BoardView` from a seat, or from none, with the `visible` hands and no other."""
        hands, remaining = {}, {}
        for place, dealt, left in self._hands:
            if place in visible:
                hands[place], remaining[place] = dealt, left
        own: Fields = {"calls": self._calls, "hands": hands, "remaining": remaining}
        if self._has_words and not self.board.is_public:
            own["calls"] = [
                call if hears_words(seat, call.seat) else call.model_copy(update={"words": None})
                for call in self.board.calls
            ]
        return _joined(self._public, own)


def _differs_only_in_play(table: Table, before: Table) -> bool:
    """Whether both are in mid-board, and the same in everything but that board's calls and cards."""
    now, then = table.live_board, before.live_board
    if now is None or then is None or now.visibility is not then.visibility:
        return False
    return vars(table) | {"seq": before.seq, "board": then} == vars(before)


def _joined(public: bytes, own: Mapping[str, object]) -> Raw:
    """One JSON object, of the fields that were written for everybody and those of one viewer."""
    return Raw(b"%b,%b" % (public[:-1], encode(own)[1:]))


def _seats(table: Table) -> dict[Seat, Fields | None]:
    shown: dict[Seat, Fields | None] = dict.fromkeys(SEATS)
    for seat, player in table.seats.items():
        shown[seat] = {
            "id": player.id,
            "name": player.name,
            "bot": player.bot,
            "connected": player.bot is not None or player.id in table.present,
            "away": seat in table.away,
            "ready": player.bot is not None or player.id in table.ready,
        }
    return shown


def _hands_seen(visibility: Visibility, spectators: Iterable[Person]) -> dict[str, list[Seat]]:
    ids = sorted({person.id for person in spectators} - PROGRAM_IDS)
    shown = {
        each: SEATS if each in visibility.kibitzers else visibility.private.get(each, ()) for each in ids
    }
    return {each: [seat for seat in SEATS if seat in seats] for each, seats in shown.items() if seats}


def _sitting(sitting: EventTable, board: TableBoard | None) -> Fields:
    assigned = sitting.assigned
    return {
        "event": assigned.event,
        "round": assigned.round,
        "table": assigned.table,
        "ns": assigned.ns,
        "ew": assigned.ew,
        "boards": [each.number for each in assigned.boards],
        "paused": sitting.paused,
        "time_up": sitting.time_up,
        "revealed": board is not None and board.is_public,
        "attended": sitting.attended,
    }


def _dealing(dealing: Dealing, number: int, viewer: str) -> Fields:
    seat, stage = dealing.invitation_of(viewer), "seed" if dealing.lock else "commit"
    return {"set": dealing.set_id, "board": number, "stage": stage, "slot": seat and str(slot_of(seat))}


def hears_words(listener: Seat | None, caller: Seat) -> bool:
    """Whether a seat is shown the caller's own alert during a board. Partner and spectators never are."""
    return listener is not None and listener is not caller.partner


def _trick(trick: Trick, winner: Seat | None) -> Fields:
    return {"leader": trick.leader, "cards": [*map(text_of, trick.cards)], "winner": winner}


def _contract(game: Game) -> str | None:
    return str(game.play.contract) if game.play else "Pass" if game.auction.is_over else None


def _request(request: Request) -> RequestView:
    asked = request.asked
    if isinstance(asked, Claimed):
        return RequestView(kind="claim", seat=asked.seat, waiting=request.waiting, tricks=asked.tricks)
    return RequestView(
        kind="undo",
        seat=asked.seat,
        waiting=request.waiting,
        calls_kept=asked.calls_kept,
        cards_kept=asked.cards_kept,
    )


def _dispute(table: Table, dispute: Dispute) -> Fields:
    return {"seat": dispute.seat, "tricks": dispute.tricks, "waiting": table.yet_to_agree}


def _outcome(board: TableBoard) -> Outcome:
    game = board.game
    return Outcome(end=_end(board), tricks=game.tricks, score_ns=game.score_ns)


def _end(board: TableBoard) -> End:
    if board.abandoned:
        return "abandoned"
    if board.game.play is None:
        return "passed"
    return "bid" if not board.game.is_over else "claim" if board.game.claim else "played"


def table_summary(table: Table) -> TableSummary:
    seats = {seat: table.seats.get(seat) for seat in SEATS}
    return TableSummary(
        id=table.id,
        title=table.options.title,
        seats=seats,
        systems=table.systems_in_force,
        tally=table.tally,
        finished=table.is_over,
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
        cards=tuple(map(text_of, game.cards)),
        contract=_contract(game),
        declarer=game.contract.declarer if game.contract else None,
        outcome=_outcome(board),
        lock=board.lock,
        finished_at=board.ended_at,
        silent=board.silent,
        notes=board.script.notes if board.script else None,
    )

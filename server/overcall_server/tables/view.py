"""What a viewer is shown of a table: built up from what is allowed, never cut down from the whole."""

from collections.abc import Iterable, Iterator

from overcall_protocol.rules import SEATS, Play, Seat, Side, Trick
from overcall_protocol.wire.views import (
    BoardView,
    CallView,
    DealingView,
    FinishedBoard,
    Legal,
    Outcome,
    RequestView,
    SeatView,
    TableSummary,
    TableView,
    TrickView,
)
from overcall_server.tables import moves, seating
from overcall_server.tables.dealer import finishers
from overcall_server.tables.events import Claimed
from overcall_server.tables.sights import visible_hands
from overcall_server.tables.state import Dealing, Request, Table, TableBoard, slot_of


def table_view(table: Table, viewer: str) -> TableView:
    """The table as the person with this id may see it."""
    seat, board = table.seat_of(viewer), table.board
    seated = {player.id for player in table.seats.values()}
    return TableView(
        id=table.id,
        options=table.options,
        host=table.host,
        seats={place: _seat_view(table, place) for place in SEATS},
        spectators=tuple(person for person in table.present.values() if person.id not in seated),
        systems=table.systems,
        tally=table.tally,
        finished=table.finished and table.live_board is None and table.dealing is None,
        prepared=len(table.prepared),
        seat=seat,
        dealing=_dealing_view(table, table.dealing, viewer) if table.dealing else None,
        board=board_view(table, board, seat, visible_hands(board, viewer)) if board else None,
        legal=_legal(table, viewer, seat),
    )


def _seat_view(table: Table, seat: Seat) -> SeatView | None:
    player = table.seats.get(seat)
    if player is None:
        return None
    is_bot = player.bot is not None
    return SeatView(
        id=player.id,
        name=player.name,
        bot=player.bot,
        connected=is_bot or player.id in table.present,
        away=seat in table.away,
        ready=is_bot or player.id in table.ready,
    )


def _dealing_view(table: Table, dealing: Dealing, viewer: str) -> DealingView:
    seat = dealing.invitation_of(viewer)
    return DealingView(
        set=dealing.set_id,
        board=table.next_board,
        stage="seed" if dealing.lock else "commit",
        slot=str(slot_of(seat)) if seat else None,
    )


def board_view(table: Table, board: TableBoard, seat: Seat | None, visible: frozenset[Seat]) -> BoardView:
    """The board from a seat, or from none, for somebody who has been shown the `visible` hands."""
    game, play, over = board.game, board.game.play, board.ended_at is not None
    hands = {place: game.deal[place] for place in SEATS if place in visible}
    return BoardView(
        id=board.id,
        number=game.board.number,
        dealer=game.board.dealer,
        vulnerable=game.board.vulnerable,
        systems=board.systems,
        lock=board.lock,
        phase="over" if over else "play" if play else "auction",
        step=board.step,
        turn=None if over else play.turn if play else game.auction.turn,
        hands={place: str(hand) for place, hand in hands.items()},
        remaining={place: _texts(play.remaining(hand) if play else hand) for place, hand in hands.items()},
        calls=board.calls if over else tuple(_call_view(call, seat) for call in board.calls),
        contract=_contract(board),
        declarer=play.contract.declarer if play else None,
        taken_over=table.taken_over,
        kibitzed=bool(board.sights.kibitzers),
        cards=_texts(game.cards),
        trick=_trick_view(play.current) if play and not over else None,
        last_trick=_trick_view(play.finished[-1], play) if play and play.finished else None,
        tricks={side: _tricks_won(play, side) for side in Side},
        request=_request_view(board.request) if board.request else None,
        outcome=_outcome(board) if over else None,
    )


def hears_words(listener: Seat | None, caller: Seat) -> bool:
    """During a board, a player's own alert is for the opponents, and never for partner or a spectator."""
    return listener is not None and listener is not caller.partner


def _call_view(call: CallView, seat: Seat | None) -> CallView:
    return (
        call
        if call.words is None or hears_words(seat, call.seat)
        else call.model_copy(update={"words": None})
    )


def _texts(things: Iterable[object]) -> tuple[str, ...]:
    return tuple(map(str, things))


def _contract(board: TableBoard) -> str | None:
    game = board.game
    return str(game.contract) if game.contract else "Pass" if game.auction.is_over else None


def _trick_view(trick: Trick, finished_in: Play | None = None) -> TrickView:
    winner = trick.winner(finished_in.contract.bid.strain) if finished_in else None
    return TrickView(leader=trick.leader, cards=_texts(trick.cards), winner=winner)


def _tricks_won(play: Play | None, side: Side) -> int:
    if play is None:
        return 0
    return play.declarer_tricks if side is play.contract.declarer.side else play.defender_tricks


def _request_view(request: Request) -> RequestView:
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


def _legal(table: Table, viewer: str, seat: Seat | None) -> Legal:
    board, role = table.live_board, table.role_of(seat) if seat else None
    calls: tuple[str, ...] = ()
    cards: tuple[str, ...] = ()
    claim = None
    commands = list(_table_commands(table, viewer, seat))
    if board and role:
        commands += _board_commands(table, board, role)
    if board and role and not board.request:
        game, play = board.game, board.game.play
        if game.decider is role:
            calls, cards = _texts(game.auction.legal_calls()), _texts(game.legal_cards())
        if play and play.cards and role is not play.contract.dummy:
            claim = (play.declarer_tricks, play.declarer_tricks + play.tricks_left)
    seats = seating.open_seats(table, viewer)
    return Legal(calls=calls, cards=cards, claim=claim, seats=seats, commands=tuple(commands))


def _table_commands(table: Table, viewer: str, seat: Seat | None) -> Iterator[str]:
    if seat:
        yield "stand"
        yield "come_back" if seat in table.away else "step_away"
    if table.live_board is None and table.board and not table.finished and viewer not in table.ready:
        yield "ready"
    if table.live_board and table.host == viewer:
        yield "abandon"
    if table.dealing and (invited := table.dealing.invitation_of(viewer)):
        if table.dealing.owes_commitment(invited):
            yield "commit"
        if table.dealing.owes_seed(invited):
            yield "seed"


def _board_commands(table: Table, board: TableBoard, role: Seat) -> Iterator[str]:
    if board.request:
        if role in board.request.waiting:
            yield "answer"
        if role is board.request.asked.seat:
            yield "withdraw"
        return
    if moves.undo_point(table, board.game, role):
        yield "ask_undo"
    if moves.may_take_over(table, board.game, role):
        yield "take_over"
    if table.options.hints and board.game.decider is role:
        yield "hint"


def table_summary(table: Table) -> TableSummary:
    seats = {seat: table.seats.get(seat) for seat in SEATS}
    return TableSummary(
        id=table.id, title=table.options.title, seats=seats, systems=table.systems, tally=table.tally
    )


def finished_board(table: Table) -> FinishedBoard:
    """The board that has just ended."""
    board = table.board
    assert board is not None
    assert board.ended_at is not None
    game = board.game
    return FinishedBoard(
        id=board.id,
        number=game.board.number,
        dealer=game.board.dealer,
        vulnerable=game.board.vulnerable,
        deal=str(game.deal),
        players=finishers(table),
        systems=board.systems,
        scoring=table.options.scoring,
        calls=board.calls,
        cards=_texts(game.cards),
        contract=_contract(board),
        declarer=game.contract.declarer if game.contract else None,
        outcome=_outcome(board),
        lock=board.lock,
        finished_at=board.ended_at,
    )

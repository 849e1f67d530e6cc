"""The director's screen: a line for each table, and all of the one that they have gone to."""

from collections.abc import Iterator, Mapping
from typing import Any

from overcall_protocol.rules import SEATS
from overcall_protocol.wire.directing_views import BoardLine, TableStatus, TalkLine, Visit
from overcall_protocol.wire.views import BoardView
from overcall_server.duplicate.actor import Actor
from overcall_server.duplicate.directing import calls, knowledge, views
from overcall_server.duplicate.directing.questions import questions_of
from overcall_server.duplicate.state import Event
from overcall_server.tables.machine import orders
from overcall_server.tables.machine.state import Table, TableBoard
from overcall_server.tables.views.view import board_view


def table_lines(
    event: Event, director: Actor, tables: Mapping[str, Table], moved_at: Mapping[str, float]
) -> tuple[TableStatus, ...]:
    """`moved_at` has the time of each table's last move, by its id."""
    lines = []
    for pairing, table_id in (
        zip(event.round.pairings, event.tables, strict=True) if event.stage == "round" else ()
    ):
        number, table = pairing.table, tables.get(table_id)
        line: dict[str, Any] = {"phase": "hidden"}
        if number in event.lost_tables:
            line = {"phase": "damaged"}
        elif knowledge.may_know(event, director, _board_number(event, number, table), number):
            line = state_of_play(table, moved_at.get(table_id)) if table else {"phase": "waiting"}
        people = [seat for seat in SEATS if table and table.person_at(seat)]
        lines.append(
            TableStatus(
                number=number,
                ns=pairing.ns,
                ew=pairing.ew,
                disconnected=tuple(
                    seat for seat in people if table and table.seats[seat].id not in table.present
                ),
                players=table.finishers if table and table.lesson else None,
                extra_seconds=views.extra_seconds(event, number),
                clock_stopped=views.is_clock_stopped(event, number),
                time_up=event.is_time_up_at(number),
                **line,
            )
        )
    return tuple(lines)


def _board_number(event: Event, number: int, table: Table | None) -> int:
    return table.board.game.board.number if table and table.board else event.boards_at(number)[0]


def state_of_play(table: Table, moved_at: float | None) -> dict[str, Any]:
    """The fields of a `TableStatus` that tell of the board."""
    board = table.board
    if board is None or table.is_over:
        return {"phase": "finished" if table.is_over else "waiting"}
    line = {
        "board": board.game.board.number,
        "since": moved_at,
        "stood_in": tuple(seat for seat in SEATS if seat in table.away),
    }
    if board.ended_at is not None:
        unready = (
            seat
            for seat in SEATS
            if not table.is_played_by_bot(seat) and table.seats[seat].id not in table.ready
        )
        return line | {"phase": "between", "waiting_for": tuple(unready)}
    play = board.game.play
    return line | {
        "phase": "play" if play else "auction",
        "trick": len(play.finished) + 1 if play else None,
        "waiting_for": tuple(map(table.actor_for, table.awaited)),
        "trouble": "claim" if board.dispute else "bot" if table.stall else None,
    }


def visit(event: Event, director: Actor, tables: Mapping[str, Table]) -> Visit | None:
    if director.id not in event.directing.visits:
        return None
    directing, playing = event.directing, event.stage == "round"
    number = directing.visits[director.id].table
    table = tables.get(event.tables[number - 1]) if playing and number not in event.lost_tables else None
    own = knowledge.own_table(event, director.id) == number

    def knows(board: int) -> bool:
        # A director who has no seat gives up the right to one by the visit.
        return knowledge.may_know(event, director, board, number) and (
            director.id in event.exposed or not playing
        )

    boards = [each for each in event.public.terms.rounds[event.tables_round - 1].boards if knows(each)]
    boards = [each for each in boards if number <= len(event.public.terms.pairings_on(each))]
    boards = [] if event.is_lesson else boards
    hidden = playing and not knows(_board_number(event, number, table))
    shown = None if hidden else table
    questions = questions_of(event, director.id) if own else directing.questions.get(number, ())
    is_ruled = event.public.terms.version > 1 and not event.is_lesson
    is_open = playing and is_ruled and not event.is_time_up_at(number)
    return Visit(
        table=number,
        players=table.finishers if table and table.lesson else event.seated_at(number),
        own=own,
        hidden=hidden,
        board=_board(event, director, shown, shown.board, own=own) if shown and shown.board else None,
        questions=tuple(each for each in questions if each.board in boards),
        talk=tuple(_talk(event, director, number)),
        private_with=tuple(each.id for each in calls.confidants(event, director, number)),
        most_kept=_most_kept(event, number, shown) if shown and is_open else None,
        claim=_claim(shown.board) if shown and shown.board and is_open else None,
        may_cancel=tuple(each for each in orders.cancellable(shown) if each in boards)
        if shown and is_open
        else (),
        may_adjust=tuple(boards),
        boards=tuple(_board_line(event, each, number) for each in boards),
        may_add_time=is_open and event.clock.deadline is not None,
    )


def _talk(event: Event, director: Actor, table: int) -> Iterator[TalkLine]:
    """One who may not know the boards hears only what is said once players have been warned of that."""
    since = 0 if knowledge.knows_round(event, director, table) else event.directing.visits[director.id].since
    for line in event.directing.talk.get(table, ()):
        if line.to is None:
            if line.at >= since or line.speaker.id == director.id:
                yield line
        elif director.id in (line.speaker.id, line.to.id) and knowledge.is_trusted(event, director):
            yield line


def _board(event: Event, director: Actor, table: Table, board: TableBoard, *, own: bool) -> BoardView:
    """A claim cannot be judged without the cards (Law 70B3). At their own table a director must do so."""
    if own:
        slot = event.exposed[director.id]
        return board_view(table, board, slot.seat if slot else None, board.visibility.public)
    sees_all = board.dispute or board.is_public or event.prepared
    visible = frozenset(SEATS) if sees_all else board.visibility.public
    return board_view(table, board, None, visible).model_copy(update={"calls": board.calls})


def _most_kept(event: Event, number: int, table: Table) -> int | None:
    board = _board_number(event, number, table)
    stands = board in event.public.results or knowledge.why_result_must_stand(event, board, number)
    return None if stands else orders.most_kept(table)


def _claim(board: TableBoard) -> tuple[int, int] | None:
    play = board.game.play
    return (play.declarer_tricks, play.declarer_tricks + play.tricks_left) if play and board.dispute else None


def _board_line(event: Event, board: int, table: int) -> BoardLine:
    assert event.pack is not None
    result = (event.public.results.get(board) or event.sealed.get(board, {})).get(table)
    played = result.played.board if result and result.played else None
    return BoardLine(
        number=board,
        vulnerable=event.pack.boards[board].vulnerable,
        contract=played.contract if played else None,
        declarer=played.declarer if played else None,
        outcome=played.outcome if played else None,
    )

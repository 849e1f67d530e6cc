"""What is shown of a lesson. Only its teacher is given a board that the viewer has not finished."""

from collections.abc import Iterable

from overcall_protocol.wire.lesson_views import (
    LessonBoard,
    LessonResult,
    LessonResults,
    LessonView,
    PupilView,
    ShownHands,
)
from overcall_protocol.wire.views import FinishedBoard, Person
from overcall_server.duplicate.state import Event
from overcall_server.refusals import RefusedError
from overcall_server.tables.machine.script import Script
from overcall_server.tables.machine.table_facts import PreparedBoard
from overcall_server.tables.machine.teaching import Teaching


def board_numbered(event: Event, number: int) -> PreparedBoard:
    """Raises RefusedError."""
    if board := next((each for each in event.prepared if each.number == number), None):
        return board
    raise RefusedError("unknown_board", f"the lesson has no board {number}")


def lesson_view(event: Event) -> LessonView:
    room, boards = event.classroom, tuple(each.number for each in event.prepared)
    taught = [each.teaching for each in event.prepared if each.teaching]
    return LessonView(
        homework=room.homework,
        notes=room.notes,
        rules=room.rules,
        boards=boards,
        with_contract=sum(each.contract is not None for each in taught),
        with_questions=sum(bool(each.questions) for each in taught),
        pupils=tuple(
            PupilView(id=pupil, name=event.entrants[pupil].name, table=table, place=place)
            for pupil, (table, place) in (() if room.homework else room.seats.items())
        ),
        board=room.board or next(iter(boards), None),
        orders=len(room.orders),
        shown=_shown(event) if event.stage == "round" else None,
    )


def _shown(event: Event) -> ShownHands | None:
    if (shown := event.classroom.shown) is None:
        return None
    board = board_numbered(event, shown.board)
    hands = {seat: str(board.deal[seat]) for seat in shown.seats}
    return ShownHands(board=board.number, dealer=board.dealer, vulnerable=board.vulnerable, hands=hands)


def lesson_board(event: Event, number: int) -> LessonBoard:
    """For the teacher. Raises RefusedError."""
    board = board_numbered(event, number)
    script = Script.of(board.teaching or Teaching(), board.dealer, event.classroom.rules)
    return LessonBoard(
        board=number,
        dealer=board.dealer,
        vulnerable=board.vulnerable,
        deal=str(board.deal),
        seat=script.seat,
        notes=script.notes,
    )


def lesson_results(event: Event, boards: Iterable[FinishedBoard], only: Person | None) -> LessonResults:
    """`only` is the pupil whose boards these are, or None for the teacher, who has everybody's."""
    room = event.classroom
    present = (Person(id=pupil, name=event.entrants[pupil].name) for pupil in room.seats)
    pupils = (only,) if only else (*present, *(person for person, _ in room.left.values()))
    return LessonResults(pupils=pupils, results=tuple(map(_result, boards)))


def _result(board: FinishedBoard) -> LessonResult:
    return LessonResult(
        board=board.number,
        review=board.id,
        pupils={
            seat: Person(id=each.id, name=each.name) for seat, each in board.players.items() if not each.bot
        },
        contract=board.contract,
        declarer=board.declarer,
        outcome=board.outcome,
        finished_at=board.finished_at,
        compared=tuple(each for each in (board.notes.attempts if board.notes else ()) if each.file),
    )

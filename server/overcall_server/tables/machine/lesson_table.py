"""Decisions at a lesson's table: dealing to the pupil's seat, the file's moves, and the teacher's orders."""

from collections.abc import Iterator, Sequence

from overcall_protocol.rules import Card, Seat, parse_call
from overcall_protocol.wire import commands as cmd
from overcall_server.refusals import RefusedError
from overcall_server.tables.machine import moves, table_facts
from overcall_server.tables.machine.dealer import Dealer
from overcall_server.tables.machine.script import position_in, pupils_seat
from overcall_server.tables.machine.state import LessonTable, Table, TableBoard, board_id
from overcall_server.tables.machine.table_facts import Order
from overcall_server.tables.machine.teaching import Teaching

# The event seats a table's first pupil South. If they have gone, another has the pupil's hand.
_PRECEDENCE = (Seat.SOUTH, Seat.NORTH, Seat.WEST, Seat.EAST)


def deal(table: Table, lesson: LessonTable, dealer: Dealer) -> Iterator[table_facts.TableFact]:
    """Each deal has an id of its own, so that no pupil can guess that of a board still to come."""
    board = table.prepared[0]
    seats = (seat.after(lesson.turned) for seat in _PRECEDENCE)
    if first := next((seat for seat in seats if table.person_at(seat)), None):
        wanted = pupils_seat(board.teaching or Teaching(), lesson.rules)
        if steps := (wanted.number - first.number) % 4:
            yield table_facts.Turned(steps=steps)
    assert table.sitting is not None
    number = table.sitting.assigned.table
    yield table_facts.Dealt(board_id=board_id(dealer.fresh_hex(16), board.number, number))


def consequences(table: Table, lesson: LessonTable, dealer: Dealer) -> Iterator[table_facts.TableFact]:
    """What follows at once. A board that the class leaves is kept if a pupil has chosen anything on it."""
    board, is_over = table.live_board, bool(table.sitting and table.sitting.time_up)
    script = board.script if board else None
    is_left = board and lesson.deals_now and table.prepared[0].number != board.game.board.number
    if board and script and script.attempts and (is_over or is_left):
        yield from dealer.end(table, board, abandoned=None if board.game.play else "teacher")
    elif lesson.deals_now:
        yield from deal(table, lesson, dealer)
    elif board and script and script.gives(position_in(board.game)):
        yield files_move(board)


def files_move(board: TableBoard) -> table_facts.TableFact:
    """The next move, where the file has one."""
    game, script = board.game, board.script
    assert script is not None
    move = script.choices(game)[0]
    if game.play:
        return table_facts.Played(seat=game.play.turn, card=Card.parse(move))
    meaning = (
        script.teaching.meanings.get(position_in(game)) if script.calls == script.teaching.calls else None
    )
    return table_facts.Called(seat=game.auction.turn, call=parse_call(move), by_bot=True, meaning=meaning)


def move(table: Table, player_id: str, role: Seat, command: cmd.Move) -> Iterator[table_facts.TableFact]:
    """A pupil's move. At a question, the file may give a second try, and it keeps the auction on its line."""
    made, board = list(moves.move(table, role, command)), moves.live_board(table)
    script = board.script
    if script is None or not isinstance(command, cmd.MakeCall | cmd.PlayCard):
        yield from made
        return
    chosen = str(command.call if isinstance(command, cmd.MakeCall) else command.card)
    position = position_in(board.game)
    yield table_facts.Attempted(pupil=player_id, move=chosen)
    question = script.question_at(position)
    if question is None or chosen in question.answers:
        yield from made
    elif script.attempts_at(position) or not question.nudge:
        yield from made if board.game.play else [files_move(board)]


def may_skip_play(table: Table) -> bool:
    """Whether there is a contract, and no question is left."""
    board = table.live_board
    if board is None or board.script is None or board.game.play is None or board.request:
        return False
    return all(question.position < position_in(board.game) for question in board.script.questions)


def skip_play(table: Table, command: cmd.SkipPlay, dealer: Dealer) -> Iterator[table_facts.TableFact]:
    board = moves.live_board(table)
    if command.board not in (None, board.id):
        raise RefusedError("stale", "another board has been dealt since you chose that")
    if not may_skip_play(table):
        raise RefusedError("not_now", "only a lesson's play can be skipped, once its questions are answered")
    yield from dealer.end(table, board)


def obeyed(table: Table, waiting: Sequence[Order]) -> table_facts.TableFact:
    """The fact for the teacher's orders. If several wait, as after a fault, a new board comes first."""
    number, board = waiting[-1].number, table.board
    if deals := [order for order in waiting if order.action == "set_board"]:
        order = deals[-1].model_copy(update={"number": number})
        return table_facts.Obeyed(order=order, done=True, board=order.board)
    attempts = board.script.attempts if board and board.script else ()
    made = [each.position for each in attempts if board and each.position < position_in(board.game)]
    order = waiting[-1].model_copy(update={"kept": max(made, default=0)})
    return table_facts.Obeyed(order=order, done=bool(made), board=board.game.board.number if board else 0)

"""Decisions in a lesson: the teacher's commands, and those that mean something else there."""

from collections.abc import Iterable, Iterator

from overcall_protocol.rules import SEATS
from overcall_protocol.wire import event_commands as cmd
from overcall_protocol.wire import lesson_commands as lesson
from overcall_protocol.wire.lesson_views import ClassRules
from overcall_server.duplicate import entries, event_facts
from overcall_server.duplicate.actor import Actor, Circumstances
from overcall_server.duplicate.directing.calls import require_table
from overcall_server.duplicate.lessons import seating
from overcall_server.duplicate.lessons.views import board_numbered
from overcall_server.duplicate.state import Event
from overcall_server.refusals import RefusedError
from overcall_server.tables.machine.dealer import Dealer
from overcall_server.tables.machine.table_facts import Order


def consequences(event: Event, dealer: Dealer) -> Iterator[event_facts.EventFact]:
    if event.stage == "round" and len(event.tables) < len(event.round.pairings):
        yield event_facts.TableAdded(table_id=dealer.fresh_hex(10))
    elif event.stage in ("entry", "round"):
        yield from seating.seat_newcomer(event)


def decide(
    event: Event, actor: Actor, command: cmd.EventCommand, known: Circumstances
) -> Iterable[event_facts.EventFact] | None:
    """The facts of a command that is allowed. None if it does here what it does in any event."""
    match command:
        case cmd.Enter():
            entered = entries.enter(event, actor, command, known.members)
            return seating.with_wishes(event, actor.id, command, entered)
        case cmd.Admit():
            admitted = entries.admit(event, command, known.members)
            return seating.with_wishes(event, command.player, command, admitted)
        case cmd.DropOut():
            return seating.strike_out(event, actor.id, by_organiser=False)
        case cmd.TurnAway():
            return seating.strike_out(event, command.player, by_organiser=True)
        case cmd.EndEvent():
            return [event_facts.Closed()]
        case lesson.SeatPupil():
            return seating.move(event, command)
        case lesson.SetLesson():
            return _set(event, actor, command)
        case lesson.ShowHands():
            board_numbered(event, command.board)
            seats = tuple(seat for seat in SEATS if seat in command.seats)
            return [event_facts.HandsShown(board=command.board, seats=seats)]
        case lesson.ClassOrder():
            return _order(event, actor, command)
    return None


def _set(event: Event, teacher: Actor, command: lesson.SetLesson) -> Iterator[event_facts.EventFact]:
    room, given = event.classroom, command.model_dump(exclude_unset=True)
    options = event.options.model_copy(
        update={name: given[name] for name in given.keys() & {"hints", "title"}}
    )
    rules = ClassRules.model_validate(room.rules.model_dump() | given)
    notes = given.get("notes", room.notes)
    if room.homework and rules.together:
        raise RefusedError("not_now", "at home each pupil goes on to the next board when they like")
    if options != event.options:
        yield event_facts.Configured(options=options)
    if (rules, notes) != (room.rules, room.notes):
        yield event_facts.LessonSet(player=teacher.person, text=notes, rules=rules, homework=room.homework)


def _order(event: Event, teacher: Actor, command: lesson.ClassOrder) -> Iterator[event_facts.EventFact]:
    number = len(event.classroom.orders)
    if command.orders not in (None, number):
        raise RefusedError("stale", "the class has just been given another order; look at it again")
    if command.table:
        require_table(event, command.table)
    order = Order(number=number, action="take_back", player=teacher.person)
    if isinstance(command, lesson.SetBoard):
        board = board_numbered(event, command.board).number
        order = order.model_copy(update={"action": "set_board", "board": board})
        # They would give a board away that is begun again, or lie over the next.
        if command.table is None and (shown := event.classroom.shown):
            yield event_facts.HandsShown(board=shown.board, seats=())
    yield event_facts.ClassOrdered(table=command.table, order=order)

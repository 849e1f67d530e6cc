"""Decisions about where pupils sit. Each has a table with three bots, unless they or the teacher say not."""

from collections.abc import Iterable, Iterator
from itertools import count

from overcall_protocol.wire import event_commands as cmd
from overcall_protocol.wire.lesson_commands import SeatPupil
from overcall_protocol.wire.lesson_views import Place
from overcall_server.duplicate import event_facts
from overcall_server.duplicate.entries import entrant_of
from overcall_server.duplicate.lessons.state import Seating
from overcall_server.duplicate.line_up import A_BOT
from overcall_server.duplicate.state import Event
from overcall_server.refusals import RefusedError

MOST_CLASS_TABLES, MOST_HOMEWORK_TABLES = 60, 200
_OPPOSITE: dict[Place, Place] = {"pupil": "partner", "partner": "pupil", "left": "right", "right": "left"}


def seat_newcomer(event: Event) -> Iterator[event_facts.EventFact]:
    """A seat for the first who has been admitted and has none. Raises RefusedError if there is no room."""
    room = event.classroom
    newcomer = next(
        (each for each in event.entrants.values() if each.admitted and each.id not in room.seats), None
    )
    if newcomer is None:
        return
    _, former = room.left.get(newcomer.id, (None, None))
    wanted = (_opposite(event, newcomer.partner), former)
    free = next(
        (
            each
            for each in wanted
            if each and each not in room.seats.values() and each.table not in event.lost_tables
        ),
        None,
    )
    yield _seated(newcomer.id, free or _own_table(event))


def with_wishes(
    event: Event, pupil: str | None, command: cmd.Wishes, entered: Iterable[event_facts.EventFact]
) -> Iterator[event_facts.EventFact]:
    """The facts of an entry, and any move for the partner that it asks for."""
    yield from entered
    room, partner = event.classroom, command.partner
    if pupil is None or "partner" not in command.model_fields_set:
        return
    seating, wanted = room.seats.get(pupil), _opposite(event, partner)
    if partner in (None, A_BOT):
        if seating and Seating(seating.table, _OPPOSITE[seating.place]) in room.seats.values():
            yield _seated(pupil, _own_table(event))
    elif room.homework:
        raise RefusedError("not_now", "homework is played alone, with bots")
    elif wanted and wanted != seating:
        name = event.entrants[str(partner)].name
        if wanted in room.seats.values():
            raise RefusedError("seat_taken", f"{name} has a partner already")
        if isinstance(command, cmd.Enter) and event.entrants[str(partner)].partner == A_BOT:
            raise RefusedError("seat_taken", f"{name} wants to play with a bot")
        if seating:
            yield _seated(pupil, wanted)


def move(event: Event, command: SeatPupil) -> Iterator[event_facts.EventFact]:
    room, pupil = event.classroom, entrant_of(event, command.player)
    if (seating := room.seats.get(pupil.id)) is None:
        raise RefusedError("not_now", f"{pupil.name} has not been let in yet")
    if command.table is None:
        if len(room.pupils_at(seating.table)) > 1 or seating.table in event.lost_tables:
            yield _seated(pupil.id, _own_table(event))
    elif (wanted := Seating(command.table, command.place)) != seating:
        if not room.pupils_at(command.table) and command.table > len(event.tables):
            raise RefusedError("unknown_table", f"the class has no table {command.table}")
        if wanted in room.seats.values():
            raise RefusedError("seat_taken", "another pupil has that seat")
        yield _seated(pupil.id, wanted)


def strike_out(event: Event, player: str, *, by_organiser: bool) -> Iterator[event_facts.EventFact]:
    """A bot takes the seat. A pupil who comes back has it again, if it is still free."""
    entrant_of(event, player)
    if player in event.classroom.seats:
        yield event_facts.PupilSeated(pupil=player, table=None)
    yield event_facts.StruckOut(player=player, by_organiser=by_organiser)


def _opposite(event: Event, partner: str | None) -> Seating | None:
    seating = event.classroom.seats.get(partner or "")
    return Seating(seating.table, _OPPOSITE[seating.place]) if seating else None


def _own_table(event: Event) -> Seating:
    """A table that has been played at keeps its boards, so it is not given to somebody else."""
    room = event.classroom
    taken = {each.table for each in room.seats.values()}
    table = next(number for number in count(len(event.pairs) // 2 + 1) if number not in taken)
    if table > (most := MOST_HOMEWORK_TABLES if room.homework else MOST_CLASS_TABLES):
        raise RefusedError("event_full", f"this lesson has room for {most} tables; ask the teacher")
    return Seating(table, "pupil")


def _seated(pupil: str, seating: Seating) -> event_facts.EventFact:
    return event_facts.PupilSeated(pupil=pupil, table=seating.table, place=seating.place)

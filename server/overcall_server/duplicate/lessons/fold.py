"""How the facts of a lesson change an event."""

from dataclasses import replace
from typing import Any

from overcall_protocol.dealing.event_progress import EventProgress
from overcall_protocol.duplicate.terms import Pairing, Round, Terms
from overcall_protocol.rules import Side
from overcall_protocol.wire.event_views import PairView
from overcall_protocol.wire.views import Person, Player
from overcall_server.duplicate import event_facts
from overcall_server.duplicate.lessons.state import SEAT_OF, Classroom, Seating
from overcall_server.duplicate.line_up import bot_in
from overcall_server.duplicate.state import Event, Published


def lesson_changes(event: Event, fact: event_facts.EventFact) -> dict[str, Any] | None:
    """None for a fact that is not a lesson's."""
    room = event.classroom
    match fact:
        case event_facts.LessonSet():
            return {"classroom": replace(room, homework=fact.homework, notes=fact.text, rules=fact.rules)}
        case event_facts.PupilSeated():
            return _reseated(event, _with_seat(event, fact))
        case event_facts.HandsShown():
            return {"classroom": replace(room, shown=fact if fact.seats else None)}
        case event_facts.ClassOrdered():
            return {"classroom": replace(room, orders=(*room.orders, fact))}
        case event_facts.TableAdded() if event.is_lesson:
            room = replace(room, orders_before=(*room.orders_before, len(room.orders)))
            return {"tables": (*event.tables, fact.table_id), "classroom": room}
        case event_facts.ClassOpened():
            return {"stage": "round", "tables_round": 1, **_reseated(event, room)}
    return None


def terms_for(boards: tuple[int, ...], tables: int) -> Terms:
    """A lesson's, which are never locked. They let a director's calls and visits find its tables."""
    pairings = tuple(Pairing(table, 2 * table - 1, 2 * table) for table in range(1, tables + 1))
    return Terms("matchpoints", "mitchell", 2 * tables, (Round(1, boards, pairings),), version=2)


def _with_seat(event: Event, fact: event_facts.PupilSeated) -> Classroom:
    room, pupil = event.classroom, fact.pupil
    seats = {each: seating for each, seating in room.seats.items() if each != pupil}
    left = {each: gone for each, gone in room.left.items() if each != pupil}
    if fact.table:
        seats[pupil] = Seating(fact.table, fact.place)
    elif event.published:
        left[pupil] = Person(id=pupil, name=event.entrants[pupil].name), room.seats[pupil]
    return replace(room, seats=seats, left=left)


def _reseated(event: Event, room: Classroom) -> dict[str, Any]:
    """After the start, the pairs and the terms follow from who sits where."""
    if event.published is None:
        return {"classroom": room}
    tables = max([len(event.pairs) // 2, *(each.table for each in room.seats.values())])
    pupils = {
        (table, SEAT_OF[place]): Player(id=pupil, name=event.entrants[pupil].name)
        for pupil, (table, place) in room.seats.items()
    }

    def pair(number: int) -> PairView:
        seats = (Side.NS if number % 2 else Side.EW).seats
        first, second = (
            pupils.get(((number + 1) // 2, seat)) or bot_in(number, place, event.options.bots)
            for place, seat in enumerate(seats)
        )
        return PairView(number=number, players=(first, second), system=event.options.usual_system)

    return {
        "classroom": room,
        "pairs": tuple(map(pair, range(1, 2 * tables + 1))),
        "published": Published(EventProgress(terms_for(event.round.boards, tables))),
    }

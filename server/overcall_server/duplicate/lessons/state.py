"""The part of an event's state that only a lesson uses."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from overcall_protocol.rules import Seat
from overcall_protocol.wire.lesson_views import ClassRules, Place
from overcall_protocol.wire.views import Person
from overcall_server.duplicate.event_facts import ClassOrdered, HandsShown

SEAT_OF: dict[Place, Seat] = {
    "pupil": Seat.SOUTH,
    "partner": Seat.NORTH,
    "left": Seat.WEST,
    "right": Seat.EAST,
}
"""Where the event takes each place to be. A table turns its players round to the seats of each board."""


class Seating(NamedTuple):
    table: int
    place: Place


@dataclass(frozen=True)
class Classroom:
    homework: bool = False
    notes: str = ""
    rules: ClassRules = field(default_factory=ClassRules)
    seats: Mapping[str, Seating] = field(default_factory=dict)
    """By pupil."""
    left: Mapping[str, tuple[Person, Seating]] = field(default_factory=dict)
    """Those who have gone since the start, and where they sat."""
    orders: tuple[ClassOrdered, ...] = ()
    orders_before: tuple[int, ...] = ()
    """For each table, how many orders had been given when it was opened."""
    shown: HandsShown | None = None

    @property
    def board(self) -> int | None:
        """The last that the teacher gave to every table."""
        given = (each for each in reversed(self.orders) if each.table is None)
        return next((each.order.board for each in given if each.order.action == "set_board"), None)

    def pupils_at(self, table: int) -> list[str]:
        return [pupil for pupil, seating in self.seats.items() if seating.table == table]

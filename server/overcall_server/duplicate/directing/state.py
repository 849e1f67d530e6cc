"""The part of an event's state that its directors work on. Like the rest, it never changes in place."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple, Self

from overcall_protocol.dealing import Slot
from overcall_protocol.dealing.event_progress import awards, in_force
from overcall_protocol.dealing.rulings import ExtraTime, Ruling
from overcall_protocol.duplicate.scoring import AdjustedScore
from overcall_protocol.wire.directing_views import Question, RulingKind, TalkLine
from overcall_protocol.wire.views import Person
from overcall_server.duplicate.event_facts import LateBooking, Ordered

# Any player can stop their table's clock by a call, so there is an end to it. The director can give more.
MOST_ALLOWED_SECONDS = 600
# What was said just before a round ended can still be read in the next.
_FRESH_SECONDS = 300


class Call(NamedTuple):
    """A table wants the director, for a player who has called, for a disputed claim on a board, or both."""

    since: float
    caller: Person | None = None
    claim: int | None = None


class Allowance(NamedTuple):
    """The time that a table has spent on calls, and the clock's running time when an open one began."""

    seconds: float = 0
    since: float | None = None


class Visit(NamedTuple):
    director: Person
    table: int
    since: float
    has_ruled: bool = False
    """On a table's call. Deciding a claim ends that call, but not the director's business there."""


@dataclass(frozen=True, slots=True)
class MadeRuling:
    """A ruling, whether or not it has been signed. In its `draft`, rulings go by their ids."""

    what: RulingKind
    draft: Ruling
    director: Person | None
    words: str
    reason: str
    board: int | None = None
    table: int | None = None
    order: int | None = None
    number: int | None = None
    """Its number in the records, once it is signed."""

    @property
    def id(self) -> int:
        return self.draft.number


@dataclass(frozen=True)
class Directing:
    """Tables go by their numbers, in the round that was opened last."""

    attended: bool = False
    calls: Mapping[int, Call] = field(default_factory=dict)
    visits: Mapping[str, Visit] = field(default_factory=dict)
    """By director, in the order of their coming."""
    visited: frozenset[tuple[str, int]] = frozenset()
    """Each director and table of a visit in this round."""
    private_talks: frozenset[frozenset[str]] = frozenset()
    """The directors and players who have talked privately during the present visits."""
    talk: Mapping[int, tuple[TalkLine, ...]] = field(default_factory=dict)
    heard: Mapping[str, tuple[TalkLine, ...]] = field(default_factory=dict)
    """By player."""
    questions: Mapping[int, tuple[Question, ...]] = field(default_factory=dict)
    allowances: Mapping[int, Allowance] = field(default_factory=dict)
    timed_out: frozenset[int] = frozenset()
    """The tables whose time has run out before that of others."""
    rulings: tuple[MadeRuling, ...] = ()
    """In the order in which they were made, so that the first has the id 1."""
    orders: Mapping[int, Ordered] = field(default_factory=dict)
    """The one order that each table has yet to answer."""
    lapsed: frozenset[int] = frozenset()
    """The numbers of the orders that came too late."""
    booked: Mapping[int, LateBooking] = field(default_factory=dict)
    """By pair, the late ones whose first round has not come."""
    waiting: Mapping[int, LateBooking] = field(default_factory=dict)
    """By pair, the late ones that have their place, and wait for their table to finish a board."""

    @cached_property
    def standing(self) -> dict[int, Ruling]:
        """The drafts of the rulings that have not been reversed, by id."""
        return {each.number: each for each in in_force([made.draft for made in self.rulings])}

    @cached_property
    def awards(self) -> dict[tuple[int, int], AdjustedScore]:
        """By board and table, the scores that stand, whether or not they are still held."""
        return awards([made.draft for made in self.rulings])

    @cached_property
    def queue(self) -> list[int]:
        """The tables that are calling, oldest first."""
        return sorted(self.calls, key=lambda table: self.calls[table].since)

    def is_held(self, table: int) -> bool:
        has_ruled = any(each.has_ruled and each.table == table for each in self.visits.values())
        return self.attended and (table in self.calls or has_ruled)

    def directors_at(self, table: int) -> list[Person]:
        return [each.director for each in self.visits.values() if each.table == table]

    def extra_seconds(self, round_number: int, table: int) -> float:
        """What a table has been given, and allowed for the calls that are closed."""
        given = (each for each in self.standing.values() if isinstance(each, ExtraTime))
        seconds = sum(each.seconds for each in given if (each.round, each.table) == (round_number, table))
        return seconds + self.allowances.get(table, Allowance()).seconds

    def still_to_allow(self, table: int) -> float:
        """For how much longer than `extra_seconds` an open call can stop a table's clock."""
        allowance = self.allowances.get(table, Allowance())
        return 0 if allowance.since is None else MOST_ALLOWED_SECONDS - allowance.seconds

    def booking_of(self, player_id: str) -> LateBooking | None:
        bookings = self.booked.values()
        return next((each for each in bookings if any(p.id == player_id for p in each.pair.players)), None)

    def without_booking_of(self, player_id: str) -> Self:
        gone = self.booking_of(player_id)
        return replace(self, booked={pair: each for pair, each in self.booked.items() if each is not gone})

    def visited_only_by(self, directors: Collection[str]) -> Self:
        return replace(self, visits={key: each for key, each in self.visits.items() if key in directors})

    def between_rounds(self) -> Self:
        calls = {table: call._replace(claim=None) for table, call in self.calls.items() if call.caller}
        return replace(self, calls=calls, questions={}, allowances={}, timed_out=frozenset(), waiting={})

    def in_new_round(self, slots: Mapping[str, Slot], at: float) -> Self:
        """Visits end, and a call that is open follows its caller to their next table."""
        calls = {
            slots[call.caller.id].table: call
            for call in map(self.calls.__getitem__, reversed(self.queue))
            if call.caller and call.caller.id in slots
        }
        heard = {player: lines for player, lines in self.heard.items() if lines[-1].at > at - _FRESH_SECONDS}
        return replace(
            self, calls=calls, heard=heard, talk={}, visits={}, visited=frozenset(), private_talks=frozenset()
        )

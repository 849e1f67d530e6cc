"""What a duplicate event is at one moment. Nothing here changes: `fold` makes the next one."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from overcall_protocol.dealing import NO_PREVIOUS, SignedRecord, Slot
from overcall_protocol.duplicate.scoring import Averages, Score, Scoresheet, score_event
from overcall_protocol.duplicate.terms import Round, Terms
from overcall_protocol.rules import Seat, Side
from overcall_protocol.wire.event_views import (
    Award,
    DeviceChange,
    Entrant,
    EventOptions,
    LogLine,
    PairView,
    Schedule,
    Stage,
    TeamView,
)
from overcall_protocol.wire.views import Person, Player
from overcall_server.duplicate.actor import Actor, Device
from overcall_server.duplicate.event_facts import Finished
from overcall_server.tables.machine.seeding import Seeding
from overcall_server.tables.machine.table_facts import PreparedBoard


def score_of(award: Award) -> int | Averages:
    return Averages(award.ns or 50, award.ew or 50) if award.score_ns is None else award.score_ns


@dataclass(frozen=True)
class Published:
    """What anybody may know of the boards. Travellers, standings and transcripts are made from this alone."""

    terms: Terms
    opening: tuple[SignedRecord, ...] = ()
    """The locks, voids and start. Uploaded deals have none."""
    records: tuple[tuple[int | None, SignedRecord], ...] = ()
    """What followed, in order, each with the board that it reveals. A ruling has None."""
    deals: Mapping[int, PreparedBoard] = field(default_factory=dict)
    results: Mapping[int, Mapping[int, Finished]] = field(default_factory=dict)
    """By board, and then by table."""
    awards: Mapping[tuple[int, int], Award] = field(default_factory=dict)
    rulings: int = 0

    @cached_property
    def sheet(self) -> Scoresheet:
        scores = {
            board: {table: self._score(result) for table, result in tables.items()}
            for board, tables in self.results.items()
        }
        return score_event(self.terms, scores)

    def _score(self, result: Finished) -> Score:
        if award := self.awards.get((result.board, result.table)):
            return score_of(award)
        return result.played.board.outcome.score_ns if result.played else None


@dataclass(frozen=True, slots=True)
class Pack:
    """All of the event's boards, which are secret. Uploaded ones have no lock and no seeds."""

    set_id: str
    boards: Mapping[int, PreparedBoard]
    lock: str | None = None
    server_seeds: Mapping[int, str] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Clock:
    """An event's clock. It runs out at `deadline`, if it has one, which moves on while it is paused."""

    deadline: float | None = None
    paused_at: float | None = None
    seen_at: float = 0
    """The time of the last fact."""
    allowed: float = 0
    """What a round of seeds is given."""

    @property
    def is_running(self) -> bool:
        return self.deadline is not None and self.paused_at is None


class Replaced(NamedTuple):
    """Somebody who had a place in a pair until a substitution. `place` is 0 for its North or East."""

    pair: int
    place: int
    player: Player


@dataclass(frozen=True)
class Event:
    id: str
    seq: int = 0
    created_at: float = 0
    organiser: Person = field(default_factory=lambda: Person(id="", name=""))
    directors: tuple[Person, ...] = ()
    """Those who direct beside the organiser."""
    schedule: Schedule | None = None
    options: EventOptions = field(default_factory=EventOptions)
    solo: bool = False
    stage: Stage = "entry"
    entrants: Mapping[str, Entrant] = field(default_factory=dict)
    turned_away: frozenset[str] = frozenset()
    prepared: tuple[PreparedBoard, ...] = ()
    log: tuple[LogLine, ...] = ()
    clock: Clock = Clock()
    wall_clock_lead: float = 0
    """What to add to a fact's time, to get the time of day."""
    restored: bool = False
    """It has come from a backup, and waits for its organiser to decide."""

    pairs: tuple[PairView, ...] = ()
    teams: tuple[TeamView, ...] = ()
    replaced: tuple[Replaced, ...] = ()
    kept: Mapping[str, tuple[int, int]] = field(default_factory=dict)
    """The pair and place that a bot keeps for each player who missed the start, and has yet to come."""
    devices: Mapping[str, Device] = field(default_factory=dict)
    """In a club's event, the one device to which each member's cards go."""
    device_changes: Mapping[str, tuple[DeviceChange, ...]] = field(default_factory=dict)
    published: Published | None = None
    """From when the entries close."""
    seeding: Seeding[Slot] | None = None
    prev_lock: str = NO_PREVIOUS
    voids: int = 0
    voids_in_a_row: Mapping[str, int] = field(default_factory=dict)
    pack: Pack | None = None

    round_number: int = 1
    """The round that is being played, or else the next."""
    tables: tuple[str, ...] = ()
    """The ids of the tables of the round that was opened last."""
    sealed: Mapping[int, Mapping[int, Finished]] = field(default_factory=dict)
    """The results of boards that some table has yet to finish, by board and table."""
    exposed: Mapping[str, Slot | None] = field(default_factory=dict)
    """The seat that each person has had in this round, or None for a director who has watched."""
    lost_tables: frozenset[int] = frozenset()
    """The tables of this round that cannot be read."""
    stalled_tables: frozenset[int] = frozenset()
    """The tables of this round that the log has said are waiting for a bot."""
    time_up: bool = False
    curtailed: bool = False

    @property
    def public(self) -> Published:
        assert self.published is not None
        return self.published

    @property
    def round(self) -> Round:
        return self.public.terms.rounds[self.round_number - 1]

    @property
    def paused(self) -> bool:
        return self.clock.paused_at is not None

    @property
    def is_under_way(self) -> bool:
        return self.stage in ("round", "break")

    @property
    def is_running(self) -> bool:
        """Whether the entries have closed, and some board is still secret."""
        return self.stage == "dealing" or self.is_under_way

    @property
    def club(self) -> bool:
        """Whether it is the club's own event, and not one that somebody has opened for whoever they like."""
        return self.schedule is not None

    @property
    def starts_at(self) -> float | None:
        return self.schedule.starts_at if self.schedule else None

    @property
    def all_directors(self) -> tuple[Person, ...]:
        return self.organiser, *self.directors

    def is_directed_by(self, actor: Actor) -> bool:
        """Somebody who has lost the club's role of director no longer directs its events."""
        named = any(person.id == actor.id for person in self.all_directors)
        return named and (actor.may_direct or not self.club)

    def is_overseen_by(self, actor: Actor) -> bool:
        """Whether they direct it, or are a manager of the club whose event it is."""
        return self.is_directed_by(actor) or (self.club and actor.role == "manager")

    def may_be_a_player(self, actor: Actor) -> bool:
        """Whether one of the players could be at this director's device, which must then be shown no play."""
        return self.club and bool(actor.key_holders) and not actor.key_holders.isdisjoint(self.players)

    @property
    def players(self) -> set[str]:
        """The ids of the people who have a place, have had one, or have one kept for them."""
        holders = (player for pair in self.pairs for player in pair.players)
        everybody = (*holders, *(each.player for each in self.replaced))
        return {player.id for player in everybody if not player.bot} | self.kept.keys()

    @property
    def participants(self) -> set[str]:
        """The ids of the people who have this event in their lists."""
        return {*(person.id for person in self.all_directors), *self.entrants, *self.players}

    @cached_property
    def places(self) -> dict[str, tuple[int, int]]:
        """Each player's pair, and 0 if they are its North or East."""
        return {player.id: (pair.number, at) for pair in self.pairs for at, player in enumerate(pair.players)}

    def slot_in_round(self, pair: int, place: int) -> Slot | None:
        """The table and seat of a pair's player in this round, or None if the pair sits out."""
        found = self.round.place_of(pair)
        return Slot(found[0].table, found[1].seats[place]) if found else None

    def seats_at(self, played: Round, table: int) -> dict[Seat, Player]:
        """Who holds each seat now, from North."""
        pairing = played.pairings[table - 1]
        north_south, east_west = (self.pairs[pairing.pair_at(side) - 1].players for side in Side)
        return dict(zip(Seat, (north_south[0], east_west[0], north_south[1], east_west[1]), strict=True))

    def has_result(self, board: int, table: int) -> bool:
        return board in self.public.results or table in self.sealed.get(board, ())

"""What a duplicate event is at one moment. Nothing here changes: `fold` makes the next one."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import takewhile
from typing import NamedTuple, Self

from overcall_protocol.dealing import NO_PREVIOUS, Draw, SignedRecord, Slot, parse_record
from overcall_protocol.dealing.event_progress import EventProgress, awards
from overcall_protocol.dealing.rulings import LateEntry, Ruling
from overcall_protocol.duplicate.scoring import AdjustedScore, BoardScores, Score, Scoresheet
from overcall_protocol.duplicate.terms import Pairing, Round, Terms
from overcall_protocol.rules import Seat, Side
from overcall_protocol.wire.event_views import (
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
from overcall_server.duplicate.directing.state import Directing
from overcall_server.duplicate.event_facts import Finished, LateBooking
from overcall_server.duplicate.lessons.state import Classroom
from overcall_server.tables.machine.seeding import Seeding
from overcall_server.tables.machine.table_facts import PreparedBoard


@dataclass(frozen=True)
class Published:
    """What anybody may know of the boards. Travellers, standings and transcripts are made from this alone."""

    progress: EventProgress
    """The locked terms, and the rulings and draws that have been signed."""
    opening: tuple[SignedRecord, ...] = ()
    """The locks, voids and start. Uploaded deals have none."""
    records: tuple[tuple[int | None, SignedRecord], ...] = ()
    """What followed, in order, each with the board that it reveals. A ruling or a draw has None."""
    deals: Mapping[int, PreparedBoard] = field(default_factory=dict)
    results: Mapping[int, Mapping[int, Finished]] = field(default_factory=dict)
    """By board, and then by table."""

    @property
    def terms(self) -> Terms:
        """As they are played: with the rounds that have been drawn, and any late pair's table."""
        return self.progress.played

    @property
    def scores(self) -> BoardScores:
        """The tables' own, whatever has been awarded in their place."""
        return {
            board: {table: self._score(result) for table, result in tables.items()}
            for board, tables in self.results.items()
        }

    def _score(self, result: Finished) -> Score:
        return result.played.board.outcome.score_ns if result.played else None

    @cached_property
    def sheet(self) -> Scoresheet:
        return self.progress.sheet(self.scores)

    @cached_property
    def awards(self) -> Mapping[tuple[int, int], AdjustedScore]:
        """Those that stand, by board and table."""
        return awards(self.progress.rulings)

    @property
    def penalties(self) -> Mapping[int, int]:
        return self.progress.penalties

    @property
    def late(self) -> Mapping[int, LateEntry]:
        return self.progress.late

    @property
    def handicaps(self) -> Mapping[int, int]:
        return self.progress.handicaps

    def with_record(self, signed: SignedRecord) -> Self:
        """With one more ruling or draw."""
        record = parse_record(signed.text)
        assert isinstance(record, Ruling | Draw)
        return replace(
            self, progress=self.progress.with_record(record), records=(*self.records, (None, signed))
        )

    def place_on(self, board: int, pair: int) -> tuple[Pairing, Side] | None:
        """Where a pair plays a board. None if it sits out, or had not yet come."""
        terms, late = self.terms, self.late.get(pair)
        found = terms.round_of[board].place_of(pair)
        # A team keeps the boards that bots played for it.
        is_early = late and terms.form != "teams" and board in takewhile(late.board.__ne__, terms.round_of)
        return found if found and not is_early and found[0] in terms.pairings_on(board) else None


@dataclass(frozen=True, slots=True)
class Pack:
    """All of the event's boards, which are secret. Uploaded ones have no lock and no seeds."""

    set_id: str
    boards: Mapping[int, PreparedBoard]
    lock: str | None = None
    server_seeds: Mapping[int, str] = field(default_factory=dict)
    start: str | None = None
    """The hash of the start, by which a Swiss draw breaks its ties."""


@dataclass(frozen=True, slots=True)
class Clock:
    """An event's clock. It runs out at `deadline`, if it has one, which moves on while it is paused."""

    deadline: float | None = None
    paused_at: float | None = None
    seen_at: float = 0
    """The time of the last fact."""
    allowed: float = 0
    """What a round of seeds is given."""
    stood: float = 0
    """For how long it has been stopped, by the pauses and outages that are over."""

    def running_time(self, at: float) -> float:
        """A time that stands still whenever the clock does."""
        return (self.paused_at or at) - self.stood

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
    tables_round: int = 0
    """The number of that round."""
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
    directing: Directing = field(default_factory=Directing)
    classroom: Classroom = field(default_factory=Classroom)

    @property
    def is_lesson(self) -> bool:
        return self.options.lesson

    @property
    def is_homework(self) -> bool:
        return self.classroom.homework

    @property
    def made_to_order(self) -> bool:
        return any(board.to_order for board in self.prepared)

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

    def pairs_with(self, number: int, place: int, player: Player) -> tuple[PairView, ...]:
        """The pairs, with this player in a place."""
        pair = self.pairs[number - 1]
        players = (pair.players[0], player) if place else (player, pair.players[1])
        return tuple(
            pair.model_copy(update={"players": players}) if each is pair else each for each in self.pairs
        )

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

    def boards_at(self, table: int) -> list[int]:
        """The boards of this round that a table plays. A late pair's may begin in the middle."""
        return [board for board in self.round.boards if table <= len(self.public.terms.pairings_on(board))]

    def is_time_up_at(self, table: int) -> bool:
        return self.time_up or table in self.directing.timed_out

    def late_booking(self, player_id: str) -> LateBooking | None:
        """That of somebody who has been let in late, and is not yet at a table."""
        place = self.places.get(player_id)
        return self.directing.waiting.get(place[0]) if place else self.directing.booking_of(player_id)

    def seated_at(self, table: int) -> dict[Seat, Player]:
        """Who holds each seat at a table of the round that was opened last."""
        return self.seats_at(self.public.terms.rounds[self.tables_round - 1], table)

    def slot_of(self, player_id: str) -> Slot | None:
        """A player's table and seat in the round that was opened last."""
        place = self.places.get(player_id)
        found = place and self.tables and self.public.terms.rounds[self.tables_round - 1].place_of(place[0])
        return Slot(found[0].table, found[1].seats[place[1]]) if place and found else None

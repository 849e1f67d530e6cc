"""What a table is at one moment. Nothing here changes: `fold` makes the next one."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, TypeVar

from overcall_protocol.dealing import NO_PREVIOUS, Slot
from overcall_protocol.rules import SEATS, Game, Seat, Side
from overcall_protocol.wire.engine import BotKind, Systems, system_in_force
from overcall_protocol.wire.event_views import PairView
from overcall_protocol.wire.lesson_views import ClassRules
from overcall_protocol.wire.views import (
    CallView,
    Options,
    OwnScore,
    Person,
    Player,
    ProgramSeat,
    Stall,
    Tally,
)
from overcall_server.tables.machine.script import Script
from overcall_server.tables.machine.seeding import Seeding
from overcall_server.tables.machine.table_facts import Assigned, Claimed, PreparedBoard, UndoAsked

# A table outside an event is the only one in its sets.
TABLE_NUMBER = 1


def slot_of(seat: Seat) -> Slot:
    return Slot(TABLE_NUMBER, seat)


def board_id(set_id: str, board: int, table: int) -> str:
    return f"{set_id}-{board}-{table}"


def bot_for(seat: Seat, level: BotKind = "fast") -> Player:
    """The bot for a seat. Its id cannot be a guest's, which is hex."""
    return Player(id=f"bot{seat.lower()}", name=f"Bot {seat.full_name}", bot=level)


def program_id(seat: Seat) -> str:
    """The id of whichever Table Manager program has this seat. The verifier knows these four."""
    return f"program{seat.lower()}"


PROGRAM_IDS = frozenset(map(program_id, SEATS))
Dealing = Seeding[Seat]


@dataclass(frozen=True, slots=True)
class Request:
    """A claim or an undo, and the seats that have yet to agree to it."""

    asked: Claimed | UndoAsked
    waiting: tuple[Seat, ...]


@dataclass(frozen=True, slots=True)
class Dispute:
    """A refused claim that waits for the director, and the seats that have agreed to play on instead."""

    seat: Seat
    tricks: int
    agreed: frozenset[Seat] = frozenset()


@dataclass(frozen=True, slots=True)
class Visibility:
    """Who has seen what of a board. It goes by identity, and grows until a director takes the play back."""

    public: frozenset[Seat] = frozenset()
    private: Mapping[str, frozenset[Seat]] = field(default_factory=dict)
    seat_held: Mapping[str, Seat] = field(default_factory=dict)
    kibitzers: frozenset[str] = frozenset()
    """Spectators who have been shown all four hands."""


@dataclass(frozen=True)
class TableBoard:
    """The board on the table. A prepared one has no `lock` and no `server_seed`."""

    id: str
    game: Game
    systems: Systems
    records_from: int
    lock: str | None = None
    server_seed: str | None = None
    calls: tuple[CallView, ...] = ()
    step: int = 0
    request: Request | None = None
    dispute: Dispute | None = None
    stall: Stall | None = None
    visibility: Visibility = Visibility()
    taker: str | None = None
    """The person in dummy's seat who has asked to play for a bot declarer."""
    claim_refused: bool = False
    ended_at: float | None = None
    abandoned: str | None = None
    sealed: bool = False
    """Other tables have yet to finish it, so its end shows nothing more."""
    start: PreparedBoard | None = None
    """A prepared board, with any calls and cards that it began with."""
    bidding_only: bool = False
    silent: Side | None = None
    """The side whose bots only pass."""
    script: Script | None = None
    """Every board of a lesson has one."""

    @property
    def is_done(self) -> bool:
        """Whether no call or card is left to make."""
        return self.game.is_over or (self.bidding_only and self.game.play is not None)

    @property
    def is_public(self) -> bool:
        return self.ended_at is not None and not self.sealed


@dataclass(frozen=True, slots=True)
class EndedBoard:
    """A board, who held the seats when it ended, and the `seq` of that."""

    board: TableBoard
    players: Mapping[Seat, Player]
    seq: int


@dataclass(frozen=True, slots=True)
class Obedience:
    """What came of an order. `before` and `after` are its board, if that was on the table."""

    done: bool
    board: int
    before: TableBoard | None = None
    after: TableBoard | None = None


@dataclass(frozen=True, slots=True)
class Changeover:
    """A side's seats change hands with this board, which is not dealt until the event has said to whom."""

    board: int
    pair: PairView | None = None


@dataclass(frozen=True, slots=True)
class LessonTable:
    rules: ClassRules
    turned: int = 0
    """How many seats clockwise its players are from those that the event gives them."""
    deals_now: bool = False
    """The teacher has asked for the first prepared board, whatever is on the table."""


@dataclass(frozen=True, slots=True)
class EventTable:
    """A table's part in a duplicate event. Its results stay here, for the event to collect when it can."""

    assigned: Assigned
    paused: bool = False
    time_up: bool = False
    watchers: frozenset[str] = frozenset()
    results: tuple[EndedBoard, ...] = ()
    attended: bool = False
    held: bool = False
    obeyed: Mapping[int, Obedience] = field(default_factory=dict)
    """By the order's number."""
    cancelled: frozenset[int] = frozenset()
    """The boards that end as soon as they are dealt."""
    changeovers: Mapping[Side, Changeover] = field(default_factory=dict)
    lesson: LessonTable | None = None

    @property
    def halted(self) -> bool:
        """Whether people may not move."""
        return self.paused or self.time_up


@dataclass(frozen=True)
class LastingState:
    """The part of a table that outlasts a board, which is all that a checkpoint needs."""

    id: str
    seq: int = 0
    options: Options = field(default_factory=Options)
    systems: Systems = field(default_factory=Systems)
    """As they were chosen. `Table.systems_in_force` has what is played."""
    links: Mapping[Side, str] = field(default_factory=dict)
    """The web address of a side's own card, until one of its people gets up."""
    host: str | None = None
    seats: Mapping[Seat, Player] = field(default_factory=dict)
    away: Mapping[Seat, str] = field(default_factory=dict)
    """Why a bot is standing in."""
    displaced: Mapping[Seat, Player] = field(default_factory=dict)
    """The bots whose seats people have taken."""
    booked: Mapping[Seat, Person] = field(default_factory=dict)
    """Who has each of these seats from the next board."""
    programs: Mapping[Seat, ProgramSeat] = field(default_factory=dict)
    """The seats that are open to Table Manager programs. No person sits in one."""
    present: Mapping[str, Person] = field(default_factory=dict)
    ready: frozenset[str] = frozenset()
    banned: frozenset[str] = frozenset()
    tally: Tally = field(default_factory=Tally)
    scores: Mapping[str, OwnScore] = field(default_factory=dict)
    """By the id of each person who has finished a board."""
    next_board: int = 1
    prev_lock: str = NO_PREVIOUS
    voids_in_a_row: Mapping[str, int] = field(default_factory=dict)
    records_from: int = 1
    """The `seq` at which the next transcript begins."""
    prepared: tuple[PreparedBoard, ...] = ()


@dataclass(frozen=True)
class Table(LastingState):
    """A table's whole state. An ended `board` stays until the next `dealing`, so it never has both."""

    dealing: Dealing | None = None
    board: TableBoard | None = None
    sitting: EventTable | None = None

    @property
    def unit(self) -> str:
        """The id of what one server runs as a whole: the table's event, or else the table."""
        return self.sitting.assigned.event if self.sitting else self.id

    @property
    def live_board(self) -> TableBoard | None:
        return self.board if self.board and self.board.ended_at is None else None

    @property
    def lesson(self) -> LessonTable | None:
        return self.sitting.lesson if self.sitting else None

    @property
    def finished(self) -> bool:
        if self.sitting and self.sitting.time_up:
            return True
        if self.lesson:
            return not self.prepared and self.live_board is None
        return self.options.boards is not None and self.tally.boards >= self.options.boards

    @property
    def is_over(self) -> bool:
        """Whether it has `finished`, and has no board left to play out."""
        return self.finished and self.live_board is None and self.dealing is None

    @property
    def systems_in_force(self) -> Systems:
        """What a board that was dealt now would be played with. A program counts as a bot."""
        bots = {seat for seat, player in self.seats.items() if player.bot} | self.programs.keys()
        ns, ew = (
            system_in_force(self.systems.of(side), has_bot=not bots.isdisjoint(side.seats)) for side in Side
        )
        return Systems(ns=ns, ew=ew)

    def seat_of(self, player_id: str) -> Seat | None:
        for seat, player in self.seats.items():
            if player.id == player_id:
                return seat
        return None

    def booking_of(self, player_id: str) -> Seat | None:
        return next((seat for seat, person in self.booked.items() if person.id == player_id), None)

    def person_at(self, seat: Seat) -> Player | None:
        player = self.seats.get(seat)
        return player if player and player.bot is None else None

    @property
    def finishers(self) -> dict[Seat, Player]:
        """Who holds each seat, from North. An empty one has been played by a bot."""
        return {seat: self.seats.get(seat) or bot_for(seat) for seat in SEATS}

    def is_played_by_bot(self, seat: Seat) -> bool:
        """Whether a bot plays the seat: its own, that of a person who is away, or one left in mid-board."""
        return seat in self.away or self.person_at(seat) is None

    @property
    def attentive(self) -> list[str]:
        """The people who are connected and play their own seats, in the order in which they sat."""
        return [
            player.id
            for seat, player in self.seats.items()
            if player.id in self.present and seat not in self.away and seat not in self.programs
        ]

    @property
    def has_program(self) -> bool:
        """Whether a Table Manager program is seated. Its protocol has no claim and no undo."""
        return bool(self.programs) and any(map(self.person_at, self.programs))

    @property
    def taken_over(self) -> bool:
        """Whether the person in dummy's seat is playing for a declarer who is not a person."""
        if self.board is None or self.board.taker is None or self.board.game.contract is None:
            return False
        contract = self.board.game.contract
        return self.seat_of(self.board.taker) is contract.dummy and not self.person_at(contract.declarer)

    def role_of(self, seat: Seat) -> Seat:
        """The seat for which this seat's holder acts: declarer's, for a dummy who has taken over."""
        return (
            seat.partner
            if self.taken_over and self.board and self.seats[seat].id == self.board.taker
            else seat
        )

    def actor_for(self, role: Seat) -> Seat:
        """The seat whose holder acts for this one."""
        contract = self.board.game.contract if self.board and self.taken_over else None
        return contract.dummy if contract and role is contract.declarer else role

    @property
    def stall(self) -> Stall | None:
        """Why the board waits for a bot, unless a person has taken that seat since."""
        stall = self.board.stall if self.board else None
        return stall if stall and self.is_played_by_bot(self.actor_for(stall.seat)) else None

    @property
    def awaited(self) -> tuple[Seat, ...]:
        """The roles that the board is waiting for."""
        board = self.live_board
        if board is None or board.dispute:
            return ()
        if board.request:
            return board.request.waiting
        decider = board.game.decider
        return (decider,) if decider else ()

    @property
    def yet_to_agree(self) -> tuple[Seat, ...]:
        """Who has not agreed to play on after a disputed claim. A bot always agrees."""
        dispute = self.board.dispute if self.board else None
        seats = (seat for seat in SEATS if dispute and seat not in dispute.agreed)
        return tuple(seat for seat in seats if not self.is_played_by_bot(seat))


_State = TypeVar("_State", Table, TableBoard)


def changed(state: _State, **changes: Any) -> _State:
    """What `dataclasses.replace` gives, without the cost of setting each frozen field by itself."""
    new = object.__new__(type(state))
    object.__setattr__(new, "__dict__", state.__dict__ | changes)
    return new

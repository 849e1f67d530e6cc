"""All that can happen at a table.

Facts are stored for good, as their `kind` and their fields in JSON. So a kind is never renamed, and a
field is only ever added, with a default. They hold secrets: `notices` decides what a viewer is told.
"""

from typing import ClassVar, Literal

from pydantic import Field

from overcall_protocol.dealing import SignedRecord
from overcall_protocol.rules import Seat, Side, Vulnerability
from overcall_protocol.wire.engine import BotKind, Meaning, Objection, Systems
from overcall_protocol.wire.event_views import PairView
from overcall_protocol.wire.lesson_views import ClassRules
from overcall_protocol.wire.notation import CallField, CardField, DealField, Message, Omissible
from overcall_protocol.wire.views import Options, OwnWords, Person, Player, ProgramSeat
from overcall_server.tables.machine.teaching import Teaching


class TableFact(Message):
    kind: ClassVar[str]


class Opened(TableFact):
    kind = "opened"
    player: Person
    options: Options
    systems: Systems


class Reopened(TableFact):
    """The server stopped without saying goodbye, so nobody is connected any more."""

    kind = "reopened"


class Connected(TableFact):
    kind = "connected"
    player: Person


class Disconnected(TableFact):
    kind = "disconnected"
    player: Person


class Left(TableFact):
    kind = "left"
    player: Person


class Removed(TableFact):
    kind = "removed"
    player: Person


class HostPassed(TableFact):
    kind = "host"
    player: Person


class Configured(TableFact):
    kind = "configured"
    options: Options


class SystemSet(TableFact):
    kind = "system_set"
    side: Side
    system: str
    link: str | None = None


class Sat(TableFact):
    kind = "sat"
    seat: Seat
    player: Player


class Stood(TableFact):
    kind = "stood"
    seat: Seat
    player: Player


class Booked(TableFact):
    """The person is to have this seat once the board is over."""

    kind = "booked"
    seat: Seat
    player: Person


class Unbooked(TableFact):
    kind = "unbooked"
    seat: Seat
    player: Person


class LevelSet(TableFact):
    kind = "level_set"
    seat: Seat
    level: BotKind


class ProgramInvited(TableFact):
    kind = "program_invited"
    seat: Seat
    settings: ProgramSeat


class ProgramRemoved(TableFact):
    """The seat is no longer open to a program."""

    kind = "program_removed"
    seat: Seat


class ProgramLeft(TableFact):
    """A program has left the table. `text` is in the server's own words, and names no card."""

    kind = "program_left"
    seat: Seat
    player: Person
    reason: str
    text: str = ""


class StoodIn(TableFact):
    kind = "stand_in"
    seat: Seat
    reason: str


class CameBack(TableFact):
    kind = "came_back"
    seat: Seat


class Readied(TableFact):
    kind = "ready"
    player: Person


class Chatted(TableFact):
    """A line of chat. `aside` marks a spectator's remark during a board."""

    kind = "chat"
    player: Person
    text: str
    aside: bool


class PreparedBoard(Message):
    """A deal that is known beforehand. The table makes its `calls` and `cards` as it deals it."""

    number: int
    dealer: Seat
    vulnerable: Vulnerability
    deal: DealField
    calls: tuple[CallField, ...] = ()
    cards: tuple[CardField, ...] = ()
    meanings: dict[int, Meaning] = Field(default_factory=dict)
    """By their places, what those of the calls meant that a bot had made."""
    repeats: str | None = None
    """The id of the finished board from which it is taken."""
    teaching: Omissible[Teaching] = None
    to_order: bool = False
    """Its file says that it was made to order."""


class Prepared(TableFact):
    kind = "prepared"
    boards: tuple[PreparedBoard, ...]


class Dealt(TableFact):
    """A board goes on the table: this one, or else the first of those that are prepared."""

    kind = "dealt"
    board_id: str
    board: PreparedBoard | None = None


class Assigned(TableFact):
    """Opens a table for one round of a duplicate event. `lock` is null if the deals were uploaded."""

    kind = "assigned"
    event: str
    organiser: str
    round: int
    table: int
    ns: int
    ew: int
    set_id: str
    lock: str | None
    boards: tuple[PreparedBoard, ...]
    options: Options
    systems: Systems
    links: dict[Side, str] = Field(default_factory=dict)
    skipped: int = 0
    """So many of the round's first boards are not played here, since the table is a late pair's."""
    attended: bool = False
    lesson: Omissible[ClassRules] = None


class RulesSet(TableFact):
    """The teacher has changed how a lesson is played."""

    kind = "rules_set"
    rules: ClassRules


class Turned(TableFact):
    """Everybody moves so many seats clockwise, to give the pupil the hand that the next board is about."""

    kind = "turned"
    steps: int


class Attempted(TableFact):
    """A pupil has chosen the next call or card. It is made, if at all, by the fact that follows."""

    kind = "attempted"
    pupil: str
    move: str


class Paused(TableFact):
    kind = "paused"


class Resumed(TableFact):
    kind = "resumed"


class TimeUp(TableFact):
    kind = "time_up"


class Attended(TableFact):
    """Whether the event has a director present, who could decide a disputed claim."""

    kind = "attended"
    present: bool


class Held(TableFact):
    """Whether the table is waiting for the director, or talking to them, and so must not be hurried."""

    kind = "held"
    held: bool


class Order(Message):
    """Something that a director wants done once at a table. `orders.py` says what each action does."""

    number: int
    """It tells this order from the event's others."""
    action: Literal["take_back", "rule_claim", "cancel", "put_back", "make_room", "set_board"]
    player: Person
    """Who gave it."""
    text: str = ""
    """The reason."""
    board: int = 0
    step: int | None = None
    kept: int = 0
    tricks: int | None = None
    undoes: int = 0
    side: Side = Side.NS


class Obeyed(TableFact):
    """An order has been carried out, or if not `done`, has come too late. `board` is the one concerned."""

    kind = "ordered"
    order: Order
    done: bool
    board: int


class PairBooked(TableFact):
    """The pair that takes a side's seats with the board for which room was made."""

    kind = "pair_booked"
    side: Side
    pair: PairView


class WatchAllowed(TableFact):
    kind = "watch_allowed"
    player: Person


class Revealed(TableFact):
    """Every table of the duplicate event has finished the board that is on this one."""

    kind = "revealed"


class Announced(TableFact):
    kind = "announced"
    set_id: str
    invited: tuple[Seat, ...]


class Committed(TableFact):
    kind = "committed"
    seat: Seat
    hash: str | None


class Seeded(TableFact):
    kind = "seeded"
    seat: Seat
    seed: str


class Recorded(TableFact):
    """A fact that publishes a signed record."""

    record: SignedRecord


class Locked(Recorded):
    kind = "locked"
    server_seed: str


class Started(Recorded):
    kind = "started"


class Voided(Recorded):
    kind = "voided"
    blamed: tuple[str, ...]


class Published(Recorded):
    """A result or a reveal."""

    kind = "published"


class Called(TableFact):
    kind = "called"
    seat: Seat
    call: CallField
    by_bot: bool = False
    meaning: Meaning | None = None
    words: OwnWords | None = None


class Played(TableFact):
    """A card is played. `seat` is the hand that it came from."""

    kind = "played"
    seat: Seat
    card: CardField


class Alerted(TableFact):
    kind = "alerted"
    seat: Seat
    position: int
    words: OwnWords | None


class Claimed(TableFact):
    kind = "claimed"
    seat: Seat
    tricks: int
    concedes: bool = False
    """The claimer's side is to win no more tricks."""


class UndoAsked(TableFact):
    kind = "undo_asked"
    seat: Seat
    judges: tuple[Seat, ...]
    calls_kept: int
    cards_kept: int


class Answered(TableFact):
    kind = "answered"
    seat: Seat
    accept: bool
    objection: Objection | None = None


class Withdrawn(TableFact):
    kind = "withdrawn"
    seat: Seat


class Undone(TableFact):
    kind = "undone"
    seat: Seat
    calls_kept: int
    cards_kept: int


class ClaimAgreed(TableFact):
    kind = "claim_agreed"
    seat: Seat
    tricks: int


class Disputed(TableFact):
    """A claim has been refused, and play stops for the director (Law 68D)."""

    kind = "disputed"
    seat: Seat
    tricks: int


class AgreedToPlayOn(TableFact):
    kind = "play_on"
    seat: Seat


class PlayedOn(TableFact):
    """A disputed claim is dropped without a ruling."""

    kind = "played_on"
    reason: Literal["agreed", "no_director", "time"]


class TookOver(TableFact):
    kind = "took_over"
    seat: Seat


class BotFailed(TableFact):
    """The engines gave no legal move, so the table waits for one."""

    kind = "bot_failed"
    seat: Seat
    reason: str


class EngineFailed(TableFact):
    """A plug-in engine gave no legal move, so one of our own bots makes it."""

    kind = "engine_failed"
    seat: Seat
    reason: str


class Ended(TableFact):
    kind = "ended"
    at: float
    abandoned: str | None = None


RECORD_KINDS = tuple(fact.kind for fact in Recorded.__subclasses__())
_BY_KIND = {
    fact.kind: fact
    for fact in (*TableFact.__subclasses__(), *Recorded.__subclasses__())
    if fact is not Recorded
}


def read_fact(kind: str, body: str) -> TableFact:
    """The fact that was stored as this kind and JSON."""
    return _BY_KIND[kind].model_validate_json(body)

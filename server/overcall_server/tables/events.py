"""All that can happen at a table.

Events are stored for good, as their `kind` and their fields in JSON. So a kind is never renamed, and a
field is only ever added, with a default. They hold secrets: `notices` decides what a viewer is told.
"""

from typing import ClassVar

from overcall_protocol.dealing import SignedRecord
from overcall_protocol.rules import Seat, Side, Vulnerability
from overcall_protocol.wire.engine import BotKind, Meaning, Objection, Systems
from overcall_protocol.wire.notation import CallField, CardField, DealField, Message
from overcall_protocol.wire.views import Options, OwnWords, Person, Player, ProgramSeat


class Event(Message):
    kind: ClassVar[str]


class Opened(Event):
    kind = "opened"
    player: Person
    options: Options
    systems: Systems


class Reopened(Event):
    """The server stopped without saying goodbye, so nobody is connected any more."""

    kind = "reopened"


class Connected(Event):
    kind = "connected"
    player: Person


class Disconnected(Event):
    kind = "disconnected"
    player: Person


class Left(Event):
    kind = "left"
    player: Person


class Removed(Event):
    kind = "removed"
    player: Person


class HostPassed(Event):
    kind = "host"
    player: Person


class Configured(Event):
    kind = "configured"
    options: Options


class SystemSet(Event):
    kind = "system_set"
    side: Side
    system: str


class Sat(Event):
    kind = "sat"
    seat: Seat
    player: Player


class Stood(Event):
    kind = "stood"
    seat: Seat
    player: Player


class Booked(Event):
    """The person is to have this seat once the board is over."""

    kind = "booked"
    seat: Seat
    player: Person


class Unbooked(Event):
    kind = "unbooked"
    seat: Seat
    player: Person


class LevelSet(Event):
    kind = "level_set"
    seat: Seat
    level: BotKind


class ProgramInvited(Event):
    kind = "program_invited"
    seat: Seat
    settings: ProgramSeat


class ProgramRemoved(Event):
    """The seat is no longer open to a program."""

    kind = "program_removed"
    seat: Seat


class ProgramLeft(Event):
    """`text` is in the server's own words, and names no card."""

    kind = "program_left"
    seat: Seat
    player: Person
    reason: str
    text: str = ""


class StoodIn(Event):
    kind = "stand_in"
    seat: Seat
    reason: str


class CameBack(Event):
    kind = "came_back"
    seat: Seat


class Readied(Event):
    kind = "ready"
    player: Person


class Chatted(Event):
    """`aside` is a spectator's remark during a board."""

    kind = "chat"
    player: Person
    text: str
    aside: bool


class PreparedBoard(Message):
    number: int
    dealer: Seat
    vulnerable: Vulnerability
    deal: DealField


class Prepared(Event):
    kind = "prepared"
    boards: tuple[PreparedBoard, ...]


class Dealt(Event):
    """The first of the prepared boards goes on the table."""

    kind = "dealt"
    board_id: str


class Assigned(Event):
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


class Paused(Event):
    kind = "paused"


class Resumed(Event):
    kind = "resumed"


class TimeUp(Event):
    kind = "time_up"


class WatchAllowed(Event):
    kind = "watch_allowed"
    player: Person


class Revealed(Event):
    """Every table of the duplicate event has finished the board that is on this one."""

    kind = "revealed"


class Announced(Event):
    kind = "announced"
    set_id: str
    invited: tuple[Seat, ...]


class Committed(Event):
    kind = "committed"
    seat: Seat
    hash: str | None


class Seeded(Event):
    kind = "seeded"
    seat: Seat
    seed: str


class Recorded(Event):
    """An event that publishes a signed record."""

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


class Called(Event):
    kind = "called"
    seat: Seat
    call: CallField
    by_bot: bool = False
    meaning: Meaning | None = None
    words: OwnWords | None = None


class Played(Event):
    """`seat` is the hand that the card came from."""

    kind = "played"
    seat: Seat
    card: CardField


class Alerted(Event):
    kind = "alerted"
    seat: Seat
    position: int
    words: OwnWords | None


class Claimed(Event):
    kind = "claimed"
    seat: Seat
    tricks: int


class UndoAsked(Event):
    kind = "undo_asked"
    seat: Seat
    judges: tuple[Seat, ...]
    calls_kept: int
    cards_kept: int


class Answered(Event):
    kind = "answered"
    seat: Seat
    accept: bool
    objection: Objection | None = None


class Withdrawn(Event):
    kind = "withdrawn"
    seat: Seat


class Undone(Event):
    kind = "undone"
    seat: Seat
    calls_kept: int
    cards_kept: int


class ClaimAgreed(Event):
    kind = "claim_agreed"
    seat: Seat
    tricks: int


class TookOver(Event):
    kind = "took_over"
    seat: Seat


class BotFailed(Event):
    """The engines gave no legal move, so the table waits for one."""

    kind = "bot_failed"
    seat: Seat
    reason: str


class EngineFailed(Event):
    """A plug-in engine gave no legal move, so one of our own bots makes it."""

    kind = "engine_failed"
    seat: Seat
    reason: str


class Ended(Event):
    kind = "ended"
    at: float
    abandoned: str | None = None


RECORD_KINDS = tuple(event.kind for event in Recorded.__subclasses__())
_BY_KIND = {
    event.kind: event
    for event in (*Event.__subclasses__(), *Recorded.__subclasses__())
    if event is not Recorded
}


def read_event(kind: str, body: str) -> Event:
    """The event that was stored as this kind and JSON."""
    return _BY_KIND[kind].model_validate_json(body)

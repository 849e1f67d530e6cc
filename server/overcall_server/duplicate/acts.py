"""All that can happen in a duplicate event.

Acts are stored for good, as their `kind` and their fields in JSON. So a kind is never renamed, and a field is
only ever added, with a default. They hold secrets, and no viewer is sent one.
"""

from typing import ClassVar

from overcall_protocol.dealing import SignedRecord
from overcall_protocol.dealing.documents import SlotField
from overcall_protocol.duplicate.terms import Terms
from overcall_protocol.rules import Seat
from overcall_protocol.wire.event_views import Award, Entrant, EventOptions, PairView, TeamView
from overcall_protocol.wire.notation import Message
from overcall_protocol.wire.views import FinishedBoard, Person, Player
from overcall_server.tables.events import PreparedBoard


class Act(Message):
    kind: ClassVar[str]


class Created(Act):
    kind = "created"
    organiser: Person
    options: EventOptions
    solo: bool


class Configured(Act):
    kind = "configured"
    options: EventOptions


class Prepared(Act):
    kind = "prepared"
    boards: tuple[PreparedBoard, ...]


class Entered(Act):
    """A new entrant, or one whose admission or wishes have changed."""

    kind = "entered"
    entrant: Entrant


class Renamed(Act):
    kind = "renamed"
    person: Person


class StruckOut(Act):
    kind = "struck_out"
    player: str
    by_organiser: bool


class Began(Act):
    """The entries are closed. `set_id` names the boards if they were uploaded."""

    kind = "began"
    terms: Terms
    pairs: tuple[PairView, ...]
    teams: tuple[TeamView, ...]
    set_id: str


class Announced(Act):
    """`seconds` is how long the answers are waited for, here and after the lock."""

    kind = "announced"
    set_id: str
    invited: dict[SlotField, str]
    seconds: float


class Committed(Act):
    kind = "committed"
    slot: SlotField
    hash: str | None


class Locked(Act):
    kind = "locked"
    record: SignedRecord
    server_seeds: tuple[str, ...]
    seconds: float


class Seeded(Act):
    kind = "seeded"
    slot: SlotField
    seed: str


class Started(Act):
    kind = "started"
    record: SignedRecord


class Voided(Act):
    kind = "voided"
    record: SignedRecord
    blamed: tuple[str, ...]


class RoundOpened(Act):
    """`tables` has the id of each table, from table 1."""

    kind = "round_opened"
    tables: tuple[str, ...]


class Played(Message):
    """A board as a table played it, and what the archive needs to know of that."""

    board: FinishedBoard
    table_id: str
    seq: int
    people: tuple[str, ...]
    """Everybody who held a hand."""


class Finished(Act):
    """A table's result, which stays secret until the reveal. `played` is null if the table never began it."""

    kind = "finished"
    board: int
    table: int
    players: dict[Seat, Player]
    played: Played | None
    record: SignedRecord | None


class Revealed(Act):
    kind = "revealed"
    board: int
    record: SignedRecord | None


class RoundClosed(Act):
    kind = "round_closed"


class Closed(Act):
    """The event is over, or is cancelled if it had not begun."""

    kind = "closed"


class TimeUp(Act):
    kind = "time_up"
    by_organiser: bool


class BreakCut(Act):
    kind = "break_cut"


class Curtailed(Act):
    """No more rounds will be opened."""

    kind = "curtailed"


class Paused(Act):
    kind = "paused"


class Resumed(Act):
    kind = "resumed"


class TimeAdded(Act):
    kind = "time_added"
    seconds: float


class Ticked(Act):
    """The server was running at this time, so a restart gives back no more than what follows it."""

    kind = "ticked"


class Reopened(Act):
    """Nobody could play since the last act, so that time is not charged to the clock."""

    kind = "reopened"


class ClockMoved(Act):
    """The wall clock is now so many seconds ahead of the steady one by which the acts are timed."""

    kind = "clock_moved"
    seconds: float


class Restored(Act):
    """The database has gone back to a backup, so the boards that are still to come may have been seen."""

    kind = "restored"


class TableLost(Act):
    """A table of this round cannot be read, so it will give no more results."""

    kind = "table_lost"
    table: int


class TableStalled(Act):
    """A table of this round waits for a bot that gives no move."""

    kind = "table_stalled"
    table: int
    reason: str


class Substituted(Act):
    """`place` is 0 for the pair's North or East."""

    kind = "substituted"
    pair: int
    place: int
    player: Player
    by_organiser: bool
    record: SignedRecord


class Adjusted(Act):
    kind = "adjusted"
    board: int
    table: int
    award: Award | None
    reason: str
    record: SignedRecord


class Watched(Act):
    kind = "watched"


class Said(Act):
    kind = "said"
    text: str


_BY_KIND = {act.kind: act for act in Act.__subclasses__()}


def read_act(kind: str, body: str) -> Act:
    """The act that was stored as this kind and JSON."""
    return _BY_KIND[kind].model_validate_json(body)

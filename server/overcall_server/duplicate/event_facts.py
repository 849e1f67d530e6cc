"""All that can happen in a duplicate event.

Facts are stored for good, as their `kind` and their fields in JSON. So a kind is never renamed, and a field
is only ever added, with a default. They hold secrets, and no viewer is sent one.
"""

from typing import ClassVar

from pydantic import Field

from overcall_protocol.dealing import SignedRecord
from overcall_protocol.dealing.documents import SlotField
from overcall_protocol.duplicate.terms import Terms
from overcall_protocol.rules import Seat
from overcall_protocol.wire.awards import Award
from overcall_protocol.wire.directing_views import Question, RulingKind
from overcall_protocol.wire.event_views import Entrant, EventOptions, PairView, Schedule, TeamView
from overcall_protocol.wire.lesson_views import ClassRules, Place
from overcall_protocol.wire.notation import Message, Omissible
from overcall_protocol.wire.views import FinishedBoard, Person, Player
from overcall_server.tables.machine.table_facts import Order, PreparedBoard


class EventFact(Message):
    kind: ClassVar[str]
    by: Omissible[Person] = None
    """The director or manager whose command caused it, unless that was the organiser."""


class Created(EventFact):
    kind = "created"
    organiser: Person
    options: EventOptions
    solo: bool


class Scheduled(EventFact):
    """The event is the club's own, and has this place in its calendar."""

    kind = "scheduled"
    schedule: Schedule


class DirectorsChanged(EventFact):
    kind = "directors_changed"
    organiser: Person
    others: tuple[Person, ...]


class DeviceChosen(EventFact):
    """From now on, this member's cards go only to this device."""

    kind = "device_chosen"
    player: Person
    device: str
    label: str


class Configured(EventFact):
    kind = "configured"
    options: EventOptions


class Prepared(EventFact):
    kind = "prepared"
    boards: tuple[PreparedBoard, ...]


class Entered(EventFact):
    """A new entrant, or one whose admission or wishes have changed."""

    kind = "entered"
    entrant: Entrant


class Renamed(EventFact):
    """A person has changed their name."""

    kind = "renamed"
    person: Person


class StruckOut(EventFact):
    kind = "struck_out"
    player: str
    by_organiser: bool


class Began(EventFact):
    """The entries are closed. `set_id` names the boards if they were uploaded."""

    kind = "began"
    terms: Terms
    pairs: tuple[PairView, ...]
    teams: tuple[TeamView, ...]
    set_id: str
    kept: dict[str, tuple[int, int]] = Field(default_factory=dict)
    """The pair and place that a bot keeps for each player who was missing."""
    by_clock: bool = False


class Announced(EventFact):
    """The shuffle is announced. `seconds` is how long seeds are waited for, here and after the lock."""

    kind = "announced"
    set_id: str
    invited: dict[SlotField, str]
    seconds: float


class Committed(EventFact):
    kind = "committed"
    slot: SlotField
    hash: str | None


class Locked(EventFact):
    kind = "locked"
    record: SignedRecord
    server_seeds: tuple[str, ...]
    seconds: float


class Seeded(EventFact):
    kind = "seeded"
    slot: SlotField
    seed: str


class Started(EventFact):
    kind = "started"
    record: SignedRecord


class Voided(EventFact):
    kind = "voided"
    record: SignedRecord
    blamed: tuple[str, ...]


class RoundOpened(EventFact):
    """A round begins. `tables` has the id of each table, from table 1."""

    kind = "round_opened"
    tables: tuple[str, ...]


class Drawn(EventFact):
    """The next round of a Swiss has its pairings."""

    kind = "drawn"
    record: SignedRecord


class TableAdded(EventFact):
    """A late pair has taken the sit-out, so this round has one more table."""

    kind = "table_added"
    table_id: str


class Played(Message):
    """A board as a table played it, and what the archive needs to know of that."""

    board: FinishedBoard
    table_id: str
    seq: int
    people: tuple[str, ...]
    """Everybody who held a hand."""


class Finished(EventFact):
    """A table's result, which stays secret until the reveal. `played` is null if the table never began it."""

    kind = "finished"
    board: int
    table: int
    players: dict[Seat, Player]
    played: Played | None
    record: SignedRecord | None


class Revealed(EventFact):
    kind = "revealed"
    board: int
    record: SignedRecord | None


class RoundClosed(EventFact):
    kind = "round_closed"


class Closed(EventFact):
    """The event is over, or is cancelled if it had not begun."""

    kind = "closed"
    lapsed: bool = False
    """Its hour in the calendar is long past, and nobody has started it."""


class TimeUp(EventFact):
    kind = "time_up"
    by_organiser: bool


class TablesTimeUp(EventFact):
    """Time has run out at these tables, while others have been given longer."""

    kind = "tables_time_up"
    tables: tuple[int, ...]


class BreakCut(EventFact):
    kind = "break_cut"


class Curtailed(EventFact):
    """No more rounds will be opened."""

    kind = "curtailed"


class Paused(EventFact):
    kind = "paused"


class Resumed(EventFact):
    kind = "resumed"


class TimeAdded(EventFact):
    kind = "time_added"
    seconds: float


class Ticked(EventFact):
    """The server was running at this time, so a restart gives back no more than what follows it."""

    kind = "ticked"


class Reopened(EventFact):
    """Nobody could play since the last fact, so that time is not charged to the clock."""

    kind = "reopened"


class ClockMoved(EventFact):
    """The wall clock is now so many seconds ahead of the steady one by which the facts are timed."""

    kind = "clock_moved"
    seconds: float


class Restored(EventFact):
    """The database has gone back to a backup, so the boards that are still to come may have been seen."""

    kind = "restored"


class TableLost(EventFact):
    """A table of this round cannot be read, so it will give no more results."""

    kind = "table_lost"
    table: int


class TableStalled(EventFact):
    """A table of this round waits for a bot that gives no move."""

    kind = "table_stalled"
    table: int
    reason: str


class Substituted(EventFact):
    """A player takes over a place in a pair. `place` is 0 for the pair's North or East."""

    kind = "substituted"
    pair: int
    place: int
    player: Player
    by_organiser: bool
    record: SignedRecord
    late: bool = False
    """The player has come for the place that was kept for them."""
    reason: str = ""


class Adjusted(EventFact):
    """An adjusted score, as stored journals have it. A new one is `Ruled`, and then `Signed`."""

    kind = "adjusted"
    board: int
    table: int
    award: Award | None
    reason: str
    record: SignedRecord


class Ruled(EventFact):
    """A ruling is made. It is signed at once, or if it is on a board, once that is revealed."""

    kind = "ruled"
    what: RulingKind
    draft: str
    """The text of its record, but for the numbers: a reversal names the other ruling by its id."""
    director: Person | None
    reason: str
    order: int | None = None
    """The number of the order by which a table carried it out."""


class Signed(EventFact):
    kind = "signed"
    ruling: int
    record: SignedRecord


class Ordered(EventFact):
    """A table is to carry out an order. No board is revealed until it has said what came of that."""

    kind = "ordered"
    table: int
    order: Order
    percentages: tuple[int, int] = (50, 50)
    """For a cancelled board."""
    reverses: int | None = None
    """The id of the ruling that the order undoes."""


class OrderSettled(EventFact):
    """A table has answered its order. With `reopened`, any result that it had on that board is void."""

    kind = "order_settled"
    table: int
    done: bool
    reopened: int | None = None


class LateBooking(Message):
    """A late pair's place. `board` is its first, or null while its table has yet to say."""

    pair: PairView
    board: int | None
    handicap: int
    director: Person | None
    reason: str


class LateBooked(EventFact):
    kind = "late_booked"
    booking: LateBooking


class LateAdmitted(EventFact):
    """The booked pair has its place. If it `waits`, its table has a board to finish before seating it."""

    kind = "late_admitted"
    pair: int
    waits: bool


class LateSettled(EventFact):
    """The late pair waits no longer: it has been seated, or no board is left for it."""

    kind = "late_settled"
    pair: int


class Attendance(EventFact):
    """A director has come to the event, or all have been gone for a while."""

    kind = "attendance"
    present: bool


class Calling(EventFact):
    """A player has called the director to a table, or with no `caller`, that call is closed."""

    kind = "calling"
    table: int
    caller: Person | None


class Disputing(EventFact):
    """A claim on this board is disputed at a table, or with no `board`, it is so no longer."""

    kind = "disputing"
    table: int
    board: int | None


class Visiting(EventFact):
    """A director has gone to a table, or with none has left it."""

    kind = "visiting"
    director: Person
    table: int | None


class Talked(EventFact):
    """The `player` who speaks is a director, or is speaking to one. With `to`, nobody else hears it."""

    kind = "talked"
    table: int
    player: Person
    from_director: bool
    to: Person | None
    text: str


class Asked(EventFact):
    """A `player` has asked an opponent a private question."""

    kind = "asked"
    table: int
    player: Person
    text: str
    question: Question
    """It has no words: those are beside `player`, where an erasure finds them."""
    explanation: str | None
    """A bot's answer."""


class Replied(EventFact):
    kind = "replied"
    table: int
    player: Person
    question: int
    text: str


class Watched(EventFact):
    kind = "watched"


class Said(EventFact):
    kind = "said"
    text: str


class LessonSet(EventFact):
    """`text` is the teacher's notes. It is beside the `player` who wrote it, where an erasure finds it."""

    kind = "lesson_set"
    player: Person
    text: str
    rules: ClassRules
    homework: bool


class ClassOpened(EventFact):
    """A lesson's one round begins. Its tables are added as its pupils are seated."""

    kind = "class_opened"


class PupilSeated(EventFact):
    """A pupil has a seat in a lesson, or with no `table`, no longer has one."""

    kind = "pupil_seated"
    pupil: str
    table: int | None
    place: Place = "pupil"


class HandsShown(EventFact):
    kind = "hands_shown"
    board: int
    seats: tuple[Seat, ...]


class ClassOrdered(EventFact):
    """An order for one of a lesson's tables, or for all. Each finds for itself how far it can take back."""

    kind = "class_ordered"
    table: int | None
    order: Order


_BY_KIND = {fact.kind: fact for fact in EventFact.__subclasses__()}


def read_fact(kind: str, body: str) -> EventFact:
    """The fact that was stored as this kind and JSON."""
    return _BY_KIND[kind].model_validate_json(body)

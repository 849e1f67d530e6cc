"""What one viewer may know of a table. Calls and cards are plain text, so a client needs no rules."""

from typing import Annotated, Literal

from pydantic import Field

from overcall_protocol.rules import Seat, Side, Vulnerability
from overcall_protocol.wire.engine import BotKind, Meaning, Scoring, Systems
from overcall_protocol.wire.lesson_notes import BoardNotes, TableLesson
from overcall_protocol.wire.notation import Message, Omissible
from overcall_protocol.wire.table_manager import Alerts
from overcall_protocol.wire.words import Name, Title

Seconds = Annotated[float, Field(ge=0, le=3600)]
Pace = Annotated[int, Field(ge=0, le=10_000)]
End = Literal["played", "passed", "claim", "abandoned", "bid"]


class Options(Message):
    """The house rules of a table, which its host sets and everybody sees."""

    title: Title = ""
    listed: bool = Field(default=False, description="Shown in the lobby. Otherwise the id is the invitation.")
    scoring: Scoring = Field(default="imps", description="What the bots play for.")
    boards: Annotated[int, Field(ge=1, le=1_000_000)] | None = Field(
        default=None, description="Stop after this many boards."
    )
    spectators_see_all: bool = False
    hide_partner_meanings: bool = Field(default=False, description="Hide what a human partner's calls mean.")
    hints: bool = True
    undo: bool = True
    bots_yield: bool = Field(default=True, description="Anybody may take a bot's seat, not only the host.")
    bots_claim: bool = False
    bidding_only: bool = Field(
        default=False, description="A bidding table: a board ends with its auction, and no deal is proved."
    )
    silent_opponents: bool = Field(
        default=False, description="At a bidding table, two bots who play against a person always pass."
    )
    pace_ms: Pace = Field(default=0, description="The least time a bot takes.")
    rest_seconds: Seconds | None = Field(
        default=15, description="The longest wait between boards. Null waits until everybody is ready."
    )
    idle_seconds: Seconds | None = Field(
        default=120, description="A bot stands in for a player who keeps another waiting this long."
    )
    away_seconds: Seconds | None = Field(default=20, description="The same, for one who is not connected.")


class Person(Message):
    id: str
    name: str


class Player(Person):
    """Whoever holds a seat. `bot` is a bot's level or engine, and null for a person or a program."""

    bot: BotKind | None = None


class SeatView(Player):
    connected: bool = True
    away: bool = Field(default=False, description="A bot is standing in.")
    ready: bool = False


class ProgramSeat(Message):
    """A seat that is open to a Table Manager program, and how the program there is spoken to."""

    team: Name | None = Field(default=None, description="Only a program with this team name gets the seat.")
    timing: bool = Field(default=True, description="Send the `Timing` line after each board.")
    alerts: Alerts = Field(default="all", description="The opponents' calls that carry their alerts.")
    pause_ms: Annotated[int, Field(ge=0, le=10_000)] = Field(
        default=0, description="The wait before each line that the program has not asked for."
    )


class Tally(Message):
    """The running score, as each side's total points, and the deals that came to nothing."""

    boards: int = 0
    ns: int = 0
    ew: int = 0
    voids: int = 0
    abandoned: int = 0


class OwnScore(Message):
    """One person's total points for and against, on the boards that they finished, in whatever seat."""

    we: int = 0
    they: int = 0


class DealingView(Message):
    """The set whose seeds are being agreed. `slot` is the viewer's, if they are invited."""

    set: str
    board: int
    stage: Literal["commit", "seed"]
    slot: str | None


class OwnWords(Message):
    """What a player said of their own call."""

    alert: bool = False
    explanation: str = ""


class CallView(Message):
    seat: Seat
    call: str
    by_bot: bool
    meaning: Meaning | None = Field(description="The agreement that a bot gave with its call.")
    words: OwnWords | None

    @property
    def told(self) -> OwnWords | Meaning | None:
        """What the opponents hear unasked: the caller's own words, or else what a bot alerts."""
        return self.words or (self.meaning if self.meaning and self.meaning.alert else None)


class TrickView(Message):
    leader: Seat
    cards: tuple[str, ...]
    winner: Seat | None = None


class RequestView(Message):
    """A claim or an undo that suspends the board until the seats in `waiting` have answered."""

    kind: Literal["claim", "undo"]
    seat: Seat
    waiting: tuple[Seat, ...]
    tricks: int | None = Field(default=None, description="Declarer's total, for a claim.")
    calls_kept: int | None = Field(default=None, description="How many calls an undo would leave.")
    cards_kept: int | None = Field(default=None, description="How many cards an undo would leave.")


class DisputeView(Message):
    """A refused claim in an event. Play stops until the director rules, or all four agree to go on."""

    seat: Seat = Field(description="Who claimed.")
    tricks: int = Field(description="Declarer's total, as claimed.")
    waiting: tuple[Seat, ...] = Field(description="The people who have not sent `play_on`.")


class Stall(Message):
    """The bot that is to move for `seat` gives no move. The table waits, and keeps asking it."""

    seat: Seat
    reason: str


class Outcome(Message):
    end: End = Field(description="`bid` is for a contract that was not played out, in practice or a lesson.")
    tricks: int | None
    score_ns: int | None


class BoardView(Message):
    id: str
    number: int
    dealer: Seat
    vulnerable: Vulnerability
    systems: Systems
    lock: str | None = Field(description="The hash of the board's lock. Null for a prepared, unproven deal.")
    phase: Literal["auction", "play", "over"]
    step: int = Field(description="Grows with every move, request and answer, an undo included.")
    turn: Seat | None = Field(description="Who calls next, or whose hand plays next.")
    hands: dict[Seat, str] = Field(description="The hands that the viewer may see, as dealt.")
    remaining: dict[Seat, tuple[str, ...]] = Field(description="Their cards not yet played.")
    calls: tuple[CallView, ...]
    contract: str | None
    declarer: Seat | None
    taken_over: bool = Field(description="The person in dummy's seat plays for a bot declarer.")
    kibitzed: bool = Field(description="A spectator has been shown all four hands.")
    cards: tuple[str, ...]
    trick: TrickView | None
    last_trick: TrickView | None
    tricks: dict[Side, int]
    request: RequestView | None
    dispute: DisputeView | None = None
    stall: Stall | None = None
    repeats: str | None = Field(
        default=None, description="The id of the finished board that is played again."
    )
    bidding_only: bool = Field(default=False, description="It ends with its auction.")
    outcome: Outcome | None


class Legal(Message):
    """What the viewer may do now."""

    calls: tuple[str, ...] = ()
    cards: tuple[str, ...] = ()
    claim: tuple[int, int] | None = Field(
        default=None, description="The least and most for declarer's total."
    )
    seats: tuple[Seat, ...] = Field(default=(), description="Where `sit` is allowed, bots' seats included.")
    commands: tuple[str, ...] = Field(default=(), description="The other commands that hang on the moment.")


class SittingView(Message):
    """A table's part in a duplicate event: two pairs, for one round."""

    event: str
    round: int
    table: int
    ns: int
    ew: int
    boards: tuple[int, ...]
    paused: bool
    time_up: bool = Field(description="Bots finish the board on the table, and no more are dealt.")
    revealed: bool = Field(description="Every table has finished the board on this one, so all of it shows.")
    attended: bool = Field(default=False, description="A claim that is refused stops play for the director.")


class TableView(Message):
    id: str
    options: Options
    host: str | None
    seats: dict[Seat, SeatView | None]
    programs: dict[Seat, ProgramSeat] = Field(
        description="The seats that are open to Table Manager programs."
    )
    spectators: tuple[Person, ...]
    hands_seen: dict[str, tuple[Seat, ...]] = Field(
        default_factory=dict, description="By id, the spectators who have seen hidden hands of this board."
    )
    booked: dict[Seat, Person] = Field(default_factory=dict, description="Who gets a seat after this board.")
    systems: Systems = Field(description="For the next board; `board.systems` is for this one.")
    links: dict[Side, str] = Field(
        default_factory=dict, description="The web address of a side's own card, in place of a system."
    )
    tally: Tally
    score: OwnScore = Field(default=OwnScore(), description="The viewer's own.")
    finished: bool = Field(description="The table has played the number of boards in its options.")
    prepared: int = Field(description="How many uploaded deals wait to be played.")
    seat: Seat | None = Field(description="The viewer's own.")
    sitting: SittingView | None = Field(description="Null at a casual table.")
    dealing: DealingView | None
    board: BoardView | None
    legal: Legal
    lesson: Omissible[TableLesson] = None


class TableSummary(Message):
    """A line in the lobby."""

    id: str
    title: str
    seats: dict[Seat, Player | None]
    systems: Systems
    tally: Tally
    finished: bool = Field(default=False, description="It has played the number of boards in its options.")
    changed_at: float | None = Field(default=None, description="When a board or a seat last changed there.")


class FinishedBoard(Message):
    """A board once nothing about it is secret."""

    id: str
    number: int
    dealer: Seat
    vulnerable: Vulnerability
    deal: str
    players: dict[Seat, Player]
    systems: Systems
    scoring: Scoring
    calls: tuple[CallView, ...]
    cards: tuple[str, ...]
    contract: str | None
    declarer: Seat | None
    outcome: Outcome
    lock: str | None
    finished_at: float = Field(description="Seconds since 1970, UTC.")
    silent: Omissible[Side] = Field(
        default=None, description="The side that had to pass, at a bidding table."
    )
    notes: Omissible[BoardNotes] = Field(default=None, description="On a board of a lesson.")

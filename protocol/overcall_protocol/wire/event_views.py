"""What one viewer may know of a duplicate event. Nothing here tells of a board before its reveal."""

from typing import Annotated, Literal

from pydantic import Field, field_validator

from overcall_protocol.dealing import SignedRecord
from overcall_protocol.duplicate.movements import FEWEST_TABLES, MOST_BOARDS, MOST_TABLES
from overcall_protocol.duplicate.terms import Form, Movement
from overcall_protocol.rules import Seat, Side, Vulnerability
from overcall_protocol.wire.awards import Award
from overcall_protocol.wire.directing_views import Desk, HeldAward, LatePair, OwnTable, Question, TalkLine
from overcall_protocol.wire.engine import UNSTATED, BotKind
from overcall_protocol.wire.lesson_views import LessonView
from overcall_protocol.wire.notation import Message, Omissible
from overcall_protocol.wire.views import Outcome, Pace, Person, Player, Seconds
from overcall_protocol.wire.words import Title

Stage = Literal["entry", "dealing", "round", "break", "finished", "cancelled"]
_Boards = Annotated[int, Field(ge=1, le=MOST_BOARDS)]
_System = Annotated[str, Field(pattern=r"^[!-~]+$")]
_PlayerId = Annotated[str, Field(pattern=r"^[!-~]{1,128}$")]
Handicap = Annotated[float, Field(ge=-999, le=999)]
MOST_ALLOWED_SYSTEMS = 30
MOST_HANDICAPS = 1000


class EventOptions(Message):
    """What the organiser chooses before the start, and everybody sees."""

    title: Title = ""
    lesson: bool = Field(
        default=False, description="A class: it has no movement, clock, ranking or lock, and is unproven."
    )
    form: Form = "matchpoints"
    movement: Literal["mitchell", "howell", "one_winner_mitchell", "swiss"] = Field(
        default="howell", description="Teams play a Swiss if it says so, and otherwise a round robin."
    )
    tables: Annotated[int, Field(ge=FEWEST_TABLES, le=MOST_TABLES)] = Field(
        default=FEWEST_TABLES, description="The fewest. Bots fill what people leave empty."
    )
    rounds: _Boards | None = Field(
        default=None, description="Null: all that can be played, or fewer in a Swiss."
    )
    boards_per_round: _Boards = 2
    sit_out: bool = Field(default=False, description="An odd pair or team gets no bots to meet, and rests.")
    admit_all: bool = Field(default=False, description="Whoever enters is admitted at once.")
    bots: BotKind = "fast"
    system: _System = Field(
        default=UNSTATED, description="What a pair plays unless one of its people names another."
    )
    allowed_systems: tuple[_System, ...] = Field(
        default=(), description="If there are any, a pair may play no other."
    )
    handicaps: dict[_PlayerId, Handicap] = Field(
        default_factory=dict,
        description="By a person's id, in the ranking's unit. A pair or team gets the mean of its players'.",
    )
    hints: bool = False
    undo: bool = Field(default=False, description="Bots always agree to one, which is unfair to the field.")
    hide_partner_meanings: bool = True
    seconds_per_board: Annotated[float, Field(gt=0, le=3600)] | None = Field(
        default=450, description="A round's clock has this much for each of its boards. Null: no clock."
    )
    break_seconds: Seconds = Field(default=20, description="The wait between rounds.")
    rest_seconds: Seconds | None = Field(default=10, description="The longest wait between a round's boards.")
    pace_ms: Pace = Field(default=0, description="The least time that a bot takes, at a table with people.")
    idle_seconds: Seconds | None = Field(
        default=180, description="A bot stands in for a player who keeps the table waiting this long."
    )
    away_seconds: Seconds | None = Field(default=60, description="The same, for one who is not connected.")

    @field_validator("allowed_systems")
    @classmethod
    def _few_enough(cls, systems: tuple[str, ...]) -> tuple[str, ...]:
        if len(systems) > MOST_ALLOWED_SYSTEMS:
            raise ValueError(f"must have at most {MOST_ALLOWED_SYSTEMS}")
        return systems

    @field_validator("handicaps")
    @classmethod
    def _few_handicaps(cls, handicaps: dict[str, float]) -> dict[str, float]:
        if len(handicaps) > MOST_HANDICAPS:
            raise ValueError(f"must have at most {MOST_HANDICAPS}")
        return handicaps

    def allows(self, system: str) -> bool:
        return not self.allowed_systems or system in self.allowed_systems

    @property
    def usual_system(self) -> str:
        """What a pair plays if it names none that is allowed."""
        return self.system if self.allows(self.system) else self.allowed_systems[0]


class PlanView(Message):
    """The size and length of an event."""

    movement: Movement
    pairs: int
    tables: int
    rounds: int
    boards_per_round: int


class Entrant(Person):
    """Somebody who has asked to play, and what they asked for."""

    admitted: bool = False
    partner: str | None = Field(default=None, description="An entrant's id, `bot`, or null for anybody.")
    team: str = ""
    system: str | None = None
    link: str | None = None
    replaced: bool = Field(
        default=False, description="Their place was given away, and they have not offered since."
    )
    guest: bool = Field(default=False, description="It is a club's event, and they are not a member.")
    table: int | None = Field(default=None, description="Where a director wants their pair to begin.")
    side: Side = Side.NS


class PairView(Message):
    """`players` are North and South, or East and West."""

    number: int
    players: tuple[Player, Player]
    system: str
    link: str | None = Field(
        default=None, description="The web address of its own card, if it has no system."
    )
    team: int | None = None
    earlier: tuple[tuple[Player, ...], tuple[Player, ...]] = Field(
        default=((), ()),
        description="For each of the two places, who played a board in it before its holder.",
    )
    from_board: int | None = Field(default=None, description="The first board of a pair that came late.")


class TeamView(Message):
    number: int
    name: str


class TableLine(Message):
    """The pairs that meet at a table."""

    number: int
    ns: int
    ew: int


class RoundView(Message):
    """The round that is being played, or during a break the next. One of the two times is given, or none."""

    number: int
    boards: tuple[int, ...]
    tables: tuple[TableLine, ...] = Field(description="Empty in a Swiss, until the break ends with the draw.")
    resting: tuple[int, ...] = Field(default=(), description="The pairs that sit out, or have the bye.")
    ends_at: float | None = Field(description="When the round or the break ends, by the server's clock.")
    seconds_left: float | None = Field(description="What is on the clock while it is paused.")
    time_up: bool


class RankView(Message):
    field: Literal["ns", "ew", "all"]
    entry: int = Field(description="A pair's number, or in a team event a team's.")
    place: int | None
    score: float | None = Field(description="A percentage, IMPs or victory points.")


class StandingView(RankView):
    points: float = Field(description="Matchpoints or IMPs, factored up for a sit-out; a team's net IMPs.")
    boards: int
    penalty: float = Field(
        default=0, description="What has been taken off: victory points, or else `points`."
    )


class MatchView(Message):
    """Two teams, or two Swiss pairs, in one round."""

    round: int
    teams: tuple[int, int]
    boards: int
    imps: tuple[int, int]
    victory_points: tuple[float, float]
    percentages: tuple[float, float] | None = Field(
        default=None, description="For pairs, in place of `imps`."
    )


class LogLine(Message):
    """An act of the organiser, or of the clock. `text` says it in words; later versions add types."""

    at: float
    type: str
    text: str
    record: SignedRecord | None = Field(default=None, description="The ruling or the draw, if it was one.")


class EventDealing(Message):
    """The set whose seeds are being agreed, or from which the boards were dealt."""

    set: str
    stage: Literal["commit", "seed", "dealt"]
    lock: str | None = Field(description="The hash of its lock, once there is one.")
    voids: int


class Schedule(Message):
    """A club's event's place in the calendar."""

    starts_at: float = Field(description="Seconds since 1970, UTC.")
    starts_itself: bool = False
    series: str | None = Field(default=None, description="The series whose ladder it counts for.")
    week: int | None = Field(default=None, description="Which of the series' repeats it is, from 0.")


class DeviceChange(Message):
    """The viewer's cards went to another device. The two are named by their labels."""

    at: float
    before: str
    after: str


class EventView(Message):
    """What everybody sees. Until the start, `plan`, `pairs` and `teams` are what a start now would give."""

    id: str
    options: EventOptions
    organiser: Person
    directors: tuple[Person, ...] = Field(default=(), description="Those who direct beside the organiser.")
    schedule: Schedule | None = Field(default=None, description="Null unless it is a club's event.")
    solo: bool = Field(description="Duplicate for one.")
    stage: Stage
    paused: bool
    prepared: int = Field(description="How many deals were uploaded. If any, the event is unproven.")
    plan: PlanView = Field(description="If there is a `problem`, the nearest plan that works.")
    problem: str | None = Field(description="Why the event could not start as its options stand.")
    entrants: tuple[Entrant, ...]
    pairs: tuple[PairView, ...]
    teams: tuple[TeamView, ...]
    connected: tuple[str, ...] = Field(
        description="The entrants who follow it. Once play begins, a player is told only of their table."
    )
    director_present: bool = Field(default=False, description="A director is following the play.")
    dealing: EventDealing | None
    round: RoundView | None
    revealed: tuple[int, ...] = Field(description="The boards that every table has finished.")
    scale: Literal["wbf", "ebu"] | None = Field(
        default=None, description="The scale, if a standing's `score` is victory points."
    )
    standings: tuple[StandingView, ...] = Field(description="Without handicaps.")
    handicaps: dict[int, float] = Field(default_factory=dict, description="By entry, if the event has any.")
    handicapped: tuple[RankView, ...] = Field(default=(), description="The ranking with those added.")
    matches: tuple[MatchView, ...]
    lesson: Omissible[LessonView] = None
    made_to_order: bool = Field(default=False, description="Some of the uploaded deals were.")
    log: tuple[LogLine, ...] = Field(description="Its last 100 lines.")


class OwnPlace(Message):
    """The viewer's part in the event."""

    pair: int | None
    slot: str | None = Field(description="Their slot in the lock, if they are invited to give a seed.")
    table: str | None = Field(description="The table to `join`, while they have a seat in a round.")
    seat: Seat | None = Field(description="Their seat in `round`; null if they sit out.")
    progress: dict[int, int] | None = Field(
        description="How many boards each table has finished in this round, if the viewer may know."
    )
    turned_away: bool = Field(default=False, description="The organiser has struck out their entry.")
    directing: bool = False
    kept: bool = Field(default=False, description="They missed the start, and a bot keeps their place.")
    elsewhere: str | None = Field(
        default=None, description="The label of the other device that gets their cards. `table` is then null."
    )
    device_changes: tuple[DeviceChange, ...] = ()
    at_table: OwnTable | None = None
    talk: tuple[TalkLine, ...] = Field(default=(), description="What they have heard of a director's visits.")
    questions: tuple[Question, ...] = Field(default=(), description="This round's, from them or to them.")
    held_awards: tuple[HeldAward, ...] = ()
    late: LatePair | None = Field(default=None, description="They have been let in, and wait for a board.")
    desk: Desk | None = Field(default=None, description="For a director, once the event has started.")
    commands: tuple[str, ...] = Field(description="The event's commands that are open to them now.")


class TravellerLine(Message):
    """One table's result. The points are matchpoints or IMPs, and null on a board that nobody finished."""

    board: int
    round: int
    table: int
    ns: int
    ew: int
    players: dict[Seat, Player]
    contract: str | None
    declarer: Seat | None
    lead: str | None
    outcome: Outcome
    award: Award | None
    points: dict[Side, float] | None
    review: str | None = Field(description="The id of the finished board; null if the table never began it.")


class Traveller(Message):
    board: int
    dealer: Seat
    vulnerable: Vulnerability
    deal: str | None = Field(description="Null if no table began the board.")
    top: int | None = Field(description="The most matchpoints that it gives.")
    lines: tuple[TravellerLine, ...]


class ScoreCard(Message):
    """A pair's line from each traveller so far."""

    pair: int
    top: int | None
    lines: tuple[TravellerLine, ...]


class EventSummary(Message):
    """A line in a list of events."""

    id: str
    title: str
    organiser: Person
    form: Form
    stage: Stage
    created_at: float
    solo: bool = False
    round: int | None = Field(default=None, description="The one being played, or in a break the next.")
    boards: int | None = Field(default=None, description="How many it plays, once it has started.")
    revealed: int = Field(default=0, description="How many of them every table has finished.")
    schedule: Schedule | None = Field(default=None, description="Null unless it is a club's event.")
    entrants: int = 0
    lesson: Literal["class", "homework"] | None = None
    calls: int = Field(default=0, description="How many tables want the director, while it is under way.")

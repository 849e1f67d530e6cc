"""What the server sends: a reply to each command, and an update whenever the table changes."""

from typing import Annotated, Any, Literal

from pydantic import ConfigDict, Field, TypeAdapter

from overcall_protocol.dealing import SignedRecord, Transcript
from overcall_protocol.rules import Seat, Side
from overcall_protocol.wire.club_views import (
    Calendar,
    ClubView,
    Erasure,
    Ladder,
    MemberPage,
    Membership,
    MemberView,
    OwnResult,
    PastEvent,
    RosterImport,
    SignInLink,
)
from overcall_protocol.wire.directing_views import Screen
from overcall_protocol.wire.engine import Decision, Explanations, Meaning, SystemInfo
from overcall_protocol.wire.event_views import (
    EventSummary,
    EventView,
    OwnPlace,
    PlanView,
    ScoreCard,
    Traveller,
)
from overcall_protocol.wire.lesson_views import LessonBoard, LessonResults
from overcall_protocol.wire.notation import Message, Omissible
from overcall_protocol.wire.practice import OrderedDeals
from overcall_protocol.wire.views import FinishedBoard, Person, TableSummary, TableView


class Notice(Message):
    """One thing that happened. `type` says which fields it has; later versions add types."""

    seq: int
    type: str
    seat: Omissible[Seat] = None
    side: Omissible[Side] = None
    player: Omissible[Person] = None
    call: Omissible[str] = None
    card: Omissible[str] = None
    tricks: Omissible[int] = None
    position: Omissible[int] = None
    board: Omissible[int] = None
    reason: Omissible[str] = None
    text: Omissible[str] = None
    record: Omissible[SignedRecord] = None


class Update(Message):
    """The table as it now stands for this viewer, and the events that brought it there."""

    type: Literal["update"] = "update"
    seq: int
    snapshot: bool = Field(default=False, description="Events were skipped: these are only records and chat.")
    events: tuple[Notice, ...]
    view: TableView


class PatchStep(Message):
    """One operation of a JSON Patch (RFC 6902)."""

    op: Literal["add", "remove", "replace"]
    path: str = Field(pattern="^/")
    value: Any = None


class EventPatch(Message):
    """What has changed in an event for this viewer. The first after a `join_event` has everything."""

    type: Literal["event"] = "event"
    event: str
    now: float = Field(description="The server's clock, in seconds since 1970.")
    patch: tuple[PatchStep, ...] = Field(description="It applies to an `EventUpdate`, but for its `now`.")


class EventUpdate(Screen):
    """A duplicate event as it stands for one viewer, who puts it together from the patches."""

    now: float
    view: EventView
    you: OwnPlace


class Left(Message):
    """This connection is no longer at the table."""

    type: Literal["left"] = "left"
    table: str
    reason: str


class Status(Message):
    """Play has stopped at every table, because nothing can be stored; or it goes on again."""

    type: Literal["status"] = "status"
    paused: bool
    message: str


class OrderProgress(Message):
    """How an `order_deals` is getting on. Its reply is still to come."""

    type: Literal["progress"] = "progress"
    waiting: bool = Field(description="Other people's orders come first.")
    found: int
    wanted: int


class Welcome(Message):
    """The reply to `hello`."""

    type: Literal["welcome"] = "welcome"
    id: str | int | None = None
    protocol: int
    player: Person
    token: str = Field(description="A secret. It brings this player back, on any device.")
    public_key: str = Field(description="The Ed25519 key that signs this server's records.")
    tables: tuple[str, ...] = Field(description="Where the player has a seat, latest first.")
    bots: tuple[str, ...] = Field(description="The kinds of bot that a host can seat: levels, then engines.")
    tm_port: int | None = Field(description="The port for Table Manager programs, if the server has one.")
    status: Omissible[Status] = Field(default=None, description="Given while play is paused.")
    club: Omissible[ClubView] = Field(default=None, description="Given once the server has members.")
    member: Omissible[Membership] = Field(default=None, description="Given if the token is a member's.")


class Meanings(Message):
    """What calls mean, as of `calls`. A meaning that the table hides from the viewer is null."""

    calls: tuple[str, ...]
    meanings: tuple[Meaning | None, ...]
    next: dict[str, Meaning]


class BoardMeanings(Explanations):
    """What the calls of a finished board meant when they were made, or if that was not kept, mean today."""

    changed: bool = Field(description="The bot or a system may have changed since, so reasons are today's.")


class Advice(Decision):
    """A hint, for the board as it stood at `step`."""

    step: int
    reason: dict[str, Any] | None = None


class Upload(Message):
    """How many of a file's deals will be played, and what was wrong with the others."""

    boards: int
    warnings: tuple[str, ...]


class Ok(Message):
    """The command was carried out, and whatever it changed is stored."""

    type: Literal["ok"] = "ok"
    id: str | int | None = None
    repeat: Omissible[bool] = Field(default=None, description="It had already been carried out.")
    table: Omissible[str] = None
    tables: Omissible[tuple[TableSummary, ...]] = None
    boards: Omissible[tuple[FinishedBoard, ...]] = None
    systems: Omissible[tuple[SystemInfo, ...]] = None
    explained: Omissible[Meanings] = None
    hint: Omissible[Advice] = None
    prepared: Omissible[Upload] = None
    ordered: Omissible[OrderedDeals] = None
    event: Omissible[str] = None
    events: Omissible[tuple[EventSummary, ...]] = None
    lesson_board: Omissible[LessonBoard] = None
    lesson_results: Omissible[LessonResults] = None
    traveller: Omissible[Traveller] = None
    card: Omissible[ScoreCard] = None
    transcript: Omissible[Transcript] = None
    token: Omissible[str] = None
    club: Omissible[ClubView] = None
    members: Omissible[tuple[MemberView, ...]] = None
    page: Omissible[MemberPage] = None
    links: Omissible[tuple[SignInLink, ...]] = None
    roster: Omissible[RosterImport] = None
    calendar: Omissible[Calendar] = None
    past: Omissible[tuple[PastEvent, ...]] = None
    results: Omissible[tuple[OwnResult, ...]] = None
    ladder: Omissible[Ladder] = None
    erasure: Omissible[Erasure] = None


class Refusal(Message):
    """The command changed nothing. `code` is stable; `message` is for a person."""

    type: Literal["error"] = "error"
    id: str | int | None = None
    code: str
    message: str
    field: Omissible[str] = Field(default=None, description="The field at fault, such as `options.title`.")
    retry_after: Omissible[float] = Field(
        default=None, description="The command met a limit, and may pass after this many seconds."
    )
    nearest: Omissible[PlanView] = Field(default=None, description="The closest movement that can be played.")


Frame = Update | EventPatch | Left | Welcome | Ok | Refusal | Status | OrderProgress
FRAMES: TypeAdapter[Frame] = TypeAdapter(
    Annotated[Frame, Field(discriminator="type")], config=ConfigDict(defer_build=True)
)

"""What a viewer may know of a club: its members, its calendar and its lasting results."""

from typing import Literal

from pydantic import Field

from overcall_protocol.duplicate.terms import Form
from overcall_protocol.wire.event_views import EventSummary
from overcall_protocol.wire.notation import Message, Omissible
from overcall_protocol.wire.views import Person

Role = Literal["member", "director", "manager"]
Access = Literal["none", "look", "play"]
"""What somebody may do in the club's events."""


class ClubView(Message):
    """The club's settings, which everybody may know."""

    name: str = ""
    time_zone: str | None = Field(default=None, description="Such as `Europe/London`. Null until it is set.")
    guests: Access = "none"
    number: str = Field(default="", description="The club's own, at its federation.")


class Membership(Message):
    """The viewer's own standing in the club."""

    role: Role
    device: str = Field(description="The id of the device that the token belongs to.")
    earlier_ids: tuple[str, ...] = Field(description="The guests whose boards are now theirs.")


class Details(Message):
    """What a roster says of somebody."""

    name: str
    number: Omissible[str] = None
    email: Omissible[str] = None


class MemberView(Details):
    """A member. `number`, `email` and `devices` are left out for a viewer who may not know them."""

    id: str
    role: Role
    devices: Omissible[int] = Field(default=None, description="How many are signed in.")


class Issue(Message):
    """Where a sign-in link came from."""

    id: str
    issued_by: Person | None = Field(description="Null: a command that was run on the server.")
    issued_at: float


class LinkView(Issue):
    """A link that still signs a device in. Its secrets are not kept, so they cannot be shown again."""

    expires_at: float


class DeviceView(Issue):
    """A device that is signed in, or lately was, with the link by which it came."""

    label: str
    signed_in_at: float
    seen_at: float = Field(description="When it last connected, to within an hour.")
    signed_out_at: float | None


class SignInLink(Message):
    """A new link. Either secret signs a device in, and `/signin#token=SECRET` is the address to open."""

    member: MemberView
    secret: str
    code: str = Field(description="To be typed, such as `BCDF-GHJK-LMNP`.")
    expires_at: float


class RosterChange(Message):
    """What one row of a roster adds or changes."""

    line: int
    now: Details
    was: Details | None = Field(description="Null for a new member.")
    namesake: bool = Field(default=False, description="A new member has the name of another.")


class RosterImport(Message):
    changes: tuple[RosterChange, ...]
    unchanged: int
    unlisted: int = Field(description="Members who are not in the file. They stay.")
    applied: bool


class SeriesView(Message):
    """A weekly event, and the terms of its ladder."""

    id: str
    title: str
    form: Form
    repeats: bool = Field(description="More weeks are still being added to the calendar.")
    best: int = Field(description="How many of a member's percentages count.")
    since: str | None = Field(description="The first day of the ladder's season, such as `2027-01-01`.")


class CalendarLine(Message):
    event: EventSummary
    entered: bool = Field(description="The viewer has entered it.")
    directing: bool


class Calendar(Message):
    events: tuple[CalendarLine, ...] = Field(description="Those under way and those to come, soonest first.")
    series: tuple[SeriesView, ...]
    feed: str = Field(description="The path of the iCalendar feed. A member's has a key of its own.")


class PastEvent(Message):
    event: EventSummary
    winners: tuple[tuple[Person, ...], ...] = Field(description="The pairs in first place, without bots.")
    handicap_winners: tuple[tuple[Person, ...], ...] = Field(
        default=(), description="The same with handicaps, if the event had them."
    )


class HandicapResult(Message):
    """A result once the handicap is added, in the unit that ranked the event."""

    handicap: float
    score: float
    place: int
    shared: bool


class OwnResult(Message):
    """One member's result in one of the club's events."""

    event: str
    title: str
    starts_at: float
    form: Form
    partner: Person | None = Field(description="Null for a bot.")
    place: int
    shared: bool = Field(default=False, description="Another pair or team has the same place.")
    field: int = Field(description="How many pairs or teams were ranked together.")
    score: float = Field(description="By the `form`: a percentage, IMPs, or a team's victory points.")
    victory_points: float | None = Field(default=None, description="What ranked them, in a Swiss pairs.")
    penalty: float = Field(
        default=0, description="Already taken: in victory points if there are any, or matchpoints or IMPs."
    )
    missed: int = Field(default=0, description="The boards that count as average, because they came late.")
    handicapped: HandicapResult | None = None


class MemberPage(Message):
    member: MemberView
    devices: tuple[DeviceView, ...]
    links: tuple[LinkView, ...]


class LadderEvent(Message):
    id: str
    starts_at: float


class LadderPlace(Message):
    place: int
    shared: bool
    average: float


class LadderLine(Person):
    place: int
    shared: bool = Field(default=False, description="Another member has the same place.")
    average: float = Field(description="Of the percentages that count.")
    counted: int
    form: tuple[tuple[int, float], ...] = Field(
        description="Each of their percentages, after the position of its event in the ladder's `events`."
    )
    handicapped: LadderPlace | None = Field(
        default=None, description="With each week's handicap added. Null if no event on the ladder had any."
    )


class Ladder(Message):
    series: SeriesView
    events: tuple[LadderEvent, ...] = Field(description="Oldest first.")
    lines: tuple[LadderLine, ...]
    members: int = Field(description="How many lines the whole ladder has.")


class Erasure(Message):
    """What an erasure would take, or has taken. A member's events, tables and boards stay, without them."""

    events: int = 0
    tables: int = 0
    boards: int = 0
    remarks: int = Field(default=0, description="The member's lines of chat.")
    cards: int = Field(default=0, description="Convention cards that bear the member's name.")
    devices: int = 0
    guests: int = Field(default=0, description="Guests of whom nothing else would be left.")
    applied: bool = False
    lingers: bool = Field(
        default=False, description="A reader holds the database's old pages, so they are cleared later."
    )

"""What a client may send about duplicate events."""

from typing import Annotated, Literal, Self

from pydantic import ConfigDict, Field, StrictInt, StringConstraints, model_validator

from overcall_protocol.rules import Side
from overcall_protocol.wire.commands import Command, FileCommand, Hex64, Identifier, SetId, SystemName
from overcall_protocol.wire.engine import BotKind
from overcall_protocol.wire.event_views import EventOptions
from overcall_protocol.wire.words import Explanation, Remark, Title, WebLink

Number = Annotated[StrictInt, Field(ge=1, lt=10**9)]
LocalTime = Annotated[str, StringConstraints(pattern=r"^2[0-9]{3}-[0-9]{2}-[0-9]{2}T[0-9]{2}:[0-9]{2}$")]


class EventOptionChanges(EventOptions):
    """Any of the options. Those left out stay as they are."""

    model_config = ConfigDict(extra="forbid")

    def applied_to(self, options: EventOptions) -> EventOptions:
        return options.model_copy(update=self.model_dump(exclude_unset=True))


class CreateEvent(Command):
    """Open an event as its organiser, and follow it."""

    type: Literal["create_event"] = "create_event"
    options: EventOptionChanges = EventOptionChanges()
    solo: bool = Field(
        default=False, description="Enter the sender with a bot partner, and start at once, with no clocks."
    )
    own_system: SystemName | None = Field(
        default=None, description="With `solo`, what the sender's pair plays. Null: the event's."
    )

    @model_validator(mode="after")
    def _has_a_pair(self) -> Self:
        if self.own_system and not self.solo:
            raise ValueError("own_system goes with solo; in any other event, enter with a system")
        if self.solo and self.options.lesson:
            raise ValueError("a lesson cannot be solo; keep it, and play it as homework")
        return self


class JoinEvent(Command):
    """Follow an event. A connection follows one at a time, beside the table that it is at."""

    type: Literal["join_event"] = "join_event"
    event: Identifier


class PartEvent(Command):
    """Stop following the event. An entry stays."""

    type: Literal["part_event"] = "part_event"


class ListEvents(Command):
    """The events that the sender has organised or entered, newest first."""

    type: Literal["list_events"] = "list_events"


class EventCommand(Command):
    """A command for the event that the connection follows."""


class Wishes(EventCommand):
    """What is left out stays as it is."""

    partner: Identifier | None = Field(default=None, description="An entrant's id, `bot`, or null: anybody.")
    team: Title = Field(default="", description="Pairs that name the same team are put together.")
    system: SystemName | None = Field(default=None, description="Null: the event's.")
    link: WebLink | None = Field(default=None, description="Their own card, if the pair states no system.")

    @property
    def given(self) -> dict[str, str | None]:
        """The wishes that the sender has named."""
        return self.model_dump(include={"partner", "team", "system", "link"}, exclude_unset=True)


class Enter(Wishes):
    """Ask to play, or change one's wishes. After the start, take a kept place, or offer to be a substitute.

    In a club's event, a member who names another as partner enters them too.
    """

    type: Literal["enter"] = "enter"


class DropOut(EventCommand):
    """Take back one's entry. After the start, a bot takes the place."""

    type: Literal["drop_out"] = "drop_out"


class EventCommit(EventCommand):
    """Commit to a seed for all of the event's boards, or decline with null."""

    type: Literal["event_commit"] = "event_commit"
    set: SetId
    hash: Hex64 | None


class EventSeed(EventCommand):
    """Send the seed, once the lock has been checked and kept."""

    type: Literal["event_seed"] = "event_seed"
    set: SetId
    seed: Hex64


class GetTraveller(EventCommand):
    """Every table's result on a revealed board."""

    type: Literal["get_traveller"] = "get_traveller"
    board: Number


class GetCard(EventCommand):
    """A pair's results on the revealed boards."""

    type: Literal["get_card"] = "get_card"
    pair: Number


class GetRecords(EventCommand):
    """A transcript of the terms, locks, voids and start so far; with `board`, of that revealed board too."""

    type: Literal["get_records"] = "get_records"
    board: Number | None = None


class UseDevice(EventCommand):
    """In a club's event, have one's cards sent to this device, and no longer to another."""

    type: Literal["use_device"] = "use_device"


class OrganiserCommand(EventCommand):
    """A command that only the event's organiser and its other directors may give."""


class OversightCommand(OrganiserCommand):
    """One that a manager may give as well, in a club's event."""


class ConfigureEvent(OrganiserCommand):
    """Change options, before the start."""

    type: Literal["configure_event"] = "configure_event"
    options: EventOptionChanges


class PrepareEvent(FileCommand, OrganiserCommand):
    """Play the deals of this PBN or LIN file, unproven. Empty text goes back to fair deals."""

    type: Literal["prepare_event"] = "prepare_event"


class Admit(Wishes, OrganiserCommand):
    """Let an entrant play, and perhaps change their wishes. Without `player`, admit all who wait.

    In a club's event, `player` and `partner` may be members who have not entered.
    """

    type: Literal["admit"] = "admit"
    player: Identifier | None = None
    table: Number | None = Field(default=None, description="Where their pair begins. Null: anywhere.")
    side: Side = Field(default=Side.NS, description="Its side at that table.")

    @model_validator(mode="after")
    def _wishes_are_somebodys(self) -> Self:
        if self.player is None and (self.given or self.table):
            raise ValueError("partner, team, system, link and table need a player")
        return self


class TurnAway(OrganiserCommand):
    """Strike out an entrant who has no place in a pair. If they enter again, they must be admitted."""

    type: Literal["turn_away"] = "turn_away"
    player: Identifier


class StartEvent(OrganiserCommand):
    """Close the entries, agree on the seeds, and begin the first round."""

    type: Literal["start_event"] = "start_event"
    bots_for_missing: bool = Field(
        default=False, description="A bot keeps the place of each player who is not following the event."
    )


class Announce(OrganiserCommand):
    """Say something to everybody, in the log."""

    type: Literal["announce"] = "announce"
    text: Remark


class Pause(OrganiserCommand):
    """Stop the clock and every table."""

    type: Literal["pause"] = "pause"


class Resume(OrganiserCommand):
    """Go on after a pause."""

    type: Literal["resume"] = "resume"


class AddTime(OrganiserCommand):
    """Lengthen this round, or this break. With `table`, it is a ruling that gives only that one longer."""

    type: Literal["add_time"] = "add_time"
    seconds: Annotated[float, Field(gt=0, le=3600)]
    table: Number | None = None
    reason: Explanation = ""


class EndRound(OrganiserCommand):
    """Call time now, as the clock would."""

    type: Literal["end_round"] = "end_round"
    round: Number | None = Field(default=None, description="Refuse unless `round.number` is still this.")


class EndEvent(OrganiserCommand):
    """Call time, and play no more rounds. Before the start, cancel the event."""

    type: Literal["end_event"] = "end_event"


class Substitute(OrganiserCommand):
    """Give the place of `player` to the entrant `by`, or else to a bot."""

    type: Literal["substitute"] = "substitute"
    player: Identifier
    by: Identifier | None = None
    level: BotKind | None = Field(default=None, description="The bot's. Null: the option `bots`.")
    reason: Explanation = ""


class Watch(OrganiserCommand):
    """Go to a table of this round, to watch. Whoever has watched cannot play in the round."""

    type: Literal["watch"] = "watch"
    table: Number


class RescheduleEvent(OrganiserCommand):
    """Move a club's event, or change whether it starts by itself. What is left out stays as it is."""

    type: Literal["reschedule_event"] = "reschedule_event"
    at: LocalTime | None = None
    starts_itself: bool | None = None


class RepeatSettings(OrganiserCommand):
    """Give the later weeks of a series this event's options, directors, weekday and time."""

    type: Literal["repeat_settings"] = "repeat_settings"


class AddDirector(OversightCommand):
    """Let somebody direct too: an entrant, or in a club's event a member who has the role for it."""

    type: Literal["add_director"] = "add_director"
    player: Identifier


class RemoveDirector(OversightCommand):
    """Take the role from one of the event's directors, if another is left."""

    type: Literal["remove_director"] = "remove_director"
    player: Identifier


class HandOver(OversightCommand):
    """Make somebody the organiser. The sender, if they were directing, does so no longer."""

    type: Literal["hand_over"] = "hand_over"
    player: Identifier


class ListContacts(OversightCommand):
    """The numbers and email addresses of the members who have entered a club's event."""

    type: Literal["list_contacts"] = "list_contacts"

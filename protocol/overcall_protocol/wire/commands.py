"""What a client may send. A field that the server does not know is refused, never ignored."""

from typing import Annotated, Literal, Self

from pydantic import Base64Bytes, BaseModel, ConfigDict, Field, StrictInt, StringConstraints, model_validator

from overcall_protocol.rules import Side
from overcall_protocol.wire.engine import UNSTATED, BotKind, Systems
from overcall_protocol.wire.notation import CallField, CardField, SeatField
from overcall_protocol.wire.views import Options, ProgramSeat
from overcall_protocol.wire.words import Explanation, Name, Remark, WebLink

PROTOCOL = 1
LONGEST_TEXT, LARGEST_FILE = 300_000, 1_000_000

COMMAND_ID = r"^[ -~]{1,64}$"
Count = Annotated[StrictInt, Field(ge=0, lt=2**31)]
CommandId = (
    Annotated[str, StringConstraints(pattern=COMMAND_ID)] | Annotated[StrictInt, Field(ge=0, lt=2**53)]
)
Identifier = Annotated[str, StringConstraints(pattern=r"^[!-~]{1,128}$")]
SystemName = Annotated[str, StringConstraints(pattern=r"^[!-~]+$", max_length=1000)]
SetId = Annotated[str, StringConstraints(pattern=r"^[0-9a-f]{32}$")]
FileText = Annotated[str, StringConstraints(max_length=LONGEST_TEXT, pattern=r"^[^\x00]*$")]
Hex64 = Annotated[str, StringConstraints(pattern=r"^[0-9a-f]{64}$")]


class OptionChanges(Options):
    """Any of the options. Those left out stay as they are."""

    model_config = ConfigDict(extra="forbid")

    def applied_to(self, options: Options) -> Options:
        return options.model_copy(update=self.model_dump(exclude_unset=True))


class SystemChoice(Systems):
    """What each partnership plays. A side that is left out has chosen no card."""

    model_config = ConfigDict(extra="forbid")

    ns: str = UNSTATED
    ew: str = UNSTATED


class Command(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    id: CommandId | None = Field(
        default=None, description="Comes back in the reply. A resent command acts once."
    )


class FileCommand(Command):
    """A command that carries a file, either as text or as it was saved."""

    text: FileText | None = None
    file: Annotated[Base64Bytes, Field(max_length=LARGEST_FILE)] | None = Field(
        default=None, description="The file's bytes in base64, in place of `text`."
    )

    @model_validator(mode="after")
    def _one_or_the_other(self) -> Self:
        if (self.text is None) == (self.file is None):
            raise ValueError("give either text or file")
        return self

    @property
    def content(self) -> str | bytes:
        return (self.text or "") if self.file is None else self.file


class Hello(Command):
    """Start as a guest with a name, or come back with a token."""

    type: Literal["hello"] = "hello"
    protocol: StrictInt = PROTOCOL
    name: Name | None = None
    token: Identifier | None = None


class ListTables(Command):
    """The listed tables, and those where the sender has a seat."""

    type: Literal["list_tables"] = "list_tables"


class ListBoards(Command):
    """The sender's finished boards, newest first."""

    type: Literal["list_boards"] = "list_boards"
    before: Identifier | None = Field(default=None, description="A board's id, to go on from there.")


class ListSystems(Command):
    """The server's bidding systems, and those that the sender has added."""

    type: Literal["list_systems"] = "list_systems"


class AddSystem(FileCommand):
    """Check and keep a bidding system's file. In the sender's list it replaces any of the same name."""

    type: Literal["add_system"] = "add_system"


class RemoveSystem(Command):
    """Take a system out of the sender's list. A table or an event that plays it goes on doing so."""

    type: Literal["remove_system"] = "remove_system"
    system: SystemName


class CreateTable(Command):
    """Open a table as its host, and join it."""

    type: Literal["create_table"] = "create_table"
    seat: SeatField | None = None
    bots: BotKind | None = Field(default=None, description="Fill the other seats with bots of this kind.")
    systems: SystemChoice = SystemChoice()
    options: OptionChanges = OptionChanges()


class Join(Command):
    """Go to a table: to the sender's seat if they have one there, or else as a spectator."""

    type: Literal["join"] = "join"
    table: Identifier
    after: Count | None = Field(default=None, description="The last `seq` seen, to get what was missed.")


class TableCommand(Command):
    """A command for the table that the connection has joined."""


class Leave(TableCommand):
    """Give up the seat and the host's role, and stop watching."""

    type: Literal["leave"] = "leave"


class Sit(TableCommand):
    """Take a seat, or move to another. Without `seat`, the first one that is empty.

    During a board that two or more people have played, it is booked for the next, unless the sender is host.
    """

    type: Literal["sit"] = "sit"
    seat: SeatField | None = None
    replace_bot: bool = False


class Stand(TableCommand):
    """Give up the seat, or the booking of one, and stay to watch."""

    type: Literal["stand"] = "stand"


class StepAway(TableCommand):
    """Keep the seat, and let a bot stand in."""

    type: Literal["step_away"] = "step_away"


class ComeBack(TableCommand):
    """Take the seat back from a stand-in. Making a move does so too."""

    type: Literal["come_back"] = "come_back"


class Ready(TableCommand):
    """Ask for the next board."""

    type: Literal["ready"] = "ready"


class Chat(TableCommand):
    """Say something. During a board, a spectator is heard only by spectators."""

    type: Literal["chat"] = "chat"
    text: Remark


class SetSystem(TableCommand):
    """Choose what a partnership plays from the next board on."""

    type: Literal["set_system"] = "set_system"
    side: Side
    system: SystemName
    link: WebLink | None = Field(default=None, description="With `unstated`: the address of their own card.")

    @model_validator(mode="after")
    def _link_is_in_place_of_a_system(self) -> Self:
        if self.link and self.system != UNSTATED:
            raise ValueError(f"a link goes only with the system {UNSTATED}")
        return self


class AddBot(TableCommand):
    """Host only: seat a bot."""

    type: Literal["add_bot"] = "add_bot"
    seat: SeatField
    level: BotKind = "fast"


class SetLevel(TableCommand):
    """Host only: change a bot's level, or its engine."""

    type: Literal["set_level"] = "set_level"
    seat: SeatField
    level: BotKind


class RemoveBot(TableCommand):
    """Host only: empty a bot's seat."""

    type: Literal["remove_bot"] = "remove_bot"
    seat: SeatField


class InviteProgram(ProgramSeat, TableCommand):
    """Host only: open a seat to a Table Manager program, or replace the seat's settings."""

    model_config = ConfigDict(extra="forbid")

    type: Literal["invite_program"] = "invite_program"
    seat: SeatField


class RemoveProgram(TableCommand):
    """Host only: close a seat to programs, and send away one that has it."""

    type: Literal["remove_program"] = "remove_program"
    seat: SeatField


class RemovePlayer(TableCommand):
    """Host only: send a player or a spectator away from this table for good."""

    type: Literal["remove_player"] = "remove_player"
    player: Identifier


class LetIn(TableCommand):
    """Host only: give somebody who has booked a seat that seat now, in the middle of a board."""

    type: Literal["let_in"] = "let_in"
    player: Identifier


class PassHost(TableCommand):
    """Host only: make somebody else at the table its host."""

    type: Literal["pass_host"] = "pass_host"
    player: Identifier


class Configure(TableCommand):
    """Host only: change options."""

    type: Literal["configure"] = "configure"
    options: OptionChanges


class Abandon(TableCommand):
    """Host only: end the board without a score. It is published and counted."""

    type: Literal["abandon"] = "abandon"


class Prepare(FileCommand, TableCommand):
    """Host only: play the deals of this PBN or LIN file next, unproven. Empty text drops those waiting."""

    type: Literal["prepare"] = "prepare"


class Commit(TableCommand):
    """Commit to a seed for the announced set, or decline with null."""

    type: Literal["commit"] = "commit"
    set: SetId
    hash: Hex64 | None


class Seed(TableCommand):
    """Send the seed, once the lock has been checked and kept."""

    type: Literal["seed"] = "seed"
    set: SetId
    seed: Hex64


class Move(TableCommand):
    """A command that is meant for one moment of a board."""

    step: Count | None = Field(default=None, description="Refuse the move unless `board.step` is still this.")


class MakeCall(Move):
    """Call. The alert and explanation go to the opponents, not to partner."""

    type: Literal["call"] = "call"
    call: CallField
    alert: bool = False
    explanation: Explanation = ""


class PlayCard(Move):
    """Play a card: declarer's own or dummy's, whichever is to play."""

    type: Literal["play"] = "play"
    card: CardField


class MakeClaim(Move):
    """Claim that declarer ends with `tricks` in all, whichever side claims."""

    type: Literal["claim"] = "claim"
    tricks: StrictInt


class AskUndo(Move):
    """Ask to go back to just before the sender's last card, or last call if dummy has not been seen."""

    type: Literal["ask_undo"] = "ask_undo"


class Answer(Move):
    """Accept or refuse the opponents' claim or undo, or partner's concession in defence."""

    type: Literal["answer"] = "answer"
    accept: bool


class Withdraw(Move):
    """Take back one's own claim or request for an undo."""

    type: Literal["withdraw"] = "withdraw"


class TakeOver(Move):
    """As dummy, play the hand in place of a bot declarer."""

    type: Literal["take_over"] = "take_over"


class PlayOn(TableCommand):
    """Agree to go on after a disputed claim, without the director."""

    type: Literal["play_on"] = "play_on"


class SkipPlay(TableCommand):
    """In a lesson, end the board without playing it out, and so come to its hands and commentary."""

    type: Literal["skip_play"] = "skip_play"
    board: Identifier | None = Field(default=None, description="Refuse unless `board.id` is still this.")


class Alert(TableCommand):
    """Alert or explain one's own earlier call, counted from 0, replacing what was said of it."""

    type: Literal["alert"] = "alert"
    position: Count
    alert: bool = True
    explanation: Explanation = ""


class Explain(Command):
    """What each call so far, and each legal next call, means in the partnerships' systems."""

    type: Literal["explain"] = "explain"


class Hint(Command):
    """What a bot would do in the sender's place. Nobody else is told."""

    type: Literal["hint"] = "hint"

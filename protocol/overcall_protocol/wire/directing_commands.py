"""What a client may send about directing an event: calls, talk, rulings, late pairs and private questions."""

from typing import Annotated, Literal

from pydantic import ConfigDict, Field, StrictInt

from overcall_protocol.wire.awards import Award, Percentage
from overcall_protocol.wire.commands import Count, Identifier
from overcall_protocol.wire.event_commands import EventCommand, Number, OrganiserCommand
from overcall_protocol.wire.event_views import Handicap
from overcall_protocol.wire.words import Explanation, Remark


class CallDirector(EventCommand):
    """Call the director to the sender's table. Its clock stands until the call is closed."""

    type: Literal["call_director"] = "call_director"


class CancelCall(EventCommand):
    """Take back one's own call for the director."""

    type: Literal["cancel_call"] = "cancel_call"


class TellDirector(EventCommand):
    """Say something to the director who has been called, or has come. The table hears it unless `private`."""

    type: Literal["tell_director"] = "tell_director"
    text: Remark
    private: bool = False


class Ask(EventCommand):
    """Ask an opponent what their call meant. Neither's partner learns of it. A bot answers at once."""

    type: Literal["ask"] = "ask"
    board: Number
    position: Count = Field(description="The call's place in the auction, from 0.")
    text: Explanation = ""


class Reply(EventCommand):
    """Answer one of `you.questions`, or correct the answer."""

    type: Literal["reply"] = "reply"
    question: Count
    text: Remark


class PlayLate(EventCommand):
    """After the start, take over a bot pair or the sit-out, with the partner of one's entry or a bot."""

    type: Literal["play_late"] = "play_late"


class GoToTable(OrganiserCommand):
    """Go to a table, which the director's screen then has as `visit`. The sender keeps their own seat."""

    type: Literal["go_to_table"] = "go_to_table"
    table: Number


class LeaveTable(OrganiserCommand):
    """End the visit, and close that table's call."""

    type: Literal["leave_table"] = "leave_table"
    keep_call: bool = Field(default=False, description="The call goes on waiting, in its old place.")


class Talk(OrganiserCommand):
    """Say something at the table that is being visited, or to one `player` there, which is logged."""

    type: Literal["talk"] = "talk"
    text: Remark
    player: Identifier | None = None


class RulingCommand(OrganiserCommand):
    """A ruling. Its reason goes in the log: at once, or if it is on a board, when that is revealed."""

    reason: Remark


class BoardCommand(RulingCommand):
    """A ruling on one board at one table."""

    board: Number
    table: Number


class Adjust(Award, BoardCommand):
    """Award a score on a revealed board, or on one of this round. With none, restore the table's result."""

    model_config = ConfigDict(extra="forbid")

    type: Literal["adjust"] = "adjust"


class TakeBack(BoardCommand):
    """Go back to an earlier point of the board that is on the table, even if it has been finished there."""

    type: Literal["take_back"] = "take_back"
    kept: Count = Field(description="How many of the calls and then the cards, counted together, stay.")
    step: Count | None = Field(default=None, description="Refuse unless the board's `step` is still this.")


class RuleClaim(BoardCommand):
    """Decide a disputed claim."""

    type: Literal["rule_claim"] = "rule_claim"
    tricks: Annotated[StrictInt, Field(ge=0, le=13)] | None = Field(
        description="Declarer's total. Null: the table plays on."
    )
    step: Count | None = Field(default=None, description="Refuse unless the board's `step` is still this.")


class CancelBoard(BoardCommand):
    """End or skip a board of this round at one table, with a percentage for each side."""

    type: Literal["cancel_board"] = "cancel_board"
    ns: Percentage = 50
    ew: Percentage = 50


class Penalise(RulingCommand):
    """Take something from a pair's total, or in a team event a team's."""

    type: Literal["penalise"] = "penalise"
    entry: Number
    amount: Annotated[float, Field(ge=0.01, le=999)] = Field(description="In `you.desk.penalty_unit`.")


class Reverse(RulingCommand):
    """Reverse a ruling. Its `reversing` in `you.desk.rulings` says what that will do."""

    type: Literal["reverse"] = "reverse"
    ruling: Number = Field(description="Its `id`, which is not its number in the records.")


class SeatLatePair(OrganiserCommand):
    """Let two entrants take over a bot pair or the sit-out, from the next board that they can."""

    type: Literal["seat_late_pair"] = "seat_late_pair"
    player: Identifier
    partner: Identifier | None = Field(default=None, description="Null: a bot.")
    pair: Number | None = Field(default=None, description="One of `you.desk.vacancies`. Null: the first.")
    handicap: Handicap | None = Field(default=None, description="Null: as the option `handicaps` gives it.")
    reason: Explanation = ""


class SetHandicap(OrganiserCommand):
    """Change one person's line in the option `handicaps`, before the start. Null takes it out."""

    type: Literal["set_handicap"] = "set_handicap"
    player: Identifier
    handicap: Handicap | None

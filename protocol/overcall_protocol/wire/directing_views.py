"""What players and directors are shown of directing. Times are by the event's clock, as a frame's `now`."""

from typing import Literal

from pydantic import Field

from overcall_protocol.rules import Seat, Vulnerability
from overcall_protocol.wire.awards import Award
from overcall_protocol.wire.notation import Message, Omissible
from overcall_protocol.wire.views import BoardView, Outcome, Person, Player

RulingKind = Literal[
    "adjust",
    "cancel_board",
    "take_back",
    "put_back",
    "rule_claim",
    "play_on",
    "extra_time",
    "penalty",
    "substitute",
    "late_pair",
    "reverse",
]


class CallLine(Message):
    """A table that wants the director."""

    table: int
    since: float
    caller: Person | None = Field(description="Null for a disputed claim, or if the viewer may not know.")
    claim: bool = Field(description="A claim is disputed there, and the viewer may know that.")
    director: Person | None = Field(description="Who is at the table now.")


class TalkLine(Message):
    """Something that a director said at a table, or that a player said to the director."""

    at: float
    speaker: Person
    from_director: bool
    to: Person | None = Field(description="The only other person who hears it. Null: the whole table.")
    text: str


class Question(Message):
    """A private question about an opponent's call."""

    id: int
    board: int
    position: int
    call: str
    asker: Seat
    asked: Seat
    text: str
    answer: str | None
    by_bot: bool = Field(description="The answer is the meaning that a bot gave with its call.")


class OwnTable(Message):
    """The director's business with the viewer's table: that of this round, or in a break of the last."""

    number: int
    call: CallLine | None
    calls_ahead: int = Field(description="How many other tables have waited longer.")
    director: Person | None = Field(description="Who is at the table, whether called or not.")
    director_must_not_know: bool = Field(
        description="That director plays these boards too, so tell them nothing of one unless they ask."
    )
    may_talk_privately: bool
    extra_seconds: float = Field(description="This table's time ends so much later than the round's.")
    clock_stopped: bool = Field(description="The time that passes now will be added to `extra_seconds`.")


class HeldAward(Message):
    """The director's score on a board that the viewer has finished, and that is not yet revealed."""

    board: int
    award: Award


class RulingLine(Message):
    """A ruling, as a director sees it."""

    id: int
    kind: RulingKind
    text: str = Field(description="What the log says of it, or will say.")
    board: int | None
    table: int | None
    held: bool = Field(description="It stays secret until its board is revealed.")
    own_side: bool
    reversed: bool
    reversing: str | None = Field(description="What `reverse` would do, in words. Null if it is not allowed.")
    used_by_draw: int | None = Field(description="The first Swiss round whose draw has counted it.")


class Vacancy(Message):
    """A place for a late pair."""

    pair: int
    sit_out: bool = Field(description="It is the sit-out, and not a pair of bots.")
    kept: bool = Field(description="A bot there keeps the place of somebody who missed the start.")


class LatePair(Message):
    """A pair that has been let in, and waits for its first board."""

    pair: int
    players: tuple[Player, Player]
    board: int | None = Field(description="Its first board. Null for a moment, until its table has said.")


class Desk(Message):
    """What a director needs beside their screen. It changes seldom."""

    calls: tuple[CallLine, ...] = Field(description="Oldest first.")
    rulings: tuple[RulingLine, ...] = Field(description="Oldest first; those that the viewer may know of.")
    vacancies: tuple[Vacancy, ...]
    spare: tuple[str, ...] = Field(description="The ids of the entrants who could come in late.")
    late_pairs: tuple[LatePair, ...]
    penalty_unit: Literal["matchpoints", "imps", "victory_points"]


class TableStatus(Message):
    """One line of the director's screen."""

    number: int
    ns: int
    ew: int
    phase: Literal["hidden", "waiting", "auction", "play", "between", "finished", "damaged"] = Field(
        description="`hidden`: the viewer has yet to finish its board, so the next six fields say nothing."
    )
    board: int | None = None
    trick: int | None = Field(default=None, description="The one being played, from 1.")
    waiting_for: tuple[Seat, ...] = Field(default=(), description="Whose move, answer or `ready` is due.")
    since: float | None = Field(default=None, description="When the last move was made.")
    stood_in: tuple[Seat, ...] = Field(default=(), description="The people for whom a bot is playing.")
    trouble: Literal["claim", "bot"] | None = Field(
        default=None, description="A claim is disputed, or a bot gives no move."
    )
    disconnected: tuple[Seat, ...] = ()
    players: Omissible[dict[Seat, Player]] = Field(
        default=None, description="In a lesson, where seats change."
    )
    extra_seconds: float = 0
    clock_stopped: bool = False
    time_up: bool = False


class BoardLine(Message):
    """One of the round's boards at a table, with its result if it has one."""

    number: int
    vulnerable: Vulnerability
    contract: str | None
    declarer: Seat | None
    outcome: Outcome | None


class Visit(Message):
    """The table to which the viewer has gone."""

    table: int
    players: dict[Seat, Player]
    own: bool = Field(description="The viewer plays here, and sees no more than from their seat.")
    hidden: bool = Field(description="The viewer has yet to finish the board, and can only talk.")
    board: BoardView | None = Field(
        description="With every alert. It has all four hands only while a claim is disputed."
    )
    questions: tuple[Question, ...]
    talk: tuple[TalkLine, ...]
    private_with: tuple[str, ...] = Field(description="The ids that `talk` takes as its `player`.")
    most_kept: int | None = Field(description="`take_back` takes a `kept` from 0 to this. Null: not now.")
    claim: tuple[int, int] | None = Field(description="The least and most that `rule_claim` takes, if any.")
    may_cancel: tuple[int, ...] = Field(description="The boards that `cancel_board` takes here.")
    may_adjust: tuple[int, ...] = Field(description="This round's boards that `adjust` takes here.")
    boards: tuple[BoardLine, ...] = Field(description="Those same boards.")
    may_add_time: bool


class Screen(Message):
    """The director's screen. It is empty for anybody else."""

    tables: tuple[TableStatus, ...] = Field(default=(), description="Empty unless a round is being played.")
    visit: Visit | None = None

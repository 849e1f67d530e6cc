"""An order for deals, and the reports that come back. All are plain values that can be sent as JSON."""

from typing import Annotated, Literal

from pydantic import AfterValidator, ConfigDict, Field

from overcall_protocol.errors import OvercallError
from overcall_protocol.rules import Seat
from overcall_protocol.wire.engine import Systems
from overcall_protocol.wire.notation import DealField, Message, SeatField, VulnerabilityField

MOST_BOARDS = 100_000
USUAL_BOARDS = 16
SuitName = Literal["spades", "hearts", "diamonds", "clubs", "major", "minor", "suit"]
"""The last three stand for the longer major, the longer minor and the longest suit."""


def _rising(ends: tuple[int, int]) -> tuple[int, int]:
    if ends[0] > ends[1]:
        raise ValueError(f"a range goes from low to high, so write {ends[1]}-{ends[0]}")
    return ends


_Points = Annotated[int, Field(ge=0, le=40)]
_Length = Annotated[int, Field(ge=0, le=13)]


class SideForm(Message):
    """Inclusive ranges of high-card points and of lengths, for two partners' cards together."""

    model_config = ConfigDict(extra="forbid")

    points: Annotated[tuple[_Points, _Points], AfterValidator(_rising)] | None = None
    lengths: dict[SuitName, Annotated[tuple[_Length, _Length], AfterValidator(_rising)]] = Field(
        default_factory=dict
    )


class HandForm(SideForm):
    """The same for one hand, which must also have one of the `shapes`, if any are given."""

    shapes: Annotated[tuple[Annotated[str, Field(max_length=20)], ...], Field(max_length=50)] = ()
    """`balanced`, `semi-balanced`, `unbalanced`, `5-4-x-x` in any order, or `5=4=x=x` from spades down."""


class Form(Message):
    model_config = ConfigDict(extra="forbid")

    north: HandForm = HandForm()
    east: HandForm = HandForm()
    south: HandForm = HandForm()
    west: HandForm = HandForm()
    ns: SideForm = SideForm()
    ew: SideForm = SideForm()


class TopicOrder(Message):
    """A convention or a subject of the card that the pupil's side plays, and the pupil's seat."""

    name: Annotated[str, Field(max_length=200)]
    seat: SeatField = Seat.SOUTH
    systems: Systems = Systems()
    system_texts: dict[str, str] = Field(default_factory=dict)


class Limits(Message):
    """Work is counted in steps and given in nominal seconds, so that every machine stops at the same deal."""

    patience: Annotated[float, Field(gt=0, allow_inf_nan=False)] = 3
    """An order is too rare once it has taken this much for each board found, and for one more.

    A topic is given half as much again, or five times as much once the bots have weighed its call.
    """
    total: Annotated[float, Field(gt=0, allow_inf_nan=False)] | None = None


class Order(Message):
    """A deal must meet the form, the script and the topic, whichever of them are given."""

    form: Form = Form()
    script: str | None = None
    topic: TopicOrder | None = None
    dealer: SeatField | None = None
    """This and `vulnerable` outrank a script's."""
    vulnerable: VulnerabilityField | None = None
    count: Annotated[int, Field(ge=1, le=MOST_BOARDS)] | None = None
    """By default a script's `produce`, or else `USUAL_BOARDS`."""
    seed: Annotated[int, Field(ge=0, lt=2**64)] = 0
    limits: Limits = Limits()


class Dealt(Message):
    kind: Literal["dealt"] = "dealt"
    board: int
    dealer: SeatField
    vulnerable: VulnerabilityField
    deal: DealField


class Progress(Message):
    """It comes at least every few tenths of a second of the search, and last when an order is filled."""

    kind: Literal["progress"] = "progress"
    found: int
    wanted: int
    tried: int
    work: float
    """In the nominal seconds of `Limits`."""


class Caution(Message):
    """Something in a script that is allowed, and is probably not what its author meant."""

    kind: Literal["caution"] = "caution"
    message: str
    line: int


class Refused(Message):
    """The last report of an order that was not filled. Any boards that came before it are good."""

    kind: Literal["refused"] = "refused"
    code: str
    """`bad_order`, `bad_script`, `unknown_topic`, `impossible`, `too_rare`, `over_limit`, or a system's."""
    message: str
    part: str | None = None
    """The part of the order that is the trouble, in words."""
    line: int | None = None


Report = Annotated[Dealt | Progress | Caution | Refused, Field(discriminator="kind")]


class OrderError(OvercallError):
    """What becomes a `Refused`."""

    def __init__(self, code: str, message: str, part: str | None = None, line: int | None = None) -> None:
        super().__init__(message)
        self.code, self.part, self.line = code, part, line

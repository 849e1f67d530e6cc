"""Practice: the commands that order deals and play a board again, and the report on an auction."""

from typing import Annotated, Literal, Self

from pydantic import Base64Bytes, ConfigDict, Field, StrictInt, model_validator

from overcall_protocol.rules import Seat, Side
from overcall_protocol.wire.commands import (
    LARGEST_FILE,
    Command,
    Count,
    FileText,
    Identifier,
    OptionChanges,
    SystemName,
    TableCommand,
)
from overcall_protocol.wire.engine import DEFAULT_SYSTEM, BotKind
from overcall_protocol.wire.notation import Message, SeatField, VulnerabilityField
from overcall_protocol.wire.orders import Form
from overcall_protocol.wire.views import CallView

MOST_ORDERED = 100


class TopicChoice(Message):
    """A convention or a subject of a card, which is to come up for one seat."""

    model_config = ConfigDict(extra="forbid")

    name: Annotated[str, Field(min_length=1, max_length=200)]
    seat: SeatField = Seat.SOUTH
    system: SystemName = Field(default=DEFAULT_SYSTEM, description="What that seat's side plays.")
    opponents: SystemName | None = Field(default=None, description="By default the same.")


class OrderDeals(Command):
    """Make deals that meet the form, the topic and the script. It ends any earlier order of the sender's."""

    type: Literal["order_deals"] = "order_deals"
    form: Form = Form()
    topic: TopicChoice | None = None
    text: FileText | None = Field(default=None, description="A dealer script.")
    file: Annotated[Base64Bytes, Field(max_length=LARGEST_FILE)] | None = Field(
        default=None, description="A dealer script's bytes in base64, in place of `text`."
    )
    dealer: SeatField | None = None
    vulnerable: VulnerabilityField | None = None
    count: Annotated[StrictInt, Field(ge=1, le=MOST_ORDERED)] = 8
    in_turn: bool = Field(
        default=False, description="Turn every second board round, so partners change hands."
    )
    seed: Count | None = Field(default=None, description="The same order and seed give the same deals.")

    @model_validator(mode="after")
    def _one_script(self) -> Self:
        if self.text is not None and self.file is not None:
            raise ValueError("give a script as either text or file")
        return self


class StopOrder(Command):
    """End the sender's order, which is then answered with the boards that have been found."""

    type: Literal["stop_order"] = "stop_order"


class OrderedDeals(Message):
    boards: int
    pbn: str = Field(description="The boards, as `prepare` and `prepare_event` take them.")
    warnings: tuple[str, ...] = Field(description="Among them, why there are fewer boards than were ordered.")


class PlayAgain(Command):
    """Open a table at which the sender plays on against bots, from some point of a finished board."""

    type: Literal["play_again"] = "play_again"
    board: Identifier
    position: Count = Field(default=0, description="How many of its calls and cards stand.")
    seat: SeatField
    bots: BotKind = "strong"
    options: OptionChanges = OptionChanges()


class DealAgain(TableCommand):
    """Put the unproven board that has just ended on the table again, as it began."""

    type: Literal["deal_again"] = "deal_again"
    play_out: bool = Field(default=False, description="Keep its auction, and begin at the opening lead.")


class BotAuction(Message):
    """How four bots bid a board, each seeing only its own hand."""

    calls: tuple[CallView, ...]
    contract: str
    declarer: Seat | None


class ContractOdds(Message):
    contract: str
    declarer: Seat
    made: int = Field(description="On how many of the layouts it makes, with every card on view.")
    score: int = Field(description="The side's mean score.")
    reached: tuple[Literal["table", "bots"], ...] = Field(description="Who bid it.")


class Odds(Message):
    """How contracts fare with one side's two hands, over layouts of the other cards. The best comes first."""

    side: Side
    layouts: int
    contracts: tuple[ContractOdds, ...]

"""What an engine is asked and what it answers; docs/engines.md is the contract.

A request carries all that its answer depends on, so any engine can answer any request.
"""

from typing import Annotated, Any, Literal

from pydantic import Field

from overcall_protocol.rules import Seat, Side, Vulnerability
from overcall_protocol.wire.notation import (
    CallField,
    CardField,
    DealField,
    HandField,
    Message,
    Omissible,
    SeatField,
    VulnerabilityField,
)

Level = Literal["fast", "strong"]
BOT_NAME = r"^[A-Za-z0-9][A-Za-z0-9_.-]{0,31}$"
BotKind = Annotated[str, Field(pattern=BOT_NAME)]
"""A `Level` of the server's own bot, or the name of an engine that its operator has plugged in."""
Scoring = Literal["imps", "matchpoints"]
Tricks = Annotated[int, Field(ge=0, le=13)]
Objection = Literal["not_sure", "cannot_lose", "partner_objects"]
DEFAULT_SYSTEM = "sayc"
UNSTATED = "unstated"
"""In place of a system, for two people who have chosen no card. Nothing is alerted or explained for them."""
NOTRUMP_LIMITS = 10, 18
"""The least and the most points that a card's notrump range can name."""


class Systems(Message):
    """What each partnership plays: a system's name, or `name@hash` for a user's own.

    Where a user's system extends another of theirs, `+` joins the two, the extension first.
    """

    ns: str = DEFAULT_SYSTEM
    ew: str = DEFAULT_SYSTEM

    def of(self, side: Side) -> str:
        return self.ns if side is Side.NS else self.ew


def system_in_force(chosen: str, *, has_bot: bool) -> str:
    """What a pair plays. A bot has to play something, so only people can go without a system."""
    return DEFAULT_SYSTEM if has_bot and chosen == UNSTATED else chosen


class Shows(Message):
    """A call's promise, as inclusive ranges of high-card points and of each suit's length."""

    hcp: tuple[int, int] = (0, 37)
    lengths: dict[Literal["S", "H", "D", "C"], tuple[int, int]] = Field(default_factory=dict)


class Meaning(Message):
    """What a partnership has agreed that a call means. It says nothing else of the hand."""

    explanation: str = ""
    alert: bool = False
    shows: Shows | None = None


class Request(Message):
    id: str | int | None = None
    deadline_ms: Annotated[int, Field(ge=0)] | None = None


class AuctionRequest(Request):
    dealer: SeatField = Seat.NORTH
    vulnerable: VulnerabilityField = Vulnerability.NONE
    calls: tuple[CallField, ...] = ()
    systems: Systems = Systems()
    system_texts: dict[str, str] = Field(default_factory=dict)
    """The file behind each `name@hash`; sent only after the error `unknown_system`."""


class SeatRequest(AuctionRequest):
    """One seat's view of a board."""

    seat: SeatField
    hand: HandField
    dummy: HandField | None = None
    cards: tuple[CardField, ...] = ()
    alerts: dict[int, str] = Field(default_factory=dict)
    scoring: Scoring = "imps"
    level: Level = "strong"
    effort: Annotated[float, Field(ge=0, le=1)] = 1
    """How much of what level `strong` does beyond `fast` is to be done."""
    seed: int = 0


class DecideRequest(SeatRequest):
    kind: Literal["decide"] = "decide"


class Decision(Meaning):
    """A call with its meaning, or a card."""

    call: CallField | None = None
    card: CardField | None = None


class ReasonRequest(SeatRequest):
    """Why this hand makes its next call or plays its next card, and how `call` or `card` compares."""

    kind: Literal["reason"] = "reason"
    call: CallField | None = None
    card: CardField | None = None


class Reasoning(Message):
    reason: dict[str, Any]
    """The object that `overcall bid --json` prints or, for a card, the one in docs/card-play.md."""


class ExplainRequest(AuctionRequest):
    kind: Literal["explain"] = "explain"


class Explanations(Message):
    meanings: tuple[Meaning, ...]
    """One for each call so far."""
    next: dict[str, Meaning]
    """One for each legal next call."""
    edition: str = ""
    """Changes whenever the bot or a system that comes with it does."""


class OpenClaim(Message):
    """Another seat's claim: declarer's total, and the claimer's thirteen cards unless it is partner."""

    seat: SeatField
    tricks: Tricks
    hand: HandField | None = None


class ClaimRequest(SeatRequest):
    """With `claim`, whether to accept it. Without, whether this seat should claim now."""

    kind: Literal["claim"] = "claim"
    claim: OpenClaim | None = None


class ClaimAnswer(Message):
    accept: bool | None = None
    objection: Omissible[Objection] = None
    """Why the claim is not accepted."""
    tricks: Tricks | None = None
    """Declarer's total to claim for, or None to play on."""


class AnalyseRequest(Request):
    """A finished board. `contract` and `declarer` stand in for an auction that is not known."""

    kind: Literal["analyse"] = "analyse"
    deal: DealField
    dealer: SeatField = Seat.NORTH
    vulnerable: VulnerabilityField = Vulnerability.NONE
    calls: tuple[CallField, ...] = ()
    cards: tuple[CardField, ...] = ()
    contract: str | None = None
    declarer: SeatField | None = None


class ParContract(Message):
    contract: str
    declarer: SeatField
    tricks: Tricks


class Par(Message):
    """The result when both sides bid and play perfectly, whatever was bid at the table."""

    score_ns: int
    contracts: tuple[ParContract, ...]


class ContractAnalysis(Message):
    """The double-dummy result of the contract that was played, which is not par."""

    contract: str
    declarer: SeatField
    tricks: Tricks
    score_ns: int


class CardCost(Message):
    """The tricks that a card gave away double dummy, and the cards that gave away none."""

    seat: SeatField
    card: CardField
    cost: int
    best: tuple[CardField, ...]


class Analysis(Message):
    table: dict[Seat, dict[str, int]]
    """Double-dummy tricks by declarer, then by strain (`C D H S NT`)."""
    par: Par
    played: ContractAnalysis | None = None
    costs: tuple[CardCost, ...] = ()


class SystemsRequest(Request):
    """List the systems that the engine has. With `text`, check that file and name it instead.

    With `name`, give that system as it is now, under a name that will always mean the same.
    """

    kind: Literal["systems"] = "systems"
    text: str | None = None
    name: str | None = None
    try_solver: bool = False
    """First make sure that the engine can play cards too."""


class SystemInfo(Message):
    name: str
    """What goes into `Systems`: `name@hash` when the request had a `text`."""
    title: str


class SystemList(Message):
    systems: tuple[SystemInfo, ...]
    texts: dict[str, str] = Field(default_factory=dict)
    """For a request with a `name` or a `text`, the `system_texts` that will be needed to play it."""


class CardsRequest(AuctionRequest):
    """What is on the convention card of each side in `systems`, and which conventions there are."""

    kind: Literal["cards"] = "cards"


class ConventionInfo(Message):
    """A switch for a card. Of those with the same `choice`, a card has one at most."""

    name: str
    title: str
    area: str
    about: str
    example: str
    choice: str | None = None
    needs: tuple[tuple[str, ...], ...] = ()
    """For each thing that it needs, the conventions that would do."""


class ConventionCard(Message):
    """What a system plays, for people to read."""

    title: str
    base: str | None
    """The system that comes with Overcall on which it stands, if any."""
    about: str
    """That system's outline, in a sentence or two."""
    notrump: tuple[int, int] | None
    """The range of its 1NT opening."""
    conventions: tuple[ConventionInfo, ...]
    own_rows: int
    """How many rows its author has written, which the switches say nothing of."""


class ConventionCards(Message):
    ns: ConventionCard
    ew: ConventionCard
    conventions: tuple[ConventionInfo, ...]
    """Every convention that a new card can use."""


class TopicsRequest(AuctionRequest):
    """The topics on which deals can be ordered, for the card that is `ns` in `systems`."""

    kind: Literal["topics"] = "topics"


class TopicInfo(Message):
    name: str
    title: str
    kind: Literal["convention", "subject"]


class Topics(Message):
    topics: tuple[TopicInfo, ...]


class Declaration(Message):
    """A strain, and who plays in it."""

    strain: Literal["C", "D", "H", "S", "NT"]
    declarer: SeatField


class LayoutsRequest(AuctionRequest):
    """Double-dummy tricks on layouts of the 26 cards that two partners do not hold.

    The layouts agree with what the other side has shown in `calls`. Give no calls for even chances.
    """

    kind: Literal["layouts"] = "layouts"
    side: Side
    hands: tuple[HandField, HandField]
    """From North or East."""
    declarations: Annotated[tuple[Declaration, ...], Field(min_length=1, max_length=20)]
    count: Annotated[int, Field(ge=1, le=100)]
    seed: Annotated[int, Field(ge=0)] = 0


class LayoutTricks(Message):
    tricks: tuple[tuple[Tricks, ...], ...]
    """For each declaration, declarer's tricks on each layout."""


class EngineError(Message):
    """The `error` of an answer: docs/engines.md lists the codes."""

    code: str
    message: str

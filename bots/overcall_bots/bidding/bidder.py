"""The bidding half of an engine: it answers requests about an auction."""

from functools import lru_cache

from overcall_bots.bidding.choosing.choice import choose
from overcall_bots.bidding.choosing.clues import Clues
from overcall_bots.bidding.choosing.lookahead import Verdict, look_ahead
from overcall_bots.bidding.choosing.model import fitted
from overcall_bots.bidding.choosing.reasoning import reasoning
from overcall_bots.bidding.choosing.view import View
from overcall_bots.bidding.convention_cards import convention_card, convention_info
from overcall_bots.bidding.reading.book import Book
from overcall_bots.bidding.reading.hand import evaluate_one
from overcall_bots.bidding.reading.hand_sets import Outline
from overcall_bots.bidding.reading.library import Library
from overcall_bots.bidding.reading.position import Position, position_after
from overcall_bots.bidding.reading.words import explanation
from overcall_bots.bidding.system.codes import CODES, NAMES
from overcall_bots.bidding.system.database import Database
from overcall_bots.bidding.system.records import BadSystemError
from overcall_bots.steps import stopping_time
from overcall_protocol.errors import OvercallError
from overcall_protocol.rules import CALLS, Auction, IllegalActionError, Side
from overcall_protocol.wire.engine import (
    DEFAULT_SYSTEM,
    UNSTATED,
    AuctionRequest,
    CardsRequest,
    ConventionCards,
    DecideRequest,
    Decision,
    ExplainRequest,
    Explanations,
    Meaning,
    Reasoning,
    ReasonRequest,
    SeatRequest,
    Shows,
    SystemInfo,
    SystemList,
    SystemsRequest,
)


class Bidder:
    """Bids from the database at `url`; by default `OVERCALL_BIDDING_DB`, or a file in the data folder.

    Each method raises OvercallError, with the code `unknown_system`, `bad_system` or `bad_request`.
    """

    def __init__(self, url: str | None = None) -> None:
        self.library = Library(Database(url))
        self.model = fitted()

    def decide(self, request: DecideRequest, until: float | None = None) -> Decision:
        """The call for the seat on turn, with what the partnership has agreed that it means.

        `until` is when to stop, by `time.monotonic`, in place of the request's deadline.
        """
        view, verdict = self._verdict(request, until)
        call = verdict.call
        meaning = _last_meaning(position_after(view.position, call))
        return Decision(
            call=CALLS[call], explanation=meaning.explanation, alert=meaning.alert, shows=meaning.shows
        )

    def explain(self, request: ExplainRequest) -> Explanations:
        """The meaning of each call so far, and of each legal next call."""
        positions = self.positions(request)
        return Explanations(
            meanings=tuple(map(_last_meaning, positions[1:])), next=dict(_next_meanings(positions[-1]))
        )

    def reason(self, request: ReasonRequest, until: float | None = None) -> Reasoning:
        """Why the hand makes its call. `request.call`, which must be legal, is weighed too."""
        asked = None if request.call is None else CODES[request.call]
        view, verdict = self._verdict(request, until)
        if asked is not None and not view.position.allows(asked):
            raise OvercallError(f"{request.call} cannot be called now")
        return Reasoning(reason=reasoning(view, verdict, asked))

    def systems(self, request: SystemsRequest) -> SystemList:
        """The stored systems; or, for a text, its `name@hash` once it has passed the check."""
        if request.text is not None or request.name is not None:
            name, texts = (
                self.library.pin(request.name or "") if request.text is None else self._adopt(request.text)
            )
            title = self.library.book(name, texts).systems[0].title
            return SystemList(systems=(SystemInfo(name=name, title=title),), texts=texts)
        listings = self.library.database.listings()
        return SystemList(systems=tuple(SystemInfo(name=each.name, title=each.title) for each in listings))

    def cards(self, request: CardsRequest) -> ConventionCards:
        """Each side's convention card, and all the conventions that there are."""
        catalogue = self.library.catalogue()
        ns, ew = (
            convention_card(self.library.book(name, request.system_texts), catalogue)
            for name in (request.systems.ns, request.systems.ew)
        )
        return ConventionCards(
            ns=ns, ew=ew, conventions=tuple(convention_info(each[0], catalogue) for each in catalogue)
        )

    def clues(self, request: AuctionRequest) -> Clues:
        """What the auction says of each seat's hand. Seats are numbered from North."""
        return Clues(self.positions(request), request.dealer.number, self.model)

    def positions(self, request: AuctionRequest) -> list[Position]:
        """The auction before its first call and after each."""
        sides = request.dealer.side, request.dealer.side.other
        first, second = (self.library.book(_system_of(request, side), request.system_texts) for side in sides)
        positions = [_start(first, second, *map(request.vulnerable.covers, sides))]
        for number, call in enumerate(request.calls, 1):
            if positions[-1].is_over or not positions[-1].allows(CODES[call]):
                try:
                    Auction.of(request.dealer, request.calls)
                except IllegalActionError as error:
                    raise OvercallError(f"call {number}: {error}") from None
            positions.append(position_after(positions[-1], CODES[call]))
        return positions

    def view(self, request: SeatRequest) -> View:
        """What the request's seat knows. It must be that seat's turn to call."""
        position = self.positions(request)[-1]
        if position.is_over:
            raise OvercallError("the auction is over")
        if (turn := request.dealer.after(position.turn)) is not request.seat:
            raise OvercallError(f"it is {turn.full_name}'s turn to call, not {request.seat.full_name}'s")
        return View.of(
            position, evaluate_one(request.hand), self.model, matchpoints=request.scoring == "matchpoints"
        )

    def _adopt(self, text: str) -> tuple[str, dict[str, str]]:
        if (system := self.library.database.check(text)).is_convention:
            raise BadSystemError(
                f"{system.short_name} is one convention, and not a whole system; "
                "whoever runs the server can load it, for convention cards to use"
            )
        return self.library.adopt(text)

    def _verdict(self, request: SeatRequest, until: float | None) -> tuple[View, Verdict]:
        until = stopping_time(request.deadline_ms) if until is None else until
        view = self.view(request)
        if request.level == "strong":
            return view, look_ahead(view, self.clues(request), request, until)
        call = choose(view).item()
        return view, Verdict(call, call, {})


def _system_of(request: AuctionRequest, side: Side) -> str:
    """A bot that stands in for somebody with no stated system has to play one."""
    name = request.systems.of(side)
    stands_in = isinstance(request, SeatRequest) and request.seat.side is side
    return DEFAULT_SYSTEM if name == UNSTATED and stands_in else name


@lru_cache(maxsize=32)
def _start(first: Book, second: Book, first_vulnerable: bool, second_vulnerable: bool) -> Position:
    return Position((first, second), (first_vulnerable, second_vulnerable))


@lru_cache(maxsize=128)
def _next_meanings(position: Position) -> tuple[tuple[str, Meaning], ...]:
    calls = [] if position.is_over else filter(position.allows, range(len(NAMES)))
    return tuple((NAMES[call], _last_meaning(position.after(call))) for call in calls)


def _last_meaning(position: Position) -> Meaning:
    reading, promise = position.readings[-1], position.right.promise
    if position.books[1 - position.turn % 2].is_unstated:
        return Meaning()
    return Meaning(
        explanation=explanation(reading, promise), alert=reading.option.alert, shows=_shows(promise.outline)
    )


def _shows(outline: Outline) -> Shows:
    clubs, diamonds, hearts, spades = zip(outline.shortest, outline.longest, strict=True)
    return Shows(hcp=outline.hcp, lengths={"S": spades, "H": hearts, "D": diamonds, "C": clubs})

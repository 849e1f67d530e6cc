"""Our engine: one answer for each request, whatever the request. docs/engines.md is the contract.

The bidding database and the sampler are loaded by the first request that needs them.
"""

from __future__ import annotations

import functools
import gc
import hashlib
import json
import logging
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path
from typing import IO, TYPE_CHECKING, Any

from pydantic import ValidationError

from overcall_bots.masks import bit
from overcall_bots.play import solver
from overcall_bots.play.agreements.carding import Carding
from overcall_bots.play.analysis import analyse
from overcall_bots.play.claiming.claims import claim_to_make, opponents_objection, partners_objection
from overcall_bots.play.view import View
from overcall_bots.steps import stopping_time
from overcall_protocol.errors import OvercallError, quoted
from overcall_protocol.rules import Auction, Contract, Hand, Seat
from overcall_protocol.wire.engine import (
    AnalyseRequest,
    CardsRequest,
    ClaimAnswer,
    ClaimRequest,
    DecideRequest,
    Decision,
    ExplainRequest,
    Explanations,
    LayoutsRequest,
    LayoutTricks,
    Reasoning,
    ReasonRequest,
    Request,
    SeatRequest,
    SystemList,
    SystemsRequest,
    Topics,
    TopicsRequest,
    system_in_force,
)
from overcall_protocol.wire.notation import Message, describe, read_object

if TYPE_CHECKING:
    from overcall_bots.bidding import Bidder
    from overcall_bots.bidding.choosing.clues import Clues

LONGEST_LINE = 4 << 20

_OBJECTS_BETWEEN_COLLECTIONS = 50_000
_CODES = ("bad_request", "unsupported", "unknown_system", "bad_system", "no_solver")
_log = logging.getLogger(__name__)


class UnsupportedError(OvercallError):
    """The engine does not answer this kind of request."""

    code = "unsupported"


class Engine:
    """Answers requests, one at a time. The typed methods raise OvercallError for an impossible one."""

    def __init__(self, bidding_db: str | None = None) -> None:
        self._bidding_db = bidding_db
        self._kinds: dict[str, tuple[type[Request], Callable[[Any], Message]]] = {
            "decide": (DecideRequest, self.decide),
            "explain": (ExplainRequest, self.explain),
            "reason": (ReasonRequest, self.reason),
            "claim": (ClaimRequest, self.claim),
            "analyse": (AnalyseRequest, analyse),
            "layouts": (LayoutsRequest, self.layouts),
            "topics": (TopicsRequest, self.topics),
            "cards": (CardsRequest, lambda request: self.bidder.cards(request)),
            "systems": (SystemsRequest, self.systems),
        }

    @functools.cached_property
    def bidder(self) -> Bidder:
        from overcall_bots.bidding import Bidder

        return Bidder(self._bidding_db)

    def serve(self, requests: IO[bytes], answers: IO[bytes]) -> None:
        """Write one line for each line read, until the input ends."""
        # A search makes many short-lived objects and few cycles, beside large caches that are slow to scan.
        gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
        for line in _lines(requests):
            answers.write(self.answer_line(line).encode() + b"\n")
            answers.flush()

    def answer_line(self, line: str | bytes) -> str:
        """The answer to one request as a line of JSON, in ASCII and without its end. It never raises."""
        try:
            if len(line) > LONGEST_LINE:
                raise OvercallError(f"the request is longer than {LONGEST_LINE >> 20} MiB")
            answer = self.answer(read_object(line))
        except OvercallError as error:
            answer = _refusal(None, "bad_request", str(error))
        return json.dumps(answer)

    def answer(self, request: Mapping[str, Any]) -> dict[str, Any]:
        """The answer to one request, both as JSON values. It never raises: a fault is an `error`."""
        # Many languages write a missing value as null.
        fields = {name: value for name, value in request.items() if value is not None}
        asked = fields.get("id") if isinstance(fields.get("id"), str | int) else None
        try:
            kind = fields.get("kind", "decide")
            if not isinstance(kind, str) or kind not in self._kinds:
                raise UnsupportedError(f"{quoted(kind)} is not a kind; use {', '.join(self._kinds)}")
            model, method = self._kinds[kind]
            try:
                checked = model.model_validate(fields)
            except ValidationError as error:
                raise OvercallError(describe(error)) from None
            return {"id": asked, **_written(method(checked))}
        except OvercallError as error:
            return _refusal(asked, error.code if error.code in _CODES else "bad_request", str(error))
        except Exception as error:
            # A fault of ours costs one answer, never the process. The text may name cards, so only the
            # log has it.
            _log.exception("the engine failed on request %r", asked)
            return _refusal(asked, "internal_error", f"the engine failed with {type(error).__name__}")

    def decide(self, request: DecideRequest) -> Decision:
        """A call while the auction is open, and afterwards a card."""
        until = stopping_time(request.deadline_ms)
        auction = Auction.of(request.dealer, request.calls)
        if not auction.is_over:
            _check_call_is_due(request, auction)
            return self.bidder.decide(request, until)
        view = _view_on_turn(request)
        legal = view.legal_cards()
        if len(legal) == 1:
            return Decision(card=legal[0])
        from overcall_bots.play.choosing.choice import choose_card

        clues = self._clues(request)
        return Decision(card=choose_card(view, request, clues, _carding(view, clues), until))

    def explain(self, request: ExplainRequest) -> Explanations:
        Auction.of(request.dealer, request.calls)
        return self.bidder.explain(request).model_copy(update={"edition": _edition()})

    def reason(self, request: ReasonRequest) -> Reasoning:
        """Why the seat makes the call or plays the card that `decide` gives."""
        until = stopping_time(request.deadline_ms)
        auction = Auction.of(request.dealer, request.calls)
        if auction.is_over:
            return self._reason_for_card(request, until)
        _check_call_is_due(request, auction)
        if request.card is not None:
            raise OvercallError("the auction is not over, so there is no card to give a reason for")
        if request.call is not None:
            auction.after(request.call)
        return self.bidder.reason(request, until)

    def systems(self, request: SystemsRequest) -> SystemList:
        if request.try_solver:
            solver.forget()
        return self.bidder.systems(request)

    def topics(self, request: TopicsRequest) -> Topics:
        from overcall_bots.generator.topics import topics_of

        book = self.bidder.library.book(
            system_in_force(request.systems.ns, has_bot=True), request.system_texts
        )
        return Topics(topics=tuple(topic.info for topic in topics_of(book)))

    def layouts(self, request: LayoutsRequest) -> LayoutTricks:
        from overcall_bots.layout_tricks import layout_tricks

        return layout_tricks(request, self.bidder.clues(request))

    def claim(self, request: ClaimRequest) -> ClaimAnswer:
        """Whether to accept the request's claim or, if it has none, what to claim."""
        until, claim = stopping_time(request.deadline_ms), request.claim
        view = _view(request, request.seat, request.hand)
        if claim is None:
            return ClaimAnswer(tricks=claim_to_make(view, request.level, until))
        view.play.check_claim(claim.seat, claim.tricks)
        if request.seat not in view.play.claim_judges(claim.seat, claim.tricks):
            raise OvercallError(f"{request.seat.full_name} does not answer a claim by {claim.seat.full_name}")
        if claim.seat is request.seat.partner:
            objection = partners_objection(view, claim.tricks, until)
        elif claim.hand is None:
            raise OvercallError("an opponent's claim must have the claimer's hand")
        else:
            shown = _view(request, claim.seat, claim.hand, {request.seat: request.hand})
            claimer = _view(request, claim.seat, claim.hand)
            objection = opponents_objection(claimer, shown, claim.tricks, until)
        return ClaimAnswer(accept=objection is None, objection=objection)

    def _reason_for_card(self, request: ReasonRequest, until: float | None) -> Reasoning:
        if request.call is not None:
            raise OvercallError("the auction is over, so there is no call to give a reason for")
        view = _view_on_turn(request)
        if request.card is not None:
            view.play.after(request.card, request.hand if view.play.turn is request.seat else request.dummy)
        from overcall_bots.play.choosing.choice import weigh_cards
        from overcall_bots.play.choosing.reasoning import reasoning

        clues = self._clues(request)
        verdict = weigh_cards(view, request, clues, _carding(view, clues), until)
        return Reasoning(reason=reasoning(view, verdict, request.card and bit(request.card)))

    def _clues(self, request: SeatRequest) -> Clues | None:
        try:
            return self.bidder.clues(request)
        except OvercallError:
            raise
        except Exception:
            # A card chosen without the auction is better than a table that waits.
            _log.exception("the auction could not be read, so the card is chosen without it")
            return None


@functools.cache
def _edition() -> str:
    """A hash of the bots' code, systems and weights. A release's number would miss a change between two."""
    digest = hashlib.sha256()
    for path in sorted(Path(__file__).parent.rglob("*")):
        if path.is_file() and path.parent.name != "__pycache__":
            digest.update(path.read_bytes())
    return digest.hexdigest()[:16]


def _check_call_is_due(request: SeatRequest, auction: Auction) -> None:
    if request.cards or request.dummy is not None:
        raise OvercallError("the auction is not over, so there can be no cards and no dummy")
    if auction.turn is not request.seat:
        raise OvercallError(f"it is {auction.turn.full_name}'s turn to call, not {request.seat.full_name}'s")


def _carding(view: View, clues: Clues | None) -> Carding:
    """The defenders' leads and signals, which declarer may read too."""
    return Carding.of(clues.switches(view.contract.declarer.after().number)) if clues else Carding()


def _view_on_turn(request: SeatRequest) -> View:
    view = _view(request, request.seat, request.hand)
    if view.play.is_over:
        raise OvercallError("all thirteen tricks have been played")
    if view.play.decider is not request.seat:
        raise OvercallError(
            f"{view.play.decider.full_name} chooses the next card, not {request.seat.full_name}"
        )
    return view


def _view(request: SeatRequest, seat: Seat, hand: Hand, shown: Mapping[Seat, Hand] | None = None) -> View:
    contract = _contract(request)
    if seat is contract.dummy:
        raise OvercallError(f"{seat.full_name} is dummy; declarer decides for both hands")
    if (request.dummy is None) == bool(request.cards):
        raise OvercallError("dummy must be null until the opening lead is made, and given from then on")
    hands = {seat: hand, **(shown or {})}
    if request.dummy is not None:
        hands[contract.dummy] = request.dummy
    return View.of(seat, contract, hands, request.cards)


def _contract(request: SeatRequest) -> Contract:
    auction = Auction.of(request.dealer, request.calls)
    if not auction.is_over:
        raise OvercallError("the auction is not over yet")
    if auction.contract is None:
        raise OvercallError("the board was passed out")
    return auction.contract


def _written(answer: Message) -> dict[str, Any]:
    if not isinstance(answer, Decision):
        return answer.model_dump(mode="json")
    return answer.model_dump(mode="json", include={"card"} if answer.card else None, exclude_none=True)


def _refusal(asked: object, code: str, message: str) -> dict[str, Any]:
    return {"id": asked, "error": {"code": code, "message": message}}


def _lines(stream: IO[bytes]) -> Iterator[bytes]:
    """Each line. One that is too long is cut to just over the limit, so that memory stays bounded."""
    while line := stream.readline(LONGEST_LINE + 1):
        end = line
        while end and not end.endswith(b"\n"):
            end = stream.readline(LONGEST_LINE)
        yield line

"""Bidding problems: a hand, an auction, and the calls that count as sound (docs/systems.md)."""

import re
from typing import Annotated

from pydantic import BeforeValidator, Field, ValidationError

from overcall_protocol.errors import OvercallError
from overcall_protocol.rules import Auction, Seat, Vulnerability
from overcall_protocol.wire.engine import DecideRequest, Level, Scoring, Systems
from overcall_protocol.wire.notation import (
    CallField,
    HandField,
    Message,
    SeatField,
    VulnerabilityField,
    describe,
    read_object,
)


def with_spots(hand: str) -> str:
    """The hand with each x as the lowest card that its suit does not name."""

    def filled(suit: re.Match[str]) -> str:
        spots = (spot for spot in "23456789" if spot not in suit[0])
        return re.sub("[xX]", lambda small: next(spots, small[0]), suit[0])

    # Spaces part the suits only when nothing else does.
    space = " " if re.search("(?i)[.SHDC♠♥♦♣]", hand) else ""
    return re.sub(f"(?i)[AKQJT0-9X{space}]+", filled, hand)


class Problem(Message):
    """The hand belongs to the seat on turn."""

    hand: Annotated[
        HandField, BeforeValidator(lambda hand: with_spots(hand) if isinstance(hand, str) else hand)
    ]
    accept: tuple[CallField, ...] = Field(min_length=1)
    calls: tuple[CallField, ...] = ()
    dealer: SeatField = Seat.NORTH
    vulnerable: VulnerabilityField = Vulnerability.NONE
    scoring: Scoring = "imps"
    system: str = ""
    topic: str = ""
    why: str = ""

    def request(self, system: str, opponents: str, level: Level) -> DecideRequest:
        seat = self.dealer.after(len(self.calls))
        return DecideRequest(
            seat=seat,
            hand=self.hand,
            calls=self.calls,
            dealer=self.dealer,
            vulnerable=self.vulnerable,
            systems=Systems(**{seat.side.value: system, seat.side.other.value: opponents}),
            scoring=self.scoring,
            level=level,
        )


def read_problems(text: str) -> dict[int, Problem]:
    """The problems by line. Raises OvercallError for the first faulty line, or if there are none."""
    problems = {}
    for number, line in enumerate(text.split("\n"), 1):
        if not line.strip():
            continue
        try:
            problems[number] = problem = Problem.model_validate(read_object(line))
            auction = Auction.of(problem.dealer, problem.calls)
            for call in problem.accept:
                auction.after(call)
        except ValidationError as error:
            raise OvercallError(f"line {number}: {describe(error)}") from None
        except OvercallError as error:
            raise OvercallError(f"line {number}: {error}") from None
    if not problems:
        raise OvercallError("it has no problems")
    return problems

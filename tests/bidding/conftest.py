import pytest

from overcall_bots.bidding import Bidder
from overcall_protocol.rules import Seat, parse_calls
from overcall_protocol.wire.engine import ReasonRequest, Systems


@pytest.fixture(scope="session")
def bidder():
    return Bidder(":memory:")


@pytest.fixture(scope="session")
def ask():
    """Make the request of the hand on turn. North deals, and the other side plays SAYC."""

    def request(hand, calls="", system="sayc", **more):
        calls = parse_calls(calls)
        seat = Seat.NORTH.after(len(calls))
        more = {"level": "fast", **more}
        return ReasonRequest(
            seat=seat, hand=hand, calls=calls, systems=Systems(**{seat.side.value: system}), **more
        )

    return request

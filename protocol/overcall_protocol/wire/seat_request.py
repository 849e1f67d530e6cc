"""From a seat's view of a board to a question for an engine."""

from typing import Any

from overcall_protocol.rules import Seat
from overcall_protocol.wire.views import BoardView


def seat_request(view: BoardView, seat: Seat) -> dict[str, Any]:
    """The fields of a `SeatRequest` that the board gives. No hand goes in but this seat's and dummy's."""
    return {
        "seat": seat,
        "dealer": view.dealer,
        "vulnerable": view.vulnerable,
        "hand": view.hands[seat],
        "dummy": view.hands[view.declarer.partner] if view.declarer and view.cards else None,
        "calls": [made.call for made in view.calls],
        "cards": view.cards,
        "alerts": {
            position: made.told.explanation
            for position, made in enumerate(view.calls)
            if made.told and made.seat.side is not seat.side
        },
        "systems": view.systems,
    }

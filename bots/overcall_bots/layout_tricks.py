"""The tricks that two partners' hands take, on layouts of the other cards."""

from itertools import islice

import numpy as np

from overcall_bots.bidding.choosing.clues import Clues
from overcall_bots.bidding.choosing.likely_deals import likely_opponents
from overcall_bots.masks import mask_of
from overcall_bots.play.solver import most_tricks
from overcall_protocol.errors import OvercallError
from overcall_protocol.rules import SEATS, Strain, Trick
from overcall_protocol.wire.engine import LayoutsRequest, LayoutTricks

_STRAINS = {str(strain): strain for strain in Strain}


def layout_tricks(request: LayoutsRequest, clues: Clues) -> LayoutTricks:
    """Raises OvercallError if the two hands share a card."""
    first, second = (mask_of(hand.cards) for hand in request.hands)
    if first & second:
        raise OvercallError("the two hands have a card in common")
    held = dict(zip(request.side.seats, (first, second), strict=True))
    rng = np.random.default_rng(request.seed)
    pool = likely_opponents(clues, tuple(held.get(seat, 0) for seat in SEATS), rng)
    # All of a layout's contracts are solved together, since the solver remembers the last deal.
    by_layout = [
        [
            13 - most_tricks(pool.layout(row), _STRAINS[each.strain], Trick(each.declarer.after()))
            for each in request.declarations
        ]
        for row in islice(pool.draws(rng), request.count)
    ]
    return LayoutTricks(tricks=tuple(zip(*by_layout, strict=True)))

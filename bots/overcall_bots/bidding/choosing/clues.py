"""What an auction says of the hands that made it, in the form that the sampler weighs."""

from collections.abc import Iterator, Sequence

import numpy as np

from overcall_bots.arrays import Flags, Floats, Masks
from overcall_bots.bidding.choosing.choice import rough_shares, weigh
from overcall_bots.bidding.choosing.network import Model
from overcall_bots.bidding.choosing.view import View
from overcall_bots.bidding.reading.hand import Evaluation, evaluate, ranks_in, shape_numbers
from overcall_bots.bidding.reading.hand_sets import COUNTS, unpacked
from overcall_bots.bidding.reading.position import Position
from overcall_bots.bidding.reading.promise import Promise
from overcall_bots.sampler import points_of
from overcall_protocol.wire.engine import UNSTATED


def fits(promise: Promise, hands: Masks, *, stretched: bool = False) -> Flags:
    """Whether each hand has a shape and a count that are as promised, or else within a stretch of that."""
    shapes = shape_numbers(np.bitwise_count(ranks_in(hands)).astype(np.int64))
    return unpacked(promise.stretched if stretched else promise.cells)[
        shapes, np.minimum(points_of(hands), COUNTS - 1)
    ]


class Clues:
    """`positions` is the auction before its first call and after each. Seats go by number."""

    def __init__(self, positions: Sequence[Position], dealer: int, model: Model) -> None:
        self._positions, self._dealer, self._model = positions, dealer, model

    def promise(self, seat: int) -> Promise:
        """All that the seat has shown and denied."""
        return self._positions[-1].records[(seat - self._dealer) % 4].promise

    def switches(self, seat: int) -> frozenset[str]:
        """The conventions on the card of the seat's side, with its leads and signals; or else `unstated`."""
        book = self._positions[0].books[(seat - self._dealer) % 2]
        return frozenset((UNSTATED,) if book.is_unstated else book.switches)

    def shares(self, seat: int, hands: Masks, *, judged: bool = False) -> Iterator[tuple[int, Floats]]:
        """Each of the seat's calls, with the share that it has of each hand as dealt.

        A share is the call's membership, less what the calls that outrank it would have taken. Unless
        `judged`, judgement is not asked how it would divide its part, which is ten times quicker.
        """
        evaluation = evaluate(ranks_in(hands))
        for place in range((seat - self._dealer) % 4, len(self._positions) - 1, 4):
            position, call = self._positions[place], self._positions[place + 1].readings[-1].call
            if judged:
                yield call, self._judged_shares(position, evaluation, call)
            elif call or any(option.binding for option in position.rows):
                yield call, rough_shares(View.of(position, evaluation, self._model), call)

    def _judged_shares(self, position: Position, hands: Evaluation, call: int) -> Floats:
        view = View.of(position, hands, self._model)
        if all(option.call != call for option in view.turns[0].options):
            return rough_shares(view, call)
        return weigh(view).by_call()[:, call]

"""What an auction says of the hands that made it, in the form that the sampler weighs."""

from collections.abc import Iterator, Sequence

import numpy as np

from overcall_bots.arrays import Flags, Floats, Masks
from overcall_bots.bidding.choice import rough_shares, weigh
from overcall_bots.bidding.hand import Evaluation, evaluate, ranks_in, shape_numbers
from overcall_bots.bidding.network import Model
from overcall_bots.bidding.picture import COUNTS, Picture, unpacked
from overcall_bots.bidding.position import Position
from overcall_bots.bidding.view import View
from overcall_bots.sampler import points_of


def fits(picture: Picture, hands: Masks) -> Flags:
    """Whether each hand has a shape and a count that the picture allows."""
    shapes = shape_numbers(np.bitwise_count(ranks_in(hands)).astype(np.int64))
    return unpacked(picture.cells)[shapes, np.minimum(points_of(hands), COUNTS - 1)]


class Clues:
    """`positions` is the auction before its first call and after each. Seats go by number."""

    def __init__(self, positions: Sequence[Position], dealer: int, model: Model) -> None:
        self._positions, self._dealer, self._model = positions, dealer, model

    def picture(self, seat: int) -> Picture:
        """All that the seat has shown and denied."""
        return self._positions[-1].records[(seat - self._dealer) % 4].picture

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
            elif position.rows or call:
                yield call, rough_shares(View(position, evaluation, self._model), call)

    def _judged_shares(self, position: Position, hands: Evaluation, call: int) -> Floats:
        calls, shares = weigh(View(position, hands, self._model)).by_call()
        return shares[:, calls.index(call)] if call in calls else np.zeros(hands.size)

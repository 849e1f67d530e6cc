"""Bidding many deals to the end after a call, and scoring them."""

from collections.abc import Iterator

import numpy as np

from overcall_bots.arrays import Floats, Ints
from overcall_bots.bidding.choice import choose
from overcall_bots.bidding.codes import LEVEL, STRAIN
from overcall_bots.bidding.estimate import score_table
from overcall_bots.bidding.hand import evaluate
from overcall_bots.bidding.outcome import outcomes
from overcall_bots.bidding.position import Position, position_after
from overcall_bots.bidding.view import View
from overcall_bots.steps import Steps

_RESULTS = 8
"""For each deal, so many numbers of tricks are drawn from the estimate's curve."""


class Rehearsal:
    """`deals` has, by deal, seat from the dealer and suit, a bit for each card. Each has the view's hand."""

    def __init__(self, view: View, deals: Ints, rng: np.random.Generator) -> None:
        self._view, self._deals = view, deals
        turn = view.position.turn
        self._hands = [view.hands if seat == turn else evaluate(deals[:, seat]) for seat in range(4)]
        # Every call meets the same luck, so that only the contracts differ.
        self._luck = rng.logistic(size=(2, 5, _RESULTS, len(deals), 1))
        self._known: dict[tuple[int, int], Ints] = {}

    def scores(self, call: int, steps: Steps) -> Floats:
        """What the view's side scores after this call: as bid and punished, then by result, then by deal.

        Each later turn takes a step, however many deals share it. Raises OutOfStepsError.
        """
        scores = np.zeros((2, _RESULTS, len(self._deals)))
        for end, rows in self._auctions(call, steps):
            if end.highest:
                strain, (second, side) = STRAIN[end.highest], divmod(end.declarer, 2)
                by_risk = score_table(end.vulnerable[side])[strain, :, LEVEL[end.highest] - 1]
                as_bid = by_risk[end.risk]
                both = np.array([as_bid, as_bid if end.risk else np.minimum(as_bid, by_risk[1])])
                sign = 1 if side == self._view.position.turn % 2 else -1
                scores[:, :, rows] = sign * both[:, self._tricks(side, strain)[:, rows, second]]
        return scores

    def _auctions(self, call: int, steps: Steps) -> Iterator[tuple[Position, Ints]]:
        """Each finished auction, with the deals that had it. Deals are bid together until they part."""
        waiting = [(position_after(self._view.position, call), np.arange(len(self._deals)))]
        while waiting:
            position, rows = waiting.pop()
            if position.is_over:
                yield position, rows
                continue
            steps.take()
            hands = self._hands[position.turn]
            calls, _ = choose(View(position, hands.take(rows) if hands.size > 1 else hands, self._view.model))
            different = dict.fromkeys(calls.tolist())
            waiting += [
                (position_after(position, each), rows[calls == each] if len(different) > 1 else rows)
                for each in different
            ]

    def _tricks(self, side: int, strain: int) -> Ints:
        """By result, deal and declarer."""
        if (side, strain) not in self._known:
            centre, width = outcomes(self._deals, side, strain, self._view.model.outcome)
            tricks = np.round(centre + width * self._luck[side, strain])
            self._known[side, strain] = tricks.clip(0, 13).astype(np.int64)
        return self._known[side, strain]

"""How each opening lead is likely to fare, from estimates of many layouts."""

from collections.abc import Sequence

import numpy as np

from overcall_bots.arrays import Floats
from overcall_bots.bidding.choosing.model import fitted
from overcall_bots.bidding.choosing.outcome import outcomes
from overcall_bots.play.choosing.verdict import Figures
from overcall_bots.play.leads.lead_costs import holdings_of, lead_costs
from overcall_bots.play.view import View
from overcall_bots.sampler import Pool


class LeadEstimate:
    """The defenders' tricks on each layout of a pool: those of the best lead, less what a card costs."""

    def __init__(self, view: View, pool: Pool, worth: Floats) -> None:
        self._view, self._chances, self._worth = view, pool.chances, worth
        self.layouts = len(pool.chances)
        self._hands = np.roll(pool.layouts, -view.seat.number, axis=1)
        centres, widths = outcomes(holdings_of(self._hands), 1, view.strain, fitted().outcome)
        declarers = np.arange(12.5, 0, -1)
        # By layout, the chance of at least one trick, of at least two, and so on.
        self._at_least = 0.5 + 0.5 * np.tanh((declarers - centres[:, 1:]) / (2 * widths[:, 1:]))
        exactly = -np.diff(self._at_least, append=0)
        self.unit = max(float(self._chances @ exactly @ np.diff(worth)), 1e-6)
        """What the last trick of the best result is worth, on average."""

    def figures(self, cards: Sequence[int]) -> list[Figures]:
        costs = lead_costs(self._hands, self._view.strain, cards)
        shares = -np.diff(costs, prepend=1, append=0)
        fewer = np.pad(self._at_least, ((0, 0), (0, 2)))
        at_least = sum(
            (self._chances[:, None] * shares[..., cost]).T @ fewer[:, cost : cost + 13] for cost in range(3)
        )
        wanted, steps = self._view.tricks_wanted, np.diff(self._worth)
        return [
            Figures(float(row.sum()), float(row[wanted - 1]), float(row @ steps))
            for row in np.asarray(at_least)
        ]

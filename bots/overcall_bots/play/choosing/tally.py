"""The double-dummy results of the candidate cards on the layouts solved so far, and what they add up to."""

import math
from collections.abc import Iterator, Sequence
from itertools import accumulate, compress, pairwise

import numpy as np

from overcall_bots.arrays import Floats, Ints
from overcall_bots.masks import Layout, bit, cards_of
from overcall_bots.play.choosing.hindsight import Hindsight
from overcall_bots.play.choosing.verdict import Figures
from overcall_bots.play.solver import most_and_work, values_and_work
from overcall_bots.play.view import View
from overcall_bots.steps import is_past
from overcall_protocol.rules import declarer_score, imps
from overcall_protocol.wire.engine import Scoring

# What a call of the solver costs apart from its search, in nodes.
_WORK_OF_A_CALL = 250
# Up to this many cards are solved quicker one by one than all the legal cards are together.
_FEW_CARDS = 4
_TRICKS_WORTH_SPLITTING = 9


def worth(view: View, vulnerable: bool, scoring: Scoring) -> Floats:
    """What this side gains by taking each number of the tricks left, from none up.

    At matchpoints every trick counts 1. At IMPs a trick counts the IMPs between the scores with and
    without it, so the one that decides the contract counts many times more than an overtrick.
    """
    totals = range(view.tricks_won, view.tricks_won + view.play.tricks_left + 1)
    scores = [
        declarer_score(view.contract, vulnerable, each if view.is_declarer else 13 - each) for each in totals
    ]
    steps = [imps(abs(more - fewer)) if scoring == "imps" else 1 for fewer, more in pairwise(scores)]
    return np.array([0, *accumulate(steps)], np.float64)


class Tally:
    """The candidate `cards`, as bits, and their tricks on each layout. A dropped card need not be solved."""

    def __init__(self, view: View, cards: Sequence[int], worth: Floats, hindsight: Hindsight | None) -> None:
        self.cards = list(cards)
        self.worth = worth
        self.tricks: dict[Layout, dict[int, int]] = {}
        """How many of the tricks left this side takes, by layout and card."""
        self.work = 0
        self._view, self._hindsight = view, hindsight
        self._counts: dict[Layout, float] = {}
        self._likelihoods: dict[Layout, float] = {}

    def add(self, layout: Layout, count: float = 1.0) -> None:
        if layout not in self.tricks:
            self.tricks[layout] = self._solve(layout)
        self._counts[layout] = self._counts.get(layout, 0.0) + count
        self.work += 10

    def look_back(self, until: float | None) -> None:
        """Weigh by hindsight the layouts on which the cards differ, unless no weights could matter."""
        if self._hindsight is None or self._is_settled():
            return
        for layout, tricks in self.tricks.items():
            differ = len({tricks[card] for card in self.cards}) > 1
            if differ and layout not in self._likelihoods and not is_past(until):
                self._likelihoods[layout] = self._hindsight.weight(layout)
                self.work += self._hindsight.work

    def table(self) -> Ints:
        """The tricks, with a row for each layout and a column for each of `cards`."""
        return np.array([[tricks[card] for card in self.cards] for tricks in self.tricks.values()])

    def weights(self) -> Floats:
        """The chance of each layout. Hindsight only moves weight among the layouts that it has seen."""
        seen = self._likelihoods
        usual = (
            sum(self._counts[each] * seen[each] for each in seen) / sum(map(self._counts.__getitem__, seen))
            if seen
            else 1.0
        )
        weights = np.array([count * seen.get(layout, usual) for layout, count in self._counts.items()])
        chances: Floats = weights / weights.sum()
        return chances

    def unit(self) -> float:
        """What the last trick of the best result is worth, on average: the scale of this decision."""
        best = np.maximum(self.table().max(axis=1), 1)
        return float(self.weights() @ (self.worth[best] - self.worth[best - 1]))

    def gains(self) -> Floats:
        """`table` as worth, in units of about one trick."""
        gains: Floats = self.worth[self.table()] / self.unit()
        return gains

    def _is_settled(self) -> bool:
        """Whether one card is as good as any other on every layout."""
        table = self.table()
        return bool((table == table.max(axis=1, keepdims=True)).all(axis=0).any())

    def tied(self, card: int) -> int:
        """The mask of the cards that have taken the same tricks as this one whenever both were solved."""
        rows = self.tricks.values()
        return sum(
            other for other in next(iter(rows)) if all(row.get(other, row[card]) == row[card] for row in rows)
        )

    def figures(self) -> tuple[int, dict[int, Figures]]:
        """How many draws were solved for every legal card, and how each card fared on them."""
        view, rows = self._view, list(self.tricks.values())
        whole = np.array([len(row) == len(rows[0]) for row in rows])
        weights = self.weights()[whole] / self.weights()[whole].sum()
        table = np.array([[row[card] for card in rows[0]] for row in compress(rows, whole)])
        means = (
            weights @ each
            for each in (table + view.tricks_won, table >= view.tricks_wanted, self.worth[table])
        )
        # A layout that is enumerated counts for its chance, which is less than one draw.
        draws = sum(math.ceil(count - 1e-9) or 1 for count in compress(self._counts.values(), whole))
        return draws, {card: Figures(*map(float, each)) for card, *each in zip(rows[0], *means, strict=True)}

    def fill_in(self) -> Iterator[None]:
        """Solve the cards that were dropped too, and yield after each layout."""
        legal = len(self._view.legal_cards())
        for layout, tricks in self.tricks.items():
            if len(tricks) < legal:
                tricks |= self._solve_all(layout)
                yield

    def _solve(self, layout: Layout) -> dict[int, int]:
        if self.tricks and len(self.cards) <= _FEW_CARDS and self._is_worth_splitting():
            return {card: self._after(layout, card) for card in self.cards}
        return self._solve_all(layout)

    def _solve_all(self, layout: Layout) -> dict[int, int]:
        values, nodes = values_and_work(layout, self._view.strain, self._view.play.current)
        self.work += nodes + _WORK_OF_A_CALL
        return {bit(card): tricks for card, tricks in values.items()}

    def _is_worth_splitting(self) -> bool:
        """Whether solving the few candidates one by one beats solving every legal card at once."""
        view = self._view
        choices = len(view.legal_cards())
        return view.play.tricks_left >= _TRICKS_WORTH_SPLITTING and choices > 2 * len(self.cards)

    def _after(self, layout: Layout, card: int) -> int:
        view = self._view
        play = view.play.after(cards_of(card)[0])
        tricks, nodes = most_and_work(tuple(hand & ~card for hand in layout), view.strain, play.current)
        self.work += nodes + _WORK_OF_A_CALL
        ours = play.turn.side is view.seat.side
        # If the card ended a trick, whoever is now on lead won it.
        return tricks + (not play.current.cards) if ours else play.tricks_left - tricks


def expected_regret(lead: float, error: float) -> float:
    """What is lost on average by trusting a lead that is measured with this standard error."""
    z = lead / error
    return error * (math.exp(-z * z / 2) / math.sqrt(2 * math.pi) - z * math.erfc(z / math.sqrt(2)) / 2)

"""Bots bid against themselves, and try out each call that judgement might have made instead."""

from dataclasses import dataclass, field
from functools import lru_cache
from itertools import compress
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from overcall_bots.bidding.book import Book
from overcall_bots.bidding.choice import choose
from overcall_bots.bidding.codes import LEVEL, STRAIN
from overcall_bots.bidding.estimate import declarers, score_table
from overcall_bots.bidding.hand import evaluate
from overcall_bots.bidding.judgement import INPUTS, call_inputs, menu
from overcall_bots.bidding.network import Model
from overcall_bots.bidding.position import Position, position_after
from overcall_bots.bidding.view import View
from overcall_bots.fit.deals import Solved
from overcall_protocol.rules import imps

MOST_TRIED = 5
_HOPELESS = 3.5
"""A call that seems this many IMPs worse than the best is tried only now and then."""
_RETRY = 0.15
_STRAY = 0.04
"""How often the auction after a rejected call is learned from too, which teaches what to do about errors."""
_LOOK = 0.45
"""The share of turns that become examples for the trick estimate."""
_PUNISHED = 0.45
"""The weight of the score in which every failing contract is doubled."""


class Examples(NamedTuple):
    """Inputs with their answers, and the deal that each came from. An answer of NaN is padding."""

    inputs: NDArray[np.float16]
    answers: NDArray[np.float32]
    deals: NDArray[np.int32]


@dataclass
class _Collected:
    inputs: list[NDArray[np.float16]] = field(default_factory=list)
    answers: list[list[float] | list[list[int]]] = field(default_factory=list)
    deals: list[int] = field(default_factory=list)

    def examples(self) -> Examples:
        return Examples(
            np.array(self.inputs), np.array(self.answers, np.float32), np.array(self.deals, np.int32)
        )


def scores(position: Position, deal: Solved) -> tuple[int, int]:
    """What the dealer's side scores for a finished auction: as bid, and punished."""
    if not position.highest:
        return 0, 0
    strain, level, declarer = STRAIN[position.highest], LEVEL[position.highest] - 1, position.declarer
    by_risk = score_table(position.vulnerable[declarer % 2])[strain, :, level, deal.tricks[declarer][strain]]
    score, sign = int(by_risk[position.risk]), 1 - 2 * (declarer % 2)
    return sign * score, sign * min(score, int(by_risk[1])) if not position.risk else sign * score


class SelfPlay:
    """Collects examples. Without `trying`, it collects only those for the trick estimate."""

    def __init__(self, model: Model, rng: np.random.Generator, *, trying: bool) -> None:
        self._model, self._rng, self._trying = model, rng, trying
        self._tricks, self._calls = _Collected(), _Collected()
        self._start = lru_cache(maxsize=None)(Position)

    def examples(self) -> tuple[Examples, Examples]:
        """Those for the trick estimate, and those for the worth of calls."""
        return self._tricks.examples(), self._calls.examples()

    def play(self, number: int, deal: Solved, books: tuple[Book, Book]) -> None:
        self._number, self._deal = number, deal.varied(self._rng)
        self._hands = [evaluate([ranks]) for ranks in self._deal.hands]
        vulnerable = self._rng.random(2) < 0.5
        self._finish(self._start(books, (bool(vulnerable[0]), bool(vulnerable[1]))), learning=True)

    def _finish(self, position: Position, *, learning: bool) -> tuple[int, int]:
        while not position.is_over:
            view = View(position, self._hands[position.turn], self._model)
            call, judged = (each.item() for each in choose(view))
            if learning and self._rng.random() < _LOOK * (1.5 if judged else 0.7):
                self._note_tricks(view)
            if learning and judged and self._trying and (result := self._try_calls(view, call)):
                return result
            position = position_after(position, call)
        return scores(position, self._deal)

    def _note_tricks(self, view: View) -> None:
        answers = [
            [self._deal.tricks[seat][strain] for seat in declarers(view.position, strain)]
            for strain in range(5)
        ]
        self._tricks.inputs.append(view.estimate.inputs[0].astype(np.float16))
        self._tricks.answers.append(answers)
        self._tricks.deals.append(self._number)

    def _try_calls(self, view: View, chosen: int) -> tuple[int, int] | None:
        """Bid the deal out after each candidate, and note what each gains on the chosen one."""
        offered = menu(view)
        options = list(compress(offered.options, offered.fitting[0]))
        if len(options) < 2:
            return None
        inputs = call_inputs(view, options, np.zeros(len(options), np.int64), np.arange(len(options)))
        worths = self._model.worth(inputs)[:, 0]
        ranked = sorted(
            range(len(options)), key=lambda place: (options[place].call != chosen, -worths[place])
        )
        tried = [
            place
            for place in ranked
            if worths[place] > worths[ranked[0]] - _HOPELESS or self._rng.random() < _RETRY
        ][:MOST_TRIED]
        if len(tried) < 2:
            return None
        results = [
            self._finish(
                position_after(view.position, options[place].call),
                learning=place == tried[0] or self._rng.random() < _STRAY,
            )
            for place in tried
        ]
        sign, (as_bid, punished) = 1 - 2 * (view.position.turn % 2), results[0]
        gains = [
            sign * ((1 - _PUNISHED) * imps(one - as_bid) + _PUNISHED * imps(two - punished))
            for one, two in results
        ]
        padded = np.zeros((MOST_TRIED, INPUTS), np.float16)
        padded[: len(tried)] = inputs[tried]
        self._calls.inputs.append(padded)
        self._calls.answers.append(gains + [np.nan] * (MOST_TRIED - len(tried)))
        self._calls.deals.append(self._number)
        return results[0]

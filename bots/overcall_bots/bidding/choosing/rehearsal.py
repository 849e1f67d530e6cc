"""Bidding many deals to the end, side by side, and scoring them. Lookahead and the fit both do this."""

from collections import defaultdict
from collections.abc import Iterator

import numpy as np

from overcall_bots.arrays import Flags, Floats, Ints
from overcall_bots.bidding.choosing.estimate import score_table
from overcall_bots.bidding.choosing.network import Model
from overcall_bots.bidding.choosing.outcome import outcomes
from overcall_bots.bidding.choosing.turn import Turn
from overcall_bots.bidding.choosing.view import View
from overcall_bots.bidding.reading.hand import evaluate
from overcall_bots.bidding.reading.position import Position
from overcall_bots.bidding.system.codes import LEVEL, STRAIN
from overcall_protocol.rules import imps

RESULTS = 8
"""For each deal, so many numbers of tricks are drawn from the estimate's curve."""
_MOST_HANDS = 600
_IMP_STEPS = np.array([points for points in range(10, 4010, 10) if imps(points) > imps(points - 10)])


class Rehearsal:
    """Auctions on some deals. Each is a *line*, and lines that have had the same calls share their work.

    `deals` has, by deal, seat from the dealer and suit, a bit for each card.
    """

    def __init__(self, deals: Ints, model: Model, matchpoints: Flags, kind: type[View] = View) -> None:
        self.deals, self._model, self._matchpoints, self._kind = deals, model, matchpoints, kind
        self.hands = evaluate(deals.reshape(-1, 4))
        self.bias = np.zeros(self.hands.size)
        """The points that the player of each hand adds to it."""
        self.deal_of: list[int] = []
        self._ends: dict[int, tuple[int, int, int, int, int]] = {}
        self._waiting: dict[int, dict[tuple[Position, int], list[int]]] = defaultdict(
            lambda: defaultdict(list)
        )

    def add(self, position: Position, deal: int, call: int = -1) -> int:
        """Start a line at a position, or after a call there. Returns its number."""
        self.deal_of.append(deal)
        self.go_on(len(self.deal_of) - 1, position, call)
        return len(self.deal_of) - 1

    def go_on(self, line: int, position: Position, call: int) -> None:
        self._waiting[len(position.readings) + (call >= 0)][position, call].append(line)

    def turns(self) -> Iterator[tuple[View, list[int]]]:
        """Views of the hands on turn, each with its lines, until all have ended. `advance` takes calls."""
        while self._waiting:
            waiting = self._waiting.pop(min(self._waiting))
            turns: list[Turn] = []
            lines: list[int] = []
            owners: list[int] = []
            while waiting:
                (before, call), group = waiting.popitem()
                if call == 0 and before.passes >= (2 if before.highest else 3):
                    self._ends.update(dict.fromkeys(group, _contract(before)))
                else:
                    owners += [len(turns)] * len(group)
                    turns.append(Turn(before.after(call) if call >= 0 else before, self._kind.stretch))
                    lines += group
                if lines and (len(lines) >= _MOST_HANDS or not waiting):
                    yield self._view(turns, np.array(owners), lines), lines
                    turns, lines, owners = [], [], []

    def advance(self, view: View, lines: list[int], calls: Ints) -> None:
        """Go on in each of a view's lines with its call."""
        for line, owner, call in zip(lines, view.owners.tolist(), calls.tolist(), strict=True):
            self.go_on(line, view.turns[owner].position, call)

    def scores(self, tricks: Ints) -> Floats:
        """What the dealer's side scores: as bid and punished, then by result, then by line.

        `tricks` goes by result, deal, declarer and strain. Every line must have ended.
        """
        vulnerable, strain, risk, level, declarer = np.array(
            [self._ends[line] for line in range(len(self.deal_of))]
        ).T
        taken = tricks[:, self.deal_of, declarer, strain]
        risks = np.array([risk, np.where(risk, risk, 3)])[:, None]
        scores: Floats = (
            score_table()[vulnerable, strain, risks, level - 1, taken] * (1 - declarer % 2 * 2) * (level > 0)
        )
        return scores

    def likely_tricks(self, rng: np.random.Generator) -> Ints:
        """Tricks as `scores` takes them, drawn from the estimate, for the contracts that were reached."""
        tricks = np.zeros((RESULTS, len(self.deals), 4, 5), np.int64)
        needed = defaultdict(set)
        for line, (_, strain, _, _, declarer) in self._ends.items():
            needed[declarer % 2, strain].add(self.deal_of[line])
        for (side, strain), numbers in sorted(needed.items()):
            rows = sorted(numbers)
            centre, width = outcomes(self.deals[rows], side, strain, self._model.outcome)
            # The draws are spread evenly over the curve, and every line of a deal meets the same luck.
            shares = (rng.permutation(RESULTS)[:, None, None] + rng.random((RESULTS, len(rows), 1))) / RESULTS
            drawn = centre + width * np.log((shares + 1e-9) / (1 - shares))
            tricks[..., strain][:, rows, side::2] = drawn.round().clip(0, 13)
        return tricks

    def _view(self, turns: list[Turn], owners: Ints, lines: list[int]) -> View:
        deals = np.array([self.deal_of[line] for line in lines])
        rows = 4 * deals + np.array([turn.position.turn for turn in turns])[owners]
        return self._kind(
            turns, owners, self.hands.take(rows), self._model, self._matchpoints[deals], self.bias[rows]
        )


def _contract(end: Position) -> tuple[int, int, int, int, int]:
    """Declarer's vulnerability, the strain, the risk, the level and declarer. A pass-out has level 0."""
    if not end.highest:
        return 0, 0, 0, 0, 0
    return end.vulnerable[end.declarer % 2], STRAIN[end.highest], end.risk, LEVEL[end.highest], end.declarer


def gains(swings: Floats, punished: float, *, matchpoints: bool) -> Floats:
    """The IMPs, or the part of a top, that differences between `scores` are worth on average.

    `punished` is the weight of the score in which every failing contract is doubled.
    """
    sizes = 0.5 if matchpoints else np.searchsorted(_IMP_STEPS, np.abs(swings), "right")
    as_bid, when_punished = (np.sign(swings) * sizes).mean(axis=1)
    mixed: Floats = (1 - punished) * as_bid + punished * when_punished
    return mixed


def random_deals(count: int, rng: np.random.Generator) -> Ints:
    """Deals as a rehearsal takes them."""
    holders = rng.permuted(np.tile(np.arange(52) // 13, (count, 1)), axis=1).reshape(count, 1, 4, 13)
    deals: Ints = (holders == np.arange(4)[:, None, None]) @ (1 << np.arange(13))
    return deals

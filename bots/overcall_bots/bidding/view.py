"""One hand in one auction: the suit queue, the level and suit tables, and the expected contract."""

import numpy as np

from overcall_bots.bidding.codes import FIRST_BID, GAME_LEVEL, LEVEL, STRAIN, SUITS
from overcall_bots.bidding.estimate import OURS, Estimate, estimate
from overcall_bots.bidding.features import HAND_SLOTS, SLOTS, Alternative
from overcall_bots.bidding.hand import PRIORITIES, Evaluation
from overcall_bots.bidding.lazy import Lazy
from overcall_bots.bidding.network import Model
from overcall_bots.bidding.picture import Floats
from overcall_bots.bidding.position import Position

_QUEUE_STEP = 0.15
"""What a place in the queue counts in the suit table, in hundreds of points."""


class View:
    """All that the seat on turn knows. The trick estimate is made only if something asks for it."""

    def __init__(self, position: Position, hand: Evaluation, model: Model) -> None:
        self.position = position
        self.hand = hand
        self.model = model

    @property
    def defending(self) -> bool:
        """Whether the suit that they want is also our best, so that we should leave them in it."""
        return self.position.wanted == PRIORITIES[self.hand.priority - 1][0]

    @Lazy
    def queue(self) -> tuple[int, ...]:
        """Our suits, best first: known fits, then the hand's priority. Theirs go last, unless we defend."""
        position, order = self.position, PRIORITIES[self.hand.priority - 1]
        if self.defending:
            return order
        partners = position.partner.picture.outline.shortest
        return tuple(
            sorted(
                order,
                key=lambda suit: (suit in position.their_suits, self.hand.shape[suit] + partners[suit] < 8),
            )
        )

    @Lazy
    def estimate(self) -> Estimate:
        return estimate(self.position, self.hand, self.model.tricks)

    @Lazy
    def worths(self) -> Floats:
        """By side, strain and level: the expected score, if half of the failures are doubled."""
        scores = self.estimate.scores
        return (scores[:, :, 0] + scores[:, :, 3]) / 2

    @Lazy
    def levels(self) -> list[float]:
        """The level table: from 1 to 7, the chance of making that level in our best strain for it."""
        return list(self.estimate.chances[OURS].max(axis=0).tolist())

    @Lazy
    def suits(self) -> list[float]:
        """The suit table: from clubs to notrump, the wish to play there. The favourite has 1."""
        places = [*(self.queue.index(suit) for suit in SUITS), 1]
        wishes = self.worths[OURS].max(axis=1) - _QUEUE_STEP * np.array(places)
        return list(np.exp(wishes - wishes.max()).tolist())

    @Lazy
    def expected(self) -> int:
        """The contract that is worth most to us of those still open, or 7NT if there is none."""
        position = self.position
        lowest = min(max(position.highest + (not position.ours) - FIRST_BID, 0), 34)
        return FIRST_BID + lowest + int(self.worths[OURS].T.ravel()[lowest:].round(9).argmax())

    def chance(self, call: int) -> float:
        """The chance that we make this bid."""
        return float(self.estimate.chances[OURS, STRAIN[call], LEVEL[call] - 1])

    def value(self, slot: int) -> float:
        """This hand's value for a feature."""
        if slot < HAND_SLOTS:
            return self.hand.values[slot]
        name, suits = SLOTS[slot]
        if name == "defending":
            return self.defending
        if name == "first":
            return self.queue[0] == suits[0]
        if name == "expected-level":
            return LEVEL[self.expected]
        level = {"game-chance": GAME_LEVEL[suits[0]], "slam-chance": 6, "grand-chance": 7}[name]
        return round(100 * float(self.estimate.chances[OURS, suits[0], level - 1]), 6)

    def degree(self, alternatives: tuple[Alternative, ...]) -> float:
        """How well the hand fits a meaning, from 0 to 1."""
        values, best = self.hand.values, 0.0
        for alternative in alternatives:
            degree = 1.0
            for clause in alternative:
                most = 0.0
                for test in clause:
                    slot = test.slot
                    most = max(most, test.degree(values[slot] if slot < HAND_SLOTS else self.value(slot)))
                degree *= most
                if not degree:
                    break
            best = max(best, degree)
        return best

    def distance(self, alternatives: tuple[Alternative, ...]) -> float:
        """How far the hand is from a meaning, in points; a missing card counts as three."""
        return min(
            sum(
                min(
                    max(0.5 - test.margin(self.value(test.slot)), 0) * (1 / test.soft if test.soft else 3)
                    for test in clause
                )
                for clause in alternative
            )
            for alternative in alternatives
        )

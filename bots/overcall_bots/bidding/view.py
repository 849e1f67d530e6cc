"""Hands in one auction: the suit queue, the level and suit tables, and the expected contract."""

import numpy as np

from overcall_bots.arrays import Flags, Floats, Ints
from overcall_bots.bidding.codes import FIRST_BID, GAME_LEVEL, LEVEL, SUITS
from overcall_bots.bidding.estimate import OURS, Estimate, estimate
from overcall_bots.bidding.features import HAND_SLOTS, SLOT, SLOTS
from overcall_bots.bidding.hand import ORDERS, PLACES, Evaluation
from overcall_bots.bidding.lazy import Lazy
from overcall_bots.bidding.network import Model
from overcall_bots.bidding.position import Position
from overcall_bots.bidding.terms import TermArrays

_QUEUE_STEP = 0.15
"""What a place in the queue counts in the suit table, in hundreds of points."""
_FIRST_ESTIMATED = SLOT["expected-level", ()]
"""The features from this slot on need the trick estimate."""
_CHANCE_LEVELS = np.array([GAME_LEVEL[:4], [6] * 4, [7] * 4]).ravel() - 1
_CHANCE_SUITS = np.tile(SUITS, 3)


class View:
    """All that the seat on turn would know with each of some hands. Arrays have a row for each.

    The trick estimate is made only if something asks for it.
    """

    def __init__(self, position: Position, hands: Evaluation, model: Model) -> None:
        self.position = position
        self.hands = hands
        self.model = model

    def take(self, rows: Ints) -> "View":
        """The view of some of the hands, whose rows must be in order."""
        return (
            self
            if len(rows) == self.hands.size
            else type(self)(self.position, self.hands.take(rows), self.model)
        )

    @Lazy
    def defending(self) -> Flags:
        """Whether the suit that they want is also our best, so that we should leave them in it."""
        defending: Flags = ORDERS[self.hands.priority - 1, 0] == self.position.wanted
        return defending

    @Lazy
    def queue(self) -> Ints:
        """Our suits, best first: known fits, then the hand's priority. Theirs go last, unless we defend."""
        position = self.position
        theirs = [2 * (suit in position.their_suits) for suit in SUITS]
        behind = (self.hands.shape + position.partner.picture.outline.shortest < 8) + theirs
        queue: Ints = (4 * behind * ~self.defending[:, None] + PLACES[self.hands.priority - 1]).argsort(
            axis=1
        )
        return queue

    @Lazy
    def places(self) -> Ints:
        """Each strain's place in the queue. Notrump counts as second."""
        places = np.ones((self.hands.size, 5), np.int64)
        places[:, :4] = self.queue.argsort(axis=1)
        return places

    @Lazy
    def estimate(self) -> Estimate:
        return estimate(self.position, self.hands, self.model.tricks)

    @Lazy
    def worths(self) -> Floats:
        """By side, strain and level: the expected score, if half of the failures are doubled."""
        scores = self.estimate.scores
        return (scores[:, :, :, 0] + scores[:, :, :, 3]) / 2

    @Lazy
    def levels(self) -> Floats:
        """The level table: from 1 to 7, the chance of making that level in our best strain for it."""
        levels: Floats = self.estimate.chances[:, OURS].max(axis=1)
        return levels

    @Lazy
    def suits(self) -> Floats:
        """The suit table: from clubs to notrump, the wish to play there. The favourite has 1."""
        wishes = self.worths[:, OURS].max(axis=2) - _QUEUE_STEP * self.places
        suits: Floats = np.exp(wishes - wishes.max(axis=1, keepdims=True))
        return suits

    @Lazy
    def expected(self) -> Ints:
        """The contract that is worth most to us of those still open, or 7NT if there is none."""
        position = self.position
        lowest = min(max(position.highest + (not position.ours) - FIRST_BID, 0), 34)
        worths = self.worths[:, OURS].transpose(0, 2, 1).reshape(-1, 35)
        expected: Ints = FIRST_BID + lowest + worths[:, lowest:].round(9).argmax(axis=1)
        return expected

    @Lazy
    def expected_chance(self) -> Floats:
        """The chance that we make the expected contract."""
        level, strain = np.divmod(self.expected - FIRST_BID, 5)
        chances: Floats = self.estimate.chances[np.arange(self.hands.size), OURS, strain, level]
        return chances

    @Lazy
    def values(self) -> Floats:
        """The value of every feature, by slot."""
        chances = (100 * self.estimate.chances[:, OURS, _CHANCE_SUITS, _CHANCE_LEVELS]).round(6)
        return np.column_stack(
            [self._plain_values[:, :_FIRST_ESTIMATED], np.take(LEVEL, self.expected), chances]
        )

    @Lazy
    def _plain_values(self) -> Floats:
        """As `values`, with 0 for all that needs the estimate."""
        values = np.zeros((self.hands.size, len(SLOTS)))
        values[:, :HAND_SLOTS] = self.hands.values
        values[np.arange(self.hands.size), SLOT["first", (0,)] + self.queue[:, 0]] = 1
        values[:, SLOT["defending", ()]] = self.defending
        return values

    def degrees(self, terms: TermArrays) -> Floats:
        """How well each hand fits each meaning, from 0 to 1."""
        most = self.rough_degrees(terms, 1.0)
        if terms.last_slot < _FIRST_ESTIMATED or np.array_equal(most, self.rough_degrees(terms, 0.0)):
            return most
        return terms.degrees(terms.term_degrees(self.values[:, terms.slots]))

    def rough_degrees(self, terms: TermArrays, guess: float) -> Floats:
        """As `degrees`, with `guess` for the degree of each term that needs the estimate."""
        values = self.hands.values if terms.last_slot < HAND_SLOTS else self._plain_values
        degrees = terms.term_degrees(values[:, terms.slots])
        if terms.last_slot >= _FIRST_ESTIMATED:
            degrees[:, terms.slots >= _FIRST_ESTIMATED] = guess
        return terms.degrees(degrees)

    def distances(self, terms: TermArrays) -> Floats:
        """How far each hand is from each meaning, in points."""
        values = self._plain_values if terms.last_slot < _FIRST_ESTIMATED else self.values
        return terms.distances(values[:, terms.slots])

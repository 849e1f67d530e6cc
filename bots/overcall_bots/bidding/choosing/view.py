"""What the seat on turn knows: its strength, the suit queue, the two tables, and the expected contract.

A view has any number of hands, each in its own auction, since lookahead and the fit ask about thousands at
once. A bot's own hand is the case of one.
"""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Self

import numpy as np

from overcall_bots.arrays import Flags, Floats, Ints
from overcall_bots.bidding.choosing.estimate import OURS, Estimate, estimate
from overcall_bots.bidding.choosing.network import Model
from overcall_bots.bidding.choosing.strength import added_points
from overcall_bots.bidding.choosing.turn import COLUMN, NAMES, Turn, columns, turn_of
from overcall_bots.bidding.reading.hand import ORDERS, PLACES, Evaluation
from overcall_bots.bidding.reading.lazy import Lazy
from overcall_bots.bidding.reading.position import Position
from overcall_bots.bidding.reading.promise import STRETCHED
from overcall_bots.bidding.reading.terms import COLUMNS, FINE_SLOTS, FIRST_ESTIMATED
from overcall_bots.bidding.system.codes import FIRST_BID, GAME_LEVEL, SUITS
from overcall_bots.bidding.system.features import HAND_SLOTS, SLOT, SLOTS

_QUEUE_STEP = 0.15
"""What a place in the queue counts in the suit table, in hundreds of points."""
_CHANCE_LEVELS = np.array([GAME_LEVEL[:4], [6] * 4, [7] * 4]).ravel() - 1
_CHANCE_SUITS = np.tile(SUITS, 3)
_BIDS = np.arange(35)
_FINE_SLOTS = np.array(FINE_SLOTS)


class View:
    """Arrays have a row for each hand. The trick estimate is made only if something asks for it."""

    stretch = STRETCHED

    def __init__(
        self,
        turns: Sequence[Turn],
        owners: Ints,
        hands: Evaluation,
        model: Model,
        matchpoints: Flags,
        bias: Floats,
    ) -> None:
        self.turns = turns
        self.owners = owners
        """Each hand's place in `turns`. They come in order, and every turn has a hand."""
        self.hands = hands
        self.model = model
        self.matchpoints = matchpoints
        self.bias = bias
        """The points that each hand's player adds to it. Only the partners in a fit add any."""

    @classmethod
    def of(cls, position: Position, hands: Evaluation, model: Model, *, matchpoints: bool = False) -> Self:
        """The view of some hands in one auction."""
        turns, nothing = [turn_of(position, cls.stretch)], np.zeros(hands.size)
        return cls(turns, nothing.astype(np.int64), hands, model, np.full(hands.size, matchpoints), nothing)

    @property
    def position(self) -> Position:
        """The auction of the first hand."""
        return self.turns[0].position

    def take(self, rows: Ints) -> Self:
        """The view of some of the hands, whose rows must be in order."""
        if len(rows) == self.hands.size:
            return self
        kept, owners = np.unique(self.owners[rows], return_inverse=True)
        turns = [self.turns[place] for place in kept.tolist()]
        part = type(self)(
            turns, owners, self.hands.take(rows), self.model, self.matchpoints[rows], self.bias[rows]
        )
        vars(part).update(
            {name: vars(self)[name][rows] for name in ("numbers", "plain_values") if name in vars(self)}
        )
        return part

    def by_turn(self) -> Iterator[tuple[Turn, slice]]:
        """Each turn, with the rows of its hands."""
        edges = self.owners.searchsorted(np.arange(len(self.turns) + 1)).tolist()
        return zip(self.turns, [slice(*ends) for ends in pairwise(edges)], strict=True)

    @Lazy
    def numbers(self) -> Floats:
        """What judgement is told of each hand's auction."""
        numbers: Floats = np.frombuffer(b"".join([turn.numbers for turn in self.turns])).reshape(
            -1, len(NAMES)
        )
        if len(self.turns) == 1 < self.hands.size:
            return np.broadcast_to(numbers, (self.hands.size, len(NAMES)))
        return numbers[self.owners]

    def number(self, name: str) -> Floats:
        return self.numbers[:, COLUMN[name]]

    @Lazy
    def defending(self) -> Flags:
        """Whether the suit that they want is also our best, so that we should leave them in it."""
        defending: Flags = ORDERS[self.hands.priority - 1, 0] == self.number("wanted")
        return defending

    @Lazy
    def fits(self) -> Floats:
        """The cards that the side is known to hold in each suit."""
        fits: Floats = self.hands.shape + (3 * self.numbers[:, columns("partner least")]).round()
        return fits

    @Lazy
    def queue(self) -> Ints:
        """Our suits, best first: known fits, then the hand's priority. Theirs go last, unless we defend."""
        behind = (self.fits < 8) + 2 * self.numbers[:, columns("theirs")]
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
        return estimate(self.numbers, self.hands, self.model.tricks)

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
        lowest = np.minimum(self.number("highest") + 1 - self.number("ours") - FIRST_BID, 34)
        worths = self.worths[:, OURS].transpose(0, 2, 1).reshape(-1, 35).round(9)
        expected: Ints = FIRST_BID + np.where(lowest[:, None] <= _BIDS, worths, -np.inf).argmax(axis=1)
        return expected

    @Lazy
    def expected_chance(self) -> Floats:
        """The chance that we make the expected contract."""
        level, strain = np.divmod(self.expected - FIRST_BID, 5)
        chances: Floats = self.estimate.chances[np.arange(self.hands.size), OURS, strain, level]
        return chances

    @Lazy
    def plain_values(self) -> Floats:
        """As `values`, with 0 for all that needs the estimate."""
        hands, facing = self.hands, self.numbers[:, columns("facing")].astype(np.intp)
        values = np.zeros((hands.size, COLUMNS))
        values[:, :HAND_SLOTS] = hands.values
        values[np.arange(hands.size), SLOT["first", (0,)] + self.queue[:, 0]] = 1
        values[:, SLOT["defending", ()]] = self.defending
        added = added_points(hands.ranks, facing, self.model.strength) + self.bias[:, None]
        values[:, len(SLOTS) :] = hands.values.take(_FINE_SLOTS, axis=1) + added
        return values

    @Lazy
    def values(self) -> Floats:
        """The value of every feature by slot, and then the fitted strength by each count of points."""
        values = self.plain_values.copy()
        values[:, FIRST_ESTIMATED] = (self.expected - FIRST_BID) // 5 + 1
        chances = self.estimate.chances[:, OURS, _CHANCE_SUITS, _CHANCE_LEVELS]
        values[:, FIRST_ESTIMATED + 1 : len(SLOTS)] = (100 * chances).round(6)
        return values

"""Dealing the hidden cards to fit all that a seat knows, each layout as often as it is likely.

What is certain (cards played, suits shown out, hand sizes) holds in every layout by construction, so
nothing is rejected and the sampler cannot fail. Each suit's splits are listed and weighed by what
concerns that suit alone, and whole layouts are drawn exactly from those weights. What spans suits, such
as points or the choice of a suit to lead, then weighs the layouts drawn.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from overcall_bots.play.habits import suit_odds
from overcall_bots.play.masks import SUIT_MASKS, Layout, bit, cards_of, mask_of
from overcall_bots.play.promises import Masks, Promises, log_weight
from overcall_bots.play.turns import Turn
from overcall_bots.play.view import View
from overcall_protocol.rules import SEATS, Suit

Floats = NDArray[np.float64]

# A suit that can split in more ways than this is represented by so many, taken at random.
_MOST_SPLITS = 6_561
# The sizes of two hidden hands make one number in this base, and the third hand takes the rest.
_BASE = 53
# Below 1, because habits are fitted to other players than those at the table.
_TRUST_IN_HABITS = 0.85


@dataclass(frozen=True, slots=True)
class Pool:
    """Different layouts, with chances that add up to 1. It is `complete` if no other is possible."""

    layouts: Masks
    chances: Floats
    complete: bool

    def layout(self, row: int) -> Layout:
        return tuple(self.layouts[row].tolist())

    def draws(self, rng: np.random.Generator) -> Iterator[int]:
        """Rows without end, each as often as its chance.

        Layouts with the top cards alike lie together, and the draws are spread evenly along them, so
        even the first few put a missing king on each side about as often as they should.
        """
        edges, point = np.cumsum(self.chances), rng.random()
        while True:
            point = (point + (5**0.5 - 1) / 2) % 1
            yield min(int(np.searchsorted(edges, point, "right")), len(edges) - 1)


@dataclass(frozen=True, slots=True)
class _Splits:
    """The ways in which the unseen cards of one suit can lie."""

    holdings: Masks
    sizes: NDArray[np.int64]
    weights: Floats


def sample(
    view: View, promises: Promises | None, history: Sequence[Turn], size: int, rng: np.random.Generator
) -> Pool:
    """Every layout if there are no more than `size`, or else those that come up in so many draws.

    `history` has the turn of each card that is to count as evidence.
    """
    gone = np.array([mask_of(view.play.played_by(seat)) for seat in SEATS], np.uint64)
    plays = [_Play(view, turn, gone) for turn in history if turn.seat in view.hidden]
    suits = [_splits(view, suit, promises, plays, gone, rng) for suit in Suit]
    room = sum(view.room[seat.number] * _BASE**place for place, seat in enumerate(view.hidden[:-1]))
    ways = _ways([np.bincount(suit.sizes).astype(np.float64) for suit in suits], room)
    complete = ways[0][room] <= size and all(len(suit.sizes) < _MOST_SPLITS for suit in suits)
    layouts, weights = _every(suits, ways, room) if complete else _drawn(suits, room, size, rng)

    logs = np.log(weights)
    if promises is not None:
        logs += log_weight(promises.hand_terms(layouts | gone), len(layouts))
    for play in plays:
        logs += play.layout_logs(layouts)
    chances = np.exp(logs - logs.max())
    keys = _keys(view, layouts)
    _, firsts, rows = np.unique(keys, return_index=True, return_inverse=True)
    return Pool(layouts[firsts], np.bincount(rows, chances) / chances.sum(), bool(complete))


class _Play:
    """One card from a hidden hand, and how likely it was from each hand that the player may have had."""

    def __init__(self, view: View, turn: Turn, gone: Masks) -> None:
        place = 4 * turn.number + turn.place
        self._turn, self._card = turn, bit(view.play.cards[place])
        self._since = int(gone[turn.seat.number]) & mask_of(view.play.cards[place:])
        self._followed = bool(self._card & turn.led)

    def suit_logs(self, suit: int, holdings: Masks) -> Floats | float:
        """Following suit, the choice lay within the suit."""
        if not self._followed or not self._card & suit:
            return 0.0
        chosen, total = self._odds(suit, holdings)
        return _TRUST_IN_HABITS * np.log(chosen / total)

    def layout_logs(self, layouts: Masks) -> Floats | float:
        """Leading, ruffing or discarding, it lay among all four."""
        if self._followed:
            return 0.0
        chosen, total = np.sum([self._odds(suit, layouts) for suit in SUIT_MASKS], axis=0)
        logs: Floats = _TRUST_IN_HABITS * np.log(chosen / total)
        return logs

    def _odds(self, suit: int, layouts: Masks) -> tuple[Floats, Floats]:
        """The odds of the card played, and of all the cards of this suit together."""
        holdings, rows = np.unique(layouts[:, self._turn.seat.number] & np.uint64(suit), return_inverse=True)
        odds = [suit_odds(self._turn, holding | self._since & suit) for holding in holdings.tolist()]
        chosen = np.array([each.get(self._card, 0.0) for each in odds])
        return chosen[rows], np.array([sum(each.values(), 0.0) for each in odds])[rows]


def _splits(
    view: View,
    suit: Suit,
    promises: Promises | None,
    plays: list[_Play],
    gone: Masks,
    rng: np.random.Generator,
) -> _Splits:
    mask = SUIT_MASKS[suit]
    cards = np.array([bit(card) for card in cards_of(view.unseen & mask)], np.uint64)
    holders = [seat.number for seat in view.hidden if not view.barred[seat.number] & mask]
    count = len(holders) ** len(cards)
    numbers = np.arange(count) if count <= _MOST_SPLITS else rng.choice(count, _MOST_SPLITS, replace=False)
    owners = numbers[:, None] // len(holders) ** np.arange(len(cards)) % max(len(holders), 1)
    holdings = np.tile(np.array(view.held, np.uint64) & np.uint64(mask), (len(numbers), 1))
    for owner, seat in enumerate(holders):
        holdings[:, seat] = ((owners == owner) * cards).sum(axis=1, dtype=np.uint64)
    sizes = np.zeros(len(numbers), np.int64)
    for place, hidden in enumerate(view.hidden[:-1]):
        sizes += np.bitwise_count(holdings[:, hidden.number]).astype(np.int64) * _BASE**place
    logs = np.zeros(len(numbers))
    if promises is not None:
        logs += log_weight(promises.suit_terms(suit, holdings | gone & np.uint64(mask)), len(numbers))
    for play in plays:
        logs += play.suit_logs(mask, holdings)
    return _Splits(holdings, sizes, np.exp(np.maximum(logs - logs.max(), -100)))


def _ways(by_size: list[Floats], room: int) -> list[Floats]:
    """For each suit, the weight with which it and the later suits fill hands of each size."""
    ways = [np.eye(1, room + 1)[0]]
    for weights in reversed(by_size):
        ways.insert(0, np.convolve(ways[0], weights)[: room + 1])
    return ways


def _every(suits: list[_Splits], ways: list[Floats], room: int) -> tuple[Masks, Floats]:
    layouts, weights, rooms = np.zeros((1, 4), np.uint64), np.ones(1), np.array([room])
    for suit, later in zip(suits, ways[1:], strict=True):
        left = rooms[:, None] - suit.sizes
        rows, splits = np.nonzero((left >= 0) & (later[np.maximum(left, 0)] > 0))
        layouts, weights = layouts[rows] | suit.holdings[splits], weights[rows] * suit.weights[splits]
        rooms = left[rows, splits]
    return layouts, weights


def _drawn(suits: list[_Splits], room: int, size: int, rng: np.random.Generator) -> tuple[Masks, Floats]:
    ways = _ways([np.bincount(suit.sizes, suit.weights).astype(np.float64) for suit in suits], room)
    layouts, rooms = np.zeros((size, 4), np.uint64), np.full(size, room)
    for suit, later in zip(suits, ways[1:], strict=True):
        splits = np.zeros(size, np.int64)
        for each in np.unique(rooms):
            rows, left = np.flatnonzero(rooms == each), each - suit.sizes
            edges = np.cumsum(suit.weights * later[np.maximum(left, 0)] * (left >= 0))
            splits[rows] = np.searchsorted(edges, rng.random(len(rows)) * edges[-1], "right")
        layouts, rooms = layouts | suit.holdings[splits], rooms - suit.sizes[splits]
    return layouts, np.ones(size)


def _keys(view: View, layouts: Masks) -> NDArray[np.int64]:
    """A different number for each layout, ordered by who holds the cards that matter most."""
    cards = cards_of(view.unseen)
    cards.sort(key=lambda card: card.rank + (card.suit is view.strain.trumps), reverse=True)
    keys = np.zeros(len(layouts), np.int64)
    for card in cards:
        keys *= len(view.hidden)
        for place, seat in enumerate(view.hidden[1:], 1):
            keys += place * (layouts[:, seat.number] & np.uint64(bit(card)) > 0)
    return keys

"""Dealing the hidden cards to fit all that a seat knows, each layout as often as it is likely.

Lookahead in the auction and the choice of a card both deal with this. What is certain (cards played,
suits shown out, hand sizes) holds in every layout by construction, so nothing is rejected and the sampler
cannot fail. Each suit's splits are listed and weighed by the evidence on that suit alone, and whole
layouts are drawn exactly from those weights. What spans suits, such as points or the choice of a suit to
lead, then weighs the layouts drawn.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple, Protocol

import numpy as np

from overcall_bots.arrays import Floats, Ints, Masks
from overcall_bots.masks import SUIT_MASKS, Layout, bit, cards_of
from overcall_protocol.rules import Suit

# A suit that can split in more ways than this is represented by so many, taken at random.
_MOST_SPLITS = 6_561
# The sizes of two hidden hands make one number in this base, and the third hand takes the rest.
_BASE = 53
# If the weights leave less than this share of the draws, they are drawn again with the points leaning.
_POOR_YIELD = 0.1
_EACH_SUIT = 0x0001_0001_0001_0001
_BITS_OF_BYTE = np.arange(256) >> np.arange(8)[:, None] & 1


class Certain(NamedTuple):
    """What a seat knows for certain. Seats are numbers, and the tuples by seat hold masks of cards."""

    held: tuple[int, ...]
    """What is left of each hand that it sees, and 0 for the others."""
    hidden: tuple[int, ...]
    unseen: int
    room: tuple[int, ...] = (13, 13, 13, 13)
    """How many cards each hand still holds."""
    barred: tuple[int, ...] = (0, 0, 0, 0)
    """The suits that each hand has shown out of."""
    trumps: Suit | None = None


class Evidence(Protocol):
    """Something that makes layouts more or less likely, and none impossible. It gives logarithms."""

    def suit_logs(self, suit: Suit, holdings: Masks) -> Floats | float:
        """For what the four hands hold in one suit."""

    def layout_logs(self, layouts: Masks) -> Floats | float:
        """For the rest of what it says, which takes whole hands."""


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

    def thinned(self, most: int, rng: np.random.Generator) -> Pool:
        """No more than so many layouts, in the same proportions. The likeliest all stay as they are."""
        if len(self.chances) <= most:
            return self
        falling = np.sort(self.chances)[::-1]
        steps = np.cumsum(falling[::-1])[::-1][:most] / np.arange(most, 0, -1)
        step = max(steps[(falling[:most] <= steps).argmax()], 1e-300)
        crossed = np.floor(np.cumsum(np.minimum(self.chances / step, 1)) + rng.random())
        rows = np.diff(crossed, prepend=0).nonzero()[0][:most]
        chances = np.maximum(self.chances[rows], step)
        return Pool(self.layouts[rows], chances / chances.sum(), False)

    def weighed(self, logs: Callable[[Masks], Floats]) -> Pool:
        """After more evidence, of a kind too slow to ask about every layout drawn."""
        return replace(self, chances=_chances(np.log(self.chances + 1e-300) + logs(self.layouts)))


@dataclass(frozen=True, slots=True)
class _Splits:
    """The ways in which the unseen cards of one suit can lie."""

    holdings: Masks
    sizes: Ints
    weights: Floats


def sample(certain: Certain, evidence: Sequence[Evidence], size: int, rng: np.random.Generator) -> Pool:
    """Every layout if there are no more than `size`, or else those that come up in so many draws."""

    def weighed(layouts: Masks, logs: Floats) -> Floats:
        return _chances(logs + sum(each.layout_logs(layouts) for each in evidence))

    suits = [_splits(certain, suit, evidence, rng) for suit in Suit]
    room = sum(certain.room[seat] * _BASE**place for place, seat in enumerate(certain.hidden[:-1]))
    ways = _ways([np.bincount(suit.sizes).astype(np.float64) for suit in suits], room)
    complete = ways[0][room] <= size and all(len(suit.sizes) < _MOST_SPLITS for suit in suits)
    layouts, weights = _every(suits, ways, room) if complete else _drawn(suits, room, size, rng)
    chances = weighed(layouts, np.log(weights + 1e-300))
    if not complete and 1 / (chances @ chances) < _POOR_YIELD * size:
        lean = _lean(points_of(layouts), chances)
        suits = [
            replace(suit, weights=suit.weights * np.exp(points_of(suit.holdings) @ lean)) for suit in suits
        ]
        layouts, _ = _drawn(suits, room, size, rng)
        chances = weighed(layouts, -points_of(layouts) @ lean)
    _, firsts, rows = np.unique(_keys(certain, layouts), return_index=True, return_inverse=True)
    return Pool(layouts[firsts], np.bincount(rows, chances).astype(float), bool(complete))


def points_of(masks: Masks) -> Ints:
    """The high-card points of each mask."""
    points = np.zeros(masks.shape, np.uint8)
    for worth in range(1, 5):
        points += np.bitwise_count(masks & np.uint64(_EACH_SUIT << 10 + worth)) * np.uint8(worth)
    return points.astype(np.int64)


def _chances(logs: Floats) -> Floats:
    odds = np.exp(logs - logs.max())
    chances: Floats = odds / odds.sum()
    return chances


def _lean(points: Ints, chances: Floats) -> Floats:
    """What to add to the logarithm for each point of each seat, to draw points where the weight is."""
    spread = np.cov(points, rowvar=False) + 0.5 * np.eye(4)
    lean: Floats = np.linalg.solve(spread, chances @ points - points.mean(axis=0)).round(3)
    return lean


def _splits(certain: Certain, suit: Suit, evidence: Sequence[Evidence], rng: np.random.Generator) -> _Splits:
    mask = SUIT_MASKS[suit]
    cards = np.array([bit(card) for card in cards_of(certain.unseen & mask)], np.uint64)
    holders = [seat for seat in certain.hidden if not certain.barred[seat] & mask]
    count = len(holders) ** len(cards)
    numbers = np.arange(count) if count <= _MOST_SPLITS else rng.choice(count, _MOST_SPLITS, replace=False)
    # By columns, since most of the work is on one seat's.
    holdings = np.repeat(np.array(certain.held, np.uint64)[:, None] & np.uint64(mask), len(numbers), axis=1).T
    for card in cards:
        numbers, owners = np.divmod(numbers, len(holders))
        for owner, seat in enumerate(holders):
            holdings[:, seat] |= (owners == owner) * card
    sizes = np.zeros(len(holdings), np.int64)
    for place, seat in enumerate(certain.hidden[:-1]):
        sizes += np.bitwise_count(holdings[:, seat]).astype(np.int64) * _BASE**place
    logs = np.zeros(len(holdings)) + sum(each.suit_logs(suit, holdings) for each in evidence if count > 1)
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
    """For each suit in turn: how many cards go to each hand, and then which."""
    by_size = [np.bincount(suit.sizes, suit.weights).astype(np.float64) for suit in suits]
    layouts, rooms = np.zeros((size, 4), np.uint64), np.full(size, room)
    for suit, totals, later in zip(suits, by_size, _ways(by_size, room)[1:], strict=True):
        sizes = totals.nonzero()[0]
        different, rows = np.unique(rooms, return_inverse=True)
        left = different[:, None] - sizes
        taken = _pick(totals[sizes] * later[np.maximum(left, 0)] * (left >= 0), rows, rng)
        order = suit.sizes.argsort(kind="stable")
        edges = np.cumsum(suit.weights[order] / totals[suit.sizes[order]])
        first, end = (np.searchsorted(suit.sizes[order], sizes, side)[taken] for side in ("left", "right"))
        splits = order[np.clip(np.searchsorted(edges, taken + rng.random(size), "right"), first, end - 1)]
        layouts, rooms = layouts | suit.holdings[splits], rooms - suit.sizes[splits]
    return layouts, np.ones(size)


def _pick(weights: Floats, rows: Ints, rng: np.random.Generator) -> Ints:
    """For each of `rows`, a column as often as its weight in that row."""
    edges = np.cumsum(weights, axis=1)
    picked: Ints = (edges[rows] <= (rng.random(len(rows)) * edges[rows, -1])[:, None]).sum(axis=1)
    return picked


def _keys(certain: Certain, layouts: Masks) -> Ints:
    """A different number for each layout, ordered by who holds the cards that matter most."""
    cards = cards_of(certain.unseen)
    cards.sort(key=lambda card: card.rank + (card.suit is certain.trumps), reverse=True)
    digits = np.zeros(64, np.int64)
    digits[[bit(card).bit_length() - 1 for card in cards]] = (
        len(certain.hidden) ** np.arange(len(cards))[::-1]
    )
    # What each value of each of a mask's eight bytes adds.
    by_byte = digits.reshape(8, 8) @ _BITS_OF_BYTE
    keys = np.zeros(len(layouts), np.int64)
    for place, seat in enumerate(certain.hidden[1:], 1):
        held = layouts[:, seat].astype("<u8").view(np.uint8).reshape(-1, 8)
        keys += place * sum(table.take(column) for table, column in zip(by_byte, held.T, strict=True))
    return keys

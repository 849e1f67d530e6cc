"""The counts that the tests are made from, gathered a batch of deals at a time."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from overcall_protocol.dealing.audit.odds import pattern_odds
from overcall_protocol.dealing.audit.shufflers import Packs, numbered
from overcall_protocol.dealing.shuffle import FRESH_PACK
from overcall_protocol.rules import Deal, Rank, Suit

Counts = NDArray[np.int64]

_POINTS = np.array([max(card.rank - Rank.TEN, 0) for card in FRESH_PACK], dtype=np.uint8)
_SUITS = np.array([[card.suit is suit for suit in Suit] for card in FRESH_PACK], dtype=np.uint8)
_PATTERN_NUMBERS = np.zeros((14,) * 4, dtype=np.uint8)
_PATTERN_NUMBERS[tuple(np.array(list(pattern_odds())).T)] = range(39)


def _zeros(*shape: int) -> Counts:
    return np.zeros(shape, dtype=np.int64)


def _count(table: Counts, rows: NDArray[np.integer], columns: NDArray[np.integer]) -> None:
    cells = rows.astype(np.int64) * table.shape[1] + columns
    table += np.bincount(cells.ravel(), minlength=table.size).reshape(table.shape)


class Tally:
    """Counts over a run of deals. Only the set of different deals grows with the run."""

    def __init__(self) -> None:
        self.deals = 0
        self.packs = 0
        """How many of the deals came with the order of their pack."""
        self.card_at_place = _zeros(52, 52)
        self.card_then_card = _zeros(52, 52)
        self.seat_holds_card = _zeros(4, 52)
        self.card_with_card = _zeros(52, 52)
        self.seat_patterns = _zeros(4, 39)
        self.seat_points = _zeros(4, 38)
        self.staying = _zeros(53)
        """How often each number of cards went to the same seat as in the deal before."""
        self.different: set[bytes] = set()
        self._last: Packs = np.empty((0, 52), dtype=np.uint8)

    def add_packs(self, packs: Packs) -> None:
        """Count shuffled packs, and the deals that they give a card at a time from North."""
        self.packs += len(packs)
        _count(self.card_at_place, packs, np.arange(52))
        _count(self.card_then_card, packs[:, :-1], packs[:, 1:])
        self._add_hands(packs)

    def add_deals(self, deals: Sequence[Deal]) -> None:
        """Count deals whose packs' order is not known."""
        hands = numbered(hand.cards for deal in deals for hand in deal.hands)
        self._add_hands(hands.reshape(-1, 4, 13).transpose(0, 2, 1).reshape(-1, 52))

    def _add_hands(self, packs: Packs) -> None:
        seats = np.arange(4)
        holders = np.empty(packs.shape, dtype=np.uint8)
        np.put_along_axis(holders, packs, np.arange(52) % 4, axis=1)
        self.deals += len(packs)
        self.different.update(holder.tobytes() for holder in holders)
        run = np.concatenate([self._last, holders])
        self.staying += np.bincount((run[1:] == run[:-1]).sum(axis=1), minlength=53)
        self._last = run[-1:]
        _count(self.seat_holds_card, holders, np.arange(52))
        hands = (holders[:, None, :] == seats[:, None]).reshape(-1, 52)
        # Bit sets, since a product of float matrices would set numpy's threads spinning on every core.
        in_hands = np.packbits(hands.T, axis=1).copy()
        self.card_with_card += np.bitwise_count(in_hands[:, None] & in_hands).sum(axis=2, dtype=np.int64)
        _count(self.seat_points, seats, (hands @ _POINTS).reshape(-1, 4))
        lengths = np.sort(hands @ _SUITS, axis=1)[:, ::-1]
        _count(self.seat_patterns, seats, _PATTERN_NUMBERS[tuple(lengths.T)].reshape(-1, 4))

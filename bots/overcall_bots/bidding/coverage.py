"""Bids many deals with a system, to find where its rows leave something out: `overcall system test`."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from overcall_bots.bidding.choosing.choice import weigh
from overcall_bots.bidding.choosing.network import Model
from overcall_bots.bidding.choosing.rehearsal import Rehearsal, random_deals
from overcall_bots.bidding.choosing.view import View
from overcall_bots.bidding.reading.book import Book
from overcall_bots.bidding.reading.meaning import Option
from overcall_bots.bidding.reading.position import Position, auction_words
from overcall_bots.bidding.system.codes import DOUBLE, NAMES, PASS
from overcall_bots.bidding.system.records import Row

_DEALS_AT_ONCE = 500
_RANKS = "23456789TJQKA"


class Case(NamedTuple):
    """A hand as PBN writes it, its high-card points, and the call that it made."""

    hand: str
    hcp: int
    call: str


@dataclass
class Coverage:
    """What came up. Auctions are written as a system file writes them."""

    book: Book
    uncovered: dict[str, list[Case]] = field(default_factory=lambda: defaultdict(list))
    """Hands that no row of the system fitted, or of those that it extends."""
    passed: dict[str, list[Case]] = field(default_factory=lambda: defaultdict(list))
    """Hands that passed a forcing call."""
    crowded: set[str] = field(default_factory=set)
    """Auctions with more rows than a turn looks at."""
    came_up: Counter[Row] = field(default_factory=Counter)
    offered: Counter[Row] = field(default_factory=Counter)
    fitted: Counter[Row] = field(default_factory=Counter)
    made: Counter[Row] = field(default_factory=Counter)

    def unreached(self, convention: str = "") -> Iterator[tuple[Row, str]]:
        """Each row of the system itself, or of this convention, that no hand called by, and why."""
        situations = (each for each in self.book.systems[0].situations if each.convention == convention)
        for row in (row for situation in situations for row in situation.rows):
            if self.made[row] or row.understood or row.never:
                continue
            if not self.came_up[row]:
                yield row, "its auction never came up"
            elif not self.offered[row]:
                yield (
                    row,
                    "the call was not legal, failed its conditions, or has a meaning in an earlier situation",
                )
            elif not self.fitted[row]:
                yield row, f"no hand fitted it, of {self.offered[row]:,} in its auction"
            else:
                rival = "a row above it, or judgement, took" if row.optional else "a row above it took"
                yield row, f"{rival} every hand that fitted it ({self.fitted[row]:,})"

    def record(self, view: View, calls: list[int], degrees: list[list[float]]) -> None:
        """Count the turns of a view in which the book was on call."""
        for turn, rows in view.by_turn():
            position, hands = turn.position, range(rows.start, rows.stop)
            if position.books[position.turn % 2] is not self.book:
                continue
            situations = self.book.own_situations(position)
            self.came_up.update({row: len(hands) for situation in situations for row in situation.rows})
            self.offered.update({option.row: len(hands) for option in turn.options})
            if self.book.overflows(position):
                self.crowded.add(auction_words(position))
            expected = any(not situation.anywhere for situation in situations) or self._asks(position)
            for hand in hands:
                fitting = [
                    option
                    for option, degree in zip(turn.options, degrees[hand], strict=False)
                    if degree >= 0.5
                ]
                self.fitted.update({option.row for option in fitting})
                self.made.update([option.row for option in fitting if option.call == calls[hand]][:1])
                if _passes_a_force(position, calls[hand]):
                    self.passed[auction_words(position)].append(_case(view, hand, calls[hand]))
                if _is_uncovered(fitting, calls[hand], max(degrees[hand]), expected=expected):
                    self.uncovered[auction_words(position)].append(_case(view, hand, calls[hand]))

    def _asks(self, position: Position) -> bool:
        """Whether partner has made an artificial call of the system's own, whose answers need rows."""
        last = position.partner.last
        return bool(last and last.option.alert and position.forced and self.came_up[last.option.row])


def cover(book: Book, other: Book, model: Model, deals: int, seed: int) -> Coverage:
    """Bid so many deals. The opponents play `other` on half of them, and `book` too on the rest."""
    coverage, rng = Coverage(book), np.random.default_rng(seed)
    tables = (book, other), (other, book), (book, book), (book, book)
    starts = [
        Position(books, (ours, theirs))
        for books in tables
        for ours in (False, True)
        for theirs in (False, True)
    ]
    for first in range(0, deals, _DEALS_AT_ONCE):
        count = min(_DEALS_AT_ONCE, deals - first)
        rehearsal = Rehearsal(random_deals(count, rng), model, np.zeros(count, bool))
        for deal in range(count):
            rehearsal.add(starts[(first + deal) % len(starts)], deal)
        for view, lines in rehearsal.turns():
            weighing = weigh(view, deciding=True)
            calls = weighing.best()
            coverage.record(view, calls.tolist(), weighing.degrees.tolist())
            rehearsal.advance(view, lines, calls)
    return coverage


def _passes_a_force(position: Position, call: int) -> bool:
    """Passing a takeout double, to defend, is no fault."""
    asked = position.partner.last
    return call == PASS and position.forced and not (asked and asked.call == DOUBLE)


def _is_uncovered(fitting: list[Option], call: int, best: float, *, expected: bool) -> bool:
    """A hand on the soft edge of a row is covered. Where the system has rows, a natural bid is not enough."""
    if not fitting:
        return best < 0.2
    return expected and call != PASS and all(option.natural for option in fitting)


def _case(view: View, hand: int, call: int) -> Case:
    suits = view.hands.ranks[hand, ::-1].tolist()
    cards = ("".join(_RANKS[rank] for rank in range(12, -1, -1) if suit >> rank & 1) for suit in suits)
    return Case(".".join(cards), view.hands.hcp[hand].item(), NAMES[call])

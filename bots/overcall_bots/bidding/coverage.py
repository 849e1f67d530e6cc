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
from overcall_bots.bidding.reading.position import Position, auction_words
from overcall_bots.bidding.system.codes import DOUBLE, NAMES, NOTRUMP, PASS, STRAIN
from overcall_bots.bidding.system.records import Row

_DEALS_AT_ONCE = 500
_SOFT_EDGE, _PLAYABLE_FIT = 0.2, 7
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
    """Hands that no row fitted, not even one of the natural base."""
    natural: dict[str, list[Case]] = field(default_factory=lambda: defaultdict(list))
    """Hands that only the natural base fitted, in an auction for which the system has rows."""
    stranded: dict[str, list[Case]] = field(default_factory=lambda: defaultdict(list))
    """Hands that left the side to play in an artificial bid, with no row that says to."""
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
                call, own = calls[hand], [option.call for option in fitting if not option.natural]
                for cases, found in (
                    (self.passed, _passes_a_force(position, call)),
                    # A hand on the soft edge of a row is covered.
                    (self.uncovered, max(degrees[hand]) < _SOFT_EDGE),
                    (self.natural, expected and call != PASS and fitting and not own),
                    (self.stranded, call == PASS and PASS not in own and _is_stranded(position, view, hand)),
                ):
                    if found:
                        cases[auction_words(position)].append(_case(view, hand, call))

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


def _is_stranded(position: Position, view: View, hand: int) -> bool:
    """Whether a pass is the side's last word on an artificial bid of its own, in a suit with no known fit."""
    suit = STRAIN[position.highest]
    if not position.ours or not position.passes or suit == NOTRUMP:
        return False
    bid = next(each for each in position.readings if each.call == position.highest)
    partners = position.partner.promise.outline.shortest[suit]
    is_code = (
        bid.option.alert
        and bid.option.role_suit != suit
        and not position.records[position.bidder].shown[suit]
    )
    return bool(is_code and view.hands.shape[hand, suit] + partners < _PLAYABLE_FIT)


def _case(view: View, hand: int, call: int) -> Case:
    suits = view.hands.ranks[hand, ::-1].tolist()
    cards = ("".join(_RANKS[rank] for rank in range(12, -1, -1) if suit >> rank & 1) for suit in suits)
    return Case(".".join(cards), view.hands.hcp[hand].item(), NAMES[call])

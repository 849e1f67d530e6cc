"""Has the bots bid deals at level `fast`, and keeps those on which a topic comes up for the pupil."""

from collections import deque
from collections.abc import Iterator
from functools import reduce
from operator import or_
from typing import NamedTuple

import numpy as np

from overcall_bots.arrays import Ints, Masks
from overcall_bots.bidding import Bidder
from overcall_bots.bidding.choosing.choice import weigh
from overcall_bots.bidding.choosing.rehearsal import Rehearsal
from overcall_bots.bidding.choosing.view import View
from overcall_bots.bidding.reading.position import Position
from overcall_bots.generator.conditions import Part
from overcall_bots.generator.routes import Routes
from overcall_bots.generator.screen import Screen
from overcall_bots.generator.shuffle import words_of
from overcall_bots.generator.sieve import Found, Sieve, Tally
from overcall_bots.generator.topics import find_topic
from overcall_protocol.errors import quoted
from overcall_protocol.rules import Seat, Vulnerability
from overcall_protocol.wire.engine import system_in_force
from overcall_protocol.wire.orders import OrderError, TopicOrder

_SCREENED_AT_ONCE, _FEWEST_BID, _MOST_BID = 2_048, 32, 2_000
# Nominal seconds: to screen a deal, and more for each clause; to read an auction's last call, and to find
# its rows; and to choose the call of one hand.
_SCREEN, _CLAUSE, _READING, _POSITION, _CALL = 8e-6, 1e-9, 0.35e-3, 0.8e-3, 20e-6
_LEEWAY, _LEEWAY_ONCE_WEIGHED = 1.5, 5
"""The second holds once a bot has had a hand for the topic at the right turn, even if it chose otherwise."""
_OTHER_SIDE = {Vulnerability.NS: Vulnerability.EW, Vulnerability.EW: Vulnerability.NS}


class _Candidate(NamedTuple):
    hands: Masks
    """From the dealer's."""
    dealer: Seat
    vulnerable: Vulnerability
    routes: int
    number: int
    """How many deals had been screened with it."""


class TopicSearch:
    """Any dealer or vulnerability that is not given is drawn with the deal. Raises OvercallError."""

    def __init__(
        self,
        order: TopicOrder,
        bidder: Bidder,
        dealer: Seat | None,
        vulnerable: Vulnerability | None,
        source: np.random.PCG64,
        tally: Tally,
    ) -> None:
        self._pupil, self._model, self._source, self._tally = order.seat, bidder.model, source, tally
        self._dealers = [dealer] * 4 if dealer else list(Seat)
        self._vulnerabilities = [vulnerable] * 4 if vulnerable else list(Vulnerability)
        side = order.seat.side
        ours, theirs = (
            bidder.library.book(system_in_force(order.systems.of(each), has_bot=True), order.system_texts)
            for each in (side, side.other)
        )
        tally.leeway = _LEEWAY
        self.decided = 0
        """How many deals have been screened, and bid if they passed."""
        self._same_card = ours is theirs
        self.topic = find_topic(ours, order.name)
        self._rows = {row for _, row in self.topic.rows}
        self._part = Part(-1, f"the topic {quoted(self.topic.info.title, 60)} for {order.seat.full_name}")
        self._routes = Routes(self.topic.rows, (ours, theirs))
        if not self._routes.all:
            message = f"{self._part.words} follows a call that the bots do not make with these two cards"
            raise OrderError("impossible", message, self._part.words)
        self._screen = Screen(self._routes)
        starts: dict[object, Position] = {}
        self._starts = {}
        for first in (side, side.other):
            books = (ours, theirs) if first is side else (theirs, ours)
            for sides in Vulnerability:
                start = books, (sides.covers(first), sides.covers(first.other))
                self._starts[first, sides] = starts.setdefault(start, Position(*start))

    def spells(self, sieve: Sieve, wanted: int, *, any_cards: bool) -> Iterator[list[Found]]:
        """Without end, after each short spell of work, the deals that it has found, which may be none.

        With `any_cards`, the sieve asks nothing of any seat.
        """
        pupils = self._pupils(any_cards)
        waiting: deque[_Candidate] = deque()
        dealt = np.zeros((0, 4), np.uint64)
        bid = found = screened = 0
        while True:
            # Auctions that are bid together share much of their work, but any past the last board are wasted.
            size = min(max(min((wanted - found) * bid // (found + 2), 4 * bid), _FEWEST_BID), _MOST_BID)
            until = self._tally.work + _POSITION * size
            while not waiting or (len(waiting) < size and self._tally.work < until):
                dealt = dealt if len(dealt) else sieve.batch()
                deals, dealt = dealt[:_SCREENED_AT_ONCE], dealt[_SCREENED_AT_ONCE:]
                waiting += self._screened(deals, pupils, screened) if len(deals) else ()
                screened += len(deals)
                self._count(waiting[0].number - 1 if waiting else screened)
                yield []
            candidates = [waiting.popleft() for _ in range(min(size, len(waiting)))]
            suited: dict[int, Found] = {}
            for more in self._bid(candidates):
                suited |= more
                self._tally.count(self._part, 0, len(more))
                yield []
            bid, found = bid + len(candidates), found + len(suited)
            self._count(candidates[-1].number)
            yield [suited[line] for line in sorted(suited)]

    def _pupils(self, any_cards: bool) -> list[int]:
        """The seats, clockwise from the pupil's, that can be turned to the pupil's and still meet the order.

        The topic is then looked for in all of them, which saves up to three auctions in four.
        """
        if not any_cards or len(set(self._dealers)) == 1:
            return [0]
        sides_alike = self._same_card and set(self._vulnerabilities) not in (
            {Vulnerability.NS},
            {Vulnerability.EW},
        )
        return [0, 1, 2, 3] if sides_alike else [0, 2]

    def _count(self, deals: int) -> None:
        self._tally.count(self._part, max(deals - self.decided, 0), 0)
        self.decided = max(deals, self.decided)

    def _screened(self, deals: Masks, pupils: list[int], before: int) -> list[_Candidate]:
        self._tally.work += len(deals) * _SCREEN + (len(deals) + 500) * _CLAUSE * self._screen.size
        dealers, sides = np.divmod((self._source.random_raw(len(deals)) % np.uint64(16)).astype(np.int64), 4)
        seats = (np.array([each.number for each in self._dealers])[dealers, None] + np.arange(4)) % 4
        deals = np.take_along_axis(deals, seats, axis=1)
        rows, routes = self._screen.routes_of(
            _ranks(deals), np.isin((seats - self._pupil.number) % 4, pupils)
        )
        return [
            _Candidate(
                deals[row],
                self._dealers[dealers[row]],
                self._vulnerabilities[sides[row]],
                each,
                before + row + 1,
            )
            for row, each in zip(rows.tolist(), routes, strict=True)
        ]

    def _bid(self, candidates: list[_Candidate]) -> Iterator[dict[int, Found]]:
        """After each spell of work, by their places, any candidates on which the topic has just come up."""
        deals = _ranks(np.array([each.hands for each in candidates]))
        rehearsal = Rehearsal(deals, self._model, np.zeros(len(deals), bool))
        for line, each in enumerate(candidates):
            rehearsal.add(self._starts[each.dealer.side, each.vulnerable], line)
        routes = [each.routes for each in candidates]
        for whole, lines in rehearsal.turns():
            rows = self._on_a_route(whole, lines, routes)
            self._tally.work += len(whole.turns) * _READING
            suited = {}
            for row, (position, call, is_topic) in zip(rows, self._calls(whole, rows), strict=True):
                if not is_topic:
                    rehearsal.go_on(lines[row], position, call)
                elif routes[lines[row]] & self._routes.of_seat(position.turn):
                    suited[lines[row]] = self._turned(candidates[lines[row]], position.turn)
            yield suited

    def _on_a_route(self, view: View, lines: list[int], routes: list[int]) -> list[int]:
        """The rows of a view that can still come to the topic. It closes the routes that each has left."""
        for turn, rows in view.by_turn():
            still = self._routes.still_open(
                reduce(or_, (routes[line] for line in lines[rows])), turn.position
            )
            for line in lines[rows]:
                routes[line] &= still
        return [row for row, line in enumerate(lines) if routes[line]]

    def _calls(self, whole: View, rows: list[int]) -> Iterator[tuple[Position, int, bool]]:
        """For some hands of a view: the auction, the call, and whether it is by a row of the topic."""
        if not rows:
            return
        view = whole.take(np.array(rows))
        self._tally.work += len(view.turns) * _POSITION + len(rows) * _CALL
        weighing = weigh(view, deciding=True)
        calls = weighing.best()
        if self._tally.leeway < _LEEWAY_ONCE_WEIGHED and any(
            view.turns[view.owners[row]].options[column].row in self._rows
            for row, column in np.argwhere((weighing.shares > 0) & (weighing.degrees >= 0.5))
        ):
            self._tally.leeway = _LEEWAY_ONCE_WEIGHED
        columns = np.where(weighing.calls == calls[:, None], weighing.shares, -1).argmax(axis=1)
        fits = weighing.degrees[np.arange(len(rows)), columns] >= 0.5
        for owner, call, column, fit in zip(
            *(each.tolist() for each in (view.owners, calls, columns, fits)), strict=True
        ):
            turn = view.turns[owner]
            yield turn.position, call, fit and turn.options[column].row in self._rows

    def _turned(self, candidate: _Candidate, caller: int) -> Found:
        """The deal, turned so that the pupil has the hand that is so many places after the dealer's."""
        dealer, vulnerable = self._pupil.after(-caller), candidate.vulnerable
        if dealer.side is not candidate.dealer.side:
            vulnerable = _OTHER_SIDE.get(vulnerable, vulnerable)
        return Found(np.roll(candidate.hands, dealer.number).tolist(), dealer, vulnerable)


def _ranks(deals: Masks) -> Ints:
    return words_of(np.ascontiguousarray(deals)).astype(np.int64)

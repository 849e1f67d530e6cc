"""How a call is chosen: the rows take their shares in order of priority, and judgement divides the rest."""

from typing import NamedTuple

import numpy as np

from overcall_bots.arrays import Flags, Floats, Ints
from overcall_bots.bidding.codes import PASS, bid, cheapest_level
from overcall_bots.bidding.judgement import Menu, menu, worths
from overcall_bots.bidding.meaning import Option
from overcall_bots.bidding.natural import natural_option
from overcall_bots.bidding.position import Position
from overcall_bots.bidding.terms import terms_of
from overcall_bots.bidding.view import View

_TEMPERATURE = 0.2
"""A call that is worth this many IMPs less than another gets 1/e of its share."""


class Weighing(NamedTuple):
    """Each meaning's share of each hand. The arrays have a row for each hand and a column for each option."""

    options: list[Option]
    degrees: Floats
    shares: Floats
    worths: Floats
    """Judgement's value of it, in IMPs behind the best; minus infinity where judgement gave none."""

    def by_call(self) -> tuple[list[int], Floats]:
        """The calls, and each one's share of each hand."""
        each = [option.call for option in self.options]
        calls = list(dict.fromkeys(each))
        return calls, self.shares if len(calls) == len(each) else self.shares @ np.equal.outer(each, calls)

    def best(self) -> Ints:
        """For each hand, the call with the largest share."""
        calls, shares = self.by_call()
        best: Ints = np.array(calls)[shares.argmax(axis=1)]
        return best


def weigh(view: View) -> Weighing:
    """Every meaning that may have a share of a hand. Each hand's shares add up to 1."""
    book, left = _from_book(view)
    return _with_judgement(view, book, left, left.nonzero()[0])


def choose(view: View) -> tuple[Ints, Flags]:
    """For each hand the call with the largest share, and whether judgement had the greater say in it."""
    book, left = _from_book(view)
    if not book.options:
        return _from_judgement(view).best(), left > 0
    ranked = np.sort(book.by_call()[1], axis=1)
    first, second = ranked[:, -1], ranked[:, :-1].max(axis=1, initial=0)
    return _with_judgement(view, book, left, (first < second + left).nonzero()[0]).best(), left > first


def rough_shares(view: View, call: int) -> Floats:
    """A call's share of each hand, without the cost of judgement, which gives it all that the hand fits."""
    position = view.position
    rows, judged = _binding_rows(position), position.judged_options(call)
    degrees = view.rough_degrees(terms_of([*rows, *judged]), 0.5)
    shares, left = _in_order(degrees[:, : len(rows)])
    own = shares[:, [option.call == call for option in rows]].sum(axis=1)
    total: Floats = own + left * degrees[:, len(rows) :].max(axis=1, initial=0)
    return total


def _binding_rows(position: Position) -> list[Option]:
    return [option for option in position.rows if not option.judged]


def _in_order(degrees: Floats) -> tuple[Floats, Floats]:
    """The share that each row takes of what those above it left, and what they all leave."""
    left = np.ones((len(degrees), degrees.shape[1] + 1))
    np.multiply.accumulate(1 - degrees, axis=1, out=left[:, 1:])
    return degrees * left[:, :-1], left[:, -1]


def _from_book(view: View) -> tuple[Weighing, Floats]:
    rows = _binding_rows(view.position)
    degrees = view.degrees(terms_of(rows)) if rows else np.zeros((view.hands.size, 0))
    shares, left = _in_order(degrees)
    return Weighing(rows, degrees, shares, np.full(degrees.shape, -np.inf)), left


def _with_judgement(view: View, book: Weighing, left: Floats, rows: Ints) -> Weighing:
    """The book's shares, and for the hands in `rows` those that judgement gives of what is `left`."""
    if not len(rows):
        return book
    judged, first = _from_judgement(view.take(rows)), len(book.options)
    degrees, shares, values = np.zeros((3, view.hands.size, first + len(judged.options)))
    values[:] = -np.inf
    degrees[:, :first], shares[:, :first] = book.degrees, book.shares
    degrees[rows, first:], values[rows, first:] = judged.degrees, judged.worths
    shares[rows, first:] = judged.shares * left[rows, None]
    return Weighing(book.options + judged.options, degrees, shares, values)


def _from_judgement(view: View) -> Weighing:
    offered = menu(view)
    counts = offered.fitting.sum(axis=1)
    shares, values = offered.fitting.astype(float), np.full(offered.fitting.shape, -np.inf)
    if len(torn := (counts > 1).nonzero()[0]):
        values[torn] = worths(view.take(torn), offered.options, offered.fitting[torn])
        weights = np.exp(values[torn] / _TEMPERATURE)
        shares[torn] = weights / weights.sum(axis=1, keepdims=True)
    weighing = Weighing(offered.options, offered.degrees, shares, values)
    return (
        weighing if counts.all() else _with_smallest_lies(view, offered, weighing, (counts == 0).nonzero()[0])
    )


def _with_smallest_lies(view: View, offered: Menu, weighing: Weighing, rows: Ints) -> Weighing:
    """For the hands that must call and fit nothing. A higher bid is a bigger lie."""
    position = view.position
    binding, cheapest = _binding_rows(position), _cheapest_bids(position)
    others = [*binding, *cheapest, natural_option(position, PASS)]
    options, first = [*offered.options, *others], len(offered.options)
    terms = terms_of(options)
    lies = view.take(rows).distances(terms)
    lies += [
        0.3 * (option.call - position.highest if option.call > position.highest else 10) for option in options
    ]
    allowed = np.ones(lies.shape, bool)
    allowed[:, :first] = offered.considered[rows]
    natural = offered.considered[rows][:, [not option.in_book for option in offered.options]].any(
        axis=1, keepdims=True
    )
    allowed[:, first + len(binding) :] = ~natural & (not binding)
    allowed[:, -1] = ~allowed[:, :-1].any(axis=1)
    added = ((0, 0), (0, len(others)))
    shares = np.pad(weighing.shares, added)
    shares[rows, np.where(allowed, lies.round(9), np.inf).argmin(axis=1)] = 1
    return Weighing(
        options, view.degrees(terms), shares, np.pad(weighing.worths, added, constant_values=-np.inf)
    )


def _cheapest_bids(position: Position) -> list[Option]:
    """The cheapest natural bid in each strain, however short or weak the hand."""
    calls = (bid(cheapest_level(position.highest, strain), strain) for strain in range(5))
    options = (
        natural_option(position, call)
        for call in calls
        if position.allows(call) and call not in position.book_calls
    )
    return [option for option in options if not option.alert]

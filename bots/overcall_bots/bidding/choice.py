"""How a call is chosen: the rows take their shares in order of priority, and judgement divides the rest."""

from typing import NamedTuple

import numpy as np

from overcall_bots.bidding.codes import PASS, bid, cheapest_level
from overcall_bots.bidding.judgement import candidates, open_options, worths
from overcall_bots.bidding.meaning import Option
from overcall_bots.bidding.natural import natural_option
from overcall_bots.bidding.position import Position
from overcall_bots.bidding.view import View

_TEMPERATURE = 0.2
"""A call that is worth this many IMPs less than another gets 1/e of its share."""


class Candidate(NamedTuple):
    """One meaning's claim on the hand. `worth` is judgement's value of it, in IMPs behind the best."""

    option: Option
    degree: float
    share: float
    worth: float | None = None


def weigh(view: View) -> list[Candidate]:
    """Every meaning that has a share of the hand. The shares add up to 1."""
    found, left = _from_book(view)
    return found + _from_judgement(view, left) if left else found


def shares(found: list[Candidate]) -> dict[int, float]:
    """Each call's share, the largest first. They are also the weights for sampling a hidden hand."""
    totals: dict[int, float] = {}
    for candidate in found:
        totals[candidate.option.call] = totals.get(candidate.option.call, 0) + candidate.share
    return dict(sorted(totals.items(), key=lambda item: -item[1]))


def choose(view: View) -> tuple[int, bool]:
    """The call with the largest share, and whether judgement had a say in it."""
    found, left = _from_book(view)
    ranked = [*shares(found).items(), (PASS, 0.0), (PASS, 0.0)]
    if ranked[0][1] >= ranked[1][1] + left:
        return ranked[0][0], False
    return next(iter(shares(found + _from_judgement(view, left)))), left > ranked[0][1]


def _from_book(view: View) -> tuple[list[Candidate], float]:
    found, left = [], 1.0
    for option in view.position.rows:
        if not option.judged and (degree := view.degree(option.alternatives)):
            found.append(Candidate(option, degree, left * degree))
            left *= 1 - degree
            if not left:
                break
    return found, left


def _from_judgement(view: View, left: float) -> list[Candidate]:
    options = candidates(view) or [_nearest(view)]
    if len(options) == 1:
        return [Candidate(options[0], view.degree(options[0].alternatives), left)]
    values = worths(view, options)
    values -= values.max()
    weights = np.exp(values / _TEMPERATURE)
    return [
        Candidate(option, view.degree(option.alternatives), share, worth)
        for option, share, worth in zip(
            options, (left * weights / weights.sum()).tolist(), values.tolist(), strict=True
        )
    ]


def _cheapest_bids(position: Position) -> list[Option]:
    """The cheapest natural bid in each strain, however short or weak the hand."""
    calls = (bid(cheapest_level(position.highest, strain), strain) for strain in range(5))
    options = (
        natural_option(position, call)
        for call in calls
        if position.allows(call) and call not in position.book_calls
    )
    return [option for option in options if not option.alert]


def _nearest(view: View) -> Option:
    """The smallest lie, for a hand that must call and fits nothing. A higher bid is a bigger lie."""
    position = view.position
    options = [*position.rows, *open_options(view)]
    if all(option.judged and option.in_book for option in options):
        options += _cheapest_bids(position)
    return min(
        options or [natural_option(position, PASS)],
        key=lambda option: (
            view.distance(option.alternatives)
            + 0.3 * (option.call - position.highest if option.call > position.highest else 10)
        ),
    )

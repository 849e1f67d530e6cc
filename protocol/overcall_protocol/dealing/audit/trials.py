"""The tests of the battery. Each gives its p-value under fair dealing, and what it saw in plain words."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import comb, sqrt

import numpy as np

from overcall_protocol.dealing.audit import odds
from overcall_protocol.dealing.audit.tails import chi_square_tail, fit_tail, normal_tails, poisson_tails
from overcall_protocol.dealing.audit.tally import Counts, Tally

LEAST_DEALS = 100
"""With fewer, the tests' approximate distributions cannot be trusted as far out as a verdict needs."""

Outcome = tuple[float, str]


@dataclass(frozen=True, slots=True)
class Trial:
    name: str
    title: str
    question: str
    """What it asks, in a player's words. Fair deals answer yes."""
    run: Callable[[Tally], Outcome]
    needs_order: bool = False
    least_deals: int = LEAST_DEALS


def _evenness(counts: Counts, scale: float, freedom: float) -> Outcome:
    """Pearson's χ² of cells that should be equal. A deal fills many at once, which `scale` allows for."""
    expected = counts.mean()
    statistic = float(((counts - expected) ** 2).sum() / expected) * scale
    return chi_square_tail(statistic, freedom), f"unevenness {statistic:,.0f}; chance gives {freedom:,.0f}"


def _positions(tally: Tally) -> Outcome:
    return _evenness(tally.card_at_place, 51 / 52, 51 * 51)


def _neighbour_pairs(tally: Tally) -> Outcome:
    # The scale and the degrees of freedom give a χ² the statistic's own mean and variance.
    return _evenness(tally.card_then_card[~np.eye(52, dtype=bool)], 1 / 1.01922, 2551.9)


def _kept_neighbours(tally: Tally) -> Outcome:
    # A pack keeps 0.9808 on average, with a variance of 0.9804, so the total is all but Poisson.
    kept, expected = int(np.trace(tally.card_then_card, offset=1)), 51 * tally.packs * odds.IDEAL_SHARE
    detail = f"{kept / (51 * tally.packs):.2%} kept, {kept / expected:.2f} times the ideal"
    return poisson_tails(kept, expected), detail


def _repeats(tally: Tally) -> Outcome:
    repeats = tally.deals - len(tally.different)
    if not repeats:
        return 1.0, "no deal came twice"
    return comb(tally.deals, 2) / odds.DEALS, f"{repeats:,} of the deals had come before"


def _board_to_board(tally: Tally) -> Outcome:
    # Whatever one deal is, its overlap with the next has the same odds, so the overlaps are independent.
    staying = np.arange(53)
    mean = np.average(staying, weights=tally.staying)
    spread = sqrt(np.average((staying - mean) ** 2, weights=tally.staying))
    detail = f"{mean:.2f} cards stay, spread {spread:.2f}; chance gives 13, 3.15"
    return fit_tail(tally.staying.tolist(), odds.staying_odds()), detail


def _seats(tally: Tally) -> Outcome:
    return _evenness(tally.seat_holds_card, 51 / 52, 51 * 3)


def _companions(tally: Tally) -> Outcome:
    # Two cards share a hand 12 times in 51. Each card has exactly 12 companions, which fixes 52 sums.
    pairs = comb(52, 2)
    return _evenness(tally.card_with_card[np.triu_indices(52, 1)], 51 / 39 * (pairs - 52) / pairs, pairs - 52)


def _worst_seat(counts: Counts, chances: Sequence[float]) -> float:
    """The worst seat's p-value, times four. A deal's hands depend on one another, so each is tested alone."""
    return min(1.0, 4 * min(fit_tail(seat, chances) for seat in counts.tolist()))


def _patterns(tally: Tally) -> Outcome:
    chances = odds.pattern_odds()
    balanced = [pattern[2] >= 3 and pattern[3] >= 2 for pattern in chances]
    seen = tally.seat_patterns[:, balanced].sum() / (4 * tally.deals)
    detail = f"{seen:.1%} balanced; chance gives {np.dot(list(chances.values()), balanced):.1%}"
    return _worst_seat(tally.seat_patterns, list(chances.values())), detail


def _mean_points(tally: Tally) -> list[float]:
    return [int(total) / tally.deals for total in tally.seat_points @ np.arange(38)]


def _points(tally: Tally) -> Outcome:
    means = ", ".join(f"{seat} {mean:.2f}" for seat, mean in zip("NESW", _mean_points(tally), strict=True))
    return _worst_seat(tally.seat_points, odds.point_odds()), f"means {means}"


def _sides(tally: Tally) -> Outcome:
    north, _, south, _ = _mean_points(tally)
    one_card = 30 / 13 - (10 / 13) ** 2
    one_side = 26 * one_card * 26 / 51
    deviations = (north + south - 20) / sqrt(one_side / tally.deals)
    return normal_tails(deviations), f"North-South average {north + south:.2f} of the 40"


TRIALS = (
    Trial(
        "positions",
        "Positions in the pack",
        "Does each card reach every place in the pack about equally often?",
        _positions,
        needs_order=True,
    ),
    Trial(
        "neighbour_pairs",
        "Neighbour pairs",
        "Does each card follow every other about equally often?",
        _neighbour_pairs,
        needs_order=True,
    ),
    Trial(
        "kept_neighbours",
        "Kept neighbours",
        "Does the shuffle part the cards that began side by side?",
        _kept_neighbours,
        needs_order=True,
    ),
    Trial("repeated_deals", "Repeated deals", "Is every deal a new one?", _repeats, least_deals=2),
    Trial(
        "board_to_board", "Board to board", "Is each deal unrelated to the one before it?", _board_to_board
    ),
    Trial("seats", "Cards at each seat", "Does each card go to every seat about equally often?", _seats),
    Trial(
        "companions",
        "Cards in one hand",
        "Do any two cards share a hand about as often as chance would have it?",
        _companions,
    ),
    Trial(
        "patterns", "Hand patterns", "Do flat and wild hands come about as often as the odds say?", _patterns
    ),
    Trial(
        "points", "Points in a hand", "Do weak and strong hands come about as often as the odds say?", _points
    ),
    Trial("sides", "Points of each side", "Do the two sides get the same points on average?", _sides),
)

"""The exact odds of a fair deal, counted in whole numbers."""

from collections import Counter
from collections.abc import Sequence
from functools import cache, reduce
from itertools import product
from math import comb, factorial, prod

HANDS = comb(52, 13)
DEALS = factorial(52) // factorial(13) ** 4
IDEAL_SHARE = 1 / 52
"""How often a card is still followed by the card that followed it before the shuffle."""

Pattern = tuple[int, ...]


@cache
def pattern_odds() -> dict[Pattern, float]:
    """The chance of each of the 39 patterns, longest suit first, from the commonest down."""
    hands: Counter[Pattern] = Counter()
    for lengths in product(range(14), repeat=4):
        if sum(lengths) == 13:
            hands[tuple(sorted(lengths, reverse=True))] += prod(comb(13, length) for length in lengths)
    return {pattern: count / HANDS for pattern, count in hands.most_common()}


@cache
def point_odds() -> tuple[float, ...]:
    """The chance that a hand has 0, 1, ... 37 high-card points."""
    hands = [0] * 38
    for held in product(range(5), repeat=4):
        if sum(held) <= 13:
            points = sum(value * count for value, count in enumerate(held, 1))
            hands[points] += prod(comb(4, count) for count in held) * comb(36, 13 - sum(held))
    return tuple(count / HANDS for count in hands)


@cache
def staying_odds() -> tuple[float, ...]:
    """The chance that 0, 1, ... 52 cards go to the seat that held them in the deal before."""
    # Rook numbers: the ways to put k cards on places of their old seat. Inclusion-exclusion does the rest.
    one_seat = [comb(13, k) ** 2 * factorial(k) for k in range(14)]
    rooks = reduce(_multiplied, [one_seat] * 4)
    orders = (
        sum((-1) ** (k - stay) * comb(k, stay) * rooks[k] * factorial(52 - k) for k in range(stay, 53))
        for stay in range(53)
    )
    return tuple(count / factorial(52) for count in orders)


def _multiplied(first: Sequence[int], second: Sequence[int]) -> list[int]:
    """Two polynomials' product, in integers too large for numpy."""
    terms = [0] * (len(first) + len(second) - 1)
    for (i, a), (j, b) in product(enumerate(first), enumerate(second)):
        terms[i + j] += a * b
    return terms

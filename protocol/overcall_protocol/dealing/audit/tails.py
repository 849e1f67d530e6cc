"""From a statistic to its p-value. scipy has all of this, but weighs more than the rest of Overcall."""

from collections.abc import Iterable
from itertools import count
from math import erfc, exp, lgamma, log, sqrt

_PRECISION = 1e-15
_LEAST_EXPECTED = 10


def chi_square_tail(statistic: float, freedom: float) -> float:
    """The chance of a χ² this large or larger."""
    return _gamma_tails(freedom / 2, statistic / 2)[1]


def normal_tails(deviations: float) -> float:
    """The chance of being this many standard deviations from the mean or more, either way."""
    return erfc(abs(deviations) / sqrt(2))


def poisson_tails(seen: int, mean: float) -> float:
    """Twice the chance of a count this far from the mean or further, on its own side; at most 1."""
    at_least = _gamma_tails(seen, mean)[0] if seen else 1.0
    at_most = _gamma_tails(seen + 1, mean)[1]
    return min(1.0, 2 * at_least, 2 * at_most)


def fit_tail(counts: Iterable[int], odds: Iterable[float]) -> float:
    """The chance that independent draws fit their odds this badly or worse.

    Rare outcomes are pooled with their neighbours, and the statistic is the likelihood ratio with
    Williams's correction: Pearson's has too heavy a tail for the small p-values that decide a verdict.
    """
    observed = list(counts)
    draws = sum(observed)
    pools = [[0.0, 0.0]]
    for seen, chance in zip(observed, odds, strict=True):
        if pools[-1][1] >= _LEAST_EXPECTED:
            pools.append([0.0, 0.0])
        pools[-1][0] += seen
        pools[-1][1] += chance * draws
    if len(pools) > 1 and pools[-1][1] < _LEAST_EXPECTED:
        pools[-2:] = [[a + b for a, b in zip(*pools[-2:], strict=True)]]
    freedom = len(pools) - 1
    if not freedom:
        return 1.0
    ratio = 2 * sum(seen * log(seen / expected) for seen, expected in pools if seen)
    williams = 1 + (sum(1 / expected for _, expected in pools) - 1 / draws) / (6 * freedom)
    return chi_square_tail(ratio / williams, freedom)


def _gamma_tails(shape: float, x: float) -> tuple[float, float]:
    """The regularised incomplete gamma functions, lower and upper. The smaller is computed directly."""
    if x <= 0:
        return 0.0, 1.0
    scale = exp(shape * log(x) - x - lgamma(shape))
    if x < shape + 1:
        lower = scale * _series(shape, x)
        return lower, 1 - lower
    upper = scale / _continued_fraction(shape, x)
    return 1 - upper, upper


def _series(shape: float, x: float) -> float:
    total = term = 1 / shape
    while term > total * _PRECISION:
        shape += 1
        term *= x / shape
        total += term
    return total


def _continued_fraction(shape: float, x: float) -> float:
    """Legendre's fraction, by Lentz's method."""
    value = above = denominator = x + 1 - shape
    below = 0.0
    for step in count(1):
        numerator = step * (shape - step)
        denominator += 2
        below = 1 / (denominator + numerator * below)
        above = denominator + numerator / above
        value *= above * below
        if abs(above * below - 1) < _PRECISION:
            break
    return value

"""What scores are worth against one another (Law 78). The values are exact, so that a tie is a tie."""

import math
from collections.abc import Sequence
from fractions import Fraction
from functools import cache

from overcall_protocol.rules import imps

_TAU = (math.sqrt(5) - 1) / 2


def matchpoints(scores: Sequence[int], expected: int) -> list[Fraction]:
    """Two for each score beaten and one for each tie, raised by Neuberg's formula to `expected` results."""
    plain = [sum((score > other) + (score >= other) for other in scores) - 1 for score in scores]
    return [Fraction((points + 1) * expected, len(scores)) - 1 for points in plain]


def cross_imps(scores: Sequence[int]) -> list[Fraction]:
    """The mean of each score's IMPs against every other."""
    others = max(len(scores) - 1, 1)
    return [Fraction(sum(imps(score - other) for other in scores), others) for score in scores]


def victory_points(margin: int, boards: int) -> Fraction:
    """A team's share of 20 on the WBF's continuous scale, by its margin in IMPs, negative if it lost."""
    scale = _scale(boards)
    winners = Fraction(scale[min(abs(margin), len(scale) - 1)], 100)
    return winners if margin >= 0 else 20 - winners


@cache
def _scale(boards: int) -> tuple[int, ...]:
    """The winners' hundredths for each margin, up to the first that gives them all."""
    blitz = 15 * math.sqrt(boards)
    scale = [
        min(math.floor(1000 + 1000 * (1 - _TAU ** (3 * margin / blitz)) / (1 - _TAU**3) + 0.5), 2000)
        for margin in range(math.ceil(blitz) + 1)
    ]
    # Rounding can make one IMP worth more than the IMP before it, which the scale does not allow.
    while dips := [at for at in range(1, len(scale) - 1) if scale[at + 1] + scale[at - 1] > 2 * scale[at]]:
        scale[dips[0]] += 1
    return tuple(scale)


def to_hundredths(value: Fraction) -> float:
    """A value as it is published: to two decimals, with a half going away from zero."""
    hundredths = math.floor(abs(value) * 100 + Fraction(1, 2))
    return (hundredths if value >= 0 else -hundredths) / 100

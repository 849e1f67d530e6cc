from decimal import ROUND_HALF_UP, Decimal
from fractions import Fraction
from itertools import pairwise

import pytest

from overcall_protocol.duplicate.movements import MOST_BOARDS
from overcall_protocol.duplicate.scales import cross_imps, matchpoints, to_hundredths, victory_points


def exact(numbers):
    return [Fraction(number) for number in numbers.split()]


@pytest.mark.parametrize(
    ("scores", "expected", "points"),
    [
        pytest.param([450, 420, 170, -50], 4, "6 4 2 0", id="two for each score beaten"),
        pytest.param([420, 420, 420, -50], 4, "4 4 4 0", id="one for each tie"),
        pytest.param([50, 0, -50], 3, "4 2 0", id="a pass-out is a score"),
        pytest.param([450, 420, 170, -50], 5, "7.75 5.25 2.75 0.25", id="Neuberg, four of five"),
        pytest.param([420, 420, -50], 4, "13/3 13/3 1/3", id="Neuberg, with a tie"),
        pytest.param([420], 5, "4", id="Neuberg, a lone result is average"),
    ],
)
def test_matchpoints(scores, expected, points):
    assert matchpoints(scores, expected) == exact(points)


@pytest.mark.parametrize(
    ("scores", "points"),
    [([620, 170], "10 -10"), ([620, 170, -100], "11 -1.5 -9.5"), ([420, 430], "0 0"), ([620], "0")],
)
def test_cross_imps_are_the_mean_against_the_other_tables(scores, points):
    assert cross_imps(scores) == exact(points)


@pytest.mark.parametrize(
    ("margin", "points"),
    [(0, "10"), (1, "10.31"), (10, "12.80"), (14, "13.75"), (20, "15.00"), (60, "20"), (200, "20")],
)
def test_victory_points_over_sixteen_boards(margin, points):
    assert victory_points(margin, 16) == Fraction(points)
    assert victory_points(-margin, 16) == 20 - Fraction(points)


def by_the_formula(boards):
    """In decimals of 28 digits, where the product has floats, and mended from the far end first."""
    blitz, tau = 15 * Decimal(boards).sqrt(), (Decimal(5).sqrt() - 1) / 2
    step, power, scale = tau ** (3 / blitz), Decimal(1), []
    for _ in range(int(blitz) + 4):
        value = min(10 + 10 * (1 - power) / (1 - tau**3), Decimal(20))
        scale.append(value.quantize(Decimal("0.01"), ROUND_HALF_UP))
        power *= step
    at = len(scale) - 2
    while at:
        if scale[at + 1] - scale[at] > scale[at] - scale[at - 1]:
            scale[at] += Decimal("0.01")
            at = min(at + 1, len(scale) - 2)
        else:
            at -= 1
    return list(map(Fraction, scale))


def test_for_every_length_of_match_victory_points_follow_the_formula_sum_to_20_and_are_concave():
    for boards in range(1, MOST_BOARDS + 1):
        expected = by_the_formula(boards)

        scale = [victory_points(margin, boards) for margin in range(len(expected))]

        assert scale == expected
        assert (scale[0], scale[-1]) == (10, 20)
        assert all(won + victory_points(-margin, boards) == 20 for margin, won in enumerate(scale))
        steps = [later - earlier for earlier, later in pairwise(scale)]
        assert all(earlier >= later >= 0 for earlier, later in pairwise(steps))


@pytest.mark.parametrize(
    ("value", "published"),
    [("200/3", "66.67"), ("1.005", "1.01"), ("-1.005", "-1.01"), ("2.625", "2.63"), ("-0.004", "0.00")],
)
def test_a_half_is_rounded_away_from_zero(value, published):
    assert f"{to_hundredths(Fraction(value)):.2f}" == published

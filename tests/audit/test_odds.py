from math import comb, exp, factorial

import pytest

from overcall_protocol.dealing.audit import odds
from overcall_protocol.dealing.audit.tails import chi_square_tail, fit_tail, normal_tails, poisson_tails


def test_the_odds_that_players_know():
    patterns, points = odds.pattern_odds(), odds.point_odds()

    assert odds.DEALS == 53_644_737_765_488_792_839_237_440_000
    assert (len(patterns), next(iter(patterns))) == (39, (4, 4, 3, 2))
    assert [patterns[4, 4, 3, 2], patterns[4, 3, 3, 3]] == pytest.approx([0.215512, 0.105361], abs=1e-6)
    assert patterns[13, 0, 0, 0] == points[37] == 4 / comb(52, 13)
    assert [points[0], points[10]] == pytest.approx([0.003639, 0.094051], abs=1e-6)
    assert [sum(patterns.values()), sum(points)] == pytest.approx([1, 1])


def test_the_odds_of_cards_staying_with_their_seat():
    chances = odds.staying_odds()

    assert sum(chances) == pytest.approx(1)
    assert sum(stay * chance for stay, chance in enumerate(chances)) == pytest.approx(13)
    assert sum((stay - 13) ** 2 * chance for stay, chance in enumerate(chances)) == pytest.approx(507 / 51)
    assert (chances[51], chances[52]) == (0, 1 / odds.DEALS)


# The expected values are scipy's chi2.sf.
@pytest.mark.parametrize(
    ("statistic", "freedom", "tail"),
    [
        (0, 5, 1),
        (3.841, 1, 0.050013683764),
        (2, 9, 0.991467606629),
        (40, 9, 7.59852522946e-06),
        (153, 153, 0.484794919999),
        (2400, 2601, 0.997832768923),
        (2900, 2551.9, 1.46012037059e-06),
        (4000, 2601, 4.08686661659e-63),
        (1000000000, 1274, 0),
    ],
)
def test_the_tail_of_chi_square(statistic, freedom, tail):
    assert chi_square_tail(statistic, freedom) == pytest.approx(tail, rel=1e-8, abs=0)


def test_the_other_tails_go_both_ways():
    mass = [exp(-10) * 10**count / factorial(count) for count in range(100)]

    assert poisson_tails(0, 10) == pytest.approx(2 * mass[0])
    assert poisson_tails(3, 10) == pytest.approx(2 * sum(mass[:4]))
    assert poisson_tails(25, 10) == pytest.approx(2 * sum(mass[25:]))
    assert poisson_tails(10, 10) == 1
    assert normal_tails(1.959964) == normal_tails(-1.959964) == pytest.approx(0.05)


def test_rare_outcomes_are_pooled():
    assert fit_tail([1, 49, 49, 1], [1e-9, 0.5, 0.5, 1e-9]) == pytest.approx(1, abs=1e-3)
    assert fit_tail([0, 60, 40, 0], [1e-9, 0.5, 0.5, 1e-9]) == pytest.approx(0.0453, abs=1e-3)

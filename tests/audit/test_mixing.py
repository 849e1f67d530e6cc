import numpy as np
import pytest

from overcall_protocol.dealing.audit import mixing_curve, mixing_figure


@pytest.fixture(scope="module")
def curve():
    return mixing_curve()


@pytest.mark.parametrize(
    ("shuffle", "repeats", "share", "deviation"),
    [
        ("hand", 1, 0.961169, 0.003),
        ("hand", 30, 0.320511, 0.049),
        ("hand", 60, 0.111971, 0.040),
        ("hand", 100, 0.038525, 0.027),
        ("riffle", 3, 0.125138, 0.046),
        ("riffle", 7, 0.023396, 0.021),
        ("fisher-yates", 1, 0.019231, 0.019),
    ],
)
def test_the_known_values(curve, shuffle, repeats, share, deviation):
    [point] = [point for point in curve if (point.shuffle, point.repeats) == (shuffle, repeats)]

    assert point.exact == pytest.approx(share, abs=5e-7)
    assert point.deviation == pytest.approx(deviation, abs=0.002)


def test_every_measurement_is_within_five_standard_errors(curve):
    assert [point for point in curve if abs(point.measured - point.exact) > 5 * point.standard_error] == []


def test_a_hand_shuffle_takes_nearly_five_minutes_to_come_within_a_tenth(curve):
    point = next(point for point in curve if point.times_ideal <= 1.1)

    assert (point.shuffle, point.repeats, round(point.minutes, 1)) == ("hand", 159, 4.8)


def test_the_picture_has_a_dot_for_each_point_on_its_exact_line(curve):
    [axes] = mixing_figure(curve).axes
    dots = [tuple(dot.get_offsets()[0]) for dot in axes.collections]
    lines = dict(zip(("hand", "riffle", "fisher-yates"), axes.lines, strict=True))

    assert dots == [pytest.approx((point.minutes or 0, point.measured * 52)) for point in curve]
    for point, (minutes, times) in zip(curve, dots, strict=True):
        assert np.interp(minutes, *lines[point.shuffle].get_data()) == pytest.approx(times, rel=0.1)

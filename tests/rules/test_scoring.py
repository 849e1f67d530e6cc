import pytest

from overcall_protocol.rules import (
    Board,
    Contract,
    NotationError,
    Seat,
    Vulnerability,
    declarer_score,
    imps,
    score_ns,
)

IMP_STEPS = (
    "20 50 90 130 170 220 270 320 370 430 500 600 750 900 1100 1300 1500 1750 2000 2250 2500 3000 3500 4000"
)


@pytest.mark.parametrize(
    ("contract", "vulnerable", "tricks", "score"),
    [
        ("2DX", False, 8, 180),
        ("2HX", False, 8, 470),
        ("1CXX", False, 7, 230),
        ("1HXX", False, 7, 520),
        ("1NTX", True, 9, 580),
        ("1NTXX", True, 13, 3160),
        ("5C", False, 13, 440),
        ("7NT", False, 13, 1520),
        ("7NT", True, 13, 2220),
        ("7NTX", False, 0, -3500),
        ("7NTXX", True, 0, -7600),
    ],
)
def test_scores_that_are_easy_to_get_wrong(contract, vulnerable, tricks, score):
    assert declarer_score(Contract.parse(contract, Seat.NORTH), vulnerable, tricks) == score


@pytest.mark.parametrize(
    ("declarer", "vulnerable", "score"),
    [("S", "ns", 620), ("N", "ew", 420), ("E", "ns", -420), ("W", "both", -620)],
)
def test_only_declarer_s_vulnerability_counts(declarer, vulnerable, score):
    assert score_ns(Contract.parse("4S", Seat(declarer)), Vulnerability(vulnerable), 10) == score


@pytest.mark.parametrize("tricks", [-1, 14])
def test_there_are_thirteen_tricks(tricks):
    with pytest.raises(NotationError):
        declarer_score(Contract.parse("1C", Seat.NORTH), False, tricks)


def test_each_imp_starts_at_its_step():
    for won, step in enumerate(map(int, IMP_STEPS.split()), 1):
        assert (imps(step - 10), imps(step), imps(-step)) == (won - 1, won, -won)
    assert (imps(0), imps(15_200)) == (0, 24)


def test_dealer_and_vulnerability_repeat_every_sixteen_boards():
    boards = [Board.standard(number) for number in range(1, 33)]
    cycle = "none ns ew both ns ew both none ew both none ns both none ns ew "

    assert "".join(board.dealer for board in boards) == "NESW" * 8
    assert [board.vulnerable for board in boards] == (cycle * 2).split()

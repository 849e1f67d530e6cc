"""The expected values are worked out by hand, in the comments beside them."""

import random
from fractions import Fraction

import pytest

from overcall_protocol.dealing import parse_terms
from overcall_protocol.duplicate.movements import Plan, arrange
from overcall_protocol.duplicate.scoring import Averages, score_event
from tests.dealing.signed_events import HOWELL, TEAMS


def scored(terms, *boards):
    """Each board is its tables' scores."""
    return score_event(terms, {board: dict(enumerate(row, 1)) for board, row in enumerate(boards, 1)})


def one_round(form, tables, boards):
    """Table 1 has pair 1 against pair `tables` + 1."""
    return arrange(Plan(form, "mitchell", 2 * tables, 1, boards))


def ranks(sheet):
    return [(each.place, each.entry, each.score) for each in sheet.standings]


@pytest.mark.parametrize("tables", range(2, 41))
def test_matchpoints_add_up_and_imps_cancel_however_many_results_are_missing(tables):
    chance, top = random.Random(tables), 2 * (tables - 1)
    for movement, odd in (("mitchell", 0), ("howell", 1)):
        boards = [
            [420, *(chance.choice([*[None] * gaps, -100, 0, 140, 420, 450]) for _ in range(tables - 1))]
            for gaps in (0, 1, 8, 0)
        ]
        terms = arrange(Plan("matchpoints", movement, 2 * tables + odd, 2, 2))
        by_matchpoints = scored(terms, *boards)
        by_imps = scored(arrange(Plan("cross_imps", movement, 2 * tables + odd, 2, 2)), *boards)

        for board, played in terms.round_of.items():
            for sheet, both in ((by_matchpoints, top), (by_imps, 0)):
                shares = [(sheet.points[board, at.ns], sheet.points[board, at.ew]) for at in played.pairings]
                assert {ns + ew for ns, ew in shares} == {both}
                assert sum(ns for ns, _ in shares) == Fraction(both * tables, 2)
        assert all(0 <= points <= top for points in by_matchpoints.points.values())
        assert sum(each.score * each.boards for each in by_matchpoints.standings) == 50 * 4 * 2 * tables
        assert sum(each.score * each.boards for each in by_imps.standings) == 0


@pytest.mark.parametrize("teams", range(2, 42))
def test_a_match_shares_out_twenty_victory_points(teams):
    chance, terms = random.Random(teams), arrange(Plan("teams", "round_robin", 2 * teams, 1, 5))

    sheet = scored(
        terms, *([0, *chance.choices([None, -800, 140, 620], k=terms.tables - 1)] for _ in range(5))
    )

    assert [sum(match.victory_points) for match in sheet.matches] == [20] * (teams // 2)
    assert sum(each.points for each in sheet.standings) == 0


def test_the_other_tables_are_scored_by_neuberg_s_formula():
    sheet = scored(one_round("matchpoints", 5, 1), [450, 420, Averages(60, 40), 170, -50])

    assert [float(sheet.points[1, pair]) for pair in range(1, 11)] == [
        *(7.75, 5.25, 4.8, 2.75, 0.25),
        *(0.25, 2.75, 3.2, 5.25, 7.75),
    ]


@pytest.mark.parametrize(
    ("award", "own_score", "percent"),
    [
        # Against 10, 20, 30, 40 and 50 at the other tables, 45 earns 80 % and 15 earns 20 %.
        (60, 15, 60),
        (60, 45, 80),
        (50, 15, 50),
        (50, 45, 50),
        (40, 45, 40),
        (40, 15, 20),
    ],
)
def test_an_artificial_score_is_60_50_or_40_unless_the_pair_s_own_average_is_beyond(
    award, own_score, percent
):
    others = [10, 20, 30, 40, 50]

    sheet = scored(one_round("matchpoints", 6, 2), [Averages(award, 50), *others], [own_score, *others])

    assert (sheet.points[1, 1], sheet.points[1, 7]) == (Fraction(percent, 10), 5)


@pytest.mark.parametrize(("award", "imps"), [(60, 3), (50, 0), (40, -3)])
def test_an_artificial_score_in_imps_is_3_0_or_minus_3(award, imps):
    pairs = scored(one_round("cross_imps", 3, 1), [Averages(award, 60), 620, 170])
    teams = scored(parse_terms(TEAMS), [Averages(award, 60), 620])

    assert [pairs.points[1, pair] for pair in (1, 4, 2, 3)] == [imps, 3, 10, -10]
    assert teams.matches[0].margins == (imps, 3)


def test_a_team_gets_no_more_than_3_imps_for_one_board_s_artificial_scores():
    sheet = scored(parse_terms(TEAMS), [Averages(60, 40), Averages(40, 60)])

    assert sheet.matches[0].margins == (3, -3)


def test_a_table_that_did_not_finish_gets_the_average_and_a_board_that_none_did_counts_for_nobody():
    sheet = scored(one_round("matchpoints", 3, 2), [420, None, 170], [None, None, None])

    # Neuberg, two results of three: 2 and 0 become 3.5 and 0.5, of a top of 4.
    assert ranks(sheet)[:3] == [(1, 1, 87.5), (2, 2, 50), (3, 3, 12.5)]
    assert {each.boards for each in sheet.standings} == {1}


def test_a_sit_out_is_factored_and_equals_share_a_place():
    boards = [420, 170], [420, 170], [420, 170], [100, 100]

    by_matchpoints = scored(parse_terms(HOWELL), *boards)
    by_imps = scored(parse_terms(HOWELL.replace("matchpoints", "cross_imps")), *boards)

    # Pair 4 has 4 of 4, pair 5 has 3 of 4, pair 1 has 5 of 8, pair 3 has 3 of 8 and pair 2 has 1 of 8.
    assert ranks(by_matchpoints) == [(1, 4, 100), (2, 5, 75), (3, 1, 62.5), (4, 3, 37.5), (5, 2, 12.5)]
    assert [each.points for each in by_matchpoints.standings] == [8, 6, 5, 3, 1]
    # 250 is 6 IMPs. Pairs 4 and 5 have played two boards of four, so theirs are doubled.
    assert ranks(by_imps) == [(1, 4, 24), (2, 5, 12), (3, 1, 6), (4, 3, -6), (5, 2, -18)]
    assert ranks(scored(parse_terms(HOWELL), boards[0])) == [
        *((1, 1, 100), (1, 4, 100), (3, 2, 0), (3, 3, 0)),
        (None, 5, None),
    ]


def test_a_mitchell_ranks_each_direction_apart():
    sheet = scored(one_round("matchpoints", 2, 1), [420, 170])

    assert [(each.field, each.place, each.entry) for each in sheet.standings] == [
        *(("ns", 1, 1), ("ns", 2, 2)),
        *(("ew", 1, 4), ("ew", 2, 3)),
    ]


def test_a_match_is_converted_board_by_board_and_a_bye_is_factored():
    terms = arrange(Plan("teams", "round_robin", 6, 2, 16))
    flat = [[0, 0]] * 14

    # 450 is 10 IMPs and 500 is 11; 20 is 1. Together, 930 would be only 14.
    sheet = scored(terms, [620, 170], [500, 0], [0, 20], *flat[1:], [430, 0], [0, 0], *flat)

    first, second = sheet.matches
    assert (first.imps, first.margins, first.victory_points) == ((21, 1), (20, -20), (15, 5))
    assert second.victory_points == (Fraction("12.80"), Fraction("7.20"))
    won = dict.fromkeys((1, 2, 3), 0)
    for match in sheet.matches:
        for team, points in zip(match.teams, match.victory_points, strict=True):
            won[team] += points * (1 if team in first.teams and team in second.teams else 2)
    assert {each.entry: each.score for each in sheet.standings} == won


def test_net_imps_part_teams_with_the_same_victory_points():
    sheet = scored(arrange(Plan("teams", "round_robin", 8, 1, 1)), [1100, 0, 2000, 0])

    assert [(each.place, each.score, each.points) for each in sheet.standings] == [
        *((1, 20, 19), (2, 20, 15)),
        *((3, 0, -15), (4, 0, -19)),
    ]

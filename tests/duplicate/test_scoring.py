"""The expected values are worked out by hand, in the comments beside them."""

import random
from dataclasses import replace
from fractions import Fraction

import pytest

from overcall_protocol.dealing import parse_terms
from overcall_protocol.dealing.checks.draw_checks import check_draws_fit
from overcall_protocol.duplicate.movements import Plan, arrange
from overcall_protocol.duplicate.scales import Weighted
from overcall_protocol.duplicate.scoring import Artificial, Averages, LateStart, Split, score_event
from tests.dealing.signed_events import HOWELL, TEAMS
from tests.dealing.signed_sets import ZEROS
from tests.duplicate.random_events import START, random_events


def scored(terms, *boards, **rulings):
    """Each board is its tables' scores."""
    return score_event(
        terms, {board: dict(enumerate(row, 1)) for board, row in enumerate(boards, 1)}, **rulings
    )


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


@pytest.mark.parametrize(("version", "fourth"), [(1, 3), (2, Fraction(25, 3))])
def test_average_plus_at_cross_imps_is_a_pair_s_own_average_if_that_is_better(version, fourth):
    terms = replace(one_round("cross_imps", 2, 4), version=version)

    # 450 is 10 IMPs and 200 is 5. Their mean is 8.33, which makes 33.33 in all.
    sheet = scored(terms, [450, 0], [450, 0], [200, 0], [Averages(60, 40), 0])

    assert (sheet.points[4, 1], sheet.points[4, 3]) == (fourth, -fourth)
    assert sheet.standings[0].score == 25 + fourth


def test_a_weighted_score_weights_the_points_of_its_outcomes_for_every_table():
    row = [Weighted.of({620: 70, -100: 30}), 620, 170]

    by_matchpoints, by_imps = (scored(one_round(form, 3, 1), row) for form in ("matchpoints", "cross_imps"))

    # 620 would earn 3 and -100 nothing. Table 2 beats 170, ties 70 % of the time, and wins the rest.
    assert [float(by_matchpoints.points[1, pair]) for pair in range(1, 7)] == [2.1, 3.3, 0.6, 1.9, 0.7, 3.4]
    # 620 would earn 0 and 10, and -100 would lose 12 and 7. The weighted 404 would earn -6 and 6.
    assert [float(by_imps.points[1, pair]) for pair in (1, 2, 3)] == [0.65, 6.8, -7.45]


def test_teams_weight_the_imps_and_round_them_on_each_board():
    sheet = scored(arrange(Plan("teams", "round_robin", 4, 1, 1)), [Weighted.of({620: 50, -100: 50}), 170])

    # Half of 10 and half of -7.
    assert sheet.matches[0].margins == (2, -2)


def test_with_a_split_score_each_direction_is_compared_with_its_own():
    sheet = scored(
        one_round("matchpoints", 3, 2), [Split(-100, 620), 170, 140], [Split(Artificial(45), 0), 50, 0]
    )

    assert [sheet.points[1, pair] for pair in range(1, 7)] == [0, 4, 2, 0, 2, 4]
    # North-South have two results of three, for Neuberg's formula, and East-West have all three.
    assert [float(sheet.points[2, pair]) for pair in range(1, 7)] == [1.8, 3.5, 0.5, 3, 0, 3]


def test_a_penalty_comes_off_one_total_and_a_handicap_changes_only_its_own_ranking():
    terms = arrange(Plan("matchpoints", "one_winner_mitchell", 4, 1, 2), handicaps=[0, 2500, 0, 0])

    # Pair 1 has 3 of 4 and loses a half; pair 4 has 3, and pairs 2 and 3 have 1.
    sheet = scored(terms, [420, 170], [0, 0], penalties={1: 50})

    assert ranks(sheet) == [(1, 4, 75), (2, 1, 62.5), (3, 2, 25), (3, 3, 25)]
    assert [(each.place, each.score) for each in sheet.handicapped] == [(1, 75), (2, 62.5), (3, 50), (4, 25)]


def test_a_late_pair_has_the_average_for_the_boards_that_the_bots_played():
    sheet = scored(one_round("matchpoints", 2, 2), [420, 170], [420, 170], late={1: LateStart(2)})

    assert {each.entry: each.score for each in sheet.standings} == {1: 75, 2: 0, 3: 0, 4: 100}


@pytest.mark.parametrize("first", range(0, 270, 30))
def test_random_events_have_the_draws_and_standings_of_the_second_scorer(first):
    for event in random_events()[first : first + 30]:
        progress, scores = event.progress, {board: dict(enumerate(row, 1)) for board, row in event.scores}

        check_draws_fit(progress)
        assert all(progress.before(draw).next_draw(ZEROS, START, scores) == draw for draw in progress.draws)
        assert progress.ranking(ZEROS, scores).text.splitlines()[3:] == event.ranking, event
        assert progress.played.text == event.terms

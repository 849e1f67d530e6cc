"""A pair that comes late, on the pure machines."""

import pytest

from overcall_server.duplicate import results
from overcall_server.duplicate.exports.report import report_of
from tests.events.evening import ANN, BOB, CY, DI, ED, FLO, OLGA, Evening
from tests.events.machines import PEOPLE

LATE = {"player": ED.id, "partner": FLO.id}
# Ten people make five pairs, of which one sits out.
TEN = [each for each in PEOPLE if each not in (ED, FLO)]


def with_latecomers(*people, **options):
    evening = Evening(*people, **options)
    evening.send(ED, "enter")
    evening.send(FLO, "enter", partner=ED.id)
    return evening


def test_a_late_pair_takes_over_from_bots_with_the_next_board_at_their_table():
    evening = with_latecomers((ANN, BOB), handicaps={ED.id: 3})
    evening.open_play(1)

    evening.send(OLGA, "seat_late_pair", pair=3, **LATE)

    assert (evening.you(ED).late.board, evening.you(ED).table) == (2, None)
    evening.pass_out(1)
    assert (evening.you(ED).table, evening.seen_by(ANN).seats["E"].bot) == (None, "fast")
    evening.next_board(1)
    assert (evening.seen_by(ED).board.number, evening.seen_by(FLO).seat, evening.you(ED).late) == (
        2,
        "W",
        None,
    )
    evening.finish()
    assert (evening.view.pairs[2].from_board, evening.view.handicaps[3]) == (2, 1.5)
    assert [line.board for line in results.score_card(evening.event, 3).lines] == [2, 3, 4]
    # The bots had a bottom on the first board, which counts for the late pair as an average.
    assert {each.entry: each.score for each in evening.view.standings} == {1: 62.5, 2: 37.5, 3: 50, 4: 62.5}


@pytest.mark.parametrize("movement", ["mitchell", "howell", "one_winner_mitchell", "swiss"])
@pytest.mark.parametrize(("seconds", "board"), [(0, 1), (200, 2), (500, 3)])
def test_a_late_pair_takes_the_sit_out_from_the_first_board_that_there_is_time_for(movement, seconds, board):
    evening = with_latecomers(TEN, movement=movement, sit_out=True)
    evening.wait(seconds)

    evening.send(OLGA, "seat_late_pair", **LATE)

    assert len(evening.view.round.tables) == (2 if board == 3 else 3)
    assert board == 3 or evening.seen_by(ED).board.number == board
    assert evening.you(OLGA).desk.vacancies == ()
    evening.finish()
    assert (evening.view.plan.pairs, evening.view.pairs[5].from_board) == (5, board)


def test_a_pair_that_waits_for_the_next_round_can_drop_out_and_leave_no_trace():
    evening = with_latecomers()
    for _ in range(2):
        evening.pass_out(2)
    evening.send(OLGA, "seat_late_pair", **LATE)
    assert (evening.you(FLO).late.board, evening.you(FLO).pair) == (3, None)
    assert evening.refusal(OLGA, "substitute", player=ANN.id, by=ED.id) == "not_now"

    evening.send(FLO, "drop_out")

    evening.finish()
    assert (evening.you(ED).late, evening.signed) == (None, [])


def test_whoever_has_had_a_part_in_the_round_waits_for_the_next_and_after_the_last_it_is_too_late():
    evening = with_latecomers()
    evening.send(OLGA, "substitute", player=DI.id)

    evening.send(OLGA, "seat_late_pair", player=DI.id)

    assert evening.you(DI).late.board == 3
    evening.finish_round()
    evening.wait(20)
    assert evening.seen_by(DI).board.number == 3
    for table in (1, 2):
        evening.pass_out(table)
        evening.next_board(table)
    assert evening.refusal(OLGA, "seat_late_pair", **LATE) == "no_room"
    assert evening.refusal(OLGA, "seat_late_pair", player=CY.id) == "not_now"
    evening.finish()


def test_two_who_have_named_each_other_come_in_by_themselves():
    evening = with_latecomers()
    assert evening.refusal(FLO, "play_late") == "not_now"
    evening.send(ED, "enter", partner=FLO.id)

    evening.send(FLO, "play_late")

    assert evening.refusal(ED, "play_late") == "not_now"
    evening.finish()
    assert evening.log == [("late_pair", f"{FLO.name} and {ED.name} came in as pair 2, from board 2.")]


@pytest.mark.parametrize("seated", [False, True])
def test_reversing_a_late_entry_puts_the_bots_back(seated):
    evening = with_latecomers()
    evening.send(OLGA, "seat_late_pair", **LATE)
    evening.pass_out(2)
    if seated:
        evening.next_board(2)

    evening.rule("reverse", ruling=1)

    assert (evening.you(ED).pair, evening.you(ED).late) == (None, None)
    evening.finish()
    assert all(player.bot for player in evening.line(2, 2).players.values())
    assert evening.view.pairs[1].from_board is None


def test_a_pair_cannot_shed_a_board_that_is_still_secret_by_leaving_and_coming_in_late():
    evening = Evening()
    evening.open_play(1)
    evening.claim(1, accept=True, tricks=0)
    for person in (ANN, BOB):
        evening.send(person, "drop_out")
        evening.send(person, "enter")

    assert [each.pair for each in evening.you(OLGA).desk.vacancies] == [2, 4]
    assert evening.refusal(OLGA, "seat_late_pair", player=ANN.id, partner=BOB.id, pair=1) == "no_room"
    evening.finish_round()
    assert [each.pair for each in evening.you(OLGA).desk.vacancies] == [2, 4]


def test_a_late_player_who_leaves_in_their_first_board_is_still_named_in_the_exports():
    evening = with_latecomers()
    evening.send(OLGA, "seat_late_pair", player=ED.id, pair=2)
    evening.pass_out(2)
    evening.next_board(2)
    evening.send(OLGA, "substitute", player=ED.id)
    evening.finish()

    report = report_of(evening.event)

    places = report.places_of(report.view.pairs[1])
    assert [[each.id for each in place] for place in places] == [["bot2a"], [ED.id, "bot2b"]]

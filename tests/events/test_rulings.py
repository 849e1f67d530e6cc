"""A director's rulings, on the pure machines. Ann, Bob, Cy and Di are at table 1, and bots at the rest."""

import pytest

from overcall_protocol.rules import SEATS, Seat
from overcall_protocol.wire.reading import BadCommandError, read_command
from overcall_server.duplicate import event_facts, results, table_orders
from overcall_server.duplicate.exports.notes import line_notes
from overcall_server.duplicate.exports.report import report_of
from overcall_server.tables.machine import table_facts
from tests.events.evening import ANN, BOB, CY, DI, ED, OLGA, Evening

HERE = {"board": 1, "table": 1}
WEIGHTED = [{"percent": 30, "score_ns": -100}, {"percent": 70, "score_ns": 620}]


@pytest.mark.parametrize(
    ("kept", "calls", "cards", "hands"), [(9, 4, 5, 2), (4, 4, 0, 1), (1, 1, 0, 1), (0, 0, 0, 1)]
)
def test_a_take_back_goes_to_any_point_and_is_published_with_the_board(kept, calls, cards, hands):
    evening = Evening()
    evening.open_play(1, cards=6)

    evening.rule("take_back", kept=kept, **HERE)

    board = evening.seen_by(CY).board
    assert (len(board.calls), len(board.cards), len(board.hands)) == (calls, cards, hands)
    assert (evening.log, evening.you(OLGA).desk.rulings[0].held) == ([], True)
    evening.finish()
    assert (evening.signed, evening.log[0][0]) == ([f"kept {kept}"], "take_back")
    assert evening.log[0][1].endswith("on board 1 at table 1: So")


def test_a_finished_board_that_is_taken_back_has_only_its_second_result():
    evening = Evening()
    evening.open_play(1)
    evening.claim(1, accept=True)
    first = evening.event.sealed[1][1].record
    assert evening.seen_by(ANN).tally.ns == evening.seen_by(ANN).score.we == 270

    evening.rule("take_back", kept=0, **HERE)
    evening.pass_out(2)

    assert (evening.view.revealed, evening.seen_by(ANN).tally.boards, evening.seen_by(ANN).score.we) == (
        (),
        0,
        0,
    )
    evening.finish()
    assert evening.line(1, 1).contract == "Pass"
    assert first not in results.whole_transcript(evening.event, evening.dealer.house.signer).records


def test_no_board_is_revealed_between_an_order_and_its_answer():
    evening = Evening()
    evening.pass_out(1)
    evening.in_step = False
    evening.rule("take_back", kept=0, **HERE)

    evening.pass_out(2)
    evening.apply(evening.dealer.collect(evening.event, evening.table(2)))

    assert (evening.view.revealed, evening.restarted()) == ((), evening.event)
    evening.in_step = True
    evening.settle()
    assert (evening.view.revealed, evening.seen_by(ANN).board.phase) == ((), "auction")


def test_an_order_that_finds_the_next_board_dealt_changes_nothing():
    evening = Evening()
    evening.pass_out(1)
    evening.in_step = False
    evening.rule("take_back", kept=0, **HERE)

    evening.in_step = True
    evening.next_board(1)

    assert (len(evening.event.directing.lapsed), evening.you(OLGA).desk.rulings) == (1, ())
    assert evening.refusal(OLGA, "take_back", kept=0, reason="So", **HERE) == "not_now"
    assert evening.finish().verified


def test_a_ruling_on_a_claim_is_never_parted_from_its_result_by_the_loss_of_the_table():
    evening = Evening()
    evening.open_play(1)
    evening.claim(1, accept=False)
    evening.in_step = False
    evening.rule("rule_claim", tricks=7, **HERE)
    evening.at_table(evening.table(1), table_orders.directions(evening.event, evening.table(1)))

    evening.apply(evening.dealer.collect(evening.event, evening.table(1)))

    assert evening.event.sealed[1][1].played.board.outcome.tricks == 7


def disputed():
    evening = Evening()
    evening.open_play(1)
    evening.claim(1, accept=False)
    return evening


def test_a_refused_claim_stops_play_until_the_director_rules():
    evening = disputed()

    assert {evening.seen_by(each).legal.cards for each in (ANN, BOB, CY, DI)} == {()}
    assert (evening.duties_at(1), [call.claim for call in evening.you(OLGA).desk.calls]) == ([], [True])
    with pytest.raises(ValueError, match="stopped for the director"):
        evening.move(1, "play", Seat.NORTH, card="SA")
    evening.send(OLGA, "go_to_table", table=1)
    visit = evening.screen_of(OLGA)[1]
    assert (set(visit.board.hands), visit.claim) == (set(SEATS), (0, 13))
    assert evening.refusal(OLGA, "rule_claim", tricks=7, step=0, reason="So", **HERE) == "stale"
    evening.rule("rule_claim", tricks=7, **HERE)

    assert (evening.you(OLGA).desk.calls, len(evening.screen_of(OLGA)[1].board.hands)) == ((), 2)
    evening.finish()
    assert (evening.line(1, 1).outcome.score_ns, evening.signed) == (90, ["claim 7"])


def test_a_table_whose_claim_is_decided_waits_until_the_director_leaves_it():
    evening = disputed()
    evening.send(OLGA, "go_to_table", table=1)
    evening.rule("rule_claim", tricks=7, **HERE)

    evening.wait(40)

    assert (evening.duties_at(1), evening.you(ANN).at_table.clock_stopped) == ([], True)
    evening.send(OLGA, "leave_table")
    assert (evening.duties_at(1), evening.you(ANN).at_table.extra_seconds) == (["DEAL"], 40)
    evening.finish()


def test_a_ruling_cannot_give_declarer_a_trick_that_is_lost():
    evening = Evening()
    evening.open_play(1, cards=8)
    play = evening.table(1).board.game.play
    evening.claim(1, accept=False, tricks=play.declarer_tricks + 11)

    impossible = 13 if play.declarer_tricks < 2 else 0
    assert evening.refusal(OLGA, "rule_claim", tricks=impossible, reason="So", **HERE) == "impossible_claim"


def test_play_goes_on_once_all_four_agree():
    evening = disputed()

    for person in (ANN, CY, DI, DI):
        evening.at_seat(person, "play_on")
    assert evening.seen_by(ANN).board.dispute.waiting == (Seat.SOUTH,)
    assert "play_on" in evening.seen_by(BOB).legal.commands
    evening.at_seat(BOB, "play_on")

    assert evening.seen_by(ANN).legal.cards
    assert evening.you(OLGA).desk.calls == ()


@pytest.mark.parametrize(
    ("happening", "reason"),
    [
        (event_facts.Attendance(present=False), "no_director"),
        (event_facts.TimeUp(by_organiser=False), "time"),
    ],
)
def test_play_goes_on_when_the_director_has_gone_or_time_is_up(happening, reason):
    evening = disputed()

    evening.apply([happening])
    evening.settle()

    assert table_facts.PlayedOn(reason=reason) in evening.table_events[evening.table(1).id]
    assert evening.table(1).awaited


def test_with_no_director_present_a_refused_claim_plays_on():
    evening = Evening()
    evening.apply([event_facts.Attendance(present=False)])
    evening.open_play(1)

    evening.claim(1, accept=False)

    assert evening.seen_by(ANN).legal.cards
    assert (evening.seen_by(ANN).sitting.attended, disputed().seen_by(ANN).sitting.attended) == (False, True)


def test_partners_objection_to_a_concession_is_no_dispute():
    evening = Evening()
    evening.open_play(1, bid="1C")
    evening.move(1, "claim", Seat.EAST, tricks=12)

    evening.move(1, "answer", Seat.WEST, accept=False)

    assert evening.seen_by(ANN).legal.cards


@pytest.mark.parametrize(
    ("award", "points", "words"),
    [
        ({"weighted": WEIGHTED}, (1.4, 0.6), "North-South 70 % of +620 plus 30 % of -100 on"),
        ({"split": {"ns": {"score_ns": -50}, "ew": {"percent": 35}}}, (0, 0.7), "-50 and East-West 35 % on"),
        ({"split": {"ns": {"score_ns": -50}, "ew": {"score_ns": 90}}}, (0, 0), "-50 and East-West -90 on"),
        ({"ns": 0, "ew": 85}, (0, 1.7), "North-South 0 % and East-West 85 % on"),
    ],
)
def test_a_score_is_awarded_at_once_and_counts_from_the_reveal(award, points, words):
    evening = Evening()
    evening.pass_out(1)
    evening.send(OLGA, "go_to_table", table=1)
    before = evening.view

    evening.rule("adjust", **HERE, **award)

    assert evening.view == before
    assert evening.refusal(OLGA, "adjust", reason="Twice", **HERE, **award) == "not_now"
    evening.pass_out(2)
    assert tuple(evening.line(1, 1).points.values()) == points
    assert words in evening.log[0][1]
    evening.finish()


def test_only_those_who_have_finished_the_board_at_that_table_are_told_of_a_held_score():
    evening = Evening((ANN, BOB, CY, DI, ED))

    def told():
        return [
            [(held.board, held.award.score) for held in evening.you(each).held_awards] for each in (CY, ED)
        ]

    evening.rule("adjust", score_ns=420, **HERE)
    assert told() == [[], []]
    evening.pass_out(1)
    assert told() == [[(1, 420)], []]
    evening.rule("reverse", ruling=1)
    assert told() == [[], []]


@pytest.mark.parametrize(
    ("award", "cause"),
    [
        ('"weighted": [{"percent": 60, "score_ns": 50}, {"percent": 30, "score_ns": 0}]', "add up to 90 %"),
        ('"weighted": [{"percent": 50, "score_ns": 50}, {"percent": 50, "score_ns": 50}]', "the same score"),
        ('"weighted": []', "2 to 5 outcomes"),
        ('"split": {"ns": {}, "ew": {"percent": 40}}', "each side needs one"),
        ('"ns": 101, "ew": 0', "North-South's score must be at most 100"),
        ('"ns": 0, "ew": 0, "score_ns": 50', "give score_ns, or"),
    ],
)
def test_an_award_that_cannot_be_is_refused_with_its_cause(award, cause):
    with pytest.raises(BadCommandError, match=cause):
        read_command(f'{{"type": "adjust", "board": 1, "table": 1, "reason": "So", {award}}}')


def test_a_penalty_changes_one_total_and_its_reversal_can_be_reversed():
    evening = Evening()
    evening.finish()

    def scores():
        return {each.entry: (each.score, each.penalty) for each in evening.view.standings}

    evening.rule("penalise", entry=3, amount=1)
    penalised = scores()
    evening.rule("reverse", ruling=1)
    assert (penalised, scores()[3]) == ({1: (50, 0), 2: (50, 0), 3: (37.5, 1), 4: (50, 0)}, (50, 0))
    assert evening.refusal(OLGA, "reverse", ruling=1, reason="Again") == "not_now"
    evening.rule("reverse", ruling=2)

    assert scores() == penalised
    assert evening.log[0] == ("penalty", "Olga imposed a penalty of 1 matchpoint on pair 3: So")
    assert evening.log[-1] == ("reverse", "Olga restored the penalty on pair 3: So")
    assert evening.refusal(OLGA, "penalise", entry=5, amount=1, reason="Who") == "unknown_pair"
    assert evening.refusal(OLGA, "reverse", ruling=4, reason="What") == "unknown_ruling"
    evening.check_replay_and_transcript()


def test_a_cancelled_board_ends_at_once_or_is_dealt_with_no_hands():
    evening = Evening()
    evening.open_play(1)

    evening.rule("cancel_board", ns=60, ew=40, **HERE)
    evening.rule("cancel_board", board=2, table=1)
    assert evening.refusal(OLGA, "cancel_board", board=2, table=1, reason="Twice") == "not_now"
    evening.next_board(1)

    board = evening.seen_by(ANN).board
    assert (board.number, board.outcome.end, board.hands) == (2, "abandoned", {})
    evening.finish()
    assert evening.signed == ["award average 60 40", "award average 50 50"]


@pytest.mark.parametrize(
    ("kind", "fields"),
    [
        ("take_back", {"kept": 2}),
        ("rule_claim", {"tricks": 7}),
        ("rule_claim", {"tricks": None}),
        ("cancel_board", {}),
    ],
)
def test_reversing_a_ruling_at_the_table_puts_the_table_back(kind, fields):
    evening = disputed()
    before = evening.seen_by(ANN)
    evening.rule(kind, **HERE, **fields)

    evening.rule("reverse", ruling=1)

    after = evening.seen_by(ANN)
    assert (after.board.model_copy(update={"step": before.board.step}), after.tally) == (
        before.board,
        before.tally,
    )
    evening.rule("rule_claim", tricks=9, **HERE)
    evening.finish()
    assert (evening.line(1, 1).outcome.tricks, evening.line(1, 1).award) == (9, None)


def test_a_claim_whose_ruling_is_reversed_later_is_an_average_until_it_is_scored():
    evening = disputed()
    evening.rule("rule_claim", tricks=7, **HERE)
    evening.next_board(1)

    evening.rule("reverse", ruling=1)

    assert evening.log == []
    evening.finish()
    assert (evening.line(1, 1).award.ns, evening.signed) == (50, ["claim 7", "reverse 1"])


@pytest.mark.parametrize(
    ("kind", "fields"),
    [("rule_claim", {"tricks": 7}), ("cancel_board", {"ns": 60}), ("adjust", {"score_ns": 50})],
)
@pytest.mark.parametrize("is_replaced", [False, True])
def test_the_director_is_told_truly_whether_a_reversal_changes_the_score(kind, fields, is_replaced):
    evening = disputed()
    evening.rule(kind, **HERE, **fields)
    if kind == "adjust":
        evening.rule("rule_claim", tricks=7, **HERE)
    evening.finish()
    if is_replaced:
        evening.rule("adjust", score_ns=420, **HERE)
    promise, before = evening.you(OLGA).desk.rulings[0].reversing, evening.line(1, 1).award

    evening.rule("reverse", ruling=1)

    assert ("does not change" in promise) == (evening.line(1, 1).award == before) == is_replaced


@pytest.mark.parametrize(
    ("rulings", "notes"),
    [
        ([("take_back", {"kept": 4})], ["The director took back 1 call or card"]),
        ([("take_back", {"kept": 5})], ["The director took back a claim or a request"]),
        ([("rule_claim", {"tricks": None})], ["The director had play go on after a claim"]),
        ([("cancel_board", {})], ["The director cancelled the board"]),
        ([("cancel_board", {}), ("reverse", {"ruling": 1})], []),
        (
            [("rule_claim", {"tricks": 7}), ("take_back", {"kept": 2}), ("reverse", {"ruling": 2})],
            ["The director ruled on a claim: 7 tricks"],
        ),
    ],
)
def test_the_exports_note_each_ruling_on_the_play_that_stands_and_no_other(rulings, notes):
    evening = disputed()
    for kind, fields in rulings:
        evening.rule(kind, **fields, **({} if kind == "reverse" else HERE))
    for person in (ANN, BOB, CY, DI) if evening.table(1).board.dispute else ():
        evening.at_seat(person, "play_on")
    evening.finish()

    assert list(line_notes(report_of(evening.event), evening.line(1, 1))) == notes


def test_a_held_ruling_is_reversed_by_its_number_in_the_records():
    evening = Evening()
    evening.rule("adjust", score_ns=420, **HERE)
    evening.rule("penalise", entry=1, amount=0.5)
    evening.rule("reverse", ruling=1)

    evening.finish()

    assert evening.signed == ["penalty 1 0.50", "award score 420", "reverse 2"]


def test_reversing_a_substitution_gives_the_place_back():
    evening = Evening()
    evening.send(ED, "enter")
    evening.send(OLGA, "substitute", player=ANN.id, by=ED.id)

    evening.rule("reverse", ruling=1)

    assert (evening.seen_by(ANN).seat, evening.you(ED).pair) == (Seat.NORTH, None)
    evening.finish()


def test_one_table_is_given_more_time_and_can_lose_it_again():
    evening = Evening(tables=3)
    for table in (1, 3):
        evening.rule("add_time", table=table, seconds=120)
    evening.rule("reverse", ruling=2)

    evening.wait(600)

    assert [evening.table(each).sitting.time_up for each in (1, 2, 3)] == [False, True, True]
    assert evening.you(ANN).at_table.extra_seconds == 120
    assert evening.refusal(OLGA, "add_time", table=2, seconds=60) == "time_up"
    evening.wait(120)
    assert (evening.table(1).sitting.time_up, evening.view.round.time_up) == (True, True)
    evening.finish()


def test_an_event_of_version_1_refuses_what_its_records_cannot_hold_and_plays_on_after_a_claim():
    evening = Evening(version=1)
    evening.open_play(1)
    evening.claim(1, accept=False)

    assert evening.seen_by(ANN).legal.cards
    for kind, fields in {
        "take_back": HERE | {"kept": 0},
        "cancel_board": HERE,
        "adjust": HERE | {"ns": 55, "ew": 45},
        "penalise": {"entry": 1, "amount": 1},
        "add_time": {"table": 1, "seconds": 60},
        "seat_late_pair": {"player": ANN.id},
        "reverse": {"ruling": 1},
    }.items():
        assert evening.refusal(OLGA, kind, reason="So", **fields) == "old_records", kind
    evening.rule("adjust", ns=60, ew=40, **HERE)
    evening.finish()
    assert evening.event.public.progress.rulings[0].text.startswith("overcall/1 ")

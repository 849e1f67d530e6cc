"""Calling the director, their screen, what a playing director may know, and private questions."""

from dataclasses import replace

import pytest

from overcall_protocol.rules import Seat
from overcall_protocol.wire.engine import Meaning
from overcall_protocol.wire.event_views import Schedule
from overcall_protocol.wire.views import Person
from overcall_server.duplicate import event_facts
from overcall_server.duplicate.directing import screen
from overcall_server.duplicate.directing.attendance import Attendance
from overcall_server.members.blanking import Blanker
from overcall_server.tables.machine import table_facts
from tests.events.evening import ANN, BOB, CY, DI, ED, FLO, OLGA, Evening
from tests.events.machines import ACTORS

# Ann and Bob play Cy and Di at table 1. Ed and Flo play bots at table 2.
SIX = (ANN, BOB, CY, DI, ED, FLO)
THERE = {"board": 1, "table": 1, "reason": "So"}


def queue(evening):
    return [call.table for call in evening.you(OLGA).desk.calls]


def test_calls_wait_oldest_first_until_they_are_closed_or_taken_back():
    evening = Evening(SIX)
    evening.send(ED, "call_director")
    evening.wait(5)
    evening.send(ANN, "call_director")

    assert (queue(evening), evening.you(CY).at_table.calls_ahead) == ([2, 1], 1)
    assert {evening.refusal(CY, kind) for kind in ("call_director", "cancel_call")} == {"not_now"}
    evening.send(OLGA, "go_to_table", table=2)
    evening.send(OLGA, "go_to_table", table=1)
    evening.send(OLGA, "leave_table", keep_call=True)
    assert queue(evening) == [2, 1]
    evening.send(OLGA, "go_to_table", table=2)
    evening.send(OLGA, "leave_table")
    evening.send(ANN, "cancel_call")
    assert queue(evening) == []


def test_a_tables_clock_stands_for_a_call_but_not_twice_for_a_pause_nor_for_ever():
    evening = Evening(SIX)
    evening.send(ANN, "call_director")
    evening.send(ED, "call_director")
    evening.wait(40)
    evening.send(OLGA, "pause")
    evening.wait(1000)
    evening.send(OLGA, "resume")
    evening.wait(50)
    assert evening.you(ANN).at_table.clock_stopped

    evening.send(ANN, "cancel_call")

    assert evening.you(ANN).at_table.extra_seconds == 90
    left = evening.view.round.ends_at - evening.now
    for seconds, over in [
        (left + 89, [False, False]),
        (1, [True, False]),
        (509, [True, False]),
        (1, [True, True]),
    ]:
        evening.wait(seconds)
        assert [evening.table(each).sitting.time_up for each in (1, 2)] == over


def test_a_table_that_has_called_is_not_hurried_while_a_director_is_present():
    evening = Evening()
    assert evening.duties_at(1) == ["STAND_IN"]

    evening.send(ANN, "call_director")

    assert evening.duties_at(1) == []
    evening.pass_out(1)
    assert evening.duties_at(1) == []
    evening.apply([event_facts.Attendance(present=False)])
    evening.settle()
    assert (evening.duties_at(1), evening.you(ANN).at_table.clock_stopped, queue(evening)) == (
        ["DEAL"],
        False,
        [1],
    )


def test_a_call_follows_its_caller_into_the_next_round_and_can_be_made_after_the_end():
    evening = Evening()
    evening.finish_round()
    evening.send(CY, "call_director")

    evening.wait(20)

    assert queue(evening) == [evening.you(CY).at_table.number] == [2]
    evening.finish()
    evening.send(ANN, "call_director")
    evening.send(OLGA, "go_to_table", table=1)
    evening.send(OLGA, "talk", text="I will look")
    assert (evening.you(BOB).talk[0].text, evening.screen_of(OLGA)[1].may_adjust) == ("I will look", (3, 4))


def test_a_visit_ends_when_its_director_has_been_gone_for_a_while_and_the_call_waits_again():
    evening, attendance = Evening(), Attendance(patience=120)
    evening.send(ANN, "call_director")
    evening.send(OLGA, "go_to_table", table=1)

    for now, present, there in [
        (0, {"b"}, OLGA),
        (29, {OLGA.id}, OLGA),
        (30, {"b"}, OLGA),
        (60, {"b"}, None),
    ]:
        evening.apply(attendance.facts(evening.event, present, now))
        assert evening.you(ANN).at_table.director == there

    assert (queue(evening), evening.event.directing.attended) == ([1], True)


def test_a_private_talk_is_heard_by_two_and_logged_once_without_its_words():
    evening = Evening(SIX)
    assert evening.refusal(ANN, "tell_director", text="Psst") == "not_now"
    evening.send(OLGA, "go_to_table", table=1)

    evening.send(OLGA, "talk", text="Good evening")
    evening.send(OLGA, "talk", text="What did you mean?", player=ANN.id)
    evening.send(ANN, "tell_director", text="Hearts", private=True)

    assert [len(evening.you(each).talk) for each in SIX] == [3, 1, 1, 1, 0, 0]
    assert len(evening.screen_of(OLGA)[1].talk) == 3
    assert evening.log == [("private_talk", f"Olga talked privately with {ANN.name} at table 1.")]
    assert evening.refusal(OLGA, "talk", text="You", player=ED.id) == "unknown_player"


def test_the_screen_has_each_tables_board_trick_turn_and_lost_connections():
    evening = Evening(SIX)
    evening.move(2, "call", call="1C", alert=True, explanation="Strong")
    evening.open_play(1, cards=5)
    evening.send(OLGA, "go_to_table", table=2)
    evening.at_table(evening.table(2), [table_facts.Disconnected(player=FLO)])

    (first, second), visit = evening.screen_of(OLGA)

    assert (first.phase, first.board, first.trick, first.waiting_for) == (
        "play",
        1,
        2,
        evening.table(1).awaited,
    )
    assert (second.phase, second.waiting_for, second.disconnected) == ("auction", (Seat.EAST,), (Seat.SOUTH,))
    assert (visit.board.calls[0].words.explanation, visit.board.hands, visit.most_kept) == ("Strong", {}, 0)
    evening.send(OLGA, "enter")
    assert evening.refusal(OLGA, "substitute", player=ANN.id, by=OLGA.id) == "hand_seen"


def playing_director():
    """Olga plays with Ed at table 2, and has gone to table 1."""
    evening = Evening((ANN, BOB, CY, DI, OLGA, ED), tables=3)
    evening.send(ANN, "call_director")
    evening.send(OLGA, "go_to_table", table=1)
    return evening


def test_nothing_that_happens_on_a_board_changes_what_a_director_sees_who_has_yet_to_finish_it():
    evening = playing_director()
    evening.send(FLO, "enter")
    evening.send(OLGA, "add_director", player=FLO.id)
    evening.send(FLO, "go_to_table", table=1)

    def seen():
        desk = evening.you(OLGA).desk
        return evening.screen_of(OLGA), desk, evening.view

    before = seen()
    evening.open_play(1)
    evening.send(CY, "ask", board=1, position=0)
    evening.claim(1, accept=False)
    assert seen() == before
    evening.rule("rule_claim", by=FLO, board=1, table=1, tricks=7)
    evening.next_board(1)

    assert seen() == before
    assert (before[0][0][0].phase, before[0][1].hidden) == ("hidden", True)
    for kind, fields in {
        "adjust": {},
        "take_back": {"kept": 0},
        "rule_claim": {"tricks": 1},
        "cancel_board": {},
    }.items():
        assert evening.refusal(OLGA, kind, **THERE, **fields) == "playing"
    assert evening.refusal(OLGA, "reverse", ruling=1, reason="So") == "unknown_ruling"
    evening.send(OLGA, "talk", text="I will come after this board")
    assert evening.you(ANN).talk


def test_a_playing_director_hears_only_what_is_said_while_they_are_at_the_table():
    evening = Evening((ANN, BOB, CY, DI, OLGA, ED))
    evening.send(ANN, "call_director")
    evening.send(ANN, "tell_director", text="I bid the slam by mistake")
    evening.wait(1)
    evening.send(OLGA, "go_to_table", table=1)

    evening.send(ANN, "tell_director", text="A misclick")

    assert evening.you(ANN).at_table.director_must_not_know
    assert [line.text for line in evening.screen_of(OLGA)[1].talk] == ["A misclick"]


def test_once_they_have_finished_it_they_can_rule_and_their_own_result_must_stand():
    evening = playing_director()
    evening.open_play(1)

    evening.pass_out(2)

    assert len(evening.screen_of(OLGA)[1].board.calls) == 4
    evening.rule("take_back", board=1, table=1, kept=0)
    assert evening.refusal(OLGA, "take_back", board=1, table=2, kept=0, reason="Mine") == "not_now"
    evening.rule("adjust", board=1, table=2, ns=60, ew=40)
    assert [each.own_side for each in evening.you(OLGA).desk.rulings] == [False, True]
    assert "1 ruling on the director's own side" in evening.finish().summary
    assert evening.log[-1][1].endswith("at table 2 (a ruling on the director's own side): So")


def test_at_their_own_table_a_director_sees_no_more_than_from_their_seat():
    evening = Evening((ANN, BOB, OLGA, DI))
    evening.send(OLGA, "go_to_table", table=1)
    for call in ("1NT", "P", "P"):
        evening.move(1, "call", call=call)
    evening.move(1, "call", call="P", alert=True, explanation="For the opponents")
    evening.send(ANN, "ask", board=1, position=3)
    evening.move(1, "play", card=evening.table(1).board.game.legal_cards()[0])
    evening.claim(1, accept=False)

    visit = evening.screen_of(OLGA)[1]

    assert (set(visit.board.hands), visit.board.calls[3].words) == ({Seat.NORTH, Seat.SOUTH}, None)
    assert (visit.questions, visit.private_with) == ((), ())
    assert evening.refusal(DI, "tell_director", text="Lead a spade", private=True) == "not_now"


def test_a_device_at_which_a_player_could_be_is_shown_no_board():
    evening = Evening()
    evening.apply([event_facts.Scheduled(schedule=Schedule(starts_at=0))])
    evening.open_play(1)
    evening.send(OLGA, "go_to_table", table=1)
    evening.send(OLGA, "talk", text="A word", player=CY.id)
    doubtful = replace(ACTORS[OLGA.id], key_holders=frozenset([ANN.id]))

    visit = screen.visit(evening.event, doubtful, evening.tables)

    assert (visit.board, visit.talk, visit.boards) == (None, (), ())
    assert {line.phase for line in screen.table_lines(evening.event, doubtful, evening.tables, {})} == {
        "hidden"
    }


def test_a_private_question_and_its_answer_reach_neither_partner():
    evening = Evening()
    evening.move(1, "call", call="2D")
    before = [(evening.you(each), evening.table(1).seq, evening.view) for each in (BOB, DI)]

    for _ in range(2):
        evening.send(CY, "ask", board=1, position=0, text="Weak?")
    [question] = evening.you(ANN).questions
    evening.send(ANN, "reply", question=question.id, text="Multi")

    assert [(each.call, each.text, each.answer) for each in evening.you(CY).questions] == [
        ("2D", "Weak?", "Multi")
    ]
    assert [(evening.you(each), evening.table(1).seq, evening.view) for each in (BOB, DI)] == before
    assert evening.refusal(BOB, "ask", board=1, position=0) == "unknown_call"
    assert evening.refusal(CY, "ask", board=2, position=0) == "stale"
    assert evening.refusal(BOB, "reply", question=question.id, text="No") == "not_now"
    evening.send(DI, "ask", board=1, position=0)
    assert evening.you(DI).questions[0].id < 4


@pytest.mark.parametrize(
    ("explanation", "answer"), [("12-14", "12-14"), ("", "We have no agreement about that call.")]
)
def test_a_bot_answers_from_the_meaning_of_its_call(explanation, answer):
    evening = Evening((ANN, BOB))
    evening.move(1, "call", call="P")
    called = table_facts.Called(seat="E", call="1NT", by_bot=True, meaning=Meaning(explanation=explanation))
    evening.at_table(evening.table(1), [called])

    evening.send(BOB, "ask", board=1, position=1)

    assert [(each.answer, each.by_bot) for each in evening.you(BOB).questions] == [(answer, True)]


def test_an_erasure_reaches_all_that_was_said_to_a_director_or_by_one():
    zoe = Person(id=ED.id, name="Zoe Vexley")
    evening, words = Evening((ANN, BOB)), "About Zoe Vexley"
    evening.actors = ACTORS | {zoe.id: replace(ACTORS[zoe.id], person=zoe)}
    evening.send(zoe, "enter")
    evening.send(OLGA, "seat_late_pair", player=zoe.id, pair=3, reason=words)
    evening.pass_out(1)
    evening.next_board(1)
    evening.open_play(1, cards=0)
    evening.send(OLGA, "add_director", player=zoe.id)
    evening.send(zoe, "call_director")
    evening.send(OLGA, "go_to_table", table=1)
    evening.send(OLGA, "talk", text=words, player=zoe.id)
    evening.send(zoe, "tell_director", text="My own Vexley secret")
    evening.send(zoe, "ask", board=2, position=1, text="My own Vexley question")
    evening.send(BOB, "ask", board=2, position=2, text=words)
    evening.send(zoe, "reply", question=evening.you(BOB).questions[-1].id, text="My own Vexley answer")
    evening.send(zoe, "take_back", board=2, table=1, kept=0, reason=words)
    evening.finish()
    blanker = Blanker([zoe.id], zoe.name, (), None, (), {})

    evening.stored = [(kind, blanker.document(body), at) for kind, body, at in evening.stored]

    at_tables = [fact.model_dump_json() for facts in evening.table_events.values() for fact in facts]
    assert "Vexley" in str(at_tables)
    assert "Vexley" not in str([*evening.stored, *map(blanker.document, at_tables)])
    assert "Former member took back 4 calls" in evening.restarted().log[-1].text

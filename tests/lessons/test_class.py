"""What a teacher can do with a class, on the pure machines."""

from contextlib import suppress

import pytest

from overcall_protocol.errors import OvercallError
from overcall_server.duplicate import event_facts
from overcall_server.duplicate.actor import Actor
from overcall_server.duplicate.directing.screen import table_lines, visit
from overcall_server.duplicate.fold import fold
from overcall_server.duplicate.state import Event
from overcall_server.duplicate.view import own_place
from overcall_server.tables.machine import duties, table_facts
from overcall_server.tables.machine.fold import fold as table_fold
from overcall_server.tables.machine.state import Table
from tests.lessons.classroom import PATIENCE, Classroom, person
from tests.lessons.samples import LESSON

POWERS = {
    "set_lesson": {"hints": True},
    "seat_pupil": {"player": "ann"},
    "show_hands": {"board": 1, "seats": ["N"]},
    "set_board": {"board": 1},
    "step_back": {},
    "get_lesson_board": {"board": 1},
    "keep_lesson": {"title": "Mine"},
    "teach_lesson": {},
}


def refusal(act, *arguments, **fields):
    with pytest.raises(OvercallError) as refused:
        act(*arguments, **fields)
    return refused.value.code


def seating(room):
    return {each.name: (each.table, each.place) for each in room.view.lesson.pupils}


def test_each_pupil_has_bots_unless_they_ask_for_a_partner_who_is_free():
    room = Classroom("Ann", "Bob", "Cy", start=False)
    room.send("Cy", "enter", partner="bot")
    room.send("Bob", "enter", partner="ann")

    assert refusal(room.send, "Di", "enter", partner="ann") == "seat_taken"
    assert refusal(room.send, "Di", "enter", partner="cy") == "seat_taken"
    room.teach("start_event")
    assert seating(room) == {"Ann": (1, "pupil"), "Bob": (1, "partner"), "Cy": (3, "pupil")}
    assert [room.seen_by(name).seat for name in ("Ann", "Bob", "Cy")] == ["N", "S", "N"]
    assert room.seen_by("Bob").lesson.prompt == ""


def test_a_table_turns_to_the_seat_of_each_board_and_the_teachers_screen_follows():
    room = Classroom("Ann", "Bob")
    room.teach("seat_pupil", player="bob", table=1, place="left")
    room.teach("set_board", board=2)
    room.teach("go_to_table", table=1)
    mary = Actor(person("Mary"))

    assert [room.seen_by(name).seat for name in ("Ann", "Bob")] == ["W", "N"]
    line = table_lines(room.event, mary, room.tables, {})[0]
    assert (line.board, line.phase, [line.players[seat].name for seat in line.waiting_for]) == (
        2,
        "play",
        ["Ann"],
    )
    seen = visit(room.event, mary, room.tables)
    assert (len(seen.board.hands), seen.players["N"].name, seen.may_adjust) == (4, "Bob", ())


def test_one_pupils_board_is_over_and_open_while_another_has_not_begun():
    room = Classroom("Ann", "Bob")
    room.play_out("Ann")

    assert (len(room.seen_by("Ann").board.hands), len(room.seen_by("Bob").board.hands)) == (4, 1)
    assert [board.players["N"].name for board in room.archive.values()] == ["Ann"]
    assert room.seen_by("Ann").board.id.split("-")[0] not in room.seen_by("Bob").model_dump_json()


def test_stopped_tables_can_be_stepped_back_each_to_its_own_pupils_last_choice():
    room = Classroom("Ann", "Bob", "Cy")
    room.choose("Ann", "2C", "4S")
    room.choose("Bob", "2C")
    first = room.seen_by("Ann").board
    room.teach("pause")
    room.teach("step_back", orders=0)

    assert first.outcome
    assert [room.calls(name) for name in ("Ann", "Bob", "Cy")] == ["1NT P 2C P 2S P", "1NT P", "1NT P"]
    assert (set(room.seen_by("Ann").board.hands), room.seen_by("Ann").board.id != first.id) == ({"N"}, True)
    assert refusal(room.teach, "step_back", orders=0) == "stale"
    assert refusal(room.choose, "Ann", "4S") == "paused"
    room.teach("resume")
    room.teach("step_back", table=1)
    assert room.calls("Ann") == "1NT P"


def test_a_board_that_is_begun_again_gives_nothing_away_and_one_that_is_left_is_kept():
    room = Classroom("Ann", "Bob")
    room.choose("Ann", "3NT")
    room.teach("show_hands", board=1, seats=["S", "E"])
    assert set(room.view.lesson.shown.hands) == {"S", "E"}
    room.teach("set_board", board=1)

    assert (room.calls("Ann"), room.archive, room.view.lesson.shown) == ("1NT P", {}, None)
    room.choose("Ann", "2NT")
    room.teach("set_board", board=5)
    [kept] = room.archive.values()
    assert [(each.player, each.move) for each in kept.notes.attempts] == [("ann", "2NT")]
    assert [room.seen_by(name).board.number for name in ("Ann", "Bob")] == [5, 5]
    assert refusal(room.teach, "set_board", board=3) == "unknown_board"


def test_a_class_that_is_kept_together_waits_for_the_teacher():
    room = Classroom("Ann", together=True, hints=False)
    assert "hint" not in room.seen_by("Ann").legal.commands
    room.play_out("Ann")
    room.at_table("Ann", "ready")

    assert (room.seen_by("Ann").board.number, room.seen_by("Ann").lesson.waits) == (1, True)
    room.teach("set_lesson", together=False, hints=True)
    assert room.seen_by("Ann").board.number == 2
    assert "hint" in room.seen_by("Ann").legal.commands


def test_a_late_pupil_begins_where_the_class_is_and_one_who_left_has_their_seat_back():
    room = Classroom("Ann")
    room.teach("set_board", board=2)
    room.choose("Ann", "HK")
    table, cards = room.table_id("Ann"), room.seen_by("Ann").board.cards
    room.teach("step_back", table=1)
    room.choose("Ann", "HK")
    room.send("Ann", "drop_out")
    room.send("Bob", "enter")

    assert all(player.bot for player in room.tables[table].seats.values())
    assert (seating(room), room.seen_by("Bob").board.number) == ({"Bob": (2, "pupil")}, 2)
    room.send("Ann", "enter")
    assert (room.table_id("Ann"), room.seen_by("Ann").board.cards) == (table, cards)


def test_no_bot_takes_over_from_a_pupil_who_is_alone_but_one_does_for_a_partner_who_has_gone():
    room = Classroom("Ann", "Bob", "Cy")
    room.send("Cy", "enter", partner="bob")

    def tasks_without(name):
        table = table_fold(room.tables[room.table_id(name)], table_facts.Disconnected(player=person(name)))
        return [each.task for each in duties.duties(table, PATIENCE)]

    assert (tasks_without("Ann"), tasks_without("Bob")) == ([], [duties.Task.STAND_IN])


def test_a_lesson_without_a_file_is_shuffled_with_no_lock():
    room = Classroom("Ann", file=None)

    assert (room.view.prepared, room.view.dealing, room.seen_by("Ann").board.lock) == (2, None, None)
    assert not {"announced", "locked"} & {fact.kind for fact in room.facts}
    assert refusal(room.teach, "adjust", board=1, table=1, score_ns=50, reason="So") == "not_now"
    assert refusal(room.teach, "configure_event", options={"lesson": False}) == "not_now"


def test_no_class_power_works_for_a_pupil_or_in_any_other_event():
    lesson, contest = Classroom("Ann"), Classroom("Ann", lesson=False)

    for kind, fields in POWERS.items():
        assert refusal(lesson.send, "Ann", kind, **fields) == "not_organiser"
        assert refusal(contest.teach, kind, **fields) == "not_a_lesson"
    assert refusal(contest.teach, "configure_event", options={"lesson": True}) == "not_now"
    contest.choose("Ann", "1C")
    assert refusal(contest.at_table, "Ann", "skip_play") == "not_now"
    assert (contest.view.lesson, contest.seen_by("Ann").lesson) == (None, None)
    assert "teaching" not in "".join(
        fact.model_dump_json() for each in contest.table_facts.values() for fact in each
    )


def any_step(room):
    chance, names = room.chance, ["Ann", "Bob", "Cy", "Di"]
    name, other = chance.choice(names), chance.choice(names).lower()
    table, board = chance.choice([None, None, 1, 2]), chance.choice([1, 2, 5, 7])
    rules = {
        "seat": chance.choice(["file", "file", "file", "E", "declarer", "leader"]),
        "start": chance.choice(["file", "file", "auction", "lead"]),
        "together": chance.random() < 0.2,
        "hints": chance.random() < 0.5,
    }
    commands = [
        *[(name, "enter", {})] * 2,
        (name, "enter", {"partner": chance.choice([other, "bot"])}),
        (name, chance.choice(["drop_out", "call_director"]), {}),
        ("Mary", chance.choice(["turn_away", "admit", "admit"]), {"player": other}),
        (
            "Mary",
            "seat_pupil",
            {"player": other, "table": table, "place": chance.choice(["pupil", "left", "right"])},
        ),
        ("Mary", "set_lesson", rules),
        ("Mary", "show_hands", {"board": board, "seats": chance.sample("NESW", chance.randint(0, 4))}),
        ("Mary", "set_board", {"board": board, "table": table}),
        *[("Mary", "step_back", {"table": table})] * 2,
        ("Mary", chance.choice(["pause", "resume", "resume", "resume"]), {}),
        ("Mary", "start_event", {}),
    ]
    if chance.random() < 0.3 or not room.table_id(name):
        sender, kind, fields = chance.choice(commands)
        room.send(sender, kind, **fields)
        assert kind != "start_event" or "set_board" in own_place(room.event, Actor(person("Mary"))).commands
        return
    if chance.random() < 0.4:
        room.direct(room.table_id(name))
    room.settle(room.table_id(name), most=chance.randint(0, 4))
    legal = room.seen_by(name).legal
    offered = [each for each in legal.commands if each in ("ready", "ask_undo", "skip_play", "take_over")]
    if (moves := legal.calls[:9] or legal.cards) and chance.random() < 0.8:
        room.choose(name, chance.choice(moves))
    elif offered:
        room.at_table(name, chance.choice(offered))


def test_whatever_is_done_a_lesson_gives_nothing_away_and_replays():
    """Tables hear of the event only when chance says so. `Classroom` searches every frame."""
    rooms = [Classroom("Ann", file=LESSON, start=False, seed=seed) for seed in range(8)]

    for room in rooms:
        room.in_step = False
        for _ in range(250):
            with suppress(OvercallError):
                any_step(room)
        room.in_step = True
        room.teach("end_event")
        assert not any(each for table in room.tables.values() for each in duties.duties(table, PATIENCE))
        event = Event("e")
        for fact in room.facts:
            event = fold(event, event_facts.read_fact(fact.kind, fact.model_dump_json()), 1000.0)
        assert event == room.event
        for table_id, facts in room.table_facts.items():
            table = Table(table_id)
            for fact in facts:
                table = table_fold(table, table_facts.read_fact(fact.kind, fact.model_dump_json()))
            assert table == room.tables[table_id]

    reached = {
        fact.kind for room in rooms for facts in (room.facts, *room.table_facts.values()) for fact in facts
    }
    assert reached >= {
        "lesson_set",
        "hands_shown",
        "class_ordered",
        "turned",
        "rules_set",
        "attempted",
        "undone",
    }
    assert sum(len(room.archive) for room in rooms) > 20

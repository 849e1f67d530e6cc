"""Lesson files: what is read from them, and how their boards then play."""

import re

import pytest

from overcall_protocol.errors import OvercallError
from overcall_server.tables.hand_records import prepared_boards
from tests.lessons.classroom import Classroom
from tests.lessons.samples import BIDDING, LEAD, LESSON, PLAIN, PLAY, authors_answers


def taught(text):
    [board], warnings = prepared_boards(text, "lesson")
    return board.teaching, warnings


def test_the_auction_is_given_up_to_each_question_and_the_answer_is_explained_after_it():
    room = Classroom("Ann", file=BIDDING)
    asked = room.seen_by("Ann")

    assert (asked.seat, room.calls("Ann")) == ("N", "1NT P")
    assert asked.lesson.prompt == "Partner opens 1NT. Decide what you would say."
    assert "ask_undo" not in asked.legal.commands
    room.choose("Ann", "2C")
    assert room.calls("Ann") == "1NT P 2C P 2S P"
    assert room.seen_by("Ann").lesson.prompt == "Ask for a major with 2♣. Partner shows ♠s. And now?"
    assert room.seen_by("Ann").board.calls[4].meaning.explanation == "Four spades"


def test_a_wrong_call_is_noted_and_the_auction_goes_on_as_the_file_has_it():
    room = Classroom("Ann", file=BIDDING)
    room.choose("Ann", "3NT")
    answered = room.seen_by("Ann").lesson.answered

    assert (room.calls("Ann"), answered.move, answered.file) == ("1NT P 2C P 2S P", "3NT", ("2C",))
    room.in_step = False
    room.choose("Ann", "4S")
    assert room.seen_by("Ann").lesson.prompt == "You have a fit, so bid the game."
    room.at_table("Ann", "skip_play")
    over = room.seen_by("Ann")
    assert (over.board.outcome.end, len(over.board.hands)) == ("bid", 4)
    assert over.lesson.notes.commentary.endswith("bid the game. East's ♦Q does no harm.")
    assert [(each.move, each.file) for each in over.lesson.notes.attempts] == [
        ("3NT", ("2C",)),
        ("4S", ("4S",)),
    ]


def test_a_first_wrong_lead_gets_the_files_second_chance_and_the_next_stands():
    room = Classroom("Ann", file=LEAD)

    assert room.warnings == ("board 2: its auction lacks a pass, which is put in so that South is declarer",)
    assert (room.seen_by("Ann").seat, room.calls("Ann")) == ("W", "1NT P 3NT P P P")
    assert room.seen_by("Ann").lesson.prompt == "It is your lead."
    with pytest.raises(OvercallError, match="once its questions are answered"):
        room.at_table("Ann", "skip_play")
    room.choose("Ann", "C3")
    again = room.seen_by("Ann")
    assert (again.board.cards, again.lesson.prompt) == ((), "Not a club, surely? Try again.")
    assert again.lesson.answered.file == ()
    room.choose("Ann", "S8")
    led = room.seen_by("Ann")
    assert (led.board.cards[0], led.lesson.prompt, led.lesson.answered.file) == ("S8", "", ("HK", "HQ"))


def test_bots_keep_to_the_file_for_as_long_as_a_pupil_who_bids_freely_does():
    room = Classroom("Ann", "Bob", file=BIDDING, start=False)
    room.teach("set_lesson", start="auction")
    room.teach("start_event")
    room.choose("Ann", "2C")
    room.choose("Bob", "2D")

    assert (room.calls("Ann"), room.calls("Bob")) == ("1NT P 2C P 2S P", "1NT P 2D P P P")
    assert room.seen_by("Ann").lesson.prompt == ""


def test_a_contract_without_an_auction_gets_one_and_the_files_lead_is_made():
    room = Classroom("Ann", file=PLAY, start=False)
    room.teach("set_lesson", start="lead", seat="declarer")
    room.teach("start_event")
    view = room.seen_by("Ann")

    assert (room.calls("Ann"), view.seat, view.board.cards) == ("P 4S X P P P", "S", ("S3",))
    assert (view.lesson.prompt, "ask_undo" in view.legal.commands) == ("", False)
    room.play_out("Ann")
    assert room.seen_by("Ann").lesson.notes.commentary == "Draw trumps, and lead towards the queen."


def test_a_pupil_whom_the_teacher_seats_elsewhere_is_not_asked_about_another_hand():
    room = Classroom("Ann", file=BIDDING, seat="S")

    assert (room.seen_by("Ann").seat, room.calls("Ann"), room.seen_by("Ann").lesson.prompt) == ("S", "", "")


@pytest.mark.parametrize(
    ("old", "new", "asked", "warning"),
    [
        ("[BID 2\\C]", "[BID 7\\C]", 0, "cannot be asked"),
        ("[BID 2\\C]", "[BID what]", 0, "cannot be asked"),
        ("[BID 4\\S]", "[PLAY W:S3] [BID 4\\S]", 1, "cannot be asked"),
        ("[show NESW]", "[choose-card S4]", 2, "cannot be asked"),
        ('[Student "N"]', '[Student "Nobody"]', 0, "is not a seat"),
    ],
)
def test_a_question_without_a_place_waits_for_the_end_with_all_that_follows_it(old, new, asked, warning):
    teaching, warnings = taught(BIDDING.replace(old, new))

    assert (len(teaching.questions), warning in warnings[0]) == (asked, True)
    assert "no harm" in teaching.commentary
    assert "no harm" not in str(teaching.questions)


@pytest.mark.parametrize("space", ["\N{NO-BREAK SPACE}", "\n"])
def test_words_about_another_programs_buttons_are_left_out_however_they_are_spaced(space):
    teaching, _ = taught(LEAD.replace("choice click", f"choice{space}click"))

    assert teaching.questions[0].prompt == "It is your lead."


def test_only_the_comment_with_the_question_can_come_before_it():
    teaching, _ = taught(BIDDING.replace("{Partner", "{Stayman is right.}\n{Partner"))

    assert "Stayman" in teaching.commentary
    assert "Stayman" not in str(teaching.questions)


def test_a_bare_deal_teaches_nothing_and_any_other_use_of_a_lesson_says_what_is_lost():
    assert taught(PLAIN) == (None, ())
    for use in ("table", "event"):
        assert [each[:18] for each in prepared_boards(LESSON, use)[1]] == ["only a lesson uses"]


@pytest.mark.parametrize(("name", "seat", "boards"), [("drury", "S", 8), ("opening-leads", "W", 20)])
def test_the_public_lessons_play_as_their_authors_meant(corpus, name, seat, boards):
    text = (corpus / f"data/records/public/lesson-{name}.pbn").read_text()
    room, played = Classroom("Ann", file=text), 0

    for answers, source in authors_answers(text):
        room.in_step = False
        for answer in answers:
            view = room.seen_by("Ann")
            assert (view.seat, set(view.board.hands)) == (seat, {seat})
            assert not re.search(r"[][\\]|click|[Ll]ead the|Did you", view.lesson.prompt)
            assert len(view.lesson.prompt) > 40
            room.choose("Ann", answer)
            assert answer in room.seen_by("Ann").lesson.answered.file
        room.at_table("Ann", "skip_play")
        over, played = room.seen_by("Ann"), played + 1
        # Two of the files' doubled contracts are tagged as redoubled, against their own auction and text.
        assert over.board.contract == re.search(r'Contract "(\w+?X?)X?"', source)[1]
        assert over.board.declarer == re.search(r'Declarer "(\w)', source)[1]
        assert not re.search(r"[][\\]", over.lesson.notes.commentary)
        assert (
            source.rpartition("}")[0].split()[-1].rpartition("\\")[2][-1:] == over.lesson.notes.commentary[-1]
        )
        room.in_step = True
        if not over.finished:
            room.at_table("Ann", "ready")
    assert (played, over.finished) == (boards, True)

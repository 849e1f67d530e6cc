"""Faults that other programs have had. The inputs are in reported/."""

import pytest

from overcall_protocol.formats import write_lin, write_pbn
from overcall_protocol.rules import Play, Seat, Strain, Suit
from tests.formats.samples import DEAL, REPORTED, clean, only, outcome, read


def reported(number):
    [path] = REPORTED.glob(f"{number:02}-*")
    return path


@pytest.mark.parametrize(
    ("number", "outcomes"),
    [
        (2, [("4S", "S", 9, -50)]),
        (3, [(None, None, None, None), ("4S", "S", None, None)]),
        (5, [(None, None, None, None)]),
        (6, [("4S", "S", 10, 420), ("Pass", None, None, 0)]),
        (10, [("4S", "S", 9, -50), ("3S", "S", 9, 140)]),
        (12, [("4S", "S", 10, 420)]),
        (14, [("4S", "S", 9, -50), ("4SXX", "S", 9, -200)]),
        (17, [("4S", "S", 10, 420)]),
    ],
)
def test_each_board_has_its_right_result(number, outcomes):
    assert list(map(outcome, clean(reported(number)))) == outcomes


def test_a_void_may_be_the_first_suit():
    north = only(reported(1)).deal[Seat.NORTH]

    assert [north.length(suit) for suit in reversed(Suit)] == [0, 5, 4, 4]


def test_comments_are_not_calls():
    assert len(only(reported(2)).calls) == 8


def test_tags_overrule_the_board_number():
    record = only(reported(5))

    assert (record.board, record.dealer, record.vulnerable, record.calls) == (1, "E", "both", ())


def test_notes_are_written_between_the_auction_and_the_play():
    first, second = (text.replace("\r\n", "\n") for text in write_pbn(clean(reported(6))))

    assert first.endswith('4S =1= Pass Pass Pass\n[Note "1:to play"]\n[Play "W"]\nS7 S5 S3 SQ\n*\n')
    assert '[Declarer ""]\n[Contract "Pass"]\n[Result ""]\n' in second


def test_a_second_table_shares_the_deal_with_a_warning():
    records, warnings = read(reported(7))

    assert [(each.board, each.deal_text, each.score_ns) for each in records] == [
        (1, DEAL, -50),
        (1, DEAL, 140),
    ]
    assert warnings == [
        "line 12: board 1: it has no deal, so it is read as another table of the board before it"
    ]


def test_lin_hands_start_with_south_whoever_deals():
    [text] = write_lin(clean(reported(9)))

    assert "|md|4SQJT84HAK2DA5C873,S76H654D9763CAQT5,SAK52HQ73DK84C962,|" in text


def test_each_room_of_a_match_has_its_own_players():
    rooms = [(each.board, dict(each.tags)["Room"], each.players) for each in clean(reported(10))]

    assert rooms == [(1, "Open", ("Noor", "Eli", "Sam", "Wen")), (1, "Closed", ("Nia", "Eva", "Sol", "Wim"))]


@pytest.mark.parametrize("number", [12, 17])
def test_the_lead_passes_to_the_winner_of_each_trick(number):
    record = only(reported(number))
    tricks = Play.of(record.played_contract, record.cards).finished

    assert "".join(trick.winner(Strain.SPADES) for trick in tricks) == "SSNSESENSNNWN"


def test_the_auction_overrules_the_declarer_tag():
    [record], warnings = read(reported(18))

    assert outcome(record) == ("4S", "S", 9, -50)
    assert warnings == ["line 5: board 1: the declarer is given as West, but the auction makes it South"]


def test_a_board_with_two_numbers_goes_by_its_heading_and_a_warning_names_both():
    records, warnings = read(reported(41))

    assert [record.board for record in records] == [1, 8]
    assert warnings == ["line 2: board 8: it is numbered both 1 and 8, and is read as 8"]

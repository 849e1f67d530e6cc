from dataclasses import replace
from urllib.parse import quote, quote_plus

import pytest
from endplay.parsers import lin

from overcall_protocol.formats import CallNote, FormatError, write_lin
from tests.formats.samples import (
    DEAL,
    HEAD,
    MB,
    MD,
    PLAYED,
    PLAYED_LIN,
    clean,
    only,
    outcome,
    read,
    uncommented,
    words,
)

VIEWER = "https://www.bridgebase.com/tools/handviewer.html?"
EXPLAINED = PLAYED_LIN.strip().replace("mb|1S|", "mb|1S!|an|5+ spades & 12%|")


def test_lin_and_pbn_agree_on_a_board():
    assert only(PLAYED_LIN) == replace(only(PLAYED), players=("Noor", "Eli", "Sam", "Wen"))


@pytest.mark.parametrize(
    "text",
    [
        pytest.param(PLAYED_LIN.replace("|pc|", "|\nPC|"), id="a card to a line"),
        pytest.param(PLAYED_LIN.replace("|pc|", "\npc|"), id="no bar at the ends of lines"),
        pytest.param(PLAYED_LIN.replace("T", "10"), id="ten"),
        pytest.param(PLAYED_LIN.replace(MB, "mb|pp1sp4sppp|"), id="calls in one field"),
        pytest.param(PLAYED_LIN.replace(MB, "mb|pass|mb|P|mb|1♠|mb|p|mb|4s|mb|ap|"), id="calls as typed"),
        pytest.param(PLAYED_LIN.replace("st||", "st|"), id="a missing bar"),
        pytest.param(PLAYED_LIN.replace("sv|o|", "sv|0|nt|this | that|zz|1.5|"), id="a stray bar"),
        pytest.param(PLAYED_LIN.replace("pc|S5|", "pc|SA|up|1|pc|S5|"), id="a card taken back"),
        pytest.param(PLAYED_LIN.replace("mb|4S|", "mb|2S|mb|p|ub|2|mb|4S|"), id="calls taken back"),
        pytest.param(PLAYED_LIN.replace("ah|Board 1|", "").replace("st||", "qx|o1,BOARD 1|"), id="qx"),
        pytest.param(f"From {VIEWER}myhand=M-1\n{PLAYED_LIN}\nBest wishes", id="text around"),
    ],
)
def test_a_board_reads_the_same_however_it_is_spelled(text):
    assert uncommented(only(text)) == only(PLAYED_LIN)


@pytest.mark.parametrize(("digit", "dealer"), [("1", "S"), ("2", "W"), ("3", "N"), ("4", "E"), ("0", None)])
def test_the_digit_names_the_dealer_and_never_turns_the_hands(digit, dealer):
    record = only(MD.replace("3", digit, 1))

    assert (record.dealer, record.deal_text, record.vulnerable, record.board) == (dealer, DEAL, None, None)


@pytest.mark.parametrize("between", ["", "\n"])
def test_headings_before_a_deal_belong_to_it(between):
    boards = [f"pn|{name},,,|sv|{sv}|ah|Board {n}|{MD}" for name, sv, n in (("A", "n", 2), ("B", "e", 3))]
    records = clean(between.join([*boards, MD]))

    assert [(each.players[2], each.vulnerable, each.board) for each in records] == [
        ("A", "ns", 2),
        ("B", "ew", 3),
        ("", None, None),
    ]


@pytest.mark.parametrize("alert", ["mb|1S!|an|five|", "mb|1S|an|!|an|five|"])
def test_an_alert_stays_with_its_call(alert):
    assert only(MD + alert).notes == (CallNote(0, True, "five"),)


def test_a_match_heading_gives_results_that_the_boards_lack():
    boards = "".join(f"qx|{table}|{MD}sv|o|\n" for table in ("o5", "c5", "o6", "c6"))
    records = clean(f"vg|Cup,Final,I,5,6,Larks,0,Owls,0|\nrs|4SSx-1,PASS,,3NN+1|\npn|a,b,c,d|\n{boards}")

    assert list(map(outcome, records)) == [
        ("4SX", "S", 9, -100),
        ("Pass", None, None, 0),
        (None, None, None, None),
        ("3NT", "N", 10, 430),
    ]
    assert [each.players[2] for each in records] == ["a", "", "a", ""]
    assert (records[0].event, records[0].scoring, dict(records[0].tags)["HomeTeam"]) == (
        "Cup",
        "IMP",
        "Larks",
    )


@pytest.mark.parametrize(
    ("numbers", "tables", "tricks"),
    [
        pytest.param("5,9,10", "o5| o9| c9| o10|", [7, 8, 9, 10], id="a gap"),
        pytest.param("31,32,1", "o31| o32| c32| o1|", [7, 8, 9, 10], id="the numbers start again"),
        pytest.param("5,9,10", "o10| c9| o9| o5|", [10, 9, 8, 7], id="another order"),
        pytest.param("2,3,7", "o1|ah|2| o2|ah|3| c2|ah|3| o3|ah|7|", [7, 8, 9, 10], id="qx only counts"),
        pytest.param(
            "4,4,4", "o1|ah|4| o2|ah|4| c1|ah|4| c2|ah|4| o3|ah|4|", [7, 8, None, 9, 10], id="a traveller"
        ),
        pytest.param("5,9,10", "o5| o6| o9| c9| o10|", [7, None, 8, 9, 10], id="a board that is not listed"),
        pytest.param(",,", "o5| o6| c6| o7|", [7, 8, 9, 10], id="no numbers"),
    ],
)
def test_results_go_with_the_listed_board_numbers(numbers, tables, tricks):
    boards = "".join(f"qx|{table}{MD}\n" for table in tables.split())
    records = clean(f"vg|Cup,,I,5,7,,,,|\nrs|1SS=,,2SS=,3SS=,4SS=,|\nbn|{numbers}|\n{boards}")

    assert [each.tricks for each in records] == tricks


@pytest.mark.parametrize(
    "rest",
    [
        pytest.param(f"qx|o1|{MD}qx|o9|{MD}", id="a gap in the numbers"),
        pytest.param(f"qx|o1|{MD}", id="a board that was not recorded"),
        pytest.param(f"bn|1,2|qx|o1|{MD}qx|o3|{MD}", id="other numbers"),
        pytest.param(f"qx|o1|{MD}vg|Plate|qx|o2|{MD}", id="another match"),
    ],
)
def test_a_result_without_its_board_gets_a_warning(rest):
    (first, *others), warnings = read(f"vg|Cup|\nrs|1SS=,,2SS=,PASS|\n{rest}")

    assert (first.tricks, [each.contract for each in others]) == (7, [None] * len(others))
    assert warnings == ["line 2: results that match no board in the file are left out: '2SS=, PASS'"]


@pytest.mark.parametrize(
    ("text", "warning", "tricks"),
    [
        (f"rs|4SS=|\nqx|o1|{MD}{MB}mc|9|", "line 1: board 1: the result is given as 10 tricks here", 9),
        (f"{MD}{MB}\nmc|14|", "line 2: '14' is not a number of tricks", None),
        (f"{MD}{MB}pc|S7|pc|S5|pc|S3|pc|SQ|\nmc|0|", "line 2: the result is given as 0 tricks, but", None),
        (f"{MD}{MB}\n\npc|SA|mc|9|", "line 3: West does not hold SA", 9),
        (f"{MD}\nmb|1S|mb|8S|mb|p|", "line 2: '8S' is not a call", None),
    ],
)
def test_a_contradiction_gets_a_warning_with_its_line(text, warning, tricks):
    [record], [given] = read(text)

    assert (given[: len(warning)], record.tricks) == (warning, tricks)


def test_a_bad_deal_costs_only_its_own_board():
    records, warnings = read(PLAYED_LIN + PLAYED_LIN.replace("SQJT84", "SQJT8") + PLAYED_LIN)

    assert records == [only(PLAYED_LIN)] * 2
    assert warnings == ["line 2: board 1 is left out: South has 12 cards"]


def test_no_auction_is_made_up_to_hold_a_contract():
    record = only(HEAD + '[Contract "4S"][Declarer "S"][Result "9"]')
    [text] = write_lin([record])

    assert "mb|" not in text
    assert only(text) == record


@pytest.mark.parametrize(
    "text",
    [
        pytest.param(f"{VIEWER}lin={quote(EXPLAINED)}", id="encoded"),
        pytest.param(f"{VIEWER}bbo=y&lin={quote_plus(EXPLAINED)}&x=1", id="pluses for spaces"),
        pytest.param(f"{VIEWER}lin={EXPLAINED}", id="not encoded"),
        pytest.param(f"{VIEWER}lin={quote(quote(EXPLAINED))}", id="encoded twice"),
        pytest.param(f"[InternetShortcut]\nURL={VIEWER}lin={quote(EXPLAINED)}\n", id="a shortcut"),
        pytest.param(f'<a href="{VIEWER}bbo=y&amp;lin={quote(EXPLAINED)}">see</a>', id="in a page"),
        pytest.param(f"<a onclick=\"hv_popuplin('{quote(EXPLAINED)}');\">", id="in BBO's results"),
        pytest.param(f"Look ({VIEWER}lin={quote(EXPLAINED)}). Fun!", id="in a sentence"),
    ],
)
def test_a_link_holds_the_same_board(text):
    assert only(text) == only(EXPLAINED)


def test_a_link_may_have_a_parameter_for_each_part():
    hands = "s=sqjt84hak2da5c873&w=s76h654d9763caqt5&n=sak52hq73dk84c962"
    link = f"{VIEWER}{hands}&d=n&v=b&b=13&sn=Sam%2C%20Jr&a=pp1s(five%2B)d{{why}}4sppp&p=s7{{hm}}s5&c=10"
    played, stated = clean(f"{link}\n{VIEWER}{hands}&a=-3nxw")

    assert (played.board, played.deal_text, played.players[2]) == (13, DEAL, "Sam, Jr")
    assert (words(played.calls), words(played.cards)) == ("P P 1S X 4S P P P", "S7 S5")
    assert (played.notes, outcome(played)) == ((CallNote(2, False, "five+"),), ("4S", "S", 10, 620))
    assert outcome(stated) == ("3NTX", "W", None, None)


def test_a_link_that_only_points_to_a_board_is_not_followed():
    with pytest.raises(FormatError, match="no board"):
        read(f"{VIEWER}myhand=M-123-456")


@pytest.mark.parametrize(
    ("heading", "board", "other"),
    [
        ("qx|o8,Bd 8|ah|Board 8|", 8, None),
        ("qx|o1|ah|Board 8|", 8, 1),
        ("qx|o1,Brd. 8|", 8, 1),
        ("qx|o8,Board 3|ah|Board 8|", 8, 3),
        ("ah|Board 3|ah|Board 8|", 8, 3),
        ("qx|o1|ah|Donne 8|", 1, 8),
        ("qx|o1|ah|Finesses, part 2|", 1, None),
        ("bn|8|qx|o1|ah|Board 8|", 8, None),
    ],
)
def test_a_second_number_is_never_passed_over_in_silence(heading, board, other):
    [record], warnings = read(heading + MD)

    expected = f"line 1: board {board}: it is numbered both {other} and {board}, and is read as {board}"
    assert (record.board, warnings) == (board, [expected] if other else [])


def test_another_program_reads_our_names_and_our_prepared_deals():
    record = replace(only(PLAYED), players=("Smith, Jo", "A|B", "Zoë", ""), prepared=True)
    text = "".join(write_lin([record, record]))

    boards = lin.loads(text)

    assert [[board.info[seat] for seat in ("North", "East", "South")] for board in boards] == [
        ["Smith Jo", "A B", "Zoë"]
    ] * 2
    assert [(len(board.auction), len(board.play)) for board in boards] == [(8, 52)] * 2
    assert clean(text) == [record, record]


def test_lin_as_the_first_release_wrote_it_is_still_read():
    record = only(f"pn|Smith&#44; Jo,,,|st||{MD}nt|Prepared deal: unproven|")

    assert (record.players[2], record.prepared) == ("Smith, Jo", True)

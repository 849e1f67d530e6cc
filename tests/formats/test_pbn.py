import io
from dataclasses import replace

import pytest
from endplay.parsers import pbn

from overcall_protocol.formats import CallNote, read_records, write_pbn
from tests.formats.samples import AUCTION, DEAL, HEAD, PLAYED, clean, only, outcome, read, uncommented, words

SECOND = PLAYED.replace('[Board "1"]', '[Board "2"]')


@pytest.mark.parametrize(
    "text",
    [
        pytest.param(PLAYED.lower(), id="lower case"),
        pytest.param(PLAYED.upper(), id="upper case"),
        pytest.param(PLAYED.replace("T", "10"), id="ten"),
        pytest.param(PLAYED.replace("\n", "\n\n"), id="double spaced"),
        pytest.param(PLAYED.replace("\n", " "), id="on one line"),
        pytest.param(PLAYED.replace("\n", " \t\n  "), id="indented"),
        pytest.param(PLAYED.replace("\n", ' ; [Board "9"] {\n'), id="comments to the end of the line"),
        pytest.param(PLAYED.replace("\n", ' {1C ; "\n\n% [Board "9"]} \n'), id="comments over lines"),
        pytest.param(PLAYED.replace("\n", "\n% 7NT {\n"), id="escape lines"),
        pytest.param(PLAYED.replace(' "', "\n“").replace('"]', "”]").replace("\n“", " “"), id="curly quotes"),
        pytest.param(PLAYED.replace("1S", "\x1b[1;31m1S\x1b[0m\x00"), id="colours and padding"),
        pytest.param(PLAYED.replace('"', ""), id="no quotes"),
        pytest.param(PLAYED.replace('[Board "1"]', '[\n Board\n "1"\n]'), id="a tag over lines"),
        pytest.param(PLAYED.replace('"1"]', '"1"'), id="no closing bracket"),
        pytest.param(PLAYED.replace("4S Pass Pass Pass", "4S AP"), id="all pass"),
        pytest.param(PLAYED.replace('Auction "N"]\n', 'Auction "S"]\n- - '), id="hyphens before the dealer"),
        pytest.param(PLAYED.replace("1S ", "1S?! $13 ").replace("S7 ", "S7! =1= "), id="annotations"),
        pytest.param(PLAYED.replace('"10"', '"EW 3 NS 10"'), id="the defenders' tricks"),
        pytest.param(PLAYED.replace('"10"', '"="'), id="a relative result"),
        pytest.param(PLAYED.replace("76.654.9763.AQT5", "-"), id="the fourth hand left out"),
        pytest.param('[Result ""]\n' + PLAYED, id="an empty tag given again"),
        pytest.param(f"Dear all, [see below]\n\n{PLAYED}\nPass it on, 4S was fun.\n", id="text around"),
        pytest.param(f"{{\n{SECOND}\n{SECOND}}}\n{PLAYED}", id="boards inside a comment"),
        pytest.param(f'{PLAYED}[ScoreTable "Names"]\n"a {{ b" 1C\n', id="a table of data"),
    ],
)
def test_a_board_reads_the_same_however_it_is_spelled(text):
    assert uncommented(only(text)) == only(PLAYED)


@pytest.mark.parametrize(
    ("text", "first", "second"),
    [
        pytest.param(f"{PLAYED}{{a}}\n\n{SECOND}", ("a",), (), id="after its board"),
        pytest.param(f"{PLAYED}\n{{a}}\n{SECOND}", (), ("a",), id="before its board"),
        pytest.param(f"{PLAYED}\n{{a}}\n\n{SECOND}\n{{b}}", ("a",), ("b",), id="between empty lines"),
        pytest.param(f"{{a}}\n\n{PLAYED}\n{SECOND}", (), (), id="above the whole file"),
        pytest.param(f"{PLAYED}{{a\n\n[NEXT] b}}{{c}}\n{SECOND}", ("a\n\n[NEXT] b", "c"), (), id="several"),
        pytest.param(f"{PLAYED}{{\n{SECOND}}}\n\n{SECOND}", (), (), id="a hidden board is none"),
    ],
)
def test_a_comment_is_kept_with_its_own_board(text, first, second):
    assert [record.commentary for record in clean(text)] == [first, second]


def test_long_commentary_is_cut_with_a_warning():
    [record], warnings = read(PLAYED + f"{{{'word ' * 2000}}}\n" * 3)

    assert sum(map(len, record.commentary)) == 16_384
    assert warnings == ["line 26: board 1: its commentary is cut to 16,384 characters"]


def test_boards_need_no_empty_line_between_them():
    assert clean(PLAYED + SECOND) == [only(PLAYED), only(SECOND)]


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        (r"say \"hi\" \\ C:\new", r'say "hi" \ C:\new'),
        ('The "Big" One', 'The "Big" One'),
        ("a; {b} [c]", "a; {b} [c]"),
        ("C:\\", "C:\\"),
        ("?", ""),
    ],
)
def test_a_tag_holds_any_text(written, meant):
    assert only(f'[Event "{written}"]\n{HEAD}').event == meant


def test_tags_are_inherited_once_by_one_sign_and_until_further_notice_by_two():
    tags = ['[Event "Cup"][Site "##Oslo"]', '[Event "#"]', "", '[Event "#"][Site "Bergen"]', ""]
    records = clean("\n".join(f"{each}\n{HEAD}" for each in tags))

    assert [each.event for each in records] == ["Cup", "Cup", "", "Cup", ""]
    assert [each.site for each in records] == ["Oslo", "Oslo", "Oslo", "Bergen", ""]


def test_what_is_not_said_stays_unknown():
    record = only(
        '[Board "7"]\n[Deal "W:- AK52.Q73.K84.962 - -"]\n[Contract "4S"][Declarer "S"][Result "10"]'
    )

    assert (record.dealer, record.vulnerable, record.deal, record.score_ns) == (None, None, None, None)
    assert record.deal_text == "N:AK52.Q73.K84.962 - - -"
    assert (record.board_to_play(1).dealer, record.board_to_play(1).vulnerable) == ("S", "both")


def test_an_end_position_is_kept_but_is_no_deal():
    record = only('[Deal "N:.KQ.. .54.. .76.. .32.."]')

    assert (record.deal_text, record.deal) == ("N:.KQ.. .54.. .76.. .32..", None)


def test_play_may_stop_inside_a_trick_and_gives_no_result():
    record = only(HEAD + AUCTION + '[Play "W"]\nS7 S5 S3 SQ\nD6 - - DA\n*')

    assert (words(record.cards), record.tricks) == ("S7 S5 S3 SQ DA D6", None)


@pytest.mark.parametrize(
    ("section", "note"),
    [
        ('1S =1= AP\n[Note "1:five: or more"]', CallNote(0, False, "five: or more")),
        ('1S=1= AP\n[Note "1:Alert. strong"]', CallNote(0, True, "strong")),
        ("1S! AP", CallNote(0, True)),
        ("1S* AP", CallNote(0, True)),
        ('1S =1= AP\n[Play "E"]\n*\n[Note "1:late"]', CallNote(0, False, "late")),
        ('1S =1= AP\n[Note "1:call"]\n[Play "E"]\nS9 =1=\n[Note "1:card"]', CallNote(0, False, "call")),
    ],
)
def test_alerts_and_explanations_stay_with_their_call(section, note):
    record = only(f'{HEAD}[Auction "N"]\n{section}')

    assert (record.notes, record.contract) == ((note,), "1S")


def test_a_ruling_overrides_the_play():
    assert outcome(only(PLAYED.replace('"10"', '"^9"'))) == ("4S", "S", 9, -50)


@pytest.mark.parametrize(
    ("old", "new", "line", "cause", "calls", "cards", "tricks"),
    [
        ('"4S"', '"3NT"', 6, "given as 3NT, but the auction makes it 4S", 8, 52, 10),
        ('"4S"', '"9S"', 6, "'9S' is not a contract", 8, 52, 10),
        ('"10"', '"11"', 7, "given as 11 tricks, but the play gives declarer 10", 8, 52, 10),
        ('"10"]', '"10"][Score "EW 420"]', 7, "given as NS -420, but 4S with 10 tricks is NS 420", 8, 52, 10),
        ('Dealer "N"', 'Dealer "E"', 8, "given as East, but North starts", 8, 52, 10),
        ('Declarer "S"', 'Declarer "E"', 5, "given as East, but the auction makes it South", 8, 52, 10),
        ("4S Pass", "1C Pass", 10, "1C does not outrank 1S", 4, 52, 10),
        ("4S Pass", "4Z Pass", 10, "'4Z' is not a call", 4, 52, 10),
        ("4S Pass", "4S Pass Pass", 10, "the auction is over", 8, 52, 10),
        ("D6 D4 DJ DA", "D6 D4 DJ SQ", 13, "SQ has already been played", 8, 4, 10),
        ("D6 D4 DJ DA", "H6 D4 DJ DA", 13, "West must follow suit", 8, 5, 10),
        ("D6 D4 DJ DA", "DQ D4 DJ DA", 13, "West does not hold DQ", 8, 5, 10),
        ("D6 D4 DJ DA", "D6 - DJ DA", 13, "North's card to trick 2 is not given", 8, 6, 10),
        ("D6 D4 DJ DA", "D6 D4 D1 DA", 13, "'D1' is not a card", 8, 4, 10),
        ("D6 D4 DJ DA", "DA D6 D4 DJ", 13, "in the wrong columns", 8, 52, 10),
    ],
)
def test_a_contradiction_gets_one_warning_with_its_line(old, new, line, cause, calls, cards, tricks):
    [record], [warning] = read(PLAYED.replace(old, new))

    assert warning.startswith(f"line {line}: board 1: ")
    assert cause in warning
    assert (len(record.calls), len(record.cards), outcome(record)) == (calls, cards, ("4S", "S", tricks, 420))


def test_the_lead_shows_when_an_auction_has_lost_its_opening_pass():
    [record], [warning] = read(PLAYED.replace("Pass Pass 1S", "Pass 1S"))

    assert (outcome(record), len(record.cards)) == (("4S", "S", 10, 420), 52)
    assert warning.endswith("the opening lead shows that the auction is wrong")


@pytest.mark.parametrize(
    ("deal", "cause"),
    [
        (DEAL.replace("AK52", "AK5"), "North has 12 cards"),
        (DEAL.replace("AK52", "AK53"), "S3 is in two hands"),
        (DEAL.replace("AK52", "AK5Z"), "'Z' in"),
        (DEAL[:-17], "the deal has 3 hands"),
        (DEAL[2:], "does not start with a seat"),
        (DEAL + '\n"', "the Deal tag"),
    ],
)
def test_a_bad_deal_costs_only_its_own_board(deal, cause):
    warnings = []
    text = f"{PLAYED}\n{SECOND.replace(DEAL, deal)}\n{PLAYED}"

    assert list(read_records(text, warnings.append)) == [only(PLAYED)] * 2
    assert [(warning.line, warning.skipped) for warning in warnings] == [(29, True)]
    assert cause in warnings[0].message.replace("its", "the")


def test_another_board_does_not_take_the_deal_of_the_one_before():
    _, second = clean(f'{PLAYED}\n[Board "2"]\n{AUCTION}')

    assert (second.board, second.deal_text, second.contract) == (2, None, "4S")


@pytest.mark.parametrize("later", ["", "{another comment}\n"])
def test_a_comment_that_is_never_closed_does_not_swallow_the_boards_after_it(later):
    records, warnings = read(f"{PLAYED}{{oops\n\n{SECOND}{later}\n{PLAYED}")

    assert list(map(uncommented, records)) == [only(PLAYED), only(SECOND), only(PLAYED)]
    assert warnings == ["line 25: the comment that starts here is never closed"]


def test_every_line_of_the_export_format_ends_in_crlf_and_another_program_reads_it():
    record = replace(only(PLAYED), prepared=True)
    text = "".join(write_pbn([record, record]))

    assert "% EXPORT\r\n" in text
    assert text.count("\r\n") == text.count("\n") == text.count("\r")
    assert [len(board.play) for board in pbn.load(io.StringIO(text, newline=None))] == [52, 52]


@pytest.mark.parametrize("tag", ['[Score "NS 420"]', '[Result "10"]'])
def test_a_passed_out_board_with_a_result_gets_a_warning(tag):
    [record], [warning] = read(f'{HEAD}[Contract "Pass"]\n{tag}\n')

    assert (record.score_ns, record.tricks) == (0, None)
    assert warning.endswith("but the board was passed out")

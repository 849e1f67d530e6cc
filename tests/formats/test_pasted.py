"""Boards as they come out of mails, web pages, chat and people's typing."""

from urllib.parse import quote

import pytest

from tests.formats.samples import (
    AUCTION,
    DEAL,
    HEAD,
    MB,
    MD,
    PLAYED,
    PLAYED_LIN,
    clean,
    only,
    read,
    uncommented,
    words,
)

VIEWER = "https://www.bridgebase.com/tools/handviewer.html?"
HANDS = "s=sqjt84hak2da5c873&w=s76h654d9763caqt5&n=sak52hq73dk84c962&d=n&v=b"
FIRST, SECOND = (f"{VIEWER}{HANDS}&a=1c(2 or more)p&b={number}" for number in (1, 2))
ENCODED = f"{VIEWER}lin={quote(PLAYED_LIN.strip())}"


@pytest.mark.parametrize(
    "text",
    [
        pytest.param(PLAYED.replace(" ", "\xa0"), id="no-break spaces"),
        pytest.param("".join(f"> > {line}\n" for line in PLAYED.splitlines()), id="quoted in a reply"),
        pytest.param(PLAYED.replace("\n", "<br />\n"), id="a page's source"),
        pytest.param(PLAYED.replace(" QJT84", "\nQJT84"), id="the deal wrapped"),
        pytest.param(PLAYED.replace("Pass Pass 1S Pass", "P-P-1S-P"), id="calls joined by hyphens"),
        pytest.param(PLAYED.replace("S7 S5 S3 SQ", "S7-S5-S3-SQ"), id="cards joined by hyphens"),
        pytest.param(PLAYED.replace("[Play", "Well bid!\n[Play") + "Well played!", id="prose straight after"),
        pytest.param(PLAYED.replace('"None"', '"Nil"'), id="nil"),
        pytest.param(PLAYED.replace('"None"', '"Love all"'), id="love all"),
        pytest.param(PLAYED.replace('"1"', '"Board #1"'), id="a number in words"),
    ],
)
def test_pasted_pbn_reads_like_the_file(text):
    assert only(text) == only(PLAYED)


def test_a_tag_without_its_closing_quote_does_not_take_the_next():
    [record], _ = read(HEAD.replace('"1"]', '"1]').replace('"N"]', '"]'))

    assert (record.deal_text, record.vulnerable) == (DEAL, "none")


@pytest.mark.parametrize(
    ("text", "calls", "cards", "warning"),
    [
        ('[Auction "N"]\n1C - 1S -', "1C", "", "line 6: board 1: '-' is not a call"),
        ('[Auction "N"]\n1C * 1S', "1C", "", "line 6: board 1: '*' is not a call"),
        (AUCTION + '[Play "W"]\nS7 * S5', "P P 1S P 4S P P P", "S7", "line 9: board 1: '*' ends the play"),
    ],
)
def test_nothing_is_dropped_from_a_section_in_silence(text, calls, cards, warning):
    [record], [given] = read(HEAD + text)

    assert (words(record.calls), words(record.cards), given[: len(warning)]) == (calls, cards, warning)


@pytest.mark.parametrize("tags", ['[Declarer "S"][Contract "4SN"]', '[Contract "4SN"][Declarer "S"]'])
def test_two_declarers_get_a_warning(tags):
    [record], [warning] = read(HEAD + tags)

    assert record.declarer == "S"
    assert "the declarer is given both as" in warning


@pytest.mark.parametrize("remark", [":-| ok", "a|b it is", "|no", "x| give up", "x| look at"])
@pytest.mark.parametrize("before", ["mb|1S|", "pc|S5|"])
def test_a_bar_in_a_remark_costs_no_call_or_card(remark, before):
    assert uncommented(only(PLAYED_LIN.replace(before, f"nt|{remark}|{before}"))) == only(PLAYED_LIN)


def test_an_explanation_may_look_like_a_key():
    assert only(f"{MD}mb|1N|an|nt|mb|p|").notes[0].explanation == "nt"


def test_a_comma_in_a_match_name_does_not_shift_its_teams_or_results():
    record = only(f"vg|Cup, Final,Set 2,I,17,18,Larks,0,Owls,0|\nrs|,,4SS-1,|\nqx|o18|{MD}{MB}")

    assert (record.event, record.scoring, record.tricks) == ("Cup, Final", "IMP", 9)
    assert dict(record.tags) == {"HomeTeam": "Larks", "Room": "Open", "Stage": "Set 2", "VisitTeam": "Owls"}


@pytest.mark.parametrize(("title", "number"), [("Lesson 3 - Board 7", 7), ("Rule of 20", None)])
def test_a_title_gives_a_number_only_to_a_board(title, number):
    assert only(f"{MD}ah|{title}|").board == number


@pytest.mark.parametrize(
    "text",
    [
        pytest.param(f"[one]({FIRST}) and [two]({SECOND}), I think (really).", id="Markdown"),
        pytest.param(f"[{FIRST}]({FIRST}) [{SECOND}]({SECOND})", id="the address as the text"),
        pytest.param(f'<a href="{FIRST}">{FIRST}</a> <a href="{SECOND}">{SECOND}</a>', id="in a page"),
        pytest.param(f"| {FIRST} | easy |\n| {SECOND} | hard |", id="in a table"),
        pytest.param(f"{FIRST},{SECOND}", id="in a spreadsheet's row"),
        pytest.param(f"{FIRST} or {SECOND}".replace("https://", ""), id="no scheme"),
        pytest.param(f"{FIRST}]399|300[/hv] {SECOND}]399|300[/hv]".replace(VIEWER, "[hv="), id="a forum"),
    ],
)
def test_each_link_in_a_line_is_read_once(text):
    assert clean(text) == [only(FIRST), only(SECOND)]


def test_a_smile_does_not_end_an_encoded_link():
    lin = PLAYED_LIN.strip().replace("mb|1S|", "nt|:)|mb|1S|")

    assert uncommented(only(f"({VIEWER}lin={quote(lin, safe='()')})")) == only(PLAYED_LIN)


@pytest.mark.parametrize(
    ("own", "other"), [(PLAYED, PLAYED_LIN), (PLAYED, FIRST), (PLAYED, ENCODED), (PLAYED_LIN, ENCODED)]
)
def test_a_board_in_a_second_format_is_not_lost_in_silence(own, other):
    records, [warning] = read(f"Two boards\n{other}\n\n{own}")

    assert records == [only(own)]
    assert warning.startswith("line 2: a board is left out: it is not in the format of the rest")

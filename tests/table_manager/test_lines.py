"""Each line is written in one way, and read in many."""

import json
import re
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from overcall_protocol.rules import CALLS, PACK, Card, Hand, Seat, Vulnerability, parse_call
from overcall_protocol.wire import table_manager as tm

N, E, S, W = Seat
HAND = Hand.parse("AK52.Q73..T98642")
WRITTEN = [
    (tm.Connecting("A team", N), 'Connecting "A team" as North using protocol version 18'),
    (tm.Connecting("", None), 'Connecting "" as ANYPL using protocol version 18'),
    (tm.Seated(W, "A team"), 'West ("A team") seated'),
    (tm.Ready(E, tm.Stage.TEAMS), "East ready for teams"),
    (tm.Teams("Us", "Them"), 'Teams : N/S : "Us" E/W : "Them"'),
    (tm.Ready(E, tm.Stage.START), "East ready to start"),
    (tm.Signal.START_OF_BOARD, "Start of board"),
    (tm.Ready(S, tm.Stage.DEAL), "South ready for deal"),
    (tm.NewBoard(1, N, Vulnerability.NONE), "Board number 1. Dealer North. Neither vulnerable."),
    (tm.NewBoard(2, W, Vulnerability.NS), "Board number 2. Dealer West. N/S vulnerable."),
    (tm.NewBoard(0, S, Vulnerability.EW), "Board number 0. Dealer South. E/W vulnerable."),
    (tm.NewBoard(104, E, Vulnerability.BOTH), "Board number 104. Dealer East. Both vulnerable."),
    (tm.Ready(S, tm.Stage.CARDS), "South ready for cards"),
    (tm.Cards(S, HAND), "South's cards : S A K 5 2. H Q 7 3. D -. C T 9 8 6 4 2."),
    (tm.Called(N, parse_call("P")), "North passes"),
    (tm.Called(N, parse_call("X")), "North doubles"),
    (tm.Called(N, parse_call("XX"), alert=True), "North redoubles Alert."),
    (tm.Called(N, parse_call("1NT")), "North bids 1NT"),
    (tm.Called(N, parse_call("2C"), True, "strong"), "North bids 2C Alert. strong"),
    (tm.Called(N, parse_call("2H"), False, "weak"), "North bids 2H Infos. weak"),
    (tm.ReadyForCall(N, E), "North ready for East's bid"),
    (tm.ToLead(W), "West to lead"),
    (tm.ToLead(None), "Dummy to lead"),
    (tm.Played(W, Card.parse("HT")), "West plays TH"),
    (tm.ReadyForCard(N, W, 13), "North ready for West's card to trick 13"),
    (tm.ReadyForCard(N, None, 1), "North ready for dummy's card to trick 1"),
    (tm.Ready(N, tm.Stage.DUMMY), "North ready for dummy"),
    (tm.Cards(None, HAND), "Dummy's cards : S A K 5 2. H Q 7 3. D -. C T 9 8 6 4 2."),
    (tm.Signal.ILLEGAL_BID, "Illegal bid"),
    (tm.Signal.ILLEGAL_CARD, "Illegal card"),
    (tm.Signal.END_OF_SESSION, "End of session"),
]


@pytest.mark.parametrize(("line", "text"), WRITTEN, ids=[text for _, text in WRITTEN])
def test_a_line_has_one_spelling_and_is_read_in_any_case_and_spacing(line, text):
    assert tm.write_line(line) == text.encode() + b"\r\n"
    assert tm.read_line(text) == line
    for sloppy in (text.upper(), text.lower(), f" {text.replace(' ', '  ')}\t", text.rstrip(".") + "."):
        assert re.sub("[ .]", "", str(tm.read_line(sloppy)).lower()) == re.sub("[ .]", "", text.lower())


def test_the_timing_line_keeps_its_shape():
    assert str(tm.Timing((75, 683), (78, 623))) == (
        "Timing - N/S : this board  01:15,  total  0:11:23.  E/W : this board  01:18,  total  0:10:23."
    )
    assert "this board  99:59,  total  27:46:40." in str(tm.Timing((100_000, 100_000)))
    assert tm.read_line("TIMING - anything at all") == tm.Timing()


def in_the_reports_words(line):
    match line:
        case tm.Ready():
            return f"ready_{line.stage.name.lower()}"
        case tm.ReadyForCall():
            return f"ready_bid {line.caller}"
        case tm.Played():
            return f"card {line.card}"
    remark = " alert" if line.alert else " info" if line.explanation else ""
    return f"call {str(line.call).replace('P', 'Pass')}{remark}"


@pytest.mark.parametrize(
    ("text", "meant"), json.loads(Path(__file__).with_name("full-stops.json").read_text())["accept"]
)
def test_the_reported_spellings_are_read(text, meant):
    assert in_the_reports_words(tm.read_line(text)) == meant


@pytest.mark.parametrize(
    ("data", "line"),
    [
        (b"North bids 1H.Infos.five or more\n", tm.Called(N, parse_call("1H"), False, "five or more")),
        (b"North bids 1nAlert.\r\n", tm.Called(N, parse_call("1NT"), True)),
        (b"North bids 2CStrong, forcing", tm.Called(N, parse_call("2C"), False, "Strong, forcing")),
        (b"North passes. Alert. Infos. forcing", tm.Called(N, parse_call("P"), True, "forcing")),
        (b"North bids 2C Alert. tr\xe8s\x1bfort\r\n", tm.Called(N, parse_call("2C"), True, "très fort")),
        ("North bids 2C Alert. 4+ ♥\r\n".encode(), tm.Called(N, parse_call("2C"), True, "4+ ♥")),
        (b"North plays 2S. Lead a heart, partner", tm.Played(N, Card.parse("S2"))),
        (b"North plays 10H\0\r\n", tm.Played(N, Card.parse("HT"))),
        (b"\xef\xbb\xbfNorth ready for teams", tm.Ready(N, tm.Stage.TEAMS)),
        (b'Connecting "a "b" c" as anypl using protocol version 18 (x)', tm.Connecting('a "b" c', None)),
        (b"North Our Team seated", tm.Seated(N, "Our Team")),
        (b'Teams : N/S : "Us". E/W : "Them".', tm.Teams("Us", "Them")),
        (b"North's cards: S AK52. H Q 7 3. D . C 10 9 8 6 4 2", tm.Cards(N, HAND)),
    ],
)
def test_other_spellings(data, line):
    assert tm.read_line(tm.line_text(data)) == line


@pytest.mark.parametrize(
    "text",
    [
        *(
            "",
            "GET / HTTP/1.1",
            "North",
            "North bids",
            "North bids 8C",
            "North bids 1X",
            "North plays 1S",
        ),
        *("North plays", "Dummy passes", "North's cards : S A. H -. D -. C -.", "North is already seated"),
        *("North not seated", "Board number x. Dealer North. Both vulnerable.", "North paſſes"),
        "North ready for East's card to trick " + "9" * 4000,
    ],
    ids=lambda text: text[:40],
)
def test_what_is_no_line_is_refused_in_a_short_message(text):
    with pytest.raises(tm.GarbledLineError) as refused:
        tm.read_line(text)

    assert len(str(refused.value)) < 200


@given(
    st.lists(st.sampled_from([word for _, text in WRITTEN for word in text.split()]) | st.text(), max_size=9)
)
def test_any_words_are_read_or_refused(words):
    try:
        line = tm.read_line(tm.line_text(" ".join(words).encode()))
    except tm.GarbledLineError:
        return
    assert isinstance(line, tm.Line)


@given(st.text() | st.text('"＂\r\n\x85\u2028 ♠é'), st.sampled_from(CALLS), st.booleans())
def test_nobodys_words_can_add_a_line_or_end_a_name(text, call, alert):
    lines = {tm.Teams(text, text): 4, tm.Seated(N, text): 2, tm.Called(N, call, alert, text): 0}

    for line, quotes in (lines | {tm.Refusal(text): 0}).items():
        written = tm.write_line(line)
        assert re.fullmatch(rb"[ -~]*\r\n", written)
        assert written.count(b'"') == quotes
    assert tm.read_line(str(tm.Called(N, call, alert, text))).call == call


def test_text_is_sent_as_the_nearest_ascii():
    assert str(tm.Teams('Zoë "Z"', "李")) == """Teams : N/S : "Zoe 'Z'" E/W : "?\""""
    assert str(tm.Called(N, parse_call("2D"), True, "≥5 ♥\ufe0f, 6–9")) == "North bids 2D Alert. >=5 H, 6-9"


def test_every_call_and_card_comes_back_as_it_went():
    lines = [*(tm.Called(E, call) for call in CALLS), *(tm.Played(E, card) for card in PACK)]

    assert [tm.read_line(str(line)) for line in lines] == lines

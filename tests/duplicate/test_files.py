import csv
import io

import pytest

from overcall_protocol.formats import read_records
from overcall_server.duplicate.files import event_pbn, results_csv, standings_csv
from overcall_server.duplicate.spreadsheet import write_csv
from tests.dealing.event_forgeries import RULINGS, cut_short
from tests.dealing.signed_events import MITCHELL, TEAMS, make_event
from tests.duplicate.published import publish
from tests.support.command import overcall

DIRECTED = make_event(rulings=RULINGS)
EVENTS = {
    "with rulings": DIRECTED,
    "cross-IMPs": make_event(MITCHELL),
    "teams": make_event(TEAMS),
    "cut short": make_event(ending=cut_short),
    "a table never began": make_event(
        ending=lambda _, table: ("", "time") if table == 1 else ("P P P P", None)
    ),
}


def rows(text, delimiter=","):
    assert text.startswith("\ufeff")
    return list(csv.reader(io.StringIO(text[1:], newline=""), delimiter=delimiter))


def pbn(event, **options):
    return "".join(event_pbn(*publish(event, **options)))


@pytest.fixture
def verify(tmp_path):
    def run(text):
        (tmp_path / "event.pbn").write_text(text, encoding="utf-8")
        return overcall("verify", tmp_path / "event.pbn")

    return run


def test_standings_of_pairs():
    assert standings_csv(publish(make_event(revealed=1)).view).split("\r\n") == [
        "\ufeffField,Place,Pair,Player 1,Player 2,Percentage,Matchpoints,Boards,Deals",
        "All,1,1,P1A,P1B,100.0,2.0,1,verifiable",
        "All,1,4,P4A,P4B,100.0,2.0,1,verifiable",
        "All,3,2,P2A,P2B,0.0,0.0,1,verifiable",
        "All,3,3,P3A,P3B,0.0,0.0,1,verifiable",
        "All,,5,P5A,P5B,,0.0,0,verifiable",
        "",
    ]


def test_standings_of_teams_on_uploaded_deals():
    published = publish(make_event(TEAMS, revealed=1), prepared=4)

    heading, winners, losers, _ = rows(standings_csv(published.view))

    assert heading[:4] + heading[7:] == [
        "Place",
        "Team",
        "Name",
        "Player 1",
        "Victory points",
        "Net IMPs",
        "Boards",
        "Deals",
    ]
    assert winners == ["1", "1", "TEAM 1", "P1A", "P1B", "P2A", "P2B", "10.86", "1.0", "1", "unproven"]
    assert losers[7:9] == ["9.14", "-1.0"]


def test_results_have_a_row_for_each_table_with_its_adjusted_score():
    view, travellers, *_ = publish(DIRECTED)

    heading, *lines = rows(results_csv(view, travellers))

    assert len(lines) == 12
    assert {name: cell for name, cell in zip(heading, lines[1], strict=True) if cell} == {
        **{"Board": "1", "Round": "1", "Table": "2", "Pair NS": "3", "Pair EW": "4"},
        **{"North": "P3A", "East": "P4A", "South": "P3B", "West": "P4B"},
        **{"Contract": "3NT", "Declarer": "N", "End": "claim", "Tricks": "9", "Score NS": "400"},
        **{"Adjusted percentage NS": "60", "Adjusted percentage EW": "40"},
        **{"Matchpoints NS": "1.2", "Matchpoints EW": "0.8", "Deals": "verifiable"},
    }
    assert lines[2][heading.index("Score NS")] == "-430"
    assert lines[9][heading.index("Adjusted score NS")] == "0"


@pytest.mark.parametrize(
    "name",
    [
        *(
            "=1+1",
            "+x",
            "-x",
            "@x",
            "\uff1d1+1",
            "\uff0bx",
            "\uff0dx",
            "\uff20x",
            "\u2212x",
            "\u200b=1",
            '"=1+1"',
        ),
        *("#N/A", "007", "1e5", "50%", "$5", "(3)", "\uff11\uff12", "TRUE", "wahr"),
        *(
            "1-2",
            "1/2",
            "3.4.",
            "10:30",
            "5 pm",
            "May 1",
            "MARCH1",
            "Sept 2",
            "Monday, May 4, 2026",
            "5 Mai",
            "2026年1月",
            "2026-01-31T10:00",
        ),
    ],
    ids=ascii,
)
def test_a_name_that_a_spreadsheet_would_work_out_is_marked_as_text(name):
    assert rows(write_csv([[name]])) == [[f"'{name}"]]


@pytest.mark.parametrize(
    "name",
    [
        "Smith, J",
        'Al "Ace"',
        "a; b",
        "Zoë 张",
        "Anne-Marie",
        "x=1",
        "May",
        "Mark 2",
        "Bot 3",
        "A1",
        "4S",
        "2H",
        "1NTX",
        "D5",
    ],
    ids=ascii,
)
def test_other_text_and_numbers_are_left_as_they_are(name):
    assert rows(write_csv([[name, -50, -0.5, None]])) == [[name, "-50", "-0.5", ""]]


@pytest.mark.parametrize("delimiter", [",", ";"])
def test_no_name_becomes_a_formula_in_any_file_even_where_semicolons_part_the_columns(delimiter):
    for event in (DIRECTED, EVENTS["teams"]):
        view, travellers, *_ = publish(event, name=lambda _: '=a;=b;"=c; @d,=e')

        texts = standings_csv(view), results_csv(view, travellers)

        cells = [cell for text in texts for row in rows(text, delimiter) for cell in row]
        assert any("=a" in cell for cell in cells)
        assert [cell for cell in cells if cell.lstrip(' "').startswith(("=", "@"))] == []


@pytest.mark.parametrize("name", EVENTS)
def test_an_event_s_pbn_holds_its_transcript_once_and_verifies_as_a_whole(verify, name):
    from endplay.parsers import pbn as endplay

    text = pbn(EVENTS[name], name=lambda each: f'"{each}"] Zoë')

    ran = verify(text)

    games = 8 if name in ("teams", "cut short") else 4 if name == "cross-IMPs" else 12
    assert len(list(read_records(text, pytest.fail))) == len(endplay.loads(text)) == games
    assert text.count("[OvercallTranscript1 ") == 1
    assert (ran.status, ran.err) == (0, "")
    assert "the ranking is right" in ran.out


def test_a_game_has_the_event_s_tags():
    pairs = list(read_records(pbn(DIRECTED), pytest.fail))[1]
    teams = list(read_records(pbn(EVENTS["teams"]), pytest.fail))[1]

    assert (pairs.event, pairs.scoring, pairs.score_ns) == ("TITLE", "MP;MP1", 400)
    assert dict(pairs.tags) == {
        **{"Competition": "Pairs", "Round": "1", "Table": "2", "PairNS": "3", "PairEW": "4"},
        **{"AdjustedScore": "NS 60% EW 40%", "ScoreMP": "NS 1.2 EW 0.8"},
    }
    assert dict(teams.tags) == {
        **{"Competition": "Teams", "Round": "1", "Table": "2", "PairNS": "3", "PairEW": "2"},
        **{"Room": "Closed", "HomeTeam": "TEAM 1", "VisitTeam": "TEAM 2", "ScoreIMP": "NS -1 EW 1"},
    }


def test_uploaded_deals_are_labelled_unproven(verify):
    text = pbn(EVENTS["a table never began"], prepared=6)

    assert [record.prepared for record in read_records(text, pytest.fail)] == [True] * 12
    assert verify(text).status == 3

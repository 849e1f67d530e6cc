import csv
import io
from dataclasses import replace

import pytest

from overcall_protocol.formats import read_records
from overcall_server.duplicate.files import deals_pbn, event_pbn, results_csv, standings_csv
from overcall_server.duplicate.spreadsheet import write_csv
from tests.dealing.event_forgeries import RULINGS, cut_short
from tests.dealing.signed_events import MITCHELL, TEAMS, make_event
from tests.duplicate.directed_events import PLANS, directed
from tests.duplicate.published import CLUB, publish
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
    occasion = "verifiable,TITLE,event-3f79bb7b435b,2026-03-17"

    assert standings_csv(publish(make_event(revealed=1)).report, CLUB).split("\r\n") == [
        "\ufeffField,Place,Pair,Player 1,Player 2,Percentage,Matchpoints,Boards,Deals,"
        "Event,Event key,Date,Player 1 id,Player 2 id,"
        "Movement,Penalty,Boards missed,Handicap,Score with handicap,Place with handicap",
        f"All,1,1,P1A,P1B,100.0,2.0,1,{occasion},p1a,p1b,Howell,,,,,",
        f"All,1,4,P4A,P4B,100.0,2.0,1,{occasion},p4a,p4b,Howell,,,,,",
        f"All,3,2,P2A,P2B,0.0,0.0,1,{occasion},p2a,p2b,Howell,,,,,",
        f"All,3,3,P3A,P3B,0.0,0.0,1,{occasion},p3a,p3b,Howell,,,,,",
        f"All,,5,P5A,P5B,,0.0,0,{occasion},p5a,p5b,Howell,,,,,",
        "",
    ]


def test_a_shared_place_has_the_ids_of_both_players():
    heading, *lines = rows(standings_csv(publish(DIRECTED).report))

    [pair] = [dict(zip(heading, line, strict=True)) for line in lines if line[2] == "3"]
    assert (pair["Player 2"], pair["Player 2 id"]) == ("P3B / SUB", "p3b / sub")


def test_standings_of_teams_on_uploaded_deals():
    published = publish(make_event(TEAMS, revealed=1), prepared=4)

    heading, winners, losers, _ = rows(standings_csv(published.report))

    assert heading[:4] + heading[7:11] == [
        "Place",
        "Team",
        "Name",
        "Player 1",
        "Victory points",
        "Net IMPs",
        "Boards",
        "Deals",
    ]
    assert dict(zip(heading, winners, strict=True))["Player 4 id"] == "p2b"
    assert winners[:11] == ["1", "1", "TEAM 1", "P1A", "P1B", "P2A", "P2B", "10.86", "1.0", "1", "unproven"]
    assert losers[7:9] == ["9.14", "-1.0"]


def test_results_have_a_row_for_each_table_with_its_adjusted_score():
    heading, *lines = rows(results_csv(publish(DIRECTED).report, CLUB))

    assert len(lines) == 12
    assert {name: cell for name, cell in zip(heading, lines[1], strict=True) if cell} == {
        **{"Board": "1", "Round": "1", "Table": "2", "Pair NS": "3", "Pair EW": "4"},
        **{"North": "P3A", "East": "P4A", "South": "P3B", "West": "P4B"},
        **{"Contract": "3NT", "Declarer": "N", "End": "claim", "Tricks": "9", "Score NS": "400"},
        **{"Adjusted percentage NS": "60", "Adjusted percentage EW": "40"},
        **{"Matchpoints NS": "1.2", "Matchpoints EW": "0.8", "Deals": "verifiable"},
        **{"Event": "TITLE", "Event key": "event-3f79bb7b435b", "Date": "2026-03-17"},
        **{"North id": "p3a", "East id": "p4a", "South id": "p3b", "West id": "p4b"},
        "Adjustment": "NS 60% EW 40%",
    }
    assert lines[2][heading.index("Score NS")] == "-430"
    assert lines[9][heading.index("Adjusted score NS")] == "0"


def named_rows(text):
    return list(csv.DictReader(io.StringIO(text[1:], newline="")))


@pytest.mark.parametrize("name", PLANS)
def test_the_standings_are_those_that_were_signed_with_and_without_handicaps(name):
    event = directed(name)

    lines = {
        int(row.get("Pair") or row["Team"]): row for row in named_rows(standings_csv(publish(event).report))
    }

    unit = next(each for each in ("Victory points", "Percentage", "IMPs") if each in lines[1])
    columns = {"rank": ("Place", unit), "handicapped": ("Place with handicap", "Score with handicap")}
    signed = [words for words in map(str.split, event.ranking.splitlines()) if words[0] in columns]
    assert len(signed) == 2 * len(lines)
    for keyword, _, place, entry, score in signed:
        assert [float(lines[int(entry)][each]) for each in columns[keyword]] == [int(place), float(score)]
    assert {entry: row["Penalty"] for entry, row in lines.items() if row["Penalty"]} == {3: "1.5"}
    assert lines[5]["Handicap"] == "40.0"
    if "Pair" in lines[2]:
        assert [lines[2][each] for each in ("Player 1", "Boards missed", "Handicap")] == ["LOU", "3", "2.0"]
    else:
        assert (lines[1]["Player 3"], lines[1]["Boards missed"]) == ("P2A / LOU", "")


@pytest.mark.parametrize(("name", "late_pair"), [("Swiss pairs", 2), ("Swiss pairs", 8), ("Swiss teams", 2)])
def test_the_rounds_of_a_swiss_add_up_to_its_standings(name, late_pair):
    lines = named_rows(standings_csv(publish(directed(name, late_pair)).report))

    met = {
        (row.get("Pair") or row["Team"], at): row[f"Round {at} opponent"] for row in lines for at in (1, 2, 3)
    }

    for row in lines:
        won = [float(each) for at in (1, 2, 3) if (each := row[f"Round {at} victory points"])]
        total = 3 * sum(won) / len(won) - float(row["Penalty"] or 0)
        assert float(row["Victory points"]) == pytest.approx(total, abs=0.0051)
    assert all(met[other, at] == entry for (entry, at), other in met.items() if other.isdigit())
    absences = sorted(each for each in met.values() if not each.isdigit())
    assert absences == (["bye", "late"] if late_pair == 8 else ["bye"] * 3)


def test_the_results_spell_out_each_ruling_that_stands():
    lines = named_rows(results_csv(publish(directed("one-winner Mitchell", 8)).report))

    columns = (
        "Board",
        "Adjusted score NS",
        "Adjusted percentage NS",
        "Adjusted percentage EW",
        "Adjustment",
        "Notes",
    )
    assert [[row[each] for each in columns] for row in lines if row["Adjustment"] or row["Notes"]] == [
        ["1", "", "", "", "NS 70%:400 30%:-50", ""],
        ["1", "", "60", "", "NS 60% EW 50%:-430 50%:100", ""],
        ["2", "", "100", "5", "NS 100% EW 5%", ""],
        [
            "3",
            "",
            "",
            "",
            "",
            "The director took back 2 calls or cards. The director ruled on a claim: 7 tricks",
        ],
        ["5", "", "60", "40", "NS 60% EW 40%", ""],
        ["6", "", "50", "50", "NS 50% EW 50%", ""],
    ]
    assert [row["Board"] for row in lines if "LOU" in (row["North"], row["East"])] == ["4", "5", "6"]


@pytest.mark.parametrize(("name", "late_pair"), [*((name, 2) for name in PLANS), ("Swiss pairs", 8)])
def test_the_pbn_of_each_form_with_every_ruling_verifies(verify, name, late_pair):
    from endplay.parsers import pbn as endplay

    text = pbn(directed(name, late_pair))

    ran = verify(text)

    assert (ran.status, ran.err) == (0, "")
    assert "the ranking is right" in ran.out
    assert len(endplay.loads(text)) == text.count("[Board ")
    assert '[AdjustedScore "NS 70%:400 30%:-50"]' in text


def test_the_pbn_of_uploaded_deals_has_the_rulings_although_it_has_no_transcript():
    games = read_records(pbn(directed("Swiss pairs"), prepared=6), pytest.fail)

    notes = [value for game in games for tag, value in game.tags if tag.startswith(("About", "Description"))]

    counts = {
        "Penalty of 1.5 victory points": 1,
        "Came late": 1,
        "Bye in": 3,
        "With a handicap": 7,
        "a claim: 7": 1,
    }
    assert {words: sum(words in note for note in notes) for words in counts} == counts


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
        report = publish(event, name=lambda _: '=a;=b;"=c; @d,=e').report

        texts = standings_csv(report), results_csv(report)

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


@pytest.mark.parametrize(("name", "cell"), [("=1+1", "'=1+1"), ("<b>é & '", "<b>é & '")], ids=ascii)
@pytest.mark.parametrize("event", ["with rulings", "teams"])
def test_a_name_stays_text_in_csv_and_pbn(event, name, cell):
    published = publish(EVENTS[event], name=lambda _: name)

    for write, player in ((standings_csv, "Player 1"), (results_csv, "North")):
        heading, *lines = rows(write(published.report))
        assert {line[heading.index(column)] for line in lines for column in (player, "Event")} == {cell}
    games = list(read_records("".join(event_pbn(*published)), pytest.fail))
    deals = list(read_records("".join(deals_pbn(published.report, replace(CLUB, name=name))), pytest.fail))
    assert {text for game in games for text in (game.event, *game.players)} == {name}
    assert {text for game in deals for text in (game.event, game.site)} == {name}


def test_the_deals_have_one_game_for_each_board_that_was_begun():
    from endplay.parsers import pbn as endplay

    event = make_event(ending=lambda board, _: ("", "time") if board == 4 else ("P P P P", None))

    text = "".join(deals_pbn(publish(event).report, CLUB))

    games = endplay.loads(text)
    assert [(game.board_num, game.deal.to_pbn()) for game in games] == [
        (board, str(event.games[board, 1].deal)) for board in (1, 2, 3, 5, 6)
    ]
    assert {(game.info.Site, game.info.Date) for game in games} == {("Harbour Bridge Club", "2026.03.17")}
    assert "P1A" not in text


def test_games_are_dated_in_the_club_s_time_zone():
    text = "".join(event_pbn(*publish(DIRECTED), CLUB))

    assert {game.date for game in read_records(text, pytest.fail)} == {"2026.03.17"}


def test_a_game_has_the_event_s_tags():
    pairs = list(read_records(pbn(DIRECTED), pytest.fail))[1]
    teams = list(read_records(pbn(EVENTS["teams"]), pytest.fail))[1]

    assert (pairs.event, pairs.scoring, pairs.score_ns) == ("TITLE", "MP;MP1", 400)
    assert dict(pairs.tags) == {
        **{"Competition": "Pairs", "Round": "1", "Table": "2", "PairNS": "3", "PairEW": "4"},
        **{"AdjustedScore": "NS 60% EW 40%", "ScoreMP": "NS 1.2 EW 0.8", "Movement": "Howell"},
    }
    assert dict(teams.tags) == {
        **{"Competition": "Teams", "Round": "1", "Table": "2", "PairNS": "3", "PairEW": "2"},
        **{"Room": "Closed", "HomeTeam": "TEAM 1", "VisitTeam": "TEAM 2", "ScoreIMP": "NS -1 EW 1"},
        "Movement": "round robin",
    }


def test_uploaded_deals_are_labelled_unproven(verify):
    text = pbn(EVENTS["a table never began"], prepared=6)

    assert [record.prepared for record in read_records(text, pytest.fail)] == [True] * 12
    assert verify(text).status == 3

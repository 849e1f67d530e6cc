import random
from dataclasses import replace
from itertools import islice, product

import pytest

from overcall_protocol.duplicate.movements import Plan, arrange
from overcall_protocol.formats import read_records
from overcall_server.duplicate.exports.report import report_of
from overcall_server.duplicate.exports.usebio import usebio_xml
from tests.dealing.signed_events import TEAMS, adjustment, make_event, substitution
from tests.duplicate.directed_events import directed
from tests.duplicate.published import CLUB, held_at_random, publish
from tests.duplicate.random_events import FORMS, random_events
from tests.duplicate.results_site import ResultsSite, children, noted, text

REAL_FILES = ("howell-with-sit-out.xml", "mitchell.xml")
PLANS = {
    "a Howell with a sit-out": Plan("matchpoints", "howell", 9, 5, 2),
    "a Mitchell": Plan("matchpoints", "mitchell", 10, 3, 2),
    "a Mitchell with a sit-out": Plan("matchpoints", "mitchell", 9, 3, 2),
    "cross-IMPs, one winner": Plan("cross_imps", "howell", 7, 3, 2),
    "cross-IMPs, two winners": Plan("cross_imps", "mitchell", 6, 3, 2),
    "four teams": Plan("teams", "round_robin", 8, 3, 2),
    "five teams": Plan("teams", "round_robin", 10, 3, 2),
}
RULINGS = (
    adjustment(1, 1, 2, "average 60 40"),
    adjustment(2, 2, 1, "score -100"),
    adjustment(5, 5, 3, "average 60 60"),
    adjustment(5, 5, 1, "average 40 50"),
)


def assorted(board, table):
    if (board, table) == (3, 1):
        return "1C P", "time"
    if (board, table) == (4, 2):
        return "P P P P", None
    chance = random.Random(100 * board + table)
    return chance.choice(("3NT P P P", "P 4S P P P", "2H X P P P", "1D X XX P P P")), chance.randint(7, 10)


def evening(name):
    return make_event(arrange(PLANS[name]).text, rulings=RULINGS, ending=assorted)


def site_with(report, *club):
    return ResultsSite("".join(usebio_xml(report, *club)).encode())


def fields(node):
    named = (each.nodeName for each in node.childNodes if each.nodeType == each.ELEMENT_NODE)
    return {name: text(node, name) for name in named if name != "LIN_DATA"}


@pytest.mark.parametrize("name", PLANS)
def test_a_site_gets_our_points_and_ranking_from_the_traveller_lines(name):
    report = publish(evening(name)).report

    site = site_with(report)

    assert site.recomputed == site.published
    assert site.published.ranking == {each.entry: (each.place, each.score) for each in report.view.standings}
    assert text(site.event, "WINNER_TYPE") == ("2" if PLANS[name].movement == "mitchell" else "1")
    assert {"A6040", "A5050", "A6060", "-100", "0"} <= set(site.texts("SCORE"))


@pytest.mark.parametrize(("form", "movement"), FORMS)
def test_a_site_ranks_random_events_with_every_ruling_as_the_second_scorer_does(form, movement):
    heading = f"overcall/2 terms\nform {form}\nmovement {movement}\n"
    reports = (
        (each, report_of(held_at_random(each))) for each in random_events() if each.terms.startswith(heading)
    )
    scored = list(islice(((each, report) for each, report in reports if report.scored), 8))

    for event, report in scored:
        site = site_with(report)
        sheet = site.recomputed
        assert sheet == site.published
        assert {"rank": sheet.ranking, "handicapped": sheet.handicapped} == {
            keyword: {
                int(words[3]): (int(words[2]), float(words[4]))
                for words in map(str.split, event.ranking)
                if words[0] == keyword and words[2] != "-"
            }
            for keyword in ("rank", "handicapped")
        }
    assert len(scored) == 8


@pytest.mark.parametrize(
    ("name", "late_pair", "kind", "winners"),
    [
        ("Swiss pairs", 2, "SWISS_PAIRS", "1"),
        ("Swiss pairs", 8, "SWISS_PAIRS", "1"),
        ("Swiss teams", 2, "SWISS_TEAMS", "1"),
        ("one-winner Mitchell", 8, "PAIRS", "1"),
        ("cross-IMPs", 8, "PAIRS", "2"),
    ],
)
def test_each_form_with_a_late_pair_and_every_ruling(name, late_pair, kind, winners):
    site = site_with(publish(directed(name, late_pair)).report)

    assert site.recomputed == site.published
    assert (site.event.getAttribute("EVENT_TYPE"), text(site.event, "WINNER_TYPE")) == (kind, winners)
    assert site.published.handicapped[5][0] == 1
    assert site.texts("ADJUSTMENT") == ["-1.5"]
    # A team keeps the earlier boards, and the late pair did not play more than those.
    assert ("LOU" in site.texts("PLAYER_NAME")) == (kind != "SWISS_TEAMS")


@pytest.mark.parametrize(
    ("name", "weighted", "split"), [("one-winner Mitchell", "A8825", "A6938"), ("cross-IMPs", "400", "430")]
)
def test_a_score_that_usebio_cannot_hold_is_the_nearest_that_it_can_and_a_note(name, weighted, split):
    site = site_with(publish(directed(name)).report)

    lines = [(text(line, "SCORE"), text(line, "NOTES")) for line in site.all("TRAVELLER_LINE")]

    # The side with 60 % keeps its own higher average (Law 12C2c).
    late = "Played before pair 2 came, and an average for them"
    assert [each for each in lines if each[1] not in (None, late)] == [
        (weighted, "Adjusted score: NS 70%:400 30%:-50"),
        (split, f"Adjusted score: NS 60% EW 50%:-430 50%:100. {late}"),
        ("A9905", "Adjusted score: NS 100% EW 5%"),
        ("-100", "The director took back 2 calls or cards. The director ruled on a claim: 7 tricks"),
        ("A6040", "Adjusted score: NS 60% EW 40%"),
        ("A5050", "Adjusted score: NS 50% EW 50%"),
    ]


def test_a_late_pair_is_not_credited_with_the_boards_of_those_before_it():
    site = site_with(publish(directed("one-winner Mitchell")).report)

    late = site.entries[2]

    assert [text(player, "PLAYER_NAME") for player in children(late, "PLAYER")] == ["LOU", "MAX"]
    assert (text(late, "BOARDS_PLAYED"), text(late, "HANDICAP")) == ("3", "2")
    assert text(late, "NOTES").startswith("Came late, and has an average on boards 1-3. With a handicap of 2")
    assert [site.published.points[board, 2] for board in (1, 2, 3)] == [2, 2, 2]


def test_a_swiss_names_its_scale_and_each_bye():
    site = site_with(publish(directed("Swiss teams")).report)

    byes = {
        (int(bye[1]), team)
        for team, each in site.entries.items()
        if (bye := noted(each, r"Bye in round (\d)"))
    }

    assert byes == set(product((1, 2, 3), site.entries)) - site.published.matches.keys()
    assert len(byes) == 3
    assert text(site.event, "NOTES").startswith("Victory points by the WBF's continuous scale")


def test_the_site_notices_a_wrong_score():
    data = "".join(usebio_xml(publish(evening("a Mitchell")).report)).replace(">-100<", ">2000<", 1)

    site = ResultsSite(data.encode())

    assert site.recomputed.points != site.published.points
    assert site.recomputed.ranking != site.published.ranking


def test_the_site_agrees_with_a_real_program_on_every_board_that_has_all_its_results(corpus):
    site = ResultsSite((corpus / "data/usebio/mitchell.xml").read_bytes())
    [unplayed] = [line for line in site.all("TRAVELLER_LINE") if text(line, "CONTRACT") == "NP"]

    ours, theirs = site.recomputed.points, site.published.points

    differing = {board for board, pair in theirs if ours[board, pair] != theirs[board, pair]}
    assert len(theirs) == 676
    assert differing <= {int(text(unplayed.parentNode, "BOARD_NUMBER"))}


@pytest.mark.parametrize("name", ["a Howell with a sit-out", "a Mitchell"])
def test_it_has_every_element_that_the_real_files_share_but_master_points(corpus, name):
    howell, mitchell = (ResultsSite((corpus / "data/usebio" / file).read_bytes()) for file in REAL_FILES)

    ours = site_with(publish(evening(name)).report)

    missing = howell.paths & mitchell.paths - ours.paths
    assert {path.split("/")[4] for path in missing} == {"MASTER_POINTS"}
    assert (ours.root.getAttribute("Version"), ours.event.getAttribute("EVENT_TYPE")) == ("1.2", "PAIRS")


def test_the_heading_has_the_club_and_its_own_date():
    site = site_with(publish(evening("a Mitchell")).report, CLUB)

    assert fields(site.all("CLUB")[0]) == {"CLUB_NAME": "Harbour Bridge Club", "CLUB_ID_NUMBER": "330"}
    assert fields(site.event).items() >= {
        *{"PROGRAM_NAME": "Overcall", "EVENT_DESCRIPTION": "TITLE", "DATE": "17/03/2026"}.items(),
        *{"BOARDS_PLAYED": "6", "BOARD_SCORING_METHOD": "MATCH_POINTS", "MPS_AWARDED_FLAG": "N"}.items(),
    }
    assert [text(site.entries[pair], "DIRECTION") for pair in (1, 5, 6, 10)] == ["NS", "NS", "EW", "EW"]


def test_each_kind_of_line():
    endings = {(1, 1): ("2H X P P P", 7), (1, 2): ("P P P P", None), (2, 2): ("", "time")}
    rulings = [adjustment(3, 3, 1, "score -100"), adjustment(3, 3, 2, "average 40 60")]
    event = make_event(ending=lambda *at: endings.get(at, ("3NT P P P", 9)), rulings=rulings, revealed=3)

    lines = site_with(publish(event).report).all("TRAVELLER_LINE")

    assert fields(lines[0]) == {
        **{"NS_PAIR_NUMBER": "1", "EW_PAIR_NUMBER": "2", "CONTRACT": "2Hx", "PLAYED_BY": "N"},
        **{"TRICKS": "7", "SCORE": "-100", "NS_MATCH_POINTS": "0", "EW_MATCH_POINTS": "2"},
    }
    assert [(text(line, "CONTRACT"), text(line, "SCORE")) for line in lines[1:]] == [
        *[("PASS", "0"), ("3NT", "-400"), (None, "A5050"), (None, "-100"), (None, "A4060")]
    ]
    [game] = read_records(text(lines[0], "LIN_DATA"), pytest.fail)
    assert (game.deal, game.score_ns, game.players[0]) == (event.games[1, 1].deal, -100, "P1A")
    assert text(lines[3], "LIN_DATA") is None


def test_a_board_that_nobody_finished_is_left_out_and_a_pair_without_boards_has_no_place():
    event = make_event(ending=lambda board, _: ("1C", "time") if board == 2 else ("3NT P P P", 9), revealed=2)

    site = site_with(publish(event).report)

    assert site.texts("BOARD_NUMBER") == ["1"]
    assert (text(site.entries[5], "BOARDS_PLAYED"), text(site.entries[5], "PLACE")) == ("0", None)


@pytest.mark.parametrize(("first_round", "credited"), [(2, "SUB"), (3, "P1B")])
def test_a_place_goes_to_whoever_played_most_of_its_boards(first_round, credited):
    event = make_event(rulings=[substitution(2 * first_round - 2, first_round, 1, "p1b", "sub")])
    club = replace(CLUB, numbers={"p1b": "P1B's", "sub": "SUB's"})

    players = children(site_with(publish(event).report, club).entries[1], "PLAYER")

    assert [fields(player) for player in players] == [
        {"PLAYER_NAME": "P1A", "NATIONAL_ID_NUMBER": ""},
        {"PLAYER_NAME": credited, "NATIONAL_ID_NUMBER": f"{credited}'s"},
    ]


def test_numbers_are_there_only_if_they_are_given_and_keep_their_zeros():
    report = publish(make_event(TEAMS)).report

    with_numbers = site_with(report, replace(CLUB, numbers={"p2a": "004123", "absent": "7"}))

    assert set(with_numbers.texts("NATIONAL_ID_NUMBER")) == {"004123", ""}
    assert set(site_with(report, CLUB).texts("NATIONAL_ID_NUMBER")) == {""}


@pytest.mark.parametrize("name", ["=1+1", "<b>é & '", '"]]>&amp;', "张 \uffff"], ids=ascii)
def test_a_name_stays_text(name):
    site = site_with(publish(make_event(TEAMS), name=lambda _: name).report, replace(CLUB, name=name))

    names = {each for tag in ("PLAYER_NAME", "EVENT_DESCRIPTION", "CLUB_NAME") for each in site.texts(tag)}
    names |= {team.getAttribute("TEAM_NAME") for team in site.entries.values()}
    names |= set(next(read_records(site.texts("LIN_DATA")[0], pytest.fail)).players)
    assert names == {name.replace("\uffff", "\ufffd")}

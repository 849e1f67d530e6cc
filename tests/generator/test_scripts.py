"""Reading a dealer script: what is taken, how faults are named, and the limits."""

import pytest

from overcall_bots.generator.script import MOST_CHARACTERS
from overcall_protocol.rules import Card, Seat, Suit
from tests.generator.orders import boards, refusal, reports
from tests.generator.scripts import SCRIPTS


def test_a_script_sets_the_dealer_the_vulnerability_and_the_count():
    made = boards(script=SCRIPTS["statistics"])

    assert [(each.board, each.dealer, each.vulnerable) for each in made] == [
        (n, "E", "ns") for n in range(1, 6)
    ]


def test_the_order_outranks_the_script():
    made = boards(script=SCRIPTS["statistics"], dealer="W", vulnerable="both", count=2)

    assert [(each.dealer, each.vulnerable) for each in made] == [("W", "both")] * 2


def test_otherwise_they_go_by_the_boards_number():
    made = boards(script="hcp(north) > 12")

    assert len(made) == 16
    assert [f"{each.dealer} {each.vulnerable}" for each in made[:5]] == [
        "N none",
        "E ns",
        "S ew",
        "W both",
        "N ns",
    ]


def test_a_predealt_length_is_kept_as_dealers_manual_says():
    for each in boards(script="predeal spades(north) == 1 south SA, H102"):
        assert each.deal[Seat.NORTH].length(Suit.SPADES) == 1
        assert all(Card.parse(card) in each.deal[Seat.SOUTH] for card in ("SA", "HT", "H2"))


def test_a_form_counts_plain_points_beside_a_script_that_has_its_own():
    made = boards(script="pointcount 1 hcp(north) == 2", form={"north": {"points": (8, 8)}})

    assert {each.deal[Seat.NORTH].hcp for each in made} == {8}


def test_a_condition_that_is_replaced_gets_a_caution():
    caution, *rest = reports(script="hcp(north) > 20\n\nhcp(north) < 5", count=3)

    assert (caution.kind, caution.line) == ("caution", 1)
    assert "another follows on line 3" in caution.message
    assert [each.deal[Seat.NORTH].hcp < 5 for each in rest if each.kind == "dealt"] == [True] * 3


def test_the_play_may_be_in_the_statistics():
    script = (
        'won = tricks(south, notrumps) hcp(south) > 14 action average "imps" imps(score(nv, x3N, won) - 90)'
    )

    assert boards(script=script) == boards(script="hcp(south) > 14")


@pytest.mark.parametrize(
    ("script", "line", "cause"),
    [
        ("hcp(north) > 5 and\n\nbalanced(north)", 3, "unknown word 'balanced'"),
        ("hcp(North) > 5", 1, "unknown word 'North'; did you mean 'north'?"),
        ("HCP(north) > 5", 1, "unknown word 'HCP'; did you mean 'hcp'?"),
        (
            "opener = hcp(north) > 11\n/* two\nlines */ openr",
            3,
            "unknown word 'openr'; did you mean 'opener'?",
        ),
        ("a = b\nb = 1", 1, "unknown word 'b'"),
        ("a = a + 1\na", 1, "unknown word 'a'"),
        ('title "Stayman"\nhcp(north) > 5', 1, "unknown word 'title'"),
        ("seed 12\nhcp(north) > 5", 1, "unknown word 'seed'"),
        ("1\naction printside(ns)", 2, "unknown word 'printside'"),
        ("__import__('os').system('true')", 1, "unknown word '__import__'"),
        ("\ntricks(south, spades) >= 10", 2, "'tricks' is about the play"),
        ("altcount 2 1 1", 1, "'altcount' is not taken"),
        ("a = 1\na = 2", 2, "'a' is defined a second time"),
        ("hcp(north) = 5", 1, "to compare, write =="),
        ("hcp(north) > 5 and\n", 1, "the script ends too soon, after 'and'"),
        ("(hcp(north) > 5\ndealer south", 2, "'dealer' cannot stand here after '5'"),
        ("hcp(north) > 5;", 1, "';' has no meaning here"),
        ("1\n/* hcp(north) > 5", 2, "has no */"),
        ('1 action\naverage "points hcp(north)', 2, "a quotation has no end"),
        ("shape(north, 4432 + 4444)", 1, "'4444' is not a shape"),
        ("shape(north, 443)", 1, "'443' is not a shape"),
        ("hascard(north, SA)", 1, "'SA' is not a card; write the rank first"),
        ("predeal north SA\nspades(north) > 4", 2, "begin a condition with the word"),
        ("predeal north AS", 1, "'AS' is not a holding"),
        ("predeal north SAK\nsouth SK", 2, "the card SK is predealt twice"),
        ("predeal north SAKQJT98765432, HA", 1, "more than 13 cards"),
        ("vulnerable south", 1, "'south' cannot stand here after 'vulnerable'"),
        ("vulnerable some", 1, "'some' is not a vulnerability"),
        ("hcp(north) / 0", 1, "divides by zero"),
        ("hcp(north) < 99999999999", 1, "is too large"),
        ("pointcount" + " 1" * 14, 1, "at most 13 numbers"),
        ('%Creator: me\n{A note}\n[Board "1"]', None, "a PBN or LIN file"),
        pytest.param('\n[Event ""]\n[Deal "N:"]' * 9000, None, "a PBN or LIN file", id="a long PBN file"),
        ("pn|A,B,C,D|st||md|3S|", None, "a PBN or LIN file"),
        ('# [Deal "N:"] md|3S|\nhcp(north) = 5', 2, "to compare, write =="),
        ("# nothing", None, "the script is empty"),
        ("produce 0", None, "'produce 0' must be from 1"),
    ],
)
def test_a_fault_is_named_with_its_line(script, line, cause):
    refused = refusal(script=script)

    assert (refused.code, refused.line) == ("bad_script", line)
    assert cause in refused.message
    assert line is None or refused.message.startswith(f"line {line}: ")


@pytest.mark.parametrize(
    ("script", "cause"),
    [
        pytest.param("1" + " " * MOST_CHARACTERS, "too long", id="long"),
        pytest.param("(" * 40_000 + "1" + ")" * 40_000, "nested more than 100", id="brackets"),
        pytest.param("1 " * 26_000, "more than 25,000 words", id="words"),
        pytest.param("!" * 6_000 + "1", "more than 5,000 different", id="negations"),
        pytest.param("1?" * 5_100 + "1" + ":0" * 5_100, "more than 5,000 different", id="choices"),
        pytest.param("/* " * 30_000, "has no */", id="comment"),
        pytest.param("9" * 90_000, "too large", id="digits"),
    ],
)
def test_a_script_past_a_limit_is_refused(script, cause):
    assert cause in refusal(script=script).message


def test_variables_that_double_at_each_step_are_not_expanded():
    doubling = "".join(f"v{n + 1} = v{n} and v{n}\n" for n in range(500))

    assert boards(script=f"v0 = hcp(north) > 15\n{doubling}v500") == boards(script="hcp(north) > 15")

import json
import re
from pathlib import Path

import pytest

from tests.support.command import overcall, printed

GUIDE = (Path(__file__).parents[2] / "docs" / "systems.md").read_text(encoding="utf-8")


@pytest.fixture(scope="module", autouse=True)
def own_database(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("OVERCALL_BIDDING_DB", str(tmp_path_factory.mktemp("commands") / "bidding.db"))
        yield


def test_bid_prints_the_call_and_why():
    words = "bid", "KJ74.AQJ85.93.62", "--system", "precision"
    reason = json.loads(printed(*words, "--json"))

    assert printed(*words).startswith("North calls 1H\n  11-15 HCP, 5+ hearts\n")
    assert reason.keys() >= {
        "call",
        "alert",
        "explanation",
        "over",
        "candidates",
        "levels",
        "suits",
        "expected",
    }
    assert reason["auction"].keys() == {"cooperation", "competition", "partnership", "suit_queue"}


@pytest.mark.parametrize(("scoring", "unit"), [("imps", "IMPs"), ("matchpoints", "of a top")])
def test_a_strong_bid_prints_its_trials(scoring, unit):
    words = "bid", "J3.4.KT83.AKJ843", "--calls", "1C 1H X 3H P P X P", "--scoring", scoring

    assert re.search(
        rf"on \d+ sample deals: [-+][\d.]+ \+/- [\d.]+ {unit}", printed(*words, "--level", "strong")
    )
    assert "sample deals" not in printed(*words)


@pytest.mark.parametrize(
    "words",
    [
        ["AKxx2.K10x.Qx.xxx"],
        ["♠A K x x 2 ♥K 10 x ♦Q x ♣x x x"],
        ["akXX2", "ktx", "qx", "xxx"],
    ],
)
def test_a_hand_is_taken_as_books_print_it(words):
    assert printed("bid", *words, "--json") == printed("bid", "AK432.KT2.Q2.432", "--json")


def test_the_system_is_that_of_the_hand_on_turn():
    assert printed("bid", "AQ4.KJ3.KQ72.Q95", "--calls", "P", "--system", "precision").startswith(
        "East calls 1C"
    )


def test_the_teachers_guide(tmp_path):
    file = tmp_path / "club.txt"
    file.write_text(re.search(r"```\n(system club\n.*?)```", GUIDE, re.DOTALL)[1], "utf-16", newline="\r\n")

    assert printed("system", "check", file).endswith("no faults\n")
    assert "club " not in printed("system", "list")
    assert printed("bid", "AQ4.KJ3.Q872.J95", "--system", file).startswith("North calls 1NT")
    printed("system", "load", file)
    assert "your own" in printed("system", "list")
    for hand, calls, call in [
        ("AQ4.KJ3.KQ72.J95", "1D P 1S P", "1NT"),
        ("KQ4.A83.J972.953", "1NT P", "P"),
        ("KQ42.AJ83.97.953", "1NT", "2C"),
        ("J53.9742.A83.T64", "1NT 2C P", "2H"),
    ]:
        assert f" calls {call}" in printed("bid", hand, "--calls", calls, "--system", "club")
    printed("system", "remove", "club")


def test_a_copy_of_a_shipped_system_loads_under_a_new_name(tmp_path):
    file = tmp_path / "copy.txt"
    file.write_text(printed("system", "show", "sayc").replace("system sayc", "system copy"), "utf-8")

    assert printed("system", "load", file).startswith("Loaded copy: ")
    printed("system", "remove", "copy")


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["bid", "KJ74.AQJ85.93.6"], "12 cards"),
        (["bid", "KJ74.AQJ85.93.62", "--why", "X"], "X cannot be called now"),
        (["system", "check", "missing.txt"], "cannot read"),
        (["system", "show", "polish"], "choose from acol, precision, sayc"),
        (["system", "remove", "sayc"], "cannot be removed"),
        (["fit", "--out", "missing/folder/fitted.npz"], "cannot write"),
    ],
)
def test_bad_input_is_named(words, message):
    ran = overcall(*words)

    assert (ran.status, ran.out) == (2, "")
    assert message in ran.err

import json
import os
import subprocess
import sys

import pytest

from tests.formats.samples import DEAL, HEAD, PLAYED, REPORTED, only
from tests.support.command import overcall, printed

# Each player has one suit, so the solver is quick and every answer is plain: trumps take all the tricks.
SUITS = '[Deal "N:AKQJT98765432... .AKQJT98765432.. ..AKQJT98765432. ...AKQJT98765432"]\n'


def in_a_process(*arguments, given, **environment):
    return subprocess.run(
        [sys.executable, "-m", "overcall_cli", *map(str, arguments)],
        input=given,
        capture_output=True,
        encoding="utf-8",
        env=os.environ | environment,
    )


def test_convert_prints_the_fixed_keys_and_warns_apart():
    path = REPORTED / "18-declarer-tag-disagrees.pbn"
    done = overcall("convert", path, "--to", "json")

    assert json.loads(done.out) == [
        {
            "board": 1,
            "dealer": "N",
            "vulnerable": "none",
            "deal": DEAL,
            "calls": ["P", "P", "1S", "P", "4S", "P", "P", "P"],
            "cards": [],
            "contract": "4S",
            "declarer": "S",
            "tricks": 9,
            "score_ns": -50,
        }
    ]
    assert (done.status, done.err.startswith(f"warning: {path}, line 5: ")) == (0, True)


def test_convert_writes_lin():
    assert printed("convert", "-", "--to", "LIN", given=HEAD).startswith("qx|o1|pn|,,,|st||md|3SQJT84")


def test_convert_reads_a_pipe_and_writes_utf8_in_any_locale():
    text = '[South "李"]\n' + PLAYED

    assert only(
        in_a_process("convert", "-", "--to", "pbn", given=text, PYTHONIOENCODING="ascii").stdout
    ) == only(text)


@pytest.mark.parametrize(
    ("arguments", "given", "cause"),
    [
        (("convert", "no-such-file", "--to", "json"), "", "no-such-file: cannot be read"),
        (("convert", "-", "--to", "json"), "hello", "standard input: it is not PBN"),
        (("analyse", "-"), '[Deal "N:AK52.Q73.K84.962 - - -"]', "no board has all 52 cards"),
        (("analyse", "-", "--board", "2"), HEAD, "there is no board 2"),
    ],
)
def test_bad_input_gives_one_line_and_no_output(arguments, given, cause):
    done = overcall(*arguments, given=given)

    assert (done.status, done.out, done.err.count("\n")) == (2, "", 1)
    assert cause in done.err


def test_analyse_keeps_par_apart_from_the_contract_played():
    text = '[North "\x1b[2J"]\n' + PLAYED.replace("4S", "2S")
    lines = printed("analyse", "-", given=text).splitlines()
    par = lines.index("Par (best bidding and play by both sides, whatever was bid at the table)")

    assert lines[par + 2 : par + 6] == [
        "  4S by South, 10 tricks, NS +420",
        "The contract played (this is not par)",
        "  double dummy:  2S by South, 10 tricks, NS +170",
        "  at the table:  2S by South, 10 tricks, NS +170",
    ]
    assert "North   AK52.Q73.K84.962   8   7   8  10   9   ?[2J" in lines
    assert "   10  C9       C4 -1   >C3       C5      best for E: CK" in lines
    assert "Tricks given away: NS 2, EW 2" in lines


def test_analyse_on_several_cores_keeps_the_order_shows_progress_and_guesses_nothing():
    played = '[Contract "1S"][Declarer "N"]\n[Play "E"]\nHA DA CA S2\n'
    boards = [
        f'[Board "1"][Dealer "N"][Vulnerable "None"]{SUITS}{played}',
        f'[Board "2"]{SUITS}{played}',
        f'[Board "3"][Vulnerable "NS"]{SUITS}',
        '[Board "4"][Deal "N:AK52.Q73.K84.962 - - -"]\n',
        f'[Board "5"]{SUITS}',
    ]
    done = in_a_process("analyse", "-", "--json", "--jobs", 2, given="\n".join(boards))
    whole, unmarked, dealerless, partial, _ = reviews = json.loads(done.stdout)

    assert [review["board"] for review in reviews] == [1, 2, 3, 4, 5]
    assert done.stderr.endswith("analysed 5 of 5 boards\n")
    assert whole["table"]["N"] == {"C": 0, "D": 13, "H": 0, "S": 13, "NT": 0}
    assert (whole["par"]["score_ns"], dealerless["par"]["score_ns"]) == (1510, 2210)
    assert whole["double_dummy"] == {"contract": "1S", "declarer": "N", "tricks": 13, "score_ns": 260}
    assert [(each["seat"], each["card"], each["cost"]) for each in whole["costs"]][-1] == ("N", "S2", 0)
    assert (unmarked["par"], unmarked["double_dummy"]["score_ns"]) == (None, None)
    assert (partial["table"], partial["par"], partial["costs"]) == (None, None, [])


def test_the_manual_shows_what_analyse_prints():
    manual = (REPORTED.parents[2] / "docs" / "hand-records.md").read_text(encoding="utf-8")
    shown = manual.partition("17-last-trick.pbn\n")[2].partition("```")[0]

    assert printed("analyse", REPORTED / "17-last-trick.pbn") == shown + "\n"

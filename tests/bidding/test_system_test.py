"""`overcall system test`, as a teacher uses it."""

import json
import re

import pytest

from tests.support.command import overcall, printed

GAPS = """system gaps
extends sayc
format 2

opening
  2D "Multi" 5-10 hcp, 6 H or 6 S, alert, forcing, as multi
  7C "A dream" 13 C

after ... @multi
  2H "Pass or correct" 0-9 hcp
  P 14+ hcp

after 1NT 6C
  P
"""
PROBLEM = {"hand": "KQJ942.83.Q72.95", "accept": ["2D"], "why": "the Multi", "topic": "openings"}


@pytest.fixture
def run(tmp_path, monkeypatch):
    monkeypatch.setenv("OVERCALL_BIDDING_DB", str(tmp_path / "bidding.db"))
    monkeypatch.chdir(tmp_path)
    (tmp_path / "gaps.txt").write_text(GAPS)

    def with_problems(text, *options, encoding="utf-8"):
        (tmp_path / "problems.jsonl").write_text(text, encoding)
        return overcall("system", "test", "gaps.txt", "--problems", "problems.jsonl", *options)

    return with_problems


def test_it_reports_gaps_passed_forces_and_rows_never_reached(run):
    _, *gaps, passed, stranded, unreached = printed("system", "test", "gaps.txt", "--deals", 600).split(
        "\n\n"
    )

    assert re.search(r"after 2D: \d+ hands with (9|10) to 1[34] HCP", "".join(gaps))
    assert re.search(r"after 2D: \d+ hand", stranded)
    assert re.search(r"after 2D: \d+ hands with 1[2-5] to", passed)
    assert "line 7, 7C 'A dream': no hand fitted it" in unreached
    assert "line 14, P: its auction never came up" in unreached
    assert "Multi" not in unreached


def test_the_shipped_system_passes_no_force(run):
    assert "No forcing call was passed." in printed("system", "test", "sayc", "--deals", 300)


def test_a_file_may_extend_a_system_that_its_teacher_has_loaded(run, tmp_path):
    printed("system", "load", "gaps.txt")
    (tmp_path / "more.txt").write_text("system more\nextends gaps\n")

    assert printed("bid", PROBLEM["hand"], "--system", "more.txt").startswith("North calls 2D")
    assert printed("system", "test", "more.txt", "--deals", 5).startswith("more bid 5 deals.")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_problems_are_answered_with_the_file(run, encoding):
    missed = PROBLEM | {
        "hand": "KQJ94x 83 Q7x 95",
        "accept": ["2S"],
        "why": "a weak two",
        "system": "precision",
    }
    ran = run(f"{json.dumps(PROBLEM)}\r\n\r\n{json.dumps(missed)}\r\n", encoding=encoding)

    assert ran.status == 0
    assert ran.out.startswith(
        "Line 3 (written for 'precision'): KQJ942.83.Q72.95 as dealer\n  called  2D: Multi"
    )
    assert ran.out.endswith("gaps answered 1 of 2 problems soundly (50.0%).\n")


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"hand": "KQJ942.83.Q72.9"}, "line 2: hand has 12 cards"),
        ({"accept": []}, "line 2: accept"),
        ({"calls": ["2S", "1H"]}, "line 2: .*1H does not outrank 2S"),
        ({"calls": ["3S"]}, "line 2: .*2D does not outrank 3S"),
        ({"calls": ["P"] * 4}, "line 2: .*auction is over"),
    ],
)
def test_a_faulty_problem_gets_its_line(run, change, cause):
    ran = run(f"{json.dumps(PROBLEM)}\n{json.dumps(PROBLEM | change)}")

    assert (ran.status, ran.out) == (2, "")
    assert re.search(f"problems.jsonl.*{cause}", ran.err)


@pytest.mark.parametrize(("text", "cause"), [("", "no problems"), (GAPS, "line 1: not JSON")])
def test_the_wrong_file_is_named(run, text, cause):
    assert cause in run(text).err

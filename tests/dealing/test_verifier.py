import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from overcall_protocol.dealing import read_receipt, read_transcript, verify
from overcall_protocol.dealing.verdict import Check
from tests.dealing.forgeries import cases
from tests.dealing.signed_sets import make_set, signed

CASES = {case.name: case for case in cases()}


def judge(transcripts, receipt=None):
    return verify(
        [read_transcript(json.dumps(transcript).encode()) for transcript in transcripts],
        receipt and read_receipt(json.dumps(receipt).encode()),
    )


@pytest.mark.parametrize("case", cases(), ids=lambda case: case.name)
def test_each_case_gets_its_verdict(case):
    verdict = judge(case.transcripts, case.receipt)

    assert (verdict.failed_check, verdict.proved_fair) == (case.failed_check, case.proved_fair), verdict
    assert verdict.verified == case.verified
    assert all(line.isprintable() for line in verdict.summary.split("\n"))
    if not case.verified:
        assert verdict.summary.startswith(f"Not verified ({case.failed_check}): ")


def test_every_check_has_a_forgery_that_fails_it():
    assert {case.failed_check for case in cases()} == {None, *Check}
    assert len(CASES) == len(cases())


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("a board played out", "of the server and of North (p0), South (p2) and West (p3)."),
        ("a board played out", "No receipt was given"),
        ("no player's seed", "consistent, but not proved fair"),
        ("with a receipt", "That player's seed is in the deal"),
        ("with the receipt of one who gave no seed", "That player gave no seed"),
        ("with a partial receipt", "were not compared"),
        ("after a void", "had no seed from North (p0)"),
        ("after two voids", "Note 2 voided sets."),
        ("after two voids", "North (p0) committed to the voided set, but gave no seed"),
        ("only a void", "the server had every seed"),
        ("only seeds that a void had shown", "South (p2) and West (p3) had been used before"),
        ("abandoned in the play", "Note 1 abandoned board."),
        ("finished by a late joiner", "finished by late in place of North (p0)"),
        ("files with a gap", "The set before board 3 is not shown here"),
        ("an event under way", "not shown here: boards 2 and 3"),
        ("an event's last board alone", "could have picked which boards to play"),
    ],
)
def test_the_summary_says_what_counted_and_what_is_left_open(name, words):
    assert words in judge(CASES[name].transcripts, CASES[name].receipt).summary


def test_nothing_verifies_nothing():
    assert verify([]).failed_check == "empty"


BOARD = make_set("a")


@given(st.integers(0, 3), st.integers(0, 999), st.sampled_from(["", *"0a9fNSP -\n\r\té"]), st.booleans())
def test_no_edit_of_one_character_gets_past_a_receipt_but_a_finisher_s_id(place, offset, new, insert):
    texts = list(BOARD.texts)
    old = texts[place]
    offset %= len(old)
    texts[place] = old[:offset] + new + old[offset + (not insert) :]
    changed = set(old.split("\n")) - set(texts[place].split("\n"))

    verdict = judge([signed(*texts)], BOARD.receipt())

    if changed != {"players p0 p1 p2 p3"}:
        assert verdict.verified == (texts[place] == old)


@pytest.mark.parametrize("with_receipt", [False, True])
def test_the_example_verifies(corpus, with_receipt):
    folder = corpus / "data/dealing"
    transcript = read_transcript((folder / "example-transcript.json").read_bytes())
    receipt = read_receipt((folder / "example-receipt.json").read_bytes()) if with_receipt else None

    verdict = verify([transcript], receipt)

    assert verdict.verified
    assert verdict.proved_fair
    assert ("The receipt of 1W" in verdict.summary) == with_receipt

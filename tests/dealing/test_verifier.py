import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from overcall_protocol.dealing import read_receipt, read_transcript, verify
from overcall_protocol.dealing.verdict import Check
from overcall_protocol.duplicate.movements import Plan, arrange
from tests.dealing.directed_forgeries import REPORTS
from tests.dealing.forgeries import cases
from tests.dealing.signed_events import adjustment, make_event, substitution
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
    assert [words in verdict.summary for words in REPORTS] == [case.name in each for each in REPORTS.values()]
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
        ("a Table Manager program", "East (programe) is a Table Manager program, which cannot give a seed."),
        ("the first boards of two tables", "The records come from 2 or more separate tables or events."),
        (
            "a whole Howell",
            "of 9 of the 10 players: 1N (p1a), 1S (p1b), 1W (p2b), 2N (p3a), 2E (p4a) and 4 more.",
        ),
        ("a whole Howell", "A Howell of 5 pairs at 2 tables, by matchpoints: 3 rounds of 2 boards."),
        ("a whole Mitchell", "East-West leaders: pair"),
        ("an event with rulings", "Note 1 substitution and 2 adjusted scores."),
        ("an event with rulings", "Substituted: sub for p3b (pair 3, round 2)."),
        (
            "an event with rulings",
            "board 1 at table 2 to 60%/40% and board 5 at table 2 to 0 for North-South.",
        ),
        (
            "an event that was cut short",
            "board 4 at table 2 (time) and boards 5 and 6 at every table (ended).",
        ),
        ("an event's first round", "the ranking so far is right"),
        ("an event that has revealed nothing", "the event has not revealed a board"),
        ("one board with the terms", "not shown here: boards 1 to 3, 5 and 6."),
        ("an earlier ranking beside a later board", "an earlier one, right after 3 boards and 2 rulings."),
        ("a player who has moved", "The receipt of 1N for board 3, played at 1E, agrees"),
        (
            "every kind of ruling",
            "1 late pair, 4 adjusted scores, 2 other rulings, 1 ruling on the director's own",
        ),
        ("every kind of ruling", "On the director's own side: ruling 8."),
        ("a pair comes late to its own place", "1 ruling that made averages of people's results."),
        ("a pair comes late to its own place", "Came late: pair 1 (from board 3, handicap 20)."),
        (
            "a player who left before a take-back",
            "has calls and cards that were taken back, and not the result",
        ),
        ("a board that ends alike after a take-back", "agrees with the records in every field"),
        (
            "every kind of ruling",
            "to a split score (-50 for North-South; 50% of 400 + 50% of -50 for North-South)",
        ),
        ("every kind of ruling", "Leaders with handicaps: pair 5"),
        ("a Swiss with a bye", "A Swiss of 7 pairs at 3 tables, by victory points on the EBU's scale"),
        ("a ruling is reversed after a draw", "after a draw had used it: ruling 2 (the draw of round 2)."),
        ("an award is replaced after a draw", "after a draw had used it: ruling 1 (the draw of round 2)."),
    ],
)
def test_the_summary_says_what_counted_and_what_is_left_open(name, words):
    assert words in judge(CASES[name].transcripts, CASES[name].receipt).summary


@pytest.mark.parametrize(
    ("name", "claim"),
    [
        ("a whole Howell", "The movement was the locked one, and the ranking is right."),
        ("an earlier ranking beside the last", "The movement was the locked one, and the ranking is right."),
        ("an earlier ranking beside a later board", "no ranking of these records is checked"),
        ("one board with the terms", "no ranking of these records is checked"),
        ("an event stripped of its ranking", "no ranking of these records is checked"),
        ("a Swiss with a bye", "Every draw is the one that the locked rule gives, and the ranking is right."),
        ("a Swiss in a file for each board", "Every draw is the one that the locked rule gives; no ranking"),
        ("a rigged draw without the boards before it", "Not every draw is checked"),
        ("a ruling is reversed after a draw", "1 ruling reversed after a draw had used it."),
        ("an event stripped of its ranking and terms", "The event's movement and ranking are not checked."),
    ],
)
def test_the_first_line_claims_no_more_of_an_event_than_was_checked(name, claim):
    assert claim in judge(CASES[name].transcripts).summary.split("\n")[0]


def test_a_reversal_is_reported_only_if_a_draw_used_the_ruling():
    assert "after a draw" not in judge(CASES["a ruling is reversed before the draw"].transcripts).summary


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("a rigged draw", "the draw of round 2 has 'table 1"),
        ("a draw ignores rulings that it counts", "where the results and rulings give"),
        ("a draw leaves out the rulings before it", "the draw of round 2 leaves out ruling 1"),
        ("a draw is left out before a ruling", "the draw of round 2 is missing"),
        ("a rematch", "meet again in round 2"),
        ("an unmarked reversal", "own side"),
        ("a late pair in the middle of a round to come", "neither in this round nor with the next"),
    ],
)
def test_a_forgery_fails_for_its_own_fault(name, cause):
    assert cause in judge(CASES[name].transcripts).summary


def test_the_summary_of_the_largest_event_is_short():
    rulings = [substitution(0, 1, pair, f"p{pair}a", f"sub{pair}") for pair in range(1, 30)]
    rulings += [adjustment(2, 1, table, "average 60 60") for table in range(1, 30)]
    event = make_event(
        arrange(Plan("matchpoints", "mitchell", 81, 4, 1)).text,
        rulings=rulings,
        ending=lambda board, table: ("", "time") if table % (board + 1) == 0 else ("P P P P", None),
    )

    verdict = judge([event.whole()])

    assert verdict.proved_fair
    assert len(verdict.summary.split("\n")) <= 11
    assert max(map(len, verdict.summary.split("\n"))) < 300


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

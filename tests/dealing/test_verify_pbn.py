import json
from dataclasses import replace

import pytest

from overcall_protocol.formats import read_records, write_lin, write_pbn
from tests.dealing.cases import OTHER
from tests.dealing.forgeries import cases, chain
from tests.dealing.signed_sets import make_set, saved, signed
from tests.support.command import overcall

FIRST, SECOND = chain(2)
BOARDS = [case for case in cases() if len(case.transcripts) == 1 and case.proved_fair]


def records_of(*transcripts):
    return [record for each in transcripts for record in read_records(json.dumps(each), pytest.fail)]


def pbn(records):
    return "".join(write_pbn(records))


ONE, TWO = records_of(signed(FIRST), signed(SECOND))


@pytest.fixture
def verify(tmp_path):
    def run(text, *arguments, encoding="utf-8"):
        (tmp_path / "boards.pbn").write_bytes(text.encode(encoding))
        return overcall("verify", tmp_path / "boards.pbn", *arguments)

    return run


@pytest.mark.parametrize("case", BOARDS, ids=lambda case: case.name)
def test_any_honest_board_verifies_as_pbn(verify, case):
    ran = verify(pbn(records_of(*case.transcripts)))

    assert (ran.status, ran.err) == (0, "")


def test_a_history_verifies_with_a_receipt_however_it_was_saved(verify, tmp_path):
    text = '{"A fine evening" at the club}\n' + pbn([ONE, TWO])
    receipt = saved(tmp_path / "receipt.json", SECOND.receipt())

    ran = verify(text.replace("\n", "\r\n"), "--receipt", receipt, encoding="utf-16")

    assert ran.status == 0
    assert ran.out.startswith("Verified: 2 boards")
    assert "The receipt of 1S for board 2 agrees" in ran.out


@pytest.mark.parametrize(
    ("record", "what"),
    [
        (replace(TWO, board=1, transcript=ONE.transcript), "deal"),
        (replace(ONE, board=17), "number"),
        (replace(ONE, vulnerable=TWO.vulnerable, score_ns=None), "vulnerability"),
        (replace(ONE, calls=ONE.calls[2:]), "calls"),
        (replace(ONE, cards=ONE.cards[:48]), "cards"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_board_that_is_not_its_transcript_s_is_not_verified(verify, record, what):
    ran = verify(pbn([record]))

    assert ran.status == 1
    assert ran.out.startswith("Not verified (hand_record): ")
    assert f"differ in the {what}" in ran.out


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ('[Contract "2S"]', '[Contract "4S"]'),
        (f'[Result "{ONE.tricks}"]', '[Result "13"]'),
        ('[Declarer "N"]', '[Declarer "E"]'),
        ('[Deal "N:', '[Deal "N:A'),
    ],
)
def test_a_tag_that_the_reader_would_go_past_is_not_verified(verify, old, new):
    text = pbn([ONE, TWO])
    assert old in text

    ran = verify(text.replace(old, new, 1))

    assert ran.status == 1
    assert ran.out.startswith("Not verified (hand_record): ")


def test_a_forged_transcript_fails_its_own_check(verify):
    ran = verify(pbn(records_of(signed(make_set("a", dealt_from=OTHER)))))

    assert ran.status == 1
    assert ran.out.startswith("Not verified (deal): ")


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (pbn([replace(ONE, transcript=None, prepared=True)]), "is a prepared deal, so it is unproven"),
        (pbn([replace(ONE, transcript=None)]), "carries no transcript"),
        ("".join(write_lin([ONE])), "carries no transcript"),
        (pbn([ONE]).replace("OvercallTranscript3 ", "Lost "), "carries no transcript that can be read"),
        (pbn([ONE, replace(TWO, transcript=None)]), "The other boards:\nVerified: 1 board"),
    ],
    ids=["prepared", "no transcript", "LIN", "damaged", "one of two"],
)
def test_a_board_without_a_transcript_is_unproven(verify, text, words):
    ran = verify(text)

    assert ran.status == 1
    assert ran.out.startswith("Not verified (unproven): ")
    assert words in ran.out

import re
import subprocess
from dataclasses import replace

import pytest

from overcall_protocol.formats import write_lin
from tests.dealing.hand_record_forgeries import FALSE, ONE, PREPARED, SETS, TWO, files, pbn
from tests.dealing.signed_sets import saved
from tests.support.command import overcall
from tests.support.processes import OVERCALL


@pytest.fixture
def verify(tmp_path):
    def run(text, *arguments, encoding="utf-8"):
        (tmp_path / "boards.pbn").write_bytes(text.encode(encoding))
        return overcall("verify", tmp_path / "boards.pbn", *arguments)

    return run


@pytest.mark.parametrize("name", files())
def test_each_file_gets_its_status(verify, name):
    status, text = files()[name]

    ran = verify(text)

    assert ran.status == status, ran
    assert ran.out.startswith("Not verified (") == (status == FALSE)
    assert ran.out.startswith("Verified: ") == (status == 0)
    assert len(ran.err.splitlines()) <= (11 if status else 0)


def test_a_history_verifies_with_a_receipt_however_it_was_saved(verify, tmp_path):
    text = '{"A fine evening" at the club}\n' + pbn(ONE, TWO)
    receipt = saved(tmp_path / "receipt.json", SETS[1].receipt())

    ran = verify(text.replace("\n", "\r\n"), "--receipt", receipt, encoding="utf-16")

    assert ran.status == 0
    assert ran.out.startswith("Verified: 2 boards")
    assert "The receipt of 1S for board 2 agrees" in ran.out


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("another board's deal", "differ in the deal"),
        ("another number", "differ in the number"),
        ("another vulnerability", "differ in the vulnerability"),
        ("fewer calls", "differ in the calls"),
        ("fewer cards", "differ in the cards"),
        ("a card and the result", "Not verified (hand_record): the hand record has been changed since"),
        ("a forged transcript", "Not verified (deal): "),
        ("a damaged transcript", "the transcript cannot be read: part 3 is missing"),
        ("a prepared board among fair ones", "Not proved: board 2 in "),
        ("a prepared board among fair ones", "is a prepared deal"),
        ("a prepared board among fair ones", "The other boards:\nVerified: 2 boards"),
        ("a board that cannot be read", "part of a hand record cannot be read"),
    ],
)
def test_the_verdict_says_what_is_wrong(verify, name, words):
    assert words in verify(files()[name][1]).out


@pytest.mark.parametrize(
    "text", [pbn(replace(ONE, transcript=None)), "".join(write_lin([ONE]))], ids=["PBN", "LIN"]
)
def test_a_board_without_a_transcript_is_not_proved(verify, text):
    ran = verify(text)

    assert (ran.status, "carries no transcript" in ran.out) == (3, True)


def test_each_unproved_board_is_given_its_own_reason(verify):
    ran = verify("".join(write_lin([PREPARED, ONE, PREPARED])))

    prepared, bare = ran.out.splitlines()
    assert ran.status == 3
    assert re.match(r"Not proved: board 2 in .* \(and 1 more\) is a prepared deal", prepared)
    assert re.match(r"Not proved: board 1 in \S+ carries no transcript.*save it as PBN", bare)


def test_the_verdict_comes_before_the_readers_warnings(tmp_path):
    (file := tmp_path / "boards.pbn").write_bytes(files()["a card and the result"][1].encode())

    ran = subprocess.run(
        [*OVERCALL, "verify", file], stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True
    )

    first, *_, last = ran.stdout.splitlines()
    assert first.startswith("Not verified (hand_record)")
    assert re.search(r"boards.pbn', line \d+: ", last)

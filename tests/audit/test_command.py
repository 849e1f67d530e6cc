import json
from dataclasses import replace

import pytest

from overcall_protocol.dealing import deal_from_seeds
from overcall_protocol.formats import HandRecord, write_lin, write_pbn
from overcall_protocol.rules import Board, Game
from tests.dealing.signed_sets import PASSED, make_set, sha, signed
from tests.support.command import overcall

RECORDS = [
    HandRecord.from_game(Game.of(Board.standard(number), deal_from_seeds("server", "client", number)))
    for number in range(1, 121)
]


def written(path, records, write=write_pbn):
    path.write_text("".join(write(records)))
    return path


def report_of(*arguments):
    ran = overcall("audit", "--json", *arguments)
    return ran.status, json.loads(ran.out)


def test_the_default_report_has_every_table_and_ends_in_its_verdict(tmp_path):
    ran = overcall("audit", "--deals", 500, "--plot", tmp_path / "curve.svg")

    assert (ran.status, ran.err) == (0, "")
    for words in ("shuffler 'fair'", "4-4-3-2", "21.55%", "10 to 12", "0.111971", "fisher-yates"):
        assert words in ran.out
    assert ran.out.split("\n\n")[-1].startswith("Passes:")
    assert "<svg" in (tmp_path / "curve.svg").read_text()


def test_a_failure_is_exit_1_and_the_json_is_the_whole_output(tmp_path):
    status, report = report_of("--shuffler", "Hand:60", "--deals", 200, "--plot", tmp_path / "curve.PNG")

    assert (status, report["verdict"], report["shuffler"], report["seed"]) == (1, "fail", "hand:60", 1)
    assert {point["shuffle"] for point in report["curve"]} == {"hand", "riffle", "fisher-yates"}
    assert (tmp_path / "curve.PNG").read_bytes().startswith(b"\x89PNG")


def test_the_seed_is_fixed_unless_one_is_given():
    quick = ("--deals", 100, "--no-curve")

    assert report_of(*quick) == report_of(*quick)
    assert report_of(*quick)[1]["tests"] != report_of(*quick, "--seed", 2)[1]["tests"]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--shuffler", "wash"], "not a shuffler"),
        (["--shuffler", ""], "not a shuffler"),
        (["--deals", "0"], "number of deals"),
        (["--deals", "many"], "--deals"),
        (["--plot", "curve.pdf"], ".svg or .png"),
        (["--deals", "100", "--plot", "nowhere/curve.svg"], "cannot write"),
        (["hands.pbn", "--shuffler", "cut"], "cannot be used with files"),
        (["hands.pbn"], "cannot read 'hands.pbn': No such file"),
        (["prose.pbn"], "cannot read 'prose.pbn': it is not PBN"),
    ],
)
def test_bad_input_is_exit_2_with_its_cause(tmp_path, monkeypatch, arguments, cause):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "prose.pbn").write_text("We had a lovely evening.")

    ran = overcall("audit", *arguments)

    assert (ran.status, ran.out) == (2, "")
    assert cause in ran.err


def test_pbn_and_lin_give_one_report_and_a_board_counts_once(tmp_path):
    pbn, lin = written(tmp_path / "a.pbn", RECORDS), written(tmp_path / "a.lin", RECORDS, write_lin)

    status, report = report_of(pbn)

    assert (status, report["deals"], report["notes"], report["curve"]) == (0, 120, [], None)
    assert report_of(lin) == (0, report)
    note = "Boards left out for repeating an earlier board's number and deal: 120."
    assert report_of(tmp_path) == (0, report | {"notes": [note]})


@pytest.mark.parametrize(
    ("boards", "status"),
    [([(1, 0), (2, 1), (3, 0)], 1), ([(None, 0), (None, 1), (None, 0)], 1), ([(None, 0), (None, 0)], 2)],
)
def test_a_deal_that_comes_again_as_another_board_fails(tmp_path, boards, status):
    records = [replace(RECORDS[deal], board=number) for number, deal in boards]

    assert overcall("audit", written(tmp_path / "a.pbn", records)).status == status


@pytest.mark.parametrize(
    ("date", "told"),
    [("2026.03.12", True), ("2026.03.05", False), ("5/3/2026", False), ("2026.??.??", False)],
)
def test_a_set_of_boards_that_comes_again_on_another_day_is_pointed_out(tmp_path, date, told):
    records = [replace(record, date=day) for day in ("2026.03.05", date) for record in RECORDS[:24]]

    _, report = report_of(written(tmp_path / "a.pbn", records))

    assert ("may have been dealt twice: 24." in report["notes"][-1]) is told


def test_a_session_is_too_few_and_what_was_left_out_is_said(tmp_path):
    partial = replace(RECORDS[30], hands=(RECORDS[30].hands[0], None, None, None))
    path = written(tmp_path / "a.pbn", [*RECORDS[:23], replace(RECORDS[23], prepared=True), partial])
    path.write_text(path.read_text() + '\n[Board "40"]\n[Deal "N:A... A... A... A..."]\n')

    ran = overcall("audit", path)

    assert ran.status == 2
    for words in ("Too few deals to judge: 24,", "lack of a full deal: 1.", "have chosen: 1.", "4-4-3-2"):
        assert words in ran.out
    assert "a.pbn', line" in ran.err


@pytest.mark.parametrize(("dealt_from", "outcome"), [(None, "pass"), (sha("other"), "not_applicable")])
def test_transcripts_give_the_order_of_the_pack_if_their_seeds_give_the_deal(tmp_path, dealt_from, outcome):
    event = make_set("e", range(1, 101), terms=sha("t"), tables=2, ending=PASSED, dealt_from=dealt_from)
    (tmp_path / "event.json").write_text(json.dumps(signed(event)))

    status, report = report_of(tmp_path / "event.json")

    assert (status, report["deals"], report["tests"][0]["outcome"]) == (0, 100, outcome)

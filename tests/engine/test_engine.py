import io
import json
import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from overcall_bots import engine as engine_module
from overcall_bots.engine import LONGEST_LINE, Engine
from overcall_protocol.wire.engine import Analysis, Explanations, Reasoning, SystemList
from tests.support.command import printed

COMMAND = [sys.executable, "-P", "-m", "overcall_cli", "engine"]
CALL = {"id": "17", "seat": "S", "dealer": "N", "hand": "AK2.KQJ53.T984.2", "calls": ["1C", "P"]}
# South declares, and holds AJT.AKQ.KQJT.AKQ. East is to play to the first trick.
CARD = {
    "id": 18,
    "seat": "E",
    "dealer": "S",
    "hand": "654.765.8765.765",
    "calls": ["6NT", "P", "P", "P"],
    "dummy": "K32.432.A432.432",
    "cards": ["HJ", "H2"],
    "level": "fast",
}


@pytest.fixture(scope="module")
def engine():
    return Engine()


def test_a_call_comes_with_its_meaning(engine):
    answer = engine.answer(CALL | {"level": "fast", "a new field": 1, "alerts": None})

    assert set(answer) == {"id", "call", "alert", "explanation", "shows"}
    assert (answer["id"], answer["call"]) == ("17", "1H")
    assert answer["shows"]["lengths"]["H"][0] == 4


def test_a_card_comes_alone(engine):
    assert engine.answer(CARD) == {"id": 18, "card": "H5"}


def test_declarer_chooses_dummys_card(engine):
    answer = engine.answer(CARD | {"seat": "S", "hand": "AJT.AKQ.KQJT.AKQ", "cards": ["HJ"]})

    assert answer["card"] == "H2"


def test_a_deadline_of_nothing_still_gets_a_card(engine):
    answer = engine.answer(CARD | {"cards": ["CJ", "C2"], "hand": "654.765.876.T765", "deadline_ms": 0})

    assert answer["card"] in ("CT", "C7", "C6", "C5")


def test_the_other_kinds_answer_in_their_shapes(engine):
    deal = "N:AKQJT98765432... .AKQJT98765432.. ..AKQJT98765432. ...AKQJT98765432"

    explained = Explanations.model_validate(engine.answer({"kind": "explain", "calls": ["7S"]}))
    reasoned = Reasoning.model_validate(engine.answer(CALL | {"kind": "reason", "level": "fast"}))
    listed = SystemList.model_validate(engine.answer({"kind": "systems"}))
    analysed = Analysis.model_validate(engine.answer({"kind": "analyse", "deal": deal}))

    assert (len(explained.meanings), set(explained.next)) == (1, {"P", "X", "7NT"})
    assert reasoned.reason["call"] == "1H"
    assert {"sayc", "precision"} <= {system.name for system in listed.systems}
    assert analysed.par.score_ns == 1510
    assert engine.answer(CARD | {"kind": "claim"}) == {"id": 18, "accept": None, "tricks": None}


@pytest.mark.parametrize(
    ("request_", "cause"),
    [
        (CALL | {"hand": "AK2.KQJ53.T984."}, "hand has 12 cards"),
        (CALL | {"hand": None}, "hand: Field required"),
        (CALL | {"seat": "W"}, "it is South's turn to call, not West's"),
        (CALL | {"calls": ["1S", "1H"]}, "1H does not outrank 1S"),
        (CALL | {"calls": ["1S", "8H"]}, "'8H' is not a call"),
        (CALL | {"calls": ["P"] * 4}, "the board was passed out"),
        (CALL | {"calls": ["P"] * 5}, "the auction is over"),
        (CALL | {"cards": ["SA"]}, "the auction is not over"),
        (CALL | {"level": "perfect"}, "level:"),
        (CALL | {"deadline_ms": -1}, "deadline_ms:"),
        (CALL | {"kind": "claim"}, "the auction is not over yet"),
        (CALL | {"kind": "reason", "call": "X"}, "only an opponent's undoubled bid"),
        (CALL | {"kind": "explain", "calls": ["X"]}, "only an opponent's undoubled bid"),
        (CALL | {"kind": "reason", "card": "SA"}, "there is no card to give a reason for"),
        (CARD | {"kind": "reason", "call": "P"}, "there is no call to give a reason for"),
        (CARD | {"kind": "reason", "card": "HA"}, "East does not hold HA"),
        (CARD | {"kind": "reason", "card": "S4"}, "East must follow suit"),
        (CARD | {"kind": "reason", "cards": ["HJ"]}, "South chooses the next card, not East"),
        (CARD | {"dummy": None}, "dummy must be null until the opening lead"),
        (CARD | {"cards": []}, "dummy must be null until the opening lead"),
        (CARD | {"seat": "N"}, "North is dummy"),
        (CARD | {"cards": ["HJ"]}, "South chooses the next card, not East"),
        (CARD | {"dummy": "654.432.A432.432"}, "S6 is in both North's hand and East's"),
        (CARD | {"cards": ["H5", "H2"]}, "West played H5, which is in another hand"),
        (CARD | {"cards": ["HJ", "HA"]}, "North does not hold HA"),
        (CARD | {"cards": ["HJ", "S2"]}, "North must follow suit"),
        (CARD | {"cards": ["HJ", "HJ"]}, "HJ has already been played"),
        (CARD | {"cards": ["HJ", "H2", "H5", "SA", "HT", "H3", "H6", "HA"]}, "after showing out"),
        (CARD | {"cards": ["D9", "DA", "D5", "DT", "D2", "D6", "SA", "S7"]}, "cannot be out of the suits"),
    ],
)
def test_an_impossible_request_is_refused_with_its_cause(engine, request_, cause):
    answer = engine.answer(request_)

    assert answer["id"] == request_["id"]
    assert answer["error"]["code"] == "bad_request"
    assert cause in answer["error"]["message"]


@pytest.mark.parametrize(
    ("request_", "code"),
    [
        ({"kind": "dance"}, "unsupported"),
        ({"kind": ["decide"]}, "unsupported"),
        (CALL | {"systems": {"ns": "mine@0123456789ab"}}, "unknown_system"),
        ({"kind": "systems", "text": "nonsense"}, "bad_system"),
    ],
)
def test_the_other_error_codes(engine, request_, code):
    assert engine.answer(request_)["error"]["code"] == code


def test_a_fault_of_ours_costs_one_answer_and_names_no_card(monkeypatch):
    def fail(*_):
        raise KeyError("SA")

    monkeypatch.setattr(engine_module, "claim_to_make", fail)

    error = Engine().answer(CARD | {"kind": "claim"})["error"]

    assert error == {"code": "internal_error", "message": "the engine failed with KeyError"}


VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text() | st.sampled_from(["N", "P", "SA"]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(), inner, max_size=2),
    max_leaves=4,
)
FIELDS = [*CARD, "kind", "seed", "deadline_ms", "alerts", "systems", "system_texts", "scoring", "vulnerable"]


@given(st.sampled_from([CALL | {"level": "fast"}, CARD]), st.sampled_from(FIELDS), VALUES)
def test_any_value_in_any_field_gets_an_answer_or_a_refusal(engine, request_, field, value):
    answer = json.loads(engine.answer_line(json.dumps(request_ | {field: value})))

    assert "call" in answer or "card" in answer or answer["error"]["code"] != "internal_error"


def test_every_line_gets_one_line_in_order(engine):
    good = json.dumps(CARD).encode()
    bad = [b"junk", b"", b"[]", b"\xff\x00", b"[" * 100_000, b"9" * 5_000, b" " * (2 * LONGEST_LINE) + good]
    answers = io.BytesIO()

    engine.serve(io.BytesIO(b"\n".join([b"\xef\xbb\xbf" + good + b"\r", *bad, good])), answers)

    first, *refused, last = map(json.loads, answers.getvalue().splitlines())
    assert first == last == {"id": 18, "card": "H5"}
    assert [(answer["id"], answer["error"]["code"]) for answer in refused] == [(None, "bad_request")] * len(
        bad
    )


def test_the_command_answers_as_it_reads_and_leaves_nothing_behind(tmp_path):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen(COMMAND, cwd=tmp_path, text=True, **pipes) as process:
        answers = []
        for line in ("junk", json.dumps(CARD | {"kind": "claim"})):
            print(line, file=process.stdin, flush=True)
            answers.append(json.loads(process.stdout.readline()))
        rest = process.communicate(timeout=60)

    assert answers[0]["error"]["code"] == "bad_request"
    assert answers[1] == {"id": 18, "accept": None, "tricks": None}
    assert (rest, process.returncode, list(tmp_path.iterdir())) == (("", ""), 0, [])


def test_stray_output_goes_to_standard_error():
    script = (
        "import os; from overcall_bots.engine import Engine; from overcall_cli.engine import engine\n"
        "Engine.answer = lambda *_: (print('python', flush=True), os.write(1, b'library'), {})[-1]\n"
        "engine()"
    )

    run = subprocess.run([sys.executable, "-c", script], input="{}\n", capture_output=True, text=True)

    assert (run.stdout, run.stderr) == ("{}\n", "python\nlibrary")


def test_a_database_that_cannot_be_opened_stops_the_command():
    run = subprocess.run(
        [*COMMAND, "--bidding-db", "nonsense:///bids"], input="", capture_output=True, text=True
    )

    assert (run.returncode, run.stdout, len(run.stderr.splitlines())) == (2, "", 1)


def test_starting_loads_neither_the_database_nor_numpy():
    script = "import sys, overcall_bots.engine; print({'numpy', 'sqlmodel', 'endplay'} & set(sys.modules))"

    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "set()\n"


def test_a_pinned_system_and_the_users_system_that_it_extends_outlast_their_removal(tmp_path):
    def opening(engine, name, **texts):
        answer = engine.answer({"kind": "explain", "calls": ["1NT"], "systems": {"ns": name}, **texts})
        return answer["error"]["code"] if "error" in answer else answer["meanings"][0]["shows"]["hcp"]

    db = tmp_path / "bidding.db"
    (tmp_path / "weak.txt").write_text('system weak\nextends sayc\nopening\n  1NT "Weak" 12-14 hcp\n')
    (tmp_path / "club.txt").write_text("system club\nextends weak\n")
    for name in ("weak", "club"):
        printed("system", "load", tmp_path / f"{name}.txt", "--bidding-db", db)
    before = opening(Engine(str(db)), "club")
    pinned, shipped = (Engine(str(db)).answer({"kind": "systems", "name": each}) for each in ("club", "sayc"))
    for name in ("club", "weak"):
        printed("system", "remove", name, "--bidding-db", db)

    engine, name = Engine(str(db)), pinned["systems"][0]["name"]

    assert (shipped["systems"][0]["name"], shipped["texts"]) == ("sayc", {})
    assert [opening(engine, each) for each in ("club", name)] == ["unknown_system"] * 2
    assert opening(engine, name, system_texts=pinned["texts"]) == before != opening(engine, "sayc")

import json
import re
import shlex
from pathlib import Path

import pytest

from overcall_protocol.dealing import parse_record
from overcall_protocol.dealing.verdict import Check
from tests.dealing.signed_sets import saved
from tests.support.command import overcall

PAGE = (Path(__file__).parents[2] / "docs/fair-dealing.md").read_text(encoding="utf-8")


def blocks(language):
    return re.findall(f"^```{language}\n(.*?)^```", PAGE, re.DOTALL | re.MULTILINE)


@pytest.fixture(autouse=True)
def example_files(tmp_path, monkeypatch):
    transcript = json.loads(blocks("json")[0])
    lock, start, result, _ = (parse_record(record["text"]) for record in transcript["records"])
    receipt = {
        "public_key": transcript["public_key"],
        "lock": lock.text,
        "slot": "1W",
        "seed": start.seeds[-1][1],
        "board": 1,
        "hand": str(result.deal.hands[3]),
        "dummy": str(result.deal.hands[2]),
        "calls": list(map(str, result.calls)),
        "cards": list(map(str, result.cards)),
        "tricks": result.tricks,
    }
    saved(tmp_path / "board.json", transcript)
    saved(tmp_path / "receipt.json", receipt)
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize("place", [0, 1])
def test_each_command_prints_what_the_page_shows(place):
    _, *arguments = shlex.split(blocks("sh")[place].replace("\\\n", ""))

    assert overcall(*arguments) == (0, blocks("text")[place], "")


def test_the_python_example_runs(capsys):
    exec(blocks("python")[0], {})

    assert capsys.readouterr().out.startswith("True True None Verified")


def test_every_check_is_on_the_page():
    assert [check for check in Check if f"`{check}`" not in PAGE] == []

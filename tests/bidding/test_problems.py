"""Both levels answer the problems, which are model-labelled."""

from pathlib import Path

import pytest

from overcall_bots.bidding.problems import read_problems

PROBLEMS = read_problems(Path(__file__).with_name("problems.jsonl").read_text(encoding="utf-8"))


@pytest.mark.parametrize("level", ["fast", "strong"])
@pytest.mark.parametrize("topic", dict.fromkeys(problem.topic for problem in PROBLEMS.values()))
def test_the_call_is_sound(bidder, topic, level):
    calls = {
        line: bidder.decide(problem.request(problem.system, "sayc", level)).call
        for line, problem in PROBLEMS.items()
        if problem.topic == topic
    }

    assert {line: str(call) for line, call in calls.items() if call not in PROBLEMS[line].accept} == {}

import pytest

from benchmarks.rules_agreement import DisagreementError, compare_games, score_pairs
from overcall_protocol.rules import Play


def test_random_games_go_as_in_open_spiel():
    seen = compare_games(200, seed=1)

    assert set(seen) == {"steps", "passed out", "undoubled", "doubled", "redoubled", "made", "defeated"}


def test_the_comparison_notices_a_wrong_rule(monkeypatch):
    monkeypatch.setattr(Play, "legal_cards", Play.remaining)

    with pytest.raises(DisagreementError, match="the legal actions"):
        compare_games(5, seed=1)


def test_every_score_is_endplay_s():
    pairs = list(score_pairs())

    assert len(pairs) == 2940
    assert [pair for pair in pairs if pair[-2] != pair[-1]] == []

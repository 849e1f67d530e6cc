import pytest

from overcall_bots.arena import read_boards
from overcall_bots.masks import layout_of, mask_of
from overcall_bots.play.solver import (
    BadPositionError,
    card_values,
    declarer_tricks,
    most_tricks,
    slips,
    solve_table,
)
from overcall_protocol.rules import Card, Seat, Strain, Trick, parse_holding
from tests.play.positions import random_game


def test_the_solver_agrees_with_a_solved_deal(corpus):
    (solved,) = read_boards(corpus / "data/deals/solved.tsv", 1)

    assert solve_table(solved.deal) == solved.table
    assert declarer_tricks(solved.deal, Strain.HEARTS, Seat.WEST) == solved.table[Seat.WEST][Strain.HEARTS]


def test_slips_agree_with_solving_each_card():
    start, end = random_game(2, 28), random_game(2, 47)
    game, costs = start, []
    for card in end.cards[28:]:
        values = card_values(layout_of(game.deal, game.cards), game.contract.bid.strain, game.play.current)
        costs.append(max(values.values()) - values[card])
        game = game.after_card(game.decider, card)

    found = slips(
        layout_of(start.deal, start.cards), end.contract.bid.strain, start.play.turn, end.cards[28:]
    )

    assert any(costs)
    assert found == costs


@pytest.mark.parametrize(
    ("layout", "cards"),
    [
        ((4, 8, 16, 96), ""),
        ((4, 4, 8, 16), ""),
        ((0, 0, 0, 0), ""),
        ((1, 4, 8, 16), ""),
        ((8, 16, 96, 384), "C2 S2"),
    ],
)
def test_a_bad_position_never_reaches_the_library(layout, cards, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    with pytest.raises(BadPositionError):
        card_values(layout, Strain.NOTRUMP, Trick(Seat.NORTH, tuple(map(Card.parse, cards.split()))))
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    ("hands", "trick", "values"),
    [
        pytest.param(
            ".KQ.. .54.. .76.. .2..",
            Trick(Seat.WEST, (Card.parse("H3"),)),
            {"HK": 2, "HQ": 2},
            id="following",
        ),
        pytest.param(".KQ.. .54.. .76.. .32..", Trick(Seat.NORTH), {"HK": 2, "HQ": 2}, id="on lead"),
        pytest.param(".KQ.. .54.. .76.. .32..", Trick(Seat.EAST), {"H5": 0, "H4": 0}, id="losing"),
    ],
)
def test_legal_cards_that_are_all_equals_get_their_true_value(hands, trick, values):
    """In one of its modes DDS does not search such a position, and scores the cards -2."""
    layout = tuple(mask_of(parse_holding(hand)) for hand in hands.split())
    expected = {Card.parse(card): tricks for card, tricks in values.items()}

    assert card_values(layout, Strain.SPADES, trick) == expected
    assert most_tricks(layout, Strain.SPADES, trick) == max(values.values())

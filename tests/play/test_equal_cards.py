"""In one of its modes DDS does not search when all the legal cards are equals, and scores them -2."""

import pytest

from overcall_bots.masks import mask_of
from overcall_bots.play.solver import card_values, most_tricks
from overcall_protocol.rules import Card, Seat, Strain, Trick
from overcall_protocol.rules.cards import parse_holding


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
    layout = tuple(mask_of(parse_holding(hand)) for hand in hands.split())
    expected = {Card.parse(card): tricks for card, tricks in values.items()}

    assert card_values(layout, Strain.SPADES, trick) == expected
    assert most_tricks(layout, Strain.SPADES, trick) == max(values.values())

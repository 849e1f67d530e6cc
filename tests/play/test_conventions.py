import pytest

from overcall_bots.masks import SUIT_MASKS, bit, cards_of, mask_of
from overcall_bots.play.conventions import conventional, standard_lead, standard_signal
from overcall_bots.play.turns import turns
from overcall_protocol.rules import PASS, Auction, Card, Play, Seat, parse_call, parse_holding
from tests.play.positions import chosen, south_plays


def turn_after(bid, cards=""):
    auction = Auction.of(Seat.SOUTH, (parse_call(bid), PASS, PASS, PASS))
    return list(turns(Play.of(auction.contract, map(Card.parse, cards.split())), auction, {}))[-1]


def spades(ranks):
    return mask_of(parse_holding(f"{ranks}..."))


def rank(card):
    return str(cards_of(card)[0].rank)


@pytest.mark.parametrize(
    ("holding", "at_notrump", "against_a_suit"),
    [
        ("AKJ4", "A", "A"),
        ("KQJ4", "K", "K"),
        ("KQT4", "K", "K"),
        ("KQ742", "4", "K"),
        ("QJT", "Q", "Q"),
        ("T984", "T", "T"),
        ("KJT5", "J", "J"),
        ("QT94", "T", "T"),
        ("AJ742", "4", "A"),
        ("K8642", "4", "4"),
        ("Q73", "3", "3"),
        ("8642", "6", "2"),
        ("863", "8", "3"),
        ("83", "8", "8"),
        ("4", "4", "4"),
    ],
)
def test_opening_leads(holding, at_notrump, against_a_suit):
    assert rank(standard_lead(turn_after("3NT"), spades(holding))) == at_notrump
    assert rank(standard_lead(turn_after("4H"), spades(holding))) == against_a_suit


def test_a_small_trump_is_led_low():
    assert rank(standard_lead(turn_after("4S"), spades("83"))) == "3"


@pytest.mark.parametrize(("holding", "card"), [("95", "9"), ("J95", "5")])
def test_a_suit_is_returned_with_present_count(holding, card):
    assert rank(standard_lead(turn_after("3NT", "S4 S2 SA S3"), spades(holding))) == card


@pytest.mark.parametrize(
    ("bid", "cards", "holding", "card"),
    [
        pytest.param("3NT", "SA S3", "Q82", "8", id="encourage with an honour"),
        pytest.param("3NT", "SA S3", "872", "2", id="discourage without"),
        pytest.param("4H", "SA S3", "82", "8", id="encourage for a ruff"),
        pytest.param("3NT", "SA S3", "82", "2", id="no ruff at notrump"),
        pytest.param("3NT", "H2 H3 H4 HA SA", "82", "8", id="even count"),
        pytest.param("3NT", "H2 H3 H4 HA SA", "9752", "7", id="even count from four"),
        pytest.param("3NT", "H2 H3 H4 HA SA", "872", "2", id="odd count"),
        pytest.param("3NT", "H2 H3 H4 HA SA", "J2", "2", id="never an honour"),
        pytest.param("4S", "H2 H3 H4 HA SA", "82", "2", id="no count in trumps"),
        pytest.param("3NT", "H2 H3 H4 HA DA", "A842", "8", id="first discard, from strength"),
        pytest.param("3NT", "H2 H3 H4 HA DA", "J842", "2", id="first discard, from weakness"),
    ],
)
def test_signals(bid, cards, holding, card):
    assert rank(standard_signal(turn_after(bid, cards), spades(holding))) == card


def test_a_signal_is_given_only_with_a_card_that_ties():
    turn, two = turn_after("3NT", "SA S3"), bit(Card.parse("S2"))

    assert rank(conventional(turn, spades("Q82"), two, spades("82"))) == "8"
    assert rank(conventional(turn, spades("Q82"), two, two)) == "2"


def test_third_hand_plays_the_lowest_of_equals():
    turn = turn_after("3NT", "S4 S3")

    assert rank(conventional(turn, spades("KQJ2"), bit(Card.parse("SK")), SUIT_MASKS[3])) == "J"


def test_the_bot_leads_the_top_of_a_sequence_and_shows_count():
    deal = "N:A32.432.5432.432 654.765.876.8765 T9.AKQJ.AKQ.AKQJ KQJ87.T98.JT9.T9"

    assert chosen(south_plays("3NT", deal), "fast") == "SK"
    assert chosen(south_plays("3NT", deal, "SK SA S4 S9 C2"), "fast") == "C7"

from functools import partial

import pytest
from hypothesis import given
from hypothesis import strategies as st

from overcall_protocol.rules import (
    CALLS,
    PACK,
    Card,
    Contract,
    Deal,
    Hand,
    NotationError,
    Seat,
    Suit,
    Vulnerability,
    parse_call,
    parse_holding,
    write_holding,
)

HAND = "AK2.KQJ53.T984.2"
DEAL = "N:QT.KQ73.K65.QJ53 K8642.J.AQ743.T4 A753.T8.98.A9862 J9.A96542.JT2.K7"
parse_contract = partial(Contract.parse, declarer=Seat.NORTH)
READERS = (Card.parse, Hand.parse, Deal.parse, Seat.parse, Vulnerability.parse, parse_call, parse_contract)


@pytest.mark.parametrize(
    ("read", "typed", "written"),
    [
        (parse_call, "1n", "1NT"),
        (parse_call, " Pass ", "P"),
        (parse_call, "dbl", "X"),
        (parse_call, "xx", "XX"),
        (parse_call, "2♠\ufe0f", "2S"),
        (Card.parse, "♥10", "HT"),
        (Card.parse, "ks", "SK"),
        (parse_contract, "3n xx", "3NTXX"),
        (Seat.parse, "west", "W"),
        (Vulnerability.parse, "All", "both"),
        (Vulnerability.parse, "N-S", "ns"),
        (Hand.parse, "2ka.kqj53.10984.2", HAND),
        (Hand.parse, "AK2 KQJ53 T984 2", HAND),
        (Hand.parse, "♣2 ♦ 10 9 8 4 ♥KQJ53 ♠AK2", HAND),
        (Hand.parse, "- AKQJT98 765432 -", ".AKQJT98.765432."),
        (Deal.parse, "w:J9.A96542.JT2.K7 QT.KQ73.K65.QJ53 K8642.J.AQ743.T4 A753.T8.98.A9862", DEAL),
    ],
)
def test_input_is_read_as_people_type_it(read, typed, written):
    assert str(read(typed)) == written


@pytest.mark.parametrize(
    ("read", "text", "cause"),
    [
        (parse_call, "8C", "not a call"),
        (parse_call, "", "not a call"),
        (Card.parse, "S1", "not a card"),
        (parse_contract, "4SXXX", "not a contract"),
        (parse_contract, "X", "not a contract"),
        (Seat.parse, "NE", "not a seat"),
        (Vulnerability.parse, "red", "not a vulnerability"),
        (Hand.parse, "AK2.KQJ53.T984", "3 suits"),
        (Hand.parse, "AK.KQJ53.T984.2", "12 cards"),
        (Hand.parse, "AA2.KQJ53.T984.2", "SA appears twice"),
        (Hand.parse, "AKx.KQJ53.T984.2", "not a rank"),
        (Deal.parse, DEAL[2:], "starts with a seat"),
        (Deal.parse, DEAL.rsplit(" ", 1)[0], "3 hands"),
        (Deal.parse, DEAL.replace("N:QT", "N:KT"), "SK is in two hands"),
    ],
)
def test_bad_notation_gets_its_cause(read, text, cause):
    with pytest.raises(NotationError, match=cause):
        read(text)


def test_every_call_and_card_is_read_as_it_is_written():
    assert tuple(parse_call(str(call)) for call in CALLS) == CALLS
    assert tuple(Card.parse(str(card)) for card in PACK) == PACK
    assert (len(set(CALLS)), len(set(PACK))) == (38, 52)


@given(st.permutations(PACK), st.integers(0, 52))
def test_any_deal_or_holding_is_read_as_it_is_written(pack, held):
    deal = Deal(tuple(Hand(frozenset(pack[first::4])) for first in range(4)))

    assert Deal.parse(str(deal)) == deal
    assert parse_holding(write_holding(pack[:held])) == set(pack[:held])


@given(st.text() | st.text("NSHDCXPAKT1072.: -♠\x1b"))
def test_any_text_gives_a_value_or_a_printable_error(text):
    for read in READERS:
        try:
            shown = str(read(text))
        except NotationError as error:
            shown = str(error)
        assert shown.isprintable()


def test_a_hand_s_points_and_lengths():
    hand = Hand.parse(HAND)

    assert (hand.hcp, [hand.length(suit) for suit in Suit]) == (13, [1, 4, 5, 3])

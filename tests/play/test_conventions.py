import pytest

from overcall_bots.masks import SUIT_MASKS, bit, bits_of, cards_of, layout_of, lowest, mask_of, suit_mask
from overcall_bots.play.agreements.card_meanings import meaning
from overcall_bots.play.agreements.carding import Carding
from overcall_bots.play.agreements.conventions import agreed_lead, conventional, readable_leads
from overcall_bots.play.agreements.signals import SPOTS, true_signals, wish_of
from overcall_bots.play.inference.play_model import chances
from overcall_bots.play.turns import turns
from overcall_protocol.rules import PASS, Auction, Card, Play, Seat, parse_call, parse_holding
from tests.play.positions import chosen, random_game, south_plays


def turn_after(bid, cards="", switches=""):
    auction = Auction.of(Seat.SOUTH, (parse_call(bid), PASS, PASS, PASS))
    play = Play.of(auction.contract, map(Card.parse, cards.split()))
    return list(turns(play, auction, {}, Carding.of(set(switches.split()))))[-1]


def spades(ranks):
    return mask_of(parse_holding(f"{ranks}..."))


def signal(turn, holding):
    """The card that is played when all the small ones are as good."""
    return conventional(turn, holding, lowest(holding), holding & SPOTS)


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
    assert rank(agreed_lead(turn_after("3NT"), spades(holding))) == at_notrump
    assert rank(agreed_lead(turn_after("4H"), spades(holding))) == against_a_suit


@pytest.mark.parametrize(
    ("switches", "holding", "card", "words"),
    [
        ("fourth-best", "K8642", "4", "Fourth best, from four cards or more."),
        ("third-and-fifth", "K8642", "2", "The lowest, from an odd number."),
        ("third-and-fifth", "K864", "6", "Third best, from an even number."),
        ("third-and-fifth", "83", "8", "The top of a doubleton."),
        ("ace-from-ace-king", "AK4", "A", "The ace from ace-king."),
        ("ace-from-ace-king", "AK", "K", "The king from a bare ace-king."),
        ("king-from-ace-king", "AKQ4", "K", "The king from ace-king."),
        ("king-from-ace-king", "AK", "A", "The ace from a bare ace-king."),
        ("king-from-ace-king", "KQ4", "K", "The top of touching cards: it shows the queen."),
        ("", "KJT5", "J", "The top of an inner sequence: it shows the ten."),
    ],
)
def test_a_lead_follows_the_card_and_is_put_into_words(switches, holding, card, words):
    turn = turn_after("4H", "", switches)
    lead = agreed_lead(turn, spades(holding))

    assert (rank(lead), meaning(turn, spades(holding), lead)["text"]) == (card, words)


@pytest.mark.parametrize(
    ("holding", "cards"), [("K8642", "4"), ("AJ742", "4A"), ("KQ742", "4K"), ("QJT", "Q")]
)
def test_an_opening_lead_is_the_agreed_card_or_a_top_honour(holding, cards):
    assert "".join(map(rank, readable_leads(turn_after("3NT"), spades(holding)))) == cards


def test_a_small_trump_is_led_low():
    assert rank(agreed_lead(turn_after("4S"), spades("83"))) == "3"


@pytest.mark.parametrize(("holding", "card"), [("95", "9"), ("J95", "5")])
def test_a_suit_is_returned_with_present_count(holding, card):
    assert rank(agreed_lead(turn_after("3NT", "S4 S2 SA S3"), spades(holding))) == card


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
    assert rank(signal(turn_after(bid, cards), spades(holding))) == card


@pytest.mark.parametrize(
    ("switches", "cards", "holding", "card"),
    [
        ("upside-down-attitude", "SA S3", "Q82", "2"),
        ("upside-down-attitude", "SA S3", "872", "8"),
        ("upside-down-attitude", "H2 H3 H4 HA SA", "82", "8"),
        ("upside-down-attitude", "H2 H3 H4 HA DA", "A842", "2"),
        ("upside-down-count", "H2 H3 H4 HA SA", "82", "2"),
        ("upside-down-count", "H2 H3 H4 HA SA", "972", "7"),
        ("upside-down-count", "SA S3", "Q82", "8"),
        pytest.param("ace-from-ace-king", "SK S3", "J82", "8", id="the king shows the queen"),
        pytest.param("king-from-ace-king", "SK S3", "J82", "2", id="the king may not"),
    ],
)
def test_each_switch_changes_its_own_signal_and_no_other(switches, cards, holding, card):
    assert rank(signal(turn_after("3NT", cards, switches), spades(holding))) == card


@pytest.mark.parametrize(
    ("switches", "hand", "discards"),
    [
        pytest.param("lavinthal", "5432.AQ92..5432", "C2", id="no spade is high enough"),
        pytest.param("lavinthal", "8732.AQ92..8732", "S7 C2", id="Lavinthal for hearts"),
        pytest.param("lavinthal", "AQ92.8732..8732", "H7 C7", id="Lavinthal for spades"),
        pytest.param("odd-even", "AQ932.8732..7632", "S3 H8 C6", id="odd for spades"),
        pytest.param("odd-even", "8732.8732..AQ92", "S2 H2 C9", id="odd for clubs"),
    ],
)
def test_first_discards(switches, hand, discards):
    turn, hand = turn_after("3NT", "H4 H5 H6 HK DA", switches), mask_of(parse_holding(hand))
    true = (
        true_signals(turn, hand & suit, wish_of(turn, suit, hand)) for suit in SUIT_MASKS[::-1] if hand & suit
    )

    assert [str(cards_of(cards[0])[0]) for cards in true if cards] == discards.split()


@pytest.mark.parametrize("switches", ["natural-discards", "upside-down-attitude", "lavinthal", "odd-even"])
@pytest.mark.parametrize(
    ("hand", "wanted"), [("AQ932.8742..8742", "S"), ("8742.AQ932..8742", "H"), ("8742.8742..AQ932", "C")]
)
def test_every_true_discard_asks_for_the_strong_suit_or_denies_another(switches, hand, wanted):
    turn, hand = turn_after("3NT", "H5 H6 HT HK DA", switches), mask_of(parse_holding(hand))

    true = [said for card in bits_of(hand) if (said := meaning(turn, hand, card)) and said["agreed"]]

    assert wanted in {said["asks"] for said in true}
    assert wanted not in {said["denies"] for said in true}


def test_only_the_first_discard_is_a_signal_and_a_ruff_is_not_one():
    after_ruff = turn_after("4H", "C2 C3 C4 CA DA H2 D2 D3 C5 CK C6 C7 DK D4 D5 D6 DQ")
    after_discard = turn_after("4H", "C2 C3 C4 CA DA C5 D2 D3 DK")

    assert (rank(signal(after_ruff, spades("A842"))), rank(signal(after_discard, spades("A842")))) == (
        "8",
        "2",
    )


@pytest.mark.parametrize("discards", ["natural-discards", "lavinthal", "odd-even"])
@pytest.mark.parametrize("others", ["", "upside-down-attitude upside-down-count"])
def test_count_is_read_as_it_was_meant_and_no_card_is_ruled_out(discards, others):
    carding, read = Carding.of({discards, *others.split()}), 0
    for seed in range(60):
        game = random_game(seed, 1 + seed % 30)
        *_, turn = turns(game.play, game.auction, {Seat.NORTH: mask_of(game.deal[Seat.NORTH].cards)}, carding)
        hand = layout_of(game.deal, game.cards)[turn.seat.number]
        said = {card: meaning(turn, hand, card) for card in chances(turn, hand, 0.8)}

        assert min(chances(turn, hand, 0.8).values()) > 0
        for card, message in said.items():
            if message and message["agreed"] and message["topic"] == "count":
                assert ("even" in message["text"]) == ((hand & suit_mask(card)).bit_count() % 2 == 0)
                read += 1
    assert read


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

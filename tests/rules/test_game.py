import pytest
from hypothesis import given
from hypothesis import strategies as st

from overcall_protocol import rules
from overcall_protocol.rules import (
    CALLS,
    PACK,
    SEATS,
    Auction,
    Board,
    Card,
    Claim,
    Deal,
    Game,
    Hand,
    IllegalActionError,
    Seat,
    Strain,
    Trick,
    parse_call,
    parse_calls,
)

DEAL = Deal.parse("N:QT.KQ73.K65.QJ53 K8642.J.AQ743.T4 A753.T8.98.A9862 J9.A96542.JT2.K7")
SPADES = "1S P P P"


def cards_of(text):
    return tuple(map(Card.parse, text.split()))


def game_of(calls, cards=""):
    return Game.of(Board.standard(1), DEAL, parse_calls(calls), cards_of(cards))


def act(game, seat, action):
    if isinstance(action, int):
        return game.after_claim(Claim(Seat(seat), action))
    if action[0] in "SHDC":
        return game.after_card(Seat(seat), Card.parse(action))
    return game.after_call(Seat(seat), parse_call(action))


ILLEGAL = [
    ("", "", "E", "P", rules.OutOfTurnError),
    ("2H", "", "E", "2H", rules.InsufficientBidError),
    ("2H", "", "E", "2D", rules.InsufficientBidError),
    ("2H P P", "", "W", "1NT", rules.InsufficientBidError),
    ("", "", "N", "X", rules.IllegalDoubleError),
    ("1H P", "", "S", "X", rules.IllegalDoubleError),
    ("1H X P", "", "W", "X", rules.IllegalDoubleError),
    ("1H X XX", "", "W", "X", rules.IllegalDoubleError),
    ("1H", "", "E", "XX", rules.IllegalRedoubleError),
    ("1H X P", "", "W", "XX", rules.IllegalRedoubleError),
    ("1H X XX P", "", "N", "XX", rules.IllegalRedoubleError),
    ("1H X 2H P", "", "N", "XX", rules.IllegalRedoubleError),
    (SPADES, "", "E", "2S", rules.AuctionOverError),
    ("P P P P", "", "N", "P", rules.AuctionOverError),
    ("1S P P", "", "W", "HA", rules.AuctionOpenError),
    ("1S P P", "", "N", 7, rules.AuctionOpenError),
    (SPADES, "", "W", "HA", rules.OutOfTurnError),
    (SPADES, "", "N", "SQ", rules.OutOfTurnError),
    (SPADES, "", "E", "HA", rules.CardNotHeldError),
    (SPADES, "DA", "N", "DK", rules.CardNotHeldError),
    (SPADES, "DA D8 D2 D5", "E", "DA", rules.CardAlreadyPlayedError),
    (SPADES, "DA", "N", "S3", rules.RevokeError),
    (SPADES, "DA", "S", "D8", rules.DummyCannotActError),
    (SPADES, "DA", "S", 7, rules.DummyCannotActError),
    (SPADES, "DA D8 D2 D5", "N", 13, rules.ImpossibleClaimError),
    (SPADES, "D3 D8 D2 DK", "E", 0, rules.ImpossibleClaimError),
    ("P P P P", "", "E", "DA", rules.BoardOverError),
    ("P P P P", "", "N", 7, rules.BoardOverError),
]


@pytest.mark.parametrize(("calls", "cards", "seat", "action", "error"), ILLEGAL)
def test_each_illegal_action_has_its_own_error(calls, cards, seat, action, error):
    game = game_of(calls, cards)

    with pytest.raises(error):
        act(game, seat, action)

    assert game == game_of(calls, cards)


def test_every_error_is_met_and_has_a_code_of_its_own():
    errors = set(IllegalActionError.__subclasses__())

    assert {row[-1] for row in ILLEGAL} >= {error for error in errors if error.__name__ in rules.__all__}
    assert len({error.code for error in errors}) == len(errors)


@pytest.mark.parametrize(
    ("calls", "contract", "declarer"),
    [
        ("1H 2H P 4H P P P", "4H", "E"),
        ("1C P 1H P 4H P P P", "4H", "S"),
        ("P P P 1NT P P P", "1NT", "W"),
        ("1H P P X P P P", "1HX", "N"),
        ("1H X P P XX P P P", "1HXX", "N"),
        ("1H X XX 1S P P P", "1S", "W"),
        ("1H X 2H P P P", "2H", "N"),
    ],
)
def test_the_contract_and_its_declarer(calls, contract, declarer):
    game = game_of(calls)

    assert (str(game.contract), game.contract.declarer) == (contract, declarer)
    assert game.decider is Seat(declarer).after()


@pytest.mark.parametrize("calls", ["P P P", "P P P 1C", "1C P P X P P", "1C X P P XX"])
def test_the_auction_is_still_open(calls):
    game = game_of(calls)

    assert (game.auction.is_over, game.contract, game.score_ns, game.legal_cards()) == (False, None, None, ())


def test_a_passed_out_board_scores_nothing():
    game = game_of("P P P P")

    assert (game.is_over, game.contract, game.decider, game.tricks) == (True, None, None, None)
    assert game.score_ns == 0


@pytest.mark.parametrize(
    ("cards", "strain", "winner"),
    [
        ("H5 HK H2 HQ", Strain.SPADES, "N"),
        ("H5 SA DA CA", Strain.NOTRUMP, "W"),
        ("HA HK S2 HQ", Strain.SPADES, "E"),
        ("HA C2 SA C3", Strain.CLUBS, "S"),
    ],
)
def test_who_wins_a_trick(cards, strain, winner):
    assert Trick(Seat.WEST, cards_of(cards)).winner(strain) == winner


@pytest.mark.parametrize(("seat", "tricks", "score", "judges"), [("N", 12, 230, "EW"), ("W", 0, -350, "N")])
def test_a_claim_ends_the_board_with_declarer_s_total(seat, tricks, score, judges):
    game = game_of(SPADES, "DA D8 D2 D5 D3")

    claimed = act(game, seat, tricks)

    assert "".join(game.play.claim_judges(Seat(seat))) == judges
    assert (claimed.tricks, claimed.score_ns, claimed.legal_cards()) == (tricks, score, ())
    with pytest.raises(rules.BoardOverError):
        act(claimed, "N", "D9")


def accepted(action, candidates):
    allowed = set()
    for candidate in candidates:
        try:
            action(candidate)
        except IllegalActionError:
            continue
        allowed.add(candidate)
    return allowed


@given(st.sampled_from(SEATS), st.lists(st.integers(0, 3), max_size=30))
def test_the_legal_calls_are_exactly_those_accepted(dealer, choices):
    auction = Auction(dealer)
    for choice in choices:
        legal = auction.legal_calls()
        assert set(legal) == accepted(auction.after, CALLS)
        assert auction.is_over == (not legal)
        if legal:
            auction = auction.after(legal[choice % len(legal)])


@given(st.permutations(PACK), st.sampled_from(rules.BIDS), st.randoms(use_true_random=True))
def test_any_legal_play_uses_each_hand_s_own_cards_in_thirteen_tricks(pack, bid, rng):
    deal = Deal(tuple(Hand(frozenset(pack[first::4])) for first in range(4)))
    game = Game.of(Board.standard(rng.randint(1, 16)), deal, parse_calls(f"{bid} P P P"))
    probed = rng.randrange(52)
    for place in range(52):
        if place == probed:
            allowed = accepted(lambda card, game=game: game.after_card(game.decider, card), PACK)
            assert set(game.legal_cards()) == allowed
        game = game.after_card(game.decider, rng.choice(game.legal_cards()))

    assert game.is_over
    assert game.tricks + game.play.defender_tricks == 13
    assert [frozenset(game.play.played_by(seat)) for seat in SEATS] == [hand.cards for hand in deal.hands]
    assert Game.of(game.board, deal, game.auction.calls, game.cards) == game

from collections import Counter
from itertools import islice

import numpy as np
import pytest

from overcall_bots.play.hindsight import Hindsight
from overcall_bots.play.masks import PACK_MASK, SUIT_MASKS, bit, cards_of, layout_of, mask_of
from overcall_bots.play.promises import Promises
from overcall_bots.play.sampler import sample
from overcall_bots.play.turns import turns
from overcall_protocol.rules import SEATS, Card, Seat, Suit, parse_holding
from overcall_protocol.wire.engine import Shows
from tests.play.positions import every_layout, random_game, south_plays, view_of

DEAL = "N:K32.432.A432.432 654.765.8765.765 AJT.AKQ.KQJT.AKQ Q987.JT98.9.JT98"


def pool_of(game, shows=None, heed_cards=False, size=2000, seat=None):
    view = view_of(game, seat)
    dealt = {each: mask_of(game.deal[each].cards) for each in SEATS if each not in view.hidden}
    history = list(turns(game.play, game.auction, dealt))[:-1] if heed_cards else []
    promises = shows and Promises(game.auction, game.contract, shows)
    return sample(view, promises, history, size, np.random.default_rng(1))


def mean(pool, seat, measure):
    return pool.chances @ [measure(cards_of(hand)) for hand in pool.layouts[:, seat.number].tolist()]


def holds(pool, seat, card):
    return mean(pool, seat, lambda cards: Card.parse(card) in cards)


def spades(cards):
    return sum(card.suit is Suit.SPADES for card in cards)


def points(cards):
    return sum(max(card.rank - 10, 0) for card in cards)


@pytest.mark.parametrize("cards", [0, 1, 6, 15, 24, 33, 42, 50])
def test_every_layout_fits_what_is_certain(cards):
    for seed in range(4):
        game = random_game(seed, cards)
        view, pool = view_of(game), pool_of(game, heed_cards=True, size=100)

        assert pool.chances.sum() == pytest.approx(1)
        for layout in pool.layouts.tolist():
            assert sum(layout) == PACK_MASK - mask_of(game.cards)
            assert [hand.bit_count() for hand in layout] == list(view.room)
            assert not any(hand & barred for hand, barred in zip(layout, view.barred, strict=True))
            assert all(hand & held == held for hand, held in zip(layout, view.held, strict=True))


def test_a_small_ending_is_enumerated():
    for seed in range(20):
        game = random_game(seed, 30 + seed % 8)
        pool = pool_of(game)

        assert pool.complete
        assert sorted(map(tuple, pool.layouts.tolist())) == sorted(every_layout(view_of(game)))
        assert pool.chances == pytest.approx(1 / len(pool.chances))


def test_without_evidence_a_suit_splits_by_the_textbook_odds():
    pool = pool_of(south_plays("6NT", DEAL, "HJ"), size=20_000)
    lengths = np.bitwise_count(pool.layouts[:, 1] & np.uint64(SUIT_MASKS[Suit.DIAMONDS]))

    # Five cards among 13 places and 12: C(13,2) C(12,3) + C(13,3) C(12,2) of C(25,5).
    assert pool.chances @ np.isin(lengths, (2, 3)) == pytest.approx(36036 / 53130, abs=0.012)


def test_drawing_gives_the_same_chances_as_enumerating():
    game = random_game(3, 21)
    shows = {seat: Shows(hcp=(11, 14), lengths={"S": (4, 5)}) for seat in view_of(game).hidden}
    seat = view_of(game).hidden[0]

    every, drawn = (pool_of(game, shows, heed_cards=True, size=size) for size in (20_000, 1_500))

    assert (every.complete, drawn.complete) == (True, False)
    for card in map(str, cards_of(view_of(game).unseen)):
        assert holds(drawn, seat, card) == pytest.approx(holds(every, seat, card), abs=0.08)


def test_a_few_draws_already_put_the_top_card_on_each_side_in_proportion():
    pool = pool_of(south_plays("6NT", DEAL, "HJ"))
    for seed in range(10):
        rows = islice(pool.draws(np.random.default_rng(seed)), 20)
        sides = Counter(bool(pool.layout(row)[1] & bit(Card.parse("SQ"))) for row in rows)

        assert 9 <= sides[True] <= 12


def test_calls_move_length_and_points():
    game = south_plays("2NT", "N:K32.432.A432.432 654.765.8765.765 AJT.AKQ.KQJ.T98A Q987.JT98.T9.KQJ")
    plain = pool_of(game)
    told = pool_of(game, {Seat.EAST: Shows(hcp=(0, 5), lengths={"S": (5, 6)})})

    assert mean(plain, Seat.EAST, spades) == pytest.approx(3, abs=0.1)
    assert mean(told, Seat.EAST, spades) > 4.2
    assert mean(told, Seat.EAST, points) < mean(plain, Seat.EAST, points) - 3


def test_promises_that_cannot_all_hold_are_loosened_not_dropped():
    game = south_plays("6NT", DEAL, "HJ")

    pool = pool_of(game, {Seat.EAST: Shows(hcp=(20, 21), lengths={"S": (8, 13), "H": (8, 13)})})

    assert len(pool.chances) > 50
    assert mean(pool, Seat.EAST, spades) > mean(pool_of(game), Seat.EAST, spades)
    assert holds(pool, Seat.EAST, "SQ") > 0.55


def test_an_honour_led_suggests_the_one_below():
    game = south_plays("6NT", DEAL, "HJ")

    assert holds(pool_of(game), Seat.WEST, "HT") == pytest.approx(0.48, abs=0.04)
    assert holds(pool_of(game, heed_cards=True), Seat.WEST, "HT") > 0.8


def test_a_queen_that_falls_is_more_often_alone_than_with_the_jack():
    deal = "N:KT92.432.A432.43 Q.8765.8765.8765 A8765.AKQ.KQ.AKQ J43.JT9.JT9.JT92"

    pool = pool_of(south_plays("7S", deal, "HJ H2 H5 HA SA S3 S2 SQ S5 S4"), heed_cards=True)

    assert holds(pool, Seat.WEST, "SJ") > 0.55


def test_hindsight_doubts_a_layout_in_which_a_defender_threw_a_trick_away():
    # Had East held the king, letting the queen win would have given up the defenders' only trick.
    deal = "N:AQ.5432.5432.432 7654.876.876.765 32.AKQ.AKQJ.AKQJ KJT98.JT9.T9.T98"
    cashed = "HJ H2 H6 HA HK HT H3 H7 HQ H9 H4 H8 CA C8 C2 C5 CK C9 C3 C6 CQ CT C4 C7"
    game = south_plays("7NT", deal, f"{cashed} S2 S8 SQ S4")
    north, east, south, west = layout_of(game.deal, game.cards)
    swap = mask_of(parse_holding("K7..."))
    hindsight = Hindsight(view_of(game))

    assert hindsight.weight((north, east, south, west)) == 1
    assert hindsight.weight((north, east ^ swap, south, west ^ swap)) < 0.5

from collections import Counter
from itertools import islice

import numpy as np
import pytest

from overcall_bots.masks import PACK_MASK, SUIT_MASKS, bit, cards_of, layout_of, mask_of
from overcall_bots.play.agreements.carding import Carding
from overcall_bots.play.choosing.hindsight import Hindsight
from overcall_bots.play.inference.auction_fit import AuctionFit, log_weight
from overcall_bots.play.inference.layouts import likely_layouts
from overcall_bots.play.turns import turns
from overcall_bots.sampler import Certain, Pool, points_of, sample
from overcall_protocol.rules import SEATS, Card, Seat, Suit, parse_holding
from tests.play.positions import after_calls, clues_of, every_layout, random_game, south_plays, view_of

DEAL = "N:K32.432.A432.432 654.765.8765.765 AJT.AKQ.KQJT.AKQ Q987.JT98.9.JT98"
GOOD_AND_POOR_SUIT = np.array(
    [mask_of(parse_holding(hand)) for hand in ("KQ8765.432.Q2.32", "987654.KQ2.Q2.32")], np.uint64
)


def pool_of(game, heed_calls=False, heed_cards=False, size=2000, seat=None):
    view = view_of(game, seat)
    dealt = {each: mask_of(game.deal[each].cards) for each in SEATS if each not in view.hidden}
    history = list(turns(game.play, game.auction, dealt, Carding()))[:-1] if heed_cards else []
    promises = AuctionFit(game.auction, game.contract, clues_of(game), view.hidden) if heed_calls else None
    return likely_layouts(
        view, promises, history, Carding().trust(view.is_declarer), size, np.random.default_rng(1)
    )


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
    seat = view_of(game).hidden[0]

    every, drawn = (pool_of(game, True, heed_cards=True, size=size) for size in (80_000, 3_000))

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
    deal = "N:K32.432.A432.432 654.765.8765.765 AJT.AKQ.KQJ.T98A Q987.JT98.T9.KQJ"
    game = after_calls("P 2S P P 3NT P P P", deal, "HJ")
    plain, told = pool_of(game), pool_of(game, heed_calls=True)

    assert mean(plain, Seat.WEST, spades) == pytest.approx(7 * 12 / 25, abs=0.1)
    assert mean(told, Seat.WEST, spades) > 4.5
    assert mean(told, Seat.WEST, points) > mean(plain, Seat.WEST, points) + 0.5


def test_a_call_counts_by_its_membership_and_not_only_by_its_ranges():
    """A weak two promises a good suit, which no range of points or lengths can say."""
    game = after_calls("P 2S P P 3NT P P P", DEAL)
    promises = AuctionFit(game.auction, game.contract, clues_of(game), (Seat.WEST,))
    hands = np.zeros((2, 4), np.uint64)
    hands[:, Seat.WEST.number] = GOOD_AND_POOR_SUIT

    good, poor = log_weight(promises.share_traits(hands), 2)

    assert np.ptp(log_weight(promises.hand_traits(hands), 2)) == 0
    assert good > poor + 1


def test_a_call_that_was_not_made_counts_too():
    """The hand with the good suit would have opened a weak two."""
    clues = clues_of(after_calls("P P P P", DEAL))

    ((call, shares),) = clues.shares(Seat.WEST.number, GOOD_AND_POOR_SUIT)

    assert (call, shares.tolist()) == (0, [0, 1])


def test_promises_that_cannot_all_hold_are_loosened_not_dropped():
    # East has opened two clubs and shown spades, though only a few points and seven spades are out.
    game = after_calls("P P P 2C 2NT P P 3S 6NT P P P", DEAL, "HJ")

    pool = pool_of(game, heed_calls=True)

    assert len(pool.chances) > 50
    assert mean(pool, Seat.EAST, spades) > mean(pool_of(game), Seat.EAST, spades) + 0.3
    assert holds(pool, Seat.EAST, "SQ") > 0.55


def test_thinning_keeps_the_proportions_and_the_likeliest_layouts():
    rng = np.random.default_rng(1)
    chances = rng.random(400) ** 6
    pool = Pool(np.arange(400, dtype=np.uint64)[:, None], chances / chances.sum(), True)
    totals = np.zeros(400)
    for _ in range(300):
        thin = pool.thinned(100, rng)
        totals[thin.layouts[:, 0]] += thin.chances / 300

        assert 99 <= len(thin.chances) <= 100
        assert chances.argmax() in thin.layouts
        assert not thin.complete
    assert totals == pytest.approx(pool.chances, abs=0.001)


class Strong:
    """East has 20 points or more, as one hand in 25 does here."""

    def suit_logs(self, suit, holdings):
        return 0.0

    def layout_logs(self, layouts):
        return -30.0 * (points_of(layouts[:, 1]) < 20)


def test_rare_points_are_drawn_often_and_in_the_right_proportions():
    hand = mask_of(parse_holding("K432.432.432.Q32"))
    certain = Certain((hand, 0, 0, 0), (1, 2, 3), PACK_MASK ^ hand)
    plain = points_of(sample(certain, [], 60_000, np.random.default_rng(1)).layouts[:, 1])

    pool = sample(certain, [Strong()], 3_000, np.random.default_rng(1))

    assert 1 / (pool.chances @ pool.chances) > 4 * 3_000 * (plain >= 20).mean()
    assert pool.chances @ points_of(pool.layouts[:, 1]) == pytest.approx(plain[plain >= 20].mean(), abs=0.15)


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

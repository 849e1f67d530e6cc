"""Forms, the evenness of the draw, and orders that cannot be filled."""

import hashlib
from collections import Counter
from itertools import combinations, product
from math import comb

import numpy as np
import pytest
from pydantic import TypeAdapter
from scipy.stats import chisquare

from overcall_bots.generator.filling import fill
from overcall_bots.generator.form import read_line
from overcall_bots.generator.shuffle import choose
from overcall_protocol.rules import Seat, Suit
from overcall_protocol.wire.orders import Order, OrderError, Report
from tests.generator.orders import bidder, boards, refusal, reports, sifted

QUICK = {"patience": 0.1}


def form(**lines):
    return {holder: read_line(line) for holder, line in lines.items()}


def shape(hand):
    return [hand.length(suit) for suit in reversed(Suit)]


@pytest.mark.parametrize(
    ("kind", "pool"), [(np.uint16, 0b1_0110_0101_1001), (np.uint64, 0x1001_0300_0011_0002)]
)
@pytest.mark.parametrize("count", [1, 3, 6])
def test_every_choice_of_cards_is_equally_likely(kind, pool, count):
    chosen = choose(np.full(20_001, pool, kind), np.full(20_001, count, np.uint8), np.random.PCG64(count))
    cards = [1 << place for place in range(64) if pool >> place & 1]
    seen = Counter(chosen.tolist())

    assert set(seen) == set(map(sum, combinations(cards, count)))
    assert chisquare([*seen.values()]).pvalue > 0.001


@pytest.mark.parametrize(
    ("condition", "holds", "by_shapes"),
    [
        ("spades(north) > 3", lambda north, south: sum(card[0] == "S" for card in north) > 0, False),
        (
            "spades(north) + spades(south) > 9",
            lambda north, south: sum(c[0] == "S" for c in north + south) > 3,
            True,
        ),
    ],
)
def test_each_deal_that_meets_the_order_is_equally_likely(condition, holds, by_shapes):
    """With all but eight cards predealt, the deals can be listed."""
    predeal = """predeal north SAKQ, HAKQ, DAKQ, CAK  south SJT9, HJT9, DJT9, CQJ
        east S8, H87, D8765, CT987  west S7, H654, D43, C65432 condition """
    free = ["S6", "S5", "S4", "S3", "S2", "H3", "H2", "D2"]
    possible = [
        (north, south, east)
        for north in combinations(free, 2)
        for south in combinations([card for card in free if card not in north], 2)
        for east in combinations([card for card in free if card not in north + south], 2)
    ]
    suitable = sum(holds(north, south) for north, south, _ in possible)

    deals, frequency = sifted(predeal + condition, 30_000)
    seen = Counter(map(tuple, deals.tolist()))

    assert len(seen) == suitable
    assert chisquare([*seen.values()]).pvalue > 0.001
    assert frequency == pytest.approx(suitable / len(possible), rel=1e-9 if by_shapes else 0.02)


def test_rare_shapes_come_as_often_as_there_are_deals_with_them():
    ways = {
        (north, south): comb(13, north)
        * comb(39, 13 - north)
        * comb(13 - north, south)
        * comb(26 + north, 13 - south)
        for north, south in product(range(5, 10), range(4, 9))
        if north + south in (12, 13)
    }
    deals, _ = sifted(
        "spades(north) + spades(south) > 11 and spades(north) > 4 and spades(south) > 3", 30_000
    )
    seen = Counter(map(tuple, np.bitwise_count(deals[:, ::2] >> np.uint64(48)).tolist()))

    expected = [len(deals) * each / sum(ways.values()) for each in ways.values()]
    assert set(seen) == set(ways)
    assert chisquare([seen[each] for each in ways], expected).pvalue > 0.001


def test_every_board_meets_every_part_of_a_form():
    wanted = form(
        north="15-17 points, balanced",
        south="8+ HCP, 5-4-x-x or 6=3=x=x, 0-2 ♣",
        east="6 minor",
        ns="8+ major, 25 to 26 points",
        ew="0-9 fit",
    )
    made = boards(form=wanted, count=100)

    for north, east, south, west in (each.deal.hands for each in made):
        assert 15 <= north.hcp <= 17
        assert sorted(shape(north)) in ([3, 3, 3, 4], [2, 3, 4, 4], [2, 3, 3, 5])
        assert {5, 4} <= {*shape(south)} or shape(south)[:2] == [6, 3]
        assert shape(south)[3] <= 2
        assert max(shape(east)[2:]) == 6
        assert max(np.add(shape(north), shape(south))[:2]) >= 8
        assert north.hcp + south.hcp in (25, 26)
        assert max(np.add(shape(east), shape(west))) <= 9
    assert {each.deal[Seat.NORTH].hcp for each in made} == {15, 16, 17}


def test_the_rarest_shapes_are_no_trouble():
    (board,) = boards(form=form(north="13 spades", east="13 hearts", south="13 clubs"), count=1, limits=QUICK)

    assert shape(board.deal[Seat.WEST]) == [0, 0, 13, 0]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("15-17", "cannot read '15-17'"),
        ("4441", "cannot read '4441'"),
        ("5 harts", "cannot read '5 harts'"),
        ("14+ spades", "more than the 13"),
        ("5+ hearts, 0-6 h", "gives hearts a second time"),
        ("balanced, 4-4-x-x", "gives the shape a second time"),
    ],
)
def test_a_line_that_cannot_be_read_is_refused(line, cause):
    with pytest.raises(OrderError, match=cause):
        read_line(line)


@pytest.mark.parametrize(
    ("order", "code", "message"),
    [
        (
            {"form": form(north="7+ spades, 2 hearts", east="balanced", west="5 spades", south="3 clubs")},
            "impossible",
            "no deal can meet 'West: 5 spades' together with 'North: 7+ spades' and 'East: balanced'",
        ),
        (
            {"form": form(south="balanced, 6 major")},
            "impossible",
            "'South: 6 major' together with 'South: balanced'",
        ),
        ({"form": form(north="20+ points", ew="21+ points")}, "impossible", "the pack has 40 points"),
        ({"form": form(ns="0-15 points", ew="0-20 points")}, "impossible", "the pack has 40 points"),
        ({"form": form(west="5-5-5-x")}, "bad_order", "the shape 5-5-5-x does not have 13 cards"),
        (
            {"script": "predeal north SAKQJ\ncondition spades(north) < 4"},
            "impossible",
            "'spades(north) < 4' (line 2) together with the predealt cards",
        ),
        ({"script": "condition 0"}, "impossible", "no deal can meet '0' (line 1)"),
        (
            {"form": form(north="balanced", east="36+ points")},
            "too_rare",
            "'East: 36+ points' was met by none of the",
        ),
        (
            {"script": "hcp(north) > 15 and\n  aces(north) == 5 and\n  hcp(south) > 5"},
            "too_rare",
            "'aces(north) == 5' (line 2) was met by none of the",
        ),
    ],
)
def test_an_order_that_cannot_be_filled_names_the_trouble(order, code, message):
    refused = refusal(**order, limits=QUICK)

    assert refused.code == code
    assert message in refused.message
    assert refused.part in refused.message


def test_a_long_order_reports_its_progress_and_keeps_its_boards_at_the_limit():
    *earlier, last = reports(form=form(north="27+ points"), count=10_000, limits={"total": 0.7})
    progress = [each for each in earlier if each.kind == "progress"]

    assert last.code == "over_limit"
    assert len(progress) == 3
    assert 0 < progress[0].found < progress[1].found < progress[2].found
    assert sum(each.kind == "dealt" for each in earlier) >= progress[2].found


def test_the_limit_also_holds_for_an_order_that_any_deal_meets():
    *earlier, last = reports(count=100_000, limits={"total": 0.05})

    assert last.code == "over_limit"
    assert len(earlier) < 1_000


def test_a_seed_gives_the_same_deals_on_every_machine_and_another_seed_others():
    orders = [
        {"script": "hcp(north) > 15 and hearts(east) > 4"},
        {"form": form(south="6-5-x-x", ns="24+ points")},
    ]
    text = " ".join(str(each.deal) for order in orders for each in boards(**order, seed=21))

    assert hashlib.sha256(text.encode()).hexdigest()[:16] == "bd1cf38b36d17ee5"
    assert not any(str(each.deal) in text for order in orders for each in boards(**order, seed=22))


@pytest.mark.parametrize("order", [{"script": "hcp(north) > 22"}, {"topic": {"name": "weak twos"}}])
def test_a_greater_count_adds_boards_after_the_same_ones(order):
    assert boards(**order, count=60)[:3] == boards(**order, count=3)


def test_an_order_and_its_reports_can_be_sent_as_json():
    order = Order(
        form=form(south="6+ hearts"), script="1 2", topic={"name": "weak twos"}, dealer="S", count=2
    )
    made = [*fill(order, bidder), refusal(script="hcp(")]
    adapter = TypeAdapter(list[Report])

    assert Order.model_validate_json(order.model_dump_json()) == order
    assert adapter.validate_json(adapter.dump_json(made)) == made
    assert {each.kind for each in made} == {"caution", "dealt", "progress", "refused"}

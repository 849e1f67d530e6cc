"""A topic's deals are those on which it comes up when the engine bids them."""

import pytest

from benchmarks.generator.topics import bid_out, comes_up, screen_losses
from overcall_bots.generator.topics import find_topic, topics_of
from overcall_bots.systems import PLAYABLE, shipped_text
from overcall_protocol.rules import Seat, Suit
from overcall_protocol.wire.orders import Order
from tests.generator.orders import bidder, boards, refusal

FLANNERY = """
convention flannery
title Flannery
auction 2D 2H
outranks weak-twos

opening
  2D "Flannery" 11-15 hcp, 4 S, 5 H, alert, forcing, as two-majors

after @two-majors (P/X)
  2S "To play" 4+ S, sign-off
  2H "To play" sign-off
"""
# These are ordered as they stand only with SAYC. With the other cards a form makes them quicker to find.
SLOW = {
    "dopi": {"form": {"ns": {"points": (29, 34)}, "east": {"lengths": {"suit": (7, 7)}}}, "vulnerable": "ns"},
    "responsive-doubles": {
        "form": {
            "west": {"points": (11, 13), "lengths": {"hearts": (5, 5)}},
            "north": {"points": (11, 15), "lengths": {"hearts": (0, 2)}},
            "east": {"points": (6, 8), "lengths": {"hearts": (4, 4)}},
            "south": {"points": (9, 12), "lengths": {"major": (0, 3), "minor": (4, 4)}},
        },
        "dealer": "W",
    },
    "lebensohl-over-weak-twos": {},
}


def book(card):
    return bidder().library.book(card, {})


def with_calls(card):
    return [name for name in book(card).switches if "\nauction " in shipped_text(f"convention:{name}")]


def auctions(topic, **order):
    """Each board, with the calls of its auction by their seats."""
    order = Order(topic=topic, **order)
    for board in boards(**order.model_dump()):
        calls = [str(call) for call, _ in bid_out(bidder(), order.topic, board)]
        yield board, [(board.dealer.after(turn), call) for turn, call in enumerate(calls)]


@pytest.mark.parametrize("card", PLAYABLE)
def test_every_convention_of_a_shipped_card_is_a_topic_that_comes_up(card):
    names = [topic.info.name for topic in topics_of(book(card)) if topic.info.kind == "convention"]
    assert names == sorted(with_calls(card))
    assert len(names) >= 10

    for name in names:
        topic = {"name": name, "systems": {"ns": card, "ew": card}}
        order = Order(
            topic=topic, count=1 if name in SLOW else 3, **SLOW.get(name, {}) if card != "sayc" else {}
        )
        assert all(comes_up(bidder(), order.topic, board) for board in boards(**order.model_dump())), name


def test_a_subject_is_listed_once_and_is_found_by_any_of_its_names():
    titles = {topic.info.title for topic in topics_of(book("sayc"))}
    twins = {"Balance", "Control", "Choice", "Hopes of slam", "Invites 6NT", "Strong and artificial"}

    assert {"Balancing", "Control bid", "Choice of games", "Slam try", "Quantitative", "Strong two"} <= titles
    assert {"Takeout doubles", "Penalty doubles", "Redouble", "Rebid 2NT", "Jordan", "Overcall"} <= titles
    assert not twins & titles
    assert {find_topic(book("sayc"), title).info.title for title in twins} == twins
    for topic in topics_of(book("sayc")):
        assert find_topic(book("sayc"), topic.info.title).info.name == topic.info.name


def test_stayman_is_the_pupils_ask_over_partners_notrump_from_any_dealer():
    made = list(auctions({"name": "Stayman", "seat": "E"}, count=30))

    for board, calls in made:
        asks = [("W", "1NT"), ("E", "2C")], [("W", "2NT"), ("E", "3C")]
        assert any(calls[turn : turn + 3 : 2] in asks for turn in range(len(calls)))
        assert 4 in (board.deal[Seat.EAST].length(Suit.HEARTS), board.deal[Seat.EAST].length(Suit.SPADES))
    assert len({board.dealer for board, _ in made}) == len({board.vulnerable for board, _ in made}) == 4


@pytest.mark.parametrize(
    "fixed", [{"vulnerable": "ew"}, {"dealer": "E"}, {"dealer": "W", "vulnerable": "ns"}]
)
def test_a_subject_comes_up_with_the_dealer_and_vulnerability_that_were_ordered(fixed):
    for board, calls in auctions({"name": "takeout doubles"}, count=3, **fixed):
        assert ("S", "X") in calls
        assert {name: getattr(board, name) for name in fixed} == fixed


def test_each_side_plays_its_own_card():
    topic = {"name": "strong club", "seat": "W", "systems": {"ns": "acol", "ew": "precision"}}

    for board, calls in auctions(topic, count=12):
        assert next(each for each in calls if each[1] != "P") == ("W", "1C")
        assert board.deal[Seat.WEST].hcp >= 15


def test_a_topic_goes_with_a_form():
    order = {"form": {"south": {"lengths": {"hearts": (6, 6)}}, "north": {"points": (15, 20)}}, "count": 6}

    for board, calls in auctions({"name": "weak twos"}, **order):
        assert ("S", "2H") in calls
        assert board.deal[Seat.NORTH].hcp >= 15


def test_a_teachers_own_convention_is_a_topic():
    name, texts = bidder().library.adopt(FLANNERY)

    for board, calls in auctions(
        {"name": "flannery", "systems": {"ns": name}, "system_texts": texts}, count=6
    ):
        assert next(each for each in calls if each[1] != "P") == ("S", "2D")
        assert [board.deal[Seat.SOUTH].length(suit) for suit in (Suit.SPADES, Suit.HEARTS)] == [4, 5]


def test_the_screen_keeps_nearly_all_the_deals_on_which_a_topic_comes_up():
    arisen, lost = screen_losses(bidder(), "two-over-one", 250, seed=1)

    assert arisen.total() > 400
    assert lost.total() < 0.02 * arisen.total()


@pytest.mark.parametrize(
    ("card", "words", "name", "calls"),
    [
        ("sayc", "  STAYMAN ", "stayman", {"2C", "3C"}),
        ("sayc", "weak two", "weak-twos", {"2M", "2D", "2x"}),
        ("sayc", "Jacoby transfers", "transfers", {"cheap-D", "cheap-H"}),
        ("sayc", "the unusual notrump", "unusual-notrump", {"2NT", "4NT"}),
        ("sayc", "Take-out doubles", "takeout", {"X"}),
        ("sayc", "penalty doubles", "penalty", {"X"}),
        ("sayc", "blackwood", "blackwood", {"4NT"}),
        ("two-over-one", "smolen", "smolen", {"3M"}),
    ],
)
def test_a_topic_is_found_as_people_write_it_and_has_the_calls_that_start_it(card, words, name, calls):
    topic = find_topic(book(card), words)

    assert (topic.info.name, {row.call for _, row in topic.rows}) == (name, calls)


@pytest.mark.parametrize(
    ("topic", "code", "cause"),
    [
        ({"name": "staymen"}, "unknown_topic", "did you mean 'stayman'?"),
        ({"name": "landy"}, "unknown_topic", "'landy' is not a topic of the card"),
        ({"name": ""}, "unknown_topic", "'' is not a topic"),
        ({"name": "fourth best"}, "unknown_topic", "has no call that the bots make"),
        ({"name": "stayman", "systems": {"ns": "nonesuch"}}, "unknown_system", "nonesuch"),
    ],
)
def test_what_is_not_a_topic_is_refused(topic, code, cause):
    refused = refusal(topic=topic)

    assert refused.code == code
    assert cause in refused.message


@pytest.mark.parametrize(
    "order",
    [
        pytest.param({"dealer": "N"}, id="South cannot be a passed hand"),
        pytest.param({"form": {"south": {"points": (0, 2)}}}, id="South is too weak"),
    ],
)
def test_a_topic_that_cannot_come_up_is_named_as_the_trouble(order):
    topic = {"name": "drury", "systems": {"ns": "two-over-one"}}
    refused = refusal(topic=topic, **order, limits={"patience": 0.1})

    assert (refused.code, refused.part) == ("too_rare", "the topic 'Reverse Drury' for South")

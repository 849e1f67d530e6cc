"""What the Bidder says: reasons, explanations, clues and refusals."""

import json
import random
import re

import pytest

from benchmarks.bidding.table import seeded_boards
from overcall_bots.bidding.reading.hand import evaluate_one
from overcall_protocol.errors import OvercallError
from overcall_protocol.rules import PASS, Auction, Hand, Suit, parse_call, parse_calls
from overcall_protocol.wire.engine import (
    AuctionRequest,
    DecideRequest,
    ExplainRequest,
    ReasonRequest,
    Systems,
)

EXAMPLE = "KJ74.AQJ85.93.62"


def test_the_worked_example(bidder, ask):
    reason = bidder.reason(ask(EXAMPLE, system="precision")).reason

    assert (reason["call"], reason["explanation"], reason["over"]) == ("1H", "11-15 HCP, 5+ hearts", False)
    figures = {"hcp": 11, "sure": 1, "likely": 4, "long_suit": False, "suit_priority": 7}
    assert figures.items() <= reason["hand"].items()
    assert reason["hand"]["lengths"] == {"S": 4, "H": 5, "D": 2, "C": 2}
    assert reason["expected"]["contract"].endswith("H")
    assert 0.5 < reason["expected"]["probability"] < 1
    hearts = next(term for term in reason["candidates"][0]["terms"] if term["label"] == "hearts")
    assert (hearts["value"], hearts["trapezoid"], hearts["degree"]) == (5, [5, 5, None, None], 1)


def test_points_belong_to_a_range_by_their_fitted_strength(bidder, ask):
    hcp, *_ = bidder.reason(ask("AT9.KT9.AT98.KT9")).reason["candidates"][0]["terms"]

    assert (hcp["count"], hcp["trapezoid"]) == (14, [13.5, 15.5, 16.5, 18.5])
    assert hcp["degree"] == pytest.approx((hcp["value"] - 13.5) / 2, abs=0.01)
    assert 0.5 < hcp["degree"] < 1


@pytest.mark.parametrize(
    ("hand", "code"),
    [("AKQJT.5432.432.2", 1), ("AKQJT.5432.2.432", 2), ("2.432.5432.AKQJT", 24), ("432.A32.432.5432", 21)],
)
def test_suit_priority_goes_by_length_then_points_then_rank(hand, code):
    assert evaluate_one(Hand.parse(hand)).priority.item() == code


def test_their_suit_drops_down_the_queue_unless_it_is_our_best(bidder, ask):
    competing, defending = (bidder.reason(ask(EXAMPLE, calls)).reason["auction"] for calls in ("1S", "1H"))

    assert (competing["suit_queue"], competing["competition"]["wanted"]) == (["H", "D", "C", "S"], "S")
    assert (defending["suit_queue"][0], defending["competition"]["defending"]) == ("H", True)


def test_a_call_that_was_asked_about_shows_what_speaks_against_it(bidder, ask):
    asked = bidder.reason(ask(EXAMPLE, call="1NT")).reason["candidates"][-1]

    assert (asked["call"], asked["share"]) == ("1NT", 0)
    assert [(term["feature"], term["degree"]) for term in asked["terms"]] == [("hcp", 0), ("balanced", 0)]


@pytest.mark.parametrize(
    ("calls", "words", "alert"),
    [
        ("1NT", "15-17 HCP, balanced", False),
        ("1NT P 2C", "Stayman, asks for a major: 8+ HCP, 4 hearts or 4 spades; forcing", True),
        ("1S P 2S", "Raise: 6-10 points, 3+ spades", False),
        ("1S P 3S", "Limit raise: 11-12 points, 3+ spades; invitational", False),
        ("1S 2D 3S", "Pre-emptive: 3-7 HCP, 4 spades", False),
        ("1S P 4C", "Splinter: 10-14 HCP, 4+ spades, 0-1 clubs; game forcing", True),
        ("1D P 1S P 2C", "11-18 HCP, 4+ clubs", False),
        ("1D X", "Takeout: the unbid suits, or a strong hand (11+ HCP); forcing", False),
        ("P", "No opening bid: 0-11 HCP", False),
        ("5S", "Pre-empt: 4-11 HCP, 6+ spades", False),
        ("1S X 2NT", "Jordan: a limit raise or better, 10+ points, 4+ spades; forcing", True),
        ("1NT 2H 3H", "Cue bid, asks for a major: 10+ points, 4 spades; game forcing", True),
        ("1S P 2D P 2NT", "12-14 HCP, balanced", False),
        ("1S P 2S P 3D", "Game try, asks for help in this suit: 16+ points, 3+ diamonds; forcing", False),
    ],
)
def test_explanations(bidder, calls, words, alert):
    meaning = bidder.explain(ExplainRequest(calls=calls.split())).meanings[-1]

    assert (meaning.explanation, meaning.alert) == (words, alert)


def test_each_side_is_read_by_its_own_system(bidder):
    request = ExplainRequest(dealer="E", calls=["1C"], systems=Systems(ew="precision"))

    assert bidder.explain(request).meanings[0].shows.hcp == (16, 37)


def test_a_call_denies_what_would_have_outranked_it(bidder):
    clues = bidder.clues(AuctionRequest(dealer="W", calls=["P", "1D", "P", "1NT", "P"]))
    north, east, south, west = (clues.promise(seat).outline for seat in range(4))

    assert west.hcp == (0, 11)
    assert east.hcp[1] <= 17
    assert south.hcp == (6, 10)
    assert south.longest[Suit.SPADES] == 3
    assert north.shortest[Suit.DIAMONDS] == 3


def test_any_legal_auction_has_meanings_and_a_legal_next_call(bidder):
    rng = random.Random(1)
    for board, deal in seeded_boards(7, 24):
        auction = Auction(board.dealer)
        common = {"dealer": board.dealer, "systems": Systems(ns="precision", ew="two-over-one")}
        while not auction.is_over:
            legal = auction.legal_calls()
            asked = rng.choice(legal)
            request = ReasonRequest(
                seat=auction.turn,
                hand=deal[auction.turn],
                calls=auction.calls,
                call=asked,
                level="fast",
                **common,
            )
            reason = json.loads(json.dumps(bidder.reason(request).reason, allow_nan=False))
            call = parse_call(reason["call"])
            assert call in legal
            assert call == bidder.decide(request).call
            assert str(asked) in [candidate["call"] for candidate in reason["candidates"]]
            if rng.random() < 0.1:
                meanings = bidder.explain(ExplainRequest(calls=auction.calls, **common))
                assert list(meanings.next) == list(map(str, legal))
                assert all(
                    each.explanation and each.shows for each in (*meanings.meanings, *meanings.next.values())
                )
            auction = auction.after(
                rng.choice([call, call, PASS, rng.choice(legal[:8]), rng.choice(legal[:8]), asked])
            )
        assert bidder.explain(ExplainRequest(calls=auction.calls, **common)).next == {}


def test_the_longest_auction(bidder, ask):
    calls = "P P P " + " ".join(
        f"{level}{strain} P P X P P XX P P" for level in range(1, 8) for strain in ("C", "D", "H", "S", "NT")
    )

    assert bidder.decide(ask(EXAMPLE, calls)).call is PASS


@pytest.mark.parametrize(
    ("fields", "code", "words"),
    [
        ({"calls": ["1S", "1H"], "seat": "S"}, "bad_request", "call 2: 1H does not outrank 1S"),
        ({"calls": ["P"] * 4}, "bad_request", "the auction is over"),
        ({"calls": ["P"] * 5}, "bad_request", "call 5: the auction is over"),
        ({"seat": "E"}, "bad_request", "North's turn"),
        ({"systems": {"ew": "polish"}}, "unknown_system", "no system 'polish'"),
        ({"systems": {"ns": "a\0b"}}, "unknown_system", "no system"),
        ({"systems": {"ns": "mine@00"}}, "unknown_system", "send the text"),
    ],
)
def test_refusals(bidder, fields, code, words):
    with pytest.raises(OvercallError, match=words) as refusal:
        bidder.decide(DecideRequest(**{"seat": "N", "hand": EXAMPLE, **fields}))

    assert refusal.value.code == code


@pytest.mark.parametrize(
    "calls", ["1C P 1D P 1H P 1S P", "1H X P 2D P 2H P", "1S 2D", "1H P 3H P 4NT P 5C P"]
)
def test_no_range_in_an_explanation_runs_backwards(bidder, calls):
    meanings = bidder.explain(ExplainRequest(calls=parse_calls(calls))).next.values()
    ranges = [found for each in meanings for found in re.findall(r"(\d+)-(\d+)", each.explanation)]

    assert ranges
    assert [(low, high) for low, high in ranges if int(low) >= int(high)] == []

"""Whatever partner calls, and however a teacher shifts the ranges, the bot keeps its head."""

import random
import re

import numpy as np
import pytest

from benchmarks.bidding.table import seeded_boards
from overcall_bots.bidding.choosing.choice import choose
from overcall_bots.bidding.choosing.rehearsal import random_deals
from overcall_bots.bidding.choosing.view import View
from overcall_bots.bidding.reading.hand import evaluate
from overcall_bots.bidding.system.codes import bid
from overcall_bots.systems import shipped_text
from overcall_protocol.rules import PASS, Auction, Bid, Strain, Suit
from overcall_protocol.wire.engine import AuctionRequest, DecideRequest, ExplainRequest, Systems

WEAK = "system weak\nextends sayc\nopening\n 1NT 12-14 hcp, balanced, as notrump\n"
GAME = {Strain.CLUBS: 5, Strain.DIAMONDS: 5, Strain.HEARTS: 4, Strain.SPADES: 4, Strain.NOTRUMP: 3}


def shifted(text, rng):
    """One range of points in five moves by a point or two."""

    def shift(found):
        by = rng.choice([-2, -1, 1, 2]) * (rng.random() < 0.2)
        return re.sub(r"\d+", lambda number: str(min(max(int(number[0]) + by, 0), 37)), found[0])

    return re.sub(r"\d+(\+|-\d+)(?= (hcp|points|support))", shift, text)


class Turn:
    """One call of the bot's, with what it had been told."""

    def __init__(self, bidder, request):
        self.hand, self.calls = request.hand, request.calls
        self.decision = bidder.decide(request)
        self.call, self.position = self.decision.call, bidder.view(request).position
        self.auction = Auction.of(request.dealer, request.calls)
        fields = request.model_dump(include=set(AuctionRequest.model_fields))
        self._explain = lambda: bidder.explain(ExplainRequest(**fields)).meanings

    @property
    def partners_words(self):
        return self._explain()[-2].explanation

    def __repr__(self):
        return f"{self.hand} after {' '.join(map(str, self.calls))}: {self.call}, {self.decision.explanation}"


@pytest.fixture(scope="module", params=range(4))
def turns(request, bidder):
    """North is the bot. South makes one arbitrary call, most often a low one, and is otherwise a bot."""
    rng, found = random.Random(request.param), []
    text = shipped_text("sayc").replace("system sayc", "system shifted")
    name, _ = bidder.library.adopt(shifted(text, rng) if request.param else text)
    for board, deal in seeded_boards(20 + request.param, 160):
        auction, odd_turn = Auction(board.dealer), rng.randrange(3)
        while not auction.is_over:
            seat, legal = auction.turn, auction.legal_calls()
            asked = DecideRequest(
                seat=seat,
                hand=deal[seat],
                dealer=board.dealer,
                vulnerable=board.vulnerable,
                calls=auction.calls,
                systems=Systems(ns=name),
                level="fast",
            )
            if seat == "S" and len(auction.calls) // 4 == odd_turn:
                call = rng.choice(legal[: rng.choice([6, 12, 12, len(legal)])])
            elif seat == "N":
                found.append(Turn(bidder, asked))
                call = found[-1].call
            else:
                call = bidder.decide(asked).call
            auction = auction.after(call)
    return found


def test_no_slam_is_volunteered_on_too_little(turns):
    slams = [turn for turn in turns if isinstance(turn.call, Bid) and turn.call.level >= 6]

    def is_reckless(turn):
        partner, suit = turn.position.partner.promise, turn.call.strain
        trumps = (
            0 if suit is Strain.NOTRUMP else turn.hand.length(Suit(suit)) + partner.outline.shortest[suit]
        )
        lengths = [turn.hand.length(each) for each in Suit]
        shape = max(sum(max(n - 4, 0) for n in lengths), (trumps >= 8) * sum(max(3 - n, 0) for n in lengths))
        return trumps < 10 and turn.hand.hcp + shape + partner.belief().mean_hcp < 28

    def had_to(turn):
        cheapest = next(
            call for call in turn.auction.legal_calls() if getattr(call, "strain", None) is turn.call.strain
        )
        return turn.position.forced and turn.call == cheapest

    assert slams
    assert [turn for turn in slams if is_reckless(turn) and not had_to(turn)] == []


def test_no_forcing_call_is_passed(turns):
    answers = [
        turn for turn in turns if turn.calls[-1:] == (PASS,) and isinstance((PASS, *turn.calls)[-2], Bid)
    ]
    forced = [
        turn
        for turn in answers
        if re.search("; forcing$", words := turn.partners_words)
        or ("game forcing" in words and turn.calls[-2].level < GAME[turn.calls[-2].strain])
    ]

    assert len(forced) > 20
    assert [turn for turn in forced if turn.call is PASS] == []


def test_an_agreed_game_is_not_pulled(turns):
    def is_agreed_game(turn):
        last = (PASS, PASS, *turn.calls)[-2]
        return (
            turn.calls[-1:] == (PASS,)
            and last in (Bid(4, Strain.HEARTS), Bid(4, Strain.SPADES))
            and turn.position.agreed == last.strain
        )

    def is_pull(turn):
        """A try for slam is no pull, if the side has the strength for one."""
        strength = turn.hand.hcp + turn.position.partner.promise.belief().mean_hcp
        to_play = (
            not turn.decision.alert and turn.call is not PASS and turn.call.strain != turn.position.agreed
        )
        return turn.call is not PASS and (strength < 22 or (to_play and turn.call.level < 6))

    games = list(filter(is_agreed_game, turns))

    assert games
    assert list(filter(is_pull, games)) == []


def test_a_strong_notrump_hand_rebids_calmly_in_a_weak_notrump_system(bidder, ask):
    name, _ = bidder.library.adopt(WEAK)
    start, *_, position = bidder.positions(ask("K4.AQ3.KQJ72.J95", "1D P 2C P", name))
    hands = evaluate(random_deals(4000, np.random.default_rng(1)).reshape(-1, 4))
    opens = choose(View.of(start, hands, bidder.model)) == bid(1, 1)
    openers = hands.take((opens & (hands.hcp >= 15) & (hands.hcp <= 17)).nonzero()[0])
    rebids = choose(View.of(position, openers, bidder.model))

    assert openers.size >= 200
    assert bid(2, 0) < rebids.min() <= rebids.max() <= bid(4, 3)
    assert str(bidder.decide(ask("K4.AQ3.KQJ72.J95", "1D P 2C P", name)).call) in ("2NT", "3NT")

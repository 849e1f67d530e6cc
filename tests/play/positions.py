"""Positions for the card-play tests: endings with a made-up past, and random games."""

import random
from functools import cache
from itertools import combinations

from overcall_bots.arena.tables import request_for
from overcall_bots.bidding import Bidder
from overcall_bots.masks import bit, cards_of
from overcall_bots.play.agreements.carding import Carding
from overcall_bots.play.choosing.choice import choose_card
from overcall_bots.play.view import View
from overcall_protocol.rules import (
    PACK,
    SEATS,
    Bid,
    Board,
    Card,
    Deal,
    Game,
    Hand,
    Seat,
    Strain,
    Vulnerability,
    parse_calls,
    parse_holding,
)
from overcall_protocol.wire.engine import AuctionRequest

SOUTH_DEALS = Board(1, Seat.SOUTH, Vulnerability.NONE)


def after_calls(calls, deal, cards=""):
    return Game.of(SOUTH_DEALS, Deal.parse(deal), parse_calls(calls), map(Card.parse, cards.split()))


def south_plays(bid, deal, cards=""):
    return after_calls(f"{bid} P P P", deal, cards)


@cache
def bidder():
    return Bidder(":memory:")


def clues_of(game):
    return bidder().clues(AuctionRequest(dealer=game.board.dealer, calls=game.auction.calls))


def ending(bid, holdings, leader, won, cards=""):
    """South's notrump contract with these cards left, from North, after declarer has `won` so many tricks.

    Nobody has shown out of a suit that is left: all followed, until `leader` won the thirteenth club.
    """
    hands = {seat: set(parse_holding(text)) for seat, text in zip(SEATS, holdings.split(), strict=True)}
    gone = [sorted(set(PACK[13 * suit :][:13]).difference(*hands.values())) for suit in range(4)]
    odd = [suit.pop(0) for suit in gone for _ in range(len(suit) % 4)]
    tricks = [suit[start : start + 4][::-1] for suit in gone for start in range(0, len(suit), 4)]
    assert (len(odd), str(odd[0])) == (4, "C2"), "choose an ending that leaves three discards"
    won -= 2 * (leader in "NS")
    winners = [Seat.SOUTH] * won + [Seat.WEST] * (len(tricks) - 1 - won) + [Seat(leader)] * 2
    on_lead, played = Seat.WEST, []
    for trick, winner in zip([*tricks, odd], winners, strict=True):
        for place in range(4):
            seat = on_lead.after(place)
            played.append(trick[(seat.number - winner.number) % 4])
            hands[seat].add(played[-1])
        on_lead = winner
    deal = Deal(tuple(Hand(frozenset(hands[seat])) for seat in SEATS))
    return south_plays(bid, str(deal), " ".join([*map(str, played), cards]))


def random_game(seed, cards):
    """South's contract in a random strain, after so many random legal cards."""
    rng = random.Random(seed)
    pack = rng.sample(PACK, 52)
    deal = Deal(tuple(Hand(frozenset(pack[start::4])) for start in range(4)))
    game = south_plays(str(Bid(rng.randint(1, 4), rng.choice(list(Strain)))), str(deal))
    for _ in range(cards):
        game = game.after_card(game.decider, rng.choice(game.legal_cards()))
    return game


def view_of(game, seat=None):
    seat = seat or game.decider
    seen = [seat, game.contract.dummy] if game.cards else [seat]
    return View.of(seat, game.contract, {each: game.deal[each] for each in seen}, game.cards)


def chosen(game, level="strong", until=None, **fields):
    return str(choose_card(view_of(game), request_for(game, level=level, **fields), None, Carding(), until))


def every_layout(view):
    """By brute force, for a view with two hidden hands."""
    first, second = (seat.number for seat in view.hidden)
    for cards in combinations(cards_of(view.unseen), view.room[first]):
        layout = list(view.held)
        layout[first] = sum(map(bit, cards))
        layout[second] = view.unseen - layout[first]
        if not any(layout[seat.number] & view.barred[seat.number] for seat in SEATS):
            yield tuple(layout)

"""Auctions bid through `Bidder`, with the rules of bridge as referee."""

from overcall_bots.arena.tables import request_for
from overcall_protocol.dealing import deal_from_seeds
from overcall_protocol.rules import Board, Game
from overcall_protocol.wire.engine import Systems


def seeded_boards(seed, count, first=1):
    """Boards with their deals. No fit has seen them."""
    return [
        (Board.standard(n), deal_from_seeds("overcall bidding", str(seed), n))
        for n in range(first, first + count)
    ]


def bid_out(bidder, board, deal, ns="sayc", ew="sayc"):
    """The finished auction and each call's Decision. An illegal call raises."""
    game, decisions, systems = Game.of(board, deal), [], Systems(ns=ns, ew=ew)
    while not game.auction.is_over:
        decisions.append(bidder.decide(request_for(game, systems=systems, level="fast")))
        game = game.after_call(game.decider, decisions[-1].call)
    return game.auction, decisions

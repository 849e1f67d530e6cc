"""Auctions bid through the public `Bidder`, with the rules of bridge as referee."""

from overcall_protocol.dealing import deal_from_seeds
from overcall_protocol.rules import Auction, Board
from overcall_protocol.wire.engine import DecideRequest, Systems


def seeded_boards(seed, count, first=1):
    """Boards with their deals. No fit has seen them."""
    return [
        (Board.standard(n), deal_from_seeds("overcall bidding", str(seed), n))
        for n in range(first, first + count)
    ]


def bid_out(bidder, board, deal, ns="sayc", ew="sayc"):
    """The finished auction and each call's Decision. An illegal call raises."""
    auction, decisions, systems = Auction(board.dealer), [], Systems(ns=ns, ew=ew)
    while not auction.is_over:
        request = DecideRequest(
            seat=auction.turn,
            hand=deal[auction.turn],
            dealer=board.dealer,
            vulnerable=board.vulnerable,
            calls=auction.calls,
            systems=systems,
            level="fast",
        )
        decisions.append(bidder.decide(request))
        auction = auction.after(decisions[-1].call)
    return auction, decisions

"""Par: the result of an auction in which everybody sees all the cards."""

import functools

from overcall_bots.play.solver import Table
from overcall_protocol.rules import BIDS, SEATS, Contract, Risk, Seat, Side, Vulnerability, score_ns
from overcall_protocol.wire.engine import Par, ParContract

_NO_BID = -1


def par(table: Table, dealer: Seat, vulnerable: Vulnerability) -> Par:
    """The par score, and the contracts that give it, each at the lowest level that shuts the others out.

    A contract that fails is doubled. Seats speak in turn from the dealer, which settles who gets a
    contract that both sides can make. A deal on which nobody gains by bidding has no contracts.
    """

    def contract(rank: int, seat: Seat) -> Contract:
        bid = BIDS[rank]
        fails = table[seat][bid.strain] < bid.level + 6
        return Contract(bid, Risk.DOUBLED if fails else Risk.UNDOUBLED, seat)

    def score(rank: int, seat: Seat) -> int:
        return score_ns(contract(rank, seat), vulnerable, table[seat][BIDS[rank].strain])

    @functools.cache
    def outbidding(rank: int, seat: Seat) -> tuple[int, ...]:
        """The best end for a seat that bids over this rank; empty over 7NT."""
        if rank + 1 == len(BIDS):
            return ()
        return (_best(seat, outcome(rank + 1, seat), *outbidding(rank + 1, seat)),)

    def outcome(rank: int, bidder: Seat) -> int:
        return settle(rank, score(rank, bidder), [bidder.after(turns) for turns in (1, 2, 3)])

    def settle(rank: int, passed_out: int, speakers: list[Seat]) -> int:
        for seat in reversed(speakers):
            passed_out = _best(seat, passed_out, *outbidding(rank, seat))
        return passed_out

    value = settle(_NO_BID, 0, [dealer.after(turns) for turns in range(4)])

    def stands(rank: int, seat: Seat) -> bool:
        """Whether the contract scores par, and the opponents do worse by bidding on."""
        sign = 1 if seat.side is Side.NS else -1
        replies = (end for opponent in seat.side.other.seats for end in outbidding(rank, opponent))
        return score(rank, seat) == value and all(sign * end > sign * value for end in replies)

    found: dict[tuple[int, Seat], ParContract] = {}
    for rank, bid in enumerate(BIDS):
        for seat in SEATS:
            if stands(rank, seat):
                named = ParContract(
                    contract=str(contract(rank, seat)), declarer=seat, tricks=table[seat][bid.strain]
                )
                found.setdefault((bid.strain, seat), named)
    return Par(score_ns=value, contracts=tuple(found.values()))


def _best(seat: Seat, *scores_ns: int) -> int:
    return max(scores_ns) if seat.side is Side.NS else min(scores_ns)

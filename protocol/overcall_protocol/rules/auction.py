"""The auction: whose turn it is, what may be called, and the contract (Laws 17 to 22)."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass

from overcall_protocol.rules.calls import BIDS, DOUBLE, PASS, REDOUBLE, Bid, Call, Contract, Risk
from overcall_protocol.rules.errors import (
    AuctionOverError,
    IllegalDoubleError,
    IllegalRedoubleError,
    InsufficientBidError,
)
from overcall_protocol.rules.seats import Seat


@dataclass(frozen=True, slots=True)
class Auction:
    """The calls so far. Start with `Auction(dealer)` or `Auction.of`; the other fields follow from them."""

    dealer: Seat
    calls: tuple[Call, ...] = ()
    highest: Bid | None = None
    bidder: Seat | None = None
    risk: Risk = Risk.UNDOUBLED

    @classmethod
    def of(cls, dealer: Seat, calls: Iterable[Call]) -> Auction:
        """The auction after these calls, or the error of the first illegal one."""
        auction = cls(dealer)
        for call in calls:
            auction = auction.after(call)
        return auction

    @property
    def turn(self) -> Seat:
        """Who calls next, while the auction is open."""
        return self.dealer.after(len(self.calls))

    @property
    def is_over(self) -> bool:
        return len(self.calls) >= 4 and self.calls[-3:] == (PASS, PASS, PASS)

    @property
    def contract(self) -> Contract | None:
        """The contract if everyone passes from here on, or None while nobody has bid."""
        if self.highest is None or self.bidder is None:
            return None
        # Declarer is the first of the contracting side to have named the strain.
        declarer = next(
            self.caller(position)
            for position, call in enumerate(self.calls)
            if isinstance(call, Bid)
            and call.strain is self.highest.strain
            and self.caller(position).side is self.bidder.side
        )
        return Contract(self.highest, self.risk, declarer)

    def caller(self, position: int) -> Seat:
        """Who makes the call at this position, counted from 0."""
        return self.dealer.after(position)

    def legal_calls(self) -> tuple[Call, ...]:
        """The legal calls: pass, any double or redouble, then the bids upwards. Empty once it is over."""
        if self.is_over:
            return ()
        if self.highest is None:
            return (PASS, *BIDS)
        doubles = (DOUBLE,) if self._may_double() else (REDOUBLE,) if self._may_redouble() else ()
        return (PASS, *doubles, *BIDS[(self.highest.level - 1) * 5 + self.highest.strain + 1 :])

    def after(self, call: Call) -> Auction:
        """The auction once the seat on turn has made `call`.

        Raises AuctionOverError, InsufficientBidError, IllegalDoubleError or IllegalRedoubleError.
        """
        if self.is_over:
            raise AuctionOverError(f"the auction is over, so {call} cannot be called")
        calls = (*self.calls, call)
        if isinstance(call, Bid):
            if self.highest is not None and call <= self.highest:
                raise InsufficientBidError(f"{call} does not outrank {self.highest}")
            return Auction(self.dealer, calls, call, self.turn)
        risk = self.risk
        if call is DOUBLE:
            if not self._may_double():
                raise IllegalDoubleError("only an opponent's undoubled bid can be doubled")
            risk = Risk.DOUBLED
        elif call is REDOUBLE:
            if not self._may_redouble():
                raise IllegalRedoubleError("only an opponent's double can be redoubled")
            risk = Risk.REDOUBLED
        return Auction(self.dealer, calls, self.highest, self.bidder, risk)

    def _may_double(self) -> bool:
        theirs = self.bidder is not None and self.bidder.side is not self.turn.side
        return theirs and self.risk is Risk.UNDOUBLED

    def _may_redouble(self) -> bool:
        ours = self.bidder is not None and self.bidder.side is self.turn.side
        return ours and self.risk is Risk.DOUBLED

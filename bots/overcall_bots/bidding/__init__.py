"""Bidding from a fuzzy database of agreements, with fitted judgement where it is silent (docs/bidding.md)."""

from overcall_bots.bidding.bidder import Bidder

__all__ = ["Bidder"]

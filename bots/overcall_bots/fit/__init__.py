"""Fits judgement to double-dummy results and to self-play (docs/bidding.md)."""

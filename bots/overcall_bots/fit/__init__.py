"""Fits judgement to double-dummy results and to self-play (docs/bidding.md)."""

from overcall_bots.fit.deals import solved_deals
from overcall_bots.fit.rounds import first_model, fit_judgement

__all__ = ["first_model", "fit_judgement", "solved_deals"]

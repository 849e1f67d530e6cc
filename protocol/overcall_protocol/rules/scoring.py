"""Duplicate scores (Law 77) and IMPs (Law 78B)."""

from bisect import bisect_right

from overcall_protocol.rules.calls import Contract, Risk, Strain
from overcall_protocol.rules.errors import NotationError
from overcall_protocol.rules.seats import Side, Vulnerability

_IMP_STEPS = (
    *(20, 50, 90, 130, 170, 220, 270, 320, 370, 430, 500, 600),
    *(750, 900, 1100, 1300, 1500, 1750, 2000, 2250, 2500, 3000, 3500, 4000),
)


def declarer_score(contract: Contract, vulnerable: bool, tricks: int) -> int:
    """What declarer's side scores for taking `tricks`; negative when the contract fails."""
    if not 0 <= tricks <= 13:
        raise NotationError(f"tricks must be 0 to 13, got {tricks}")
    spare = tricks - contract.tricks_needed
    if spare < 0:
        return -_penalty(-spare, contract.risk, vulnerable)
    level, strain, risk = contract.bid.level, contract.bid.strain, contract.risk
    each = 20 if strain <= Strain.DIAMONDS else 30
    trick_points = (level * each + (10 if strain is Strain.NOTRUMP else 0)) << risk
    bonus = 50 if trick_points < 100 else 500 if vulnerable else 300
    if level == 6:
        bonus += 750 if vulnerable else 500
    elif level == 7:
        bonus += 1500 if vulnerable else 1000
    overtrick = each if risk is Risk.UNDOUBLED else (200 if vulnerable else 100) * risk
    return trick_points + bonus + 50 * risk + spare * overtrick


def _penalty(down: int, risk: Risk, vulnerable: bool) -> int:
    if risk is Risk.UNDOUBLED:
        return down * (100 if vulnerable else 50)
    doubled = 300 * down - 100 if vulnerable else 200 * down - 100 + 100 * max(down - 3, 0)
    return doubled * risk


def score_ns(contract: Contract, vulnerable: Vulnerability, tricks: int) -> int:
    """North-South's score when declarer takes `tricks`."""
    side = contract.declarer.side
    score = declarer_score(contract, vulnerable.covers(side), tricks)
    return score if side is Side.NS else -score


def imps(difference: int) -> int:
    """The IMPs for a difference in score, with its sign."""
    won = bisect_right(_IMP_STEPS, abs(difference))
    return won if difference >= 0 else -won

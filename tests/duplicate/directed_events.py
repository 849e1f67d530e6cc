"""A signed event of each form, with handicaps, an odd field, a late pair and every kind of ruling."""

from functools import cache

from overcall_protocol.duplicate.movements import Plan, arrange
from tests.dealing.signed_events import adjustment, make_event

PLANS = {
    "Swiss pairs": Plan("matchpoints", "swiss", 7, 3, 2),
    "Swiss teams": Plan("teams", "swiss", 10, 3, 2),
    "one-winner Mitchell": Plan("matchpoints", "one_winner_mitchell", 7, 3, 2),
    "cross-IMPs": Plan("cross_imps", "mitchell", 7, 3, 2),
}


def ending(board, table):
    return ("", "cancelled") if (board, table) == (5, 2) else ("3NT P P P", 7 + (board + table) % 4)


@cache
def directed(name, late_pair=2):
    """The late pair plays from board 4, in the middle of round 2. As pair 8, it takes the sit-out."""
    plan = PLANS[name]
    rulings = [
        adjustment(1, 1, 1, "weighted 70 400 30 -50"),
        adjustment(1, 1, 2, "split average 60 / weighted 50 430 50 -100"),
        adjustment(2, 2, 1, "average 100 5"),
        adjustment(2, 2, 3, "score 1430"),
        (2, "reverse 4"),
        (2, "penalty 3 1.50"),
        (3, "board 3", "table 1", "calls 3NT P", "cards -", "kept 0"),
        (3, "board 3", "table 1", "claim 7"),
        (3, f"late {late_pair} 4 lou max 2.00"),
        adjustment(5, 5, 2, "average 60 40"),
        (6, "board 6", "table 1", "claim 10"),
        (6, "reverse 11"),
        (6, "penalty 4 9.00"),
        (6, "reverse 13"),
    ]
    handicaps = [0, 0, 0, 0, 4000, -125, 0][: 5 if plan.form == "teams" else 7]
    return make_event(arrange(plan, handicaps=handicaps).text, rulings=rulings, ending=ending)

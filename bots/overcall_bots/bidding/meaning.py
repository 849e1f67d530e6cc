"""A meaning of a call in one auction: the one definition that chooses, explains and informs."""

from functools import lru_cache
from typing import NamedTuple

from overcall_bots.bidding.features import POINTS, SLOTS, Alternative
from overcall_bots.bidding.records import Force

_REMEMBERED = ("aces", "kings", "keycards", "stopper")


class Option(NamedTuple):
    """A row of the book with its suits settled, or a natural meaning. `judged`: judgement picks it."""

    call: int
    alternatives: tuple[Alternative, ...]
    label: str = ""
    force: Force = Force.NONE
    alert: bool = False
    judged: bool = True
    in_book: bool = False
    role: str = ""
    role_suit: int = -1


@lru_cache(maxsize=2048)
def floors_of(alternatives: tuple[Alternative, ...]) -> dict[int, float]:
    """By slot, the least that every alternative promises of honours, and of points by any count."""
    promises = []
    for alternative in alternatives:
        promise = {}
        for test, *others in alternative:
            name = SLOTS[test.slot][0]
            if not others and test.low > 0 and name == "support":
                promise[POINTS] = test.low
            elif not others and name in _REMEMBERED:
                promise[test.slot] = max(test.low, 0)
        promises.append(promise)
    shared = [slot for slot in promises[0] if all(slot in promise for promise in promises)]
    return {slot: min(promise[slot] for promise in promises) for slot in shared}

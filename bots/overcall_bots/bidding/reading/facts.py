"""The facts of an auction that a row can name, packed into one integer so that a condition is one `&`.

Each fact has a bit for each value that it can take, and exactly one of them is set.
"""

from collections.abc import Callable, Iterable
from itertools import accumulate

from overcall_bots.bidding.reading.state import State
from overcall_bots.bidding.system.codes import LEVEL, NOTRUMP, STRAIN, SUITS, is_game
from overcall_bots.bidding.system.features import ACES, FEATURES, SLOT
from overcall_bots.bidding.system.records import Force

_CONTROL = SLOT["control", (0,)]
_PREEMPTS = frozenset(("preempt", "weak-two"))
_SLAM_TRIES = frozenset(("control", "splinter", "slam-try"))
_ONLY = {strain: tuple(suit == strain for suit in SUITS) for strain in range(-1, 5)}

_FACTS: dict[str, Callable[[State], int]] = {
    "vulnerable": lambda at: at.vulnerable[at.turn % 2],
    "they-vulnerable": lambda at: at.vulnerable[1 - at.turn % 2],
    "passed": lambda at: at.me.passed_hand,
    "partner-passed": lambda at: at.partner.passed_hand,
    "opener": lambda at: at.opener == at.turn,
    "responder": lambda at: at.opener == (at.turn + 2) % 4,
    "ours": lambda at: at.ours,
    "partners-bid": lambda at: at.ours and at.bidder != at.turn,
    "notrump": lambda at: STRAIN[at.highest] == NOTRUMP,
    "game": lambda at: is_game(at.highest),
    "doubled": lambda at: at.risk > 0,
    "balancing": lambda at: at.passes == 2 and at.highest > 0,
    "artificial": lambda at: bool(at.right.last and at.right.last.option.alert),
    "over": lambda at: at.skipped > 0,
    "forced": lambda at: at.forced,
    "game-forced": lambda at: at.game_forced,
    "invited": lambda at: at.asked is Force.INVITATIONAL,
    "signed-off": lambda at: at.asked is Force.SIGN_OFF,
    "limited": lambda at: at.me.limited,
    "partner-limited": lambda at: at.partner.limited,
    "captain": lambda at: at.side.captain == at.turn,
    "fit": lambda at: max(at.fits) >= 8,
    "suit-agreed": lambda at: at.agreed >= 0,
    "major-agreed": lambda at: at.agreed >= 2,
    "their-fit": lambda at: at.their_fit,
    "our-hand": lambda at: at.our_hand,
    "forcing-pass": lambda at: at.forcing_pass,
    "penalty-doubles": lambda at: at.side.penalty_doubles,
    "preempted": lambda at: not _PREEMPTS.isdisjoint(at.me.roles),
    "partner-balanced": lambda at: min(at.partner.promise.outline.shortest) >= 2,
    "slam-try": lambda at: (
        not (_SLAM_TRIES.isdisjoint(at.me.roles) and _SLAM_TRIES.isdisjoint(at.partner.roles))
    ),
    "seat": lambda at: at.turn + 1,
    "skipped": lambda at: at.skipped,
    "cooperation": lambda at: at.partner.actions,
    "competition": lambda at: at.left.actions + at.right.actions,
    "own-calls": lambda at: at.me.actions,
    "standing-level": lambda at: LEVEL[at.highest],
    "partner-points": lambda at: at.partner.promise.least_points,
    "partner-aces": lambda at: int(at.partner.promise.floors.get(ACES, 0)),
    "partner-suits": lambda at: 4 - at.partner.shown[:4].count(0),
}
_SUIT_FACTS: dict[str, Callable[[State], Iterable[int]]] = {
    "standing": lambda at: _ONLY[STRAIN[at.highest]],
    "new": lambda at: map(at.unbid.__contains__, SUITS),
    "wanted": lambda at: _ONLY[at.wanted],
    "opposing": lambda at: map(at.their_suits.__contains__, SUITS),
    "trumps": lambda at: _ONLY[at.trumps],
    "agreed": lambda at: _ONLY[at.agreed],
    "own-suit": lambda at: map(bool, at.me.shown[:4]),
    "partner-suit": lambda at: map(bool, at.partner.shown[:4]),
    "partner-last": lambda at: _ONLY[at.partners_strain],
    "cued": lambda at: [_CONTROL + suit in at.me.promise.floors for suit in SUITS],
    "partner": lambda at: at.partner.promise.outline.shortest,
    "shown": lambda at: at.me.promise.outline.shortest,
}
_MOST = 40
"""A greater count is held as this."""
_KEYS = [
    *((name, ()) for name in ("notrump-top", *_FACTS)),
    *((name, (suit,)) for name in _SUIT_FACTS for suit in SUITS),
]
_WIDTHS = [2 if FEATURES[name].flag else 14 if suits else _MOST + 1 for name, suits in _KEYS]
_BITS = {
    key: tuple(1 << start + value for value in range(width))
    for key, start, width in zip(_KEYS, accumulate(_WIDTHS, initial=0), _WIDTHS, strict=False)
}
_BY_VALUE = [bits + bits[-1:] * 400 for bits in _BITS.values()]


def facts_of(state: State, notrump_top: int) -> int:
    """`notrump_top` is the most that the side on turn opens 1NT with, which its card says."""
    values = [notrump_top, *[fact(state) for fact in _FACTS.values()]]
    for suit_fact in _SUIT_FACTS.values():
        values += suit_fact(state)
    return sum(map(tuple.__getitem__, _BY_VALUE, values))


def bits_of(name: str, suits: tuple[int, ...], low: float, high: float) -> tuple[int, int]:
    """The bits of a fact's values that are inside a range, and of those that are outside it."""
    bits = _BITS[name, suits]
    inside = sum(bit for value, bit in enumerate(bits) if low <= value <= high)
    return inside, sum(bits) - inside

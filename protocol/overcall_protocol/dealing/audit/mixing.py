"""How fast a person's shuffles break up neighbouring cards: exactly, and as measured."""

from collections.abc import Iterator
from functools import cache
from math import sqrt
from typing import Literal

import numpy as np

from overcall_protocol.dealing.audit import shufflers
from overcall_protocol.dealing.audit.odds import IDEAL_SHARE
from overcall_protocol.dealing.audit.report import CurvePoint
from overcall_protocol.errors import OvercallError

Method = Literal["hand", "riffle"]

PER_MINUTE: dict[Method, float] = {"hand": 33, "riffle": 12}
"""A person's pace. A riffle, with its cut and squaring up, is taken to last five seconds."""

REPEATS: dict[Method, tuple[int, ...]] = {
    "hand": (1, 10, 20, 30, 45, 60, 80, 100, 130, 159, 200),
    "riffle": (1, 2, 3, 4, 5, 6, 7, 8, 10, 12),
}
_SHUFFLES: dict[Method, shufflers.Shuffle] = {"hand": shufflers.hand, "riffle": shufflers.riffle}


def mixing_curve(packs: int = 4_000, seed: int = 1) -> tuple[CurvePoint, ...]:
    """The hand shuffle, the riffle and the server's Fisher-Yates, each measured on that many packs."""
    if packs < 2:
        raise OvercallError("a curve is measured on at least two packs")
    rng = shufflers.generator(seed)
    points = [point for method in REPEATS for point in _curve(method, packs, rng)]
    fair = shufflers.fair(shufflers.sorted_packs(packs), rng)
    return (*points, _point("fisher-yates", 1, None, IDEAL_SHARE, fair))


@cache
def exact_shares(method: Method) -> tuple[float, ...]:
    """The expected share of kept neighbours after 0, 1, 2 ... repeats, as far as the curve goes."""
    last = REPEATS[method][-1]
    return tuple(_hand_shares(last) if method == "hand" else map(_riffle_share, range(last + 1)))


def _curve(method: Method, count: int, rng: np.random.Generator) -> Iterator[CurvePoint]:
    packs = shufflers.sorted_packs(count)
    for repeats, exact in enumerate(exact_shares(method)[1:], 1):
        packs = _SHUFFLES[method](packs, rng)
        if repeats in REPEATS[method]:
            yield _point(method, repeats, repeats / PER_MINUTE[method], exact, packs)


def _point(
    shuffle: Literal[Method, "fisher-yates"],
    repeats: int,
    minutes: float | None,
    exact: float,
    packs: shufflers.Packs,
) -> CurvePoint:
    shares = (packs[:, 1:] == packs[:, :-1] + 1).mean(axis=1)
    deviation = float(shares.std(ddof=1))
    return CurvePoint(
        shuffle=shuffle,
        repeats=repeats,
        minutes=minutes,
        exact=exact,
        times_ideal=exact / IDEAL_SHARE,
        measured=float(shares.mean()),
        deviation=deviation,
        standard_error=deviation / sqrt(len(packs)),
        packs=len(packs),
    )


def _riffle_share(repeats: int) -> float:
    """The expected share of kept neighbours. Undone, riffles sort the cards stably by a random digit each.

    Neighbours stay together if their digits tie, or if no other card's falls between theirs.
    """
    digits = 2**repeats
    return float(((np.arange(1, digits + 1) / digits) ** 51).mean())


def _hand_shares(last: int) -> Iterator[float]:
    """Follow the places of two neighbours, which make a Markov chain."""
    first, second = np.divmod(np.arange(52 * 52), 52)
    # A pair of places moves as its mirror image does, so one state serves both, and the matrix is a quarter.
    mirrored = np.minimum(52 * first + second, 52 * (51 - second) + 51 - first)
    pairs, state = np.unique(mirrored, return_inverse=True)
    first, second = np.divmod(pairs, 52)
    new_places = np.argsort(shufflers.hand_orders(), axis=1).T
    moves = np.empty((len(pairs), len(pairs)))
    for row, a, b in zip(moves, first, second, strict=True):
        row[:] = np.bincount(state[52 * new_places[a] + new_places[b]], minlength=len(pairs)) / 51**2
    chances = np.bincount(state[52 * np.arange(51) + np.arange(1, 52)], minlength=len(pairs)) / 51
    for _ in range(last + 1):
        yield float(chances[second == first + 1].sum())
        chances = np.einsum("i,ij->j", chances, moves)

"""One suit taken by itself and played double dummy, for many layouts at once.

Nobody ruffs or is short of entries. A suit is one number: a 1, and then a digit in base 4 for each card
from the highest down, which is the seat that holds it. Seats 1 and 3 lead to every trick, and it is
their tricks that are counted. A card is the lower bit of its digit.
"""

import numpy as np
from numpy.typing import NDArray

from overcall_bots.arrays import Flags, Ints

Endings = NDArray[np.int8]
"""The tricks in every suit of up to so many cards, by its number."""

_CARDS = 4 ** np.arange(13)
_EVERY_CARD = int(_CARDS.sum())
_SPREAD = (np.arange(1 << 13)[:, None] >> np.arange(13) & 1) @ _CARDS


def suit_numbers(holdings: Ints) -> Ints:
    """From the four holdings of whole suits, on the first axis, with a bit for each rank."""
    numbers: Ints = 4**13 + _SPREAD[holdings[1]] + 2 * _SPREAD[holdings[2]] + 3 * _SPREAD[holdings[3]]
    return numbers


def solve_endings(cards: int) -> Endings:
    endings = np.zeros(2, np.int8)
    for size in 4 ** np.arange(1, cards + 1):
        solved = tricks(np.arange(size, 2 * size), endings)
        endings = np.concatenate([endings, np.zeros(size - len(endings)), solved]).astype(np.int8)
    return endings


def tricks(suits: Ints, endings: Endings) -> Ints:
    """What seats 1 and 3 take in each suit, if they must open it themselves."""
    taken = endings.take(suits, mode="clip").astype(np.int64)
    if (longer := suits >= len(endings)).any():
        different, rows = np.unique(suits[longer], return_inverse=True)
        best = np.zeros_like(different)
        for seat in (1, 3):
            able = _held(different, seat) > 0
            start = different[able]
            led = _play(start, seat, 4, np.ones_like(start), np.zeros(len(start), bool), endings)
            best[able] = np.maximum(best[able], led)
        taken[longer] = best[rows]
    return taken


def tricks_after_lead(suits: Ints, ranks: Ints, endings: Endings) -> Ints:
    """The same, if seat 0 opens each whole suit for them. `ranks` go from 0 for the two."""
    cards = _CARDS[ranks].ravel()
    left = _without(suits.ravel(), cards)
    return _play(left, 1, 3, cards, np.zeros(len(left), bool), endings).reshape(suits.shape)


def _play(suits: Ints, seat: int, to_play: int, best: Ints, won: Flags, endings: Endings) -> Ints:
    """The tricks from the middle of one. The cards from `best` up would beat all that are on the table."""
    if not to_play or not len(suits):
        return won + tricks(suits, endings)
    held = _held(suits, seat)
    winners = held & -best
    # Only these are worth trying: the lowest card, and the lowest of each run of winners.
    tries = held & -held | (winners & -winners if to_play == 1 else winners & ~(winners << 2))
    rows, ranks = ((tries | (held == 0))[:, None] & _CARDS).nonzero()
    cards, suits, best, follows = _CARDS[ranks], suits[rows], best[rows], held[rows] > 0
    beats = follows & (cards >= best)
    results = _play(
        np.where(follows, _without(suits, cards), suits),
        (seat + 1) % 4,
        to_play - 1,
        np.where(beats, cards, best >> 2 * follows),
        np.where(beats, seat % 2 == 1, won[rows]),
        endings,
    )
    firsts = np.flatnonzero(np.diff(rows, prepend=-1))
    chosen: Ints = (np.maximum if seat % 2 else np.minimum).reduceat(results, firsts)
    return chosen


def _held(suits: Ints, seat: int) -> Ints:
    others = suits ^ seat * _EVERY_CARD
    held: Ints = ~(others | others >> 1) & _EVERY_CARD & (1 << np.frexp(suits)[1] - 1) - 1
    return held


def _without(suits: Ints, cards: Ints) -> Ints:
    return suits >> 2 & -cards | suits & cards - 1

"""Double-dummy answers from DDS, by Bo Haglund and Søren Hein.

The library is the one that endplay ships, loaded through ctypes because importing endplay takes half
a second and 90 MB. DDS treats the four suits alike, so it is given ours in our own order.
"""

import ctypes
import functools
import importlib.util
import sys
import threading
from collections.abc import Sequence
from pathlib import Path

from overcall_bots.masks import PACK_MASK, SUIT_MASKS, Layout, cards_of, layout_of, mask_of
from overcall_protocol.errors import OvercallError
from overcall_protocol.rules import SEATS, Card, Deal, Seat, Strain, Trick

Table = dict[Seat, tuple[int, ...]]
"""Declarer's tricks, as `table[declarer][strain]`."""

# With so little, DDS takes its small kind of transposition table, which stops at 30 MB. The large kind
# saves a seventh of the time, but grows to 160 MB, and a server runs several engines.
_MEMORY_MB = 40
_MOST_TRICKS = -1
_ONE_CARD, _BEST_CARDS, _ALL_CARDS = 1, 2, 3
# In its other mode DDS does not search when all the legal cards are equals, and scores them -2.
_ALWAYS_SEARCH = 1
# Two threads in the library at once crash it.
_LOCK = threading.Lock()
_CURES = {
    "win32": "install the Microsoft Visual C++ Redistributable (x64), and start again",
    "linux": "install your distribution's libstdc++, or else reinstall the package endplay",
}


class SolverError(OvercallError):
    """The solver cannot be loaded on this machine."""

    code = "no_solver"


class BadPositionError(OvercallError):
    """No play of a bridge deal leads to this position."""


class _Position(ctypes.Structure):
    _fields_ = (
        ("trump", ctypes.c_int),
        ("leader", ctypes.c_int),
        ("suits", ctypes.c_int * 3),
        ("ranks", ctypes.c_int * 3),
        ("holdings", ctypes.c_uint * 16),
    )


class _Holdings(ctypes.Structure):
    _fields_ = (("holdings", ctypes.c_uint * 16),)


class _Scores(ctypes.Structure):
    _fields_ = (
        ("nodes", ctypes.c_int),
        ("count", ctypes.c_int),
        ("suits", ctypes.c_int * 13),
        ("ranks", ctypes.c_int * 13),
        ("equals", ctypes.c_int * 13),
        ("tricks", ctypes.c_int * 13),
    )


class _Trace(ctypes.Structure):
    _fields_ = (("count", ctypes.c_int), ("suits", ctypes.c_int * 52), ("ranks", ctypes.c_int * 52))


class _TracedTricks(ctypes.Structure):
    _fields_ = (("count", ctypes.c_int), ("tricks", ctypes.c_int * 53))


def card_values(layout: Layout, strain: Strain, trick: Trick) -> dict[Card, int]:
    """For each legal card of the hand on turn, how many of the tricks left its side then takes.

    The current trick counts as one of those left, and its cards are not in `layout`.
    Raises BadPositionError, as do the other functions that take a layout.
    """
    return _solve(layout, strain, trick, _ALL_CARDS)[0]


def values_and_work(layout: Layout, strain: Strain, trick: Trick) -> tuple[dict[Card, int], int]:
    """`card_values`, and the nodes searched: a measure of time that is the same on every machine."""
    return _solve(layout, strain, trick, _ALL_CARDS)


def cards_taking(layout: Layout, strain: Strain, trick: Trick, tricks: int) -> int:
    """The mask of the legal cards after which the side on turn takes so many tricks, from 1 to those left."""
    values, _ = _solve(layout, strain, trick, _BEST_CARDS, tricks)
    return mask_of(card for card, taken in values.items() if taken >= tricks)


def most_tricks(layout: Layout, strain: Strain, trick: Trick) -> int:
    """How many of the tricks left the side on turn takes."""
    return most_and_work(layout, strain, trick)[0]


def most_and_work(layout: Layout, strain: Strain, trick: Trick) -> tuple[int, int]:
    """`most_tricks`, and the nodes searched."""
    values, nodes = _solve(layout, strain, trick, _ONE_CARD)
    return max(values.values()), nodes


def slips(layout: Layout, strain: Strain, leader: Seat, cards: Sequence[Card]) -> list[int]:
    """The tricks that each of these cards gives away, played from the start of a trick.

    The cards must be legal, and stop before the last trick.
    """
    _check(layout, Trick(leader))
    position = _Position(strain, leader.number, holdings=_holdings(layout))
    trace, traced = _Trace(len(cards)), _TracedTricks()
    for place, card in enumerate(cards):
        trace.suits[place], trace.ranks[place] = card
    with _LOCK:
        _succeed(_library().AnalysePlayBin(position, trace, ctypes.byref(traced), 0))
    return [abs(traced.tricks[place + 1] - traced.tricks[place]) for place in range(len(cards))]


def is_busy() -> bool:
    """Whether a thread is in the solver, as one may be for some seconds after its deadline."""
    return _LOCK.locked()


def forget() -> None:
    """Empty DDS's memory of earlier positions, so that the work counted next does not depend on them."""
    for strain in (Strain.CLUBS, Strain.NOTRUMP):
        most_tricks((0b1100, 0b11 << 4, 0b11 << 6, 0b11 << 8), strain, Trick(Seat.NORTH))


def declarer_tricks(deal: Deal, strain: Strain, declarer: Seat) -> int:
    """Declarer's tricks in one contract, against the best lead."""
    return 13 - most_tricks(layout_of(deal), strain, Trick(declarer.after()))


def solve_table(deal: Deal) -> Table:
    """The tricks of every declarer in every strain. Six or seven single contracts take as long."""
    holdings, tricks = _Holdings(_holdings(layout_of(deal))), (ctypes.c_int * 20)()
    with _LOCK:
        _succeed(_library().CalcDDtable(holdings, tricks))
    return {seat: tuple(tricks[seat.number :: 4]) for seat in SEATS}


def _solve(
    layout: Layout, strain: Strain, trick: Trick, wanted: int, target: int = _MOST_TRICKS
) -> tuple[dict[Card, int], int]:
    _check(layout, trick)
    position, scores = _Position(strain, trick.leader.number, holdings=_holdings(layout)), _Scores()
    for place, card in enumerate(trick.cards):
        position.suits[place], position.ranks[place] = card
    with _LOCK:
        _succeed(_library().SolveBoard(position, target, wanted, _ALWAYS_SEARCH, ctypes.byref(scores), 0))
    values = {
        card: scores.tricks[row]
        for row in range(scores.count)
        for card in cards_of((1 << scores.ranks[row] | scores.equals[row]) << 16 * scores.suits[row])
    }
    return values, scores.nodes


def _holdings(layout: Layout) -> "ctypes.Array[ctypes.c_uint]":
    return (ctypes.c_uint * 16)(*[hand >> shift & 0xFFFF for hand in layout for shift in (0, 16, 32, 48)])


def _check(layout: Layout, trick: Trick) -> None:
    """Refuse what DDS would refuse, since it would also write `dump.txt` into the working directory."""
    played = len(trick.cards)
    if len(layout) != 4 or played > 3:
        raise BadPositionError("a position has four hands, and at most three cards in the current trick")
    hands = [layout[(trick.leader.number + place) % 4] for place in range(4)]
    size = hands[3].bit_count()
    if not size or any(hand.bit_count() != size - (place < played) for place, hand in enumerate(hands)):
        raise BadPositionError("the hands must have the same number of cards, and at least one")
    cards = hands[0] | hands[1] | hands[2] | hands[3] | mask_of(trick.cards)
    if cards & ~PACK_MASK or cards.bit_count() != 4 * size:
        raise BadPositionError("a card is in two places, or is not in the pack")
    for hand, card in zip(hands, trick.cards, strict=False):
        if card.suit != trick.cards[0].suit and hand & SUIT_MASKS[trick.cards[0].suit]:
            raise BadPositionError(f"{card} does not follow suit")


def _succeed(status: int) -> None:
    if status != 1:
        raise RuntimeError(f"DDS failed with code {status}")


def _library_path() -> Path:
    """Where endplay keeps DDS, whatever this platform calls a shared library. Raises SolverError."""
    spec = importlib.util.find_spec("endplay")
    for folder in (spec and spec.submodule_search_locations) or ():
        for path in sorted(Path(folder, "_dds").glob("*dds*")):
            if path.suffix in (".so", ".dylib", ".dll"):
                return path
    raise SolverError("the double-dummy solver is missing; reinstall the package endplay")


@functools.cache
def _library() -> ctypes.CDLL:
    path = str(_library_path())
    try:
        if sys.platform == "win32":
            library = ctypes.WinDLL(path)
        else:
            library = ctypes.CDLL(path)
    except OSError as error:
        cure = _CURES.get(sys.platform, "reinstall the package endplay")
        raise SolverError(f"the double-dummy solver cannot be loaded ({error}); {cure}") from None
    library.SetResources(_MEMORY_MB, 1)
    return library

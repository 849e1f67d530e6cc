"""How often the expected contract makes double dummy, against the chance that the bot gave it.

It also gives the error of the estimate from four hands, with which lookahead scores its deals.
"""

import argparse
import sys
from pathlib import Path

import numpy as np

from overcall_bots.arena import read_boards
from overcall_bots.bidding.choosing.choice import choose
from overcall_bots.bidding.choosing.model import fitted
from overcall_bots.bidding.choosing.outcome import outcomes
from overcall_bots.bidding.choosing.rehearsal import Rehearsal
from overcall_bots.bidding.choosing.turn import columns
from overcall_bots.bidding.reading.hand import ranks_of
from overcall_bots.bidding.reading.library import shipped_book
from overcall_bots.bidding.reading.position import Position
from overcall_bots.bidding.system.codes import FIRST_BID
from overcall_bots.play.solver import solve_table
from overcall_protocol.rules import SEATS


def forecasts(hands, tricks, book, model):
    """For each turn of each self-play auction: the board, the chance given, and whether it came true."""
    rehearsal, found = Rehearsal(hands, model, np.zeros(len(hands), bool)), []
    starts = [Position((book, book), (first, second)) for first in (False, True) for second in (False, True)]
    for deal in range(len(hands)):
        rehearsal.add(starts[deal % 4], deal)
    for view, lines in rehearsal.turns():
        level, strain = np.divmod(view.expected - FIRST_BID, 5)
        seats = np.array([turn.position.turn for turn in view.turns])[view.owners]
        partners = view.numbers[:, columns("partner declares", 5)][np.arange(len(lines)), strain].astype(int)
        found.append(
            (lines, view.expected_chance, tricks[lines, (seats + 2 * partners) % 4, strain] >= level + 7)
        )
        rehearsal.advance(view, lines, choose(view))
    return np.concatenate(found, axis=1)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "deals", type=Path, help="solved deals that the fit has not seen, as the arena reads them"
    )
    parser.add_argument("--boards", type=int)
    parser.add_argument("--system", default="sayc")
    options = parser.parse_args()
    boards = read_boards(options.deals, options.boards)
    hands = np.array([list(map(ranks_of, each.deal.hands)) for each in boards])
    tables = (each.table or solve_table(each.deal) for each in boards)
    tricks = np.array([[table[seat] for seat in SEATS] for table in tables])
    numbers, chances, made = forecasts(hands, tricks, shipped_book(options.system), fitted())
    failed = False
    print("chance      turns   said   made  error")
    for tenth in range(10):
        inside = np.minimum(chances * 10, 9).astype(int) == tenth
        if not inside.any():
            continue
        misses = (made - chances)[inside]
        # The turns of one board are not independent, so the error is taken over boards.
        by_board = np.bincount(numbers[inside].astype(int), misses - misses.mean())
        error = np.sqrt((by_board**2).sum()) / inside.sum()
        failed |= abs(misses.mean()) > max(0.05, 2 * error)
        print(
            f"{tenth * 10:3}-{tenth * 10 + 10:3}% {inside.sum():8} {chances[inside].mean():6.1%} "
            f"{made[inside].mean():6.1%} {error:6.1%}"
        )
    brier, base = ((chances - made) ** 2).mean(), made.var()
    print(f"Brier score {brier:.3f}; that of the base rate {base:.3f}")
    misses = [
        [outcomes(hands, side, strain, fitted().outcome)[0] - tricks[:, side::2, strain] for side in (0, 1)]
        for strain in range(5)
    ]
    suits, notrump = (np.sqrt(np.square(part).mean()) for part in (misses[:4], misses[4]))
    print(f"From four hands, root mean square error: {suits:.2f} tricks in a suit, {notrump:.2f} at notrump")
    sys.exit(bool(failed or brier >= base))


if __name__ == "__main__":
    main()

"""How often the expected contract makes double dummy, against the chance that the bot gave it.

It also gives the error of the estimate from four hands, with which lookahead scores its deals.
"""

import argparse
import sys
from pathlib import Path

import numpy as np

from benchmarks.bidding.ideas import solved_boards
from overcall_bots.bidding.choice import choose
from overcall_bots.bidding.codes import LEVEL, STRAIN
from overcall_bots.bidding.estimate import declarers
from overcall_bots.bidding.hand import evaluate
from overcall_bots.bidding.network import fitted
from overcall_bots.bidding.outcome import outcomes
from overcall_bots.bidding.position import Position
from overcall_bots.bidding.view import View
from overcall_bots.fit.rounds import shipped_book


def forecasts(boards, book, model):
    """For each turn of each self-play auction: the board, the chance given, and whether it came true."""
    found = []
    for number, (vulnerable, deal) in enumerate(boards):
        position, hands = Position((book, book), vulnerable), [evaluate([ranks]) for ranks in deal.hands]
        while not position.is_over:
            view = View(position, hands[position.turn], model)
            expected = view.expected.item()
            strain = STRAIN[expected]
            made = deal.tricks[declarers(position, strain)[0]][strain] >= LEVEL[expected] + 6
            found.append((number, view.expected_chance.item(), made))
            position = position.after(choose(view)[0].item())
    return np.array(found).T


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "deals", type=Path, help="solved deals that the fit has not seen, as the arena reads them"
    )
    parser.add_argument("--boards", type=int)
    parser.add_argument("--system", default="sayc")
    options = parser.parse_args()
    boards = solved_boards(options.deals, options.boards)
    numbers, chances, made = forecasts(boards, shipped_book(options.system), fitted())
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
    hands, tricks = (np.array(column) for column in zip(*(deal for _, deal in boards), strict=True))
    misses = [
        [outcomes(hands, side, strain, fitted().outcome)[0] - tricks[:, side::2, strain] for side in (0, 1)]
        for strain in range(5)
    ]
    suits, notrump = (np.sqrt(np.square(part).mean()) for part in (misses[:4], misses[4]))
    print(f"From four hands, root mean square error: {suits:.2f} tricks in a suit, {notrump:.2f} at notrump")
    sys.exit(bool(failed or brier >= base))


if __name__ == "__main__":
    main()

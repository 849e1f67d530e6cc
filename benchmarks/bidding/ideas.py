"""What each idea is worth: a duplicate match between the bot and the same bot without it.

Each side reads the other's calls by the other's book. Judgement is not fitted again for the variant.
"""

import argparse
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from overcall_bots.arena import read_boards
from overcall_bots.bidding.book import Book
from overcall_bots.bidding.choice import choose
from overcall_bots.bidding.codes import FIRST_BID, LEVEL, STRAIN, cheapest_level
from overcall_bots.bidding.hand import ORDERS, evaluate, ranks_of
from overcall_bots.bidding.judgement import preset
from overcall_bots.bidding.network import Model, fitted
from overcall_bots.bidding.position import Position, position_after
from overcall_bots.bidding.view import View
from overcall_bots.fit.deals import Solved
from overcall_bots.fit.rounds import shipped_book
from overcall_bots.fit.selfplay import scores
from overcall_bots.play.solver import solve_table
from overcall_protocol.rules import imps


class Bot(NamedTuple):
    book: Book
    model: Model
    view: type = View


def solved_boards(path, count):
    """Each board's vulnerability and deal, with the seats counted from its dealer."""
    boards = []
    for each in read_boards(path, count):
        seats = [each.board.dealer.after(turn) for turn in range(4)]
        vulnerable = tuple(each.board.vulnerable.covers(seat.side) for seat in seats[:2])
        table = each.table or solve_table(each.deal)
        hands, tricks = (ranks_of(each.deal[seat]) for seat in seats), (table[seat] for seat in seats)
        boards.append((vulnerable, Solved(tuple(hands), tuple(tricks))))
    return boards


def crisp(book):
    """The same rows with no soft edge."""

    def sharpened(row):
        alternatives = tuple(
            tuple(tuple(term._replace(soft=0) for term in clause) for clause in terms)
            for terms in row.alternatives
        )
        return replace(row, alternatives=alternatives)

    return Book(
        replace(
            system,
            situations=tuple(
                replace(each, rows=tuple(map(sharpened, each.rows))) for each in system.situations
            ),
        )
        for system in book.systems
    )


class FaceValueBook(Book):
    """No rows for a jump after the opening bid, so that it is made and read at its face value."""

    def options(self, position):
        return tuple(
            option
            for option in super().options(position)
            if option.call < FIRST_BID
            or not position.highest
            or LEVEL[option.call] == cheapest_level(position.highest, STRAIN[option.call])
        )


class NoQueueView(View):
    """The hand's own order of suits, whatever anyone has bid."""

    @property
    def defending(self):
        return np.zeros(self.hands.size, bool)

    @property
    def queue(self):
        return ORDERS[self.hands.priority - 1]


@cache
def bots(system):
    """The whole bot under "", and a bot without each idea."""
    book, model = shipped_book(system), fitted()
    return {
        "": Bot(book, model),
        "soft edges": Bot(crisp(book), model),
        "fitted memberships": Bot(book, preset()),
        "over rows": Bot(FaceValueBook(book.systems), model),
        "suit queue": Bot(book, model, NoQueueView),
    }


_start = cache(Position)


def finished(sides, vulnerable, hands):
    """The auction between two bots, the dealer's first."""
    position = _start((sides[0].book, sides[1].book), vulnerable)
    while not position.is_over:
        bot = sides[position.turn % 2]
        position = position_after(
            position, choose(bot.view(position, hands[position.turn], bot.model))[0].item()
        )
    return position


def _swings(job):
    system, idea, boards = job
    whole, without = bots(system)[""], bots(system)[idea]
    swings = []
    for vulnerable, deal in boards:
        hands = [evaluate([ranks]) for ranks in deal.hands]
        here, there = (
            scores(finished(sides, vulnerable, hands), deal) for sides in ((whole, without), (without, whole))
        )
        swings.append([imps(one - other) for one, other in zip(here, there, strict=True)])
    return swings


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("deals", type=Path, help="solved deals, as the arena reads them")
    parser.add_argument("--boards", type=int)
    parser.add_argument("--system", default="sayc")
    parser.add_argument("--jobs", type=int)
    parser.add_argument("--only", default="", help="a word of one idea's name")
    options = parser.parse_args()
    boards = solved_boards(options.deals, options.boards)
    with ProcessPoolExecutor(options.jobs) as pool:
        for idea in (name for name in bots(options.system) if name and options.only in name):
            jobs = [
                (options.system, idea, boards[first : first + 250]) for first in range(0, len(boards), 250)
            ]
            swings = np.concatenate(list(pool.map(_swings, jobs)))
            means, errors = swings.mean(axis=0), swings.std(axis=0, ddof=1) / len(swings) ** 0.5
            print(
                f"{idea:20} as bid {means[0]:+.3f} ± {errors[0]:.3f}, "
                f"punished {means[1]:+.3f} ± {errors[1]:.3f} "
                f"IMPs a board; {swings.any(axis=1).sum()} of {len(swings)} boards swing",
                flush=True,
            )


if __name__ == "__main__":
    main()

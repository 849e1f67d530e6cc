"""What each idea is worth: the bot against the same bot without it, and each of them opposite another engine.

Every variant, the whole bot too, is first fitted further from the shipped weights, for as long and with the
same seed. Weights and results are kept in a folder, so a run that was stopped goes on where it was.
"""

import argparse
import json
from dataclasses import replace
from functools import cache, partial
from pathlib import Path

import numpy as np

from overcall_bots.arena import CommandEngine, Estimate, Player, play_match, read_boards
from overcall_bots.bidding.choosing.choice import choose
from overcall_bots.bidding.choosing.model import INPUTS, fitted
from overcall_bots.bidding.choosing.network import load_model
from overcall_bots.bidding.choosing.view import View
from overcall_bots.bidding.reading.book import Book
from overcall_bots.bidding.reading.hand import ORDERS, evaluate_one
from overcall_bots.bidding.reading.library import shipped_book
from overcall_bots.bidding.reading.position import Position, position_after
from overcall_bots.bidding.system.codes import CODES
from overcall_bots.bidding.system.features import NO_FLOOR
from overcall_bots.bidding.system.records import Term
from overcall_bots.fit.rounds import Bot, fit_judgement
from overcall_cli.processes import job_count, spreading
from overcall_protocol.rules import CALLS
from overcall_protocol.wire.engine import Decision


def _with_terms(system, change, changes=lambda situation, row: True):
    def changed(situation, row):
        return (
            replace(row, alternatives=tuple(map(change, row.alternatives)))
            if changes(situation, row)
            else row
        )

    situations = (
        replace(each, rows=tuple(changed(each, row) for row in each.rows)) for each in system.situations
    )
    return replace(system, situations=tuple(situations))


@cache
def crisp_book(name):
    """The same rows with no soft edge, so that they count whole points."""

    def sharpened(terms):
        return tuple(tuple(term._replace(soft=0) for term in clause) for clause in terms)

    book = shipped_book(name)
    return Book(
        [_with_terms(system, sharpened) for system in book.systems],
        _with_terms(book.base, sharpened),
        book.switches,
    )


@cache
def book_without_over_rows(name):
    """A jump after the opening bid has none of the system's rows, and only its natural meaning."""

    def cheapest(terms):
        return ((Term("skips", (), NO_FLOOR, 0, 0),), *terms)

    def is_later_bid(situation, row):
        return (situation.pattern or situation.anywhere) and row.call not in ("P", "X", "XX")

    book = shipped_book(name)
    return Book(
        [_with_terms(system, cheapest, is_later_bid) for system in book.systems], book.base, book.switches
    )


class CrispBeliefView(View):
    """Every hand is believed to be exactly as promised."""

    stretch = 0.0


class NoQueueView(View):
    """The hand's own order of suits, whatever anyone has bid."""

    @property
    def defending(self):
        return np.zeros(self.hands.size, bool)

    @property
    def queue(self):
        return ORDERS[self.hands.priority - 1]


WITHOUT = {
    "nothing": Bot(),
    "fuzzy-beliefs": Bot(view=CrispBeliefView),
    "continuous-memberships": Bot(book=crisp_book),
    "over-rows": Bot(book=book_without_over_rows),
    "suit-queue": Bot(view=NoQueueView),
}
_start = cache(Position)


def _decide(idea, model, request):
    """A side's system is the name of its variant, by whose book the other side reads it."""
    sides = request.dealer.side, request.dealer.side.other
    books = tuple(WITHOUT.get(request.systems.of(side), Bot()).book("sayc") for side in sides)
    position = _start(books, tuple(map(request.vulnerable.covers, sides)))
    for call in request.calls:
        position = position_after(position, CODES[call])
    view = WITHOUT[idea].view.of(position, evaluate_one(request.hand), model)
    return Decision(call=CALLS[choose(view).item()])


def _player(idea, options):
    path = options.keep / f"{idea}.npz"
    if not path.exists():
        with spreading(job_count(options.jobs)) as spread:
            *_, last = fit_judgement(fitted(), 2, options.rounds, options.fit_boards, spread, WITHOUT[idea])
        last.model.save(path, INPUTS)
    return Player(idea, partial(_decide, idea, load_model(INPUTS, path)), idea)


def _swings(name, first, second, options):
    """The IMPs of each board, as bid and punished."""
    path = options.keep / f"{name}.json"
    if not path.exists():
        boards = read_boards(options.deals, options.boards)
        results = play_match(first, second, boards, jobs=job_count(options.jobs))
        path.write_text(json.dumps([(each.imps, each.punished_imps) for each in results]))
    return np.array(json.loads(path.read_text()))


def _report(words, swings):
    as_bid, punished = (Estimate.of(each) for each in swings.T.tolist())
    print(f"{words:46} {as_bid}, punished {punished}; {swings.any(axis=1).sum()} boards swing", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("deals", type=Path, help="solved deals, as the arena reads them")
    parser.add_argument("--keep", type=Path, required=True, help="the folder for weights and results")
    parser.add_argument("--partner", help="the command of another engine that plays SAYC")
    parser.add_argument("--boards", type=int)
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--fit-boards", type=int, default=6000)
    parser.add_argument("--jobs", type=int)
    options = parser.parse_args()
    options.keep.mkdir(exist_ok=True)
    whole = _player("nothing", options)
    for idea in list(WITHOUT)[1:]:
        without = _player(idea, options)
        _report(f"{idea}, as a pair", _swings(f"{idea}-pair", whole, without, options))
        if options.partner:
            other = Player("the other", CommandEngine(options.partner))
            ours, theirs = (
                _swings(f"{each.name}-opposite", replace(each, partner=other), other, options)
                for each in (whole, without)
            )
            _report(f"{idea}, opposite the other engine", ours - theirs)


if __name__ == "__main__":
    main()

"""Where a card's CPU time goes: the sampler, the solver, hindsight, and the second thoughts.

    python -m benchmarks.play.timing [--level fast] [--boards 4]

Our bots bid and play seeded boards at all four seats, so no outside files are needed.
"""

import argparse
import functools
import time
from collections import Counter

from benchmarks.costs import peak_memory, time_summary
from overcall_bots.arena import seeded_boards
from overcall_bots.arena.tables import request_for
from overcall_bots.engine import Engine
from overcall_bots.play.choosing import choice, hindsight, tally, tie_breaks
from overcall_bots.play.leads import opening_lead
from overcall_protocol.rules import Game

PARTS = {
    "reading the auction": (Engine, "_clues"),
    "sampler": (choice, "likely_layouts"),
    "solver": (tally.Tally, "_solve"),
    "estimates of leads": (opening_lead.LeadEstimate, "figures"),
    "hindsight": (hindsight.Hindsight, "weight"),
    "guesses": (tie_breaks, "with_guesses"),
    "sure tricks": (tie_breaks, "with_sure_tricks"),
    "partner's slips": (tie_breaks, "with_partner"),
}


def timed(function, name, seconds, calls):
    @functools.wraps(function)
    def wrapper(*arguments):
        started = time.process_time()
        result = function(*arguments)
        seconds[name] += time.process_time() - started
        calls[name] += 1
        return result

    return wrapper


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--level", choices=("fast", "strong"), default="strong")
    parser.add_argument("--boards", type=int, default=4)
    options = parser.parse_args()
    engine, seconds, calls, cards = Engine(), Counter(), Counter(), []
    for name, (owner, function) in PARTS.items():
        setattr(owner, function, timed(getattr(owner, function), name, seconds, calls))
    for board in seeded_boards(1, options.boards):
        game = Game.of(board.board, board.deal)
        while not game.auction.is_over:
            game = game.after_call(game.decider, engine.decide(request_for(game, level="fast")).call)
        while not game.is_over:
            started = time.process_time()
            card = engine.decide(request_for(game, level=options.level)).card
            cards.append(time.process_time() - started)
            game = game.after_card(game.decider, card)
    print(f"{len(cards)} cards, forced ones included; peak memory {peak_memory()} MB")
    print(f"CPU seconds a card: {time_summary(cards)}")
    for name, spent in seconds.most_common():
        each = 1000 * spent / calls[name]
        print(f"{name:22}{spent / sum(cards):5.0%}{calls[name]:8} calls{each:8.2f} ms each")


if __name__ == "__main__":
    main()

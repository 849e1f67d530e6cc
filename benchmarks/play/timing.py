"""Where a board's CPU time goes: the auction, the sampler, the solver, and the second thoughts.

    python -m benchmarks.play.timing [--level fast] [--effort 0.5] [--boards 4]

Our bots bid and play seeded boards at all four seats, so no outside files are needed.
"""

import argparse
import functools
import time
from collections import Counter

from benchmarks.costs import peak_memory, time_summary
from overcall_bots.arena import seeded_boards
from overcall_bots.arena.tables import request_for
from overcall_bots.bidding.choosing import lookahead
from overcall_bots.engine import Engine
from overcall_bots.play.choosing import choice, hindsight, tally, tie_breaks
from overcall_bots.play.leads import opening_lead
from overcall_protocol.rules import Game
from overcall_protocol.wire.engine import SystemsRequest

PARTS = {
    "lookahead: dealing": (lookahead, "likely_deals"),
    "lookahead: bidding out": (lookahead, "_tried"),
    "sampler": (choice, "likely_layouts"),
    "solver": (tally.Tally, "_solve"),
    "estimates of leads": (opening_lead.LeadEstimate, "figures"),
    "hindsight": (hindsight.Hindsight, "weight"),
    "guesses": (tie_breaks, "with_guesses"),
    "setting tricks": (tie_breaks, "setting_cards"),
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
    parser.add_argument("--effort", type=float, default=1)
    parser.add_argument("--boards", type=int, default=4)
    options = parser.parse_args()
    engine, seconds, calls, moves = Engine(), Counter(), Counter(), {"call": [], "card": []}
    engine.systems(SystemsRequest())  # Loading is no part of the first decision.
    for name, (owner, function) in PARTS.items():
        setattr(owner, function, timed(getattr(owner, function), name, seconds, calls))
    for board in seeded_boards(1, options.boards):
        game = Game.of(board.board, board.deal)
        while not game.is_over:
            started = time.process_time()
            made = engine.decide(request_for(game, level=options.level, effort=options.effort))
            moves["card" if made.card else "call"].append(time.process_time() - started)
            seat = game.decider
            game = game.after_card(seat, made.card) if made.card else game.after_call(seat, made.call)
    total = sum(map(sum, moves.values()))
    print(f"{total / options.boards:.2f} CPU seconds a board at four seats; peak memory {peak_memory()} MB")
    for kind, times in moves.items():
        print(f"{len(times)} {kind}s, forced ones included, in CPU seconds: {time_summary(times)}")
    for name, spent in seconds.most_common():
        each = 1000 * spent / calls[name]
        print(f"{name:24}{spent / total:5.0%}{calls[name]:8} calls{each:8.2f} ms each")


if __name__ == "__main__":
    main()

"""The tricks that our opening leads give away double dummy, paired with those of another engine.

    python -m benchmarks.play.leads --against "COMMAND" --log DIR [--level strong] [--deals 2000]

The other engine bids each deal at all four seats, so it knows the auctions better than we do. Then both
lead from the same hand. Each step is added to a log in DIR, so a run can be stopped and taken up again.
"""

import argparse
import time
from itertools import count, islice
from pathlib import Path

import numpy as np

from benchmarks.costs import time_summary
from benchmarks.logs import Log
from overcall_bots.arena import CommandEngine, seeded_boards
from overcall_bots.arena.tables import request_for
from overcall_bots.engine import Engine
from overcall_bots.masks import layout_of
from overcall_bots.play.solver import card_values
from overcall_protocol.rules import Game, declarer_score, imps, parse_calls

MEASURES = ("tricks in 100", "IMPs in 100", "contracts in 100")


def solved_leads(bidder, seed, folder):
    """Without end: each deal that is not passed out, at its opening lead, and the tricks after each card."""
    log = Log(folder / f"leads-{seed}-deals.jsonl")
    for number in count(1):
        (board,) = seeded_boards(seed, 1, number)
        if number not in log.done:
            game = Game.of(board.board, board.deal)
            while not game.auction.is_over:
                game = game.after_call(game.decider, bidder(request_for(game, level="fast")).call)
            values = {}
            if game.contract:
                values = card_values(layout_of(game.deal), game.contract.bid.strain, game.play.current)
            calls = " ".join(map(str, game.auction.calls))
            log.add(number, [calls, {str(card): tricks for card, tricks in values.items()}])
        calls, values = log.done[number]
        if values:
            yield Game.of(board.board, board.deal, parse_calls(calls)), values


def leads_of(decide, games, log, **fields):
    """Each game's lead, and the seconds that it took."""
    for game in games:
        if game.board.number not in log.done:
            started = time.perf_counter()
            card = decide(request_for(game, **fields)).card
            log.add(game.board.number, [str(card), round(time.perf_counter() - started, 4)])
    return [log.done[game.board.number] for game in games]


def losses(game, values, card):
    """What a lead gives away against the best one, by each of `MEASURES`."""
    vulnerable = game.board.vulnerable.covers(game.contract.declarer.side)
    best, taken = max(values.values()), values[card]
    least, score = (declarer_score(game.contract, vulnerable, 13 - each) for each in (best, taken))
    return best - taken, imps(score - least), least < 0 < score


def mean_and_error(amounts):
    return f"{100 * amounts.mean():8.1f} +/- {100 * amounts.std(ddof=1) / len(amounts) ** 0.5:4.1f}"


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--against", required=True, metavar="COMMAND")
    parser.add_argument("--log", type=Path, required=True, metavar="DIR")
    parser.add_argument("--level", choices=("fast", "strong"), default="fast")
    parser.add_argument("--scoring", choices=("imps", "matchpoints"), default="imps")
    parser.add_argument("--deals", type=int, default=2000)
    parser.add_argument("--seed", type=int, default=1800, help="tune with another")
    options = parser.parse_args()
    other, fields = CommandEngine(options.against), {"level": options.level, "scoring": options.scoring}
    games, values = zip(*islice(solved_leads(other, options.seed, options.log), options.deals), strict=True)
    lost = {}
    for name, decide in (("other", other), ("ours", Engine().decide)):
        log = Log(options.log / f"leads-{options.seed}-{options.level}-{options.scoring}-{name}.jsonl")
        cards, seconds = zip(*leads_of(decide, games, log, **fields), strict=True)
        lost[name] = np.array(list(map(losses, games, values, cards)), float)
        print(f"Seconds for a lead, {name}: {time_summary(seconds)}")
    other.close()
    lost["ours less other"] = lost["ours"] - lost["other"]
    print(f"{f'{len(games)} deals':16}", *(f"{name:>17}" for name in MEASURES))
    for name, rows in lost.items():
        print(f"{name:16}", *map(mean_and_error, rows.T))


if __name__ == "__main__":
    main()

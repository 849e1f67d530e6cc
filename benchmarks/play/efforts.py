"""What `strong` gives up in the play at each effort.

    python -m benchmarks.play.efforts --log DIR [--boards 30] [--against "COMMAND"]

`fast` bids seeded boards, and `strong` plays them. At each choice after the opening lead, the other efforts
choose too, and so does the other engine, if there is one. Where they differ, the cards are compared on fresh
layouts, solved exactly, and on the true one, which needs no model but has far more luck in it. Each board is
added to a log in DIR as it ends.
"""

import argparse
import itertools
import sys
from pathlib import Path

import numpy as np

from benchmarks.logs import Log
from overcall_bots.arena import CommandEngine, seeded_boards
from overcall_bots.arena.tables import request_for
from overcall_bots.engine import Engine
from overcall_bots.masks import layout_of, mask_of
from overcall_bots.play.agreements.carding import Carding
from overcall_bots.play.choosing.tally import worth
from overcall_bots.play.inference.auction_fit import AuctionFit
from overcall_bots.play.inference.layouts import likely_layouts
from overcall_bots.play.solver import card_values
from overcall_bots.play.turns import turns
from overcall_bots.play.view import View
from overcall_protocol.rules import Game

SEED = 2204
EFFORTS = (1, 0.5, 0)
POOL, LAYOUTS = 4000, 40


def referee(engine, game, rng):
    """For each legal card: its IMPs on average, by what the player knows, and its tricks as the cards lie."""
    seat, contract = game.decider, game.contract
    hands = {each: game.deal[each] for each in (seat, contract.dummy)}
    view, clues = View.of(seat, contract, hands, game.cards), engine.bidder.clues(request_for(game))
    carding = Carding.of(clues.switches(contract.declarer.after().number))
    *history, _ = turns(
        view.play, game.auction, {each: mask_of(hands[each].cards) for each in hands}, carding
    )
    fit = AuctionFit(game.auction, contract, clues, view.hidden)
    pool = likely_layouts(view, fit, history, carding.trust(view.is_declarer), POOL, rng)
    imps = worth(view, game.board.vulnerable.covers(contract.declarer.side), "imps")
    rows = list(itertools.islice(pool.draws(rng), LAYOUTS))
    solved = {row: card_values(pool.layout(row), view.strain, view.play.current) for row in set(rows)}
    true = card_values(layout_of(game.deal, game.cards), view.strain, view.play.current)
    return {card: np.array([np.mean([imps[solved[row][card]] for row in rows]), true[card]]) for card in true}


def play(engine, other, board):
    """For each effort, and the other engine: the IMPs and the tricks gained on full effort."""
    game, rng = Game.of(board.board, board.deal), np.random.default_rng([SEED, board.board.number])
    gains = np.zeros((len(EFFORTS) + bool(other), 2))
    while not game.is_over:
        if not game.cards:
            made = engine.decide(request_for(game, level="fast"))
            seat = game.decider
            game = game.after_card(seat, made.card) if made.card else game.after_call(seat, made.call)
            continue
        cards = [engine.decide(request_for(game, effort=effort)).card for effort in EFFORTS]
        cards += [other(request_for(game)).card] if other else []
        if len(set(cards)) > 1:
            values = referee(engine, game, rng)
            gains += [values[card] - values[cards[0]] for card in cards]
        game = game.after_card(game.decider, cards[0])
    return gains.round(4).tolist()


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--log", type=Path, required=True, metavar="DIR")
    parser.add_argument("--boards", type=int, default=30)
    parser.add_argument("--against", metavar="COMMAND")
    options = parser.parse_args()
    if options.boards < 2:
        sys.exit("an error needs two boards or more")
    engine, other = Engine(), options.against and CommandEngine(options.against, 600)
    log = Log(options.log / f"efforts{'-against' * bool(other)}.jsonl")
    boards = seeded_boards(SEED, options.boards)
    for board in (each for each in boards if each.board.number not in log.done):
        log.add(board.board.number, play(engine, other, board))
    if other:
        other.close()
    gains = np.array([log.done[each.board.number] for each in boards])
    errors = gains.std(axis=0, ddof=1) / len(boards) ** 0.5
    print(f"{len(boards)} boards. Gain on full effort, a board at four seats: expected IMPs, and true tricks")
    names = [*(f"Effort {effort}" for effort in EFFORTS), *["The other engine"] * bool(other)]
    for name, means, spreads in list(zip(names, gains.mean(axis=0), errors, strict=True))[1:]:
        print(f"{name:18}", *map("{:+8.2f} +/- {:.2f}".format, means, spreads))


if __name__ == "__main__":
    main()

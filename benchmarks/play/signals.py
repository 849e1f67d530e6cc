"""What a defender gains by reading partner's leads and signals.

    python -m benchmarks.play.signals --log DIR [--boards 300] [--use upside-down-attitude,lavinthal]

Our `fast` bots bid and play seeded boards at all four seats. At each defender's choice after the opening
lead, a second bot chooses too, which takes partner's cards for habit alone. Both cards are charged the
tricks that they give away double dummy. Each board is added to a log in DIR as it ends.
"""

import argparse
from pathlib import Path
from unittest.mock import patch

import numpy as np

from benchmarks.logs import Log
from overcall_bots.arena import seeded_boards
from overcall_bots.arena.tables import request_for
from overcall_bots.engine import Engine
from overcall_bots.masks import bits_of, layout_of, rank_of
from overcall_bots.play.choosing import choice
from overcall_bots.play.inference.layouts import likely_layouts
from overcall_bots.play.solver import card_values
from overcall_protocol.rules import Game, Rank
from overcall_protocol.wire.engine import Systems, SystemsRequest

SEED = 1802


def defend(engine, request, layout, reads):
    """The card, and the chance that the bot gave to the true place of each hidden ace, king and queen."""
    placed = []

    def dealt(view, promises, history, trust, size, rng):
        pool = likely_layouts(view, promises, history, trust * reads, size, rng)
        partner = view.seat.partner.number
        wrong = pool.layouts[:, partner] ^ np.uint64(layout[partner])
        honours = (card for card in bits_of(view.unseen) if rank_of(card) >= Rank.QUEEN)
        placed.extend(pool.chances @ (wrong & np.uint64(card) == 0) for card in honours)
        return pool

    requests = choice.partners_requests if reads else lambda view, history: (0, 0)
    with patch.object(choice, "likely_layouts", dealt), patch.object(choice, "partners_requests", requests):
        return engine.decide(request).card, placed


def play(engine, board, fields):
    """The defenders' choices, the tricks saved, the honours to place, and how many each bot placed."""
    game, totals = Game.of(board.board, board.deal), np.zeros(5)
    while not game.is_over:
        request = request_for(game, level="fast", **fields)
        if game.play is None:
            game = game.after_call(game.decider, engine.decide(request).call)
            continue
        if not game.cards or game.decider is game.contract.declarer or len(game.legal_cards()) == 1:
            card = engine.decide(request).card
        else:
            layout, saved = layout_of(game.deal, game.cards), 0
            (card, placed), (other, guessed) = (
                defend(engine, request, layout, each) for each in (True, False)
            )
            if card != other:
                values = card_values(layout, game.contract.bid.strain, game.play.current)
                saved = values[card] - values[other]
            totals += (1, saved, len(placed), sum(placed), sum(guessed))
        game = game.after_card(game.decider, card)
    return totals.round(3).tolist()


def rate(amounts, counts):
    """In 100, with the error that comes from whole boards."""
    mean = amounts.sum() / counts.sum()
    error = (amounts - mean * counts).std(ddof=1) * len(counts) ** 0.5 / counts.sum()
    return f"{100 * mean:.2f} +/- {100 * error:.2f}"


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--log", type=Path, required=True, metavar="DIR")
    parser.add_argument("--boards", type=int, default=300)
    parser.add_argument("--use", metavar="SWITCHES", help="what both sides add to SAYC, parted by commas")
    options = parser.parse_args()
    engine, fields = Engine(), {}
    if options.use:
        text = f"system signals\nextends sayc\nuse {options.use}\n"
        name = engine.systems(SystemsRequest(text=text)).systems[0].name
        fields = {"systems": Systems(ns=name, ew=name), "system_texts": {name: text}}
    log = Log(options.log / f"signals-{options.use or 'standard'}.jsonl")
    boards = seeded_boards(SEED, options.boards)
    for board in (each for each in boards if each.board.number not in log.done):
        log.add(board.board.number, play(engine, board, fields))
    choices, saved, honours, placed, guessed = np.array([log.done[each.board.number] for each in boards]).T
    print(f"{len(boards)} boards, {choices.sum():.0f} choices by a defender")
    print(f"Tricks saved in 100 choices: {rate(saved, choices)}")
    print(f"Tricks saved in 100 boards: {rate(saved, np.ones(len(boards)))}")
    print(f"Top honours placed, in 100: {rate(placed, honours)} reading, {rate(guessed, honours)} not")
    print(f"The difference: {rate(placed - guessed, honours)}")


if __name__ == "__main__":
    main()

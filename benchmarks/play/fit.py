"""Fit the sampler's weights to the tuning fifth of some records of play, and write weights.json.

    python -m benchmarks.play.fit FILE.jsonl...

Both parts are conditional logits. For cards, the card played is set against the other legal ones. For
calls, the true deal is set against random ones that look the same to one seat; half of those auctions
are the records' and half our own bots', so the reading suits both strangers and partners.
"""

import argparse
import json
from collections import Counter
from pathlib import Path

import numpy as np
from scipy.optimize import minimize

from benchmarks.play.records import read_tables
from overcall_bots.arena import seeded_boards
from overcall_bots.arena.tables import request_for
from overcall_bots.engine import Engine
from overcall_bots.masks import SUIT_MASKS, bit, layout_of
from overcall_bots.play.agreements.carding import Carding
from overcall_bots.play.inference import weights
from overcall_bots.play.inference.auction_fit import AuctionFit
from overcall_bots.play.inference.play_model import traits
from overcall_bots.play.turns import turns
from overcall_protocol.rules import SEATS, Game, Suit

RIVAL_DEALS = 1000


class Choices:
    """Choices among rows of features, held sparsely. The first row of each is the one that came true."""

    def __init__(self):
        self.names, self.sizes, self.tables, self._parts, self._rows = {}, [], [], [], 0

    def add(self, table, size, features):
        """`features` has a name, the rows that have it, and its amount in each."""
        for name, rows, amounts in features:
            column = self.names.setdefault(name, len(self.names))
            self._parts.append((self._rows + np.asarray(rows), np.full(len(rows), column), amounts))
        self.sizes.append(size)
        self.tables.append(table)
        self._rows += size

    def fit(self, ridge, counted):
        """The weights fitted to the `counted` choices, and the log chance that they give every choice."""
        if len(self._parts) > 1:
            self._parts = [tuple(map(np.concatenate, zip(*self._parts, strict=True)))]
        rows, columns, amounts = self._parts[0]
        starts = np.cumsum([0, *self.sizes[:-1]])

        def measure(values):
            scores = np.bincount(rows, values[columns] * amounts, self._rows)
            odds = np.exp(scores - np.repeat(np.maximum.reduceat(scores, starts), self.sizes))
            chances = odds / np.repeat(np.add.reduceat(odds, starts), self.sizes)
            logs = np.log(chances[starts] + 1e-300)
            chances[starts] -= 1
            chances *= np.repeat(counted, self.sizes)
            slope = np.bincount(columns, chances[rows] * amounts, len(values)) + ridge * values
            return ridge * values @ values / 2 - logs @ counted, slope, logs

        values = minimize(
            lambda at: measure(at)[:2], np.zeros(len(self.names)), jac=True, method="L-BFGS-B"
        ).x
        return values, measure(values)[2]


def card_choices(records):
    choices = Choices()
    for table, record in enumerate(records):
        dealt = dict(zip(SEATS, layout_of(record.start.deal), strict=True))
        for game, card in record.positions():
            *_, turn = turns(game.play, game.auction, dealt, Carding())
            legal = sum(map(bit, game.legal_cards()))
            named = {each: names for suit in SUIT_MASKS for each, names in traits(turn, legal & suit)}
            rows = [named.pop(bit(card)), *named.values()]
            counts = Counter(name for names in rows for name in names)
            # A trait that every card has says nothing about the choice.
            telling = [name for name, count in counts.items() if count < len(rows)]
            places = {name: [row for row, names in enumerate(rows) if name in names] for name in telling}
            choices.add(table, len(rows), [(name, at, np.ones(len(at))) for name, at in places.items()])
    return choices


def call_choices(games, engine, rng):
    choices = Choices()
    for table, game in enumerate(games):
        clues, declarer = engine.bidder.clues(request_for(game)), game.contract.declarer
        for seen in ([declarer.after()], [declarer, declarer.partner], [declarer.after(3), declarer.partner]):
            hidden = [seat for seat in SEATS if seat not in seen]
            pack = np.array([bit(card) for seat in hidden for card in game.deal[seat]], np.uint64)
            shuffled = rng.permuted(np.tile(pack, (RIVAL_DEALS, 1)), axis=1).reshape(RIVAL_DEALS, -1, 13)
            deals = np.tile(np.array(layout_of(game.deal), np.uint64), (RIVAL_DEALS + 1, 1))
            deals[1:, [seat.number for seat in hidden]] = shuffled.sum(axis=2)
            promises = AuctionFit(game.auction, game.contract, clues, tuple(hidden))
            amounts = [*promises.hand_traits(deals), *promises.share_traits(deals)]
            for suit in Suit:
                amounts += promises.suit_traits(suit, deals & np.uint64(SUIT_MASKS[suit]))
            totals = {}
            for name, amount in amounts:
                totals[name] = totals.get(name, 0) + amount
            # Only differences count, and taking away the commonest amount leaves least to store.
            totals = {name: total - commonest(total) for name, total in totals.items()}
            features = [(name, np.flatnonzero(total), total[total != 0]) for name, total in totals.items()]
            choices.add(table, len(deals), features)
    return choices


def commonest(amounts):
    different, counts = np.unique(amounts, return_counts=True)
    return different[counts.argmax()]


def own_auctions(engine, count):
    for board in seeded_boards(6, count):
        game = Game.of(board.board, board.deal)
        while not game.auction.is_over:
            game = game.after_call(game.decider, engine.decide(request_for(game, level="fast")).call)
        if game.contract:
            yield game


def fitted(part, choices, ridge):
    """Say how well a fit to three tables in four does on the fourth, and then fit to them all."""
    held = np.array(choices.tables) % 4 == 0
    _, logs = choices.fit(ridge, 1.0 * ~held)
    bits = (logs + np.log(choices.sizes))[held] / np.log(2)
    print(f"{part}: {len(held)} choices; {bits.mean():.2f} bits better than chance on the quarter held out")
    values, _ = choices.fit(ridge, np.ones(len(held)))
    return {
        name: round(values[at], 2) for name, at in sorted(choices.names.items()) if abs(values[at]) >= 0.02
    }


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("files", nargs="+", type=Path)
    parser.add_argument("--only", choices=("calls", "cards"), help="keep the other part as it is")
    arguments = parser.parse_args()
    records = [record for path in arguments.files for record in read_tables(path, tuning=True)]
    result = json.loads(weights.PATH.read_text(encoding="utf-8"))
    if arguments.only != "calls":
        result["cards"] = fitted("cards", card_choices(records), ridge=1.5)
    if arguments.only != "cards":
        engine = Engine()
        games = [*(record.start for record in records), *own_auctions(engine, len(records))]
        result["calls"] = fitted("calls", call_choices(games, engine, np.random.default_rng(0)), ridge=4.0)
    weights.PATH.write_text(json.dumps(result, indent=0) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()

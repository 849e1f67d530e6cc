"""Choosing a card."""

import random
from collections import Counter

from overcall_bots.play.masks import bit, cards_of
from overcall_bots.play.solver import card_values
from overcall_bots.play.view import View
from overcall_protocol.rules import Card


def choose_card(view: View, seed: int) -> Card:
    """The card that takes most tricks on a few random layouts."""
    legal, rng = view.legal_cards(), random.Random(seed)
    totals: Counter[Card] = Counter()
    unseen, solved = cards_of(view.unseen), 0
    for _ in range(300 if len(legal) > 1 else 0):
        rng.shuffle(unseen)
        layout, pack = list(view.held), iter(unseen)
        for seat in view.hidden:
            layout[seat.number] = sum(bit(next(pack)) for _ in range(view.room[seat.number]))
        if not any(layout[seat.number] & view.barred[seat.number] for seat in view.hidden):
            totals.update(card_values(tuple(layout), view.strain, view.play.current))
            solved += 1
            if solved > len(view.play.finished):
                break
    return max(legal, key=lambda card: (totals[card], -card.rank))

"""Showing quickly that tricks are not sure, by a layout on which they are not there even double dummy.

Most proofs of sure tricks fail, and do so only after using all their steps. This spares them. It is for after
the opening lead, when two hands are hidden.
"""

from collections.abc import Iterator

from overcall_bots.masks import Layout, bits_of, rank_of, trump_mask
from overcall_bots.play.solver import cards_taking
from overcall_bots.play.view import View


def unrefuted_cards(view: View, tricks: int) -> int:
    """The mask of the cards with which this side, on turn, may yet be sure of so many of the tricks left."""
    cards = view.held[view.play.turn.number]
    for layout in _awkward_layouts(view):
        cards &= cards and cards_taking(layout, view.strain, view.play.current, tricks)
    return cards


def is_refuted(view: View, tricks: int) -> bool:
    """Whether this side is shown not to be sure of so many of the tricks left, whoever is on turn."""
    if view.play.decider is view.seat:
        return not unrefuted_cards(view, tricks)
    play = view.play
    ours = play.turn.side is view.seat.side
    target = tricks if ours else play.tricks_left - tricks + 1
    return any(
        bool(cards_taking(layout, view.strain, play.current, target)) != ours
        for layout in _awkward_layouts(view)
    )


def _awkward_layouts(view: View) -> Iterator[Layout]:
    """For each hidden opponent, the layout that gives them the trumps and the top cards."""
    trumps = trump_mask(view.strain)
    cards = sorted(bits_of(view.unseen), key=lambda card: (bool(card & trumps), rank_of(card)), reverse=True)
    for favourite in (seat for seat in view.hidden if seat.side is not view.seat.side):
        [other] = (seat.number for seat in view.hidden if seat is not favourite)
        hands, own = list(view.held), view.unseen & view.barred[other]
        free = [card for card in cards if not card & (own | view.barred[favourite.number])]
        own += sum(free[: view.room[favourite.number] - own.bit_count()])
        hands[favourite.number], hands[other] = own, view.unseen ^ own
        yield tuple(hands)

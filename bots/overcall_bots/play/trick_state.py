"""How a trick stands, in the form that the searches use."""

from overcall_bots.masks import beats, bit, suit_mask, trump_mask
from overcall_bots.play.view import View

TrickState = tuple[int, int, int, int]
"""How many cards have been played, the mask of the suit led, the best card, and the seat that played it."""

NEW_TRICK = (0, 0, 0, 0)


def joined(trick: TrickState, seat: int, card: int, trumps: int) -> TrickState:
    """The trick with one more card."""
    played, led, best, winner = trick
    if not played or beats(card, best, trumps):
        return played + 1, led or suit_mask(card), card, seat
    return played + 1, led, best, winner


def standing(view: View) -> TrickState:
    trick, current = NEW_TRICK, view.play.current
    for place, card in enumerate(current.cards):
        trick = joined(trick, current.leader.after(place).number, bit(card), trump_mask(view.strain))
    return trick

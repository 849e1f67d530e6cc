"""Standard leads and signals, which docs/card-play.md states for a human partner.

A holding is the mask of what a defender has left in one suit, and a card is one bit.
"""

from overcall_bots.masks import beats, highest, lowest, rank_of, runs, suit_mask
from overcall_bots.play.turns import Turn
from overcall_protocol.rules import Rank


def standard_lead(turn: Turn, holding: int) -> int:
    """The card to lead from a holding, once its suit is chosen."""
    cards = [card for run in runs(holding, 0) for card in run][::-1]
    groups = runs(holding, ~(holding | turn.earlier))[::-1]
    top, size, is_trump = rank_of(cards[0]), len(cards), bool(holding & turn.trumps)
    if top >= Rank.TEN and len(groups[0]) > 1 and (turn.trumps or size <= 3 or _is_solid(cards)):
        return cards[0]
    if is_trump:
        return cards[-1]
    if not turn.is_new(suit_mask(cards[0])):
        master = not suit_mask(cards[0]) & ~(holding | turn.earlier) > cards[0]
        # Returning a suit gives present count: the higher of two, or else the original fourth best.
        return cards[0] if size <= 2 or master else cards[2]
    if size <= 2 or (turn.trumps and top == Rank.ACE and not turn.number):
        return cards[0]
    if len(groups) > 1 and len(groups[0]) == 1 and len(groups[1]) > 1 and rank_of(groups[1][-1]) >= Rank.TEN:
        return groups[1][-1]
    if top < Rank.TEN and not turn.trumps:
        return cards[0] if size == 3 else cards[1]
    return cards[min(3, size - 1)]


def standard_signal(turn: Turn, holding: int) -> int:
    """The small card to play when following or discarding, and not trying to win the trick."""
    suit, top = suit_mask(lowest(holding)), rank_of(highest(holding))
    size = holding.bit_count()
    if holding & turn.trumps:
        high = False
    elif not holding & turn.led:
        high = not turn.barred[0] and top >= Rank.KING
    elif not turn.is_new(suit):
        high = False
    elif turn.place == 2:
        ruff_coming = bool(turn.trumps) and size == 2 and rank_of(turn.lead) >= Rank.KING
        high = ruff_coming or top >= min(Rank.QUEEN, max(rank_of(turn.lead) - 1, Rank.TEN))
    else:
        high = size % 2 == 0
    # The top card of three or more may be a guard, and an honour is never spent on a signal.
    spare = (holding ^ highest(holding) if size > 2 else holding) & (lowest(suit) << Rank.TEN - 2) - 1
    return highest(spare) if high and spare else lowest(holding)


def conventional(turn: Turn, holding: int, card: int, tied: int) -> int:
    """What a defender plays in place of `card`, when the cards of `tied` in its suit are just as good."""
    equals = next(run for run in runs(holding, ~(holding | turn.earlier)) if card in run)
    if not turn.place:
        standard = standard_lead(turn, holding)
        if standard & tied:
            return standard
        return equals[-1] if rank_of(equals[-1]) >= Rank.TEN else card
    contesting = beats(card, turn.best, turn.trumps) and not (
        turn.place == 1 and equals[0] == lowest(holding)
    )
    if contesting or rank_of(equals[0]) >= Rank.TEN:
        return equals[0]
    signal = standard_signal(turn, holding)
    return signal if signal & tied else lowest(tied)


def _is_solid(cards: list[int]) -> bool:
    """Whether two touching honours have a third close behind, as in KQJ or KQT."""
    return rank_of(cards[1]) - rank_of(cards[2]) <= 2

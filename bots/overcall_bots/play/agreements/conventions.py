"""The card that a defender's agreements call for, which docs/card-play.md states for a human partner.

A holding is the mask of what a defender has left in one suit, and a card is one bit.
"""

from overcall_bots.masks import SUIT_MASKS, beats, bits_of, highest, lowest, rank_of, runs, suit_mask
from overcall_bots.play.agreements.signals import SPOTS, spare_cards, topic_of, true_signals, wish_of
from overcall_bots.play.turns import Turn
from overcall_protocol.rules import Rank


def agreed_lead(turn: Turn, holding: int) -> int:
    """The card to lead from a holding, once its suit is chosen."""
    cards = bits_of(holding)[::-1]
    groups = runs(holding, ~(holding | turn.earlier))[::-1]
    top, size, is_trump = rank_of(cards[0]), len(cards), bool(holding & turn.trumps)
    if top >= Rank.TEN and len(groups[0]) > 1 and (turn.trumps or size <= 3 or _is_solid(cards)):
        return top_honour(turn, holding)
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
    if turn.carding.third_and_fifth:
        return cards[-1 if size % 2 else 2]
    return cards[min(3, size - 1)]


def readable_leads(turn: Turn, hand: int) -> list[int]:
    """The agreed card of each suit, and also its ace or the top of two touching honours."""
    leads = []
    for holding in (hand & suit for suit in SUIT_MASKS if hand & suit):
        top = highest(holding)
        leads.append(agreed_lead(turn, holding))
        if rank_of(top) == Rank.ACE or (rank_of(top) >= Rank.JACK and holding & top >> 1):
            leads.append(top_honour(turn, holding))
    return list(dict.fromkeys(leads))


def top_honour(turn: Turn, holding: int) -> int:
    """The top card, or the king if that is agreed from ace-king. A bare ace-king is led the other way."""
    *_, second, top = 0, *bits_of(holding)
    if rank_of(top) == Rank.ACE and second == top >> 1 and turn.is_new(suit_mask(top)):
        return second if turn.carding.king_from_ace_king == (holding.bit_count() > 2) else top
    return top


def agreement(turn: Turn, holding: int, wish: int) -> tuple[int, list[int]]:
    """The cards of a holding among which an agreement chooses, and its choices, the clearest first.

    The first is 0 where no agreement applies. The second is empty where every card would mislead.
    """
    if turn.role != "defender" or not holding:
        return 0, []
    if topic_of(turn, suit_mask(lowest(holding))):
        return spare_cards(turn, holding), true_signals(turn, holding, wish)
    if turn.place:
        return 0, []
    lead = agreed_lead(turn, holding)
    if not turn.number:
        return holding, [lead]
    return holding & SPOTS if lead & SPOTS else sum(_equals(turn, holding, lead)), [lead]


def conventional(turn: Turn, hand: int, card: int, tied: int) -> int:
    """What a defender plays in place of `card`, when the cards of `tied` in its suit are just as good."""
    suit = suit_mask(card)
    holding = hand & suit
    equals = _equals(turn, holding, card)
    if topic_of(turn, suit) and card & spare_cards(turn, holding):
        signals = true_signals(turn, holding, wish_of(turn, suit, hand))
        return next((signal for signal in signals if signal & tied), lowest(tied))
    if not turn.place:
        if (lead := agreed_lead(turn, holding)) & tied:
            return lead
        if equals[-1] & SPOTS:
            return card
        return top if (top := top_honour(turn, holding)) in equals else equals[-1]
    contesting = beats(card, turn.best, turn.trumps) and not (
        turn.place == 1 and equals[0] == lowest(holding)
    )
    return equals[0] if contesting or not equals[0] & SPOTS else lowest(tied)


def _equals(turn: Turn, holding: int, card: int) -> list[int]:
    return next(run for run in runs(holding, ~(holding | turn.earlier)) if card in run)


def _is_solid(cards: list[int]) -> bool:
    """Whether two touching honours have a third close behind, as in KQJ or KQT."""
    return rank_of(cards[1]) - rank_of(cards[2]) <= 2

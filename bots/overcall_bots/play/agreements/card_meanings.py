"""What a defender's card says by the convention card, in a player's words."""

from typing import Any

from overcall_bots.masks import cards_of, highest, rank_of, suit_mask
from overcall_bots.play.agreements.conventions import agreed_lead, readable_leads, top_honour
from overcall_bots.play.agreements.signals import (
    SPOTS,
    Message,
    is_signal,
    message_of,
    topic_of,
    true_signals,
    wish_of,
)
from overcall_bots.play.turns import Turn
from overcall_protocol.rules import Rank


def meaning(turn: Turn, hand: int, card: int) -> dict[str, Any] | None:
    """The `meaning` object of docs/card-play.md, or None if the card says nothing."""
    if turn.role != "defender" or not turn.carding.stated:
        return None
    suit = suit_mask(card)
    holding, topic = hand & suit, topic_of(turn, suit)
    # A discard is high or low to the eye, and any other signal by the cards held with it.
    others = ~(turn.earlier | sum(turn.seen)) if topic == "discard" else hand
    if message := message_of(turn, card, others):
        agreed = card in true_signals(turn, holding, wish_of(turn, suit, hand))
        return _meaning(message.topic, _signal(turn, card, message), agreed, message.asks, message.denies)
    text = None if turn.place or is_signal(turn, card) else _lead(turn, holding, card)
    return _meaning("lead", text, card in readable_leads(turn, holding)) if text else None


def _meaning(topic: str, text: str, agreed: bool, asks: int = 0, denies: int = 0) -> dict[str, Any]:
    asked, denied = (str(cards_of(suit)[0].suit) if suit else None for suit in (asks, denies))
    return {"topic": topic, "text": text, "agreed": agreed, "asks": asked, "denies": denied}


def suit_name(cards: int) -> str:
    return cards_of(cards)[0].suit.name.lower()


def rank_name(card: int) -> str:
    return cards_of(card)[0].rank.name.lower()


def _signal(turn: Turn, card: int, message: Message) -> str:
    size = "high" if message.high else "low"
    if message.topic == "count":
        even = message.high != turn.carding.upside_down_count
        return f"A {size} card shows an {'even' if even else 'odd'} number of {suit_name(card)}."
    if message.topic == "attitude":
        return f"A {size} card {'encourages' if message.asks else 'discourages'} {suit_name(card)}."
    if message.topic == "preference":
        return f"A {size} card for partner to ruff asks for {suit_name(message.asks)} back."
    if turn.carding.discards == "natural":
        return f"A {size} discard {'asks for' if message.asks else 'discourages'} {suit_name(card)}."
    if not message.denies:
        return f"An odd discard asks for {suit_name(card)}."
    kind = "even" if turn.carding.discards == "odd-even" else "Lavinthal"
    return f"A {size} {kind} discard discourages {suit_name(card)}, and suggests {suit_name(message.asks)}."


def _lead(turn: Turn, holding: int, card: int) -> str | None:
    """Trumps, and the honours of a suit that has been played, are led by no agreement."""
    suit, size, agreed = suit_mask(card), holding.bit_count(), agreed_lead(turn, holding)
    if suit == turn.trumps:
        return None
    if not turn.is_new(suit):
        if card != agreed or not card & SPOTS or size < 2:
            return None
        return "The higher card shows two left." if size == 2 else "A low card shows three or more left."
    if size == 1:
        return "A singleton."
    if card == top_honour(turn, holding) and not card & SPOTS:
        top = highest(holding)
        if rank_of(top) == Rank.ACE and holding & top >> 1:
            return f"The {rank_name(card)} from {'ace-king' if size > 2 else 'a bare ace-king'}."
        if holding & card >> 1:
            return f"The top of touching cards: it shows the {rank_name(card >> 1)}."
        if rank_of(card) == Rank.ACE:
            return "An ace without the king."
    if card != agreed:
        return f"This is not the agreed lead from these {suit_name(card)}, which is the {rank_name(agreed)}."
    if size == 2:
        return "The top of a doubleton."
    if not card & SPOTS and card >= highest(holding ^ highest(holding)):
        # Honours may also have come to touch through discards, which promises partner nothing.
        touching = holding & card >> 1
        return f"The top of an inner sequence: it shows the {rank_name(touching)}." if touching else None
    if highest(holding) & SPOTS and not turn.trumps:
        return f"{'Top' if size == 3 else 'Second highest'} of small cards: it denies an honour."
    if turn.carding.third_and_fifth:
        return "The lowest, from an odd number." if size % 2 else "Third best, from an even number."
    return "Low from three cards." if size == 3 else "Fourth best, from four cards or more."

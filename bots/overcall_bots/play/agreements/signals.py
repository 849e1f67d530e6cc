"""A defender's signals: which card gives a message, and which message a card gives.

A holding is the mask of what a defender has left in one suit, and a card is one bit. A *wish* is the
mask of the side suit that a defender would most like led, or 0.
"""

from collections.abc import Sequence
from typing import Literal, NamedTuple

import numpy as np

from overcall_bots.arrays import Masks
from overcall_bots.masks import (
    SUIT_MASKS,
    beats,
    bit,
    bits_of,
    highest,
    lowest,
    mask_of,
    rank_of,
    suit_mask,
    trump_mask,
)
from overcall_bots.play.turns import Turn
from overcall_bots.play.view import View
from overcall_protocol.rules import Rank

Topic = Literal["attitude", "count", "discard", "preference"]

SPOTS = sum((lowest(suit) << Rank.TEN - 2) - lowest(suit) for suit in SUIT_MASKS)
"""The nines and below. An honour is never spent on a signal, unless it is to be ruffed."""
_BELOW_QUEENS = sum((lowest(suit) << Rank.QUEEN - 2) - lowest(suit) for suit in SUIT_MASKS)
_LOW_SPOTS = sum((lowest(suit) << Rank.SIX - 2) - lowest(suit) for suit in SUIT_MASKS)
_ODD_SPOTS = SPOTS & 0xAAAA_AAAA_AAAA_AAAA
# A suit's four top cards count 4, 3, 2 and 1, and it is worth asking for with so much.
_WORTH_ASKING = 3


class Message(NamedTuple):
    """What a signal says. `asks` and `denies` are the suits that it does and does not want led."""

    topic: Topic
    high: bool
    asks: int = 0
    denies: int = 0


def topic_of(turn: Turn, suit: int) -> Topic | None:
    """What a small card of this suit would speak of."""
    if turn.role != "defender" or suit == turn.trumps:
        return None
    if not turn.place:
        gives_ruff = suit & turn.ruffs and not turn.is_new(suit)
        return "preference" if gives_ruff and turn.carding.suit_preference else None
    if suit != turn.led:
        return None if turn.has_discarded else "discard"
    if not turn.is_new(suit):
        return None
    return "attitude" if turn.place == 2 else "count"


def spare_cards(turn: Turn, holding: int) -> int:
    """The cards of a holding that would be a signal, and not a try for the trick."""
    spots = holding & (SPOTS if turn.place else _BELOW_QUEENS)
    return spots if turn.place < 2 else sum(c for c in bits_of(spots) if not beats(c, turn.best, turn.trumps))


def is_signal(turn: Turn, card: int) -> bool:
    return bool(topic_of(turn, suit_mask(card)) and spare_cards(turn, card))


def tells_wish(turn: Turn, suit: int) -> bool:
    """Whether a small card of this suit would point to another suit."""
    topic = topic_of(turn, suit)
    return topic == "preference" or (topic == "discard" and turn.carding.discards != "natural")


def wishes(turn: Turn, suit: int, hands: Masks) -> Masks:
    """Each hand's wish, if a card of this suit would tell it. A void is as good as an ace, given a trump."""
    if not tells_wish(turn, suit):
        return np.zeros_like(hands)
    sides = [each for each in SUIT_MASKS if each not in (turn.trumps, turn.led or suit)]
    strengths = [np.full(len(hands), _WORTH_ASKING - 0.5)]
    for side in sides:
        ruffing = (hands & np.uint64(side) == 0) & (hands & np.uint64(turn.trumps) > 0)
        tops = (worth * (hands & np.uint64(card) > 0) for worth, card in _top_cards(turn, side))
        strengths.append(sum(tops, 4.0 * ruffing))
    wished: Masks = np.array([0, *sides], np.uint64)[np.argmax(strengths, axis=0)]
    return wished


def wish_of(turn: Turn, suit: int, hand: int) -> int:
    return int(wishes(turn, suit, np.array([hand], np.uint64))[0]) if tells_wish(turn, suit) else 0


def true_signals(turn: Turn, holding: int, wish: int) -> list[int]:
    """The spare cards that would tell the truth, the clearest first. The suit must have a topic."""
    suit, carding = suit_mask(lowest(holding)), turn.carding
    spare, topic = spare_cards(turn, holding), topic_of(turn, suit)
    if topic == "discard":
        return _true_discards(turn, holding, wish)
    if topic == "preference":
        high = wish == other_suits(turn, suit)[-1]
    elif topic == "attitude":
        high = _likes_the_lead(turn, holding) != carding.upside_down_attitude
    else:
        high = (holding.bit_count() % 2 == 0) != carding.upside_down_count
    if high and spare.bit_count() > 1:
        higher = spare ^ lowest(spare)
        return bits_of(higher)[::-1] if topic == "preference" else _highest_first(higher, holding)
    return bits_of(spare)[:1]


def message_of(turn: Turn, card: int, others: int) -> Message | None:
    """What a card says, if `others` has the cards that may have been held with it. None if nothing clear."""
    suit, carding = suit_mask(card), turn.carding
    topic, others = topic_of(turn, suit), spare_cards(turn, others & suit & ~card)
    if topic is None or not spare_cards(turn, card):
        return None
    lower = (others & card - 1).bit_count()
    higher = others.bit_count() - lower
    if topic == "discard":
        return _discard_message(turn, card, high=bool(lower) and not card & _LOW_SPOTS)
    if lower == higher:
        return None
    high = lower > higher
    if topic == "preference":
        return Message(topic, high, other_suits(turn, suit)[-high])
    if topic == "count":
        return Message(topic, high)
    return Message(topic, high, *((suit, 0) if high != carding.upside_down_attitude else (0, suit)))


def partners_requests(view: View, history: Sequence[Turn]) -> tuple[int, int]:
    """The suits that partner has asked for, and those denied, which this side has not led since.

    A request lapses too once declarer's side is seen to be able to ruff the suit.
    """
    asked = denied = 0
    for place, (turn, card) in enumerate(zip(history, map(bit, view.play.cards), strict=True)):
        if turn.seat.side is view.seat.side and not turn.place:
            asked, denied = asked & ~suit_mask(card), denied & ~suit_mask(card)
        if turn.seat is view.seat.partner:
            since = mask_of(view.play.cards[place + 1 :]) & suit_mask(card) & SPOTS
            # A second small card settles whether the first was high.
            own = since & mask_of(view.play.played_by(turn.seat))
            theirs = since & ~mask_of(
                view.play.played_by(view.seat) + view.play.played_by(view.contract.dummy)
            )
            if message := message_of(turn, card, lowest(own) or view.unseen | theirs):
                asked = asked & ~message.denies | message.asks
                denied = denied & ~message.asks | message.denies
    return asked & ~_ruffed_by_declarer(view), denied


def other_suits(turn: Turn, suit: int) -> list[int]:
    """The suits between which a card of this one may choose, the lower first."""
    return [each for each in SUIT_MASKS if each not in (suit, turn.trumps, turn.led)]


def _ruffed_by_declarer(view: View) -> int:
    trumps, dummy = trump_mask(view.strain), view.held[view.contract.dummy.number]
    voids = view.barred[view.contract.declarer.number]
    by_dummy = sum(suit for suit in SUIT_MASKS if not dummy & suit) if dummy & trumps else 0
    return by_dummy | (voids if view.unseen & trumps & ~voids else 0)


def _likes_the_lead(turn: Turn, holding: int) -> bool:
    """Whether the holding has an honour that helps partner's lead, or is about to ruff."""
    led, top = rank_of(turn.lead), rank_of(highest(holding))
    if turn.trumps and holding.bit_count() == 2 and led >= Rank.KING:
        return True
    shows_next = Rank.JACK <= led <= Rank.QUEEN or (led == Rank.KING and not turn.carding.king_from_ace_king)
    return top >= (max(led - 2, Rank.TEN) if shows_next else Rank.QUEEN)


def _true_discards(turn: Turn, holding: int, wish: int) -> list[int]:
    """A discard stands alone, so it must look high or low: a six or more is high."""
    suit, spare, carding = suit_mask(lowest(holding)), holding & SPOTS, turn.carding
    highs, lows = _highest_first(spare & ~_LOW_SPOTS, holding), bits_of(spare & _LOW_SPOTS)
    if carding.discards == "natural":
        likes = sum(worth for worth, card in _top_cards(turn, suit) if card & holding) >= _WORTH_ASKING
        return highs if likes != carding.upside_down_attitude else lows[:1]
    if wish == suit:
        return bits_of(spare & _ODD_SPOTS) if carding.discards == "odd-even" else []
    others = other_suits(turn, suit)
    high = len(others) > 1 and wish == others[-1]
    if carding.discards == "odd-even":
        return [card for card in (highs + lows if high else lows + highs[::-1]) if not card & _ODD_SPOTS]
    return highs if high else lows[:1] if len(others) > 1 else bits_of(spare)[:1]


def _discard_message(turn: Turn, card: int, high: bool) -> Message:
    suit, carding = suit_mask(card), turn.carding
    if carding.discards == "natural":
        return Message("discard", high, *((suit, 0) if high != carding.upside_down_attitude else (0, suit)))
    if carding.discards == "odd-even" and card & _ODD_SPOTS:
        return Message("discard", high, suit)
    return Message("discard", high, other_suits(turn, suit)[-high], suit)


def _highest_first(cards: int, holding: int) -> list[int]:
    """But the top card of a long holding, or the nine from three, may be a guard, and so comes last."""
    top = highest(holding)
    is_guard = holding.bit_count() > (2 if rank_of(top) == Rank.NINE else 3)
    return sorted(bits_of(cards), key=lambda card: 0 if is_guard and card == top else card, reverse=True)


def _top_cards(turn: Turn, suit: int) -> list[tuple[int, int]]:
    """The four highest cards still in play, each after what it counts."""
    return list(zip((4, 3, 2, 1), bits_of(suit & ~turn.earlier)[::-1], strict=False))

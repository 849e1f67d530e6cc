"""Sets of cards as integers, which is how the sampler deals them and the solver reads them.

A card is bit `16 * suit + rank`, so each suit is one 16-bit word and a higher card is a higher bit.
"""

from collections.abc import Iterable

from overcall_protocol.rules import PACK, Card, Deal, Strain, Suit

Layout = tuple[int, ...]
"""The cards that each of the four hands still holds, from North."""

SUIT_MASKS = tuple(0x7FFC << 16 * suit for suit in Suit)
PACK_MASK = sum(SUIT_MASKS)
_CARDS = {16 * card.suit + card.rank: card for card in PACK}


def bit(card: Card) -> int:
    return 1 << 16 * card.suit + card.rank


def mask_of(cards: Iterable[Card]) -> int:
    mask = 0
    for suit, rank in cards:
        mask |= 1 << 16 * suit + rank
    return mask


def cards_of(mask: int) -> list[Card]:
    """From the ace of spades down."""
    cards = []
    while mask:
        place = mask.bit_length() - 1
        cards.append(_CARDS[place])
        mask ^= 1 << place
    return cards


def bits_of(mask: int) -> list[int]:
    """Each card as one bit, from the lowest up."""
    bits = []
    while mask:
        bits.append(mask & -mask)
        mask &= mask - 1
    return bits


def layout_of(deal: Deal, played: Iterable[Card] = ()) -> Layout:
    """What is left of a deal once these cards are gone."""
    gone = mask_of(played)
    return tuple(mask_of(hand.cards) & ~gone for hand in deal.hands)


def runs(mask: int, others: int) -> list[list[int]]:
    """The bits of `mask` from the lowest up, in groups of one suit with none of `others` among them.

    The cards of a group are equals when `others` holds every other card that is still in play.
    """
    groups: list[list[int]] = []
    last = 0
    while mask:
        card = mask & -mask
        mask ^= card
        if last and not others & (card - last) and last.bit_length() >> 4 == card.bit_length() >> 4:
            groups[-1].append(card)
        else:
            groups.append([card])
        last = card
    return groups


def suit_mask(card: int) -> int:
    """The whole suit of the card that is this one bit."""
    return SUIT_MASKS[card.bit_length() >> 4]


def beats(card: int, best: int, trumps: int) -> bool:
    """Whether one card takes a trick from the best so far. `trumps` is that suit's mask, or 0."""
    return card > best if card & suit_mask(best) else bool(card & trumps)


def trump_mask(strain: Strain) -> int:
    return 0 if strain is Strain.NOTRUMP else SUIT_MASKS[strain]


def count_above(mine: int, others: int) -> int:
    """How many cards of a holding beat every one of `others`, in the same suit."""
    return (mine >> others.bit_length()).bit_count()


def highest(mask: int) -> int:
    """The top card as one bit, or 0 if there is none."""
    return 1 << mask.bit_length() >> 1


def lowest(mask: int) -> int:
    return mask & -mask


def rank_of(card: int) -> int:
    return (card.bit_length() - 1) % 16

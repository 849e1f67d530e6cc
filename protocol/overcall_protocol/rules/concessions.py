"""The tricks that may not be conceded, since no normal play loses them (Laws 71 and 79A2).

They are top trumps, and winners that are ready to be cashed. Each count is a lower bound, and is made from
one player's view: any card that is not theirs to play is taken to lie as badly as it can.
"""

from collections.abc import Collection, Iterable, Mapping
from itertools import product

from overcall_protocol.rules.cards import PACK, Card, Hand, Suit
from overcall_protocol.rules.errors import ImpossibleClaimError
from overcall_protocol.rules.play import Play, Trick
from overcall_protocol.rules.seats import Seat

_Held = Mapping[Seat, Collection[Card]]


def check_concession(play: Play, hands: Mapping[Seat, Hand], tricks: int) -> None:
    """Raises ImpossibleClaimError if declarer's total `tricks` gives away one of the `sure_tricks`."""
    sure, declares = sure_tricks(play, hands), play.contract.declarer in hands
    kept = tricks - play.declarer_tricks if declares else 13 - tricks - play.defender_tricks
    if kept < sure:
        raise ImpossibleClaimError(
            f"your side is sure of {sure} more trick{'s' * (sure > 1)}, "
            "and a trick that cannot be lost may not be conceded (Law 71)"
        )


def sure_tricks(play: Play, hands: Mapping[Seat, Hand]) -> int:
    """How many of the tricks left are sure. `hands` are a defender's, or declarer's and dummy's, as dealt."""
    strain, trick = play.contract.bid.strain, play.current
    held = {seat: play.remaining(hand) for seat, hand in hands.items()}
    others = set(PACK).difference(play.cards, *held.values())
    sure = _top_trumps(held, {*others, *trick.cards}, strain.trumps)
    if not trick.cards:
        return max(sure, _ready_winners(held, play.turn, others, strain.trumps))
    waiting = [trick.leader.after(place) for place in range(len(trick.cards), 4)]
    # Each seat that is not ours plays the card that comes nearest to winning.
    led = trick.cards[0].suit
    threat = max(
        others, key=lambda card: (card.suit is strain.trumps, card.suit is led, card.rank), default=None
    )
    choices = [_playable(held[seat], led) if seat in held or not threat else [threat] for seat in waiting]
    for cards in product(*choices):
        if (winner := Trick(trick.leader, trick.cards + cards).winner(strain)) in held:
            rest = {seat: set(each).difference(cards) for seat, each in held.items()}
            later = (
                _top_trumps(rest, others, strain.trumps),
                _ready_winners(rest, winner, others, strain.trumps),
            )
            sure = max(sure, 1 + max(later))
    return sure


def _playable(cards: Collection[Card], led: Suit) -> Collection[Card]:
    return _of_suit(cards, led) or cards


def _of_suit(cards: Iterable[Card], suit: Suit | None) -> list[Card]:
    """The cards of one suit, from the top."""
    return sorted((card for card in cards if card.suit is suit), reverse=True)


def _top_trumps(held: _Held, others: Collection[Card], trumps: Suit | None) -> int:
    """The most trumps that one hand has left when each of the others has beaten one, if it can."""

    def unbeaten(cards: Collection[Card]) -> int:
        ours, theirs, beaten = _of_suit(cards, trumps), _of_suit(others, trumps), 0
        for card in ours:
            beaten += beaten < len(theirs) and theirs[beaten] > card
        return len(ours) - beaten

    return max(map(unbeaten, held.values()))


def _ready_winners(held: _Held, leader: Seat, others: Collection[Card], trumps: Suit | None) -> int:
    """The leader draws trumps and runs their winners, and then crosses once to run partner's."""
    if leader not in held:
        return 0
    own, partners = held[leader], held.get(leader.partner, ())
    runs = {suit: _run(suit, own, partners, others) for suit in Suit}
    if trumps is not None and runs[trumps] < len(_of_suit(others, trumps)):
        return 0
    opposite = {suit: _run(suit, partners, own, others) for suit in Suit}
    has_entry = any(opposite[card.suit] for card in own)
    return min(sum(runs.values()) + has_entry * sum(opposite.values()), len(own))


def _run(suit: Suit, cards: Collection[Card], *rivals: Collection[Card]) -> int:
    """How many cards of a suit win from the top, if each rival keeps its best card to the last."""
    own, holdings = _of_suit(cards, suit), [_of_suit(rival, suit) for rival in rivals]
    for played, card in enumerate(own):
        if any(len(holding) > played and holding[0] > card for holding in holdings):
            return played
    return len(own)

"""What one seat knows for certain during the play."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import combinations

from overcall_bots.masks import PACK_MASK, SUIT_MASKS, bit, cards_of, mask_of
from overcall_protocol.errors import OvercallError
from overcall_protocol.rules import SEATS, Card, Contract, Hand, Play, RevokeError, Seat, Strain


class ImpossibleViewError(OvercallError):
    """No deal and no legal play would show a seat these hands and cards."""


@dataclass(frozen=True, slots=True)
class View:
    """One seat's knowledge of the play, built with `View.of`. The tuples go from North, and hold masks."""

    seat: Seat
    play: Play
    held: tuple[int, ...]
    """What is left of each hand that this seat sees, and 0 for the others."""
    hidden: tuple[Seat, ...]
    unseen: int
    """The cards that the hidden hands still hold between them."""
    room: tuple[int, ...]
    """How many cards each hand still holds."""
    barred: tuple[int, ...]
    """The suits that each hand has shown out of."""

    @classmethod
    def of(cls, seat: Seat, contract: Contract, hands: Mapping[Seat, Hand], cards: tuple[Card, ...]) -> View:
        """The view of a seat that sees `hands`, as they were dealt.

        Raises ImpossibleViewError, or the IllegalActionError of the first card that breaks the rules.
        """
        dealt = [mask_of(hands[each].cards) if each in hands else 0 for each in SEATS]
        for one, other in combinations(SEATS, 2):
            if shared := dealt[one.number] & dealt[other.number]:
                raise ImpossibleViewError(
                    f"{cards_of(shared)[0]} is in both {one.full_name}'s hand and {other.full_name}'s"
                )
        seen = sum(dealt)
        play, room, barred = Play.of(contract), [13] * 4, [0] * 4
        for card in cards:
            turn, trick = play.turn, play.current
            play = play.after(card, hands.get(turn))
            if turn not in hands and bit(card) & seen:
                raise ImpossibleViewError(f"{turn.full_name} played {card}, which is in another hand")
            if bit(card) & barred[turn.number]:
                raise RevokeError(f"{turn.full_name} played {card} after showing out of that suit")
            if trick.cards and card.suit is not trick.cards[0].suit:
                barred[turn.number] |= SUIT_MASKS[trick.cards[0].suit]
            room[turn.number] -= 1
        left = PACK_MASK & ~mask_of(cards)
        hidden = tuple(each for each in SEATS if each not in hands)
        held = tuple(hand & left for hand in dealt)
        view = cls(seat, play, held, hidden, left & ~seen, tuple(room), tuple(barred))
        view._check_room()
        return view

    @property
    def contract(self) -> Contract:
        return self.play.contract

    @property
    def strain(self) -> Strain:
        return self.play.contract.bid.strain

    @property
    def is_declarer(self) -> bool:
        return self.seat is self.play.contract.declarer

    @property
    def tricks_won(self) -> int:
        """The tricks that this seat's side has won."""
        return self.play.declarer_tricks if self.is_declarer else self.play.defender_tricks

    @property
    def tricks_wanted(self) -> int:
        """How many more this side needs to make the contract, or to beat it."""
        needed = self.contract.tricks_needed
        return (needed if self.is_declarer else 14 - needed) - self.tricks_won

    def legal_cards(self) -> list[Card]:
        """What the hand on turn, which this seat must see, may play; the highest first."""
        hand, trick = self.held[self.play.turn.number], self.play.current.cards
        return cards_of((hand & SUIT_MASKS[trick[0].suit] if trick else 0) or hand)

    def _check_room(self) -> None:
        # Hall's condition: any group of hands must have enough cards that one of them may hold.
        for size in range(1, len(self.hidden) + 1):
            for group in combinations(self.hidden, size):
                allowed = 0
                for seat in group:
                    allowed |= self.unseen & ~self.barred[seat.number]
                if allowed.bit_count() < sum(self.room[seat.number] for seat in group):
                    names = " and ".join(seat.full_name for seat in group)
                    raise ImpossibleViewError(f"{names} cannot be out of the suits that were not followed")

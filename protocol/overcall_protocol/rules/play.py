"""The play: tricks, who wins them, and what may be played or claimed (Laws 41 to 44, and 68).

A Play holds only what everybody has seen, so a bot that knows two hands uses it as the table does.
"""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass

from overcall_protocol.rules.calls import Contract, Strain
from overcall_protocol.rules.cards import Card, Hand
from overcall_protocol.rules.errors import (
    BoardOverError,
    CardAlreadyPlayedError,
    CardNotHeldError,
    DummyCannotActError,
    ImpossibleClaimError,
    RevokeError,
)
from overcall_protocol.rules.seats import SEATS, Seat


@dataclass(frozen=True, slots=True)
class Trick:
    """Up to four cards, clockwise from the leader."""

    leader: Seat
    cards: tuple[Card, ...] = ()

    def winner(self, strain: Strain) -> Seat:
        """Who is winning so far. The trick must have been led to."""
        best = self.cards[0]
        for card in self.cards:
            # A suit and its strain have the same number.
            if card.rank > best.rank if card.suit is best.suit else card.suit == int(strain):
                best = card
        return self.leader.after(self.cards.index(best))


@dataclass(frozen=True, slots=True)
class Play:
    """The tricks so far. Start with `Play.of`; the other fields follow from the contract and the cards."""

    contract: Contract
    current: Trick
    finished: tuple[Trick, ...] = ()
    cards: tuple[Card, ...] = ()
    declarer_tricks: int = 0

    @classmethod
    def of(cls, contract: Contract, cards: Iterable[Card] = ()) -> Play:
        """The play after these cards, which are not checked against any hand."""
        play = cls(contract, Trick(contract.declarer.after()))
        for card in cards:
            play = play.after(card)
        return play

    @property
    def turn(self) -> Seat:
        """The hand that plays next."""
        return SEATS[(self.current.leader.number + len(self.current.cards)) % 4]

    @property
    def decider(self) -> Seat:
        """Who chooses the next card: declarer, when dummy is to play."""
        turn, declarer = self.turn, self.contract.declarer
        return declarer if turn is declarer.partner else turn

    @property
    def defender_tricks(self) -> int:
        return len(self.finished) - self.declarer_tricks

    @property
    def tricks_left(self) -> int:
        """Tricks not yet won, the current one included."""
        return 13 - len(self.finished)

    @property
    def is_over(self) -> bool:
        return len(self.finished) == 13

    def played_by(self, seat: Seat) -> tuple[Card, ...]:
        """The cards that this hand has played, in order."""
        places = (
            (trick, (seat.number - trick.leader.number) % 4) for trick in (*self.finished, self.current)
        )
        return tuple(trick.cards[place] for trick, place in places if place < len(trick.cards))

    def remaining(self, hand: Hand) -> tuple[Card, ...]:
        """What is left of a hand, from the ace of spades down."""
        return tuple(sorted(hand.cards.difference(self.cards), reverse=True))

    def legal_cards(self, hand: Hand) -> tuple[Card, ...]:
        """What `hand`, the one on turn as it was dealt, may play."""
        held, led = hand.cards.difference(self.cards), self.current.cards and self.current.cards[0].suit
        return tuple(sorted([card for card in held if card.suit is led] or held, reverse=True))

    def after(self, card: Card, hand: Hand | None = None) -> Play:
        """The play once the hand on turn has played `card`.

        Raises BoardOverError or CardAlreadyPlayedError and, if that hand is given as it was dealt,
        CardNotHeldError or RevokeError.
        """
        self.check_card(card, hand)
        trick, cards = Trick(self.current.leader, (*self.current.cards, card)), (*self.cards, card)
        if len(trick.cards) < 4:
            return Play(self.contract, trick, self.finished, cards, self.declarer_tricks)
        winner = trick.winner(self.contract.bid.strain)
        won = self.declarer_tricks + (winner.side is self.contract.declarer.side)
        return Play(self.contract, Trick(winner), (*self.finished, trick), cards, won)

    def check_card(self, card: Card, hand: Hand | None = None) -> None:
        """Raise what `after` would."""
        if self.is_over:
            raise BoardOverError("all thirteen tricks have been played")
        if card in self.cards:
            raise CardAlreadyPlayedError(f"{card} has already been played")
        if hand is None:
            return
        if card not in hand.cards:
            raise CardNotHeldError(f"{self.turn.full_name} does not hold {card}")
        if self.current.cards:
            led = self.current.cards[0].suit
            if card.suit is not led and card not in self.legal_cards(hand):
                raise RevokeError(f"{self.turn.full_name} must follow suit: {led.name.lower()} were led")

    def check_claim(self, seat: Seat, tricks: int) -> None:
        """Check a claim that declarer ends with `tricks` in all, whoever makes it.

        Raises BoardOverError, DummyCannotActError or ImpossibleClaimError.
        """
        if self.is_over:
            raise BoardOverError("all thirteen tricks have been played")
        if seat is self.contract.dummy:
            raise DummyCannotActError("dummy cannot claim")
        least, most = self.declarer_tricks, self.declarer_tricks + self.tricks_left
        if not least <= tricks <= most:
            raise ImpossibleClaimError(f"declarer must end with {least} to {most} tricks, not {tricks}")

    def claim_judges(self, claimer: Seat, tricks: int | None = None) -> tuple[Seat, ...]:
        """Who must accept a claim: both defenders for declarer's, declarer for a defender's.

        If declarer's total `tricks` gives up a trick, the other defender may object too (Law 68B2).
        """
        declarer = self.contract.declarer
        if claimer is declarer:
            return declarer.side.other.seats
        concedes = tricks is not None and tricks > self.declarer_tricks
        return (declarer, claimer.partner) if concedes else (declarer,)

"""One board at one table, with all four hands known: from the first call to the score."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass

from overcall_protocol.rules.auction import Auction
from overcall_protocol.rules.calls import Call, Contract
from overcall_protocol.rules.cards import Card, Deal
from overcall_protocol.rules.errors import (
    AuctionOpenError,
    BoardOverError,
    DummyCannotActError,
    OutOfTurnError,
)
from overcall_protocol.rules.play import Play
from overcall_protocol.rules.scoring import score_ns
from overcall_protocol.rules.seats import Board, Seat


@dataclass(frozen=True, slots=True)
class Claim:
    """Who claimed, and declarer's total for the board."""

    seat: Seat
    tricks: int


@dataclass(frozen=True, slots=True)
class Game:
    """A board in play. Start with `Game.of`. Each action returns a new game, or raises IllegalActionError."""

    board: Board
    deal: Deal
    auction: Auction
    play: Play | None = None
    claim: Claim | None = None

    @classmethod
    def of(cls, board: Board, deal: Deal, calls: Iterable[Call] = (), cards: Iterable[Card] = ()) -> Game:
        """The game after these calls and cards, or the error of the first illegal one."""
        game = cls(board, deal, Auction(board.dealer))
        for call in calls:
            game = game.after_call(game.auction.turn, call)
        for card in cards:
            game = game.after_card(game._open_play().decider, card)
        return game

    @property
    def contract(self) -> Contract | None:
        """The final contract, or None until the auction is over and when it is passed out."""
        return self.play.contract if self.play else None

    @property
    def cards(self) -> tuple[Card, ...]:
        return self.play.cards if self.play else ()

    @property
    def is_over(self) -> bool:
        if self.play is None:
            return self.auction.is_over
        return self.claim is not None or self.play.is_over

    @property
    def decider(self) -> Seat | None:
        """Who chooses the next call or card, or None when the board is over."""
        if self.is_over:
            return None
        return self.play.decider if self.play else self.auction.turn

    @property
    def tricks(self) -> int | None:
        """Declarer's total, or None until the end and when passed out."""
        if self.claim is not None:
            return self.claim.tricks
        return self.play.declarer_tricks if self.play and self.play.is_over else None

    @property
    def score_ns(self) -> int | None:
        """North-South's score, or None until the end."""
        tricks = self.tricks
        if self.play is None or tricks is None:
            return 0 if self.is_over else None
        return score_ns(self.play.contract, self.board.vulnerable, tricks)

    def legal_cards(self) -> tuple[Card, ...]:
        """What the hand on turn may play. Empty outside the play."""
        if self.play is None or self.is_over:
            return ()
        return self.play.legal_cards(self.deal[self.play.turn])

    def after_call(self, seat: Seat, call: Call) -> Game:
        turn = self.auction.turn
        if seat is not turn and not self.auction.is_over:
            raise OutOfTurnError(f"it is {turn.full_name}'s turn to call, not {seat.full_name}'s")
        auction = self.auction.after(call)
        contract = auction.contract if auction.is_over else None
        return Game(self.board, self.deal, auction, Play.of(contract) if contract else None)

    def after_card(self, seat: Seat, card: Card) -> Game:
        """The game once `card` is played. `seat` is who chooses it, so declarer for one of dummy's."""
        play = self._play_awaiting(seat)
        return Game(self.board, self.deal, self.auction, play.after(card, self.deal[play.turn]))

    def check_card(self, seat: Seat, card: Card) -> None:
        """Raise what `after_card` would."""
        play = self._play_awaiting(seat)
        play.check_card(card, self.deal[play.turn])

    def after_claim(self, claim: Claim) -> Game:
        """The game once `claim` has been accepted."""
        self._open_play().check_claim(claim.seat, claim.tricks)
        return Game(self.board, self.deal, self.auction, self.play, claim)

    def _play_awaiting(self, seat: Seat) -> Play:
        play = self._open_play()
        if seat is play.decider:
            return play
        if seat is play.contract.dummy:
            raise DummyCannotActError("declarer plays dummy's cards")
        raise OutOfTurnError(f"it is {play.turn.full_name}'s turn to play, not {seat.full_name}'s")

    def _open_play(self) -> Play:
        if self.is_over:
            raise BoardOverError("the board is over")
        if self.play is None:
            raise AuctionOpenError("the auction is not over yet")
        return self.play

"""A turn to play, as the player saw it: everything but the player's own cards."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Literal

from overcall_bots.masks import SUIT_MASKS, beats, bit, mask_of, suit_mask, trump_mask
from overcall_bots.play.agreements.carding import Carding
from overcall_protocol.rules import Auction, Bid, Card, Play, Seat, Strain, Trick


@dataclass(frozen=True, slots=True)
class Turn:
    """What a player sees at one turn. Cards and suits are masks, and tuples go clockwise from the player."""

    seat: Seat
    role: Literal["declarer", "dummy", "defender"]
    number: int
    """Of the trick, from 0."""
    place: int
    """In the trick, from 0 for the lead."""
    trumps: int
    lead: int
    best: int
    partner_winning: bool
    earlier: int
    """The cards of the finished tricks."""
    table: int
    """The cards of this trick."""
    seen: tuple[int, ...]
    """What is left of the other hands that the player sees, and 0 for the rest."""
    opened: tuple[int, ...]
    """The suits that each hand was the first to lead."""
    barred: tuple[int, ...]
    named: tuple[int, ...]
    """The suits that each hand bid."""
    carding: Carding
    """The defenders' agreements."""
    has_discarded: bool
    ruffs: int
    """For a player on lead, the suits that partner is taken to be about to ruff."""

    @property
    def led(self) -> int:
        """The suit of the trick, or 0 for the player on lead."""
        return suit_mask(self.lead) if self.lead else 0

    def is_new(self, suit: int) -> bool:
        """Whether no earlier trick was in this suit."""
        return not sum(self.opened) & suit


def turns(play: Play, auction: Auction, hands: Mapping[Seat, int], carding: Carding) -> Iterator[Turn]:
    """The turn of each card so far, and then the turn that is due.

    `hands` has dummy's cards as dealt once they are faced, and declarer's if they are known.
    """
    contract, trumps = play.contract, trump_mask(play.contract.bid.strain)
    named, opened, barred, earlier = [0] * 4, [0] * 4, [0] * 4, 0
    discarded = [False] * 4
    for position, call in enumerate(auction.calls):
        if isinstance(call, Bid) and call.strain is not Strain.NOTRUMP:
            named[auction.caller(position).number] |= SUIT_MASKS[call.strain]
    for number, trick in enumerate((*play.finished, play.current)):
        lead = best = table = winner = 0
        cards: tuple[Card | None, ...] = (*trick.cards, None)[:4]
        for place, card in enumerate(cards):
            seat = trick.leader.after(place)
            faced = contract.declarer if seat is contract.dummy else contract.dummy
            seen = [0] * 4
            seen[faced.number] = hands.get(faced, 0) & ~(earlier | table) if number or place else 0
            yield Turn(
                seat,
                "declarer"
                if seat is contract.declarer
                else "dummy"
                if seat is contract.dummy
                else "defender",
                number,
                place,
                trumps,
                lead,
                best,
                place - winner == 2,
                earlier,
                table,
                _from(seat, seen),
                _from(seat, opened),
                _from(seat, barred),
                _from(seat, named),
                carding,
                discarded[seat.number],
                0 if place else _ruffs(trick, barred[seat.partner.number], trumps),
            )
            if card is None:
                return
            lead, table = lead or bit(card), table | bit(card)
            if not best or beats(bit(card), best, trumps):
                best, winner = bit(card), place
            if not bit(card) & suit_mask(lead):
                barred[seat.number] |= suit_mask(lead)
                discarded[seat.number] |= not bit(card) & trumps
        earlier |= mask_of(trick.cards)
        opened[trick.leader.number] |= suit_mask(lead) & ~sum(opened)


def _ruffs(trick: Trick, partners_voids: int, trumps: int) -> int:
    """The suits that the leader's partner was known to be able to ruff, and the one that it did ruff."""
    if not trumps or partners_voids & trumps:
        return 0
    ruffed = len(trick.cards) > 2 and bit(trick.cards[2]) & trumps
    return (partners_voids | (SUIT_MASKS[trick.cards[0].suit] if ruffed else 0)) & ~trumps


def _from(seat: Seat, by_seat: list[int]) -> tuple[int, ...]:
    return (*by_seat[seat.number :], *by_seat[: seat.number])

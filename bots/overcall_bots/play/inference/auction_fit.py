"""How well hands fit an auction: what each seat's calls showed, and what the contract itself suggests.

Every edge is soft. A hand that breaks a promise is less likely by each card or point that it is out,
and never impossible, so after an odd call the sampler deals the hands that break the least.
"""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from overcall_bots.arrays import Floats, Ints, Masks
from overcall_bots.bidding.choosing.clues import Clues, fits
from overcall_bots.masks import SUIT_MASKS
from overcall_bots.play.inference.weights import weights
from overcall_bots.sampler import points_of
from overcall_protocol.rules import PASS, Auction, Contract, Seat, Strain, Suit

Traits = Iterator[tuple[str, Ints | Floats]]
"""Each trait that applies, with its amount in every row."""

# A call with no share of a hand counts as having this one, since people stretch and forget.
_LEAST_SHARE = 0.05
_FIRST_CARDS, _FIRST_POINTS = (6, 3), (4, 4, 2)
# What two hands usually hold for a contract, by level from 1, in a suit and in notrump.
_USUAL_POINTS = ((21, 21, 22, 25, 25, 29, 32), (22, 23, 26, 29, 29, 32, 35))


@dataclass(frozen=True, slots=True)
class AuctionFit:
    """A finished auction that ended in `contract`, and what it says of the `hidden` hands."""

    auction: Auction
    contract: Contract
    clues: Clues
    hidden: tuple[Seat, ...]

    def suit_traits(self, suit: Suit, holdings: Masks) -> Traits:
        """The traits of one suit, from the four holdings in it as they were dealt."""
        lengths, points = np.bitwise_count(holdings).astype(np.int64), points_of(holdings)
        for seat in self.hidden:
            shown = self.clues.promise(seat.number).outline
            least, most = shown.shortest[suit], shown.longest[suit]
            length = lengths[:, seat.number]
            yield from _outside("too short", least - length, _FIRST_CARDS)
            yield from _outside("too long", length - most, _FIRST_CARDS)
            if least >= 4:
                yield "cards to spare in a suit shown", np.clip(length - least, 0, 2)
                yield f"points in a suit of {min(least, 5)} shown", points[:, seat.number]
            else:
                who = "bidder" if self._spoke(seat) else "passer"
                kind = "major" if suit >= Suit.HEARTS else "minor"
                yield f"{who}'s hidden {kind}, cards over 4", np.maximum(length - 4, 0)
                yield f"{who}'s hidden suit, cards over 5", np.maximum(length - 5, 0)
                yield f"{who}'s shortness", np.maximum(2 - length, 0)
        declarer, strain = self.contract.declarer, self.contract.bid.strain
        fit = lengths[:, declarer.number] + lengths[:, declarer.partner.number]
        if strain.trumps is suit:
            yield "trumps under 7", np.maximum(7 - fit, 0)
            yield "trumps under 8", np.maximum(8 - fit, 0)
            yield (
                f"trumps under 9 {'at a high' if self.contract.bid.level > 2 else 'at a low'} level",
                np.maximum(9 - fit, 0),
            )
            yield "declarer's trumps under 4", np.maximum(4 - lengths[:, declarer.number], 0)
        elif strain is Strain.NOTRUMP:
            yield "notrump with shortness", np.maximum(2 - lengths[:, declarer.number], 0)
            if suit >= Suit.HEARTS:
                yield "notrump with a major fit", np.maximum(fit - 7, 0)

    def hand_traits(self, hands: Masks) -> Traits:
        """The traits of whole hands, as they were dealt."""
        points = points_of(hands)
        for seat in self.hidden:
            promise, held = self.clues.promise(seat.number), points[:, seat.number]
            shown = promise.outline
            yield "outside the promise", 1 - fits(promise, hands[:, seat.number])
            yield "beyond a stretch", 1 - fits(promise, hands[:, seat.number], stretched=True)
            yield from _outside("too weak", shown.hcp[0] - held, _FIRST_POINTS)
            yield from _outside("too strong", held - shown.hcp[1], _FIRST_POINTS)
            if self._spoke(seat):
                yield "bidder's points under 7", np.maximum(7 - held, 0)
            else:
                yield "passer's points over 10", np.maximum(held - 10, 0)
        bid, side = self.contract.bid, self.contract.declarer.side
        usual = _USUAL_POINTS[bid.strain is Strain.NOTRUMP][bid.level - 1]
        spare = sum(points[:, seat.number] for seat in side.seats) - np.int64(usual)
        kind = "contested" if any(self._spoke(seat) for seat in side.other.seats) else "free"
        yield f"points short of a {kind} contract", np.maximum(-spare - 1, 0)
        yield f"points beyond a {kind} contract", np.maximum(spare - 1, 0)

    def share_traits(self, hands: Masks) -> Traits:
        """How far the hands are from full membership of the calls made, and from none of those not made."""
        for seat in self.hidden:
            misfits = np.zeros((2, len(hands)))
            for call, shares in self.clues.shares(seat.number, hands[:, seat.number]):
                misfits[min(call, 1)] -= np.log(_LEAST_SHARE + (1 - _LEAST_SHARE) * shares)
            yield from zip(("misfit of passes", "misfit of other calls"), misfits, strict=True)

    def suits_shown(self, seat: Seat) -> int:
        """The mask of the suits in which a seat has promised four cards or more."""
        shortest = self.clues.promise(seat.number).outline.shortest
        return sum(SUIT_MASKS[suit] for suit in Suit if shortest[suit] >= 4)

    def _spoke(self, seat: Seat) -> bool:
        first = (seat.number - self.auction.dealer.number) % 4
        return any(call is not PASS for call in self.auction.calls[first::4])


def log_weight(traits: Traits, rows: int) -> Floats:
    total, weight = np.zeros(rows), weights("calls")
    for name, amount in traits:
        total += weight.get(name, 0.0) * amount
    return total


def _outside(name: str, by: Ints, first_steps: tuple[int, ...]) -> Traits:
    """A trait for being outside a range. The first steps count most: a call far off was misread anyway."""
    if by.max() > 0:
        yield name, np.cumsum([0, *first_steps, *[1] * 40])[np.maximum(by, 0)]

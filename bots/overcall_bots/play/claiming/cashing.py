"""Running winners from two hands, with the entries that it takes, as a game of patience.

The other hands make no choices here: in every suit they are as long as they can be, and keep their top
card to the end. So a yes is a proof, and a no only means that a fuller search is needed.
"""

from collections.abc import Iterator

from overcall_bots.masks import SUIT_MASKS, count_above, lowest
from overcall_bots.steps import Steps

_BySuit = tuple[int, ...]


class Cashing:
    def __init__(self, trumps: int, steps: Steps) -> None:
        self._trumps, self._steps = trumps, steps
        self._trump_suit = SUIT_MASKS.index(trumps) if trumps else None
        self._failed: set[tuple[int, int, _BySuit, _BySuit, int]] = set()

    def takes(self, leader: int, partner: int, tops: _BySuit, lengths: _BySuit, need: int) -> bool:
        """Whether the next `need` tricks can be won. Raises OutOfStepsError.

        `tops` has the best holding that another hand may have in each suit, and `lengths` the longest.
        `partner` is 0 for a player who cannot count on partner's cards.
        """
        if need <= 0:
            return True
        tops = tuple(top if length else 0 for top, length in zip(tops, lengths, strict=True))
        key = (leader, partner, tops, lengths, need)
        if key in self._failed or self._winners(leader, partner, tops, lengths) < need:
            return False
        self._steps.take()
        for suit, lead, card, crossed in self._tricks(leader, partner, tops):
            hands = (partner ^ card, leader ^ lead) if crossed else (leader ^ lead, partner ^ card)
            shorter = (*lengths[:suit], max(lengths[suit] - 1, 0), *lengths[suit + 1 :])
            if self.takes(hands[0], hands[1], tops, shorter, need - 1):
                return True
        self._failed.add(key)
        return False

    def _winners(self, leader: int, partner: int, tops: _BySuit, lengths: _BySuit) -> int:
        """The tricks that there are if entries are no trouble."""
        total = 0
        for suit, top, length in zip(SUIT_MASKS, tops, lengths, strict=True):
            masters = count_above((leader | partner) & suit, top)
            short, long = sorted(((leader & suit).bit_count(), (partner & suit).bit_count()))
            if suit != self._trumps:
                total += long if masters >= length else min(masters, long)
            elif min(masters, long) >= length:
                total += max(long + short - min(short, length), masters)
            else:
                return masters
        return total

    def _tricks(self, leader: int, partner: int, tops: _BySuit) -> Iterator[tuple[int, int, int, bool]]:
        """Each winning trick worth trying: its suit, the two cards, and whether partner's wins it."""
        their_trumps = 0 if self._trump_suit is None else tops[self._trump_suit]
        ruff = _cheapest_over(partner & self._trumps, their_trumps)
        for suit, mask in enumerate(SUIT_MASKS):
            mine, follows = leader & mask, partner & mask
            if not mine:
                continue
            low, winner = lowest(mine), _cheapest_over(mine, tops[suit])
            if not their_trumps or mask == self._trumps:
                if crossing := _cheapest_over(follows, tops[suit] | low):
                    yield suit, low, crossing, True
                if winner and follows:
                    yield suit, winner, lowest(follows), lowest(follows) > winner
                elif winner:
                    for card in [lowest(partner & each) for each in SUIT_MASKS if partner & each] or [0]:
                        if not card & self._trumps:
                            yield suit, winner, card, False
            if ruff and not follows:
                yield suit, low, ruff, True


def _cheapest_over(holding: int, others: int) -> int:
    size = others.bit_length()
    return lowest(holding >> size << size)

"""The layouts that a seat thinks likely during the play, from the auction and from the cards so far."""

from collections.abc import Sequence

import numpy as np

from overcall_bots.arrays import Floats, Masks
from overcall_bots.masks import SUIT_MASKS, bit, mask_of
from overcall_bots.play.agreements.signals import wishes
from overcall_bots.play.inference.auction_fit import AuctionFit, log_weight
from overcall_bots.play.inference.play_model import suit_odds
from overcall_bots.play.turns import Turn
from overcall_bots.play.view import View
from overcall_bots.sampler import Certain, Evidence, Pool, sample
from overcall_protocol.rules import SEATS, Suit

# Below 1, because the play model is fitted to other players than those at the table.
_TRUST_IN_HABITS = 0.85
# Above 1, because the weights of the calls allow for strangers' systems. With three hands hidden, that
# leaves declarer too weak: contracts were expected to fail 31 times in 100, and failed 26.
_TRUST_IN_CALLS_AT_LEAD = 1.7
# Of so many layouts drawn, one is kept to be weighed by the memberships of the calls.
_THINNING = 4


def likely_layouts(
    view: View,
    promises: AuctionFit | None,
    history: Sequence[Turn],
    trust: float,
    size: int,
    rng: np.random.Generator,
) -> Pool:
    """The pool of layouts from `size` draws. `history` has the turn of each card that counts as evidence.

    A defender's card is taken to follow the agreements with the chance `trust`.
    """
    gone = np.array([mask_of(view.play.played_by(seat)) for seat in SEATS], np.uint64)
    hidden = tuple(seat.number for seat in view.hidden)
    certain = Certain(view.held, hidden, view.unseen, view.room, view.barred, view.strain.trumps)
    evidence: list[Evidence] = [
        _Play(view, turn, gone, trust) for turn in history if turn.seat in view.hidden
    ]
    if promises is None:
        return sample(certain, evidence, size, rng)
    calls = _Calls(promises, gone, 1.0 if view.play.cards else _TRUST_IN_CALLS_AT_LEAD)
    return (
        sample(certain, [*evidence, calls], size, rng)
        .thinned(size // _THINNING, rng)
        .weighed(calls.share_logs)
    )


class _Calls:
    """The auction as evidence, which speaks of the hands as they were dealt."""

    def __init__(self, promises: AuctionFit, gone: Masks, trust: float) -> None:
        self._promises, self._gone, self._trust = promises, gone, trust

    def suit_logs(self, suit: Suit, holdings: Masks) -> Floats:
        dealt = holdings | self._gone & np.uint64(SUIT_MASKS[suit])
        return self._trust * log_weight(self._promises.suit_traits(suit, dealt), len(dealt))

    def layout_logs(self, layouts: Masks) -> Floats:
        return self._trust * log_weight(self._promises.hand_traits(layouts | self._gone), len(layouts))

    def share_logs(self, layouts: Masks) -> Floats:
        return self._trust * log_weight(self._promises.share_traits(layouts | self._gone), len(layouts))


class _Play:
    """One card from a hidden hand, and how likely it was from each hand that the player may have had."""

    def __init__(self, view: View, turn: Turn, gone: Masks, trust: float) -> None:
        place = 4 * turn.number + turn.place
        self._turn, self._card, self._trust = turn, bit(view.play.cards[place]), trust
        self._since = int(gone[turn.seat.number]) & mask_of(view.play.cards[place:])
        self._followed = bool(self._card & turn.led)

    def suit_logs(self, suit: Suit, holdings: Masks) -> Floats | float:
        """The log-likelihood of a card that followed suit, where the choice lay within the suit."""
        if not self._followed or not self._card & SUIT_MASKS[suit]:
            return 0.0
        chosen, total = self._odds(SUIT_MASKS[suit], holdings)
        return _TRUST_IN_HABITS * np.log(chosen / total)

    def layout_logs(self, layouts: Masks) -> Floats | float:
        """The log-likelihood of a lead, ruff or discard, where the choice lay among all four suits."""
        if self._followed:
            return 0.0
        chosen, total = np.sum([self._odds(suit, layouts) for suit in SUIT_MASKS], axis=0)
        logs: Floats = _TRUST_IN_HABITS * np.log(chosen / total)
        return logs

    def _odds(self, suit: int, layouts: Masks) -> tuple[Floats, Floats]:
        """The odds of the card played, and of all the cards of this suit together."""
        hands = layouts[:, self._turn.seat.number] | np.uint64(self._since)
        wished = wishes(self._turn, suit, hands)
        # The two lowest bits of each suit are no cards, so they can mark the wish.
        cases = hands & np.uint64(suit) | wished >> np.uint64(1) & ~wished
        _, firsts, rows = np.unique(cases, return_index=True, return_inverse=True)
        odds = [
            suit_odds(self._turn, hand & suit, wish, self._trust)
            for hand, wish in zip(hands[firsts].tolist(), wished[firsts].tolist(), strict=True)
        ]
        chosen = np.array([each.get(self._card, 0.0) for each in odds])
        return chosen[rows], np.array([sum(each.values(), 0.0) for each in odds])[rows]

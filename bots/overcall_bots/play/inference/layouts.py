"""The layouts that a seat thinks likely during the play, from the auction and from the cards so far."""

import functools
from collections.abc import Sequence

import numpy as np

from overcall_bots.arrays import Floats, Masks
from overcall_bots.masks import PACK_MASK, SUIT_MASKS, bit, mask_of, suit_mask
from overcall_bots.play.agreements.signals import tells_wish, wishes
from overcall_bots.play.inference.auction_fit import AuctionFit, log_weight
from overcall_bots.play.inference.play_model import suit_odds
from overcall_bots.play.turns import Turn
from overcall_bots.play.view import View
from overcall_bots.sampler import Certain, Evidence, Pool, sample
from overcall_protocol.rules import SEATS, Seat, Suit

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
    evidence: list[Evidence] = [_Plays(view, seat, history, trust) for seat in view.hidden]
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


class _Plays:
    """The cards played from one hidden hand, and how likely they were from each hand that it may be."""

    def __init__(self, view: View, seat: Seat, history: Sequence[Turn], trust: float) -> None:
        self._seat = seat.number
        self._plays: list[tuple[_Odds, int]] = []
        """For each card, its odds, and the cards that the hand has played from then on."""
        gone = mask_of(view.play.played_by(seat))
        for turn in (turn for turn in history if turn.seat is seat):
            later = view.play.cards[4 * turn.number + turn.place :]
            self._plays.append((_odds_of(turn, bit(later[0]), trust), gone & mask_of(later)))

    def suit_logs(self, suit: Suit, holdings: Masks) -> Floats | float:
        """The log-likelihood of the cards that followed suit, where the choice lay within the suit."""
        mask = SUIT_MASKS[suit]
        if not (plays := [(odds, since) for odds, since in self._plays if odds.card & odds.turn.led & mask]):
            return 0.0
        different, rows = np.unique(holdings[:, self._seat], return_inverse=True)
        chances = np.ones(len(different))
        for odds, since in plays:
            chosen, total = odds.of(different | np.uint64(since & mask))
            chances *= chosen / total
        logs: Floats = _TRUST_IN_HABITS * np.log(chances)[rows]
        return logs

    def layout_logs(self, layouts: Masks) -> Floats | float:
        """The log-likelihood of the leads, ruffs and discards, where the choice lay among all four suits."""
        if not (plays := [(odds, since) for odds, since in self._plays if not odds.card & odds.turn.led]):
            return 0.0
        hands, chances = layouts[:, self._seat], np.ones(len(layouts))
        suits = {suit: np.unique(hands & np.uint64(suit), return_inverse=True) for suit in SUIT_MASKS}
        for odds, since in plays:
            sums = np.zeros((2, len(hands)))
            for suit, (different, rows) in suits.items():
                cases = different | np.uint64(since & suit)
                if tells_wish(odds.turn, suit):
                    wished = wishes(odds.turn, suit, hands | np.uint64(since))
                    cases, rows = np.unique(
                        cases[rows] | wished >> np.uint64(1) & ~wished, return_inverse=True
                    )
                sums += odds.of(cases).take(rows, axis=1)
            chances *= sums[0] / sums[1]
        logs: Floats = _TRUST_IN_HABITS * np.log(chances)
        return logs


class _Odds(dict[int, tuple[float, float]]):
    """For a holding in one suit: the odds of the card that was played, and of all its cards together.

    The bit below a suit's two is no card, so a key has it set to mark the suit that the hand wishes for.
    """

    def __init__(self, turn: Turn, card: int, trust: float) -> None:
        self.turn, self.card, self._trust = turn, card, trust

    def __missing__(self, case: int) -> tuple[float, float]:
        wish = case & ~PACK_MASK
        odds = suit_odds(self.turn, case ^ wish, wish and suit_mask(wish), self._trust)
        found = self[case] = odds.get(self.card, 0.0), sum(odds.values(), 0.0)
        return found

    def of(self, cases: Masks) -> Floats:
        """A row for each of the two figures."""
        return np.array(list(map(self.__getitem__, cases.tolist()))).T


# Every later card of the board asks again about nearly the same holdings, and boards are played side by side.
_odds_of = functools.lru_cache(maxsize=1024)(_Odds)

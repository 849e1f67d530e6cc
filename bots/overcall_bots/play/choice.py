"""Choosing a card: solve likely layouts until the choice is clear enough, then think again about ties.

Effort is counted in the solver's nodes, never in time, so only a deadline makes the answer vary.
"""

import functools
import math
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor, wait
from dataclasses import dataclass

import numpy as np

from overcall_bots.arrays import Floats
from overcall_bots.bidding.choosing.clues import Clues
from overcall_bots.masks import cards_of, mask_of, runs, suit_mask
from overcall_bots.play import solver, tie_breaks
from overcall_bots.play.auction_fit import AuctionFit
from overcall_bots.play.conventions import conventional
from overcall_bots.play.hindsight import Hindsight
from overcall_bots.play.layouts import likely_layouts
from overcall_bots.play.play_model import chances
from overcall_bots.play.tally import Tally, expected_regret, worth
from overcall_bots.play.turns import turns
from overcall_bots.play.view import View
from overcall_bots.sampler import Pool
from overcall_bots.steps import Steps, is_past
from overcall_protocol.rules import Auction, Card
from overcall_protocol.wire.engine import Level, SeatRequest


@dataclass(frozen=True, slots=True)
class Effort:
    pool: int
    """Layouts dealt and weighed, of which only some are solved."""
    memory: int
    """How many tricks back, besides the first, the hidden hands' cards count as evidence."""
    enumerated: int
    """An ending with no more layouts than this is solved for them all."""
    most_draws: int
    most_work: int
    price: float
    """The tricks that a million nodes must be expected to save, for the solving to go on."""
    steps: int
    """For the proof of sure tricks."""
    thorough: bool
    """Whether to weigh by hindsight, and to allow for declarer's guesses and partner's slips."""


EFFORTS: dict[Level, Effort] = {
    "fast": Effort(480, 2, 20, 32, 40_000, 0.3, 300, False),
    "strong": Effort(4_000, 13, 126, 400, 2_200_000, 0.01, 2_000, True),
}

_FIRST_LOOK, _GROWTH = 8, 1.4
# Each factor of e in the play model's odds counts for so many tricks, times the variance of a mean result.
_HABIT = 1.6
# How much results vary from layout to layout. A defender, whom the play model guides better, takes this as
# the least, and heeds the model a little however many layouts are solved, since partner sees none of them.
_USUAL_VARIANCE, _VARIANCE_OF_LEAD, _LASTING_HABIT = 0.25, 0.6, 0.01
# The least chance that the layouts solved are wrong about a contract going down anyway.
_LEAST_DOUBT = 0.05
# Cards that have tied so far may still differ: as if by this much, squared, on one more layout.
_UNSEEN_VARIANCE = 0.3
_ERRORS_BEHIND_TO_DROP = 2.2
# Where a layout takes this many nodes, cards of a suit that have always tied are solved as one.
_SLOW_LAYOUT = 15_000
_GUESS_TRICKS, _GUESS_STEPS, _PARTNER_TRICKS = 6, 25_000, 8


def choose_card(view: View, request: SeatRequest, clues: Clues | None, until: float | None = None) -> Card:
    """A legal card for the hand on turn: the best so far at `until`, which is by `time.monotonic`.

    Without `clues`, the auction is not used in dealing the layouts.
    """
    choice = _Choice(view, request, clues, until)
    if choice.is_forced:
        return cards_of(choice.card)[0]
    if until is None:
        choice.think()
    else:
        # The solver cannot be interrupted, so a thread is left to finish the layout that it is on.
        thought = _thinker().submit(choice.think)
        if wait([thought], max(until - time.monotonic(), 0)).done:
            thought.result()
    return cards_of(choice.card)[0]


@functools.cache
def _thinker() -> ThreadPoolExecutor:
    return ThreadPoolExecutor(1, "card play")


class _Choice:
    """The search for a card; `card` is the best so far. Cards are bits, the lowest of equals for them all."""

    def __init__(self, view: View, request: SeatRequest, clues: Clues | None, until: float | None) -> None:
        self._view, self._until, self._effort = view, until, EFFORTS[request.level]
        self._auction = Auction.of(request.dealer, request.calls)
        self._promises = None
        if clues is not None:
            self._promises = AuctionFit(self._auction, view.contract, clues, view.hidden)
        self._rng = np.random.default_rng([request.seed % 2**64, len(request.cards)])
        dealt = {view.seat: mask_of(request.hand.cards)}
        if request.dummy is not None:
            dealt[view.contract.dummy] = mask_of(request.dummy.cards)
        *self._history, self._turn = turns(view.play, self._auction, dealt)
        self._hand = view.held[view.play.turn.number]
        habits = chances(self._turn, self._hand)
        groups = runs(sum(habits), ~(self._hand | self._turn.earlier))
        self._equals = {group[0]: sum(group) for group in groups}
        self._habits = {group[0]: math.log(sum(habits[card] for card in group)) for group in groups}
        self._tally = Tally(
            view,
            list(self._habits),
            worth(view, request.vulnerable.covers(view.contract.declarer.side), request.scoring),
            Hindsight(view) if self._effort.thorough else None,
        )
        self._sure = 0
        self._ruffs: dict[int, float] = {}
        self.is_forced = len(groups) == 1
        self.card = self._styled(max(self._habits, key=self._habits.__getitem__))

    def think(self) -> None:
        if is_past(self._until):
            return
        self._find_setting_tricks()
        if len(self._tally.cards) == 1:
            return
        recent = self._turn.number - self._effort.memory
        history = [turn for turn in self._history if not 0 < turn.number < recent]
        pool = likely_layouts(self._view, self._promises, history, self._effort.pool, self._rng)
        self._ruffs = tie_breaks.ruffing_risks(self._view, pool, self._tally.cards)
        solver.forget()
        exact = pool.complete and len(pool.chances) <= self._effort.enumerated
        for draws in self._every_layout(pool) if exact else self._drawn_layouts(pool):
            scores = self._scores(draws)
            self._prefer(scores)
        if not is_past(self._until):
            self._prefer(self._second_thoughts(scores))

    def _find_setting_tricks(self) -> None:
        """Find the cards that are sure to beat the contract. Against a slam, only those will do, if any."""
        tally, steps = self._tally, Steps(self._effort.steps, self._until)
        sure = tie_breaks.setting_cards(self._view, tally.cards, steps)
        self._sure = sum(self._equals[card] for card in sure)
        if sure and self._view.contract.bid.level >= 6:
            tally.cards = sure
            self.card = self._styled(max(sure, key=self._habits.__getitem__))

    def _every_layout(self, pool: Pool) -> Iterator[int]:
        for row in np.argsort(-pool.chances, kind="stable").tolist():
            self._tally.add(pool.layout(row), max(float(pool.chances[row]), 1e-12))
            if self._must_stop():
                break
        self._tally.look_back(self._until)
        yield self._effort.most_draws

    def _drawn_layouts(self, pool: Pool) -> Iterator[int]:
        """Solve more and more layouts, and yield how many have been drawn whenever scores are due."""
        tally, look = self._tally, _FIRST_LOOK
        for draws, row in enumerate(pool.draws(self._rng), 1):
            tally.add(pool.layout(row))
            if draws == self._effort.most_draws or self._must_stop():
                break
            if draws == look:
                look = int(look * _GROWTH)
                self._tally.look_back(self._until)
                if self._narrow(draws) <= self._effort.price * tally.work / 1e6:
                    break
            if self._until is not None and (draws < 4 * _FIRST_LOOK or not draws % 16):
                yield draws
        self._tally.look_back(self._until)
        yield draws

    def _must_stop(self) -> bool:
        return self._tally.work >= self._effort.most_work or is_past(self._until)

    def _scores(self, draws: int) -> Floats:
        """Each card's score. With fewer layouts, the play model and needing no luck both count for more."""
        tally, wanted = self._tally, self._view.tricks_wanted
        gains, weights = tally.gains(), tally.weights()
        habit = _HABIT * _USUAL_VARIANCE / draws
        if not self._view.is_declarer:
            gaps = gains - gains.mean(axis=1, keepdims=True)
            variance = (weights @ (gaps - weights @ gaps) ** 2).sum() / max(len(tally.cards) - 1, 1)
            least = _USUAL_VARIANCE if self._view.play.cards else _VARIANCE_OF_LEAD
            habit = _LASTING_HABIT + _HABIT * max(variance, least) / draws
        stake = (tally.worth[wanted] - tally.worth[wanted - 1]) / tally.unit() if self._sure else 0.0
        certainty = stake * max(_LEAST_DOUBT, 1 / (draws + 2))
        scores: Floats = weights @ gains + [
            habit * self._habits[card] + certainty * bool(card & self._sure) - self._ruffs.get(card, 0.0)
            for card in tally.cards
        ]
        return scores

    def _narrow(self, draws: int) -> float:
        """Drop the cards that are well behind, and return what choosing now is expected to lose."""
        tally = self._tally
        scores, gains, weights = self._scores(draws), tally.gains(), tally.weights()
        best = int(scores.argmax())
        gaps = gains[:, best, None] - gains
        variances = weights @ (gaps - weights @ gaps) ** 2
        errors = np.sqrt((variances + _UNSEEN_VARIANCE / draws) / draws)
        kept, twins, regret = list[int](), 0, 0.0
        for column in np.argsort(-scores, kind="stable").tolist():
            card, lead, error = tally.cards[column], scores[best] - scores[column], errors[column]
            if lead <= _ERRORS_BEHIND_TO_DROP * math.hypot(error, 1 / draws) and not card & twins:
                kept.append(card)
                regret = max(regret, expected_regret(lead, error) if column != best else 0.0)
                if tally.work > _SLOW_LAYOUT * draws:
                    twins |= tally.tied(card) & suit_mask(card)
        tally.cards = kept
        return regret

    def _second_thoughts(self, scores: Floats) -> Floats:
        view, tally, left = self._view, self._tally, self._view.play.tricks_left
        if len(tally.cards) == 1:
            return scores
        if self._effort.thorough and view.is_declarer and left <= _GUESS_TRICKS:
            scores = tie_breaks.with_guesses(view, tally, scores, Steps(_GUESS_STEPS, self._until))
        scores = tie_breaks.with_sure_tricks(view, tally, scores, Steps(self._effort.steps, self._until))
        if self._effort.thorough and not view.is_declarer and left <= _PARTNER_TRICKS:
            scores = tie_breaks.with_partner(view, self._auction, tally, scores, self._until)
        return scores

    def _prefer(self, scores: Floats) -> None:
        card = self._tally.cards[int(scores.argmax())]
        doubted = (each for each, score in zip(self._tally.cards, scores, strict=True) if score == -np.inf)
        self.card = self._styled(card, self._tally.tied(card) & ~sum(self._equals[each] for each in doubted))

    def _styled(self, card: int, tied: int = 0) -> int:
        """The card, or one just as good that says more to a defender's partner."""
        if self._view.is_declarer:
            return card
        suit = suit_mask(card)
        tied &= self._sure if card & self._sure else suit
        return conventional(self._turn, self._hand & suit, card, tied & suit | self._equals[card])

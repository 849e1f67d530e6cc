"""Choosing a card: solve likely layouts until the choice is clear enough, then think again about ties.

The opening lead is estimated instead, on many more layouts than could be solved.
Effort is counted in the solver's nodes, never in time, so only a deadline makes the answer vary.
"""

import functools
import math
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor, wait
from dataclasses import replace

import numpy as np

from overcall_bots.arrays import Floats
from overcall_bots.bidding.choosing.clues import Clues
from overcall_bots.masks import bit, bits_of, cards_of, highest, mask_of, runs, suit_mask
from overcall_bots.play import solver
from overcall_bots.play.agreements.carding import Carding
from overcall_bots.play.agreements.conventions import agreement, conventional, readable_leads
from overcall_bots.play.agreements.signals import is_signal, partners_requests, wish_of
from overcall_bots.play.choosing import tie_breaks
from overcall_bots.play.choosing.effort import effort_of, is_routine
from overcall_bots.play.choosing.grounds import Grounds
from overcall_bots.play.choosing.hindsight import Hindsight
from overcall_bots.play.choosing.tally import Tally, expected_regret, worth
from overcall_bots.play.choosing.verdict import Figures, Ground, Method, Verdict
from overcall_bots.play.inference.auction_fit import AuctionFit
from overcall_bots.play.inference.layouts import likely_layouts
from overcall_bots.play.inference.play_model import chances
from overcall_bots.play.leads.opening_lead import LeadEstimate
from overcall_bots.play.turns import turns
from overcall_bots.play.view import View
from overcall_bots.sampler import Pool
from overcall_bots.steps import Steps, is_past
from overcall_protocol.rules import Auction, Card
from overcall_protocol.wire.engine import SeatRequest

# The draws after which to ask whether to go on. The first looks are skipped while the layouts cost so little.
_LOOKS, _CHEAP_DRAWS, _CHEAP_WORK = (4, 6, 8, 11, 15, 21, 29, 40, 56, 78, 109, 152, 212, 296), 8, 40_000
# Each factor of e in the play model's odds counts for so many tricks, times the variance of a mean result.
_HABIT = 1.6
# How much results vary from layout to layout. A defender, whom the play model guides better, takes this as
# the least, and heeds the model a little however many layouts are solved, since partner sees none of them.
_USUAL_VARIANCE, _LASTING_HABIT = 0.25, 0.01
# At the opening lead: the tricks for each factor of e, and for the suit that partner expects.
_HABIT_OF_LEAD, _PARTNERS_SUIT = 0.035, 0.08
# Double dummy, a switch can often wait. So a suit that partner has asked for counts as this many factors
# of e in the play model's odds, and for a little however many layouts are solved.
_REQUEST, _LASTING_REQUEST = 1.5, 0.04
# The least chance that the layouts solved are wrong about a contract going down anyway.
_LEAST_DOUBT = 0.05
# Cards that have tied so far may still differ: as if by this much, squared, on one more layout.
_UNSEEN_VARIANCE = 0.15
# Habit may settle a close choice, but is a poor reason not to look further. So it counts for less in that.
_HABIT_IN_STOPPING = 0.5
# At IMPs a trick that is worth more than this gets more solving, and an overtrick less.
_USUAL_IMPS = 4
_ERRORS_BEHIND_TO_DROP = 2.2
# Where a layout takes this many nodes, cards of a suit that have always tied are solved as one.
_SLOW_LAYOUT = 15_000
_GUESS_TRICKS, _PARTNER_TRICKS = 6, 8
# With a deadline, the best card so far is brought up to date after every so many nodes.
_WORK_BETWEEN_SCORES = 60_000

_Findings = tuple[Method, int, dict[int, Figures]]
"""How the figures were found, on how many layouts, and each legal card's."""


def choose_card(
    view: View, request: SeatRequest, clues: Clues | None, carding: Carding, until: float | None = None
) -> Card:
    """A legal card for the hand on turn: the best so far at `until`, which is by `time.monotonic`.

    Without `clues`, the auction is not used in dealing the layouts. `carding` is the defenders'.
    """
    choice = _Choice(view, request, clues, carding, until)
    choice.run()
    return cards_of(choice.card)[0]


def weigh_cards(
    view: View, request: SeatRequest, clues: Clues | None, carding: Carding, until: float | None = None
) -> Verdict:
    """The card that `choose_card` gives, with every legal card's figures, and why each was passed over."""
    choice = _Choice(view, request, clues, carding, until, reports=True)
    choice.run()
    return choice.verdict


@functools.cache
def _thinker() -> ThreadPoolExecutor:
    return ThreadPoolExecutor(1, "card play")


class _Choice:
    """The search for a card; `card` is the best so far. Cards are bits, the lowest of equals for them all.

    If it `reports`, `verdict` is kept up with the card.
    """

    def __init__(
        self,
        view: View,
        request: SeatRequest,
        clues: Clues | None,
        carding: Carding,
        until: float | None,
        reports: bool = False,
    ) -> None:
        self._view, self._until = view, until
        self._auction = Auction.of(request.dealer, request.calls)
        self._trust, self._reports = carding.trust(view.is_declarer), reports
        self._at_imps = request.scoring == "imps"
        self._promises = None
        if clues is not None:
            self._promises = AuctionFit(self._auction, view.contract, clues, view.hidden)
        self._rng = np.random.default_rng([request.seed % 2**64, len(request.cards)])
        dealt = {view.seat: mask_of(request.hand.cards)}
        if request.dummy is not None:
            dealt[view.contract.dummy] = mask_of(request.dummy.cards)
        *self._history, self._turn = turns(view.play, self._auction, dealt, carding)
        self._hand = view.held[view.play.turn.number]
        self._effort = effort_of(request, routine=is_routine(self._turn, self._hand))
        groups = runs(self._hand & self._turn.led or self._hand, ~(self._hand | self._turn.earlier))
        self._equals = {group[0]: sum(group) for group in groups}
        self._lowest = {card: group[0] for group in groups for card in group}
        self._habits = self._log_habits()
        self._tally = Tally(
            view,
            list(self._habits),
            worth(view, request.vulnerable.covers(view.contract.declarer.side), request.scoring),
            Hindsight(view) if self._effort.thorough else None,
        )
        self._sure = 0
        self._risks: dict[int, float] = {}
        self._asked = self._denied = 0
        self._grounds = Grounds(self._habits)
        self._findings: Callable[[], _Findings] = lambda: ("none", 0, {})
        self._settle(self._styled(max(self._habits, key=self._habits.__getitem__)))

    def run(self) -> None:
        """Think until the choice is made, or the deadline comes."""
        if len(self._equals) == 1:
            return
        if self._until is None:
            self.think()
        else:
            # The solver cannot be interrupted, so a thread is left to finish the layout that it is on.
            thought = _thinker().submit(self.think)
            if wait([thought], max(self._until - time.monotonic(), 0)).done:
                thought.result()

    def think(self) -> None:
        if is_past(self._until):
            return
        self._find_setting_tricks()
        if len(self._tally.cards) == 1:
            return
        if self._view.play.cards:
            self._search()
        else:
            self._estimate_leads()

    def _estimate_leads(self) -> None:
        """Choose among the leads that partner can read, and those that are sure to beat the contract."""
        view, effort, open_to_us = self._view, self._effort, self._tally.cards
        pool = likely_layouts(view, self._promises, [], self._trust, effort.lead_pool, self._rng)
        estimate = LeadEstimate(view, pool.thinned(effort.lead_layouts, self._rng), self._tally.worth)
        sure = (self._styled(card) for card in open_to_us if card & self._sure)
        leads = dict.fromkeys([*readable_leads(self._turn, self._hand), *sure])

        def estimated(cards: list[int]) -> dict[int, Figures]:
            tops = [highest(self._equals[self._lowest[card]]) for card in cards]
            return dict(zip(cards, estimate.figures(tops), strict=True))

        figures = estimated([card for card in leads if self._lowest[card] in open_to_us])
        partners = self._promises.suits_shown(view.seat.partner) if self._promises else 0
        stake = _stake(view, self._tally.worth) / estimate.unit
        self._grounds.terms = {
            "habit": {each: _HABIT_OF_LEAD * self._habits[each] for each in open_to_us},
            "partner_bid": {each: _PARTNERS_SUIT for each in open_to_us if each & partners},
            "sure_to_beat": {each: _LEAST_DOUBT * stake * bool(each & self._sure) for each in open_to_us},
        }
        lowest = {self._lowest[card] for card in figures}
        self._grounds.overruled = {card: "agreement" for card in open_to_us if card not in lowest}
        added = {card: self._grounds.added(self._lowest[card]) for card in figures}
        best = max(figures, key=lambda card: figures[card].worth / estimate.unit + added[card])
        self._findings = lambda: ("estimated", estimate.layouts, estimated(list(self._lowest)))
        self._settle(best)

    def _search(self) -> None:
        view, recent = self._view, self._turn.number - self._effort.memory
        history = [
            turn
            for turn, card in zip(self._history, view.play.cards, strict=True)
            if not 0 < turn.number < recent or is_signal(turn, bit(card))
        ]
        pool = likely_layouts(view, self._promises, history, self._trust, self._effort.pool, self._rng)
        self._risks = tie_breaks.ruffing_risks(view, pool, self._tally.cards)
        if not view.is_declarer and not self._turn.place:
            self._asked, self._denied = partners_requests(view, self._history)
            if ruffs := tie_breaks.likely_ruffs(view, pool) & ~self._turn.ruffs:
                self._turn = replace(self._turn, ruffs=self._turn.ruffs | ruffs)
                self._habits = self._log_habits()
        solver.forget()
        exact = pool.complete and len(pool.chances) <= self._effort.enumerated

        def solved() -> _Findings:
            layouts, figures = self._tally.figures()
            return "enumerated" if exact and layouts == len(pool.chances) else "sampled", layouts, figures

        self._findings = solved
        for draws in self._every_layout(pool) if exact else self._drawn_layouts(pool):
            scores = self._scores(draws)
            self._prefer(scores)
        if not is_past(self._until):
            self._prefer(self._second_thoughts(scores))
        if self._reports:
            # The choice stands, and the cards that were dropped are solved only to be compared with it.
            most_work = self._tally.work + 2 * self._effort.most_work
            for _ in self._tally.fill_in():
                if self._tally.work >= most_work or is_past(self._until):
                    break
            self._settle(self.card)

    def _log_habits(self) -> dict[int, float]:
        habits = chances(self._turn, self._hand, self._trust)
        return {
            card: math.log(sum(map(habits.__getitem__, bits_of(run)))) for card, run in self._equals.items()
        }

    def _find_setting_tricks(self) -> None:
        """Find the cards that are sure to beat the contract. Against a slam, only those will do, if any."""
        tally, steps = self._tally, Steps(self._effort.steps, self._until)
        sure = tie_breaks.setting_cards(self._view, tally.cards, steps)
        self._sure = sum(self._equals[card] for card in sure)
        if sure and self._view.contract.bid.level >= 6:
            tally.cards = sure
            self._settle(self._styled(max(sure, key=self._habits.__getitem__)))

    def _every_layout(self, pool: Pool) -> Iterator[int]:
        for row in np.argsort(-pool.chances, kind="stable").tolist():
            self._tally.add(pool.layout(row), max(float(pool.chances[row]), 1e-12))
            if self._must_stop():
                break
        self._tally.look_back(self._until)
        yield self._effort.most_draws

    def _drawn_layouts(self, pool: Pool) -> Iterator[int]:
        """Solve more and more layouts, and yield how many have been drawn whenever scores are due."""
        tally, scored_at = self._tally, 0
        for draws, row in enumerate(pool.draws(self._rng), 1):
            tally.add(pool.layout(row))
            if draws == self._effort.most_draws or self._must_stop():
                break
            if draws in _LOOKS and (draws >= _CHEAP_DRAWS or tally.work > _CHEAP_WORK):
                self._tally.look_back(self._until)
                importance = math.sqrt(tally.unit() / _USUAL_IMPS) if self._at_imps else 1
                if importance * self._narrow(draws) <= tally.work / self._effort.nodes_a_trick:
                    break
            if self._until is not None and (draws == 1 or tally.work > scored_at + _WORK_BETWEEN_SCORES):
                scored_at = tally.work
                yield draws
        self._tally.look_back(self._until)
        yield draws

    def _must_stop(self) -> bool:
        return self._tally.work >= self._effort.most_work or is_past(self._until)

    def _scores(self, draws: int, heed: float = 1.0) -> Floats:
        """Each card's score. With fewer layouts, the play model and needing no luck both count for more.

        `heed` is how much of its usual weight the play model has.
        """
        tally = self._tally
        gains, weights = tally.gains(), tally.weights()
        habit = _HABIT * _USUAL_VARIANCE / draws
        if not self._view.is_declarer:
            gaps = gains - gains.mean(axis=1, keepdims=True)
            variance = (weights @ (gaps - weights @ gaps) ** 2).sum() / max(len(tally.cards) - 1, 1)
            habit = _LASTING_HABIT + _HABIT * max(variance, _USUAL_VARIANCE) / draws
        stake = _stake(self._view, tally.worth) / tally.unit() if self._sure else 0.0
        certainty = stake * max(_LEAST_DOUBT, 1 / (draws + 2))
        request = self._trust * (_LASTING_REQUEST + _REQUEST * habit)
        self._grounds.terms = {
            "habit": {card: heed * habit * log for card, log in self._habits.items()},
            "sure_to_beat": {card: certainty for card in self._equals if card & self._sure},
            "ruff": {card: -risk for card, risk in self._risks.items()},
            "partner_asked": {card: request for card in self._equals if card & self._asked},
            "partner_denied": {card: -request / 2 for card in self._equals if card & self._denied},
        }
        scores: Floats = weights @ gains + list(map(self._grounds.added, tally.cards))
        return scores

    def _narrow(self, draws: int) -> float:
        """Drop the cards that are well behind, and return what choosing now is expected to lose."""
        tally = self._tally
        scores, gains, weights = self._scores(draws, _HABIT_IN_STOPPING), tally.gains(), tally.weights()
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
            after = tie_breaks.with_guesses(view, tally, scores, Steps(self._effort.guess_steps, self._until))
            scores = self._grounds.noted("guess", tally.cards, scores, after)
        after = tie_breaks.with_sure_tricks(view, tally, scores, Steps(self._effort.steps, self._until))
        scores = self._grounds.noted("sure_tricks", tally.cards, scores, after)
        if self._effort.thorough and not view.is_declarer and left <= _PARTNER_TRICKS:
            after = tie_breaks.with_partner(
                view, self._auction, self._turn.carding, tally, scores, self._until
            )
            scores = self._grounds.noted("partner_may_slip", tally.cards, scores, after)
        return scores

    def _prefer(self, scores: Floats) -> None:
        card = self._tally.cards[int(scores.argmax())]
        doubted = (each for each, score in zip(self._tally.cards, scores, strict=True) if score == -np.inf)
        self._settle(
            self._styled(card, self._tally.tied(card) & ~sum(self._equals[each] for each in doubted))
        )

    def _settle(self, card: int) -> None:
        self.card = card
        if self._reports:
            method, layouts, figures = self._findings()
            habits = chances(self._turn, self._hand, self._trust)
            others = sorted(habits.keys() - {card}, key=lambda each: (-habits[each], each))
            grounds = {each: self._ground(each, figures) for each in others}
            self.verdict = Verdict(card, self._turn, grounds, self._asked, method, layouts, figures)

    def _ground(self, rival: int, figures: dict[int, Figures]) -> Ground:
        """Why the card was put before this other one."""
        ours, theirs = self._lowest[self.card], self._lowest[rival]
        if ours == theirs:
            return "equal"
        if ours & self._sure and not theirs & self._sure:
            return "sure_to_beat"
        if figures and figures[self.card].worth > figures[rival].worth + 1e-9:
            return "figures"
        if theirs in self._grounds.overruled:
            return self._grounds.overruled[theirs]
        suit = suit_mask(ours)
        wish = wish_of(self._turn, suit, self._hand)
        among, agreed = agreement(self._turn, self._hand & suit, wish)
        if rival & among and self.card in agreed:
            return "agreement"
        return self._grounds.edge(ours, theirs) or ("habit" if theirs in self._tally.cards else "dropped")

    def _styled(self, card: int, tied: int = 0) -> int:
        """The card, or one just as good that says more to a defender's partner."""
        if self._view.is_declarer:
            return card
        suit = suit_mask(card)
        tied &= self._sure if card & self._sure else suit
        return conventional(self._turn, self._hand, card, tied & suit | self._equals[card])


def _stake(view: View, worth: Floats) -> float:
    """What the trick that decides the contract is worth."""
    return float(worth[view.tricks_wanted] - worth[view.tricks_wanted - 1])

"""Lookahead: where a hand has a real choice, each call is tried on many likely deals.

Effort is counted in turns bid, never in time, so only a deadline makes the answer vary.
"""

import contextlib
import time
from typing import NamedTuple

import numpy as np

from overcall_bots.arrays import Floats, Ints
from overcall_bots.bidding.choosing.choice import choose, unusual_calls, weigh
from overcall_bots.bidding.choosing.clues import Clues, fits
from overcall_bots.bidding.choosing.likely_deals import likely_deals
from overcall_bots.bidding.choosing.rehearsal import Rehearsal, gains
from overcall_bots.bidding.choosing.view import View
from overcall_bots.bidding.reading.hand import ranks_in
from overcall_bots.bidding.reading.position import position_after
from overcall_bots.masks import mask_of
from overcall_bots.steps import OutOfStepsError, Steps
from overcall_protocol.wire.engine import Scoring, SeatRequest

_MOST_RIVALS = 3
_FAR_BEHIND, _UNUSUALLY_FAR_BEHIND = 1.6, 0.7
"""A call that judgement puts so many IMPs behind its favourite is no rival; an unusual call has less room."""
_UNUSUAL_COST = 1
"""An unusual call must gain so many clear gains more than another."""
_LEAST_SHARE = 0.3
_DEALS = 240
_ROUND_OF_DEAL = np.array([0, 2, 1, 2, 1, 2])
"""The deals are tried in three rounds, of a sixth, a third and a half of them."""
_MOST_TURNS = 1200
_LEAST_EFFORT, _SCALE_AT_NO_EFFORT = 0.3, 0.2
"""With less effort, deals and turns fall towards this part of them, until too few are left to be of use."""
_SECONDS_TO_START = 0.3
"""Dealing cannot be interrupted, so with less time than this there is no lookahead."""
_PUNISHED = 0.35
"""The weight of the score in which every failing contract is doubled, since others double more than we do."""
_CLEAR_GAIN: dict[Scoring, float] = {"imps": 0.25, "matchpoints": 0.04}
_ERRORS_TO_DROP, _ERRORS_TO_SETTLE = 1.5, 2.5


class Trial(NamedTuple):
    """What a call gained on the first choice, on average: in IMPs, or as a part of a top at matchpoints."""

    gain: float
    error: float
    deals: int


class Verdict(NamedTuple):
    """The call to make, the one with the largest share, and the trial of each rival that was tried."""

    call: int
    first_choice: int
    trials: dict[int, Trial]


def rivals(view: View, hand: int) -> tuple[int, dict[int, bool]]:
    """The call with the largest share, and each rival with whether it is unusual. `hand` is the view's mask.

    The hand fits the promise of each by at least a half, and is among those that the call would show.
    """
    weighing, position = weigh(view, deciding=True), view.position
    first, degrees, shares = weighing.best().item(), weighing.degrees[0], weighing.shares[0]
    worths = weighing.worths[0].copy()
    usual = (degrees >= 0.5) & ((shares >= _LEAST_SHARE) | (worths > -_FAR_BEHIND))
    unusual = np.zeros(len(usual), bool)
    for place, worth in unusual_calls(view, weighing).items():
        unusual[place], worths[place] = worth > -_UNUSUALLY_FAR_BEHIND, worth
    found: dict[int, bool] = {}
    for place in np.lexsort((-worths, shares < _LEAST_SHARE)).tolist():
        if (usual[place] or unusual[place]) and (call := weighing.calls[0, place].item()) != first:
            found.setdefault(call, unusual[place].item())
    held = np.array([hand], np.uint64)
    honest = [call for call in found if fits(position_after(position, call).right.promise, held)]
    return first, {call: found[call] for call in honest[:_MOST_RIVALS]}


def look_ahead(view: View, clues: Clues, request: SeatRequest, until: float | None) -> Verdict:
    """The first choice, unless another gains clearly. `until` is a deadline by `time.monotonic`."""
    hand, clear = mask_of(request.hand.cards), _CLEAR_GAIN[request.scoring]
    first, unusual = rivals(view, hand)
    others = list(unusual)
    hurried = until is not None and until - time.monotonic() < _SECONDS_TO_START
    if not others or hurried or request.effort < _LEAST_EFFORT:
        return Verdict(first, first, {})
    rng = np.random.default_rng([request.seed % 2**64, len(request.calls)])
    scale = _SCALE_AT_NO_EFFORT ** (1 - request.effort)
    pool = likely_deals(clues, request.seat.number, hand, rng, scale).thinned(round(scale * _DEALS), rng)
    deals = ranks_in(np.roll(pool.layouts, -request.dealer.number, axis=1))
    rounds = np.resize(_ROUND_OF_DEAL, len(deals))
    gained = {call: np.full(len(deals), np.nan) for call in others}
    trials: dict[int, Trial] = {}
    steps = Steps(round(scale * _MOST_TURNS), until, look_every=1)
    with contextlib.suppress(OutOfStepsError):
        for number in np.unique(rounds):
            rows, before = rounds == number, steps.left
            for call, each in zip(
                others, _tried(view, deals[rows], [first, *others], steps, rng), strict=True
            ):
                gained[call][rows] = each
                trials[call] = _trial(gained[call], pool.chances)
            turns_a_call = (before - steps.left) / (len(others) + 1)
            others = _still_open({call: trials[call] for call in others}, clear)
            # The next round is larger, and is worth nothing unless it is finished.
            if not others or 1.7 * (len(others) + 1) * turns_a_call > steps.left:
                break
    margins = {
        call: trial.gain - max(clear, trial.error) - _UNUSUAL_COST * clear * unusual[call]
        for call, trial in trials.items()
    }
    best = max(margins, key=margins.__getitem__, default=first)
    return Verdict(best if margins.get(best, 0) > 0 else first, first, trials)


def _tried(view: View, deals: Ints, calls: list[int], steps: Steps, rng: np.random.Generator) -> Floats:
    """What each call after the first gains on it, by deal. Each auction's turn takes a step."""
    position, matchpoints = view.position, view.matchpoints.item()
    rehearsal = Rehearsal(deals, view.model, np.full(len(deals), matchpoints))
    for call in calls:
        for deal in range(len(deals)):
            rehearsal.add(position, deal, call)
    for hands, lines in rehearsal.turns():
        for _ in hands.turns:
            steps.take()
        rehearsal.advance(hands, lines, choose(hands))
    scores = rehearsal.scores(rehearsal.likely_tricks(rng)) * (1 - position.turn % 2 * 2)
    by_call = scores.reshape(2, -1, len(calls), len(deals))
    return gains(by_call[:, :, 1:] - by_call[:, :, :1], _PUNISHED, matchpoints=matchpoints)


def _trial(gains: Floats, chances: Floats) -> Trial:
    tried = ~np.isnan(gains)
    weights = chances[tried] / chances[tried].sum()
    gain, squares = weights @ gains[tried], weights @ weights
    # When one deal has nearly all the weight, the error is as large as the gain itself.
    variance = weights**2 @ (gains[tried] - gain) ** 2 + (squares * gain) ** 2
    return Trial(round(float(gain), 6), round(float(variance**0.5), 6), int(tried.sum()))


def _still_open(trials: dict[int, Trial], clear: float) -> list[int]:
    """The rivals that more deals might yet make the call, best first; none if the choice is settled."""
    leader, *behind = sorted(trials, key=lambda call: -trials[call].gain)
    bar = max(clear, trials[leader].gain - trials[leader].error)
    hopeful = [
        call for call in (leader, *behind) if trials[call].gain + _ERRORS_TO_DROP * trials[call].error > bar
    ]
    settled = hopeful == [leader] and trials[leader].gain - _ERRORS_TO_SETTLE * trials[leader].error > clear
    return [] if settled else hopeful

"""Why a hand makes its call: the object that `overcall bid --json` prints (docs/bidding.md)."""

from typing import Any

import numpy as np

from overcall_bots.bidding.choosing.choice import Weighing, weigh
from overcall_bots.bidding.choosing.estimate import OURS
from overcall_bots.bidding.choosing.judgement import TOP
from overcall_bots.bidding.choosing.lookahead import Trial, Verdict
from overcall_bots.bidding.choosing.view import View
from overcall_bots.bidding.reading.meaning import Option
from overcall_bots.bidding.reading.terms import TermArrays, column_of, term_table
from overcall_bots.bidding.reading.words import explanation, feature_name, feature_words
from overcall_bots.bidding.system.codes import NAMES, STRAIN, STRAIN_LETTERS
from overcall_bots.bidding.system.features import HCP, Alternative, Test
from overcall_bots.bidding.system.records import Force

_MOST_CANDIDATES = 6


def reasoning(view: View, verdict: Verdict, asked: int | None) -> dict[str, Any]:
    """`asked` is a legal call to list among the candidates, even if it has no share."""
    position, hand = view.position, view.hands
    call, weighing = verdict.call, weigh(view)
    totals = {each: share for each, share in enumerate(weighing.by_call()[0].tolist()) if share}
    ranked = sorted(totals, key=totals.__getitem__, reverse=True)[:_MOST_CANDIDATES]
    listed = dict.fromkeys([call, *ranked, *verdict.trials, *([] if asked is None else [asked])])
    expected = int(view.expected[0])
    after = position.after(call)
    reading = after.readings[-1]
    return {
        "call": NAMES[call],
        "alert": reading.option.alert,
        "explanation": explanation(reading, after.right.promise),
        "over": reading.skipped > 0,
        "skipped": reading.skipped,
        "first_choice": NAMES[verdict.first_choice],
        "asked": None if asked is None else NAMES[asked],
        "candidates": [
            _candidate(view, each, weighing, totals.get(each, 0))
            | {"trial": _trial(verdict.trials.get(each))}
            for each in listed
        ],
        "hand": {
            "hcp": hand.hcp.item(),
            "strength": round(view.values[0, column_of(Test(HCP, 0, 0, 1))].item(), 2),
            "lengths": {STRAIN_LETTERS[suit]: hand.shape[0, suit].item() for suit in (3, 2, 1, 0)},
            "sure": hand.sure.item(),
            "likely": hand.likely.item(),
            "possible": hand.possible.item(),
            "long_suit": hand.long_suit.item(),
            "suit_priority": hand.priority.item(),
        },
        "auction": {
            "cooperation": {
                "calls": position.partner.actions,
                "over": position.skipped > 0,
                "skipped": position.skipped,
                "forced": position.forced,
                "game_forced": position.game_forced,
            },
            "competition": {
                "calls": position.left.actions + position.right.actions,
                "suits": {STRAIN_LETTERS[suit]: position.competition[suit] for suit in (3, 2, 1, 0)},
                "wanted": STRAIN_LETTERS[position.wanted] if position.wanted >= 0 else None,
                "defending": view.defending.item(),
            },
            "partnership": {
                "trumps": STRAIN_LETTERS[position.agreed] if position.agreed >= 0 else None,
                "captain": {position.turn: "me", -1: None}.get(position.side.captain, "partner"),
                "invited": position.asked is Force.INVITATIONAL,
                "our_hand": position.our_hand,
                "forcing_pass": position.forcing_pass,
                "penalty_doubles": position.side.penalty_doubles,
            },
            "suit_queue": [STRAIN_LETTERS[suit] for suit in view.queue[0]],
        },
        "levels": {str(level): round(degree, 3) for level, degree in enumerate(view.levels[0].tolist(), 1)},
        "suits": {
            letter: round(degree, 3)
            for letter, degree in zip(STRAIN_LETTERS, view.suits[0].tolist(), strict=True)
        },
        "expected": {
            "contract": NAMES[expected],
            "probability": round(view.expected_chance.item(), 3),
            "tricks": round(min(max(float(view.estimate.tricks[0, OURS, STRAIN[expected]]), 0), 13), 1),
        },
    }


def _candidate(view: View, call: int, weighing: Weighing, share: float) -> dict[str, Any]:
    after, options = view.position.after(call), view.turns[0].options
    reading = after.readings[-1]
    own = [place for place, option in enumerate(options) if option.call == call and weighing.shares[0, place]]
    leading = max(
        own, key=lambda place: (weighing.degrees[0, place], weighing.shares[0, place]), default=None
    )
    option = _closest(view, reading.options) if leading is None else options[leading]
    worth = -np.inf if leading is None else weighing.worths[0, leading] / (TOP if view.matchpoints else 1)
    ways = option.reasons or option.alternatives
    each = _terms(ways)
    degrees, distances = each.degrees(view.values)[0].tolist(), each.distances(view.values)[0].tolist()
    best = max(range(len(degrees)), key=lambda place: (degrees[place], -distances[place]))
    tests = [
        max(clause, key=lambda test: test.margin(view.values[0, column_of(test)])) for clause in ways[best]
    ]
    return {
        "call": NAMES[call],
        "degree": round(degrees[best], 3),
        "share": round(share, 3),
        "source": "book" if option.binding else "judgement",
        "worth": round(float(worth), 2) if np.isfinite(worth) else None,
        "explanation": explanation(reading._replace(options=(option,)), after.right.promise),
        "alert": option.alert,
        "over": reading.skipped > 0,
        "terms": [_term(view, test) for test in tests],
    }


def _trial(trial: Trial | None) -> dict[str, float] | None:
    return trial and {"gain": round(trial.gain, 2), "error": round(trial.error, 2), "deals": trial.deals}


def _terms(alternatives: tuple[Alternative, ...]) -> TermArrays:
    """Each alternative as a meaning of its own."""
    return TermArrays(term_table((alternative,)) for alternative in alternatives)


def _closest(view: View, options: tuple[Option, ...]) -> Option:
    return options[TermArrays(option.table for option in options).distances(view.values).argmin()]


def _term(view: View, test: Test) -> dict[str, Any]:
    return {
        "feature": feature_name(test.slot),
        "label": feature_words(test.slot),
        "value": round(float(view.values[0, column_of(test)]), 2),
        "count": round(float(view.values[0, test.slot]), 2),
        "trapezoid": list(test.trapezoid()),
        "degree": round(_terms((((test,),),)).degrees(view.values).item(), 3),
    }

"""Why a hand makes its call: the object that `overcall bid --json` prints (docs/bidding.md)."""

from typing import Any

from overcall_bots.bidding.choice import Candidate, choose, shares, weigh
from overcall_bots.bidding.codes import NAMES, STRAIN, STRAIN_LETTERS
from overcall_bots.bidding.estimate import OURS
from overcall_bots.bidding.features import Test
from overcall_bots.bidding.meaning import Option
from overcall_bots.bidding.view import View
from overcall_bots.bidding.words import explanation, feature_name, feature_words

_MOST_CANDIDATES = 6


def reasoning(view: View, asked: int | None) -> dict[str, Any]:
    """`asked` is a legal call to list among the candidates, even if it has no share."""
    position, hand = view.position, view.hand
    call, found = choose(view)[0], weigh(view)
    totals = shares(found)
    listed = dict.fromkeys([call, *list(totals)[:_MOST_CANDIDATES], *([] if asked is None else [asked])])
    after = position.after(call)
    reading = after.readings[-1]
    return {
        "call": NAMES[call],
        "alert": reading.option.alert,
        "explanation": explanation(reading.options, after.right.picture.outline),
        "over": reading.skipped > 0,
        "skipped": reading.skipped,
        "asked": None if asked is None else NAMES[asked],
        "candidates": [_candidate(view, each, found, totals.get(each, 0)) for each in listed],
        "hand": {
            "hcp": hand.hcp,
            "lengths": {STRAIN_LETTERS[suit]: hand.shape[suit] for suit in (3, 2, 1, 0)},
            "sure": hand.sure,
            "likely": hand.likely,
            "possible": hand.possible,
            "long_suit": hand.long_suit,
            "suit_priority": hand.priority,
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
                "defending": view.defending,
            },
            "suit_queue": [STRAIN_LETTERS[suit] for suit in view.queue],
        },
        "levels": {str(level): round(degree, 3) for level, degree in enumerate(view.levels, 1)},
        "suits": {
            letter: round(degree, 3) for letter, degree in zip(STRAIN_LETTERS, view.suits, strict=True)
        },
        "expected": {
            "contract": NAMES[view.expected],
            "probability": round(view.chance(view.expected), 3),
            "tricks": round(min(max(float(view.estimate.tricks[OURS, STRAIN[view.expected]]), 0), 13), 1),
        },
    }


def _candidate(view: View, call: int, found: list[Candidate], share: float) -> dict[str, Any]:
    after = view.position.after(call)
    reading = after.readings[-1]
    claims = [candidate for candidate in found if candidate.option.call == call]
    leading = max(claims, key=lambda candidate: candidate.share, default=None)
    option = leading.option if leading else _closest(view, reading.options)
    alternative = max(option.alternatives, key=lambda each: (view.degree((each,)), -view.distance((each,))))
    tests = [max(clause, key=lambda test: test.margin(view.value(test.slot))) for clause in alternative]
    return {
        "call": NAMES[call],
        "degree": round(view.degree((alternative,)), 3),
        "share": round(share, 3),
        "source": "judgement" if option.judged else "book",
        "worth": None if leading is None or leading.worth is None else round(leading.worth, 2),
        "explanation": explanation((option,), after.right.picture.outline),
        "alert": option.alert,
        "over": reading.skipped > 0,
        "terms": [_term(view, test) for test in tests],
    }


def _closest(view: View, options: tuple[Option, ...]) -> Option:
    return min(options, key=lambda option: view.distance(option.alternatives))


def _term(view: View, test: Test) -> dict[str, Any]:
    value = view.value(test.slot)
    return {
        "feature": feature_name(test.slot),
        "label": feature_words(test.slot),
        "value": round(float(value), 2),
        "trapezoid": list(test.trapezoid()),
        "degree": round(test.degree(value), 3),
    }

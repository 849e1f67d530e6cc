"""Each part of the model changes calls: with the part blanked, hands call otherwise."""

import copy
from dataclasses import replace

import numpy as np
import pytest

from benchmarks.bidding import ideas
from overcall_bots.bidding.choosing.choice import choose, weigh
from overcall_bots.bidding.choosing.model import fitted
from overcall_bots.bidding.choosing.rehearsal import Rehearsal, random_deals
from overcall_bots.bidding.choosing.turn import Turn
from overcall_bots.bidding.choosing.view import View
from overcall_bots.bidding.reading.hand import evaluate, evaluate_one
from overcall_bots.bidding.reading.library import shipped_book
from overcall_bots.bidding.reading.position import Position
from overcall_bots.bidding.system.codes import CODES, FIRST_BID, NAMES
from overcall_protocol.rules import Hand, parse_calls

DEALS = 600


@pytest.fixture(scope="module")
def turns():
    """Views of each turn of some self-play auctions, with the calls that were made."""
    book, found = shipped_book("sayc"), []
    rehearsal = Rehearsal(random_deals(DEALS, np.random.default_rng(3)), fitted(), np.zeros(DEALS, bool))
    start = Position((book, book), (False, True))
    for deal in range(DEALS):
        rehearsal.add(start, deal)
    for view, lines in rehearsal.turns():
        found.append((view, choose(view)))
        rehearsal.advance(view, lines, found[-1][1])
    return found


def remade(view, kind=View, **parts):
    names = "turns", "owners", "hands", "model", "matchpoints", "bias"
    return kind(**{name: getattr(view, name) for name in names} | parts)


def hand_with(**figures):
    def blanked(view):
        same = {name: np.full(view.hands.size, figure) for name, figure in figures.items()}
        return remade(view, hands=view.hands._replace(**same))

    return blanked


def view_with(**figures):
    def same(figure):
        return property(lambda view: np.array([figure] * view.hands.size))

    kind = type("Blanked", (View,), {name: same(figure) for name, figure in figures.items()})
    return lambda view: remade(view, kind)


def auction_with(change, kind=View):
    def changed(old):
        position = Position(old.books, old.vulnerable)
        vars(position).update({name: getattr(old, name) for name in vars(position)})
        change(position)
        return Turn(position, kind.stretch)

    return lambda view: remade(view, kind, turns=[changed(turn.position) for turn in view.turns])


def partner_with(change):
    def changed(position):
        records = list(map(copy.copy, position.records))
        records[position.turn - 2] = change(records[position.turn - 2])
        position.records = tuple(records)

    return auction_with(changed)


def changes(turns, blanked):
    return sum((choose(blanked(view)) != calls).sum() for view, calls in turns)


PARTS = {
    "sure tricks": hand_with(sure=1),
    "likely tricks": hand_with(likely=2),
    "possible tricks": hand_with(possible=2),
    "long-suit flag": hand_with(long_suit=False),
    "suit priority code": hand_with(priority=1),
    "expected contract": view_with(expected=FIRST_BID),
    "its chance": view_with(expected_chance=0.0),
    "level table": view_with(levels=[0.0] * 7),
    "suit table": view_with(suits=[0.0] * 5),
    "cooperation count": partner_with(lambda record: replace(record, actions=0)),
    "over flag": partner_with(
        lambda record: replace(record, last=record.last and record.last._replace(skipped=0))
    ),
    "competition vector": auction_with(lambda at: vars(at).update(competition=(0, 0, 0, 0))),
    "fuzzy beliefs": auction_with(lambda at: None, ideas.CrispBeliefView),
    "fitted strength": lambda view: remade(view, model=view.model._replace(strength=0 * view.model.strength)),
    "scoring": lambda view: remade(view, matchpoints=~view.matchpoints),
}


@pytest.mark.parametrize("part", PARTS)
def test_the_part_changes_calls(turns, part):
    assert changes(turns, PARTS[part]) >= 4


@pytest.mark.parametrize("blanked", [hand_with(), view_with(), auction_with(lambda at: None)])
def test_blanking_nothing_changes_nothing(turns, blanked):
    assert changes(turns, blanked) == 0


def test_the_suit_queue_leaves_them_in_our_best_suit():
    book, hands = (
        shipped_book("sayc"),
        evaluate(random_deals(10_000, np.random.default_rng(4)).reshape(-1, 4)),
    )
    silenced = roused = 0
    for opening in ("1D", "1H", "1S"):
        position = Position((book, book), (False, False)).after(NAMES.index(opening))
        theirs = hands.take(View.of(position, hands, fitted()).defending.nonzero()[0])
        queued, plain = (choose(kind.of(position, theirs, fitted())) for kind in (View, ideas.NoQueueView))
        silenced += ((queued == 0) & (plain > 0)).sum()
        roused += ((queued > 0) & (plain == 0)).sum()

    assert silenced > max(20, 3 * roused)


def call_of(hand, calls, book=shipped_book, kind=View):
    position = Position((book("sayc"),) * 2, (False, False))
    for call in parse_calls(calls):
        position = position.after(CODES[call])
    return NAMES[choose(kind.of(position, evaluate_one(Hand.parse(hand)), fitted())).item()]


def test_a_jump_has_its_own_meaning_only_through_the_over_rows():
    splinter = "KQ42.A832.KJ72.5", "1S P"

    assert call_of(*splinter) == "4C" != call_of(*splinter, book=ideas.book_without_over_rows)


def test_a_good_fourteen_and_a_bad_one_differ_only_by_continuous_memberships():
    hands = "AT9.KT9.AT98.KT9", "KQ.QJ32.KQ3.J432"

    assert [call_of(hand, "") for hand in hands] == ["1NT", "1C"]
    assert [call_of(hand, "", book=ideas.crisp_book) for hand in hands] == ["1D", "1C"]


def test_a_hand_calls_the_same_alone_and_among_others(turns):
    hands = evaluate(random_deals(5, np.random.default_rng(8)).reshape(-1, 4))
    for turn in [turn for view, _ in turns for turn in view.turns][::60]:
        crowd = View.of(turn.position, hands, fitted())
        alone = [choose(crowd.take(np.array([row]))).item() for row in range(hands.size)]
        weighing = weigh(crowd)

        assert choose(crowd).tolist() == weighing.best().tolist() == alone
        assert weighing.shares.sum(axis=1) == pytest.approx(1)

"""Each part of the model changes calls: with the part blanked, some hand calls otherwise."""

import numpy as np
import pytest

from benchmarks.bidding import ideas
from benchmarks.bidding.table import seeded_boards
from overcall_bots.bidding.choice import choose, weigh
from overcall_bots.bidding.codes import FIRST_BID, bid
from overcall_bots.bidding.features import SLOT
from overcall_bots.bidding.hand import evaluate, ranks_of
from overcall_bots.bidding.network import fitted
from overcall_bots.bidding.position import Position
from overcall_bots.bidding.view import View
from overcall_bots.fit.rounds import shipped_book


@pytest.fixture(scope="module")
def turns():
    """Each turn of some self-play auctions, with the call that was made."""
    book, model, found = shipped_book("sayc"), fitted(), []
    for _, deal in seeded_boards(3, 120):
        position, hands = (
            Position((book, book), (False, True)),
            [evaluate([ranks_of(hand)]) for hand in deal.hands],
        )
        while not position.is_over:
            view = View(position, hands[position.turn], model)
            found.append((view, choose(view)[0].item()))
            position = position.after(found[-1][1])
    return found


def hand_with(**figures):
    def blanked(view):
        hands = view.hands._replace(**{name: np.array([figure]) for name, figure in figures.items()})
        return View(view.position, hands, view.model)

    return blanked


def view_with(**figures):
    def blanked(view):
        new = View(view.position, view.hands, view.model)
        vars(new).update({name: np.array([figure]) for name, figure in figures.items()})
        return new

    return blanked


def auction_with(change):
    def blanked(view):
        position = Position(view.position.books, view.position.vulnerable)
        vars(position).update({name: getattr(view.position, name) for name in vars(position)})
        change(position)
        return View(position, view.hands, view.model)

    return blanked


def partner_with(change):
    def changed(position):
        records = list(position.records)
        records[position.turn - 2] = change(records[position.turn - 2])
        position.records = tuple(records)

    return auction_with(changed)


@pytest.mark.parametrize(
    "blanked",
    [
        pytest.param(hand_with(sure=1), id="sure tricks"),
        pytest.param(hand_with(likely=2), id="likely tricks"),
        pytest.param(hand_with(possible=2), id="possible tricks"),
        pytest.param(hand_with(priority=1), id="suit priority code"),
        pytest.param(view_with(expected=FIRST_BID), id="expected contract"),
        pytest.param(view_with(expected_chance=0.0), id="its chance"),
        pytest.param(view_with(levels=[0.0] * 7), id="level table"),
        pytest.param(view_with(suits=[0.0] * 5), id="suit table"),
        pytest.param(lambda view: ideas.NoQueueView(view.position, view.hands, view.model), id="suit queue"),
        pytest.param(partner_with(lambda record: record._replace(actions=0)), id="cooperation count"),
        pytest.param(
            partner_with(
                lambda record: record._replace(last=record.last and record.last._replace(skipped=0))
            ),
            id="over flag and levels skipped",
        ),
        pytest.param(
            auction_with(lambda at: vars(at).update(competition=(0, 0, 0, 0))), id="competition vector"
        ),
    ],
)
def test_the_part_changes_calls(turns, blanked):
    assert any(choose(blanked(view))[0] != call for view, call in turns)


def test_the_long_suit_flag_changes_calls():
    """It decides few calls, so this looks at many overcalls."""
    book, model = shipped_book("sayc"), fitted()
    position = Position((book, book), (False, True)).after(bid(1, 3))
    hands = evaluate([ranks_of(hand) for _, deal in seeded_boards(3, 400) for hand in deal.hands])
    values = hands.values.copy()
    values[:, SLOT["long-suit", ()]] = 0
    blanked = hands._replace(long_suit=np.zeros_like(hands.long_suit), values=values)

    assert (choose(View(position, blanked, model))[0] != choose(View(position, hands, model))[0]).any()


def test_a_hand_calls_the_same_alone_and_among_others(turns):
    hands = evaluate([ranks_of(hand) for _, deal in seeded_boards(8, 5) for hand in deal.hands])
    for view, _ in turns[::13]:
        crowd = View(view.position, hands, view.model)
        alone = [choose(crowd.take(np.array([row])))[0].item() for row in range(hands.size)]
        weighing = weigh(crowd)

        assert choose(crowd)[0].tolist() == weighing.best().tolist() == alone
        assert weighing.shares.sum(axis=1) == pytest.approx(1)


@pytest.mark.parametrize("blanked", [hand_with(), view_with(), auction_with(lambda at: None)])
def test_blanking_nothing_changes_nothing(turns, blanked):
    assert all(choose(blanked(view))[0] == call for view, call in turns[:200])

import time

import pytest

from overcall_bots.arena.tables import request_for
from overcall_bots.engine import Engine
from overcall_bots.masks import bit
from overcall_bots.play import solver
from overcall_bots.play.agreements.carding import Carding
from overcall_bots.play.choosing import choice, tie_breaks
from overcall_bots.play.choosing.choice import choose_card
from overcall_bots.play.claiming.sure import SureTricks
from overcall_bots.play.solver import card_values
from overcall_bots.steps import Steps
from overcall_protocol.rules import Card
from tests.play.positions import (
    after_calls,
    chosen,
    clues_of,
    ending,
    every_layout,
    random_game,
    south_plays,
    view_of,
)

LEVELS = ["fast", "strong"]
ENGINE = Engine(":memory:")


def tie_double_dummy(game, *cards):
    """Whether the cards take the same tricks on every layout, so that plain sampling cannot choose."""
    view = view_of(game)
    solved = (card_values(layout, view.strain, view.play.current) for layout in every_layout(view))
    return all(len({values[Card.parse(card)] for card in cards}) == 1 for values in solved)


def keep_only(monkeypatch, kept=None):
    """Switch off the other second thoughts, so that each is seen to work by itself."""
    if kept != "setting_cards":
        monkeypatch.setattr(tie_breaks, "setting_cards", lambda *arguments: [])
    for name, place in {"with_guesses": 2, "with_sure_tricks": 2, "with_partner": 4}.items():
        if name != kept:
            monkeypatch.setattr(tie_breaks, name, lambda *arguments, place=place: arguments[place])


@pytest.mark.parametrize(
    ("level", "thought", "right"),
    [("strong", "with_guesses", True), ("fast", "with_sure_tricks", True), ("strong", None, False)],
)
def test_a_throw_in_is_preferred_to_a_guess_put_off(monkeypatch, level, thought, right):
    game = ending("3NT", "K32.3.. 654.A.. AJT.2.. Q987...", "S", 6)
    keep_only(monkeypatch, thought)

    assert tie_double_dummy(game, "H2", "SJ")
    assert (chosen(game, level) == "H2") is right


@pytest.mark.parametrize(
    ("level", "thought", "card"),
    [
        ("strong", "with_partner", "SA"),
        ("fast", "with_sure_tricks", "SA"),
        ("fast", "setting_cards", "SA"),
        ("strong", None, "S5"),
    ],
)
def test_a_defender_overtakes_to_cash_rather_than_leave_partner_to_find_the_switch(
    monkeypatch, level, thought, card
):
    game = ending("3NT", "4..AK. A5.A.. 3.43.. K.2.2.", "S", 8, "S3 SK S4")
    keep_only(monkeypatch, thought)

    assert tie_double_dummy(game, "SA", "S5")
    assert chosen(game, level) == card


@pytest.mark.parametrize("level", LEVELS)
def test_tricks_that_are_sure_stay_sure(level):
    endings = (random_game(seed, 36) for seed in range(80))
    games = [game for game in endings if SureTricks(view_of(game), Steps(5_000)).takes(4)]
    for game in games:
        card = bit(Card.parse(chosen(game, level)))

        assert SureTricks(view_of(game), Steps(5_000)).takes(4, card)
    assert len(games) > 5


@pytest.mark.parametrize("level", LEVELS)
def test_an_honour_is_not_thrown_because_it_makes_no_difference(level):
    game = ending("3NT", ".432.2. .K5.K5. AKQJ... .A6.A6.", "S", 5, "SA D6 D2")

    assert tie_double_dummy(game, "HK", "H5", "DK", "D5")
    assert chosen(game, level) in ("H5", "D5")


def test_the_contract_comes_first_at_imps_and_every_trick_at_matchpoints():
    # The ace makes the contract. West's opening bid makes the finesse a favourite for an overtrick,
    # but if it loses East has the setting trick.
    game = ending("3NT", "AQ... 6.A.. 32... K4...", "S", 8, "S2 S4")
    game = after_calls("P 1S P P 3NT P P P", str(game.deal), " ".join(map(str, game.cards)))

    def card(scoring):
        return str(choose_card(view_of(game), request_for(game, scoring=scoring), clues_of(game), Carding()))

    assert (card("imps"), card("matchpoints")) == ("SA", "SQ")


def answers(level, seeds, calls, cards="", **fields):
    request = {"dealer": "S", "calls": calls.split(), "cards": cards.split(), "level": level, **fields}
    return {ENGINE.answer(request | {"seed": seed})["card"] for seed in range(seeds)}


@pytest.mark.parametrize("scoring", ["imps", "matchpoints"])
@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(
    ("hand", "calls", "card"),
    [("962.JT98.A84.962", "1NT P 7NT P P P", "DA"), ("AK3.T982.984.962", "2NT P 6NT P P P", "SA")],
)
def test_the_tricks_that_beat_a_slam_are_cashed_at_once(hand, calls, card, level, scoring):
    assert answers(level, 3, calls, seat="W", hand=hand, scoring=scoring) == {card}


def test_the_tricks_that_beat_a_game_are_cashed_though_the_few_layouts_solved_do_not_need_them():
    assert answers("fast", 4, "1NT P 4NT P P P", seat="W", hand="AKQJ.T982.98.962") <= {"SA", "SK"}


@pytest.mark.parametrize(("level", "seeds"), [("fast", 6), ("strong", 1)])
def test_trumps_are_drawn_before_side_winners_are_cashed(level, seeds):
    hands = {"seat": "S", "hand": "AJ543.AK2.AK2.A2", "dummy": "K92.QJ3.QJ3.KQ43"}

    assert answers(level, seeds, "2C P 2NT P 3S P 4S P 6S P P P", "HT HJ H4 H2 S2 S6 SA S7", **hands) == {
        "S3"
    }


def test_a_few_layouts_do_not_outweigh_partners_suit():
    assert answers("fast", 6, "P P 1D 1S 1NT P 3NT P P P", seat="W", hand="K4.9832.9842.962") == {"SK"}


@pytest.mark.parametrize("level", LEVELS)
def test_forced_and_equal_cards_take_no_solving(level, monkeypatch):
    monkeypatch.setattr(choice, "likely_layouts", None)
    deal = "N:K32.432.A432.432 654.765.8765.765 AJT.AKQ.KQJT.AKQ Q987.JT98.9.JT98"

    assert chosen(south_plays("6NT", deal, "HJ"), level) == "H2"


@pytest.mark.parametrize("level", LEVELS)
def test_the_same_request_gets_the_same_card_and_work_whatever_was_solved_before(level):
    games = [random_game(seed, 26 + seed) for seed in range(2)]

    def thought(game):
        thinking = choice._Choice(
            view_of(game), request_for(game, level=level, seed=-5), None, Carding(), None
        )
        thinking.think()
        return thinking.card, thinking._tally.work

    assert [thought(game) for game in games] == [thought(game) for game in games[::-1]][::-1]
    assert thought(games[0]) == thought(games[0])


def test_every_card_of_a_board_is_legal():
    for seed in range(2):
        game = random_game(seed, 20)
        while not game.is_over:
            level = "strong" if len(game.cards) > 34 else "fast"
            game = game.after_card(game.decider, Card.parse(chosen(game, level)))

        assert len(game.cards) == 52


def test_a_deadline_is_kept_while_the_solver_is_stuck():
    game = random_game(1, 0)

    # The answer must come while the lock is held, or this never returns.
    with solver._LOCK:
        card = chosen(game, until=time.monotonic() + 0.05)

    assert Card.parse(card) in game.legal_cards()


def test_a_deadline_that_is_not_reached_changes_nothing():
    for seed in range(3):
        game = random_game(seed, 33)

        assert chosen(game, until=time.monotonic() + 200) == chosen(game)

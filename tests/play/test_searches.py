"""The two single-dummy searches, against a slow one that plays every card on every layout."""

import pytest

from overcall_bots.masks import SUIT_MASKS, bit, cards_of
from overcall_bots.play.choosing.guesses import Guesses
from overcall_bots.play.claiming.sure import SureTricks
from overcall_bots.play.solver import card_values, most_tricks
from overcall_bots.steps import Steps
from overcall_protocol.rules import Seat
from tests.play.positions import ending, every_layout, random_game, view_of


def sure_by_brute_force(view, play, layouts, tricks):
    """The seat must play one card for all the layouts; the others play any card of any of them."""
    need = tricks + view.tricks_won - (play.declarer_tricks if view.is_declarer else play.defender_tricks)
    if not 0 < need <= play.tricks_left:
        return need <= 0
    turn, led = play.turn.number, SUIT_MASKS[play.current.cards[0].suit] if play.current.cards else 0
    after = {}
    for layout in layouts:
        for card in cards_of(layout[turn] & led or layout[turn]):
            after.setdefault(card, []).append(tuple(hand & ~bit(card) for hand in layout))
    results = (sure_by_brute_force(view, play.after(card), rest, tricks) for card, rest in after.items())
    return any(results) if play.decider is view.seat else all(results)


def most_sure(view):
    sure = SureTricks(view, Steps(10**6))
    return max(tricks for tricks in range(view.play.tricks_left + 1) if sure.takes(tricks))


@pytest.mark.parametrize("seat", [Seat.SOUTH, Seat.EAST, Seat.WEST])
def test_sure_tricks_are_those_that_brute_force_finds(seat):
    for seed in range(40):
        view = view_of(random_game(seed, 40 + seed % 4), seat)
        sure, layouts = most_sure(view), list(every_layout(view))

        assert sure_by_brute_force(view, view.play, layouts, sure), seed
        assert not sure_by_brute_force(view, view.play, layouts, sure + 1), seed


def test_sure_tricks_never_pass_double_dummy_on_any_layout():
    for seed in range(5):
        view = view_of(random_game(seed, 32), Seat.SOUTH)
        ours = view.play.turn.side is view.seat.side
        results = [most_tricks(layout, view.strain, view.play.current) for layout in every_layout(view)]

        assert most_sure(view) <= (min(results) if ours else 5 - max(results)), seed


def test_a_search_out_of_steps_proves_nothing():
    view = view_of(ending("3NT", "K32.3.. 654.A.. AJT.2.. Q987...", "S", 6))

    assert SureTricks(view, Steps(10_000)).takes(3)
    assert not SureTricks(view, Steps(3)).takes(3)


def chances(view, tricks):
    layouts = list(every_layout(view))
    values = [card_values(layout, view.strain, view.play.current) for layout in layouts]
    guesses = Guesses(view, layouts, [1 / len(layouts)] * len(layouts), Steps(10**6))
    return {
        str(card): guesses.chance(bit(card), tricks, [each[card] >= tricks for each in values])
        for card in view.legal_cards()
    }


def test_a_two_way_finesse_is_a_guess_and_a_throw_in_is_not():
    view = view_of(ending("3NT", "K32.3.. 654.A.. AJT.2.. Q987...", "S", 6))

    found = chances(view, 3)

    assert found["H2"] == pytest.approx(1)
    assert found["SA"] < 0.9


def test_a_line_is_certain_just_when_its_tricks_are_sure():
    games = [random_game(seed, 36 + seed % 4) for seed in range(40)]
    for view in (view_of(game) for game in games if game.decider is Seat.SOUTH):
        sure = most_sure(view)

        assert sure == 0 or max(chances(view, sure).values()) == pytest.approx(1)
        assert sure == view.play.tricks_left or max(chances(view, sure + 1).values()) < 0.9999

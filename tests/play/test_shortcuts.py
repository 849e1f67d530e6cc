"""What spares the solver and the proofs their work must not change what is true."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from overcall_bots.arena.tables import request_for
from overcall_bots.masks import layout_of, mask_of
from overcall_bots.play import solver
from overcall_bots.play.agreements.carding import Carding
from overcall_bots.play.choosing.effort import FAST, STRONG, effort_of, is_routine
from overcall_bots.play.claiming.claims import claim_to_make
from overcall_bots.play.claiming.counterexamples import is_refuted, unrefuted_cards
from overcall_bots.play.claiming.sure import SureTricks
from overcall_bots.play.turns import turns
from overcall_bots.steps import Steps
from overcall_protocol.rules import Seat, parse_holding
from tests.play.positions import chosen, random_game, south_plays, view_of

DEAL = "N:KQJT9.876.KQ.AKQ 876.543.8765.876 A54.92.AJT9.5432 32.AKQJT.432.JT9"


def position(game):
    return layout_of(game.deal, game.cards), game.contract.bid.strain, game.play.current


def test_the_cards_that_take_so_many_tricks_are_those_that_the_values_name():
    for game in (random_game(seed, 36 + seed) for seed in range(16)):
        values = solver.card_values(*position(game))
        for tricks in range(1, game.play.tricks_left + 1):
            enough = mask_of(card for card, taken in values.items() if taken >= tricks)

            assert solver.cards_taking(*position(game), tricks) == enough


@pytest.mark.parametrize("seat", [Seat.SOUTH, Seat.EAST, Seat.WEST])
def test_no_sure_trick_is_refuted_and_most_others_are(seat):
    unsure = []
    for seed in range(12):
        view = view_of(random_game(seed, 36 + seed % 4), seat)
        proofs = SureTricks(view, Steps(10**6))
        for tricks in range(1, 5):
            if proofs.takes(tricks):
                assert not is_refuted(view, tricks), seed
            else:
                unsure.append(is_refuted(view, tricks))

    assert sum(unsure) > 0.7 * len(unsure)


def test_a_defender_is_left_only_the_cards_that_may_be_sure():
    view = view_of(south_plays("3NT", DEAL, "HA H6 H3 H2"))

    assert unrefuted_cards(view, 4) == mask_of(parse_holding(".KQJT.."))
    assert not unrefuted_cards(view, 5)


def test_a_claim_does_not_wait_for_a_solve_that_has_outlived_its_deadline():
    view = view_of(south_plays("3NT", DEAL, "CJ CA C6 C2"))

    with ThreadPoolExecutor(1) as thread, solver._LOCK:
        assert thread.submit(claim_to_make, view, "fast").result(timeout=30) is None


@pytest.mark.parametrize(
    ("cards", "routine"),
    [
        pytest.param("HA", True, id="cannot win"),
        pytest.param("CJ", False, id="can win"),
        pytest.param("CJ CA C6 C2", False, id="on lead"),
        pytest.param("HA H6 H3 H2 HK H7 H4 H9 HQ H8 H5", False, id="discards"),
    ],
)
def test_only_following_with_losers_is_routine(cards, routine):
    game = south_plays("3NT", DEAL, cards)
    *_, turn = turns(game.play, game.auction, {}, Carding())

    assert is_routine(turn, layout_of(game.deal, game.cards)[turn.seat.number]) is routine


def test_effort_goes_by_steps_from_fast_to_strong():
    game = random_game(1, 30)
    efforts = [effort_of(request_for(game, effort=step / 10)) for step in range(11)]

    assert (efforts[0], efforts[-1], effort_of(request_for(game, level="fast"))) == (FAST, STRONG, FAST)
    assert all(list(limits) == sorted(limits) for limits in zip(*efforts, strict=True))
    assert len(set(efforts)) == 11
    assert chosen(game, effort=0) == chosen(game, "fast")

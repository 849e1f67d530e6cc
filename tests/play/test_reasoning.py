from dataclasses import replace

import pytest

from overcall_bots.arena.tables import request_for
from overcall_bots.engine import Engine
from overcall_bots.masks import bit
from overcall_bots.play import solver
from overcall_bots.play.agreements.carding import Carding
from overcall_bots.play.choosing.choice import weigh_cards
from overcall_bots.play.choosing.reasoning import reasoning
from overcall_bots.play.choosing.verdict import Figures
from overcall_bots.play.solver import card_values
from overcall_protocol.rules import Card
from tests.play.positions import ending, every_layout, random_game, south_plays, view_of

ENGINE = Engine(":memory:")
DEAL = "N:K32.432.A432.432 654.765.8765.765 AJT.AKQ.KQJT.AKQ Q987.JT98.9.JT98"


def answer(game, **fields):
    return ENGINE.answer(request_for(game, level="fast").model_dump(mode="json") | fields)


def reason(game, **fields):
    return answer(game, kind="reason", **fields)["reason"]


@pytest.mark.parametrize(
    ("level", "cards"), [*(("fast", cards) for cards in (0, 1, 6, 12, 19, 24, 33, 40, 50)), ("strong", 32)]
)
def test_the_reason_is_for_the_card_that_is_played_and_has_every_legal_card(level, cards):
    game = random_game(cards, cards)
    legal = [str(card) for card in game.legal_cards()]

    said = reason(game, level=level, seed=3, card=legal[-1])

    assert said["card"] == answer(game, level=level, seed=3)["card"] == said["candidates"][0]["card"]
    assert sorted(each["card"] for each in said["candidates"]) == sorted(legal)
    assert said["asked"] == legal[-1]
    for each in said["candidates"][1:]:
        assert (each["ground"] == "figures") <= (each["gain"] is not None and each["gain"] <= 0)


def test_the_figures_are_the_results_on_the_layouts():
    # The ace makes the contract, and the finesse risks it.
    game = ending("3NT", "AQ... 6.A.. 32... K4...", "S", 8, "S2 S4")
    view = view_of(game)
    finesse = {
        card_values(each, view.strain, view.play.current)[Card.parse("SQ")] for each in every_layout(view)
    }

    said = reason(game)
    ace, queen = said["candidates"]

    assert (said["method"], said["layouts"], said["goal"]) == (
        "enumerated",
        len(list(every_layout(view))),
        "make",
    )
    assert (ace["card"], ace["success"], ace["gain"]) == ("SA", 1, 0)
    assert 8 + min(finesse) < queen["tricks"] < 8 + max(finesse)
    tenths = round(10 * queen["success"])
    assert said["explanation"].startswith(
        f"The ace makes the contract on every possible layout, and the queen on {tenths} layouts in 10."
    )


@pytest.mark.parametrize(
    ("layouts", "ace", "queen", "words"),
    [
        (40, (9, 0.7), (8.5, 0.4), "The ace makes the contract on 7 layouts in 10, and the queen on 4."),
        (
            4,
            (9, 0.75),
            (8, 0),
            "The ace makes the contract on 3 of the 4 layouts tried, and the queen on none.",
        ),
        (
            40,
            (9, 0.99),
            (8, 0.02),
            "The ace makes the contract on nearly every layout, and the queen on hardly any.",
        ),
        (40, (8, 0), (7, 0), "The ace takes a trick more than the queen on average."),
        (40, (9, 0.71), (8.99, 0.7), "There is very little between the ace and the queen."),
        (
            40,
            (9, 1),
            (9.4, 0.7),
            "The ace makes the contract on every layout tried, and the queen on 7 layouts in 10. "
            "But the queen takes 0.4 tricks more than the ace on average.",
        ),
    ],
)
def test_the_words_follow_the_figures(layouts, ace, queen, words):
    game = ending("3NT", "AQ... 6.A.. 32... K4...", "S", 8, "S2 S4")
    verdict = weigh_cards(view_of(game), request_for(game, level="fast"), None, Carding())
    figures = {bit(Card.parse("SA")): Figures(*ace, 1), bit(Card.parse("SQ")): Figures(*queen, 0)}

    changed = replace(verdict, method="sampled", layouts=layouts, figures=figures)

    assert reasoning(view_of(game), changed, None)["explanation"] == words


def test_a_card_that_only_ties_is_not_said_to_do_better():
    game = ending("3NT", "K32.3.. 654.A.. AJT.2.. Q987...", "S", 6)

    said = reason(game, level="strong", card="SJ")

    assert said["card"] == "H2"
    assert said["explanation"] == (
        "The two of hearts and the jack of spades do equally well on the layouts tried. "
        "The jack of spades leaves more to guess later."
    )


def test_an_opening_lead_is_said_to_be_estimated_and_a_persons_lead_is_read_too():
    game = south_plays("3NT", "N:A32.432.5432.432 654.765.876.8765 T9.AKQJ.AKQ.AKQJ KQJ87.T98.JT9.T9")

    said = reason(game, card="S7")

    assert (said["card"], said["method"], said["goal"]) == ("SK", "estimated", "beat")
    assert said["explanation"].startswith("By estimate, the king ")
    assert said["meaning"]["text"] == "The top of touching cards: it shows the queen."
    assert (
        said["asked_meaning"]["text"] == "This is not the agreed lead from these spades, which is the king."
    )
    assert (said["meaning"]["agreed"], said["asked_meaning"]["agreed"]) == (True, False)


def test_a_signal_is_explained_for_the_chosen_card_and_for_the_one_asked_about():
    said = reason(south_plays("6NT", DEAL, "HJ H2"), card="H7")

    assert (said["card"], said["method"]) == ("H5", "none")
    assert said["explanation"] == "The five and the seven are equals."
    assert said["meaning"] == {
        "topic": "attitude",
        "text": "A low card discourages hearts.",
        "agreed": True,
        "asks": None,
        "denies": "H",
    }
    assert (said["asked_meaning"]["asks"], said["asked_meaning"]["agreed"]) == ("H", False)


def test_a_forced_card_and_a_sure_one_claim_no_figures():
    forced = reason(south_plays("6NT", DEAL, "HJ H2 H5 HA DK"))
    sure = reason(south_plays("7NT", "N:K32.432.9432.432 654.765.8765.765 AJT.AKQ.KQJT.AKQ Q987.JT98.A.JT98"))

    assert forced["explanation"] == "It is the only card that can be played."
    assert sure["explanation"] == "The ace of diamonds is sure to beat the contract, however the cards lie."
    assert {each["success"] for each in forced["candidates"] + sure["candidates"]} == {None}


def test_a_reason_keeps_its_deadline_while_the_solver_is_stuck():
    # The answer must come while the lock is held, or this never returns.
    with solver._LOCK:
        said = reason(random_game(1, 4), deadline_ms=50)

    assert (said["method"], said["layouts"]) == ("none", 0)
    assert said["explanation"]

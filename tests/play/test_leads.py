import random
from functools import cache

import numpy as np
import pytest

from overcall_bots.masks import bit, bits_of, cards_of, layout_of, mask_of
from overcall_bots.play import solver
from overcall_bots.play.agreements.carding import Carding
from overcall_bots.play.agreements.conventions import readable_leads
from overcall_bots.play.leads import lead_costs
from overcall_bots.play.leads.single_suit import solve_endings, suit_numbers, tricks, tricks_after_lead
from overcall_bots.play.turns import turns
from overcall_protocol.rules import Card, Deal, Strain, parse_holding
from tests.play.positions import chosen, random_game


def holdings(text):
    return np.array([[mask_of(parse_holding(f"...{each.strip('-')}")) >> 2] for each in text.split()])


@pytest.mark.parametrize(
    ("suit", "alone", "lead", "after"),
    [
        pytest.param("K876 432 JT95 AQ", 1, 4, 2, id="a lead into a tenace"),
        pytest.param("8765 432 KJT9 AQ", 2, 3, 2, id="a lead through a finesse that works anyway"),
        pytest.param("Q876 J32 K954 AT", 1, 4, 2, id="a suit that neither side can open"),
        pytest.param("A876 Q32 JT9 K54", 1, 12, 2, id="an ace that catches nothing"),
        pytest.param("T98765 - - AKQJ432", 5, 3, 5, id="two voids"),
    ],
)
def test_one_suit_by_itself(suit, alone, lead, after):
    numbers, endings = suit_numbers(holdings(suit)), solve_endings(5)

    assert tricks(numbers, endings).item() == alone
    assert tricks_after_lead(numbers, np.array([lead]), endings).item() == after


def test_the_shipped_endings_agree_with_trying_every_card():
    @cache
    def most(hands):
        return max((trick(hands, seat, ()) for seat in (1, 3) if hands[seat]), default=0)

    def trick(hands, seat, played):
        if len(played) == 4:
            return max(played)[1] % 2 + most(hands)
        results = (
            trick(
                (*hands[:seat], hands[seat] ^ card, *hands[seat + 1 :]),
                (seat + 1) % 4,
                (*played, (card, seat)),
            )
            for card in bits_of(hands[seat]) or [0]
        )
        return (max if seat % 2 else min)(results)

    rng, endings = random.Random(1), lead_costs._fitted()[1]
    for _ in range(25):
        owners = rng.choices(range(4), k=9)
        hands = tuple(sum(1 << rank for rank in range(9) if owners[rank] == seat) for seat in range(4))

        assert endings[4**9 + sum(seat * 4**rank for rank, seat in enumerate(owners))] == most(hands)


def test_the_estimate_charges_a_lead_into_a_tenace_and_spares_one_through_it():
    # West leads, from the king of spades or from a sequence in clubs.
    deal = Deal.parse("W:K876.876.87.JT98 432.KQ2.AQ32.432 JT95.JT9.JT9.765 AQ.A543.K654.AKQ")
    west_first = np.roll(np.array([layout_of(deal)], np.uint64), 1, axis=1)
    cards = [bit(Card.parse(card)) for card in ("S6", "CJ")]

    spade, club = lead_costs.lead_costs(west_first, Strain.NOTRUMP, cards)[0, :, 0]

    assert spade > 3 * club


@pytest.mark.parametrize("seed", range(8))
def test_the_opening_lead_is_one_that_partner_can_read_and_takes_no_solving(seed, monkeypatch):
    monkeypatch.setattr(solver, "_library", None)
    game = random_game(seed, 0)
    (turn,) = turns(game.play, game.auction, {}, Carding())
    readable = readable_leads(turn, mask_of(game.deal[game.decider].cards))

    assert Card.parse(chosen(game, "fast")) in cards_of(sum(readable))

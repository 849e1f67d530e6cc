"""Law 71: the tricks that one player can see to be sure."""

import random

import pytest

from overcall_protocol.rules import PACK, SEATS, Board, Card, Deal, Game, Seat, parse_calls, write_holding
from overcall_protocol.rules.concessions import sure_tricks

SOLID = "N:T52.AKQT9.Q6.J74 63.8754.J82.KQT2 AKQJ94.J3.75.A83 87.62.AKT943.965"
TOP_TRUMPS = "N:5432.AKQ.AKQ.AKQ AKQ.5432.543.543 JT9876.JT9.JT.JT .876.98762.98762"


def hands_of(game, seat):
    seats = seat.side.seats if seat is game.contract.declarer else (seat,)
    return {each: game.deal[each] for each in seats}


@pytest.mark.parametrize(
    ("deal", "contract", "cards", "seat", "sure"),
    [
        pytest.param(SOLID, "4S", "DA", "S", 5, id="top trumps, with the opponents on lead"),
        pytest.param(SOLID, "4S", "S8", "S", 12, id="trumps can be drawn, and winners cashed in both hands"),
        pytest.param(SOLID, "4S", "C9", "S", 5, id="an ace might be ruffed"),
        pytest.param(SOLID, "3NT", "C9", "S", 12, id="at notrump it cannot be"),
        pytest.param(SOLID, "3NT", "DA", "S", 0, id="winners may never be reached"),
        pytest.param(SOLID, "3NT", "DA", "W", 2, id="a defender's ace on the table, and the king"),
        pytest.param(SOLID, "3NT", "DA", "E", 0, id="partner's cards are not seen"),
        pytest.param(TOP_TRUMPS, "7S", "H8", "E", 3, id="a defender's top trumps"),
        pytest.param(TOP_TRUMPS, "7S", "H8", "S", 3, id="six trumps outlast the top three"),
    ],
)
def test_sure_tricks(deal, contract, cards, seat, sure):
    game = Game.of(Board.standard(3), Deal.parse(deal), parse_calls(f"{contract} P P P"), [Card.parse(cards)])

    assert sure_tricks(game.play, hands_of(game, Seat(seat))) == sure


def can_take(game, seat, total):
    """Whether this player reaches so many tricks for their side, even if partner plays for the opponents."""
    play = game.play
    won = play.declarer_tricks if seat is game.contract.declarer else play.defender_tricks
    if won >= total or won + play.tricks_left < total:
        return won >= total
    results = (can_take(game.after_card(game.decider, card), seat, total) for card in game.legal_cards())
    return any(results) if game.decider is seat else all(results)


def test_no_ending_has_fewer_tricks_than_were_called_sure():
    chance, found = random.Random(71), 0
    for _ in range(250):
        pack = chance.sample(PACK, 52)
        hands = (write_holding(pack[number::4]) for number in range(4))
        calls = parse_calls(f"{chance.choice(['1S', '1NT'])} P P P")
        game = Game.of(Board.standard(1), Deal.parse(f"N:{' '.join(hands)}"), calls)
        for _ in range(chance.randrange(36, 50)):
            game = game.after_card(game.decider, chance.choice(game.legal_cards()))
        for seat in set(SEATS) - {Seat.SOUTH}:
            won = game.play.declarer_tricks if seat is Seat.NORTH else game.play.defender_tricks
            sure = sure_tricks(game.play, hands_of(game, seat))
            assert can_take(game, seat, won + sure), (game, seat)
            found += sure > 1
    assert found > 50

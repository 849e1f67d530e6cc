import json
import random
from pathlib import Path

import pytest

from overcall_bots.arena.tables import request_for
from overcall_bots.engine import Engine
from overcall_bots.play.claiming.unlosable import cannot_lose
from overcall_bots.play.view import View
from overcall_bots.steps import Steps
from overcall_protocol.dealing import deal_from_seeds
from overcall_protocol.errors import OvercallError
from overcall_protocol.rules import SEATS, Seat
from overcall_protocol.wire.engine import ClaimRequest, OpenClaim
from tests.play.positions import ending, south_plays

TOP_TRICKS = "N:432.432.5432.AKQ T98.JT9.JT9.JT98 AKQJ.AKQ.AKQ.432 765.8765.876.765"
TWO_WAY_FINESSE = "N:K32.432.A432.432 654.765.8765.765 AJT.AKQ.KQJT.AKQ Q987.JT98.9.JT98"
NEEDS_A_BREAK = "N:432.432.5432.AKQ JT9.JT9.JT9.JT98 AKQ5.AKQ.AKQ.432 876.8765.876.765"
BLOCKED = "N:5432.5432.32.AKQ T98.T98.JT9.JT98 AKQJ.AKQJ.AKQ4.2 76.76.8765.76543"
NO_ENTRY = "N:5432.5432.32.AKQ T98.T98.JT9.JT98 AKQJ.AKQJ.AKQ54. 76.76.876.765432"
RUFFS = "N:T987.2.5432.5432 32.KQJT.JT9.JT98 AKQJ65.A43.AK.AK 4.98765.Q876.Q76"
TOP_TRUMPS = "N:T52.AKQT9.Q6.J74 63.8754.J82.KQT2 AKQJ94.J3.75.A83 87.62.AKT943.965"
PARTNERS_TRUMPS = "N:5432.432.432.432 AKQ.JT9.JT9.JT98 JT9876.AKQ.AK.AK .8765.Q8765.Q765"
TRUMP_LOSER = "N:T987.32.5432.432 A2.QJT9.JT9.JT98 KQJ654.AK.AK.AKQ 3.87654.Q876.765"


def answer(game, seat, **fields):
    seen = dict(request_for(game, Seat(seat)))
    return Engine().claim(ClaimRequest(**seen | {"kind": "claim"} | fields))


def claims(game, seat="S", level="strong"):
    return answer(game, seat, level=level).tricks


def judged(game, tricks, claimer="S", judge="W"):
    return answer(game, judge, claim=OpenClaim(seat=claimer, tricks=tricks, hand=game.deal[Seat(claimer)]))


def accepts(*claim, **seats):
    return judged(*claim, **seats).accept


def objection(*claim, **seats):
    return judged(*claim, **seats).objection


@pytest.mark.parametrize(
    ("bid", "deal", "cards", "sure", "claimed"),
    [
        pytest.param("7NT", TOP_TRICKS, "S5", 13, 13, id="top tricks"),
        pytest.param("7NT", BLOCKED, "S6", 13, 13, id="one entry"),
        pytest.param("7NT", NO_ENTRY, "S6", 11, None, id="no entry"),
        pytest.param("7NT", TWO_WAY_FINESSE, "HJ", 12, None, id="makes double dummy, with a guess"),
        pytest.param("7NT", NEEDS_A_BREAK, "H5", 12, None, id="makes as the cards lie"),
        pytest.param("7S", RUFFS, "S4 S7 S2 SA", 13, 13, id="ruffs after drawing trumps"),
        pytest.param("6S", TRUMP_LOSER, "S3 S7 S2 SK", 12, 12, id="the top trump is given up"),
    ],
)
def test_a_claim_is_made_and_accepted_only_when_it_is_sure(bid, deal, cards, sure, claimed):
    game = south_plays(bid, deal, cards)

    assert claims(game) == claimed
    assert accepts(game, sure)
    assert sure == 13 or not accepts(game, sure + 1, judge="E")


def test_no_claim_while_the_lead_may_be_ruffed():
    game = south_plays("7S", RUFFS, "H5")

    assert claims(game) is None
    assert not accepts(game, 13)


def test_fast_claims_too():
    assert claims(south_plays("7NT", TOP_TRICKS, "S5"), level="fast") == 13


def test_a_claim_that_needs_a_throw_in_is_accepted():
    game = ending("3NT", "K32.3.. 654.A.. AJT.2.. Q987...", "S", 6)

    assert accepts(game, 9)
    assert not accepts(game, 10)


def test_a_concession_of_tricks_that_the_side_cannot_win_is_accepted():
    assert accepts(south_plays("7NT", TOP_TRICKS, "S5"), 13, claimer="E", judge="S")


@pytest.mark.parametrize(
    ("bid", "deal", "cards", "tricks"),
    [
        pytest.param("4S", TOP_TRUMPS, "DA", 0, id="top trumps"),
        pytest.param("4S", TOP_TRUMPS, "DA", 4, id="long trumps that fall later"),
        pytest.param("7NT", TOP_TRICKS, "S5", 12, id="winners to cash"),
    ],
)
def test_declarer_cannot_concede_what_cannot_be_lost(bid, deal, cards, tricks):
    game = south_plays(bid, deal, cards)

    assert [objection(game, tricks, judge=judge) for judge in "WE"] == ["cannot_lose"] * 2


def test_declarer_takes_no_trick_that_the_conceders_partner_cannot_lose():
    game = south_plays("7S", PARTNERS_TRUMPS, "H5")

    assert objection(game, 13, claimer="W", judge="S") == "cannot_lose"


def test_a_trick_that_takes_skill_may_be_conceded_and_one_that_is_not_sure_may_not_be_claimed():
    game = ending("3NT", "K32.3.. 654.A.. AJT.2.. Q987...", "S", 6)

    assert [objection(game, tricks) for tricks in (7, 8, 9, 10)] == ["cannot_lose", None, None, "not_sure"]


def test_partner_objects_to_a_concession_by_its_own_cards_alone():
    game = south_plays("7S", PARTNERS_TRUMPS, "H5")

    def answers(claimer, tricks):
        return answer(game, Seat(claimer).partner, claim=OpenClaim(seat=claimer, tricks=tricks)).objection

    assert [answers("W", tricks) for tricks in (13, 11, 10)] == ["partner_objects", "partner_objects", None]
    assert answers("E", 13) is None


def test_the_tricks_that_cannot_be_lost_are_the_fewest_that_any_play_gives():
    def fewest(game):
        if game.is_over:
            return game.tricks
        return min(fewest(game.after_card(game.decider, card)) for card in game.legal_cards())

    chance, found = random.Random(1), set()
    for number in range(60):
        game = south_plays(chance.choice(["4S", "3NT"]), str(deal_from_seeds("claims", "", number)))
        for _ in range(chance.randint(40, 43)):
            game = game.after_card(game.decider, chance.choice(game.legal_cards()))
        view = View.of(Seat.SOUTH, game.contract, {seat: game.deal[seat] for seat in SEATS[:3]}, game.cards)
        found.add(least := fewest(game) - game.play.declarer_tricks)

        assert [cannot_lose(view, tricks, Steps(10_000)) for tricks in (1, 2, 3)] == [
            tricks <= least for tricks in (1, 2, 3)
        ]
    assert found == {0, 1, 2, 3}


def test_the_reported_concession_is_refused():
    reported = json.loads(Path(__file__).with_name("50-impossible-concession.json").read_text())

    assert Engine().answer(reported["request"])["accept"] is reported["accept"]


def test_a_defender_claims_on_its_own_cards_and_never_on_partners():
    game = ending("3NT", "32.2.. 54.3.. 76.4.. AK.A..", "W", 6)

    assert claims(game, "W") == 6
    assert accepts(game, 6, claimer="W", judge="S")
    assert claims(game, "E") is None
    assert not accepts(game, 6, claimer="E", judge="S")


def test_a_claim_before_the_lead_is_judged_without_dummy():
    game = south_plays("7S", "N:.AKQJT98765432.. ..AKQJT98765432. AKQJT98765432... ...AKQJT98765432")

    assert accepts(game, 13)


@pytest.mark.parametrize(
    ("claim", "judge", "cause"),
    [
        ({"seat": "E", "tricks": 1}, "W", "West does not answer a claim by East"),
        ({"seat": "S", "tricks": 13, "hand": None}, "W", "must have the claimer's hand"),
        ({"seat": "N", "tricks": 13}, "W", "dummy cannot claim"),
        ({"seat": "S", "tricks": 0}, "W", "declarer must end with 1 to 13 tricks"),
        ({"seat": "S", "tricks": 13, "hand": "765.8765.876.765"}, "W", "in both South's hand and West's"),
        ({"seat": "S", "tricks": 13}, "N", "North is dummy"),
    ],
)
def test_an_impossible_claim_is_refused(claim, judge, cause):
    game = south_plays("7NT", TOP_TRICKS, "S5 S2 S8 SA")
    claim = OpenClaim(**{"hand": game.deal[Seat(claim["seat"])], **claim})

    with pytest.raises(OvercallError, match=cause):
        answer(game, judge, claim=claim)

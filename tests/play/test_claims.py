import pytest

from overcall_bots.arena.tables import request_for
from overcall_bots.engine import Engine
from overcall_protocol.errors import OvercallError
from overcall_protocol.rules import Seat
from overcall_protocol.wire.engine import ClaimRequest, OpenClaim
from tests.play.positions import ending, south_plays

TOP_TRICKS = "N:432.432.5432.AKQ T98.JT9.JT9.JT98 AKQJ.AKQ.AKQ.432 765.8765.876.765"
TWO_WAY_FINESSE = "N:K32.432.A432.432 654.765.8765.765 AJT.AKQ.KQJT.AKQ Q987.JT98.9.JT98"
NEEDS_A_BREAK = "N:432.432.5432.AKQ JT9.JT9.JT9.JT98 AKQ5.AKQ.AKQ.432 876.8765.876.765"
BLOCKED = "N:5432.5432.32.AKQ T98.T98.JT9.JT98 AKQJ.AKQJ.AKQ4.2 76.76.8765.76543"
NO_ENTRY = "N:5432.5432.32.AKQ T98.T98.JT9.JT98 AKQJ.AKQJ.AKQ54. 76.76.876.765432"
RUFFS = "N:T987.2.5432.5432 32.KQJT.JT9.JT98 AKQJ65.A43.AK.AK 4.98765.Q876.Q76"
TRUMP_LOSER = "N:T987.32.5432.432 A2.QJT9.JT9.JT98 KQJ654.AK.AK.AKQ 3.87654.Q876.765"


def answer(game, seat, **fields):
    seen = dict(request_for(game, Seat(seat)))
    return Engine().claim(ClaimRequest(**seen | {"kind": "claim"} | fields))


def claims(game, seat="S", level="strong"):
    return answer(game, seat, level=level).tricks


def accepts(game, tricks, claimer="S", judge="W"):
    claim = OpenClaim(seat=claimer, tricks=tricks, hand=game.deal[Seat(claimer)])
    return answer(game, judge, claim=claim).accept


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


def test_a_concession_is_accepted():
    game = south_plays("7NT", TOP_TRICKS, "S5")

    assert accepts(game, 0)
    assert accepts(game, 13, claimer="E", judge="S")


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
        ({"seat": "E", "tricks": 13}, "W", "West does not answer a claim by East"),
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

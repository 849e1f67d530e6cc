import pytest

from overcall_bots.arena import read_boards
from overcall_bots.play.analysis import analyse
from overcall_bots.play.par import par
from overcall_protocol.errors import OvercallError
from overcall_protocol.rules import SEATS, Seat, Vulnerability
from overcall_protocol.wire.engine import AnalyseRequest

# South has twelve top tricks, and a thirteenth by finessing West for the queen of spades.
DEAL = "N:K32.432.A432.432 654.765.8765.765 AJT.AKQ.KQJT.AKQ Q987.JT98.9.JT98"
SEVEN_NOTRUMP = {"deal": DEAL, "dealer": "S", "calls": ["7NT", "P", "P", "P"]}


def table_of(ns, ew):
    return {seat: ew if seat.number % 2 else ns for seat in SEATS}


def named(result):
    return result.score_ns, {f"{each.contract} {each.declarer}" for each in result.contracts}


@pytest.mark.parametrize(
    ("ns", "ew", "dealer", "vulnerable", "score", "contracts"),
    [
        ((6, 6, 10, 4, 6), (6, 6, 3, 8, 6), "N", "ns", 300, {"4SX E", "4SX W"}),
        ((6, 6, 10, 4, 6), (6, 6, 3, 8, 6), "N", "ew", 420, {"4H N", "4H S"}),
        ((6, 6, 11, 4, 6), (6, 6, 2, 8, 6), "N", "ns", 500, {"5SX E", "5SX W"}),
        ((5, 5, 5, 5, 7), (5, 5, 5, 5, 7), "N", "both", 90, {"1NT N", "1NT S"}),
        ((5, 5, 5, 5, 7), (5, 5, 5, 5, 7), "W", "both", -90, {"1NT E", "1NT W"}),
        ((6, 6, 6, 6, 6), (6, 6, 6, 6, 6), "N", "none", 0, set()),
    ],
    ids=["sacrifice", "too dear", "pushed up", "dealer first", "other dealer first", "passed out"],
)
def test_par(ns, ew, dealer, vulnerable, score, contracts):
    assert named(par(table_of(ns, ew), Seat(dealer), Vulnerability(vulnerable))) == (score, contracts)


def test_par_agrees_with_endplay(corpus):
    from endplay import _dds
    from endplay.dds import par as their_par
    from endplay.dds.ddtable import DDTable
    from endplay.types import Player, Vul

    for solved in read_boards(corpus / "data/deals/solved.tsv", 300):
        board, table = solved.board, _dds.ddTableResults()
        for seat in SEATS:
            for row, strain in enumerate((3, 2, 1, 0, 4)):
                table.resTable[row][seat.number] = solved.table[seat][strain]
        theirs = their_par(DDTable(table), Vul[board.vulnerable], Player(board.dealer.number))
        names = ("S", "H", "D", "C", "NT")
        contracts = {f"{c.level}{names[c.denom]}{'X' * (c.result < 0)} {SEATS[c.declarer]}" for c in theirs}

        assert named(par(solved.table, board.dealer, board.vulnerable)) == (theirs.score, contracts), board


def test_play_that_stops_early_is_costed_as_far_as_it_goes():
    cards = "HJ H2 H5 HA SA S7 SK"

    analysis = analyse(AnalyseRequest(**SEVEN_NOTRUMP, cards=cards.split()))

    assert analysis.table[Seat.SOUTH]["NT"] == 13
    assert (analysis.played.contract, analysis.played.tricks, analysis.played.score_ns) == ("7NT", 13, 1520)
    assert [f"{cost.seat}{cost.cost}" for cost in analysis.costs] == [
        "W0",
        "N0",
        "E0",
        "S0",
        "S0",
        "W0",
        "N1",
    ]
    assert list(map(str, analysis.costs[-1].best)) == ["S3", "S2"]


def test_a_contract_stands_in_for_an_unknown_auction_and_is_not_par():
    analysis = analyse(AnalyseRequest(deal=DEAL, contract="3nx", declarer="S", cards=["HJ"]))

    assert (analysis.played.contract, analysis.played.score_ns) == ("3NTX", 950)
    assert (analysis.par.score_ns, len(analysis.costs)) == (1520, 1)


@pytest.mark.parametrize("fields", [{}, {"calls": ["1C"]}, {"calls": ["P"] * 4}, {"contract": "Pass"}])
def test_without_a_contract_there_is_still_par(fields):
    deal = "N:AKQJT98765432... .AKQJT98765432.. ..AKQJT98765432. ...AKQJT98765432"

    analysis = analyse(AnalyseRequest(deal=deal, **fields))

    assert (analysis.played, analysis.costs, analysis.par.score_ns) == (None, (), 1510)


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"cards": ["SA"]}, "West does not hold SA"),
        ({"cards": ["HJ", "S2"]}, "North must follow suit"),
        ({"contract": "6NT"}, "the calls end in 7NT by South, not in 6NT by South"),
        ({"calls": [], "contract": "6NT"}, "needs a declarer"),
        ({"calls": [], "cards": ["HJ"]}, "cards need a contract"),
    ],
)
def test_a_board_that_contradicts_itself_is_refused(fields, cause):
    with pytest.raises(OvercallError, match=cause):
        analyse(AnalyseRequest(**SEVEN_NOTRUMP | fields))

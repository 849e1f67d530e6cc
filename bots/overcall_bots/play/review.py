"""The analysis of a hand record, which may lack the deal, the dealer or the vulnerability."""

from typing import NamedTuple

from overcall_bots.play.analysis import analyse
from overcall_bots.play.par import par
from overcall_protocol.formats import HandRecord
from overcall_protocol.rules import SEATS, Seat, Strain, Vulnerability
from overcall_protocol.wire.engine import AnalyseRequest, Analysis, Par


class Review(NamedTuple):
    """A record's analysis and par. Both are None without the deal; `par` also if it hangs on an unknown."""

    record: HandRecord
    analysis: Analysis | None = None
    par: Par | None = None


def review(record: HandRecord) -> Review:
    """As much as can be said of the board without a guess."""
    deal, contract = record.deal, record.played_contract
    if deal is None:
        return Review(record)
    analysis = analyse(
        AnalyseRequest(
            deal=deal,
            dealer=record.dealer or Seat.NORTH,
            vulnerable=record.vulnerable or Vulnerability.NONE,
            cards=record.cards,
            contract=str(contract) if contract else None,
            declarer=contract.declarer if contract else None,
        )
    )
    if record.vulnerable is None:
        return Review(record, analysis)
    if record.dealer is None:
        # The dealer seldom matters, and where it does not, par is known without it.
        table = {seat: tuple(analysis.table[seat][str(strain)] for strain in Strain) for seat in SEATS}
        if any(par(table, dealer, record.vulnerable) != analysis.par for dealer in SEATS):
            return Review(record, analysis)
    return Review(record, analysis, analysis.par)

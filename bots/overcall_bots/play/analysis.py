"""The double-dummy review of a board."""

from collections.abc import Iterator, Sequence

from overcall_bots.masks import layout_of
from overcall_bots.play.par import par
from overcall_bots.play.solver import card_values, solve_table
from overcall_protocol.errors import OvercallError
from overcall_protocol.rules import SEATS, Auction, Card, Contract, Deal, Play, Strain, score_ns
from overcall_protocol.wire.engine import AnalyseRequest, Analysis, CardCost, ContractAnalysis


def analyse(request: AnalyseRequest) -> Analysis:
    """The table and par and, if there is a contract, its result and the cost of each card so far.

    Raises OvercallError, before any solving, if the calls, contract and cards do not fit together.
    """
    contract = _contract(request)
    if contract is None and request.cards:
        raise OvercallError("cards need a contract: a finished auction, or `contract` and `declarer`")
    costs = tuple(card_costs(request.deal, contract, request.cards)) if contract else ()
    table = solve_table(request.deal)
    played = None
    if contract is not None:
        tricks = table[contract.declarer][contract.bid.strain]
        played = ContractAnalysis(
            contract=str(contract),
            declarer=contract.declarer,
            tricks=tricks,
            score_ns=score_ns(contract, request.vulnerable, tricks),
        )
    return Analysis(
        table={seat: {str(strain): table[seat][strain] for strain in Strain} for seat in SEATS},
        par=par(table, request.dealer, request.vulnerable),
        played=played,
        costs=costs,
    )


def card_costs(deal: Deal, contract: Contract, cards: Sequence[Card]) -> Iterator[CardCost]:
    """What each card gave away. Raises the IllegalActionError of the first illegal one, at the start."""
    plays = [Play.of(contract)]
    for card in cards:
        plays.append(plays[-1].after(card, deal[plays[-1].turn]))
    for play, card in zip(plays, cards, strict=False):
        legal = play.legal_cards(deal[play.turn])
        values = {card: 0}
        if len(legal) > 1:
            values = card_values(layout_of(deal, play.cards), contract.bid.strain, play.current)
        most = max(values.values())
        best = tuple(each for each in legal if values[each] == most)
        yield CardCost(seat=play.turn, card=card, cost=most - values[card], best=best)


def _contract(request: AnalyseRequest) -> Contract | None:
    auction = Auction.of(request.dealer, request.calls)
    stated = None
    passed_out = request.contract is not None and request.contract.strip().upper() in ("P", "PASS")
    if request.contract is not None and not passed_out:
        bid = auction.contract if auction.is_over else None
        declarer = request.declarer or (bid.declarer if bid else None)
        if declarer is None:
            raise OvercallError("contract needs a declarer when the auction does not give one")
        stated = Contract.parse(request.contract, declarer)
    if not auction.is_over:
        return stated
    if request.contract is not None and stated != auction.contract:
        raise OvercallError(f"the calls end in {_named(auction.contract)}, not in {_named(stated)}")
    return auction.contract


def _named(contract: Contract | None) -> str:
    return f"{contract} by {contract.declarer.full_name}" if contract else "a pass-out"

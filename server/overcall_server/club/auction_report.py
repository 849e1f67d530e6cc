"""The report on a finished board's auction: how bots bid it, and how often contracts make."""

import asyncio
from collections.abc import Iterator, Sequence
from statistics import fmean
from typing import Any

from overcall_protocol.rules import (
    PASS,
    Auction,
    Bid,
    Call,
    Contract,
    Deal,
    Seat,
    Side,
    Strain,
    parse_call,
    score_ns,
)
from overcall_protocol.wire import engine
from overcall_protocol.wire.practice import BotAuction, ContractOdds, Odds
from overcall_protocol.wire.views import CallView, FinishedBoard
from overcall_server.engines.advisor import Advisor
from overcall_server.refusals import RefusedError
from overcall_server.tables.machine.practice import SILENCE

# A job cannot be interrupted, so each solves few enough layouts to take about a second.
LAYOUTS_IN_A_JOB, MOST_LAYOUTS = 8, 48
_SHORTEST_FIT, _OTHERS_SHOWN = 7, 4
# A part-score is shown at the highest level that is this safe, and another contract only if it has this hope.
_SAFE, _WORTH_SHOWING = 2 / 3, 1 / 4
_GAME_LEVELS = dict(zip(Strain, (5, 5, 4, 4, 3), strict=True))


def turn_to_call(board: FinishedBoard, calls: Sequence[CallView]) -> dict[str, Any]:
    """The fields of a question to the bot whose turn it is after these calls. It is shown only its hand."""
    seat = board.dealer.after(len(calls))
    return {
        "dealer": board.dealer,
        "vulnerable": board.vulnerable,
        "calls": [made.call for made in calls],
        "systems": board.systems,
        "scoring": board.scoring,
        "seat": seat,
        "hand": Deal.parse(board.deal)[seat],
    }


async def bot_auction(board: FinishedBoard, advisor: Advisor, address: str) -> BotAuction:
    """Opponents who were silent stay so. Raises RefusedError."""
    auction, calls = Auction(board.dealer), list[CallView]()
    while not auction.is_over:
        seat = auction.turn
        call: Call = PASS
        meaning, by_bot = SILENCE, seat.side is not board.silent
        if by_bot:
            question = engine.DecideRequest(**turn_to_call(board, calls))
            decision = await advisor.study(question, engine.Decision, address)
            if decision.call is None or decision.call not in auction.legal_calls():
                raise RefusedError("engine_unavailable", "the bots gave no legal call")
            call, meaning = decision.call, engine.Meaning.model_validate(decision.model_dump())
        calls.append(CallView(seat=seat, call=str(call), by_bot=by_bot, meaning=meaning, words=None))
        auction = auction.after(call)
    contract = auction.contract
    return BotAuction(
        calls=tuple(calls), contract=str(contract or "Pass"), declarer=contract.declarer if contract else None
    )


async def odds(board: FinishedBoard, side: Side, layouts: int, advisor: Advisor, address: str) -> Odds:
    """The table's contract, the bots' and the best others, on at least so many layouts. Raises RefusedError.

    Asking for more layouts adds to those that were solved before.
    """
    deal, bots = Deal.parse(board.deal), await bot_auction(board, advisor, address)
    reached = {
        who: Contract.parse(each.contract, each.declarer)
        for who, each in (("table", board), ("bots", bots))
        if each.contract and each.declarer
    }
    ours = dict(_declarers(deal, side, [*reached.values()], [*board.calls, *bots.calls]))
    played = [
        *dict.fromkeys([*ours.items(), *((each.bid.strain, each.declarer) for each in reached.values())])
    ]
    fields = {
        "dealer": board.dealer,
        "vulnerable": board.vulnerable,
        "calls": [] if board.silent is side.other else [made.call for made in board.calls],
        "systems": board.systems,
        "side": side,
        "hands": [deal[seat] for seat in side.seats],
        "declarations": [{"strain": str(strain), "declarer": seat} for strain, seat in played],
        "count": LAYOUTS_IN_A_JOB,
    }
    questions = [
        engine.LayoutsRequest.model_validate(fields | {"seed": first})
        for first in range(0, layouts, LAYOUTS_IN_A_JOB)
    ]
    answers = await asyncio.gather(*(advisor.study(each, engine.LayoutTricks, address) for each in questions))
    tricks = {
        key: [won for each in answers for won in each.tricks[place]] for place, key in enumerate(played)
    }
    count = len(questions) * LAYOUTS_IN_A_JOB

    def judged(contract: Contract) -> ContractOdds:
        taken = tricks[contract.bid.strain, contract.declarer]
        mean = fmean(score_ns(contract, board.vulnerable, won) for won in taken)
        return ContractOdds.model_validate(
            {
                "contract": str(contract),
                "declarer": contract.declarer,
                "made": sum(won >= contract.bid.level + 6 for won in taken),
                "score": round(mean if side is Side.NS else -mean),
                "reached": [who for who, each in reached.items() if each == contract],
            }
        )

    bid = [*dict.fromkeys(reached.values())]
    others = [
        judged(each)
        for strain, seat in ours.items()
        for each in _contracts(strain, seat, tricks[strain, seat])
        if not any(_scores_alike(each, other) for other in bid)
    ]
    hopeful = [each for each in others if each.made >= _WORTH_SHOWING * count]
    best = sorted(hopeful, key=lambda each: -each.score)[:_OTHERS_SHOWN]
    listed = sorted([*map(judged, bid), *best], key=lambda each: -each.score)
    return Odds(side=side, layouts=count, contracts=tuple(listed))


def _declarers(
    deal: Deal, side: Side, reached: Sequence[Contract], calls: Sequence[CallView]
) -> Iterator[tuple[Strain, Seat]]:
    """Notrump and each fit, with who would play it: whoever did or bid it first, or else the better hand."""
    bids = [(parse_call(made.call), made.seat) for made in calls]
    named = [*((each.bid, each.declarer) for each in reached), *bids]
    for strain in Strain:
        suit = strain.trumps
        lengths = {seat: sum(card.suit is suit for card in deal[seat].cards) for seat in side.seats}
        if suit is None or sum(lengths.values()) >= _SHORTEST_FIT:
            first = (
                seat
                for bid, seat in named
                if isinstance(bid, Bid) and bid.strain is strain and seat.side is side
            )
            yield strain, next(first, max(side.seats, key=lambda seat: (lengths[seat], deal[seat].hcp)))


def _contracts(strain: Strain, declarer: Seat, taken: Sequence[int]) -> Iterator[Contract]:
    """A part-score, the game and the two slams."""
    game = _GAME_LEVELS[strain]
    safe = [level for level in range(1, game) if fmean(won >= level + 6 for won in taken) >= _SAFE]
    for level in (max(safe, default=1), game, 6, 7):
        yield Contract.parse(f"{level}{strain}", declarer)


def _scores_alike(one: Contract, other: Contract) -> bool:
    """Whether they are the same contract, or undoubled part-scores in one strain for one side."""
    strain = one.bid.strain
    partial = max(one.bid.level, other.bid.level) < _GAME_LEVELS[strain] and str(other) == str(other.bid)
    return one == other or (
        partial and other.bid.strain is strain and one.declarer.side is other.declarer.side
    )

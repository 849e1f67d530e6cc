"""One board at both tables of a match."""

from __future__ import annotations

import functools
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

from overcall_bots.arena.deals import MatchBoard
from overcall_bots.arena.players import EngineFaultError, Player
from overcall_bots.play.solver import declarer_tricks
from overcall_protocol.errors import OvercallError
from overcall_protocol.formats import CallNote
from overcall_protocol.rules import (
    Board,
    Call,
    Card,
    Contract,
    Deal,
    Game,
    Risk,
    Seat,
    Side,
    Strain,
    imps,
    score_ns,
)
from overcall_protocol.wire.engine import DecideRequest, Scoring, Systems


@dataclass(frozen=True, slots=True)
class TableResult:
    """`cards` is empty when the contract is scored double dummy. A pass-out has no contract or tricks."""

    calls: tuple[Call, ...]
    cards: tuple[Card, ...] = ()
    contract: Contract | None = None
    tricks: int = 0
    score_ns: int = 0
    punished_ns: int = 0
    """The score if every undoubled contract that fails is doubled."""
    notes: tuple[CallNote, ...] = ()
    """What each engine said of its calls."""

    @property
    def failed(self) -> bool:
        return self.contract is not None and self.tricks < self.contract.tricks_needed


@dataclass(frozen=True, slots=True)
class BoardResult:
    """The first player sits North-South in the open room, and East-West in the closed. IMPs are theirs."""

    board: Board
    deal: Deal
    open: TableResult
    closed: TableResult

    @property
    def imps(self) -> int:
        return imps(self.open.score_ns - self.closed.score_ns)

    @property
    def punished_imps(self) -> int:
        return imps(self.open.punished_ns - self.closed.punished_ns)

    @property
    def matchpoints(self) -> int:
        """The percentage of a top, in a field of these two tables."""
        return 50 + 50 * (
            (self.open.score_ns > self.closed.score_ns) - (self.open.score_ns < self.closed.score_ns)
        )


def play_board(
    board: MatchBoard, first: Player, second: Player, real_play: bool, scoring: Scoring = "imps"
) -> BoardResult:
    """Bid the board at both tables, and play it or solve it. Raises EngineFaultError."""

    @functools.cache
    def solved(strain: Strain, declarer: Seat) -> int:
        return board.table[declarer][strain] if board.table else declarer_tricks(board.deal, strain, declarer)

    def at_table(ns: Player, ew: Player) -> TableResult:
        game, notes = _run(Game.of(board.board, board.deal), ns, ew, real_play, scoring)
        return replace(_result(game, solved), notes=notes)

    return BoardResult(board.board, board.deal, at_table(first, second), at_table(second, first))


def request_for(game: Game, seat: Seat | None = None, **fields: Any) -> DecideRequest:
    """All that a seat may see of a game; by default, the seat that decides next."""
    seat = seat or game.decider
    assert seat is not None, "the board is over"
    return DecideRequest(
        seat=seat,
        dealer=game.board.dealer,
        vulnerable=game.board.vulnerable,
        hand=game.deal[seat],
        calls=game.auction.calls,
        dummy=game.deal[game.contract.dummy] if game.contract and game.cards else None,
        cards=game.cards,
        **fields,
    )


def _run(
    game: Game, ns: Player, ew: Player, real_play: bool, scoring: Scoring
) -> tuple[Game, tuple[CallNote, ...]]:
    systems, texts = Systems(ns=ns.system, ew=ew.system), {**ns.system_texts, **ew.system_texts}
    notes: list[CallNote] = []
    alerts_heard: dict[Side, dict[int, str]] = {side: {} for side in Side}
    while (seat := game.decider) is not None and (real_play or game.play is None):
        player, alerts = (ns if seat.side is Side.NS else ew).at(seat), alerts_heard[seat.side]
        request = request_for(
            game, systems=systems, system_texts=texts, alerts=alerts, level=player.level, scoring=scoring
        )
        try:
            decision = player.engine(request)
            if game.play is None and decision.call is not None:
                if decision.alert or decision.explanation:
                    notes.append(CallNote(len(request.calls), decision.alert, decision.explanation))
                if decision.alert:
                    alerts_heard[seat.side.other][len(request.calls)] = decision.explanation
                game = game.after_call(seat, decision.call)
            elif game.play is not None and decision.card is not None:
                game = game.after_card(seat, decision.card)
            else:
                raise EngineFaultError(f"its answer has no {'card' if game.play else 'call'}")
        except OvercallError as error:
            so_far = " ".join(map(str, (*request.calls, *request.cards)))
            raise EngineFaultError(
                f"{player.name} failed on board {game.board.number}: {error} ({seat.full_name} held "
                f"{request.hand}, {'after ' + so_far if so_far else 'as dealer'})"
            ) from None
    return game, tuple(notes)


def _result(game: Game, solved: Callable[[Strain, Seat], int]) -> TableResult:
    contract, vulnerable = game.contract, game.board.vulnerable
    if contract is None:
        return TableResult(game.auction.calls)
    tricks = solved(contract.bid.strain, contract.declarer) if game.tricks is None else game.tricks
    escaped = tricks < contract.tricks_needed and contract.risk is Risk.UNDOUBLED
    punished = replace(contract, risk=Risk.DOUBLED) if escaped else contract
    return TableResult(
        game.auction.calls,
        game.cards,
        contract,
        tricks,
        score_ns(contract, vulnerable, tricks),
        score_ns(punished, vulnerable, tricks),
    )

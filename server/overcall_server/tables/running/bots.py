"""A bot's turn. What the engine is sent comes from the same view that a person in the seat would get."""

import logging
import secrets
from collections.abc import Callable
from functools import partial
from typing import Any

from overcall_protocol.errors import OvercallError
from overcall_protocol.rules import ImpossibleClaimError, Seat
from overcall_protocol.wire import commands as cmd
from overcall_protocol.wire.engine import (
    ClaimAnswer,
    ClaimRequest,
    DecideRequest,
    Decision,
    Level,
    Meaning,
    OpenClaim,
)
from overcall_protocol.wire.seat_request import seat_request
from overcall_protocol.wire.views import BoardView
from overcall_server.engines.advisor import Advisor
from overcall_server.engines.effort import Move
from overcall_server.engines.process import EngineFailedError, EngineRefusedError
from overcall_server.engines.shares import Lane, Share
from overcall_server.logs import short_name
from overcall_server.store.database import StorageError
from overcall_server.tables.machine import moves, table_facts
from overcall_server.tables.machine.state import Table
from overcall_server.tables.machine.visibility import hands_shown_at
from overcall_server.tables.views.view import board_view

DEADLINES_MS: dict[Level, int] = {"fast": 1000, "strong": 3000}
_TOLD_REFUSALS = ("no_solver", "unknown_system")
log = logging.getLogger(__name__)


def seat_view(table: Table, role: Seat) -> BoardView:
    board = moves.live_board(table)
    seat = table.actor_for(role)
    return board_view(table, board, seat, board.visibility.public | hands_shown_at(table, board, seat))


def engine_fields(table: Table, role: Seat, level: Level) -> dict[str, Any]:
    """The fields that every question about this seat's hand has."""
    return seat_request(seat_view(table, role), role) | {
        "scoring": table.options.scoring,
        "level": level,
        "seed": secrets.randbits(31),
        "deadline_ms": DEADLINES_MS[level],
    }


async def bot_turn(
    table: Table, role: Seat, advisor: Advisor, is_awaited: Callable[[], bool] = lambda: False
) -> list[table_facts.TableFact]:
    """The facts of the bot's move. If the engines fail, only that is told, once. Raises StorageError.

    `is_awaited` says whether somebody at another table of its event is waiting for this one.
    """
    move = Move(lambda: _share(table, is_awaited()))
    failures: list[table_facts.TableFact] = []
    try:
        command, remarks = await _choose(table, role, advisor, move, failures)
        made, *consequences = moves.move(table, role, command)
        return [*failures, made.model_copy(update=remarks) if remarks else made, *consequences]
    except EngineRefusedError as error:
        reason = error.code if error.code in _TOLD_REFUSALS else error.reason
    except EngineFailedError as error:
        reason = error.reason
    except StorageError:
        raise
    except OvercallError:
        reason = "illegal"
    if table.stall:
        return []
    # The cause is left out, since it may name a card.
    log.warning("table %s waits for a bot that gives no move (%s)", short_name(table.id), reason)
    return [table_facts.BotFailed(seat=role, reason=reason)]


async def _choose(
    table: Table, role: Seat, advisor: Advisor, move: Move, failures: list[table_facts.TableFact]
) -> tuple[cmd.Move, dict[str, object]]:
    """A move, and the fields that a bot adds to its fact.

    If a plug-in engine fails, that is added to the `failures`, and our own is asked.
    """
    board = moves.live_board(table)
    asked = board.request.asked if board.request else None
    if isinstance(asked, table_facts.UndoAsked):
        return cmd.Answer(accept=True), {}
    kind = _kind(table, role)
    level: Level = "fast" if kind == "fast" else "strong"
    fields = engine_fields(table, role, level)
    if asked:
        hand = seat_view(table, role).hands.get(asked.seat)
        claim = OpenClaim.model_validate({"seat": asked.seat, "tricks": asked.tricks, "hand": hand})
        # A queue must not turn a good claim down, so this is given its whole time.
        verdict = await advisor.ask(ClaimRequest(**fields, claim=claim), ClaimAnswer, move.share())
        answer = cmd.Answer(accept=bool(verdict.accept))
        try:
            list(moves.move(table, role, answer))
        except ImpossibleClaimError:  # The engine's search may have run out of time.
            return cmd.Answer(accept=False), {"objection": "partner_objects"}
        return answer, {"objection": verdict.objection}
    if _may_offer_claim(table, role):
        offer = await advisor.ask_move(
            ClaimRequest(**fields), ClaimAnswer, move, partial(_check_offer, table, role)
        )
        if offer.tricks is not None:
            return cmd.MakeClaim(tricks=offer.tricks), {}
    request, check, decision = DecideRequest(**fields), partial(check_decision, table), None
    if kind != level:
        try:
            decision = await advisor.ask_plugin(kind, request, move.share(), check)
        except EngineFailedError as error:
            failures.append(table_facts.EngineFailed(seat=role, reason=error.reason))
            # The time that it wasted is no reason for our own bot to think less.
            move = Move(move.share)
    decision = decision or await advisor.ask_move(request, Decision, move, check)
    if board.game.play and decision.card:
        return cmd.PlayCard(card=decision.card), {}
    assert decision.call is not None
    meaning = Meaning(explanation=decision.explanation, alert=decision.alert, shows=decision.shows)
    return cmd.MakeCall(call=decision.call), {"by_bot": True, "meaning": meaning}


def check_decision(table: Table, decision: Decision) -> None:
    """Raises EngineFailedError unless this is a legal move for whoever is to make one."""
    game = moves.live_board(table).game
    if decision.call is None and decision.card is None:
        raise EngineFailedError("garbled", "the answer has no move")
    if not (
        decision.card in game.legal_cards() if game.play else decision.call in game.auction.legal_calls()
    ):
        raise EngineFailedError("illegal", "the move is not legal")


def _check_offer(table: Table, role: Seat, offer: ClaimAnswer) -> None:
    play = moves.live_board(table).game.play
    try:
        if play and offer.tricks is not None:
            play.check_claim(role, offer.tricks)
    except OvercallError:
        raise EngineFailedError("illegal", "the claim is not possible") from None


def _share(table: Table, is_awaited: bool) -> Share:
    """The account for a bot's time. It is a guest's and not the table's, so more tables gain nothing."""
    if people := table.attentive:
        return Share(Lane.PLAY, table.host if table.host and table.host in people else people[0])
    lane = Lane.AWAITED if is_awaited or table.present else Lane.BOTS
    return Share(lane, table.sitting.assigned.organiser if table.sitting else table.host or "")


def _kind(table: Table, role: Seat) -> str:
    """The kind of bot that plays this role. A stand-in plays a person's hand, so it is the strong one."""
    player = table.seats.get(role)
    return (player.bot or "strong") if player else "fast"


def _may_offer_claim(table: Table, role: Seat) -> bool:
    board = moves.live_board(table)
    play = board.game.play
    if play is None or not table.options.bots_claim or board.claim_refused or table.has_program:
        return False
    return role is play.contract.declarer and not play.current.cards and play.tricks_left > 1

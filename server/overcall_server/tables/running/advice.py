"""What the engines can tell a person at the table: the meanings of calls, and a hint."""

from functools import partial

from overcall_protocol.rules import OutOfTurnError
from overcall_protocol.wire.engine import (
    DecideRequest,
    Decision,
    ExplainRequest,
    Explanations,
    Reasoning,
    ReasonRequest,
)
from overcall_protocol.wire.frames import Advice, Meanings
from overcall_protocol.wire.views import Person
from overcall_server.engines.advisor import Advisor
from overcall_server.engines.process import EngineFailedError
from overcall_server.refusals import RefusedError
from overcall_server.tables.machine import moves, seating
from overcall_server.tables.machine.state import Table
from overcall_server.tables.running.bots import check_decision, engine_fields


async def explain(table: Table, person: Person, advisor: Advisor) -> Meanings:
    board = table.board
    if board is None:
        raise RefusedError("no_board", "no board has been dealt yet")
    printed, auction = board.game.board, board.game.auction
    request = ExplainRequest(
        dealer=printed.dealer, vulnerable=printed.vulnerable, calls=auction.calls, systems=board.systems
    )
    explained = await advisor.consult(request, Explanations, guest=person.id)
    # By the seat that was held, so that standing up for a moment does not lift the rule.
    seat = board.visibility.seat_held.get(person.id)
    hidden = seat.partner if seat and table.live_board and table.options.hide_partner_meanings else None
    return Meanings(
        calls=tuple(made.call for made in board.calls),
        meanings=tuple(
            None if made.seat is hidden and not made.by_bot else meaning
            for made, meaning in zip(board.calls, explained.meanings, strict=False)
        ),
        next={} if auction.turn is hidden and table.person_at(auction.turn) else explained.next,
    )


async def hint(table: Table, person: Person, advisor: Advisor) -> Advice:
    role, board = table.role_of(seating.own_seat(table, person)), moves.live_board(table)
    if not table.options.hints:
        raise RefusedError("hints_off", "the host has turned hints off")
    if board.request or board.game.decider is not role:
        raise OutOfTurnError("a hint is for your own turn to call or play")
    if choices := board.script and board.script.choices(board.game):
        move = {"card" if board.game.play else "call": choices[0]}
        return Advice.model_validate({**move, "step": board.step, "explanation": "The lesson's choice"})
    fields = engine_fields(table, role, "strong")
    if board.game.play:
        # The reason names its card, so one search gives both.
        reasoning = await advisor.consult(
            ReasonRequest(**fields),
            Reasoning,
            guest=person.id,
            check=lambda answer: check_decision(table, _card_of(answer)),
        )
        return Advice(card=_card_of(reasoning).card, step=board.step, reason=reasoning.reason)
    decision = await advisor.consult(
        DecideRequest(**fields), Decision, guest=person.id, check=partial(check_decision, table)
    )
    reasoning = await advisor.consult(ReasonRequest(**fields, call=decision.call), Reasoning, guest=person.id)
    return Advice(**dict(decision), step=board.step, reason=reasoning.reason)


def _card_of(reasoning: Reasoning) -> Decision:
    try:
        return Decision(card=reasoning.reason.get("card"))
    except ValueError:
        raise EngineFailedError("garbled", "the reason names no card") from None

"""Decisions about a private question to an opponent.

It is the event's fact, and not the table's, where partner would see a gap in the numbers of the updates.
"""

from collections.abc import Iterator, Mapping

from overcall_protocol.rules import DummyCannotActError
from overcall_protocol.wire import directing_commands as cmd
from overcall_protocol.wire.directing_views import Question
from overcall_protocol.wire.views import CallView
from overcall_server.duplicate import event_facts
from overcall_server.duplicate.actor import Actor
from overcall_server.duplicate.devices import require_device
from overcall_server.duplicate.state import Event
from overcall_server.refusals import RefusedError
from overcall_server.tables.machine.state import Table

MOST_QUESTIONS = 50
"""From one seat in a round."""


def questions_of(event: Event, player_id: str) -> tuple[Question, ...]:
    """Those from and to a player's seat."""
    slot = event.slot_of(player_id) if event.directing.questions else None
    asked = event.directing.questions.get(slot.table, ()) if slot else ()
    return tuple(each for each in asked if slot and slot.seat in (each.asker, each.asked))


def ask(
    event: Event, player: Actor, command: cmd.Ask, tables: Mapping[str, Table]
) -> Iterator[event_facts.EventFact]:
    require_device(event, player)
    slot = event.slot_of(player.id)
    assert slot is not None
    table = tables.get(event.tables[slot.table - 1])
    board = table.live_board if table and table.seat_of(player.id) is slot.seat else None
    if table is None or board is None or board.game.board.number != command.board:
        raise RefusedError("stale", f"you are not playing board {command.board}")
    if command.position >= len(board.calls) or board.calls[command.position].seat.side is slot.seat.side:
        raise RefusedError(
            "unknown_call", "that is not one of the opponents' calls, or it has been taken back"
        )
    if board.game.cards and board.game.contract and table.role_of(slot.seat) is board.game.contract.dummy:
        raise DummyCannotActError("dummy cannot ask a question during the play")
    made, own = board.calls[command.position], questions_of(event, player.id)
    same = (command.board, command.position, made.call, command.text, None)
    if any((each.board, each.position, each.call, each.text, each.answer) == same for each in own):
        return
    if (count := sum(each.asker is slot.seat for each in own)) >= MOST_QUESTIONS:
        raise RefusedError(
            "not_now", f"you have asked {MOST_QUESTIONS} questions in this round; call the director"
        )
    answer = _bots_answer(made) if made.by_bot or table.is_played_by_bot(made.seat) else None
    question = Question(
        # It counts only the asker's own, so it tells nothing of partner's.
        id=4 * count + slot.seat.number,
        board=command.board,
        position=command.position,
        call=made.call,
        asker=slot.seat,
        asked=made.seat,
        text="",
        answer=None,
        by_bot=answer is not None,
    )
    yield event_facts.Asked(
        table=slot.table, player=player.person, text=command.text, question=question, explanation=answer
    )


def _bots_answer(made: CallView) -> str:
    if not made.by_bot:
        said = made.words.explanation if made.words else ""
        return (
            said or "A bot is playing for the person who made that call, and does not know what they meant."
        )
    return (made.meaning.explanation if made.meaning else "") or "We have no agreement about that call."


def reply(event: Event, player: Actor, command: cmd.Reply) -> Iterator[event_facts.EventFact]:
    require_device(event, player)
    slot = event.slot_of(player.id)
    assert slot is not None
    if not any(
        (each.id, each.asked) == (command.question, slot.seat) for each in questions_of(event, player.id)
    ):
        raise RefusedError("not_yours", "you have not been asked that question in this round")
    yield event_facts.Replied(
        table=slot.table, player=player.person, question=command.question, text=command.text
    )

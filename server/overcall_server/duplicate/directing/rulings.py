"""Decisions on the rulings that need nothing done at a table: scores, penalties and more time."""

from collections.abc import Iterator
from math import ceil

from overcall_protocol.dealing.rulings import Adjustment, ExtraTime, Penalty
from overcall_protocol.wire import directing_commands as cmd
from overcall_protocol.wire.event_commands import AddTime
from overcall_server.duplicate import event_facts
from overcall_server.duplicate.actor import Actor
from overcall_server.duplicate.directing.calls import require_table
from overcall_server.duplicate.directing.knowledge import look_at
from overcall_server.duplicate.directing.signing import ruled, ruled_on
from overcall_server.duplicate.state import Event
from overcall_server.refusals import RefusedError


def require_board(event: Event, board: int, table: int) -> None:
    """Refuse any but a board that is revealed or in this round, and a table that plays it."""
    terms = event.public.terms
    if board not in terms.round_of:
        raise RefusedError("unknown_board", f"the event has no board {board}")
    if board not in event.public.results and not (event.stage == "round" and board in event.round.boards):
        raise RefusedError("not_revealed", f"board {board} is in a round that has not begun")
    if table > (tables := len(terms.pairings_on(board))):
        raise RefusedError("unknown_table", f"board {board} is played at tables 1 to {tables}")


def adjust(event: Event, director: Actor, command: cmd.Adjust) -> Iterator[event_facts.EventFact]:
    board, table = command.board, command.table
    require_board(event, board, table)
    yield from look_at(event, director, board, table)
    if command.score == event.directing.awards.get((board, table)):
        raise RefusedError("not_now", "that is the score already")
    draft = Adjustment(ruled_on(event), 1, board, table, command.score)
    yield ruled(event, "adjust", draft, director.person, command.reason)


def penalise(event: Event, director: Actor, command: cmd.Penalise) -> Iterator[event_facts.EventFact]:
    if command.entry > (entries := event.public.terms.entries):
        kind = "teams" if event.options.form == "teams" else "pairs"
        raise RefusedError("unknown_pair", f"the event's {kind} are numbered 1 to {entries}")
    draft = Penalty(ruled_on(event), 1, command.entry, round(100 * command.amount))
    yield ruled(event, "penalty", draft, director.person, command.reason)


def add_time(event: Event, director: Actor, command: AddTime) -> Iterator[event_facts.EventFact]:
    if command.table is None:
        yield event_facts.TimeAdded(seconds=command.seconds)
        return
    if event.stage != "round":
        raise RefusedError("not_now", "a table can be given more time only during a round")
    require_table(event, command.table)
    if event.is_time_up_at(command.table):
        raise RefusedError("time_up", f"time is up already at table {command.table}")
    draft = ExtraTime(ruled_on(event), 1, event.round_number, command.table, ceil(command.seconds))
    yield ruled(event, "extra_time", draft, director.person, command.reason)

"""What a table does by itself, and when.

The duties follow from the state alone, so a restart loses none. A duty's clock starts when it first
appears, and is thrown away when it no longer does.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import IntEnum, auto
from typing import NamedTuple

from overcall_protocol.rules import Seat
from overcall_server.tables.machine import lesson_table, programs, seating, table_facts
from overcall_server.tables.machine.dealer import Dealer
from overcall_server.tables.machine.event_table import change_over
from overcall_server.tables.machine.state import EventTable, LessonTable, Table, TableBoard, program_id


@dataclass(frozen=True, slots=True)
class Timeouts:
    """The seconds that the server waits for a commitment, for a seed, and for an absent host or bot."""

    commitment: float
    seed: float
    host: float


class Task(IntEnum):
    DEAL = auto()
    CLOSE_ROUND = auto()
    BOT_MOVE = auto()
    FILES_MOVE = auto()
    """A bot's move that a lesson's file gives, and so needs no engine."""
    STAND_IN = auto()
    PASS_HOST = auto()
    SETTLE_PROGRAM = auto()
    """Apart from the end of a board, which would otherwise be credited to a program that came after it."""
    SEAT_BOOKED = auto()
    """Apart from the end of a board, for the same reason."""
    GIVE_UP_BOARD = auto()
    """For a bot that stays silent after the round's time is up, which would hold up the whole event."""
    NOTE_ABSENCE = auto()
    """For somebody who is present but has no connection left, which only the runner can know."""
    SETTLE_DOUBT = auto()
    """For a write that was not confirmed. The runner asks the database before any duty, so this adds none."""


class Duty(NamedTuple):
    """A task that a table does by itself after `delay`. `occasion` tells it from the next of its kind."""

    task: Task
    delay: float
    occasion: object = None
    seat: Seat | None = None


def duties(table: Table, patience: Timeouts) -> Iterator[Duty]:
    if table.sitting and table.sitting.lesson:
        yield from _lesson_duties(table, table.sitting, table.sitting.lesson)
        return
    if table.sitting:
        yield from _sitting_duties(table, table.sitting, patience)
        return
    if table.programs and (seat := programs.unsettled_seat(table)):
        yield Duty(Task.SETTLE_PROGRAM, 0, program_id(seat) in table.present, seat)
    elif board := table.live_board:
        yield from _board_duties(table, board, table.options.pace_ms)
    elif table.booked:
        yield Duty(Task.SEAT_BOOKED, 0)
    elif dealing := table.dealing:
        delay = patience.seed if dealing.lock else patience.commitment
        yield Duty(Task.CLOSE_ROUND, delay, (dealing.set_id, dealing.lock is None))
    else:
        if (rest := _rest(table)) is not None:
            yield Duty(Task.DEAL, rest, table.tally.boards)
        yield from _stand_ins_between_boards(table)
    if table.host not in table.present and table.attentive:
        yield Duty(Task.PASS_HOST, patience.host, table.host)


def _sitting_duties(table: Table, sitting: EventTable, patience: Timeouts) -> Iterator[Duty]:
    """The duties of an event's table. Others are waiting, so it goes on whether or not anybody is there."""
    options, people = table.options, [seat for seat in table.seats if table.person_at(seat)]
    if sitting.paused:
        return
    if board := table.live_board:
        yield from _board_duties(table, board, options.pace_ms if people and not sitting.time_up else 0)
        if sitting.time_up and table.stall:
            yield Duty(Task.GIVE_UP_BOARD, patience.host, (board.id, board.step))
    elif not table.finished and all(each.pair for each in sitting.changeovers.values()):
        playing = [table.seats[seat].id for seat in people if seat not in table.away]
        if table.board is None or not people or (playing and table.ready.issuperset(playing)):
            yield Duty(Task.DEAL, 0, table.tally.boards)
        elif sitting.held:
            return  # The director may yet take back the board that has ended.
        elif options.rest_seconds is not None:
            yield Duty(Task.DEAL, options.rest_seconds, table.tally.boards)
        elif (limit := options.idle_seconds if table.attentive else options.away_seconds) is not None:
            yield Duty(Task.DEAL, limit, table.tally.boards)


def _lesson_duties(table: Table, sitting: EventTable, lesson: LessonTable) -> Iterator[Duty]:
    """Nobody else waits for a lesson's table, so it stands still for as long as its pupils do."""
    if sitting.halted or not any(map(table.person_at, table.seats)):
        return
    if board := table.live_board:
        yield from _board_duties(table, board, table.options.pace_ms)
    elif table.prepared:
        waiting = table.attentive or table.ready
        if table.board is None or (waiting and table.ready.issuperset(waiting) and not lesson.rules.together):
            yield Duty(Task.DEAL, 0, table.tally.boards)


def _board_duties(table: Table, board: TableBoard, pace_ms: int) -> Iterator[Duty]:
    occasion, options, awaited = (board.id, board.step), table.options, table.awaited
    bot_moves = False
    for role in awaited:
        seat = table.actor_for(role) if board.taker else role
        if not table.is_played_by_bot(seat):
            if seat in table.programs:
                continue  # Its connection keeps its clock.
            player_id = table.seats[seat].id
            limit = options.idle_seconds if player_id in table.present else options.away_seconds
            if table.sitting and table.sitting.held and player_id in table.present:
                continue
            # Somebody who plays alone with bots may take a week over a card.
            others_wait = (table.sitting and not table.lesson) or table.attentive not in ([], [player_id])
            if limit is not None and others_wait:
                yield Duty(Task.STAND_IN, limit, occasion, seat)
        elif not bot_moves:
            bot_moves = True
            is_in_file = board.script and not board.request and board.script.choices(board.game)
            yield Duty(Task.FILES_MOVE if is_in_file else Task.BOT_MOVE, pace_ms / 1000, occasion, role)


def ready_needed_from(table: Table) -> list[str]:
    """Whose `ready` brings the next board: the players', or else those of the spectators.

    Programs are the players only where no person has a seat, or they would play on without one who is away.
    """
    held = [seat for seat in table.seats if table.person_at(seat)]
    if held and all(seat in table.programs for seat in held):
        return list(map(program_id, held))
    return table.attentive or [person for person in table.present if table.seat_of(person) is None]


def _rest(table: Table) -> float | None:
    """The wait before the next board, or None while there is to be none."""
    followers = ready_needed_from(table)
    if table.finished or len(table.seats) < 4 or not followers:
        return None
    if table.board is None:
        return 0
    # A player who is reconnecting, as all are after a restart, gets the whole rest to come back in.
    players = [person.id for seat, person in table.seats.items() if not table.is_played_by_bot(seat)]
    if table.ready.issuperset(players if table.attentive else followers):
        return 0
    limits = [table.options.rest_seconds]
    if table.ready.issuperset(followers):
        limits.append(table.options.away_seconds)
    return min((limit for limit in limits if limit is not None), default=None)


def _stand_ins_between_boards(table: Table) -> Iterator[Duty]:
    """For each player who is there and keeps another, who has asked for the next board, waiting for it."""
    limit, players = table.options.idle_seconds, table.attentive
    if limit is None or table.board is None or table.finished or len(table.seats) < 4:
        return
    if table.ready.intersection(players):
        for player in set(players) - table.ready:
            yield Duty(Task.STAND_IN, limit, table.board.id, table.seat_of(player))


def perform(table: Table, duty: Duty, dealer: Dealer) -> Iterator[table_facts.TableFact]:
    """The facts of a duty that is due. A bot's move needs an engine, and comes from `bots`."""
    dealing = table.dealing
    if duty.task is Task.DEAL and table.lesson:
        yield from lesson_table.deal(table, table.lesson, dealer)
    elif duty.task is Task.FILES_MOVE and table.board:
        yield lesson_table.files_move(table.board)
    elif duty.task is Task.DEAL:
        yield from change_over(table)
        yield from dealer.deal(table)
    elif duty.task is Task.CLOSE_ROUND and dealing:
        yield from (dealer.start_or_void(dealing) if dealing.lock else dealer.lock(table, dealing))
    elif duty.task is Task.STAND_IN and duty.seat:
        reason = "idle" if table.seats[duty.seat].id in table.present else "away"
        yield table_facts.StoodIn(seat=duty.seat, reason=reason)
    elif duty.task is Task.SETTLE_PROGRAM and duty.seat:
        yield from programs.settle(table, duty.seat)
    elif duty.task is Task.SEAT_BOOKED:
        yield from seating.honour_bookings(table)
    elif duty.task is Task.GIVE_UP_BOARD and table.board:
        yield from dealer.end(table, table.board, abandoned="bots")
    elif duty.task is Task.PASS_HOST:
        yield table_facts.HostPassed(player=table.present[table.attentive[0]])
    elif duty.task is Task.NOTE_ABSENCE:
        yield table_facts.Disconnected(player=table.present[str(duty.occasion)])

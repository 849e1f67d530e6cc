"""From a person's command to the events that it causes, or to a refusal."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from overcall_protocol.wire import commands as cmd
from overcall_protocol.wire.views import Person
from overcall_server.refusals import RefusedError
from overcall_server.tables import events as ev
from overcall_server.tables import moves, programs, seating
from overcall_server.tables.dealer import Dealer, awaited_commitments, contribute
from overcall_server.tables.fold import fold
from overcall_server.tables.sitting import check_command
from overcall_server.tables.state import Table


@dataclass(frozen=True, slots=True)
class Change:
    """Events that are stored and shown together, and the table before and after them."""

    before: Table
    events: tuple[ev.Event, ...]
    after: Table

    @property
    def numbered(self) -> list[tuple[int, ev.Event]]:
        return list(enumerate(self.events, self.before.seq + 1))


def advance(table: Table, events: Iterable[ev.Event], dealer: Dealer) -> Change:
    """Apply these events, and those that follow from them without anybody's doing."""
    done: list[ev.Event] = []
    after, pending = table, list(events)
    while pending:
        for event in pending:
            after = fold(after, event)
        done += pending
        pending = list(_consequences(after, dealer))
    return Change(table, tuple(done), after)


def _consequences(table: Table, dealer: Dealer) -> Iterator[ev.Event]:
    board, dealing = table.live_board, table.dealing
    if board and board.game.is_over:
        yield from dealer.end(table, board)
    elif dealing and dealing.lock is None and not awaited_commitments(table, dealing):
        yield from dealer.lock(table, dealing)
    elif dealing and dealing.has_every_seed:
        yield from dealer.start_or_void(dealing)
    elif table.host is None and table.sitting is None and (heir := seating.heir(table)):
        yield ev.HostPassed(player=heir)


def decide(table: Table, person: Person, command: cmd.TableCommand, dealer: Dealer) -> Iterator[ev.Event]:
    """The events of a command from somebody who is at the table. Raises OvercallError."""
    if person.id not in table.present:
        raise RefusedError("no_table", "you are no longer at this table")
    if table.sitting:
        check_command(table, table.sitting, person, command)
    match command:
        case cmd.Move():
            seat = seating.own_seat(table, person)
            yield from seating.come_back(table, seat)
            yield from moves.move(table, table.role_of(seat), command)
        case cmd.Alert():
            yield from moves.alert(table, seating.own_seat(table, person), command)
        case cmd.Commit() | cmd.Seed():
            yield from contribute(table, person, command)
        case cmd.Chat():
            # The only spectator in an event is its organiser, whom a class needs to hear.
            aside = bool(table.live_board) and table.seat_of(person.id) is None and table.sitting is None
            yield ev.Chatted(player=person, text=command.text, aside=aside)
        case cmd.Ready():
            if table.live_board:
                raise RefusedError("not_now", "the board is not over yet")
            yield from seating.come_back(table, table.seat_of(person.id))
            if person.id not in table.ready:
                yield ev.Readied(player=person)
        case cmd.Sit():
            yield from seating.sit(table, person, command)
        case cmd.Stand():
            if not table.booking_of(person.id):
                seating.own_seat(table, person)
            yield from seating.vacate(table, person.id)
        case cmd.Leave():
            # In this order, they are never for a moment a spectator, who may be shown every hand.
            yield ev.Left(player=person)
            yield from seating.vacate(table, person.id)
        case cmd.StepAway():
            if (seat := seating.own_seat(table, person)) not in table.away:
                yield ev.StoodIn(seat=seat, reason="asked")
        case cmd.ComeBack():
            yield from seating.come_back(table, seating.own_seat(table, person))
        case cmd.SetSystem():
            yield from seating.set_system(table, person, command)
        case cmd.InviteProgram() | cmd.RemoveProgram():
            seating.require_host(table, person)
            yield from programs.manage(table, command)
        case cmd.Abandon():
            seating.require_host(table, person)
            yield from dealer.end(table, moves.live_board(table), abandoned="host")
        case _:
            assert isinstance(command, seating.HostCommand)
            yield from seating.manage(table, person, command)

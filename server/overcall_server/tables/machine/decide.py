"""From a person's command to the facts that it causes, or to a refusal."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from overcall_protocol.wire import commands as cmd
from overcall_protocol.wire.practice import DealAgain
from overcall_protocol.wire.views import Person
from overcall_server.refusals import RefusedError
from overcall_server.tables.machine import lesson_table, moves, practice, programs, seating, table_facts
from overcall_server.tables.machine.dealer import Dealer, awaited_commitments, contribute
from overcall_server.tables.machine.event_table import check_command
from overcall_server.tables.machine.fold import fold
from overcall_server.tables.machine.state import Table


@dataclass(frozen=True, slots=True)
class Change:
    """Facts that are stored and shown together, and the table before and after them."""

    before: Table
    facts: tuple[table_facts.TableFact, ...]
    after: Table

    @property
    def numbered(self) -> list[tuple[int, table_facts.TableFact]]:
        return list(enumerate(self.facts, self.before.seq + 1))


def advance(table: Table, facts: Iterable[table_facts.TableFact], dealer: Dealer) -> Change:
    """Apply these facts, and those that follow from them without anybody's doing."""
    done: list[table_facts.TableFact] = []
    after, pending = table, list(facts)
    while pending:
        for fact in pending:
            after = fold(after, fact)
        done += pending
        pending = list(_consequences(after, dealer))
    return Change(table, tuple(done), after)


def _consequences(table: Table, dealer: Dealer) -> Iterator[table_facts.TableFact]:
    board, dealing = table.live_board, table.dealing
    if board and board.is_done:
        yield from dealer.end(table, board)
    elif table.lesson:
        yield from lesson_table.consequences(table, table.lesson, dealer)
    elif board and board.silent and (passed := practice.silent_pass(table, board)):
        yield passed
    elif board and table.sitting and board.game.board.number in table.sitting.cancelled:
        yield from dealer.end(table, board, abandoned="cancelled")
    elif board and board.dispute:
        yield from moves.end_of_dispute(table)
    elif dealing and dealing.lock is None and not awaited_commitments(table, dealing):
        yield from dealer.lock(table, dealing)
    elif dealing and dealing.has_every_seed:
        yield from dealer.start_or_void(dealing)
    elif table.host is None and table.sitting is None and (heir := seating.heir(table)):
        yield table_facts.HostPassed(player=heir)


def decide(
    table: Table, person: Person, command: cmd.TableCommand, dealer: Dealer
) -> Iterator[table_facts.TableFact]:
    """The facts of a command from somebody who is at the table. Raises OvercallError."""
    if person.id not in table.present:
        raise RefusedError("no_table", "you are no longer at this table")
    person = table.present[person.id]
    if table.sitting:
        check_command(table, table.sitting, person, command)
    match command:
        case cmd.Move():
            seat = seating.own_seat(table, person)
            yield from seating.come_back(table, seat)
            if table.lesson:
                yield from lesson_table.move(table, person.id, table.role_of(seat), command)
            else:
                yield from moves.move(table, table.role_of(seat), command)
        case cmd.SkipPlay():
            seating.own_seat(table, person)
            yield from lesson_table.skip_play(table, command, dealer)
        case cmd.PlayOn():
            yield from moves.agree_to_play_on(table, seating.own_seat(table, person))
        case cmd.Alert():
            yield from moves.alert(table, seating.own_seat(table, person), command)
        case cmd.Commit() | cmd.Seed():
            yield from contribute(table, person, command)
        case cmd.Chat():
            # The only spectators in an event are its directors, whom a class needs to hear.
            aside = bool(table.live_board) and table.seat_of(person.id) is None and table.sitting is None
            yield table_facts.Chatted(player=person, text=command.text, aside=aside)
        case cmd.Ready():
            if table.live_board:
                raise RefusedError("not_now", "the board is not over yet")
            yield from seating.come_back(table, table.seat_of(person.id))
            if person.id not in table.ready:
                yield table_facts.Readied(player=person)
        case DealAgain():
            yield from practice.deal_again(table, person, command, dealer)
        case cmd.Sit():
            yield from seating.sit(table, person, command)
        case cmd.Stand():
            if not table.booking_of(person.id):
                seating.own_seat(table, person)
            yield from seating.vacate(table, person.id)
        case cmd.Leave():
            # In this order, they are never for a moment a spectator, who may be shown every hand.
            yield table_facts.Left(player=person)
            yield from seating.vacate(table, person.id)
        case cmd.StepAway():
            if (seat := seating.own_seat(table, person)) not in table.away:
                yield table_facts.StoodIn(seat=seat, reason="asked")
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

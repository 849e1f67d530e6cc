"""Decisions about Table Manager programs: which seats are open to them, and their coming and going.

A program is at its table as a person is, under the id of its seat. It is never host, gives no seed, and
cannot come back to a board that it has left.
"""

from collections.abc import Iterator, Mapping, Sequence
from typing import Literal

from overcall_protocol.rules import SEATS, Seat
from overcall_protocol.wire import commands as cmd
from overcall_protocol.wire.table_manager import team_as_sent
from overcall_protocol.wire.views import Person, Player, ProgramSeat
from overcall_protocol.wire.words import NAME_LIMIT, fitted
from overcall_server.refusals import RefusedError
from overcall_server.tables.machine import table_facts
from overcall_server.tables.machine.state import PROGRAM_IDS, Table, bot_for, program_id

Reason = Literal["disconnected", "stalled", "garbled", "illegal", "removed", "finished"]
Place = tuple[str, Seat]
"""A table's id, and a seat there."""


def manage(table: Table, command: cmd.InviteProgram | cmd.RemoveProgram) -> Iterator[table_facts.TableFact]:
    """The facts of a command that is known to come from the host."""
    seat = command.seat
    if isinstance(command, cmd.RemoveProgram):
        if seat not in table.programs:
            raise RefusedError("no_program", f"{seat.full_name} is not open to a program")
        yield from dismiss(table, seat, "removed")
        yield table_facts.ProgramRemoved(seat=seat)
        return
    if (person := table.person_at(seat)) and person.id not in PROGRAM_IDS:
        raise RefusedError("seat_taken", f"{seat.full_name} is taken by {person.name}")
    yield table_facts.ProgramInvited(seat=seat, settings=ProgramSeat.model_validate(dict(command)))


def unsettled_seat(table: Table) -> Seat | None:
    """A seat whose program has gone, or one whose program has come and can now be let in."""
    for seat in table.programs:
        is_here, is_seated = program_id(seat) in table.present, table.person_at(seat) is not None
        if is_seated > is_here or (is_here > is_seated and not (table.live_board or table.dealing)):
            return seat
    return None


def settle(table: Table, seat: Seat) -> Iterator[table_facts.TableFact]:
    """The facts for an `unsettled_seat`."""
    if program := table.present.get(program_id(seat)):
        yield table_facts.Sat(seat=seat, player=Player(id=program.id, name=program.name))
    else:
        yield from dismiss(table, seat, "disconnected")


def dismiss(table: Table, seat: Seat, reason: Reason, text: str = "") -> Iterator[table_facts.TableFact]:
    """Send a program away. The seat stays open to a program, which can have it again from the next board."""
    seated = table.person_at(seat) if table.seat_of(program_id(seat)) else None
    program = seated or table.present.get(program_id(seat))
    if program is None:
        return
    yield table_facts.ProgramLeft(
        seat=seat, player=Person(id=program.id, name=program.name), reason=reason, text=text
    )
    if seated is None:
        return
    yield table_facts.Stood(seat=seat, player=seated)
    # Until the first deal the table would rather wait for the program to try again.
    leaves_a_gap = reason not in ("removed", "finished") and (table.board or table.dealing)
    if bot := table.displaced.get(seat) or (bot_for(seat, "strong") if leaves_a_gap else None):
        yield table_facts.Sat(seat=seat, player=bot)


def shown_name(team: str) -> str:
    return fitted(team, NAME_LIMIT) or "Program"


def choose_seat(tables: Sequence[Table], held: Mapping[Place, str], name: str, wanted: Seat | None) -> Place:
    """Where a program goes, which can name only its team and a seat. Raises RefusedError.

    `tables` go from the oldest, and `held` has the name of each program that has a place already.
    """
    where = f"in {wanted.full_name}" if wanted else "in any seat"

    def some(places: list[tuple[Table, Seat]], otherwise: str) -> list[tuple[Table, Seat]]:
        if not places:
            raise RefusedError("not_invited", f"no table is waiting for the team {name} {where}; {otherwise}")
        return places

    def is_free(table: Table, seat: Seat) -> bool:
        return not ((table.id, seat) in held or program_id(seat) in table.present or table.person_at(seat))

    opened = [(table, seat) for table in tables for seat in SEATS if seat in table.programs]
    places = some(
        [(table, seat) for table, seat in opened if table.present and wanted in (seat, None)],
        "open a table in a browser, press Table, choose Outside program for the seat, and stay connected",
    )
    places = some(
        [(table, seat) for table, seat in places if not table.finished],
        "the table has played all its boards",
    )
    places = some([place for place in places if is_free(*place)], "another program is there")
    named = [(table, seat) for table, seat in places if _is_same(table.programs[seat].team, name)]
    places = some(
        named or [(table, seat) for table, seat in places if table.programs[seat].team is None],
        "the seat is kept for a team of another name",
    )
    if len({table.host for table, _ in places}) > 1:
        raise RefusedError(
            "not_invited",
            f"tables of several hosts are waiting for a program {where}; "
            "have yours open the seat to a team name that nobody else uses",
        )

    def misfit(seat: Seat) -> int:
        partner = held.get((first.id, seat.partner))
        return 1 if partner is None else 0 if _is_same(partner, name) else 2

    first = places[0][0]
    return first.id, min((seat for table, seat in places if table is first), key=misfit)


def _is_same(team: str | None, name: str) -> bool:
    """Whether a program's name is the team's, allowing for a program that can spell only in ASCII."""
    return team is not None and name.casefold() in (team.casefold(), team_as_sent(team).casefold())

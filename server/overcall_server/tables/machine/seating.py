"""Decisions about people: who is here, who sits where, and what the host may do."""

import re
from collections.abc import Iterator
from itertools import chain, count

from overcall_protocol.rules import SEATS, Seat
from overcall_protocol.wire import commands as cmd
from overcall_protocol.wire.engine import Systems
from overcall_protocol.wire.views import Options, Person, Player
from overcall_server.refusals import RefusedError
from overcall_server.tables.machine import table_facts
from overcall_server.tables.machine.event_table import check_arrival
from overcall_server.tables.machine.state import PROGRAM_IDS, Table, bot_for
from overcall_server.tables.machine.visibility import may_sit

HostCommand = (
    cmd.AddBot | cmd.SetLevel | cmd.RemoveBot | cmd.RemovePlayer | cmd.LetIn | cmd.PassHost | cmd.Configure
)


def open_table(host: Person, command: cmd.CreateTable) -> Iterator[table_facts.TableFact]:
    systems = Systems(ns=command.systems.ns, ew=command.systems.ew)
    yield table_facts.Opened(player=host, options=command.options.applied_to(Options()), systems=systems)
    for seat in SEATS:
        if seat is command.seat:
            yield table_facts.Sat(seat=seat, player=Player(id=host.id, name=host.name))
        elif command.bots:
            yield table_facts.Sat(seat=seat, player=bot_for(seat, command.bots))


def arrive(table: Table, person: Person) -> Iterator[table_facts.TableFact]:
    if person.id in table.banned:
        raise RefusedError("removed", "the host has removed you from this table")
    if table.sitting:
        check_arrival(table, table.sitting, person)
    elif person.id not in PROGRAM_IDS:  # A program bears its team's name, as its partner does.
        person = _told_apart(table, person)
    if table.present.get(person.id) != person:
        yield table_facts.Connected(player=person)
    # A client reconnects by itself, which does not mean that somebody who stepped away is back.
    if (seat := table.seat_of(person.id)) and table.away.get(seat) != "asked":
        yield from come_back(table, seat)


def _told_apart(table: Table, person: Person) -> Person:
    """The person as this table knows them: as `Pat (2)` if it had a Pat when they came."""
    known = {
        each.id: each.name
        for each in (*table.present.values(), *table.booked.values(), *table.seats.values())
    }
    own = known.pop(person.id, "")
    taken = {name.casefold() for name in known.values()}
    kept = [own] if re.fullmatch(rf"{re.escape(person.name)} \(\d+\)", own) else []
    names = chain(kept, [person.name], (f"{person.name} ({number})" for number in count(2)))
    return Person(id=person.id, name=next(name for name in names if name.casefold() not in taken))


def come_back(table: Table, seat: Seat | None) -> Iterator[table_facts.TableFact]:
    if seat and seat in table.away and not (table.sitting and table.sitting.time_up):
        yield table_facts.CameBack(seat=seat)


def own_seat(table: Table, person: Person) -> Seat:
    seat = table.seat_of(person.id)
    if seat is None:
        raise RefusedError("not_seated", "you have no seat at this table")
    return seat


def require_host(table: Table, person: Person) -> None:
    if table.host != person.id:
        raise RefusedError("not_host", "only the table's host can do that")


def vacate(table: Table, player_id: str) -> Iterator[table_facts.TableFact]:
    """Give up this person's seat, or their booking of one."""
    if seat := table.booking_of(player_id):
        yield table_facts.Unbooked(seat=seat, player=table.booked[seat])
    if seat := table.seat_of(player_id):
        yield table_facts.Stood(seat=seat, player=table.seats[seat])
        if bot := table.displaced.get(seat):
            yield table_facts.Sat(seat=seat, player=bot)


def open_seats(table: Table, player_id: str) -> tuple[Seat, ...]:
    """Where this person could sit, if need be in a bot's place."""
    if table.sitting:
        return ()
    seats = []
    for seat in SEATS:
        holder = table.seats.get(seat)
        yields = holder is None or (holder.bot and (table.options.bots_yield or table.host == player_id))
        if yields and not _is_kept_from(table, player_id, seat) and may_sit(table, player_id, seat):
            seats.append(seat)
    return tuple(seats)


def _is_kept_from(table: Table, player_id: str, seat: Seat) -> bool:
    """Whether the seat is for a program, or for another person. Whoever held its hand may still go back."""
    if seat in table.booked and table.booked[seat].id != player_id:
        return not (table.live_board and table.live_board.visibility.seat_held.get(player_id) is seat)
    return seat in table.programs


def _must_wait(table: Table, player_id: str) -> bool:
    """Whether a newcomer must wait for the next board, as they may be a player who wants another hand."""
    held = table.live_board.visibility.seat_held if table.live_board else {}
    return len(held) >= 2 and player_id not in held and player_id != table.host


def sit(table: Table, person: Person, command: cmd.Sit) -> Iterator[table_facts.TableFact]:
    current = table.seat_of(person.id)
    seat = (
        command.seat
        or current
        or table.booking_of(person.id)
        or _first_seat(table, person, command.replace_bot)
    )
    if seat is current:
        return
    holder = table.seats.get(seat)
    if holder and not holder.bot:
        raise _taken(table, seat)
    if seat in table.programs:
        raise RefusedError("seat_taken", f"the host is keeping {seat.full_name} for a program")
    if _is_kept_from(table, person.id, seat):
        raise RefusedError(
            "seat_taken", f"{table.booked[seat].name} has {seat.full_name} from the next board"
        )
    if holder and not command.replace_bot:
        raise RefusedError("seat_taken", f"a bot sits {seat.full_name}; set replace_bot to take its place")
    if holder and not table.options.bots_yield:
        require_host(table, person)
    if not may_sit(table, person.id, seat):
        raise RefusedError(
            "hand_seen",
            f"you have had another hand on this board, so you cannot sit {seat.full_name} until it ends",
        )
    if table.booking_of(person.id) is not seat:
        yield from vacate(table, person.id)
    if not _must_wait(table, person.id):
        yield _sat(seat, person)
    elif seat not in table.booked:
        yield table_facts.Booked(seat=seat, player=person)


def _sat(seat: Seat, person: Person) -> table_facts.TableFact:
    return table_facts.Sat(seat=seat, player=Player(id=person.id, name=person.name))


def honour_bookings(table: Table) -> Iterator[table_facts.TableFact]:
    """Between boards, seat those who booked. One who has gone would only hold up the next deal."""
    for seat, person in table.booked.items():
        yield (
            _sat(seat, person)
            if person.id in table.present
            else table_facts.Unbooked(seat=seat, player=person)
        )


def _let_in(table: Table, person: Person) -> Iterator[table_facts.TableFact]:
    if seat := table.booking_of(person.id):
        if not may_sit(table, person.id, seat):
            raise RefusedError("hand_seen", f"{person.name} has seen the other hands, and must wait")
        yield _sat(seat, person)
    elif not table.seat_of(person.id):
        raise RefusedError("not_now", f"{person.name} is not waiting for a seat")


def _first_seat(table: Table, person: Person, replace_bot: bool) -> Seat:
    seats = [seat for seat in SEATS if not _is_kept_from(table, person.id, seat)]
    empty = [seat for seat in seats if seat not in table.seats]
    wanted = empty + [seat for seat in seats if replace_bot and seat in table.seats and table.seats[seat].bot]
    if not wanted:
        raise RefusedError("table_full", "every seat is taken")
    return next((seat for seat in wanted if may_sit(table, person.id, seat)), wanted[0])


def _taken(table: Table, seat: Seat) -> RefusedError:
    return RefusedError("seat_taken", f"{seat.full_name} is taken by {table.seats[seat].name}")


def set_system(table: Table, person: Person, command: cmd.SetSystem) -> Iterator[table_facts.TableFact]:
    if table.seat_of(person.id) not in command.side.seats and table.host != person.id:
        raise RefusedError("not_yours", "only a partnership's players, or the host, can choose its system")
    if (table.systems.of(command.side), table.links.get(command.side)) != (command.system, command.link):
        yield table_facts.SystemSet(side=command.side, system=command.system, link=command.link)


def manage(table: Table, host: Person, command: HostCommand) -> Iterator[table_facts.TableFact]:
    require_host(table, host)
    match command:
        case cmd.AddBot(seat=seat):
            if seat in table.seats:
                raise _taken(table, seat)
            yield table_facts.Sat(seat=seat, player=bot_for(seat, command.level))
        case cmd.SetLevel(seat=seat):
            _bot_at(table, seat)
            yield table_facts.LevelSet(seat=seat, level=command.level)
        case cmd.RemoveBot(seat=seat):
            yield table_facts.Stood(seat=seat, player=_bot_at(table, seat))
        case cmd.RemovePlayer():
            guest = _other_person(table, host, command.player)
            yield table_facts.Removed(player=guest)
            yield from vacate(table, guest.id)
        case cmd.LetIn():
            yield from _let_in(table, _other_person(table, host, command.player))
        case cmd.PassHost():
            yield table_facts.HostPassed(player=_other_person(table, host, command.player))
        case cmd.Configure():
            yield table_facts.Configured(options=command.options.applied_to(table.options))


def _bot_at(table: Table, seat: Seat) -> Player:
    player = table.seats.get(seat)
    if player is None or player.bot is None:
        raise RefusedError("no_bot", f"no bot sits {seat.full_name}")
    return player


def _other_person(table: Table, host: Person, player_id: str) -> Person:
    seat = table.seat_of(player_id)
    found = table.person_at(seat) if seat else table.present.get(player_id)
    if found is None or found.id == host.id or found.id in PROGRAM_IDS:
        raise RefusedError("unknown_player", "that is not one of the other people at this table")
    return Person(id=found.id, name=found.name)


def heir(table: Table) -> Person | None:
    """Who gets the host's role once the host has left: a player if there is one, and best a connected one."""
    seated = [player for player in table.seats.values() if player.bot is None]
    people = [*(player for player in seated if player.id in table.present), *seated, *table.present.values()]
    people = [person for person in people if person.id not in PROGRAM_IDS]
    return Person(id=people[0].id, name=people[0].name) if people else None

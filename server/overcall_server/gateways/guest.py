"""One connection's guest: who it is, which table it has joined, and the reply to each command."""

import asyncio
import logging
from collections.abc import Callable, Iterator
from functools import partial
from typing import TypeGuard

from overcall_protocol.dealing import sha256_hex
from overcall_protocol.wire import commands as cmd
from overcall_protocol.wire.frames import Left, Ok, Upload, Welcome
from overcall_protocol.wire.reading import AnyCommand
from overcall_protocol.wire.views import Person
from overcall_server.addresses import Address
from overcall_server.club import archive
from overcall_server.club.club import Club
from overcall_server.gateways.event_follower import EventFollower, EventsCommand
from overcall_server.refusals import RefusedError
from overcall_server.store import accounts
from overcall_server.tables.hand_records import prepared_boards
from overcall_server.tables.machine import seating, table_facts
from overcall_server.tables.machine.decide import decide
from overcall_server.tables.machine.state import Table
from overcall_server.tables.running import advice
from overcall_server.tables.running.runner import Decision, Outcome, TableRunner

_NEED_THE_CLUB = frozenset((cmd.Prepare, cmd.SetSystem, cmd.AddBot, cmd.SetLevel, cmd.InviteProgram))
log = logging.getLogger(__name__)


def goes_straight_to_table(command: cmd.Command) -> TypeGuard[cmd.TableCommand]:
    """Whether the table has all that it needs to decide this, so that `Guest.submit` can take it."""
    return isinstance(command, cmd.TableCommand) and type(command) not in _NEED_THE_CLUB


class Guest:
    """Carries out one connection's commands. `send` takes the JSON of a frame, and never waits."""

    def __init__(self, club: Club, address: Address, send: Callable[[str], None]) -> None:
        self._club = club
        self._address = address
        self._send = send
        self._person: Person | None = None
        self._runner: TableRunner | None = None
        self._follower = EventFollower(club, address, send)

    @property
    def has_greeted(self) -> bool:
        return self._person is not None

    def show(self, update: str) -> None:
        self._send(update)

    def dismiss(self, frame: Left) -> None:
        self._runner = None
        self._send(frame.model_dump_json())

    def part(self) -> None:
        """Stop watching the table."""
        if self._runner:
            self._runner.part(self)
        self._runner = None

    def depart(self) -> None:
        """Stop watching the table and the event, since the connection has closed."""
        self.part()
        self._follower.part()
        person, self._person = self._person, None
        if person:
            self._club.limits.guests.leave(person.id)
            self._club.outages.listeners.discard(self._send)
            log.debug("guest %s has gone", person.id)

    def submit(self, command: cmd.TableCommand, done: Callable[[Outcome], None]) -> None:
        """Carry out a command that `goes_straight_to_table`, without the cost of a task."""
        try:
            person, runner = self._greeted(), self._table()
        except RefusedError as error:
            done(error)
        else:
            runner.submit(self._decision(person, command), _key(person, command), done)

    async def reply(self, command: AnyCommand) -> Ok | Welcome:
        """Carry out a command. Raises OvercallError, having changed nothing."""
        if isinstance(command, cmd.Hello):
            return await self._greet(command)
        person, club = self._greeted(), self._club
        if isinstance(command, EventsCommand):
            reply = await self._follower.reply(person, command, _key(person, command))
            # An organiser who may watch a table is taken there.
            return await self._join(person, command, reply.table, after=None) if reply.table else reply
        match command:
            case cmd.Prepare():
                return await self._prepare(person, command)
            case cmd.TableCommand():
                return await self._act(person, command)
            case cmd.Explain():
                return Ok(
                    id=command.id, explained=await advice.explain(self._table().table, person, club.advisor)
                )
            case cmd.Hint():
                return Ok(id=command.id, hint=await advice.hint(self._table().table, person, club.advisor))
            case cmd.Join():
                return await self._join(person, command, command.table, command.after)
            case cmd.CreateTable():
                table_id = await club.create_table(person, self._address, command, _key(person, command))
                return await self._join(person, command, table_id, after=None)
            case cmd.ListTables():
                tables = await archive.tables_of(club.database, person.id)
                tables += await archive.listed_tables(club.database)
                return Ok(id=command.id, tables=tuple({table.id: table for table in tables}.values()))
            case cmd.ListBoards():
                return Ok(
                    id=command.id,
                    boards=tuple(await archive.boards_of(club.database, person.id, command.before)),
                )
            case cmd.ListSystems():
                return Ok(id=command.id, systems=await club.systems.offered_to(person.id))
            case cmd.AddSystem():
                async with club.uploads.turn(person.id, self._address):
                    return Ok(id=command.id, systems=(await club.systems.add(person.id, command.content),))
            case cmd.RemoveSystem():
                await accounts.forget_system(club.database, person.id, command.system)
                return Ok(id=command.id)

    async def _greet(self, hello: cmd.Hello) -> Welcome:
        database, limits = self._club.database, self._club.limits
        if self._person:
            raise RefusedError("already_greeted", "this connection has already said hello")
        if hello.protocol != cmd.PROTOCOL:
            raise RefusedError("unsupported_protocol", f"this server speaks protocol {cmd.PROTOCOL}")
        if hello.token:
            person, token = await accounts.recognise(database, hello.token, hello.name), hello.token
            if person is None:
                raise RefusedError(
                    "unknown_token", "this server does not know that token; say hello with a name"
                )
        else:
            with limits.new_guests.spending(self._address.account):
                person, token = await accounts.register(database, hello.name or "Guest")
        tables = await archive.table_ids_of(database, person.id) if hello.token else []
        limits.guests.enter(person.id)
        self._person = person
        self._club.outages.listeners.add(self._send)
        log.debug("guest %s, %r, has come from %s", person.id, person.name, self._address)
        return Welcome(
            id=hello.id,
            protocol=cmd.PROTOCOL,
            player=person,
            token=token,
            public_key=self._club.public_key,
            tables=tuple(tables),
            bots=self._club.advisor.bots,
            tm_port=self._club.tm_port,
            status=self._club.outages.status,
        )

    def _greeted(self) -> Person:
        if self._person is None:
            raise RefusedError("hello_first", "send hello before anything else")
        return self._person

    def _table(self) -> TableRunner:
        if self._runner is None:
            raise RefusedError("no_table", "join or create a table first")
        return self._runner

    async def _join(self, person: Person, command: cmd.Command, table_id: str, after: int | None) -> Ok:
        runner = await self._club.table(table_id)
        if sitting := runner.table.sitting:
            # The event may have given this person a seat which the table has yet to hear of.
            await (await self._club.events.event(sitting.assigned.event)).direct(runner)
        table, people = runner.table, self._club.limits.people
        belongs = person.id in table.present or person.id == table.host or table.seat_of(person.id)
        # Those who are on their way in count too, or a crowd that came at once would all pass.
        newcomers_at = None if belongs else table_id
        if newcomers_at:
            people.check(len(table.present) + people.held_by(table_id), self._address)
        people.enter(newcomers_at)
        try:
            await runner.join(self, person, after, partial(self._move_to, runner))
        finally:
            people.leave(newcomers_at)
        return Ok(id=command.id, table=table_id)

    def _move_to(self, runner: TableRunner) -> None:
        """Switch tables. Call it before the new table's first update, so that no old one follows that."""
        if self._runner is not runner:
            self.part()
        self._runner = runner

    def _decision(self, person: Person, command: cmd.TableCommand) -> Decision:
        club = self._club

        def decision(table: Table) -> Iterator[table_facts.TableFact]:
            # Chat is counted only here, so that a remark which is sent twice counts once.
            if type(command) is cmd.Chat and club.database.available:
                club.limits.chat.take(person.id)
            return decide(table, person, command, club.services.dealer)

        return decision

    async def _act(self, person: Person, command: cmd.TableCommand) -> Ok:
        runner, key = self._table(), _key(person, command)
        if isinstance(command, cmd.SetSystem):
            command = await self._club.systems.with_pinned(command, "system")
        elif isinstance(command, cmd.AddBot | cmd.SetLevel):
            self._club.advisor.require_bot(command.level)
        elif isinstance(command, cmd.InviteProgram) and self._club.tm_port is None:
            raise RefusedError("programs_off", "this server was started without a Table Manager port")
        acted = await runner.act(self._decision(person, command), key)
        return Ok(id=command.id, repeat=None if acted else True)

    async def _prepare(self, person: Person, command: cmd.Prepare) -> Ok:
        runner = self._table()
        seating.require_host(runner.table, person)
        async with self._club.uploads.turn(person.id, self._address):
            boards, warnings = await asyncio.to_thread(prepared_boards, command.content)

        def prepare(table: Table) -> Iterator[table_facts.TableFact]:
            seating.require_host(table, person)
            yield table_facts.Prepared(boards=boards)

        acted = await runner.act(prepare, _key(person, command))
        upload = Upload(boards=len(boards), warnings=warnings)
        return Ok(id=command.id, repeat=None if acted else True, prepared=upload)


def _key(person: Person, command: cmd.Command) -> str | None:
    """The key that spots a resent command. It hashes all of it, so an id that is reused does no harm."""
    # A client that resends `leave` has had to join again to do so, and must leave again.
    if command.id is None or isinstance(command, cmd.Leave):
        return None
    return sha256_hex(person.id + command.model_dump_json())[:32]

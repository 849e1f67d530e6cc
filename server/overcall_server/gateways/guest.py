"""One connection's guest or member: who it is, which table it has joined, and the reply to each command."""

import asyncio
import logging
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from typing import TypeGuard

from sqlalchemy import Connection, Executable

from overcall_protocol.dealing import sha256_hex
from overcall_protocol.wire import commands as cmd
from overcall_protocol.wire import practice
from overcall_protocol.wire.club_commands import ClubCommand
from overcall_protocol.wire.club_views import ClubView, Membership
from overcall_protocol.wire.event_commands import JoinEvent, ListEvents
from overcall_protocol.wire.frames import Left, Ok, Upload, Welcome
from overcall_protocol.wire.reading import AnyCommand
from overcall_protocol.wire.views import Person
from overcall_server.addresses import Address
from overcall_server.club import archive
from overcall_server.club.club import Club
from overcall_server.duplicate import devices as event_devices
from overcall_server.duplicate.actor import Actor
from overcall_server.duplicate.runner import EventRunner
from overcall_server.duplicate.state import Event
from overcall_server.gateways import rights
from overcall_server.gateways.club_desk import ClubDesk
from overcall_server.gateways.event_follower import EventFollower, EventsCommand
from overcall_server.gateways.relay import Place
from overcall_server.members import club_settings, devices, register
from overcall_server.nodes.errors import relaying_instead
from overcall_server.refusals import RefusedError
from overcall_server.store import accounts
from overcall_server.store.database import StorageError
from overcall_server.tables.hand_records import prepared_boards
from overcall_server.tables.machine import seating, table_facts
from overcall_server.tables.machine.decide import decide
from overcall_server.tables.machine.state import Table
from overcall_server.tables.running import advice
from overcall_server.tables.running.runner import Decision, Outcome, TableRunner

_NEED_THE_CLUB = frozenset((cmd.Prepare, cmd.SetSystem, cmd.AddBot, cmd.SetLevel, cmd.InviteProgram))
_STRAIGHT_TO_THE_TABLE = frozenset(
    kind
    for kind, rule in rights.COMMANDS.items()
    if issubclass(kind, cmd.TableCommand) and rule.need == "nothing" and kind not in _NEED_THE_CLUB
)

log = logging.getLogger(__name__)


def goes_straight_to_table(command: cmd.Command) -> TypeGuard[cmd.TableCommand]:
    """Whether the table has all that it needs to decide this, so that `Guest.submit` can take it."""
    return type(command) in _STRAIGHT_TO_THE_TABLE


class Guest:
    """Carries out one connection's commands. `send` takes the JSON of a frame, and never waits."""

    def __init__(
        self, club: Club, address: Address, send: Callable[[str], None], hang_up: Callable[[], None]
    ) -> None:
        self._club = club
        self._address = address
        self._send = send
        self._hang_up = hang_up
        self._actor: Actor | None = None
        self._token = ""
        self._runner: TableRunner | None = None
        self._tables_event: EventRunner | None = None
        self._follower = EventFollower(club, address, send, lambda: self.on_arrival("event"))
        self.on_arrival: Callable[[Place], None] = lambda _: None
        """Is told when it goes to a table or an event, before the first frame from there."""

    @property
    def token(self) -> str:
        return self._token

    @property
    def ids_of_places(self) -> tuple[str, ...]:
        event = self._follower.runner
        return (*([self._runner.table.id] if self._runner else ()), *([event.event.id] if event else ()))

    @property
    def has_greeted(self) -> bool:
        return self._actor is not None

    @property
    def actor(self) -> Actor:
        if self._actor is None:
            raise RefusedError("hello_first", "send hello before anything else")
        return self._actor

    @property
    def events(self) -> tuple[Event, ...]:
        runners = self._follower.runner, self._tables_event if self._runner else None
        return tuple(runner.event for runner in runners if runner)

    def hang_up(self) -> None:
        # The reply to the command that has changed this connection's own rights goes first.
        asyncio.get_running_loop().call_soon(self._hang_up)

    def yield_cards(self, event: Event) -> None:
        sitting = self._runner.table.sitting if self._runner else None
        if (
            self._runner
            and sitting
            and sitting.assigned.event == event.id
            and event_devices.other_device(event, self.actor)
        ):
            left = Left(table=self._runner.table.id, reason="other_device")
            self.part()
            self.dismiss(left)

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

    def leave(self, place: Place) -> None:
        (self.part if place == "table" else self._follower.part)()

    def depart(self) -> None:
        """Stop watching the table and the event, since the connection has closed."""
        self.part()
        self._follower.part()
        if actor := self._actor:
            self._club.visitors.discard(self)
            self._club.limits.guests.leave(actor.id)
            self._club.outages.listeners.discard(self._send)
            log.debug("guest %s has gone", actor.id)
        self._actor = None

    def submit(self, command: cmd.TableCommand, done: Callable[[Outcome], None]) -> None:
        """Carry out a command that `goes_straight_to_table`, without the cost of a task."""
        try:
            person, runner = self.actor.person, self._table()
        except RefusedError as error:
            done(error)
        else:
            runner.submit(self._decision(person, command), _key(person, command), done)

    async def reply(self, command: AnyCommand) -> Ok | Welcome:
        """Carry out a command. Raises OvercallError, having changed nothing."""
        if isinstance(command, cmd.Hello):
            return await self._greet(command)
        await self._hold_to_rule(command)
        if self._club.cluster and isinstance(command, cmd.Join | JoinEvent):
            await self._club.cluster.ownership.require_lock()
        actor, person, club = self.actor, self.actor.person, self._club
        if isinstance(command, ClubCommand):
            return await ClubDesk(club, self._address, self._token).reply(
                actor, command, _key(person, command)
            )
        if isinstance(command, ListEvents):
            events = await archive.events_of(club.database, person.id)
            if (
                actor.role is None
                and any(event.schedule for event in events)
                and (await self._afresh()).access == "none"
            ):
                events = [event for event in events if not event.schedule]
            return Ok(id=command.id, events=tuple(events))
        if isinstance(command, EventsCommand):
            reply = await self._follower.reply(actor, command, _key(person, command))
            # A director who may watch a table is taken there.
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
            case practice.PlayAgain():
                table_id = await club.play_again(person, self._address, command, _key(person, command))
                return await self._join(person, command, table_id, after=None)
            case practice.OrderDeals():
                ordered = await club.orders.fill(person.id, self._address, command, self._send)
                return Ok(id=command.id, ordered=ordered)
            case practice.StopOrder():
                club.orders.stop(person.id)
                return Ok(id=command.id)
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

    async def _hold_to_rule(self, command: AnyCommand) -> None:
        rule = rights.rule_for(command, self.actor.id)
        if rule.need != "nothing" and await self._concerns_the_club(rule, command):
            rule.require(await self._afresh())

    async def _concerns_the_club(self, rule: rights.Rule, command: AnyCommand) -> bool:
        if rule.subject == "club":
            return True
        if isinstance(command, cmd.Join):
            sitting = (await self._club.table(command.table)).table.sitting
            return sitting is not None and (await self._club.events.event(sitting.assigned.event)).event.club
        if isinstance(command, practice.PlayAgain):
            event_id = await archive.event_of(self._club.database, command.board)
            return event_id is not None and (await self._club.events.state(event_id)).club
        if isinstance(command, JoinEvent):
            return (await self._club.events.event(command.event)).event.club
        return self._follower.followed.event.club

    async def _afresh(self) -> Actor:
        """The actor with the rights that the database gives now, which another process may have changed."""
        was = self.actor

        def read(connection: Connection) -> Actor | None:
            if was.device:
                return devices.at_device(connection, was.device.id)
            return _as_guest(was.person, club_settings.read(connection))

        actor = await self._club.database.read_plainly(read)
        if actor is None:
            self.hang_up()
            raise RefusedError("members_only", "this device has been signed out")
        if (actor.role, actor.access) != (was.role, was.access) and any(event.club for event in self.events):
            self.hang_up()
        self._actor = actor
        return actor

    async def _greet(self, hello: cmd.Hello) -> Welcome:
        database, limits = self._club.database, self._club.limits
        if self._actor:
            raise RefusedError("already_greeted", "this connection has already said hello")
        if hello.protocol != cmd.PROTOCOL:
            raise RefusedError("unsupported_protocol", f"this server speaks protocol {cmd.PROTOCOL}")
        settings, actor, membership, sighting = await database.read_plainly(
            partial(_standing, token=hello.token)
        )
        if actor and hello.token:
            # A member's name is the club's to change.
            person: Person | None = actor.person
            token = hello.token
            if sighting is not None:
                with suppress(StorageError):
                    await database.write(sighting)
        elif hello.token:
            person, token = await accounts.recognise(database, hello.token, hello.name), hello.token
            if person is None:
                raise RefusedError(
                    "unknown_token", "this server does not know that token; say hello with a name"
                )
        else:
            with limits.new_guests.spending(self._address.account):
                person, token = await accounts.register(database, hello.name or "Guest")
        assert person is not None
        tables = await archive.table_ids_of(database, person.id) if hello.token else []
        limits.guests.enter(person.id)
        self._actor, self._token = actor or _as_guest(person, settings), token
        self._club.visitors.add(self)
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
            club=settings,
            member=membership,
        )

    def _table(self) -> TableRunner:
        if self._runner is None:
            raise RefusedError("no_table", "join or create a table first")
        return self._runner

    async def _join(self, person: Person, command: cmd.Command, table_id: str, after: int | None) -> Ok:
        with relaying_instead(cmd.Join(id=command.id, table=table_id, after=after)):
            runner, event = await self._club.table(table_id), None
        if sitting := runner.table.sitting:
            event = await self._club.events.event(sitting.assigned.event)
            if any(event_devices.arrive(event.event, self.actor)):
                await event.act(partial(event_devices.arrive, actor=self.actor))
            # The event may have given this person a seat which the table has yet to hear of.
            await event.direct(runner)
        table, people = runner.table, self._club.limits.people
        belongs = person.id in table.present or person.id == table.host or table.seat_of(person.id)
        # Those who are on their way in count too, or a crowd that came at once would all pass.
        newcomers_at = None if belongs else table_id
        if newcomers_at:
            people.check(len(table.present) + people.held_by(table_id), self._address)
        people.enter(newcomers_at)
        try:
            await runner.join(self, person, after, partial(self._move_to, runner, event))
        finally:
            people.leave(newcomers_at)
        if event:  # Another device may have taken over while this one waited to be let in.
            self.yield_cards(event.event)
        return Ok(id=command.id, table=table_id)

    def _move_to(self, runner: TableRunner, event: EventRunner | None) -> None:
        """Switch tables. Call it before the new table's first update, so that no old one follows that."""
        if self._runner is not runner:
            self.part()
        self._runner, self._tables_event = runner, event
        self.on_arrival("table")
        if not self._club.runs(runner):  # It was handed over while this one waited to be let in.
            self.hang_up()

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


def _as_guest(person: Person, club: ClubView | None) -> Actor:
    return Actor(person, access=club.guests if club else "none")


def _standing(
    connection: Connection, token: str | None
) -> tuple[ClubView | None, Actor | None, Membership | None, Executable | None]:
    """The club's settings. For a member's token, also who that is, and any write that notes their visit."""
    settings = club_settings.read(connection)
    actor = devices.with_token(connection, token) if settings and token else None
    if actor is None or actor.role is None or actor.device is None:
        return settings, None, None, None
    earlier = tuple(register.ids_of(connection, actor.id)[1:])
    membership = Membership(role=actor.role, device=actor.device.id, earlier_ids=earlier)
    return settings, actor, membership, devices.sighting(connection, actor.device.id)


def _key(person: Person, command: cmd.Command) -> str | None:
    """The key that spots a resent command. It hashes all of it, so an id that is reused does no harm."""
    # A client that resends `leave` has had to join again to do so, and must leave again.
    if command.id is None or isinstance(command, cmd.Leave):
        return None
    return sha256_hex(person.id + command.model_dump_json())[:32]

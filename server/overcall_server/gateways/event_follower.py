"""One connection's part in duplicate events: which it follows, and the reply to each command about one."""

import asyncio
from collections.abc import Iterator
from contextlib import nullcontext, suppress

from overcall_protocol.wire import event_commands as cmd
from overcall_protocol.wire.frames import Ok, Upload
from overcall_protocol.wire.views import Person
from overcall_server.addresses import Address
from overcall_server.club import archive
from overcall_server.club.club import Club
from overcall_server.duplicate import entries, event_facts, results
from overcall_server.duplicate.decide import decide
from overcall_server.duplicate.followers import Send
from overcall_server.duplicate.legal import refusal
from overcall_server.duplicate.line_up import line_up
from overcall_server.duplicate.runner import Decision, EventRunner
from overcall_server.duplicate.state import Event
from overcall_server.refusals import RefusedError
from overcall_server.store.database import StorageError
from overcall_server.tables.hand_records import prepared_boards

EventsCommand = cmd.CreateEvent | cmd.JoinEvent | cmd.PartEvent | cmd.ListEvents | cmd.EventCommand

_MOST_FOLLOWERS = 1000


class EventFollower:
    def __init__(self, club: Club, address: Address, send: Send) -> None:
        self._club = club
        self._address = address
        self._send = send
        self._runner: EventRunner | None = None

    def part(self) -> None:
        if self._runner:
            self._runner.followers.discard(self._send)
        self._runner = None

    async def reply(self, person: Person, command: EventsCommand, key: str | None) -> Ok:
        """Carry out a command, once for its `key`. Raises OvercallError, having changed nothing."""
        club = self._club
        match command:
            case cmd.CreateEvent():
                return await self._follow(
                    person, command.id, await club.create_event(person, self._address, command, key)
                )
            case cmd.JoinEvent():
                return await self._follow(person, command.id, command.event)
            case cmd.PartEvent():
                self.part()
                return Ok(id=command.id)
            case cmd.ListEvents():
                return Ok(id=command.id, events=tuple(await archive.events_of(club.database, person.id)))
            case cmd.GetTraveller():
                return Ok(id=command.id, traveller=results.traveller(self._followed().event, command.board))
            case cmd.GetCard():
                return Ok(id=command.id, card=results.score_card(self._followed().event, command.pair))
            case cmd.GetRecords():
                transcript = results.board_transcript(self._followed().event, command.board, club.public_key)
                return Ok(id=command.id, transcript=transcript)
            case cmd.PrepareEvent():
                return await self._prepare(person, command, key)
            case cmd.Watch():
                return await self._watch(person, command)
            case _:
                return await self._act(person, command, key)

    def _followed(self) -> EventRunner:
        if self._runner is None:
            raise RefusedError("no_event", "join or create an event first")
        return self._runner

    async def _follow(self, person: Person, command_id: str | int | None, event_id: str) -> Ok:
        runner = await self._club.events.event(event_id)
        event = runner.event
        belongs = person.id in event.members
        if len(runner.followers) >= _MOST_FOLLOWERS and not belongs:
            raise RefusedError("event_full", "too many people are following this event")
        if any(entries.rename(event, person)):
            await self._change(runner, person, lambda now: entries.rename(now, person), None)
        self.part()
        self._runner = runner
        runner.followers.add(self._send, person.id)
        return Ok(id=command_id, event=event_id)

    async def _act(self, person: Person, command: cmd.EventCommand, key: str | None) -> Ok:
        club, runner = self._club, self._followed()
        command = await self._resolved(command)
        starts = isinstance(command, cmd.StartEvent) and not refusal(runner.event, person.id, cmd.StartEvent)
        tables = line_up(runner.event).plan.tables if starts else 0

        def decision(event: Event) -> Iterator[event_facts.EventFact]:
            return decide(event, person, command, club.events.dealer)

        with club.opening_tables(person, self._address, tables) if tables else nullcontext():
            if isinstance(command, cmd.EventCommit | cmd.EventSeed):
                acted = await runner.act(decision, key)
            else:
                acted = await self._change(runner, person, decision, key)
        if isinstance(command, cmd.OrganiserCommand | cmd.DropOut) and runner.event.stage == "round":
            # The command is stored, and the event will bring its tables into line as soon as it can.
            with suppress(StorageError):
                await runner.direct_tables()
        runner.followers.refresh(self._send)
        return Ok(id=command.id, repeat=None if acted else True)

    async def _change(self, runner: EventRunner, person: Person, decision: Decision, key: str | None) -> bool:
        """Change the event, within the limit on chat, since each change goes to all who follow it."""
        with self._club.limits.chat.spending(person.id):
            return await runner.act(decision, key)

    async def _resolved(self, command: cmd.EventCommand) -> cmd.EventCommand:
        """The command with its system pinned. Raises RefusedError for a system or a bot that is not here."""
        systems = self._club.systems
        if isinstance(command, cmd.Wishes):
            return await systems.with_pinned(command, "system")
        if isinstance(command, cmd.ConfigureEvent):
            self._club.advisor.require_bot(command.options.bots)
            options = await systems.with_pinned(command.options, "system", "allowed_systems")
            return command.model_copy(update={"options": options})
        if isinstance(command, cmd.Substitute):
            self._club.advisor.require_bot(command.level)
        return command

    async def _prepare(self, person: Person, command: cmd.PrepareEvent, key: str | None) -> Ok:
        runner = self._followed()

        def check(event: Event) -> None:
            if refused := refusal(event, person.id, cmd.PrepareEvent):
                raise refused

        check(runner.event)
        async with self._club.uploads.turn(person.id, self._address):
            boards, warnings = await asyncio.to_thread(prepared_boards, command.content)
        prepared, changes = entries.prepare(boards)

        def prepare(event: Event) -> Iterator[event_facts.EventFact]:
            check(event)
            yield prepared

        acted = await runner.act(prepare, key)
        runner.followers.refresh(self._send)
        upload = Upload(boards=len(prepared.boards), warnings=warnings + changes)
        return Ok(id=command.id, repeat=None if acted else True, prepared=upload)

    async def _watch(self, person: Person, command: cmd.Watch) -> Ok:
        runner, table_id = self._followed(), ""

        def decision(event: Event) -> Iterator[event_facts.EventFact]:
            nonlocal table_id
            yield from decide(event, person, command, self._club.events.dealer)
            table_id = event.tables[command.table - 1]

        await runner.act(decision)
        runner.followers.refresh(self._send)
        return Ok(id=command.id, table=table_id)

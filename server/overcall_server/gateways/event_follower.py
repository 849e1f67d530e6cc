"""One connection's part in duplicate events: which it follows, and the reply to each command about one."""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import nullcontext, suppress
from functools import partial

from overcall_protocol.wire import directing_commands as directing
from overcall_protocol.wire import event_commands as cmd
from overcall_protocol.wire import lesson_commands as lesson
from overcall_protocol.wire.frames import Ok, Upload
from overcall_server.addresses import Address
from overcall_server.club.club import Club
from overcall_server.duplicate import entries, event_facts, results
from overcall_server.duplicate.actor import Actor, Circumstances
from overcall_server.duplicate.decide import credited, decide
from overcall_server.duplicate.legal import refusal
from overcall_server.duplicate.lessons.views import lesson_board
from overcall_server.duplicate.line_up import line_up
from overcall_server.duplicate.runner import Decision, EventRunner
from overcall_server.duplicate.screens import Send
from overcall_server.duplicate.state import Event
from overcall_server.members import register
from overcall_server.nodes.errors import relaying_instead
from overcall_server.refusals import RefusedError
from overcall_server.store.database import StorageError
from overcall_server.tables.hand_records import Use, prepared_boards

EventsCommand = cmd.CreateEvent | cmd.JoinEvent | cmd.PartEvent | lesson.ListLessons | cmd.EventCommand

_MOST_FOLLOWERS = 1000
_FELT_AT_TABLES = (
    *(cmd.OrganiserCommand, cmd.DropOut, cmd.Enter),
    *(directing.CallDirector, directing.CancelCall, directing.PlayLate),
)


class EventFollower:
    def __init__(self, club: Club, address: Address, send: Send, on_arrival: Callable[[], None]) -> None:
        self._on_arrival = on_arrival
        self._club = club
        self._address = address
        self._send = send
        self.runner: EventRunner | None = None

    def part(self) -> None:
        if self.runner:
            self.runner.followers.discard(self._send)
            self.runner.wake()
        self.runner = None

    async def reply(self, actor: Actor, command: EventsCommand, key: str | None) -> Ok:
        """Carry out a command, once for its `key`. Raises OvercallError, having changed nothing."""
        club = self._club
        match command:
            case cmd.CreateEvent():
                return await self._follow(
                    actor, command.id, await club.create_event(actor.person, self._address, command, key)
                )
            case cmd.JoinEvent():
                return await self._follow(actor, command.id, command.event)
            case cmd.PartEvent():
                self.part()
                return Ok(id=command.id)
            case cmd.ListContacts():
                entrants = partial(register.among, ids=list(self._open_to(actor, cmd.ListContacts).entrants))
                return Ok(id=command.id, members=tuple(await club.database.read_plainly(entrants)))
            case cmd.RepeatSettings():
                await club.scheduler.repeat_settings(actor, self._open_to(actor, cmd.RepeatSettings))
                return Ok(id=command.id)
            case cmd.GetTraveller():
                return Ok(id=command.id, traveller=results.traveller(self.followed.event, command.board))
            case cmd.GetCard():
                return Ok(id=command.id, card=results.score_card(self.followed.event, command.pair))
            case cmd.GetRecords():
                transcript = results.board_transcript(self.followed.event, command.board, club.public_key)
                return Ok(id=command.id, transcript=transcript)
            case cmd.PrepareEvent():
                return await self._prepare(actor, command, key)
            case cmd.Watch():
                return await self._watch(actor, command)
            case lesson.ListLessons():
                return Ok(id=command.id, events=await club.lessons.kept_by(actor.id))
            case lesson.GetLessonResults():
                event = self._open_to(actor, lesson.GetLessonResults)
                return Ok(id=command.id, lesson_results=await club.lessons.results(event, actor))
            case lesson.GetLessonBoard():
                event = self._open_to(actor, lesson.GetLessonBoard)
                return Ok(id=command.id, lesson_board=lesson_board(event, command.board))
            case lesson.KeepLesson() | lesson.TeachLesson():
                event = self._open_to(actor, type(command))
                return Ok(
                    id=command.id,
                    event=await club.copy_lesson(event, actor.person, self._address, command, key),
                )
            case _:
                return await self._act(actor, command, key)

    @property
    def followed(self) -> EventRunner:
        if self.runner is None:
            raise RefusedError("no_event", "join or create an event first")
        return self.runner

    def _open_to(self, actor: Actor, kind: type[cmd.EventCommand]) -> Event:
        """The event, unless it refuses such a command."""
        if refused := refusal(event := self.followed.event, actor, kind):
            raise refused
        return event

    async def _follow(self, actor: Actor, command_id: str | int | None, event_id: str) -> Ok:
        with relaying_instead(cmd.JoinEvent(id=command_id, event=event_id)):
            runner = await self._club.events.event(event_id)
        event = runner.event
        belongs = actor.id in event.participants
        if len(runner.followers) >= _MOST_FOLLOWERS and not belongs:
            raise RefusedError("event_full", "too many people are following this event")
        if any(entries.rename(event, actor.person)):
            await self._change(runner, actor, lambda now: entries.rename(now, actor.person), None)
        if event.is_homework and actor.role:
            await self._club.lessons.follow_teacher(runner, actor.person)
        if self._club.events.runners.peek(event_id) is not runner:  # It was handed over meanwhile.
            raise StorageError
        self.part()
        self.runner = runner
        self._on_arrival()
        runner.followers.add(self._send, actor)
        runner.wake()
        return Ok(id=command_id, event=event_id)

    async def _act(self, actor: Actor, command: cmd.EventCommand, key: str | None) -> Ok:
        club, runner = self._club, self.followed
        command = await self._resolved(command)
        known = await self._circumstances(runner, actor, command)
        tables = _tables_opened_by(runner.event, actor, command)
        orders: set[int] = set()

        def decision(event: Event) -> Iterator[event_facts.EventFact]:
            for fact in decide(event, actor, command, club.events.dealer, known):
                if isinstance(fact, event_facts.Ordered):
                    orders.add(fact.order.number)
                yield fact

        with club.opening_tables(actor.person, self._address, tables) if tables else nullcontext():
            if isinstance(command, cmd.EventCommit | cmd.EventSeed):
                acted = await runner.act(decision, key)
            else:
                acted = await self._change(runner, actor, decision, key)
        for visitor in club.visitors.of(actor.id) if isinstance(command, cmd.UseDevice) else ():
            visitor.yield_cards(runner.event)
        if isinstance(command, _FELT_AT_TABLES) and runner.event.stage == "round":
            # The command is stored, and the event will bring its tables into line as soon as it can.
            with suppress(StorageError):
                await (runner.keep_in_step() if orders else runner.direct_tables())
        runner.followers.refresh(self._send, actor)
        if orders & runner.event.directing.lapsed:
            raise RefusedError("stale", "the table moved on before it could do that; look at it again")
        return Ok(id=command.id, repeat=None if acted else True)

    async def _change(self, runner: EventRunner, actor: Actor, decision: Decision, key: str | None) -> bool:
        """Change the event, within the limit on chat, since each change goes to all who follow it."""
        with self._club.limits.chat.spending(actor.id):
            return await runner.act(decision, key)

    async def _circumstances(
        self, runner: EventRunner, actor: Actor, command: cmd.EventCommand
    ) -> Circumstances:
        named = {getattr(command, field, None) for field in ("player", "partner")}
        members, starts_at = {}, None
        if runner.event.club and actor.role and (ids := [each for each in named if each]):
            members = await self._club.database.read_plainly(partial(register.actors, ids=ids))
        if isinstance(command, cmd.RescheduleEvent) and command.at:
            self._open_to(actor, cmd.RescheduleEvent)
            starts_at = await self._club.scheduler.moment_of(command.at)
        tables = runner.followers.screens.tables
        unseen = len(runner.event.tables) - len(tables) - len(runner.event.lost_tables)
        if runner.event.stage == "round" and unseen > 0 and not runner.event.is_lesson:
            await runner.direct_tables()
        return Circumstances(members, runner.followers.ids, starts_at, tables)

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

    async def _prepare(self, actor: Actor, command: cmd.PrepareEvent, key: str | None) -> Ok:
        runner = self.followed
        use: Use = "lesson" if self._open_to(actor, cmd.PrepareEvent).is_lesson else "event"
        async with self._club.uploads.turn(actor.id, self._address):
            boards, warnings = await asyncio.to_thread(prepared_boards, command.content, use)
        prepared, changes = entries.prepare(boards)

        def prepare(event: Event) -> Iterator[event_facts.EventFact]:
            self._open_to(actor, cmd.PrepareEvent)
            return credited(event, actor.person, [prepared])

        acted = await runner.act(prepare, key)
        runner.followers.refresh(self._send, actor)
        upload = Upload(boards=len(prepared.boards), warnings=warnings + changes)
        return Ok(id=command.id, repeat=None if acted else True, prepared=upload)

    async def _watch(self, actor: Actor, command: cmd.Watch) -> Ok:
        runner, table_id = self.followed, ""

        def decision(event: Event) -> Iterator[event_facts.EventFact]:
            nonlocal table_id
            yield from decide(event, actor, command, self._club.events.dealer, Circumstances())
            table_id = event.tables[command.table - 1]

        await runner.act(decision)
        runner.followers.refresh(self._send, actor)
        return Ok(id=command.id, table=table_id)


def _tables_opened_by(event: Event, actor: Actor, command: cmd.EventCommand) -> int:
    """How many tables a command is charged for. In a lesson that is under way, a new pupil brings one."""
    if isinstance(command, cmd.StartEvent) and not refusal(event, actor, cmd.StartEvent):
        return line_up(event).plan.tables
    is_new = actor.id not in event.classroom.seats and actor.id not in event.classroom.left
    return int(isinstance(command, cmd.Enter) and event.is_lesson and event.stage == "round" and is_new)

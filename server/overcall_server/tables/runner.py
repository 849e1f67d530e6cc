"""The task that runs one table: take a job, decide, store, and only then show."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Iterable
from dataclasses import dataclass
from typing import Any, Protocol, TypeVar

from overcall_protocol.errors import OvercallError
from overcall_protocol.wire.frames import Frame, Left, Update
from overcall_protocol.wire.views import Person
from overcall_server.engines.advisor import Advisor
from overcall_server.store import journal
from overcall_server.store.database import Database, StorageError
from overcall_server.tables import events as ev
from overcall_server.tables import seating
from overcall_server.tables.bots import bot_turn
from overcall_server.tables.catch_up import missed_events
from overcall_server.tables.dealer import Dealer
from overcall_server.tables.decide import advance
from overcall_server.tables.duties import Duty, Patience, Task, duties, perform
from overcall_server.tables.notices import notices
from overcall_server.tables.state import Table
from overcall_server.tables.view import table_view

_T = TypeVar("_T")
_RETRY_SECONDS = 1.0
log = logging.getLogger(__name__)


class Watcher(Protocol):
    """A connection that has joined a table."""

    def send(self, frame: Frame) -> None:
        """Queue a frame, without ever waiting."""

    def dismiss(self, frame: Left) -> None:
        """Queue the last frame from this table."""


@dataclass(frozen=True, slots=True)
class Services:
    """What all the tables of a server share."""

    database: Database
    advisor: Advisor
    dealer: Dealer
    patience: Patience
    onlookers: tuple[Callable[[Table, journal.Numbered], None], ...] = ()
    """Each is told of every table's committed events, and must neither wait nor raise."""


class TableRunner:
    """Does one job at a time, in its own task, so that a caller who goes away cannot cut one short."""

    def __init__(self, table: Table, recent_commands: dict[str, int], services: Services) -> None:
        self.table = table
        self._recent_commands = recent_commands
        self._services = services
        self._watchers: dict[Watcher, Person] = {}
        self._clocks: dict[Duty, asyncio.Task[None]] = {}
        self._jobs: asyncio.Queue[tuple[Callable[[], Awaitable[Any]], asyncio.Future[Any]]] = asyncio.Queue()
        self._open_jobs = 0
        self._in_doubt = False
        self._worker = asyncio.create_task(self._work())

    @property
    def is_idle(self) -> bool:
        """Whether the table could leave memory, and be loaded again, without anybody noticing."""
        return not (self._watchers or self._clocks or self._open_jobs)

    async def reopen(self) -> None:
        """Take up a table that was loaded from the database."""
        table = self.table
        await self.act(lambda _: [ev.Reopened()] if table.present or table.dealing else [])

    async def join(self, watcher: Watcher, person: Person, after: int | None) -> None:
        """Send the watcher what it has missed, and then every update. Raises OvercallError."""

        async def job() -> None:
            arrival = list(seating.arrive(self.table, person))
            missed, snapshot = await missed_events(self._services.database, self.table, after)
            self._watchers.pop(watcher, None)
            missed += await self._commit(arrival)
            self._watchers[watcher] = person
            watcher.send(self._update(missed, person.id, snapshot=snapshot))

        await self._submit(job)

    def part(self, watcher: Watcher) -> None:
        """The connection has closed, or gone to another table."""
        self._watchers.pop(watcher, None)
        if not self._worker.done():
            self._set_clocks()

    async def act(
        self, decide: Callable[[Table], Iterable[ev.Event]], command_key: str | None = None
    ) -> bool:
        """Store and show what `decide` gives. False if this key has acted already. Raises OvercallError."""

        async def job() -> bool:
            if command_key in self._recent_commands:
                return False
            await self._commit(decide(self.table), command_key)
            return True

        return await self._submit(job)

    async def close(self) -> None:
        tasks = [self._worker, *self._clocks.values()]
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    def _submit(self, job: Callable[[], Awaitable[_T]]) -> asyncio.Future[_T]:
        done: asyncio.Future[_T] = asyncio.get_running_loop().create_future()
        self._open_jobs += 1
        self._jobs.put_nowait((job, done))
        return done

    async def _work(self) -> None:
        while True:
            job, done = await self._jobs.get()
            try:
                if self._in_doubt:
                    await self._reload()
                result = await job()
            except Exception as error:
                if not done.cancelled():
                    done.set_exception(error)
            else:
                if not done.cancelled():
                    done.set_result(result)
            self._set_clocks()
            self._open_jobs -= 1

    async def _commit(self, events: Iterable[ev.Event], command_key: str | None = None) -> journal.Numbered:
        change = advance(self.table, events, self._services.dealer)
        if not change.events:
            return []
        try:
            await journal.append(self._services.database, change, command_key)
        except StorageError:
            self._in_doubt = True
            raise
        self.table = change.after
        if command_key:
            self._remember(command_key)
        self._broadcast(change.numbered)
        return change.numbered

    def _remember(self, command_key: str) -> None:
        recent, seq = self._recent_commands, self.table.seq
        recent[command_key] = seq
        while recent[oldest := next(iter(recent))] <= seq - journal.REMEMBERED_EVENTS:
            del recent[oldest]

    async def _reload(self) -> None:
        """A write that was not confirmed may still have been made, so ask the database which it was."""
        database = self._services.database
        loaded = await journal.load(database, self.table.id)
        if loaded and loaded[0].seq != self.table.seq:
            unshown = await journal.events_of(database, self.table.id, after=self.table.seq)
            self.table, self._recent_commands = loaded
            self._broadcast(unshown)
        self._in_doubt = False

    def _broadcast(self, events: journal.Numbered) -> None:
        for watcher, person in list(self._watchers.items()):
            if person.id not in self.table.present:
                del self._watchers[watcher]
                reason = "removed" if person.id in self.table.banned else "left"
                watcher.dismiss(Left(table=self.table.id, reason=reason))
            elif (update := self._update(events, person.id)).events:
                watcher.send(update)
        for onlooker in self._services.onlookers:
            onlooker(self.table, events)

    def _update(self, events: journal.Numbered, viewer: str, *, snapshot: bool = False) -> Update:
        table = self.table
        return Update(
            seq=table.seq,
            snapshot=snapshot,
            events=notices(table, events, viewer),
            view=table_view(table, viewer),
        )

    def _duties(self) -> set[Duty]:
        due = set(duties(self.table, self._services.patience))
        if gone := self.table.present.keys() - {person.id for person in self._watchers.values()}:
            due |= {Duty(Task.NOTE_ABSENCE, 0, player_id) for player_id in gone}
        return due

    def _set_clocks(self) -> None:
        due = self._duties()
        for duty in self._clocks.keys() - due:
            self._clocks.pop(duty).cancel()
        for duty in due - self._clocks.keys():
            self._clocks[duty] = asyncio.create_task(self._do_when_due(duty, self.table))

    async def _do_when_due(self, duty: Duty, table: Table) -> None:
        loop = asyncio.get_running_loop()
        due_at = loop.time() + duty.delay
        while True:
            try:
                await self._do(duty, table, due_at)
            except OvercallError as error:
                if not isinstance(error, StorageError):
                    log.error("table %s could not %s: %s", table.id[:4], duty.task.name, error.code)
            except Exception:
                log.exception("table %s could not %s", table.id[:4], duty.task.name)
            # A duty that was done is no longer due, and this task has been cancelled.
            await asyncio.sleep(_RETRY_SECONDS)

    async def _do(self, duty: Duty, table: Table, due_at: float) -> None:
        moved = None
        if duty.task is Task.BOT_MOVE and duty.seat:
            moved = await bot_turn(table, duty.seat, self._services.advisor)
        if (wait := due_at - asyncio.get_running_loop().time()) > 0:
            await asyncio.sleep(wait)
        dealer = self._services.dealer
        await self.act(lambda now: (moved or perform(now, duty, dealer)) if duty in self._duties() else [])

"""Running one table: take a job, decide, store, and only then show."""

import asyncio
from collections import deque
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from functools import partial
from typing import Protocol

from overcall_protocol.wire.frames import Left
from overcall_protocol.wire.views import Person
from overcall_server.alarms import Alarms
from overcall_server.engines.advisor import Advisor
from overcall_server.store.damage import DamagedError
from overcall_server.store.database import Database, StorageError
from overcall_server.tables.machine import seating, table_facts
from overcall_server.tables.machine.dealer import Dealer
from overcall_server.tables.machine.decide import Change, advance
from overcall_server.tables.machine.duties import Duty, Task, Timeouts, duties, perform
from overcall_server.tables.machine.state import Table
from overcall_server.tables.running import journal
from overcall_server.tables.running.bots import bot_turn
from overcall_server.tables.running.catch_up import missed_facts
from overcall_server.tables.running.clocks import Clocks
from overcall_server.tables.running.recent_commands import RecentCommands
from overcall_server.tables.views.updates import Updates
from overcall_server.tasks import cancel

Decision = Callable[[Table], Iterable[table_facts.TableFact]]
Outcome = journal.Numbered | Exception | None
"""The facts that were stored, why none were, or None for a command that had acted already."""


class Watcher(Protocol):
    """A connection that has joined a table."""

    def show(self, update: str) -> None:
        """Send the JSON of an `Update`, without ever waiting."""

    def dismiss(self, frame: Left) -> None:
        """Send the last frame from this table."""


@dataclass(frozen=True, slots=True)
class Services:
    """What all the tables of a server share."""

    database: Database
    advisor: Advisor
    dealer: Dealer
    patience: Timeouts
    alarms: Alarms = field(default_factory=Alarms)
    onlookers: tuple[Callable[[Table, journal.Numbered], None], ...] = ()
    """Each is told of every table's committed facts, and must neither wait nor raise."""
    on_damage: Callable[[Table], None] = lambda _: None
    """Is told, in the same way, of a table that is set aside while it plays."""


@dataclass(slots=True)
class _Job:
    """A decision that waits its turn. `prelude` is awaited before it, while the table stands still."""

    decide: Decision
    command_key: str | None
    done: Callable[[Outcome], None]
    prelude: Callable[[], Awaitable[None]] | None = None


class TableRunner:
    """Runs one table, a job at a time, by callbacks, so that a caller who leaves cannot cut a job short."""

    def __init__(self, table: Table, recent_commands: RecentCommands, services: Services) -> None:
        self.table = table
        self._recent_commands = recent_commands
        self._services = services
        self._watchers: dict[Watcher, Person] = {}
        self._shown: Updates | None = None
        self._clocks = Clocks(table.id, self._do, services.alarms)
        self._jobs: deque[_Job] = deque()
        self._preparing: asyncio.Task[None] | None = None
        self._busy = self._in_doubt = self._closed = self._is_set_aside = False
        self._is_awaited = False
        self._database = services.database
        self._database.on_change.append(self._follow_database)

    @property
    def is_idle(self) -> bool:
        """Whether the table could leave memory, and be loaded again, without anybody noticing."""
        return self._database.available and not (self._watchers or self._clocks or self._jobs or self._busy)

    def set_awaited(self, awaited: bool) -> None:
        """Say whether somebody at another table is waiting for this one, whose bots then go sooner."""
        if awaited != self._is_awaited:
            self._is_awaited = awaited
            self._services.advisor.thinkers.reconsider()

    async def reopen(self) -> None:
        """Take up a table that was loaded from the database."""
        table = self.table
        await self.act(lambda _: [table_facts.Reopened()] if table.present or table.dealing else [])

    async def join(
        self, watcher: Watcher, person: Person, after: int | None, admitted: Callable[[], None] = lambda: None
    ) -> None:
        """Call `admitted`, and send the watcher what it missed and then each update. Raises OvercallError."""
        missed: journal.Numbered = []
        snapshot = False
        joined: asyncio.Future[bool] = asyncio.get_running_loop().create_future()

        async def catch_up() -> None:
            nonlocal missed, snapshot
            missed, snapshot = await missed_facts(self._database, self.table, person.id, after)
            self._watchers.pop(watcher, None)

        def admit(outcome: Outcome) -> None:
            if isinstance(outcome, list):
                admitted()
                updates = Updates(self.table, missed + outcome)
                watcher.show(updates.frame(person.id, updates.heard_by(person.id), snapshot))
                self._watchers[watcher] = person
            _settle(joined, outcome)

        self._add(_Job(lambda table: seating.arrive(table, person), None, admit, catch_up))
        await joined

    def part(self, watcher: Watcher) -> None:
        """Stop sending to a watcher that has closed, or gone to another table."""
        self._watchers.pop(watcher, None)
        self._set_clocks()

    def submit(self, decide: Decision, command_key: str | None, done: Callable[[Outcome], None]) -> None:
        """Store and show what `decide` gives, and then call `done`, which may be before this returns."""
        self._add(_Job(decide, command_key, done))

    async def act(self, decide: Decision, command_key: str | None = None) -> bool:
        """Submit, and wait. False if this key has acted already. Raises OvercallError."""
        acted: asyncio.Future[bool] = asyncio.get_running_loop().create_future()
        self.submit(decide, command_key, partial(_settle, acted))
        return await acted

    @asynccontextmanager
    async def standing_still(self) -> AsyncIterator[None]:
        """Do no job while the block rewrites the table's rows, and then load it afresh."""
        loop, rewritten = asyncio.get_running_loop(), asyncio.Event()
        still: asyncio.Future[bool] = loop.create_future()
        loaded: asyncio.Future[bool] = loop.create_future()

        async def wait() -> None:
            _settle(still, None)
            await rewritten.wait()
            self._in_doubt = True
            await self._reload()

        def done(outcome: Outcome) -> None:
            _settle(loaded if still.done() else still, outcome)

        self._add(_Job(lambda _: (), None, done, wait))
        try:
            await still
            yield
        except BaseException:
            loaded.cancel()
            raise
        finally:
            rewritten.set()
        await loaded

    async def close(self) -> None:
        """Refuse every job that has not begun. A write that is on its way to the database is still made."""
        if not self._closed:
            self._database.on_change.remove(self._follow_database)
        self._closed = True
        self._work()
        if self._preparing:
            await cancel(self._preparing)
        await self._clocks.stop()

    def _add(self, job: _Job) -> None:
        self._jobs.append(job)
        self._work()

    def _work(self) -> None:
        while self._jobs and self._closed:
            self._jobs.popleft().done(StorageError())
        while self._jobs and not self._busy and not self._closed:
            self._busy, job = True, self._jobs.popleft()
            if job.prelude or self._in_doubt:
                self._preparing = asyncio.create_task(self._prepare(job))
            else:
                self._decide(job)

    async def _prepare(self, job: _Job) -> None:
        try:
            if self._in_doubt:
                await self._reload()
            if job.prelude:
                await job.prelude()
        except asyncio.CancelledError:
            job.done(StorageError())
            raise
        except Exception as error:
            self._finish(job, error)
        else:
            self._decide(job)
        self._preparing = None
        self._work()

    def _decide(self, job: _Job) -> None:
        outcome: Outcome = None
        try:
            if not (job.command_key and job.command_key in self._recent_commands):
                change, outcome = advance(self.table, job.decide(self.table), self._services.dealer), []
                if change.facts:
                    write = journal.write_of(change, job.command_key)
                    self._database.submit(write, partial(self._stored, job, change))
                    return
        except Exception as error:
            outcome = error
        self._finish(job, outcome)

    def _stored(self, job: _Job, change: Change, confirmed: bool) -> None:
        outcome: Outcome
        if confirmed:
            self.table = change.after
            if job.command_key:
                self._recent_commands.add(job.command_key, self.table.seq)
            try:
                self._broadcast(outcome := change.numbered)
            except Exception as error:
                outcome = error
        else:
            self._in_doubt, outcome = True, StorageError()
        self._finish(job, outcome)
        self._work()

    def _finish(self, job: _Job, outcome: Outcome) -> None:
        try:
            job.done(outcome)
        except Exception as error:  # A fault in showing one viewer the table must not stop it for the rest.
            job.done(error)
        finally:
            self._busy = False
        self._set_clocks()

    async def _reload(self) -> None:
        """Load the table again, since a write that was not confirmed may still have been made."""
        database = self._database
        # Until it is back, the write may yet land.
        if not database.available:
            raise StorageError
        try:
            loaded = await journal.load(database, self.table.id, known=self.table.seq)
        except DamagedError:
            self._set_aside()
            raise
        if loaded and loaded[0].seq > self.table.seq:
            unshown = await journal.facts_of(database, self.table.id, after=self.table.seq)
            self.table, self._recent_commands = loaded
            self._broadcast(unshown)
        elif loaded:
            self.table, self._shown = loaded[0], None
        self._in_doubt = False

    def _set_aside(self) -> None:
        """Dismiss the watchers of a damaged table. It stays in doubt, so every later job is refused too."""
        if self._is_set_aside:
            return
        self._is_set_aside, watchers, self._watchers = True, self._watchers, {}
        for watcher in watchers:
            watcher.dismiss(Left(table=self.table.id, reason="damaged"))
        self._services.on_damage(self.table)

    def _broadcast(self, facts: journal.Numbered) -> None:
        table = self.table
        self._shown = updates = Updates(table, facts, self._shown) if self._watchers else None
        for watcher, person in list(self._watchers.items()):
            if person.id not in table.present:
                del self._watchers[watcher]
                reason = "removed" if person.id in table.banned else "left"
                watcher.dismiss(Left(table=table.id, reason=reason))
            elif updates and (heard := updates.heard_by(person.id)):
                watcher.show(updates.frame(person.id, heard))
        for onlooker in self._services.onlookers:
            onlooker(table, facts)

    def _duties(self) -> set[Duty]:
        due = set(duties(self.table, self._services.patience))
        if gone := self.table.present.keys() - {person.id for person in self._watchers.values()}:
            due |= {Duty(Task.NOTE_ABSENCE, 0, player_id) for player_id in gone}
        if self._in_doubt:
            due.add(Duty(Task.SETTLE_DOUBT, 0))
        return due

    def _follow_database(self, _available: bool) -> None:
        """Stop the clocks in an outage, when nobody can move, and start each afresh afterwards."""
        self._clocks.set(set())
        self._set_clocks()

    def _set_clocks(self) -> None:
        if self._database.available and not self._closed:
            self._clocks.set(set() if self._is_set_aside else self._duties())

    async def _do(self, duty: Duty, due_at: float) -> None:
        moved, outages = None, self._database.counts.outages
        if duty.task is Task.BOT_MOVE and duty.seat:
            moved = await bot_turn(self.table, duty.seat, self._services.advisor, lambda: self._is_awaited)
            if (wait := due_at - asyncio.get_running_loop().time()) > 0:
                await asyncio.sleep(wait)

        def decide(now: Table) -> Iterable[table_facts.TableFact]:
            # A clock may have run out while a player's move was waiting for a database that had hung.
            if duty not in self._duties() or self._database.counts.outages != outages:
                return []
            return moved or perform(now, duty, self._services.dealer)

        await self.act(decide)


def _settle(waiter: asyncio.Future[bool], outcome: Outcome) -> None:
    if waiter.done():
        return
    if isinstance(outcome, Exception):
        waiter.set_exception(outcome)
    else:
        waiter.set_result(outcome is not None)

"""Running one event: its commands, its clock, and keeping it and its tables in step.

The event and each table are stored apart. So nothing is sent from one to the other: each reads the other's
state and adds what it lacks, which is as safe after a crash as at any other time.
"""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from overcall_protocol.errors import OvercallError
from overcall_server.duplicate import acts, journal
from overcall_server.duplicate.audience import Audience
from overcall_server.duplicate.dealer import EventDealer
from overcall_server.duplicate.decide import advance, duties, next_duty_at
from overcall_server.duplicate.rooms import directions
from overcall_server.duplicate.state import Event
from overcall_server.logs import short_name
from overcall_server.store.database import Database, StorageError
from overcall_server.tables.runner import TableRunner
from overcall_server.tasks import cancel

Decision = Callable[[Event], Iterable[acts.Act]]

_RETRY_SECONDS = 1.0
log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class EventServices:
    """What all the events of a server share. `table` brings one into memory."""

    database: Database
    dealer: EventDealer
    table: Callable[[str], Awaitable[TableRunner]]
    onlooker: Callable[[str, Sequence[acts.Act]], None]
    """Is told of each event's id and committed acts, and must neither wait nor raise."""


class EventRunner:
    """Create it in the event loop that will use it, and `close` it there."""

    def __init__(self, event: Event, command_keys: set[str], services: EventServices) -> None:
        self.event = event
        self.audience = Audience(event, services.dealer.house.now)
        self._command_keys = command_keys
        self._services = services
        self._database = services.database
        self._turn = asyncio.Lock()
        self._woken = asyncio.Event()
        self._in_doubt = False
        self._needs_tables = event.stage != "finished"
        self._busy = self._interrupted = True
        self._database.on_change.append(self._follow_database)
        self._task = asyncio.create_task(self._run())

    @property
    def is_idle(self) -> bool:
        """Whether the event could leave memory, and be loaded again, without anybody noticing."""
        working = self._busy or self._woken.is_set() or self._turn.locked() or self.event.clock.is_running
        return self._database.available and not (working or self.audience)

    def wake(self) -> None:
        """Look at the tables and the clock again."""
        self._woken.set()

    async def act(self, decide: Decision, command_key: str | None = None) -> bool:
        """Store and show what `decide` gives. False if this key has acted already. Raises OvercallError."""
        async with self._turn:
            if self._in_doubt:
                await self._reload()
            if self._interrupted:
                await self._commit([acts.Reopened()] if self.event.clock.is_running else [], None)
                self._interrupted = False
            if command_key in self._command_keys:
                return False
            await self._commit(decide(self.event), command_key)
            return True

    async def direct(self, table: TableRunner) -> None:
        """Bring one of the event's tables into line with it. Raises StorageError."""
        if next(directions(self.event, table.table), None):
            await table.act(lambda now: directions(self.event, now))

    async def direct_tables(self) -> list[TableRunner]:
        """Do so for all those of the latest round. Raises StorageError."""
        tables = await asyncio.gather(*map(self._services.table, self.event.tables))
        await asyncio.gather(*map(self.direct, tables))
        return tables

    async def close(self) -> None:
        self._database.on_change.remove(self._follow_database)
        self.audience.close()
        await cancel(self._task)

    async def _commit(self, decided: Iterable[acts.Act], command_key: str | None) -> None:
        change = advance(self.event, decided, self._services.dealer)
        if not change.acts:
            return
        write = journal.write_of(change, command_key, self._services.dealer.house)
        self._in_doubt = True
        self.wake()
        await self._database.commit(write)
        self._in_doubt = False
        if command_key:
            self._command_keys.add(command_key)
        self._services.onlooker(change.after.id, change.acts)
        self._become(change.after)

    async def _reload(self) -> None:
        """A write that was not confirmed may still have been made, so ask the database which it was."""
        # Until it is back, the write may yet land.
        if not self._database.available:
            raise StorageError
        event, self._command_keys = await journal.load(self._database, self.event.id)
        self._in_doubt = False
        self._become(event)

    def _become(self, event: Event) -> None:
        self.event = event
        self.audience.show(event)
        self.wake()

    def _follow_database(self, _available: bool) -> None:
        self._interrupted = True
        self.wake()

    async def _run(self) -> None:
        while True:
            self._woken.clear()
            self._busy = True
            wait = await self._step() if self._database.available else None
            self._busy = wait is not None
            with suppress(TimeoutError):
                async with asyncio.timeout(wait):
                    await self._woken.wait()

    async def _step(self) -> float | None:
        """Do what is due, and return how long it is until more may be."""
        try:
            # One that was over when it was loaded is wanted for its results, which need no table.
            tables = await self.direct_tables() if self._needs_tables else []
            await self.act(partial(self._due, tables))
        except Exception as error:
            if not isinstance(error, StorageError):
                cause = error.code if isinstance(error, OvercallError) else "a fault"
                log.error("event %s could not go on: %s", short_name(self.event.id), cause, exc_info=error)
            await asyncio.sleep(_RETRY_SECONDS)
            return 0
        due_at = next_duty_at(self.event)
        return None if due_at is None else max(due_at - self._services.dealer.house.now(), 0)

    def _due(self, tables: list[TableRunner], event: Event) -> Iterator[acts.Act]:
        """Results come first, so that a board which ended in time is never called late."""
        dealer = self._services.dealer
        collected = [act for table in tables for act in dealer.collect(event, table.table)]
        yield from collected or duties(event, dealer)

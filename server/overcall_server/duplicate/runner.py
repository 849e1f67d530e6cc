"""Running one event: its commands, its clock, and keeping it and its tables in step.

The event and each table are stored apart. So nothing is sent from one to the other: each reads the other's
state and adds what it lacks, which is as safe after a crash as at any other time.
"""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable, Iterator, Sequence
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, replace
from functools import partial

from overcall_protocol.errors import OvercallError
from overcall_server.duplicate import event_facts, journal, waiting
from overcall_server.duplicate.dealer import EventDealer
from overcall_server.duplicate.decide import advance, duties, next_duty_at
from overcall_server.duplicate.directing.attendance import Attendance
from overcall_server.duplicate.followers import Followers
from overcall_server.duplicate.state import Event
from overcall_server.duplicate.table_orders import directions
from overcall_server.logs import short_name
from overcall_server.store.damage import DamagedError
from overcall_server.store.database import Database, StorageError
from overcall_server.tables.running.runner import TableRunner
from overcall_server.tasks import cancel

Decision = Callable[[Event], Iterable[event_facts.EventFact]]

_RETRY_SECONDS = 1.0
# The log shows minutes, so a smaller change of the wall clock is not worth a fact.
_NOTICED_SECONDS = 5
log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class EventServices:
    """What all the events of a server share. `table` brings one into memory."""

    database: Database
    dealer: EventDealer
    table: Callable[[str], Awaitable[TableRunner]]
    onlooker: Callable[[str, Sequence[event_facts.EventFact]], None]
    """Is told of each event's id and committed facts, and must neither wait nor raise."""


class EventRunner:
    """Runs one event, a change at a time. Create it in its event loop, and `close` it there."""

    def __init__(self, loaded: journal.Loaded, services: EventServices) -> None:
        event = self.event = loaded.event
        self._command_keys, self._from_backup = loaded.command_keys, loaded.from_backup
        house = services.dealer.house
        # The event's clock is set by the wall's now, and then runs on whatever is done to that.
        origin = house.now() - time.monotonic()
        self._dealer = replace(services.dealer, house=replace(house, now=lambda: origin + time.monotonic()))
        self.followers = Followers(event, self._dealer.house.now, self.wake)
        self._attendance = Attendance(services.dealer.patience.host)
        self._services = services
        self._database = services.database
        self._turn = asyncio.Lock()
        self._woken = asyncio.Event()
        self._in_doubt = self._deserted = False
        self._needs_tables = event.stage != "finished"
        self._busy = self._interrupted = True
        self._database.on_change.append(self._follow_database)
        self._task = asyncio.create_task(self._run())

    @property
    def is_idle(self) -> bool:
        """Whether the event could leave memory, and be loaded again, without anybody noticing."""
        working = self._busy or self._woken.is_set() or self._turn.locked() or self.event.clock.is_running
        return self._database.available and not (working or self.followers)

    def wake(self) -> None:
        """Look at the tables and the clock again."""
        self._woken.set()

    async def act(self, decide: Decision, command_key: str | None = None) -> bool:
        """Store and show what `decide` gives. False if this key has acted already. Raises OvercallError."""
        async with self._turn:
            if self._task.cancelling():
                raise StorageError
            if self._in_doubt:
                await self._reload()
            if self._interrupted:
                await self._commit(self._reopening(), None)
                self._interrupted = self._from_backup = False
            if command_key in self._command_keys:
                return False
            await self._commit(decide(self.event), command_key)
            return True

    @asynccontextmanager
    async def standing_still(self) -> AsyncIterator[None]:
        """Do nothing while the block rewrites the event's rows, and then load it afresh."""
        async with self._turn:
            self._in_doubt = True
            self.wake()
            yield
            await self._reload()

    async def direct(self, table: TableRunner) -> None:
        """Bring one of the event's tables into line with it. Raises StorageError or DamagedError."""
        if self._from_backup:
            await self.act(lambda _: ())
        if next(directions(self.event, table.table, self._deserted), None):
            await table.act(lambda now: directions(self.event, now, self._deserted))

    async def direct_tables(self) -> dict[str, TableRunner | None]:
        """`direct` each table of the latest round. A damaged one maps to None. Raises StorageError."""

        async def directed(table_id: str) -> TableRunner | None:
            try:
                await self.direct(table := await self._services.table(table_id))
            except DamagedError as damage:
                if damage.key != table_id:
                    raise
                return None
            self.followers.screens.see(table.table)
            return table

        event, ids = self.event, self.event.tables
        if event.is_homework:
            # The others are brought into line when their pupils come back to them.
            slots = map(event.slot_of, self.followers.ids)
            ids = tuple(ids[slot.table - 1] for slot in slots if slot)
        return dict(zip(ids, await asyncio.gather(*map(directed, ids)), strict=True))

    async def keep_in_step(self) -> None:
        """Direct the tables, and store what they and the clock have made due. Raises OvercallError."""
        # One that was over when it was loaded is wanted for its results, which need no table.
        tables = await self.direct_tables() if self._needs_tables else {}
        self._note_who_waits([table for table in tables.values() if table])
        await self.act(partial(self._due, tables))

    async def close(self) -> None:
        self._database.on_change.remove(self._follow_database)
        self.followers.close()
        await cancel(self._task)

    def _reopening(self) -> Iterator[event_facts.EventFact]:
        event = self.event
        if event.clock.is_running:
            yield event_facts.Reopened()
        if self._from_backup and event.is_running and not (event.curtailed or event.is_lesson):
            yield event_facts.Restored()

    async def _commit(self, decided: Iterable[event_facts.EventFact], command_key: str | None) -> None:
        if not (decided := list(decided)):
            return
        lead = self._services.dealer.house.now() - self._dealer.house.now()
        if abs(lead - self.event.wall_clock_lead) > _NOTICED_SECONDS:
            decided.insert(0, event_facts.ClockMoved(seconds=lead))
        change = advance(self.event, decided, self._dealer)
        write = journal.write_of(change, command_key, self._services.dealer.house)
        self._in_doubt = True
        self.wake()
        await self._database.commit(write)
        self._in_doubt = False
        if command_key:
            self._command_keys.add(command_key)
        self._services.onlooker(change.after.id, change.facts)
        self._become(change.after)

    async def _reload(self) -> None:
        """Load the event again, since a write that was not confirmed may still have been made."""
        # Until it is back, the write may yet land.
        if not self._database.available:
            raise StorageError
        event, self._command_keys, _ = await journal.load(self._database, self.event.id, known=self.event.seq)
        self._from_backup &= event.seq == self.event.seq
        self._in_doubt = False
        self._become(event)

    def _become(self, event: Event) -> None:
        self.event = event
        self.followers.show(event)
        self.wake()

    def _follow_database(self, _available: bool) -> None:
        self._interrupted = True
        self._attendance.start_afresh()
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
            await self.act(self._comings_and_goings)
            await self.keep_in_step()
        except DamagedError:
            return None  # It stays in doubt, so every command is refused in the same way.
        except Exception as error:
            if not isinstance(error, StorageError):
                cause = error.code if isinstance(error, OvercallError) else "a fault"
                log.error("event %s could not go on: %s", short_name(self.event.id), cause, exc_info=error)
            await asyncio.sleep(_RETRY_SECONDS)
            return 0
        due = [next_duty_at(self.event), self._attendance.due_at]
        due_at = min((each for each in due if each is not None), default=None)
        return None if due_at is None else max(due_at - self._dealer.house.now(), 0)

    def _note_who_waits(self, runners: list[TableRunner]) -> None:
        tables, followers = [runner.table for runner in runners], self.followers.ids
        awaited = waiting.awaited_tables(self.event, tables, followers)
        for runner in runners:
            runner.set_awaited(runner.table.id in awaited)
        if self._deserted != waiting.is_deserted(self.event, tables, followers):
            self._deserted = not self._deserted
            self.wake()

    def _comings_and_goings(self, event: Event) -> Iterator[event_facts.EventFact]:
        return self._attendance.facts(event, self.followers.directors, self._dealer.house.now())

    def _due(self, tables: dict[str, TableRunner | None], event: Event) -> Iterator[event_facts.EventFact]:
        """The facts that are due. Results come first, so a board that ended in time is never late."""
        dealer, collected = self._dealer, list[event_facts.EventFact]()
        for table_id, table in () if event.is_lesson else tables.items():
            collected += dealer.collect(event, table.table) if table else dealer.write_off(event, table_id)
        if event.is_lesson and event.stage == "round":
            lost = {event.tables.index(table_id) + 1 for table_id, table in tables.items() if table is None}
            collected += (event_facts.TableLost(table=number) for number in sorted(lost - event.lost_tables))
        yield from collected or duties(event, dealer)

"""One running server's duplicate events."""

import asyncio
import secrets
from collections.abc import Callable, Iterable, Sequence
from functools import partial

from overcall_protocol.wire.event_commands import CreateEvent
from overcall_protocol.wire.event_views import EventView
from overcall_protocol.wire.views import Person
from overcall_server.club.runner_cache import Owning, RunnerCache
from overcall_server.duplicate import entries, event_facts
from overcall_server.duplicate import journal as event_journal
from overcall_server.duplicate.decide import Change, advance
from overcall_server.duplicate.runner import EventRunner, EventServices
from overcall_server.duplicate.state import Event
from overcall_server.duplicate.view import event_view
from overcall_server.nodes.errors import ElsewhereError
from overcall_server.refusals import RefusedError
from overcall_server.store.committer import Step
from overcall_server.store.database import StorageError
from overcall_server.tables.machine import table_facts
from overcall_server.tables.machine.state import Table
from overcall_server.tasks import cancel

_RETRY_SECONDS = 1.0
_NEWS = (
    *(table_facts.Ended, table_facts.TimeUp, table_facts.BotFailed, table_facts.SystemSet),
    *(table_facts.Connected, table_facts.Disconnected),
    *(table_facts.Obeyed, table_facts.Disputed, table_facts.PlayedOn),
)


class EventRegistry:
    """Creates events and holds their runners. Create it in its event loop; `close` it before the tables."""

    def __init__(
        self, services: EventServices, own: Owning, idle_seconds: float, leaving: Callable[[str], None]
    ) -> None:
        self.dealer = services.dealer
        self._services = services
        self.runners = RunnerCache(self._load, own, idle_seconds, leaving)
        self._wakings: set[asyncio.Task[None]] = set()
        self._closed = False
        self._copies: dict[str, event_journal.Copy] = {}
        self._copying, self._idle_seconds = asyncio.Lock(), idle_seconds

    def __len__(self) -> int:
        return len(self.runners)

    async def event(self, event_id: str) -> EventRunner:
        """The event's runner, loaded if need be. Raises RefusedError if it is unknown or damaged."""
        self._services.database.set_aside.require_sound("event", event_id)
        return await self.runners.get(event_id)

    async def state(self, event_id: str) -> Event:
        """The event as it stands, whichever server runs it. Raises RefusedError."""
        try:
            return (await self.event(event_id)).event
        except ElsewhereError:
            return await self._copy_of(event_id)

    async def _copy_of(self, event_id: str) -> Event:
        """A whole field asks at once, and must not each cost a fold of the whole journal."""
        async with self._copying:
            earlier = self._copies.get(event_id)
            catch_up = partial(event_journal.caught_up, event_id=event_id, earlier=earlier)
            copy = await self._services.database.read_plainly(catch_up)
            if event_id not in self._copies:
                # Any name that is erased meanwhile leaves memory with it.
                asyncio.get_running_loop().call_later(self._idle_seconds, self._copies.pop, event_id)
            self._copies[event_id] = copy
            return copy.event

    async def view(self, event_id: str) -> EventView:
        """What anybody may see of it. Only the server that runs it knows who is connected."""
        event, runner = await self.state(event_id), self.runners.peek(event_id)
        return event_view(event, runner.followers.ids if runner else ())

    async def create(
        self, organiser: Person, command: CreateEvent, command_key: str | None, variety: Sequence[str]
    ) -> str:
        """Create an event and return its unguessable id, which is the invitation. Raises OvercallError."""
        dealer, empty = self.dealer, Event(secrets.token_hex(10))
        change = advance(empty, entries.create(organiser, command), dealer)
        if command.solo:
            begun = advance(
                change.after, entries.begin(change.after, dealer.house.fresh_hex(16), variety), dealer
            )
            change = Change(empty, change.facts + begun.facts, begun.after, begun.at)
        return await self._store(change, command_key, ())

    async def add(
        self,
        facts: Iterable[event_facts.EventFact],
        command_key: str | None,
        event_id: str | None = None,
        steps: Sequence[Step] = (),
    ) -> str:
        """Create an event from its first facts, in one write with the `steps`. Raises OvercallError."""
        change = advance(Event(event_id or secrets.token_hex(10)), facts, self.dealer)
        return await self._store(change, command_key, steps)

    async def _store(self, change: Change, command_key: str | None, steps: Sequence[Step]) -> str:
        write = event_journal.write_of(change, command_key, self.dealer.house)
        await self._services.database.commit(write._replace(steps=[*steps, *write.steps]))
        self._services.onlooker(change.after.id, change.facts)
        return change.after.id

    def note(self, table: Table, facts: Sequence[tuple[int, table_facts.TableFact]]) -> None:
        """Show a table to its event's directors, and wake the event if the committed facts concern it."""
        if table.sitting is None:
            return
        if runner := self.runners.peek(table.sitting.assigned.event):
            runner.followers.screens.see(table)
        if any(isinstance(fact, _NEWS) for _, fact in facts):
            self.wake_for(table)

    def wake_for(self, table: Table) -> None:
        """Have this table's event, if it has one, look at it again."""
        if table.sitting and not self._closed:
            waking = asyncio.create_task(self._wake(table.sitting.assigned.event))
            self._wakings.add(waking)
            waking.add_done_callback(self._wakings.discard)

    async def close(self) -> None:
        self._closed = True
        await cancel(*self._wakings)
        await self.runners.close()

    async def _wake(self, event_id: str) -> None:
        while True:
            try:
                return (await self.event(event_id)).wake()
            except ElsewhereError:
                return None
            except StorageError:
                await asyncio.sleep(_RETRY_SECONDS)
            except RefusedError:  # It is damaged, or has been erased.
                return None

    async def _load(self, event_id: str) -> EventRunner:
        return EventRunner(await event_journal.load(self._services.database, event_id), self._services)

"""One running server's tables and events, and what they share."""

import asyncio
import logging
import secrets
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from contextlib import AsyncExitStack, ExitStack, asynccontextmanager, contextmanager, suppress
from dataclasses import replace
from functools import partial
from itertools import starmap
from typing import TYPE_CHECKING, NoReturn

from overcall_protocol.wire.club_commands import ScheduleEvent
from overcall_protocol.wire.commands import CreateTable
from overcall_protocol.wire.event_commands import CreateEvent
from overcall_protocol.wire.lesson_commands import KeepLesson, TeachLesson
from overcall_protocol.wire.practice import PlayAgain
from overcall_protocol.wire.views import Person
from overcall_server.addresses import Address
from overcall_server.club import archive
from overcall_server.club.activity_log import ActivityLog
from overcall_server.club.differences import Comparer
from overcall_server.club.eraser import Eraser
from overcall_server.club.event_registry import EventRegistry
from overcall_server.club.feed import Feed
from overcall_server.club.lessons import Lessons
from overcall_server.club.limits import Limits
from overcall_server.club.meanings import MeaningStore
from overcall_server.club.orders import Orders
from overcall_server.club.outages import Outages
from overcall_server.club.owning import owning
from overcall_server.club.runner_cache import RunnerCache
from overcall_server.club.scheduler import Scheduler
from overcall_server.club.systems import SystemCatalogue
from overcall_server.club.uploads import Uploads
from overcall_server.club.visitors import Visitors
from overcall_server.duplicate import journal as event_journal
from overcall_server.duplicate.actor import Actor
from overcall_server.duplicate.dealer import EventDealer
from overcall_server.duplicate.entries import chosen_options
from overcall_server.duplicate.runner import EventServices
from overcall_server.duplicate.state import Event
from overcall_server.engines.advisor import Advisor
from overcall_server.engines.plugins import Plugin
from overcall_server.engines.pool import EnginePool
from overcall_server.engines.process import BIDDING_PROBE
from overcall_server.engines.remote_workers import RemoteWorkers
from overcall_server.logs import short_name
from overcall_server.mqtt.broker import Broker
from overcall_server.nodes.errors import ElsewhereError
from overcall_server.refusals import RefusedError
from overcall_server.settings import Settings
from overcall_server.store import accounts
from overcall_server.store.address import database_url
from overcall_server.store.damage import DamagedError
from overcall_server.store.database import Database, StorageError
from overcall_server.store.journal import EVENTS, TABLES, Journal
from overcall_server.store.opening import open_database
from overcall_server.tables.machine.dealer import Dealer
from overcall_server.tables.machine.decide import advance
from overcall_server.tables.machine.duties import Timeouts
from overcall_server.tables.machine.practice import open_replay
from overcall_server.tables.machine.seating import open_table
from overcall_server.tables.machine.state import Table
from overcall_server.tables.machine.table_facts import TableFact
from overcall_server.tables.running import journal
from overcall_server.tables.running.runner import Services, TableRunner

if TYPE_CHECKING:
    from overcall_server.nodes.cluster import Cluster

_WATCH_SECONDS = 1.0
log = logging.getLogger(__name__)


class Club:
    """One server's tables, events and shared services. Tables and events stay in memory until idle."""

    def __init__(
        self, services: Services, settings: Settings, feed: Feed | None, cluster: "Cluster | None"
    ) -> None:
        self.cluster = cluster
        """None for a server that is alone."""
        database = self.database = services.database
        self.feed = feed
        self.tm_port = settings.tm_port
        self.activity = ActivityLog()
        self.limits = Limits(settings)
        self.uploads = Uploads(self.limits, database)
        self.outages = Outages(database)
        self.advisor = services.advisor
        self.public_key = services.dealer.signer.public_key
        self.systems = SystemCatalogue(database, services.advisor)
        self.orders = Orders(database, self.systems, self.limits, settings.order_seconds)
        event_services = EventServices(
            database,
            EventDealer(services.dealer, services.patience),
            self.table,
            self.activity.note_event_facts,
        )
        self.visitors = Visitors(database)
        own_event = owning(cluster, database, event_journal.unit_of)
        self.events = EventRegistry(event_services, own_event, settings.unload_seconds, self._send_away)
        self.lessons = Lessons(database, self.events, settings.max_kept_lessons)
        self.comparer = Comparer(services.advisor)
        self.meanings = MeaningStore(database, services.advisor)
        onlookers = (
            self.activity.note,
            self.events.note,
            self.meanings.note,
            *([feed.note] if feed else ()),
        )
        self.services = replace(services, onlookers=onlookers, on_damage=self.events.wake_for)
        own_table = owning(cluster, database, journal.unit_of)
        self._tables = RunnerCache(self._load, own_table, settings.unload_seconds, self._forget)
        # A series, or the key of a command that creates something, is owned only while it is worked on.
        self._own_key = owning(cluster, database, lambda _, key: key)
        self.scheduler = Scheduler(database, self.events, self._own_key, cluster, settings.calendar_seconds)
        self.eraser = Eraser(
            database, self._tables, self.events, self.visitors, cluster.peers if cluster else None
        )
        self._gone: set[str] = set()
        if cluster:
            cluster.ownership.on_loss = self._hang_up_on_all
        self._opening = 0
        self._creations: dict[str, asyncio.Event] = {}

    @property
    def tables_in_memory(self) -> int:
        return len(self._tables)

    @property
    def runners(self) -> list[TableRunner]:
        """The runners of the tables in memory, from the one that has been there longest."""
        return self._tables.loaded

    async def table(self, table_id: str) -> TableRunner:
        """The table's runner, loaded if need be. Raises RefusedError if it is unknown or damaged."""
        self.database.set_aside.require_sound("table", table_id)
        return await self._tables.get(table_id)

    def runs(self, runner: TableRunner) -> bool:
        """Whether this is still the table's runner."""
        return self._tables.peek(runner.table.id) is runner

    async def create_table(
        self, host: Person, address: Address, command: CreateTable, command_key: str | None
    ) -> str:
        """Create a table and return its id, which is unguessable since it is the invitation."""
        self.advisor.require_bot(command.bots)

        async def opening() -> Iterator[TableFact]:
            systems = await self.systems.with_pinned(command.systems, "ns", "ew")
            return open_table(host, command.model_copy(update={"systems": systems}))

        return await self._open_table(host, address, command_key, opening)

    async def play_again(self, host: Person, address: Address, command: PlayAgain, key: str | None) -> str:
        """Create a table at which a finished board goes on from some point, and return its id."""
        self.advisor.require_bot(command.bots)

        async def opening() -> Iterator[TableFact]:
            board = await archive.board(self.database, command.board)
            return open_replay(host, command, board, self.services.dealer)

        return await self._open_table(host, address, key, opening)

    async def _open_table(
        self,
        host: Person,
        address: Address,
        command_key: str | None,
        opening: Callable[[], Awaitable[Iterator[TableFact]]],
    ) -> str:
        async def create() -> str:
            with self.opening_tables(host, address, 1):
                change = advance(Table(secrets.token_hex(10)), await opening(), self.services.dealer)
                await journal.append(self.database, change, command_key)
            self.activity.note(change.after, change.numbered)
            self.meanings.note(change.after, change.numbered)
            return change.after.id

        return await self._once(command_key, TABLES, create)

    async def create_event(
        self, organiser: Person, address: Address, command: CreateEvent, command_key: str | None
    ) -> str:
        """Create an event and return its id. Raises OvercallError."""
        options = chosen_options(command)
        self.advisor.require_bot(options.bots)

        async def create() -> str:
            with self.opening_tables(organiser, address, options.tables if command.solo else 1):
                chosen = await self.systems.with_pinned(command.options, "system", "allowed_systems")
                # Tables of bots that all play one system mostly reach one result, which is no field.
                varied = command.solo and not {"system", "allowed_systems"} & chosen.model_fields_set
                offered = await self.systems.built_in() if varied else []
                variety = [await self.systems.pinned(system.name) for system in offered]
                pinned = await self.systems.with_pinned(command, "own_system")
                pinned = pinned.model_copy(update={"options": chosen})
                return await self.events.create(organiser, pinned, command_key, variety)

        return await self._once(command_key, EVENTS, create)

    async def copy_lesson(
        self,
        lesson: Event,
        teacher: Person,
        address: Address,
        command: KeepLesson | TeachLesson,
        command_key: str | None,
    ) -> str:
        """Keep a lesson, or open a new class with it, and return the copy's id. Raises OvercallError."""

        async def create() -> str:
            with self.opening_tables(teacher, address, 1):
                if isinstance(command, KeepLesson):
                    return await self.lessons.keep(lesson, teacher, command.title, command_key)
                return await self.lessons.teach(lesson, teacher, command_key)

        return await self._once(command_key, EVENTS, create)

    async def schedule_event(self, actor: Actor, command: ScheduleEvent, command_key: str | None) -> str:
        """Put an event in the club's calendar, and return its id. Raises OvercallError."""
        self.advisor.require_bot(command.options.bots)

        async def create() -> str:
            options = await self.systems.with_pinned(command.options, "system", "allowed_systems")
            return await self.scheduler.schedule(
                actor, command.model_copy(update={"options": options}), command_key
            )

        return await self._once(command_key, EVENTS, create)

    @contextmanager
    def opening_tables(self, host: Person, address: Address, count: int) -> Iterator[None]:
        """Charges for so many tables, unless the block fails. Raises LimitError."""
        limits = self.limits
        # Only new tables are refused, so that a game which has begun can always be taken up again.
        limits.tables.check(self.tables_in_memory + self._opening + count - 1, address)
        self._opening += count
        try:
            with (
                limits.guest_tables.spending(host.id, count),
                limits.address_tables.spending(address.account, count),
            ):
                yield
        finally:
            self._opening -= count

    async def take_up(self, kind: str, key: str) -> None:
        """Bring a table or an event into memory that has work to finish. Raises StorageError."""
        with suppress(DamagedError, ElsewhereError):
            await (self.table if kind == "table" else self.events.event)(key)

    async def watch_over_the_others(self) -> NoReturn:
        """Take up what a server that has gone leaves, and follow changes of rights made elsewhere."""
        assert self.cluster is not None
        while True:
            try:
                await self.visitors.review()
                await asyncio.gather(*starmap(self.take_up, await self.cluster.roll_call()))
            except RefusedError:  # An outage is in the log already.
                pass
            except Exception:
                log.exception("the watch over the other servers failed")
            await asyncio.sleep(_WATCH_SECONDS)

    def _hang_up_on_all(self) -> None:
        """This server may be the only one that is cut off, so its visitors should try another."""
        for visitor in self.visitors:
            visitor.hang_up()

    def _send_away(self, key: str) -> None:
        """Hang up on anybody who is at a table or an event that has left memory."""

        def hang_up() -> None:
            gone, self._gone = self._gone, set()
            for visitor in self.visitors:
                if not gone.isdisjoint(visitor.ids_of_places):
                    visitor.hang_up()

        if not self._gone:
            asyncio.get_running_loop().call_soon(hang_up)
        self._gone.add(key)

    async def close(self) -> None:
        await self.scheduler.close()
        await self.events.close()
        await self._tables.close()
        await self.meanings.close()

    async def _once(
        self,
        command_key: str | None,
        kept_in: Journal,
        create: Callable[[], Awaitable[str]],
    ) -> str:
        if command_key is None:
            return await create()
        # A copy that is resent while the first is on its way to the disk would not find it there.
        while earlier := self._creations.get(command_key):
            await earlier.wait()
        self._creations[command_key] = asyncio.Event()
        with ExitStack() as stack:
            stack.callback(lambda: self._creations.pop(command_key).set())
            # A copy that has come to another server is relayed to this one, and waits here.
            stack.callback(await self._own_key(command_key, lambda: None, seize=False))
            created = await self.database.read_plainly(partial(kept_in.created_by, command_key=command_key))
            return created or await create()

    async def _load(self, table_id: str) -> TableRunner:
        loaded = await journal.load(self.database, table_id)
        if loaded is None:
            raise archive.unknown_table(table_id)
        runner = TableRunner(*loaded, self.services)
        try:
            await runner.reopen()
        except Exception:
            await runner.close()
            raise
        log.debug("table %s: in memory", short_name(table_id))
        return runner

    def _forget(self, table_id: str) -> None:
        self._send_away(table_id)
        if self.feed:
            self.feed.forget(table_id)
        log.debug("table %s: leaves memory", short_name(table_id))


@asynccontextmanager
async def open_club(settings: Settings) -> AsyncIterator[Club]:
    """Open the database and run a club on it. Raises OvercallError; an unreachable broker is logged."""
    broker = settings.broker()
    async with AsyncExitStack() as stack:
        opening = open_database(database_url(settings.db), settings.node, settings.node_seconds)
        database = Database(stack.enter_context(opening))
        stack.push_async_callback(database.close)
        cluster = _open_cluster(stack, database, settings.node_seconds) if settings.node else None
        with _saying_why(database):
            dealer = Dealer(await accounts.signer(database), secrets.token_hex, time.time)
        advisor = _open_advisor(stack, settings, broker, database)
        await advisor.thinkers.require_started()
        feed = Feed(broker, dealer.signer.public_key) if broker and settings.feed else None
        if feed:
            stack.push_async_callback(feed.close)
        patience = Timeouts(settings.commit_seconds, settings.seed_seconds, settings.host_seconds)
        club = Club(Services(database, advisor, dealer, patience), settings, feed, cluster)
        stack.push_async_callback(club.close)
        with _saying_why(database):
            for kept_in in () if cluster else (TABLES, EVENTS):
                for owner in await database.read_plainly(kept_in.unattended):
                    await club.take_up(kept_in.kind, owner)
        yield club


def _open_cluster(stack: AsyncExitStack, database: Database, seconds: float) -> "Cluster":
    # It loads PostgreSQL's driver, which a server on SQLite does without.
    from overcall_server.nodes.cluster import Cluster

    cluster = Cluster(database, seconds)
    stack.push_async_callback(cluster.close)
    return cluster


@contextmanager
def _saying_why(database: Database) -> Iterator[None]:
    """Replace a StorageError with its cause, if known, which whoever starts the server needs."""
    try:
        yield
    except StorageError as error:
        raise database.lost or error from None


def _open_advisor(
    stack: AsyncExitStack, settings: Settings, broker: Broker | None, database: Database
) -> Advisor:
    remote_workers = RemoteWorkers(broker) if broker else None
    if remote_workers:
        stack.push_async_callback(remote_workers.close)
    thinkers = EnginePool(
        settings.engine_command, settings.engines, remote_workers, overflow=settings.overflow
    )
    stack.push_async_callback(thinkers.close)
    clerk = EnginePool(settings.engine_command, 1, probe=BIDDING_PROBE)
    stack.push_async_callback(clerk.close)
    plugins = [Plugin(name, words, settings.plugin_processes) for name, words in settings.plugins.items()]
    for plugin in plugins:
        stack.push_async_callback(plugin.close)
    system_text = partial(accounts.system_text, database)
    return Advisor(thinkers, clerk, settings.engine_grace_seconds, system_text, plugins)

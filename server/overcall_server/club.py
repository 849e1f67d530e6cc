"""One running server's tables, and what they share."""

import asyncio
import logging
import secrets
import time
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from functools import partial

from overcall_protocol.wire.commands import CreateTable
from overcall_protocol.wire.views import Person
from overcall_server.addresses import Address
from overcall_server.chronicle import Chronicle, short_name
from overcall_server.engines.advisor import Advisor
from overcall_server.engines.pool import EnginePool
from overcall_server.engines.roster import Roster
from overcall_server.gateways.feed import Feed
from overcall_server.limits import Limits
from overcall_server.mqtt.broker import Broker
from overcall_server.outages import Outages
from overcall_server.settings import Settings
from overcall_server.store import accounts, archive, journal
from overcall_server.store.database import Database
from overcall_server.store.opening import database_url, open_database
from overcall_server.systems import SystemShelf
from overcall_server.tables.dealer import Dealer
from overcall_server.tables.decide import advance
from overcall_server.tables.duties import Patience
from overcall_server.tables.runner import Services, TableRunner
from overcall_server.tables.seating import open_table
from overcall_server.tables.state import Table
from overcall_server.uploads import Uploads

log = logging.getLogger(__name__)


class Club:
    """A table is in memory from when somebody asks for it until it has been idle for a while."""

    def __init__(
        self, services: Services, settings: Settings, chronicle: Chronicle, feed: Feed | None
    ) -> None:
        self.services = services
        self.chronicle = chronicle
        self.feed = feed
        self.limits = Limits(settings)
        self.uploads = Uploads(self.limits, services.database)
        self.outages = Outages(services.database)
        self.database = services.database
        self.advisor = services.advisor
        self.public_key = services.dealer.signer.public_key
        self.systems = SystemShelf(services.database, services.advisor)
        self._runners: dict[str, asyncio.Task[TableRunner]] = {}
        self._wanted: set[str] = set()
        self._awaited: Counter[str] = Counter()
        self._opening = 0
        self._creations: dict[str, asyncio.Event] = {}
        self._sweeper = asyncio.create_task(self._unload_idle_tables(settings.unload_seconds))

    @property
    def tables_in_memory(self) -> int:
        return len(self._runners)

    async def create_table(
        self, host: Person, address: Address, command: CreateTable, command_key: str | None
    ) -> str:
        """The new table's id, which cannot be guessed, since for a private table it is the invitation."""
        if command_key is None:
            return await self._open_table(host, address, command, None)
        # A copy that is resent while the first is on its way to the disk would not find it there.
        while earlier := self._creations.get(command_key):
            await earlier.wait()
        self._creations[command_key] = asyncio.Event()
        try:
            made = await journal.created_by(self.database, command_key)
            return made or await self._open_table(host, address, command, command_key)
        finally:
            self._creations.pop(command_key).set()

    async def _open_table(
        self, host: Person, address: Address, command: CreateTable, command_key: str | None
    ) -> str:
        limits = self.limits
        # Only new tables are refused, so that a game which has begun can always be taken up again.
        limits.tables.check(self.tables_in_memory + self._opening, address)
        self._opening += 1
        try:
            with limits.guest_tables.spending(host.id), limits.address_tables.spending(address.account):
                for system in (command.systems.ns, command.systems.ew):
                    await self.systems.require(system)
                change = advance(
                    Table(secrets.token_hex(10)), open_table(host, command), self.services.dealer
                )
                await journal.append(self.database, change, command_key)
        finally:
            self._opening -= 1
        self.chronicle.note(change.after, change.numbered)
        return change.after.id

    async def table(self, table_id: str) -> TableRunner:
        """Raises RefusedError for an unknown table."""
        self._wanted.add(table_id)
        if table_id not in self._runners:
            self._runners[table_id] = asyncio.create_task(self._load(table_id))
        # Loading can outlast a sweep, and the table must not leave memory before its caller has woken.
        self._awaited[table_id] += 1
        try:
            return await asyncio.shield(self._runners[table_id])
        finally:
            self._awaited[table_id] -= 1
            if not self._awaited[table_id]:
                del self._awaited[table_id]

    async def close(self) -> None:
        self._sweeper.cancel()
        for runner in await asyncio.gather(*self._runners.values(), return_exceptions=True):
            if isinstance(runner, TableRunner):
                await runner.close()

    async def _load(self, table_id: str) -> TableRunner:
        runner = None
        try:
            loaded = await journal.load(self.database, table_id)
            if loaded is None:
                raise archive.unknown_table(table_id)
            runner = TableRunner(*loaded, self.services)
            await runner.reopen()
        except Exception:
            del self._runners[table_id]
            self._wanted.discard(table_id)
            if runner:
                await runner.close()
            raise
        log.debug("table %s: in memory", short_name(table_id))
        return runner

    async def _unload_idle_tables(self, seconds: float) -> None:
        while True:
            self._wanted.clear()
            await asyncio.sleep(seconds)
            for table_id, loading in list(self._runners.items()):
                loaded = self._runners.get(table_id) is loading and loading.done()
                wanted = table_id in self._wanted or table_id in self._awaited
                if loaded and not wanted and loading.result().is_idle:
                    if self.feed:
                        self.feed.forget(table_id)
                    log.debug("table %s: idle, and leaves memory", short_name(table_id))
                    await self._runners.pop(table_id).result().close()


@asynccontextmanager
async def open_club(settings: Settings) -> AsyncIterator[Club]:
    """Raises BrokerError or DatabaseError. A broker that cannot be reached is only logged."""
    broker = settings.broker()
    async with AsyncExitStack() as stack:
        database = Database(stack.enter_context(open_database(database_url(settings.db))))
        stack.push_async_callback(database.close)
        dealer = Dealer(await accounts.signer(database), secrets.token_hex, time.time)
        advisor = _open_advisor(stack, settings, broker, database)
        feed = Feed(broker, dealer.signer.public_key) if broker and settings.feed else None
        if feed:
            stack.push_async_callback(feed.close)
        patience = Patience(settings.commit_seconds, settings.seed_seconds, settings.host_seconds)
        chronicle = Chronicle()
        onlookers = (chronicle.note, feed.note) if feed else (chronicle.note,)
        club = Club(Services(database, advisor, dealer, patience, onlookers), settings, chronicle, feed)
        stack.push_async_callback(club.close)
        for table_id in await journal.unattended_tables(database):
            await club.table(table_id)
        yield club


def _open_advisor(
    stack: AsyncExitStack, settings: Settings, broker: Broker | None, database: Database
) -> Advisor:
    roster = Roster(broker) if broker else None
    if roster:
        stack.push_async_callback(roster.close)
    thinkers = EnginePool(settings.engine_command, settings.engines, roster, overflow=settings.overflow)
    stack.push_async_callback(thinkers.close)
    clerk = EnginePool(settings.engine_command, 1)
    stack.push_async_callback(clerk.close)
    return Advisor(thinkers, clerk, settings.engine_grace_seconds, partial(accounts.system_text, database))

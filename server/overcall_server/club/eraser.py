"""Erasing on a running server, where a table or an event in memory would otherwise write a name back."""

import asyncio
from collections.abc import Callable, Iterable
from contextlib import AsyncExitStack, nullcontext, suppress
from functools import partial
from typing import TYPE_CHECKING, Any

from sqlalchemy import Connection

from overcall_protocol.dealing import sha256_hex
from overcall_protocol.wire.club_views import Erasure
from overcall_protocol.wire.views import Person
from overcall_server.club.event_registry import EventRegistry
from overcall_server.club.runner_cache import RunnerCache
from overcall_server.club.visitors import Visitors
from overcall_server.duplicate import event_facts
from overcall_server.duplicate import journal as event_journal
from overcall_server.duplicate.decide import credited
from overcall_server.duplicate.directors import directed_by
from overcall_server.duplicate.lessons import beginning, seating
from overcall_server.duplicate.state import Event
from overcall_server.members import club_settings, devices, erasure, old_records
from overcall_server.members.blanking import Blanker
from overcall_server.refusals import RefusedError
from overcall_server.store.damage import DamagedError
from overcall_server.store.database import Database
from overcall_server.tables.running import journal as table_journal
from overcall_server.tables.running.runner import TableRunner

if TYPE_CHECKING:
    from overcall_server.nodes.peers import Peers

# A table that is playing can take the name from its event, or give it, while the other is being rewritten.
_MOST_PASSES = 6
_TABLES_AT_ONCE = 50
_HANG_UP, _IN_USE = "hang up", "in use"


class Eraser:
    """Does one erasure at a time. Each raises RefusedError, and can be asked for again after any failure."""

    def __init__(
        self,
        database: Database,
        tables: RunnerCache[TableRunner],
        events: EventRegistry,
        visitors: Visitors,
        peers: "Peers | None",
    ) -> None:
        self._peers = peers
        if peers:
            peers.answers |= {_HANG_UP: self._hang_up, _IN_USE: self._in_use}
        self._database = database
        self._tables = tables
        self._events = events
        self._visitors = visitors
        self._turn = asyncio.Lock()

    async def _hang_up(self, player_ids: list[str]) -> None:
        for visitor in self._visitors.of(*player_ids):
            visitor.hang_up()

    async def _in_use(self, _: object = None) -> list[str]:
        """The ids of the people who are connected to this server, and of the tables at which any is."""
        return [*self._visitors.ids, *(each.table.id for each in self._tables.loaded if each.table.present)]

    async def _ask_the_others(self, question: str, about: object = None) -> list[Any]:
        return await self._peers.ask_all(question, about) if self._peers else []

    async def erase_member(self, manager: Person, member_id: str, *, apply: bool) -> Erasure:
        database = self._database
        if member_id == manager.id:
            raise RefusedError("not_allowed", "nobody can erase themselves; ask another manager to do it")
        async with self._turn:
            if await database.read_plainly(partial(erasure.was_erased, player_id=member_id)):
                return Erasure(applied=True, lingers=not await compact(database))
            blanker = await database.read_plainly(partial(erasure.blanker_for, member_id=member_id))
            page = await database.read_plainly(partial(devices.page_of, member_id=member_id))
            if apply:
                await database.read_plainly(erasure.require_quiet)
                await self._shut_out(manager, member_id, blanker)
            traces = await self._search(blanker)
            found = Erasure(
                events=len(traces.owners["event"]),
                tables=traces.casual_tables,
                boards=traces.boards,
                remarks=traces.remarks,
                cards=len(blanker.cards),
                devices=sum(device.signed_out_at is None for device in page.devices),
            )
            if not apply:
                return found
            await database.transact(partial(erasure.copy_cards, blanker=blanker))
            await self._rewrite(blanker, traces)
            await database.transact(partial(erasure.strike_off, blanker=blanker, member_id=member_id))
            return found.model_copy(update={"applied": True, "lingers": not await compact(database)})

    async def _shut_out(self, manager: Person, member_id: str, blanker: Blanker) -> None:
        """End the member's connections, take them out of the events to come, and close their homework."""
        awaited_in = await self._database.transact(partial(erasure.shut_out, member_id=member_id))
        await self._hang_up(list(blanker.ids))
        await self._ask_the_others(_HANG_UP, list(blanker.ids))

        def withdrawal(event: Event) -> Iterable[event_facts.EventFact]:
            if event.is_homework:
                return [event_facts.Closed()]
            others = [person for person in event.all_directors if person.id not in blanker.ids]
            entries = event.entrants.keys() & blanker.ids if event.stage == "entry" else ()
            facts = [
                *(
                    fact
                    for player in entries
                    for fact in seating.strike_out(event, player, by_organiser=False)
                ),
                *directed_by(event, others or [manager]),
            ]
            return credited(event, manager, facts)

        for event_id in awaited_in:
            await (await self._events.runners.seize(event_id)).act(withdrawal)

    async def _search(self, blanker: Blanker) -> erasure.Traces:
        traces = erasure.Traces()
        for kind in erasure.STORES:
            after: str | None = ""
            while after is not None:
                search = partial(erasure.search, blanker=blanker, kind=kind, after=after, traces=traces)
                after = await self._database.read_plainly(search)
        return traces

    async def _rewrite(self, blanker: Blanker, traces: erasure.Traces) -> None:
        """Rewrite each owner's rows while it stands still, until a search of them all finds nothing."""
        holds = {"event": self._events.runners.rewriting, "table": self._tables.rewriting}
        for _ in range(_MOST_PASSES):
            for kind, owners in traces.owners.items():
                for owner in sorted(owners):
                    async with holds[kind](owner) if kind in holds else nullcontext():
                        rewrite = partial(erasure.rewrite, blanker=blanker, kind=kind, owner=owner)
                        await self._database.transact(rewrite, _units_of(kind, [owner]))
            traces = await self._search(blanker)
            if not any(traces.owners.values()):
                return
        raise RefusedError("not_now", "somebody who is playing keeps using that name; try again later")

    async def erase_before(self, day: str, *, apply: bool) -> Erasure:
        database = self._database
        async with self._turn:
            in_use = set(await self._in_use()).union(*await self._ask_the_others(_IN_USE))
            old = await database.read_plainly(partial(old_records.find, day=day, in_use=in_use))
            if not apply:
                return old.summary
            await database.read_plainly(erasure.require_quiet)
            for event_id, tables in old.events.items():
                if event_id in old.kept_lessons:
                    await self._keep_afresh(event_id)
                async with AsyncExitStack() as held:
                    await held.enter_async_context(self._events.runners.deleting(event_id))
                    for table in tables:
                        await held.enter_async_context(self._tables.deleting(table))
                    delete = partial(old_records.delete_event, event_id=event_id, tables=tables)
                    await database.transact(delete, _units_of("event", [event_id]))
            for at in range(0, len(old.tables), _TABLES_AT_ONCE):
                await self._delete_tables(old.tables[at : at + _TABLES_AT_ONCE])
            await database.transact(partial(old_records.delete_the_rest, old=old))
            return old.summary.model_copy(update={"applied": True, "lingers": not await compact(database)})

    async def _keep_afresh(self, event_id: str) -> None:
        """Its pupils' old results go with a kept lesson, so its teacher first gets a copy without them."""
        copy_id = sha256_hex(f"afresh {event_id}")[:20]
        with suppress(DamagedError):
            lesson = await self._events.state(event_id)
            if not await self._database.read_plainly(partial(old_records.has_event, event_id=copy_id)):
                facts = beginning.copy_to_keep(lesson, lesson.organiser, lesson.options.title, copy_id)
                await self._events.add(facts, None, copy_id)

    async def _delete_tables(self, ids: list[str]) -> None:
        """Delete these casual tables, but for any that somebody has come back to meanwhile."""
        async with AsyncExitStack() as held:
            going = []
            for table in ids:
                if not any(
                    runner.table.id == table and runner.table.present for runner in self._tables.loaded
                ):
                    await held.enter_async_context(self._tables.deleting(table))
                    going.append(table)
            await self._database.transact(
                partial(old_records.delete_tables, ids=going), _units_of("table", going)
            )


def _units_of(kind: str, ids: list[str]) -> Callable[[Connection], Iterable[str]]:
    unit_of = {"table": table_journal.unit_of, "event": event_journal.unit_of}.get(kind)
    return lambda connection: [unit for each in ids if unit_of and (unit := unit_of(connection, each))]


async def compact(database: Database) -> bool:
    """Clear what has been erased out of the database's files. False if a later sweep must try again."""
    if not await database.read_plainly(club_settings.needs_compacting):
        return True
    if done := await database.compact():
        await database.transact(partial(club_settings.set_needs_compacting, needed=False))
    return done

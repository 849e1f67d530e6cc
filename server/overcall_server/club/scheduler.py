"""Putting events in the club's calendar, and the one sweep that does whatever has fallen due.

Each thing that must happen at a set time is a row with that time. So an event next week costs nothing
meanwhile, and a restart loses nothing.
"""

import asyncio
import logging
import secrets
import time
from collections.abc import AsyncIterator, Awaitable, Iterable, Iterator, Sequence
from contextlib import asynccontextmanager
from datetime import datetime, timedelta, tzinfo
from functools import partial
from typing import TYPE_CHECKING

from sqlalchemy import insert, update

from overcall_protocol.duplicate.movements import MovementError
from overcall_protocol.errors import OvercallError
from overcall_protocol.wire.club_commands import ChangeSeries, ScheduleEvent
from overcall_protocol.wire.event_commands import CreateEvent
from overcall_protocol.wire.event_views import EventOptions, Schedule
from overcall_protocol.wire.views import Person
from overcall_server.club.eraser import compact
from overcall_server.club.event_registry import EventRegistry
from overcall_server.club.runner_cache import Owning
from overcall_server.duplicate import entries, event_facts
from overcall_server.duplicate.actor import Actor
from overcall_server.duplicate.club_rows import WAIT_FOR_A_DIRECTOR_SECONDS
from overcall_server.duplicate.decide import credited
from overcall_server.duplicate.directors import directed_by
from overcall_server.duplicate.state import Event
from overcall_server.members import calendar, club_settings, series
from overcall_server.members.rows import SERIES
from overcall_server.members.series import AHEAD_SECONDS, USUAL_BEST, Series, SeriesSettings
from overcall_server.refusals import RefusedError
from overcall_server.store.committer import Step
from overcall_server.store.database import Database
from overcall_server.tasks import cancel

if TYPE_CHECKING:
    from overcall_server.nodes.cluster import Cluster

WAIT_FOR_A_PLAYER_SECONDS = 3600
# Somebody who sets an event for this very minute may be a little late with the button.
_JUST_PAST_SECONDS = 600
# After a restart, an outage or the end of another server, the players get so many sweeps to come back before
# any is taken as missing.
_SWEEPS_OF_GRACE = 6

log = logging.getLogger(__name__)


class Scheduler:
    """Create it in its event loop, and `close` it there before the events."""

    def __init__(
        self,
        database: Database,
        events: EventRegistry,
        own: Owning,
        cluster: "Cluster | None",
        sweep_seconds: float,
    ) -> None:
        self._own, self._cluster = own, cluster
        self._calm_sweeps = 0
        self._database = database
        self._events = events
        self._turn = asyncio.Lock()
        self._sweeper = asyncio.create_task(self._sweep_for_ever(sweep_seconds))

    async def close(self) -> None:
        await cancel(self._sweeper)

    @asynccontextmanager
    async def _turn_at(self, series_id: str, *, seize: bool = True) -> AsyncIterator[None]:
        """Keeps every other sweep, of any server, away from a series."""
        async with self._turn:
            release = await self._own(series_id, lambda: None, seize=seize)
            try:
                yield
            finally:
                release()

    async def moment_of(self, local: str) -> float:
        """When the club's clocks will show this. Raises RefusedError if they have, or never will."""
        zone = await self._database.read_plainly(club_settings.chosen_zone)
        starts_at = club_settings.moment(club_settings.local_time(local), zone)
        if starts_at < time.time() - _JUST_PAST_SECONDS:
            raise RefusedError("bad_time", "that time has passed; choose a later one")
        return starts_at

    async def schedule(self, actor: Actor, command: ScheduleEvent, command_key: str | None) -> str:
        """Returns the id of the event, or of the first week. Raises OvercallError."""
        options, starts_at = command.options.applied_to(EventOptions()), await self.moment_of(command.at)
        if command.series:
            ladder = await self._database.read_plainly(partial(series.series, series_id=command.series))
            ladder.require_authority(actor)
        if not command.weekly:
            schedule = Schedule(
                starts_at=starts_at, starts_itself=command.starts_itself, series=command.series
            )
            return await self._events.add(_opening([actor.person], options, schedule), command_key)
        settings = SeriesSettings(
            options=options,
            directors=(actor.id,),
            starts_itself=command.starts_itself,
            first=club_settings.local_time(command.at),
        )
        new = Series(secrets.token_hex(10), settings, weeks_made=0, due_at=0, best=USUAL_BEST, since=None)
        row = {"id": new.id, "settings": settings.model_dump_json(), "weeks_made": 0, "best": new.best}
        async with self._turn_at(new.id):
            await self._make_week(new, [(insert(SERIES).values(due_at=0, **row), None)], command_key)
            await self._make_weeks(new.id)
        return new.event_id(0)

    async def repeat_settings(self, actor: Actor, event: Event) -> None:
        """Save an event's settings for its series, and give them to its later weeks. Raises RefusedError."""
        schedule, database = event.schedule, self._database
        assert schedule is not None
        assert schedule.series is not None
        assert schedule.week is not None
        async with self._turn_at(schedule.series):
            old = await database.read_plainly(partial(series.series, series_id=schedule.series))
            old.require_authority(actor)
            zone = await database.read_plainly(club_settings.chosen_zone)
            local = datetime.fromtimestamp(schedule.starts_at, zone).replace(tzinfo=None, fold=0)
            settings = SeriesSettings(
                options=event.options,
                directors=tuple(person.id for person in event.all_directors),
                starts_itself=schedule.starts_itself,
                first=local - timedelta(weeks=schedule.week),
            )
            await database.transact(partial(series.save_settings, old=old, settings=settings, zone=zone))
            later = partial(series.waiting_weeks, series_id=old.id, after_week=schedule.week)
            for week in await database.read_plainly(later):
                runner = await self._events.runners.seize(week.event_id)
                await runner.act(partial(_following, event, actor.person, settings.start_of(week.week, zone)))

    async def change_series(self, actor: Actor, command: ChangeSeries) -> None:
        """Raises RefusedError."""

        def cancellation(event: Event) -> Iterable[event_facts.EventFact]:
            return credited(event, actor.person, [event_facts.Closed()] if event.stage == "entry" else [])

        async with self._turn_at(command.series):
            await self._database.transact(partial(series.change, actor=actor, command=command))
            waiting = partial(series.waiting_weeks, series_id=command.series)
            for week in await self._database.read_plainly(waiting) if command.stop else ():
                await (await self._events.runners.seize(week.event_id)).act(cancellation)

    async def _make_weeks(self, series_id: str) -> None:
        while True:
            now = await self._database.read_plainly(partial(series.series, series_id=series_id))
            if now.due_at is None or now.due_at > time.time():
                return
            await self._make_week(now, [], None)

    async def _make_week(self, weekly: Series, steps: list[Step], command_key: str | None) -> None:
        """The event and the series' count of its weeks are one write, so none is skipped or repeated."""
        settings, week, database = weekly.settings, weekly.weeks_made, self._database
        zone: tzinfo = await database.read_plainly(club_settings.chosen_zone)
        # If another server makes this week at the same moment, the event's id keeps out the second.
        counting = update(SERIES).where(
            SERIES.c.id == weekly.id, SERIES.c.weeks_made == week, SERIES.c.due_at.is_not(None)
        )
        counting = counting.values(
            weeks_made=week + 1, due_at=settings.start_of(week + 1, zone) - AHEAD_SECONDS
        )
        starts_at = settings.start_of(week, zone)
        if week and starts_at < time.time():  # The server was off for all the weeks that it was ahead.
            return await database.write(counting)
        directors = await database.read_plainly(partial(series.directors_of, settings=settings))
        schedule = Schedule(
            starts_at=starts_at, starts_itself=settings.starts_itself, series=weekly.id, week=week
        )
        opening = _opening(directors, settings.options, schedule)
        await self._events.add(opening, command_key, weekly.event_id(week), [*steps, (counting, None)])
        return None

    async def _sweep_for_ever(self, seconds: float) -> None:
        while True:
            await asyncio.sleep(seconds)
            await _apart(self.sweep())

    async def sweep(self) -> None:
        """Do whatever has fallen due. Raises StorageError."""
        self._calm_sweeps = self._calm_sweeps + 1 if self._database.available else 0
        if not self._calm_sweeps:
            return
        due = await self._database.read_plainly(partial(calendar.due, now=time.time()))
        if self._cluster and await self._cluster.has_any_gone():
            self._calm_sweeps = 0
        for event_id in due.events if self._calm_sweeps > _SWEEPS_OF_GRACE else ():
            await _apart(self._start(event_id))
        for series_id in due.series:
            await _apart(self._sweep_series(series_id))
        if due.compacting and not await self._database.read_plainly(calendar.any_is_running):
            await compact(self._database)

    async def _sweep_series(self, series_id: str) -> None:
        async with self._turn_at(series_id, seize=False):
            await self._make_weeks(series_id)

    async def _start(self, event_id: str) -> None:
        """Start an event whose hour has come, once any of its players is there, or else let it lapse."""
        runner = await self._events.event(event_id)

        def decision(event: Event) -> Sequence[event_facts.EventFact]:
            schedule, present = event.schedule, runner.followers.ids
            if schedule is None or event.stage != "entry" or (late := time.time() - schedule.starts_at) < 0:
                return []
            if late > (WAIT_FOR_A_PLAYER_SECONDS if schedule.starts_itself else WAIT_FOR_A_DIRECTOR_SECONDS):
                return [event_facts.Closed(lapsed=True)]
            has_come = any(each.admitted and each.id in present for each in event.entrants.values())
            if not (schedule.starts_itself and has_come):
                return []
            try:
                return list(entries.begin_by_clock(event, self._events.dealer.house.fresh_hex(16), present))
            except MovementError:  # Too many have entered. The event's page says so to its directors.
                return []

        await runner.act(decision)


async def _apart(work: Awaitable[None]) -> None:
    """Do one piece of a sweep, whose failure must stop no other. The next sweep finds it again."""
    try:
        await work
    except OvercallError:  # An outage or damage is in the log already, and another server sweeps its own.
        pass
    except Exception:
        log.exception("the calendar's sweep failed")


def _opening(
    directors: Sequence[Person], options: EventOptions, schedule: Schedule
) -> Iterator[event_facts.EventFact]:
    organiser, *others = directors
    yield from entries.create(organiser, CreateEvent.model_validate({"options": options.model_dump()}))
    yield event_facts.Scheduled(schedule=schedule)
    if others:
        yield event_facts.DirectorsChanged(organiser=organiser, others=tuple(others))


def _following(
    model: Event, person: Person, starts_at: float, event: Event
) -> Iterable[event_facts.EventFact]:
    """The facts that make a later week like the `model`."""
    if event.stage != "entry" or model.schedule is None:
        return []
    facts: list[event_facts.EventFact] = [
        *([event_facts.Configured(options=model.options)] if event.options != model.options else []),
        *entries.reschedule(event, starts_at, model.schedule.starts_itself),
        *directed_by(event, list(model.all_directors)),
    ]
    return credited(event, person, facts)

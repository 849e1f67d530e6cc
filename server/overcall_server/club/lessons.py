"""One running server's lessons: keeping them, teaching them again, and looking up their results."""

import asyncio
from functools import partial

from sqlalchemy import Connection

from overcall_protocol.wire.event_views import EventSummary
from overcall_protocol.wire.lesson_views import LessonResults
from overcall_protocol.wire.views import Person
from overcall_server.club.event_registry import EventRegistry
from overcall_server.duplicate.actor import Actor
from overcall_server.duplicate.directors import directed_by
from overcall_server.duplicate.lessons import beginning, rows
from overcall_server.duplicate.lessons.views import lesson_results
from overcall_server.duplicate.runner import EventRunner
from overcall_server.duplicate.state import Event
from overcall_server.members import register
from overcall_server.refusals import RefusedError
from overcall_server.store.database import Database


class Lessons:
    """Each method raises OvercallError. A member has the lessons that they kept as a guest too."""

    def __init__(self, database: Database, events: EventRegistry, most_kept: int) -> None:
        self._database = database
        self._events = events
        self._most_kept = most_kept
        self._keeping = asyncio.Lock()

    async def kept_by(self, teacher_id: str) -> tuple[EventSummary, ...]:
        def read(connection: Connection) -> list[EventSummary]:
            return rows.kept_by(connection, register.ids_of(connection, teacher_id), self._database.set_aside)

        return tuple(await self._database.read_plainly(read))

    async def keep(self, lesson: Event, teacher: Person, title: str, command_key: str | None) -> str:
        async with self._keeping:
            if len(await self.kept_by(teacher.id)) >= self._most_kept:
                raise RefusedError(
                    "too_many_lessons", f"you can keep {self._most_kept} lessons; remove one first"
                )
            secret = self._events.dealer.house.fresh_hex(16)
            return await self._events.add(beginning.copy_to_keep(lesson, teacher, title, secret), command_key)

    async def teach(self, lesson: Event, teacher: Person, command_key: str | None) -> str:
        return await self._events.add(beginning.copy_for_class(lesson, teacher), command_key)

    async def results(self, lesson: Event, viewer: Actor) -> LessonResults:
        only = None if lesson.is_directed_by(viewer) else viewer.person

        def read(connection: Connection) -> LessonResults:
            boards = rows.finished_boards(
                connection, lesson, only.id if only else None, self._database.set_aside
            )
            return lesson_results(lesson, boards, only)

        return await self._database.read_plainly(read)

    async def follow_teacher(self, homework: EventRunner, member: Person) -> None:
        """Hand a kept lesson to the member whom its teacher has become."""
        _, *as_guest = await self._database.read_plainly(partial(register.ids_of, member_id=member.id))
        if homework.event.organiser.id in as_guest:
            await homework.act(lambda now: directed_by(now, [member]))

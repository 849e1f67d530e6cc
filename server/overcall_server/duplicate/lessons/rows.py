"""A lesson in the database, beside its journal: the row that keeps it, and its boards in the archive."""

from collections.abc import Collection, Iterator

from sqlalchemy import Connection, bindparam, delete, insert, update
from sqlmodel import col, select

from overcall_protocol.wire.event_views import EventSummary
from overcall_protocol.wire.views import FinishedBoard
from overcall_server.duplicate.state import Event
from overcall_server.store.committer import Step
from overcall_server.store.damage import DamagedRows
from overcall_server.store.models import BoardPlayerRow, BoardRow, DuplicateRow, KeptLessonRow

_THIS = col(KeptLessonRow.event_id) == bindparam("event")
_KEEP, _HAND_OVER = insert(KeptLessonRow), update(KeptLessonRow).where(_THIS)
_REMOVE = delete(KeptLessonRow).where(_THIS)


def kept_lesson_rows(before: Event, after: Event) -> Iterator[Step]:
    was, now = (
        each.organiser.id if each.is_homework and each.is_running else None for each in (before, after)
    )
    if was is None and now:
        yield _KEEP, {"event_id": after.id, "teacher_id": now}
    elif was != now:
        yield (_HAND_OVER, {"event": after.id, "teacher_id": now}) if now else (_REMOVE, {"event": after.id})


def kept_by(connection: Connection, teacher_ids: Collection[str], damaged: DamagedRows) -> list[EventSummary]:
    """Newest first."""
    theirs = col(KeptLessonRow.teacher_id).in_(teacher_ids)
    query = select(DuplicateRow.id, DuplicateRow.summary).join(KeptLessonRow).where(theirs)
    rows = connection.execute(query.order_by(col(DuplicateRow.created_at).desc()))
    return damaged.readable("summary", rows, EventSummary.model_validate_json)


def finished_boards(
    connection: Connection, event: Event, pupil: str | None, damaged: DamagedRows
) -> list[FinishedBoard]:
    """Oldest first: all of the lesson's, or those in which this pupil held a hand."""
    query = select(BoardRow.id, BoardRow.document).where(col(BoardRow.table_id).in_(event.tables))
    if pupil:
        query = query.join(BoardPlayerRow).where(BoardPlayerRow.player_id == pupil)
    rows = connection.execute(query.order_by(col(BoardRow.finished_at)))
    return damaged.readable("board", rows, FinishedBoard.model_validate_json)

"""Looking things up: the lobby, finished boards and their transcripts. Nothing here is secret any more."""

import asyncio
import time
from collections.abc import Sequence

from sqlalchemy import bindparam, exists
from sqlmodel import Session, col, func, select

from overcall_protocol.dealing import Transcript
from overcall_protocol.errors import quoted
from overcall_protocol.rules import Deal
from overcall_protocol.wire.event_views import EventSummary
from overcall_protocol.wire.views import FinishedBoard, TableSummary
from overcall_server.refusals import RefusedError
from overcall_server.store.damage import read_or_refuse
from overcall_server.store.database import Database
from overcall_server.store.models import (
    SOME_UNDEALT,
    BoardPlayerRow,
    BoardRow,
    DuplicateRow,
    EventFactRow,
    FormerGuestRow,
    ParticipantRow,
    SeatingRow,
    TableRow,
    is_storable,
)
from overcall_server.tables.machine.table_facts import RECORD_KINDS, Recorded
from overcall_server.tables.running import journal

PAGE = 100
_LISTED_SECONDS = 6 * 3600
_DOCUMENTS = select(BoardRow.id, BoardRow.document)
_TABLES_OF_PLAYER = (
    select(TableRow.id, TableRow.summary)
    .join(SeatingRow)
    .where(SeatingRow.player_id == bindparam("player"))
    .order_by(col(TableRow.changed_at).desc())
    .limit(PAGE)
)
_EVENTS_OF_PLAYER = (
    select(DuplicateRow.id, DuplicateRow.summary)
    .join(ParticipantRow)
    .where(ParticipantRow.player_id == bindparam("player"))
    .order_by(col(DuplicateRow.created_at).desc())
    .limit(PAGE)
)


async def events_of(database: Database, player_id: str) -> list[EventSummary]:
    """The events that this person has organised, entered or played in, newest first."""
    rows = await database.rows(_EVENTS_OF_PLAYER, player=player_id)
    return database.set_aside.readable("summary", rows, EventSummary.model_validate_json)


async def tables_of(database: Database, player_id: str) -> list[TableSummary]:
    """The tables at which this player has a seat, latest first."""
    rows = await database.rows(_TABLES_OF_PLAYER, player=player_id)
    return database.set_aside.readable("summary", rows, TableSummary.model_validate_json)


async def table_ids_of(database: Database, player_id: str) -> list[str]:
    return [table_id for table_id, _ in await database.rows(_TABLES_OF_PLAYER, player=player_id)]


async def listed_tables(database: Database) -> list[TableSummary]:
    """The listed tables that have been used in the last hours, latest first."""
    query = select(TableRow.id, TableRow.summary).where(
        col(TableRow.listed), TableRow.changed_at > time.time() - _LISTED_SECONDS
    )
    latest = query.order_by(col(TableRow.changed_at).desc()).limit(PAGE)
    rows = await database.read(lambda session: session.exec(latest).all())
    return database.set_aside.readable("summary", rows, TableSummary.model_validate_json)


def _board_row(session: Session, board_id: str) -> BoardRow:
    row = session.get(BoardRow, board_id) if is_storable(board_id) else None
    if row is None:
        raise RefusedError("unknown_board", f"no finished board has the id {quoted(board_id, 60)}")
    return row


def _finished(row: BoardRow) -> FinishedBoard:
    return read_or_refuse("board", row.id, row.document, FinishedBoard.model_validate_json)


async def board(database: Database, board_id: str) -> FinishedBoard:
    return await database.read(lambda session: _finished(_board_row(session, board_id)))


async def event_of(database: Database, board_id: str) -> str | None:
    """The duplicate event that a board belongs to."""
    return await database.read(lambda session: _board_row(session, board_id).event_id)


async def transcript(database: Database, board_id: str, public_key: str) -> Transcript:
    """A casual board's records, after those of the sets that were voided just before it."""
    row, finished = await database.read(
        lambda session: (row := _board_row(session, board_id), _finished(row))
    )
    if finished.lock is None:
        raise RefusedError("unproven", "this deal was prepared or is for practice, so it has no transcript")
    facts = await journal.facts_of(
        database, row.table_id, after=row.first_seq - 1, until=row.last_seq, kinds=RECORD_KINDS, whole=True
    )
    records = [fact.record for _, fact in facts if isinstance(fact, Recorded)]
    names = {player.id: player.name for player in finished.players.values()}
    return Transcript.model_validate({"public_key": public_key, "records": records, "names": names})


async def boards_at(database: Database, table_id: str, after: str | None = None) -> list[FinishedBoard]:
    """A page of a table's boards, oldest first, from the one that follows the board `after`."""

    def query(session: Session) -> Sequence[tuple[str, str]]:
        if not is_storable(table_id) or session.get(TableRow, table_id) is None:
            raise unknown_table(table_id)
        seq = _board_row(session, after).last_seq if after else 0
        later = _DOCUMENTS.where(BoardRow.table_id == table_id, BoardRow.last_seq > seq)
        return session.exec(later.order_by(col(BoardRow.last_seq)).limit(PAGE)).all()

    return database.set_aside.readable("board", await database.read(query), FinishedBoard.model_validate_json)


def unknown_table(table_id: str) -> RefusedError:
    return RefusedError("unknown_table", f"no table has the id {quoted(table_id)}")


async def boards_of(database: Database, player_id: str, before: str | None) -> list[FinishedBoard]:
    """A page of the boards in which this player held a hand, also as a guest, newest first."""

    def query(session: Session) -> Sequence[tuple[str, str]]:
        earlier = session.exec(select(FormerGuestRow.player_id).where(FormerGuestRow.member_id == player_id))
        theirs = _DOCUMENTS.join(BoardPlayerRow).where(
            col(BoardPlayerRow.player_id).in_([player_id, *earlier])
        )
        if before:
            theirs = theirs.where(BoardPlayerRow.finished_at < _board_row(session, before).finished_at)
        return session.exec(theirs.order_by(col(BoardPlayerRow.finished_at).desc()).limit(PAGE)).all()

    return database.set_aside.readable("board", await database.read(query), FinishedBoard.model_validate_json)


async def shuffled_deals(database: Database, most: int) -> Sequence[Deal]:
    """The latest deals that the server's dealer made and revealed, oldest first."""
    query = select(BoardRow.id, BoardRow.shuffled_deal).where(col(BoardRow.shuffled_deal).is_not(None))
    latest = query.order_by(col(BoardRow.finished_at).desc()).limit(most)
    rows = await database.read(lambda session: session.exec(latest).all())
    deals = [(board_id, deal or "") for board_id, deal in reversed(rows)]
    return await asyncio.to_thread(database.set_aside.readable, "board", deals, Deal.parse)


async def undealt(database: Database) -> tuple[int, int]:
    """How many sets were voided, and how many shuffled boards abandoned, at all tables and in all events."""
    was_shuffled = exists().where(
        col(EventFactRow.event_id) == DuplicateRow.id, col(EventFactRow.kind) == "started"
    )
    # As a join, SQLite would read every board of the club.
    abandoned_at_table = select(func.count()).where(
        BoardRow.table_id == TableRow.id,
        col(BoardRow.shuffled_deal).is_not(None),
        col(BoardRow.document).contains('"end":"abandoned"'),
    )
    counts = (
        select(func.sum(TableRow.voids)),
        select(func.sum(DuplicateRow.voids)),
        select(func.sum(abandoned_at_table.scalar_subquery())).select_from(TableRow),
        select(func.sum(DuplicateRow.abandoned)).where(was_shuffled),
    )
    sums = [int((await database.rows(count.where(SOME_UNDEALT)))[0][0] or 0) for count in counts]
    return sum(sums[:2]), sum(sums[2:])

"""Each table's numbered events, and the rows that are kept in step with them."""

import time
from collections.abc import Collection, Iterator, Sequence
from dataclasses import fields
from typing import Any

from pydantic import TypeAdapter
from sqlalchemy import Connection, bindparam, delete, insert, update
from sqlmodel import col, select

from overcall_protocol.rules import SEATS
from overcall_protocol.wire.views import FinishedBoard
from overcall_server.store.committer import Step, Write
from overcall_server.store.database import Database
from overcall_server.store.models import (
    BoardPlayerRow,
    BoardRow,
    SeatingRow,
    TableEventRow,
    TableRow,
    is_storable,
)
from overcall_server.tables import events as ev
from overcall_server.tables.decide import Change
from overcall_server.tables.fold import fold
from overcall_server.tables.recent import REMEMBERED_EVENTS, RecentCommands
from overcall_server.tables.state import PROGRAM_IDS, Room, Table
from overcall_server.tables.view import finished_board, table_summary

Numbered = list[tuple[int, ev.Event]]

CREATION_SECONDS = 600
_ROOM = TypeAdapter(Room)
# These change nothing that is looked up, and are nearly all of a table's events.
_ONLY_EVENTS = frozenset(event.kind for event in (ev.Played, ev.Called, ev.Readied, ev.Committed, ev.Seeded))
_ADD_TABLE = insert(TableRow)
_UPDATE_TABLE = update(TableRow).where(col(TableRow.id) == bindparam("table"))
_CLEAR_SEATING = delete(SeatingRow).where(col(SeatingRow.table_id) == bindparam("table"))
_ADD_SEATING = insert(SeatingRow)
_ADD_BOARD = insert(BoardRow)
_ADD_BOARD_PLAYER = insert(BoardPlayerRow)
_CHECKPOINT = select(TableRow.checkpoint).where(TableRow.id == bindparam("table"))
_CREATED_BY = select(TableRow.id).where(
    TableRow.creation_key == bindparam("key"), col(TableRow.created_at) > bindparam("since")
)
_LATER = (col(TableEventRow.table_id) == bindparam("table"), col(TableEventRow.seq) > bindparam("after"))
_COMMAND_KEYS = (
    select(TableEventRow.command_key, TableEventRow.seq).where(*_LATER).order_by(col(TableEventRow.seq))
)
_EVENTS = (
    select(TableEventRow.seq, TableEventRow.kind, TableEventRow.body)
    .where(*_LATER, col(TableEventRow.seq) <= bindparam("until"))
    .order_by(col(TableEventRow.seq))
    .limit(bindparam("most"))
)
_EVENTS_OF_KINDS = _EVENTS.where(col(TableEventRow.kind).in_(bindparam("kinds", expanding=True)))
_NO_BOUND = 2**31 - 1


async def append(database: Database, change: Change, command_key: str | None) -> None:
    """Store a change durably. Raises StorageError."""
    await database.commit(write_of(change, command_key))


def write_of(change: Change, command_key: str | None) -> Write:
    """What stores a change."""
    events = [
        {
            "table_id": change.after.id,
            "seq": seq,
            "kind": event.kind,
            "body": event.model_dump_json(),
            "command_key": command_key if seq == change.after.seq else None,
        }
        for seq, event in change.numbered
    ]
    if _ONLY_EVENTS.issuperset([event.kind for event in change.events]):
        return Write((), events)
    return Write((*_table_rows(change, command_key), *_ended_board_rows(change)), events)


def _table_rows(change: Change, command_key: str | None) -> Iterator[Step]:
    before, after = change.before, change.after
    values: dict[str, Any] = {
        "changed_at": time.time(),
        "listed": after.options.listed and after.host is not None,
        "unattended": _is_unattended(after),
        "voids": after.tally.voids,
        "abandoned": after.tally.abandoned,
        "summary": table_summary(after).model_dump_json(),
    }
    if isinstance(change.events[0], ev.Announced | ev.Dealt) and after.sitting is None:
        # These two events make no use of the board or the set before them. A sitting keeps its boards.
        values["checkpoint"] = _ROOM.dump_json(before).decode()
    if before.seq == 0:
        yield _ADD_TABLE, {"id": after.id, "creation_key": command_key, "created_at": time.time(), **values}
    else:
        yield _UPDATE_TABLE, {"table": after.id, **values}
    if after.sitting is None and (people := _people(after)) != _people(before):
        yield _CLEAR_SEATING, {"table": after.id}
        if people:
            yield _ADD_SEATING, [{"table_id": after.id, "player_id": person} for person in people]


def _people(table: Table) -> set[str]:
    return {player.id for player in table.seats.values() if player.bot is None} - PROGRAM_IDS


def _is_unattended(table: Table) -> bool:
    if table.sitting:
        return False  # Its event takes it up.
    if table.live_board:
        return all(map(table.is_played_by_bot, SEATS))
    return table.dealing is not None and table.dealing.lock is not None


def _ended_board_rows(change: Change) -> Iterator[Step]:
    """A board that is in the archive is public, so that of a duplicate event waits for its reveal."""
    table, board = change.after, change.after.board
    if board and table.sitting is None and any(isinstance(event, ev.Ended) for event in change.events):
        finished = finished_board(board, table.finishers, table.options.scoring)
        people = board.sights.seat_held.keys() - PROGRAM_IDS
        yield from board_rows(finished, table.id, (board.records_from, table.seq), people)


def board_rows(
    board: FinishedBoard,
    table_id: str,
    seqs: tuple[int, int],
    people: Collection[str],
    event_id: str | None = None,
    *,
    audited: bool = True,
) -> Iterator[Step]:
    """What puts a board in the archive. A deal that many tables play is `audited` at one of them."""
    row = {
        "id": board.id,
        "table_id": table_id,
        "event_id": event_id,
        "first_seq": seqs[0],
        "last_seq": seqs[1],
        "finished_at": board.finished_at,
        "shuffled_deal": board.deal if board.lock and audited else None,
        "document": board.model_dump_json(),
    }
    yield _ADD_BOARD, row
    if people:
        link = {"finished_at": board.finished_at, "board_id": board.id}
        yield _ADD_BOARD_PLAYER, [{"player_id": person, **link} for person in people]


async def load(database: Database, table_id: str) -> tuple[Table, RecentCommands] | None:
    """A table as it stands, and the commands that it has lately carried out. Raises StorageError."""

    def query(connection: Connection) -> tuple[Table, RecentCommands] | None:
        row = connection.execute(_CHECKPOINT, {"table": table_id}).first()
        if row is None:
            return None
        room = _ROOM.validate_json(row.checkpoint) if row.checkpoint else Room(table_id)
        table = Table(**{field.name: getattr(room, field.name) for field in fields(Room)})
        since = {"table": table_id, "after": table.seq, "until": _NO_BOUND, "most": _NO_BOUND}
        for _, kind, body in connection.execute(_EVENTS, since).all():
            table = fold(table, ev.read_event(kind, body))
        commands, recent = RecentCommands(), {"table": table_id, "after": table.seq - REMEMBERED_EVENTS}
        for key, seq in connection.execute(_COMMAND_KEYS, recent).all():
            if key:
                commands.add(key, seq)
        return table, commands

    return await database.read_plainly(query) if is_storable(table_id) else None


async def events_of(
    database: Database,
    table_id: str,
    *,
    after: int,
    until: int = _NO_BOUND,
    kinds: Sequence[str] = (),
    limit: int = _NO_BOUND,
) -> Numbered:
    """The first events after a `seq` and up to another, of any kind or of those named."""
    statement = _EVENTS_OF_KINDS if kinds else _EVENTS
    rows = await database.rows(statement, table=table_id, after=after, until=until, kinds=kinds, most=limit)
    return [(seq, ev.read_event(kind, body)) for seq, kind, body in rows]


async def created_by(database: Database, command_key: str) -> str | None:
    """The table that this command has just made, if it is being sent again."""
    rows = await database.rows(_CREATED_BY, key=command_key, since=time.time() - CREATION_SECONDS)
    return rows[0][0] if rows else None


async def unattended_tables(database: Database) -> Sequence[str]:
    query = select(TableRow.id).where(col(TableRow.unattended))
    return await database.read(lambda session: session.exec(query).all())

"""Each table's numbered events, and the rows that are kept in step with them."""

import time
from collections.abc import Iterator, Sequence
from dataclasses import fields
from typing import Any

from pydantic import TypeAdapter
from sqlalchemy import bindparam, delete, insert, update
from sqlmodel import Session, col, select
from sqlmodel.sql.expression import Select

from overcall_protocol.rules import SEATS
from overcall_server.store.database import Database
from overcall_server.store.models import BoardPlayerRow, BoardRow, EventRow, SeatingRow, TableRow
from overcall_server.store.writer import Step, Write
from overcall_server.tables import events as ev
from overcall_server.tables.decide import Change
from overcall_server.tables.fold import fold
from overcall_server.tables.recent import REMEMBERED_EVENTS, RecentCommands
from overcall_server.tables.state import Room, Table
from overcall_server.tables.view import finished_board, table_summary

Numbered = list[tuple[int, ev.Event]]

_CREATION_MEMORY_SECONDS = 600
_ROOM = TypeAdapter(Room)
# These change nothing that is looked up, and are nearly all of a table's events.
_ONLY_EVENTS = frozenset(event.kind for event in (ev.Played, ev.Called, ev.Readied, ev.Committed, ev.Seeded))
_ADD_TABLE = insert(TableRow)
_UPDATE_TABLE = update(TableRow).where(col(TableRow.id) == bindparam("table"))
_CLEAR_SEATING = delete(SeatingRow).where(col(SeatingRow.table_id) == bindparam("table"))
_ADD_SEATING = insert(SeatingRow)
_ADD_BOARD = insert(BoardRow)
_ADD_BOARD_PLAYER = insert(BoardPlayerRow)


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
    return Write((*_table_rows(change, command_key), *_board_rows(change)), events)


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
    if isinstance(change.events[0], ev.Announced | ev.Dealt):
        # These two events make no use of the board or the set before them.
        values["checkpoint"] = _ROOM.dump_json(before).decode()
    if before.seq == 0:
        yield _ADD_TABLE, {"id": after.id, "creation_key": command_key, "created_at": time.time(), **values}
    else:
        yield _UPDATE_TABLE, {"table": after.id, **values}
    if (people := _people(after)) != _people(before):
        yield _CLEAR_SEATING, {"table": after.id}
        if people:
            yield _ADD_SEATING, [{"table_id": after.id, "player_id": person} for person in people]


def _people(table: Table) -> set[str]:
    return {player.id for player in table.seats.values() if player.bot is None}


def _is_unattended(table: Table) -> bool:
    if table.live_board:
        return all(map(table.is_played_by_bot, SEATS))
    return table.dealing is not None and table.dealing.lock is not None


def _board_rows(change: Change) -> Iterator[Step]:
    table = change.after
    if table.board is None or not any(isinstance(event, ev.Ended) for event in change.events):
        return
    board = finished_board(table)
    row = {
        "id": board.id,
        "table_id": table.id,
        "first_seq": table.board.records_from,
        "last_seq": table.seq,
        "finished_at": board.finished_at,
        "shuffled_deal": board.deal if board.lock else None,
        "document": board.model_dump_json(),
    }
    yield _ADD_BOARD, row
    if people := table.board.sights.seat_held:
        link = {"finished_at": board.finished_at, "board_id": board.id}
        yield _ADD_BOARD_PLAYER, [{"player_id": person, **link} for person in people]


async def load(database: Database, table_id: str) -> tuple[Table, RecentCommands] | None:
    """A table as it stands, and the commands that it has lately carried out. Raises StorageError."""

    def query(session: Session) -> tuple[Table, RecentCommands] | None:
        row = session.get(TableRow, table_id)
        if row is None:
            return None
        room = _ROOM.validate_json(row.checkpoint) if row.checkpoint else Room(table_id)
        table = Table(**{field.name: getattr(room, field.name) for field in fields(Room)})
        for _, kind, body in session.exec(_events_after(table_id, table.seq)):
            table = fold(table, ev.read_event(kind, body))
        recent = (
            select(EventRow.command_key, EventRow.seq)
            .where(EventRow.table_id == table_id, EventRow.seq > table.seq - REMEMBERED_EVENTS)
            .order_by(col(EventRow.seq))
        )
        commands = RecentCommands()
        for key, seq in session.exec(recent):
            if key:
                commands.add(key, seq)
        return table, commands

    return await database.read(query)


async def events_of(
    database: Database,
    table_id: str,
    *,
    after: int,
    until: int | None = None,
    kinds: Sequence[str] = (),
    limit: int | None = None,
) -> Numbered:
    """The first events after a `seq` and up to another, of any kind or of those named."""
    query = _events_after(table_id, after).limit(limit)
    if until is not None:
        query = query.where(EventRow.seq <= until)
    if kinds:
        query = query.where(col(EventRow.kind).in_(kinds))
    rows = await database.read(lambda session: session.exec(query).all())
    return [(seq, ev.read_event(kind, body)) for seq, kind, body in rows]


def _events_after(table_id: str, seq: int) -> "Select[int, str, str]":
    query = select(EventRow.seq, EventRow.kind, EventRow.body)
    return query.where(EventRow.table_id == table_id, EventRow.seq > seq).order_by(col(EventRow.seq))


async def created_by(database: Database, command_key: str) -> str | None:
    """The table that this command has just made, if it is being sent again."""
    query = select(TableRow.id).where(
        TableRow.creation_key == command_key, TableRow.created_at > time.time() - _CREATION_MEMORY_SECONDS
    )
    return await database.read(lambda session: session.exec(query).first())


async def unattended_tables(database: Database) -> Sequence[str]:
    query = select(TableRow.id).where(col(TableRow.unattended))
    return await database.read(lambda session: session.exec(query).all())

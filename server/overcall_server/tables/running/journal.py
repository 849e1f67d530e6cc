"""Storing and loading a table: its journal, and the rows that are kept in step with that."""

import time
from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from dataclasses import fields
from functools import partial
from typing import Any

from pydantic import TypeAdapter
from sqlalchemy import Connection, Float, String, bindparam, delete, func, insert, update
from sqlmodel import col, select

from overcall_protocol.rules import SEATS
from overcall_protocol.wire.views import FinishedBoard
from overcall_server.store.committer import Step, Write
from overcall_server.store.damage import DamagedError
from overcall_server.store.database import Database
from overcall_server.store.journal import NO_BOUND, TABLES
from overcall_server.store.models import (
    METADATA,
    BoardRow,
    PlayerRow,
    SeatingRow,
    TableRow,
    is_storable,
)
from overcall_server.tables.machine import table_facts
from overcall_server.tables.machine.decide import Change
from overcall_server.tables.machine.fold import fold
from overcall_server.tables.machine.state import PROGRAM_IDS, LastingState, Table
from overcall_server.tables.running.recent_commands import REMEMBERED_FACTS, RecentCommands
from overcall_server.tables.views.view import finished_board, table_summary

Numbered = list[tuple[int, table_facts.TableFact]]

_LASTING_STATE = TypeAdapter(LastingState)
# These need no row but their own in the journal, and are nearly all of a table's facts.
_JOURNAL_ONLY = frozenset(
    fact.kind
    for fact in (
        table_facts.Played,
        table_facts.Called,
        table_facts.Attempted,
        table_facts.Readied,
        table_facts.Committed,
        table_facts.Seeded,
    )
)
_PLAYER = select(PlayerRow.id).where(PlayerRow.id == bindparam("player"))
_ADD_TABLE = insert(TableRow)
_UPDATE_TABLE = update(TableRow).where(col(TableRow.id) == bindparam("table"))
_CLEAR_SEATING = delete(SeatingRow).where(col(SeatingRow.table_id) == bindparam("table"))
# These two skip a player whose row has been lost, for whose sake the database would refuse a whole move.
_ADD_SEATING = insert(METADATA.tables["seating"]).from_select(
    ["player_id", "table_id"], _PLAYER.add_columns(bindparam("table", type_=String))
)
_ADD_BOARD_PLAYER = insert(METADATA.tables["board_player"]).from_select(
    ["player_id", "finished_at", "board_id"],
    _PLAYER.add_columns(bindparam("at", type_=Float), bindparam("board", type_=String)),
)
_ADD_BOARD = insert(BoardRow)
_CHECKPOINT = select(TableRow.checkpoint, TableRow.last_seq).where(TableRow.id == bindparam("table"))
_LAST_ARCHIVED = select(func.max(BoardRow.last_seq)).where(BoardRow.table_id == bindparam("table"))


async def append(database: Database, change: Change, command_key: str | None) -> None:
    """Store a change durably. Raises StorageError."""
    await database.commit(write_of(change, command_key))


def write_of(change: Change, command_key: str | None) -> Write:
    appends = (TABLES.append(change.after.id, change.before.seq, change.facts, command_key),)
    # A new table has no owner until somebody asks for it, but the command that creates it has.
    unit = change.before.unit if change.before.seq else command_key
    if _JOURNAL_ONLY.issuperset([fact.kind for fact in change.facts]):
        return Write((), appends, unit)
    return Write((*_table_rows(change, command_key), *_ended_board_rows(change)), appends, unit)


def unit_of(connection: Connection, table_id: str) -> str | None:
    """A casual table's own id, or else that of its event. None if there is no such table."""
    first = TABLES.rows(connection, table_id, after=0, limit=1)
    with suppress(ValueError):  # Loading it will name the damage.
        if first and first[0].kind == table_facts.Assigned.kind:
            return table_facts.Assigned.model_validate_json(first[0].body).event
    return table_id if first else None


def _table_rows(change: Change, command_key: str | None) -> Iterator[Step]:
    before, after = change.before, change.after
    now = time.time()
    values: dict[str, Any] = {
        "changed_at": now,
        "listed": after.options.listed and after.host is not None,
        "unattended": _is_unattended(after),
        "voids": after.tally.voids,
        "abandoned": after.tally.abandoned,
        "summary": table_summary(after).model_copy(update={"changed_at": now}).model_dump_json(),
        "last_seq": after.seq,
    }
    if isinstance(change.facts[0], table_facts.Announced | table_facts.Dealt) and after.sitting is None:
        # These two facts make no use of the board or the set before them. An event's table keeps its boards.
        values["checkpoint"] = _LASTING_STATE.dump_json(before).decode()
    if before.seq == 0:
        yield _ADD_TABLE, {"id": after.id, "creation_key": command_key, "created_at": now, **values}
    else:
        yield _UPDATE_TABLE, {"table": after.id, **values}
    if after.sitting is None and (people := people_at(after)) != people_at(before):
        yield _CLEAR_SEATING, {"table": after.id}
        if people:
            yield _ADD_SEATING, [{"table": after.id, "player": person} for person in people]


def people_at(table: Table) -> set[str]:
    """The ids of the people who are seated."""
    return {player.id for player in table.seats.values() if player.bot is None} - PROGRAM_IDS


def _is_unattended(table: Table) -> bool:
    if table.sitting:
        return False  # Its event takes it up.
    if table.live_board:
        return all(map(table.is_played_by_bot, SEATS))
    return table.dealing is not None and table.dealing.lock is not None


def _ended_board_rows(change: Change) -> Iterator[Step]:
    """The archive's rows for a board that has just ended. They are public, so sealed ones must wait."""
    table, board = change.after, change.after.board
    if table.lesson and table.sitting:
        for ended in (each for each in table.sitting.results if each.seq > change.before.seq):
            finished = finished_board(ended.board, ended.players, table.options.scoring)
            held, event_id = ended.board.visibility.seat_held, table.sitting.assigned.event
            yield from board_rows(finished, table.id, (ended.seq, ended.seq), held, event_id)
    if board and table.sitting is None and any(isinstance(fact, table_facts.Ended) for fact in change.facts):
        finished = finished_board(board, table.finishers, table.options.scoring)
        people = board.visibility.seat_held.keys() - PROGRAM_IDS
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
        link = {"at": board.finished_at, "board": board.id}
        yield _ADD_BOARD_PLAYER, [{"player": person, **link} for person in people]


async def load(database: Database, table_id: str, known: int = 0) -> tuple[Table, RecentCommands] | None:
    """A table as it stands, and the commands that it has lately carried out.

    `known` is a `seq` that it has reached. Raises StorageError or DamagedError.
    """

    def query(connection: Connection) -> tuple[Table, RecentCommands] | None:
        if known:
            TABLES.require_kept(connection, table_id, known)
        row = connection.execute(_CHECKPOINT, {"table": table_id}).first()
        if row is None:
            return None
        table, commands = replayed(connection, _resumed(table_id, row.checkpoint)), RecentCommands()
        require_whole(connection, table, row.last_seq)
        for key, seq in TABLES.command_keys(connection, table_id, table.seq - REMEMBERED_FACTS):
            with suppress(ValueError):  # Its command was answered long before the key was spoilt.
                commands.add(key, seq)
        return table, commands

    database.set_aside.require_sound("table", table_id)
    return await database.read_plainly(query) if is_storable(table_id) else None


def _resumed(table_id: str, checkpoint: str | None) -> Table:
    """The table at its checkpoint, or an empty one if that cannot be read, since it only saves time."""
    try:
        room = _LASTING_STATE.validate_json(checkpoint) if checkpoint else LastingState(table_id)
    except ValueError:
        room = LastingState(table_id)
    return Table(**{field.name: getattr(room, field.name) for field in fields(LastingState)})


def replayed(connection: Connection, table: Table) -> Table:
    """The table after all the facts that it lacks. Raises DamagedError."""
    return TABLES.replay(
        connection,
        table.id,
        table,
        table.seq,
        lambda now, row: fold(now, table_facts.read_fact(row.kind, row.body)),
    )


def require_whole(connection: Connection, table: Table, last_seq: int | None) -> None:
    """Raises DamagedError if the table's row, or failing that the archive, is ahead of its journal."""
    reached = last_seq or connection.scalar(_LAST_ARCHIVED, {"table": table.id}) or 0
    if table.seq < reached:
        TABLES.require_kept(connection, table.id, reached)


async def facts_of(
    database: Database,
    table_id: str,
    *,
    after: int,
    until: int = NO_BOUND,
    kinds: Sequence[str] = (),
    limit: int = NO_BOUND,
    whole: bool = False,
) -> Numbered:
    """The first facts after a `seq` and up to another, of any kind or of those named.

    Any that cannot be read are left out, or with `whole` raise DamagedError. Raises StorageError.
    """
    query = partial(TABLES.rows, owner=table_id, after=after, until=until, kinds=kinds, limit=limit)
    facts: Numbered = []
    for row in await database.read_plainly(query):
        try:
            facts.append((row.seq, table_facts.read_fact(row.kind, row.body)))
        except (KeyError, ValueError):
            damage = DamagedError("history", table_id, f"its entry {row.seq} cannot be read")
            database.set_aside.note(damage)
            if whole:
                raise damage from None
    return facts

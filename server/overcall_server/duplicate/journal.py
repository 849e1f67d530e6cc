"""Storing and loading a duplicate event: its journal, and the rows that are kept in step with that."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any, NamedTuple

from sqlalchemy import Connection, Row, bindparam, delete, insert, update
from sqlmodel import col, select

from overcall_protocol.errors import quoted
from overcall_protocol.wire.event_views import EventSummary
from overcall_server.duplicate import event_facts
from overcall_server.duplicate.decide import Change
from overcall_server.duplicate.fold import fold
from overcall_server.duplicate.state import Event
from overcall_server.duplicate.table_orders import opening
from overcall_server.duplicate.view import event_summary
from overcall_server.refusals import RefusedError
from overcall_server.store.committer import Step, Write
from overcall_server.store.damage import DamagedError
from overcall_server.store.database import Database
from overcall_server.store.journal import EVENTS
from overcall_server.store.models import BoardRow, DuplicateRow, MemberRow, is_storable
from overcall_server.tables.machine.dealer import Dealer
from overcall_server.tables.machine.decide import advance
from overcall_server.tables.machine.state import Table, board_id
from overcall_server.tables.running import journal

_ADD_EVENT = insert(DuplicateRow)
_UPDATE_EVENT = update(DuplicateRow).where(col(DuplicateRow.id) == bindparam("event"))
_ADD_MEMBERS = insert(MemberRow)
_DROP_MEMBERS = delete(MemberRow).where(
    col(MemberRow.event_id) == bindparam("event"), col(MemberRow.player_id) == bindparam("player")
)
_MARKS = select(DuplicateRow.restored_at_seq, DuplicateRow.last_seq).where(
    DuplicateRow.id == bindparam("event")
)


class Loaded(NamedTuple):
    event: Event
    command_keys: set[str]
    """The keys of the commands that it has carried out."""
    from_backup: bool
    """It stands as it did in a backup, and may have been played further than that."""


def write_of(change: Change, command_key: str | None, dealer: Dealer) -> Write:
    """The write that stores a change, with the tables that it opens and the boards that it reveals."""
    event = change.after
    opened = event.tables if event.tables != change.before.tables else ()
    tables = [
        journal.write_of(advance(Table(table_id), opening(event, number), dealer), None)
        for number, table_id in enumerate(opened, 1)
    ]
    steps = [*_event_rows(change, command_key), *_revealed_rows(change)]
    steps += [step for table in tables for step in table.steps]
    own = EVENTS.append(event.id, change.before.seq, change.facts, command_key, at=change.at)
    return Write(steps, [*(append for table in tables for append in table.appends), own])


def _event_rows(change: Change, command_key: str | None) -> Iterator[Step]:
    before, after = change.before, change.after
    values = _summary_columns(after)
    if before.seq == 0:
        yield _ADD_EVENT, {"id": after.id, "creation_key": command_key, "created_at": change.at, **values}
    else:
        yield _UPDATE_EVENT, {"event": after.id, **values}
    old, new = _members(before), _members(after)
    if new - old:
        yield _ADD_MEMBERS, [{"event_id": after.id, "player_id": player} for player in new - old]
    if old - new:
        yield _DROP_MEMBERS, [{"event": after.id, "player": player} for player in old - new]


def _members(event: Event) -> set[str]:
    return event.members if event.seq else set()


def _summary_columns(event: Event) -> dict[str, object]:
    results = event.published.results.values() if event.published else ()
    goes_on = event.stage == "round" and not event.paused and event.options.away_seconds is not None
    return {
        "unattended": goes_on or event.clock.is_running or (event.time_up and event.is_under_way),
        "voids": event.voids,
        "abandoned": sum(any(not result.played for result in tables.values()) for tables in results),
        "summary": event_summary(event).model_dump_json(),
        "last_seq": event.seq,
    }


def _revealed_rows(change: Change) -> Iterator[Step]:
    event = change.after
    for board in (fact.board for fact in change.facts if isinstance(fact, event_facts.Revealed)):
        played = [result.played for result in event.public.results[board].values() if result.played]
        for each in played:
            seqs, audited = (each.seq, each.seq), each is played[0]
            yield from journal.board_rows(
                each.board, each.table_id, seqs, each.people, event.id, audited=audited
            )


async def load(database: Database, event_id: str, known: int = 0) -> Loaded:
    """An event as it stands. `known` is a `seq` that it has reached. Raises RefusedError."""

    def query(connection: Connection) -> Loaded | None:
        if known:
            EVENTS.require_kept(connection, event_id, known)
        row = connection.execute(_MARKS, {"event": event_id}).first()
        if row is None:
            return None
        event, keys = replayed(connection, event_id), EVENTS.command_keys(connection, event_id)
        require_whole(connection, event, row.last_seq)
        return Loaded(event, {key for key, _ in keys}, row.restored_at_seq == event.seq)

    database.set_aside.require_sound("event", event_id)
    loaded = await database.read_plainly(query) if is_storable(event_id) else None
    if loaded is None:
        raise RefusedError("unknown_event", f"no event has the id {quoted(event_id)}")
    return loaded


def replayed(connection: Connection, event_id: str) -> Event:
    """The event as folded from its whole journal. Raises DamagedError."""

    def step(event: Event, row: Row[Any]) -> Event:
        return fold(event, event_facts.read_fact(row.kind, row.body), row.at)

    return EVENTS.replay(connection, event_id, Event(event_id), 0, step)


def require_whole(connection: Connection, event: Event, last_seq: int | None) -> None:
    """Raises DamagedError if the event's journal has lost its end. `last_seq` is that of its row."""
    if last_seq is not None:
        EVENTS.require_kept(connection, event.id, last_seq)
    elif _has_traces_of_later_facts(connection, event):
        raise DamagedError("event", event.id, f"the database has lost its entry {event.seq + 1}")


def _has_traces_of_later_facts(connection: Connection, event: Event) -> bool:
    """Whether other rows show facts that the journal lacks. Before revision 0005 there was no `last_seq`."""
    summary = connection.scalar(select(DuplicateRow.summary).where(DuplicateRow.id == event.id))
    with suppress(ValueError):  # A summary that cannot be read harms only the lists.
        if EventSummary.model_validate_json(summary or "").stage != event.stage:
            return True
    if event.pack is None:
        members = connection.scalars(select(MemberRow.player_id).where(MemberRow.event_id == event.id))
        return not event.members.issuperset(members.all())
    hidden = event.pack.boards.keys() - event.public.results.keys()
    tables = range(1, event.public.terms.tables + 1)
    ids = [board_id(event.pack.set_id, board, table) for board in hidden for table in tables]
    return connection.scalar(select(BoardRow.id).where(col(BoardRow.id).in_(ids)).limit(1)) is not None

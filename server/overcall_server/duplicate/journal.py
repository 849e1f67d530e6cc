"""Each duplicate event's numbered acts, and the rows that are kept in step with them."""

import time
from collections.abc import Iterator, Sequence

from sqlalchemy import Connection, bindparam, delete, insert, update
from sqlmodel import col, select

from overcall_protocol.errors import quoted
from overcall_server.duplicate import acts
from overcall_server.duplicate.decide import Change
from overcall_server.duplicate.fold import fold
from overcall_server.duplicate.rooms import opening
from overcall_server.duplicate.state import Event
from overcall_server.duplicate.view import event_summary
from overcall_server.refusals import RefusedError
from overcall_server.store.committer import Step, Write
from overcall_server.store.database import Database
from overcall_server.store.models import ActRow, DuplicateRow, MemberRow, is_storable
from overcall_server.tables import journal
from overcall_server.tables.dealer import Dealer
from overcall_server.tables.decide import advance
from overcall_server.tables.state import Table

_ADD_EVENT = insert(DuplicateRow)
_UPDATE_EVENT = update(DuplicateRow).where(col(DuplicateRow.id) == bindparam("event"))
_ADD_ACTS = insert(ActRow)
_ADD_MEMBERS = insert(MemberRow)
_DROP_MEMBERS = delete(MemberRow).where(
    col(MemberRow.event_id) == bindparam("event"), col(MemberRow.player_id) == bindparam("player")
)
_ACTS = (
    select(ActRow.at, ActRow.kind, ActRow.body, ActRow.command_key)
    .where(ActRow.event_id == bindparam("event"))
    .order_by(col(ActRow.seq))
)
_CREATED_BY = select(DuplicateRow.id).where(
    DuplicateRow.creation_key == bindparam("key"), col(DuplicateRow.created_at) > bindparam("since")
)


def write_of(change: Change, command_key: str | None, dealer: Dealer) -> Write:
    """What stores a change, with the tables that it opens and the boards that it reveals."""
    event = change.after
    rows = [
        {
            "event_id": event.id,
            "seq": seq,
            "at": change.at,
            "kind": act.kind,
            "body": act.model_dump_json(),
            "command_key": command_key if seq == event.seq else None,
        }
        for seq, act in enumerate(change.acts, change.before.seq + 1)
    ]
    opened = event.tables if event.tables != change.before.tables else ()
    tables = [
        journal.write_of(advance(Table(table_id), opening(event, number), dealer), None)
        for number, table_id in enumerate(opened, 1)
    ]
    steps = [*_event_rows(change, command_key), (_ADD_ACTS, rows), *_revealed_rows(change)]
    steps += [step for table in tables for step in table.steps]
    return Write(steps, [row for table in tables for row in table.events])


def _event_rows(change: Change, command_key: str | None) -> Iterator[Step]:
    before, after = change.before, change.after
    values = _looked_up(after)
    if before.seq == 0:
        yield _ADD_EVENT, {"id": after.id, "creation_key": command_key, "created_at": change.at, **values}
    elif values != _looked_up(before):
        yield _UPDATE_EVENT, {"event": after.id, **values}
    old, new = _members(before), _members(after)
    if new - old:
        yield _ADD_MEMBERS, [{"event_id": after.id, "player_id": player} for player in new - old]
    if old - new:
        yield _DROP_MEMBERS, [{"event": after.id, "player": player} for player in old - new]


def _members(event: Event) -> set[str]:
    return {event.organiser.id, *event.entrants} if event.seq else set()


def _looked_up(event: Event) -> dict[str, object]:
    results = event.published.results.values() if event.published else ()
    goes_on = event.stage == "round" and not event.paused and event.options.away_seconds is not None
    return {
        "unattended": goes_on or event.clock.is_running or (event.time_up and event.is_under_way),
        "voids": event.voids,
        "abandoned": sum(any(not result.played for result in tables.values()) for tables in results),
        "summary": event_summary(event).model_dump_json(),
    }


def _revealed_rows(change: Change) -> Iterator[Step]:
    event = change.after
    for board in (act.board for act in change.acts if isinstance(act, acts.Revealed)):
        played = [result.played for result in event.public.results[board].values() if result.played]
        for each in played:
            seqs, audited = (each.seq, each.seq), each is played[0]
            yield from journal.board_rows(
                each.board, each.table_id, seqs, each.people, event.id, audited=audited
            )


async def load(database: Database, event_id: str) -> tuple[Event, set[str]]:
    """An event as it stands, and the keys of the commands that it has carried out. Raises RefusedError."""

    def query(connection: Connection) -> tuple[Event, set[str]]:
        event, keys = Event(event_id), set()
        for at, kind, body, key in connection.execute(_ACTS, {"event": event_id}).all():
            event = fold(event, acts.read_act(kind, body), at)
            keys.add(key)
        return event, keys - {None}

    loaded = await database.read_plainly(query) if is_storable(event_id) else None
    if loaded is None or not loaded[0].seq:
        raise RefusedError("unknown_event", f"no event has the id {quoted(event_id)}")
    return loaded


async def created_by(database: Database, command_key: str) -> str | None:
    """The event that this command has just made, if it is being sent again."""
    rows = await database.rows(_CREATED_BY, key=command_key, since=time.time() - journal.CREATION_SECONDS)
    return rows[0][0] if rows else None


async def unattended_events(database: Database) -> Sequence[str]:
    query = select(DuplicateRow.id).where(col(DuplicateRow.unattended))
    return await database.read(lambda session: session.exec(query).all())

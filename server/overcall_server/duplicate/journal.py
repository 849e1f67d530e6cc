"""Storing and loading a duplicate event: its journal, and the rows that are kept in step with that."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any, NamedTuple

from sqlalchemy import Connection, Row, bindparam, delete, insert, update
from sqlmodel import col, select

from overcall_protocol.errors import quoted
from overcall_protocol.wire.event_views import EventSummary
from overcall_server.duplicate import event_facts
from overcall_server.duplicate.club_rows import club_rows
from overcall_server.duplicate.decide import Change
from overcall_server.duplicate.fold import fold
from overcall_server.duplicate.lessons.rows import kept_lesson_rows
from overcall_server.duplicate.state import Event
from overcall_server.duplicate.table_orders import opening
from overcall_server.duplicate.view import event_summary
from overcall_server.refusals import RefusedError
from overcall_server.store.committer import Step, Write
from overcall_server.store.damage import DamagedError
from overcall_server.store.database import Database
from overcall_server.store.journal import EVENTS
from overcall_server.store.models import BoardRow, DuplicateRow, ParticipantRow, is_storable
from overcall_server.tables.machine.dealer import Dealer
from overcall_server.tables.machine.decide import advance
from overcall_server.tables.machine.state import Table, board_id
from overcall_server.tables.running import journal

_ADD_EVENT = insert(DuplicateRow)
_UPDATE_EVENT = update(DuplicateRow).where(col(DuplicateRow.id) == bindparam("event"))
_PARTICIPANT = (
    col(ParticipantRow.event_id) == bindparam("event"),
    col(ParticipantRow.player_id) == bindparam("player"),
)
_ADD_PARTICIPANTS = insert(ParticipantRow)
_UPDATE_PARTICIPANTS = update(ParticipantRow).where(*_PARTICIPANT)
_DROP_PARTICIPANTS = delete(ParticipantRow).where(*_PARTICIPANT)
_MARKS = select(DuplicateRow.restored_at_seq, DuplicateRow.last_seq).where(
    DuplicateRow.id == bindparam("event")
)


class Loaded(NamedTuple):
    event: Event
    command_keys: set[str]
    """The keys of the commands that it has carried out."""
    from_backup: bool
    """It stands as it did in a backup, and may have been played further than that."""


class Copy(NamedTuple):
    """An event that another server runs, and how often its rows had been rewritten when it was read."""

    event: Event
    rewrites: int


def write_of(change: Change, command_key: str | None, dealer: Dealer) -> Write:
    """The write that stores a change, with the tables that it opens and the boards that it reveals."""
    event = change.after
    tables = [
        journal.write_of(advance(Table(table_id), opening(event, number), dealer), None)
        for number, table_id in enumerate(event.tables, 1)
        if table_id not in change.before.tables
    ]
    steps = [*_event_rows(change, command_key), *club_rows(change), *_revealed_rows(change)]
    steps += kept_lesson_rows(change.before, event)
    steps += [step for table in tables for step in table.steps]
    own = EVENTS.append(event.id, change.before.seq, change.facts, command_key, at=change.at)
    appends = [*(append for table in tables for append in table.appends), own]
    return Write(steps, appends, event.id if change.before.seq else command_key)


def unit_of(connection: Connection, event_id: str) -> str | None:
    """The event's id, if there is such an event."""
    return event_id if EVENTS.rows(connection, event_id, after=0, limit=1) else None


def _event_rows(change: Change, command_key: str | None) -> Iterator[Step]:
    before, after = change.before, change.after
    values = _summary_columns(after)
    if before.seq == 0:
        yield _ADD_EVENT, {"id": after.id, "creation_key": command_key, "created_at": change.at, **values}
    else:
        yield _UPDATE_EVENT, {"event": after.id, **values}
    old, new = _parts(before), _parts(after)
    if added := new.keys() - old.keys():
        yield _ADD_PARTICIPANTS, [{"event_id": after.id, "player_id": each, **new[each]} for each in added]
    if changed := [each for each in new.keys() & old.keys() if new[each] != old[each]]:
        yield _UPDATE_PARTICIPANTS, [{"event": after.id, "player": each, **new[each]} for each in changed]
    if dropped := old.keys() - new.keys():
        yield _DROP_PARTICIPANTS, [{"event": after.id, "player": each} for each in dropped]


def _parts(event: Event) -> dict[str, dict[str, bool]]:
    directors = {each.id for each in event.all_directors}
    # A lesson has no secret that is worth a member's rights, and homework is never over.
    playing = event.players if event.is_running and not event.is_lesson else ()
    return {
        each: {"entered": each in event.entrants, "directs": each in directors, "playing": each in playing}
        for each in (event.participants if event.seq else ())
    }


def _summary_columns(event: Event) -> dict[str, object]:
    results = event.published.results.values() if event.published else ()
    goes_on = event.stage == "round" and not event.paused and event.options.away_seconds is not None
    return {
        "unattended": (goes_on and not event.is_lesson)
        or event.clock.is_running
        or (event.time_up and event.is_under_way),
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
        raise _unknown(event_id)
    return loaded


def caught_up(connection: Connection, event_id: str, earlier: Copy | None) -> Copy:
    """A copy of the event as it stands, made from an earlier one if that will do. Raises RefusedError."""
    rewrites = connection.scalar(select(DuplicateRow.rewrites).where(DuplicateRow.id == event_id))
    if rewrites is None:
        raise _unknown(event_id)
    start = earlier.event if earlier and earlier.rewrites == rewrites else None
    return Copy(replayed(connection, event_id, start), rewrites)


def _unknown(event_id: str) -> RefusedError:
    return RefusedError("unknown_event", f"no event has the id {quoted(event_id)}")


def replayed(connection: Connection, event_id: str, start: Event | None = None) -> Event:
    """The event as folded from its journal, or from what follows `start`. Raises DamagedError."""
    start = start or Event(event_id)

    def step(event: Event, row: Row[Any]) -> Event:
        return fold(event, event_facts.read_fact(row.kind, row.body), row.at)

    return EVENTS.replay(connection, event_id, start, start.seq, step)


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
        listed = select(ParticipantRow.player_id).where(ParticipantRow.event_id == event.id)
        return not event.participants.issuperset(connection.scalars(listed).all())
    hidden = event.pack.boards.keys() - event.public.results.keys()
    tables = range(1, event.public.terms.tables + 1)
    ids = [board_id(event.pack.set_id, board, table) for board in hidden for table in tables]
    return connection.scalar(select(BoardRow.id).where(col(BoardRow.id).in_(ids)).limit(1)) is not None

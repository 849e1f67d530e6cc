"""Erasing a member: finding the rows that hold them, rewriting those in place, and striking them off.

The member's own row goes last. So an erasure that a crash has cut short can simply be asked for again.
"""

import json
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import Any, Literal, NamedTuple

from sqlalchemy import Column, ColumnElement, Connection, Row, Table, delete, insert, or_, select, update

from overcall_protocol.wire.club_commands import Revoke
from overcall_server.members import calendar, club_settings, devices, register
from overcall_server.members.blanking import ERASED_NAME, GAP, Blanker
from overcall_server.members.rows import (
    BOARDS,
    CLUB_EVENTS,
    DEVICES,
    EVENT_FACTS,
    EVENTS,
    FORMER_GUESTS,
    KEPT_LESSONS,
    MEANINGS,
    MEMBERS,
    PARTICIPANTS,
    PLAYERS,
    SECRETS,
    SERIES,
    SYSTEM_OWNERS,
    SYSTEMS,
    TABLE_FACTS,
    TABLES,
)
from overcall_server.refusals import RefusedError

Kind = Literal["event", "table", "meanings", "series"]
"""What a set of rows belongs to. The first two may also be in a server's memory."""

_OWNERS_AT_ONCE = 200


class _Store(NamedTuple):
    """Columns of JSON in one of the database's tables, and the column that says whose each row is."""

    owner: Column[Any]
    documents: tuple[str, ...]


# The first of each lists the owners. An event comes before its tables, since they take their names from it.
STORES: dict[Kind, tuple[_Store, ...]] = {
    "event": (_Store(EVENTS.c.id, ("summary",)), _Store(EVENT_FACTS.c.event_id, ("body",))),
    "table": (
        _Store(TABLES.c.id, ("summary", "checkpoint")),
        _Store(TABLE_FACTS.c.table_id, ("body",)),
        _Store(BOARDS.c.table_id, ("document",)),
    ),
    "meanings": (_Store(MEANINGS.c.board_id, ("document",)),),
    "series": (_Store(SERIES.c.id, ("settings",)),),
}


@dataclass
class Traces:
    """Where a person has been found so far."""

    owners: dict[Kind, set[str]] = field(default_factory=lambda: {kind: set() for kind in STORES})
    casual_tables: int = 0
    boards: int = 0
    remarks: int = 0


def blanker_for(connection: Connection, member_id: str) -> Blanker:
    """Raises RefusedError."""
    member, ids = register.member(connection, member_id), register.ids_of(connection, member_id)
    aliases = connection.scalars(select(PLAYERS.c.name).where(PLAYERS.c.id.in_(ids[1:]))).all()
    others = set(connection.scalars(select(MEMBERS.c.player_id))) - {member_id}
    blanker = Blanker(frozenset(ids), member.name, aliases, member.email, others, {})
    renamed = (
        (row.name.partition("+")[0], blanker.card(row.name.partition("+")[0], row.text)[0])
        for row in _matching(connection, blanker, SYSTEMS, ("text",))
    )
    return replace(blanker, cards={old: new for old, new in renamed if old != new})


def require_quiet(connection: Connection) -> None:
    if calendar.any_is_running(connection):
        raise RefusedError("not_now", "erasing holds up all play, so wait until the club's event is over")


def shut_out(connection: Connection, member_id: str) -> list[str]:
    """Sign the member out everywhere. Returns the club's events that await them, and their kept lessons."""
    devices.revoke(connection, member_id, Revoke())
    ids = register.ids_of(connection, member_id)
    for guest in ids[1:]:
        connection.execute(
            update(PLAYERS).where(PLAYERS.c.id == guest).values(token_hash=register.no_token())
        )
    connection.execute(delete(SECRETS).where(SECRETS.c.value.in_(ids)))
    waiting = select(CLUB_EVENTS.c.event_id).join(
        PARTICIPANTS, PARTICIPANTS.c.event_id == CLUB_EVENTS.c.event_id
    )
    theirs = waiting.where(CLUB_EVENTS.c.stage == "entry", PARTICIPANTS.c.player_id.in_(ids))
    kept = select(KEPT_LESSONS.c.event_id).where(KEPT_LESSONS.c.teacher_id.in_(ids))
    return [*connection.scalars(theirs.distinct()), *connection.scalars(kept)]


def owners_after(connection: Connection, kind: Kind, after: str) -> list[str]:
    """The next few owners. The database is searched a part at a time, so that no one query is long."""
    owner = STORES[kind][0].owner
    return list(connection.scalars(select(owner).where(owner > after).order_by(owner).limit(_OWNERS_AT_ONCE)))


def search(connection: Connection, blanker: Blanker, kind: Kind, after: str, traces: Traces) -> str | None:
    """Add to the traces what the next few owners hold. Returns the last of them, or None at the end."""
    if not (owners := owners_after(connection, kind, after)):
        return None
    found = set()
    for store in STORES[kind]:
        for row, _ in _changes(connection, blanker, store, store.owner.between(owners[0], owners[-1])):
            found.add(row._mapping[store.owner])
            traces.boards += store.owner.table is BOARDS
            traces.remarks += store.owner.table is TABLE_FACTS and _is_their_remark(blanker, row)
    traces.owners[kind] |= found
    if kind == "table" and found:
        first_facts = select(TABLE_FACTS.c.kind).where(
            TABLE_FACTS.c.table_id.in_(found), TABLE_FACTS.c.seq == 1
        )
        traces.casual_tables += connection.scalars(first_facts).all().count("opened")
    return owners[-1]


def _is_their_remark(blanker: Blanker, row: Row[Any]) -> bool:
    try:
        return row.kind == "chat" and blanker.is_theirs(json.loads(row.body)["player"])
    except (ValueError, LookupError):
        return False


def rewrite(connection: Connection, blanker: Blanker, kind: Kind, owner: str) -> None:
    """Blank the person in all the rows of one owner. Counting that outdates an event's kept exports."""
    for store in STORES[kind]:
        table = store.owner.table
        for row, changes in list(_changes(connection, blanker, store, store.owner == owner)):
            this = (column == row._mapping[column] for column in table.primary_key)
            connection.execute(update(table).where(*this).values(changes))
    if kind == "event":
        connection.execute(update(EVENTS).where(EVENTS.c.id == owner).values(rewrites=EVENTS.c.rewrites + 1))


def _changes(
    connection: Connection, blanker: Blanker, store: _Store, chosen: ColumnElement[bool]
) -> Iterator[tuple[Row[Any], dict[str, str]]]:
    table = store.owner.table
    # Nearly all of a table's facts are cards, which name nobody.
    kinds = [table.c.kind != "played"] if table is TABLE_FACTS else []
    for row in _matching(connection, blanker, table, store.documents, chosen, *kinds):
        texts = ((name, text) for name in store.documents if (text := row._mapping[name]))
        if changes := {name: blanked for name, text in texts if (blanked := blanker.document(text)) != text}:
            yield row, changes


def _matching(
    connection: Connection,
    blanker: Blanker,
    table: Table,
    columns: tuple[str, ...],
    *chosen: ColumnElement[bool],
) -> list[Row[Any]]:
    signs = (table.c[column].ilike(sign, escape="/") for column in columns for sign in blanker.signs)
    return list(connection.execute(select(table).where(*chosen, or_(*signs))))


def copy_cards(connection: Connection, blanker: Blanker) -> None:
    """Store the blanked cards under their new names, before any row is changed to name them."""
    names = set(connection.scalars(select(SYSTEMS.c.name)))
    for old, new in _renamed_systems(blanker, names).items():
        if new not in names:
            row = connection.execute(select(SYSTEMS).where(SYSTEMS.c.name == old)).one()
            text = blanker.card(old.partition("+")[0], row.text)[1]
            connection.execute(insert(SYSTEMS).values(name=new, title=blanker.words(row.title), text=text))
            names.add(new)


def _renamed_systems(blanker: Blanker, names: set[str]) -> dict[str, str]:
    """A card that builds on others has all their names, between plus signs."""
    renamed = {name: "+".join(blanker.cards.get(part, part) for part in name.split("+")) for name in names}
    return {old: new for old, new in renamed.items() if old != new}


def strike_off(connection: Connection, blanker: Blanker, member_id: str) -> None:
    """The last step: all the plain rows. The player's id stays, for the results that others share."""
    owners = SYSTEM_OWNERS.c
    connection.execute(delete(SYSTEM_OWNERS).where(owners.player_id.in_(blanker.ids)))
    for old, new in _renamed_systems(blanker, set(connection.scalars(select(SYSTEMS.c.name)))).items():
        has_it = select(owners.player_id).where(owners.system == new)
        connection.execute(delete(SYSTEM_OWNERS).where(owners.system == old, owners.player_id.in_(has_it)))
        connection.execute(update(SYSTEM_OWNERS).where(owners.system == old).values(system=new))
        connection.execute(delete(SYSTEMS).where(SYSTEMS.c.name == old))
    devices.revoke(connection, member_id, Revoke())
    for table in (DEVICES, FORMER_GUESTS):
        connection.execute(delete(table).where(table.c.member_id == member_id))
    connection.execute(delete(MEMBERS).where(MEMBERS.c.player_id == member_id))
    connection.execute(update(PLAYERS).where(PLAYERS.c.id.in_(blanker.ids)).values(name=ERASED_NAME))
    for row in _matching(connection, blanker, PLAYERS, ("name",)):
        if row.id not in blanker.namesakes and (name := blanker.full_name.sub(GAP, row.name)) != row.name:
            connection.execute(update(PLAYERS).where(PLAYERS.c.id == row.id).values(name=name))
    for row in _matching(connection, blanker, DEVICES, ("label",)):
        connection.execute(
            update(DEVICES).where(DEVICES.c.id == row.id).values(label=blanker.words(row.label))
        )
    club_settings.set_needs_compacting(connection, True)


def was_erased(connection: Connection, player_id: str) -> bool:
    row = select(PLAYERS.c.name).outerjoin(MEMBERS).where(PLAYERS.c.id == player_id, MEMBERS.c.role.is_(None))
    return bool(connection.scalar(row) == ERASED_NAME)

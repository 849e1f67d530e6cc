"""Erasing all that is older than a date. A journal cannot lose its start, so each goes whole or stays."""

import json
import time
from collections.abc import Collection
from contextlib import suppress
from typing import NamedTuple

from sqlalchemy import Connection, delete, exists, func, or_, select

from overcall_protocol.wire.club_views import Erasure
from overcall_server.members import club_settings
from overcall_server.members.rows import (
    BOARD_PLAYERS,
    BOARDS,
    CLUB_EVENTS,
    DEVICES,
    EVENT_FACTS,
    EVENTS,
    FORMER_GUESTS,
    GUESSES,
    KEPT_LESSONS,
    LINKS,
    MEANINGS,
    MEMBERS,
    PARTICIPANTS,
    PLAYERS,
    RESULTS,
    SEATING,
    SECRETS,
    SERIES,
    SYSTEM_OWNERS,
    TABLE_FACTS,
    TABLES,
)
from overcall_server.refusals import RefusedError

# The rows by which a guest still has something here.
_HOLDINGS = (SEATING, BOARD_PLAYERS, PARTICIPANTS, RESULTS, SYSTEM_OWNERS)


class OldRecords(NamedTuple):
    cutoff: float
    events: dict[str, list[str]]
    """With the ids of each one's tables."""
    tables: list[str]
    """The casual ones."""
    guests: list[str]
    boards: int
    kept_lessons: set[str]
    """Those of the events that are still in a teacher's list."""

    @property
    def summary(self) -> Erasure:
        return Erasure(
            events=len(self.events), tables=len(self.tables), boards=self.boards, guests=len(self.guests)
        )


def find(connection: Connection, day: str, in_use: Collection[str]) -> OldRecords:
    """What was last used before this day, but for the tables and guests `in_use`. Raises RefusedError."""
    cutoff = club_settings.moment(
        club_settings.local_time(day), club_settings.zone_of(club_settings.read(connection))
    )
    if cutoff > time.time():
        raise RefusedError("bad_time", "that day has not come yet; choose today, or an earlier one")
    used_since = exists().where(EVENT_FACTS.c.event_id == EVENTS.c.id, EVENT_FACTS.c.at >= cutoff)
    set_for_later = exists().where(CLUB_EVENTS.c.event_id == EVENTS.c.id, CLUB_EVENTS.c.starts_at >= cutoff)
    old_events = select(EVENTS.c.id).where(EVENTS.c.created_at < cutoff, ~used_since, ~set_for_later)
    events = {event: _tables_of(connection, event) for event in connection.scalars(old_events).all()}
    kept = events.keys() & set(connection.scalars(select(KEPT_LESSONS.c.event_id)))
    # A lesson's pupils add nothing to its journal as they play.
    fresh = set(connection.scalars(select(TABLES.c.id).where(TABLES.c.changed_at >= cutoff))).union(in_use)
    lessons = select(EVENT_FACTS.c.event_id).where(EVENT_FACTS.c.kind == "class_opened")
    for event in connection.scalars(lessons.where(EVENT_FACTS.c.event_id.in_(old_events))).all():
        if not fresh.isdisjoint(events[event]) or (event in kept and not events[event]):
            del events[event]
    is_casual = exists().where(
        TABLE_FACTS.c.table_id == TABLES.c.id, TABLE_FACTS.c.seq == 1, TABLE_FACTS.c.kind == "opened"
    )
    casual = connection.scalars(select(TABLES.c.id).where(TABLES.c.changed_at < cutoff, is_casual))
    tables = [table for table in casual if table not in in_use]
    going = {*events, *tables, *(table for own in events.values() for table in own)}
    counts = select(BOARDS.c.table_id, func.count()).group_by(BOARDS.c.table_id)
    boards = sum(count for table, count in connection.execute(counts) if table in going)
    teachers = connection.scalars(select(KEPT_LESSONS.c.teacher_id)).all()
    guests = _guests_left_with_nothing(connection, cutoff, going).difference(in_use, teachers)
    return OldRecords(cutoff, events, tables, sorted(guests), boards, kept)


def has_event(connection: Connection, event_id: str) -> bool:
    return connection.scalar(select(EVENTS.c.id).where(EVENTS.c.id == event_id)) is not None


def _tables_of(connection: Connection, event_id: str) -> list[str]:
    opened = select(EVENT_FACTS.c.body).where(
        EVENT_FACTS.c.event_id == event_id, EVENT_FACTS.c.kind.in_(("round_opened", "table_added"))
    )
    tables: list[str] = []
    for body in connection.scalars(opened):
        with suppress(
            ValueError, LookupError, TypeError
        ):  # What is left of a damaged event goes all the same.
            fact = json.loads(body)
            tables += [fact["table_id"]] if "table_id" in fact else fact["tables"]
    return tables


def _guests_left_with_nothing(connection: Connection, cutoff: float, going: Collection[str]) -> set[str]:
    old = (
        select(PLAYERS.c.id).outerjoin(MEMBERS).where(PLAYERS.c.created_at < cutoff, MEMBERS.c.role.is_(None))
    )
    guests = set(connection.scalars(old))
    holdings = (
        select(SEATING.c.player_id, SEATING.c.table_id),
        select(BOARD_PLAYERS.c.player_id, BOARDS.c.table_id).join_from(BOARD_PLAYERS, BOARDS).distinct(),
        select(PARTICIPANTS.c.player_id, PARTICIPANTS.c.event_id),
        select(SYSTEM_OWNERS.c.player_id, SYSTEM_OWNERS.c.system),
    )
    for held in holdings:
        rows = connection.execute(held.where(held.selected_columns[0].in_(old)))
        guests.difference_update(player for player, thing in rows if thing not in going)
    return guests


def delete_tables(connection: Connection, ids: Collection[str]) -> None:
    boards = select(BOARDS.c.id).where(BOARDS.c.table_id.in_(ids))
    for rows in (BOARD_PLAYERS, MEANINGS):
        connection.execute(delete(rows).where(rows.c.board_id.in_(boards)))
    for rows in (BOARDS, SEATING, TABLE_FACTS):
        connection.execute(delete(rows).where(rows.c.table_id.in_(ids)))
    connection.execute(delete(TABLES).where(TABLES.c.id.in_(ids)))
    club_settings.set_needs_compacting(connection, True)


def delete_event(connection: Connection, event_id: str, tables: Collection[str]) -> None:
    delete_tables(connection, tables)
    for rows in (RESULTS, CLUB_EVENTS, KEPT_LESSONS, PARTICIPANTS, EVENT_FACTS):
        connection.execute(delete(rows).where(rows.c.event_id == event_id))
    connection.execute(delete(EVENTS).where(EVENTS.c.id == event_id))


def delete_the_rest(connection: Connection, old: OldRecords) -> None:
    """The guests, unless one has come back meanwhile, and the rows that have outlived their use."""
    for guest in old.guests:
        if not connection.scalar(
            select(or_(*(exists().where(rows.c.player_id == guest) for rows in _HOLDINGS)))
        ):
            connection.execute(delete(FORMER_GUESTS).where(FORMER_GUESTS.c.player_id == guest))
            connection.execute(delete(SECRETS).where(SECRETS.c.value == guest))
            connection.execute(delete(PLAYERS).where(PLAYERS.c.id == guest))
    has_events = exists().where(CLUB_EVENTS.c.series_id == SERIES.c.id)
    connection.execute(delete(SERIES).where(SERIES.c.due_at.is_(None), ~has_events))
    connection.execute(delete(LINKS).where(LINKS.c.expires_at < old.cutoff))
    connection.execute(delete(DEVICES).where(DEVICES.c.signed_out_at < old.cutoff))
    connection.execute(delete(GUESSES).where(GUESSES.c.forgiven_at < time.time()))
    club_settings.set_needs_compacting(connection, True)

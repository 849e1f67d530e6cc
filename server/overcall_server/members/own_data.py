"""All that is kept about one member, for them to download. It holds no card of an unfinished board."""

import json
from collections.abc import Collection
from contextlib import suppress
from typing import Any

from sqlalchemy import Connection, or_, select

from overcall_protocol.wire.event_views import EventSummary
from overcall_server.duplicate.journal import replayed
from overcall_server.duplicate.lessons.rows import kept_by
from overcall_server.members import devices, erasure, register, results
from overcall_server.members.rows import (
    BOARD_PLAYERS,
    EVENTS,
    PARTICIPANTS,
    PLAYERS,
    SEATING,
    SYSTEM_OWNERS,
    SYSTEMS,
    TABLE_FACTS,
)
from overcall_server.store.damage import DamagedError, DamagedRows


def own_data(connection: Connection, member_id: str, damaged: DamagedRows) -> dict[str, Any]:
    """Everything but their chat, which has to be searched for."""
    ids = register.ids_of(connection, member_id)
    names = select(PLAYERS.c.id, PLAYERS.c.name, PLAYERS.c.created_at).where(PLAYERS.c.id.in_(ids))
    events = select(EVENTS.c.id, EVENTS.c.summary).join(PARTICIPANTS).where(PARTICIPANTS.c.player_id.in_(ids))
    summaries = connection.execute(events.order_by(EVENTS.c.created_at))
    boards = select(BOARD_PLAYERS.c.board_id.label("id"), BOARD_PLAYERS.c.finished_at).where(
        BOARD_PLAYERS.c.player_id.in_(ids)
    )
    cards = select(SYSTEMS).join(SYSTEM_OWNERS).where(SYSTEM_OWNERS.c.player_id.in_(ids)).distinct()
    return devices.page_of(connection, member_id).model_dump() | {
        "identities": [row._asdict() for row in connection.execute(names)],
        "results": results.results_of(connection, ids, None, damaged, most=None),
        "events": damaged.readable("summary", summaries, EventSummary.model_validate_json),
        "seats": list(connection.scalars(select(SEATING.c.table_id).where(SEATING.c.player_id.in_(ids)))),
        "boards": [row._asdict() for row in connection.execute(boards.order_by(BOARD_PLAYERS.c.finished_at))],
        "lessons": [_lesson(connection, each.id) for each in kept_by(connection, ids, damaged)],
        "convention_cards": [row._asdict() for row in connection.execute(cards)],
    }


def _lesson(connection: Connection, event_id: str) -> dict[str, Any]:
    """One that they have kept, without its pupils, whose results are their own."""
    with suppress(DamagedError):
        lesson = replayed(connection, event_id)
        room, boards = (
            lesson.classroom,
            [each.model_dump(mode="json", exclude_defaults=True) for each in lesson.prepared],
        )
        return {
            "id": event_id,
            "options": lesson.options,
            "notes": room.notes,
            "rules": room.rules,
            "boards": boards,
        }
    return {"id": event_id}


def search_chat(connection: Connection, ids: Collection[str], after: str, found: list[str]) -> str | None:
    """Add what they said at the next few tables. Returns the last of those tables, or None at the end."""
    if not (tables := erasure.owners_after(connection, "table", after)):
        return None
    facts = TABLE_FACTS.c
    chat = select(facts.body).where(
        facts.table_id.between(tables[0], tables[-1]),
        facts.kind == "chat",
        or_(*map(facts.body.contains, ids)),
    )
    for body in connection.scalars(chat.order_by(facts.table_id, facts.seq)):
        with suppress(ValueError, LookupError):
            if (said := json.loads(body))["player"]["id"] in ids:
                found.append(said["text"])
    return tables[-1]

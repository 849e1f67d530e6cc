"""Results that last: the past events, one member's results, and a series' ladder. No journal is read."""

from collections import Counter, defaultdict
from collections.abc import Collection, Mapping
from typing import Any, NamedTuple

from sqlalchemy import Column, Connection, Row, Select, case, func, select, tuple_

from overcall_protocol.wire.club_views import (
    HandicapResult,
    Ladder,
    LadderEvent,
    LadderLine,
    LadderPlace,
    OwnResult,
    PastEvent,
)
from overcall_protocol.wire.event_views import EventSummary
from overcall_protocol.wire.views import Person
from overcall_server.members import club_settings, series
from overcall_server.members.rows import CLUB_EVENTS, EVENTS, FORMER_GUESTS, MEMBERS, PLAYERS, RESULTS
from overcall_server.store.damage import DamagedRows

PAGE = 50
MOST_LADDER_EVENTS = 60
LADDER_TOP = 100

_ORDER = (CLUB_EVENTS.c.starts_at, CLUB_EVENTS.c.event_id)
_Member = tuple[str, str]
"""A name, and an id."""


def _page(connection: Connection, query: Select[Any], before: str | None, most: int | None) -> list[Any]:
    if before:
        last = connection.execute(select(*_ORDER).where(CLUB_EVENTS.c.event_id == before)).first()
        if last is None:
            return []
        query = query.where(tuple_(*_ORDER) < tuple(last))
    return list(connection.execute(query.order_by(*(column.desc() for column in _ORDER)).limit(most)))


def past_events(connection: Connection, before: str | None, damaged: DamagedRows) -> list[PastEvent]:
    finished = select(EVENTS.c.id, EVENTS.c.summary).join_from(CLUB_EVENTS, EVENTS)
    rows = _page(connection, finished.where(CLUB_EVENTS.c.stage == "finished"), before, PAGE)
    ids = [row.id for row in rows]
    scratch, handicapped = (
        _winners(connection, ids, each) for each in (RESULTS.c.place, RESULTS.c.handicap_place)
    )
    return [
        PastEvent(
            event=event,
            winners=tuple(scratch[event.id].values()),
            handicap_winners=tuple(handicapped[event.id].values()),
        )
        for event in damaged.readable("summary", rows, EventSummary.model_validate_json)
    ]


def _winners(
    connection: Connection, events: list[str], place: Column[Any]
) -> dict[str, dict[str, tuple[Person, ...]]]:
    """By event, the people of each pair that came first."""
    first = select(RESULTS.c.event_id, RESULTS.c.partner_id, PLAYERS.c.id, PLAYERS.c.name)
    first = first.join_from(RESULTS, PLAYERS).where(RESULTS.c.event_id.in_(events), place == 1)
    winners: dict[str, dict[str, tuple[Person, ...]]] = defaultdict(dict)
    for row in connection.execute(first.order_by(RESULTS.c.score.desc(), PLAYERS.c.id)):
        pairs, pair = winners[row.event_id], min(row.id, row.partner_id or row.id)
        pairs[pair] = (*pairs.get(pair, ()), Person(id=row.id, name=row.name))
    return winners


def results_of(
    connection: Connection,
    ids: Collection[str],
    before: str | None,
    damaged: DamagedRows,
    most: int | None = PAGE,
) -> list[OwnResult]:
    """The results of the person who has had these ids, newest first."""
    rows = RESULTS.join(CLUB_EVENTS).join(EVENTS).outerjoin(PLAYERS, PLAYERS.c.id == RESULTS.c.partner_id)
    query = select(RESULTS, CLUB_EVENTS.c.starts_at, EVENTS.c.summary, PLAYERS.c.name).select_from(rows)
    return [
        OwnResult(
            event=event.id,
            title=event.title,
            starts_at=row.starts_at,
            form=event.form,
            partner=Person(id=row.partner_id, name=row.name) if row.name else None,
            place=row.place,
            shared=row.shared,
            field=row.field,
            score=row.score,
            victory_points=row.victory_points,
            penalty=row.penalty or 0,
            missed=row.missed or 0,
            handicapped=_handicapped(row),
        )
        for row in _page(connection, query.where(RESULTS.c.player_id.in_(ids)), before, most)
        for event in damaged.readable(
            "summary", [(row.event_id, row.summary)], EventSummary.model_validate_json
        )
    ]


def _handicapped(row: Row[Any]) -> HandicapResult | None:
    if row.handicap is None:
        return None
    score = round((row.score if row.victory_points is None else row.victory_points) + row.handicap, 2)
    return HandicapResult(
        handicap=row.handicap, score=score, place=row.handicap_place, shared=row.handicap_shared
    )


def ladder(connection: Connection, series_id: str, viewer: str, *, whole: bool) -> Ladder:
    """Unless it is wanted `whole`, it has only its top and the viewer's own line. Raises RefusedError."""
    terms = series.series(connection, series_id)
    ranked = select(*_ORDER).where(CLUB_EVENTS.c.series_id == series_id, CLUB_EVENTS.c.ranked)
    if terms.since:
        zone = club_settings.zone_of(club_settings.read(connection))
        ranked = ranked.where(_ORDER[0] >= club_settings.moment(club_settings.local_time(terms.since), zone))
    latest = _page(connection, ranked, None, MOST_LADDER_EVENTS)
    events = [LadderEvent(id=row.event_id, starts_at=row.starts_at) for row in reversed(latest)]
    position = {event.id: at for at, event in enumerate(events)}
    member = func.coalesce(FORMER_GUESTS.c.member_id, RESULTS.c.player_id)
    rows = (
        RESULTS.outerjoin(FORMER_GUESTS, FORMER_GUESTS.c.player_id == RESULTS.c.player_id)
        .join(MEMBERS, MEMBERS.c.player_id == member)
        .join(PLAYERS, PLAYERS.c.id == member)
    )
    # A Swiss pair's handicap is in victory points, which a percentage cannot take.
    handicap = case((RESULTS.c.victory_points.is_(None), RESULTS.c.handicap))
    scores = select(PLAYERS.c.id, PLAYERS.c.name, RESULTS.c.event_id, RESULTS.c.score, handicap)
    forms: dict[_Member, dict[int, float]] = defaultdict(dict)
    raised: dict[_Member, dict[int, float]] = defaultdict(dict)
    for player, name, event_id, score, added in connection.execute(
        scores.select_from(rows).where(RESULTS.c.event_id.in_(position), RESULTS.c.own_work)
    ).all():
        forms[name, player][position[event_id]] = score
        if added is not None:
            raised[name, player][position[event_id]] = score + added
    handicapped = _ranked(
        {each: form | raised[each] for each, form in forms.items()} if raised else {}, terms.best
    )
    lines = (
        LadderLine(
            id=player,
            name=name,
            **rung._asdict(),
            counted=min(len(forms[name, player]), terms.best),
            form=tuple(sorted(forms[name, player].items())),
            handicapped=LadderPlace(**handicapped[name, player]._asdict()) if handicapped else None,
        )
        for at, ((name, player), rung) in enumerate(_ranked(forms, terms.best).items())
        if whole or at < LADDER_TOP or player == viewer
    )
    return Ladder(series=terms.view, events=tuple(events), lines=tuple(lines), members=len(forms))


class _Rung(NamedTuple):
    place: int
    shared: bool
    average: float


def _ranked(forms: Mapping[_Member, Mapping[int, float]], best: int) -> dict[_Member, _Rung]:
    """In order. More results that count come first, and then the higher average. Equals share a place."""
    merits = {}
    for member in sorted(forms):
        counted = sorted(forms[member].values(), reverse=True)[:best]
        merits[member] = len(counted), round(100 * sum(counted))
    holders, places, rungs = Counter(merits.values()), dict[tuple[int, int], int](), {}
    for at, member in enumerate(sorted(merits, key=merits.__getitem__, reverse=True), 1):
        count, hundredths = merit = merits[member]
        average = (2 * hundredths + count) // (2 * count) / 100
        rungs[member] = _Rung(places.setdefault(merit, at), holders[merit] > 1, average)
    return rungs

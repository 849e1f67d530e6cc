"""The rows by which a club's event is in the calendar, and by which its results outlast the evening."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from sqlalchemy import bindparam, delete, insert, update
from sqlmodel import col

from overcall_protocol.duplicate.scales import to_hundredths
from overcall_server.duplicate.decide import Change
from overcall_server.duplicate.state import Event
from overcall_server.store.committer import Step
from overcall_server.store.models import ClubEventRow, ResultRow

# So long after its hour, an event that nobody has started leaves the calendar.
WAIT_FOR_A_DIRECTOR_SECONDS = 24 * 3600

_ADD = insert(ClubEventRow)
_UPDATE = update(ClubEventRow).where(col(ClubEventRow.event_id) == bindparam("event"))
_CLEAR_RESULTS = delete(ResultRow).where(col(ResultRow.event_id) == bindparam("event"))
_ADD_RESULTS = insert(ResultRow)


def club_rows(change: Change) -> Iterator[Step]:
    before, after = change.before, change.after
    if not after.club:
        return
    columns = _columns(after)
    if not before.club:
        yield _ADD, {"event_id": after.id, **columns}
    elif columns != _columns(before):
        yield _UPDATE, {"event": after.id, **columns}
    if after.stage == "finished" and (before.stage != "finished" or before.published is not after.published):
        yield _CLEAR_RESULTS, {"event": after.id}
        if results := _results(after):
            yield _ADD_RESULTS, results


def _columns(event: Event) -> dict[str, object]:
    schedule = event.schedule
    assert schedule is not None
    due_at = schedule.starts_at + (0 if schedule.starts_itself else WAIT_FOR_A_DIRECTOR_SECONDS)
    return {
        "series_id": schedule.series,
        "week": schedule.week,
        "starts_at": schedule.starts_at,
        "stage": event.stage,
        "due_at": due_at if event.stage == "entry" else None,
        "ranked": event.stage == "finished" and _is_ranked(event),
    }


def _is_ranked(event: Event) -> bool:
    """Whether its percentages can stand beside other weeks': on fair deals, and at least half played."""
    if event.options.form != "matchpoints" or event.prepared:
        return False
    scored = {board for board, _ in event.public.sheet.points}
    return 2 * len(scored) >= len(event.public.terms.round_of)


def _results(event: Event) -> list[dict[str, Any]]:
    """A row for each person who held a place. Somebody who was in two pairs gets that of more boards."""
    standings = [each for each in event.public.sheet.standings if each.place and each.score is not None]
    by_entry, fields = {each.entry: each for each in standings}, Counter(each.field for each in standings)
    rows: dict[str, tuple[int, dict[str, Any]]] = {}
    for pair in event.pairs:
        standing = by_entry.get(pair.team or pair.number)
        if standing is None or standing.score is None:
            continue
        places = [_holders(event, pair.number, place) for place in (0, 1)]
        for (boards, own), (_, others) in zip(places, reversed(places), strict=True):
            for player, played in own.items():
                row = {
                    "event_id": event.id,
                    "player_id": player,
                    "partner_id": max(others, key=others.__getitem__, default=None),
                    "place": standing.place,
                    "field": fields[standing.field],
                    "score": to_hundredths(standing.score),
                    "own_work": 2 * played >= boards > 0,
                }
                if played >= rows.get(player, (0, None))[0]:
                    rows[player] = played, row
    return [row for _, row in rows.values()]


def _holders(event: Event, pair: int, place: int) -> tuple[int, dict[str, int]]:
    """How many boards were played in a place, and of those how many by each person, and not a stand-in."""
    public, boards, people = event.public, 0, dict[str, int]()
    for board, results in public.results.items():
        if found := public.terms.round_of[board].place_of(pair):
            result, seat = results[found[0].table], found[1].seats[place]
            if result.played:
                boards += 1
                if not (player := result.players[seat]).bot:
                    called = any(made.seat is seat and not made.by_bot for made in result.played.board.calls)
                    people[player.id] = people.get(player.id, 0) + called
    return boards, people

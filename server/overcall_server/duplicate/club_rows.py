"""The rows by which a club's event is in the calendar, and by which its results outlast the evening."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from sqlalchemy import bindparam, delete, insert, update
from sqlmodel import col

from overcall_protocol.rules import Side
from overcall_server.duplicate.decide import Change
from overcall_server.duplicate.event_facts import Finished
from overcall_server.duplicate.exports.ranking import RankingLine, ranking_lines
from overcall_server.duplicate.state import Event, Published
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
    if after.stage == "finished" and (before.stage != "finished" or after.published is not before.published):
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
    lines = {each.entry: each for each in ranking_lines(event.public) if each.scratch}
    fields = Counter(each.field for each in lines.values())
    rows: dict[str, tuple[int, dict[str, Any]]] = {}
    for pair in event.pairs:
        if (line := lines.get(pair.team or pair.number)) is None:
            continue
        games = list(_games(event.public, pair.number))
        for place in (0, 1):
            for player, (played, partners) in _holders(games, place).items():
                row = _figures(line, is_swiss=event.public.terms.is_swiss) | {
                    "event_id": event.id,
                    "player_id": player,
                    "partner_id": max(partners, key=partners.__getitem__, default=None),
                    "field": fields[line.field],
                    "own_work": 2 * played >= len(games) + len(line.missed),
                }
                if played >= rows.get(player, (0, None))[0]:
                    rows[player] = played, row
    return [row for _, row in rows.values()]


def _figures(line: RankingLine, *, is_swiss: bool) -> dict[str, object]:
    """At matchpoints the `score` is always the percentage, since that is what a ladder compares."""
    assert line.scratch is not None
    return {
        "place": line.scratch.place,
        "shared": line.scratch.shared,
        "score": line.scratch.score if line.percentage is None else line.percentage,
        "victory_points": line.scratch.score if is_swiss and line.percentage is not None else None,
        "penalty": line.penalty or None,
        "missed": len(line.missed) or None,
        "handicap": line.handicap,
        "handicap_place": line.handicapped.place if line.handicapped else None,
        "handicap_shared": line.handicapped.shared if line.handicapped else None,
    }


def _games(public: Published, pair: int) -> Iterator[tuple[Finished, Side]]:
    """Each board that the pair began, with its side."""
    for board, results in public.results.items():
        if (found := public.place_on(board, pair)) and results[found[0].table].played:
            yield results[found[0].table], found[1]


def _holders(games: list[tuple[Finished, Side]], place: int) -> dict[str, tuple[int, Counter[str]]]:
    """For each person in a place: the boards that they played without a stand-in, and whom they sat with."""
    people: dict[str, tuple[int, Counter[str]]] = {}
    for result, side in games:
        seat, partner = side.seats[place], result.players[side.seats[1 - place]]
        if result.played and not (player := result.players[seat]).bot:
            called = any(made.seat is seat and not made.by_bot for made in result.played.board.calls)
            played, partners = people.get(player.id, (0, Counter[str]()))
            partners.update(() if partner.bot else [partner.id])
            people[player.id] = played + called, partners
    return people

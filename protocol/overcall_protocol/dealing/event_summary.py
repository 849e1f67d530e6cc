"""Putting a verified event into a few plain lines: its movement, its rulings and its leaders."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import groupby

from overcall_protocol.dealing.event_progress import awards
from overcall_protocol.dealing.ledger import LockedSet
from overcall_protocol.dealing.rulings import Ranking, Substitution
from overcall_protocol.dealing.wording import count, listed, numbered
from overcall_protocol.duplicate.scales import to_hundredths
from overcall_protocol.duplicate.scoring import Averages, Rank
from overcall_protocol.duplicate.terms import MOVEMENT_NAMES, Terms

_FORMS = {"matchpoints": "matchpoints", "cross_imps": "cross-IMPs", "teams": "victory points"}
_UNITS = {"matchpoints": "%", "cross_imps": " IMPs", "teams": " VPs"}
_FIELDS = {"ns": "North-South leaders", "ew": "East-West leaders", "all": "Leaders"}
_LEADING_PLACES = 3


def extent_checked(events: Sequence[LockedSet]) -> str:
    """A sentence on how much was checked, which claims only what holds for every one of these events."""
    if any(locked.terms is None for locked in events):
        return "The event's movement and ranking are not checked."
    rankings = [(locked, _latest_ranking(locked)) for locked in events]
    if any(ranking is None or _is_outdated(ranking, locked) for locked, ranking in rankings):
        return "The movement was the locked one; no ranking of these records is checked."
    if any(len(locked.reveals) < len(locked.boards) for locked in events):
        return "The movement was the locked one, and the ranking so far is right."
    return "The movement was the locked one, and the ranking is right."


def substitutions(locked: LockedSet) -> list[Substitution]:
    return [ruling for ruling in locked.rulings_in_order if isinstance(ruling, Substitution)]


def describe_event(locked: LockedSet) -> Iterator[str]:
    terms, ranking = locked.terms, _latest_ranking(locked)
    yield _movement(terms) if terms else "The event's movement and scoring are locked, but not checked here."
    if changes := [
        f"{each.enters} for {each.leaves} (pair {each.pair}, round {each.round})"
        for each in substitutions(locked)
    ]:
        yield f"Substituted: {listed(changes)}."
    if adjusted := [
        f"board {board} at table {table} to {_award(award)}"
        for (board, table), award in sorted(awards(locked.rulings_in_order).items())
    ]:
        yield f"Adjusted: {listed(adjusted)}."
    if abandoned := _abandoned(locked):
        yield f"Abandoned: {listed(abandoned)}."
    if terms is None or ranking is None:
        yield "No ranking is here, so none is checked, and there may be later rulings."
        return
    if _is_outdated(ranking, locked):
        covered = f"{count(ranking.boards, 'board')} and {count(ranking.rulings, 'ruling')}"
        yield f"The ranking is an earlier one, right after {covered}."
    yield from _leaders(terms, ranking)


def _latest_ranking(locked: LockedSet) -> Ranking | None:
    rankings = (offered.ranking for offered in locked.rankings)
    return max(rankings, key=lambda ranking: (ranking.boards, ranking.rulings), default=None)


def _is_outdated(ranking: Ranking, locked: LockedSet) -> bool:
    return (ranking.boards, ranking.rulings) != (len(locked.reveals), len(locked.rulings))


def _movement(terms: Terms) -> str:
    field = count(terms.pairs // 2, "team") if terms.form == "teams" else count(terms.pairs, "pair")
    length = f"{count(len(terms.rounds), 'round')} of {count(len(terms.rounds[0].boards), 'board')}"
    name = MOVEMENT_NAMES[terms.movement]
    return f"A {name} of {field} at {terms.tables} tables, by {_FORMS[terms.form]}: {length}."


def _award(award: int | Averages) -> str:
    return f"{award.ns}%/{award.ew}%" if isinstance(award, Averages) else f"{award} for North-South"


def _abandoned(locked: LockedSet) -> list[str]:
    """Phrases for the abandoned boards, grouping those that the same tables gave up for the same reason."""
    tables = defaultdict(list)
    for (board, table), result in sorted(locked.results.items()):
        if result.abandoned:
            tables[board, result.abandoned].append(table)
    boards = defaultdict(list)
    for (board, reason), some in tables.items():
        where = "every table" if len(some) == len(locked.tables) else numbered("table", some)
        boards[f"at {where} ({reason})"].append(board)
    return [f"{numbered('board', numbers)} {how}" for how, numbers in boards.items()]


def _leaders(terms: Terms, ranking: Ranking) -> Iterator[str]:
    def shown(rank: Rank) -> str:
        score = f"{to_hundredths(rank.score or Fraction()):.2f}{_UNITS[terms.form]}"
        return f"{'team' if terms.form == 'teams' else 'pair'} {rank.entry} (place {rank.place}, {score})"

    leading = (rank for rank in ranking.standings if rank.place and rank.place <= _LEADING_PLACES)
    for field, ranks in groupby(leading, lambda rank: rank.field):
        yield f"{_FIELDS[field]}: {listed([shown(rank) for rank in ranks])}."

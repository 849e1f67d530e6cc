"""Putting a verified event into a few plain lines: its movement, its rulings and its leaders."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import groupby, takewhile

from overcall_protocol.dealing.event_progress import awards, in_force
from overcall_protocol.dealing.event_records import Ranking
from overcall_protocol.dealing.ledger import LockedSet
from overcall_protocol.dealing.rulings import (
    ExtraTime,
    LateEntry,
    Penalty,
    Reversal,
    RuledClaim,
    Ruling,
    Substitution,
    TakeBack,
)
from overcall_protocol.dealing.wording import count, listed, numbered
from overcall_protocol.duplicate.scales import Weighted, to_hundredths
from overcall_protocol.duplicate.scoring import AdjustedScore, Artificial, Averages, Split
from overcall_protocol.duplicate.standings import Rank
from overcall_protocol.duplicate.terms import MOVEMENT_NAMES, Terms

_FORMS = {"matchpoints": "matchpoints", "cross_imps": "cross-IMPs"}
_UNITS = {"matchpoints": "%", "cross_imps": " IMPs"}
_FIELDS = {"ns": "North-South leaders", "ew": "East-West leaders", "all": "Leaders"}
_LEADING_PLACES = 3


def extent_checked(events: Sequence[LockedSet]) -> str:
    """A sentence on how much was checked, which claims only what holds for every one of these events."""
    if any(locked.terms is None for locked in events):
        return "The event's movement and ranking are not checked."
    movement = "The movement was the locked one"
    if any(len(locked.provable_draws) < len(locked.draws) for locked in events):
        movement = "Not every draw is checked, as that takes all the boards before it"
    elif any(locked.draws for locked in events):
        movement = "Every draw is the one that the locked rule gives"
    rankings = [(locked, _latest_ranking(locked)) for locked in events]
    if any(ranking is None or _is_outdated(ranking, locked) for locked, ranking in rankings):
        return f"{movement}; no ranking of these records is checked."
    if any(len(locked.reveals) < len(locked.boards) for locked in events):
        return f"{movement}, and the ranking so far is right."
    return f"{movement}, and the ranking is right."


def rulings_to_note(events: Sequence[LockedSet]) -> list[str]:
    """Counts of the rulings that somebody who trusts the standings should know of."""
    made = [ruling for locked in events for ruling in locked.rulings.values()]
    standing = [ruling for locked in events for ruling in in_force(locked.rulings_in_order)]
    overturned = sum(len(locked.progress.overturned) for locked in events if locked.progress)
    displacing = sum(len(_displacing(locked)) for locked in events)
    totals = (
        (sum(isinstance(each, Substitution) for each in made), "substitution", ""),
        (sum(isinstance(each, LateEntry) for each in made), "late pair", ""),
        (sum(len(awards(locked.rulings_in_order)) for locked in events), "adjusted score", ""),
        (sum(isinstance(each, Penalty | RuledClaim | TakeBack) for each in standing), "other ruling", ""),
        (sum(each.own_side for each in made), "ruling", " on the director's own side"),
        (overturned, "ruling", " reversed after a draw had used it"),
        (displacing, "ruling", " that made averages of people's results"),
    )
    return [count(total, noun) + rest for total, noun, rest in totals if total]


def _displacing(locked: LockedSet) -> list[int]:
    """The late pairs' rulings that make averages of boards which a contributor finished in that pair."""
    if (progress := locked.progress) is None or progress.terms.form == "teams":
        return []
    people, terms = {seat.player for seat in locked.contributors.values()}, progress.played

    def was_played(board: int, pair: int) -> bool:
        if (place := terms.round_of[board].place_of(pair)) is None:
            return False
        result = locked.results.get((board, place[0].table))
        if result is None or result.abandoned:
            return False
        return any(result.players[seat.number] in people for seat in place[1].seats)

    return sorted(
        late.number
        for late in progress.late.values()
        if any(was_played(board, late.pair) for board in takewhile(late.board.__ne__, terms.round_of))
    )


def describe_event(locked: LockedSet) -> Iterator[str]:
    terms, ranking = locked.terms, _latest_ranking(locked)
    yield _movement(terms) if terms else "The event's movement and scoring are locked, but not checked here."
    yield from _rulings(locked)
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
    yield from _leaders(terms, ranking.standings, "")
    yield from _leaders(terms, ranking.handicapped, " with handicaps")


def _rulings(locked: LockedSet) -> Iterator[str]:
    """A line for each kind of ruling but the adjusted scores, and then for those that call for a look."""
    kinds = defaultdict(list)
    for ruling in locked.rulings_in_order:
        if told := _told(ruling, _entry_noun(locked.terms)):
            kinds[told[0]].append(told[1])
    yield from (f"{heading}: {listed(phrases)}." for heading, phrases in kinds.items())
    if own := [each.number for each in locked.rulings_in_order if each.own_side]:
        yield f"On the director's own side: {numbered('ruling', own)}."
    if locked.progress and (overturned := locked.progress.overturned):
        phrases = [f"ruling {number} (the draw of round {first})" for number, first in overturned.items()]
        yield f"Reversed or replaced after a draw had used it: {listed(phrases)}."
    if displacing := _displacing(locked):
        rulings = numbered("ruling", displacing)
        yield f"Boards that people had played count as average for a late pair, by {rulings}."


def _told(ruling: Ruling, entry: str) -> tuple[str, str] | None:
    match ruling:
        case Substitution():
            return (
                "Substituted",
                f"{ruling.enters} for {ruling.leaves} (pair {ruling.pair}, round {ruling.round})",
            )
        case LateEntry():
            handicap = f", handicap {ruling.handicap / 100:g}" if ruling.handicap else ""
            return "Came late", f"pair {ruling.pair} (from board {ruling.board}{handicap})"
        case Penalty():
            return (
                "Penalised",
                f"{entry} {ruling.entry} by {ruling.hundredths / 100:g} (ruling {ruling.number})",
            )
        case RuledClaim():
            return "Claims decided", f"board {ruling.board} at table {ruling.table} (ruling {ruling.number})"
        case TakeBack():
            return "Taken back", f"board {ruling.board} at table {ruling.table} (ruling {ruling.number})"
        case ExtraTime():
            return "Given more time", f"table {ruling.table} in round {ruling.round}"
        case Reversal():
            return "Reversed", f"ruling {ruling.ruling}"
    return None


def _entry_noun(terms: Terms | None) -> str:
    return "team" if terms and terms.form == "teams" else "pair"


def _latest_ranking(locked: LockedSet) -> Ranking | None:
    rankings = (offered.ranking for offered in locked.rankings)
    return max(rankings, key=lambda ranking: (ranking.boards, ranking.rulings), default=None)


def _is_outdated(ranking: Ranking, locked: LockedSet) -> bool:
    return (ranking.boards, ranking.rulings) != (len(locked.reveals), len(locked.rulings))


def _movement(terms: Terms) -> str:
    field = count(terms.entries, _entry_noun(terms))
    scoring = f"victory points on the {terms.scale.upper()}'s scale" if terms.scale else _FORMS[terms.form]
    length = f"{count(len(terms.rounds), 'round')} of {count(len(terms.rounds[0].boards), 'board')}"
    name = MOVEMENT_NAMES[terms.movement]
    return f"A {name} of {field} at {terms.tables} tables, by {scoring}: {length}."


def _award(award: AdjustedScore | Artificial) -> str:
    match award:
        case Averages():
            return f"{award.ns}%/{award.ew}%"
        case Artificial():
            return f"{award.percent}%"
        case Split():
            return f"a split score ({_award(award.ns)}; {_award(award.ew)})"
        case Weighted():
            outcomes = " + ".join(f"{percent}% of {points}" for percent, points in award.outcomes)
            return f"{outcomes} for North-South"
    return f"{award} for North-South"


def _abandoned(locked: LockedSet) -> list[str]:
    """Phrases for the abandoned boards, grouping those that the same tables gave up for the same reason."""
    tables = defaultdict(list)
    for (board, table), result in sorted(locked.results.items()):
        if result.abandoned:
            tables[board, result.abandoned].append(table)
    boards = defaultdict(list)
    for (board, reason), some in tables.items():
        where = "every table" if len(some) == len(locked.tables_on(board)) else numbered("table", some)
        boards[f"at {where} ({reason})"].append(board)
    return [f"{numbered('board', numbers)} {how}" for how, numbers in boards.items()]


def _leaders(terms: Terms, standings: Sequence[Rank], how: str) -> Iterator[str]:
    def shown(rank: Rank) -> str:
        score = (
            f"{to_hundredths(rank.score or Fraction()):.2f}{' VPs' if terms.scale else _UNITS[terms.form]}"
        )
        return f"{_entry_noun(terms)} {rank.entry} (place {rank.place}, {score})"

    leading = (rank for rank in standings if rank.place and rank.place <= _LEADING_PLACES)
    for field, ranks in groupby(leading, lambda rank: rank.field):
        yield f"{_FIELDS[field]}{how}: {listed([shown(rank) for rank in ranks])}."

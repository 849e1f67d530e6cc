"""Holding what an event's view says to what the server has locked and signed."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from overcall_protocol.client.event_records import EventRecords
from overcall_protocol.client.findings import FairnessWarning
from overcall_protocol.dealing import Lock, Result
from overcall_protocol.dealing.event_progress import awards, first_slots, table_score
from overcall_protocol.dealing.rulings import Ruling
from overcall_protocol.duplicate.scales import to_hundredths
from overcall_protocol.duplicate.scoring import score_event
from overcall_protocol.duplicate.terms import Pairing, Terms
from overcall_protocol.wire.event_views import EventView


def against_terms(view: EventView, terms: Terms) -> Iterator[FairnessWarning]:
    plan = view.plan
    announced = (view.options.form, plan.movement, plan.pairs, plan.rounds, plan.boards_per_round)
    if announced != (terms.form, terms.movement, terms.pairs, len(terms.rounds), len(terms.rounds[0].boards)):
        yield FairnessWarning(
            "other_terms", "the scoring or the movement that is shown is not the locked one"
        )
    if shown := view.round:
        pairings = tuple(Pairing(line.number, line.ns, line.ew) for line in shown.tables)
        locked = ((each.number, each.boards, each.pairings) for each in terms.rounds)
        if (shown.number, shown.boards, pairings) not in locked:
            yield FairnessWarning("other_terms", f"round {shown.number} is not shown as it was locked")


def against_lock(view: EventView, terms: Terms, lock: Lock) -> Iterator[FairnessWarning]:
    """Warn if the pairs shown are not the locked ones. Substitutions follow the start, so ask before it."""
    shown = {(pair.number, index): each.id for pair in view.pairs for index, each in enumerate(pair.players)}
    places = first_slots(terms)
    if shown != {places.get(seat.slot): seat.player for seat in lock.seats}:
        yield FairnessWarning("other_terms", "the pairs that are shown are not the locked ones")


class Scorer:
    """Adds up the boards that have been verified. `scores` has them by table, or None for one that failed."""

    def __init__(self, records: EventRecords, scores: Mapping[int, dict[int, int | None] | None]) -> None:
        self.scores = dict(scores)
        self._records = records
        self._agreed: object = None

    def add(self, board: int, results: Iterable[Result] | None) -> None:
        lock, self.scores[board] = self._records.lock, None
        if lock and results is not None:
            boards = {each.board.number: each.board for each in lock.boards}
            self.scores[board] = {each.table: table_score(each, boards[board]) for each in results}

    def disputes(self, view: EventView, fewest_rulings: int) -> bool:
        """Whether the view's standings are wrong. After a board that failed, nothing can be said of them.

        A transcript may be ahead of the view, so any number of rulings from `fewest_rulings` will do.
        """
        terms, rulings = self._records.terms, self._records.rulings
        scores = {board: tables for board, tables in self.scores.items() if tables is not None}
        case = (view.standings, view.matches, len(scores), fewest_rulings)
        if terms is None or len(scores) < len(self.scores) or case == self._agreed:
            return False
        counts = range(min(fewest_rulings, len(rulings)), len(rulings) + 1)
        if not any(_standings_follow(view, terms, scores, rulings[:count]) for count in counts):
            return True
        self._agreed = case
        return False


def _standings_follow(
    view: EventView, terms: Terms, scores: Mapping[int, Mapping[int, int | None]], rulings: Sequence[Ruling]
) -> bool:
    """Whether the standings and matches that are shown are those of these scores, after these rulings."""
    adjusted = awards(rulings)
    sheet = score_event(
        terms,
        {
            board: {table: adjusted.get((board, table), score) for table, score in tables.items()}
            for board, tables in scores.items()
        },
    )
    standings = [
        (
            each.field,
            each.entry,
            each.place,
            to_hundredths(each.score),
            to_hundredths(each.points),
            each.boards,
        )
        for each in sheet.standings
        if each.score is not None
    ]
    matches = [
        (each.round, each.teams, each.boards, each.imps, tuple(map(to_hundredths, each.victory_points)))
        for each in sheet.matches
    ]
    return standings == [
        (each.field, each.entry, each.place, each.score, each.points, each.boards)
        for each in view.standings
        if each.score is not None or each.place is not None
    ] and matches == [
        (each.round, each.teams, each.boards, each.imps, each.victory_points) for each in view.matches
    ]

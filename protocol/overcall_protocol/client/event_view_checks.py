"""Holding what an event's view says to what the server has locked and signed."""

from collections.abc import Iterable, Iterator, Mapping
from fractions import Fraction

from overcall_protocol.client.event_records import EventRecords
from overcall_protocol.client.findings import FairnessWarning
from overcall_protocol.dealing import Lock, Result
from overcall_protocol.dealing.checks.draw_checks import check_draw
from overcall_protocol.dealing.event_progress import EventProgress, table_score
from overcall_protocol.dealing.seating import first_slots
from overcall_protocol.dealing.verdict import FailedCheckError
from overcall_protocol.duplicate.scales import to_hundredths
from overcall_protocol.duplicate.scoring import Scoresheet
from overcall_protocol.duplicate.terms import Pairing, Terms
from overcall_protocol.wire.event_views import EventView, RoundView


def against_terms(view: EventView, terms: Terms) -> Iterator[FairnessWarning]:
    """`terms` are those as played. The view's plan stays the locked one, though a late pair adds a table."""
    plan, pairs = view.plan, terms.locked.pairs
    announced = (view.options.form, plan.movement, plan.pairs, plan.rounds, plan.boards_per_round)
    if announced != (terms.form, terms.movement, pairs, len(terms.rounds), len(terms.rounds[0].boards)):
        yield FairnessWarning(
            "other_terms", "the scoring or the movement that is shown is not the locked one"
        )
    if view.round and not _may_be(view.round, terms):
        yield FairnessWarning(
            "other_terms", f"round {view.round.number} is not shown as it was locked or drawn"
        )


def _may_be(shown: RoundView, terms: Terms) -> bool:
    """A draw or a late pair may reach the client before the view or after it, so either may lack them."""
    numbers = [line.number for line in shown.tables]
    return (
        (shown.number, shown.boards) in ((each.number, each.boards) for each in terms.rounds)
        and numbers == list(range(1, len(numbers) + 1))
        and (len(numbers) >= terms.locked.tables or (terms.is_swiss and not numbers))
        and all(terms.may_seat(shown.number, Pairing(line.number, line.ns, line.ew)) for line in shown.tables)
    )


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
        self._draws_checked = 0

    def add(self, board: int, results: Iterable[Result] | None) -> None:
        lock, self.scores[board] = self._records.lock, None
        if lock and results is not None:
            boards = {each.board.number: each.board for each in lock.boards}
            self.scores[board] = {each.table: table_score(each, boards[board]) for each in results}

    @property
    def _verified(self) -> dict[int, dict[int, int | None]]:
        return {board: tables for board, tables in self.scores.items() if tables is not None}

    def against_draws(self) -> Iterator[FairnessWarning]:
        """Work each Swiss draw out again, once, as soon as all the boards before it have been verified."""
        progress, held, scores = self._records.progress, self._records.chain.latest, self._verified
        if progress is None or held is None or held.start is None:
            return
        for draw in progress.draws[self._draws_checked :]:
            if not scores.keys() >= set(progress.boards_before(draw.round)):
                return
            self._draws_checked = draw.round
            try:
                check_draw(progress, draw, held.start.hash, scores)
            except FailedCheckError as error:
                yield FairnessWarning("other_draw", str(error))

    def disputes(self, view: EventView, fewest_rulings: int) -> bool:
        """Whether the view's standings are wrong. After a board that failed, nothing can be said of them.

        A transcript may be ahead of the view, so any number of rulings from `fewest_rulings` will do.
        """
        progress, scores = self._records.progress, self._verified
        case = (view.standings, view.matches, view.handicapped, view.handicaps, len(scores), fewest_rulings)
        if progress is None or len(scores) < len(self.scores) or case == self._agreed:
            return False
        known = len(progress.rulings)
        earlier = (progress.until(count) for count in range(min(fewest_rulings, known), known + 1))
        if not any(_shows(view, each.sheet(scores)) and _shows_allowances(view, each) for each in earlier):
            return True
        self._agreed = case
        return False


def _shows_allowances(view: EventView, progress: EventProgress) -> bool:
    """Whether the handicaps and penalties that are shown are the signed ones."""
    handicaps = {entry: hundredths / 100 for entry, hundredths in progress.handicaps.items()}
    penalties = (progress.penalties.get(each.entry, 0) / 100 == each.penalty for each in view.standings)
    return view.handicaps == handicaps and all(penalties)


def _shows(view: EventView, sheet: Scoresheet) -> bool:
    """Whether both rankings and the matches that are shown are those of this sheet."""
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
        (
            each.round,
            each.teams,
            each.boards,
            each.imps,
            *map(_published, (each.victory_points, each.percentages)),
        )
        for each in sheet.matches
    ]
    handicapped = [
        (each.field, each.entry, each.place, to_hundredths(each.score))
        for each in sheet.handicapped
        if each.score is not None
    ]
    return (standings, matches, handicapped) == (
        [
            (each.field, each.entry, each.place, each.score, each.points, each.boards)
            for each in view.standings
            if each.score is not None or each.place is not None
        ],
        [
            (each.round, each.teams, each.boards, each.imps, each.victory_points, each.percentages)
            for each in view.matches
        ],
        [
            (each.field, each.entry, each.place, each.score)
            for each in view.handicapped
            if each.score is not None or each.place is not None
        ],
    )


def _published(values: Iterable[Fraction] | None) -> tuple[float, ...] | None:
    return None if values is None else tuple(map(to_hundredths, values))

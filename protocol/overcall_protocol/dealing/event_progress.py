"""What follows from an event's records: which rulings stand, what each table scored, and the next draw.

The server writes its records with these functions, and the verifier and the witnesses check by them.
"""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import takewhile
from typing import TypeVar

from overcall_protocol.dealing.event_records import Draw, Ranking
from overcall_protocol.dealing.records import Lock, Result
from overcall_protocol.dealing.rulings import (
    Adjustment,
    BoardRuling,
    ExtraTime,
    LateEntry,
    Penalty,
    Reversal,
    RuledClaim,
    Ruling,
    Substitution,
    TakeBack,
)
from overcall_protocol.duplicate.scoring import (
    AdjustedScore,
    Averages,
    BoardScores,
    LateStart,
    Score,
    Scoresheet,
    score_event,
)
from overcall_protocol.duplicate.swiss import draw_round
from overcall_protocol.duplicate.terms import Pairing, Terms
from overcall_protocol.rules import Auction, Board, score_ns

_Ruling = TypeVar("_Ruling", bound=Ruling)


@dataclass(frozen=True)
class EventProgress:
    """An event's terms, and the rulings and draws that it has published, each in order and without a gap.

    The `scores` that its methods take are the tables' own, on the revealed boards.
    """

    terms: Terms
    rulings: tuple[Ruling, ...] = ()
    draws: tuple[Draw, ...] = ()

    def with_record(self, record: Ruling | Draw) -> EventProgress:
        if isinstance(record, Draw):
            return replace(self, draws=(*self.draws, record))
        return replace(self, rulings=(*self.rulings, record))

    def until(self, rulings: int) -> EventProgress:
        """As it was before the ruling that follows so many."""
        draws = takewhile(lambda draw: draw.rulings <= rulings, self.draws)
        return EventProgress(self.terms, self.rulings[:rulings], tuple(draws))

    def before(self, draw: Draw) -> EventProgress:
        return EventProgress(self.terms, self.rulings[: draw.rulings], self.draws[: draw.round - 1])

    @cached_property
    def sit_out_entry(self) -> LateEntry | None:
        """The ruling by which a late pair took the sit-out, if one has."""
        terms = self.terms.locked
        entries = (each for each in self.rulings if isinstance(each, LateEntry) and terms.has_room)
        return next((each for each in entries if each.pair == terms.pairs + 1 and self._has(each)), None)

    def _has(self, ruling: LateEntry | BoardRuling) -> bool:
        return ruling.board in self.terms.round_of

    @cached_property
    def played(self) -> Terms:
        """The terms with the rounds that have been drawn, and with any pair that has taken the sit-out."""
        terms, late = self.terms.locked, self.sit_out_entry
        for draw in self.draws:
            if late and terms.has_room and late.number <= draw.rulings:
                terms = terms.with_late_pair(late.board)
            terms = terms.with_draw(draw.round, draw.pairings)
        return terms.with_late_pair(late.board) if late and terms.has_room else terms

    @cached_property
    def penalties(self) -> Mapping[int, int]:
        """In hundredths, by pair or team."""
        totals = Counter[int]()
        for ruling in in_force(self.rulings):
            if isinstance(ruling, Penalty):
                totals[ruling.entry] += ruling.hundredths
        return totals

    @cached_property
    def late(self) -> Mapping[int, LateEntry]:
        """The late entries that stand, by pair."""
        return {each.pair: each for each in in_force(self.rulings) if isinstance(each, LateEntry)}

    @property
    def handicaps(self) -> Mapping[int, int]:
        """In hundredths, by pair or team. It is empty for an event without any."""
        locked = dict(enumerate(self.terms.handicaps, 1))
        if not locked or self.terms.form == "teams":
            return locked
        return locked | {pair: entry.handicap for pair, entry in self.late.items()}

    def sheet(self, scores: BoardScores) -> Scoresheet:
        late = {pair: LateStart(entry.board, entry.handicap) for pair, entry in self.late.items()}
        return score_event(self.played, _adjusted(scores, self.rulings), self.penalties, late)

    def ranking(self, lock: str, scores: BoardScores) -> Ranking:
        sheet, version = self.sheet(scores), self.terms.version
        return Ranking(
            lock, len(scores), len(self.rulings), sheet.standings, sheet.handicapped, version=version
        )

    def boards_before(self, number: int) -> list[int]:
        """The boards that must be revealed before this round is drawn."""
        return [board for each in self.terms.rounds[: number - 1] for board in each.boards]

    def next_draw(self, lock: str, start_hash: str, scores: BoardScores) -> Draw:
        """The draw of the next round of a Swiss. `scores` must have all the boards before it."""
        number = len(self.draws) + 1
        sheet = self.sheet({board: scores[board] for board in self.boards_before(number)})
        return Draw(lock, number, len(self.rulings), draw_round(self.played, sheet, start_hash))

    def issue(self, draft: _Ruling, director: str | None, own_pairs: Collection[int] = ()) -> _Ruling:
        """The draft as the event's next ruling, to be signed. Raises RecordError if version 1 cannot hold it.

        `own_pairs` are all those in which the director has had a place.
        """
        ruling = replace(draft, number=len(self.rulings) + 1, version=self.terms.version)
        if ruling.version == 1:
            return ruling
        concerned = self.with_record(ruling).concerned[ruling.number]
        own_side = director is not None and not concerned.isdisjoint(map(self.terms.entry_of, own_pairs))
        return replace(ruling, draws=len(self.draws), director=director, own_side=own_side)

    @cached_property
    def concerned(self) -> dict[int, set[int]]:
        """By ruling, the pairs or teams that it is about. It has none if it names what the event lacks."""
        terms, entries = self.played, dict[int, set[int]]()

        def at_table(pairings: Sequence[Pairing], table: int) -> set[int]:
            found = pairings[table - 1 : table]
            return {terms.entry_of(pair) for each in found for pair in (each.ns, each.ew)}

        for ruling in self.rulings:
            about: set[int] = set()
            match ruling:
                case BoardRuling() if self._has(ruling):
                    about = at_table(terms.pairings_on(ruling.board), ruling.table)
                case ExtraTime() if ruling.round <= len(terms.rounds):
                    about = at_table(terms.rounds[ruling.round - 1].pairings, ruling.table)
                case Substitution() | LateEntry() if ruling.pair <= terms.pairs:
                    about = {terms.entry_of(ruling.pair)}
                case Penalty() if ruling.entry <= terms.entries:
                    about = {ruling.entry}
                case Reversal():
                    about = entries.get(ruling.ruling, about)
            entries[ruling.number] = about
        return entries

    @cached_property
    def overturned(self) -> dict[int, int]:
        """The rulings that were reversed or replaced after a draw used them, with that draw's round."""
        used: dict[int, int] = {}
        gone: set[int] = set()
        for draw in self.draws:
            counted = _scoring_rulings(self.rulings[: draw.rulings])
            gone |= used.keys() - counted
            used = dict.fromkeys(counted, draw.round) | used
        gone |= used.keys() - _scoring_rulings(self.rulings)
        return {number: used[number] for number in sorted(gone)}


def in_force(rulings: Sequence[Ruling]) -> list[Ruling]:
    """The rulings that no reversal in force has reversed. So a reversal can be reversed in its turn."""
    gone: set[int] = set()
    for ruling in reversed(rulings):
        if isinstance(ruling, Reversal) and ruling.number not in gone:
            gone.add(ruling.ruling)
    return [ruling for ruling in rulings if ruling.number not in gone]


def _scoring_rulings(rulings: Sequence[Ruling]) -> set[int]:
    """The numbers of the rulings that bear on the scores."""
    standing = in_force(rulings)
    last = {(each.board, each.table): each.number for each in standing if isinstance(each, Adjustment)}
    others = (each for each in standing if isinstance(each, RuledClaim | Penalty | LateEntry | Reversal))
    return {*last.values(), *(each.number for each in others)}


def ruled_claims(rulings: Iterable[Ruling]) -> dict[tuple[int, int], RuledClaim]:
    """By board and table, the ruling on the claim that ended the play: one that no take-back followed."""
    last = {(each.board, each.table): each for each in rulings if isinstance(each, RuledClaim | TakeBack)}
    return {where: each for where, each in last.items() if isinstance(each, RuledClaim)}


def awards(rulings: Sequence[Ruling]) -> dict[tuple[int, int], AdjustedScore]:
    """By board and table, the adjusted scores that stand after these rulings.

    A claim whose ruling is reversed is undecided, so it is an average until the director gives a score.
    """
    standing = in_force(rulings)
    numbers = {each.number for each in standing}
    last = {(each.board, each.table): each.award for each in standing if isinstance(each, Adjustment)}
    undecided: dict[tuple[int, int], AdjustedScore] = {
        where: Averages() for where, claim in ruled_claims(rulings).items() if claim.number not in numbers
    }
    return undecided | {where: award for where, award in last.items() if award is not None}


def table_score(result: Result, board: Board) -> int | None:
    """North-South's points, or None if the board was abandoned. The calls must be legal."""
    if result.abandoned:
        return None
    contract = Auction.of(board.dealer, result.calls).contract
    return (
        score_ns(contract, board.vulnerable, result.tricks) if contract and result.tricks is not None else 0
    )


def board_scores(lock: Lock, results: Iterable[Result], rulings: Sequence[Ruling] = ()) -> BoardScores:
    """The scores of these results, with any adjusted score in place of the table's own."""
    boards = {locked.board.number: locked.board for locked in lock.boards}
    scores: dict[int, dict[int, Score]] = defaultdict(dict)
    for result in results:
        scores[result.board][result.table] = table_score(result, boards[result.board])
    return _adjusted(scores, rulings)


def _adjusted(scores: BoardScores, rulings: Sequence[Ruling]) -> BoardScores:
    given = awards(rulings)
    return {
        board: {table: given.get((board, table), score) for table, score in tables.items()}
        for board, tables in scores.items()
    }

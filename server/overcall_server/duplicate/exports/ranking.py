"""An event's ranking with all that a reader needs beside it. The exports and the stored results share it."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import takewhile
from typing import NamedTuple

from overcall_protocol.duplicate.scales import to_hundredths
from overcall_protocol.duplicate.scoring import top_of
from overcall_protocol.duplicate.standings import Rank
from overcall_protocol.duplicate.terms import Field
from overcall_server.duplicate.state import Published


class Placing(NamedTuple):
    place: int
    shared: bool
    score: float

    def __str__(self) -> str:
        return f"{self.place}{'=' if self.shared else ''}"


@dataclass(frozen=True, slots=True)
class RankingLine:
    """A pair, or a team. It has no placing until it has a board that counts."""

    field: Field
    entry: int
    scratch: Placing | None
    points: float
    """Matchpoints or IMPs. For a team, its net IMPs."""
    percentage: float | None
    """At matchpoints. A Swiss pair has one too, although its score is victory points."""
    boards: int
    penalty: float
    """What has been taken from its victory points, or else from its `points`."""
    handicap: float | None
    """None in an event without handicaps."""
    handicapped: Placing | None
    missed: tuple[int, ...]
    """The boards that count as average, because the pair came after them."""
    byes: tuple[int, ...]
    """The rounds that it sat out."""


def ranking_lines(public: Published) -> list[RankingLine]:
    """In the order of the scratch ranking."""
    terms, sheet, handicaps = public.terms, public.sheet, public.handicaps
    counted = {board for board, _ in sheet.points}
    # A team keeps what was scored before a late pair joined it.
    missed = {
        pair: tuple(board for board in takewhile(entry.board.__ne__, terms.round_of) if board in counted)
        for pair, entry in public.late.items()
        if terms.form != "teams"
    }
    byes = defaultdict(list)
    for each in (each for each in terms.rounds if counted.intersection(each.boards)):
        for entry in set(map(terms.entry_of, terms.resting_in(each))):
            byes[entry].append(each.number)
    scratch, handicapped = _placings(sheet.standings), _placings(sheet.handicapped)
    most = top_of(terms) * len(counted) if terms.form == "matchpoints" else 0
    return [
        RankingLine(
            field=each.field,
            entry=each.entry,
            scratch=scratch.get(each.entry),
            points=to_hundredths(each.points),
            percentage=to_hundredths(each.points * Fraction(100, most)) if most and each.place else None,
            boards=each.boards,
            penalty=public.penalties.get(each.entry, 0) / 100,
            handicap=handicaps.get(each.entry, 0) / 100 if handicaps else None,
            handicapped=handicapped.get(each.entry),
            missed=missed.get(each.entry, ()),
            byes=tuple(byes[each.entry]),
        )
        for each in sheet.standings
    ]


def _placings(ranks: Sequence[Rank]) -> dict[int, Placing]:
    holders = Counter((each.field, each.place) for each in ranks)
    return {
        each.entry: Placing(each.place, holders[each.field, each.place] > 1, to_hundredths(each.score))
        for each in ranks
        if each.place and each.score is not None
    }

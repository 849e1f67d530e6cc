"""The records that an event adds to a set: its director's rulings, and its ranking."""

from collections.abc import Iterator
from dataclasses import dataclass

from overcall_protocol.dealing.records import COUNT, HEX_64, NUMBER, PLAYER, RecordError, Shape, Spelled
from overcall_protocol.duplicate.scales import to_hundredths
from overcall_protocol.duplicate.scoring import Averages, Rank

POINTS = Shape("0|-?[1-9][0-9]{0,2}0", "a plain multiple of 10 from -9990 to 9990")
PERCENT = Shape("[456]0", "40, 50 or 60")
FIELD = Shape("ns|ew|all", "ns, ew or all")
HUNDREDTHS = Shape(r"-?(0|[1-9][0-9]{0,8})\.[0-9]{2}", "a plain number with two decimals")


@dataclass(frozen=True)
class Adjustment(Spelled):
    """Replaces a table's score on a board, and any earlier adjustment of it. None restores the result.

    An event's rulings of both kinds are numbered from 1, so that one which is left out shows.
    """

    lock: str
    number: int
    board: int
    table: int
    award: int | Averages | None

    def __post_init__(self) -> None:
        HEX_64.check("a lock's hash", self.lock)
        for name, value in (("a ruling", self.number), ("a board", self.board), ("a table", self.table)):
            NUMBER.check(name, value)
        if isinstance(self.award, Averages):
            PERCENT.check("an artificial score", self.award.ns)
            PERCENT.check("an artificial score", self.award.ew)
        elif self.award is not None:
            POINTS.check("a score", self.award)

    def _lines(self) -> Iterator[str]:
        yield f"ruling {self.lock}"
        yield f"number {self.number}"
        yield f"board {self.board}"
        yield f"table {self.table}"
        if isinstance(self.award, Averages):
            yield f"award average {self.award.ns} {self.award.ew}"
        else:
            yield "award result" if self.award is None else f"award score {self.award}"


@dataclass(frozen=True)
class Substitution(Spelled):
    """One player takes another's place in a pair, before or during this round."""

    lock: str
    number: int
    round: int
    pair: int
    leaves: str
    enters: str

    def __post_init__(self) -> None:
        HEX_64.check("a lock's hash", self.lock)
        for name, value in (("a ruling", self.number), ("a round", self.round), ("a pair", self.pair)):
            NUMBER.check(name, value)
        PLAYER.check("a player id", self.leaves)
        PLAYER.check("a player id", self.enters)

    def _lines(self) -> Iterator[str]:
        yield f"ruling {self.lock}"
        yield f"number {self.number}"
        yield f"round {self.round}"
        yield f"pair {self.pair}"
        yield f"substitute {self.leaves} {self.enters}"


Ruling = Adjustment | Substitution


@dataclass(frozen=True)
class Ranking(Spelled):
    """The standings after the event's first `boards` boards and first `rulings` rulings."""

    lock: str
    boards: int
    rulings: int
    standings: tuple[Rank, ...]

    def __post_init__(self) -> None:
        HEX_64.check("a lock's hash", self.lock)
        COUNT.check("a count of boards", self.boards)
        COUNT.check("a count of rulings", self.rulings)
        if not self.standings:
            raise RecordError("a ranking needs at least one pair or team")

    def _lines(self) -> Iterator[str]:
        yield f"ranking {self.lock}"
        yield f"boards {self.boards}"
        yield f"rulings {self.rulings}"
        for each in self.standings:
            score = "-" if each.score is None else f"{to_hundredths(each.score):.2f}"
            yield f"rank {each.field} {each.place or '-'} {each.entry} {score}"

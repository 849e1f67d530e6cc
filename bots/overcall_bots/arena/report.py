"""A match's figures, as values, as JSON and as text."""

from __future__ import annotations

import math
import statistics
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import asdict, dataclass
from typing import Any

from overcall_bots.arena import losses
from overcall_bots.arena.tables import BoardResult, TableResult

JSON_VERSION = 1


@dataclass(frozen=True, slots=True)
class Estimate:
    """A score's mean over the boards, and the standard error, which one board does not have."""

    mean: float
    error: float | None

    @classmethod
    def of(cls, swings: Sequence[int]) -> Estimate:
        error = statistics.stdev(swings) / math.sqrt(len(swings)) if len(swings) > 1 else None
        return cls(statistics.fmean(swings), error)

    def __str__(self) -> str:
        return f"{self.mean:+.2f}" + ("" if self.error is None else f" +/- {self.error:.2f}")


@dataclass(frozen=True, slots=True)
class Group:
    """Boards that swung for one reason. IMPs are the first player's, and `examples` its worst boards."""

    name: str
    boards: int
    lost: int
    won: int
    net: int
    punished_net: int
    examples: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Report:
    """Each list of groups starts with the one that cost the first player most."""

    results: Sequence[BoardResult]
    as_bid: Estimate
    punished: Estimate
    matchpoints: Estimate
    """In per cent of a top, as bid."""
    kinds: Sequence[Group]
    stages: Sequence[Group]
    patterns: Sequence[Group]

    def to_json(self) -> dict[str, Any]:
        return {
            "version": JSON_VERSION,
            "boards": len(self.results),
            "as_bid": asdict(self.as_bid),
            "punished": asdict(self.punished),
            "matchpoints": asdict(self.matchpoints),
            "kinds": [asdict(group) for group in self.kinds],
            "stages": [asdict(group) for group in self.stages],
            "patterns": [asdict(group) for group in self.patterns],
            "results": [_board_json(result) for result in self.results],
        }

    def to_text(self, top: int = 10) -> str:
        """The score, then the losses, with examples for the `top` costliest patterns."""
        won = sum(result.imps > 0 for result in self.results)
        lost = sum(result.imps < 0 for result in self.results)
        lines = [
            f"Boards     {len(self.results)}: {won} won, {lost} lost, {len(self.results) - won - lost} flat",
            f"As bid     {self.as_bid} IMPs a board",
            f"Punished   {self.punished} IMPs a board",
            f"As pairs   {str(self.matchpoints).removeprefix('+')} per cent of the matchpoints",
        ]
        patterns = [group for group in self.patterns if group.lost][:top]
        if patterns:
            lines += _group_lines("Kind of result", self.kinds)
            lines += _group_lines("Where the auctions parted", self.stages)
            lines += _group_lines("Pattern: first, not second", patterns)
        by_number = {result.board.number: result for result in self.results}
        for group in patterns:
            if group.examples:
                lines += ["", group.name]
            for number in group.examples:
                lines += _board_lines(by_number[number])
        return "\n".join(lines)


def summarise(results: Sequence[BoardResult], examples: int = 2) -> Report:
    """The report on one board or more, with up to that many example boards in each group."""
    return Report(
        results,
        Estimate.of([result.imps for result in results]),
        Estimate.of([result.punished_imps for result in results]),
        Estimate.of([result.matchpoints for result in results]),
        _groups(results, losses.kind, examples),
        _groups(results, losses.stage, examples),
        _groups(results, losses.pattern, examples),
    )


def _groups(results: Sequence[BoardResult], name: Callable[[BoardResult], str], examples: int) -> list[Group]:
    members = defaultdict(list)
    for result in sorted(results, key=lambda result: result.imps):
        members[name(result)].append(result)
    members.pop("", None)
    groups = [
        Group(
            name=title,
            boards=len(boards),
            lost=-sum(min(result.imps, 0) for result in boards),
            won=sum(max(result.imps, 0) for result in boards),
            net=sum(result.imps for result in boards),
            punished_net=sum(result.punished_imps for result in boards),
            examples=tuple(result.board.number for result in boards[:examples] if result.imps < 0),
        )
        for title, boards in members.items()
    ]
    return sorted(groups, key=lambda group: (group.net, -group.lost, group.name))


def _group_lines(title: str, groups: Sequence[Group]) -> Iterator[str]:
    yield ""
    yield f"{title:<36}{'boards':>7}{'lost':>7}{'won':>7}{'net':>7}{'punished':>10}  worst boards"
    for group in groups:
        figures = f"{group.boards:>7}{group.lost:>7}{group.won:>7}{group.net:>+7}{group.punished_net:>+10}"
        yield f"{group.name:<36}{figures}  {' '.join(map(str, group.examples))}".rstrip()


def _board_lines(result: BoardResult) -> Iterator[str]:
    board = result.board
    yield (
        f"  Board {board.number}, dealer {board.dealer}, vulnerable {board.vulnerable}: "
        f"{result.imps:+} IMPs, {losses.kind(result)}"
    )
    yield f"    {result.deal}"
    for side, table in (("NS", result.open), ("EW", result.closed)):
        contract = table.contract
        outcome = f"{contract} by {contract.declarer}, {table.tricks} tricks" if contract else "passed out"
        yield f"    first is {side}: {' '.join(map(str, table.calls))}; {outcome}, NS {table.score_ns:+}"


def _board_json(result: BoardResult) -> dict[str, Any]:
    return {
        "board": result.board.number,
        "dealer": result.board.dealer,
        "vulnerable": result.board.vulnerable,
        "deal": str(result.deal),
        "imps": result.imps,
        "punished_imps": result.punished_imps,
        "kind": losses.kind(result) or None,
        "stage": losses.stage(result),
        "pattern": losses.pattern(result),
        "open": _table_json(result.open),
        "closed": _table_json(result.closed),
    }


def _table_json(table: TableResult) -> dict[str, Any]:
    return {
        "calls": [str(call) for call in table.calls],
        "cards": [str(card) for card in table.cards],
        "contract": str(table.contract or "Pass"),
        "declarer": table.contract.declarer if table.contract else None,
        "tricks": table.tricks if table.contract else None,
        "score_ns": table.score_ns,
    }

"""An event on one page to print: its ranking, and each board's hands, tricks, par and traveller."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from overcall_protocol.dealing.event_progress import in_force
from overcall_protocol.dealing.rulings import ExtraTime, Substitution
from overcall_protocol.duplicate.scales import Weighted, to_hundredths
from overcall_protocol.duplicate.scoring import AdjustedScore, Artificial, Averages, Split, side_score
from overcall_protocol.duplicate.terms import MOVEMENT_NAMES
from overcall_protocol.rules import SEATS, Deal, Seat, Side
from overcall_protocol.wire.engine import AnalyseRequest, Analysis, Par
from overcall_protocol.wire.event_views import TravellerLine
from overcall_server.duplicate.exports import notes
from overcall_server.duplicate.exports.report import NO_CLUB, ClubDetails, EventReport
from overcall_server.refusals import RefusedError

if TYPE_CHECKING:
    from jinja2 import Template

_SOURCE = Path(__file__).with_suffix(".html").read_text(encoding="utf-8")

Solve = Callable[[AnalyseRequest], Awaitable[Analysis]]


class _ParLine(NamedTuple):
    contract: str
    declarers: str
    tricks: int


@dataclass
class Printout:
    report: EventReport
    solve: Solve
    """Is given one deal at a time. Once it raises RefusedError, the rest go without tricks and par."""
    static: Callable[[str], str]
    """Gives the address of one of the browser client's files."""
    club: ClubDetails = NO_CLUB
    is_solved: bool = True
    """False once a board has had to go without."""

    async def pieces(self) -> AsyncIterator[str]:
        """The page in pieces, so that its ranking can be read while its boards are solved."""
        report = self.report
        # A director may give a score on a board that no table began, whose cards stay secret.
        shown = [each for each in report.travellers if each.deal or any(line.points for line in each.lines)]
        parts: Any = _template().make_module({"report": report, "view": report.view, "club": self.club})
        yield str(parts.top(list(_rulings(report)), len(shown), self.static))
        for each in shown:
            deal, analysis = Deal.parse(each.deal) if each.deal else None, None
            try:
                if deal and self.is_solved:
                    analysis = await self.solve(
                        AnalyseRequest(deal=deal, dealer=each.dealer, vulnerable=each.vulnerable)
                    )
            except RefusedError:
                self.is_solved = False
            yield str(parts.board(each, deal, analysis))
            # A deal that was solved before is had without waiting, and the tables must play on meanwhile.
            await asyncio.sleep(0)
        yield str(parts.bottom(self.is_solved))


def _rulings(report: EventReport) -> Iterator[tuple[int, str, bool]]:
    """Each ruling that could bear on a score: its number, its words in the log, and whether it stands."""
    standing = {each.number for each in in_force(report.public.progress.rulings)}
    for ruling, line in report.logged_rulings.values():
        if not isinstance(ruling, Substitution | ExtraTime):
            yield ruling.number, line.text, ruling.number in standing


def _score_cell(report: EventReport, line: TravellerLine) -> str:
    match report.replacement(line):
        case None:
            return _figure(line.outcome.score_ns, "+d")
        case Averages(ns, ew):
            return f"{ns}/{ew}%"
        case int(points):
            return _figure(points, "+d")
        case other:
            return "Split" if isinstance(other, Split) else "Weighted"


def _footnote(report: EventReport, line: TravellerLine) -> str | None:
    """All that a director did to a line, which is marked with an asterisk if there is any."""
    award = report.award(line)
    return notes.joined([*([] if award is None else [_award_words(award)]), *notes.line_notes(report, line)])


def _award_words(award: AdjustedScore) -> str:
    def own(side: Side) -> str:
        score, sign = side_score(award, side), 1 if side is Side.NS else -1
        if isinstance(score, Weighted):
            return " and ".join(f"{share}% of {_figure(sign * each, '+d')}" for share, each in score.outcomes)
        return f"{score.percent}%" if isinstance(score, Artificial) else _figure(sign * score, "+d")

    if isinstance(award, Split):
        return f"Split by the director: N-S get {own(Side.NS)}; E-W get {own(Side.EW)}"
    if isinstance(award, Weighted):
        return f"Weighted by the director: {own(Side.NS)}"
    return "Adjusted by the director"


def _par_lines(par: Par) -> Iterator[_ParLine]:
    """Partners who can both play a contract share its line."""
    declarers: dict[tuple[str, int], list[Seat]] = {}
    for each in par.contracts:
        declarers.setdefault((each.contract, each.tricks), []).append(each.declarer)
    for (contract, tricks), seats in declarers.items():
        yield _ParLine(contract, "".join(seats), tricks)


def _figure(value: float | None, spec: str = "g") -> str:
    return "" if value is None else format(value, spec if value else spec.lstrip("+")).replace("-", "−")


@cache
def _template() -> "Template":
    """Compiled for the first visitor, so that a server starts without it."""
    from jinja2 import Environment, StrictUndefined

    environment = Environment(
        autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
    environment.filters.update(figure=_figure, hundredths=to_hundredths)
    environment.globals.update(
        notes=notes,
        score_cell=_score_cell,
        footnote=_footnote,
        par_lines=_par_lines,
        SEATS=SEATS,
        MOVEMENTS=MOVEMENT_NAMES,
    )
    return environment.from_string(_SOURCE)

"""An event's results in USEBIO 1.2, the XML that results sites and federations take. See docs/results.md."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from fractions import Fraction
from importlib.metadata import version
from xml.etree.ElementTree import Element, indent, tostring

from overcall_protocol.duplicate.scales import Weighted, rounded, to_hundredths
from overcall_protocol.duplicate.scoring import AdjustedScore, Artificial, Averages, Match, side_score, top_of
from overcall_protocol.duplicate.terms import Form
from overcall_protocol.formats import write_lin
from overcall_protocol.formats.event_tags import adjusted_text
from overcall_protocol.rules import Side
from overcall_protocol.wire.event_views import PairView, TravellerLine
from overcall_protocol.wire.views import Player
from overcall_server.duplicate.exports import notes
from overcall_server.duplicate.exports.ranking import RankingLine
from overcall_server.duplicate.exports.report import NO_CLUB, ClubDetails, EventReport
from overcall_server.tables.hand_records import hand_record

_VERSION = version("overcall")
# XML has no way at all to write these, and ElementTree would write them as they are.
_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_BOARD_SCORING: dict[Form, str] = {"matchpoints": "MATCH_POINTS", "cross_imps": "CROSS_IMPS", "teams": "IMPS"}
# The name of a side's points on a traveller's line, after `NS_` or `EW_`.
_POINTS: dict[Form, str] = {"matchpoints": "MATCH_POINTS", "cross_imps": "CROSS_IMP_POINTS"}


def usebio_xml(report: EventReport, club: ClubDetails = NO_CLUB) -> Iterator[str]:
    """The file's text, a board or a match at a time, to be saved as UTF-8."""
    kind = ("SWISS_" if report.terms.is_swiss else "") + (
        "TEAMS" if report.terms.form == "teams" else "PAIRS"
    )
    yield '<?xml version="1.0" encoding="UTF-8"?>\n<USEBIO Version="1.2">\n'
    yield _text_of(_parent("CLUB", *_fields(CLUB_NAME=club.name, CLUB_ID_NUMBER=club.id_number)), 1)
    yield f'  <EVENT EVENT_TYPE="{kind}">\n'
    for element in _Writer(report, club).event():
        yield _text_of(element, 2)
    yield "  </EVENT>\n</USEBIO>\n"


class _Writer:
    def __init__(self, report: EventReport, club: ClubDetails) -> None:
        self._report, self._club, self._terms = report, club, report.terms

    def event(self) -> Iterator[Element]:
        report, terms, ranking = self._report, self._terms, self._report.ranking.values()
        remarks = [f"Victory points by {notes.SCALE_NAMES[terms.scale]}"] if terms.scale else []
        remarks += ["Places and scores are without handicaps"] if terms.handicaps else []
        yield from _fields(
            PROGRAM_NAME="Overcall",
            PROGRAM_VERSION=_VERSION,
            EVENT_DESCRIPTION=report.title + ("" if report.view.stage == "finished" else " (still in play)"),
            DATE=f"{self._club.local(report.started_at):%d/%m/%Y}",
            WINNER_TYPE=len({each.field for each in ranking}),
            BOARDS_PLAYED=len(report.scored),
            BOARDS_PER_ROUND=len(terms.rounds[0].boards) if terms.scale else None,
            BOARD_SCORING_METHOD=_BOARD_SCORING[terms.form],
            MATCH_SCORING_METHOD="VPS" if terms.scale else None,
            MPS_AWARDED_FLAG="N",
            NOTES=notes.joined(remarks),
        )
        ranked = self._ranked_team if terms.form == "teams" else self._ranked_pair
        yield _parent("PARTICIPANTS", *map(ranked, ranking))
        if terms.scale:
            yield from map(self._match, report.public.sheet.matches)
            return
        for each in report.scored:
            yield _parent("BOARD", *_fields(BOARD_NUMBER=each.board), *map(self._line, each.lines))

    def _ranked_pair(self, line: RankingLine) -> Element:
        [pair] = self._report.pairs_of(line.entry)
        element = self._pair(pair, None if line.field == "all" else line.field.upper())
        element.extend(self._rank(line))
        return element

    def _ranked_team(self, line: RankingLine) -> Element:
        pairs = map(self._pair, self._report.pairs_of(line.entry))
        element = _parent("TEAM", *self._rank(line), *_fields(BOARDS_PLAYED=line.boards), *pairs)
        element.attrib = {"TEAM_ID": str(line.entry), "TEAM_NAME": self._report.team_name(line.entry)}
        return element

    def _rank(self, line: RankingLine) -> list[Element]:
        """A Swiss pair gets no percentage, which a reader could take for the score that ranks it."""
        place, _, score = line.scratch or (None, False, None)
        percentage = None if self._terms.scale else line.percentage
        return _fields(
            PLACE=place,
            TOTAL_SCORE=score if percentage is None else line.points,
            PERCENTAGE=percentage,
            ADJUSTMENT=-line.penalty or None,
            HANDICAP=line.handicap,
            NOTES=notes.joined([*notes.entry_notes(self._terms, line), *notes.handicap_note(line)]),
        )

    def _pair(self, pair: PairView, direction: str | None = None) -> Element:
        boards = len(self._report.own_lines[pair.number])
        return _parent(
            "PAIR",
            *_fields(PAIR_NUMBER=pair.number, DIRECTION=direction, BOARDS_PLAYED=boards),
            *(self._player(self._credited(pair, place)) for place in (0, 1)),
        )

    def _credited(self, pair: PairView, place: int) -> Player:
        """A site takes two names for a pair. A place goes to whoever held it longest; of equals, a person."""
        lines = self._report.own_lines[pair.number]
        held = Counter(line.players[side.seats[place]].id for line, side in lines)
        return max(self._report.places_of(pair)[place], key=lambda player: (held[player.id], not player.bot))

    def _player(self, player: Player) -> Element:
        name = f"{player.name} (bot)" if player.bot else player.name
        number = "" if player.bot else self._club.numbers.get(player.id, "")
        return _parent("PLAYER", *_fields(PLAYER_NAME=name, NATIONAL_ID_NUMBER=number))

    def _match(self, match: Match) -> Element:
        home = {pair.number for pair in self._report.pairs_of(match.teams[0])}
        boards = {
            each.board: lines
            for each in self._report.scored
            if self._terms.round_of[each.board].number == match.round
            and (lines := [line for line in each.lines if home & {line.ns, line.ew}])
        }
        (one, other), (won, lost) = match.teams, map(to_hundredths, match.victory_points)
        if self._terms.form == "teams":
            heading = _fields(
                TEAM=one,
                OPPOSING_TEAM=other,
                START_BOARD_NUMBER=next(iter(boards)),
                END_BOARD_NUMBER=next(reversed(boards)),
                TEAM_SCORE=won,
                OPPOSING_TEAM_SCORE=lost,
            )
        else:
            heading = _fields(NS_PAIR_NUMBER=one, EW_PAIR_NUMBER=other, NS_SCORE=won, EW_SCORE=lost)
        played = (self._match_board(lines, home) for lines in boards.values())
        return _parent("MATCH", *_fields(ROUND_NUMBER=match.round), *heading, *played)

    def _match_board(self, lines: Sequence[TravellerLine], home: set[int]) -> Element:
        """In teams its IMPs, and the direction on each line, are those of the team with the pairs `home`."""
        number = _fields(BOARD_NUMBER=lines[0].board)
        if self._terms.form != "teams":
            return _parent("BOARD", *number, *map(self._line, lines))
        sides = [Side.NS if line.ns in home else Side.EW for line in lines]
        swing = _fields(IMPS=(lines[0].points or {})[sides[0]])
        return _parent("BOARD", *number, *swing, *map(self._line, lines, sides))

    def _line(self, line: TravellerLine, direction: Side | None = None) -> Element:
        report, unit = self._report, _POINTS.get(self._terms.form)
        award = report.award(line)
        remarks = [] if award is None else [f"Adjusted score: {adjusted_text(award)}"]
        return _parent(
            "TRAVELLER_LINE",
            *_fields(DIRECTION=direction and direction.name, NS_PAIR_NUMBER=line.ns, EW_PAIR_NUMBER=line.ew),
            *self._result(line),
            *_fields(**{f"{side.name}_{unit}": self._points(line, side) for side in Side if unit}),
            *_fields(
                LIN_DATA=self._lin(line), NOTES=notes.joined([*remarks, *notes.line_notes(report, line)])
            ),
        )

    def _points(self, line: TravellerLine, side: Side) -> float:
        """What counts for the pair whose number is on the line, so that a site which adds them up agrees."""
        if self._report.is_missed(line, side):
            return top_of(self._terms) / 2 if self._terms.form == "matchpoints" else 0
        return (line.points or {})[side]

    def _result(self, line: TravellerLine) -> list[Element]:
        """An adjusted line has no contract, from which a site would work out the table's own score again."""
        if (score := self._report.replacement(line)) is not None:
            return _fields(SCORE=self._nearest(line, score))
        if line.contract is None or line.outcome.end == "passed":
            return _fields(CONTRACT="PASS", SCORE=0)
        return _fields(
            CONTRACT=line.contract.replace("X", "x"),
            PLAYED_BY=line.declarer,
            LEAD=line.lead,
            TRICKS=line.outcome.tricks,
            SCORE=line.outcome.score_ns,
        )

    def _nearest(self, line: TravellerLine, score: AdjustedScore) -> int | str:
        """`SCORE` holds only points, or two percentages of two digits. The line's note has the exact one."""
        if isinstance(score, int):
            return score
        if isinstance(score, Averages):
            return _artificial(score.ns, score.ew)
        if self._terms.form == "matchpoints":
            shares = (Fraction(str((line.points or {})[side])) / top_of(self._terms) for side in Side)
            return _artificial(*(rounded(100 * share) for share in shares))
        sides = (side_score(score, side) for side in Side)
        assigned = next(each for each in sides if not isinstance(each, Artificial))
        return max(assigned.outcomes)[1] if isinstance(assigned, Weighted) else assigned

    def _lin(self, line: TravellerLine) -> str | None:
        if line.review is None:
            return None
        record = replace(hand_record(self._report.boards[line.review], None), site="", date="", scoring="")
        return "".join(write_lin([record])).strip()


def _artificial(*percents: int) -> str:
    return "A" + "".join(f"{min(percent, 99):02}" for percent in percents)


def _fields(**values: str | float | None) -> list[Element]:
    """An element for each value that is not None."""
    elements = []
    for name, value in values.items():
        if value is not None:
            elements.append(element := Element(name))
            element.text = f"{value:z.10g}" if isinstance(value, float) else str(value)
    return elements


def _parent(name: str, *children: Element) -> Element:
    element = Element(name)
    element.extend(children)
    return element


def _text_of(element: Element, level: int) -> str:
    indent(element, level=level)
    return "  " * level + _NOT_XML.sub("\ufffd", tostring(element, encoding="unicode")) + "\n"

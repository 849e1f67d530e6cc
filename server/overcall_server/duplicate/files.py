"""An event as files to download: its standings and its results as CSV, and its games and deals as PBN."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from overcall_protocol.dealing import Transcript, sha256_hex
from overcall_protocol.duplicate.scales import to_hundredths
from overcall_protocol.duplicate.scoring import Artificial, side_score
from overcall_protocol.duplicate.terms import MOVEMENT_NAMES, Pairing, team_of
from overcall_protocol.formats import HandRecord, write_pbn
from overcall_protocol.formats.event_tags import SCORING, adjusted_text, event_tags
from overcall_protocol.rules import SEATS, Board, Deal, Game, Side
from overcall_protocol.wire.event_views import Traveller, TravellerLine
from overcall_protocol.wire.views import FinishedBoard
from overcall_server.duplicate.exports import notes
from overcall_server.duplicate.exports.ranking import RankingLine
from overcall_server.duplicate.exports.report import NO_CLUB, ClubDetails, EventReport
from overcall_server.duplicate.spreadsheet import Cell, write_csv
from overcall_server.tables.hand_records import hand_record

_FIELDS = {"ns": "North-South", "ew": "East-West", "all": "All"}
_OCCASION = ("Event", "Event key", "Date")


def standings_csv(report: EventReport, club: ClubDetails = NO_CLUB) -> str:
    """A row for each pair or team, with everybody who has played in each of its places."""
    terms, occasion = report.terms, _occasion(report, club)
    teams = terms.form == "teams"
    players = [f"Player {number}" for number in range(1, 5 if teams else 3)]
    units = ["Victory points"] if terms.scale else []
    units += {"matchpoints": ["Percentage", "Matchpoints"], "cross_imps": ["IMPs"], "teams": ["Net IMPs"]}[
        terms.form
    ]
    heading = [
        *(("Place", "Team", "Name") if teams else ("Field", "Place", "Pair")),
        *[*players, *units, "Boards", "Deals", *_OCCASION, *(f"{each} id" for each in players)],
        *["Movement", "Penalty", "Boards missed", "Handicap", "Score with handicap", "Place with handicap"],
        *(["Scale"] if terms.scale else []),
        *(f"Round {number} {what}" for number in report.matches for what in ("opponent", "victory points")),
    ]

    def row(line: RankingLine) -> Iterator[Cell]:
        place, _, score = line.scratch or (None, False, None)
        held = [place for pair in report.pairs_of(line.entry) for place in report.places_of(pair)]
        if teams:
            yield from (place, line.entry, report.team_name(line.entry))
        else:
            yield from (_FIELDS[line.field], place, line.entry)
        yield from (" / ".join(player.name for player in each) for each in held)
        scores = {"Victory points": score, "IMPs": score, "Percentage": line.percentage}
        yield from (scores.get(unit, line.points) for unit in units)
        yield from (line.boards, _deals(report), *occasion)
        yield from (" / ".join(player.id for player in each) for each in held)
        yield from (MOVEMENT_NAMES[terms.movement], line.penalty or None, len(line.missed) or None)
        place, _, score = line.handicapped or (None, False, None)
        yield from (line.handicap, score, place)
        if terms.scale:
            yield terms.scale.upper()
            for number in report.matches:
                yield from _meeting(report, line, number)

    return write_csv([heading, *(list(row(line)) for line in report.ranking.values())])


def _meeting(report: EventReport, line: RankingLine, number: int) -> tuple[Cell, Cell]:
    """The opponent in this round, and the victory points won against them."""
    for match in report.matches[number]:
        if line.entry in match.teams:
            own = match.teams.index(line.entry)
            return match.teams[1 - own], to_hundredths(match.victory_points[own])
    # With no match, it either had the bye or had yet to come.
    return ("bye", None) if number in line.byes else ("late", 10.0) if line.missed else (None, None)


def _occasion(report: EventReport, club: ClubDetails) -> tuple[Cell, ...]:
    """The key tells one event from another. It is not the id, which may let its holder in."""
    key = f"event-{sha256_hex(report.view.id)[:12]}"
    return report.title, key, club.local(report.started_at).date()


def _deals(report: EventReport) -> str:
    return "unproven" if report.view.prepared else "verifiable"


def results_csv(report: EventReport, club: ClubDetails = NO_CLUB) -> str:
    """A row for each board at each table."""
    occasion, unit = _occasion(report, club), "Matchpoints" if report.terms.form == "matchpoints" else "IMPs"
    heading = [
        *["Board", "Round", "Table", "Pair NS", "Pair EW", "North", "East", "South", "West"],
        *["Contract", "Declarer", "Lead", "End", "Tricks", "Score NS"],
        *["Adjusted score NS", "Adjusted percentage NS", "Adjusted percentage EW"],
        *[f"{unit} NS", f"{unit} EW", "Deals"],
        *[*_OCCASION, *(f"{seat.full_name} id" for seat in SEATS), "Adjustment", "Notes"],
    ]

    def row(line: TravellerLine) -> Iterator[Cell]:
        outcome, award = line.outcome, report.award(line)
        sides = [None if award is None else side_score(award, side) for side in Side]
        yield from (line.board, line.round, line.table, line.ns, line.ew)
        yield from _names(line)
        yield from (line.contract, line.declarer, line.lead)
        yield from (outcome.end, outcome.tricks, outcome.score_ns)
        yield sides[0] if isinstance(sides[0], int) else None
        yield from (each.percent if isinstance(each, Artificial) else None for each in sides)
        yield from ((line.points or {}).get(side) for side in Side)
        yield from (_deals(report), *occasion)
        yield from (line.players[seat].id for seat in SEATS)
        yield None if award is None else adjusted_text(award)
        yield notes.joined(notes.line_notes(report, line))

    return write_csv([heading, *(list(row(line)) for each in report.travellers for line in each.lines)])


def _names(line: TravellerLine) -> list[str]:
    return [line.players[seat].name for seat in SEATS]


def event_pbn(
    report: EventReport, transcript: Transcript | None, club: ClubDetails = NO_CLUB
) -> Iterator[str]:
    """A game for each table on each board that any table began.

    The file verifies if `transcript` is the whole event's, from the same moment as the report.
    """
    described: set[int] = set()

    def game(traveller: Traveller, deal: str, line: TravellerLine) -> HandRecord:
        board = report.boards[line.review] if line.review else None
        return replace(
            _played(board, club) if board else _unplayed(traveller, deal, _names(line)),
            event=report.view.options.title,
            scoring=SCORING[report.terms.form],
            tags=tuple(sorted(_tags(report, line, described).items())),
            transcript=transcript,
            prepared=report.view.prepared > 0,
        )

    return write_pbn(
        game(each, each.deal, line) for each in report.travellers if each.deal for line in each.lines
    )


def deals_pbn(report: EventReport, club: ClubDetails = NO_CLUB) -> Iterator[str]:
    """One game for each board that any table began, with no players or results."""
    return write_pbn(
        replace(
            _unplayed(each, each.deal),
            event=report.title,
            site=club.name or "Overcall",
            date=_pbn_date(report.started_at, club),
            scoring=SCORING[report.view.options.form],
            prepared=report.view.prepared > 0,
        )
        for each in report.travellers
        if each.deal is not None
    )


def _played(board: FinishedBoard, club: ClubDetails) -> HandRecord:
    return replace(hand_record(board, None), date=_pbn_date(board.finished_at, club))


def _unplayed(traveller: Traveller, deal: str, names: Sequence[str] = ("", "", "", "")) -> HandRecord:
    game = Game.of(Board(traveller.board, traveller.dealer, traveller.vulnerable), Deal.parse(deal))
    return HandRecord.from_game(game, players=names, site="Overcall")


def _pbn_date(at: float, club: ClubDetails) -> str:
    return f"{club.local(at):%Y.%m.%d}"


def _tags(report: EventReport, line: TravellerLine, described: set[int]) -> dict[str, str]:
    """A pair's or a team's own notes go in its first game, and it is then added to `described`."""
    terms, pairing = report.terms, Pairing(line.table, line.ns, line.ew)
    tags = event_tags(terms.form, line.round, pairing, line.points, report.award(line))
    tags["Movement"] = MOVEMENT_NAMES[terms.movement]
    if description := notes.joined(notes.line_notes(report, line)):
        tags["Description"] = description
    for side in Side:
        entry = report.ranking[terms.entry_of(pairing.pair_at(side))]
        if entry.entry not in described and not report.is_missed(line, side):
            described.add(entry.entry)
            if about := notes.joined([*notes.entry_notes(terms, entry), *notes.handicap_note(entry)]):
                tags[f"About{side.name}"] = about
    if terms.form != "teams":
        return tags | {"Competition": "Pairs"}
    home, visiting = (line.ns, line.ew) if tags["Room"] == "Open" else (line.ew, line.ns)
    names = {"HomeTeam": report.team_name(team_of(home)), "VisitTeam": report.team_name(team_of(visiting))}
    return tags | names | {"Competition": "Teams"}

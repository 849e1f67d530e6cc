"""An event as files to download: its standings and its results as CSV, and its games and deals as PBN."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from overcall_protocol.dealing import Transcript, sha256_hex
from overcall_protocol.duplicate.terms import Form, Pairing, team_of
from overcall_protocol.formats import HandRecord, write_pbn
from overcall_protocol.formats.event_tags import SCORING, event_tags
from overcall_protocol.rules import SEATS, Board, Deal, Game, Side
from overcall_protocol.wire.awards import Award
from overcall_protocol.wire.event_views import EventView, Traveller, TravellerLine
from overcall_protocol.wire.views import FinishedBoard
from overcall_server.duplicate.exports.report import NO_CLUB, ClubDetails, EventReport, places_of
from overcall_server.duplicate.spreadsheet import Cell, write_csv
from overcall_server.tables.hand_records import hand_record

_FIELDS = {"ns": "North-South", "ew": "East-West", "all": "All"}
_UNITS: dict[Form, tuple[str, ...]] = {
    "matchpoints": ("Percentage", "Matchpoints"),
    "cross_imps": ("IMPs",),
    "teams": ("Victory points", "Net IMPs"),
}
_OCCASION = ("Event", "Event key", "Date")


def standings_csv(report: EventReport, club: ClubDetails = NO_CLUB) -> str:
    """A row for each pair or team, with everybody who has played in each of its places."""
    view, occasion = report.view, _occasion(report, club)
    teams = view.options.form == "teams"
    players = [f"Player {number}" for number in range(1, 5 if teams else 3)]
    entry = ("Place", "Team", "Name") if teams else ("Field", "Place", "Pair")
    units = _UNITS[view.options.form]
    rows: list[Sequence[Cell]] = [
        (*entry, *players, *units, "Boards", "Deals", *_OCCASION, *(f"{each} id" for each in players))
    ]
    for each in view.standings:
        who: tuple[Cell, ...] = (_FIELDS[each.field], each.place, each.entry)
        if teams:
            who = (each.place, each.entry, _team_name(view, each.entry))
        places = [place for pair in report.pairs_of(each.entry) for place in places_of(pair)]
        names = [" / ".join(player.name for player in place) for place in places]
        ids = [" / ".join(player.id for player in place) for place in places]
        scores = (each.score, each.points)[: len(units)]
        rows.append((*who, *names, *scores, each.boards, _deals(view), *occasion, *ids))
    return write_csv(rows)


def _occasion(report: EventReport, club: ClubDetails) -> tuple[Cell, ...]:
    """The key tells one event from another. It is not the id, which may let its holder in."""
    key = f"event-{sha256_hex(report.view.id)[:12]}"
    return report.title, key, club.local(report.started_at).date()


def _team_name(view: EventView, number: int) -> str:
    return next(team.name for team in view.teams if team.number == number)


def _deals(view: EventView) -> str:
    return "unproven" if view.prepared else "verifiable"


def results_csv(report: EventReport, club: ClubDetails = NO_CLUB) -> str:
    """A row for each board at each table."""
    view, occasion = report.view, _occasion(report, club)
    unit = "Matchpoints" if view.options.form == "matchpoints" else "IMPs"
    heading = [
        *["Board", "Round", "Table", "Pair NS", "Pair EW", "North", "East", "South", "West"],
        *["Contract", "Declarer", "Lead", "End", "Tricks", "Score NS"],
        *["Adjusted score NS", "Adjusted percentage NS", "Adjusted percentage EW"],
        *[f"{unit} NS", f"{unit} EW", "Deals"],
        *[*_OCCASION, *(f"{seat.full_name} id" for seat in SEATS)],
    ]
    lines = (line for each in report.travellers for line in each.lines)
    rows = ((*_result(view, line), *occasion, *(line.players[seat].id for seat in SEATS)) for line in lines)
    return write_csv([heading, *rows])


def _result(view: EventView, line: TravellerLine) -> Sequence[Cell]:
    outcome, award, points = line.outcome, line.award or Award(), line.points or {}
    where = (line.board, line.round, line.table, line.ns, line.ew)
    played = (line.contract, line.declarer, line.lead, outcome.end, outcome.tricks, outcome.score_ns)
    earned = (award.score_ns, award.ns, award.ew, points.get(Side.NS), points.get(Side.EW))
    return *where, *_names(line), *played, *earned, _deals(view)


def _names(line: TravellerLine) -> list[str]:
    return [line.players[seat].name for seat in SEATS]


def event_pbn(
    view: EventView,
    travellers: Sequence[Traveller],
    boards: Mapping[str, FinishedBoard],
    transcript: Transcript | None,
    club: ClubDetails = NO_CLUB,
) -> Iterator[str]:
    """A game for each table on each board that any table began. `boards` go by `TravellerLine.review`.

    The file verifies if `transcript` is the whole event's, from the same moment as the travellers.
    """
    return write_pbn(
        replace(
            _played(boards[line.review], club) if line.review else _unplayed(each, each.deal, _names(line)),
            event=view.options.title,
            scoring=SCORING[view.options.form],
            tags=tuple(sorted(_tags(view, line).items())),
            transcript=transcript,
            prepared=view.prepared > 0,
        )
        for each in travellers
        if each.deal is not None
        for line in each.lines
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


def _tags(view: EventView, line: TravellerLine) -> dict[str, str]:
    form, award = view.options.form, line.award.score if line.award else None
    tags = event_tags(form, line.round, Pairing(line.table, line.ns, line.ew), line.points, award)
    if form != "teams":
        return tags | {"Competition": "Pairs"}
    home, visiting = (line.ns, line.ew) if tags["Room"] == "Open" else (line.ew, line.ns)
    names = {"HomeTeam": _team_name(view, team_of(home)), "VisitTeam": _team_name(view, team_of(visiting))}
    return tags | names | {"Competition": "Teams"}

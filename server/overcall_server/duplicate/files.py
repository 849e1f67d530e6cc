"""An event as files to download: its standings and its results as CSV, and its games as PBN."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from overcall_protocol.dealing import Transcript
from overcall_protocol.duplicate.scoring import Averages
from overcall_protocol.duplicate.terms import Pairing, team_of
from overcall_protocol.formats import HandRecord, write_pbn
from overcall_protocol.formats.event_tags import SCORING, event_tags
from overcall_protocol.rules import SEATS, Board, Deal, Game, Side
from overcall_protocol.wire.event_views import Award, EventView, PairView, Traveller, TravellerLine
from overcall_protocol.wire.views import FinishedBoard
from overcall_server.duplicate.spreadsheet import Cell, write_csv
from overcall_server.tables.hand_records import hand_record

_FIELDS = {"ns": "North-South", "ew": "East-West", "all": "All"}


def standings_csv(view: EventView) -> str:
    """A row for each pair or team, with everybody who has played in each of its places."""
    return write_csv(_team_standings(view) if view.options.form == "teams" else _pair_standings(view))


def _pair_standings(view: EventView) -> Iterator[Sequence[Cell]]:
    by_matchpoints = view.options.form == "matchpoints"
    names = {pair.number: _credits(pair) for pair in view.pairs}
    units = ("Percentage", "Matchpoints") if by_matchpoints else ("IMPs",)
    yield "Field", "Place", "Pair", "Player 1", "Player 2", *units, "Boards", "Deals"
    for each in view.standings:
        scores = (each.score, each.points) if by_matchpoints else (each.score,)
        entry = (_FIELDS[each.field], each.place, each.entry, *names[each.entry])
        yield *entry, *scores, each.boards, _deals(view)


def _team_standings(view: EventView) -> Iterator[Sequence[Cell]]:
    players = [f"Player {number}" for number in range(1, 5)]
    yield "Place", "Team", "Name", *players, "Victory points", "Net IMPs", "Boards", "Deals"
    for each in view.standings:
        names = [name for pair in view.pairs if pair.team == each.entry for name in _credits(pair)]
        entry = (each.place, each.entry, _team_name(view, each.entry), *names)
        yield *entry, each.score, each.points, each.boards, _deals(view)


def _credits(pair: PairView) -> list[str]:
    places = zip(pair.earlier, pair.players, strict=True)
    return [" / ".join(player.name for player in (*earlier, holder)) for earlier, holder in places]


def _team_name(view: EventView, number: int) -> str:
    return next(team.name for team in view.teams if team.number == number)


def _deals(view: EventView) -> str:
    return "unproven" if view.prepared else "verifiable"


def results_csv(view: EventView, travellers: Sequence[Traveller]) -> str:
    """A row for each of these boards at each table."""
    unit = "Matchpoints" if view.options.form == "matchpoints" else "IMPs"
    heading = [
        *["Board", "Round", "Table", "Pair NS", "Pair EW", "North", "East", "South", "West"],
        *["Contract", "Declarer", "Lead", "End", "Tricks", "Score NS"],
        *["Adjusted score NS", "Adjusted percentage NS", "Adjusted percentage EW"],
        *[f"{unit} NS", f"{unit} EW", "Deals"],
    ]
    return write_csv([heading, *(_result(view, line) for each in travellers for line in each.lines)])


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
) -> Iterator[str]:
    """A game for each table on each board that any table began. `boards` go by `TravellerLine.review`.

    The file verifies if `transcript` is the whole event's, from the same moment as the travellers.
    """
    return write_pbn(
        replace(
            hand_record(boards[line.review], None) if line.review else _unplayed(each, each.deal, line),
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


def _unplayed(traveller: Traveller, deal: str, line: TravellerLine) -> HandRecord:
    game = Game.of(Board(traveller.board, traveller.dealer, traveller.vulnerable), Deal.parse(deal))
    return HandRecord.from_game(game, players=_names(line), site="Overcall")


def _tags(view: EventView, line: TravellerLine) -> dict[str, str]:
    form, given = view.options.form, line.award or Award()
    award = Averages(given.ns, given.ew) if given.ns and given.ew else given.score_ns
    tags = event_tags(form, line.round, Pairing(line.table, line.ns, line.ew), line.points, award)
    if form != "teams":
        return tags | {"Competition": "Pairs"}
    home, visiting = (line.ns, line.ew) if tags["Room"] == "Open" else (line.ew, line.ns)
    names = {"HomeTeam": _team_name(view, team_of(home)), "VisitTeam": _team_name(view, team_of(visiting))}
    return tags | names | {"Competition": "Teams"}

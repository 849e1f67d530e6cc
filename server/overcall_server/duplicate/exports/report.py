"""What every export is made from: the public part of an event, and what its club adds to that."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime, tzinfo

from overcall_protocol.wire.awards import Award
from overcall_protocol.wire.event_views import EventView, PairView, Traveller, TravellerLine
from overcall_protocol.wire.views import FinishedBoard, Player
from overcall_server.duplicate import results
from overcall_server.duplicate.state import Event
from overcall_server.duplicate.view import event_view

_AVERAGE = Award(ns=50, ew=50)


@dataclass(frozen=True, slots=True)
class ClubDetails:
    name: str = ""
    id_number: str = ""
    """The club's number with its federation."""
    zone: tzinfo | None = None
    """None for the server's own time zone."""
    numbers: Mapping[str, str] = field(default_factory=dict)
    """Membership numbers by player id. Only USEBIO has them. Leave it empty unless the reader may know."""

    def local(self, at: float) -> datetime:
        return datetime.fromtimestamp(at, self.zone)


NO_CLUB = ClubDetails()


@dataclass(frozen=True, slots=True)
class EventReport:
    """An event at one moment, with only the boards that every table has finished."""

    view: EventView
    started_at: float
    travellers: Sequence[Traveller] = ()
    boards: Mapping[str, FinishedBoard] = field(default_factory=dict)
    """By `TravellerLine.review`."""

    @property
    def title(self) -> str:
        return self.view.options.title or ("Teams" if self.view.teams else "Pairs")

    @property
    def scored(self) -> list[Traveller]:
        """The travellers that count. A board that no table finished counts for nobody."""
        return [each for each in self.travellers if any(line.points for line in each.lines)]

    def pairs_of(self, entry: int) -> list[PairView]:
        """The pair, or the team's pairs, that a standing is for."""
        return [pair for pair in self.view.pairs if (pair.team or pair.number) == entry]

    def team_name(self, number: int) -> str:
        return next(team.name for team in self.view.teams if team.number == number)


def report_of(event: Event, *, with_boards: bool = True) -> EventReport:
    """An event that has not started is dated by its creation."""
    started_at = next((line.at for line in event.log if line.type == "start"), event.created_at)
    if not with_boards:
        return EventReport(event_view(event, ()), started_at)
    return EventReport(
        event_view(event, ()), started_at, results.travellers(event), results.played_boards(event)
    )


def places_of(pair: PairView) -> list[tuple[Player, ...]]:
    """For each of a pair's two places, everybody who played in it, in turn."""
    return [(*earlier, holder) for earlier, holder in zip(pair.earlier, pair.players, strict=True)]


def award_in_force(line: TravellerLine) -> Award | None:
    """What counts in place of the table's result: a ruling, or the average for an unfinished board."""
    return line.award or (_AVERAGE if line.points and line.outcome.score_ns is None else None)

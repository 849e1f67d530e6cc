"""What every export is made from: the public part of an event, and what its club adds to that."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime, tzinfo
from functools import cached_property

from overcall_protocol.dealing import parse_record
from overcall_protocol.dealing.event_progress import EventProgress, in_force
from overcall_protocol.dealing.rulings import BoardRuling, Ruling
from overcall_protocol.duplicate.scoring import AdjustedScore, Averages, Match
from overcall_protocol.duplicate.terms import Terms
from overcall_protocol.rules import Side
from overcall_protocol.wire.event_views import EventView, LogLine, PairView, Traveller, TravellerLine
from overcall_protocol.wire.views import FinishedBoard, Player
from overcall_server.duplicate import results
from overcall_server.duplicate.exports.ranking import RankingLine, ranking_lines
from overcall_server.duplicate.state import Event, Published
from overcall_server.duplicate.view import event_view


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


@dataclass(frozen=True)
class EventReport:
    """An event at one moment, with only the boards that every table has finished."""

    view: EventView
    started_at: float
    public: Published
    travellers: Sequence[Traveller] = ()
    boards: Mapping[str, FinishedBoard] = field(default_factory=dict)
    """By `TravellerLine.review`."""
    log: Sequence[LogLine] = ()
    """All of it, where the view has only its end."""

    @property
    def title(self) -> str:
        return self.view.options.title or ("Teams" if self.view.teams else "Pairs")

    @property
    def terms(self) -> Terms:
        """As they were played: with the draws, and any late pair."""
        return self.public.terms

    @cached_property
    def scored(self) -> list[Traveller]:
        """The travellers that count. A board that no table finished counts for nobody."""
        return [each for each in self.travellers if any(line.points for line in each.lines)]

    @cached_property
    def ranking(self) -> dict[int, RankingLine]:
        """By pair or team, in the order of the scratch ranking."""
        return {each.entry: each for each in ranking_lines(self.public)}

    @cached_property
    def matches(self) -> dict[int, list[Match]]:
        """By round."""
        rounds: dict[int, list[Match]] = {}
        for match in self.public.sheet.matches:
            rounds.setdefault(match.round, []).append(match)
        return rounds

    def award(self, line: TravellerLine) -> AdjustedScore | None:
        """The director's score that stands."""
        return self.public.awards.get((line.board, line.table))

    def replacement(self, line: TravellerLine) -> AdjustedScore | None:
        """What counts in place of the table's result: an award, or the average for an unfinished board."""
        if (award := self.award(line)) is not None:
            return award
        return Averages() if line.points and line.outcome.score_ns is None else None

    @cached_property
    def logged_rulings(self) -> dict[int, tuple[Ruling, LogLine]]:
        """By number. A line's type tells apart the kinds that share a form of record."""
        records = ((parse_record(line.record.text), line) for line in self.log if line.record)
        return {record.number: (record, line) for record, line in records if isinstance(record, Ruling)}

    @cached_property
    def _rulings(self) -> dict[tuple[int, int], list[tuple[str, BoardRuling]]]:
        found, kinds = defaultdict(list), {key: line.type for key, (_, line) in self.logged_rulings.items()}
        for each in in_force(self.public.progress.rulings):
            if isinstance(each, BoardRuling) and (kind := kinds.get(each.number, "")) != "put_back":
                found[each.board, each.table].append((kind, each))
        return found

    def rulings_on(self, line: TravellerLine) -> Sequence[tuple[str, BoardRuling]]:
        """Those that stand, each after its kind. Putting the play back is only a part of a reversal."""
        return self._rulings.get((line.board, line.table), ())

    def is_missed(self, line: TravellerLine, side: Side) -> bool:
        """Whether others played it before a late pair took this side's number, so that it is not theirs."""
        return line.board in self.ranking[self.terms.entry_of(pair_at(line, side))].missed

    @cached_property
    def own_lines(self) -> dict[int, list[tuple[TravellerLine, Side]]]:
        """By pair, the lines that count and that it played itself, each with its side."""
        found: dict[int, list[tuple[TravellerLine, Side]]] = {pair.number: [] for pair in self.view.pairs}
        for line in (line for each in self.scored for line in each.lines):
            for side in (side for side in Side if not self.is_missed(line, side)):
                found[pair_at(line, side)].append((line, side))
        return found

    def pairs_of(self, entry: int) -> list[PairView]:
        """The pair, or the team's pairs, that a line of the ranking is for."""
        return [pair for pair in self.view.pairs if (pair.team or pair.number) == entry]

    def places_of(self, pair: PairView) -> list[tuple[Player, ...]]:
        """For each of a pair's two places, everybody who played in it, in turn, since a late pair came."""
        return [(*before, holder) for before, holder in zip(pair.earlier, pair.players, strict=True)]

    def team_name(self, number: int) -> str:
        return next(team.name for team in self.view.teams if team.number == number)


def played_at(event: Event) -> float:
    """When it started. One that has not is dated by the calendar, or else by its creation."""
    return next((line.at for line in event.log if line.type == "start"), event.starts_at or event.created_at)


def report_of(event: Event) -> EventReport:
    view = event_view(event, ())
    if (public := event.published) is None:
        unplayed = Terms(view.options.form, view.plan.movement, 0, ())
        return EventReport(view, played_at(event), Published(EventProgress(unplayed)))
    travellers, boards = results.travellers(event), results.played_boards(event)
    return EventReport(view, played_at(event), public, travellers, boards, event.log)


def pair_at(line: TravellerLine, side: Side) -> int:
    return line.ns if side is Side.NS else line.ew

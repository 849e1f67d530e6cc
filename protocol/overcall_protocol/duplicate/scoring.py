"""From the results of an event's boards to each pair's points, the matches, and the standings."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import Literal

from overcall_protocol.duplicate.scales import cross_imps, matchpoints, victory_points
from overcall_protocol.duplicate.terms import Field, Pairing, Round, Terms, team_of
from overcall_protocol.rules import Side, imps

Percent = Literal[40, 50, 60]
_IMPS_FOR = {40: -3, 50: 0, 60: 3}


@dataclass(frozen=True, slots=True)
class Averages:
    """An artificial score for each side (Law 12C2). They need not add up to 100."""

    ns: Percent = 50
    ew: Percent = 50

    def of(self, side: Side) -> Percent:
        return self.ns if side is Side.NS else self.ew


Score = int | Averages | None
"""North-South's points, an artificial score, or None for a board that the table did not finish."""
BoardScores = Mapping[int, Mapping[int, Score]]
"""By board, and then by table. A board that is there has every table."""
_Points = dict[tuple[int, int], Fraction]


@dataclass(frozen=True, slots=True)
class Rank:
    """The place of an `entry`: a pair, or a team. One that has no counted board has no place or score."""

    field: Field
    entry: int
    place: int | None
    score: Fraction | None
    """What ranks them: a percentage, IMPs or victory points."""


@dataclass(frozen=True, slots=True)
class Standing(Rank):
    points: Fraction
    """Matchpoints or IMPs, factored up for a sit-out. For a team, its net IMPs."""
    boards: int


@dataclass(frozen=True, slots=True)
class Match:
    """Two teams in one round, so far. After artificial scores, their margins need not add up to zero."""

    round: int
    teams: tuple[int, int]
    boards: int
    imps: tuple[int, int]
    """Those won."""
    margins: tuple[int, int]
    victory_points: tuple[Fraction, Fraction]


@dataclass(frozen=True, slots=True)
class Scoresheet:
    points: Mapping[tuple[int, int], Fraction]
    """Matchpoints or IMPs, by board and pair. A board that no table finished counts for nobody."""
    standings: tuple[Standing, ...]
    """By field, place and number."""
    matches: tuple[Match, ...] = ()


def top_of(terms: Terms) -> int:
    """The most matchpoints that a board can give."""
    return 2 * (terms.tables - 1)


def score_event(terms: Terms, scores: BoardScores) -> Scoresheet:
    """The event as it stands after these boards. A table that did not finish one gets the average."""
    counted = {
        board: {table: Averages() if score is None else score for table, score in tables.items()}
        for board, tables in scores.items()
        if any(score is not None for score in tables.values())
    }
    return _score_teams(terms, counted) if terms.form == "teams" else _score_pairs(terms, counted)


def _score_pairs(terms: Terms, scores: Mapping[int, Mapping[int, int | Averages]]) -> Scoresheet:
    points: _Points = {}
    awards: dict[tuple[int, int], Percent] = {}
    for board, tables in scores.items():
        real: dict[Pairing, int] = {}
        for pairing in terms.round_of[board].pairings:
            if isinstance(score := tables[pairing.table], Averages):
                awards |= {(board, pairing.pair_at(side)): score.of(side) for side in Side}
            else:
                real[pairing] = score
        points |= _compared(terms, board, real)
    earned = _by_pair(points)
    points |= {key: _awarded(terms, percent, earned[key[1]]) for key, percent in awards.items()}
    totals = _by_pair(points)
    unranked = (_pair_standing(terms, pair, totals[pair], len(scores)) for pair in range(1, terms.pairs + 1))
    return Scoresheet(points, _ranked(unranked))


def _compared(terms: Terms, board: int, real: Mapping[Pairing, int]) -> _Points:
    scores = list(real.values())
    by_matchpoints = terms.form == "matchpoints"
    values = matchpoints(scores, terms.tables) if by_matchpoints else cross_imps(scores)
    both = top_of(terms) if by_matchpoints else 0
    return {
        (board, pair): share
        for pairing, value in zip(real, values, strict=True)
        for pair, share in ((pairing.ns, value), (pairing.ew, both - value))
    }


def _by_pair(points: _Points) -> dict[int, list[Fraction]]:
    by_pair = defaultdict(list)
    for (_, pair), value in points.items():
        by_pair[pair].append(value)
    return by_pair


def _awarded(terms: Terms, percent: Percent, earned: list[Fraction]) -> Fraction:
    """An artificial score's points. At matchpoints, a pair above 60 % or below 40 % keeps its own average."""
    if terms.form != "matchpoints":
        return Fraction(_IMPS_FOR[percent])
    plain = Fraction(top_of(terms) * percent, 100)
    if percent == 50 or not earned:
        return plain
    return (max if percent == 60 else min)(plain, sum(earned, Fraction()) / len(earned))


def _pair_standing(terms: Terms, pair: int, points: list[Fraction], boards: int) -> Standing:
    if not points:
        return Standing(terms.field_of(pair), pair, None, None, Fraction(), 0)
    factored = sum(points, Fraction()) * boards / len(points)
    score = 100 * factored / (top_of(terms) * boards) if terms.form == "matchpoints" else factored
    return Standing(terms.field_of(pair), pair, None, score, factored, len(points))


def _score_teams(terms: Terms, scores: Mapping[int, Mapping[int, int | Averages]]) -> Scoresheet:
    points: _Points = {}
    matches: list[Match] = []
    for each in terms.rounds:
        boards = [board for board in each.boards if board in scores]
        for first, second in each.matches if boards else ():
            swings = [_swing(scores[board][first.table], scores[board][second.table]) for board in boards]
            for board, (home, away) in zip(boards, swings, strict=True):
                gains = {first.ns: home, second.ew: home, first.ew: away, second.ns: away}
                points |= {(board, pair): Fraction(gain) for pair, gain in gains.items()}
            matches.append(_match(each, first, swings))
    rounds = len({match.round for match in matches})
    unranked = (_team_standing(team, matches, rounds) for team in range(1, terms.pairs // 2 + 1))
    return Scoresheet(points, _ranked(unranked), tuple(matches))


def _swing(first: int | Averages, second: int | Averages) -> tuple[int, int]:
    """The IMPs of the team that is North-South at the first table, and of the other."""
    if isinstance(first, int) and isinstance(second, int):
        return imps(first - second), imps(second - first)
    one, other = (score if isinstance(score, Averages) else Averages() for score in (first, second))
    home, away = _IMPS_FOR[one.ns] + _IMPS_FOR[other.ew], _IMPS_FOR[one.ew] + _IMPS_FOR[other.ns]
    return max(-3, min(home, 3)), max(-3, min(away, 3))


def _match(played: Round, first: Pairing, swings: list[tuple[int, int]]) -> Match:
    home, away = zip(*swings, strict=True)
    won = sum(max(gain, 0) for gain in home), sum(max(gain, 0) for gain in away)
    length = len(played.boards)
    shares = victory_points(sum(home), length), victory_points(sum(away), length)
    teams = team_of(first.ns), team_of(first.ew)
    return Match(played.number, teams, len(swings), won, (sum(home), sum(away)), shares)


def _team_standing(team: int, matches: list[Match], rounds: int) -> Standing:
    own = [(match, match.teams.index(team)) for match in matches if team in match.teams]
    if not own:
        return Standing("all", team, None, None, Fraction(), 0)
    score = sum((match.victory_points[end] for match, end in own), Fraction()) * rounds / len(own)
    net = sum(match.margins[end] for match, end in own)
    return Standing("all", team, None, score, Fraction(net), sum(match.boards for match, _ in own))


def _ranked(unranked: Iterable[Standing]) -> tuple[Standing, ...]:
    fields = defaultdict(list)
    for standing in unranked:
        fields[standing.field].append(standing)
    return tuple(standing for field in fields.values() for standing in _placed(field))


def _placed(field: list[Standing]) -> Iterator[Standing]:
    """The standings, with equals sharing a place. Net IMPs part teams that have the same victory points."""
    merits = {each.entry: (each.score, each.points) for each in field if each.score is not None}
    places = {entry: 1 + sum(other > merit for other in merits.values()) for entry, merit in merits.items()}
    for each in sorted(field, key=lambda each: (places.get(each.entry, len(field) + 1), each.entry)):
        yield Standing(each.field, each.entry, places.get(each.entry), each.score, each.points, each.boards)

"""From the results of an event's boards to each pair's points, the matches, and the standings."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import lru_cache
from itertools import takewhile
from typing import NamedTuple

from overcall_protocol.duplicate.scales import (
    Weighted,
    cross_imps,
    imps_between,
    matchpoints,
    pairs_victory_points,
    rounded,
    victory_points,
)
from overcall_protocol.duplicate.standings import Rank, Standing, ranked, with_handicaps
from overcall_protocol.duplicate.terms import Form, Pairing, Round, Terms, team_of
from overcall_protocol.rules import Side


@dataclass(frozen=True, slots=True)
class Averages:
    """An artificial score for each side, as a percentage (Law 12C2). They need not add up to 100."""

    ns: int = 50
    ew: int = 50


@dataclass(frozen=True, slots=True)
class Artificial:
    """An artificial score for one side."""

    percent: int


SideScore = int | Weighted | Artificial
"""What one side is scored by. Points are North-South's, whichever side it is."""


@dataclass(frozen=True, slots=True)
class Split:
    """Another score for each side (Law 12C1e). Two artificial ones are `Averages` instead."""

    ns: SideScore
    ew: SideScore


AdjustedScore = int | Weighted | Averages | Split
Score = AdjustedScore | None
"""North-South's points, a director's score, or None for a board that the table did not finish."""
BoardScores = Mapping[int, Mapping[int, Score]]
"""By board, and then by table. A board that is there has every table that played it."""
_Points = dict[tuple[int, int], Fraction]
_Card = dict[int, Fraction]
"""What counts for one pair, by board."""


class LateStart(NamedTuple):
    """A late pair's first board, and its handicap in hundredths."""

    board: int
    handicap: int = 0


@dataclass(frozen=True, slots=True)
class Match:
    """Two teams, or two Swiss pairs, in one round so far. After rulings, their margins need not cancel."""

    round: int
    teams: tuple[int, int]
    """The teams' numbers, or the pairs'. The first is North-South at the match's first table."""
    boards: int
    imps: tuple[int, int]
    """Those won. Like the margins, they are 0 for pairs."""
    margins: tuple[int, int]
    victory_points: tuple[Fraction, Fraction]
    percentages: tuple[Fraction, Fraction] | None = None
    """For pairs, what gave the victory points."""


@dataclass(frozen=True, slots=True)
class Scoresheet:
    points: Mapping[tuple[int, int], Fraction]
    """Matchpoints or IMPs, by board and pair. A board that no table finished counts for nobody."""
    standings: tuple[Standing, ...]
    """By field, place and number."""
    matches: tuple[Match, ...] = ()
    handicapped: tuple[Rank, ...] = ()
    """The standings with handicaps, if the event has any."""


def top_of(terms: Terms) -> int:
    """The most matchpoints that a board can give."""
    return 2 * (terms.tables - 1)


def side_score(score: Score, side: Side) -> SideScore:
    """What one side at a table is scored by. A table that did not finish the board gets the average."""
    match score:
        case None:
            return Artificial(50)
        case Averages():
            return Artificial(score.ns if side is Side.NS else score.ew)
        case Split():
            return score.ns if side is Side.NS else score.ew
    return score


def score_event(
    terms: Terms,
    scores: BoardScores,
    penalties: Mapping[int, int] | None = None,
    late: Mapping[int, LateStart] | None = None,
) -> Scoresheet:
    """The event as it stands after these boards. `penalties` are hundredths by entry; `late` goes by pair."""
    counted = {
        board: tables
        for board, tables in scores.items()
        if any(score is not None for score in tables.values())
    }
    handicaps = dict(enumerate(terms.handicaps, 1))
    if terms.form == "teams":
        sheet = _score_teams(terms, counted)
    else:
        sheet = _score_pairs(terms, counted, late or {})
        handicaps |= {pair: start.handicap for pair, start in (late or {}).items()}
    standings = ranked(
        _penalised(terms, each, Fraction((penalties or {}).get(each.entry, 0), 100), len(counted))
        for each in sheet.standings
    )
    handicapped = with_handicaps(standings, handicaps) if terms.handicaps else ()
    return replace(sheet, standings=standings, handicapped=handicapped)


def _penalised(terms: Terms, standing: Standing, penalty: Fraction, boards: int) -> Standing:
    """A penalty is in victory points where there are any, and otherwise in matchpoints or IMPs."""
    if standing.score is None or not penalty:
        return standing
    if terms.scale:
        return replace(standing, score=standing.score - penalty)
    points = standing.points - penalty
    return replace(standing, score=_pair_score(terms, points, boards), points=points)


def _pair_score(terms: Terms, points: Fraction, boards: int) -> Fraction:
    return 100 * points / (top_of(terms) * boards) if terms.form == "matchpoints" else points


def _score_pairs(terms: Terms, scores: BoardScores, late: Mapping[int, LateStart]) -> Scoresheet:
    missed = {
        (board, pair)
        for pair, start in late.items()
        for board in takewhile(start.board.__ne__, terms.round_of)
        if board in scores
    }
    points = _pair_points(terms, scores, missed)
    cards: dict[int, _Card] = {pair: {} for pair in range(1, terms.pairs + 1)}
    for (board, pair), value in (points | dict.fromkeys(missed, _worth(terms, 50))).items():
        if pair in cards:
            cards[pair][board] = value
    standings = tuple(_pair_standing(terms, pair, card, len(scores)) for pair, card in cards.items())
    sheet = Scoresheet(points, standings)
    return _in_matches(terms, sheet, cards, scores) if terms.scale else sheet


def _pair_points(terms: Terms, scores: BoardScores, missed: set[tuple[int, int]]) -> _Points:
    """Each direction is compared by itself, since a split score is another for each."""
    points: _Points = {}
    percents: dict[tuple[int, int], int] = {}
    both = top_of(terms) if terms.form == "matchpoints" else 0
    for board, tables in scores.items():
        for side in Side:
            real: dict[int, int | Weighted] = {}
            for pairing in terms.pairings_on(board):
                if isinstance(score := side_score(tables.get(pairing.table), side), Artificial):
                    percents[board, pairing.pair_at(side)] = score.percent
                else:
                    real[pairing.pair_at(side)] = score
            values = _compared(terms.form, tuple(real.values()), terms.tables)
            for pair, value in zip(real, values, strict=True):
                points[board, pair] = value if side is Side.NS else both - value
    # A late pair and those whom it replaced each have an average of their own.
    earned = defaultdict(list)
    for key, value in points.items():
        earned[key[1], key in missed].append(value)
    return points | {
        key: _awarded(terms, percent, earned[key[1], key in missed]) for key, percent in percents.items()
    }


@lru_cache(maxsize=512)
def _compared(form: Form, scores: tuple[int | Weighted, ...], tables: int) -> Sequence[Fraction]:
    """North-South's points. They are cached, as every reveal and every draw scores all earlier boards."""
    return matchpoints(scores, tables) if form == "matchpoints" else cross_imps(scores)


def _worth(terms: Terms, percent: int) -> Fraction:
    """A percentage's matchpoints or IMPs. Ten points either side of the average are 3 IMPs (Law 12C2b)."""
    if terms.form == "matchpoints":
        return Fraction(top_of(terms) * percent, 100)
    return Fraction(3 * (percent - 50), 10)


def _awarded(terms: Terms, percent: int, earned: list[Fraction]) -> Fraction:
    """With average-plus or average-minus, a pair keeps its own average if that is further out (Law 12C2c)."""
    plain = _worth(terms, percent)
    if percent not in (40, 60) or not earned or (terms.version, terms.form) == (1, "cross_imps"):
        return plain
    return (max if percent == 60 else min)(plain, sum(earned, Fraction()) / len(earned))


def _pair_standing(terms: Terms, pair: int, card: _Card, boards: int) -> Standing:
    if not card:
        return Standing(terms.field_of(pair), pair, None, None, Fraction(), 0)
    factored = _factored(list(card.values()), boards)
    return Standing(
        terms.field_of(pair), pair, None, _pair_score(terms, factored, boards), factored, len(card)
    )


def _factored(values: Sequence[Fraction], due: int) -> Fraction:
    """The total, raised to what it would be over `due` boards or rounds."""
    return sum(values, Fraction()) * due / len(values)


def _rounds_begun(terms: Terms, scores: BoardScores) -> Iterator[tuple[Round, list[int]]]:
    for each in terms.rounds:
        if boards := [board for board in each.boards if board in scores]:
            yield each, boards


def _in_matches(
    terms: Terms, sheet: Scoresheet, cards: Mapping[int, _Card], scores: BoardScores
) -> Scoresheet:
    """Swiss pairs: each round's percentage gives victory points. A board that a pair missed is average."""
    begun, average = list(_rounds_begun(terms, scores)), _worth(terms, 50)
    won = defaultdict(list)
    matches: list[Match] = []
    for each, boards in begun:
        percents = {
            pair: _pair_score(
                terms, sum((card.get(board, average) for board in boards), Fraction()), len(boards)
            )
            for pair, card in cards.items()
            if not card.keys().isdisjoint(boards)
        }
        for pair, percent in percents.items():
            won[pair].append(pairs_victory_points(percent, len(each.boards)))
        for ns, ew in ((pairing.ns, pairing.ew) for pairing in each.pairings):
            if played := sum((board, ns) in sheet.points for board in boards):
                shares, made = (won[ns][-1], won[ew][-1]), (percents[ns], percents[ew])
                matches.append(Match(each.number, (ns, ew), played, (0, 0), (0, 0), shares, made))
    standings = tuple(
        replace(each, score=_factored(won[each.entry], len(begun))) if each.boards else each
        for each in sheet.standings
    )
    return Scoresheet(sheet.points, standings, tuple(matches))


def _score_teams(terms: Terms, scores: BoardScores) -> Scoresheet:
    points: _Points = {}
    matches: list[Match] = []
    for each, boards in _rounds_begun(terms, scores):
        for first, second in each.matches:
            rooms = [(scores[board][first.table], scores[board][second.table]) for board in boards]
            swings = [(_swing(terms, one, other), _swing(terms, other, one)) for one, other in rooms]
            for board, (home, away) in zip(boards, swings, strict=True):
                gains = {first.ns: home, second.ew: home, first.ew: away, second.ns: away}
                points |= {(board, pair): Fraction(gain) for pair, gain in gains.items()}
            matches.append(_match(each, first, swings))
    rounds = len({match.round for match in matches})
    standings = tuple(_team_standing(team, matches, rounds) for team in range(1, terms.entries + 1))
    return Scoresheet(points, standings, tuple(matches))


def _swing(terms: Terms, first: Score, second: Score) -> int:
    """The whole IMPs of the team that is North-South at the first table and East-West at the second."""
    one, other = side_score(first, Side.NS), side_score(second, Side.EW)
    if not isinstance(one, Artificial) and not isinstance(other, Artificial):
        return rounded(imps_between(one, other))
    gains = [rounded(_worth(terms, each.percent)) for each in (one, other) if isinstance(each, Artificial)]
    return max(min(-3, *gains), min(sum(gains), max(3, *gains)))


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
    score = _factored([match.victory_points[end] for match, end in own], rounds)
    net = sum(match.margins[end] for match, end in own)
    return Standing("all", team, None, score, Fraction(net), sum(match.boards for match, _ in own))

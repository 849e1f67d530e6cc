"""From the entrants and the options to the pairs, the teams and the plan. Bots fill every gap."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import TypeVar

from overcall_protocol.duplicate.movements import MOST_BOARDS, MovementError, Plan, arrange, check
from overcall_protocol.duplicate.scales import rounded
from overcall_protocol.duplicate.terms import team_of
from overcall_protocol.wire.engine import UNSTATED
from overcall_protocol.wire.event_views import Entrant, EventOptions, PairView, PlanView, TeamView
from overcall_protocol.wire.views import Player
from overcall_server.duplicate.state import Event

A_BOT = "bot"
"""The partner of somebody who wants one."""

_People = tuple[Entrant, ...]
"""A pair's people: two, one or none."""
_Member = TypeVar("_Member", Entrant, _People)


@dataclass(frozen=True, slots=True)
class LineUp:
    """An event's pairs, teams and plan. If there is a `problem`, the plan is the nearest that works."""

    plan: Plan
    problem: MovementError | None
    pairs: tuple[PairView, ...]
    teams: tuple[TeamView, ...]


def line_up(event: Event) -> LineUp:
    """The line-up that the event would have if it started now."""
    options, teams = event.options, event.options.form == "teams"
    if event.is_lesson:
        tables = max((each.table for each in event.classroom.seats.values()), default=0)
        boards = len(event.prepared) or options.boards_per_round
        return LineUp(Plan("matchpoints", "mitchell", 2 * tables, 1, boards), None, (), ())
    admitted = [entrant for entrant in event.entrants.values() if entrant.admitted]
    pairs = _partnerships(admitted, by_team=teams)
    names, pairs = _in_teams(pairs) if teams else ([], pairs)
    plan, problem = plan_for(options, _field_size(options, len(pairs)), most_boards(event)), None
    size = plan.pairs
    try:
        check(plan, most_boards(event))
    except MovementError as error:
        plan, problem = error.nearest, error
    # A lesson's deals are written for South, so pupils who each play with a bot all sit there if they can.
    all_south = bool(event.prepared) and len(pairs) <= size // 2 and all(len(pair) == 1 for pair in pairs)
    numbers = range(1, size + 1) if all_south else _numbers(replace(plan, pairs=size))
    people = dict(zip(numbers, pairs, strict=False))
    team_names = dict(enumerate(names, 1))
    if problem is None and any(entrant.table for entrant in admitted):
        _move_to_chosen_tables(plan, people, team_names)
    return LineUp(
        plan,
        problem,
        tuple(pair_of(number, people.get(number, ()), options) for number in range(1, size + 1)),
        tuple(
            TeamView(number=number, name=team_names.get(number) or f"Team {number}")
            for number in (range(1, size // 2 + 1) if teams else ())
        ),
    )


def _move_to_chosen_tables(plan: Plan, people: dict[int, _People], team_names: dict[int, str]) -> None:
    """Swap pairs' numbers, so that each begins where a director has chosen. A pair's team moves with it."""
    tables = arrange(replace(plan, rounds=1)).rounds[0].pairings
    settled: set[int] = set()

    def swap(one: int, other: int) -> None:
        people[one], people[other] = people.get(other, ()), people.get(one, ())

    def number_of(pair: _People) -> int:
        return next(number for number, each in people.items() if each is pair)

    for pair in list(people.values()):
        chosen = next(((each.table, each.side) for each in pair if each.table), None)
        if chosen is None or chosen[0] > len(tables):
            continue
        wanted = tables[chosen[0] - 1].pair_at(chosen[1])
        ours, theirs = team_of(number_of(pair)), team_of(wanted)
        if plan.form == "teams" and ours != theirs:
            if not {ours, theirs}.isdisjoint(map(team_of, settled)):
                continue
            swap(2 * ours - 1, 2 * theirs - 1)
            swap(2 * ours, 2 * theirs)
            team_names[ours], team_names[theirs] = team_names.get(theirs, ""), team_names.get(ours, "")
        if wanted not in settled:
            swap(number_of(pair), wanted)
            settled.add(wanted)


def most_boards(event: Event) -> int:
    return len(event.prepared) or MOST_BOARDS


def plan_for(options: EventOptions, pairs: int, boards: int) -> Plan:
    """The plan that the options ask for, whether or not it can be played with so many boards."""
    movement = "round_robin" if options.form == "teams" and options.movement != "swiss" else options.movement
    plan = Plan(options.form, movement, pairs, 1, options.boards_per_round)
    longest = max(min(plan.most_rounds, boards // options.boards_per_round), 1)
    if movement == "swiss":
        # Two rounds more than a knock-out would take sort the top. After that, the leaders meet weak rivals.
        entries = pairs // 2 if options.form == "teams" else pairs
        longest = min(longest, (entries - 1).bit_length() + 2)
    return replace(plan, rounds=options.rounds or longest)


def handicap_of(options: EventOptions, pairs: Sequence[PairView]) -> int:
    """The handicap of a pair, or of a team's two, in hundredths: the mean of the players'."""
    own = [round(100 * options.handicaps.get(player.id, 0)) for pair in pairs for player in pair.players]
    return rounded(Fraction(sum(own), len(own)))


def handicaps(options: EventOptions, pairs: Sequence[PairView]) -> tuple[int, ...]:
    """That of each pair or team, or none if the event has no handicaps."""
    size = 2 if options.form == "teams" else 1
    entries = range(0, len(pairs), size) if options.handicaps else ()
    return tuple(handicap_of(options, pairs[at : at + size]) for at in entries)


def plan_view(plan: Plan) -> PlanView:
    return PlanView(
        movement=plan.movement,
        pairs=plan.pairs,
        tables=plan.tables,
        rounds=plan.rounds,
        boards_per_round=plan.boards_per_round,
    )


def bot_in(pair: int, place: int, kind: str) -> Player:
    """The bot for a place in a pair. Its id cannot be a guest's, which is hex."""
    return Player(id=f"bot{pair}{'ab'[place]}", name=f"Bot {pair}{'ab'[place]}", bot=kind)


def _partnerships(entrants: Sequence[Entrant], *, by_team: bool) -> list[_People]:
    """Pair the entrants: by mutual wishes, then wishes for somebody who named nobody, then order of entry."""
    waiting = {entrant.id: entrant for entrant in entrants}
    pairs: list[_People] = []
    for mutual in (True, False):
        for entrant in entrants:
            wanted = waiting.get(entrant.partner or "")
            if entrant.id in waiting and wanted and wanted.partner == (entrant.id if mutual else None):
                pairs.append((waiting.pop(entrant.id), waiting.pop(wanted.id)))
    singles: dict[str, list[Entrant]] = {}
    for entrant in waiting.values():
        if entrant.partner == A_BOT:
            pairs.append((entrant,))
        else:
            singles.setdefault(entrant.team.casefold() if by_team else "", []).append(entrant)
    _fill_up(singles)
    pairs += [tuple(group[at : at + 2]) for group in singles.values() for at in range(0, len(group), 2)]
    order = {entrant.id: at for at, entrant in enumerate(entrants)}
    in_order = (tuple(sorted(pair, key=lambda entrant: order[entrant.id])) for pair in pairs)
    return sorted(in_order, key=lambda pair: order[pair[0].id])


def _in_teams(pairs: Sequence[_People]) -> tuple[list[str], list[_People]]:
    """Each team's name, and the pairs two by two. A third pair that names a team begins another."""
    groups: dict[str, list[_People]] = {}
    spellings: dict[str, str] = {}
    for pair in pairs:
        name = next((entrant.team for entrant in pair if entrant.team), "")
        spellings.setdefault(name.casefold(), name)
        groups.setdefault(name.casefold(), []).append(pair)
    _fill_up(groups)
    names: list[str] = []
    ordered: list[_People] = []
    for name, group in zip(spellings.values(), groups.values(), strict=True):
        names += [f"{name} {at // 2 + 1}" if name and at else name for at in range(0, len(group), 2)]
        ordered += [*group, ()] if len(group) % 2 else group
    return names, ordered


def _fill_up(by_team: Mapping[str, list[_Member]]) -> None:
    """Give each named team that has an odd one over the first of those who named no team."""
    free = by_team.get("", [])
    for name, group in by_team.items():
        if name and len(group) % 2 and free:
            group.append(free.pop(0))


def _field_size(options: EventOptions, pairs: int) -> int:
    """The number of pairs in the field. `step` of them make a table, or the two tables of a match."""
    step = 4 if options.form == "teams" else 2
    fewest = 2 * options.tables
    return max(fewest + -fewest % step, pairs if options.sit_out else pairs + -pairs % step)


def _numbers(plan: Plan) -> Iterator[int]:
    """The pairs' numbers in the order of entry. In a Mitchell they go to each direction by turns."""
    if plan.movement not in ("mitchell", "one_winner_mitchell"):
        yield from range(1, plan.pairs + 1)
        return
    for table in range(1, plan.tables + 1):
        yield from (table, plan.tables + table)
    yield from range(2 * plan.tables + 1, plan.pairs + 1)


def pair_of(number: int, people: _People, options: EventOptions) -> PairView:
    """A pair of these people, filled up with bots. Somebody who plays with a bot sits South or West."""
    bots = [bot_in(number, place, options.bots) for place in range(2 - len(people))]
    first, second = (*bots, *(Player(id=person.id, name=person.name) for person in people))
    wanted = (person.system for person in people if person.system and options.allows(person.system))
    system = next(wanted, options.usual_system)
    if bots and system == UNSTATED:
        system = options.usual_system
    link = next((person.link for person in people if person.link and system == UNSTATED), None)
    team = team_of(number) if options.form == "teams" else None
    return PairView(number=number, players=(first, second), system=system, link=link, team=team)

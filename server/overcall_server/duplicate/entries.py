"""Decisions before the start: the options, who enters and who is admitted."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import cycle

from overcall_protocol.duplicate.movements import MOST_BOARDS, MOST_TABLES, MovementError, arrange, check
from overcall_protocol.wire import event_commands as cmd
from overcall_protocol.wire.directing_commands import SetHandicap
from overcall_protocol.wire.event_views import MOST_HANDICAPS, Entrant, EventOptions, PairView
from overcall_protocol.wire.views import Person
from overcall_server.duplicate import event_facts
from overcall_server.duplicate.actor import Actor
from overcall_server.duplicate.lessons import beginning
from overcall_server.duplicate.line_up import A_BOT, bot_in, handicaps, line_up, plan_for
from overcall_server.duplicate.state import Event
from overcall_server.refusals import RefusedError
from overcall_server.tables.machine.table_facts import PreparedBoard

MOST_ENTRANTS = 400
# Nobody else is kept waiting, so nothing hurries the one who plays.
_SOLO = EventOptions(
    title="Duplicate for one",
    movement="mitchell",
    tables=4,
    rounds=1,
    boards_per_round=6,
    seconds_per_board=None,
    rest_seconds=None,
    idle_seconds=None,
    away_seconds=None,
)


def chosen_options(command: cmd.CreateEvent) -> EventOptions:
    return command.options.applied_to(_SOLO if command.solo else EventOptions())


def create(organiser: Person, command: cmd.CreateEvent) -> Iterator[event_facts.EventFact]:
    options = chosen_options(command)
    event = Event("", options=options)
    _check_options(event)
    yield event_facts.Created(organiser=organiser, options=options, solo=command.solo)
    if command.solo:
        entrant = Entrant(id=organiser.id, name=organiser.name, admitted=True)
        wishes = cmd.Enter(partner=A_BOT, system=command.own_system)
        yield event_facts.Entered(entrant=_with_wishes(event, entrant, wishes))


def configure(event: Event, command: cmd.ConfigureEvent) -> Iterator[event_facts.EventFact]:
    options = command.options.applied_to(event.options)
    _check_options(Event(event.id, options=options, entrants=event.entrants, prepared=event.prepared))
    yield event_facts.Configured(options=options)


def set_handicap(event: Event, command: SetHandicap) -> Iterator[event_facts.EventFact]:
    given = {player: each for player, each in event.options.handicaps.items() if player != command.player}
    if command.handicap is not None:
        if not event.club:
            entrant_of(event, command.player)
        given[command.player] = command.handicap
    if len(given) > MOST_HANDICAPS:
        raise RefusedError("event_full", f"an event has room for {MOST_HANDICAPS} handicaps")
    if given != event.options.handicaps:
        yield event_facts.Configured(options=event.options.model_copy(update={"handicaps": given}))


def _check_options(event: Event) -> None:
    """Refuse options that even the largest field could not play, since more people may yet enter."""
    if event.is_lesson:
        return
    try:
        check(plan_for(event.options, 2 * MOST_TABLES, MOST_BOARDS))
    except MovementError as error:
        raise line_up(event).problem or error from None


def prepare(boards: Sequence[PreparedBoard]) -> tuple[event_facts.Prepared, tuple[str, ...]]:
    """The fact that uploads these deals, and warnings about what had to be changed."""
    kept, warnings = list(boards[:MOST_BOARDS]), []
    if len(boards) > MOST_BOARDS:
        warnings.append(f"an event has at most {MOST_BOARDS} boards, so the rest are left out")
    numbers = [board.number for board in kept]
    if numbers != sorted(set(numbers)) or not all(0 < number < 10**9 for number in numbers):
        warnings.append("the boards' numbers do not go upwards from 1, so they are numbered afresh")
        kept = [board.model_copy(update={"number": number}) for number, board in enumerate(kept, 1)]
    return event_facts.Prepared(boards=tuple(kept)), tuple(warnings)


def reschedule(
    event: Event, starts_at: float | None, starts_itself: bool | None
) -> Iterator[event_facts.EventFact]:
    assert event.schedule is not None
    given = {"starts_at": starts_at, "starts_itself": starts_itself}
    schedule = event.schedule.model_copy(update={key: new for key, new in given.items() if new is not None})
    if schedule != event.schedule:
        yield event_facts.Scheduled(schedule=schedule)


def enter(
    event: Event, actor: Actor, command: cmd.Enter, members: Mapping[str, Actor]
) -> Iterator[event_facts.EventFact]:
    entrant = event.entrants.get(actor.id) or _newcomer(event, actor)
    wished = _with_wishes(event, entrant, command).model_copy(update={"replaced": False})
    # A guest can only wish for a partner, and cannot enter a member or change their entry.
    speaks_for_two = event.club and actor.role is not None
    partners = _partners(event, entrant, wished, members, insist=False) if speaks_for_two else []
    yield from _changed(event, wished, *partners)


def _newcomer(event: Event, actor: Actor) -> Entrant:
    is_member = event.club and actor.role is not None
    welcome = (event.options.admit_all or is_member) and actor.id not in event.turned_away
    admitted, guest = welcome or event.is_directed_by(actor), event.club and not is_member
    return Entrant(id=actor.id, name=actor.person.name, admitted=admitted, guest=guest)


def _partners(
    event: Event, before: Entrant, after: Entrant, members: Mapping[str, Actor], *, insist: bool
) -> list[Entrant]:
    """The other entries that change with this one. In a club's event, a partnership is always mutual."""
    if after.partner == before.partner or event.stage != "entry":
        return []
    parted, wanted = [before], event.entrants.get(after.partner or "")
    if wanted is None and after.partner and after.partner in members:
        wanted = _newcomer(event, members[after.partner])
    if wanted and wanted.partner not in (None, after.id):
        if not insist:
            raise RefusedError("not_now", f"{wanted.name} has entered with another partner")
        parted.append(wanted)
    left = (event.entrants.get(each.partner or "") for each in parted)
    alone = [
        other.model_copy(update={"partner": None})
        for other, each in zip(left, parted, strict=True)
        if other and other.partner == each.id
    ]
    if wanted is None:
        return alone
    return [*alone, wanted.model_copy(update={"partner": after.id, "admitted": wanted.admitted or insist})]


def admit(event: Event, command: cmd.Admit, members: Mapping[str, Actor]) -> Iterator[event_facts.EventFact]:
    if command.player is None:
        admitted = (each.model_copy(update={"admitted": True}) for each in event.entrants.values())
        yield from _changed(event, *admitted)
        return
    absent = command.player in members and command.player not in event.entrants
    entrant = _newcomer(event, members[command.player]) if absent else entrant_of(event, command.player)
    wished = _with_wishes(event, entrant, command).model_copy(update={"admitted": True})
    changed = [wished, *(_partners(event, entrant, wished, members, insist=True) if event.club else ())]
    if "table" in command.model_fields_set:
        changed = _at_table(event, changed, command)
    yield from _changed(event, *changed)


def _at_table(event: Event, changed: list[Entrant], command: cmd.Admit) -> list[Entrant]:
    """The first of these gets the command's place. Their partner's choice, and any of the same, is undone."""
    field, (first, *_) = line_up(event), changed
    if event.is_lesson:
        raise RefusedError("not_now", "in a lesson, the command seat_pupil moves a pupil")
    if event.stage != "entry":
        raise RefusedError("not_now", "the tables were settled at the start")
    if command.table and field.plan.movement == "swiss":
        raise RefusedError("not_now", "in a Swiss, the draw decides where each pair begins")
    if command.table and command.table > field.plan.tables:
        raise RefusedError("unknown_table", f"the event's tables are numbered 1 to {field.plan.tables}")
    pairs = ({player.id for player in pair.players} for pair in field.pairs)
    together = next((pair for pair in pairs if first.id in pair), set())
    entrants = {**event.entrants, **{each.id: each for each in changed}}
    for each in list(entrants.values()):
        if each.id in together or (each.table, each.side) == (command.table, command.side):
            entrants[each.id] = each.model_copy(update={"table": None})
    entrants[first.id] = first.model_copy(update={"table": command.table, "side": command.side})
    return list(entrants.values())


def turn_away(event: Event, command: cmd.TurnAway) -> Iterator[event_facts.EventFact]:
    entrant = entrant_of(event, command.player)
    if entrant.id in event.places:
        raise RefusedError("not_now", f"{entrant.name} is playing; put in a substitute first")
    yield event_facts.StruckOut(player=entrant.id, by_organiser=True)


def begin(
    event: Event, set_id: str, variety: Sequence[str] = (), present: Collection[str] | None = None
) -> Iterator[event_facts.EventFact]:
    """Start the event, or raise MovementError. Tables after the first take the `variety` in turn.

    If it is said who is `present`, a bot keeps the place of each other player.
    """
    if event.is_lesson:
        yield from beginning.begin(event, set_id)
        return
    field = line_up(event)
    if field.problem:
        raise field.problem
    numbers = [board.number for board in event.prepared] or range(1, MOST_BOARDS + 1)
    terms = arrange(field.plan, numbers, handicaps(event.options, field.pairs))
    others = zip(terms.rounds[0].pairings[1:], cycle(variety), strict=False)
    systems = {pair: system for pairing, system in others for pair in (pairing.ns, pairing.ew)}
    kept = {
        player.id: (pair.number, place)
        for pair in field.pairs
        for place, player in enumerate(pair.players)
        if present is not None and not player.bot and player.id not in present
    }

    def settled(pair: PairView) -> PairView:
        players = tuple(
            bot_in(pair.number, place, event.options.bots) if player.id in kept else player
            for place, player in enumerate(pair.players)
        )
        return pair.model_copy(update={"players": players, "system": systems.get(pair.number, pair.system)})

    pairs = tuple(map(settled, field.pairs))
    yield event_facts.Began(terms=terms, pairs=pairs, teams=field.teams, set_id=set_id, kept=kept)


def begin_by_clock(event: Event, set_id: str, present: Collection[str]) -> Iterator[event_facts.EventFact]:
    """Start with those who are there. No director may be, so a plan that does not fit becomes the nearest."""
    if (field := line_up(event)).problem:
        plan = field.plan
        nearest: dict[str, object] = {"rounds": plan.rounds, "boards_per_round": plan.boards_per_round}
        nearest["movement"] = "howell" if plan.movement == "round_robin" else plan.movement
        event = replace(event, options=event.options.model_copy(update=nearest))
        yield event_facts.Configured(options=event.options)
    for fact in begin(event, set_id, present=present):
        yield fact.model_copy(update={"by_clock": True})


def rename(event: Event, person: Person) -> Iterator[event_facts.EventFact]:
    """The fact for somebody who comes back under a new name. Results keep the names that they ended with."""
    known = (each for each in (*event.all_directors, *event.entrants.values()) if each.id == person.id)
    if any(each.name != person.name for each in known) and event.stage not in ("finished", "cancelled"):
        yield event_facts.Renamed(person=person)


def entrant_of(event: Event, player_id: str) -> Entrant:
    if player_id not in event.entrants:
        raise RefusedError("unknown_player", "that player is not on the list of entries")
    return event.entrants[player_id]


def _with_wishes(event: Event, entrant: Entrant, wishes: cmd.Wishes) -> Entrant:
    if wishes.partner == entrant.id:
        raise RefusedError("unknown_player", "nobody can be their own partner")
    if wishes.system and not event.options.allows(wishes.system):
        raise RefusedError(
            "system_not_allowed", "the organiser has limited this event to other cards; choose one of those"
        )
    return entrant.model_copy(update=wishes.given)


def _changed(event: Event, *entrants: Entrant) -> Iterator[event_facts.EventFact]:
    """The facts that make the list have these entries, each of whose partners must then be on it."""
    after = replace(event, entrants={**event.entrants, **{each.id: each for each in entrants}})
    if len(after.entrants) > max(MOST_ENTRANTS, len(event.entrants)):
        raise RefusedError("event_full", f"an event has room for {MOST_ENTRANTS} entrants")
    for entrant in entrants:
        if event.entrants.get(entrant.id) != entrant:
            if entrant.partner not in (None, A_BOT):
                entrant_of(after, str(entrant.partner))
            yield event_facts.Entered(entrant=entrant)

"""What a viewer is shown of an event: built up from what is allowed, never cut down from the whole."""

from collections.abc import Collection

from overcall_protocol.duplicate.movements import Plan
from overcall_protocol.duplicate.terms import Terms
from overcall_protocol.wire.engine import system_in_force
from overcall_protocol.wire.event_views import (
    EventDealing,
    EventSummary,
    EventView,
    OwnPlace,
    PairView,
    RoundView,
    TableLine,
)
from overcall_server.duplicate import results
from overcall_server.duplicate.actor import Actor
from overcall_server.duplicate.devices import other_device
from overcall_server.duplicate.directing import views as directing
from overcall_server.duplicate.directing.questions import questions_of
from overcall_server.duplicate.legal import open_commands
from overcall_server.duplicate.lessons.views import lesson_view
from overcall_server.duplicate.line_up import LineUp, handicaps, line_up, plan_view
from overcall_server.duplicate.state import Event

_LOG_LINES = 100


def event_view(event: Event, following: Collection[str]) -> EventView:
    """What everybody sees. `following` are the ids of those who are connected."""
    # A lesson ranks nobody, and those who do homework are not shown each other.
    public = None if event.is_lesson else event.published
    field = _settled(event) if event.published else line_up(event)
    entrants, pairs = ({}, ()) if event.is_homework else (event.entrants, field.pairs)
    given = public.handicaps if public else dict(enumerate(handicaps(event.options, field.pairs), 1))
    return EventView(
        id=event.id,
        options=event.options,
        organiser=event.organiser,
        directors=event.directors,
        schedule=event.schedule,
        solo=event.solo,
        stage=event.stage,
        paused=event.paused,
        prepared=len(event.prepared),
        plan=plan_view(field.plan),
        problem=str(field.problem) if field.problem else None,
        entrants=tuple(entrants.values()),
        pairs=tuple(map(_with_system_in_force, pairs)),
        teams=field.teams,
        connected=tuple(entrant for entrant in entrants if entrant in following),
        director_present=not event.solo and any(each.id in following for each in event.all_directors),
        dealing=_dealing(event),
        round=_round(event) if event.is_under_way else None,
        revealed=tuple(public.results) if public else (),
        standings=tuple(results.standings(public)) if public else (),
        scale=Terms(field.plan.form, field.plan.movement, field.plan.pairs, ()).scale,
        handicaps={entry: hundredths / 100 for entry, hundredths in given.items()},
        handicapped=tuple(results.handicapped(public)) if public else (),
        matches=tuple(results.matches(public)) if public else (),
        lesson=lesson_view(event) if event.is_lesson else None,
        made_to_order=event.made_to_order,
        log=event.log[-_LOG_LINES:],
    )


def presence_shown(view: EventView, viewer: OwnPlace) -> dict[str, object]:
    """The view's presence, for one follower. Once play begins, a player knows only of their table."""
    connected = list(view.connected)
    if not viewer.directing and view.stage not in ("entry", "dealing"):
        tables = view.round.tables if view.round else ()
        pairs = next(((each.ns, each.ew) for each in tables if viewer.pair in (each.ns, each.ew)), ())
        near = {player.id for pair in view.pairs if pair.number in pairs for player in pair.players}
        connected = [each for each in connected if each in near]
    return {"connected": connected, "director_present": view.director_present}


def _with_system_in_force(pair: PairView) -> PairView:
    """The event keeps the pair's choice, since a substitution may bring a bot into it or take one out."""
    system = system_in_force(pair.system, has_bot=any(player.bot for player in pair.players))
    return pair if system == pair.system else pair.model_copy(update={"system": system, "link": None})


def _settled(event: Event) -> LineUp:
    terms = event.public.progress.terms
    plan = Plan(terms.form, terms.movement, terms.pairs, len(terms.rounds), len(terms.rounds[0].boards))
    return LineUp(plan, None, results.credited_pairs(event), event.teams)


def _dealing(event: Event) -> EventDealing | None:
    if seeding := event.seeding:
        lock = seeding.lock.hash if seeding.lock else None
        return EventDealing(
            set=seeding.set_id, stage="seed" if lock else "commit", lock=lock, voids=event.voids
        )
    if event.pack and event.pack.lock:
        return EventDealing(set=event.pack.set_id, stage="dealt", lock=event.pack.lock, voids=event.voids)
    return None


def _round(event: Event) -> RoundView:
    played, clock = event.round, event.clock
    stopped = clock.deadline is not None and clock.paused_at is not None
    return RoundView(
        number=played.number,
        boards=played.boards,
        tables=tuple(TableLine(number=each.table, ns=each.ns, ew=each.ew) for each in played.pairings),
        resting=tuple(event.public.terms.resting_in(played)) if played.pairings else (),
        ends_at=clock.deadline if clock.is_running else None,
        seconds_left=max((clock.deadline or 0) - (clock.paused_at or 0), 0) if stopped else None,
        time_up=event.time_up,
    )


def own_place(event: Event, actor: Actor) -> OwnPlace:
    viewer, elsewhere = actor.id, other_device(event, actor)
    place = event.places.get(viewer)
    slot = event.slot_in_round(*place) if place and event.is_under_way else None
    invitation = event.seeding.invitation_of(viewer) if event.seeding else None
    booking, directs = event.late_booking(viewer), event.is_directed_by(actor)
    is_seated = slot and _is_open(event, slot.table) and not booking
    return OwnPlace(
        pair=place[0] if place else None,
        slot=str(invitation) if invitation else None,
        table=event.tables[slot.table - 1] if slot and is_seated and not elsewhere else None,
        seat=slot.seat if slot and not event.is_lesson else None,
        progress=_progress(event) if _may_know_progress(event, actor) else None,
        turned_away=viewer in event.turned_away and viewer not in event.entrants,
        directing=directs,
        kept=viewer in event.kept and event.is_running,
        elsewhere=elsewhere.label if elsewhere else None,
        device_changes=event.device_changes.get(viewer, ()),
        at_table=directing.own_table(event, viewer),
        talk=() if elsewhere else event.directing.heard.get(viewer, ()),
        questions=() if elsewhere else questions_of(event, viewer),
        held_awards=() if elsewhere else directing.held_awards(event, viewer),
        late=directing.late_pair(booking) if booking and event.is_under_way else None,
        desk=directing.desk(event, actor) if directs and event.pack and not event.solo else None,
        commands=open_commands(event, actor),
    )


def _is_open(event: Event, table: int) -> bool:
    return event.stage == "round" and table not in event.lost_tables


def _may_know_progress(event: Event, viewer: Actor) -> bool:
    """Whether the viewer may see the tables' progress, which could tell a player of a board passed out."""
    if event.stage != "round" or event.is_lesson:
        return False
    if seat := event.exposed.get(viewer.id):
        return event.has_result(event.round.boards[-1], seat.table)
    return event.is_directed_by(viewer) and not event.may_be_a_player(viewer)


def _progress(event: Event) -> dict[int, int]:
    played = event.round
    return {
        each.table: sum(event.has_result(board, each.table) for board in played.boards)
        for each in played.pairings
    }


def event_summary(event: Event) -> EventSummary:
    public = event.published
    return EventSummary(
        id=event.id,
        title=event.options.title,
        organiser=event.organiser,
        form=event.options.form,
        stage=event.stage,
        created_at=event.created_at,
        solo=event.solo,
        round=event.round_number if event.is_under_way else None,
        boards=len(public.terms.round_of) if public else None,
        revealed=len(public.results) if public else 0,
        schedule=event.schedule,
        entrants=len(event.entrants),
        lesson="homework" if event.is_homework else "class" if event.is_lesson else None,
        calls=len(event.directing.calls) if event.is_under_way else 0,
    )

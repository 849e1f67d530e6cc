"""What an event's frame says of directing: to a player about their own table, and to a director."""

from overcall_protocol.wire.awards import Award
from overcall_protocol.wire.directing_views import CallLine, Desk, HeldAward, LatePair, OwnTable, RulingLine
from overcall_server.duplicate.actor import Actor
from overcall_server.duplicate.directing import calls, knowledge, late_pairs, reversals, wording
from overcall_server.duplicate.directing.signing import is_on_own_side
from overcall_server.duplicate.directing.state import MadeRuling
from overcall_server.duplicate.event_facts import LateBooking
from overcall_server.duplicate.state import Event

_SCORING = ("adjust", "cancel_board", "rule_claim", "penalty", "late_pair", "reverse")


def own_table(event: Event, player_id: str) -> OwnTable | None:
    slot, directing = event.slot_of(player_id), event.directing
    if slot is None or event.solo or event.late_booking(player_id):
        return None
    table, visitors = slot.table, directing.directors_at(slot.table)
    theirs = (knowledge.own_table(event, each.id) for each in visitors)
    return OwnTable(
        number=table,
        call=_call_line(event, table, told=True) if table in directing.calls else None,
        calls_ahead=directing.queue.index(table) if table in directing.calls else 0,
        director=visitors[-1] if visitors else None,
        # Whether they have finished a board would tell how it went at their table.
        director_must_not_know=event.stage == "round" and any(each not in (None, table) for each in theirs),
        may_talk_privately=calls.confidant_of(event, player_id, table) is not None,
        extra_seconds=extra_seconds(event, table),
        clock_stopped=is_clock_stopped(event, table),
    )


def held_awards(event: Event, player_id: str) -> tuple[HeldAward, ...]:
    """Only for those who finished the board at that table, since a score tells of the cards."""
    return tuple(
        HeldAward(board=board, award=Award.of(award))
        for (board, table), award in event.directing.awards.items()
        if (result := event.sealed.get(board, {}).get(table))
        and any(each.id == player_id for each in result.players.values())
    )


def extra_seconds(event: Event, table: int) -> float:
    return event.directing.extra_seconds(event.round_number, table) if event.stage == "round" else 0


def is_clock_stopped(event: Event, table: int) -> bool:
    has_time = event.stage == "round" and event.clock.deadline is not None and not event.is_time_up_at(table)
    return has_time and event.directing.still_to_allow(table) > 0


def late_pair(booking: LateBooking) -> LatePair:
    return LatePair(pair=booking.pair.number, players=booking.pair.players, board=booking.board)


def desk(event: Event, director: Actor) -> Desk:
    directing = event.directing
    bookings = (*directing.booked.values(), *directing.waiting.values()) if event.is_under_way else ()

    def is_told(table: int) -> bool:
        claim = directing.calls[table].claim
        return (
            knowledge.may_know(event, director, claim, table)
            if claim
            else knowledge.knows_round(event, director, table)
        )

    return Desk(
        calls=tuple(_call_line(event, table, told=is_told(table)) for table in directing.queue),
        rulings=tuple(
            _ruling_line(event, each)
            for each in directing.rulings
            if reversals.is_known_to(event, director, each)
        ),
        vacancies=tuple(late_pairs.vacancies(event)),
        spare=tuple(each for each in event.entrants if late_pairs.is_spare(event, each)),
        late_pairs=tuple(map(late_pair, bookings)),
        penalty_unit=wording.penalty_unit(event),
    )


def _call_line(event: Event, table: int, *, told: bool) -> CallLine:
    """Unless the viewer is `told`, a disputed claim looks like any other call."""
    call, visitors = event.directing.calls[table], event.directing.directors_at(table)
    return CallLine(
        table=table,
        since=call.since,
        caller=call.caller if told else None,
        claim=told and call.claim is not None,
        director=visitors[-1] if visitors else None,
    )


def _ruling_line(event: Event, made: MadeRuling) -> RulingLine:
    own_side, stands = is_on_own_side(event, made), made.id in event.directing.standing
    counts = stands and made.what in _SCORING
    draws = (
        each.round for each in event.public.progress.draws if made.number and made.number <= each.rulings
    )
    return RulingLine(
        id=made.id,
        kind=made.what,
        text=wording.sentence(made, own_side=own_side),
        board=made.board,
        table=made.table,
        held=made.number is None,
        own_side=own_side,
        reversed=not stands,
        reversing=reversals.effect_of_reversing(event, made),
        used_by_draw=next(draws, None) if counts else None,
    )

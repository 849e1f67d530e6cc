"""Decisions about a pair that comes after the start, and takes over a pair of bots or the sit-out.

It is booked first. Its ruling is signed once its first board is in the round that is being played, or in a
break the next, so that until then it can still drop out and leave no trace.
"""

from collections.abc import Iterator, Mapping, Sequence

from overcall_protocol.dealing.rulings import LateEntry
from overcall_protocol.wire import directing_commands as cmd
from overcall_protocol.wire.directing_views import Vacancy
from overcall_protocol.wire.event_views import Entrant
from overcall_protocol.wire.views import Person
from overcall_server.duplicate import event_facts
from overcall_server.duplicate.actor import Actor
from overcall_server.duplicate.directing.board_rulings import require_no_order
from overcall_server.duplicate.directing.signing import require_version_2, ruled, ruled_on
from overcall_server.duplicate.entries import entrant_of
from overcall_server.duplicate.event_facts import LateBooking
from overcall_server.duplicate.line_up import A_BOT, handicap_of, pair_of
from overcall_server.duplicate.results import credited_pairs
from overcall_server.duplicate.state import Event
from overcall_server.refusals import RefusedError
from overcall_server.tables.machine.state import Obedience, Table
from overcall_server.tables.machine.table_facts import Order


def vacancies(event: Event) -> list[Vacancy]:
    """The sit-out first, and kept places last. A pair in which people have played keeps its results."""
    terms, kept = event.public.terms, {pair for pair, _ in event.kept.values()}
    if terms.version == 1 or event.curtailed or event.is_lesson or not event.is_under_way:
        return []
    found = [Vacancy(pair=terms.pairs + 1, sit_out=True, kept=False)] if terms.has_room else []
    # Whether somebody who has left in this round played a board is secret until the round is over.
    left = {each.pair for each in event.replaced if not each.player.bot and event.exposed.get(each.player.id)}
    for pair in credited_pairs(event):
        has_had_people = not all(player.bot for player in (*pair.players, *pair.earlier[0], *pair.earlier[1]))
        if not (has_had_people or (event.stage == "round" and pair.number in left)):
            found.append(Vacancy(pair=pair.number, sit_out=False, kept=pair.number in kept))
    free = (each for each in found if each.pair not in event.directing.booked)
    return sorted(free, key=lambda each: each.kept)


def is_spare(event: Event, player_id: str) -> bool:
    return player_id not in event.places and event.directing.booking_of(player_id) is None


def why_not_by_themselves(event: Event, player_id: str) -> str | None:
    """Why somebody needs a director to be let in late."""
    entrant = event.entrants.get(player_id)
    if entrant is None or not is_spare(event, player_id):
        return "that is for somebody who has entered, and has no place"
    partner = event.entrants.get(entrant.partner or "")
    if partner and not (partner.partner == player_id and is_spare(event, partner.id)):
        return f"{partner.name} must first enter with you as partner"
    players = event.players
    if not all(each.admitted and each.id not in players for each in (entrant, partner) if each):
        return "a director must let you in"
    return None if any(not each.kept for each in vacancies(event)) else "there is no room for another pair"


def play_late(
    event: Event, actor: Actor, tables: Mapping[str, Table], now: float
) -> Iterator[event_facts.EventFact]:
    partner = event.entrants[actor.id].partner
    command = cmd.SeatLatePair(player=actor.id, partner=partner)
    return _book(event, None, command, tables, now)


def seat_late_pair(
    event: Event, director: Actor, command: cmd.SeatLatePair, tables: Mapping[str, Table], now: float
) -> Iterator[event_facts.EventFact]:
    require_version_2(event)
    return _book(event, director.person, command, tables, now)


def _book(
    event: Event, director: Person | None, command: cmd.SeatLatePair, tables: Mapping[str, Table], now: float
) -> Iterator[event_facts.EventFact]:
    people = _newcomers(event, command)
    offered = [
        each for each in vacancies(event) if command.pair in (None, each.pair) and (director or not each.kept)
    ]
    if not offered:
        cause = (
            f"pair {command.pair} is not one of bots"
            if command.pair
            else "no pair is of bots, and none sits out"
        )
        raise RefusedError("no_room", cause)
    at_once = (each for each in offered if not each.kept and _can_join_now(event, each, people, tables, now))
    vacancy, later = next(at_once, offered[0]), _next_rounds_first(event)
    pair = pair_of(vacancy.pair, people, event.options)
    handicap = (
        handicap_of(event.options, [pair]) if command.handicap is None else round(100 * command.handicap)
    )
    booking = LateBooking(pair=pair, board=later, handicap=handicap, director=director, reason=command.reason)
    if not _can_join_now(event, vacancy, people, tables, now):
        if later is None:
            raise RefusedError("no_room", "it is too late: no board is left that the pair could play")
        yield event_facts.LateBooked(booking=booking)
    elif found := event.round.place_of(vacancy.pair):
        require_no_order(event, found[0].table)
        yield event_facts.LateBooked(booking=booking.model_copy(update={"board": None}))
        giver = director or Person(id=people[0].id, name=people[0].name)
        order = Order(number=event.seq, action="make_room", player=giver, side=found[1])
        yield event_facts.Ordered(table=found[0].table, order=order)
    else:
        yield event_facts.LateBooked(booking=booking.model_copy(update={"board": _board_in_time(event, now)}))


def _newcomers(event: Event, command: cmd.SeatLatePair) -> tuple[Entrant, ...]:
    if command.partner == command.player:
        raise RefusedError("unknown_player", "nobody can be their own partner")
    people = tuple(
        entrant_of(event, each) for each in (command.player, command.partner) if each and each != A_BOT
    )
    if not people:
        raise RefusedError("unknown_player", "a late pair needs at least one person")
    for each in people:
        if not is_spare(event, each.id):
            raise RefusedError("not_now", f"{each.name} has a place already")
    return people


def _can_join_now(
    event: Event, vacancy: Vacancy, people: Sequence[Entrant], tables: Mapping[str, Table], now: float
) -> bool:
    """Whether the round that is being played has a board for them, of which nobody has seen anything."""
    if event.stage != "round" or event.time_up or any(each.id in event.exposed for each in people):
        return False
    if vacancy.sit_out:
        resting = (event.pairs[pair - 1] for pair in event.public.terms.resting_in(event.round))
        unseen = all(player.id not in event.exposed for pair in resting for player in pair.players)
        return unseen and _board_in_time(event, now) is not None
    found = event.round.place_of(vacancy.pair)
    table = tables.get(event.tables[found[0].table - 1]) if found else None
    return bool(found and table and table.prepared and not event.is_time_up_at(found[0].table))


def _board_in_time(event: Event, now: float) -> int | None:
    """The first board from which a new table could finish the round, hurrying by up to half a board."""
    boards = [board for board in event.round.boards if board not in event.public.results]
    clock, each = event.clock, event.options.seconds_per_board
    if clock.deadline is not None and each:
        fitting = int((clock.deadline - (clock.paused_at or now)) / each + 0.5)
        boards = boards[-fitting:] if fitting > 0 else []
    return boards[0] if boards else None


def _next_rounds_first(event: Event) -> int | None:
    to_come = event.public.terms.rounds[event.round_number - (event.stage == "break") :]
    return to_come[0].boards[0] if to_come else None


def room_made(
    event: Event, ordered: event_facts.Ordered, done: Obedience | None
) -> Iterator[event_facts.EventFact]:
    """Book the pair's first board, now that its table has answered. None stands for a table that is lost."""
    pair = event.round.pairings[ordered.table - 1].pair_at(ordered.order.side)
    if booking := event.directing.booked.get(pair):
        if board := done.board if done and done.done else _next_rounds_first(event):
            yield event_facts.LateBooked(booking=booking.model_copy(update={"board": board}))
        else:
            yield event_facts.LateSettled(pair=pair)


def admissions(event: Event) -> Iterator[event_facts.EventFact]:
    """The facts that give its place to the first booked pair whose round has come."""
    for number, booking in event.directing.booked.items():
        if booking.board and booking.board in event.round.boards and not event.curtailed:
            waits = event.stage == "round" and number <= len(event.pairs)
            yield event_facts.LateAdmitted(pair=number, waits=waits)
            first, second = booking.pair.players
            draft = LateEntry(
                ruled_on(event), 1, number, booking.board, (first.id, second.id), booking.handicap
            )
            yield ruled(event, "late_pair", draft, booking.director, booking.reason)
            return

"""From a person's command, or from the clock, to an event's next facts, or to a refusal."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from overcall_protocol.wire import directing_commands as directing
from overcall_protocol.wire import event_commands as cmd
from overcall_protocol.wire.views import Person
from overcall_server.duplicate import devices, directors, entries, event_facts
from overcall_server.duplicate.actor import Actor, Circumstances
from overcall_server.duplicate.dealer import EventDealer
from overcall_server.duplicate.directing import (
    board_rulings,
    calls,
    late_pairs,
    questions,
    reversals,
    rounds,
    rulings,
    substitutes,
)
from overcall_server.duplicate.directing.signing import signatures
from overcall_server.duplicate.fold import fold
from overcall_server.duplicate.legal import refusal
from overcall_server.duplicate.lessons import decide as lessons
from overcall_server.duplicate.state import Event
from overcall_server.tables.machine.seeding import place_to_commit, place_to_seed

TICK_SECONDS = 30


@dataclass(frozen=True, slots=True)
class Change:
    """Facts that are stored and shown together, their time, and the event before and after them."""

    before: Event
    facts: tuple[event_facts.EventFact, ...]
    after: Event
    at: float


def advance(event: Event, decided: Iterable[event_facts.EventFact], dealer: EventDealer) -> Change:
    """Apply these facts, and those that follow from them without anybody's doing."""
    done: list[event_facts.EventFact] = []
    after, pending, at = event, list(decided), dealer.house.now()
    while pending:
        for fact in pending:
            after = fold(after, fact, at)
        done += pending
        pending = list(_consequences(after, dealer))
    return Change(event, tuple(done), after, at)


def _consequences(event: Event, dealer: EventDealer) -> Iterator[event_facts.EventFact]:
    seeding = event.seeding
    if event.is_lesson:
        yield from lessons.consequences(event, dealer.house)
    elif signed := list(signatures(event, dealer.house.signer)):
        yield from signed
    elif event.is_under_way and (admitted := list(late_pairs.admissions(event))):
        yield from admitted
    elif event.is_under_way and event.restored and not event.paused:
        yield event_facts.Paused()
    elif event.is_under_way:
        yield from _progress(event, dealer)
    elif event.stage == "dealing" and seeding is None:
        yield dealer.announce(event)
    elif seeding and seeding.lock is None and not any(map(seeding.owes_commitment, seeding.invited)):
        yield dealer.lock(event, seeding)
    elif seeding and seeding.has_every_seed:
        yield dealer.start_or_void(seeding)


def _progress(event: Event, dealer: EventDealer) -> Iterator[event_facts.EventFact]:
    terms = event.public.terms
    board = next((board for board in terms.round_of if board not in event.public.results), None)
    if board is None:
        yield event_facts.Closed()
    elif event.stage == "round":
        yield from _progress_of_round(event, board, dealer)
    elif not terms.round_of[board].pairings:
        if event.curtailed or not event.tables:
            yield dealer.draw(event)
    elif len(event.sealed.get(board, ())) == len(terms.pairings_on(board)):
        yield dealer.reveal(event, board)
    elif event.curtailed:
        for table in range(1, len(terms.pairings_on(board)) + 1):
            yield dealer.unplayed(event, board, table, event.seats_at(terms.round_of[board], table), "ended")
    elif terms.is_swiss or not event.tables:
        yield _open_round(event, dealer)


def _progress_of_round(event: Event, board: int, dealer: EventDealer) -> Iterator[event_facts.EventFact]:
    """`board` is the first that has not been revealed."""
    if len(event.tables) < len(event.round.pairings):
        yield event_facts.TableAdded(table_id=dealer.house.fresh_hex(10))
    elif event.directing.orders:
        return
    elif board not in event.round.boards:
        yield event_facts.RoundClosed()
    elif len(event.sealed.get(board, ())) == len(event.public.terms.pairings_on(board)):
        yield dealer.reveal(event, board)


def _open_round(event: Event, dealer: EventDealer) -> event_facts.EventFact:
    return event_facts.RoundOpened(tables=tuple(dealer.house.fresh_hex(10) for _ in event.round.pairings))


def next_duty_at(event: Event) -> float | None:
    """When `duties` will next have something to do, unless a fact comes first."""
    clock = event.clock
    if clock.deadline is None or event.paused:
        return None
    return min(_deadline(event, clock.deadline), clock.seen_at + TICK_SECONDS)


def _deadline(event: Event, deadline: float) -> float:
    """The clock's own deadline, or in a round that of the first table whose time has yet to run out."""
    return min(rounds.deadlines(event, deadline).values()) if event.stage == "round" else deadline


def duties(event: Event, dealer: EventDealer) -> Iterator[event_facts.EventFact]:
    """What the clock has made due."""
    due_at, now = next_duty_at(event), dealer.house.now()
    if due_at is None or now < due_at:
        return
    deadline = event.clock.deadline or 0
    if now < _deadline(event, deadline):
        yield event_facts.Ticked()
    elif seeding := event.seeding:
        yield dealer.start_or_void(seeding) if seeding.lock else dealer.lock(event, seeding)
    elif event.stage == "round":
        yield rounds.time_runs_out(event, deadline, now)
    elif event.round.pairings:
        yield _open_round(event, dealer)
    else:
        # A Swiss is drawn at the end of the break, so that the rulings which were made in it count.
        yield dealer.draw(event)


def decide(
    event: Event, actor: Actor, command: cmd.EventCommand, dealer: EventDealer, known: Circumstances
) -> Iterator[event_facts.EventFact]:
    """The facts of a command that changes the event. Raises OvercallError."""
    if isinstance(command, cmd.EventCommit):
        if slot := place_to_commit(event.seeding, actor.id, command.set, command.hash):
            yield event_facts.Committed(slot=slot, hash=command.hash)
    elif isinstance(command, cmd.EventSeed):
        if slot := place_to_seed(event.seeding, actor.id, command.set, command.seed):
            yield event_facts.Seeded(slot=slot, seed=command.seed)
    elif refused := refusal(event, actor, type(command)):
        raise refused
    elif isinstance(command, cmd.OrganiserCommand):
        yield from credited(event, actor.person, _allowed(event, actor, command, dealer, known))
    else:
        yield from _allowed(event, actor, command, dealer, known)


def credited(
    event: Event, person: Person, facts: Iterable[event_facts.EventFact]
) -> Iterator[event_facts.EventFact]:
    """The facts, marked as this person's doing."""
    for fact in facts:
        yield fact if person.id == event.organiser.id else fact.model_copy(update={"by": person})


def _allowed(
    event: Event, actor: Actor, command: cmd.EventCommand, dealer: EventDealer, known: Circumstances
) -> Iterable[event_facts.EventFact]:
    signer = dealer.house.signer
    if event.is_lesson and (facts := lessons.decide(event, actor, command, known)) is not None:
        return facts
    match command:
        case cmd.Enter() if actor.id in event.kept:
            return substitutes.take_kept_place(event, actor.person, signer)
        case cmd.Enter():
            return entries.enter(event, actor, command, known.members)
        case cmd.UseDevice():
            return devices.take_over(event, actor)
        case cmd.RescheduleEvent():
            return entries.reschedule(event, known.starts_at, command.starts_itself)
        case cmd.AddDirector() | cmd.RemoveDirector() | cmd.HandOver():
            return directors.appoint(event, actor, command, known.members)
        case cmd.DropOut():
            return substitutes.drop_out(event, actor.person, signer)
        case cmd.ConfigureEvent():
            return entries.configure(event, command)
        case cmd.Admit():
            return entries.admit(event, command, known.members)
        case cmd.TurnAway():
            return entries.turn_away(event, command)
        case cmd.StartEvent():
            present = known.following if command.bots_for_missing else None
            return entries.begin(event, dealer.house.fresh_hex(16), present=present)
        case cmd.Announce():
            return [event_facts.Said(text=command.text)]
        case cmd.Pause():
            return [event_facts.Paused()]
        case cmd.Resume():
            return [event_facts.Resumed()]
        case cmd.AddTime():
            return rulings.add_time(event, actor, command)
        case cmd.EndRound():
            return rounds.end_round(event, command)
        case cmd.EndEvent():
            return rounds.end_event(event)
        case cmd.Substitute():
            return substitutes.substitute(event, actor.id, command, signer)
        case cmd.Watch():
            return rounds.watch(event, actor, command)
        case directing.SetHandicap():
            return entries.set_handicap(event, command)
    return _directed(event, actor, command, dealer, known)


def _directed(
    event: Event, actor: Actor, command: cmd.EventCommand, dealer: EventDealer, known: Circumstances
) -> Iterable[event_facts.EventFact]:
    match command:
        case directing.CallDirector():
            return calls.call_director(event, actor)
        case directing.CancelCall():
            return calls.cancel_call(event, actor)
        case directing.TellDirector():
            return calls.tell_director(event, actor, command)
        case directing.GoToTable():
            return calls.go_to_table(event, actor, command)
        case directing.LeaveTable():
            return calls.leave_table(event, actor, command)
        case directing.Talk():
            return calls.talk(event, actor, command)
        case directing.Ask():
            return questions.ask(event, actor, command, known.tables)
        case directing.Reply():
            return questions.reply(event, actor, command)
        case directing.PlayLate():
            return late_pairs.play_late(event, actor, known.tables, dealer.house.now())
        case directing.SeatLatePair():
            return late_pairs.seat_late_pair(event, actor, command, known.tables, dealer.house.now())
        case directing.Adjust():
            return rulings.adjust(event, actor, command)
        case directing.Penalise():
            return rulings.penalise(event, actor, command)
        case directing.Reverse():
            return reversals.reverse(event, actor, command, known.tables, dealer.house.signer)
        case _:
            assert isinstance(command, board_rulings.TableRuling)
            return board_rulings.rule_at_table(event, actor, command, known.tables)

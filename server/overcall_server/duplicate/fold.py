"""An event's state as a fold over its facts. A fact has been decided, so nothing here refuses one."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from typing import Any

from overcall_protocol.dealing import Lock, SignedRecord, Slot, deal_from_seeds, sha256_hex
from overcall_protocol.dealing.event_progress import EventProgress
from overcall_protocol.wire.event_views import DeviceChange
from overcall_protocol.wire.views import Person, Player
from overcall_server.duplicate import event_facts
from overcall_server.duplicate.actor import Device
from overcall_server.duplicate.directing.fold import directing_changes, with_table_clocks
from overcall_server.duplicate.lessons.fold import lesson_changes
from overcall_server.duplicate.lessons.state import Classroom
from overcall_server.duplicate.log import log_line
from overcall_server.duplicate.state import Clock, Event, Pack, Published
from overcall_server.tables.machine.seeding import Seeding, after_void
from overcall_server.tables.machine.table_facts import PreparedBoard

Changes = dict[str, Any]
_DEVICE_CHANGES_SHOWN = 5


def fold(event: Event, fact: event_facts.EventFact, at: float) -> Event:
    """The event after its next fact, which was made at this time."""
    time_of_day = at + event.wall_clock_lead
    timed = partial(directing_changes, at=at), partial(_device_changes, at=time_of_day)
    for changes_of in (
        lesson_changes,
        _entry_changes,
        _dealing_changes,
        partial(_round_changes, at=at),
        *timed,
    ):
        if (changes := changes_of(event, fact)) is not None:
            clock = replace(_clock(event, fact, at), seen_at=at)
            after = replace(
                event, seq=event.seq + 1, created_at=event.created_at or at, clock=clock, **changes
            )
            if line := log_line(event, fact, after, time_of_day):
                after = replace(after, log=(*event.log, line))
            return with_table_clocks(after, at)
    raise ValueError(f"the fact {fact.kind} cannot follow fact {event.seq} of event {event.id}")


def _clock(event: Event, fact: event_facts.EventFact, at: float) -> Clock:
    clock, options = event.clock, event.options

    def counting(seconds: float | None) -> Clock:
        return replace(clock, deadline=None if seconds is None else (clock.paused_at or at) + seconds)

    def lengthened(seconds: float) -> Clock:
        return clock if clock.deadline is None else replace(clock, deadline=clock.deadline + seconds)

    def stopped_for(seconds: float) -> Clock:
        return replace(lengthened(seconds), stood=clock.stood + seconds)

    match fact:
        case event_facts.Announced() | event_facts.Locked():
            return replace(counting(fact.seconds), allowed=fact.seconds)
        case event_facts.RoundOpened():
            each = options.seconds_per_board
            return counting(each and each * len(event.round.boards))
        case event_facts.RoundClosed():
            return counting(options.break_seconds)
        case event_facts.BreakCut():
            return counting(0)
        case event_facts.TimeUp():
            return counting(None)
        case event_facts.Closed():
            return Clock()
        case event_facts.Paused():
            return replace(clock, paused_at=at)
        case event_facts.Resumed():
            return replace(stopped_for(at - (clock.paused_at or at)), paused_at=None)
        case event_facts.TimeAdded():
            return lengthened(fact.seconds)
        case event_facts.Reopened():
            return counting(clock.allowed) if event.seeding else stopped_for(at - clock.seen_at)
    return clock


def _entry_changes(event: Event, fact: event_facts.EventFact) -> Changes | None:
    match fact:
        case event_facts.Created():
            return {"organiser": fact.organiser, "options": fact.options, "solo": fact.solo}
        case event_facts.Scheduled():
            return {"schedule": fact.schedule}
        case event_facts.DirectorsChanged():
            directing = event.directing.visited_only_by({each.id for each in (fact.organiser, *fact.others)})
            return {"organiser": fact.organiser, "directors": fact.others, "directing": directing}
        case event_facts.Configured():
            room = event.classroom if fact.options.lesson else Classroom()
            return {"options": fact.options, "classroom": room}
        case event_facts.Prepared():
            return {"prepared": fact.boards}
        case event_facts.Entered(entrant=entrant):
            refused = event.turned_away - {entrant.id} if entrant.admitted else event.turned_away
            return {"entrants": {**event.entrants, entrant.id: entrant}, "turned_away": refused}
        case event_facts.Renamed():
            return _renamed(event, fact.person)
        case event_facts.StruckOut(player=player):
            entrants = {
                key: entrant.model_copy(update={"partner": None}) if entrant.partner == player else entrant
                for key, entrant in event.entrants.items()
                if key != player
            }
            refused = event.turned_away | {player} if fact.by_organiser else event.turned_away
            kept = {key: place for key, place in event.kept.items() if key != player}
            directing = event.directing.without_booking_of(player)
            return {"entrants": entrants, "turned_away": refused, "kept": kept, "directing": directing}
        case event_facts.Began():
            uploaded = Pack(fact.set_id, {board.number: board for board in event.prepared})
            stage = {"stage": "break", "pack": uploaded} if event.prepared else {"stage": "dealing"}
            field = {"pairs": fact.pairs, "teams": fact.teams, "kept": fact.kept}
            return {"published": Published(EventProgress(fact.terms)), **field, **stage}
        case event_facts.Closed():
            return {"stage": "finished" if event.published else "cancelled"}
        case event_facts.ClockMoved():
            return {"wall_clock_lead": fact.seconds}
        case event_facts.Restored():
            return {"restored": True}
        case event_facts.Said():
            return {}
    return None


def _renamed(event: Event, person: Person) -> Changes:
    organiser, *others = (person if each.id == person.id else each for each in event.all_directors)
    changes: Changes = {"organiser": organiser, "directors": tuple(others)}
    if entrant := event.entrants.get(person.id):
        changes["entrants"] = {**event.entrants, person.id: entrant.model_copy(update={"name": person.name})}
    if place := event.places.get(person.id):
        changes["pairs"] = event.pairs_with(*place, Player(id=person.id, name=person.name))
    return changes


def _dealing_changes(event: Event, fact: event_facts.EventFact) -> Changes | None:
    def opened_with(record: SignedRecord) -> Published:
        return replace(event.public, opening=(*event.public.opening, record))

    match fact, event.seeding:
        case event_facts.Announced(set_id=set_id, invited=invited), _:
            return {"seeding": Seeding(set_id, invited)}
        case event_facts.Committed(slot=slot, hash=commitment), Seeding() as seeding:
            return {"seeding": seeding.with_commitment(slot, commitment)}
        case event_facts.Locked(record=record, server_seeds=server_seeds), Seeding() as seeding:
            locked = seeding.with_lock(record, server_seeds)
            return {"seeding": locked, "prev_lock": sha256_hex(record.text), "published": opened_with(record)}
        case event_facts.Seeded(slot=slot, seed=seed), Seeding() as seeding:
            return {"seeding": seeding.with_seed(slot, seed)}
        case event_facts.Started(record=record), Seeding(lock=Lock() as lock, server_seeds=seeds):
            pack = _dealt(lock, seeds, sha256_hex(record.text))
            return {"seeding": None, "pack": pack, "stage": "break", "published": opened_with(record)}
        case event_facts.Voided(record=record, blamed=blamed), _:
            voids = {"voids": event.voids + 1, "voids_in_a_row": after_void(event.voids_in_a_row, blamed)}
            return {"seeding": None, "published": opened_with(record), **voids}
        case event_facts.Reopened(), Seeding(lock=Lock()) as seeding:
            return {"seeding": replace(seeding, interrupted=True)}
    return None


def _dealt(lock: Lock, server_seeds: Mapping[int, str], start_hash: str) -> Pack:
    boards = {
        board.number: PreparedBoard(
            number=board.number,
            dealer=board.dealer,
            vulnerable=board.vulnerable,
            deal=deal_from_seeds(server_seeds[board.number], start_hash, board.number),
        )
        for board in (locked.board for locked in lock.boards)
    }
    return Pack(lock.set_id, boards, lock.hash, server_seeds, start_hash)


def _round_changes(event: Event, fact: event_facts.EventFact, at: float) -> Changes | None:
    match fact:
        case event_facts.RoundOpened():
            return _opened(event, fact, at)
        case event_facts.Drawn():
            return {"published": event.public.with_record(fact.record)}
        case event_facts.TableAdded():
            exposed = {**event.exposed, **_slots_at(event, len(event.tables) + 1)}
            return {"tables": (*event.tables, fact.table_id), "exposed": exposed}
        case event_facts.TableStalled():
            return {"stalled_tables": event.stalled_tables | {fact.table}}
        case event_facts.TableLost():
            return {"lost_tables": event.lost_tables | {fact.table}}
        case event_facts.Resumed():
            return {"restored": False}
        case event_facts.Finished(board=board):
            return {"sealed": {**event.sealed, board: {**event.sealed.get(board, {}), fact.table: fact}}}
        case event_facts.Revealed():
            return _revealed(event, fact)
        case event_facts.RoundClosed():
            closed = {"exposed": {}, "time_up": False, "directing": event.directing.between_rounds()}
            return {"stage": "break", "round_number": event.round_number + 1, **closed}
        case event_facts.TimeUp():
            return {"time_up": True}
        case event_facts.Curtailed():
            return {"curtailed": True}
        case event_facts.Watched():
            return {"exposed": {**event.exposed, (fact.by or event.organiser).id: None}}
        case (
            event_facts.Paused()
            | event_facts.TimeAdded()
            | event_facts.BreakCut()
            | event_facts.Ticked()
            | event_facts.Reopened()
        ):
            return {}
    return None


def _slots_at(event: Event, table: int) -> dict[str, Slot]:
    return {player.id: Slot(table, seat) for seat, player in event.seats_at(event.round, table).items()}


def _opened(event: Event, fact: event_facts.RoundOpened, at: float) -> Changes:
    exposed = {
        player: slot for each in event.round.pairings for player, slot in _slots_at(event, each.table).items()
    }
    return {
        "stage": "round",
        "tables": fact.tables,
        "tables_round": event.round_number,
        "exposed": exposed,
        "directing": event.directing.in_new_round(exposed, at),
        **dict.fromkeys(("lost_tables", "stalled_tables"), frozenset[int]()),
    }


def _revealed(event: Event, fact: event_facts.Revealed) -> Changes:
    assert event.pack is not None
    public, results = event.public, dict(sorted(event.sealed[fact.board].items()))
    records = (*(result.record for result in results.values()), fact.record)
    published = replace(
        public,
        records=(*public.records, *((fact.board, record) for record in records if record)),
        deals={**public.deals, fact.board: event.pack.boards[fact.board]},
        results={**public.results, fact.board: results},
    )
    sealed = {board: tables for board, tables in event.sealed.items() if board != fact.board}
    return {"published": published, "sealed": sealed}


def _device_changes(event: Event, fact: event_facts.EventFact, at: float) -> Changes | None:
    if not isinstance(fact, event_facts.DeviceChosen):
        return None
    player = fact.player.id
    changes: Changes = {"devices": {**event.devices, player: Device(fact.device, fact.label)}}
    if before := event.devices.get(player):
        change = DeviceChange(at=at, before=before.label, after=fact.label)
        latest = (*event.device_changes.get(player, ()), change)[-_DEVICE_CHANGES_SHOWN:]
        changes["device_changes"] = {**event.device_changes, player: latest}
    return changes

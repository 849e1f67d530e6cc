"""An event's state as a fold over its acts. An act has been decided, so nothing here refuses one."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from overcall_protocol.dealing import Lock, SignedRecord, Slot, deal_from_seeds, sha256_hex
from overcall_protocol.wire.event_views import PairView
from overcall_protocol.wire.views import Person, Player
from overcall_server.duplicate import acts
from overcall_server.duplicate.log import log_line
from overcall_server.duplicate.state import Clock, Event, Pack, Published, Replaced
from overcall_server.tables.events import PreparedBoard
from overcall_server.tables.seeding import Seeding, after_void

Changes = dict[str, Any]


def fold(event: Event, act: acts.Act, at: float) -> Event:
    """The event after its next act, which was made at this time."""
    for changes_of in (_entry_changes, _dealing_changes, _round_changes, _ruling_changes):
        if (changes := changes_of(event, act)) is not None:
            if line := log_line(event, act, at + event.wall_clock_lead):
                changes["log"] = (*event.log, line)
            clock = replace(_clock(event, act, at), seen_at=at)
            return replace(
                event, seq=event.seq + 1, created_at=event.created_at or at, clock=clock, **changes
            )
    raise ValueError(f"the act {act.kind} cannot follow act {event.seq} of event {event.id}")


def _clock(event: Event, act: acts.Act, at: float) -> Clock:
    clock, options = event.clock, event.options

    def counting(seconds: float | None) -> Clock:
        return replace(clock, deadline=None if seconds is None else (clock.paused_at or at) + seconds)

    def lengthened(seconds: float) -> Clock:
        return clock if clock.deadline is None else replace(clock, deadline=clock.deadline + seconds)

    match act:
        case acts.Announced() | acts.Locked():
            return replace(counting(act.seconds), allowed=act.seconds)
        case acts.RoundOpened():
            each = options.seconds_per_board
            return counting(each and each * len(event.round.boards))
        case acts.RoundClosed():
            return counting(options.break_seconds)
        case acts.BreakCut():
            return counting(0)
        case acts.TimeUp():
            return counting(None)
        case acts.Closed():
            return Clock()
        case acts.Paused():
            return replace(clock, paused_at=at)
        case acts.Resumed():
            return replace(lengthened(at - (clock.paused_at or at)), paused_at=None)
        case acts.TimeAdded():
            return lengthened(act.seconds)
        case acts.Reopened():
            return counting(clock.allowed) if event.seeding else lengthened(at - clock.seen_at)
    return clock


def _entry_changes(event: Event, act: acts.Act) -> Changes | None:
    match act:
        case acts.Created():
            return {"organiser": act.organiser, "options": act.options, "solo": act.solo}
        case acts.Configured():
            return {"options": act.options}
        case acts.Prepared():
            return {"prepared": act.boards}
        case acts.Entered(entrant=entrant):
            return {"entrants": {**event.entrants, entrant.id: entrant}}
        case acts.Renamed():
            return _renamed(event, act.person)
        case acts.StruckOut(player=player):
            entrants = {
                key: entrant.model_copy(update={"partner": None}) if entrant.partner == player else entrant
                for key, entrant in event.entrants.items()
                if key != player
            }
            refused = event.turned_away | {player} if act.by_organiser else event.turned_away
            return {"entrants": entrants, "turned_away": refused}
        case acts.Began():
            uploaded = Pack(act.set_id, {board.number: board for board in event.prepared})
            stage = {"stage": "break", "pack": uploaded} if event.prepared else {"stage": "dealing"}
            return {"published": Published(act.terms), "pairs": act.pairs, "teams": act.teams, **stage}
        case acts.Closed():
            return {"stage": "finished" if event.published else "cancelled"}
        case acts.ClockMoved():
            return {"wall_clock_lead": act.seconds}
        case acts.Restored():
            return {"restored": True}
        case acts.Said():
            return {}
    return None


def _renamed(event: Event, person: Person) -> Changes:
    changes: Changes = {"organiser": person} if person.id == event.organiser.id else {}
    if entrant := event.entrants.get(person.id):
        changes["entrants"] = {**event.entrants, person.id: entrant.model_copy(update={"name": person.name})}
    if place := event.places.get(person.id):
        changes["pairs"] = _with_player(event, *place, Player(id=person.id, name=person.name))
    return changes


def _with_player(event: Event, number: int, place: int, player: Player) -> tuple[PairView, ...]:
    pair = event.pairs[number - 1]
    players = (pair.players[0], player) if place else (player, pair.players[1])
    return tuple(
        pair.model_copy(update={"players": players}) if each is pair else each for each in event.pairs
    )


def _dealing_changes(event: Event, act: acts.Act) -> Changes | None:
    def opened_with(record: SignedRecord) -> Published:
        return replace(event.public, opening=(*event.public.opening, record))

    match act, event.seeding:
        case acts.Announced(set_id=set_id, invited=invited), _:
            return {"seeding": Seeding(set_id, invited)}
        case acts.Committed(slot=slot, hash=commitment), Seeding() as seeding:
            return {"seeding": seeding.with_commitment(slot, commitment)}
        case acts.Locked(record=record, server_seeds=server_seeds), Seeding() as seeding:
            locked = seeding.with_lock(record, server_seeds)
            return {"seeding": locked, "prev_lock": sha256_hex(record.text), "published": opened_with(record)}
        case acts.Seeded(slot=slot, seed=seed), Seeding() as seeding:
            return {"seeding": seeding.with_seed(slot, seed)}
        case acts.Started(record=record), Seeding(lock=Lock() as lock, server_seeds=seeds):
            pack = _dealt(lock, seeds, sha256_hex(record.text))
            return {"seeding": None, "pack": pack, "stage": "break", "published": opened_with(record)}
        case acts.Voided(record=record, blamed=blamed), _:
            voids = {"voids": event.voids + 1, "voids_in_a_row": after_void(event.voids_in_a_row, blamed)}
            return {"seeding": None, "published": opened_with(record), **voids}
        case acts.Reopened(), Seeding(lock=Lock()) as seeding:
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
    return Pack(lock.set_id, boards, lock.hash, server_seeds)


def _round_changes(event: Event, act: acts.Act) -> Changes | None:
    match act:
        case acts.RoundOpened():
            exposed = {
                player.id: Slot(pairing.table, seat)
                for pairing in event.round.pairings
                for seat, player in event.seats_at(event.round, pairing.table).items()
            }
            troubles = dict.fromkeys(("lost_tables", "stalled_tables"), frozenset[int]())
            return {"stage": "round", "tables": act.tables, "exposed": exposed, **troubles}
        case acts.TableStalled():
            return {"stalled_tables": event.stalled_tables | {act.table}}
        case acts.TableLost():
            return {"lost_tables": event.lost_tables | {act.table}}
        case acts.Resumed():
            return {"restored": False}
        case acts.Finished(board=board):
            return {"sealed": {**event.sealed, board: {**event.sealed.get(board, {}), act.table: act}}}
        case acts.Revealed():
            return _revealed(event, act)
        case acts.RoundClosed():
            return {"stage": "break", "round_number": event.round_number + 1, "exposed": {}, "time_up": False}
        case acts.TimeUp():
            return {"time_up": True}
        case acts.Curtailed():
            return {"curtailed": True}
        case acts.Watched():
            return {"exposed": {**event.exposed, event.organiser.id: None}}
        case acts.Paused() | acts.TimeAdded() | acts.BreakCut() | acts.Ticked() | acts.Reopened():
            return {}
    return None


def _revealed(event: Event, act: acts.Revealed) -> Changes:
    assert event.pack is not None
    public, results = event.public, dict(sorted(event.sealed[act.board].items()))
    records = (*(result.record for result in results.values()), act.record)
    published = replace(
        public,
        records=(*public.records, *((act.board, record) for record in records if record)),
        deals={**public.deals, act.board: event.pack.boards[act.board]},
        results={**public.results, act.board: results},
    )
    sealed = {board: tables for board, tables in event.sealed.items() if board != act.board}
    return {"published": published, "sealed": sealed}


def _ruling_changes(event: Event, act: acts.Act) -> Changes | None:
    if not isinstance(act, acts.Substituted | acts.Adjusted):
        return None
    public = event.public
    public = replace(public, records=(*public.records, (None, act.record)), rulings=public.rulings + 1)
    if isinstance(act, acts.Adjusted):
        awards = {**public.awards, (act.board, act.table): act.award}
        return {"published": replace(public, awards={key: award for key, award in awards.items() if award})}
    slot = event.slot_in_round(act.pair, act.place) if event.stage == "round" else None
    exposed = {**event.exposed, act.player.id: slot} if slot else event.exposed
    pairs = _with_player(event, act.pair, act.place, act.player)
    leaver = Replaced(act.pair, act.place, event.pairs[act.pair - 1].players[act.place])
    return {"published": public, "pairs": pairs, "exposed": exposed, "replaced": (*event.replaced, leaver)}

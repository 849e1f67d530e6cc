"""A table's state as a fold over its events. An event has been decided, so nothing here refuses one."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any, TypeVar

from overcall_protocol.dealing import Lock, deal_from_seeds, sha256_hex
from overcall_protocol.rules import Board, Claim, Game, Seat, Side
from overcall_protocol.wire.views import CallView, OwnScore, Player, Stall, Tally
from overcall_server.tables import events as ev
from overcall_server.tables.seeding import Seeding, after_void
from overcall_server.tables.sights import with_sights
from overcall_server.tables.state import (
    TABLE_NUMBER,
    Dealing,
    EndedBoard,
    Request,
    Sitting,
    Table,
    TableBoard,
    board_id,
    changed,
)

Changes = dict[str, Any]
_Key = TypeVar("_Key")
_Value = TypeVar("_Value")


def fold(table: Table, event: ev.Event) -> Table:
    """The table after its next event."""
    for changes_of in (_board_changes, _dealing_changes, _seating_changes, _sitting_changes):
        if (changes := changes_of(table, event)) is not None:
            after = changed(table, seq=table.seq + 1, **changes)
            return after if _shows_no_hand(table, event) else with_sights(after)
    raise ValueError(f"the event {event.kind} cannot follow event {table.seq} of table {table.id}")


def _shows_no_hand(table: Table, event: ev.Event) -> bool:
    """Whether this is a card after the opening lead, as most events are."""
    return isinstance(event, ev.Played) and table.board is not None and bool(table.board.game.cards)


def _seating_changes(table: Table, event: ev.Event) -> Changes | None:
    match event:
        case ev.Opened():
            return {"host": event.player.id, "options": event.options, "systems": event.systems}
        case ev.Reopened():
            locked = table.dealing if table.dealing and table.dealing.lock else None
            return {"present": {}, "dealing": locked and replace(locked, interrupted=True)}
        case ev.Connected(player=person):
            renamed = Player(id=person.id, name=person.name)
            seats = {seat: renamed if held.id == person.id else held for seat, held in table.seats.items()}
            booked = {seat: person if each.id == person.id else each for seat, each in table.booked.items()}
            return {"present": {**table.present, person.id: person}, "seats": seats, "booked": booked}
        case ev.Disconnected(player=person) | ev.ProgramLeft(player=person):
            return {"present": _without(table.present, person.id)}
        case ev.Left(player=person):
            host = None if table.host == person.id else table.host
            return {"present": _without(table.present, person.id), "host": host}
        case ev.Removed(player=person):
            return {"present": _without(table.present, person.id), "banned": table.banned | {person.id}}
        case ev.HostPassed():
            return {"host": event.player.id}
        case ev.Configured():
            return {"options": event.options}
        case ev.SystemSet():
            return {"systems": table.systems.model_copy(update={event.side.value: event.system})}
        case ev.Sat():
            return _reseated(table, event.seat, event.player)
        case ev.Stood():
            return _reseated(table, event.seat, None)
        case ev.Booked():
            return {"booked": {**table.booked, event.seat: event.player}}
        case ev.Unbooked():
            return {"booked": _without(table.booked, event.seat)}
        case ev.LevelSet(seat=seat):
            return {"seats": {**table.seats, seat: table.seats[seat].model_copy(update={"bot": event.level})}}
        case ev.ProgramInvited():
            programs = {**table.programs, event.seat: event.settings}
            return {"programs": programs, "booked": _without(table.booked, event.seat)}
        case ev.ProgramRemoved():
            return {"programs": _without(table.programs, event.seat)}
        case ev.StoodIn():
            return {"away": {**table.away, event.seat: event.reason}}
        case ev.CameBack():
            return {"away": _without(table.away, event.seat)}
        case ev.Readied():
            return {"ready": table.ready | {event.player.id}}
        case ev.Prepared():
            return {"prepared": event.boards, "dealing": _if_locked(table.dealing)}
        case ev.Chatted() | ev.EngineFailed():
            return {}
    return None


def _sitting_changes(table: Table, event: ev.Event) -> Changes | None:
    match event, table.sitting:
        case ev.Assigned(options=options, systems=systems, boards=boards) as assigned, None:
            return {"sitting": Sitting(assigned), "options": options, "systems": systems, "prepared": boards}
        case ev.Paused() | ev.Resumed(), Sitting() as sitting:
            return {"sitting": replace(sitting, paused=isinstance(event, ev.Paused))}
        case ev.TimeUp(), Sitting() as sitting:
            return {"sitting": replace(sitting, time_up=True)}
        case ev.WatchAllowed(player=watcher), Sitting() as sitting:
            return {"sitting": replace(sitting, watcher=watcher.id)}
        case ev.Revealed(), Sitting() if table.board:
            return {"board": changed(table.board, sealed=False)}
    return None


def _without(mapping: Mapping[_Key, _Value], dropped: _Key) -> dict[_Key, _Value]:
    return {key: value for key, value in mapping.items() if key != dropped}


def _reseated(table: Table, seat: Seat, player: Player | None) -> Changes:
    seats, displaced = _without(table.seats, seat), _without(table.displaced, seat)
    if player:
        seats[seat] = player
        if seat in table.seats:
            displaced[seat] = table.seats[seat]
    away, dealing = _without(table.away, seat), _if_locked(table.dealing)
    booked = _without(table.booked, seat) if player and not player.bot else table.booked
    return {"seats": seats, "displaced": displaced, "booked": booked, "away": away, "dealing": dealing}


def _if_locked(dealing: Dealing | None) -> Dealing | None:
    """An announcement binds nobody, so one that is out of date is dropped and made again."""
    return dealing if dealing and dealing.lock else None


def _dealing_changes(table: Table, event: ev.Event) -> Changes | None:
    match event, table.dealing:
        case ev.Announced(set_id=set_id, invited=invited), _:
            return {
                "board": None,
                "dealing": Seeding(set_id, {seat: table.seats[seat].id for seat in invited}),
            }
        case ev.Dealt(board_id=dealt), _:
            first = table.prepared[0]
            game = Game.of(Board(first.number, first.dealer, first.vulnerable), first.deal)
            lock = table.sitting.assigned.lock if table.sitting else None
            board = TableBoard(dealt, game, table.systems, table.seq + 1, lock, sealed=bool(table.sitting))
            return {"board": board, "prepared": table.prepared[1:], "ready": frozenset()}
        case ev.Committed(seat=seat, hash=commitment), Seeding() as dealing:
            return {"dealing": dealing.with_commitment(seat, commitment)}
        case ev.Locked(record=record, server_seed=server_seed), Seeding() as dealing:
            return {"dealing": dealing.with_lock(record, [server_seed]), "prev_lock": sha256_hex(record.text)}
        case ev.Seeded(seat=seat, seed=seed), Seeding() as dealing:
            return {"dealing": dealing.with_seed(seat, seed)}
        case ev.Started(record=record), Seeding(lock=Lock() as locked, server_seeds=server_seeds):
            return _started(table, locked, server_seeds[table.next_board], sha256_hex(record.text))
        case ev.Voided(blamed=blamed), _:
            voids = after_void(table.voids_in_a_row, blamed)
            return {"dealing": None, "voids_in_a_row": voids, "tally": _added(table.tally, voids=1)}
        case ev.Published(), _:
            return {"records_from": table.seq + 2}
    return None


def _started(table: Table, lock: Lock, server_seed: str, start_hash: str) -> Changes:
    board = lock.boards[0].board
    game = Game.of(board, deal_from_seeds(server_seed, start_hash, board.number))
    dealt = board_id(lock.set_id, board.number, TABLE_NUMBER)
    return {
        "board": TableBoard(dealt, game, table.systems, table.records_from, lock.hash, server_seed),
        "dealing": None,
        "next_board": board.number + 1,
        "ready": frozenset(),
        "voids_in_a_row": {},
    }


def _board_changes(table: Table, event: ev.Event) -> Changes | None:
    board = table.live_board
    if board is None:
        return None
    if (moved := _move_changes(board, event)) is not None:
        return {"board": changed(board, step=board.step + 1, stall=None, **moved)}
    match event:
        case ev.Alerted(position=position):
            calls = list(board.calls)
            calls[position] = calls[position].model_copy(update={"words": event.words})
            return {"board": changed(board, calls=tuple(calls))}
        case ev.Ended():
            over = changed(board, request=None, stall=None, ended_at=event.at, abandoned=event.abandoned)
            return _ended(table, over)
        case ev.BotFailed():
            return {"board": changed(board, stall=Stall(seat=event.seat, reason=event.reason))}
        case ev.TookOver():
            return {"board": changed(board, taker=table.seats[event.seat].id, step=board.step + 1)}
    return None


def _ended(table: Table, board: TableBoard) -> Changes:
    score, sitting = board.game.score_ns or 0, table.sitting
    added = {"abandoned": 1} if board.abandoned else {"ns": max(score, 0), "ew": max(-score, 0)}
    if sitting:
        result = EndedBoard(board, table.finishers, table.seq + 1)
        sitting = replace(sitting, results=(*sitting.results, result))
    scores = dict(table.scores)
    for seat, player in table.seats.items():
        if player.bot is None:
            own, won = scores.get(player.id, OwnScore()), score if seat.side is Side.NS else -score
            scores[player.id] = OwnScore(we=own.we + max(won, 0), they=own.they + max(-won, 0))
    tally = _added(table.tally, boards=1, **added)
    return {"board": board, "tally": tally, "scores": scores, "sitting": sitting}


def _move_changes(board: TableBoard, event: ev.Event) -> Changes | None:
    game = board.game
    match event:
        case ev.Played() if game.play:
            return {"game": game.after_card(game.play.decider, event.card)}
        case ev.Called(seat=seat, call=call):
            made = CallView(
                seat=seat, call=str(call), by_bot=event.by_bot, meaning=event.meaning, words=event.words
            )
            return {"game": game.after_call(seat, call), "calls": (*board.calls, made)}
        case ev.Claimed() if game.play:
            return {"request": Request(event, game.play.claim_judges(event.seat, event.tricks))}
        case ev.UndoAsked():
            return {"request": Request(event, event.judges)}
        case ev.Answered(accept=True) if board.request:
            waiting = tuple(seat for seat in board.request.waiting if seat is not event.seat)
            return {"request": Request(board.request.asked, waiting)}
        case ev.Answered() if board.request:
            refused = board.claim_refused or isinstance(board.request.asked, ev.Claimed)
            return {"request": None, "claim_refused": refused}
        case ev.Withdrawn():
            return {"request": None}
        case ev.ClaimAgreed():
            return {"request": None, "game": game.after_claim(Claim(event.seat, event.tricks))}
        case ev.Undone(calls_kept=calls, cards_kept=cards):
            earlier = Game.of(game.board, game.deal, game.auction.calls[:calls], game.cards[:cards])
            taker = board.taker if earlier.play else None
            return {"request": None, "game": earlier, "calls": board.calls[:calls], "taker": taker}
    return None


def _added(tally: Tally, **amounts: int) -> Tally:
    return tally.model_copy(update={name: getattr(tally, name) + more for name, more in amounts.items()})

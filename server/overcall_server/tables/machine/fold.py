"""A table's state as a fold over its facts. A fact has been decided, so nothing here refuses one."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any, TypeVar

from overcall_protocol.dealing import Lock, deal_from_seeds, sha256_hex
from overcall_protocol.rules import Board, Claim, Game, Seat, Side
from overcall_protocol.wire.views import CallView, Player, Stall
from overcall_server.tables.machine import table_facts
from overcall_server.tables.machine.orders import order_changes
from overcall_server.tables.machine.scores import added, with_score
from overcall_server.tables.machine.script import Script
from overcall_server.tables.machine.seeding import Seeding, after_void
from overcall_server.tables.machine.state import (
    TABLE_NUMBER,
    Dealing,
    Dispute,
    EndedBoard,
    EventTable,
    LessonTable,
    Request,
    Table,
    TableBoard,
    board_id,
    changed,
)
from overcall_server.tables.machine.teaching import Teaching
from overcall_server.tables.machine.visibility import with_visibility

Changes = dict[str, Any]
_Key = TypeVar("_Key")
_Value = TypeVar("_Value")


def fold(table: Table, fact: table_facts.TableFact) -> Table:
    """The table after its next fact."""
    for changes_of in (_board_changes, _dealing_changes, _seating_changes, _sitting_changes, _lesson_changes):
        if (changes := changes_of(table, fact)) is not None:
            after = changed(table, seq=table.seq + 1, **changes)
            return after if _shows_no_hand(table, fact) else with_visibility(after)
    raise ValueError(f"the fact {fact.kind} cannot follow fact {table.seq} of table {table.id}")


def _shows_no_hand(table: Table, fact: table_facts.TableFact) -> bool:
    """Whether this is a card after the opening lead, as most facts are, or the deal of a cancelled board."""
    if isinstance(fact, table_facts.Played):
        return table.board is not None and bool(table.board.game.cards)
    cancelled = table.sitting.cancelled if table.sitting else ()
    return isinstance(fact, table_facts.Dealt) and (fact.board or table.prepared[0]).number in cancelled


def _seating_changes(table: Table, fact: table_facts.TableFact) -> Changes | None:
    match fact:
        case table_facts.Opened():
            return {"host": fact.player.id, "options": fact.options, "systems": fact.systems}
        case table_facts.Reopened():
            locked = table.dealing if table.dealing and table.dealing.lock else None
            return {"present": {}, "dealing": locked and replace(locked, interrupted=True)}
        case table_facts.Connected(player=person):
            renamed = Player(id=person.id, name=person.name)
            seats = {seat: renamed if held.id == person.id else held for seat, held in table.seats.items()}
            booked = {seat: person if each.id == person.id else each for seat, each in table.booked.items()}
            return {"present": {**table.present, person.id: person}, "seats": seats, "booked": booked}
        case table_facts.Disconnected(player=person) | table_facts.ProgramLeft(player=person):
            return {"present": _without(table.present, person.id)}
        case table_facts.Left(player=person):
            host = None if table.host == person.id else table.host
            return {"present": _without(table.present, person.id), "host": host}
        case table_facts.Removed(player=person):
            return {"present": _without(table.present, person.id), "banned": table.banned | {person.id}}
        case table_facts.HostPassed():
            return {"host": fact.player.id}
        case table_facts.Configured():
            dealing = _if_locked(table.dealing) if fact.options.bidding_only else table.dealing
            return {"options": fact.options, "dealing": dealing}
        case table_facts.SystemSet():
            links = _without(table.links, fact.side) | ({fact.side: fact.link} if fact.link else {})
            return {
                "systems": table.systems.model_copy(update={fact.side.value: fact.system}),
                "links": links,
            }
        case table_facts.Sat():
            return _reseated(table, fact.seat, fact.player)
        case table_facts.Stood():
            kept = table.links if fact.player.bot else _without(table.links, fact.seat.side)
            return _reseated(table, fact.seat, None) | {"links": kept}
        case table_facts.Booked():
            return {"booked": {**table.booked, fact.seat: fact.player}}
        case table_facts.Unbooked():
            return {"booked": _without(table.booked, fact.seat)}
        case table_facts.LevelSet(seat=seat):
            return {"seats": {**table.seats, seat: table.seats[seat].model_copy(update={"bot": fact.level})}}
        case table_facts.ProgramInvited():
            programs = {**table.programs, fact.seat: fact.settings}
            return {"programs": programs, "booked": _without(table.booked, fact.seat)}
        case table_facts.ProgramRemoved():
            return {"programs": _without(table.programs, fact.seat)}
        case table_facts.StoodIn():
            return {"away": {**table.away, fact.seat: fact.reason}}
        case table_facts.CameBack():
            return {"away": _without(table.away, fact.seat)}
        case table_facts.Readied():
            return {"ready": table.ready | {fact.player.id}}
        case table_facts.Prepared():
            return {"prepared": fact.boards, "dealing": _if_locked(table.dealing)}
        case table_facts.Chatted() | table_facts.EngineFailed():
            return {}
    return None


def _sitting_changes(table: Table, fact: table_facts.TableFact) -> Changes | None:
    match fact, table.sitting:
        case table_facts.Assigned(options=options, systems=systems, boards=boards) as assigned, None:
            lesson = LessonTable(assigned.lesson) if assigned.lesson else None
            return {
                "sitting": EventTable(assigned, attended=assigned.attended, lesson=lesson),
                "options": options,
                "systems": systems,
                "links": assigned.links,
                "prepared": boards[assigned.skipped :],
            }
        case table_facts.Paused() | table_facts.Resumed(), EventTable() as sitting:
            return {"sitting": replace(sitting, paused=isinstance(fact, table_facts.Paused))}
        case table_facts.TimeUp(), EventTable() as sitting:
            return {"sitting": replace(sitting, time_up=True)}
        case table_facts.Attended(present=present), EventTable() as sitting:
            return {"sitting": replace(sitting, attended=present)}
        case table_facts.Held(held=held), EventTable() as sitting:
            return {"sitting": replace(sitting, held=held)}
        case table_facts.Obeyed() as obeyed, EventTable():
            return order_changes(table, obeyed)
        case table_facts.PairBooked(side=side, pair=pair), EventTable() as sitting:
            booked = replace(sitting.changeovers[side], pair=pair)
            return {"sitting": replace(sitting, changeovers={**sitting.changeovers, side: booked})}
        case table_facts.WatchAllowed(player=watcher), EventTable() as sitting:
            return {"sitting": replace(sitting, watchers=sitting.watchers | {watcher.id})}
        case table_facts.Revealed(), EventTable() if table.board:
            return {"board": changed(table.board, sealed=False)}
    return None


def _lesson_changes(table: Table, fact: table_facts.TableFact) -> Changes | None:
    match fact, table.sitting:
        case table_facts.RulesSet(rules=rules), EventTable(lesson=LessonTable() as lesson) as sitting:
            return {"sitting": replace(sitting, lesson=replace(lesson, rules=rules))}
        case table_facts.Turned(steps=steps), EventTable(lesson=LessonTable() as lesson) as sitting:
            return {
                "sitting": replace(sitting, lesson=replace(lesson, turned=(lesson.turned + steps) % 4)),
                "seats": {seat.after(steps): player for seat, player in table.seats.items()},
                "away": {seat.after(steps): reason for seat, reason in table.away.items()},
                "board": None,
            }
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
    """The dealing if it is locked. A mere announcement binds nobody, so it is dropped and made again."""
    return dealing if dealing and dealing.lock else None


def _dealing_changes(table: Table, fact: table_facts.TableFact) -> Changes | None:
    match fact, table.dealing:
        case table_facts.Announced(set_id=set_id, invited=invited), _:
            return {
                "board": None,
                "dealing": Seeding(set_id, {seat: table.seats[seat].id for seat in invited}),
            }
        case table_facts.Dealt() as dealt, _:
            lesson = table.lesson and replace(table.lesson, deals_now=False)
            sitting = table.sitting and replace(table.sitting, changeovers={}, lesson=lesson)
            return _dealt(table, dealt) | {"sitting": sitting}
        case table_facts.Committed(seat=seat, hash=commitment), Seeding() as dealing:
            return {"dealing": dealing.with_commitment(seat, commitment)}
        case table_facts.Locked(record=record, server_seed=server_seed), Seeding() as dealing:
            return {"dealing": dealing.with_lock(record, [server_seed]), "prev_lock": sha256_hex(record.text)}
        case table_facts.Seeded(seat=seat, seed=seed), Seeding() as dealing:
            return {"dealing": dealing.with_seed(seat, seed)}
        case table_facts.Started(record=record), Seeding(lock=Lock() as locked, server_seeds=server_seeds):
            return _started(table, locked, server_seeds[table.next_board], sha256_hex(record.text))
        case table_facts.Voided(blamed=blamed), _:
            voids = after_void(table.voids_in_a_row, blamed)
            return {"dealing": None, "voids_in_a_row": voids, "tally": added(table.tally, voids=1)}
        case table_facts.Published(), _:
            return {"records_from": table.seq + 2}
    return None


def _dealt(table: Table, fact: table_facts.Dealt) -> Changes:
    start, sitting, lesson = fact.board or table.prepared[0], table.sitting, table.lesson
    game = Game.of(Board(start.number, start.dealer, start.vulnerable), start.deal, start.calls, start.cards)
    calls = tuple(
        CallView(
            seat=start.dealer.after(place),
            call=str(call),
            by_bot=place in start.meanings,
            meaning=start.meanings.get(place),
            words=None,
        )
        for place, call in enumerate(start.calls)
    )
    # A board that begins after its auction is there to be played.
    bidding_only = table.options.bidding_only and game.play is None
    board = TableBoard(
        fact.board_id,
        game,
        table.systems_in_force,
        table.seq + 1,
        sitting.assigned.lock if sitting else None,
        calls=calls,
        sealed=bool(sitting) and lesson is None,
        start=start,
        bidding_only=bidding_only,
        silent=_side_of_bots(table) if bidding_only and table.options.silent_opponents else None,
        script=Script.of(start.teaching or Teaching(), start.dealer, lesson.rules) if lesson else None,
    )
    return {
        "board": board,
        "prepared": table.prepared if fact.board else table.prepared[1:],
        "next_board": table.next_board + bool(fact.board and not start.repeats),
        "ready": frozenset(),
    }


def _side_of_bots(table: Table) -> Side | None:
    """The side that has no person, if the other has one."""
    sides = [side for side in Side if not any(map(table.person_at, side.seats))]
    return sides[0] if len(sides) == 1 else None


def _started(table: Table, lock: Lock, server_seed: str, start_hash: str) -> Changes:
    board = lock.boards[0].board
    game = Game.of(board, deal_from_seeds(server_seed, start_hash, board.number))
    dealt = board_id(lock.set_id, board.number, TABLE_NUMBER)
    return {
        "board": TableBoard(dealt, game, table.systems_in_force, table.records_from, lock.hash, server_seed),
        "dealing": None,
        "next_board": board.number + 1,
        "ready": frozenset(),
        "voids_in_a_row": {},
    }


def _board_changes(table: Table, fact: table_facts.TableFact) -> Changes | None:
    board = table.live_board
    if board is None:
        return None
    if (moved := _move_changes(board, fact)) is not None:
        return {"board": changed(board, step=board.step + 1, stall=None, **moved)}
    match fact:
        case table_facts.Alerted(position=position):
            calls = list(board.calls)
            calls[position] = calls[position].model_copy(update={"words": fact.words})
            return {"board": changed(board, calls=tuple(calls))}
        case table_facts.Ended():
            settled = {"request": None, "dispute": None, "stall": None}
            return _ended(table, changed(board, ended_at=fact.at, abandoned=fact.abandoned, **settled))
        case table_facts.BotFailed():
            return {"board": changed(board, stall=Stall(seat=fact.seat, reason=fact.reason))}
        case table_facts.TookOver():
            return {"board": changed(board, taker=table.seats[fact.seat].id, step=board.step + 1)}
    return None


def _ended(table: Table, board: TableBoard) -> Changes:
    if sitting := table.sitting:
        result = EndedBoard(board, table.finishers, table.seq + 1)
        sitting = replace(sitting, results=(*sitting.results, result))
    return {"board": board, "sitting": sitting, **with_score(table, board, table.seats)}


def _move_changes(board: TableBoard, fact: table_facts.TableFact) -> Changes | None:
    game = board.game
    match fact:
        case table_facts.Played() if game.play:
            return {"game": game.after_card(game.play.decider, fact.card)}
        case table_facts.Called(seat=seat, call=call):
            made = CallView(
                seat=seat, call=str(call), by_bot=fact.by_bot, meaning=fact.meaning, words=fact.words
            )
            return {"game": game.after_call(seat, call), "calls": (*board.calls, made)}
        case table_facts.Attempted() if board.script:
            return {"script": board.script.with_attempt(game, fact.pupil, fact.move)}
        case table_facts.Claimed() if game.play:
            return {"request": Request(fact, game.play.claim_judges(fact.seat, fact.tricks))}
        case table_facts.UndoAsked():
            return {"request": Request(fact, fact.judges)}
        case table_facts.Answered(accept=True) if board.request:
            waiting = tuple(seat for seat in board.request.waiting if seat is not fact.seat)
            return {"request": Request(board.request.asked, waiting)}
        case table_facts.Answered() if board.request:
            refused = board.claim_refused or isinstance(board.request.asked, table_facts.Claimed)
            return {"request": None, "claim_refused": refused}
        case table_facts.Withdrawn():
            return {"request": None}
        case table_facts.Disputed():
            return {"dispute": Dispute(fact.seat, fact.tricks)}
        case table_facts.AgreedToPlayOn() if board.dispute:
            return {"dispute": replace(board.dispute, agreed=board.dispute.agreed | {fact.seat})}
        case table_facts.PlayedOn():
            return {"dispute": None}
        case table_facts.ClaimAgreed():
            return {"request": None, "game": game.after_claim(Claim(fact.seat, fact.tricks))}
        case table_facts.Undone(calls_kept=calls, cards_kept=cards):
            earlier = Game.of(game.board, game.deal, game.auction.calls[:calls], game.cards[:cards])
            taker = board.taker if earlier.play else None
            kept = {
                "calls": board.calls[:calls],
                "script": board.script and board.script.back_to(calls + cards),
            }
            return {"request": None, "game": earlier, "taker": taker, **kept}
    return None

"""Decisions about the board, for people and bots alike: calls, cards, claims, undos and alerts."""

from collections.abc import Iterator
from typing import Literal

from overcall_protocol.rules import SEATS, AuctionOpenError, BoardOverError, DummyCannotActError, Game, Seat
from overcall_protocol.rules.concessions import check_concession
from overcall_protocol.wire import commands as cmd
from overcall_protocol.wire.views import OwnWords
from overcall_server.refusals import RefusedError
from overcall_server.tables.machine import table_facts
from overcall_server.tables.machine.state import Table, TableBoard


def live_board(table: Table) -> TableBoard:
    if table.board is None:
        raise RefusedError("no_board", "no board has been dealt yet")
    if table.live_board is None:
        raise BoardOverError("the board is over")
    return table.board


def move(table: Table, role: Seat, command: cmd.Move) -> Iterator[table_facts.TableFact]:
    """The facts of a move made for the seat `role`."""
    board = live_board(table)
    if command.step is not None and command.step != board.step:
        raise RefusedError("stale", "the board has moved on since you chose that")
    if board.dispute:
        raise RefusedError("disputed", "play has stopped for the director, unless all four agree to go on")
    if isinstance(command, (cmd.Answer, cmd.Withdraw)):
        yield from _settle(table, board, role, command)
    elif board.request:
        asked = "claim" if isinstance(board.request.asked, table_facts.Claimed) else "request for an undo"
        raise RefusedError("request_pending", f"{board.request.asked.seat.full_name}'s {asked} comes first")
    else:
        yield _act(table, board, role, command)


def _act(table: Table, board: TableBoard, role: Seat, command: cmd.Move) -> table_facts.TableFact:
    game = board.game
    match command:
        case cmd.MakeCall(call=call):
            game.after_call(role, call)
            return table_facts.Called(seat=role, call=call, words=_words(command))
        case cmd.PlayCard(card=card):
            game.check_card(role, card)
            assert game.play is not None
            return table_facts.Played(seat=game.play.turn, card=card)
        case cmd.MakeClaim(tricks=tricks):
            if table.has_program:
                raise RefusedError("claims_off", "a Table Manager program cannot answer a claim, so play on")
            if game.play is None:
                raise AuctionOpenError("the auction is not over yet")
            game.play.check_claim(role, tricks)
            if not game.cards:
                raise RefusedError("not_now", "a claim must wait for the opening lead")
            _check_concession(game, role, tricks)
            defends = role.side is not game.play.contract.declarer.side
            concedes = tricks == game.play.declarer_tricks + (game.play.tricks_left if defends else 0)
            return table_facts.Claimed(seat=role, tricks=tricks, concedes=concedes)
        case cmd.AskUndo():
            return _ask_undo(table, game, role)
        case _:
            if not may_take_over(table, game, role):
                raise RefusedError("not_now", "only dummy can take over, and only from a bot declarer")
            return table_facts.TookOver(seat=role)


def _check_concession(game: Game, role: Seat, tricks: int) -> None:
    """Check a concession by the cards that this role plays, so that a refusal tells nothing of the others."""
    assert game.play is not None
    seats = role.side.seats if role is game.play.contract.declarer else (role,)
    check_concession(game.play, {seat: game.deal[seat] for seat in seats}, tricks)


def may_take_over(table: Table, game: Game, role: Seat) -> bool:
    contract = game.contract
    return contract is not None and role is contract.dummy and not table.person_at(contract.declarer)


def _words(command: cmd.MakeCall | cmd.Alert) -> OwnWords | None:
    said = command.alert or command.explanation
    return OwnWords(alert=command.alert, explanation=command.explanation) if said else None


def who_may_undo(table: Table, game: Game) -> tuple[Seat, ...]:
    """The roles that have an `undo_point`."""
    if game.play and game.play.finished and not _given(table)[1]:
        declarer = game.play.contract.declarer
        defender = declarer.after()
        return declarer, defender, defender.partner
    return tuple(role for role in SEATS if undo_point(table, game, role))


def undo_point(table: Table, game: Game, role: Seat) -> tuple[int, int] | None:
    """How many calls and cards came before this role's last one, if it can be taken back."""
    point = _last_move(table, game, role)
    script = table.board.script if table.board else None
    return point if point and point >= _given(table) and not (script and script.gives(sum(point))) else None


def _given(table: Table) -> tuple[int, int]:
    """How many calls and cards the board began with, which nobody at this table made."""
    start = table.board.start if table.board else None
    return (len(start.calls), len(start.cards)) if start else (0, 0)


def _last_move(table: Table, game: Game, role: Seat) -> tuple[int, int] | None:
    calls, play = game.auction.calls, game.play
    if play:
        if role is play.contract.dummy and play.cards:
            return None
        hands = role.side.seats if role is play.contract.declarer else (role,)
        tricks = (*play.finished, play.current)
        for number in reversed(range(len(play.cards))):
            if tricks[number // 4].leader.after(number % 4) in hands:
                return len(calls), number
        if _partners_hand_was_seen(table):
            return None
    made = range((role.number - game.board.dealer.number) % 4, len(calls), 4)
    return (made[-1], 0) if made else None


def _partners_hand_was_seen(table: Table) -> bool:
    """Whether dummy has been faced, even if the lead was taken back, or has been shown declarer's cards."""
    board = live_board(table)
    return bool(board.visibility.public or board.taker)


def _ask_undo(table: Table, game: Game, role: Seat) -> table_facts.TableFact:
    if not table.options.undo:
        raise RefusedError("undo_off", "this table plays without undos")
    if table.has_program:
        raise RefusedError("undo_off", "a Table Manager program cannot take a move back")
    dummy = game.contract.dummy if game.contract and game.cards else None
    if role is dummy:
        raise DummyCannotActError("dummy cannot ask for an undo after the opening lead")
    point = undo_point(table, game, role)
    if point is None and game.play and _partners_hand_was_seen(table):
        raise RefusedError(
            "nothing_to_undo", "you have played no card, and a hand has been shown, so the auction stands"
        )
    if point is None:
        raise RefusedError("nothing_to_undo", "you have made no call or play to take back")
    judges = tuple(seat for seat in role.side.other.seats if seat is not dummy)
    return table_facts.UndoAsked(seat=role, judges=judges, calls_kept=point[0], cards_kept=point[1])


def _settle(
    table: Table, board: TableBoard, role: Seat, command: cmd.Answer | cmd.Withdraw
) -> Iterator[table_facts.TableFact]:
    request = board.request
    if request is None:
        raise RefusedError("no_request", "no claim or undo is waiting")
    asked = request.asked
    if isinstance(command, cmd.Withdraw):
        if role is not asked.seat:
            raise RefusedError("not_yours", f"only {asked.seat.full_name} can withdraw that")
        yield table_facts.Withdrawn(seat=role)
        return
    if role not in request.waiting:
        judges = " and ".join(seat.full_name for seat in request.waiting)
        raise RefusedError("not_yours", f"that is for {judges} to answer")
    if command.accept and isinstance(asked, table_facts.Claimed) and role is asked.seat.partner:
        _check_concession(board.game, role, asked.tricks)
    yield table_facts.Answered(seat=role, accept=command.accept)
    # When partner objects to a concession, there has been none, and play goes on (Law 68B2).
    opposed = not command.accept and role is not asked.seat.partner
    if opposed and isinstance(asked, table_facts.Claimed) and not _why_play_on(table):
        yield table_facts.Disputed(seat=asked.seat, tricks=asked.tricks)
    if command.accept and request.waiting == (role,):
        if isinstance(asked, table_facts.Claimed):
            yield table_facts.ClaimAgreed(seat=asked.seat, tricks=asked.tricks)
        else:
            yield table_facts.Undone(
                seat=asked.seat, calls_kept=asked.calls_kept, cards_kept=asked.cards_kept
            )


def _why_play_on(table: Table) -> Literal["no_director", "time"] | None:
    """Why a refused claim cannot wait for a ruling."""
    if table.sitting is None or not table.sitting.attended:
        return "no_director"
    return "time" if table.sitting.time_up else None


def agree_to_play_on(table: Table, seat: Seat) -> Iterator[table_facts.TableFact]:
    if live_board(table).dispute is None:
        raise RefusedError("no_request", "no claim is disputed")
    if seat in table.yet_to_agree:
        yield table_facts.AgreedToPlayOn(seat=seat)


def end_of_dispute(table: Table) -> Iterator[table_facts.TableFact]:
    """The fact, if it is due, by which a table plays on after a disputed claim (Law 68D2)."""
    if reason := _why_play_on(table):
        yield table_facts.PlayedOn(reason=reason)
    elif not table.yet_to_agree:
        yield table_facts.PlayedOn(reason="agreed")


def alert(table: Table, seat: Seat, command: cmd.Alert) -> Iterator[table_facts.TableFact]:
    calls = live_board(table).calls
    if command.position >= len(calls) or calls[command.position].seat is not seat:
        raise RefusedError("not_yours", "that is not one of your calls, or it has been taken back")
    yield table_facts.Alerted(seat=seat, position=command.position, words=_words(command))

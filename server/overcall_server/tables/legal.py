"""What a viewer may do now: the `legal` of their view."""

from overcall_protocol.rules import CALLS, PACK, Seat
from overcall_server.tables import moves, seating
from overcall_server.tables.state import Table, TableBoard

QUOTED = {thing: f'"{thing}"' for thing in (*PACK, *CALLS, *Seat)} | {None: "null"}
"""The JSON of each card, call and seat."""


def legal_json(table: Table, viewer: str, seat: Seat | None, decider: Seat | None) -> str:
    """A `Legal`. `decider` is the role that is to call or play, which is the same for every viewer."""
    board = table.live_board
    calls, cards, claim = "", "", "null"
    commands = _table_commands(table, viewer, seat, board)
    if board and seat:
        role, play = table.role_of(seat), board.game.play
        commands += _board_commands(table, board, role, decider)
        if role is decider and play:
            cards = ",".join(map(QUOTED.__getitem__, board.game.legal_cards()))
        elif role is decider:
            calls = ",".join(map(QUOTED.__getitem__, board.game.auction.legal_calls()))
        if play and play.cards and not board.request and role is not play.contract.dummy:
            claim = f"[{play.declarer_tricks},{play.declarer_tricks + play.tricks_left}]"
    seats = ",".join(map(QUOTED.__getitem__, seating.open_seats(table, viewer)))
    names = '"' + '","'.join(commands) + '"' if commands else ""
    return f'{{"calls":[{calls}],"cards":[{cards}],"claim":{claim},"seats":[{seats}],"commands":[{names}]}}'


def _table_commands(table: Table, viewer: str, seat: Seat | None, board: TableBoard | None) -> list[str]:
    commands = ["stand", "come_back" if seat in table.away else "step_away"] if seat else []
    if board:
        if table.host == viewer:
            commands.append("abandon")
    elif table.board:
        if not table.finished and viewer not in table.ready:
            commands.append("ready")
    elif table.dealing and (invited := table.dealing.invitation_of(viewer)):
        if table.dealing.owes_commitment(invited):
            commands.append("commit")
        if table.dealing.owes_seed(invited):
            commands.append("seed")
    return commands


def _board_commands(table: Table, board: TableBoard, role: Seat, decider: Seat | None) -> list[str]:
    commands = []
    if board.request:
        if role in board.request.waiting:
            commands.append("answer")
        if role is board.request.asked.seat:
            commands.append("withdraw")
        return commands
    if moves.may_undo(table, board.game, role):
        commands.append("ask_undo")
    if moves.may_take_over(table, board.game, role):
        commands.append("take_over")
    if role is decider and table.options.hints:
        commands.append("hint")
    return commands

"""What a viewer may do now: the `legal` of their view."""

from overcall_protocol.rules import CALLS, PACK, SEATS, Seat
from overcall_server.tables import moves, seating
from overcall_server.tables.state import Table, TableBoard

QUOTED = {thing: f'"{thing}"' for thing in (*PACK, *CALLS, *SEATS)} | {None: "null"}
"""The JSON of each card, call and seat."""
quoted = QUOTED.__getitem__


class Choices:
    """What is open to each role at one moment, worked out once for all the viewers."""

    __slots__ = ("_board", "_claim", "_commands", "_decider", "_dummy", "_has_room", "_moves", "_table")

    def __init__(self, table: Table) -> None:
        self._table = table
        self._board = board = table.live_board
        self._has_room = len([player for player in table.seats.values() if player.bot is None]) < 4
        self._commands = dict.fromkeys(SEATS, "")
        self._claim, self._moves = "null", ""
        self._decider: Seat | None = None
        self._dummy: Seat | None = None
        if table.sitting and table.sitting.halted:
            return
        if board and board.request:
            self._commands[board.request.asked.seat] += ',"withdraw"'
            for role in board.request.waiting:
                self._commands[role] += ',"answer"'
        elif board:
            self._note_moves(table, board)

    def _note_moves(self, table: Table, board: TableBoard) -> None:
        game, play, commands = board.game, board.game.play, self._commands
        has_program = table.has_program
        for role in moves.who_may_undo(table, game) if table.options.undo and not has_program else ():
            commands[role] += ',"ask_undo"'
        if play:
            self._decider, self._dummy = play.decider, play.contract.dummy
            self._moves = f'"calls":[],"cards":[{",".join(map(quoted, game.legal_cards()))}]'
            if play.cards and not has_program:
                self._claim = f"[{play.declarer_tricks},{play.declarer_tricks + play.tricks_left}]"
            if self._has_room and moves.may_take_over(table, game, self._dummy):
                commands[self._dummy] += ',"take_over"'
        else:
            self._decider = game.auction.turn
            self._moves = f'"calls":[{",".join(map(quoted, game.auction.legal_calls()))}],"cards":[]'
        if table.options.hints:
            commands[self._decider] += ',"hint"'

    def open_to(self, viewer: str, seat: Seat | None) -> str:
        """The `Legal` of the person with this id, who has this seat."""
        table, board = self._table, self._board
        own_moves, claim, commands = '"calls":[],"cards":[]', "null", ""
        if seat and not (table.sitting and table.sitting.time_up):
            commands = ',"come_back"' if seat in table.away else ',"step_away"'
            commands = commands if table.sitting else ',"stand"' + commands
        elif table.booked and table.booking_of(viewer):
            commands = ',"stand"'
        if board is None:
            commands += _between_boards(table, viewer)
        elif table.host == viewer:
            commands += ',"abandon"'
        if board and seat:
            role = table.role_of(seat) if board.taker else seat
            commands += self._commands[role]
            if role is self._decider:
                own_moves = self._moves
            if role is not self._dummy:
                claim = self._claim
        seats = ",".join(map(quoted, seating.open_seats(table, viewer))) if self._has_room else ""
        return f'{{{own_moves},"claim":{claim},"seats":[{seats}],"commands":[{commands[1:]}]}}'


def _between_boards(table: Table, viewer: str) -> str:
    if table.board and not table.finished and viewer not in table.ready:
        return ',"ready"'
    if table.dealing and (invited := table.dealing.invitation_of(viewer)):
        if table.dealing.owes_commitment(invited):
            return ',"commit"'
        if table.dealing.owes_seed(invited):
            return ',"seed"'
    return ""

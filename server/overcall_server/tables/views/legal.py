"""What a viewer may do now: the `legal` of their view."""

from overcall_protocol.rules import CALLS, PACK, SEATS, Seat
from overcall_server.tables.machine import lesson_table, moves, practice, seating
from overcall_server.tables.machine.state import Table, TableBoard

text_of = {thing: str(thing) for thing in (*PACK, *CALLS)}.__getitem__
"""The text of a card or a call, which is quicker to look up than to write."""


class Choices:
    """What is open to each role at one moment, worked out once for all the viewers."""

    __slots__ = ("_board", "_claim", "_commands", "_decider", "_dummy", "_has_room", "_moves", "_table")

    def __init__(self, table: Table) -> None:
        self._table = table
        self._board = board = table.live_board
        self._has_room = len([player for player in table.seats.values() if player.bot is None]) < 4
        self._commands: dict[Seat, tuple[str, ...]] = dict.fromkeys(SEATS, ())
        self._claim: tuple[int, int] | None = None
        self._moves: dict[str, list[str]] = {}
        self._decider: Seat | None = None
        self._dummy: Seat | None = None
        if table.sitting and table.sitting.halted:
            return
        if board and board.dispute:
            for seat in table.yet_to_agree:
                self._commands[table.role_of(seat)] += ("play_on",)
        elif board and board.request:
            self._commands[board.request.asked.seat] += ("withdraw",)
            for role in board.request.waiting:
                self._commands[role] += ("answer",)
        elif board:
            self._note_moves(table, board)

    def _note_moves(self, table: Table, board: TableBoard) -> None:
        game, play, commands = board.game, board.game.play, self._commands
        has_program = table.has_program
        for role in moves.who_may_undo(table, game) if table.options.undo and not has_program else ():
            commands[role] += ("ask_undo",)
        if play:
            self._decider, self._dummy = play.decider, play.contract.dummy
            self._moves = {"cards": [*map(text_of, game.legal_cards())]}
            if play.cards and not has_program:
                self._claim = play.declarer_tricks, play.declarer_tricks + play.tricks_left
            if self._has_room and moves.may_take_over(table, game, self._dummy):
                commands[self._dummy] += ("take_over",)
        else:
            self._decider = game.auction.turn
            self._moves = {"calls": [*map(text_of, game.auction.legal_calls())]}
        for role in SEATS if board.script and lesson_table.may_skip_play(table) else ():
            commands[role] += ("skip_play",)
        if table.options.hints:
            commands[self._decider] += ("hint",)

    def open_to(self, viewer: str, seat: Seat | None) -> dict[str, object]:
        """The `Legal` of the person with this id, who has this seat."""
        table, board = self._table, self._board
        commands: list[str] = []
        seats = seating.open_seats(table, viewer) if self._has_room else ()
        legal: dict[str, object] = {
            "calls": (),
            "cards": (),
            "claim": None,
            "seats": seats,
            "commands": commands,
        }
        if seat and not (table.sitting and table.sitting.time_up):
            commands += () if table.sitting else ("stand",)
            commands.append("come_back" if seat in table.away else "step_away")
        elif table.booked and table.booking_of(viewer):
            commands.append("stand")
        if board is None:
            commands += _between_boards(table, viewer)
            commands += ["deal_again"] * practice.may_deal_again(table, viewer)
        elif table.host == viewer:
            commands.append("abandon")
        if board and seat:
            role = table.role_of(seat) if board.taker else seat
            commands += self._commands[role]
            if role is self._decider:
                legal |= self._moves
            if role is not self._dummy:
                legal["claim"] = self._claim
        return legal


def _between_boards(table: Table, viewer: str) -> list[str]:
    if table.lesson and table.lesson.rules.together:
        return []
    if table.board and not table.finished and viewer not in table.ready:
        return ["ready"]
    if table.dealing and (invited := table.dealing.invitation_of(viewer)):
        if table.dealing.owes_commitment(invited):
            return ["commit"]
        if table.dealing.owes_seed(invited):
            return ["seed"]
    return []

"""The manager's half of a session with one program, from `seated` to `End of session`.

A program asks for each call and card and counts the lines that it gets, so it is told each board in order
and at its own pace, however far the table has gone meanwhile.
"""

import asyncio
from collections import Counter
from collections.abc import Callable
from typing import TypeVar

from overcall_protocol.rules import (
    PASS,
    Auction,
    Card,
    Hand,
    IllegalActionError,
    Play,
    Seat,
    Side,
    parse_call,
)
from overcall_protocol.wire import commands as cmd
from overcall_protocol.wire import table_manager as tm
from overcall_protocol.wire.views import CallView
from overcall_protocol.wire.words import SENTENCE_LIMIT, fitted
from overcall_server.gateways.table_manager.connection import Connection, DroppedError
from overcall_server.gateways.table_manager.program import FollowedBoard, Program

_Move = TypeVar("_Move", tm.Called, tm.Played)

_MOST_PASSED_OVER = 16


class Session:
    """The exchange of lines with one program. `team` is the name that it gave, and expects to hear again."""

    def __init__(self, connection: Connection, program: Program, team: str) -> None:
        self._connection, self._program, self._team = connection, program, team
        self._seat = program.seat
        self._board: FollowedBoard | None = None
        self._dummy_unseen: Seat | None = None
        self._owes_opening_lead = self._dummy_promised = False
        self._milliseconds: Counter[Side] = Counter()

    async def run(self) -> None:
        """Returns when the table has played its boards or the host sends the program away between them.

        Raises DroppedError.
        """
        program, seat, send = self._program, self._seat, self._connection.send
        send(tm.Seated(seat, self._team))
        await self._hear(tm.Ready(seat, tm.Stage.TEAMS))
        await self._until(
            lambda: program.view.finished or (program.view.seat and all(program.view.seats.values()))
        )
        send(tm.Teams(self._name_of(Side.NS), self._name_of(Side.EW)))
        await self._hear(tm.Ready(seat, tm.Stage.START))
        while board := await self._next_board():
            self._board = board
            await self._announce(tm.Signal.START_OF_BOARD)
            await self._go_through(board)
            self._milliseconds += board.milliseconds
            if program.settings.timing:
                clocks = (
                    (board.milliseconds[side] // 1000, self._milliseconds[side] // 1000) for side in Side
                )
                await self._announce(tm.Timing(*clocks))
        await self._announce(tm.Signal.END_OF_SESSION)

    def _name_of(self, side: Side) -> str:
        if side is self._seat.side:
            return self._team
        players = (self._program.view.seats[seat] for seat in side.seats)
        return " & ".join(dict.fromkeys(player.name for player in players if player))

    async def _next_board(self) -> FollowedBoard | None:
        """Wait for the next board, or None at the end. One that is abandoned unheard of is left out."""
        program = self._program

        def is_dealt() -> bool:
            return program.board is not None and program.board.view.outcome is None

        while True:
            await self._connection.until(
                lambda: (
                    program.dismissed
                    or program.view.finished
                    or is_dealt()
                    or "ready" in program.view.legal.commands
                )
            )
            if program.dismissed or program.view.finished:
                return None
            if is_dealt():
                return program.board
            await program.act(cmd.Ready())

    async def _go_through(self, board: FollowedBoard) -> None:
        """Take the program through a board. The protocol cannot abandon one, so the rest is made up."""
        seat, send, dealt = self._seat, self._connection.send, board.view
        await self._hear(tm.Ready(seat, tm.Stage.DEAL))
        send(tm.NewBoard(dealt.number, dealt.dealer, dealt.vulnerable))
        await self._hear(tm.Ready(seat, tm.Stage.CARDS))
        send(tm.Cards(seat, Hand.parse(dealt.hands[seat])))
        auction = Auction(dealt.dealer)
        while not auction.is_over:
            step = self._take_call if auction.turn is seat else self._tell_call
            auction = await step(board, auction)
        if contract := auction.contract:
            play, self._dummy_unseen = Play.of(contract), contract.dummy
            while not play.is_over:
                play = await (self._take_card if play.decider is seat else self._tell_card)(board, play)
            self._dummy_unseen = None

    async def _take_call(self, board: FollowedBoard, auction: Auction) -> Auction:
        made = await self._hear_move(tm.Called, f"{self._seat.full_name}'s call")
        try:
            after = auction.after(made.call)
        except IllegalActionError as error:
            raise self._illegal(made, str(error)) from None
        if made.seat is not self._seat:
            raise self._illegal(made, f"it called as {made.seat.full_name}")
        words = fitted(made.explanation, SENTENCE_LIMIT)
        await self._program.act(cmd.MakeCall(call=made.call, alert=made.alert, explanation=words), board)
        return after

    async def _tell_call(self, board: FollowedBoard, auction: Auction) -> Auction:
        position = len(auction.calls)
        await self._hear(tm.ReadyForCall(self._seat, auction.turn))
        await self._until(lambda: len(board.view.calls) > position or board.view.outcome)
        made = board.view.calls[position:]
        line = self._call_line(made[0]) if made else tm.Called(auction.turn, PASS)
        self._connection.send(line)
        return auction.after(line.call)

    def _call_line(self, made: CallView) -> tm.Called:
        said = made.told
        if said is None or made.seat.side is self._seat.side:
            return tm.Called(made.seat, parse_call(made.call))
        line = tm.Called(made.seat, parse_call(made.call), said.alert, said.explanation)
        return line.within(self._program.settings.alerts)

    async def _take_card(self, board: FollowedBoard, play: Play) -> Play:
        turn, dummy = play.turn, play.contract.dummy
        if not play.current.cards:
            await self._announce(tm.ToLead(None if turn is dummy else turn))
        self._owes_opening_lead = not play.cards
        made = await self._hear_move(tm.Played, f"{turn.full_name}'s card to trick {_trick(play)}")
        if (made.seat or dummy) not in (turn, self._seat):
            raise self._illegal(made, f"it played from another hand than {turn.full_name}'s")
        try:
            after = play.after(made.card, Hand.parse(board.view.hands[turn]))
        except IllegalActionError:
            # To say how would tell the others something of the hand.
            raise self._illegal(made, f"its card to trick {_trick(play)} was not legal") from None
        await self._program.act(cmd.PlayCard(card=made.card), board)
        self._owes_opening_lead = False
        if self._dummy_promised:
            await self._show_dummy()
        return after

    async def _tell_card(self, board: FollowedBoard, play: Play) -> Play:
        turn, number = play.turn, len(play.cards)
        names = (turn, None) if turn is play.contract.dummy else (turn,)
        await self._hear(*(tm.ReadyForCard(self._seat, name, _trick(play)) for name in names))
        await self._until(lambda: len(board.view.cards) > number or board.view.outcome)
        if len(board.view.cards) > number:
            card = Card.parse(board.view.cards[number])
        else:
            card = play.legal_cards(Hand.parse(board.view.hands[turn]))[-1]
        self._connection.send(tm.Played(turn, card))
        return play.after(card)

    async def _show_dummy(self) -> None:
        """Send dummy's cards once the opening lead is made, which may be the program's own to make."""
        self._dummy_promised = self._owes_opening_lead
        board, dummy = self._board, self._dummy_unseen
        if board and dummy and not self._dummy_promised:
            await self._until(lambda: dummy in board.view.hands)
            self._connection.send(tm.Cards(None, Hand.parse(board.view.hands[dummy])))
            self._dummy_unseen = None

    async def _announce(self, line: tm.Line) -> None:
        """Send a line that the program has not asked for."""
        await asyncio.sleep(self._program.settings.pause_ms / 1000)
        self._connection.send(line)

    async def _hear(self, *spellings: tm.Line) -> None:
        awaited = f'"{spellings[0]}"'
        line = await self._read(awaited, spellings)
        if line not in spellings:
            raise self._out_of_step(line, awaited)

    async def _hear_move(self, kind: type[_Move], awaited: str) -> _Move:
        line = await self._read(awaited, ())
        if not isinstance(line, kind):
            raise self._out_of_step(line, awaited)
        return line

    async def _read(self, awaited: str, wanted: tuple[tm.Line, ...]) -> tm.Line:
        """The next line that matters. The one request for dummy may come at any point in the play."""
        while True:
            try:
                async with asyncio.timeout(self._program.view.options.idle_seconds):
                    line = await self._next_line(wanted)
            except TimeoutError:
                raise DroppedError("stalled", f"the table waited too long for {awaited}") from None
            except tm.GarbledLineError:
                raise DroppedError("garbled", f"the table could not read its line for {awaited}") from None
            if line != tm.Ready(self._seat, tm.Stage.DUMMY) or not self._dummy_unseen or self._dummy_promised:
                return line
            await self._show_dummy()

    async def _next_line(self, wanted: tuple[tm.Line, ...]) -> tm.Line:
        """The next line, passing over blank ones and any repeat of `ready to start`."""
        lines = self._connection.lines
        for _ in range(_MOST_PASSED_OVER):
            await self._until(lambda: lines)
            line = tm.read_line(text) if (text := lines.popleft()) else None
            if line and (line in wanted or line != tm.Ready(self._seat, tm.Stage.START)):
                return line
        raise DroppedError("garbled", "it sent a flood of lines")

    async def _until(self, holds: Callable[[], object]) -> None:
        """Wait for a condition. A program that is sent away after a board may still hear the end of it."""
        program, board = self._program, self._board

        def is_cut_off() -> bool:
            return program.dismissed and not (board and board.view.outcome)

        await self._connection.until(lambda: is_cut_off() or holds())
        if is_cut_off():
            raise DroppedError("removed")

    def _out_of_step(self, line: tm.Line, awaited: str) -> DroppedError:
        if isinstance(line, tm.Called | tm.Played):
            return self._illegal(line, f"it moved out of turn, when the table waited for {awaited}")
        return DroppedError("garbled", f"it was out of step: the table waited for {awaited}")

    def _illegal(self, made: tm.Called | tm.Played, text: str) -> DroppedError:
        """Tell of an illegal move, and return the error that drops the program, since none tries again."""
        self._connection.send(
            tm.Signal.ILLEGAL_BID if isinstance(made, tm.Called) else tm.Signal.ILLEGAL_CARD
        )
        return DroppedError("illegal", text)


def _trick(play: Play) -> int:
    return len(play.finished) + 1

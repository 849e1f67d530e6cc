"""A bot in one seat at somebody else's Table Manager. docs/table-manager.md says what it copes with."""

import socket
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any, TypeVar

from overcall_protocol.errors import OvercallError, quoted
from overcall_protocol.rules import Auction, Hand, IllegalActionError, Play, Seat, Vulnerability
from overcall_protocol.wire import table_manager as tm
from overcall_protocol.wire.engine import Decision

Decide = Callable[[Mapping[str, Any]], Decision]
"""Takes the fields of a `DecideRequest` that the board gives."""
_Line = TypeVar("_Line", bound=tm.Line)

_CONNECT_SECONDS = 15


class ManagerError(OvercallError):
    """The manager could not be reached, refused the bot, made no sense or went away."""

    code = "manager_fault"


class _SessionOverError(Exception):
    """A manager may end the session at any moment."""


@dataclass(frozen=True, slots=True)
class FinishedBoard:
    """`play` is None for a board that was passed out."""

    number: int
    vulnerable: Vulnerability
    play: Play | None


class Manager:
    """The other end of the connection. Every method raises ManagerError."""

    def __init__(self, connection: socket.socket) -> None:
        self._connection = connection
        self._lines = connection.makefile("rb")
        self._told_to_lead = False

    def close(self) -> None:
        self._lines.close()
        self._connection.close()

    def send(self, line: tm.Line) -> None:
        try:
            self._connection.sendall(tm.write_line(line))
        except OSError:
            # What it said before it went is still to be read, and may be the end of the session.
            return

    def read_text(self, awaited: str) -> str:
        while True:
            try:
                data = self._lines.readline(tm.LONGEST_LINE + 1)
            except TimeoutError:
                raise ManagerError(f"the manager fell silent while {awaited} was due") from None
            except OSError:
                data = b""
            if not data:
                raise ManagerError(f"the manager went away while {awaited} was due")
            if len(data) > tm.LONGEST_LINE:
                raise ManagerError(f"the manager sent a line of more than {tm.LONGEST_LINE} bytes")
            if text := tm.line_text(data):
                return text

    def read(self, kind: type[_Line], awaited: str, fits: Callable[[_Line], bool] = lambda _: True) -> _Line:
        """The next line, which must be of this kind. A line of timing may come at any time, or never."""
        while True:
            text = self.read_text(awaited)
            try:
                line = tm.read_line(text)
            except tm.GarbledLineError as error:
                raise ManagerError(f"while {awaited} was due, the manager's {error}") from None
            if line is tm.Signal.END_OF_SESSION:
                raise _SessionOverError
            if line in (tm.Signal.ILLEGAL_BID, tm.Signal.ILLEGAL_CARD):
                raise ManagerError(f"the manager refused the bot's move with {quoted(text)}")
            if isinstance(line, kind) and fits(line):
                return line
            if isinstance(line, tm.ToLead):
                self._told_to_lead = True
            elif not isinstance(line, tm.Timing):
                raise ManagerError(f"the manager sent {quoted(text, 80)} while {awaited} was due")

    def wait_to_lead(self) -> None:
        """The word is not asked for, so it may have overtaken the last card."""
        if not self._told_to_lead:
            self.read(tm.ToLead, "the word to lead")
        self._told_to_lead = False


@contextmanager
def connect(host: str, port: int, timeout: float | None) -> Iterator[Manager]:
    """`timeout` is the longest wait for each line. Raises ManagerError."""
    try:
        connection = socket.create_connection((host, port), _CONNECT_SECONDS)
    except (OSError, UnicodeError) as error:
        cause = (error.strerror or "no answer") if isinstance(error, OSError) else "not a host name"
        raise ManagerError(f"cannot reach a manager at {quoted(host)} port {port}: {cause}") from None
    connection.settimeout(timeout)
    connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    # People may think for long, so by default only this finds out that the manager's machine has gone.
    connection.setsockopt(socket.SOL_SOCKET, socket.SO_KEEPALIVE, 1)
    manager = Manager(connection)
    try:
        yield manager
    finally:
        manager.close()


def take_seat(manager: Manager, team: str, seat: Seat | None) -> Seat:
    """The seat that the manager gives. Raises ManagerError."""
    manager.send(tm.Connecting(team, seat))
    text = manager.read_text("its answer to the request for a seat")
    try:
        line = tm.read_line(text)
    except tm.GarbledLineError:
        line = tm.Refusal(text)
    if not isinstance(line, tm.Seated):
        raise ManagerError(f"the manager refused the bot: {quoted(text, 300)}")
    return line.seat


def play_session(manager: Manager, seat: Seat, decide: Decide, alerts: tm.Alerts) -> Iterator[FinishedBoard]:
    """Each board as it ends, until the manager ends the session. Raises OvercallError."""
    try:
        manager.send(tm.Ready(seat, tm.Stage.TEAMS))
        manager.read(tm.Teams, "the line of teams")
        manager.send(tm.Ready(seat, tm.Stage.START))
        while True:
            manager.read(tm.Signal, "a new board or the end of the session")
            yield _Board(manager, seat, decide, alerts).play()
    except _SessionOverError:
        return
    except IllegalActionError as error:
        raise ManagerError(f"the manager passed on a move that breaks the rules: {error}") from None


class _Board:
    def __init__(self, manager: Manager, seat: Seat, decide: Decide, alerts: tm.Alerts) -> None:
        self._manager, self._seat, self._decide, self._alerts = manager, seat, decide, alerts
        manager.send(tm.Ready(seat, tm.Stage.DEAL))
        self._board = manager.read(tm.NewBoard, "the board's number")
        manager.send(tm.Ready(seat, tm.Stage.CARDS))
        hand = manager.read(tm.Cards, f"{seat.full_name}'s hand", lambda line: line.seat is seat).hand
        self._hands: dict[Seat, Hand] = {seat: hand}
        self._auction = Auction(self._board.dealer)
        self._explanations: dict[int, str] = {}

    def play(self) -> FinishedBoard:
        while not self._auction.is_over:
            self._auction = self._auction.after(self._next_call().call)
        play = Play.of(contract) if (contract := self._auction.contract) else None
        while play and not play.is_over:
            play = self._after_next_card(play)
            if len(play.cards) == 1 and self._seat is not play.contract.dummy:
                self._see_dummy(play.contract.dummy)
        return FinishedBoard(self._board.number, self._board.vulnerable, play)

    def _next_call(self) -> tm.Called:
        seat, turn = self._seat, self._auction.turn
        if turn is seat:
            decision = self._ask()
            assert decision.call is not None
            made = tm.Called(
                seat, decision.call, decision.alert, decision.explanation if decision.alert else ""
            )
            self._manager.send(made.within(self._alerts))
            return made
        self._manager.send(tm.ReadyForCall(seat, turn))
        made = self._manager.read(tm.Called, f"{turn.full_name}'s call", lambda line: line.seat is turn)
        # Some managers pass partner's alerts on too, which the bot is not entitled to.
        if turn.side is not seat.side and (made.alert or made.explanation):
            self._explanations[len(self._auction.calls)] = made.explanation
        return made

    def _after_next_card(self, play: Play) -> Play:
        manager, turn, dummy = self._manager, play.turn, play.contract.dummy
        if play.decider is self._seat:
            if not play.current.cards:
                manager.wait_to_lead()
            card = self._ask(dummy=self._hands.get(dummy), cards=play.cards).card
            assert card is not None
            manager.send(tm.Played(turn, card))
        else:
            manager.send(tm.ReadyForCard(self._seat, None if turn is dummy else turn, len(play.finished) + 1))
            awaited = f"{turn.full_name}'s card"
            card = manager.read(tm.Played, awaited, lambda line: (line.seat or dummy) is turn).card
            if any(card in hand for seat, hand in self._hands.items() if seat is not turn):
                raise ManagerError(f"the manager says that {turn.full_name} played {card}, from another hand")
        return play.after(card, self._hands.get(turn))

    def _see_dummy(self, dummy: Seat) -> None:
        self._manager.send(tm.Ready(self._seat, tm.Stage.DUMMY))
        hand = self._manager.read(tm.Cards, "dummy's hand", lambda line: line.seat in (None, dummy)).hand
        if shared := hand.cards & self._hands[self._seat].cards:
            raise ManagerError(f"the manager has dealt {max(shared)} both to dummy and to the bot")
        self._hands[dummy] = hand

    def _ask(self, **play: object) -> Decision:
        return self._decide(
            {
                "seat": self._seat,
                "dealer": self._board.dealer,
                "vulnerable": self._board.vulnerable,
                "hand": self._hands[self._seat],
                "calls": self._auction.calls,
                "alerts": self._explanations,
                **play,
            }
        )

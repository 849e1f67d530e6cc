"""The order of one connection's commands: one at a time, and one reply for each."""

import asyncio
import logging
import time
from collections import deque
from functools import partial
from typing import Protocol

from pydantic_core import to_json

from overcall_protocol.duplicate.movements import MovementError
from overcall_protocol.errors import OvercallError
from overcall_protocol.wire import commands as cmd
from overcall_protocol.wire.frames import Ok, Refusal
from overcall_protocol.wire.practice import OrderDeals
from overcall_protocol.wire.reading import AnyCommand, BadCommandError, read_command
from overcall_server.addresses import Address
from overcall_server.club.club import Club
from overcall_server.club.limits import LimitError
from overcall_server.duplicate.line_up import plan_view
from overcall_server.gateways.guest import Guest, goes_straight_to_table
from overcall_server.gateways.relay import Place, Relays
from overcall_server.nodes.errors import ElsewhereError
from overcall_server.refusals import RefusedError
from overcall_server.tables.running.runner import Outcome

_MOST_QUESTIONS = 16
# A connection may be this far ahead of its rate of commands.
_BURST_SECONDS = 10.0
_REST_SECONDS = 0.25
_CHARACTERS_IN_A_COMMAND = 4096
_COST_OF_A_QUERY = 5
# These wait for an engine, and must not hold up the moves behind them.
_QUESTIONS = (cmd.Explain, cmd.Hint, cmd.ListSystems, OrderDeals)
log = logging.getLogger(__name__)


class Line(Protocol):
    """The connection under a `CommandQueue`. Nothing here waits, or raises once the connection has gone."""

    def send(self, frame: str) -> None: ...

    def hold(self) -> None:
        """Keep back what is sent until `release`, to put it on the network in one piece."""

    def release(self) -> None: ...

    def hang_up(self) -> None:
        """Close the connection, and send nothing more on it."""

    def listen(self, wanted: bool) -> None:
        """Stop or go on reading, so that a client who sends faster than it is answered has to wait."""


class Relayed(Protocol):
    """What the server must be told that has passed a connection's commands on to this one."""

    def arrived(self, place: Place) -> None:
        """The connection has gone to a table or an event here, whose first frame is still to come."""

    def ready(self) -> None:
        """The next command may follow."""


class CommandQueue:
    """Answers one connection's commands in order. Its tasks go in `tasks`, for a stopping server to await."""

    def __init__(
        self,
        club: Club,
        address: Address,
        line: Line,
        tasks: set[asyncio.Task[None]],
        relayed: Relayed | None = None,
    ) -> None:
        self._line, self._relayed = line, relayed
        self.guest = guest = Guest(club, address, line.send, line.hang_up)
        self._relays = Relays(club.cluster, address, guest) if club.cluster and not relayed else None
        if relayed:
            guest.on_arrival = relayed.arrived
        elif self._relays:
            guest.on_arrival = self._relays.arrive
        self._address = address
        self._limits = club.limits
        self._seconds_each = 1 / club.limits.commands_per_second
        self._paid_until = 0.0
        self._database = club.database
        self._tasks = tasks
        self._inbox: deque[str | bytes] = deque()
        self._questions: list[asyncio.Task[None]] = []
        self._answering = self._ended = False

    @property
    def has_greeted(self) -> bool:
        return self.guest.has_greeted

    def hear(self, frame: str | bytes) -> None:
        if self._answering:
            self._inbox.append(frame)
            self._line.listen(False)
        elif self._relays and self._relays.places:
            # It will wait for a commit on the other server.
            self._answering = True
            self._answer(frame)
        else:
            self._answering = True
            self._database.before_commit(partial(self._answer, frame))

    def end(self) -> None:
        """Leave once the queued commands are carried out, so that no join lands after the parting."""
        self._ended = True
        if not self._answering:
            self._go_on()

    def forget_unanswered(self) -> None:
        self._inbox.clear()

    def _answer(self, frame: str | bytes) -> None:
        now, paid_until = time.monotonic(), self._paid_until
        cost = (1 + len(frame) // _CHARACTERS_IN_A_COMMAND) * self._seconds_each
        self._paid_until = (paid_until if paid_until > now else now) + cost
        too_fast = paid_until > now + _BURST_SECONDS
        try:
            command = read_command(frame)
        except Exception as error:
            command_id = error.command_id if isinstance(error, BadCommandError) else None
            if too_fast:
                self._slow_down(command_id, now)
            else:
                self._reply(self._refusal(command_id, error))
            return
        if too_fast:
            self._slow_down(command.id, now)
        elif self._relays and self._relays.forward(command, frame, self._go_on):
            pass
        elif goes_straight_to_table(command):
            self._line.hold()
            self.guest.submit(command, partial(self._acted, command))
        else:
            self._paid_until += (_COST_OF_A_QUERY - 1) * self._seconds_each
            if isinstance(command, _QUESTIONS):
                self._ask(command, frame)
            else:
                self._start(command, frame).add_done_callback(lambda _: self._go_on())

    def _slow_down(self, command_id: str | int | None, now: float) -> None:
        """Refuse a command as too fast, and read no more until the wait is over."""
        wait = self._paid_until - now - _BURST_SECONDS + _REST_SECONDS
        self._limits.breaches.note("commands_per_second", self._address)
        error = LimitError("too_fast", "commands are coming too fast; send this one again in a moment", wait)
        self._line.send(self._refusal(command_id, error))
        if self._ended:
            self._inbox.clear()
        asyncio.get_running_loop().call_later(wait, self._go_on)

    def _acted(self, command: cmd.Command, outcome: Outcome) -> None:
        if isinstance(outcome, Exception):
            self._reply(self._refusal(command.id, outcome))
        elif outcome is None:
            self._reply(Ok(id=command.id, repeat=True).model_dump_json())
        else:
            self._reply(f'{{"type":"ok","id":{to_json(command.id).decode()}}}')

    def _ask(self, command: AnyCommand, frame: str | bytes) -> None:
        self._questions = [question for question in self._questions if not question.done()]
        if len(self._questions) >= _MOST_QUESTIONS:
            message = f"{_MOST_QUESTIONS} of your questions are still waiting for an answer"
            self._limits.breaches.note("waiting_questions", self._address)
            self._reply(self._refusal(command.id, RefusedError("too_many_requests", message)))
            return
        self._questions.append(self._start(command, frame))
        # Let it read the table as it stands before the next command changes it.
        asyncio.get_running_loop().call_soon(self._go_on)

    def _start(self, command: AnyCommand, frame: str | bytes) -> asyncio.Task[None]:
        async def reply_or_pass_on() -> None:
            try:
                self._line.send((await self.guest.reply(command)).model_dump_json())
            except ElsewhereError as elsewhere:
                if self._relays is None:
                    raise
                instead = elsewhere.instead and elsewhere.instead.model_dump_json()
                await self._relays.forward_to(elsewhere.owner, instead or frame)

        async def answer() -> None:
            try:
                await reply_or_pass_on()
            except Exception as error:
                self._line.send(self._refusal(command.id, error))

        task = asyncio.create_task(answer())
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return task

    def _reply(self, frame: str) -> None:
        self._line.send(frame)
        self._line.release()
        self._go_on()

    def _go_on(self) -> None:
        if self._inbox:
            # Other connections get their turn between one command and the next.
            asyncio.get_running_loop().call_soon(self._answer, self._inbox.popleft())
            if not self._inbox:
                self._line.listen(True)
            return
        self._answering = False
        if self._ended:
            for question in self._questions:
                question.cancel()
            self.guest.depart()
            if self._relays:
                self._relays.close()
        elif self._relayed:
            self._relayed.ready()

    def _refusal(self, command_id: str | int | None, error: Exception) -> str:
        if isinstance(error, OvercallError):
            wait = error.retry_after if isinstance(error, LimitError) else None
            nearest = plan_view(error.nearest) if isinstance(error, MovementError) else None
            field = error.field if isinstance(error, BadCommandError) else None
            refusal = Refusal(
                id=command_id,
                code=error.code,
                message=str(error),
                field=field,
                retry_after=wait,
                nearest=nearest,
            )
        else:
            log.error("a command failed", exc_info=error)
            refusal = Refusal(
                id=command_id, code="server_fault", message="the server failed; its log says how"
            )
        self._limits.refusals[refusal.code] += 1
        # The message is left out, since it may name a card.
        log.debug("a command from %s was refused: %s", self._address, refusal.code)
        return refusal.model_dump_json()

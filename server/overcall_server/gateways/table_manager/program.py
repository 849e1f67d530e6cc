"""A program as its table knows it. It gets the updates that a person in its seat would, and nothing else."""

import asyncio
import secrets
import time
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import partial

from overcall_protocol.rules import Seat, Side
from overcall_protocol.wire import commands as cmd
from overcall_protocol.wire.frames import Left, Update
from overcall_protocol.wire.views import BoardView, Person, ProgramSeat, TableView
from overcall_server.store.database import StorageError
from overcall_server.tables.machine import programs, table_facts
from overcall_server.tables.machine.dealer import Dealer
from overcall_server.tables.machine.decide import decide
from overcall_server.tables.machine.state import Table, program_id
from overcall_server.tables.running.runner import Decision, TableRunner

_RETRY_SECONDS = 0.5


@dataclass(slots=True)
class FollowedBoard:
    """The last that was seen of a board. A program may still be hearing of it when the next is dealt."""

    view: BoardView
    seen_at: float = field(default_factory=time.monotonic)
    milliseconds: Counter[Side] = field(default_factory=Counter)
    """How long each side has kept the board waiting."""

    def follow(self, view: BoardView) -> None:
        now = time.monotonic()
        if self.view.turn:
            self.milliseconds[self.view.turn.side] += round((now - self.seen_at) * 1000)
        self.view, self.seen_at = view, now


class Program:
    """A program's `Watcher` of its table. It sets `stirred` at each change, and waits out any outage."""

    view: TableView
    """From when it has joined."""

    def __init__(
        self, runner: TableRunner, dealer: Dealer, seat: Seat, name: str, stirred: asyncio.Event
    ) -> None:
        self.seat, self.name = seat, name
        self.settings: ProgramSeat = runner.table.programs[seat]
        self.board: FollowedBoard | None = None
        """The latest in which it has had a hand."""
        self.dismissed = False
        self._runner, self._dealer, self._stirred = runner, dealer, stirred
        self._person = Person(id=program_id(seat), name=name)

    def show(self, update: str) -> None:
        self.view = view = Update.model_validate_json(update).view
        self.settings = view.programs.get(self.seat, self.settings)
        if view.board and self.board and view.board.id == self.board.view.id:
            self.board.follow(view.board)
        elif view.board and view.seat and not view.board.outcome:
            self.board = FollowedBoard(view.board)
        self._stirred.set()

    def dismiss(self, frame: Left) -> None:
        self.dismissed = True
        self._stirred.set()

    async def join(self) -> None:
        """Come to the table, which gives it the seat between boards. Raises OvercallError."""
        await self._runner.join(self, self._person, self._runner.table.seq)

    async def act(self, command: cmd.TableCommand, board: FollowedBoard | None = None) -> None:
        """Do this on that `board`, or else between boards. Nothing is done if the table has moved on."""

        def decision(table: Table) -> Iterable[table_facts.TableFact]:
            is_in_time = (table.live_board and table.live_board.id) == (board and board.view.id)
            return decide(table, self._person, command, self._dealer) if is_in_time else []

        await self._persist(decision)

    async def leave(self, reason: programs.Reason, text: str) -> None:
        await self._persist(partial(programs.dismiss, seat=self.seat, reason=reason, text=text))

    def part(self) -> None:
        """Stop watching. If it has not left, the table finds by itself that it has gone."""
        self._runner.part(self)

    async def _persist(self, decision: Decision) -> None:
        key = secrets.token_hex(16)
        while not self.dismissed:
            try:
                # Once it is dismissed, its id may be another program's.
                await self._runner.act(lambda table: [] if self.dismissed else decision(table), key)
            except StorageError:
                await asyncio.sleep(_RETRY_SECONDS)
            else:
                return

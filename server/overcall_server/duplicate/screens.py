"""Sending each director their screen, as an event's tables play."""

import asyncio
from collections.abc import Callable

from overcall_protocol.wire.directing_views import Screen
from overcall_server.duplicate.actor import Actor
from overcall_server.duplicate.directing.screen import table_lines, visit
from overcall_server.duplicate.state import Event
from overcall_server.tables.machine.state import Table

Send = Callable[[str], None]
"""Takes the JSON of a frame, and never waits."""

_BEAT_SECONDS = 0.5


class Screens:
    """The latest state of an event's tables, and the directors who are shown it.

    A move only leaves its table here. Screens are made on a steady beat, and sent if they have changed, so
    neither the coming of a frame nor its timing tells a director of a table that is hidden from them.
    """

    def __init__(self, event: Event, now: Callable[[], float], show: Callable[[Send, Screen], None]) -> None:
        self.tables: dict[str, Table] = {}
        self._moved_at: dict[str, float] = {}
        self._event = event
        self._now = now
        self._show = show
        self._loop = asyncio.get_running_loop()
        self._directors: dict[Send, Actor] = {}
        self._timer: asyncio.TimerHandle | None = None

    def see(self, table: Table) -> None:
        """Take in a table's state. One that is not of the latest round is ignored."""
        before = self.tables.get(table.id)
        if table is before or (table.seq < before.seq if before else table.id not in self._event.tables):
            return
        self.tables[table.id] = table
        if before is None or _moment(table) != _moment(before):
            self._moved_at[table.id] = self._now()
        self._on_the_beat()

    def show(self, event: Event, directors: dict[Send, Actor]) -> None:
        """Take in the event's state, and which of its followers direct it."""
        if event.tables is not self._event.tables:
            for gone in self.tables.keys() - set(event.tables):
                del self.tables[gone], self._moved_at[gone]
        has_screen = event.tables and not (event.solo or event.is_homework)
        self._event, self._directors = event, directors if has_screen else {}
        self._on_the_beat()

    def refresh(self, send: Send) -> None:
        """Bring one director up to date now."""
        if director := self._directors.get(send):
            tables = table_lines(self._event, director, self.tables, self._moved_at)
            self._show(send, Screen(tables=tables, visit=visit(self._event, director, self.tables)))

    def close(self) -> None:
        self._directors = {}
        if self._timer:
            self._timer.cancel()

    def _on_the_beat(self) -> None:
        if self._timer is None and self._directors:
            beat = (self._loop.time() // _BEAT_SECONDS + 1) * _BEAT_SECONDS
            self._timer = self._loop.call_at(beat, self._tell_all)

    def _tell_all(self) -> None:
        self._timer = None
        for send in list(self._directors):
            self.refresh(send)


def _moment(table: Table) -> object:
    return table.board and (table.board.id, table.board.step)

"""What a client does unasked in the event that it follows: go to its tables, and question the dealer."""

import asyncio
import logging
from collections.abc import Callable

from overcall_protocol.client.event_witness import OVER, EventWitness
from overcall_protocol.client.link import CommandRefusedError, EventLeft, Link
from overcall_protocol.client.seed_chain import WitnessContext
from overcall_protocol.client.signal import Signal
from overcall_protocol.wire.frames import EventUpdate, Left

_SHORTEST_PAUSE, _LONGEST_PAUSE = 0.1, 3.2
log = logging.getLogger("overcall")


class EventFollower:
    """Follows an event. `latest` is its last frame, and `changed` is rung when a witness has learnt more."""

    def __init__(self, link: Link, party: Callable[[], WitnessContext], changed: Signal) -> None:
        self.latest: EventUpdate | None = None
        self._link = link
        self._party = party
        self._changed = changed
        self._witnesses: dict[str, EventWitness] = {}
        self._news = Signal()
        self._joined: str | None = None
        self._events_followed = 0

    @property
    def event_id(self) -> str | None:
        return self.latest.view.id if self.latest else None

    @property
    def expects_a_table(self) -> bool:
        return self.latest is not None and self.latest.view.stage not in OVER

    def witness_of(self, event_id: str) -> EventWitness:
        if event_id not in self._witnesses:
            self._witnesses[event_id] = EventWitness(self._party(), event_id)
        return self._witnesses[event_id]

    def hear(self, news: EventUpdate | EventLeft | Left) -> None:
        match news:
            case EventUpdate():
                if news.view.id != self.event_id:
                    self._turn_away()
                self.latest = news
                self.witness_of(news.view.id).see_event(news)
            case EventLeft():
                if news.lost and self.event_id:
                    self.witness_of(self.event_id).see_loss()
                self._turn_away()
            case Left() if news.table == self._joined:
                self._joined = None
        self._news.ring()

    def _turn_away(self) -> None:
        if self.event_id and self.witness_of(self.event_id).has_finished:
            del self._witnesses[self.event_id]
        self.latest = self._joined = None
        self._events_followed += 1

    async def go_to_tables(self) -> None:
        """Join each table at which the event gives a seat, once. It runs until cancelled."""
        pause = _SHORTEST_PAUSE
        while True:
            table_id = self.latest.you.table if self.latest else None
            if table_id is None or table_id == self._joined:
                self._joined, pause = table_id, _SHORTEST_PAUSE
                await self._news.wait()
                continue
            self._joined = table_id
            try:
                await self._link.request(self._link.join_command(table_id))
            except CommandRefusedError as error:
                # Either the seat has gone meanwhile, or the server has a fault or a limit that may pass.
                self._joined = None
                if pause == _LONGEST_PAUSE / 2:
                    log.warning("Overcall: cannot join this round's table yet: %s", error)
                await asyncio.sleep(error.retry_after or pause)
                pause = min(pause * 2, _LONGEST_PAUSE)

    async def question_the_dealer(self) -> None:
        """Send the witness's commands, one at a time, and give it the answers. It runs until cancelled."""
        while True:
            witness = self.witness_of(self.event_id) if self.event_id else None
            if witness is None or (command := witness.next_command()) is None:
                await self._news.wait()
                continue
            asked_of, transcript = self._events_followed, None
            try:
                transcript = (await self._link.request(command.model_dump())).transcript
            except CommandRefusedError as error:
                if error.retry_after:
                    await asyncio.sleep(error.retry_after)
                    continue
            # A command goes to whichever event the connection follows when it arrives.
            if asked_of == self._events_followed:
                witness.see_answer(command, transcript)
                self._changed.ring()

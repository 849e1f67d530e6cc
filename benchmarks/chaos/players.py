"""A person at a table: the real client behind a cable, doing a little of everything and noting it all."""

import asyncio
import itertools
import time
from contextlib import AsyncExitStack
from functools import partial

from benchmarks.chaos.cables import AimedCable
from benchmarks.chaos.processes import until
from benchmarks.chaos.record import Alarm, Heard, PlayerRecord, Sent, pairs_of, position_of
from overcall_protocol.client import Client, CommandRefusedError, UnreachableError

# Most of the server's shortest wait, which is for a commitment.
_CUT_OFF_SECONDS = 3
_HELD_UP_SECONDS = 1


class Player(AsyncExitStack):
    """Use it with `async with`. With no `seat` it watches."""

    def __init__(self, name, seat, table, chance):
        super().__init__()
        self.record, self.seat, self.client = PlayerRecord(name), seat, None
        self._table, self._chance = table, chance
        self._cable = None
        self._numbers = itertools.count(1)
        self._seq = 0
        self._was_absent = self._returning = self._has_left = False
        self._news_at = time.monotonic()

    @property
    def is_back(self):
        """Whether its game has spoken on the connection that it has now, unless it wants no more of that."""
        return self._has_left or bool(self._cable and self._cable.has_had_news)

    async def connect(self):
        cable = AimedCable(self._table.rig.urls, self._fate, self._note_news)
        self._cable = await self.enter_async_context(cable)
        while self.client is None:
            client = Client(
                self._cable.url,
                name=self.record.name,
                keep_files=False,
                on_update=self._see,
                on_warning=self._warn,
                on_status=self._note_status,
            )
            try:
                self.client = await self.enter_async_context(client)
            except UnreachableError:
                await asyncio.sleep(0.5)
        self.callback(lambda: self.record.receipts.extend(b.receipt for b in client.boards if b.receipt))

    async def send(self, effect, command, **fields):
        """Note the command and its reply. `effect` is as `checks.effect_of` names the event."""
        self.record.sent.append(sent := Sent(effect, self._seq))
        try:
            await self.client.send(command, **fields)
        except CommandRefusedError as error:
            sent.reply = error.code
        else:
            sent.reply = "ok"
        if command != "leave":
            sent.until = self._seq
        return sent.reply == "ok"

    async def play(self):
        """Until the table has finished."""
        client = self.client
        await self.send(("chat", client.player.id, "Hello"), "chat", text="Hello")
        while not (view := client.view).finished:
            if not await self._digress(view):
                await self._take_turn(view)
            await client.wait_for(lambda now, before=view: now is not before)
        self._has_left = True
        await self.send(("left", client.player.id), "leave")

    def __str__(self):
        """Where this player stands, for a table that is stuck."""
        waiting = [sent.effect for sent in self.record.sent if sent.reply is None]
        try:
            view = self.client.view.model_dump_json() if self.client else "not connected"
        except CommandRefusedError:
            view = "not at the table"
        return f"{self.record.name}, at event {self._seq}, with no reply to {waiting}: {view}"

    async def _take_turn(self, view):
        board, legal, seat, chance = view.board, view.legal, self.seat, self._chance
        if legal.calls:
            bids = chance.random() < (0.25 if board.calls else 0.95)
            call = chance.choice(legal.calls[1:5] or ["P"]) if bids else "P"
            await self.send(("called", seat, call), "call", call=call, **self._maybe_step(board))
        elif legal.cards:
            card = chance.choice(legal.cards)
            await self.send(("played", card), "play", card=card, step=board.step)
        elif "answer" in legal.commands:
            # Partner's concession of a sure trick cannot be accepted.
            answer = partial(self.send, ("answered", seat), "answer", step=board.step)
            if not await answer(accept=chance.random() < 0.6):
                await answer(accept=False)
        elif "ready" in legal.commands:
            await self.send(("ready", self.client.player.id), "ready")

    def _maybe_step(self, board):
        """Without a step, only its id keeps a pass or an undo from acting again."""
        return {"step": board.step} if self._chance.random() < 0.3 else {}

    async def _digress(self, view):
        """Now and then do something other than move. True if that changed the table."""
        board, legal, seat, chance = view.board, view.legal, self.seat, self._chance
        if chance.random() > (0.2 if legal.calls or legal.cards else 0.02):
            return False
        words = f"{self.record.name} {next(self._numbers)}"
        own = [n for n, made in enumerate(board.calls) if made.seat == seat] if board else []
        match chance.randrange(12):
            case 0 if own:
                return await self.send(("alerted", seat, words), "alert", position=own[-1], explanation=words)
            case 1 if view.host == self.client.player.id:
                return await self.send(("configured", words), "configure", options={"title": words})
            case 2 if "ask_undo" in legal.commands:
                return await self.send(("undo_asked", seat), "ask_undo", **self._maybe_step(board))
            case 3 if legal.claim and len(board.cards) > 28:
                tricks = chance.randint(*legal.claim)
                return await self.send(("claimed", seat, tricks), "claim", tricks=tricks, step=board.step)
            case 4 if "hint" in legal.commands:
                await self.send(None, chance.choice(("hint", "explain")))
                return False
            case 5 | 6 | 7 | 8:
                return await self.send(("chat", self.client.player.id, words), "chat", text=words)
        return False

    def _see(self, update):
        view, table = update.view, self._table
        self._seq = update.seq
        self.record.heard.append(Heard(update.seq, update.snapshot, tuple(n.seq for n in update.events)))
        table.record.notices.update(map(pairs_of, update.events))
        table.see(position_of(update))
        if view.seat and view.board and not view.board.outcome:
            self.record.held.add(view.board.lock)
        if self._cable.plugged:
            # A set's wait may be nearly over if it is announced by a connection's first update, or by one
            # that a frozen server or a silent link has held up.
            is_late = self._returning or table.rig.was_partitioned(since=time.monotonic() - _HELD_UP_SECONDS)
            if not is_late and any(notice.type == "announced" for notice in update.events):
                self._was_absent = False
            self._returning = False

    def _note_news(self, *, is_first):
        """One who was kept from their game by a frozen server or a cut link has been absent too."""
        before, self._news_at = self._news_at, time.monotonic()
        if self._news_at - before > _CUT_OFF_SECONDS and self._table.rig.was_partitioned(since=before):
            self._was_absent = True
        self._returning |= is_first

    def _note_status(self, status):
        self.record.pauses += status.paused

    def _warn(self, warning):
        self.record.alarms.append(Alarm(warning.code, warning.message, self._seq, self._was_absent))

    def _fate(self, command):
        cut, cable = self._table.faults.take_cut(command), self._cable
        if cut is None:
            return None
        if cut.kind == "cut":
            self.callback(asyncio.get_running_loop().call_later(cut.delay, cable.cut).cancel)
        elif cut.kind == "absence":
            self._was_absent = True
            cable.unplug()
            self.callback(asyncio.create_task(self._stay_away(cut.events)).cancel)
        else:
            return cut.kind
        return None

    async def _stay_away(self, events):
        table, back_at = self._table, self._seq + events
        table.absent += 1
        table.absences += 1
        try:
            await until(
                lambda: table.seq >= back_at or table.is_over or table.still_for() > table.longest_wait
            )
        finally:
            table.absent -= 1
            table.moved_at = table.rig.clock()
            self._cable.plug_in()

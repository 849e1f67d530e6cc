"""The client that a bot or a script uses."""

import asyncio
import logging
import secrets
from collections import deque
from collections.abc import AsyncIterator, Callable, Coroutine
from contextlib import suppress
from pathlib import Path
from typing import Any, Literal, Self, TypeVar, get_args
from urllib.parse import quote, urlsplit

from overcall_protocol.client.director import Director
from overcall_protocol.client.event_evidence import EventEvidence
from overcall_protocol.client.event_follower import EventFollower
from overcall_protocol.client.findings import UNPROVEN, CheckedBoard, FairnessWarning
from overcall_protocol.client.link import CommandRefusedError, Link, News, UnreachableError, socket_url
from overcall_protocol.client.seed_chain import WitnessContext
from overcall_protocol.client.signal import Signal
from overcall_protocol.client.storage import Storage
from overcall_protocol.client.table_witness import TableWitness
from overcall_protocol.client.turns import OVERTAKEN, Accept, Choose, command_due
from overcall_protocol.dealing import Verdict, read_transcript
from overcall_protocol.errors import OvercallError, quoted
from overcall_protocol.folders import data_folder
from overcall_protocol.wire.directing_views import Question, Screen
from overcall_protocol.wire.event_views import EventView, OwnPlace
from overcall_protocol.wire.frames import EventUpdate, Left, Ok, Status, Update, Welcome
from overcall_protocol.wire.views import Person, TableView

Export = Literal["transcript", "pbn", "deals.pbn", "standings.csv", "results.csv", "usebio.xml"]

_T = TypeVar("_T")
_BOARDS_REMEMBERED = 1000
log = logging.getLogger("overcall")


class Client:
    """One player's connection. Use it with `async with`, which raises UnreachableError if nobody answers.

    It gives a seed for every deal, checks the dealer, keeps receipts in `folder`, goes to its tables in an
    event, and reconnects for up to `reconnect_seconds`. While the server cannot store anything, commands
    wait. A method that sends a command raises CommandRefusedError if it is refused.
    """

    def __init__(
        self,
        url: str = "http://127.0.0.1:8765",
        *,
        name: str | None = None,
        token: str | None = None,
        folder: str | Path | None = None,
        keep_files: bool = True,
        reconnect_seconds: float = 300,
        on_update: Callable[[Update], object] | None = None,
        on_warning: Callable[[FairnessWarning], object] | None = None,
        on_status: Callable[[Status], object] | None = None,
    ) -> None:
        self.boards: deque[CheckedBoard] = deque(maxlen=_BOARDS_REMEMBERED)
        self.warnings: list[FairnessWarning] = []
        self.director = Director(self)
        self._credentials = {
            key: value for key, value in (("name", name), ("token", token)) if value is not None
        }
        self._storage = Storage(Path(folder or data_folder() / "client") if keep_files else None)
        self._link = Link(socket_url(url), reconnect_seconds, self._hear)
        self._on_update = on_update
        self._on_warning = on_warning or (lambda warning: log.warning("Overcall warning: %s", warning))
        self._on_status = on_status or (lambda status: log.warning("Overcall: %s", status.message))
        self._welcome: Welcome | None = None
        self._view: TableView | None = None
        self._witnesses: dict[str, TableWitness] = {}
        self._boards_checked = 0
        self._changed = Signal()
        self._follower = EventFollower(self._link, self._party, self._changed)
        self._reader: asyncio.Task[None] | None = None
        self._errands: set[asyncio.Task[None]] = set()

    async def __aenter__(self) -> Self:
        await self._link.open(self._credentials)
        self._reader = asyncio.create_task(self._run())
        return self

    async def __aexit__(self, *_: object) -> None:
        """Disconnect. The seat is kept for whoever has the token; send `leave` first to give it up."""
        tasks = [*self._errands, *filter(None, [self._reader])]
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    @property
    def player(self) -> Person:
        return self._greeting().player

    @property
    def token(self) -> str:
        """A secret that brings this player back."""
        return self._greeting().token

    @property
    def paused(self) -> bool:
        """Whether the server has said that play is stopped until its database is back."""
        return self._link.paused

    @property
    def view(self) -> TableView:
        """The table as it stands. Raises CommandRefusedError when the client is not at one."""
        if self._view is None:
            raise CommandRefusedError("no_table", "this client is not at a table")
        return self._view

    @property
    def event(self) -> EventView:
        """The event as it stands. Raises CommandRefusedError when the client follows none."""
        return self._followed().view

    @property
    def place(self) -> OwnPlace:
        """This player's own part in `event`."""
        return self._followed().you

    @property
    def screen(self) -> Screen:
        """A director's screen of `event`."""
        return self._followed()

    async def send(self, command: str, /, **fields: Any) -> Ok:
        """Send any command of the protocol. When this returns, `view` or `event` shows what it changed."""
        return await self._while_connected(self._link.request({**fields, "type": command}))

    async def create_table(self, *, seat: str | None = None, bots: str | None = None, **fields: Any) -> str:
        """Open a table as its host, and return its id. `fields` may be `systems` and `options`."""
        await self.send("create_table", seat=seat, bots=bots, **fields)
        return self.view.id

    async def join(self, table: str, *, seat: str | None = None) -> None:
        """Go to a table, by its id or its link. With `seat`, sit there, if need be in a bot's place."""
        table_id = _id_in(table, "table")
        kept_seq = self._witness_at(table_id).last_record_seq
        await self._while_connected(self._link.request(self._link.join_command(table_id, kept_seq)))
        if (sitting := self.view.sitting) and self._follower.latest is None:
            await self.join_event(sitting.event)
        if seat is not None:
            await self.send("sit", seat=seat, replace_bot=True)

    async def wait_for(self, condition: Callable[[TableView], object]) -> TableView:
        """The view, as soon as it meets the condition. In an event it waits for a table, too."""
        while (self._view is None and self._follower.expects_a_table) or not condition(self.view):
            await self._next_change()
        return self.view

    async def play_boards(
        self, choose: Choose, *, boards: int | None = None, accept: Accept | None = None
    ) -> AsyncIterator[CheckedBoard]:
        """Play, and yield each board once it is checked, until `boards` are done or the table is.

        `choose` returns one of `view.legal.calls` or `view.legal.cards`. `accept` answers the others'
        claims and undos; without it, undos are granted and claims are played out.
        """
        first = told = self._boards_checked
        _ = self.view  # Raises at once if there is no table.
        while boards is None or told - first < boards:
            if told < self._boards_checked:
                told += 1
                yield self.boards[max(told - 1 - self._boards_checked, -len(self.boards))]
            elif self._view is None or self._view.finished:
                return
            else:
                await self._take_turn(self._view, choose, accept)

    async def create_event(self, **fields: Any) -> str:
        """Open an event as its organiser, follow it, and return its id. `fields` may be `options`."""
        await self.send("create_event", **fields)
        return self.event.id

    async def join_event(self, event: str) -> None:
        """Follow an event, by its id or its link. From now on the client goes to its tables by itself."""
        await self.send("join_event", event=_id_in(event, "event"))

    async def enter_event(self, event: str, **wishes: Any) -> None:
        """Follow an event, and ask to play. `wishes` may be `partner`, `team`, `system` and `link`."""
        await self.join_event(event)
        await self.send("enter", **wishes)

    async def wait_for_event(self, condition: Callable[[EventView], object]) -> EventView:
        """The event, as soon as it meets the condition."""
        while not condition(self.event):
            await self._next_change()
        return self.event

    async def play_event(
        self, choose: Choose, *, accept: Accept | None = None
    ) -> AsyncIterator[CheckedBoard]:
        """Play whenever the event gives a seat, and yield each such board once it is revealed and checked.

        It ends with the event, or when the client stops following it. The arguments are `play_boards`'.
        """
        event_id = self.event.id
        witness = self._follower.witness_of(event_id)
        while True:
            if witness.untold:
                yield witness.untold.popleft()
            elif witness.has_finished or self._follower.event_id != event_id:
                return
            elif self._view and self._view.id == self.place.table:
                await self._take_turn(self._view, choose, accept)
            else:
                await self._next_change()

    async def play_solo(
        self, choose: Choose, *, accept: Accept | None = None, **fields: Any
    ) -> AsyncIterator[CheckedBoard]:
        """Duplicate for one: `play_event`, in a new event where all the others are bots."""
        await self.create_event(solo=True, **fields)
        async for board in self.play_event(choose, accept=accept):
            yield board

    async def call_director(self) -> None:
        await self.send("call_director")

    async def ask(self, position: int, text: str = "") -> Question:
        """Ask an opponent privately about the call at this place. A person's `answer` comes later."""
        await self.send("ask", board=self.view.board and self.view.board.number, position=position, text=text)
        asked = (each for each in reversed(self.place.questions) if each.position == position)
        if (question := next(asked, None)) is None:
            raise CommandRefusedError("stale", "the round has ended")
        return question

    async def export_event(self, name: Export) -> bytes:
        """One of the event's files, with the boards revealed so far. Raises UnreachableError."""
        if name not in get_args(Export):
            raise OvercallError(f"an event exports {', '.join(get_args(Export))}; not {quoted(name)}")
        return await self._link.download(f"/api/events/{quote(self.event.id, safe='')}/{name}")

    async def verify_event(self) -> Verdict:
        """Download and keep the whole event's transcript, and hold it to all that this player has kept."""
        await self.wait_for_event(lambda view: self._follower.witness_of(view.id).is_up_to_date)
        witness = self._follower.witness_of(self.event.id)
        if witness.is_unproven:
            return UNPROVEN
        evidence = EventEvidence(self._party(), witness.records, self.boards)
        return await evidence.judge(read_transcript(await self.export_event("transcript")))

    async def _take_turn(self, view: TableView, choose: Choose, accept: Accept | None) -> None:
        """Do what the table waits for; or else wait for any news, unless some has come meanwhile."""
        news = self._changed.rings
        command = await command_due(view, choose, accept)
        # While `choose` thought, the board may have been finished, and the next one come to the same step.
        if command and self._view and _board_id(self._view) == _board_id(view):
            try:
                await self._while_connected(self._link.request(command))
                return
            except CommandRefusedError as error:
                if error.code == "impossible_claim":
                    # Partner has conceded a trick that this hand cannot lose, so it has to object.
                    await self._take_turn(view, choose, None)
                    return
                if error.code not in OVERTAKEN:
                    raise
        if self._changed.rings == news:
            await self._next_change()

    def _followed(self) -> EventUpdate:
        if self._follower.latest is None:
            raise CommandRefusedError("no_event", "this client is not following an event")
        return self._follower.latest

    def _greeting(self) -> Welcome:
        if self._welcome is None:
            raise UnreachableError("the client is not connected; use it with `async with`")
        return self._welcome

    async def _next_change(self) -> None:
        await self._while_connected(self._changed.wait())

    async def _while_connected(self, work: Coroutine[Any, Any, _T]) -> _T:
        """Do the work, or raise whatever ended the connection."""
        reader = self._reader
        if reader is None:
            work.close()
            raise UnreachableError("the client is not connected; use it with `async with`")
        task = asyncio.create_task(work)
        try:
            await asyncio.wait([task, reader], return_when=asyncio.FIRST_COMPLETED)
            if task.done():
                return task.result()
        finally:
            task.cancel()
        raise (not reader.cancelled() and reader.exception()) or UnreachableError("the client is closed")

    async def _run(self) -> None:
        """Read, and attend to the event, until one of them fails."""
        follower = self._follower
        try:
            async with asyncio.TaskGroup() as group:
                for work in (self._link.run, follower.go_to_tables, follower.question_the_dealer):
                    group.create_task(work())
        except ExceptionGroup as failures:
            failure = failures.exceptions[0]
            raise failure from failure.__cause__

    def _hear(self, news: News, catching_up: bool) -> None:
        match news:
            case Status():
                self._on_status(news)
            case Welcome():
                self._check_key(news)
                self._welcome = self._welcome or news
            case Update():
                self._view = news.view
                self._see(news, catching_up)
                if self._on_update:
                    self._on_update(news)
            case _:
                if isinstance(news, Left):
                    self._view = None
                self._follower.hear(news)
        self._changed.ring()

    def _check_key(self, welcome: Welcome) -> None:
        first_met = (self._welcome or welcome).public_key
        pinned, path = self._storage.pinned_key(urlsplit(self._link.url).netloc, first_met)
        if welcome.public_key != pinned:
            advice = f"; if you know why, delete {path}" if path else ""
            self._warn(
                FairnessWarning("key_changed", f"the server's key is not the one that it had before{advice}")
            )

    def _party(self) -> WitnessContext:
        welcome = self._greeting()
        return WitnessContext(
            player_id=welcome.player.id,
            public_key=welcome.public_key,
            storage=self._storage,
            fresh_seed=lambda: secrets.token_hex(32),
            warn=self._warn,
            conclude=self._conclude,
        )

    def _witness_at(self, table_id: str) -> TableWitness:
        if table_id not in self._witnesses:
            self._witnesses[table_id] = TableWitness(self._party(), table_id)
        return self._witnesses[table_id]

    def _see(self, update: Update, catching_up: bool) -> None:
        view = update.view
        if view.sitting:
            self._follower.witness_of(view.sitting.event).see_table(update, catching_up=catching_up)
            return
        for command in self._witness_at(view.id).see(update, catching_up=catching_up):
            errand = asyncio.create_task(self._contribute(command.model_dump()))
            self._errands.add(errand)
            errand.add_done_callback(self._errands.discard)

    async def _contribute(self, command: dict[str, Any]) -> None:
        # If it is refused, the lock or the void shows that, and the witness warns.
        with suppress(OvercallError):
            await self._link.request(command)

    def _warn(self, warning: FairnessWarning) -> None:
        self.warnings.append(warning)
        self._on_warning(warning)

    def _conclude(self, board: CheckedBoard) -> None:
        self.boards.append(board)
        self._boards_checked += 1


def _id_in(link: str, kind: str) -> str:
    """What follows `/table/` or `/event/` in a link. Anything else is taken for an id."""
    parts = urlsplit(link.strip()).path.strip("/").split("/")
    return parts[parts.index(kind) + 1] if kind in parts[:-1] else parts[-1]


def _board_id(view: TableView) -> str | None:
    return view.board.id if view.board else None

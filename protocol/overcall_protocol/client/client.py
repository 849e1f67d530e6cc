"""The client that a bot or a script uses."""

import asyncio
import inspect
import logging
import secrets
from collections import deque
from collections.abc import AsyncIterator, Awaitable, Callable, Coroutine
from contextlib import suppress
from pathlib import Path
from typing import Any, Self, TypeVar
from urllib.parse import urlsplit

from overcall_protocol.client.findings import CheckedBoard, FairnessWarning
from overcall_protocol.client.keeping import Keeper
from overcall_protocol.client.link import CommandRefusedError, Link, UnreachableError, socket_url
from overcall_protocol.client.witness import Witness
from overcall_protocol.errors import OvercallError
from overcall_protocol.folders import data_folder
from overcall_protocol.wire.frames import Left, Ok, Status, Update, Welcome
from overcall_protocol.wire.views import Person, TableView

_T = TypeVar("_T")
_BOARDS_REMEMBERED = 1000
# The table moved on while a command was on its way, and the next view says what to do instead.
_OVERTAKEN = ("stale", "board_over", "no_board", "not_now", "not_seated", "no_table")
log = logging.getLogger("overcall")


class Client:
    """One player's connection. Use it with `async with`, which raises UnreachableError if nobody answers.

    It gives a seed for every deal, checks the dealer, keeps receipts in `folder`, and reconnects for
    up to `reconnect_seconds`. While the server cannot store anything, commands wait. A method that sends
    a command raises CommandRefusedError if it is refused.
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
        self._credentials = {
            key: value for key, value in (("name", name), ("token", token)) if value is not None
        }
        self._keeper = Keeper(Path(folder or data_folder() / "client") if keep_files else None)
        self._link = Link(socket_url(url), reconnect_seconds, self._hear)
        self._on_update = on_update
        self._on_warning = on_warning or (lambda warning: log.warning("Overcall warning: %s", warning))
        self._on_status = on_status or (lambda status: log.warning("Overcall: %s", status.message))
        self._welcome: Welcome | None = None
        self._view: TableView | None = None
        self._witnesses: dict[str, Witness] = {}
        self._boards_checked = 0
        self._changed = asyncio.Event()
        self._reader: asyncio.Task[None] | None = None
        self._errands: set[asyncio.Task[None]] = set()

    async def __aenter__(self) -> Self:
        await self._link.open(self._credentials)
        self._reader = asyncio.create_task(self._link.run())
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

    async def send(self, command: str, /, **fields: Any) -> Ok:
        """Send any command of the protocol. When this returns, `view` shows what it changed."""
        return await self._while_connected(self._link.request({**fields, "type": command}))

    async def create_table(self, *, seat: str | None = None, bots: str | None = None, **fields: Any) -> str:
        """Open a table as its host, and return its id. `fields` may be `systems` and `options`."""
        await self.send("create_table", seat=seat, bots=bots, **fields)
        return self.view.id

    async def join(self, table: str, *, seat: str | None = None) -> None:
        """Go to a table, by its id or its link. With `seat`, sit there, if need be in a bot's place."""
        table_id = urlsplit(table).path.rstrip("/").rpartition("/")[2]
        kept_seq = self._witness_at(table_id).last_record_seq
        await self._while_connected(self._link.request(self._link.join_command(table_id, kept_seq)))
        if seat is not None:
            await self.send("sit", seat=seat, replace_bot=True)

    async def wait_for(self, condition: Callable[[TableView], object]) -> TableView:
        """The view, as soon as it meets the condition."""
        while not condition(self.view):
            await self._next_change()
        return self.view

    async def play_boards(
        self,
        choose: Callable[[TableView], str | Awaitable[str]],
        *,
        boards: int | None = None,
        accept: Callable[[TableView], bool | Awaitable[bool]] | None = None,
    ) -> AsyncIterator[CheckedBoard]:
        """Play, and yield each board once it is checked, until `boards` are done or the table is.

        `choose` returns one of `view.legal.calls` or `view.legal.cards`. `accept` answers the opponents'
        claims and undos; without it, undos are granted and claims are played out.
        """
        first = told = self._boards_checked
        view = self.view  # Raises at once if there is no table.
        while boards is None or told - first < boards:
            if told < self._boards_checked:
                told += 1
                yield self.boards[max(told - 1 - self._boards_checked, -len(self.boards))]
            elif self._view is None or self._view.finished:
                return
            elif not await self._take_turn(view := self._view, choose, accept) and self._view is view:
                await self._next_change()

    async def _take_turn(
        self,
        view: TableView,
        choose: Callable[[TableView], str | Awaitable[str]],
        accept: Callable[[TableView], bool | Awaitable[bool]] | None,
    ) -> bool:
        board, legal = view.board, view.legal
        try:
            if board and legal.calls:
                await self.send("call", call=await _result(choose(view)), step=board.step)
            elif board and legal.cards:
                await self.send("play", card=await _result(choose(view)), step=board.step)
            elif board and board.request and "answer" in legal.commands:
                agreed = await _result(accept(view)) if accept else board.request.kind == "undo"
                await self.send("answer", accept=agreed, step=board.step)
            elif "ready" in legal.commands:
                await self.send("ready")
            else:
                return False
        except CommandRefusedError as error:
            if error.code not in _OVERTAKEN:
                raise
            return False
        return True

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

    def _hear(self, frame: Welcome | Update | Left | Status, catching_up: bool) -> None:
        if isinstance(frame, Status):
            self._on_status(frame)
            return
        if isinstance(frame, Welcome):
            self._check_key(frame)
            self._welcome = self._welcome or frame
            return
        self._view = frame.view if isinstance(frame, Update) else None
        if isinstance(frame, Update):
            self._react(frame, catching_up)
            if self._on_update:
                self._on_update(frame)
        self._changed.set()
        self._changed = asyncio.Event()

    def _check_key(self, welcome: Welcome) -> None:
        first_met = (self._welcome or welcome).public_key
        pinned, path = self._keeper.pinned_key(urlsplit(self._link.url).netloc, first_met)
        if welcome.public_key != pinned:
            advice = f"; if you know why, delete {path}" if path else ""
            self._warn(
                FairnessWarning("key_changed", f"the server's key is not the one that it had before{advice}")
            )

    def _witness_at(self, table_id: str) -> Witness:
        if table_id not in self._witnesses:
            welcome = self._greeting()
            self._witnesses[table_id] = Witness(
                welcome.public_key, welcome.player.id, table_id, self._keeper, lambda: secrets.token_hex(32)
            )
        return self._witnesses[table_id]

    def _react(self, update: Update, catching_up: bool) -> None:
        reaction = self._witness_at(update.view.id).see(update, catching_up=catching_up)
        for warning in reaction.warnings:
            self._warn(warning)
        self.boards += reaction.boards
        self._boards_checked += len(reaction.boards)
        for command in reaction.commands:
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


async def _result(value: _T | Awaitable[_T]) -> _T:
    return await value if inspect.isawaitable(value) else value

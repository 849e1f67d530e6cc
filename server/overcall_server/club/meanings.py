"""What each auction's calls meant at the table, kept so that no later bot or system changes a review."""

import asyncio
import logging
from collections.abc import Sequence
from contextlib import suppress
from itertools import islice

from sqlalchemy import bindparam
from sqlmodel import select

from overcall_protocol.wire.engine import ExplainRequest, Explanations
from overcall_protocol.wire.frames import BoardMeanings
from overcall_protocol.wire.views import FinishedBoard
from overcall_server.engines.advisor import Advisor
from overcall_server.engines.process import EngineFailedError
from overcall_server.engines.shares import Lane, Share
from overcall_server.refusals import RefusedError
from overcall_server.store.committer import Write
from overcall_server.store.database import Database, StorageError
from overcall_server.store.models import MeaningsRow
from overcall_server.tables.machine import table_facts
from overcall_server.tables.machine.state import Table, TableBoard
from overcall_server.tasks import cancel

_KEPT = select(MeaningsRow.board_id, MeaningsRow.document).where(MeaningsRow.board_id == bindparam("board"))
_SHARE = Share(Lane.REVIEW, "meanings")
# A commit costs more CPU than all the rest of this work, so a busy server's auctions share one.
_SPACING_SECONDS, _MOST_AT_ONCE = 1.0, 200
_CLOSING_SECONDS = 3.0
log = logging.getLogger(__name__)


class MeaningStore:
    """Looks up and stores what each auction's calls meant, in the background so that no table waits.

    A bot's call carries its meaning, but a person's does not. Create and `close` it in one event loop.
    """

    def __init__(self, database: Database, advisor: Advisor) -> None:
        self._database, self._advisor = database, advisor
        self._keep = database.insert_or_replace(MeaningsRow)
        self._waiting: dict[str, TableBoard] = {}
        self._task: asyncio.Task[None] | None = None
        self._closing = asyncio.Event()

    def note(self, table: Table, facts: Sequence[tuple[int, table_facts.TableFact]]) -> None:
        """Queue a table's auction when it ends, and again if it ends anew after an undo."""
        board = table.board
        if board is None or not board.calls or (board.game.cards and board.step):
            return
        last = (table_facts.Called, table_facts.Dealt) if board.game.auction.is_over else table_facts.Ended
        if any(isinstance(fact, last) for _, fact in facts):
            self._waiting[board.id] = board
            if self._task is None or self._task.done():
                self._task = asyncio.create_task(self._keep_waiting())

    async def meanings_of(self, board: FinishedBoard, address: str) -> BoardMeanings:
        """A board's meanings. Raises RefusedError only if none were kept and the engines give none."""
        just_made = board.id in self._waiting
        rows = await self._database.rows(_KEPT, board=board.id)
        found = self._database.set_aside.readable("meanings", rows, Explanations.model_validate_json)
        kept = found[0] if found and not just_made else None
        calls = [made.call for made in board.calls]
        question = ExplainRequest.model_validate(
            {"dealer": board.dealer, "vulnerable": board.vulnerable, "calls": calls, "systems": board.systems}
        )
        try:
            today = await self._advisor.consult(question, Explanations, address=address)
        except RefusedError:
            if kept is None:
                raise
            return BoardMeanings(**dict(kept), changed=True)
        if kept and len(kept.meanings) == len(calls):
            return BoardMeanings(**dict(kept), changed=kept != today)
        meanings = (made.meaning or now for made, now in zip(board.calls, today.meanings, strict=False))
        return BoardMeanings(meanings=tuple(meanings), next=today.next, changed=not just_made)

    async def close(self) -> None:
        self._closing.set()
        if self._task:
            await asyncio.wait([self._task], timeout=_CLOSING_SECONDS)
            await cancel(self._task)

    async def _keep_waiting(self) -> None:
        while self._waiting:
            boards = list(islice(self._waiting.values(), _MOST_AT_ONCE))
            with suppress(StorageError):
                if self._database.available:
                    await self._store(boards)
            if len(boards) < _MOST_AT_ONCE or not self._database.available:
                if self._closing.is_set() and not self._database.available:
                    return
                with suppress(TimeoutError):
                    await asyncio.wait_for(self._closing.wait(), _SPACING_SECONDS)

    async def _store(self, boards: Sequence[TableBoard]) -> None:
        """Look up and store these boards' meanings. Raises StorageError, and then leaves them waiting."""
        rows = []
        for board in boards:
            printed, calls = board.game.board, board.game.auction.calls
            question = ExplainRequest(
                dealer=printed.dealer, vulnerable=printed.vulnerable, calls=calls, systems=board.systems
            )
            try:
                explained = await self._advisor.ask(question, Explanations, _SHARE)
            except EngineFailedError as error:
                log.warning("the meanings of an auction are not kept (%s)", error.reason)
            else:
                rows.append({"board_id": board.id, "document": explained.model_dump_json()})
        if rows:
            await self._database.commit(Write([(self._keep, rows)]))
        for board in boards:
            if self._waiting[board.id] is board:
                del self._waiting[board.id]

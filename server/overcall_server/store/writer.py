"""Gathering writes for the committer's thread. Those that come together share one wait for the disk."""

import asyncio
import logging
import threading
import time
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future
from queue import Empty, SimpleQueue
from typing import TypeVar

from overcall_server.store.committer import Committer, Write

_T = TypeVar("_T")
_Waiting = tuple[Write, Callable[[bool], None]]

# A commit costs more CPU than a move does, so while a crowd of tables is playing, a commit waits until
# it is full or some time has passed since the last. A few tables would gain nothing by waiting.
_CROWD = 8
_FULL_COMMIT = 12
_SPACING_SECONDS = 0.04
log = logging.getLogger(__name__)


class Writer:
    """Batches writes for the committer's thread. Create it in its event loop, and `close` it there."""

    def __init__(self, committer: Committer) -> None:
        self._committer = committer
        self._loop = asyncio.get_running_loop()
        self._waiting: list[_Waiting] = []
        self._deferred: list[Callable[[], None]] = []
        self._latest_tables: deque[str] = deque(maxlen=2 * _CROWD)
        self._committing = False
        self._timer: asyncio.TimerHandle | None = None
        self._last_began = 0.0
        self._groups: SimpleQueue[list[_Waiting] | Callable[[], None] | None] = SimpleQueue()
        self._thread = threading.Thread(target=self._write_until_closed, name="writer", daemon=True)
        self._thread.start()

    def submit(self, write: Write, done: Callable[[bool], None]) -> None:
        self._waiting.append((write, done))
        if write.appends:
            self._latest_tables.append(write.appends[0].owner)
        if not self._committing:
            self._plan_commit()

    def before_commit(self, work: Callable[[], None]) -> None:
        if self._committing or not self._should_wait():
            work()
        else:
            self._deferred.append(work)
            self._plan_commit()

    def stop_for(self, damage: Exception) -> None:
        self._groups.put(lambda: self._committer.stop_for(damage))

    def run(self, job: Callable[[], _T]) -> asyncio.Future[_T]:
        """Queue a job for the committer's thread, between two commits. It is done even if nobody waits."""
        outcome: Future[_T] = Future()
        outcome.set_running_or_notify_cancel()

        def do() -> None:
            try:
                outcome.set_result(job())
            except Exception as error:
                outcome.set_exception(error)

        self._groups.put(do)
        return asyncio.wrap_future(outcome)

    async def close(self) -> None:
        self._hand_over()
        self._groups.put(None)
        await asyncio.to_thread(self._thread.join)

    def _should_wait(self) -> bool:
        if len(self._waiting) + len(self._deferred) >= _FULL_COMMIT:
            return False
        return self._timer is not None or (
            self._loop.time() < self._last_began + _SPACING_SECONDS
            and len(set(self._latest_tables)) >= _CROWD
        )

    def _plan_commit(self) -> None:
        if not self._should_wait():
            self._hand_over()
        elif self._timer is None:
            self._timer = self._loop.call_at(self._last_began + _SPACING_SECONDS, self._hand_over)

    def _hand_over(self) -> None:
        if self._timer:
            self._timer.cancel()
            self._timer = None
        self._committing, deferred, self._deferred = True, self._deferred, []
        for work in deferred:
            try:
                work()
            except Exception:
                log.exception("a command failed before its write")
        if not self._waiting:
            self._committing = False
            return
        if self._committer.available:
            self._groups.put(self._waiting)
        else:
            # The thread may be waiting for the database, and a refusal should not wait with it.
            self._loop.call_soon(self._tell, [(done, False) for _, done in self._waiting])
        self._waiting, self._last_began = [], self._loop.time()

    def _tell(self, results: list[tuple[Callable[[bool], None], bool]]) -> None:
        self._committing = False
        if self._waiting:
            self._plan_commit()
        for done, confirmed in results:
            if not confirmed:
                self._committer.counts.failures += 1
            try:
                done(confirmed)
            except Exception:
                log.exception("a table failed after its write")

    def _write_until_closed(self) -> None:
        committer, heard_at = self._committer, time.monotonic()
        while True:
            rest = committer.rest_seconds
            # A job may never reach the database, so it does not put off the next look at that.
            wait = None if rest is None else heard_at + rest - time.monotonic()
            try:
                group = self._groups.get(timeout=wait) if wait is None or wait > 0 else []
            except Empty:
                group = []
            if group is None:
                return
            if callable(group):
                group()
                continue
            if not group:
                committer.watch()
                heard_at = time.monotonic()
                continue
            confirmed = committer.commit([write for write, _ in group])
            heard_at = time.monotonic()
            results = [(done, made) for (_, done), made in zip(group, confirmed, strict=True)]
            self._loop.call_soon_threadsafe(self._tell, results)

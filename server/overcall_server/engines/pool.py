"""This machine's engine processes, and any workers' slots, behind one queue."""

import asyncio
import logging
import time
from collections import Counter
from collections.abc import Awaitable, Callable, Coroutine, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, TypeVar

from overcall_protocol.errors import OvercallError, quoted
from overcall_server.engines.effort import Move, Pacer
from overcall_server.engines.process import OWN_PROBE, EngineFailedError, EngineProcess, EngineRefusedError
from overcall_server.engines.remote_workers import RemoteWorker, RemoteWorkers
from overcall_server.engines.shares import FairQueue, Lane, Share
from overcall_server.tasks import cancel

_T = TypeVar("_T")

_WORKER_TRIES = 2
# How long after a move for a table with people a slot is still kept free for the next.
_RESERVE_SECONDS = 30.0
log = logging.getLogger(__name__)


@dataclass(eq=False)
class _Job:
    request: Mapping[str, Any]
    seconds: float
    share: Share
    read: Callable[[dict[str, Any]], Any]
    answer: asyncio.Future[Any]
    move: Move | None
    workers_tried: list[RemoteWorker] = field(default_factory=list)
    local_tries: int = 0
    local_only: bool = False

    @property
    def is_brief(self) -> bool:
        """Whether it is a `fast` bot's move, which keeps nobody waiting for long enough to notice."""
        return self.move is not None and self.request["level"] == "fast"


class EnginePool:
    """Queues jobs for local engines and remote workers. Create it in its event loop, and `close` it there.

    A job goes to a worker's free slot before a local engine. Without `overflow`, a local engine takes
    only what workers have failed at, as long as there are any. A job gets so many `tries` at the local
    engines, which the log calls by the `title`.
    """

    def __init__(
        self,
        command: Sequence[str],
        size: int,
        remote_workers: RemoteWorkers | None = None,
        *,
        overflow: bool = True,
        title: str = "an engine",
        probe: Mapping[str, Any] = OWN_PROBE,
        tries: int = 2,
    ) -> None:
        self.size = size
        self.remote_workers = remote_workers
        self.running: Counter[Lane] = Counter()
        self.outcomes: Counter[tuple[str, str]] = Counter()
        """Tries, by place (`local` or `worker`) and by `answered` or the reason for failing."""
        self.pacer = Pacer()
        self._overflow, self._title, self._tries = overflow, title, tries
        self._queue: FairQueue[_Job] = FairQueue()
        self._retries: list[_Job] = []
        self._engines = [EngineProcess(command, probe, title) for _ in range(size)]
        self._idle: list[EngineProcess] = []
        # A quiet server starts no more than it needs.
        self._unstarted = self._engines[1:]
        self._starting = 1
        self._tasks: set[asyncio.Task[Any]] = set()
        self._reserved_until = 0.0
        self._closed = False
        if remote_workers:
            remote_workers.on_change = self._dispatch
        self._warming = self._spawn(self._warm(self._engines[0]))

    @property
    def waiting(self) -> dict[Lane, int]:
        again = Counter(job.share.lane for job in self._retries)
        return {lane: self._queue.length(lane) + again[lane] for lane in Lane}

    async def require_started(self) -> None:
        """Wait for the first engine. Raises OvercallError, with its own words, if it cannot play."""
        if failure := await self._warming:
            raise OvercallError(f"the bots cannot play: {failure}")

    async def ask(
        self,
        request: Mapping[str, Any],
        seconds: float,
        share: Share,
        read: Callable[[dict[str, Any]], _T],
        move: Move | None = None,
    ) -> _T:
        """What `read` makes of the answer of an engine that was given `seconds` to think.

        `read` rejects an answer by raising EngineFailedError. The last such error is raised here, after
        up to two workers and the local tries have failed, or once a local engine has refused.
        If the request is for a `move`, its deadline and effort are cut to fit the wait and the queue.
        """
        answer: asyncio.Future[_T] = asyncio.get_running_loop().create_future()
        job = _Job(request, seconds, share, read, answer, move)
        if share.lane is Lane.PLAY:
            self._reserved_until = time.monotonic() + _RESERVE_SECONDS
        self._queue.put(share, job)
        self._dispatch()
        try:
            return await answer
        except asyncio.CancelledError:
            self._queue.discard(job.share, job)
            raise

    def reconsider(self) -> None:
        """Put each move that is waiting into the lane where it now belongs."""
        for job in [job for lane in Lane for job in self._queue.jobs(lane)]:
            if job.move and (share := job.move.share()) != job.share:
                self._queue.discard(job.share, job)
                job.share = share
                self._queue.put(share, job)
        self._dispatch()

    async def close(self) -> None:
        self._closed = True
        await cancel(*self._tasks)
        await asyncio.gather(*(engine.stop() for engine in self._engines))

    def _spawn(self, work: Coroutine[Any, Any, _T]) -> asyncio.Task[_T]:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return task

    async def _warm(self, engine: EngineProcess) -> EngineFailedError | None:
        failure = None
        try:
            await engine.start()
        except EngineFailedError as error:
            log.warning("%s did not start: %s", self._title, error)
            failure = error
        self._starting -= 1
        self._idle.append(engine)
        self._dispatch()
        return failure

    def _dispatch(self) -> None:
        if self._closed:
            return
        # These have had their wait already.
        self._retries = [job for job in self._retries if not job.answer.done() and not self._start(job)]
        while self._free_slots() and (job := self._queue.take(self._is_open)):
            self._start(job)
        # No job is tied to an engine that is starting, since another is likely to be free sooner.
        while self._unstarted and self._starting < self._wanting_local_engines():
            self._starting += 1
            self._spawn(self._warm(self._unstarted.pop()))

    def _wanting_local_engines(self) -> int:
        return len(self._retries) + self._works_locally * sum(map(self._queue.length, Lane))

    @property
    def _works_locally(self) -> bool:
        return self._overflow or self.remote_workers is None or not self.remote_workers.workers

    def _free_slots(self) -> int:
        remote = self.remote_workers.free_slots if self.remote_workers else 0
        return remote + self._works_locally * len(self._idle)

    def _slots(self) -> int:
        """Those that work for this server or could, which leaves out what workers do for others."""
        coming = self._works_locally * (len(self._unstarted) + self._starting)
        return self.running.total() + self._free_slots() + coming

    def _is_open(self, lane: Lane) -> bool:
        """Whether a lane may start a job. Work that can wait leaves the last slot to people who are playing.

        That is because a job cannot be interrupted. Such work may always have one, or it would never be done,
        and brief jobs may have any.
        """
        if not lane.can_wait or time.monotonic() > self._reserved_until or self._free_slots() > 1:
            return True
        has_none = not any(count for running, count in self.running.items() if running.can_wait)
        return has_none or all(job.is_brief for job in self._queue.jobs(lane))

    def _start(self, job: _Job) -> bool:
        """Start the job, or return False if no slot is free that it may use."""
        first, request = not (job.workers_tried or job.local_tries), job.request
        if job.move:
            rivals = self._queue.rivals(job.share)
            request = self.pacer.paced(request, job.move, job.share.lane, rivals, self._slots())
        if (
            self.remote_workers
            and not job.local_only
            and (worker := self.remote_workers.freest(job.workers_tried))
        ):
            job.workers_tried.append(worker)
            job.local_only = len(job.workers_tried) >= _WORKER_TRIES
            self._spawn(self._run(job, request, worker, worker.ask(request, job.seconds), first=first))
        elif self._idle:
            job.local_tries, job.local_only = job.local_tries + 1, True
            self._spawn(self._run(job, request, self._idle.pop(), None, first=first))
        else:
            return False
        self.running[job.share.lane] += 1
        return True

    async def _run(
        self,
        job: _Job,
        request: Mapping[str, Any],
        place: RemoteWorker | EngineProcess,
        reply: Awaitable[dict[str, Any]] | None,
        *,
        first: bool,
    ) -> None:
        began, outcome = time.monotonic(), "answered"
        try:
            result = job.read(await (reply or place.ask(request, job.seconds)))
        except Exception as error:
            outcome = error.reason if isinstance(error, EngineFailedError) else "fault"
            if isinstance(error, EngineFailedError) and self._is_worth_another_try(job, place, error):
                self._retries.append(job)
            elif not job.answer.done():
                job.answer.set_exception(error)
        else:
            if not job.answer.done():
                job.answer.set_result(result)
                if job.move and result is not None:
                    self.pacer.note_answer(request, job.move, job.share.lane)
        if isinstance(place, EngineProcess):
            self._idle.append(place)
        elif outcome not in ("refused", "busy"):
            place.judge(failed=outcome != "answered")
        self.outcomes["local" if isinstance(place, EngineProcess) else "worker", outcome] += 1
        self.running[job.share.lane] -= 1
        (self._queue.settle if first else self._queue.charge)(job.share, time.monotonic() - began)
        self._dispatch()

    def _is_worth_another_try(
        self, job: _Job, place: RemoteWorker | EngineProcess, error: EngineFailedError
    ) -> bool:
        """Log a failure, without the engine's words, which may name a card, and say whether to retry."""
        if isinstance(place, EngineProcess):
            if isinstance(error, EngineRefusedError):
                if error.code == "internal_error":
                    log.warning(
                        "%s met a fault of its own; the setting log_engine_output shows it", self._title
                    )
                return False
            log.warning("%s failed: %s", self._title, error)
            return job.local_tries < self._tries
        if isinstance(error, EngineRefusedError):
            # A worker may lack a system that the operator has loaded here.
            place.complain(
                f"refuses some jobs ({quoted(error.code)}), which the server's own engines then take"
            )
            job.local_only = True
        else:
            log.warning("a job is tried again after %s: %s", place, error)
        return True

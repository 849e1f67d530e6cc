"""A few engine processes behind one queue."""

import asyncio
import logging
import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from overcall_server.engines.process import EngineFailedError, EngineProcess

log = logging.getLogger(__name__)


@dataclass(order=True)
class _Job:
    due: float
    request: Mapping[str, Any] = field(compare=False)
    seconds: float = field(compare=False)
    answer: asyncio.Future[dict[str, Any]] = field(compare=False)


class EnginePool:
    """Create it in the event loop that will use it, and `close` it there."""

    def __init__(self, command: Sequence[str], size: int) -> None:
        self._jobs: asyncio.PriorityQueue[_Job] = asyncio.PriorityQueue()
        self._workers = [
            asyncio.create_task(self._work(EngineProcess(command), warm=number == 0))
            for number in range(size)
        ]

    async def ask(self, request: Mapping[str, Any], seconds: float, yields: float = 0) -> dict[str, Any]:
        """An engine's answer, given `seconds` to think. Raises EngineFailedError if two tries fail.

        The job lets others that arrive within `yields` seconds go first, so none waits for ever.
        """
        due = time.monotonic() + yields
        try:
            return await self._queue(due, request, seconds)
        except EngineFailedError:
            return await self._queue(due, request, seconds)

    def _queue(
        self, due: float, request: Mapping[str, Any], seconds: float
    ) -> asyncio.Future[dict[str, Any]]:
        job = _Job(due, request, seconds, asyncio.get_running_loop().create_future())
        self._jobs.put_nowait(job)
        return job.answer

    async def close(self) -> None:
        for worker in self._workers:
            worker.cancel()
        await asyncio.gather(*self._workers, return_exceptions=True)

    async def _work(self, engine: EngineProcess, *, warm: bool) -> None:
        try:
            if warm:
                try:
                    await engine.start()
                except EngineFailedError as error:
                    log.warning("an engine did not start: %s", error)
            while True:
                await self._serve(engine, await self._jobs.get())
        finally:
            await engine.stop()

    async def _serve(self, engine: EngineProcess, job: _Job) -> None:
        if job.answer.cancelled():
            return
        try:
            answer = await engine.ask(job.request, job.seconds)
        except EngineFailedError as error:
            log.warning("an engine failed, and will be started again: %s", error)
            if not job.answer.cancelled():
                job.answer.set_exception(error)
        else:
            if not job.answer.cancelled():
                job.answer.set_result(answer)

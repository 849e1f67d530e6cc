"""The clocks of one table: each duty is done when its time comes, and again until it is no longer due."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from functools import partial

from overcall_protocol.errors import OvercallError
from overcall_server.alarms import Alarms, Timer
from overcall_server.store.database import StorageError
from overcall_server.tables.machine.duties import Duty, Task

_FIRST_RETRY_SECONDS, _LONGEST_RETRY_SECONDS = 1.0, 10.0
log = logging.getLogger(__name__)


class Clocks:
    """The timers of a table's duties. `do` gets a duty and its due time; a bot's comes early, to think."""

    def __init__(self, table_id: str, do: Callable[[Duty, float], Awaitable[None]], alarms: Alarms) -> None:
        self._table_id = table_id
        self._do = do
        self._alarms = alarms
        self._loop = asyncio.get_running_loop()
        self._running: dict[Duty, Timer | asyncio.Task[None]] = {}

    def __bool__(self) -> bool:
        return bool(self._running)

    def set(self, due: set[Duty]) -> None:
        """Start the clocks of these duties, unless they are running, and stop all others."""
        running = self._running
        for duty in running.keys() - due:
            running.pop(duty).cancel()
        for duty in due.difference(running):
            due_at = self._loop.time() + duty.delay
            if duty.task is Task.STAND_IN:
                # Nearly every move stops one of these and starts another, and none needs to be punctual.
                running[duty] = self._alarms.call_at(due_at, partial(self._begin, duty, due_at))
            elif duty.task is Task.BOT_MOVE:
                self._begin(duty, due_at)
            else:
                running[duty] = self._loop.call_at(due_at, self._begin, duty, due_at)

    async def stop(self) -> None:
        tasks = [clock for clock in self._running.values() if isinstance(clock, asyncio.Task)]
        self.set(set())
        await asyncio.gather(*tasks, return_exceptions=True)

    def _begin(self, duty: Duty, due_at: float) -> None:
        self._running[duty] = self._loop.create_task(self._persist(duty, due_at))

    async def _persist(self, duty: Duty, due_at: float) -> None:
        rest = _FIRST_RETRY_SECONDS
        while True:
            try:
                await self._do(duty, due_at)
            except OvercallError as error:
                if not isinstance(error, StorageError):
                    log.error("table %s could not %s: %s", self._table_id[:4], duty.task.name, error.code)
            except Exception:
                log.exception("table %s could not %s", self._table_id[:4], duty.task.name)
            # A duty that was done is no longer due, and this task has been cancelled.
            await asyncio.sleep(rest)
            rest = min(2 * rest, _LONGEST_RETRY_SECONDS)

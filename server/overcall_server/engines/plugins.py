"""Other people's engines, which the operator plugs in by name. A table never counts on one."""

import asyncio
import json
import logging
import time
from collections import Counter
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping, Sequence
from contextlib import asynccontextmanager
from typing import Any, TypeVar

from overcall_protocol.errors import OvercallError, quoted
from overcall_protocol.rules import Hand, Seat
from overcall_protocol.wire.engine import DecideRequest
from overcall_protocol.wire.words import SENTENCE_LIMIT, fitted
from overcall_server.engines.pool import EnginePool
from overcall_server.engines.process import (
    EngineFailedError,
    EngineProcess,
    GarbledAnswerError,
    require_program,
)
from overcall_server.engines.shares import Share
from overcall_server.logs import ENGINE_OUTPUT
from overcall_server.tasks import cancel

_T = TypeVar("_T")

# An outside engine is promised that it gets no other kind of request, even to see that it has started.
_PROBE = DecideRequest(
    seat=Seat.NORTH, hand=Hand.parse("AK2.KQJ53.T984.2"), level="fast", deadline_ms=1000
).model_dump(mode="json")
# After either of these the engine is still reading, and the next question will not have to wait for it.
_HARMLESS = ("illegal", "refused")
_FIRST_REST_SECONDS, _LONGEST_REST_SECONDS = 0.5, 30.0
log = logging.getLogger(__name__)


async def require_answer(name: str, command: Sequence[str]) -> None:
    """Start the engine, put one request to it, and end it. Raises OvercallError if it gives no answer."""
    title = f"the engine {name}"
    require_program(command, title)
    log.info("waiting for %s to answer its first request", title)
    engine = EngineProcess(command, _PROBE, title)
    try:
        await engine.start()
    except GarbledAnswerError as error:
        raise OvercallError(f"{title} did not start: {error}: {quoted(error.line, 200)}") from None
    except EngineFailedError as error:
        advice = "; an engine must flush its output after each line" if error.reason == "timeout" else ""
        raise OvercallError(f"{title} did not start: {error}{advice}") from None
    finally:
        await engine.stop()


class Plugin:
    """An outside engine, with local processes of its own so that it holds up no other kind of bot.

    Once it has hung, died or talked rubbish it is benched: `ask` fails at once, and now and then the
    question is put to it all the same, with nobody waiting. The first good answer brings it back.
    """

    def __init__(self, name: str, command: Sequence[str], processes: int) -> None:
        self.name = name
        self.outcomes: Counter[str] = Counter()
        """Questions, by `answered` or the reason for failing."""
        self._pool = EnginePool(command, processes, title=f"the engine {name}", probe=_PROBE, tries=1)
        self._waits: dict[asyncio.Timeout, float] = {}
        self._benched_for: str | None = None
        self._trial: asyncio.Task[None] | None = None
        self._rest, self._rests_until = _FIRST_REST_SECONDS, 0.0

    async def ask(
        self, request: Mapping[str, Any], seconds: float, share: Share, read: Callable[[dict[str, Any]], _T]
    ) -> _T:
        """As `EnginePool.ask`, with one try. It waits for a process only while others are being answered."""

        def judge(reply: dict[str, Any]) -> _T:
            try:
                return read(_tidied(reply))
            except EngineFailedError:
                sent = json.dumps({**request, "id": reply["id"]})
                ENGINE_OUTPUT.warning("the engine %s answered %s to %s", self.name, json.dumps(reply), sent)
                raise

        async def put() -> _T:
            return await self._pool.ask(request, seconds, share, judge)

        if reason := self._benched_for:
            if time.monotonic() >= self._rests_until and (self._trial is None or self._trial.done()):
                self._trial = asyncio.create_task(self._try_out(put))
            self.outcomes["benched"] += 1
            raise EngineFailedError(reason, "it has yet to answer again")
        try:
            async with self._while_answering(seconds):
                answer = await put()
        except TimeoutError:
            failure = EngineFailedError("timeout", f"no answer in {seconds:g} s")
        except EngineFailedError as error:
            failure = error
        else:
            self.outcomes["answered"] += 1
            return answer
        self.outcomes[failure.reason] += 1
        if failure.reason == "refused":
            log.warning("the engine %s answered with an error", self.name)
        if failure.reason not in _HARMLESS and self._benched_for is None:
            log.warning("the engine %s is benched until it answers again: %s", self.name, failure)
            self._benched_for = failure.reason
        if self.outcomes[failure.reason] == 1 and not ENGINE_OUTPUT.isEnabledFor(logging.WARNING):
            log.warning("to see what the engine %s wrote, start with --set log_engine_output=true", self.name)
        raise failure

    async def close(self) -> None:
        if self._trial:
            await cancel(self._trial)
        await self._pool.close()

    @asynccontextmanager
    async def _while_answering(self, seconds: float) -> AsyncIterator[None]:
        """Raise TimeoutError after so long with no answer to anybody. A queue is not the engine's fault."""
        async with asyncio.timeout(seconds) as wait:
            self._waits[wait] = seconds
            try:
                yield
            finally:
                del self._waits[wait]
        now = asyncio.get_running_loop().time()
        for other, allowed in self._waits.items():
            if not other.expired():
                other.reschedule(now + allowed)

    async def _try_out(self, put: Callable[[], Awaitable[object]]) -> None:
        try:
            await put()
        except EngineFailedError as error:
            if error.reason not in _HARMLESS:
                self._rests_until = time.monotonic() + self._rest
                self._rest = min(2 * self._rest, _LONGEST_REST_SECONDS)
                return
        log.warning("the engine %s answers again", self.name)
        self._benched_for, self._rest = None, _FIRST_REST_SECONDS


def _tidied(reply: dict[str, Any]) -> dict[str, Any]:
    """The reply without nulls, which many languages write for no value, and its explanation cut to fit."""
    fields = {name: value for name, value in reply.items() if value is not None}
    if isinstance(fields.get("explanation"), str):
        fields["explanation"] = fitted(fields["explanation"], SENTENCE_LIMIT)
    return fields

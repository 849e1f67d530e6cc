"""Typed questions for the engines, and their typed answers."""

from collections.abc import Awaitable, Callable, Sequence
from typing import Any, TypeVar

from pydantic import ValidationError

from overcall_protocol.wire import engine as wire
from overcall_protocol.wire.notation import Message
from overcall_server.engines.pool import EnginePool
from overcall_server.engines.process import EngineFailedError
from overcall_server.refusals import RefusedError

_Answer = TypeVar("_Answer", bound=Message)

# How long work that nobody at a table is waiting for lets other work go first.
BACKGROUND_YIELDS = 5.0
_UNHURRIED_SECONDS = 30.0


class EngineRefusedError(EngineFailedError):
    """The engine answered with an error."""

    def __init__(self, error: wire.EngineError) -> None:
        super().__init__("refused", error.message)
        self.code = error.code


class Advisor:
    """Looking up a meaning takes a moment and finding a card takes seconds, so each has its own pool."""

    def __init__(
        self,
        command: Sequence[str],
        size: int,
        grace_seconds: float,
        system_text: Callable[[str], Awaitable[str | None]],
    ) -> None:
        self._thinkers = EnginePool(command, size)
        self._clerk = EnginePool(command, 1)
        self._grace_seconds = grace_seconds
        self._system_text = system_text

    async def ask(self, request: wire.Request, answer: type[_Answer], *, background: bool = False) -> _Answer:
        """Raises EngineFailedError, or EngineRefusedError for an answer that is an error."""
        slow = isinstance(request, wire.DecideRequest | wire.ClaimRequest | wire.AnalyseRequest)
        pool, yields = self._thinkers if slow else self._clerk, BACKGROUND_YIELDS if background else 0
        seconds = _UNHURRIED_SECONDS
        if request.deadline_ms is not None:
            seconds = request.deadline_ms / 1000 + self._grace_seconds
        fields = request.model_dump(mode="json")
        reply = await pool.ask(fields, seconds, yields)
        if isinstance(request, wire.AuctionRequest) and _lacks_system(reply):
            names = {request.systems.ns, request.systems.ew}
            texts = {name: text for name in names if (text := await self._system_text(name))}
            reply = await pool.ask(fields | {"system_texts": texts}, seconds + _UNHURRIED_SECONDS)
        try:
            if reply.get("error") is not None:
                raise EngineRefusedError(wire.EngineError.model_validate(reply["error"]))
            return answer.model_validate(reply)
        except ValidationError:
            raise EngineFailedError("garbled", "the answer does not keep to the engine contract") from None

    async def consult(
        self, request: wire.Request, answer: type[_Answer], *, background: bool = False
    ) -> _Answer:
        """As `ask`, on behalf of a person: a failure is a RefusedError that can be passed on to them."""
        try:
            return await self.ask(request, answer, background=background)
        except EngineFailedError as error:
            if isinstance(error, EngineRefusedError) and error.code == "bad_system":
                raise RefusedError("bad_system", str(error)) from None
            raise RefusedError("engine_unavailable", f"the bots could not answer: {error}") from None

    async def close(self) -> None:
        await self._thinkers.close()
        await self._clerk.close()


def _lacks_system(reply: dict[str, Any]) -> bool:
    error = reply.get("error")
    return isinstance(error, dict) and error.get("code") == "unknown_system"

"""Typed questions for the engines, and their typed answers."""

import asyncio
from collections import Counter
from collections.abc import Awaitable, Callable, Iterable
from functools import partial
from typing import Any, TypeVar, get_args

from overcall_protocol.errors import quoted
from overcall_protocol.wire import engine as wire
from overcall_protocol.wire.notation import Message
from overcall_server.engines.effort import Move
from overcall_server.engines.plugins import Plugin
from overcall_server.engines.pool import EnginePool
from overcall_server.engines.process import EngineFailedError, EngineRefusedError
from overcall_server.engines.shares import Lane, Share
from overcall_server.refusals import RefusedError

_Answer = TypeVar("_Answer", bound=Message)

QUESTIONS_PER_GUEST = 16
QUESTIONS_PER_ADDRESS = 500
_UNHURRIED_SECONDS = 30.0
_STUDIES_KEPT = 2048


class Advisor:
    """Puts questions to the engines. Quick look-ups and slow thinking each have their own pool."""

    def __init__(
        self,
        thinkers: EnginePool,
        clerk: EnginePool,
        grace_seconds: float,
        system_text: Callable[[str], Awaitable[str | None]],
        plugins: Iterable[Plugin] = (),
    ) -> None:
        self.thinkers = thinkers
        self.clerk = clerk
        self.plugins = {plugin.name: plugin for plugin in plugins}
        self.turned_away = 0
        """Questions refused because whoever asked had too many open."""
        self._grace_seconds = grace_seconds
        self._system_text = system_text
        self._open: Counter[Share] = Counter()
        self._studies: dict[str, asyncio.Task[Any]] = {}

    @property
    def bots(self) -> tuple[str, ...]:
        """The kinds of bot that a host can seat: our own levels, and then the plug-in engines."""
        return (*get_args(wire.Level), *self.plugins)

    def require_bot(self, kind: str | None) -> None:
        """Raises RefusedError unless this is one of the `bots`, or None."""
        if kind is not None and kind not in self.bots:
            raise RefusedError("unknown_bot", f"there is no bot {quoted(kind)}; use {', '.join(self.bots)}")

    async def ask(
        self,
        request: wire.Request,
        answer: type[_Answer],
        share: Share,
        check: Callable[[_Answer], object] = lambda _: None,
    ) -> _Answer:
        """Ask an engine. Raises EngineFailedError, or EngineRefusedError for an answer that is an error.

        `check` raises EngineFailedError for an answer that will not do, and another engine is then asked.
        """
        slow = isinstance(request, wire.SeatRequest | wire.AnalyseRequest | wire.LayoutsRequest)
        return await self._ask((self.thinkers if slow else self.clerk).ask, request, answer, share, check)

    async def ask_move(
        self, request: wire.SeatRequest, answer: type[_Answer], move: Move, check: Callable[[_Answer], object]
    ) -> _Answer:
        """As `ask`, with the deadline counted from when the move was due, and less effort in a queue."""
        return await self._ask(partial(self.thinkers.ask, move=move), request, answer, move.share(), check)

    async def ask_plugin(
        self, name: str, request: wire.DecideRequest, share: Share, check: Callable[[wire.Decision], object]
    ) -> wire.Decision:
        """As `ask`, of an outside engine, and only once."""
        if name not in self.plugins:
            raise EngineFailedError("missing", "the server was started again without this engine")
        return await self._ask(self.plugins[name].ask, request, wire.Decision, share, check)

    async def _ask(
        self,
        put: Callable[[dict[str, Any], float, Share, Callable[[dict[str, Any]], Any]], Awaitable[Any]],
        request: wire.Request,
        answer: type[_Answer],
        share: Share,
        check: Callable[[_Answer], object],
    ) -> _Answer:
        seconds = _UNHURRIED_SECONDS
        if request.deadline_ms is not None:
            seconds = request.deadline_ms / 1000 + self._grace_seconds
        fields, guest_systems = request.model_dump(mode="json"), _guest_systems(request)

        def read(reply: dict[str, Any]) -> _Answer:
            check(typed := _typed(reply, answer))
            return typed

        def read_unless_text_is_needed(reply: dict[str, Any]) -> _Answer | None:
            return None if guest_systems and _lacks_system(reply) else read(reply)

        found: _Answer | None = await put(fields, seconds, share, read_unless_text_is_needed)
        if found is not None:
            return found
        parts = {part for name in guest_systems for part in name.split("+")}
        texts = {name: text for name in parts if (text := await self._system_text(name))}
        again: _Answer = await put(
            fields | {"system_texts": texts}, seconds + _UNHURRIED_SECONDS, share, read
        )
        return again

    async def consult(
        self,
        request: wire.Request,
        answer: type[_Answer],
        *,
        guest: str = "",
        address: str = "",
        background: bool = False,
        check: Callable[[_Answer], object] = lambda _: None,
    ) -> _Answer:
        """As `ask`, on behalf of a person: a failure is a RefusedError that can be passed on to them.

        The time is charged to the `guest` id or else to the `address`, which a whole club may share.
        """
        share = Share(Lane.REVIEW if background else Lane.ADVICE, guest or f"@{address}")
        if self._open[share] >= (QUESTIONS_PER_GUEST if guest else QUESTIONS_PER_ADDRESS):
            self.turned_away += 1
            raise RefusedError("engine_unavailable", "too many questions are waiting; ask again in a moment")
        self._open[share] += 1
        try:
            return await self.ask(request, answer, share, check)
        except EngineFailedError as error:
            if isinstance(error, EngineRefusedError) and error.code == "bad_system":
                raise RefusedError("bad_system", str(error)) from None
            raise RefusedError("engine_unavailable", f"the bots could not answer: {error}") from None
        finally:
            self._open[share] -= 1
            if not self._open[share]:
                del self._open[share]

    async def analyse(self, request: wire.AnalyseRequest, address: str) -> wire.Analysis:
        return await self.study(request, wire.Analysis, address)

    async def study(self, request: wire.Request, answer: type[_Answer], address: str) -> _Answer:
        """As `consult`, in the background. A whole table or club asks at once, so they share one answer."""
        studies, key = self._studies, request.model_dump_json()
        solving = studies.pop(key, None)
        if solving is None or (solving.done() and solving.exception()):
            solving = asyncio.create_task(self.consult(request, answer, address=address, background=True))
        studies[key] = solving
        if len(studies) > _STUDIES_KEPT:
            del studies[next(iter(studies))]
        found: _Answer = await asyncio.shield(solving)
        return found


def _typed(reply: dict[str, Any], answer: type[_Answer]) -> _Answer:
    try:
        if reply.get("error") is not None:
            error = wire.EngineError.model_validate(reply["error"])
            raise EngineRefusedError(error.code, error.message)
        typed = answer.model_validate(reply)
        # JSON can hold half a character, which could be neither stored nor sent on.
        typed.model_dump_json()
    except ValueError:
        raise EngineFailedError("garbled", "the answer does not keep to the engine contract") from None
    return typed


def _guest_systems(request: wire.Request) -> set[str]:
    names = (request.systems.ns, request.systems.ew) if isinstance(request, wire.AuctionRequest) else ()
    return {name for name in names if "@" in name}


def _lacks_system(reply: dict[str, Any]) -> bool:
    error = reply.get("error")
    return isinstance(error, dict) and error.get("code") == "unknown_system"

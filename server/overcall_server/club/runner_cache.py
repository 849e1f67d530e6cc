"""Keeping tables, or events, in memory from when somebody asks for one until it has been idle for a while."""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator, Callable, Coroutine
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from typing import Any, Generic, Protocol, TypeVar


class CachedRunner(Protocol):
    @property
    def is_idle(self) -> bool: ...

    def standing_still(self) -> AbstractAsyncContextManager[None]: ...

    async def close(self) -> None: ...


_Cached = TypeVar("_Cached", bound=CachedRunner)


class RunnerCache(Generic[_Cached]):
    """The runners in memory, at most one for an id. `leaving` is told the id of each that is put away."""

    def __init__(
        self,
        load: Callable[[str], Coroutine[Any, Any, _Cached]],
        idle_seconds: float,
        leaving: Callable[[str], None] = lambda _: None,
    ) -> None:
        self._load = load
        self._leaving = leaving
        self._loads: dict[str, asyncio.Task[_Cached]] = {}
        self._wanted: set[str] = set()
        self._awaited: Counter[str] = Counter()
        self._barred: dict[str, asyncio.Event] = {}
        self._sweeper = asyncio.create_task(self._put_away_idle(idle_seconds))

    def __len__(self) -> int:
        return len(self._loads)

    @property
    def loaded(self) -> list[_Cached]:
        """The loaded runners, in the order in which they came into memory."""
        return [load.result() for load in self._loads.values() if load.done() and not load.cancelled()]

    def peek(self, key: str) -> _Cached | None:
        """The runner with this id, if it is in memory."""
        load = self._loads.get(key)
        return load.result() if load and load.done() and not load.cancelled() else None

    async def get(self, key: str) -> _Cached:
        """The runner with this id, loaded if need be. Raises what loading it raises."""
        while barrier := self._barred.get(key):
            await barrier.wait()
        self._wanted.add(key)
        if key not in self._loads:
            self._loads[key] = asyncio.create_task(self._load_or_forget(key))
        # Loading can outlast a sweep, and it must not leave memory before its caller has woken.
        self._awaited[key] += 1
        try:
            return await asyncio.shield(self._loads[key])
        finally:
            self._awaited[key] -= 1
            if not self._awaited[key]:
                del self._awaited[key]

    @asynccontextmanager
    async def rewriting(self, key: str) -> AsyncIterator[None]:
        """Lets the block change the stored rows of this id, with no runner left that remembers the old."""
        async with self._barring(key) as runner:
            if runner is None:
                yield
            else:
                async with runner.standing_still():
                    yield

    @asynccontextmanager
    async def deleting(self, key: str) -> AsyncIterator[None]:
        """Lets the block delete the rows of this id. Its runner is closed first, so nobody may be at it."""
        async with self._barring(key) as runner:
            if runner:
                self._leaving(key)
                await self._loads.pop(key).result().close()
            yield

    @asynccontextmanager
    async def _barring(self, key: str) -> AsyncIterator[_Cached | None]:
        """Gives the runner if it is in memory. Until the block ends, it neither comes nor goes."""
        barrier = self._barred[key] = asyncio.Event()
        try:
            if loading := self._loads.get(key):
                await asyncio.wait([loading])
            yield self._loads[key].result() if key in self._loads else None
        finally:
            del self._barred[key]
            barrier.set()

    async def close(self) -> None:
        self._sweeper.cancel()
        for loaded in await asyncio.gather(*self._loads.values(), return_exceptions=True):
            if not isinstance(loaded, BaseException):
                await loaded.close()

    async def _load_or_forget(self, key: str) -> _Cached:
        try:
            return await self._load(key)
        except Exception:
            del self._loads[key]
            self._wanted.discard(key)
            raise

    async def _put_away_idle(self, seconds: float) -> None:
        while True:
            self._wanted.clear()
            await asyncio.sleep(seconds)
            for key, loading in list(self._loads.items()):
                loaded = self._loads.get(key) is loading and loading.done()
                wanted = key in self._wanted or key in self._awaited or key in self._barred
                if loaded and not wanted and loading.result().is_idle:
                    self._leaving(key)
                    await self._loads.pop(key).result().close()

"""Keeping tables, or events, in memory from when somebody asks for one until it has been idle for a while."""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator, Awaitable, Callable, Coroutine
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from functools import partial
from typing import Any, Generic, Protocol, TypeVar

from overcall_server.store.database import StorageError


class CachedRunner(Protocol):
    @property
    def is_idle(self) -> bool: ...

    def standing_still(self) -> AbstractAsyncContextManager[None]: ...

    async def close(self) -> None: ...


class Owning(Protocol):
    def __call__(
        self, key: str, dropped: Callable[[], None], *, seize: bool
    ) -> Awaitable[Callable[[], None]]:
        """Make this server the one that runs `key`, until it calls what is returned, or is told `dropped`."""


_Cached = TypeVar("_Cached", bound=CachedRunner)


class RunnerCache(Generic[_Cached]):
    """The runners in memory, at most one for an id. `leaving` is told the id of each that is put away."""

    def __init__(
        self,
        load: Callable[[str], Coroutine[Any, Any, _Cached]],
        own: Owning,
        idle_seconds: float,
        leaving: Callable[[str], None],
    ) -> None:
        self._load, self._own, self._leaving = load, own, leaving
        self._loads: dict[str, asyncio.Task[_Cached]] = {}
        self._releases: dict[asyncio.Task[_Cached], Callable[[], None]] = {}
        self._closings: set[asyncio.Task[None]] = set()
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
        """The runner with this id, loaded if need be. Raises what loading it raises, or StorageError."""
        while barrier := self._barred.get(key):
            await barrier.wait()
        self._wanted.add(key)
        if key not in self._loads:
            self._loads[key] = asyncio.create_task(self._load_or_forget(key))
        loading = self._loads[key]
        # Loading can outlast a sweep, and it must not leave memory before its caller has woken.
        self._awaited[key] += 1
        try:
            runner = await asyncio.shield(loading)
        finally:
            self._awaited[key] -= 1
            if not self._awaited[key]:
                del self._awaited[key]
        if self._loads.get(key) is not loading:
            raise StorageError
        return runner

    async def seize(self, key: str) -> _Cached:
        """As `get`, but any other server that runs it is asked to hand it over."""
        async with self._seizing(key):
            return await self.get(key)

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
        """Lets the block delete the rows of this id. Its runner is closed first, and anybody at it leaves."""
        async with self._barring(key) as runner:
            if runner:
                await self._put_away(key)
            yield

    @asynccontextmanager
    async def _seizing(self, key: str) -> AsyncIterator[None]:
        """Raises StorageError, also at the end if another server could have loaded the rows meanwhile."""
        dropped = asyncio.Event()
        release = await self._own(key, dropped.set, seize=True)
        try:
            yield
        finally:
            release()
        if dropped.is_set():
            raise StorageError

    @asynccontextmanager
    async def _barring(self, key: str) -> AsyncIterator[_Cached | None]:
        """Gives the runner if it is in memory. Until the block ends, it neither comes nor goes."""
        barrier = self._barred[key] = asyncio.Event()
        try:
            async with self._seizing(key):
                if loading := self._loads.get(key):
                    await asyncio.wait([loading])
                yield self.peek(key)
        finally:
            del self._barred[key]
            barrier.set()

    async def close(self) -> None:
        self._sweeper.cancel()
        for loaded in await asyncio.gather(*self._loads.values(), return_exceptions=True):
            if not isinstance(loaded, BaseException):
                await loaded.close()
        await asyncio.gather(*self._closings)

    async def _load_or_forget(self, key: str) -> _Cached:
        loading = asyncio.current_task()
        assert loading is not None
        try:
            self._releases[loading] = await self._own(key, partial(self._drop, key, loading), seize=False)
            return await self._load(key)
        except Exception:
            if self._loads.get(key) is loading:
                del self._loads[key]
                self._wanted.discard(key)
            self._release(loading)
            raise

    def _release(self, loading: asyncio.Task[_Cached]) -> None:
        if release := self._releases.pop(loading, None):
            release()

    def _drop(self, key: str, loading: asyncio.Task[_Cached]) -> None:
        if self._loads.get(key) is loading:
            self._put_away(key)

    def _put_away(self, key: str) -> asyncio.Task[None]:
        """Nobody is given this runner from now on. The task ends when it has been closed."""

        async def close(loading: asyncio.Task[_Cached]) -> None:
            await asyncio.wait([loading])
            if not loading.exception():
                await loading.result().close()
            self._release(loading)

        self._leaving(key)
        self._closings.add(closing := asyncio.create_task(close(self._loads.pop(key))))
        closing.add_done_callback(self._closings.discard)
        return closing

    async def _put_away_idle(self, seconds: float) -> None:
        while True:
            self._wanted.clear()
            await asyncio.sleep(seconds)
            for key in list(self._loads):
                wanted = key in self._wanted or key in self._awaited or key in self._barred
                if not wanted and (runner := self.peek(key)) and runner.is_idle:
                    self._put_away(key)

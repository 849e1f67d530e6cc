"""Waking the tasks that wait for something to change."""

import asyncio
from collections.abc import Coroutine
from typing import Any


class Signal:
    """`rings` counts them, so that a task can tell whether it has missed one."""

    def __init__(self) -> None:
        self.rings = 0
        self._next = asyncio.Event()

    def ring(self) -> None:
        self.rings += 1
        self._next.set()
        self._next = asyncio.Event()

    def wait(self) -> Coroutine[Any, Any, object]:
        """Ends at the first ring after this call, even if it is awaited later."""
        return self._next.wait()

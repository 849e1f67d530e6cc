"""Waking the tasks that wait for something to change."""

import asyncio
from collections.abc import Coroutine
from typing import Any


class Signal:
    """Wakes all who wait at each `ring`. `rings` counts them, so a task can tell if it has missed one."""

    def __init__(self) -> None:
        self.rings = 0
        self._next = asyncio.Event()

    def ring(self) -> None:
        self.rings += 1
        self._next.set()
        self._next = asyncio.Event()

    def wait(self) -> Coroutine[Any, Any, object]:
        """Wait for the first ring after this call, even if the result is awaited later."""
        return self._next.wait()

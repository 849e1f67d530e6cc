"""Timers that may be a moment late, and so cost far less than the event loop's own.

The loop keeps its timers in a heap that it orders in Python. Here all that fall on one tick share a timer.
"""

import asyncio
import logging
import math
from collections.abc import Callable
from typing import Protocol

_TICK_SECONDS = 0.25
log = logging.getLogger(__name__)


class Timer(Protocol):
    """An alarm, or the loop's own timer."""

    def cancel(self) -> object: ...


class Alarms:
    """A scheduler whose timers fire on shared ticks. Create it in the event loop that will use it."""

    def __init__(self) -> None:
        self._loop = asyncio.get_running_loop()
        self._ticks: dict[float, _Tick] = {}

    def call_at(self, when: float, ring: Callable[[], object]) -> Timer:
        """Call `ring` at the first tick from this time of the loop's."""
        when = math.ceil(when / _TICK_SECONDS) * _TICK_SECONDS
        tick = self._ticks.get(when) or _Tick(self._loop, self._ticks, when)
        alarm = _Alarm(tick)
        tick.due[alarm] = ring
        return alarm


class _Tick:
    """The alarms of one moment. It is among the `ticks` until that comes, or all of them are cancelled."""

    def __init__(self, loop: asyncio.AbstractEventLoop, ticks: dict[float, "_Tick"], when: float) -> None:
        self.due: dict[_Alarm, Callable[[], object]] = {}
        self._ticks, self._when = ticks, when
        self._timer = loop.call_at(when, self._ring)
        ticks[when] = self

    def close(self) -> None:
        if not self._timer.cancelled():
            self._timer.cancel()
            del self._ticks[self._when]

    def _ring(self) -> None:
        self.close()
        while self.due:  # One may cancel another.
            try:
                self.due.popitem()[1]()
            except Exception:
                log.exception("an alarm failed")


class _Alarm:
    __slots__ = ("_tick",)

    def __init__(self, tick: _Tick) -> None:
        self._tick = tick

    def cancel(self) -> None:
        due = self._tick.due
        if due.pop(self, None) and not due:
            self._tick.close()

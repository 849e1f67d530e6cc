"""What a Python process needs changed to hold thousands of connections."""

import asyncio
import gc
import itertools
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

_OPEN_FILES = 65_536
# Nobody can move while the garbage collector runs. Left to itself it counts only growth, so at a steady
# load it lets every table's latest state pile up and then walks them all. Play makes no cycles, so the
# young objects are collected often, while they are few, and everything only once an hour.
_GC_THRESHOLDS = (2_000, 1, 10_000)
_YOUNG_SECONDS = 0.5
_TURNS_IN_AN_HOUR = round(3600 / _YOUNG_SECONDS)


@asynccontextmanager
async def fitted_for_load() -> AsyncIterator[None]:
    _raise_file_limit()
    usual = gc.get_threshold()
    gc.set_threshold(*_GC_THRESHOLDS)
    collecting = asyncio.create_task(_collect_garbage())
    try:
        yield
    finally:
        collecting.cancel()
        gc.set_threshold(*usual)


def open_file_limit() -> int:
    if sys.platform == "win32":
        return _OPEN_FILES
    import resource

    soft, _ = resource.getrlimit(resource.RLIMIT_NOFILE)
    return sys.maxsize if soft == resource.RLIM_INFINITY else soft


async def _collect_garbage() -> None:
    for turn in itertools.count(1):
        await asyncio.sleep(_YOUNG_SECONDS)
        gc.collect(1 if turn % _TURNS_IN_AN_HOUR else 2)


def _raise_file_limit() -> None:
    """Raise the limit on open files, often only 1,024 or 256, since each connection takes one."""
    if sys.platform == "win32":
        return
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = _OPEN_FILES if hard == resource.RLIM_INFINITY else min(hard, _OPEN_FILES)
    # macOS refuses more than its kernel's own limit, whatever the hard limit says.
    while 0 <= soft < wanted:
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
            return
        wanted //= 2

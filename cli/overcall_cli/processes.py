"""Sharing a command's work among processes, since neither the solver nor Python can use a second core."""

import multiprocessing
import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from contextlib import contextmanager
from typing import Any

from overcall_protocol.errors import OvercallError
from overcall_server.cores import usable_cores

_MOST_ON_WINDOWS = 60
"""It cannot wait for more processes at once."""
_AHEAD_FOR_EACH = 8


def job_count(asked: int | None) -> int:
    """How many processes `--jobs` stands for."""
    jobs = asked or usable_cores()
    return min(jobs, _MOST_ON_WINDOWS) if sys.platform == "win32" else jobs


@contextmanager
def spreading(jobs: int) -> Iterator[Callable[[Callable[[Any], Any], Iterable[Any]], Iterator[Any]]]:
    """A `map` that works in so many processes, in order, and reads only a little ahead of its results.

    Raises OvercallError if one of them dies. None outlives the command, however that ends.
    """
    if jobs == 1:
        yield map
        return
    pool = ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), _follow_parent)

    def spread(work: Callable[[Any], Any], items: Iterable[Any]) -> Iterator[Any]:
        waiting: deque[Future[Any]] = deque()
        for item in items:
            waiting.append(pool.submit(work, item))
            if len(waiting) > _AHEAD_FOR_EACH * jobs:
                yield waiting.popleft().result()
        while waiting:
            yield waiting.popleft().result()

    try:
        yield spread
    except BrokenExecutor:
        raise OvercallError("one of the command's processes died; if memory is short, try --jobs 1") from None
    except BaseException:
        # After Ctrl-C or a closed pipe, nobody wants the work that is under way.
        for process in multiprocessing.active_children():
            process.terminate()
        raise
    finally:
        pool.shutdown(cancel_futures=True)


def _follow_parent() -> None:
    """Leave Ctrl-C to the command, and end with it."""

    def wait() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=wait, daemon=True).start()

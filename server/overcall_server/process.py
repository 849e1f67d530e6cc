"""What a Python process needs changed to hold thousands of connections."""

import gc
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress

_OPEN_FILES = 65_536
# A full collection walks every connection and table, and nobody can move meanwhile. Play makes no cycles,
# so full ones can be rare. The young generations stay small, so that their collections stay short.
_GC_THRESHOLDS = (2_000, 5, 1_000)


@contextmanager
def fitted_for_load() -> Iterator[None]:
    _raise_file_limit()
    usual = gc.get_threshold()
    gc.set_threshold(*_GC_THRESHOLDS)
    try:
        yield
    finally:
        gc.set_threshold(*usual)


def _raise_file_limit() -> None:
    """Each connection is an open file, and a process usually starts with room for only 1,024, or 256."""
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

"""Where the tests keep their files."""

import shutil
from pathlib import Path

_MEMORY = Path("/dev/shm")


def memory_folder():
    """A folder whose files are off the disk, or None if the machine has none with room."""
    return _MEMORY if _MEMORY.is_dir() and shutil.disk_usage(_MEMORY).free > 2**30 else None

"""Where a user's own files live."""

import os
from pathlib import Path

from platformdirs import user_data_path


def data_folder() -> Path:
    """`OVERCALL_DATA_DIR`, or else the platform's folder for Overcall's data. It may not exist yet."""
    chosen = os.environ.get("OVERCALL_DATA_DIR")
    return Path(chosen).expanduser() if chosen else user_data_path("overcall", appauthor=False)

"""Saying what went wrong with the database, without the values that were sent to it, and not too often."""

import logging
import time

_QUIET_SECONDS = 60
_MOST_REMEMBERED = 20
log = logging.getLogger(__name__)


def cause_of(error: BaseException) -> str:
    """The driver's first line. Its later ones and SQLAlchemy's quote values, among them seeds and hands."""
    error = getattr(error, "orig", None) or error
    if type(error).__module__.partition(".")[0] not in ("sqlite3", "psycopg"):
        return type(error).__name__
    return " ".join(str(error).partition("\n")[0].split())


class FaultLog:
    """Logs each fault at most once a minute."""

    def __init__(self) -> None:
        self._said: set[str] = set()
        self._since = time.monotonic()

    def note(self, fault: str) -> bool:
        """Log the fault unless it was logged lately, and return whether it was logged now."""
        if time.monotonic() > self._since + _QUIET_SECONDS:
            self._said, self._since = set(), time.monotonic()
        if fault in self._said or len(self._said) >= _MOST_REMEMBERED:
            return False
        self._said.add(fault)
        log.error("%s", fault)
        return True

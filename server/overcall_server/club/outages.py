"""Telling everybody who is connected when play stops for want of the database, and when it goes on."""

import logging
import time
from collections.abc import Callable

from overcall_protocol.wire.frames import Status
from overcall_server.store.database import Database

_PAUSED = Status(
    paused=True,
    message="play is paused because the server cannot save games just now; it will go on by itself",
)
_STOPPED = Status(
    paused=True,
    message="play has stopped because of a fault in the server's database, which whoever runs it must mend",
)
_GOING_ON = Status(paused=False, message="the server is saving games again, and play goes on")
log = logging.getLogger(__name__)


class Outages:
    """Announces database outages to its `listeners`, each of which takes a frame's JSON and never waits."""

    def __init__(self, database: Database) -> None:
        self.listeners: set[Callable[[str], None]] = set()
        self._database = database
        self._began = time.monotonic()
        database.on_change.append(self._tell)

    @property
    def status(self) -> Status | None:
        """The status to send to a new connection, or None while the database works."""
        return None if self._database.available else _STOPPED if self._database.lost else _PAUSED

    def _tell(self, available: bool) -> None:
        if available:
            log.warning("play goes on, after a pause of %.0f s", time.monotonic() - self._began)
        elif not self._database.lost:
            self._began = time.monotonic()
            log.error("play is paused until the database is back; connections told: %d", len(self.listeners))
        frame = (self.status or _GOING_ON).model_dump_json()
        for send in list(self.listeners):
            send(frame)

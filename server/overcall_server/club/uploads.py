"""Reading the files that guests send, which is the costliest work that anybody can ask for."""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from overcall_server.addresses import Address
from overcall_server.club.limits import Limits, Quota
from overcall_server.store.database import Database, StorageError

MOST_WAITING, MOST_FROM_AN_ADDRESS = 32, 8


class Uploads:
    """The queue of uploaded files. One is read at a time, and its sender's address pays for the time."""

    def __init__(self, limits: Limits, database: Database) -> None:
        self._limits = limits
        self._database = database
        self._turn = asyncio.Lock()
        words = "other files are waiting to be read; try again in a moment"
        self._all = Quota("waiting_uploads", MOST_WAITING, "too_many_uploads", words, limits.breaches)
        self._waiting = Quota(
            "waiting_uploads", MOST_FROM_AN_ADDRESS, "too_many_uploads", words, limits.breaches
        )

    @asynccontextmanager
    async def turn(self, guest: str, address: Address) -> AsyncIterator[None]:
        """Wait to read a file. Raises LimitError, or StorageError in an outage. A faulty file counts too."""
        limits, account = self._limits, address.account
        if not self._database.available:
            raise StorageError
        self._all.check(self._waiting.total, address)
        self._waiting.enter(account)
        try:
            limits.upload_seconds.take(account, 0)
            limits.uploads.take(guest)
            async with self._turn:
                began = time.monotonic()
                try:
                    yield
                finally:
                    limits.upload_seconds.charge(account, time.monotonic() - began)
        finally:
            self._waiting.leave(account)

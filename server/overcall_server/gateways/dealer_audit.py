"""The audit of the server's own revealed deals."""

import asyncio
import time
from collections.abc import Sequence
from typing import Any

from overcall_protocol.rules import Deal
from overcall_server.club import archive
from overcall_server.store.database import Database

MOST_DEALS = 20_000
# The audit holds the interpreter while it runs, so it may take only this share of the time.
_REST_FACTOR = 50


class DealerAudit:
    """The cached audit. A small archive is audited for nearly every visitor, a large one less often."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._turn = asyncio.Lock()
        self._report: object = None
        self._fresh_until = 0.0

    async def current(self) -> dict[str, Any]:
        async with self._turn:
            if time.monotonic() >= self._fresh_until:
                deals = await archive.shuffled_deals(self._database, MOST_DEALS)
                self._report, seconds = await asyncio.to_thread(_timed_audit, deals)
                self._fresh_until = time.monotonic() + (seconds * _REST_FACTOR if len(deals) > 500 else 0)
        voids, abandoned = await archive.undealt(self._database)
        return {"voids": voids, "abandoned": abandoned, "audit": self._report}


def _timed_audit(deals: Sequence[Deal]) -> tuple[object, float]:
    # It loads numpy, which a server whose audit nobody reads does not need.
    from overcall_protocol.dealing.audit import audit_deals

    began = time.thread_time()
    return audit_deals(deals), time.thread_time() - began

"""What a viewer who arrives, or comes back, is told of the past."""

from itertools import takewhile

from overcall_server.store.database import Database
from overcall_server.tables import journal
from overcall_server.tables.events import RECORD_KINDS, Chatted, Locked
from overcall_server.tables.state import Table

LONGEST_REPLAY = 500
_RECENT_CHAT = 30
_RECORDS_AFTER_A_LOCK = 3


async def missed_events(database: Database, table: Table, after: int | None) -> tuple[journal.Numbered, bool]:
    """The events after a `seq`, or else a snapshot's, and whether they are a snapshot's."""
    if after is not None and 0 <= table.seq - after <= LONGEST_REPLAY:
        missed = await journal.events_of(database, table.id, after=after)
        if len(missed) == table.seq - after:
            return missed, False
    first = table.board.records_from if table.board else table.records_from
    events = await journal.events_of(database, table.id, after=first - 1, kinds=RECORD_KINDS)
    if after is not None:
        later = await journal.events_of(
            database, table.id, after=after, until=first - 1, kinds=RECORD_KINDS, limit=_RECORDS_AFTER_A_LOCK
        )
        # These close the set that the viewer last saw open, so that they can still check it.
        events += takewhile(lambda numbered: not isinstance(numbered[1], Locked), later)
    chat_from = max(after if after is not None and after <= table.seq else 0, table.seq - LONGEST_REPLAY)
    chat = await journal.events_of(database, table.id, after=chat_from, kinds=[Chatted.kind])
    return sorted(events + chat[-_RECENT_CHAT:], key=lambda numbered: numbered[0]), True

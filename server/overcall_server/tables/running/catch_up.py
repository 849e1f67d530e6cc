"""What a viewer who arrives, or comes back, is told of the past."""

from itertools import dropwhile, takewhile

from overcall_server.store.database import Database
from overcall_server.tables.machine.state import Table
from overcall_server.tables.machine.table_facts import RECORD_KINDS, Called, Chatted, Locked, Played, Sat
from overcall_server.tables.running import journal

LONGEST_REPLAY = 500
_RECENT_CHAT = 30
_RECORDS_AFTER_A_LOCK = 3


async def missed_facts(
    database: Database, table: Table, viewer: str, after: int | None
) -> tuple[journal.Numbered, bool]:
    """The facts after a `seq`, or else a snapshot's, and whether they are a snapshot's."""
    if after is not None and 0 <= table.seq - after <= LONGEST_REPLAY:
        missed = await journal.facts_of(database, table.id, after=after)
        if len(missed) == table.seq - after and not (table.sitting and _sat_after_a_move(viewer, missed)):
            return missed, False
    first = table.board.records_from if table.board else table.records_from
    facts = await journal.facts_of(database, table.id, after=first - 1, kinds=RECORD_KINDS)
    if after is not None:
        later = await journal.facts_of(
            database, table.id, after=after, until=first - 1, kinds=RECORD_KINDS, limit=_RECORDS_AFTER_A_LOCK
        )
        # These close the set that the viewer last saw open, so that they can still check it.
        facts += takewhile(lambda numbered: not isinstance(numbered[1], Locked), later)
    chat_from = max(after if after is not None and after <= table.seq else 0, table.seq - LONGEST_REPLAY)
    chat = await journal.facts_of(database, table.id, after=chat_from, kinds=[Chatted.kind])
    return sorted(facts + chat[-_RECENT_CHAT:], key=lambda numbered: numbered[0]), True


def _sat_after_a_move(viewer: str, facts: journal.Numbered) -> bool:
    """A late pair or a substitute is not told of an earlier board, which may still be secret."""
    later = dropwhile(lambda fact: not isinstance(fact, Called | Played), (fact for _, fact in facts))
    return any(isinstance(fact, Sat) and fact.player.id == viewer for fact in later)

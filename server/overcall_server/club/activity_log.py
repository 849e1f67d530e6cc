"""What has happened since the server started: counted for the metrics, and logged."""

import logging
from collections import Counter
from collections.abc import Sequence

from overcall_server.duplicate import event_facts
from overcall_server.logs import short_name
from overcall_server.tables.machine import table_facts
from overcall_server.tables.machine.state import Table

_WORTH_A_LINE = frozenset(
    fact.kind
    for fact in (
        table_facts.Opened,
        table_facts.Ended,
        table_facts.Voided,
        table_facts.StoodIn,
        table_facts.Removed,
    )
)
_TURNING_POINTS = (
    event_facts.Began,
    event_facts.Voided,
    event_facts.RoundOpened,
    event_facts.TimeUp,
    event_facts.Closed,
)
log = logging.getLogger(__name__)


class ActivityLog:
    def __init__(self) -> None:
        self.facts: Counter[str] = Counter()
        self.abandoned = 0
        self.voids = 0
        """At casual tables and in duplicate events."""

    def note(self, table: Table, facts: Sequence[tuple[int, table_facts.TableFact]]) -> None:
        """Count a table's committed facts, and log the notable ones."""
        for _, fact in facts:
            self.facts[fact.kind] += 1
            if fact.kind in _WORTH_A_LINE:
                self.abandoned += isinstance(fact, table_facts.Ended) and fact.abandoned is not None
                self.voids += isinstance(fact, table_facts.Voided)
                log.info("table %s: %s", short_name(table.id), _story(table, fact))

    def note_event_facts(self, event_id: str, done: Sequence[event_facts.EventFact]) -> None:
        """Count an event's voids, and log its creation and its turning points."""
        for fact in done:
            self.voids += isinstance(fact, event_facts.Voided)
            if isinstance(fact, event_facts.Created):
                who = fact.organiser
                log.info("event %s: created by %r, guest %s", short_name(event_id), who.name, who.id)
            elif isinstance(fact, _TURNING_POINTS):
                log.info("event %s: %s", short_name(event_id), fact.kind.replace("_", " "))


def _story(table: Table, fact: table_facts.TableFact) -> str:
    match fact:
        case table_facts.Opened():
            return f"opened by {fact.player.name!r}, guest {fact.player.id}"
        case table_facts.Ended():
            board = f"board {table.board.game.board.number}" if table.board else "a board"
            return f"{board} was {'finished' if fact.abandoned is None else 'abandoned'}"
        case table_facts.StoodIn():
            return f"a bot stands in for {fact.seat.full_name} ({fact.reason})"
        case table_facts.Removed():
            return f"the host removed {fact.player.name!r}, guest {fact.player.id}"
    return "a deal was voided for want of a seed"

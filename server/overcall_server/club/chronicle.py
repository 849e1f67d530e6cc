"""What has happened since the server started: counted for the metrics, and logged."""

import logging
from collections import Counter
from collections.abc import Sequence

from overcall_server.duplicate import acts
from overcall_server.logs import short_name
from overcall_server.tables import events as ev
from overcall_server.tables.state import Table

_WORTH_A_LINE = frozenset(event.kind for event in (ev.Opened, ev.Ended, ev.Voided, ev.StoodIn, ev.Removed))
_TURNING_POINTS = (acts.Began, acts.Voided, acts.RoundOpened, acts.TimeUp, acts.Closed)
log = logging.getLogger(__name__)


class Chronicle:
    def __init__(self) -> None:
        self.events: Counter[str] = Counter()
        self.abandoned = 0
        self.voids = 0
        """At casual tables and in duplicate events."""

    def note(self, table: Table, events: Sequence[tuple[int, ev.Event]]) -> None:
        """An onlooker for `Services`."""
        for _, event in events:
            self.events[event.kind] += 1
            if event.kind in _WORTH_A_LINE:
                self.abandoned += isinstance(event, ev.Ended) and event.abandoned is not None
                self.voids += isinstance(event, ev.Voided)
                log.info("table %s: %s", short_name(table.id), _story(table, event))

    def note_acts(self, event_id: str, done: Sequence[acts.Act]) -> None:
        """An onlooker for `EventServices`."""
        for act in done:
            self.voids += isinstance(act, acts.Voided)
            if isinstance(act, acts.Created):
                who = act.organiser
                log.info("event %s: created by %r, guest %s", short_name(event_id), who.name, who.id)
            elif isinstance(act, _TURNING_POINTS):
                log.info("event %s: %s", short_name(event_id), act.kind.replace("_", " "))


def _story(table: Table, event: ev.Event) -> str:
    match event:
        case ev.Opened():
            return f"opened by {event.player.name!r}, guest {event.player.id}"
        case ev.Ended():
            board = f"board {table.board.game.board.number}" if table.board else "a board"
            return f"{board} was {'finished' if event.abandoned is None else 'abandoned'}"
        case ev.StoodIn():
            return f"a bot stands in for {event.seat.full_name} ({event.reason})"
        case ev.Removed():
            return f"the host removed {event.player.name!r}, guest {event.player.id}"
    return "a deal was voided for want of a seed"

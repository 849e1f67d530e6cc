"""Noticing that directors have come or gone. Only the runner knows who is connected, so it keeps this."""

from collections.abc import Iterator, Set

from overcall_server.duplicate import event_facts
from overcall_server.duplicate.state import Event

# A director who reloads the page, or whose tablet changes network, has not left.
ABSENCE_SECONDS = 30
_ANYBODY = ""


class Attendance:
    """For how long the event has counted on a director who is not there: on any, or on one at a table."""

    def __init__(self, patience: float) -> None:
        self._patience = min(patience, ABSENCE_SECONDS)
        self._missed_since: dict[str, float] = {}

    @property
    def due_at(self) -> float | None:
        """When `facts` will next have something to say, if nobody comes."""
        return min(self._missed_since.values()) + self._patience if self._missed_since else None

    def start_afresh(self) -> None:
        self._missed_since = {}

    def facts(self, event: Event, present: Set[str], now: float) -> Iterator[event_facts.EventFact]:
        """`present` are the directors who follow the event. A visit that ends so leaves its call open."""
        state = event.directing
        missed = list(state.visits.keys() - present)
        missed += [_ANYBODY] * (event.is_running and state.attended and not present)
        self._missed_since = {each: self._missed_since.get(each, now) for each in missed}
        if present and event.is_running and not (event.solo or event.is_homework or state.attended):
            yield event_facts.Attendance(present=True)
        for director, since in self._missed_since.items():
            if since + self._patience > now:
                continue
            if director == _ANYBODY:
                yield event_facts.Attendance(present=False)
            else:
                yield event_facts.Visiting(director=state.visits[director].director, table=None)

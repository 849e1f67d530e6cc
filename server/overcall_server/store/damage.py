"""Rows that cannot be read. Each is set aside by name, and everything else goes on."""

import logging
from collections import Counter
from collections.abc import Callable, Iterable
from typing import Literal, TypeVar

from overcall_server.logs import short_name
from overcall_server.refusals import RefusedError

_T = TypeVar("_T")

Kind = Literal["table", "event", "board", "meanings", "summary", "history"]
"""A `summary` is a line in a list, and a `history` the past of a table that can still play."""
log = logging.getLogger(__name__)


class DamagedError(RefusedError):
    """A row cannot be read, and retrying will not help. `fault` never quotes it, as it may hold a hand."""

    def __init__(self, kind: Kind, key: str, fault: str) -> None:
        subject = kind if kind in ("table", "event", "board") else "table"
        super().__init__("damaged", f"the server's record of this {subject} is damaged; tell whoever runs it")
        self.kind, self.key, self.fault = kind, key, fault


class DamagedRows:
    """All that has been found damaged since the server started. The next start tries each again."""

    def __init__(self) -> None:
        self.counts: Counter[str] = Counter()
        self._faults: dict[tuple[Kind, str], str] = {}

    def note(self, damage: DamagedError) -> None:
        if (damage.kind, damage.key) not in self._faults:
            self._faults[damage.kind, damage.key] = damage.fault
            self.counts[damage.kind] += 1
            log.error(
                "%s %s is set aside, since %s; `overcall check` lists all that is damaged",
                *(damage.kind, short_name(damage.key), damage.fault),
            )

    def require_sound(self, kind: Kind, key: str) -> None:
        """Raises DamagedError for what has been set aside."""
        if fault := self._faults.get((kind, key)):
            raise DamagedError(kind, key, fault)

    def readable(self, kind: Kind, rows: Iterable[Iterable[str]], read: Callable[[str], _T]) -> list[_T]:
        """What `read` makes of each row's key and text, without those that it cannot read."""
        found = []
        for key, text in rows:
            try:
                found.append(read_or_refuse(kind, key, text, read))
            except DamagedError as damage:
                self.note(damage)
        return found


def read_or_refuse(kind: Kind, key: str, text: str, read: Callable[[str], _T]) -> _T:
    """What `read` makes of a row's text. Raises DamagedError if it cannot be read."""
    try:
        return read(text)
    except (ValueError, TypeError):
        raise DamagedError(kind, key, "its row cannot be read") from None

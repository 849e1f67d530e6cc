"""The journals: the numbered facts from which each table, and each duplicate event, is folded.

A fact is stored only straight after the one before it, and a journal with a gap is not read.
"""

import time
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, ClassVar, NamedTuple, Protocol, TypeVar

from sqlalchemy import Connection, Insert, Row, bindparam, case, func, insert, literal_column, select

from overcall_server.store.damage import DamagedError, Kind
from overcall_server.store.models import METADATA, is_storable

_T = TypeVar("_T")

NO_BOUND = 2**31 - 1
_CREATION_SECONDS = 600


class Fact(Protocol):
    """One thing that happened at a table or in an event, as a journal stores it."""

    kind: ClassVar[str]

    def model_dump_json(self) -> str: ...


class Append(NamedTuple):
    """The rows of some facts that follow one another."""

    journal: "Journal"
    owner: str
    rows: Sequence[Mapping[str, Any]]


class Journal:
    """The facts of one `kind` of owner. Its methods block, and raise the connection's errors."""

    def __init__(self, kind: Kind, owners: str, facts: str) -> None:
        self.kind = kind
        self._facts, owner_row = METADATA.tables[facts], METADATA.tables[owners].c
        fact, (self._owner, _) = self._facts.c, self._facts.primary_key
        owned = self._owner == bindparam("owner")
        self._last = select(func.coalesce(func.max(fact.seq), literal_column("0"))).where(owned)
        self._between = (
            select(self._facts)
            .where(owned, fact.seq > bindparam("after"), fact.seq <= bindparam("until"))
            .order_by(fact.seq)
            .limit(bindparam("most"))
        )
        self._of_kinds = self._between.where(fact.kind.in_(bindparam("kinds", expanding=True)))
        self._keys = self._between.with_only_columns(fact.command_key, fact.seq)
        self._owners = select(owner_row.id).order_by(owner_row.id)
        self._unattended = select(owner_row.id).where(owner_row.unattended)
        self._created = select(owner_row.id).where(
            owner_row.creation_key == bindparam("key"), owner_row.created_at > bindparam("since")
        )

    @property
    def insertion(self) -> Insert:
        """The INSERT for an `Append`'s rows. A number out of turn becomes null, which is refused."""
        follows = self._last.scalar_subquery() + literal_column("1") == bindparam("number")
        number = case((follows, bindparam("number")))
        values: dict[str, object] = {column.name: bindparam(column.name) for column in self._facts.c}
        values |= {self._owner.name: bindparam("owner"), "seq": number}
        return insert(self._facts).values(values).inline()

    def append(
        self, owner: str, after: int, facts: Sequence[Fact], command_key: str | None, **columns: object
    ) -> Append:
        """These facts, to follow the one numbered `after`. The last has the key of their command."""
        last = after + len(facts)
        rows = [
            {
                "owner": owner,
                "number": number,
                "kind": fact.kind,
                "body": fact.model_dump_json(),
                "command_key": command_key if number == last else None,
                **columns,
            }
            for number, fact in enumerate(facts, after + 1)
        ]
        return Append(self, owner, rows)

    def last_number(self, connection: Connection, owner: str) -> int:
        last: int = connection.execute(self._last, {"owner": owner}).scalar_one()
        return last

    def require_kept(self, connection: Connection, owner: str, number: int) -> None:
        """Raises DamagedError if the database has lost this fact, which it once confirmed."""
        if self.last_number(connection, owner) < number:
            raise DamagedError(self.kind, owner, f"the database has lost its entry {number}")

    def replay(
        self, connection: Connection, owner: str, state: _T, after: int, step: Callable[[_T, Row[Any]], _T]
    ) -> _T:
        """Fold all the facts that follow the one numbered `after`. Raises DamagedError."""
        rows = self.rows(connection, owner, after=after)
        for number, row in enumerate(rows, after + 1):
            if row.seq != number:
                raise DamagedError(self.kind, owner, f"its entry {number} is missing")
            try:
                state = step(state, row)
            except Exception:  # The error's own words may quote the row.
                raise DamagedError(self.kind, owner, f"its entry {number} cannot be read") from None
        if not rows:
            self.require_kept(connection, owner, max(after, 1))
        return state

    def rows(
        self,
        connection: Connection,
        owner: str,
        *,
        after: int,
        until: int = NO_BOUND,
        kinds: Sequence[str] = (),
        limit: int = NO_BOUND,
    ) -> Sequence[Row[Any]]:
        """The first facts after one number and up to another, of any kind or of those named."""
        values = {"owner": owner, "after": after, "until": until, "kinds": kinds, "most": limit}
        statement = self._of_kinds if kinds else self._between
        return connection.execute(statement, values).all() if is_storable(owner) else ()

    def command_keys(self, connection: Connection, owner: str, after: int = 0) -> list[tuple[str, int]]:
        """The key of each command that has been carried out, and the number that it brought the owner to."""
        values = {"owner": owner, "after": after, "until": NO_BOUND, "most": NO_BOUND}
        return [(key, number) for key, number in connection.execute(self._keys, values).all() if key]

    def created_by(self, connection: Connection, command_key: str) -> str | None:
        """The owner that this command has just made, if it is being sent again."""
        values = {"key": command_key, "since": time.time() - _CREATION_SECONDS}
        return connection.execute(self._created, values).scalars().first()

    def owners(self, connection: Connection) -> Iterable[str]:
        return connection.execute(self._owners).scalars().all()

    def unattended(self, connection: Connection) -> Iterable[str]:
        """The owners that have work to finish, which needs nobody to come back."""
        return connection.execute(self._unattended).scalars().all()


TABLES = Journal("table", "game_table", "table_event")
EVENTS = Journal("event", "duplicate_event", "duplicate_act")

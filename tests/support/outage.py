"""A SQLite database that can be read and not written, as when its disk is full."""

from contextlib import contextmanager

from overcall_server.store.models import LockOwnerRow, PlayerRow, TableFactRow
from tests.support.servers import execute

_WRITES = {
    TableFactRow.__tablename__: "INSERT",
    PlayerRow.__tablename__: "INSERT",
    LockOwnerRow.__tablename__: "UPDATE",
}
# RAISE would blame the one write. An overflow is reported as a full disk is, as the database's own fault.
_FAILURE = "SELECT abs(-9223372036854775807 - 1)"


@contextmanager
def unwritable(folder):
    path = folder / "club.db"
    execute(
        path,
        *(
            f"CREATE TRIGGER no_{name} BEFORE {how} ON {name} BEGIN {_FAILURE}; END"
            for name, how in _WRITES.items()
        ),
    )
    try:
        yield
    finally:
        execute(path, *(f"DROP TRIGGER no_{name}" for name in _WRITES))

import pytest

from overcall_server.store.database import Database


@pytest.fixture
def databases(monkeypatch):
    """Fills with the `Database` of each server that the test runs in its own process."""
    opened, create = [], Database.__init__

    def note(database, write_lock):
        create(database, write_lock)
        opened.append(database)

    monkeypatch.setattr(Database, "__init__", note)
    return opened

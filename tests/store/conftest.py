import pytest

from overcall_server.store.database import Database


@pytest.fixture
def databases(monkeypatch):
    """Fills with the `Database` of each server that the test runs in its own process."""
    opened, create = [], Database.__init__

    def note(database, tenancy):
        create(database, tenancy)
        opened.append(database)

    monkeypatch.setattr(Database, "__init__", note)
    return opened

"""Giving a new SQLite database its tables, without working out every migration again."""

import functools

from sqlalchemy import StaticPool, create_engine, inspect

from overcall_server.store.schema import migrate


@functools.cache
def _outcome_of_migrations():
    """The statements that make what the migrations leave in an empty database."""
    engine = create_engine("sqlite://", poolclass=StaticPool)
    with engine.connect() as connection:
        migrate(connection)
        connection.commit()
        dump = list(connection.connection.driver_connection.iterdump())
    engine.dispose()
    return [statement for statement in dump if statement not in ("BEGIN TRANSACTION;", "COMMIT;")]


def migrate_quickly(connection):
    """A database that has any table, or is PostgreSQL's, is migrated as usual."""
    if connection.dialect.name != "sqlite" or inspect(connection).get_table_names():
        migrate(connection)
        return
    for statement in _outcome_of_migrations():
        connection.exec_driver_sql(statement)

"""No look-up reads a whole table, so none grows slower as the club's boards pile up."""

import re

from sqlalchemy import Engine, NullPool, create_engine, event

from overcall_server.store.address import database_url
from tests.support.players import Guests, play_out
from tests.support.servers import running_server
from tests.support.web import http_client

# The first has one row. The others hold only what has voided a set or abandoned a board.
SMALL = re.compile("tenant|_voids_abandoned")


def scans(connection, statement, values):
    if connection.engine.name == "sqlite":
        steps = [row[-1] for row in connection.exec_driver_sql(f"EXPLAIN QUERY PLAN {statement}", values)]
        # This walks an index in the order wanted, and stops at its limit.
        bounded = "LIMIT" in statement and not any("TEMP B-TREE" in step for step in steps)
        found = [step for step in steps if step.startswith("SCAN") and not (bounded and "INDEX" in step)]
    else:
        connection.exec_driver_sql("SET enable_seqscan = off")
        steps = connection.exec_driver_sql(f"EXPLAIN {statement}", values).scalars()
        found = [step for step in steps if "Seq Scan" in step]
    return [step for step in found if not SMALL.search(step)]


async def test_every_query_has_an_index(tmp_path, db):
    async with running_server(tmp_path) as url, Guests(url) as guests:
        [south] = (await guests.table("S")).values()
        [[board]] = await play_out([south])
    queries = {}

    def note(_connection, _cursor, statement, values, *_):
        if statement.startswith("SELECT") and not re.search("pg_|sqlite_|alembic_|set_config", statement):
            queries[statement] = values

    event.listen(Engine, "before_cursor_execute", note)
    try:
        async with running_server(tmp_path) as url, Guests(url) as guests:
            again, table, board_id = await guests.connect(token=south.token), south.view.id, board.view.id
            await again.join(table)
            await again.create_table()
            await again.send("list_tables")
            await again.send("list_systems")
            await again.send("create_event")
            await again.send("list_events")
            await again.send("list_boards", before=board_id)
            async with http_client(f"{url}/api") as http:
                for path in (f"/boards/{board_id}/transcript", f"/tables/{table}/boards", "/audit"):
                    assert (await http.get(path)).is_success
    finally:
        event.remove(Engine, "before_cursor_execute", note)

    assert len(queries) >= 15
    with create_engine(database_url(db), poolclass=NullPool).connect() as connection:
        assert {
            query: found for query in queries if (found := scans(connection, query, queries[query]))
        } == {}
        assert scans(connection, "SELECT sum(voids) FROM game_table", ())

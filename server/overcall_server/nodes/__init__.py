"""Several servers on one PostgreSQL: which owns each table and event, and the links between them."""

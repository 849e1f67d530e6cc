"""Alembic's entry point. `schema.migrate` hands it a connection."""

from alembic import context

from overcall_server.store.models import METADATA

context.configure(
    connection=context.config.attributes["connection"], target_metadata=METADATA, render_as_batch=True
)
with context.begin_transaction():
    context.run_migrations()

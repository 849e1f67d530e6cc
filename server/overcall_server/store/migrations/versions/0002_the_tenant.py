"""The row that names the server, and an index of the tables that have voided or abandoned."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.create_table(
        "tenant",
        sa.Column("token", sa.String(), nullable=False),
        sa.Column("ballast", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("token", name=op.f("pk_tenant")),
    )
    some = sa.text("voids + abandoned > 0")
    op.create_index(
        "ix_game_table_voids_abandoned",
        "game_table",
        ["voids", "abandoned"],
        sqlite_where=some,
        postgresql_where=some,
    )

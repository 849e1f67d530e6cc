"""The servers that share a database, and which of them runs each table and event."""

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    for name in ("name", "release", "contact"):
        op.add_column("tenant", sa.Column(name, sa.String(), nullable=True))
    op.create_table(
        "unit",
        sa.Column("id", sa.String(), nullable=False),
        sa.Column("owner", sa.String(), nullable=False),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_unit")),
    )
    op.create_index(op.f("ix_unit_owner"), "unit", ["owner"])

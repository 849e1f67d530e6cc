"""Duplicate events: their acts, their members, and the event that a board belongs to."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.create_table(
        "duplicate_event",
        sa.Column("id", sa.String(), nullable=False),
        sa.Column("creation_key", sa.String(), nullable=True),
        sa.Column("created_at", sa.Float(), nullable=False),
        sa.Column("unattended", sa.Boolean(), nullable=False),
        sa.Column("voids", sa.Integer(), nullable=False),
        sa.Column("abandoned", sa.Integer(), nullable=False),
        sa.Column("summary", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_duplicate_event")),
    )
    for column in ("creation_key", "unattended"):
        op.create_index(f"ix_duplicate_event_{column}", "duplicate_event", [column])
    some = sa.text("voids + abandoned > 0")
    op.create_index(
        "ix_duplicate_event_voids_abandoned",
        "duplicate_event",
        ["voids", "abandoned"],
        sqlite_where=some,
        postgresql_where=some,
    )
    op.create_table(
        "duplicate_act",
        sa.Column("event_id", sa.String(), nullable=False),
        sa.Column("seq", sa.Integer(), nullable=False),
        sa.Column("at", sa.Float(), nullable=False),
        sa.Column("kind", sa.String(), nullable=False),
        sa.Column("body", sa.Text(), nullable=False),
        sa.Column("command_key", sa.String(), nullable=True),
        sa.ForeignKeyConstraint(["event_id"], ["duplicate_event.id"], name=op.f("fk_duplicate_act_event_id")),
        sa.PrimaryKeyConstraint("event_id", "seq", name=op.f("pk_duplicate_act")),
    )
    op.create_table(
        "duplicate_member",
        sa.Column("player_id", sa.String(), nullable=False),
        sa.Column("event_id", sa.String(), nullable=False),
        sa.ForeignKeyConstraint(["player_id"], ["player.id"], name=op.f("fk_duplicate_member_player_id")),
        sa.ForeignKeyConstraint(
            ["event_id"], ["duplicate_event.id"], name=op.f("fk_duplicate_member_event_id")
        ),
        sa.PrimaryKeyConstraint("player_id", "event_id", name=op.f("pk_duplicate_member")),
    )
    op.add_column("board", sa.Column("event_id", sa.String(), nullable=True))

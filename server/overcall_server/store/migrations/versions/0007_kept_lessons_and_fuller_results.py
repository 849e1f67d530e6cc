"""Lessons that teachers keep, and the victory points, penalties and handicaps of lasting results."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    op.create_table(
        "kept_lesson",
        sa.Column("event_id", sa.String(), nullable=False),
        sa.Column("teacher_id", sa.String(), nullable=False),
        sa.PrimaryKeyConstraint("event_id", name=op.f("pk_kept_lesson")),
        sa.ForeignKeyConstraint(["event_id"], ["duplicate_event.id"], name=op.f("fk_kept_lesson_event_id")),
        sa.ForeignKeyConstraint(["teacher_id"], ["player.id"], name=op.f("fk_kept_lesson_teacher_id")),
    )
    op.create_index(op.f("ix_kept_lesson_teacher_id"), "kept_lesson", ["teacher_id"])
    op.add_column(
        "duplicate_event", sa.Column("rewrites", sa.Integer(), nullable=False, server_default=sa.text("0"))
    )
    op.add_column("club_result", sa.Column("shared", sa.Boolean(), nullable=False, server_default=sa.false()))
    for name, kind in (
        ("victory_points", sa.Float),
        ("penalty", sa.Float),
        ("missed", sa.Integer),
        ("handicap", sa.Float),
        ("handicap_place", sa.Integer),
        ("handicap_shared", sa.Boolean),
    ):
        op.add_column("club_result", sa.Column(name, kind(), nullable=True))

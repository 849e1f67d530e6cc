"""How far each table's and each event's journal has reached."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    # They stay null until the next write, since a journal may have lost its end already.
    for owners in ("game_table", "duplicate_event"):
        op.add_column(owners, sa.Column("last_seq", sa.Integer(), nullable=True))

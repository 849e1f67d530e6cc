"""The tables of the first release."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "bidding_system",
        sa.Column("name", sa.String(), nullable=False),
        sa.Column("title", sa.String(), nullable=False),
        sa.Column("text", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("name", name=op.f("pk_bidding_system")),
    )
    op.create_table(
        "game_table",
        sa.Column("id", sa.String(), nullable=False),
        sa.Column("creation_key", sa.String(), nullable=True),
        sa.Column("created_at", sa.Float(), nullable=False),
        sa.Column("changed_at", sa.Float(), nullable=False),
        sa.Column("listed", sa.Boolean(), nullable=False),
        sa.Column("unattended", sa.Boolean(), nullable=False),
        sa.Column("voids", sa.Integer(), nullable=False),
        sa.Column("abandoned", sa.Integer(), nullable=False),
        sa.Column("summary", sa.Text(), nullable=False),
        sa.Column("checkpoint", sa.Text(), nullable=True),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_game_table")),
    )
    with op.batch_alter_table("game_table", schema=None) as batch_op:
        batch_op.create_index(batch_op.f("ix_game_table_creation_key"), ["creation_key"], unique=False)
        batch_op.create_index(
            batch_op.f("ix_game_table_listed_changed_at"), ["listed", "changed_at"], unique=False
        )
        batch_op.create_index(batch_op.f("ix_game_table_unattended"), ["unattended"], unique=False)

    op.create_table(
        "player",
        sa.Column("id", sa.String(), nullable=False),
        sa.Column("name", sa.String(), nullable=False),
        sa.Column("token_hash", sa.String(), nullable=False),
        sa.Column("created_at", sa.Float(), nullable=False),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_player")),
        sa.UniqueConstraint("token_hash", name=op.f("uq_player_token_hash")),
    )
    op.create_table(
        "secret",
        sa.Column("name", sa.String(), nullable=False),
        sa.Column("value", sa.String(), nullable=False),
        sa.PrimaryKeyConstraint("name", name=op.f("pk_secret")),
    )
    op.create_table(
        "bidding_system_owner",
        sa.Column("player_id", sa.String(), nullable=False),
        sa.Column("system", sa.String(), nullable=False),
        sa.ForeignKeyConstraint(["player_id"], ["player.id"], name=op.f("fk_bidding_system_owner_player_id")),
        sa.ForeignKeyConstraint(
            ["system"], ["bidding_system.name"], name=op.f("fk_bidding_system_owner_system")
        ),
        sa.PrimaryKeyConstraint("player_id", "system", name=op.f("pk_bidding_system_owner")),
    )
    op.create_table(
        "board",
        sa.Column("id", sa.String(), nullable=False),
        sa.Column("table_id", sa.String(), nullable=False),
        sa.Column("first_seq", sa.Integer(), nullable=False),
        sa.Column("last_seq", sa.Integer(), nullable=False),
        sa.Column("finished_at", sa.Float(), nullable=False),
        sa.Column("shuffled_deal", sa.String(), nullable=True),
        sa.Column("document", sa.Text(), nullable=False),
        sa.Column("event_id", sa.String(), nullable=True),
        sa.ForeignKeyConstraint(["table_id"], ["game_table.id"], name=op.f("fk_board_table_id")),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_board")),
    )
    with op.batch_alter_table("board", schema=None) as batch_op:
        batch_op.create_index(batch_op.f("ix_board_finished_at"), ["finished_at"], unique=False)
        batch_op.create_index(
            batch_op.f("ix_board_table_id_last_seq"), ["table_id", "last_seq"], unique=False
        )

    op.create_table(
        "seating",
        sa.Column("table_id", sa.String(), nullable=False),
        sa.Column("player_id", sa.String(), nullable=False),
        sa.ForeignKeyConstraint(["player_id"], ["player.id"], name=op.f("fk_seating_player_id")),
        sa.ForeignKeyConstraint(["table_id"], ["game_table.id"], name=op.f("fk_seating_table_id")),
        sa.PrimaryKeyConstraint("table_id", "player_id", name=op.f("pk_seating")),
    )
    with op.batch_alter_table("seating", schema=None) as batch_op:
        batch_op.create_index(batch_op.f("ix_seating_player_id"), ["player_id"], unique=False)

    op.create_table(
        "table_event",
        sa.Column("table_id", sa.String(), nullable=False),
        sa.Column("seq", sa.Integer(), nullable=False),
        sa.Column("kind", sa.String(), nullable=False),
        sa.Column("body", sa.Text(), nullable=False),
        sa.Column("command_key", sa.String(), nullable=True),
        sa.ForeignKeyConstraint(["table_id"], ["game_table.id"], name=op.f("fk_table_event_table_id")),
        sa.PrimaryKeyConstraint("table_id", "seq", name=op.f("pk_table_event")),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "board_player",
        sa.Column("player_id", sa.String(), nullable=False),
        sa.Column("finished_at", sa.Float(), nullable=False),
        sa.Column("board_id", sa.String(), nullable=False),
        sa.ForeignKeyConstraint(["board_id"], ["board.id"], name=op.f("fk_board_player_board_id")),
        sa.ForeignKeyConstraint(["player_id"], ["player.id"], name=op.f("fk_board_player_player_id")),
        sa.PrimaryKeyConstraint("player_id", "finished_at", "board_id", name=op.f("pk_board_player")),
    )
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

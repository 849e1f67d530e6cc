"""Each call's meaning, the marks of a restoring and of a lost commit, and players who left an event."""

import json
from contextlib import suppress

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.create_table(
        "board_meanings",
        sa.Column("board_id", sa.String(), nullable=False),
        sa.Column("document", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("board_id", name=op.f("pk_board_meanings")),
    )
    op.add_column("tenant", sa.Column("marks", sa.Integer(), nullable=True))
    op.add_column("duplicate_event", sa.Column("restored_at_seq", sa.Integer(), nullable=True))
    # They lack each player's own score, which a fold from the first fact gives.
    op.execute("UPDATE game_table SET checkpoint = NULL")
    _give_back_events()


def _give_back_events() -> None:
    """Make members again of those who dropped out of an event, who used to be struck off."""
    connection, placed = op.get_bind(), set()
    acts = "SELECT event_id, body FROM duplicate_act WHERE kind IN ('began', 'substituted')"
    for event_id, body in connection.exec_driver_sql(acts).all():
        with suppress(ValueError, LookupError, TypeError):  # A damaged event is for the server to set aside.
            act = json.loads(body)
            pairs = act.get("pairs") or [{"players": [act["player"]]}]
            placed |= {(each["id"], event_id) for pair in pairs for each in pair["players"]}
    # A bot is no player, so it gets no row.
    add = sa.text(
        "INSERT INTO duplicate_member (player_id, event_id) "
        "SELECT player.id, duplicate_event.id FROM player, duplicate_event "
        "WHERE player.id = :player AND duplicate_event.id = :event ON CONFLICT DO NOTHING"
    )
    if placed:
        connection.execute(add, [{"player": player, "event": event} for player, event in placed])

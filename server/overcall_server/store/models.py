"""The database's tables. A change here needs a migration, and a test holds the two together.

`table_event` is the truth about a table, and `duplicate_act` about a duplicate event. The other rows about
them are written in the same transaction as the facts that they follow from, to be quick to look up.
"""

import re

from sqlalchemy import Index, MetaData, Text, text
from sqlalchemy.orm import registry
from sqlmodel import Field, SQLModel

METADATA = MetaData(
    naming_convention={
        "ix": "ix_%(table_name)s_%(column_0_N_name)s",
        "uq": "uq_%(table_name)s_%(column_0_N_name)s",
        "fk": "fk_%(table_name)s_%(column_0_N_name)s",
        "pk": "pk_%(table_name)s",
    }
)
SOME_UNDEALT = text("voids + abandoned > 0")
_UNSTORABLE = re.compile("[\0\ud800-\udfff]")


def is_storable(key: str) -> bool:
    """Whether a database takes this text. PostgreSQL takes no NUL, and neither kind half of a character."""
    return not _UNSTORABLE.search(key)


class Row(SQLModel, registry=registry(metadata=METADATA)):
    """The base of the server's tables, apart from the bots' own, which may be loaded in the same process."""


class SecretRow(Row, table=True):
    __tablename__ = "secret"

    name: str = Field(primary_key=True)
    value: str


class LockOwnerRow(Row, table=True):
    """The one row that names the last server to have started on this database."""

    __tablename__ = "tenant"

    token: str = Field(primary_key=True)
    ballast: str = Field(sa_type=Text)
    """Filled and emptied to learn whether a database that was full has room again."""
    marks: int | None = None
    """Counts that server's commits which had no journal's entry, so that the loss of one shows too."""


class PlayerRow(Row, table=True):
    __tablename__ = "player"

    id: str = Field(primary_key=True)
    name: str
    token_hash: str = Field(unique=True)
    created_at: float


class TableRow(Row, table=True):
    __tablename__ = "game_table"
    __table_args__ = (
        Index(None, "listed", "changed_at"),
        Index(None, "voids", "abandoned", sqlite_where=SOME_UNDEALT, postgresql_where=SOME_UNDEALT),
    )

    id: str = Field(primary_key=True)
    creation_key: str | None = Field(index=True)
    created_at: float
    changed_at: float
    listed: bool
    unattended: bool = Field(index=True)
    """The table has work to finish that needs nobody to come back, so a starting server loads it."""
    voids: int
    abandoned: int
    summary: str = Field(sa_type=Text)
    checkpoint: str | None = Field(sa_type=Text)
    """A recent state, to fold from. It is only a cache: a migration may set it to null."""
    last_seq: int | None = None
    """Its last fact when this row was written, which a call or a card does not do."""


class TableFactRow(Row, table=True):
    __tablename__ = "table_event"
    __table_args__ = ({"sqlite_with_rowid": False},)

    table_id: str = Field(primary_key=True, foreign_key="game_table.id")
    seq: int = Field(primary_key=True)
    kind: str
    body: str = Field(sa_type=Text)
    command_key: str | None
    """Names the command that caused the fact, so that it acts once however often it is sent."""


class SeatingRow(Row, table=True):
    __tablename__ = "seating"

    table_id: str = Field(primary_key=True, foreign_key="game_table.id")
    player_id: str = Field(primary_key=True, foreign_key="player.id", index=True)


class BoardRow(Row, table=True):
    __tablename__ = "board"
    __table_args__ = (Index(None, "table_id", "last_seq"),)

    id: str = Field(primary_key=True)
    table_id: str = Field(foreign_key="game_table.id")
    event_id: str | None
    """The duplicate event that it belongs to, which has its transcript."""
    first_seq: int
    last_seq: int
    """The board's transcript is the records among its table's facts from `first_seq` to `last_seq`."""
    finished_at: float = Field(index=True)
    shuffled_deal: str | None
    """The deal, if the server's dealer made it."""
    document: str = Field(sa_type=Text)


class BoardPlayerRow(Row, table=True):
    __tablename__ = "board_player"

    player_id: str = Field(primary_key=True, foreign_key="player.id")
    finished_at: float = Field(primary_key=True)
    board_id: str = Field(primary_key=True, foreign_key="board.id")


class MeaningsRow(Row, table=True):
    """What a board's calls meant when they were made. It is written before the board is in the archive."""

    __tablename__ = "board_meanings"

    board_id: str = Field(primary_key=True)
    document: str = Field(sa_type=Text)


class DuplicateRow(Row, table=True):
    __tablename__ = "duplicate_event"
    __table_args__ = (
        Index(None, "voids", "abandoned", sqlite_where=SOME_UNDEALT, postgresql_where=SOME_UNDEALT),
    )

    id: str = Field(primary_key=True)
    creation_key: str | None = Field(index=True)
    created_at: float
    unattended: bool = Field(index=True)
    """It goes on by itself, so a starting server loads it."""
    voids: int
    abandoned: int
    summary: str = Field(sa_type=Text)
    restored_at_seq: int | None = None
    """Its last fact in the backup that the database was last restored from."""
    last_seq: int | None = None
    """Its last fact. It is null if that was stored before revision 0005."""


class EventFactRow(Row, table=True):
    __tablename__ = "duplicate_act"

    event_id: str = Field(primary_key=True, foreign_key="duplicate_event.id")
    seq: int = Field(primary_key=True)
    at: float
    kind: str
    body: str = Field(sa_type=Text)
    command_key: str | None


class MemberRow(Row, table=True):
    """An event's organiser, one of its entrants, or somebody who has had a place in it."""

    __tablename__ = "duplicate_member"

    player_id: str = Field(primary_key=True, foreign_key="player.id")
    event_id: str = Field(primary_key=True, foreign_key="duplicate_event.id")


class SystemRow(Row, table=True):
    __tablename__ = "bidding_system"

    name: str = Field(primary_key=True)
    title: str
    text: str = Field(sa_type=Text)


class SystemOwnerRow(Row, table=True):
    __tablename__ = "bidding_system_owner"

    player_id: str = Field(primary_key=True, foreign_key="player.id")
    system: str = Field(primary_key=True, foreign_key="bidding_system.name")

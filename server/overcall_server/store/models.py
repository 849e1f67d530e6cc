"""The database's tables. A change here needs a migration, and a test holds the two together.

`table_event` is the truth about a table, and `duplicate_act` about a duplicate event. The other rows about
them are written in the same transaction as the facts that they follow from, to be quick to look up.
"""

import re

from sqlalchemy import Index, MetaData, Text, false, text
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
    """The last server to have started alone on this database, or else each of those that share it."""

    __tablename__ = "tenant"

    token: str = Field(primary_key=True)
    ballast: str = Field(sa_type=Text)
    """Filled and emptied to learn whether a database that was full has room again."""
    marks: int | None = None
    """Counts that server's commits which had no journal's entry, so that the loss of one shows too."""
    name: str | None = None
    """What `--node` gave. It is null for a server that is alone."""
    release: str | None = None
    contact: str | None = None
    """How the other servers reach this one and know it. It holds a secret."""


class UnitRow(Row, table=True):
    """Which of several servers runs a casual table, or an event with all its tables."""

    __tablename__ = "unit"

    id: str = Field(primary_key=True)
    owner: str = Field(index=True)
    """That server's token."""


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
    rewrites: int = Field(sa_column_kwargs={"server_default": text("0")})
    """How often an erasure has changed its facts in place. With `last_seq`, it names one state of them."""


class EventFactRow(Row, table=True):
    __tablename__ = "duplicate_act"

    event_id: str = Field(primary_key=True, foreign_key="duplicate_event.id")
    seq: int = Field(primary_key=True)
    at: float
    kind: str
    body: str = Field(sa_type=Text)
    command_key: str | None


class ParticipantRow(Row, table=True):
    """One of an event's directors or entrants, or somebody who has had a place in it."""

    __tablename__ = "duplicate_member"

    player_id: str = Field(primary_key=True, foreign_key="player.id")
    event_id: str = Field(primary_key=True, foreign_key="duplicate_event.id", index=True)
    entered: bool = Field(sa_column_kwargs={"server_default": false()})
    directs: bool = Field(sa_column_kwargs={"server_default": false()})
    playing: bool = Field(sa_column_kwargs={"server_default": false()})
    """The event is running, and they have or have had a place in it."""


class KeptLessonRow(Row, table=True):
    """A lesson in its teacher's list. Its deals, notes and card are in the event that is its homework."""

    __tablename__ = "kept_lesson"

    event_id: str = Field(primary_key=True, foreign_key="duplicate_event.id")
    teacher_id: str = Field(foreign_key="player.id", index=True)


class SystemRow(Row, table=True):
    __tablename__ = "bidding_system"

    name: str = Field(primary_key=True)
    title: str
    text: str = Field(sa_type=Text)


class SystemOwnerRow(Row, table=True):
    __tablename__ = "bidding_system_owner"

    player_id: str = Field(primary_key=True, foreign_key="player.id")
    system: str = Field(primary_key=True, foreign_key="bidding_system.name")


class ClubRow(Row, table=True):
    """The club's settings. The one row is added with the first member."""

    __tablename__ = "club"

    id: str = Field(primary_key=True)
    name: str
    time_zone: str | None
    guests: str
    number: str
    needs_compacting: bool
    """Something has been erased, and the database's unused pages may still hold it."""


class MemberRow(Row, table=True):
    """A player who is a member. Their name is the player's, and the player's own token is of no use."""

    __tablename__ = "member"

    player_id: str = Field(primary_key=True, foreign_key="player.id")
    role: str = Field(index=True)
    number: str | None = Field(unique=True)
    email: str | None


class FormerGuestRow(Row, table=True):
    """A guest who has signed in as a member, whose boards and results count as the member's."""

    __tablename__ = "former_guest"

    player_id: str = Field(primary_key=True, foreign_key="player.id")
    member_id: str = Field(foreign_key="member.player_id", index=True)


class LinkRow(Row, table=True):
    """A sign-in link, by the hashes of its secret and of its short code."""

    __tablename__ = "sign_in_link"

    id: str = Field(primary_key=True)
    member_id: str = Field(foreign_key="member.player_id", index=True)
    secret_hash: str = Field(unique=True)
    code_hash: str = Field(unique=True)
    issued_by: str | None
    """A player's id, or null for a command that was run on the server."""
    issued_at: float
    expires_at: float


class DeviceRow(Row, table=True):
    """A member's device, by the hashes of its token and of the two lesser keys that follow from that."""

    __tablename__ = "device"

    id: str = Field(primary_key=True)
    member_id: str = Field(foreign_key="member.player_id", index=True)
    token_hash: str = Field(unique=True)
    cookie_hash: str = Field(unique=True)
    feed_hash: str = Field(unique=True)
    label: str
    issued_by: str | None
    issued_at: float
    signed_in_at: float
    seen_at: float
    signed_out_at: float | None
    """It stays in its member's list for a time, so that nobody can come and go unseen."""


class GuessRow(Row, table=True):
    """The wrong codes that have come from one address, or from all, as the time when they are forgiven."""

    __tablename__ = "wrong_code"

    account: str = Field(primary_key=True)
    forgiven_at: float = Field(index=True)


class SeriesRow(Row, table=True):
    """A weekly event. Each week becomes an event of its own, some weeks ahead."""

    __tablename__ = "series"

    id: str = Field(primary_key=True)
    settings: str = Field(sa_type=Text)
    weeks_made: int
    due_at: float | None = Field(index=True)
    """When the next week is to be made. It is null once the repeats have been stopped."""
    best: int
    since: str | None


class ClubEventRow(Row, table=True):
    """An event of the club's own."""

    __tablename__ = "club_event"
    __table_args__ = (Index(None, "stage", "starts_at"), Index(None, "series_id", "starts_at"))

    event_id: str = Field(primary_key=True, foreign_key="duplicate_event.id")
    series_id: str | None = Field(foreign_key="series.id")
    week: int | None
    starts_at: float
    stage: str
    due_at: float | None = Field(index=True)
    """When it is to start by itself, or to lapse because nobody has started it."""
    ranked: bool
    """It counts for its series' ladder."""


class ResultRow(Row, table=True):
    """How one person did in a finished event of the club's."""

    __tablename__ = "club_result"

    event_id: str = Field(primary_key=True, foreign_key="club_event.event_id")
    player_id: str = Field(primary_key=True, foreign_key="player.id", index=True)
    partner_id: str | None
    place: int
    field: int
    score: float
    own_work: bool
    """They played at least half of their pair's boards themselves."""
    shared: bool = Field(sa_column_kwargs={"server_default": false()})
    """Another pair or team has the same place."""
    victory_points: float | None = None
    """What ranked a Swiss pair, whose `score` is still its percentage."""
    penalty: float | None = None
    missed: int | None = None
    """How many boards count as average because the pair came late."""
    handicap: float | None = None
    handicap_place: int | None = None
    handicap_shared: bool | None = None

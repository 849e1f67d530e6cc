"""The bidding database's tables, in third normal form. docs/bidding.md draws them."""

from sqlalchemy import MetaData
from sqlalchemy.orm import registry
from sqlmodel import Field, SQLModel

SCHEMA_VERSION = 3
METADATA = MetaData()
"""Apart from the server's tables, even when one process has both."""


class _Table(SQLModel, registry=registry(metadata=METADATA)):
    pass


class Schema(_Table, table=True):
    __tablename__ = "bidding_schema"
    version: int = Field(primary_key=True)


class BiddingSystem(_Table, table=True):
    """A system or a convention. `source` is its file, comments and all, from which bots never bid."""

    __tablename__ = "bidding_system"
    name: str = Field(primary_key=True)
    title: str
    extends: str | None = Field(foreign_key="bidding_system.name")
    shipped: bool
    source: str


class Heading(_Table, table=True):
    """A line at the head of a file, such as a card's `notrump` or a convention's `needs`."""

    __tablename__ = "bidding_heading"
    system: str = Field(primary_key=True, foreign_key="bidding_system.name")
    keyword: str = Field(primary_key=True)
    value: str


class Switch(_Table, table=True):
    __tablename__ = "bidding_switch"
    system: str = Field(primary_key=True, foreign_key="bidding_system.name")
    priority: int = Field(primary_key=True)
    convention: str
    used: bool
    place: int
    since: int


class Situation(_Table, table=True):
    __tablename__ = "bidding_situation"
    id: int = Field(primary_key=True)
    system: str = Field(foreign_key="bidding_system.name", index=True)
    priority: int
    anywhere: bool
    exclusive: bool


class PatternCall(_Table, table=True):
    __tablename__ = "bidding_pattern_call"
    situation: int = Field(primary_key=True, foreign_key="bidding_situation.id")
    place: int = Field(primary_key=True)
    call: str = Field(primary_key=True)


class Row(_Table, table=True):
    __tablename__ = "bidding_row"
    id: int = Field(primary_key=True)
    situation: int = Field(foreign_key="bidding_situation.id", index=True)
    priority: int
    call: str
    label: str
    force: str
    alert: bool
    optional: bool
    never: bool
    role: str
    role_suit: str
    understood: bool
    penalties: bool


class _Range(_Table):
    """A feature and its trapezoid. Terms of one clause are joined by `or`."""

    clause: int = Field(primary_key=True)
    place: int = Field(primary_key=True)
    feature: str
    suit: str
    other_suit: str
    low: float
    high: float
    soft: float
    relative: str
    private: bool


class Condition(_Range, table=True):
    __tablename__ = "bidding_condition"
    situation: int = Field(primary_key=True, foreign_key="bidding_situation.id")


class Term(_Range, table=True):
    __tablename__ = "bidding_term"
    row: int = Field(primary_key=True, foreign_key="bidding_row.id")
    alternative: int = Field(primary_key=True)


SCHEMA, SYSTEMS, HEADINGS, SWITCHES, SITUATIONS, PATTERN_CALLS, CONDITIONS, ROWS, TERMS = (
    METADATA.tables[f"bidding_{name}"]
    for name in (
        "schema",
        "system",
        "heading",
        "switch",
        "situation",
        "pattern_call",
        "condition",
        "row",
        "term",
    )
)

MIGRATIONS = {
    1: (
        "ALTER TABLE bidding_row ADD COLUMN understood BOOLEAN NOT NULL DEFAULT FALSE",
        "ALTER TABLE bidding_row ADD COLUMN penalties BOOLEAN NOT NULL DEFAULT FALSE",
        "ALTER TABLE bidding_term ADD COLUMN private BOOLEAN NOT NULL DEFAULT FALSE",
        "ALTER TABLE bidding_condition ADD COLUMN private BOOLEAN NOT NULL DEFAULT FALSE",
    ),
    2: (),
}
"""For each earlier version, the statements that make it the next one. New tables need none."""

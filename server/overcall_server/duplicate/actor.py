"""Who gives a command, with their rights, and what an event is told from outside in order to decide it."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from overcall_protocol.wire.club_views import Access, Role
from overcall_protocol.wire.views import Person
from overcall_server.tables.machine.state import Table


class Device(NamedTuple):
    id: str
    label: str


@dataclass(frozen=True, slots=True)
class Actor:
    """A person and their standing in the club now. Only the `person` is stored in facts, or shown."""

    person: Person
    role: Role | None = None
    """None for a guest."""
    device: Device | None = None
    access: Access = "play"
    """What they may do in the club's events."""
    key_holders: frozenset[str] = frozenset()
    """For a director, the ids of the others who could be at this device, by a link that they have kept."""

    @property
    def id(self) -> str:
        return self.person.id

    @property
    def may_direct(self) -> bool:
        """Whether they have a role that may direct the club's events."""
        return self.role in ("director", "manager")


@dataclass(frozen=True, slots=True)
class Circumstances:
    """What a command needs that neither it nor the event holds."""

    members: Mapping[str, Actor] = field(default_factory=dict)
    """In a club's event, the members whom the command names."""
    following: Collection[str] = ()
    """The ids of those who are following the event."""
    starts_at: float | None = None
    """The moment of the local time that the command gives."""
    tables: Mapping[str, Table] = field(default_factory=dict)
    """The tables of the round, by id, as they last stood."""

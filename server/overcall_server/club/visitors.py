"""Who is connected to this server, so that a change of rights reaches a connection that is already open."""

from collections.abc import Iterator
from typing import Protocol

from sqlalchemy import Connection

from overcall_server.duplicate.actor import Actor
from overcall_server.duplicate.state import Event
from overcall_server.members import club_settings, devices
from overcall_server.store.database import Database


class Visitor(Protocol):
    """A connection that has said hello."""

    @property
    def actor(self) -> Actor: ...

    @property
    def events(self) -> tuple[Event, ...]:
        """The event that it follows, and the one at whose table it is."""

    @property
    def ids_of_places(self) -> tuple[str, ...]:
        """The id of its table, and that of the event that it follows."""

    def yield_cards(self, event: Event) -> None:
        """Leave this event's table, if the event sends this person's cards to another device."""

    def hang_up(self) -> None:
        """Close it. Its client says hello again, and so gets the rights that it has now."""


class Visitors:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._by_player: dict[str, set[Visitor]] = {}

    def __iter__(self) -> Iterator[Visitor]:
        return iter([visitor for visitors in self._by_player.values() for visitor in visitors])

    @property
    def ids(self) -> set[str]:
        return set(self._by_player)

    def add(self, visitor: Visitor) -> None:
        self._by_player.setdefault(visitor.actor.id, set()).add(visitor)

    def discard(self, visitor: Visitor) -> None:
        others = self._by_player.get(visitor.actor.id, set())
        others.discard(visitor)
        if not others:
            self._by_player.pop(visitor.actor.id, None)

    def of(self, *player_ids: str) -> list[Visitor]:
        return [visitor for player in player_ids for visitor in self._by_player.get(player, ())]

    async def review(self) -> None:
        """Hang up on each whose rights or name the database now gives otherwise. Raises StorageError."""
        concerned = {
            visitor: visitor.actor
            for visitor in self
            if visitor.actor.device or any(event.club for event in visitor.events)
        }
        if not concerned:
            return
        ids = {actor.device.id for actor in concerned.values() if actor.device}

        def read(connection: Connection) -> tuple[dict[str, tuple[str, str]], str]:
            club = club_settings.read(connection)
            return devices.standings(connection, ids), club.guests if club else "none"

        standings, guests = await self._database.read_plainly(read)
        for visitor, was in concerned.items():
            if (
                standings.get(was.device.id) != (was.role, was.person.name)
                if was.device
                else was.access != guests
            ):
                visitor.hang_up()

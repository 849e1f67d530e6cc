"""What the rest of a server needs of the others."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from sqlalchemy import Connection

from overcall_server.nodes.errors import ElsewhereError
from overcall_server.nodes.ownership import Ownership
from overcall_server.nodes.peers import Peers
from overcall_server.store import sharing
from overcall_server.store.database import Database, StorageError

_GIVE_UP = "give up"
# The players whose connections a hand-over has closed come back at once, and may get there first.
_TRIES_AT_A_HAND_OVER = 5
log = logging.getLogger(__name__)


class Cluster:
    """This server's place among several. Create it in its event loop, and `close` it there."""

    def __init__(self, database: Database, seconds: float) -> None:
        self.ownership = Ownership(database)
        self.peers = Peers(database, seconds)
        self.peers.answers[_GIVE_UP] = self.ownership.give_up
        self.nodes_up: dict[str, str] = {}
        """Their names by their tokens, as of the last `roll_call`, with this one."""
        self.relayed = 0
        """The commands that have been passed on to another server."""
        self._database, self._seconds = database, seconds
        self._serving: set[str] = set()

    async def seize(self, unit: str, dropped: Callable[[], None]) -> Callable[[], None]:
        """As `Ownership.hold`, but any other owner is asked to hand the unit over."""
        for _ in range(_TRIES_AT_A_HAND_OVER):
            try:
                return await self.ownership.hold(unit, dropped)
            except ElsewhereError as elsewhere:
                await self.peers.ask(elsewhere.owner, _GIVE_UP, unit)
        # An ElsewhereError would have the whole command relayed, when part of it has been carried out.
        raise StorageError("a game that this needs keeps moving between servers; try again in a moment")

    async def has_any_gone(self) -> bool:
        """Whether a server has gone, or begun to drain, since this was last asked. Raises StorageError."""
        serving = {node.token for node in await self._database.read_plainly(sharing.nodes_up) if node.contact}
        before, self._serving = self._serving, serving
        return not before <= serving

    async def roll_call(self) -> list[tuple[str, str]]:
        """The kind and id of each table and event that needs a server, and has none. Raises StorageError."""

        def call(connection: Connection) -> list[tuple[str, str]]:
            sharing.end_silent_sessions(connection, self._seconds)
            before, self.nodes_up = (
                self.nodes_up,
                {node.token: node.name for node in sharing.nodes_up(connection)},
            )
            for token in before.keys() - self.nodes_up.keys():
                log.warning("the server %s has gone, and its games pass to the others", before[token])
            for token in self.nodes_up.keys() - before.keys() - {self.ownership.token}:
                log.info("the server %s is up", self.nodes_up[token])
            return sharing.unattended(connection, self.ownership.token)

        waiting, owned = await self._database.read_plainly(call), set(self.ownership.units)
        return [(kind, unit) for kind, unit in waiting if unit not in owned]

    async def own_address(self) -> str:
        return await self._database.read_plainly(sharing.own_address)

    async def drain(self) -> None:
        """Take no more units, and give up all that there are, so that the others can take them at once."""
        self.ownership.draining = True
        with suppress(StorageError):
            withdrawal = partial(sharing.publish_contact, token=self.ownership.token, contact=None)
            await self._database.transact(withdrawal)
        await asyncio.gather(*map(self.ownership.give_up, self.ownership.units))

    async def close(self) -> None:
        await self.peers.close()

"""Becoming the server that runs a table or an event, before it is brought into memory."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from sqlalchemy import Connection

from overcall_server.club.runner_cache import Owning
from overcall_server.store.database import Database

if TYPE_CHECKING:
    from overcall_server.nodes.cluster import Cluster


def owning(
    cluster: "Cluster | None", database: Database, unit_of: Callable[[Connection, str], str | None]
) -> Owning:
    """A server that is alone owns everything, and nobody owns what does not exist."""

    async def own(key: str, dropped: Callable[[], None], *, seize: bool) -> Callable[[], None]:
        if cluster and (unit := await database.read_plainly(lambda connection: unit_of(connection, key))):
            return await (cluster.seize if seize else cluster.ownership.hold)(unit, dropped)
        return lambda: None

    return own

"""The bidding systems that a table can choose: the engines' own, and those that guests have added."""

from overcall_protocol.errors import quoted
from overcall_protocol.wire.engine import DEFAULT_SYSTEM, SystemInfo, SystemList, SystemsRequest
from overcall_server.engines.advisor import Advisor
from overcall_server.refusals import RefusedError
from overcall_server.store import accounts
from overcall_server.store.database import Database


class SystemShelf:
    """The server keeps only a guest's text. Reading it is the engines' work."""

    def __init__(self, database: Database, advisor: Advisor) -> None:
        self._database = database
        self._advisor = advisor

    async def offered_to(self, player_id: str) -> tuple[SystemInfo, ...]:
        return (*await self.built_in(), *await accounts.systems_of(self._database, player_id))

    async def add(self, player_id: str, text: str) -> SystemInfo:
        """Raises RefusedError, with the line and the cause, for a faulty file."""
        [system] = (
            await self._advisor.consult(SystemsRequest(text=text), SystemList, guest=player_id)
        ).systems
        await accounts.keep_system(self._database, player_id, system, text)
        return system

    async def require(self, name: str) -> None:
        """Raises RefusedError unless the bots can play this system."""
        if name == DEFAULT_SYSTEM or (
            name.isprintable() and await accounts.system_text(self._database, name)
        ):
            return
        names = [system.name for system in await self.built_in()]
        if name not in names:
            raise RefusedError("unknown_system", f"there is no system {quoted(name)}; use {', '.join(names)}")

    async def built_in(self) -> list[SystemInfo]:
        """An engine may also remember guests' systems, which are not for other guests to find."""
        listed = await self._advisor.consult(SystemsRequest(), SystemList)
        return [system for system in listed.systems if "@" not in system.name]

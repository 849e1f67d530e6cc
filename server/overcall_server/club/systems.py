"""The bidding systems that a table can choose: the engines' own, and those that guests have added."""

import asyncio
from typing import TypeVar

from pydantic import BaseModel

from overcall_protocol.errors import quoted
from overcall_protocol.text import decode_text, why_not_text
from overcall_protocol.wire.commands import LONGEST_TEXT
from overcall_protocol.wire.engine import (
    DEFAULT_SYSTEM,
    UNSTATED,
    CardsRequest,
    ConventionCards,
    ExplainRequest,
    Explanations,
    SystemInfo,
    SystemList,
    Systems,
    SystemsRequest,
    Topics,
    TopicsRequest,
)
from overcall_server.engines.advisor import Advisor
from overcall_server.refusals import RefusedError
from overcall_server.store import accounts
from overcall_server.store.database import Database

_Choice = TypeVar("_Choice", bound=BaseModel)


class SystemCatalogue:
    """Lists, adds, pins and describes bidding systems. The server keeps only texts, which engines parse."""

    def __init__(self, database: Database, advisor: Advisor) -> None:
        self._database = database
        self._advisor = advisor

    async def offered_to(self, player_id: str) -> tuple[SystemInfo, ...]:
        return (*await self.built_in(), *await accounts.systems_of(self._database, player_id))

    async def add(self, player_id: str, file: str | bytes) -> SystemInfo:
        """Check and keep a guest's system. Raises RefusedError, with the line and the cause of a fault."""
        if isinstance(file, bytes) and (complaint := why_not_text(file)):
            raise RefusedError("bad_system", f"the file cannot be used: {complaint}")
        text = file if isinstance(file, str) else await asyncio.to_thread(decode_text, file)
        if len(text) > LONGEST_TEXT or "\0" in text:
            raise RefusedError(
                "bad_system", f"the file is not plain text of up to {LONGEST_TEXT:,} characters"
            )
        found = await self._advisor.consult(SystemsRequest(text=text), SystemList, guest=player_id)
        [system] = found.systems
        if "+" in system.name:
            await self._keep_parts(found)
        await accounts.keep_system(self._database, player_id, system, text)
        return system

    async def pinned(self, name: str) -> str:
        """A name that will always mean what this one does now. Raises RefusedError for an unknown system.

        The operator can change or remove a loaded system at any time, so its text is kept as a guest's is.
        """
        if name in (DEFAULT_SYSTEM, UNSTATED):
            return name
        if await self._is_kept(name):
            # Only an engine can tell whether these parts make a whole system.
            await self._advisor.consult(ExplainRequest(systems=Systems(ns=name)), Explanations)
            return name
        await self._require_built_in(name)
        found = await self._advisor.consult(SystemsRequest(name=name), SystemList)
        if not found.texts:
            return name
        await self._keep_parts(found)
        return found.systems[0].name

    async def cards(self, name: str, address: str) -> ConventionCards:
        """The system's convention card as `ns`, and every convention. Raises RefusedError."""
        await self._require_known(name, address)
        question = CardsRequest(systems=Systems(ns=name))
        return await self._advisor.consult(question, ConventionCards, address=address, background=True)

    async def topics(self, name: str, address: str) -> Topics:
        """The topics on which deals can be ordered for this system. Raises RefusedError."""
        await self._require_known(name, address)
        question = TopicsRequest(systems=Systems(ns=name))
        return await self._advisor.consult(question, Topics, address=address, background=True)

    async def _require_known(self, name: str, address: str) -> None:
        if name not in (DEFAULT_SYSTEM, UNSTATED) and not await self._is_kept(name):
            await self._require_built_in(name, address)

    async def with_pinned(self, choice: _Choice, *fields: str) -> _Choice:
        """The same message, with the systems `pinned` in each of these fields that its sender has set."""
        pinned: dict[str, str | tuple[str, ...]] = {}
        for field in choice.model_fields_set.intersection(fields):
            if isinstance(named := getattr(choice, field), str):
                pinned[field] = await self.pinned(named)
            elif named:
                pinned[field] = tuple(dict.fromkeys([await self.pinned(name) for name in named]))
        return choice.model_copy(update=pinned)

    async def built_in(self, address: str = "") -> list[SystemInfo]:
        """The engines' own systems, without the guests' ones that an engine may also remember."""
        listed = await self._advisor.consult(SystemsRequest(), SystemList, address=address)
        return [system for system in listed.systems if "@" not in system.name]

    async def _require_built_in(self, name: str, address: str = "") -> None:
        names = [system.name for system in await self.built_in(address)]
        if name not in names:
            raise RefusedError("unknown_system", f"there is no system {quoted(name)}; use {', '.join(names)}")

    async def _is_kept(self, name: str) -> bool:
        for part in name.split("+"):
            if not await accounts.system_text(self._database, part):
                return False
        return True

    async def _keep_parts(self, found: SystemList) -> None:
        """Keep each file of a system: its own, and the loaded systems and conventions that it names."""
        [whole] = found.systems
        titles = {system.name: system.title for system in await self.built_in()}
        for part, text in found.texts.items():
            short_name = part.partition("@")[0]
            title = whole.title if whole.name.startswith(part) else titles.get(short_name, short_name)
            await accounts.keep_system(self._database, None, SystemInfo(name=part, title=title), text)

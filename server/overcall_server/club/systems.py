"""The bidding systems that a table can choose: the engines' own, and those that guests have added."""

import asyncio
from typing import TypeVar

from pydantic import BaseModel

from overcall_protocol.errors import quoted
from overcall_protocol.text import decode_text, why_not_text
from overcall_protocol.wire.commands import LONGEST_TEXT
from overcall_protocol.wire.engine import (
    DEFAULT_SYSTEM,
    ExplainRequest,
    Explanations,
    SystemInfo,
    SystemList,
    Systems,
    SystemsRequest,
)
from overcall_server.engines.advisor import Advisor
from overcall_server.refusals import RefusedError
from overcall_server.store import accounts
from overcall_server.store.database import Database

_Choice = TypeVar("_Choice", bound=BaseModel)


class SystemCatalogue:
    """Lists, adds and pins bidding systems. The server keeps only their text, which the engines parse."""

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
        [system] = (
            await self._advisor.consult(SystemsRequest(text=text), SystemList, guest=player_id)
        ).systems
        await accounts.keep_system(self._database, player_id, system, text)
        return system

    async def pinned(self, name: str) -> str:
        """A name that will always mean what this one does now. Raises RefusedError for an unknown system.

        The operator can change or remove a loaded system at any time, so its text is kept as a guest's is.
        """
        if name == DEFAULT_SYSTEM:
            return name
        if all([await accounts.system_text(self._database, part) for part in name.split("+")]):
            if "+" in name:  # Only an engine can tell whether each extends the next.
                await self._advisor.consult(ExplainRequest(systems=Systems(ns=name)), Explanations)
            return name
        titles = {system.name: system.title for system in await self.built_in()}
        if name not in titles:
            raise RefusedError(
                "unknown_system", f"there is no system {quoted(name)}; use {', '.join(titles)}"
            )
        found = await self._advisor.consult(SystemsRequest(name=name), SystemList)
        for part, text in found.texts.items():
            await accounts.keep_system(
                self._database, None, SystemInfo(name=part, title=titles[part.partition("@")[0]]), text
            )
        return found.systems[0].name if found.texts else name

    async def with_pinned(self, choice: _Choice, *fields: str) -> _Choice:
        """The same message, with the system `pinned` in each of these fields that its sender has set."""
        names = {field: getattr(choice, field) for field in fields if field in choice.model_fields_set}
        return choice.model_copy(
            update={field: await self.pinned(name) for field, name in names.items() if name}
        )

    async def built_in(self) -> list[SystemInfo]:
        """The engines' own systems, without the guests' ones that an engine may also remember."""
        listed = await self._advisor.consult(SystemsRequest(), SystemList)
        return [system for system in listed.systems if "@" not in system.name]

"""Why this server cannot carry out a command now. To a client each is a reason to try again."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from overcall_protocol.wire.commands import Command
from overcall_server.store.database import StorageError

if TYPE_CHECKING:
    from overcall_server.store.sharing import Node


class ElsewhereError(StorageError):
    """Another server runs the table or event."""

    def __init__(self, owner: "Node") -> None:
        super().__init__("the game is moving to another server; try again in a moment")
        self.owner = owner
        self.instead: Command | None = None
        """What to relay in place of a command that has done all its work but for going there."""


@contextmanager
def relaying_instead(command: Command) -> Iterator[None]:
    try:
        yield
    except ElsewhereError as elsewhere:
        elsewhere.instead = command
        raise


class UnreachableError(StorageError):
    def __init__(self) -> None:
        super().__init__("this server cannot reach another one that it needs; try again in a moment")

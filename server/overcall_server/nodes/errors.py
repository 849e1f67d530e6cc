"""Why this server cannot carry out a command now. To a client each is a reason to try again."""

from typing import TYPE_CHECKING

from overcall_server.store.database import StorageError

if TYPE_CHECKING:
    from overcall_server.store.sharing import Node


class ElsewhereError(StorageError):
    """Another server runs the table or event."""

    def __init__(self, owner: "Node") -> None:
        super().__init__("the game is moving to another server; try again in a moment")
        self.owner = owner


class UnreachableError(StorageError):
    def __init__(self) -> None:
        super().__init__("this server cannot reach another one that it needs; try again in a moment")

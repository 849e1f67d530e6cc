"""The async client, which is the only part of this package that opens a socket. See docs/client.md."""

from overcall_protocol.client.client import Client
from overcall_protocol.client.findings import CheckedBoard, FairnessWarning
from overcall_protocol.client.link import CommandRefusedError, UnreachableError

__all__ = ["CheckedBoard", "Client", "CommandRefusedError", "FairnessWarning", "UnreachableError"]

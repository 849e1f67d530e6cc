"""What a client keeps on disk: servers' keys, seeds and locks that are in use, and receipts."""

import os
import re
from contextlib import suppress
from pathlib import Path

from pydantic import ValidationError

from overcall_protocol.client.findings import CheckedBoard
from overcall_protocol.dealing import SignedRecord
from overcall_protocol.errors import OvercallError
from overcall_protocol.text import decode_text
from overcall_protocol.wire.notation import Message


class KeepingError(OvercallError):
    """The client's folder cannot be written to."""

    code = "cannot_keep"


class Stake(Message):
    """A player's part in a set: their seed, and the lock once they have checked it."""

    set_id: str
    slot: str
    seed: str
    lock: SignedRecord | None = None


class Keeper:
    """One player's files. With no folder it keeps nothing. Writing raises KeepingError."""

    def __init__(self, folder: Path | None) -> None:
        self._folder = folder

    def pinned_key(self, server: str, offered: str) -> tuple[str, Path | None]:
        """The key that this server had when it was first met, and the file that says so."""
        path = self._path("keys", server, ".txt")
        if path is None:
            return offered, None
        with suppress(OSError):
            return decode_text(path.read_bytes()).strip(), path
        self._write(path, offered + "\n")
        return offered, path

    def stake(self, set_id: str, slot: str) -> Stake | None:
        """What an earlier run of the program kept for this set."""
        path = self._path("open", f"{set_id}-{slot}")
        with suppress(OSError, ValidationError):
            return Stake.model_validate_json(path.read_bytes()) if path else None
        return None

    def keep_stake(self, stake: Stake) -> None:
        self._write(self._path("open", f"{stake.set_id}-{stake.slot}"), stake.model_dump_json(indent=1))

    def drop_stake(self, stake: Stake) -> None:
        if path := self._path("open", f"{stake.set_id}-{stake.slot}"):
            with suppress(OSError):
                path.unlink()

    def keep_board(self, board: CheckedBoard) -> None:
        """Files are named after the lock, so that a server cannot have an earlier one written over."""
        if board.transcript is None or board.view.lock is None:
            return
        name = f"board-{board.view.number:03}-{board.view.lock[:16]}"
        self._write(self._path("", name), board.transcript.model_dump_json(indent=1))
        if board.receipt:
            path = self._path("receipts", f"{name}-{board.receipt.slot}")
            self._write(path, board.receipt.model_dump_json(indent=1))

    def _path(self, kind: str, name: str, suffix: str = ".json") -> Path | None:
        """The name may come from the server, so nothing in it can lead out of the folder."""
        return (
            self._folder / kind / (re.sub(r"[^A-Za-z0-9-]", "_", name)[:120] + suffix)
            if self._folder
            else None
        )

    def _write(self, path: Path | None, text: str) -> None:
        if path is None:
            return
        unfinished = path.with_suffix(f".{os.getpid()}.part")
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            unfinished.touch(0o600)
            unfinished.write_text(text, encoding="utf-8")
            unfinished.replace(path)
        except OSError as error:
            raise KeepingError(f"cannot write {path}: {error.strerror}") from None

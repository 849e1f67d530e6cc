"""What a client keeps on disk: servers' keys, where it stands at each table, transcripts and receipts."""

import os
import re
from contextlib import suppress
from pathlib import Path

from pydantic import ValidationError

from overcall_protocol.client.findings import CheckedBoard
from overcall_protocol.dealing import SignedRecord, Transcript, sha256_hex
from overcall_protocol.errors import OvercallError
from overcall_protocol.rules import Seat
from overcall_protocol.text import decode_text
from overcall_protocol.wire.notation import Message, describe
from overcall_protocol.wire.views import BoardView


class KeepingError(OvercallError):
    """The client's folder cannot be written to, or a file in it is damaged."""

    code = "cannot_keep"


class Stake(Message):
    """A player's seed, and where it goes."""

    set_id: str
    slot: str
    seed: str


class Bookmark(Message):
    """What a program that is started again needs, to hold the server to what it signed and showed before."""

    seq: int = 0
    expected_prev: str | None = None
    records: tuple[SignedRecord, ...] = ()
    """Those of the transcript that is not finished yet."""
    stake: Stake | None = None
    board: BoardView | None = None
    seat: Seat | None = None


class Keeper:
    """With no folder it keeps nothing. Several players may share a folder. Raises KeepingError."""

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

    def bookmark(self, player_id: str, table_id: str) -> Bookmark:
        path = self._bookmark_path(player_id, table_id)
        try:
            return Bookmark.model_validate_json(decode_text(path.read_bytes())) if path else Bookmark()
        except OSError:
            return Bookmark()
        except ValidationError as error:
            raise KeepingError(f"{path} is damaged ({describe(error)}); delete it to go on") from None

    def keep_bookmark(self, player_id: str, table_id: str, bookmark: Bookmark) -> None:
        if path := self._bookmark_path(player_id, table_id):
            self._write(path, bookmark.model_dump_json())

    def keep_board(self, player_id: str, board: CheckedBoard) -> None:
        """Files are named after the lock, so that a server cannot have an earlier one written over."""
        if board.transcript is None or board.view.lock is None:
            return
        name = f"board-{board.view.number:03}-{board.view.lock[:16]}"
        self._write(self._path("", name), board.transcript.model_dump_json(indent=1))
        if board.receipt:
            self._write(
                self._path("receipts", f"{name}-{player_id}"), board.receipt.model_dump_json(indent=1)
            )

    def keep_dropped(self, lock_hash: str, transcript: Transcript) -> None:
        """It goes among the boards, so that verifying the folder fails, and shows anybody why."""
        self._write(self._path("", f"dropped-{lock_hash[:16]}"), transcript.model_dump_json(indent=1))

    def _bookmark_path(self, player_id: str, table_id: str) -> Path | None:
        # A table's id lets its holder in, so it is not spelled out.
        return self._path("tables", f"{player_id}-{sha256_hex(table_id)[:16]}")

    def _path(self, kind: str, name: str, suffix: str = ".json") -> Path | None:
        """The name may come from the server, so nothing in it can lead out of the folder."""
        safe = re.sub(r"[^A-Za-z0-9-]", "_", name)[:120]
        return self._folder / kind / (safe + suffix) if self._folder else None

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
